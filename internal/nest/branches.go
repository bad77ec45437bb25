package nest

import (
	"math"
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/why"
)

// A branch within a nest becomes one of four things:
//
//	a way out, as a failed bounds check    the assumption that it is never taken
//	an invariant way round a loop          the assumption that the loop is entered
//	an affine way round a loop             a guard
//	a way round code with no loop          a condition on that code's accesses, and selects

// A region is what a walk is to cover: the rest of a trip, or one side of a branch.
type region struct {
	loop *flow.Loop
	test *ir.Block // the loop's
	join *join     // nil for a whole trip
}

// A join is where the sides of a branch meet.
type join struct {
	block *ir.Block
	// Each phi has a variable if the sides are guards, and otherwise the select of the edges so far.
	variables map[*ir.Value]*Var
	selected  map[*ir.Value]*Expr
}

// walk lifts the code from a block, whose phis have their values, to the end of a region.
func (x *lifter) walk(b *ir.Block, r *region) {
	for b != nil {
		x.straight(b)
		switch term := b.Term(); {
		case b == r.loop.Latch() && r.join == nil && (b == r.test || term.Op == ir.OpBr):
			return
		case term.Op == ir.OpBr:
			b = x.follow(b, term.Succ(0), r)
		case term.Op != ir.OpCondBr || b == r.loop.Latch():
			x.refuse(why.Because("ControlFlow", term, "the control flow at %v has no place in the model", term))
		case r.loop.IsExiting(b):
			b = x.follow(b, x.stay(term, r), r)
		default:
			b = x.fork(term, r)
		}
	}
}

// straight lifts a block's instructions. If a cycle has led it to one that runs before the nest, its values would be taken for those of that run.
func (x *lifter) straight(b *ir.Block) {
	if slices.Contains(x.Blocks, b) || x.dom.Dominates(b, x.Entry) || b.IsPinned() || b.IsPad() {
		x.refuse(why.Because("ControlFlow", b.Term(), "the control flow at %v has no place in the model", b.Term()))
	}
	x.Blocks = append(x.Blocks, b)
	for v := b.FirstNonPhi(); v != b.Term(); v = v.Next() {
		x.instruction(v)
	}
}

// follow goes along an edge, and returns the block at which the walk goes on, or nil at the region's end.
func (x *lifter) follow(from, to *ir.Block, r *region) *ir.Block {
	switch {
	case r.join != nil && to == r.join.block:
		x.arrive(from, r.join)
		return nil
	case x.loops.IsHeader(to) && x.when == nil && x.loops.Of(to).Parent == r.loop:
		exit := x.loop(x.loops.Of(to))
		if !r.loop.Owns(exit) {
			x.refuse(why.Because("ControlFlow", from.Term(), "%v leaves more than one loop", x.loops.Of(to)))
		}
		return exit
	case x.loops.IsHeader(to) || r.join != nil && to.UniquePred() == nil && !x.dom.Dominates(x.dom.IDom(r.join.block), to):
		x.refuse(why.Because("ControlFlow", from.Term(), "the control flow at %v has no place in the model", from.Term()))
	}
	x.enter(from, to)
	return to
}

func (x *lifter) enter(from, to *ir.Block) {
	for phi := range to.Phis() {
		x.taken[phi] = phi.ArgFrom(from)
	}
}

// stay returns the successor by which a branch stays in its loop. Unless it is the loop's own test, it is assumed always to do so.
func (x *lifter) stay(term *ir.Value, r *region) *ir.Block {
	outcome := r.loop.Contains(term.Succ(0))
	if term.Block() != r.test {
		constraints, ok := x.constraints(term.Arg(0), outcome)
		for _, p := range constraints {
			ok = ok && (x.when == nil || x.isLikely(p)) && x.Assume(p, x.around)
			x.passCheck()
		}
		if !ok {
			x.refuse(why.Because("EarlyExit", term, "it may be left at %v, which cannot be ruled out beforehand", term))
		}
	}
	return side(term, outcome)
}

func side(term *ir.Value, outcome bool) *ir.Block {
	if outcome {
		return term.Succ(0)
	}
	return term.Succ(1)
}

// weight returns the depths, added up, of the loops that only one side of a branch leads to.
func (x *lifter) weight(term *ir.Value, outcome bool, within *flow.Loop) (total int) {
	if first := side(term, outcome); first.SinglePred() != nil {
		for _, l := range within.Nest() {
			if x.dom.Dominates(first, l.Header) {
				total += l.Depth
			}
		}
	}
	return total
}

// fork lifts a branch between two blocks of a loop, and returns where the walk goes on.
func (x *lifter) fork(term *ir.Value, r *region) *ir.Block {
	b, cond := term.Block(), term.Arg(0)
	ifTrue, ifFalse := x.weight(term, true, r.loop), x.weight(term, false, r.loop)
	holdsLoops, heavier := ifTrue+ifFalse > 0, ifTrue >= ifFalse
	if holdsLoops && x.canHoist(cond) {
		x.assumeOutcome(cond, heavier)
		return x.follow(b, side(term, heavier), r)
	}
	inner := x.regionOf(term, r, holdsLoops)
	if inner.join.variables != nil {
		x.guardSides(term, heavier, inner)
	} else {
		x.predicateSides(term, inner)
	}
	if inner == r {
		return nil
	}
	for phi := range inner.join.block.Phis() {
		x.values[phi] = inner.join.selected[phi]
		if v := inner.join.variables[phi]; v != nil {
			x.values[phi] = x.temporary(ReadOf(v))
		}
	}
	return inner.join.block
}

