//go:build !unix

package main

import "os"

// peakBytes is unknown here, so ratios of memory are left out.
func peakBytes(*os.ProcessState) int64 { return 0 }
