package recur

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// A Linear recurrence is an integer phi h that each trip turns into
//
//	(scale(h) op term) & mask
//
// where op is associative, the term does not depend on h, and scale is the same on every trip and distributes over op.
// After n trips h is therefore scaleⁿ(start) op scaleⁿ⁻¹(term₁) op … op termₙ, which may be regrouped at will.
// The arithmetic wraps, and no flag of the steps holds of the regrouped parts.
//
// The term is what the steps give for an h that is op's identity.
type Linear struct {
	Phi, Next *ir.Value
	Operation
	Scale Scale
	Mask  *ir.Value   // low bits, or nil for all. Low bits of a sum or a product depend on no higher ones, so it can be applied last
	Steps []*ir.Value // from the phi to the unmasked next value, each after its operands

	body   Body
	state  Influence
	scales map[*ir.Value]Scale
}

// A Scale multiplies by a constant and by some invariants, or else it rotates.
type Scale struct {
	Factor     apint.Int
	Invariants []*ir.Value
	Rotation   int // to the left
}

// IsIdentity reports whether the scale changes nothing.
func (s Scale) IsIdentity() bool { return s.Factor.IsOne() && s.Invariants == nil && s.Rotation == 0 }

func (s Scale) isLike(t Scale) bool {
	return slices.Equal(s.Invariants, t.Invariants) && s.Rotation == t.Rotation
}

// linearOperations are those that a recurrence may fold its terms with.
var linearOperations = []Operation{
	{Op: ir.OpAdd}, {Op: ir.OpXor}, {Op: ir.OpOr}, {Op: ir.OpAnd}, {Op: ir.OpMul},
	{Op: ir.OpCall, Intrinsic: ir.SMin}, {Op: ir.OpCall, Intrinsic: ir.SMax},
	{Op: ir.OpCall, Intrinsic: ir.UMin}, {Op: ir.OpCall, Intrinsic: ir.UMax},
}

// FindLinear returns the linear recurrence that a phi is, or nil. It does not look at what else uses the phi or the steps.
func (body Body) FindLinear(phi *ir.Value) *Linear {
	if !phi.Type.IsInt() || body.next(phi) == phi {
		return nil
	}
	r := &Linear{Phi: phi, Next: body.next(phi), body: body, state: body.InfluenceOf(phi)}
	last := r.Next
	if last.Op == ir.OpAnd && last.Arg(1).Op == ir.OpInt && last.Arg(1).Int().IsLowMask() {
		last, r.Mask = last.Arg(0), last.Arg(1)
	}
	for _, op := range linearOperations {
		r.Operation, r.Steps, r.scales = op, nil, map[*ir.Value]Scale{phi: {Factor: apint.One(phi.Type.Bits)}}
		scale, ok := r.scaleOf(last)
		highBitsMatter := scale.Rotation != 0 || op.Op == ir.OpCall
		if ok && (r.Mask == nil || !highBitsMatter) {
			r.Scale = scale
			return r
		}
	}
	return nil
}

// Contains reports whether a value is the phi or a step.
func (r *Linear) Contains(v *ir.Value) bool { _, is := r.scales[v]; return is }

// OnlyScales reports whether a value is the phi, or a step that brings in no part of the term.
func (r *Linear) OnlyScales(v *ir.Value) bool {
	switch {
	case !r.Contains(v):
		return false
	case v == r.Phi:
		return true
	case r.isScaling(v):
		return r.OnlyScales(v.Arg(0)) || r.OnlyScales(v.Arg(1))
	}
	return v.Op.IsBinary() && r.OnlyScales(v.Arg(0)) && r.OnlyScales(v.Arg(1))
}

func (r *Linear) isScaling(v *ir.Value) bool {
	return v.Op == ir.OpShl || v.Op == ir.OpMul && r.Op == ir.OpAdd || v.Intrinsic() == ir.FShl || v.Intrinsic() == ir.FShr
}

// maxSteps bounds the instructions of a linear recurrence.
const maxSteps = 16

// scaleOf returns the scale by which v depends on the phi, if v is that op a term.
func (r *Linear) scaleOf(v *ir.Value) (Scale, bool) {
	if scale, known := r.scales[v]; known {
		return scale, true
	} else if !r.state.Has(v) {
		return Scale{}, false
	}
	scale, ok := r.scaleOfStep(v)
	r.scales[v], r.Steps = scale, append(r.Steps, v)
	return scale, ok && len(r.Steps) <= maxSteps
}

