package random

import "fmt"

const maxDepth = 3

// A driver steps a loop and tests whether it goes on.
type driver struct {
	step func()
	test func() string
}

// loop emits a loop that tests at the top, at the bottom, or at the bottom behind a guard.
func (g *generator) loop() {
	width := g.someWidth()
	l := &loop{latch: g.name("latch"), exit: g.name("exit")}
	body := g.statements
	var d driver
	switch roll := g.IntN(20); {
	case roll < 9:
		d = g.counted(l, width)
	case roll < 15:
		d, body = g.upwards(l, oneOf(g, 8, 32, 32, 64, 64)), oneOf(g, g.statements, g.arrayBody, g.arrayBody)
	case roll < 17:
		d = g.shrinking(l, width)
	case roll < 18:
		d = g.converging(l, width)
	default:
		d = g.walking(l)
	}
	header, shape := g.name("loop"), g.IntN(4)
	if shape >= 2 {
		g.stayIf(d.test(), l.exit)
	}
	if g.startBlock(header); shape == 0 {
		g.stayIf(d.test(), l.exit)
	}
	g.loops = append(g.loops, l)
	body()
	g.loops = g.loops[:len(g.loops)-1]
	g.startBlock(l.latch)
	if d.step(); shape != 0 {
		g.emit("br i1 %s, label %%%s, label %%%s\n%[3]s:", d.test(), header, l.exit)
	} else {
		g.emit("br label %%%s\n%s:", header, l.exit)
	}
	if g.chance(40) {
		g.vars = append(g.vars, l.counter)
	}
}

// bound returns a value that is fixed in a new loop, and may follow an outer one.
func (g *generator) bound(width int) value {
	if len(g.loops) > 0 && g.chance(40) {
		return g.linear(width)
	}
	return g.invariant(width)
}

// counted is any start, stride, predicate and bound.
func (g *generator) counted(l *loop, width int) driver {
	l.counter = g.newVariable(g.bound(width))
	stride := literal(width, oneOf[int64](g, 1, 1, 1, -1, -1, 2, -2, 3, -3, 4, 6))
	if g.chance(15) {
		stride = g.invariant(width)
	}
	pred, limit, square := g.predicate(), g.bound(oneOf(g, width, width, width, 32)), g.chance(5)
	if g.chance(60) { // a predicate under which it is likely to end
		if pred = oneOf(g, "slt", "ult", "sle", "ule", "ne"); stride.text[0] == '-' {
			pred = oneOf(g, "sgt", "ugt", "sge", "uge", "ne")
		}
	}
	return driver{
		step: func() { g.set(l.counter, g.arithmetic("add", g.get(l.counter), stride)) },
		test: func() string {
			x := g.resize(g.get(l.counter), limit.width)
			if square {
				x = g.arithmetic("mul", x, x)
			}
			return g.compare(pred, x, limit)
		},
	}
}

// upwards is the everyday loop from 0 to n.
func (g *generator) upwards(l *loop, width int) driver {
	l.counter = g.newVariable(literal(width, oneOf[int64](g, 0, 0, 0, 1)))
	pred, limit := oneOf(g, "slt", "slt", "ult", "ne"), g.bound(width)
	if g.chance(50) {
		limit = g.binary("and", limit, literal(width, 63))
	}
	return driver{
		step: func() {
			g.set(l.counter, g.binary(oneOf(g, "add nsw", "add nuw nsw", "add"), g.get(l.counter), literal(width, 1)))
		},
		test: func() string { return g.compare(pred, g.get(l.counter), limit) },
	}
}

// shrinking shifts, divides or clears bits until nothing is left, or multiplies up to a bound.
func (g *generator) shrinking(l *loop, width int) driver {
	l.counter = g.newVariable(g.bound(width))
	op, by := oneOf(g, "lshr", "lshr", "ashr", "shl", "udiv", "mul", "clear"), literal(width, 1+g.Int64N(3))
	pred, limit := "ne", literal(width, 0)
	if op == "mul" || g.chance(20) {
		pred, limit = oneOf(g, "ult", "ugt", "sgt"), g.invariant(width)
	}
	return driver{
		step: func() {
			if x := g.get(l.counter); op == "clear" {
				g.set(l.counter, g.binary("and", x, g.binary("add", x, literal(width, -1))))
			} else {
				g.set(l.counter, g.binary(op, x, by))
			}
		},
		test: func() string { return g.compare(pred, g.get(l.counter), limit) },
	}
}

