package schedule

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/depend"
	"github.com/gyre/gyre/internal/nest/poly"
	"github.com/gyre/gyre/internal/target"
)

// Costs are in cycles, for typical sizes. A run of statements takes as long as the busiest of the core's
// units needs, or as its longest recurrence; and then waits for the caches, which cache.go estimates.

// What a core can start in one cycle, beside [target.IssueWidth].
const (
	loadsPerCycle      = 2.0
	storesPerCycle     = 1.0
	arithmeticPerCycle = 2.0
)

const (
	loopOverhead    = 2 // instructions
	loopStartCycles = 6
	// unhiddenShare is the part of the shorter of computing and waiting that the longer does not hide.
	unhiddenShare = 0.5
	// forwardingLatency is from a store to a load of the same bytes.
	forwardingLatency = 6
	// guardCost is that of the branch round an access that has a condition.
	guardCost = 2
	// spareRegisters are kept for what is computed and at once used.
	spareRegisters = 2
	// vectoriserCopies is how many vectors the loop vectoriser overlaps in a reduction.
	vectoriserCopies = 2
)

// A loopSet holds loops around a run, by their depth.
type loopSet uint16

// A profile is what the cost of a run depends on, whatever the plan.
type profile struct {
	run
	items    []item
	accesses []stream
	widest   int64 // in bits
	isScalar bool  // the target's vectors would give another result
}

// An item is a computation or an access, with the loops in which it changes.
type item struct {
	expr   *nest.Expr   // nil for a store
	access *nest.Access // nil for a computation
	varies loopSet
}

func (r run) setOf(test func(*nest.Loop) bool) (set loopSet) {
	for i, l := range r.within {
		if test(l) {
			set |= 1 << i
		}
	}
	return set
}

func (r run) changing(p poly.Poly) loopSet {
	return r.setOf(func(l *nest.Loop) bool { return p.Has(l.Counter) })
}

func (s *scheduler) profileOf(r run) *profile {
	pr := &profile{run: r, widest: 8}
	stmts, varies := nest.All[*nest.Stmt](r.stmts...), map[*nest.Expr]loopSet{}
	for _, e := range nest.Exprs(stmts...) {
		set := r.changing(e.Poly)
		for _, operand := range e.Operands() {
			set |= varies[operand]
		}
		switch e.Kind {
		case nest.Read:
			set = r.setOf(func(l *nest.Loop) bool {
				return slices.Contains(s.homes[e.Var], l) || slices.Contains(s.carried(l), e.Var)
			})
			if at := slices.IndexFunc(stmts, func(stmt *nest.Stmt) bool { return stmt.Var == e.Var }); at >= 0 && stmts[at].Value.Kind == nest.Load {
				set = varies[stmts[at].Value]
			}
		case nest.Load:
			set |= r.changing(e.Access.Offset)
			if s.mustReload(e.Access) {
				set = everywhere
			}
		}
		varies[e] = set
		pr.isScalar = pr.isScalar || e.Kind == nest.Op && !s.Target.CanWiden(e.Instr)
		if e.Kind != nest.Outside && e.Kind != nest.Read {
			pr.add(item{e, e.Access, set}, e.Type)
		}
	}
	for _, stmt := range stmts {
		if stmt.Access != nil {
			pr.add(item{access: stmt.Access, varies: r.changing(stmt.Access.Offset)}, stmt.Access.Type)
		}
	}
	pr.accesses = s.streams(pr)
	return pr
}

// mustReload reports whether each copy must make a load again, because a store of another element in its run may reach it.
func (s *scheduler) mustReload(a *nest.Access) bool {
	return slices.ContainsFunc(s.graph.Dependences, func(d depend.Dependence) bool {
		isNear := d.Level() >= len(d.Directions)-2 // further out, no plan is likely to reach
		return d.Sink.Access == a && d.Source.Run == d.Sink.Run && isNear && !d.Source.Access.Offset.Equal(a.Offset)
	})
}

func (pr *profile) add(it item, t *ir.Type) {
	pr.items = append(pr.items, it)
	if it.access != nil || t.IsFloat() {
		pr.widest = max(pr.widest, t.BitSize())
	}
}

// A trip is one pass through a run as a plan has it: copies of the statements, some of them in vectors.
type trip struct {
	*profile
	plan   *plan
	last   *nest.Loop // the innermost loop
	vector *nest.Loop // or nil
	lanes  int
}

// copies returns how many instances there are of something that changes in some loops.
func (t trip) copies(varies loopSet) int {
	n := 1
	for i, l := range t.within {
		if varies>>i&1 != 0 {
			n *= t.plan.copies(l)
		}
	}
	return n
}

func (t trip) in(l *nest.Loop, varies loopSet) bool {
	i := slices.Index(t.within, l)
	return i >= 0 && varies>>i&1 != 0
}

const everywhere = ^loopSet(0)

