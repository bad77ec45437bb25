package loop

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

// Reciprocal divides by a loop's invariant with multiplications, which are quicker and have vector forms (Barrett's reduction).
//
//	for (…) b[i] = a[i] / d   =>   m = 0xffffffff / max(d, 1)
//	                               for (…) {
//	                                 q = (uint64)a[i] * m >> 32
//	                                 b[i] = q + (a[i] - q*d >= d)
//	                               }
//
// It is exact. In N bits m·d lies in [2^N - d, 2^N), so x·m / 2^N is at most x/d, and falls short of it by at most x / 2^N,
// which is less than one. Hence q is the quotient or one less, and one comparison tells which. The one division that is
// left takes N bits like the original, where a reciprocal that needed no correction would take 2N, and so often a routine.
//
// It is always legal. The loop may never reach its division, so the one before it takes a divisor that is frozen and not zero.
var Reciprocal = &pass.Pass{
	Name:    "loop-reciprocal",
	Summary: "divide by a loop's invariant with a multiplication by its reciprocal",
	Params:  "O2 O3",
	Loop:    useReciprocals,
}

// minDivisions is how many divisions must be expected for each reciprocal, which takes one itself.
const minDivisions = 4

// A divisor is an invariant, as it is read by the divisions within a loop.
type divisor struct {
	value  *ir.Value
	signed bool
	home   *flow.Loop
}

// A reciprocal is what is computed once for a divisor.
type reciprocal struct {
	frozen, magnitude *ir.Value
	multiplier        *ir.Value // of twice the width
	estimates         map[*ir.Value]*estimate
}

// An estimate is the start of a division, which a quotient and a remainder share.
type estimate struct {
	dividend *ir.Value // frozen
	negative bool      // the dividend may be, and its magnitude was divided
	quotient *ir.Value // right, or one too small
	rest     *ir.Value // what that leaves: less than twice the divisor
}

func useReciprocals(f *pass.Func, l *flow.Loop) (refusal *why.Reason) {
	reciprocals, divisions := map[divisor]*reciprocal{}, 0
	for _, b := range l.Blocks() {
		if !l.Owns(b) {
			continue
		}
		for v := range b.Instrs() {
			if !v.Op.IsDivision() || !v.Type.IsInt() || v.Arg(1).IsConst() || l.Defines(v.Arg(1)) || !l.Defines(v.Arg(0)) {
				continue
			}
			home, reason := reciprocalHome(f, l, v)
			if reason != nil {
				refusal = reason
				continue
			}
			by := divisor{v.Arg(1), v.Op == ir.OpSDiv || v.Op == ir.OpSRem, home}
			if reciprocals[by] == nil {
				reciprocals[by] = newReciprocal(f, by)
			}
			v.Replace(reciprocals[by].divide(f, v, by.signed).NameAfter(v, ""))
			divisions++
		}
	}
	if divisions > 0 {
		f.Applied(l, "Reciprocal", "divides by an invariant with a multiplication")
		f.Count("divisions replaced", divisions)
		return nil
	}
	return refusal
}

// reciprocalHome returns the outermost loop before which a division's reciprocal would pay, or why there is none.
func reciprocalHome(f *pass.Func, l *flow.Loop, division *ir.Value) (home *flow.Loop, _ *why.Reason) {
	switch {
	case f.OptimizesForSize():
		return nil, why.Because("OptimisedForSize", division, "%v is shorter than a multiplication by a reciprocal", division)
	case !f.Target.GainsByReciprocal(f.Func, division.Type):
		return nil, why.Because("NotProfitable", division, "the target gains nothing by a reciprocal for %v", division)
	case f.Args.OptLevel(3) < 3 && !mayGainVectors(f, l, division):
		return nil, why.Because("NotProfitable", division, "a reciprocal for %v would lead to no vectors", division)
	}
	s, runs := f.SCEV(), f.Frequencies().Block(division.Block())
	trips := 1 // that can be expected of the loops so far, up to minDivisions
	for ; l != nil && l.IsSimplified() && !l.Defines(division.Arg(1)); l = l.Parent {
		trips = min(trips*expectedTrips(s, l), minDivisions)
		if trips == minDivisions && runs >= minDivisions*f.Frequencies().Block(l.Preheader()) {
			home = l
		}
	}
	if home == nil {
		return nil, why.Because("FewTrips", division, "%v may run too seldom to pay for a reciprocal", division)
	}
	return home, nil
}

