package lattice

const (
	flatBottom Value = iota
	flatTop
	firstConstant
)

// Flat is the lattice of constant propagation: nothing yet, one value, or the
// top, where two different values have met. The zero Flat is ready.
type Flat struct{ constants Table[Value] }

// Bottom gives the element that stands for no value.
func (*Flat) Bottom() Value { return flatBottom }

// Top gives the element that stands for several values.
func (*Flat) Top() Value { return flatTop }

// Of gives the element that stands for constant alone.
func (f *Flat) Of(constant Value) Value { return firstConstant + f.constants.Handle(constant) }

// Constant gives the one value that element stands for, if it is neither bottom nor top.
func (f *Flat) Constant(element Value) (constant Value, ok bool) {
	if element < firstConstant {
		return 0, false
	}
	return f.constants.Element(element - firstConstant), true
}

// Join gives the top, unless a and b agree or one is the bottom.
func (*Flat) Join(a, b Value) Value {
	if a == b || a == flatBottom || b == flatBottom {
		return a | b
	}
	return flatTop
}

// Format spells element as its constant, as top, or as bottom.
func (f *Flat) Format(element Value, member func(Value) string) string {
	if constant, ok := f.Constant(element); ok {
		return member(constant)
	}
	if element == flatTop {
		return "top"
	}
	return "bottom"
}
