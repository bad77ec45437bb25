package random

const maxDepth = 3

// loopKinds are the ways to drive a loop, each as often as it is to be drawn. A loop's header is named after its kind.
var loopKinds = [...]string{
	"counted", "counted", "counted", "counted", "counted", "counted", "counted", "counted", "counted", "counted", "counted", "counted", "counted", "counted",
	"upwards", "upwards", "upwards", "upwards", "upwards", "upwards", "upwards", "upwards", "upwards", "upwards", "upwards", "walking", "walking", "walking",
	"squared", "converging", "subtracting", "lagging", "accumulating", "shifting", "shifting", "dividing", "multiplying", "clearing",
}

// A loopControl steps a loop and tests whether it goes on.
type loopControl struct {
	step func()
	test func() string
}

// loop emits a loop that tests at the top, at the bottom, or at the bottom behind a guard.
func (g *generator) loop() {
	width := g.someWidth()
	l := &loop{latch: g.name("latch"), exit: g.name("exit")}
	body := oneOf(g, g.statements, g.statements, g.statements, g.statements, g.recurrences)
	var d loopControl
	kind := oneOf(g, loopKinds[:]...)
	switch kind {
	case "counted":
		d = g.counted(l, width)
	case "squared":
		d = g.squared(l, width)
	case "upwards":
		d, body = g.upwards(l, oneOf(g, 8, 32, 32, 64, 64)), oneOf(g, body, body, g.recurrences, g.arrayBody, g.arrayBody, g.arrayBody, g.arrayBody)
	case "converging":
		d = g.converging(l, width)
	case "subtracting":
		d = g.subtracting(l, width)
	case "lagging", "accumulating":
		d = g.following(l, width, kind == "accumulating")
	case "walking":
		d = g.walking(l)
	default:
		d = g.shrinking(l, width, kind)
	}
	if g.chance(12) {
		body = g.piecewise
	}
	if g.themes != nil && g.chance(60) {
		body = g.themedBody
	}
	if g.hasWitnesses && len(g.loops)+1 < maxDepth && g.chance(35) { // the blocks of the two loops may well merge
		body = g.loop
	}
	header, shape := g.name(kind), g.IntN(4)
	witnessIsFirst, stepIsFirst := g.chance(50), shape == 0 && g.chance(30)
	if g.chance(2) { // a second way in makes the loop irreducible
		g.leaveIf(g.compare(g.predicate(), g.invariant(width), g.invariant(width)), l.latch)
	}
	if shape >= 2 {
		g.stayIf(d.test(), l.exit)
	}
	g.startBlock(header)
	if g.hasWitnesses {
		g.nameLoop(l)
	}
	if witnessIsFirst {
		g.witness(l)
	}
	if shape == 0 {
		g.stayIf(d.test(), l.exit)
	}
	if stepIsFirst { // which leaves the latch nothing but a jump
		d.step()
	}
	g.loops = append(g.loops, l)
	body()
	g.loops = g.loops[:len(g.loops)-1]
	g.startBlock(l.latch)
	if !witnessIsFirst {
		g.witness(l)
	}
	if !stepIsFirst {
		d.step()
	}
	if shape != 0 {
		g.emit("br i1 %s, label %%%s, label %%%s%s\n%[3]s:", d.test(), header, l.exit, g.loopMetadata(l))
	} else {
		g.emit("br label %%%s%s\n%s:", header, g.loopMetadata(l), l.exit)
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
func (g *generator) counted(l *loop, width int) loopControl {
	l.counter = g.newVariable(g.bound(width))
	stride := literal(width, oneOf[int64](g, 1, 1, 1, -1, -1, 2, -2, 3, -3, 4, 6))
	if g.chance(15) {
		stride = g.invariant(width)
	}
	pred, limit := g.predicate(), g.bound(oneOf(g, width, width, width, 32))
	if g.chance(60) { // a predicate under which it is likely to end
		if pred = oneOf(g, "slt", "ult", "sle", "ule", "ne"); stride.text[0] == '-' {
			pred = oneOf(g, "sgt", "ugt", "sge", "uge", "ne")
		}
	}
	return loopControl{
		step: func() { g.set(l.counter, g.arithmetic("add", g.get(l.counter), stride)) },
		test: func() string { return g.compare(pred, g.resize(g.get(l.counter), limit.width), limit) },
	}
}

// squared is for (; i*i < n; i += k).
func (g *generator) squared(l *loop, width int) loopControl {
	l.counter = g.newVariable(oneOf(g, literal(width, 0), literal(width, 2), g.bound(width)))
	pred, limit, stride := oneOf(g, "slt", "sle", "ult", "ule", g.predicate()), g.bound(width), literal(width, oneOf[int64](g, 1, 1, 2, -1))
	if g.chance(50) {
		limit = g.binary("lshr", limit, literal(width, 2))
	}
	return loopControl{
		step: func() { g.set(l.counter, g.arithmetic("add", g.get(l.counter), stride)) },
		test: func() string {
			x := g.get(l.counter)
			return g.compare(pred, g.arithmetic("mul", x, x), limit)
		},
	}
}

// upwards is the everyday loop from 0 to n.
func (g *generator) upwards(l *loop, width int) loopControl {
	l.counter = g.newVariable(literal(width, oneOf[int64](g, 0, 0, 0, 1)))
	pred, limit := oneOf(g, "slt", "slt", "ult", "ne"), g.bound(width)
	if g.chance(50) {
		limit = g.binary("and", limit, literal(width, 63))
	}
	return loopControl{
		step: func() {
			g.set(l.counter, g.binary(oneOf(g, "add nsw", "add nuw nsw", "add"), g.get(l.counter), literal(width, 1)))
		},
		test: func() string { return g.compare(pred, g.get(l.counter), limit) },
	}
}

// shrinking shifts, divides or clears bits until nothing is left, or multiplies up to a bound.
func (g *generator) shrinking(l *loop, width int, kind string) loopControl {
	l.counter = g.newVariable(g.bound(width))
	op, by := oneOf(g, "lshr", "lshr", "ashr", "shl"), literal(width, 1+g.Int64N(3))
	switch kind {
	case "dividing":
		op, by = "udiv", literal(width, 2+g.Int64N(5))
	case "multiplying":
		op, by = "mul", literal(width, 2+g.Int64N(5))
	}
	pred, limit := "ne", literal(width, 0)
	if op == "mul" || g.chance(20) {
		pred, limit = oneOf(g, "ult", "ugt", "sgt"), g.invariant(width)
	}
	return loopControl{
		step: func() {
			if x := g.get(l.counter); kind == "clearing" {
				g.set(l.counter, g.binary("and", x, g.binary("add", x, literal(width, -1))))
			} else {
				g.set(l.counter, g.binary(op, x, by))
			}
		},
		test: func() string { return g.compare(pred, g.get(l.counter), limit) },
	}
}

func (g *generator) converging(l *loop, width int) loopControl {
	l.counter = g.newVariable(g.bound(width))
	other, pred := g.newVariable(g.bound(width)), oneOf(g, "slt", "ult", "sle", "ne")
	return loopControl{
		step: func() {
			g.set(l.counter, g.arithmetic("add", g.get(l.counter), literal(width, 1+g.Int64N(2))))
			g.set(other, g.arithmetic("sub", g.get(other), literal(width, 1+g.Int64N(2))))
		},
		test: func() string { return g.compare(pred, g.get(l.counter), g.get(other)) },
	}
}

// subtracting is while (x >= d) x -= d.
func (g *generator) subtracting(l *loop, width int) loopControl {
	l.counter = g.newVariable(g.bound(width))
	d, pred := g.invariant(width), oneOf(g, "uge", "uge", "ugt", "sge")
	return loopControl{
		step: func() { g.set(l.counter, g.arithmetic("sub", g.get(l.counter), d)) },
		test: func() string { return g.compare(pred, g.get(l.counter), d) },
	}
}

// following tests not the counter, but its last value or the sum of its values.
func (g *generator) following(l *loop, width int, sums bool) loopControl {
	l.counter = g.newVariable(literal(width, g.Int64N(3)))
	follower := g.newVariable(oneOf(g, literal(width, 0), g.invariant(width)))
	pred, limit := oneOf(g, "ult", "slt", "ule", "ne"), g.bound(width)
	return loopControl{
		step: func() {
			i := g.get(l.counter)
			if g.set(l.counter, g.arithmetic("add", i, literal(width, 1))); sums {
				i = g.arithmetic("add", g.get(follower), i)
			}
			g.set(follower, i)
		},
		test: func() string { return g.compare(pred, g.get(follower), limit) },
	}
}

// walking moves a pointer to the end of an array, storing as it goes, with a float counter beside it.
func (g *generator) walking(l *loop) loopControl {
	l.counter = g.newVariable(literal(g.width, 0))
	array, width, cursor, real := oneOf(g, arrays...), oneOf(g, 8, 16, 32), g.slot("ptr"), g.slot("double")
	end, pred := g.element(array, width, g.binary("and", g.bound(64), literal(64, 31))), oneOf(g, "ne", "ult")
	g.emit("store ptr %s, ptr %s\n  store double 1.0, ptr %s", array, cursor, real)
	return loopControl{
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
