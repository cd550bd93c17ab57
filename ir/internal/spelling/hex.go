package spelling

import "slices"

// AppendHex adds two upper-case digits for each byte, as MLIR spells a blob.
func AppendHex(out []byte, data string) []byte {
	out = slices.Grow(out, 2*len(data))
	for i := range len(data) {
		out = append(out, hexDigits[data[i]>>4], hexDigits[data[i]&15])
	}
	return out
}
