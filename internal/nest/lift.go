package nest

import (
	"slices"

	"github.com/gyre/gyre/internal/abort"
	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest/poly"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

const (
	// MaxInstrs bounds the size of a nest that is lifted, and MaxDepth its loops and guards within each other.
	MaxInstrs = 400
	MaxDepth  = 7
	// minIndexBits leaves room for sizes worth having.
	minIndexBits = 32
)

// A lifter walks through a nest once, in the order in which it runs.
type lifter struct {
	*Nest
	s     *scev.Analysis
	aa    *alias.Analysis
	dom   *flow.DomTree
	loops *flow.Loops

	// Where the walk is.
	body      *[]Node
	around    []*Loop
	when      *Expr // the condition under which this code runs, or nil
	isSure    bool  // the nest gets here if the conditions so far hold
	hasStored bool
	checks    int // how many it has passed

	values      map[*ir.Value]*Expr
	temporaries map[*Var]*Expr
	variables   map[*ir.Value]*Var      // of the headers' phis
	taken       map[*ir.Value]*ir.Value // a phi's operand on the one edge by which the walk came
	trips       map[*flow.Loop]poly.Poly
	regrouped   map[*ir.Value]bool
	lookups     []*ir.Value
	scopes      []*ir.Node // those that the nest declares, and which so hold only within a trip

	hoistable map[*ir.Value]bool
	fieldAt   map[place]*field
	fields    []*field
	reloaded  []*ir.Value
}

// Lift returns the model of some loops in simplified and LCSSA form, each of which is the [Next] of the one before. It changes nothing.
func Lift(s *scev.Analysis, aa *alias.Analysis, roots ...*flow.Loop) (_ *Nest, refusal *why.Reason) {
	defer abort.Catch(func(reason *why.Reason) { refusal = reason })
	g := s.Graph()
	x := &lifter{
		Nest: &Nest{Roots: roots, Entry: roots[0].Preheader(), Index: g.Func.Module().Ptr(0).IndexType()},
		s:    s, aa: aa, dom: g.Dom(), loops: g.Loops(), isSure: true,
		values: map[*ir.Value]*Expr{}, temporaries: map[*Var]*Expr{}, variables: map[*ir.Value]*Var{}, taken: map[*ir.Value]*ir.Value{},
		trips: map[*flow.Loop]poly.Poly{}, regrouped: map[*ir.Value]bool{}, hoistable: map[*ir.Value]bool{}, fieldAt: map[place]*field{},
	}
	x.Invariants, x.body = map[*ir.Value]*ir.Value{}, &x.Body
	x.lift()
	return x.Nest, nil
}

func (x *lifter) refuse(reason *why.Reason) { panic(reason) }

func (x *lifter) lift() {
	if x.Index.Bits < minIndexBits || x.Index.Bits > 64 {
		x.refuse(why.Because("NarrowAddresses", nil, "the target's addresses have an unusual width"))
	}
	for _, root := range x.Roots {
		for v := range root.Instrs() {
			if scope := alias.DeclaredScope(v); scope != nil {
				x.scopes = append(x.scopes, scope)
			}
		}
	}
	for i, root := range x.Roots {
		if i > 0 {
			x.between(x.Exit, root)
		}
		x.Exit = x.loop(root)
	}
	x.findResults()
	x.float()
	if reason := x.separate(); reason != nil {
		x.refuse(reason)
	}
}

// findResults lists the values outside the loops that something beyond the walk uses. LCSSA form leaves no others.
func (x *lifter) findResults() {
	candidates := slices.Collect(x.Exit.Phis())
	for _, b := range x.Blocks {
		if x.loops.Of(b) == x.Roots[0].Parent {
			candidates = slices.AppendSeq(candidates, b.Instrs())
		}
	}
	for _, v := range candidates {
		if ir.Any(v.Uses(), func(use *ir.Use) bool { return !slices.Contains(x.Blocks, use.Block()) }) {
			x.Results = append(x.Results, Result{v, x.valueOf(v)})
		}
	}
}

func (x *lifter) newLoop(limits ...poly.Poly) *Loop {
	return &Loop{Counter: x.NewSymbol(Symbol{Typical: max(x.Typical(limits[0])-1, 0) / 2}), Limits: limits, Step: 1}
}

// inside adds a loop, and lifts its body.
func (x *lifter) inside(l *Loop, lift func()) {
	if len(x.around) == MaxDepth {
		x.refuse(why.Because("TooDeep", nil, "it is more than %d levels deep", MaxDepth))
	}
	x.add(l)
	outer := x.body
	x.body, x.around = &l.Body, append(x.around, l)
	lift()
	x.body, x.around = outer, x.around[:len(x.around)-1]
}

// guarded lifts code that runs if some polynomials are not negative.
func (x *lifter) guarded(constraints []poly.Poly, lift func()) {
	limits := []poly.Poly{poly.Const(1)}
	for _, p := range constraints {
		if x.Proves(p, x.around) {
			continue
		} else if !x.KeepExact(p, x.around) {
			x.refuse(why.Because("NotAffine", nil, "the condition under which one of its loops runs is not affine"))
		}
		limits = append(limits, p.Offset(1))
	}
	// A proof is no help here: it rests on facts, which the check tests only after its loads.
	wasSure, checks := x.isSure, x.checks
	x.isSure = wasSure && len(constraints) == 0
	if len(limits) == 1 {
		lift()
	} else {
		guard := x.newLoop(limits...)
		guard.IsGuard = true
		x.inside(guard, lift)
	}
	x.isSure = wasSure && x.checks == checks
}

// unlessEmpty lifts a loop that may make no trips. If the parameters alone decide that, it is assumed to make some.
func (x *lifter) unlessEmpty(trips poly.Poly, lift func()) {
	if !trips.Any(x.IsCounter) && x.Assume(trips.Offset(-1), x.around) {
		x.passCheck()
	}
	x.guarded([]poly.Poly{trips.Offset(-1)}, lift)
}

// passCheck notes that the nest gets further only under a fact, which the check tests after all its loads.
func (x *lifter) passCheck() { x.isSure, x.checks = false, x.checks+1 }

// loop lifts a loop, and returns the block that it leaves to, whose phis then have their values.
func (x *lifter) loop(source *flow.Loop) (exit *ir.Block) {
	test := LastTest(source)
	if test == nil {
		x.refuse(why.Because("UnknownTripCount", nil, "%v has no single test by which it ends", source))
	}
	exit = leaving(source, test)
	x.noteMargins(x.backedges(source, test))
	backedges, testsFirst := x.backedges(source, test), test != source.Latch()
	trips := backedges.Offset(1)
	if testsFirst {
		trips = backedges
	}
	carried := x.startPhis(source)
	var results []result
	for phi := range exit.Phis() {
		x.taken[phi] = phi.ArgFrom(test)
		if r := x.resultOf(phi, source, testsFirst); r.variable != nil {
			results = append(results, r)
		}
	}
	body := func() {
		l := x.newLoop(trips)
		l.Source, l.Hints, x.trips[source] = source, source.Hints(), poly.Of(l.Counter)
		x.inside(l, func() { x.trip(l, test, carried, results) })
		// What is left of a loop in it is that of the last trip.
		for _, inner := range source.Nest() {
			if last, isLifted := x.trips[inner]; isLifted {
				x.trips[inner] = last.Substitute(l.Counter, trips.Offset(-1))
			}
		}
	}
	if testsFirst {
		x.unlessEmpty(trips, body)
	} else {
		body()
	}
	x.trips[source] = backedges
	if x.s.MayHang(source) != nil {
		x.passCheck()
	}
	for _, r := range results {
		x.values[r.phi] = x.temporary(ReadOf(r.variable))
	}
	return exit
}

// LastTest returns the block whose test ends a simplified loop when all goes well: the latch, or else the header. It may be nil.
func LastTest(l *flow.Loop) *ir.Block {
	if !l.IsSimplified() {
		return nil
	}
	for _, b := range []*ir.Block{l.Latch(), l.Header} {
		if l.Owns(b) && l.IsExiting(b) && b.Term().Op == ir.OpCondBr {
			return b
		}
	}
	return nil
}

func leaving(l *flow.Loop, test *ir.Block) *ir.Block {
	if l.Contains(test.Succs()[0]) {
		return test.Succs()[1]
	}
	return test.Succs()[0]
}

// backedges returns how often a loop passes its test.
func (x *lifter) backedges(l *flow.Loop, test *ir.Block) poly.Poly {
	count := poly.Invalid()
	if exact := x.s.Backedges(l).Of(test).Exact; exact != nil {
		count = x.polyOf(exact)
		// A count is often n - 1, for which it is enough that n is not zero.
		if trips := count.Offset(1); x.isPlainParam(trips, exact.Width()) && x.Proves(count, x.around) {
			x.plainTrips = append(x.plainTrips, trips)
			return count
		}
		count = x.inRange(count, exact.Width(), false, x.around)
	}
	if !count.IsValid() {
		count = x.solve(l, test.Term())
	}
	if !x.isAffine(count) || !x.KeepExact(count, x.around) {
		x.refuse(why.Because("UnknownTripCount", test.Term(), "the trip count of %v is not affine", l))
	}
	return count
}

// solve counts a loop whose bound scalar evolution cannot see to be invariant, if the two sides of its test close by one on each trip.
func (x *lifter) solve(l *flow.Loop, test *ir.Value) poly.Poly {
	stay := guards.If(test.Arg(0), l.Contains(test.Succ(0)))
	if stay.Cond.Op != ir.OpICmp || !stay.Cond.Arg(0).Type.IsInt() || stay.Pred() == ir.EQ {
		return poly.Invalid()
	}
	// The test is made on each of the trips, whose number is not known yet.
	tests := x.newLoop(poly.Invalid())
	x.trips[l], x.around = poly.Of(tests.Counter), append(x.around, tests)
	defer func() { x.around = x.around[:len(x.around)-1] }()
	pred, a, b := stay.Pred(), x.polyOf(x.s.Of(stay.Cond.Arg(0))), x.polyOf(x.s.Of(stay.Cond.Arg(1)))
	if slope, _ := b.Minus(a).Split(tests.Counter); pred.IsGreater() || pred == ir.NE && x.Typical(slope) > 0 {
		pred, a, b = pred.Swapped(), b, a
	}
	slope, count := b.Minus(a).Split(tests.Counter)
	if pred.HoldsIfEqual() {
		count = count.Offset(1)
	}
	tests.Limits[0] = count.Offset(1)
	width := stay.Cond.Arg(0).Type.Bits
	isExact := func(p poly.Poly) bool { return x.inRange(p, width, pred.IsSigned(), x.around).IsValid() }
	if !slope.Equal(poly.Const(-1)) || !x.Assume(count, x.around[:len(x.around)-1]) || !isExact(a) || !isExact(b) {
		return poly.Invalid()
	}
	return count
}

// noteMargins guesses that a parameter which is taken off a size is small.
func (x *lifter) noteMargins(count poly.Poly) {
	for _, t := range count.Terms {
		if t.Coeff >= 0 || len(t.Symbols()) != 1 || x.Typical(count) >= typicalTrip {
			continue
		}
		// One that is computed is more likely the place where an earlier loop stopped.
		if s := x.Symbol(t.Monomial[0]); s.Param != nil && s.Param.Kind == scev.Unknown && s.Param.Value.Op != ir.OpPhi {
			s.Typical = typicalMargin
		}
	}
}

// isInduction reports whether a header's phi is a counter, which needs no variable.
func (x *lifter) isInduction(phi *ir.Value, l *flow.Loop) bool {
	e := x.s.Of(phi)
	return e.IsAffine(l) && e.Width() <= x.Index.Bits && !e.Any(func(part *scev.Expr) bool { return part.Kind == scev.Unknown && !x.canHoist(part.Value) })
}

// startPhis gives a variable its first value for each phi of a header that needs one, and returns those phis.
func (x *lifter) startPhis(l *flow.Loop) (carried []*ir.Value) {
	for phi := range l.Header.Phis() {
		start := phi.ArgFrom(l.Preheader())
		switch {
		case x.isInduction(phi, l):
			continue
		case x.canHoist(phi):
			x.values[phi] = outside(x.need(phi))
			continue
		case !lanes.IsElement(phi.Type):
			x.refuse(why.Because("NotScalar", phi, "%v is a vector or a structure", phi))
		case x.variables[start] != nil && continues(phi, start, l):
			x.variables[phi] = x.variables[start]
		default:
			x.variables[phi] = &Var{phi.Type}
			x.assign(x.variables[phi], x.valueOf(start))
		}
		carried = append(carried, phi)
	}
	return carried
}

// continues reports whether a loop's phi only takes up one of the loop around it, and hands its last value back. The two are then one variable.
func continues(phi, outer *ir.Value, l *flow.Loop) bool {
	if outer.Block() != l.Parent.Header || !outer.HasOneUse() || LastTest(l) != l.Latch() || LastTest(l.Parent) != l.Parent.Latch() {
		return false
	}
	back := outer.ArgFrom(l.Parent.Latch())
	return back.Op == ir.OpPhi && back.Block() == leaving(l, l.Latch()) && back.ArgFrom(l.Latch()) == phi.ArgFrom(l.Latch())
}

// A result is a value that leaves a loop, in a variable.
type result struct {
	phi      *ir.Value
	variable *Var
	isOwn    bool // and not that of a header's phi
}

// resultOf finds the variable for a phi at a loop's exit, if it needs one.
func (x *lifter) resultOf(phi *ir.Value, l *flow.Loop, testsFirst bool) result {
	v := x.taken[phi]
	if !l.Defines(v) || x.isInduction(v, l) {
		return result{}
	} else if phi.Type.IsInt() && x.canHoist(v) && x.Invariants[v] != nil {
		x.values[phi] = outside(x.need(v))
		return result{}
	}
	for header := range l.Header.Phis() {
		if testsFirst && v == header || !testsFirst && v == header.ArgFrom(l.Latch()) {
			if variable := x.variables[header]; variable != nil {
				return result{phi: phi, variable: variable}
			}
		}
	}
	if testsFirst || !lanes.IsElement(v.Type) {
		x.refuse(why.Because("NotPlain", v, "%v is used after its loop", v))
	}
	r := result{phi, &Var{v.Type}, true}
	x.assign(r.variable, outside(v.Type.Poison()))
	return r
}

// trip lifts a loop's body.
func (x *lifter) trip(l *Loop, test *ir.Block, carried []*ir.Value, results []result) {
	source := l.Source
	if test != source.Latch() && ir.Any(test.Instrs(), (*ir.Value).MayWrite) {
		x.refuse(why.Because("NotRotated", nil, "%v stores before its test", source))
	}
	var reductions []*recur.Reduction
	for _, phi := range carried {
		x.values[phi] = x.temporary(ReadOf(x.variables[phi]))
		r := recur.Find(source, phi, func(*ir.Value) bool { return false })
		if r != nil && r.Kind == recur.Arithmetic && r.IsAssociative() && leavesWhole(r, source) {
			l.Reductions, reductions = append(l.Reductions, x.variables[phi]), append(reductions, r)
		}
	}
	for v := range source.Instrs() {
		x.regrouped[v] = x.regrouped[v] || slices.ContainsFunc(reductions, func(r *recur.Reduction) bool { return r.Contains(v) })
	}
	x.walk(source.Header, &region{loop: source, test: test})
	for _, phi := range carried {
		// Where an inner loop continues the variable, it has its value already.
		if next := x.valueOf(phi.ArgFrom(source.Latch())); !x.isCopyOf(next, x.variables[phi], phi) {
			x.assign(x.variables[phi], next)
		}
	}
	for _, r := range results {
		if r.isOwn {
			x.assign(r.variable, x.valueOf(x.taken[r.phi]))
		}
	}
}

// leavesWhole reports whether the code after a loop sees no more of a reduction than its result.
func leavesWhole(r *recur.Reduction, l *flow.Loop) bool {
	return !ir.Any(l.Instrs(), func(v *ir.Value) bool {
		return v != r.Next && r.Contains(v) && !ir.All(v.Users(), l.Defines)
	})
}

// isCopyOf reports whether an expression is the temporary that took a phi's variable after an inner loop had continued it.
func (x *lifter) isCopyOf(e *Expr, v *Var, phi *ir.Value) bool {
	return e != x.values[phi] && slices.ContainsFunc(*x.body, func(node Node) bool {
		s, isStmt := node.(*Stmt)
		return isStmt && e.Kind == Read && s.Var == e.Var && s.Value.Var == v
	})
}
