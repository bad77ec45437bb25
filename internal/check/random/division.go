package random

// divide takes a quotient or a remainder, or both, by an invariant. Where a test guards it, the divisor may be zero.
func (g *generator) divide() {
	v := oneOf(g, g.vars...)
	divisor, ops := g.invariant(v.width), oneOf(g, []string{"udiv", "urem"}, []string{"sdiv", "srem"})
	work := func() {
		x := g.expr(v.width, 1)
		for range 1 + g.IntN(2) {
			g.set(v, g.binary("add", g.get(v), g.binary(oneOf(g, ops...), x, divisor)))
		}
	}
	if g.chance(50) {
		g.when(g.compare("ne", divisor, literal(v.width, 0)), work)
	} else {
		work()
	}
}