// cost returns the cycles that a run takes under a plan, over all its trips. It is infinite if the registers do not suffice.
func (s *scheduler) cost(pr *profile, p *plan) float64 {
	if len(pr.within) == 0 {
		return 0
	}
	t := trip{profile: pr, plan: p, last: pr.within[len(pr.within)-1], lanes: 1}
	if slices.Contains(pr.within, p.innermost) {
		t.last = p.innermost
	}
	var cycles float64
	if slices.Contains(pr.within, p.vector) {
		t.vector, t.lanes = p.vector, p.lanes
		cycles = s.cycles(t)
	} else {
		cycles = s.cycles(t)
		// The loop vectoriser comes later, and takes the innermost loop if it gains by it.
		t.vector, t.lanes = t.last, s.VectorBits/int(pr.widest)
		if t.lanes > 1 && !pr.isScalar && s.canVectoriseLast(t) {
			cycles = min(cycles, s.cycles(t))
		}
	}
	trips, jammed := 1.0, 1
	for _, l := range pr.within {
		trips, jammed = trips*s.trips(l), jammed*p.block(l)
	}
	// Each start of the innermost loop costs something, which counts once a tile makes it short.
	span := s.trips(t.last)
	if slices.Contains(p.tiled, t.last) {
		span = min(span, float64(p.tile))
	}
	working, waiting := trips*(cycles+loopStartCycles/span/float64(jammed)), s.missCycles(pr, p)
	return max(working, waiting) + unhiddenShare*min(working, waiting)
}

func (s *scheduler) canVectoriseLast(t trip) bool {
	if t.last == t.plan.innermost {
		return !s.carries(t.last, t.plan.touches) && len(slices.DeleteFunc(slices.Clone(s.carried(t.last)), func(v *nest.Var) bool {
			return slices.Contains(t.last.Reductions, v)
		})) == 0
	}
	if _, isKnown := s.vectorisable[t.last]; !isKnown {
		s.vectorisable[t.last] = !t.last.IsGuard && t.last.IsInnermost() && s.isVectorisable(t.last)
	}
	return s.vectorisable[t.last] && (!s.carries(t.last, t.plan.touches) || s.carries(t.last, never))
}

// trips returns a guess at a loop's.
func (s *scheduler) trips(l *nest.Loop) float64 { return max(s.Typical(l.Limits[0]), 1) }

// A usage counts what one trip asks of the core.
type usage struct {
	loads, stores, arithmetic, divider float64
	held, shared, pointers             int // registers: for the whole loop, for a value that several copies use, and for addresses
}

// cycles returns the time of a trip, for each of the original trips that it stands for.
func (s *scheduler) cycles(t trip) float64 {
	var u usage
	var shared []int
	for _, it := range t.items {
		n, lanes := t.copies(it.varies), 1
		if t.in(t.vector, it.varies) {
			lanes = t.lanes
		}
		switch {
		case !t.in(t.last, it.varies) && it.expr != nil:
			u.held += n
		case it.access != nil:
			s.countAccess(&u, t, it, n, lanes)
			if n < t.copies(everywhere) && it.expr != nil {
				shared = append(shared, n)
			}
		default:
			s.countOperation(&u, it.expr, n, lanes)
		}
	}
	// Of the values that copies share, one set is held while the other is loaded in turn.
	if len(shared) > 0 {
		u.shared = 1 + sumOf(shared) - slices.Max(shared)
	}
	latency := s.recurrences(&u, t)
	if t.copies(everywhere) > 1 && (u.held+u.shared+spareRegisters > s.Target.VectorRegisters || u.pointers > s.Target.Registers-spareRegisters) {
		return infinite
	}
	issue := (u.loads + u.stores + u.arithmetic + loopOverhead) / target.IssueWidth
	busiest := max(u.loads/loadsPerCycle, u.stores/storesPerCycle, u.arithmetic/arithmeticPerCycle, u.divider, issue, latency)
	return busiest / float64(t.copies(everywhere)*t.lanes)
}

