package scalar

import (
	"github.com/gyre/gyre/internal/analysis/demanded"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// BDCE deletes work on bits that nothing reads, across any number of uses and round loops:
//
//	%high = shl i32 %x, 8
//	%word = or i32 %high, %y            =>      %word = or i32 0, %y
//	%byte = trunc i32 %word to i8
//
// The unread bits of the instructions on the way change. That is legal once they have lost the flags and attributes
// that could make them poison on the new bits, since poison is not confined to the bits that caused it.
var BDCE = &pass.Pass{
	Name:    "bdce",
	Summary: "delete computations of bits that nothing reads",
	Func:    bdce,
}

func bdce(f *pass.Func) {
	bits := pass.Scratch[demanded.Bits](f).Analyse(f.Func)
	var cleared ir.Set
	var dead []*ir.Value
	// dropFlags clears all that a change in unread bits can reach, starting with v.
	var dropFlags func(v *ir.Value)
	dropFlags = func(v *ir.Value) {
		if !demanded.IsTracked(v) || !cleared.Add(v.ID()) {
			return
		}
		annotation.DropPoison(v)
		if bits.Of(v) == demanded.All(v) {
			return // all its bits are read, so none changes
		}
		for _, r := range v.Watchers() {
			r.Kill() // a debugger reads all the bits
		}
		for user := range v.Users() {
			dropFlags(user)
		}
	}
	for v := range f.Instrs() {
		if !demanded.IsTracked(v) {
			continue
		}
		if result := onDemandedBits(v, bits.Of(v)); result != nil {
			dropFlags(v)
			v.ReplaceUses(result)
			dead = append(dead, v)
			continue
		}
		for i, arg := range v.Args() {
			if arg.IsLocal() && arg.Type.Scalar().IsInt() && bits.OfUse(v, i).IsZero() {
				dropFlags(v)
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
func onDemandedBits(v *ir.Value, wanted apint.Mask) *ir.Value {
	switch {
	case wanted.IsZero():
		return v.Type.Zero()
	case v.Op == ir.OpSExt && wanted.SubsetOf(demanded.All(v.Arg(0))):
		return ir.Before(v).Cast(ir.OpZExt, v.Arg(0), v.Type).NameAfter(v, "")
	case !v.Op.IsBitwise() || v.Arg(0) == v:
		return nil
	}
	// An or or an xor changes the bits that its mask has, and an and those that it lacks.
	mask, ok := v.Arg(1).AsInt()
	if ok && v.Op == ir.OpAnd {
		mask = mask.Not()
	}
	if ok && !mask.Mask().Intersects(wanted) {
		return v.Arg(0)
	}
	return nil
}