func (g *generator) converging(l *loop, width int) driver {
	l.counter = g.newVariable(g.bound(width))
	other, pred := g.newVariable(g.bound(width)), oneOf(g, "slt", "ult", "sle", "ne")
	return driver{
		step: func() {
			g.set(l.counter, g.arithmetic("add", g.get(l.counter), literal(width, 1+g.Int64N(2))))
			g.set(other, g.arithmetic("sub", g.get(other), literal(width, 1+g.Int64N(2))))
		},
		test: func() string { return g.compare(pred, g.get(l.counter), g.get(other)) },
	}
}

// walking moves a pointer to the end of an array, storing as it goes, with a float counter beside it.
func (g *generator) walking(l *loop) driver {
	l.counter = g.newVariable(literal(g.width, 0))
	array, width, cursor, real := oneOf(g, arrays...), oneOf(g, 8, 16, 32), g.slot("ptr"), g.slot("double")
	end, pred := g.element(array, width, g.binary("and", g.bound(64), literal(64, 31))), oneOf(g, "ne", "ult")
	g.emit("store ptr %s, ptr %s\n  store double 1.0, ptr %s", array, cursor, real)
	return driver{
		step: func() {
			p, x := g.temp("load ptr, ptr %s", cursor), g.temp("load double, ptr %s", real)
			stored := oneOf(g, g.get(l.counter), g.invariant(width), value{g.temp("fptosi double %s to i32", x), 32})
			g.storeTo(p, g.resize(stored, width))
			g.emit("store ptr %s, ptr %s", g.element(p, width, literal(64, 1)), cursor)
			g.emit("store double %s, ptr %s", g.temp("fadd double %s, 2.0", x), real)
			g.set(l.counter, g.arithmetic("add", g.get(l.counter), literal(g.width, 1)))
		},
		test: func() string { return g.temp("icmp %s ptr %s, %s", pred, g.temp("load ptr, ptr %s", cursor), end) },
	}
}

// arrayBody is what vectorisers and loop-idiom look for: strided accesses to arrays that may overlap, and reductions.
func (g *generator) arrayBody() {
	g.budget--
	width := oneOf(g, 8, 16, 32, 32, 64)
	i := g.resize(g.get(g.innermost().counter), 64)
	element := func() string {
		index := i
		switch g.IntN(10) {
		case 0, 1:
			index = g.binary("add nsw", i, literal(64, g.Int64N(9)-4))
		case 2:
			index = g.binary("sub nsw", literal(64, 70), i)
		case 3:
			index = g.binary("add nsw", g.binary("shl nsw", i, literal(64, 1)), literal(64, g.Int64N(2)))
		}
		return g.element(oneOf(g, arrays...), width, index)
	}
	for range 1 + g.IntN(3) {
		x := g.invariant(width)
		if g.chance(80) {
			x = g.loadFrom(element(), width)
		}
		if g.chance(50) {
			y := oneOf(g, func() value { return g.loadFrom(element(), width) }, func() value { return i }, func() value { return g.invariant(width) })
			x = g.binary(oneOf(g, "add", "sub", "mul", "xor", "and"), x, y())
		}
		g.consume(x, element)
	}
}

func (g *generator) consume(x value, element func() string) {
	v := oneOf(g, g.vars...)
	switch g.IntN(10) {
	case 0, 1:
		g.set(v, g.binary(oneOf(g, "add", "add", "mul", "xor", "or", "and"), g.get(v), x))
	case 2:
		g.set(v, g.minMax(g.get(v), x))
	case 3: // any-of
		g.set(v, g.choose(g.compare(g.predicate(), x, g.invariant(x.width)), g.invariant(v.width), g.get(v)))
	case 4: // carried from the iteration before
		g.storeTo(element(), g.binary("add", x, g.get(v)))
		g.set(v, x)
	case 5:
		g.when(g.compare(g.predicate(), x, g.invariant(x.width)), func() { g.storeTo(element(), x) })
	default:
		g.storeTo(element(), x)
	}
}

func (g *generator) when(condition string, then func()) {
	join := g.name("join")
	g.stayIf(condition, join)
	then()
	g.startBlock(join)
}

func (g *generator) statements() {
	for n := 1 + g.IntN(3); n > 0; n-- {
		g.budget--
		switch roll := g.IntN(20); {
		case roll < 8 || g.budget < 0:
			g.recurrence()
		case roll < 11:
			address, width := g.address()
			g.storeTo(address, g.expr(width, 2))
		case roll < 14:
			g.branch()
		case roll < 16:
			g.earlyExit()
		case roll < 18 && len(g.loops) < maxDepth:
			g.loop()
		default:
			g.effect()
		}
	}
}

