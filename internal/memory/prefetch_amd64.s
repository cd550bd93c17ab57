//go:build !purego

#include "textflag.h"

TEXT ·Prefetch(SB), NOSPLIT, $0-8
	MOVQ       address+0(FP), AX
	PREFETCHT0 (AX)
	RET

TEXT ·PrefetchBoth(SB), NOSPLIT, $0-16
	MOVQ       address+0(FP), AX
	MOVQ       distance+8(FP), BX
	PREFETCHT0 (AX)
	PREFETCHT0 (AX)(BX*1)
	RET

TEXT ·PrefetchEach(SB), NOSPLIT, $0-36
	MOVQ  table+0(FP), AX
	MOVQ  places_base+8(FP), SI
	MOVQ  places_len+16(FP), CX
	MOVL  mask+32(FP), DX
	TESTQ CX, CX
	JEQ   done

next:
	MOVL       (SI), BX
	ANDL       DX, BX
	PREFETCHT0 (AX)(BX*4)
	ADDQ       $4, SI
	DECQ       CX
	JNE        next

done:
	RET
