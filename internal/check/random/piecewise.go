package random

// pieceKinds are the things that are simple on most trips of a loop and change at a few. Their values are named after them.
var pieceKinds = [...]string{"check", "overflow", "fork", "clamp", "edge", "remainder", "mask", "cursor"}

// piecewise is a body for which a loop's range can be split.
func (g *generator) piecewise() {
	for range 1 + g.IntN(3) {
		g.budget--
		g.stem = oneOf(g, pieceKinds[:]...)
		x := g.pieceValue(oneOf(g, g.innermost().counter.width, g.someWidth()))
		g.stem = ""
		if v := oneOf(g, g.vars...); g.chance(25) {
			g.set(v, g.binary("add", g.binary("mul", g.get(v), literal(v.width, 3)), x))
		} else {
			g.storeTo(g.element(oneOf(g, arrays...), 8, g.resize(x, 64)), g.resize(g.counter(), 8))
		}
	}
}

// pieceValue returns an index of the current kind.
func (g *generator) pieceValue(width int) value {
	x := g.linear(width)
	if g.chance(15) { // one kind on top of another
		stem := g.stem
		g.stem = oneOf(g, pieceKinds[:]...)
		x, g.stem = g.resize(g.pieceValue(width), width), stem
	}
	bound := oneOf(g, g.invariant, g.invariant, g.invariant, g.linear)(width)
	switch g.stem {
	case "check":
		g.stayIf(g.compare(oneOf(g, "ult", "ult", "ne", g.predicate()), x, bound), oneOf(g, "end", g.innermost().exit))
		return x
	case "overflow":
		return g.checked(oneOf(g, [2]value{x, bound}, [2]value{bound, x}))
	case "fork":
		chosen := g.newVariable(x)
		g.when(g.compare(g.predicate(), x, bound), func() { g.set(chosen, g.binary("sub", x, bound)) })
		return g.get(chosen)
	case "clamp":
		if g.chance(30) {
			return g.intrinsic(oneOf(g, "usub.sat", "uadd.sat"), x, bound)
		}
		if g.chance(15) {
			return g.intrinsic("abs", x, "i1 false")
		}
		return g.minMax(x, bound)
	case "edge":
		return g.choose(g.compare(oneOf(g, "eq", "ne", "sgt", "ugt"), x, oneOf(g, literal(width, 0), bound)), g.binary("add", x, literal(width, -1)), g.invariant(width))
	case "remainder":
		return g.binary(oneOf(g, "urem", "srem", "urem", "srem", "udiv", "sdiv"), x, g.invariant(width))
	case "mask":
		if g.chance(30) {
			return g.binary("lshr", x, literal(width, 1+g.Int64N(2)))
		}
		return g.binary("and", x, oneOf(g, literal(width, 3), literal(width, 7), g.invariant(width)))
	}
	return g.cursor()
}

// checked returns the result of arithmetic that leaves the function if it overflows.
func (g *generator) checked(operands [2]value) value {
	x, y := operands[0], operands[1]
	pair := g.temp("call {i%d, i1} @llvm.%s%s.with.overflow.i%[1]d(%[4]v, %v)", x.width, oneOf(g, "s", "u"), oneOf(g, "add", "sub", "mul"), x, y)
	g.leaveIf(g.temp("extractvalue {i%d, i1} %s, 1", x.width, pair), "end")
	return value{g.temp("extractvalue {i%d, i1} %s, 0", x.width, pair), x.width}
}

// cursor steps a variable, and brings it back when it gets to a bound.
func (g *generator) cursor() value {
	v := oneOf(g, g.vars...)
	x, bound := g.get(v), g.invariant(v.width)
	next := g.arithmetic("add", x, literal(v.width, oneOf[int64](g, 1, 1, 1, 2, 3, -1, -2)))
	switch g.IntN(6) {
	case 0:
		next = g.binary(oneOf(g, "urem", "srem"), next, bound)
	case 1:
		next = g.binary("and", next, oneOf(g, literal(v.width, 7), bound))
	case 2:
		next = g.choose(g.compare(oneOf(g, "uge", "sge"), next, bound), g.binary("sub", next, bound), next)
	default:
		next = g.choose(g.compare(oneOf(g, "eq", "eq", "sge", "slt", "ugt"), oneOf(g, x, next), bound), g.invariant(v.width), next)
	}
	g.set(v, next)
	return oneOf(g, x, x, next)
}
