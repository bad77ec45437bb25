package scalar

import (
	"github.com/gyre/gyre/internal/analysis/demanded"
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// BDCE deletes work on bits that nothing reads, across any number of uses and round loops:
//
//	%high = shl i32 %x, 8
//	%word = or i32 %high, %y            =>      %word = or i32 0, %y
//	%byte = trunc i32 %word to i8
var BDCE = &pass.Pass{
	Name:    "bdce",
	Summary: "delete computations of bits that nothing reads",
	Func:    bdce,
}

func bdce(f *pass.Func) {
	bits := demanded.Analyse(f.Func)
	var cleared ir.Set
	var dead []*ir.Value
	// unpromise drops the flags of all that a change in unread bits can reach, starting with v.
	unpromise := func(v *ir.Value) {
		for work := []*ir.Value{v}; len(work) > 0; {
			v, work = work[len(work)-1], work[:len(work)-1]
			if demanded.IsTracked(v) && cleared.Add(v.ID()) {
				annotation.DropPoison(v)
				if bits.Of(v) != facts.Mask(v.Type.Scalar().Bits) {
					work = append(work, v.UserList()...)
					for _, r := range v.Watchers() {
						r.Kill() // a debugger reads all the bits
					}
				}
			}
		}
	}
	for v := range f.Instrs() {
		if !demanded.IsTracked(v) {
			continue
		}
		if result := onDemandedBits(v, bits.Of(v)); result != nil {
			unpromise(v)
			v.ReplaceUses(result)
			dead = append(dead, v)
			continue
		}
		for i, arg := range v.Args() {
			if arg.IsLocal() && arg.Type.Scalar().IsInt() && bits.OfUse(v, i) == 0 {
				unpromise(v)
				v.SetArg(i, arg.Type.Zero())
				dead = append(dead, arg)
			}
		}
	}
	for _, v := range dead {
		rewrite.DeleteIfDead(v)
	}
	f.Count("instructions simplified", len(dead))
}

// onDemandedBits returns something simpler than v that agrees with it on some bits, or nil.
func onDemandedBits(v *ir.Value, wanted uint64) *ir.Value {
	switch {
	case wanted == 0:
		return v.Type.Zero()
	case v.Op == ir.OpSExt && wanted>>facts.Width(v.Arg(0).Type) == 0:
		return ir.Before(v).Cast(ir.OpZExt, v.Arg(0), v.Type).NameAfter(v, "")
	case !v.Op.IsBitwise() || v.Arg(0) == v:
		return nil
	}
	mask, ok := v.Arg(1).AsInt()
	if ok && v.Op == ir.OpAnd {
		mask = mask.Not()
	}
	if ok && mask.Uint64()&wanted == 0 {
		return v.Arg(0)
	}
	return nil
}
