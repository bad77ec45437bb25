package random

import (
	"fmt"
	"math/rand/v2"
)

// This file writes whole loops whose counts or checks rest on relations between values. Each is a usual way to write
// something with a few of its details drawn at random, so that many are wrong by one, and their checks fail or their counters wrap.

// relationStream numbers the random stream that decides whether a module has such loops, which leaves the other modules' draws alone.
const relationStream = 0x4e1a

// drawRelations makes some modules end their functions with one of these loops, and some of those have them within others too.
func (g *generator) drawRelations(seed uint64) {
	own := &generator{Rand: rand.New(rand.NewPCG(seed, relationStream))}
	g.hasRelations = own.chance(15)
	if g.hasRelations && own.chance(30) {
		g.themes = append(g.themes, (*generator).relatedLoop)
	}
}

// innerLoop emits a loop of one of these kinds, which tests at the top or, perhaps behind a guard, at the bottom.
func (g *generator) innerLoop(kind string, test func() string, body func()) {
	header, exit, shape := g.name(kind), g.name("exit"), g.IntN(4)
	if shape >= 2 {
		g.stayIf(test(), exit)
	}
	g.startBlock(header)
	if shape == 0 {
		g.stayIf(test(), exit)
	}
	body()
	if shape == 0 {
		g.emit("br label %%%s\n%s:", header, exit)
	} else {
		g.emit("br i1 %s, label %%%s, label %%%s\n%[3]s:", test(), header, exit)
	}
}

// trapUnless stops the program if a condition fails.
func (g *generator) trapUnless(condition string) {
	passed, failed := g.name("passed"), g.name("failed")
	g.emit("br i1 %s, label %%%s, label %%%s\n%[3]s:\n  call void @llvm.trap()\n  unreachable\n%[2]s:", condition, passed, failed)
}

// usually returns the first of some choices, and now and then another.
func usually[T any](g *generator, choices ...T) T {
	if g.chance(85) {
		return choices[0]
	}
	return oneOf(g, choices...)
}

// near returns x plus an offset, or now and then plus one more or one less.
func (g *generator) near(x value, offset int64) value {
	offset += usually[int64](g, 0, 1, -1)
	if offset == 0 {
		return x
	}
	return g.arithmetic("add", x, literal(x.width, offset))
}

// extent returns an invariant that often lies at or near an end of its type, or of half of it.
func (g *generator) extent(width int) value {
	n := g.resize(oneOf(g, g.params...), width)
	return oneOf(g, n, n, g.invariant(width), g.binary("lshr", n, literal(width, 1+g.Int64N(2))), g.binary("or", n, literal(width, -16)))
}

// tally makes a value count towards the function's result.
func (g *generator) tally(x value) {
	v := oneOf(g, g.vars...)
	g.set(v, g.binary(oneOf(g, "add", "xor"), g.get(v), x))
}

// coin returns a condition that no analysis can predict.
func (g *generator) coin(x value) string {
	hash := g.binary("mul", g.binary("xor", x, g.resize(oneOf(g, g.params...), x.width)), g.binary("or", x, literal(x.width, 5)))
	return g.compare("eq", g.binary("and", hash, literal(x.width, 2)), literal(x.width, 0))
}

// relatedLoop emits a loop of one of this file's kinds.
func (g *generator) relatedLoop() {
	oneOf(g, g.inclusiveLoop, g.steppingLoop, g.bisection, g.bisection, g.filling)(g.someWidth(), oneOf(g, "u", "u", "s"))
}

// inclusiveLoop is Rust's a..=b, or its reverse: the counter stops at the bound, and a flag says that it has been there.
func (g *generator) inclusiveLoop(width int, sign string) {
	last, before, past, extension := g.extent(width), "lt", "gt", "zext"
	first := g.binary("sub", last, g.binary("and", g.invariant(width), literal(width, 7)))
	if g.chance(35) {
		first, last, before, past, extension = last, first, past, before, "sext"
	}
	i, done := g.newVariable(usually(g, first, g.invariant(width))), g.newVariable(literal(8, 0))
	test := func() string {
		exhausted := oneOf(g, g.temp("trunc %s%v to i1", g.maybe(70, "nuw"), g.get(done)), g.compare("ne", g.get(done), literal(8, 0)))
		empty := g.compare(usually(g, sign+past, g.predicate()), g.get(i), last)
		stop := g.temp(oneOf(g, "select i1 %s, i1 true, i1 %s", "or i1 %s, %s"), exhausted, empty)
		return g.temp("xor i1 %s, true", stop)
	}
	g.innerLoop("inclusive", test, func() {
		x := g.get(i)
		more := g.compare(usually(g, sign+before, g.predicate()), x, last)
		g.set(done, g.choose(more, usually(g, g.get(done), literal(8, 0), literal(8, 1)), usually(g, literal(8, 1), literal(8, 0), literal(8, 2))))
		g.set(i, g.arithmetic("add", x, value{g.temp("%s i1 %s to i%d", extension, more, width), width}))
		g.tally(x)
	})
	if g.chance(30) {
		g.tally(g.get(i))
	}
}

