package vectorize

import (
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

// An induction moves by equal steps, so that each lane can compute it from the trip's number.
type induction struct {
	rec    *scev.Expr // for an integer or a pointer
	update *ir.Value  // for a float, the instruction that steps it
	first  *ir.Value  // for a float, its start; set with the steps
	step   *ir.Value  // for the others, set once rec's step has been expanded
}

// A reduction is kept in each lane for that lane's trips, and the lanes are combined after the loop.
type reduction struct {
	*recur.Reduction
	// A find-last of a counter is done as a maximum or minimum, whose lanes start from a sentinel that no trip has.
	sentinel *ir.Value
}

// classifyPhis sorts the header's phis into inductions, reductions, those that have a carrier and, for checkOrder to judge, first-order recurrences.
func (g *legality) classifyPhis(r request) *why.Reason {
	var others []*ir.Value
	for phi := range g.Header.Phis() {
		if ind := g.asInduction(phi, r); ind != nil {
			g.inductions[phi] = ind
		} else {
			others = append(others, phi)
		}
	}
	for _, phi := range g.findCarriers(others) {
		if red := g.asReduction(phi); red == nil {
			g.recurrences = append(g.recurrences, phi)
		} else if red.IsOrdered() && !r.pragma {
			g.recurrences = append(g.recurrences, phi)
			g.obstacle = why.Because("FloatOrder", red.Next, "%v is a floating-point %s, which lanes would regroup and so round otherwise", phi, resultOf(red)).
				Try("the flag reassoc on its operations would allow that")
		} else {
			g.reductions = append(g.reductions, red)
		}
	}
	for v := range g.Instrs() {
		// A counter in another type is cheaper to step than to convert, and one that leaves the loop is cheaper to compute afterwards.
		liveOut, red := g.isLiveOut(v), g.reductionOf(v)
		if v.Op != ir.OpPhi && scev.Describes(v.Type) && (v.Op.IsCast() || liveOut) && red == nil {
			if rec := g.SCEV.Of(v); rec.IsAffine(g.Loop.Loop) && g.canExpand(rec.Start(), rec.Step()) {
				g.inductions[v] = &induction{rec: rec}
			}
		}
		if liveOut && red != nil && v != red.Next {
			g.lastTripIsScalar = true // lanes hold only parts of the running result
		}
	}
	for _, a := range g.Accesses {
		if a.Step != nil && !g.canExpand(a.Start, a.Step) {
			return why.Because("AddressNotAvailable", a.Instr, "the first address of %v cannot be computed before the loop", a.Instr)
		}
	}
	return nil
}

func resultOf(red *reduction) string {
	if red.Op == ir.OpFMul {
		return "product"
	}
	return "sum"
}

// isLiveOut reports whether the vector loop may have to hand a value to the code after the loop. An early exit hands on none.
func (g *legality) isLiveOut(v *ir.Value) bool {
	return ir.Any(v.Uses(), func(use *ir.Use) bool { return !g.Defines(use.User()) && (!g.speculates || use.Block() == g.latch) })
}

func (g *legality) reductionOf(v *ir.Value) *reduction {
	for _, red := range g.reductions {
		if red.Contains(v) {
			return red
		}
	}
	return nil
}

func (g *legality) asInduction(phi *ir.Value, r request) *induction {
	if scev.Describes(phi.Type) {
		if rec := g.SCEV.Affine(phi); rec != nil && g.canExpand(rec.Start(), rec.Step()) {
			return &induction{rec: rec}
		}
		return nil
	}
	// start + n × step is rounded otherwise than n additions. As a half, n itself may be infinite.
	next := phi.ArgFrom(g.latch)
	mayRoundOtherwise := next.Has(ir.Reassoc) || r.pragma
	if next.Op != ir.OpFAdd && next.Op != ir.OpFSub || !mayRoundOtherwise || phi.Type.Kind == ir.HalfKind {
		return nil
	}
	switch x, y := next.Arg(0), next.Arg(1); {
	case x == phi && !g.Defines(y):
		return &induction{update: next, step: y}
	case y == phi && !g.Defines(x) && next.Op == ir.OpFAdd:
		return &induction{update: next, step: x}
	}
	return nil
}

func (g *legality) asReduction(phi *ir.Value) *reduction {
	red := &reduction{Reduction: recur.Find(g.Loop.Loop, phi, g.canDefer)}
	if red.Reduction == nil || red.Kind == recur.FindLast && !g.findSentinel(red) {
		return nil
	}
	return red
}

// canDefer reports whether only the last trip's store counts: every trip makes it, to one place that nothing else in the loop touches.
func (g *legality) canDefer(store *ir.Value) bool {
	a := g.Of(store)
	return g.exits == nil && a.Always && a.Step != nil && a.Step.IsZero() && !g.hasDependence(a)
}

func (g *legality) hasDependence(a *access.Access) bool {
	return slices.ContainsFunc(g.Dependences, func(d access.Dependence) bool { return d.Earlier == a || d.Later == a })
}

// findSentinel turns a find-last of a counter into a maximum or minimum, and reports whether it could.
// The last value selected is the greatest if the counter only rises, and the least if it only falls.
func (g *legality) findSentinel(red *reduction) bool {
	rec, t := g.s.Of(red.Selected), red.Selected.Type
	backedges := g.s.Backedges(g.Loop.Loop).ConstMax
	if !rec.IsAffine(g.Loop.Loop) || !rec.Step().IsConst() || !backedges.IsConst() || !g.canExpand(rec.Start()) {
		return false
	}
	const signAndCarry = 2
	wide, starts := t.Bits+backedges.Width()+signAndCarry, g.s.OnEntry(g.Loop.Loop).Range(rec.Start())
	travel := rec.Step().Int.SExt(wide).Mul(backedges.Int.ZExt(wide))
	farthest, op := starts.SMax(), recur.Operation{Op: ir.OpCall, Intrinsic: ir.SMax}
	if travel.IsNegative() {
		farthest, op.Intrinsic = starts.SMin(), ir.SMin
	}
	// The sentinel is the extreme that the counter moves away from, so only its start, or a wrap, could reach that.
	sentinel, mayWrap := op.Identity(t), farthest.SExt(wide).Add(travel).SignedBitLen() > t.Bits
	if starts.IsEmpty() || starts.Contains(sentinel.Int()) || mayWrap {
		return false
	}
	red.Operation, red.sentinel = op, sentinel
	g.inductions[red.Selected] = &induction{rec: rec} // so that no flag makes a lane poison
	return true
}
