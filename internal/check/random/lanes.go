package random

import (
	"fmt"
	"strings"
)

// A sweep is one pass over an array with the kinds of phi and exit for which the vectoriser has an algorithm of its own.
type sweep struct {
	*generator
	array, elem string // elem is the type of the array's elements
	bits        int
	isFloat     bool
	length      int
	step        int64
	first       value // the index of the first trip
	index       variable
	exit        string
	results     []variable
	bests       []string // slots of the elements' type
}

const (
	sweepChance = 10 // how many functions in a hundred start with a sweep
	sweepStream = 0x5EE9
)

// floatSamples have ties, both zeros and the infinities. They are few, so that the best is seldom alone.
var floatSamples = [...]string{"0.0", "-0.0", "0.0", "-0.0", "1.0", "-1.0", "2.5", "-2.5", "0x7FF0000000000000", "0xFFF0000000000000"}

const notANumber = "0x7FF8000000000000"

func (g *generator) maybeSweep() {
	usual := g.Rand
	g.Rand = g.sweeps
	if g.chance(sweepChance) {
		g.sweep()
	}
	g.Rand = usual
}

func (g *generator) sweep() {
	s := &sweep{generator: g, bits: oneOf(g, 8, 16, 32, 32, 64), length: oneOf(g, 5, 8, 16, 33, 64, 80, 80), exit: g.name("swept")}
	s.elem, s.isFloat = fmt.Sprint("i", s.bits), s.bits >= 32 && g.chance(40)
	if s.isFloat {
		s.elem = map[int]string{32: "float", 64: "double"}[s.bits]
	}
	s.declareArray()
	width, step := oneOf(g, 32, 64, 64), oneOf[int64](g, 1, 1, 1, 1, 1, 1, -1, -1, 2, 2)
	s.step = step
	// Now and then the bound lies beyond the array, where only an early exit keeps the loop defined.
	last := literal(width, int64(s.length))
	s.first = literal(width, oneOf[int64](g, 0, 0, 0, 1))
	if g.chance(40) {
		last = g.binary("sub", oneOf(g, last, last, literal(width, int64(s.length)+9)), g.binary("and", g.invariant(width), literal(width, 3)))
	} else if g.chance(15) {
		s.first = g.binary("and", g.invariant(width), literal(width, 3))
	}
	goesOn := "slt"
	if step < 0 {
		s.first, last, goesOn = g.binary("add", last, literal(width, -1)), s.first, "sge"
	}
	s.index = g.newVariable(s.first)
	var statements []func()
	for range 1 + g.IntN(2) {
		statements = append(statements, oneOf(g, s.search, s.search, s.best, s.best, s.bestAt, s.lastChosen, s.flag, s.linearRecurrence, s.linearRecurrence)())
	}
	header := g.name("sweep")
	g.startBlock(header)
	for _, statement := range statements {
		statement()
	}
	g.set(s.index, g.binary(oneOf(g, "add nsw", "add"), g.get(s.index), literal(width, step)))
	g.emit("br i1 %s, label %%%s, label %%%s\n%[3]s:", g.compare(goesOn, g.get(s.index), last), header, s.exit)
	for _, slot := range s.bests {
		s.result(s.integer(s.fromElement(g.temp("load %s, ptr %s", s.elem, slot))))
	}
	for _, v := range append(s.results, s.index) {
		x := g.resize(g.get(v), 64)
		g.emit("call void @note(%v)", value{g.temp("trunc %v to i32", g.binary("xor", x, g.binary("lshr", x, literal(64, 32)))), 32})
	}
}

func (s *sweep) declareArray() {
	spread, hasNaNs, hasPoison := oneOf[int64](s.generator, 2, 5, 40, 250), s.chance(25), s.chance(10)
	samples := floatSamples[:oneOf(s.generator, 4, 6, len(floatSamples))]
	elements := make([]string, s.length)
	for i := range elements {
		text := literal(s.bits, s.Int64N(spread)-spread/2).text
		switch {
		case hasPoison && i > s.length/2 && s.chance(20):
			text = "poison"
		case s.isFloat && hasNaNs && s.chance(6):
			text = notANumber
		case s.isFloat:
			text = oneOf(s.generator, samples...)
		}
		elements[i] = s.elem + " " + text
	}
	s.array = s.name(fmt.Sprintf("@hay%d.", s.nesting))
	fmt.Fprintf(&s.trailer, "%s = global [%d x %s] [%s], align 8\n", s.array, s.length, s.elem, strings.Join(elements, ", "))
}

func (s *sweep) at(index value) value {
	return s.fromElement(s.temp("load %s, ptr %s", s.elem, s.temp("getelementptr inbounds %s, ptr %s, %v", s.elem, s.array, index)))
}

// fromElement holds an element as a value, though its type is the array's.
func (s *sweep) fromElement(text string) value { return value{text, s.bits} }

