package instcombine

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// clamp recognises "x is in [low, high] ? x : x is too small ? low : high", perhaps truncated, as a maximum and a minimum.
func (c *combiner) clamp(v *ir.Value) *ir.Value {
	if v.Arg(0).Op != ir.OpICmp || !v.Type.Scalar().IsInt() {
		return nil
	}
	x, inside, ok := acceptedRange(v.Arg(0))
	kept, limit := v.Arg(1), v.Arg(2)
	is := func(arm *ir.Value) bool { return arm == x || arm.Op == ir.OpTrunc && arm.Arg(0) == x }
	if ok && !is(kept) {
		kept, limit, inside = limit, kept, inside.Complement()
	}
	if !ok || !is(kept) || inside.IsEmpty() || inside.IsFull() || inside.WrapsSigned() || !limit.HasOneUse() || !limit.IsInstr() {
		return nil
	}
	side, ok := sideTest(limit, x)
	if !ok {
		return nil
	}
	// For all the values on one side of the range, the side test must come out the same, and limit must then be that side's bound.
	gives := func(outside apint.Range, bound apint.Int) bool {
		holds := side.Covers(outside)
		result := fold.Substitute(limit, limit.Arg(0), limit.Arg(0).Type.Bool(holds))
		return outside.IsEmpty() || (holds || !side.Overlaps(outside)) && result == v.Type.Const(bound.Trunc(v.Type.Scalar().Bits))
	}
	low, high := inside.First(), inside.Last()
	if !gives(ir.SLT.Region(low), low) || !gives(ir.SGT.Region(high), high) {
		return nil
	}
	return c.b.Resize(c.b.Intrinsic(ir.SMin, c.b.Intrinsic(ir.SMax, x, x.Type.Const(low)), x.Type.Const(high)), v.Type, false)
}

// sideTest returns the values of x for which the comparison that is an instruction's first operand holds.
func sideTest(v, x *ir.Value) (apint.Range, bool) {
	if v.Op != ir.OpSelect && !v.Op.IsCast() || v.Arg(0).Op != ir.OpICmp {
		return apint.Range{}, false
	}
	subject, accepted, ok := acceptedRange(v.Arg(0))
	if ok && x.Op == ir.OpAShr && x.Arg(0) == subject {
		// Shifting keeps the sign, which is all that may be tested then.
		negative := ir.SLT.Region(apint.Zero(accepted.Width()))
		return accepted, accepted == negative || accepted == negative.Complement()
	}
	return accepted, ok && subject == x
}