// mayGainVectors reports whether a division is the only thing that plainly keeps a loop from vectors.
func mayGainVectors(f *pass.Func, l *flow.Loop, division *ir.Value) bool {
	isCall := func(v *ir.Value) bool { return v.Op.IsCall() && f.Target.IsRealCall(v) }
	const widestLane = 64
	return f.Target.VectorBits > 0 && 2*division.Type.Bits <= widestLane && l.IsInnermost() && !ir.Any(l.Instrs(), isCall)
}

// expectedTrips takes a loop to be long if it runs to a count that may be large, unless it fails.
// A search, such as that of a hash table's bucket, often ends on its first trip.
func expectedTrips(s *scev.Analysis, l *flow.Loop) int {
	counts := s.Backedges(l)
	mayEndSoon := func(exit scev.Exit) bool {
		fails := slices.ContainsFunc(exit.Block.Succs(), func(succ *ir.Block) bool { return succ.Term().Op == ir.OpUnreachable || succ.IsPad() })
		return exit.Exact == nil && exit.Logarithmic == nil && !fails
	}
	if slices.ContainsFunc(counts.Exits, mayEndSoon) {
		return 1
	} else if counts.ConstMax == nil {
		return minDivisions
	}
	return counts.ConstMax.Int.Clamp(minDivisions) + 1
}

func newReciprocal(f *pass.Func, d divisor) *reciprocal {
	at, t := d.home.Preheader().Term(), d.value.Type
	b := ir.Before(at)
	r := &reciprocal{frozen: rewrite.Frozen(d.value, at, f.Dom()), estimates: map[*ir.Value]*estimate{}}
	r.magnitude = r.frozen
	if d.signed && !facts.At(at, f.Dom()).NonNegative(r.frozen) {
		r.magnitude = magnitudeOf(b, r.frozen)
	}
	narrow := b.Binary(ir.OpUDiv, 0, t.Int(-1), b.Intrinsic(ir.UMax, r.magnitude, t.Int(1)))
	r.multiplier = b.Resize(narrow, t.WithBits(2*t.Bits), false).NameAfter(d.value, ".reciprocal")
	return r
}

// magnitudeOf returns an absolute value, to be read as unsigned, which that of the least integer needs.
func magnitudeOf(b ir.Builder, x *ir.Value) *ir.Value {
	return b.Intrinsic(ir.Abs, x, x.Module().Bool().Bool(false))
}

// estimate starts a division, or finds an earlier one of the same dividend.
func (r *reciprocal) estimate(f *pass.Func, division *ir.Value, signed bool) *estimate {
	x, t := division.Arg(0), division.Type
	if e := r.estimates[x]; e != nil && f.Dom().Available(e.rest, division) {
		return e
	}
	b, known := ir.Before(division), facts.At(division, f.Dom())
	e := &estimate{dividend: x}
	if !known.NeverUndef(x) {
		e.dividend = b.Freeze(x) // it is read more than once
	}
	// If the dividend is poison then so was the result, so what holds of it may be taken of its frozen value.
	magnitude := e.dividend
	if e.negative = signed && !known.NonNegative(x); e.negative {
		magnitude = magnitudeOf(b, e.dividend)
	}
	wide := r.multiplier.Type
	product := b.Binary(ir.OpMul, ir.NUW, b.Resize(magnitude, wide, false), r.multiplier)
	e.quotient = b.Resize(b.LShr(product, wide.Int(int64(t.Bits))), t, false)
	e.rest = b.Sub(magnitude, b.Mul(e.quotient, r.magnitude))
	r.estimates[x] = e
	return e
}

// divide computes a quotient or a remainder just before the instruction that asks for it.
func (r *reciprocal) divide(f *pass.Func, division *ir.Value, signed bool) *ir.Value {
	e, b, t := r.estimate(f, division, signed), ir.Before(division), division.Type
	var result *ir.Value
	var signs []*ir.Value // the operands that may turn the result's sign
	if e.negative {
		signs = append(signs, e.dividend)
	}
	if division.Op == ir.OpURem || division.Op == ir.OpSRem {
		// If the rest is below the divisor, the difference wraps round to more than the rest.
		result = b.Intrinsic(ir.UMin, e.rest, b.Sub(e.rest, r.magnitude))
	} else {
		result = b.Add(e.quotient, b.Resize(b.Cmp(ir.UGE, e.rest, r.magnitude), t, false))
		if r.magnitude != r.frozen {
			signs = append(signs, r.frozen)
		}
	}
	if signs == nil {
		return result
	} else if len(signs) == 2 {
		signs[0] = b.Xor(signs[0], signs[1])
	}
	mask := b.AShr(signs[0], t.Int(int64(t.Bits-1)))
	return b.Sub(b.Xor(result, mask), mask)
}
