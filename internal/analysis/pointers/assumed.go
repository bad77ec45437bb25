package pointers

import (
	"github.com/gyre/gyre/internal/ir"
)

// maxAssumedScan bounds the instructions that are searched for an assumption.
const maxAssumedScan = 64

// AssumedBytes returns how many bytes at p an llvm.assume has promised to be readable just before an instruction, or nil.
// The promise is for the time at which it is made, so the search goes back only along the one way in, and only while nothing can free memory.
func AssumedBytes(p, at *ir.Value) *ir.Value {
	for range maxAssumedScan {
		if at.Prev() != nil {
			at = at.Prev()
		} else if pred := at.Block().SinglePred(); pred != nil {
			at = pred.Term()
		} else {
			return nil
		}
		if at.Intrinsic() == ir.Assume {
			if size := promisedBytes(at, p); size != nil {
				return size
			}
		} else if at.MaySynchronise() || at.Intrinsic() == ir.LifetimeEnd || at.Op.IsCall() && at.MayWrite() {
			return nil
		}
	}
	return nil
}

func promisedBytes(assume, p *ir.Value) *ir.Value {
	first := assume.NumCallArgs()
	for _, bundle := range assume.Site().Bundles {
		if bundle.Tag == "dereferenceable" && bundle.NumArgs == 2 && assume.Arg(first) == p && assume.Arg(first+1).Type.IsInt() {
			return assume.Arg(first + 1)
		}
		first += bundle.NumArgs
	}
	return nil
}
