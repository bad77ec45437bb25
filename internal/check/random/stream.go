package random

import "fmt"

// A stream is a loop over arrays whose trips depend on each other through memory and through lagging values.
// The vectoriser has to reorder it, keep parts of it scalar, check its strides, or gather.
type stream struct {
	*generator
	bits  int
	index variable
	own   string     // an array that nothing else points to
	kept  []variable // what the trips hand on
	ends  []func()   // what a trip does last
}

const (
	// streamChance is how many functions in a hundred start with a stream.
	streamChance = 10
	// Subscripts stay within streamReach of a trip's number, or below the length of a stream's own array.
	streamReach, streamLength = 4, 80
)

func (g *generator) maybeStream() {
	usual := g.Rand
	g.Rand = g.sweeps
	if g.chance(streamChance) {
		g.stream()
	}
	g.Rand = usual
}

func (g *generator) stream() {
	s := &stream{generator: g, bits: oneOf(g, 8, 16, 32, 32, 32, 64), own: g.name(fmt.Sprintf("@stream%d.", g.nesting))}
	fmt.Fprintf(&g.trailer, "%s = global [%d x i%d] zeroinitializer\n", s.own, streamLength, s.bits)
	width, step := oneOf(g, 32, 64, 64), oneOf[int64](g, 1, 1, 1, 1, -1)
	trips := g.binary("and", g.resize(oneOf(g, g.params...), width), literal(width, 31))
	trips = oneOf(g, trips, g.binary("add", trips, literal(width, 33)), literal(width, 9+g.Int64N(60)))
	first, last, goesOn := literal(width, streamReach), g.binary("add", trips, literal(width, streamReach)), "slt"
	if step < 0 {
		first, last, goesOn = last, first, "sgt"
	}
	s.index = g.newVariable(first)
	var statements []func()
	for range 1 + g.IntN(3) {
		statements = append(statements, s.statement())
	}
	header, exit := g.name("stream"), g.name("streamed")
	g.startBlock(header)
	for _, statement := range append(statements, s.ends...) {
		statement()
	}
	g.set(s.index, g.binary("add nsw", g.get(s.index), literal(width, step)))
	metadata := ""
	if g.chance(10) {
		id := g.newNode()
		fmt.Fprintf(&g.trailer, "%s = distinct !{%[1]s, !{!\"llvm.loop.vectorize.predicate.enable\", i1 true}}\n", id)
		metadata = ", !llvm.loop " + id
	}
	g.emit("br i1 %s, label %%%s, label %%%s%s\n%[3]s:", g.compare(goesOn, g.get(s.index), last), header, exit, metadata)
	for _, v := range s.kept {
		g.emit("call void @note(%v)", g.resize(g.get(v), 32))
	}
}

// statement chooses a statement, and makes what that needs before the loop. It returns what writes the statement.
func (s *stream) statement() func() {
	x, y, place, op := s.operand(), s.operand(), s.place(), oneOf(s.generator, "add", "sub", "xor", "mul")
	compute := func() value { return s.binary(op, x(), y()) }
	if s.chance(30) { // work enough to gain by
		light := compute
		compute = func() value {
			v := light()
			return s.binary("xor", s.binary("udiv", v, literal(s.bits, 7)), s.binary("srem", v, literal(s.bits, 11)))
		}
	}
	switch s.IntN(10) {
	case 0, 1: // a recurrence that has no closed form
		v := s.keep(s.invariant(s.bits))
		return func() {
			s.set(v, s.binary("add", s.binary("lshr", s.get(v), literal(s.bits, 1)), compute()))
			s.storeTo(place(), s.get(v))
		}
	case 2:
		v := s.keep(s.invariant(s.bits))
		return func() { s.set(v, s.binary("add", s.get(v), compute())) }
	case 3:
		return func() {
			v := compute()
			s.when(s.compare("slt", v, literal(s.bits, 3)), func() { s.storeTo(place(), v) })
		}
	}
	return func() { s.storeTo(place(), compute()) }
}

func (s *stream) keep(start value) variable {
	s.kept = append(s.kept, s.newVariable(start))
	return s.kept[len(s.kept)-1]
}

// lagging returns what reads a value as it was one or two trips before.
func (s *stream) lagging(start value, now func() value) func() value {
	old, older := s.newVariable(start), s.newVariable(start)
	s.ends = append(s.ends, func() {
		s.set(older, s.get(old))
		s.set(old, now())
	})
	v := oneOf(s.generator, old, old, older)
	return func() value { return s.get(v) }
}

func (s *stream) operand() func() value {
	place := s.place()
	load := func() value { return s.loadFrom(place(), s.bits) }
	switch s.IntN(10) {
	case 0:
		return s.lagging(s.invariant(s.bits), load)
	case 1, 2:
		return func() value { return s.resize(s.get(s.index), s.bits) }
	case 3:
		fixed := s.invariant(s.bits)
		return func() value { return fixed }
	}
	return load
}

// place returns what computes the address of an element.
func (s *stream) place() func() string {
	array, offset := oneOf(s.generator, s.own, s.own, arrays[0], arrays[0], arrays[1], arrays[2]), literal(64, oneOf[int64](s.generator, 0, 0, 0, 1, -1, -1, 2, -2, 3))
	trip := func() value { return s.resize(s.get(s.index), 64) }
	index := func() value { return s.binary("add nsw", trip(), offset) }
	switch roll := s.IntN(16); {
	case roll == 0:
		index = s.lagging(literal(64, s.Int64N(streamLength)), trip)
	case roll <= 2:
		near, table := index, oneOf(s.generator, arrays...)
		index = func() value {
			return s.resize(s.binary("and", s.loadFrom(s.element(table, s.bits, near()), s.bits), literal(s.bits, 15)), 64)
		}
	case roll == 3 && array != s.own:
		stride := s.binary("and", s.resize(oneOf(s.generator, s.params...), 64), literal(64, 3))
		index = func() value { return s.binary("add nsw", s.binary("mul nsw", trip(), stride), offset) }
	}
	return func() string { return s.element(array, s.bits, index()) }
}