// recurrence updates variables in one of the ways that scalar evolution can solve, or in any other.
func (g *generator) recurrence() {
	v, w := oneOf(g, g.vars...), oneOf(g, g.vars...)
	x, one := g.get(v), literal(v.width, 1)
	switch g.IntN(14) {
	case 0, 1, 2: // polynomial
		g.set(v, g.arithmetic(oneOf(g, "add", "add", "sub"), x, oneOf(g, g.invariant, g.linear)(v.width)))
	case 3: // geometric, or an affine map
		g.set(v, g.binary("add", g.binary("mul", x, g.invariant(v.width)), g.invariant(v.width)))
	case 4: // wrap-around
		g.set(w, g.binary("add", g.get(w), x))
		g.set(v, g.counter())
	case 5: // swapped, or coupled
		y := g.get(w)
		g.set(w, oneOf(g, x, g.binary("add", x, y)))
		g.set(v, y)
	case 6: // periodic
		g.set(v, g.binary(oneOf(g, "sub", "xor"), g.invariant(v.width), x))
	case 7: // modular
		next, modulus := g.binary("add", x, one), literal(v.width, 2+g.Int64N(5))
		g.set(v, oneOf(g, g.binary("urem", next, modulus), g.choose(g.compare("eq", next, modulus), literal(v.width, 0), next)))
	case 8: // guarded
		g.set(v, g.choose(g.condition(), g.binary("add", x, oneOf(g, one, g.counter())), x))
	case 9:
		g.set(v, g.minMax(x, g.linear(v.width)))
	case 10:
		g.set(v, g.binary(oneOf(g, "xor", "or", "and"), x, g.counter()))
	case 11:
		g.set(v, g.binary("add", x, g.binary("mul", g.linear(v.width), g.linear(v.width))))
	default:
		g.set(v, g.expr(v.width, 3))
	}
}

func (g *generator) branch() {
	join := g.name("join")
	switch g.IntN(5) {
	case 0:
		x, first, second := g.expr(g.width, 1), g.name("case"), g.name("case")
		g.emit("switch %v, label %%%s [ i%[3]d 0, label %%%[4]s i%[3]d 1, label %%%[5]s i%[3]d 3, label %%%[6]s ]\n%[4]s:",
			x, join, x.width, first, second, oneOf(g, first, join, g.innermost().exit))
		g.statements()
		g.emit("br label %%%s\n%s:", oneOf(g, join, second), second)
	case 1, 2:
		otherwise := g.name("else")
		g.stayIf(g.condition(), otherwise)
		g.statements()
		g.emit("br label %%%s\n%s:", join, otherwise)
	default:
		g.stayIf(g.condition(), join)
	}
	g.statements()
	g.startBlock(join)
}

func (g *generator) earlyExit() {
	target := oneOf(g, g.innermost().exit, g.innermost().exit, g.innermost().latch, oneOf(g, g.loops...).exit, "end")
	if g.chance(85) {
		g.leaveIf(g.condition(), target)
		return
	}
	x := g.counter()
	pair := fmt.Sprintf("{ i%d, i1 }", x.width)
	sum := g.temp("call %s @llvm.%s.with.overflow.i%d(%v, %v)", pair, oneOf(g, "sadd", "uadd", "usub", "smul"), x.width, x, g.constant(x.width))
	g.leaveIf(g.temp("extractvalue %s %s, 1", pair, sum), target)
}

// effect emits what passes must not move, drop or trust too far.
func (g *generator) effect() {
	switch g.IntN(8) {
	case 0, 1:
		g.emit("call void @%s(%v)", oneOf(g, "sink", "note"), g.expr(32, 1))
	case 2:
		g.emit("call void @touch(ptr %s)", oneOf(g, "%a", "%b", "%local", "@total"))
	case 3: // a division that only its guard makes safe
		v := oneOf(g, g.vars...)
		divisor := g.invariant(v.width)
		g.when(g.compare("sgt", divisor, literal(v.width, 0)), func() {
			g.set(v, g.binary(oneOf(g, "udiv", "sdiv", "urem"), g.expr(v.width, 0), divisor))
		})
	case 4: // poison that nothing uses
		g.binary(oneOf(g, "add nuw nsw", "mul nsw", "sub nuw"), g.counter(), g.constant(g.width))
	case 5:
		g.emit("store volatile %v, ptr @total", g.expr(32, 0))
	case 6:
		g.emit("call void @llvm.assume(i1 %s)", g.compare(oneOf(g, "ult", "slt", "ne"), g.counter(), g.constant(g.width)))
	default:
		address, _ := g.address()
		g.emit("call void @llvm.memmove.p0.p0.i64(ptr %s, ptr %s, i64 %d, i1 false)", address, oneOf(g, arrays...), 1+g.IntN(4))
	}
}
