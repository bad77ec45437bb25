package gpu

import (
	"github.com/gyre/gyre/internal/analysis/divergence"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/target"
)

// written says how much of memory a thread may have written, or have seen others write, since its kernel began.
type written uint8

const (
	untouched      written = iota
	windowsWritten         // only local and private memory
	anyWritten
)

func writesOf(v *ir.Value) written {
	switch {
	case !v.MayWrite() || v.Intrinsic().IsMarker():
		return untouched
	case v.Op == ir.OpStore && v.IsSimple() && isWindowed(v.Address().Type),
		v.Intrinsic().IsMemOp() && !v.IsVolatileIntrinsic() && isWindowed(v.Arg(0).Type):
		return windowsWritten
	}
	return anyWritten // barriers, fences and atomic loads too
}

// hostLoads returns a kernel's loads of flat pointers that were in memory before it began.
// Nothing local or private existed then, so they are global.
func hostLoads(f *pass.Func) (loads ir.Set) {
	if !f.Target.IsAMDGPU() || !divergence.IsKernel(f.Func) {
		return nil
	}
	var atEnd ir.Table[written]
	for changed := true; changed; {
		changed = false
		clear(loads)
		for _, b := range f.Flow.RPO() {
			now := untouched
			for _, pred := range b.Preds() {
				now = max(now, atEnd.Get(pred.ID()))
			}
			for v := range b.Instrs() {
				if v.Op == ir.OpLoad && v.IsSimple() && isFlat(v) && isAsLaunched(v.Address().Type.AddrSpace, now) {
					loads.Add(v.ID())
				}
				now = max(now, writesOf(v))
			}
			changed = changed || now != atEnd.Get(b.ID())
			atEnd.Set(b.ID(), now)
		}
	}
	return loads
}

func isAsLaunched(space int, now written) bool {
	return space == target.GlobalSpace && now < anyWritten || space == target.FlatSpace && now == untouched
}
