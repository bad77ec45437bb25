package instcombine

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// swappedBytes recognises shifts, masks and ors that reverse the bytes of one value.
func (c *combiner) swappedBytes(v *ir.Value) *ir.Value {
	if v.Op != ir.OpOr || !v.Type.IsInt() || v.Type.Bits%16 != 0 {
		return nil
	}
	bytes, ok := rewrite.TraceBytes(v)
	source := bytes[0].Of
	if !ok || source == nil {
		return nil
	}
	n := 0 // the low n bytes must be the source's low n, reversed, and the rest zero
	for n < len(bytes) && bytes[n].Of != nil {
		n++
	}
	for i, b := range bytes {
		if i < n && (b.Of != source || b.Index != n-1-i) || i >= n && b.Of != nil {
			return nil
		}
	}
	if n%2 != 0 {
		return nil
	}
	return c.b.Resize(c.b.Intrinsic(ir.BSwap, c.b.Resize(source, v.Module().Int(8*n), false)), v.Type, false)
}
