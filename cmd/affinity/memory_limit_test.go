//go:build linux && !race

package main

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

const growingRules = ".decl grown(x: number)\n.printsize grown\ngrown(x * x) :- x = range(0, LAST).\n"

func TestAnEndlessRuleStopsBeforeUlimit(t *testing.T) {
	s := newWorkspace(t)
	s.write("grow.dl", growingRules)
	for _, limit := range []string{"-d 300000", "-v 1700000"} {
		run := "ulimit " + limit + " && GOMAXPROCS=2 affinity run grow.dl -M LAST="
		assert.Equal(t, "grown\t1000\n", s.mustRun(run+"1000"))

		status, printed := s.run(run + "1000000000000")
		assert.Equal(t, exitFailed, status, limit)
		assert.Contains(t, printed, "the memory that ulimit allows is used up; the largest relation is 'grown'")
	}
}

// The files in which Linux states a limit are replaced, for one process, by ones that state a small one.
func TestAnEndlessRuleStopsBeforeTheMachineOrTheContainerIsFull(t *testing.T) {
	for setBy, mount := range map[string]string{
		"this machine":   "mount --bind meminfo /proc/meminfo",
		"this container": "mount --bind cgroup /proc/$$/cgroup && mount --bind mountinfo /proc/$$/mountinfo",
	} {
		t.Run(setBy, func(t *testing.T) {
			s := newWorkspace(t)
			s.write("grow.dl", growingRules)
			s.write("meminfo", "MemTotal: 999999999 kB\nMemAvailable: 51200 kB\n")
			s.write("cgroup", "0::/\n")
			s.write("mountinfo", "1 0 0:1 / "+s.path("group")+" rw - cgroup2 cgroup2 rw\n")
			s.write("group/memory.max", fmt.Sprintln(50<<20))
			limited := "unshare --map-root-user --mount sh -c '" + mount + " && exec %s'"
			if status, printed := s.run(fmt.Sprintf(limited, "true")); status != 0 {
				s.Skipf("this system lets us mount no file: %s", printed)
			}

			status, printed := s.run(fmt.Sprintf(limited, "affinity run grow.dl -M LAST=30000000"))

			assert.Equal(t, exitFailed, status)
			assert.Contains(t, printed, "the 45 MB of memory that "+setBy+" can spare are used up; the largest relation is 'grown'")
		})
	}
}