func (s *sweep) current() value { return s.at(s.get(s.index)) }

// integer returns an element as an integer.
func (s *sweep) integer(x value) value {
	if s.isFloat {
		return value{s.temp("bitcast %s %s to i%d", s.elem, x.text, s.bits), s.bits}
	}
	return x
}

func (s *sweep) order(pred string, x, y value) string {
	if s.isFloat {
		return s.temp("fcmp %s %s %s, %s", pred, s.elem, x.text, y.text)
	}
	return s.compare(pred, x, y)
}

func (s *sweep) someOrder() string {
	if s.isFloat {
		return oneOf(s.generator, "o", "o", "u") + oneOf(s.generator, "lt", "le", "gt", "ge")
	}
	return oneOf(s.generator, "s", "u") + oneOf(s.generator, "lt", "le", "gt", "ge")
}

// someElement returns an invariant of the array's type.
func (s *sweep) someElement() value {
	if s.isFloat {
		return s.fromElement(oneOf(s.generator, oneOf(s.generator, floatSamples[:]...), oneOf(s.generator, floatSamples[:]...), notANumber))
	}
	return s.invariant(s.bits)
}

func (s *sweep) result(start value) variable {
	s.results = append(s.results, s.newVariable(start))
	return s.results[len(s.results)-1]
}

// guard returns what runs a statement on every trip, or only on those with a certain element.
func (s *sweep) guard() func(x value, statement func()) {
	if s.chance(60) {
		return func(_ value, statement func()) { statement() }
	}
	pred, bound := s.someOrder(), s.someElement()
	return func(x value, statement func()) { s.when(s.order(pred, x, bound), statement) }
}

// output stores a value for the trip, to memory that may overlap the other arrays.
func (s *sweep) output(x value) {
	s.storeTo(s.element(oneOf(s.generator, arrays...), x.width, s.get(s.index)), x)
}

// payload returns something to remember of a trip.
func (s *sweep) payload(x value, width int) value {
	switch s.IntN(5) {
	case 0:
		return s.resize(s.integer(x), width)
	case 1:
		return s.loadFrom(s.element(oneOf(s.generator, arrays...), width, s.get(s.index)), width)
	}
	return s.resize(s.get(s.index), width)
}

// The statements below emit what they need before the loop, and return what emits them in it.

func (s *sweep) search() func() {
	wanted, guard, sum := s.someElement(), s.guard(), s.result(literal(s.bits, 0))
	pred := map[bool]string{false: "eq", true: "oeq"}[s.isFloat]
	if s.chance(25) {
		pred = s.someOrder()
	}
	return func() {
		x := s.current()
		if s.step == 2 && s.chance(70) { // unrolled by hand
			s.leaveIf(s.order(pred, x, wanted), s.exit)
			next := s.at(s.binary("add nsw", s.get(s.index), literal(s.index.width, 1)))
			s.leaveIf(s.order(pred, next, oneOf(s.generator, wanted, wanted, wanted, s.someElement())), s.exit)
			return
		}
		guard(x, func() {
			if !s.isFloat && s.chance(15) {
				s.emit("switch %v, label %%%[4]s [ i%[2]d 19, label %%%[3]s i%[2]d -17, label %%%[3]s ]\n%[4]s:", x, s.bits, s.exit, s.name("next"))
			} else {
				s.leaveIf(s.order(pred, x, wanted), s.exit)
			}
		})
		switch s.IntN(5) {
		case 0:
			s.set(sum, s.arithmetic("add", s.get(sum), s.integer(x)))
		case 1:
			s.output(s.integer(x))
		}
	}
}

// best keeps the least or the greatest, or both, and what goes with them.
func (s *sweep) best() func() {
	start, guard := s.someElement(), s.guard()
	contest := func() func(x value, otherwise func()) {
		best, follower, pred := s.slot(s.elem), s.result(s.invariant(s.someWidth())), s.someOrder()
		s.emit("store %s %s, ptr %s", s.elem, start.text, best)
		s.bests = append(s.bests, best)
		isFollowed := s.chance(75)
		return func(x value, otherwise func()) {
			old := s.fromElement(s.temp("load %s, ptr %s", s.elem, best))
			leads := s.order(pred, x, old)
			if otherwise == nil && s.chance(50) {
				s.emit("store %s %s, ptr %s", s.elem, s.temp("select i1 %s, %[2]s %[3]s, %[2]s %[4]s", leads, s.elem, x.text, old.text), best)
				if s.chance(20) { // which may break ties otherwise, or follow another lead
					leads = s.order(s.someOrder(), x, old)
				}
				s.set(follower, s.choose(leads, s.payload(x, follower.width), s.get(follower)))
				return
			}
			other, join := s.name("else"), s.name("join")
			s.stayIf(leads, other)
			s.emit("store %s %s, ptr %s", s.elem, x.text, best)
			if isFollowed {
				s.set(follower, s.payload(x, follower.width))
			}
			s.emit("br label %%%s\n%s:", join, other)
			if otherwise != nil {
				otherwise()
			}
			s.startBlock(join)
		}
	}
	first, second := contest(), contest()
	return func() {
		x := s.current()
		if s.isFloat && s.chance(25) {
			x.text = s.temp("call %s @llvm.fabs.f%d(%[1]s %[3]s)", s.elem, s.bits, x.text)
		}
		guard(x, func() {
			if s.chance(25) {
				first(x, func() { second(x, nil) })
			} else {
				first(x, nil)
			}
		})
	}
}