// regionOf returns the region of a branch's sides: up to a join of their own, or else to the one that is awaited already.
func (x *lifter) regionOf(term *ir.Value, r *region, holdsLoops bool) *region {
	var joins []*ir.Block
	for child := range x.dom.Children(term.Block()) {
		if r.loop.Contains(child) && child.SinglePred() == nil {
			joins = append(joins, child)
		}
	}
	if len(joins) == 0 && r.join != nil {
		return r
	} else if len(joins) != 1 || x.loops.IsHeader(joins[0]) {
		x.refuse(why.Because("ControlFlow", term, "the sides of %v do not meet in one place", term))
	}
	j := &join{block: joins[0], selected: map[*ir.Value]*Expr{}}
	if holdsLoops {
		j.variables = map[*ir.Value]*Var{}
	}
	for phi := range j.block.Phis() {
		if !lanes.IsElement(phi.Type) {
			x.refuse(why.Because("NotScalar", phi, "%v is a vector or a structure", phi))
		} else if holdsLoops {
			j.variables[phi] = &Var{phi.Type}
			x.assign(j.variables[phi], outside(phi.Type.Poison()))
		}
	}
	return &region{r.loop, r.test, j}
}

// arrive gives a join's phis their values for one edge.
func (x *lifter) arrive(from *ir.Block, j *join) {
	for phi := range j.block.Phis() {
		switch value := x.valueOf(phi.ArgFrom(from)); {
		case j.variables != nil:
			x.assign(j.variables[phi], value)
		case j.selected[phi] == nil:
			j.selected[phi] = value
		default:
			j.selected[phi] = choose(x.condition(), value, j.selected[phi])
		}
	}
}

// guardSides lifts each side of a branch in a guard. The lighter side comes first, and needs none if it does nothing but name values for the join.
func (x *lifter) guardSides(term *ir.Value, heavier bool, r *region) {
	for _, outcome := range []bool{!heavier, heavier} {
		lift := func() { x.walk(x.follow(term.Block(), side(term, outcome), r), r) }
		if side(term, outcome) == r.join.block && outcome != heavier {
			lift()
			continue
		}
		conditions := len(x.Conditions)
		constraints, ok := x.constraints(term.Arg(0), outcome)
		if !ok || outcome != heavier && len(x.Conditions) > conditions {
			x.refuse(why.Because("NotAffine", term, "whether a loop runs depends on %v, which is not affine", term.Arg(0)))
		}
		x.guarded(constraints, lift)
	}
}

func (x *lifter) predicateSides(term *ir.Value, r *region) {
	outer, cond := x.when, x.valueOf(term.Arg(0))
	no, yes := outside(cond.Type.Bool(false)), outside(cond.Type.Bool(true))
	for _, outcome := range []bool{false, true} {
		x.when = cond
		if !outcome {
			x.when = choose(cond, no, yes)
		}
		if outer != nil {
			x.when = choose(outer, x.when, no) // the condition may be poison where the branch is not reached
		}
		x.walk(x.follow(term.Block(), side(term, outcome), r), r)
	}
	x.when = outer
}

func (x *lifter) condition() *Expr {
	if x.when == nil {
		return outside(x.Index.Module.Bool().Bool(true))
	}
	return x.when
}

func choose(cond, a, b *Expr) *Expr {
	return &Expr{Kind: Select, Type: a.Type, Args: []*Expr{cond, a, b}}
}

// maxGap bounds the blocks between two loops that count as being in a row.
const maxGap = 4

// Next returns the loop that a simplified one is followed by, perhaps behind a test of whether that makes any trips; or nil.
func Next(l *flow.Loop, loops *flow.Loops) *flow.Loop {
	test := LastTest(l)
	if test == nil {
		return nil
	}
	// Beyond the header of the loop around lies another of its trips.
	for b, n := leaving(l, test), 0; b != nil && n < maxGap && loops.Of(b) == l.Parent && !loops.IsHeader(b); n++ {
		b = onwards(b, loops)
		if b != nil && loops.IsHeader(b) && loops.Of(b).Parent == l.Parent && loops.Of(b) != l {
			return loops.Of(b)
		}
	}
	return nil
}

// onwards returns a block's only successor, or else one that is a loop's preheader, or nil.
func onwards(b *ir.Block, loops *flow.Loops) *ir.Block {
	if b.Term().Op == ir.OpCondBr {
		for _, succ := range b.Succs() {
			if next := succ.SingleSucc(); next != nil && loops.IsHeader(next) && !loops.Of(next).Contains(succ) {
				return succ
			}
		}
	}
	return b.SingleSucc()
}

// between lifts the code from one loop's exit to the [Next] loop.
func (x *lifter) between(b *ir.Block, next *flow.Loop) {
	for b != next.Header {
		x.straight(b)
		term, to := b.Term(), onwards(b, x.loops)
		if term.Op == ir.OpCondBr && to != nil && x.canHoist(term.Arg(0)) {
			x.assumeOutcome(term.Arg(0), to == term.Succ(0))
		} else if term.Op != ir.OpBr {
			x.refuse(why.Because("ControlFlow", term, "whether the next loop runs is not known before the first"))
		}
		if to != next.Header {
			x.enter(b, to)
		}
		b = to
	}
	if x.leadsBack(next) {
		x.refuse(why.Because("ControlFlow", nil, "a cycle leads from %v back to the middle of the nest", next))
	}
}

// leadsBack reports whether a way from a loop returns to the blocks so far without going round all of them.
// The new nest could then be followed by part of the original, whose values it has not computed.
func (x *lifter) leadsBack(l *flow.Loop) bool {
	return flow.Search([]*ir.Block{l.Header}, (*ir.Block).Succs, math.MaxInt, func(b *ir.Block) flow.Visit {
		switch {
		case x.dom.Dominates(b, x.Entry):
			return flow.Prune
		case slices.Contains(x.Blocks, b):
			return flow.Found
		}
		return flow.Pass
	})
}
