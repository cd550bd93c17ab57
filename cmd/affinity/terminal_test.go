//go:build unix

package main

import (
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// Each name and string ends in sequences that clear the screen, hide text and set the title.
const (
	escapedText = "marker\x1b[2J\x1b[8m\x1b]0;t\a\u009b2J"
	escapedMLIR = `func.func @"TEXT"(%x: tensor<4xf32> {iree.abi.affinity = #hal.device.promise<@"TEXT">}) {
  %y = flow.tensor.transfer %x : tensor<4xf32> to #hal.device.promise<@"TEXT"> loc("TEXT":1:2)
  func.call @"other TEXT"() : () -> ()
  "TEXT.op"() {a = #x.y<"TEXT">} : () -> ()
  return
}`
)

func TestNoControlCharacterOfAnInputReachesATerminal(t *testing.T) {
	ownColours := regexp.MustCompile("\x1b\\[[0-2]?(;?3[0-7])?m|\r\x1b\\[K|\r\n")
	for _, command := range []string{
		"print m.mlir", "print m.mlir -o /dev/stdout", "verify m.mlir", "lint m.mlir", "lint m.mlir --format json", "analyze m.mlir",
		"why m.mlir %y", "why m.mlir %y nowhere", "facts m.mlir", "lower m.mlir", `print "$(cat name.facts)"`, `print --"$(cat name.facts)"`,
		"run names.dl -D -", "run names.dl --why 'name(_)'", "run names.dl --explain-plan",
		"run names.dl -i < name.facts", "run names.dl -i <<END\nname\nwhy name(_)\n-name(_)\nname($(cat name.facts), 1)\nEND",
	} {
		t.Run(command, func(t *testing.T) {
			s := newWorkspace(t)
			s.write("m.mlir", strings.ReplaceAll(escapedMLIR, "TEXT", escapedText))
			s.write("name.facts", escapedText+"\n")
			s.write("names.dl", ".decl name(x: symbol)\n.input name\n.output name(filename=\"/dev/stdout\")\n")
			p, screen := onTerminal(t, s, "NO_COLOR= exec affinity "+command)
			shown, _ := io.ReadAll(screen) // Linux ends a terminal with an error
			p.wait()

			assert.Contains(t, string(shown), "marker")
			assert.NotRegexp(t, `\p{Cc}`, strings.ReplaceAll(ownColours.ReplaceAllString(string(shown), ""), "\t", ""))
		})
	}
}

func TestAPipeGetsTheExactBytes(t *testing.T) {
	s := newWorkspace(t)
	s.write("name.facts", escapedText+"\n")
	s.write("names.dl", ".decl name(x: symbol)\n.input name\n.output name\n")
	assert.Contains(t, s.mustRun("affinity run names.dl -D -"), escapedText)
}
