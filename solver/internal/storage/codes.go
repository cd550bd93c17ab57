package storage

import (
	"math"

	"github.com/affinity/affinity/facts"
)

// Value is a value of any type.
type Value = facts.Value

// The values from leastPlain up to math.MaxInt32 are their own codes.
const leastPlain = -1 << 30

// Codes gives each 64-bit value a 32-bit code. Ids and small numbers, which is
// nearly everything, stand for themselves; the rest are numbered in a table.
type Codes struct{ wide *Rows }

// NewCodes gives an empty table.
func NewCodes() *Codes { return &Codes{NewRows(2)} }

// IsPlain reports whether v is its own code.
func IsPlain(v Value) bool { return v+(-leastPlain) <= math.MaxInt32-leastPlain }

// Encode gives the code of v.
func (c *Codes) Encode(v Value) int32 {
	if IsPlain(v) {
		return int32(v)
	}
	return c.encodeWide(v)
}

func (c *Codes) encodeWide(v Value) int32 {
	return int32(math.MinInt32 + 1 + c.wide.Intern([]int32{int32(v >> 32), int32(v)}))
}

// Probe is Encode for a search: a value never encoded gets a code that no row has.
func (c *Codes) Probe(v Value) int32 {
	if IsPlain(v) {
		return int32(v)
	}
	return c.probeWide(v)
}

func (c *Codes) probeWide(v Value) int32 {
	return int32(math.MinInt32 + 1 + c.wide.Find([]int32{int32(v >> 32), int32(v)}))
}

// Decode gives the value of code.
func (c *Codes) Decode(code int32) Value {
	if code >= leastPlain {
		return Value(code)
	}
	halves := c.wide.data[2*(int(code)-math.MinInt32-1):]
	return Value(halves[0])<<32 | Value(uint32(halves[1]))
}

// Domain numbers, mostly by first use, the codes in the sets of columns that are
// joined to one another. Their sets then share short bitmaps, however
// scattered the codes are.
type Domain struct {
	codes *Rows
	// originals, if the columns are renumbered, has the code that each number stands for.
	originals *Rows
}

// NewDomain gives an empty domain.
func NewDomain() *Domain { return &Domain{codes: NewRows(1)} }

// Renumber makes the domain's columns, which must be empty so far, hold numbers
// that count up from zero in place of their values.
func (d *Domain) Renumber() { d.originals = NewRows(1) }

// Renumbered gives how many numbers the domain's columns use so far, or zero if they hold their own values.
func (d *Domain) Renumbered() int {
	if d.originals == nil {
		return 0
	}
	return d.originals.count
}

// Len gives the number of members.
func (d *Domain) Len() int { return d.codes.count }

// Member gives the number of code, adding it if it is new.
func (d *Domain) Member(code int32) uint32 { return uint32(d.codes.internOne(code)) }

// Find gives the number of code, or -1.
func (d *Domain) Find(code int32) int { return d.codes.Find([]int32{code}) }

// Code gives the code of member.
func (d *Domain) Code(member uint32) int32 { return d.codes.data[member] }