// steppingLoop takes steps of more than one, perhaps in two parts, and leaves if one overflows.
func (g *generator) steppingLoop(width int, sign string) {
	op, before := "add", sign+"l"
	if g.chance(40) {
		op, before = "sub", sign+"g"
	}
	order := func() string { return usually(g, before+oneOf(g, "t", "e"), g.predicate()) }
	bound, stride := g.extent(width), oneOf(g, literal(width, 2+g.Int64N(4)), g.invariant(width), g.binary("or", g.invariant(width), literal(width, 1)))
	i := g.newVariable(oneOf(g, g.extent(width), g.binary(op, bound, literal(width, -g.Int64N(8)))))
	header, exit := g.name("stepping"), g.name("exit")
	g.startBlock(header)
	from := g.get(i)
	g.tally(from)
	if g.chance(40) {
		if g.chance(70) {
			g.stayIf(g.compare(order(), from, bound), exit)
		}
		from = g.binary(op, from, literal(width, 1))
	}
	to := g.binary(op, from, stride)
	g.set(i, to)
	fits, within := g.compare(order(), from, to), g.compare(order(), to, bound)
	if g.chance(30) {
		fits, within = within, fits
	}
	if g.chance(30) {
		g.stayIf(fits, exit)
	} else {
		within = g.temp(usually(g, oneOf(g, "and i1 %s, %s", "select i1 %s, i1 %s, i1 false"), "or i1 %s, %s"), fits, within)
	}
	g.emit("br i1 %s, label %%%s, label %%%s\n%[3]s:", within, header, exit)
}

// bisection narrows a half-open or a closed range, by halves or by single steps, and checks an index in it.
func (g *generator) bisection(width int, sign string) {
	n, one, isClosed := g.extent(width), literal(width, 1), g.chance(30)
	if g.chance(15) { // a length, from a difference of addresses
		n = g.binary(oneOf(g, "ashr exact", "lshr exact", "ashr"), n, one)
	}
	order, inset := sign+"lt", int64(0)
	if isClosed {
		order, inset = sign+oneOf(g, "le", "lt"), -1
	}
	lo, hi := g.newVariable(usually(g, literal(width, 0), g.invariant(width))), g.newVariable(g.near(n, inset))
	order = usually(g, order, "ne", g.predicate())
	halve := func(x value) value {
		return oneOf(g, g.binary(usually(g, "lshr", "ashr"), x, one), g.binary(usually(g, sign+"div", "udiv", "sdiv"), x, literal(width, usually[int64](g, 2, 3))))
	}
	g.innerLoop("bisecting", func() string { return g.compare(order, g.get(lo), g.get(hi)) }, func() {
		low, high := g.get(lo), g.get(hi)
		middle := oneOf(g,
			func() value { return g.arithmetic("add", low, halve(g.arithmetic("sub", high, low))) },
			func() value { return halve(g.arithmetic("add", low, high)) },
			func() value { return g.binary("add", g.binary("and", low, high), halve(g.binary("xor", low, high))) },
			func() value { return g.minMax(low, g.near(high, -1)) },
			func() value { return g.orTrap(sign+"add", low, halve(g.orTrap(sign+"sub", high, low))) },
		)()
		g.checkIndex(g.near(middle, 0), n, sign)
		goesUp, above, below := g.coin(middle), g.near(middle, 1), g.near(middle, inset)
		if g.chance(50) {
			g.set(lo, g.choose(goesUp, above, low))
			g.set(hi, g.choose(goesUp, high, below))
			return
		}
		g.set(hi, below)
		g.when(goesUp, func() {
			g.set(lo, above)
			g.set(hi, high)
		})
	})
	if g.chance(40) {
		g.trapUnless(g.compare(usually(g, sign+"le", sign+"lt"), g.get(lo), n))
	}
	g.tally(g.get(lo))
}

// orTrap does arithmetic that stops the program if it overflows.
func (g *generator) orTrap(op string, x, y value) value {
	pair := fmt.Sprintf("{ i%d, i1 }", x.width)
	result := g.temp("call %s @llvm.%s.with.overflow.i%d(%v, %v)", pair, op, x.width, x, y)
	g.trapUnless(g.temp("xor i1 %s, true", g.temp("extractvalue %s %s, 1", pair, result)))
	return value{g.temp("extractvalue %s %s, 0", pair, result), x.width}
}

func (g *generator) checkIndex(index, length value, sign string) {
	if g.chance(20) && index.width < 64 {
		index, length = g.resize(index, 64), g.resize(length, 64)
	}
	g.trapUnless(g.compare(usually(g, oneOf(g, "u", sign)+"lt", g.predicate()), index, length))
}

// filling appends to a buffer on some trips, and grows it when it is full. Its capacity is a variable, or is kept in memory.
func (g *generator) filling(width int, sign string) {
	n := g.binary("and", g.extent(width), literal(width, usually[int64](g, 7, -1)))
	used := usually(g, literal(width, 0), g.invariant(width))
	i, length := g.newVariable(literal(width, 0)), g.newVariable(used)
	capacity := variable{oneOf(g, g.slot(fmt.Sprint("i", width)), "%local", "%a"), width}
	isInMemory := capacity.slot == "%local" || capacity.slot == "%a"
	g.set(capacity, g.near(g.binary("add", used, n), 0))
	order := oneOf(g, sign+"lt", "ne")
	push := func() {
		g.when(g.compare(oneOf(g, "eq", sign+"ge"), g.get(length), g.get(capacity)), func() {
			g.set(capacity, g.binary("add", g.get(capacity), literal(width, 2)))
			g.emit("call void @touch(ptr %s)", oneOf(g, "%a", "%b", "%local"))
		})
		if isInMemory && g.chance(50) {
			g.storeTo(g.element(oneOf(g, "%a", "%b", "%local"), 8, literal(64, oneOf[int64](g, 0, 8))), g.resize(g.get(i), 8))
		}
		g.set(length, g.arithmetic("add", g.get(length), literal(width, usually[int64](g, 1, 2))))
	}
	g.innerLoop("filling", func() string { return g.compare(order, g.get(i), n) }, func() {
		if g.chance(50) {
			g.when(g.coin(g.get(i)), push)
		} else {
			push()
		}
		g.set(i, g.arithmetic("add", g.get(i), literal(width, 1)))
	})
	g.tally(g.get(length))
}
