//go:build !linux

package main

import (
	"math"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

const hasHugePages = false

func adviseHugePages(_, _ uintptr) {}

func populatePages(_, _ uintptr) {}

func availableMemory() (bytes uint64, known bool) {
	bytes, err := memlimit.FromSystem()
	return bytes, err == nil
}

func residentMemory() (bytes uint64, known bool) { return 0, false }

func spareAddresses() {}

func addressRoom() uint64 { return math.MaxUint64 }