func (r *Linear) scaleOfStep(v *ir.Value) (Scale, bool) {
	if arms := r.body.Arms(v); arms != nil {
		return r.scaleOfChoice(v, arms)
	} else if r.isScaling(v) {
		return r.scaleOfScaling(v)
	}
	op := OperationOf(v)
	// Bits that are not both set add as they combine by xor.
	isDisjoint := v.Op == ir.OpOr && v.Has(ir.Disjoint) && (r.Op == ir.OpAdd || r.Op == ir.OpXor)
	switch {
	case r.Op == ir.OpAdd && (v.Op == ir.OpAdd || v.Op == ir.OpSub || isDisjoint):
		return r.scaleOfSum(v)
	case r.Op == ir.OpAdd && v.Op == ir.OpXor && v.Arg(1).IsAllOnes():
		scale, ok := r.scaleOf(v.Arg(0)) // ~x is -1 - x
		return negated(scale, ok), ok
	case op != r.Operation && !isDisjoint || r.state.Has(v.Arg(0)) == r.state.Has(v.Arg(1)):
		return Scale{}, false
	case r.state.Has(v.Arg(0)):
		return r.scaleOf(v.Arg(0))
	}
	return r.scaleOf(v.Arg(1))
}

func negated(s Scale, valid bool) Scale {
	if valid {
		s.Factor = s.Factor.Neg()
	}
	return s
}

// scaleOfChoice accepts a choice between terms: the phi has no say in it, and each arm scales alike.
func (r *Linear) scaleOfChoice(v *ir.Value, arms []*ir.Value) (Scale, bool) {
	if v.Op == ir.OpSelect && r.state.Has(v.Arg(0)) || v.Op == ir.OpPhi && r.state.Steers(v.Block()) {
		return Scale{}, false
	}
	first, ok := r.scaleOf(arms[0])
	return first, ok && ir.All(slices.Values(arms[1:]), func(arm *ir.Value) bool {
		scale, ok := r.scaleOf(arm)
		return ok && scale.isLike(first) && scale.Factor == first.Factor
	})
}

func (r *Linear) scaleOfSum(v *ir.Value) (Scale, bool) {
	if !r.state.Has(v.Arg(1)) {
		return r.scaleOf(v.Arg(0))
	}
	right, ok := r.scaleOf(v.Arg(1))
	right = negated(right, ok && v.Op == ir.OpSub)
	if !ok || !r.state.Has(v.Arg(0)) {
		return right, ok
	}
	left, ok := r.scaleOf(v.Arg(0))
	if !ok || !left.isLike(right) {
		return Scale{}, false
	}
	left.Factor = left.Factor.Add(right.Factor)
	return left, true
}

// scaleOfScaling accepts a product under a sum; a shift under a sum, an xor or an or; and a rotation under the last two.
func (r *Linear) scaleOfScaling(v *ir.Value) (Scale, bool) {
	operand, by := v.Arg(0), v.Arg(1)
	if v.Op == ir.OpMul && r.state.Has(by) {
		operand, by = by, operand
	}
	scale, ok := r.scaleOf(operand)
	bits, isBitwise := v.Type.Bits, r.Op == ir.OpXor || r.Op == ir.OpOr
	switch {
	case !ok:
		return Scale{}, false
	case v.Op == ir.OpCall:
		if !isBitwise || by != operand || v.Arg(2).Op != ir.OpInt || !scale.Factor.IsOne() {
			return Scale{}, false
		}
		count := v.Arg(2).Int().URem(apint.New(bits, uint64(bits))).Clamp(bits)
		if v.Intrinsic() == ir.FShr {
			count = bits - count
		}
		scale.Rotation = (scale.Rotation + count) % bits
	case v.Op == ir.OpShl:
		if by.Op != ir.OpInt || by.Int().Clamp(bits) == bits || !isBitwise && r.Op != ir.OpAdd || scale.Rotation != 0 {
			return Scale{}, false
		}
		scale.Factor = scale.Factor.Shl(by.Int().Clamp(bits))
	case by.Op == ir.OpInt:
		scale.Factor = scale.Factor.Mul(by.Int())
	default:
		scale.Invariants = append(slices.Clip(scale.Invariants), by)
		return scale, !r.body.Defines(by)
	}
	return scale, true
}

// SumOf reports whether a phi does nothing but add up the values of a recurrence, and whether it takes each before the trip's update.
func (r *Linear) SumOf(phi *ir.Value) (is, before bool) {
	next := r.body.next(phi)
	if next.Op != ir.OpAdd || !next.HasArg(phi) || phi == r.Phi {
		return false, false
	}
	return next.HasArg(r.Phi) || next.HasArg(r.Next), next.HasArg(r.Phi)
}
