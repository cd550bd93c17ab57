//go:build !purego

#include "textflag.h"

// COMBINE stores OP of the CX words at SI and DX to DI.
#define COMBINE(OP) \
	XORQ AX, AX \
loop: \
	VMOVDQU (DX)(AX*8), Y0 \
	OP (SI)(AX*8), Y0, Y0 \
	VMOVDQU Y0, (DI)(AX*8) \
	ADDQ $4, AX \
	CMPQ AX, CX \
	JB loop \
	VZEROUPPER

TEXT ·orVector(SB), NOSPLIT, $0-32
	MOVQ into+0(FP), DI
	MOVQ x+8(FP), SI
	MOVQ y+16(FP), DX
	MOVQ n+24(FP), CX
	COMBINE(VPOR)
	RET

TEXT ·andVector(SB), NOSPLIT, $0-32
	MOVQ into+0(FP), DI
	MOVQ x+8(FP), SI
	MOVQ y+16(FP), DX
	MOVQ n+24(FP), CX
	COMBINE(VPAND)
	RET

TEXT ·andNotVector(SB), NOSPLIT, $0-32
	MOVQ into+0(FP), DI
	MOVQ x+8(FP), SI
	MOVQ y+16(FP), DX
	MOVQ n+24(FP), CX
	COMBINE(VPANDN)
	RET

TEXT ·subsetVector(SB), NOSPLIT, $0-25
	MOVQ x+0(FP), SI
	MOVQ y+8(FP), DX
	MOVQ n+16(FP), CX
	XORQ AX, AX

loop:
	// VPTEST sets the carry if x has no bit that y lacks.
	VMOVDQU (DX)(AX*8), Y0
	VPTEST  (SI)(AX*8), Y0
	JCC     done
	ADDQ    $4, AX
	CMPQ    AX, CX
	JB      loop

done:
	CMPQ  AX, CX
	SETEQ ret+24(FP)
	VZEROUPPER
	RET

// The number of bits in each value of a nibble.
DATA nibbleCounts<>+0(SB)/8, $0x0302020102010100
DATA nibbleCounts<>+8(SB)/8, $0x0403030203020201
GLOBL nibbleCounts<>(SB), RODATA|NOPTR, $16

DATA lowNibbles<>+0(SB)/8, $0x0f0f0f0f0f0f0f0f
GLOBL lowNibbles<>(SB), RODATA|NOPTR, $8

TEXT ·countVector(SB), NOSPLIT, $0-24
	MOVQ           x+0(FP), SI
	MOVQ           n+8(FP), CX
	VBROADCASTI128 nibbleCounts<>(SB), Y4
	VPBROADCASTQ   lowNibbles<>(SB), Y5
	VPXOR          Y6, Y6, Y6
	VPXOR          Y7, Y7, Y7

loop:
	// Look up both nibbles of each byte, then sum the bytes of each word into Y7.
	VMOVDQU (SI), Y0
	VPSRLW  $4, Y0, Y1
	VPAND   Y5, Y0, Y0
	VPAND   Y5, Y1, Y1
	VPSHUFB Y0, Y4, Y0
	VPSHUFB Y1, Y4, Y1
	VPADDB  Y0, Y1, Y0
	VPSADBW Y6, Y0, Y0
	VPADDQ  Y0, Y7, Y7
	ADDQ    $32, SI
	SUBQ    $4, CX
	JNZ     loop

	VEXTRACTI128 $1, Y7, X0
	VPADDQ       X0, X7, X0
	VPSRLDQ      $8, X0, X1
	VPADDQ       X0, X1, X0
	VMOVQ        X0, AX
	MOVQ         AX, ret+16(FP)
	VZEROUPPER
	RET
