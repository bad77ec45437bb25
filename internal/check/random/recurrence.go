package random

// recurrenceKinds are the ways to update variables, each as often as it is to be drawn. The values of an update are named
// after its kind. Scalar evolution can solve all but "any".
var recurrenceKinds = [...]string{
	"polynomial", "polynomial", "polynomial", "product", "geometric", "lagging", "coupled", "periodic", "modular", "modpower",
	"saturating", "guarded", "guarded", "quotient", "extreme", "bitwise", "shifted", "any", "any", "any",
}

// recurrences is a body with nothing else, so that closed forms may replace the whole loop.
func (g *generator) recurrences() {
	for range 1 + g.IntN(2) {
		g.budget--
		g.recurrence()
	}
}

func (g *generator) recurrence() {
	g.stem = oneOf(g, recurrenceKinds[:]...)
	v, w := oneOf(g, g.vars...), oneOf(g, g.vars...)
	g.set(v, g.nextValue(g.get(v), w))
	g.stem = ""
}

// nextValue returns what follows x in a recurrence of the current kind, which may involve another variable.
func (g *generator) nextValue(x value, other variable) value {
	one, small := literal(x.width, 1), literal(x.width, 2+g.Int64N(5))
	switch g.stem {
	case "polynomial":
		return g.arithmetic(oneOf(g, "add", "add", "sub"), x, oneOf(g, g.invariant, g.linear)(x.width))
	case "product":
		return g.binary("add", x, g.binary("mul", g.linear(x.width), g.linear(x.width)))
	case "geometric":
		return g.binary("add", g.binary("mul", x, g.invariant(x.width)), g.invariant(x.width))
	case "lagging":
		g.set(other, g.binary("add", g.get(other), x))
		return g.counter()
	case "coupled":
		y := g.get(other)
		g.set(other, oneOf(g, x, g.binary("add", x, y)))
		return y
	case "periodic":
		return g.binary(oneOf(g, "sub", "xor"), g.invariant(x.width), x)
	case "modular":
		next := g.binary("add", x, one)
		return oneOf(g, g.binary("urem", next, small), g.binary("and", next, literal(x.width, 7)), g.choose(g.compare("eq", next, small), literal(x.width, 0), next))
	case "modpower":
		return g.binary("urem", g.binary("mul", x, literal(x.width, 2+g.Int64N(2))), small)
	case "saturating":
		return g.choose(g.compare(oneOf(g, "ult", "slt"), x, g.invariant(x.width)), g.arithmetic("add", x, one), x)
	case "guarded":
		return g.choose(g.condition(), g.binary("add", x, oneOf(g, one, g.counter())), x)
	case "quotient":
		return g.binary("add", x, g.binary(oneOf(g, "udiv", "urem"), g.linear(x.width), small))
	case "extreme":
		return g.minMax(x, g.linear(x.width))
	case "bitwise":
		return g.binary(oneOf(g, "xor", "or", "and"), x, g.counter())
	case "shifted":
		if by := literal(x.width, 1+g.Int64N(2)); g.chance(70) {
			g.set(other, g.binary("add", g.get(other), g.binary("and", x, one)))
			return g.binary(oneOf(g, "lshr", "lshr", "ashr", "shl"), x, by)
		}
		return g.intrinsic("fshl", x, x, small)
	}
	return g.expr(x.width, 3)
}
