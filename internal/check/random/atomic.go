package random

// share accesses memory on both sides of some atomic operations, across which the check plays another thread.
func (g *generator) share() {
	address := oneOf(g, "@total", "%b", "%c")
	access := func() {
		switch g.IntN(5) {
		case 0:
			g.storeTo(address, g.expr(32, 0))
		case 1, 2, 3:
			g.accumulate(g.loadFrom(address, 32))
		}
	}
	access()
	switch g.IntN(4) { // what this thread has used is not for others until it releases
	case 0:
		g.emit("store atomic i32 0, ptr @flag release, align 4")
	case 1:
		g.temp("call i32 @leave(ptr @flag)")
	}
	for range 1 + g.IntN(2) {
		g.atomic()
	}
	access()
}

func (g *generator) atomic() {
	address, x := "@flag", oneOf(g, literal(32, 0), g.expr(32, 0))
	if g.chance(10) {
		address = oneOf(g, "%word", "@hidden")
	}
	scope := g.rarely(`syncscope("singlethread") `)
	anyOrdering := oneOf(g, "monotonic", "acquire", "release", "acq_rel", "seq_cst")
	switch g.IntN(10) {
	case 0, 1:
		g.accumulate(value{g.temp("load atomic i32, ptr %s %s%s, align 4", address, scope, oneOf(g, "unordered", "monotonic", "acquire", "seq_cst")), 32})
	case 2, 3:
		g.emit("store atomic %v, ptr %s %s%s, align 4", x, address, scope, oneOf(g, "unordered", "monotonic", "release", "release", "seq_cst"))
	case 4:
		g.accumulate(value{g.temp("atomicrmw %s ptr %s, %v %s%s", oneOf(g, "add", "or", "xchg", "umax"), address, x, scope, anyOrdering), 32})
	case 5:
		pair := g.temp("cmpxchg ptr %s, %v, %v %s%s %s", address, g.constant(32), x, scope, anyOrdering, oneOf(g, "monotonic", "acquire", "seq_cst"))
		g.accumulate(value{g.temp("extractvalue { i32, i1 } %s, 0", pair), 32})
	case 6:
		g.emit("fence %s%s", scope, oneOf(g, "acquire", "release", "acq_rel", "seq_cst"))
	default:
		g.accumulate(value{g.temp("call i32 @%s(ptr %s)", oneOf(g, "enter", "leave", "attempt", "poll"), address), 32})
	}
}