func sumOf(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

func (s *scheduler) countAccess(u *usage, t trip, it item, n, lanes int) {
	a, each, extra := it.access, 1, 0
	step := 0 // from lane to lane, in elements
	if lanes > 1 {
		step = a.Step(t.vector.Counter)
		each = s.Target.RegistersFor(a.Type.Vector(lanes))
	}
	isMasked := step != 0 && s.Target.MasksAccesses(a.Type)
	rows := n
	switch {
	case lanes == 1:
	case step == 0 || a.When != nil && !isMasked:
		each, extra, rows = lanes, s.Target.UnpackCost(a.Type.Vector(lanes), it.expr != nil), n*lanes
	case step < 0:
		extra = s.Target.ShuffleCost(a.Type.Vector(lanes))
	}
	if a.When != nil {
		extra += each * guardCost
	}
	if it.expr != nil {
		u.loads += float64(n * each)
	} else {
		u.stores += float64(n * each)
	}
	u.arithmetic += float64(n * extra)
	// Copies a constant apart share a pointer, and two rows can share one with the help of an index register.
	for i, l := range t.within {
		if stride, _ := a.Offset.Split(l.Counter); it.varies>>i&1 != 0 && !stride.Any(func(poly.Symbol) bool { return true }) {
			rows /= t.plan.copies(l)
		}
	}
	u.pointers += (rows + 1) / 2
}

func (s *scheduler) countOperation(u *usage, e *nest.Expr, n, lanes int) {
	cost := 1
	switch {
	case e.Kind == nest.Lookup:
		u.loads += float64(n * lanes)
		cost = 2 * (lanes - 1)
	case e.Kind != nest.Op:
	case lanes == 1 || e.Instr.Op == ir.OpGEP || !e.IsLanewise():
		cost = lanes*s.Target.Cost(e.Instr, target.Time) + 2*(lanes-1)
	default:
		cost = s.Target.Price(target.OperationOf(e.Instr).Widened(lanes), target.Time)
	}
	if e.Kind == nest.Op && s.Target.DividerCycles(e.Instr) > 0 {
		u.divider, cost = u.divider+float64(n*cost), 1
	}
	u.arithmetic += float64(n * cost)
}

// recurrences counts the registers for what one trip hands to the next, and returns the cycles that the slowest such value takes.
func (s *scheduler) recurrences(u *usage, t trip) (latency float64) {
	own := t.within[len(t.within)-1]
	if t.last != own {
		// The variables that come from outside the run are in memory.
		read, assigned := t.vars[:t.reads], t.vars[t.reads:]
		u.loads += s.expanded(t, read)
		u.stores += s.expanded(t, assigned)
	}
	for _, v := range s.carried(t.last) {
		instances := s.instances(t, v)
		if slices.Contains(t.vars, v) {
			u.held += instances * max(s.Target.RegistersFor(v.Type.Vector(t.lanes))*min(t.lanes-1, 1), 1)
			latency = max(latency, float64(s.latencyOf(t.profile, v)*t.copies(everywhere)/instances))
		}
	}
	if t.vector == t.last {
		return latency / vectoriserCopies
	}
	for _, d := range s.graph.Dependences {
		// If only one of the two moves, they meet just once.
		inStep := d.Source.Access.Offset.Has(own.Counter) == d.Sink.Access.Offset.Has(own.Counter)
		isCarried := t.last == own && d.IsWithin(own) && d.Direction(own) != depend.Same
		if isCarried && inStep && d.Kind() == "flow" && slices.Contains(t.stmts, nest.Node(d.Sink.Stmt)) {
			latency = max(latency, float64(forwardingLatency+s.pathLatency(d.Source.Stmt.Value, map[*nest.Var]int{d.Sink.Stmt.Var: 0}, map[*nest.Expr]int{})))
		}
	}
	return latency
}

// expanded counts the instances of those of some variables that become arrays when a loop moves inwards.
func (s *scheduler) expanded(t trip, vars []*nest.Var) (n float64) {
	for _, v := range vars {
		if len(s.homes[v]) < len(t.within) && slices.Contains(s.homes[v], t.last) {
			n += float64(s.instances(t, v))
		}
	}
	return n
}

func (s *scheduler) instances(t trip, v *nest.Var) int {
	return t.copies(t.setOf(func(l *nest.Loop) bool { return slices.Contains(s.homes[v], l) }))
}

func (s *scheduler) latencyOf(pr *profile, v *nest.Var) int {
	if _, isKnown := s.latencies[v]; !isKnown {
		s.latencies[v] = s.cycleLatency(pr.stmts, v)
	}
	return s.latencies[v]
}

// unrelated is the latency of a value that does not depend on the one in question.
const unrelated = -1

// cycleLatency returns the cycles from a variable's value before some statements to its value after them, or 0 if it does not depend on that.
func (s *scheduler) cycleLatency(stmts []nest.Node, v *nest.Var) int {
	ready, known := map[*nest.Var]int{v: 0}, map[*nest.Expr]int{}
	for _, stmt := range nest.All[*nest.Stmt](stmts...) {
		if stmt.Var != nil {
			ready[stmt.Var] = s.pathLatency(stmt.Value, ready, known)
		}
	}
	return max(ready[v], 0)
}

func (s *scheduler) pathLatency(e *nest.Expr, ready map[*nest.Var]int, known map[*nest.Expr]int) int {
	if latency, isKnown := known[e]; isKnown {
		return latency
	} else if latency, isRelated := ready[e.Var]; isRelated {
		return latency
	}
	latency := unrelated
	for _, operand := range e.Args {
		latency = max(latency, s.pathLatency(operand, ready, known))
	}
	if latency != unrelated && e.Instr != nil {
		latency += s.Target.Latency(e.Instr)
	} else if latency != unrelated {
		latency++
	}
	known[e] = latency
	return latency
}
