package random

import "fmt"

func (g *generator) when(condition string, then func()) {
	join := g.name("join")
	g.stayIf(condition, join)
	then()
	g.startBlock(join)
}

func (g *generator) statements() {
	for n := 1 + g.IntN(3); n > 0; n-- {
		g.budget--
		switch roll := g.IntN(22); {
		case g.themes != nil && g.budget >= 0 && g.chance(45):
			oneOf(g, g.themes...)(g)
		case g.hasWitnesses && g.budget >= 0 && len(g.loops) < maxDepth && g.chance(30):
			g.loop()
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
		case roll < 20:
			g.effect()
		default:
			oneOf(g, g.bulk, g.bulk, g.lookUp, g.invoke, g.callGenerated)()
		}
	}
}

// themedBody has little but the module's themes, so that nothing else keeps passes from them.
func (g *generator) themedBody() {
	for range 1 + g.IntN(2) {
		g.budget--
		oneOf(g, g.themes...)(g)
	}
	if g.chance(40) {
		g.statements()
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

// lookUp is a switch that only picks a constant, which may become a table or arithmetic.
func (g *generator) lookUp() {
	v, x, join := oneOf(g, g.vars...), g.expr(g.width, 0), g.name("join")
	first, gap, linear := g.Int64N(5)-3, 1+g.Int64N(2), g.chance(30)
	labels, cases := make([]string, 3+g.IntN(4)), ""
	for i := range labels {
		labels[i] = g.name("case")
		cases += fmt.Sprintf(" %v, label %%%s", literal(x.width, first+gap*int64(i)), labels[i])
	}
	g.emit("switch %v, label %%%s [%s ]", x, oneOf(g, join, labels[0]), cases)
	for i, label := range labels {
		g.emit("%s:", label)
		if linear {
			g.set(v, literal(v.width, 3*int64(i)+1))
		} else {
			g.set(v, g.constant(v.width))
		}
		g.emit("br label %%%s", join)
	}
	g.emit("%s:", join)
}

// bulk copies or fills parts of the local record, which sroa, memcpyopt and dse must take apart.
func (g *generator) bulk() {
	size := oneOf(g, 2, 4, 4, 8, 8, 12, 16, 16)
	part := func(object string) string { return g.element(object, 8, literal(64, 2*g.Int64N(int64(16-size)/2+1))) }
	to, from := part("%record"), part(oneOf(g, "%a", "%b", "%local"))
	if g.chance(50) {
		to, from = from, to
	}
	if g.chance(35) {
		g.emit("call void @llvm.memset.p0.i64(ptr %s, %v, i64 %d, i1 false)", to, g.expr(8, 0), size)
	} else {
		g.emit("call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %s, i64 %d, i1 false)", to, from, size)
	}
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
