package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// limitFlags stop a program that would never end.
type limitFlags struct {
	timeout   timeLimit
	maxMemory byteSize
	set       *pflag.FlagSet
}

func (f *limitFlags) register(command *cobra.Command) {
	command.Flags().Var(&f.timeout, "timeout", "stop after `TIME`, such as 30s or 5m")
	command.Flags().Var(&f.maxMemory, "max-memory", "stop before memory in use passes `SIZE`, such as 500M or 8G; 0 is no limit (default: what the system can spare)")
	f.set = command.Flags()
}

func (f *limitFlags) hasMaxMemory() bool { return f.set != nil && f.set.Changed("max-memory") }

// timeLimit is a duration, or a number of seconds.
type timeLimit time.Duration

func (*timeLimit) Type() string { return "time" }

func (t *timeLimit) String() string {
	if *t == 0 {
		return ""
	}
	return time.Duration(*t).String()
}

func (t *timeLimit) Set(text string) error {
	if strings.Trim(text, "0123456789.") == "" {
		text += "s"
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration < 0 {
		return errors.New("give a time such as 30s or 5m")
	}
	*t = timeLimit(duration)
	return nil
}

// byteSize is a number of bytes, written with K, M, G or T for powers of 1024.
type byteSize uint64

func (*byteSize) Type() string { return "size" }

func (s *byteSize) String() string {
	if *s == 0 {
		return ""
	}
	return fmt.Sprintf("%.6g MB", float64(*s)/(1<<20))
}

func (s *byteSize) Set(text string) error {
	unit := strings.TrimLeft(text, "0123456789.")
	amount, err := strconv.ParseFloat(strings.TrimSuffix(text, unit), 64)
	unit = strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(unit), "B"), "I")
	scale := map[string]float64{"": 1, "K": 1 << 10, "M": 1 << 20, "G": 1 << 30, "T": 1 << 40}[unit]
	if err != nil || scale == 0 || amount*scale >= 1<<62 || amount > 0 && amount*scale < 1 {
		return errors.New("give a size such as 500M or 8G")
	}
	*s = byteSize(amount * scale)
	return nil
}

// jobCount is -j: a number of threads, or auto, which is kept as zero.
type jobCount int

func (*jobCount) Type() string { return "int" }

func (j *jobCount) String() string { return strconv.Itoa(int(*j)) }

func (j *jobCount) Set(text string) error {
	count, err := strconv.ParseUint(text, 10, 12)
	if err != nil && text != "auto" {
		return errors.New("give a number of threads, or auto")
	}
	*j = jobCount(count)
	return nil
}
