package lsr

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
)

// shadowConversions gives a counter that is converted to floating point on each iteration a twin that already is.
//
//	%i = phi i32 [ 0, … ], [ %next, … ]    →    %x = phi double [ 0.0, … ], [ %x.next, … ]
//	%x = sitofp i32 %i to double                %x.next = fadd double %x, 1.0
//
// The twin is exact if the counter does not wrap and all its values fit the significand.
func (r *reducer) shadowConversions() {
	for v := range r.loop.Instrs() {
		if v.Op != ir.OpSIToFP && v.Op != ir.OpUIToFP || !r.Dom().Dominates(v.Block(), r.loop.Latch()) {
			continue
		}
		start, step, ok := r.exactSequence(v)
		if !ok || !r.Target.CanAdd(r.Func.Func, target.Operation{Op: ir.OpFAdd, Type: v.Type}) {
			continue
		}
		twin := r.loop.Header.NewPhi(v.Type)
		twin.AddIncoming(v.Type.Float(start), r.loop.Preheader())
		twin.AddIncoming(ir.AtEnd(r.loop.Latch()).Binary(ir.OpFAdd, 0, twin, v.Type.Float(step)).NameAfter(v, ".next"), r.loop.Latch())
		source := v.Arg(0)
		v.Replace(twin)
		rewrite.DeleteIfDead(source)
		r.Count("conversions replaced by a floating-point counter", 1)
	}
}

// exactSequence returns the first value and the step of a conversion, if adding that step gives just what it does.
func (r *reducer) exactSequence(conversion *ir.Value) (start, step float64, ok bool) {
	digits, rec := significandBits[conversion.Type.Kind], r.s.Of(conversion.Arg(0))
	if digits == 0 || !rec.IsAffine(r.loop) || !legal.HasDefaultFloatEnvironment(r.Func.Func) {
		return 0, 0, false
	}
	first, constantStart := rec.Start().Int64()
	stride, constantStep := rec.Step().Int64()
	bounds, flags := r.s.Range(rec), r.s.NoWrap(rec)

	if !constantStart || !constantStep || max(bounds.SMin().SignedBitLen(), bounds.SMax().SignedBitLen(), rec.Step().Int.SignedBitLen()) > digits {
		return 0, 0, false
	}
	// The start and the step are read as signed, which an unsigned conversion agrees with if no value is negative.
	if conversion.Op == ir.OpSIToFP {
		return float64(first), float64(stride), flags&ir.NSW != 0
	}
	return float64(first), float64(stride), bounds.IsNonNegative() && flags&(ir.NSW|ir.NUSW) != 0
}

// significandBits has the precision of the types that get twins.
var significandBits = map[ir.TypeKind]int{ir.FloatKind: 24, ir.DoubleKind: 53}
