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
