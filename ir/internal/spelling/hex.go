package spelling

import "slices"

// AppendHex adds two upper-case digits for each byte, as MLIR spells a blob.
func AppendHex(out []byte, data string) []byte {
	const digits = "0123456789ABCDEF"
	out = slices.Grow(out, 2*len(data))
	for i := range len(data) {
		out = append(out, digits[data[i]>>4], digits[data[i]&15])
	}
	return out
}
