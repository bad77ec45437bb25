package vectorize

import (
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

// An induction moves by equal steps, so that each lane can compute it from the trip's number.
type induction struct {
	rec    *scev.Expr // for an integer or a pointer
	update *ir.Value  // for a float, the instruction that steps it
	step   *ir.Value  // for the others, set once rec's step has been expanded
}

// A reduction folds all the trips' values into one, so that each lane can fold its own and the lanes be folded last.
type reduction struct {
	phi   *ir.Value
	chain map[*ir.Value]bool // what is computed from phi
	// The operation is op, or intrinsic if op is a call. If op is a select, the result
	// is chosen if any trip chooses it, and otherwise the start.
	op        ir.Op
	intrinsic ir.Intrinsic
	chosen    *ir.Value
	flags     ir.Flags // the fast-math flags that all the operations have
	// If chosen is a counter, the last trip to choose has the greatest or least value, and sentinel is one that no trip has.
	sentinel *ir.Value
	// store puts each trip's result in one place, of which only the last counts.
	store *ir.Value
}

func (g *legality) classifyPhis(r request) *why.Reason {
	for phi := range g.Header.Phis() {
		if ind := g.asInduction(phi, r); ind != nil {
			g.inductions[phi] = ind
		} else if red := g.asReduction(phi); red == nil {
			g.recurrences = append(g.recurrences, phi)
		} else if (red.op == ir.OpFAdd || red.op == ir.OpFMul) && !red.flags.Has(ir.Reassoc) && !r.pragma {
			return why.Because("FloatOrder", phi.ArgFrom(g.latch), "the floating-point result %v would be rounded in another order", phi).
				Try("allow that with -ffast-math or #pragma clang loop vectorize(enable)")
		} else {
			g.reductions = append(g.reductions, red)
		}
	}
	for v := range g.Instrs() {
		// A counter in another type is cheaper to step than to convert, and one that leaves the loop is cheaper to compute afterwards.
		leaves := g.isLiveOut(v)
		if v.Op != ir.OpPhi && scev.Describes(v.Type) && (v.Op.IsCast() || leaves) && g.reductionOf(v) == nil {
			if rec := g.SCEV.Of(v); rec.IsAffine(g.Loop.Loop) && g.canExpand(rec.Start(), rec.Step()) {
				g.inductions[v] = &induction{rec: rec}
			}
		}
		if red := g.reductionOf(v); leaves && red != nil && v != red.phi.ArgFrom(g.latch) {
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

func (g *legality) isLiveOut(v *ir.Value) bool {
	for user := range v.Users() {
		if !g.Defines(user) {
			return true
		}
	}
	return false
}

func (g *legality) reductionOf(v *ir.Value) *reduction {
	for _, red := range g.reductions {
		if red.chain[v] {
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
	next := phi.ArgFrom(g.latch)
	if next.Op != ir.OpFAdd && next.Op != ir.OpFSub || !next.Has(ir.Reassoc) && !r.pragma {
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

// asReduction checks that all that is computed from a phi in the loop applies one operation to it, or passes it on.
func (g *legality) asReduction(phi *ir.Value) *reduction {
	red := &reduction{phi: phi, chain: map[*ir.Value]bool{phi: true}, flags: ir.FastMath}
	members, result := []*ir.Value{phi}, phi.ArgFrom(g.latch)
	for i := 0; i < len(members); i++ {
		for user := range members[i].Users() {
			if red.store == nil && members[i] == result && g.keepsResult(user, result) {
				red.store = user
			} else if g.Defines(user) && !red.chain[user] {
				red.chain[user], members = true, append(members, user)
			}
		}
	}
	if t := phi.Type; t.IsFloat() && t.Kind != ir.FloatKind && t.Kind != ir.DoubleKind {
		return nil
	}
	if !red.chain[result] || slices.ContainsFunc(members[1:], func(v *ir.Value) bool { return !red.admits(v, g.Loop.Loop) }) || red.op == 0 {
		return nil
	}
	if red.chosen != nil && g.Defines(red.chosen) && !g.findSentinel(red) {
		return nil
	}
	return red
}

// keepsResult reports whether an instruction stores a value on every trip, to one place that nothing else in the loop touches.
func (g *legality) keepsResult(store, result *ir.Value) bool {
	a := g.Of(store)
	return a != nil && a.Writes() && store.Arg(0) == result && a.Always && a.Step != nil && a.Step.IsZero() && !g.hasDependence(a)
}

func (g *legality) hasDependence(a *access.Access) bool {
	return slices.ContainsFunc(g.Dependences, func(d access.Dependence) bool { return d.Earlier == a || d.Later == a })
}

// findSentinel turns the choice of a counter into a maximum or minimum, if the counter stays clear of the signed extremes.
func (g *legality) findSentinel(red *reduction) bool {
	rec, t := g.s.Of(red.chosen), red.chosen.Type
	backedges := g.s.Backedges(g.Loop.Loop).ConstMax
	if !rec.IsAffine(g.Loop.Loop) || !rec.Step().IsConst() || !backedges.IsConst() || !g.canExpand(rec.Start()) {
		return false
	}
	wide, starts := t.Bits+backedges.Width()+2, g.s.OnEntry(g.Loop.Loop).Range(rec.Start())
	travel := rec.Step().Int.SExt(wide).Mul(backedges.Int.ZExt(wide))
	farthest, sentinel, id := starts.SMax(), apint.MinSigned(t.Bits), ir.SMax
	if travel.IsNegative() {
		farthest, sentinel, id = starts.SMin(), apint.MaxSigned(t.Bits), ir.SMin
	}
	if starts.IsEmpty() || starts.Contains(sentinel) || farthest.SExt(wide).Add(travel).SignedBitLen() > t.Bits {
		return false
	}
	red.op, red.intrinsic, red.sentinel = ir.OpCall, id, t.Const(sentinel)
	g.inductions[red.chosen] = &induction{rec: rec} // so that no flag makes a lane poison
	return true
}

// admits checks one instruction of the chain, and learns the operation from it.
func (red *reduction) admits(v *ir.Value, l *flow.Loop) bool {
	var links []int
	for i, arg := range v.Args() {
		if red.chain[arg] {
			links = append(links, i)
		}
	}
	one, id := len(links) == 1, v.Intrinsic()
	switch {
	case v.Op == ir.OpPhi:
		return v.Block() != l.Header && len(links) == v.NumArgs()
	case v.Op.IsCompare():
		return one && v.HasOneUse() && minMaxOf(v.OnlyUser()) != ir.NoIntrinsic && v.OnlyUser().Arg(0) == v
	case v.Op == ir.OpSelect && links[0] == 0:
		return len(links) == 2 && minMaxOf(v) != ir.NoIntrinsic && red.is(v, ir.OpCall, minMaxOf(v))
	case v.Op == ir.OpSelect && one:
		other := v.Arg(3 - links[0])
		agrees := red.chosen == nil || red.chosen == other
		red.chosen = other
		// Lanes are told from the start by comparing, and equal floats or pointers need not be the same.
		return agrees && other.Type.IsInt() && red.is(v, ir.OpSelect, 0)
	case v.Op == ir.OpSelect:
		return true
	case !one:
		return false
	case v.Op == ir.OpSub || v.Op == ir.OpFSub:
		return links[0] == 0 && red.is(v, v.Op.Inverse(), 0)
	case v.Op.IsAssociative() || v.Op == ir.OpFAdd || v.Op == ir.OpFMul:
		return red.is(v, v.Op, 0)
	case id == ir.FMulAdd:
		return links[0] == 2 && red.is(v, ir.OpFAdd, 0)
	case id == ir.MinNum || id == ir.MaxNum:
		return v.Has(ir.NoNaNs|ir.NoSignedZeros) && red.is(v, ir.OpCall, id)
	}
	return id.IsMinMax() && red.is(v, ir.OpCall, id)
}

func (red *reduction) is(v *ir.Value, op ir.Op, id ir.Intrinsic) bool {
	agrees := red.op == 0 || red.op == op && red.intrinsic == id
	red.op, red.intrinsic, red.flags = op, id, red.flags&v.Flags()
	return agrees
}

// minMaxOf returns the minimum or maximum that a select of its own comparison's operands is.
func minMaxOf(v *ir.Value) ir.Intrinsic {
	if v.Op != ir.OpSelect || !v.Arg(0).Op.IsCompare() {
		return ir.NoIntrinsic
	}
	cmp := v.Arg(0)
	p := cmp.Pred()
	if cmp.Arg(0) == v.Arg(2) && cmp.Arg(1) == v.Arg(1) {
		p = p.Swapped()
	} else if cmp.Arg(0) != v.Arg(1) || cmp.Arg(1) != v.Arg(2) {
		return ir.NoIntrinsic
	}
	switch {
	case !p.IsLess() && !p.IsGreater() || v.Type.IsPtr():
		return ir.NoIntrinsic
	case !p.IsFloat():
		return ir.MinMaxFor(p)
	case !(v.Flags() | cmp.Flags()).Has(ir.NoNaNs) || !ignoresSignOfZero(v):
		return ir.NoIntrinsic
	case p.IsLess():
		return ir.MinNum
	}
	return ir.MaxNum
}

// ignoresSignOfZero reports whether a select may give either zero. That flag on its comparison says nothing of the result.
func ignoresSignOfZero(v *ir.Value) bool {
	everywhere, _ := v.Func().Attrs().Fn.Lookup("no-signed-zeros-fp-math")
	return v.Has(ir.NoSignedZeros) || everywhere == "true"
}

// identity returns what the lanes start with, apart from the one that has the start; or nil if all can have the start.
func (red *reduction) identity() *ir.Value {
	switch t := red.phi.Type; red.op {
	case ir.OpAdd, ir.OpXor:
		return t.Zero()
	case ir.OpMul:
		return t.Int(1)
	case ir.OpFAdd:
		return t.Const(apint.MinSigned(t.Bits)) // -0.0
	case ir.OpFMul:
		return t.Float(1)
	}
	return nil
}

func (red *reduction) fold() rewrite.Combiner {
	return rewrite.Combiner{Op: red.op, Intrinsic: red.intrinsic, Flags: red.flags}
}