// bestAt is "if (a[i] < a[at]) at = i".
func (s *sweep) bestAt() func() {
	at, pred, guard := s.result(s.first), s.someOrder(), s.guard()
	return func() {
		x, i, old := s.current(), s.get(s.index), s.get(at)
		leads := s.order(pred, x, s.at(old))
		guard(x, func() { s.set(at, s.choose(leads, i, old)) })
		if s.chance(15) {
			s.emit("store %s %s, ptr %s", s.elem, x.text, s.array)
		}
	}
}

func (s *sweep) lastChosen() func() {
	last, pred, bound := s.result(s.invariant(s.someWidth())), s.someOrder(), s.someElement()
	return func() {
		x := s.current()
		s.when(s.order(pred, x, bound), func() { s.set(last, s.payload(x, last.width)) })
	}
}

// flag is all-of or any-of with a short circuit, or for floats sometimes fmax.
func (s *sweep) flag() func() {
	if s.isFloat && s.chance(50) {
		best, name := s.slot(s.elem), oneOf(s.generator, "minnum", "maxnum")
		s.emit("store %s %s, ptr %s", s.elem, s.someElement().text, best)
		s.bests = append(s.bests, best)
		return func() {
			old := s.temp("load %s, ptr %s", s.elem, best)
			s.emit("store %s %s, ptr %s", s.elem, s.temp("call %s @llvm.%s.f%d(%[1]s %[4]s, %[1]s %[5]s)", s.elem, name, s.bits, old, s.current().text), best)
		}
	}
	truth, pred, bound := s.result(s.invariant(8)), s.someOrder(), s.someElement()
	return func() {
		old, test := s.compare(oneOf(s.generator, "ne", "ne", "eq"), s.get(truth), literal(8, 0)), s.order(pred, s.current(), bound)
		both := s.temp(oneOf(s.generator, "select i1 %s, i1 %s, i1 false", "select i1 %s, i1 true, i1 %s"), old, test)
		s.set(truth, value{s.temp("zext i1 %s to i8", both), 8})
	}
}

// linearRecurrence is a hash, a running total or a generator; or comes close to one.
func (s *sweep) linearRecurrence() func() {
	width := oneOf(s.generator, s.bits, s.someWidth())
	h, factor, constant, guard := s.result(s.invariant(width)), s.invariant(width), s.invariant(width), s.guard()
	sum, isPlain := s.result(s.invariant(width)), s.chance(25)
	return func() {
		element, before := s.current(), s.get(h)
		x := oneOf(s.generator, s.resize(s.integer(element), width), s.resize(s.integer(element), width), constant)
		count := literal(width, 1+s.Int64N(3))
		guard(element, func() {
			old := s.get(h)
			scaled := oneOf(s.generator,
				func() value { return old },
				func() value { return old },
				func() value { return s.binary("mul"+s.rarely(" nsw"), old, factor) },
				func() value { return s.binary("mul", old, literal(width, 31)) },
				func() value { return s.binary(oneOf(s.generator, "add", "sub"), s.binary("shl", old, count), old) },
				func() value { return s.binary("shl", old, count) },
				func() value { return s.intrinsic(oneOf(s.generator, "fshl", "fshr"), old, old, count) },
				func() value { return s.binary("xor", old, literal(width, -1)) },
			)()
			next := oneOf(s.generator,
				func() value { return s.binary(oneOf(s.generator, "add", "add", "add", "add nsw", "sub"), scaled, x) },
				func() value { return s.binary(oneOf(s.generator, "add", "sub"), x, scaled) },
				func() value { return s.binary(oneOf(s.generator, "xor", "xor", "or", "and", "mul"), scaled, x) },
				func() value {
					return s.binary("or disjoint", s.binary("shl", scaled, count), s.binary("and", x, literal(width, 1)))
				},
				func() value { return s.minMax(scaled, x) },
			)()
			if s.chance(15) {
				next = s.binary("and", next, literal(width, oneOf[int64](s.generator, 7, 7, 6)))
			}
			if isPlain {
				next = s.binary("add", old, x)
			}
			s.set(h, next)
		})
		if isPlain && s.chance(70) || s.chance(10) {
			s.set(sum, s.binary("add", s.get(sum), oneOf(s.generator, s.get(h), before)))
		} else if s.chance(50) {
			s.output(s.get(h))
		}
	}
}
