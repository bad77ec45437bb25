package legal

import (
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
)

// BytesToReadAhead returns how many bytes from p on may be loaded, whether or not the program did, from an instruction
// until the next call that may free memory. The number is unsigned. It is nil if none are known to be.
func BytesToReadAhead(p, at *ir.Value) *ir.Value {
	if IsSanitized(at.Func()) {
		return nil
	} else if n, orNull := pointers.DereferenceableBytes(p); n > 0 && !orNull {
		return p.Module().Int(64).Int(n)
	}
	return pointers.AssumedBytes(p, at)
}
