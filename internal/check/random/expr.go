package random

import (
	"fmt"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

func literal(width int, n int64) value { return value{apint.Signed(width, n).String(), width} }

func (g *generator) constant(width int) value {
	switch roll := g.IntN(10); {
	case roll < 6:
		return literal(width, oneOf[int64](g, 0, 0, 1, 1, 2, 3, 4, 5, 7, 8, 10, 16, 33))
	case roll < 8:
		return literal(width, -1-g.Int64N(4))
	case roll < 9:
		return value{apint.MinSigned(width).Plus(g.Int64N(7) - 4).String(), width}
	}
	return literal(width, g.Int64())
}

// invariant returns a value that no loop changes.
func (g *generator) invariant(width int) value {
	if g.chance(45) {
		return g.constant(width)
	}
	x := g.resize(oneOf(g, g.params...), width)
	switch g.IntN(8) {
	case 0:
		return g.arithmetic(oneOf(g, "add", "sub", "mul"), x, g.constant(width))
	case 1:
		return g.binary("and", x, literal(width, oneOf[int64](g, 3, 7, 15, -2, -4)))
	case 2:
		return g.minMax(x, g.constant(width))
	}
	return x
}

func (g *generator) resize(x value, width int) value {
	op := oneOf(g, "zext", "sext")
	switch {
	case x.width == width:
		return x
	case x.width > width:
		op = "trunc" + g.rarely(" nuw", " nsw")
	case op == "zext":
		op += g.rarely(" nneg")
	}
	return value{g.temp("%s %v to i%d", op, x, width), width}
}

// rarely returns one of some flags now and then: more would leave too few runs defined.
func (g *generator) rarely(flags ...string) string {
	if g.chance(3) {
		return oneOf(g, flags...)
	}
	return ""
}

func (g *generator) binary(op string, x, y value) value {
	return value{g.temp("%s %v, %s", op, x, g.resize(y, x.width).text), x.width}
}

// arithmetic is binary with flags, some of the time. Where they do not hold, the input is undefined or the poison unused.
func (g *generator) arithmetic(op string, x, y value) value {
	return g.binary(op+oneOf(g, "", "", "", "", " nsw", " nsw", " nuw", " nuw nsw"), x, y)
}

func (g *generator) intrinsic(name string, x value, rest ...any) value {
	args := x.String()
	for _, arg := range rest {
		args += fmt.Sprint(", ", arg)
	}
	return value{g.temp("call i%d @llvm.%s.i%[1]d(%[3]s)", x.width, name, args), x.width}
}

func (g *generator) minMax(x, y value) value {
	if y = g.resize(y, x.width); g.chance(50) {
		return g.intrinsic(oneOf(g, "smin", "smax", "umin", "umax"), x, y)
	}
	return g.choose(g.compare(oneOf(g, "slt", "sgt", "ult", "ugt"), x, y), x, y)
}

func (g *generator) choose(condition string, x, y value) value {
	return value{g.temp("select i1 %s, %v, %v", condition, x, g.resize(y, x.width)), x.width}
}

func (g *generator) compare(pred string, x, y value) string {
	return g.binary("icmp"+g.rarely(" samesign")+" "+pred, x, y).text
}

func (g *generator) predicate() string { return oneOf(g, ir.IntPreds[:]...).String() }

// counter returns the value of the counter of a loop around, most often the innermost.
func (g *generator) counter() value {
	if g.chance(70) {
		return g.get(g.innermost().counter)
	}
	return g.get(oneOf(g, g.loops...).counter)
}

func (g *generator) innermost() *loop { return g.loops[len(g.loops)-1] }

// linear returns an affine function of the counters.
func (g *generator) linear(width int) value {
	x := g.counter()
	if g.chance(30) {
		x = g.arithmetic("add", x, literal(x.width, g.Int64N(7)-2))
	}
	switch x = g.resize(x, width); g.IntN(10) {
	case 0:
		return g.arithmetic("mul", x, literal(width, oneOf[int64](g, 2, 3, 4, -1, -2)))
	case 1:
		return g.arithmetic("add", x, g.invariant(width))
	case 2:
		return g.arithmetic("sub", g.invariant(width), x)
	case 3:
		return g.arithmetic("add", g.arithmetic("mul", g.resize(g.counter(), width), g.invariant(width)), x)
	}
	return x
}

func (g *generator) expr(width, depth int) value {
	if depth == 0 || g.chance(35) {
		switch g.IntN(7) {
		case 0, 1:
			return g.invariant(width)
		case 2:
			return g.resize(g.get(oneOf(g, g.vars...)), width)
		case 3:
			return g.resize(g.load(), width)
		}
		return g.linear(width)
	}
	x := g.expr(width, depth-1)
	switch g.IntN(12) {
	case 0, 1, 2, 3:
		return g.arithmetic(oneOf(g, "add", "add", "sub", "mul"), x, g.expr(width, depth-1))
	case 4, 5:
		return g.binary(oneOf(g, "and", "or"+g.rarely(" disjoint"), "xor"), x, g.expr(width, depth-1))
	case 6:
		return g.binary(oneOf(g, "shl", "shl nsw", "lshr"+g.rarely(" exact"), "ashr"+g.rarely(" exact")), x, literal(width, g.Int64N(int64(min(width, 6)))))
	case 7:
		return g.binary(oneOf(g, "udiv", "sdiv", "urem", "srem"), x, literal(width, 2+g.Int64N(5)))
	case 8:
		return g.minMax(x, g.expr(width, depth-1))
	case 9:
		return g.choose(g.condition(), x, g.expr(width, depth-1))
	case 10:
		return g.resize(g.resize(x, oneOf(g, 4, 8, 16, 32, 64)), width)
	}
	return g.oddity(x)
}

func (g *generator) oddity(x value) value {
	switch g.IntN(9) {
	case 0:
		return value{g.temp("freeze %v", x), x.width}
	case 1:
		return g.intrinsic(oneOf(g, "abs", "ctlz", "cttz"), x, oneOf(g, "i1 false", "i1 true"))
	case 2:
		return g.intrinsic(oneOf(g, "uadd.sat", "usub.sat", "sadd.sat"), x, g.invariant(x.width))
	case 3, 4, 5:
		return g.resize(g.libraryCall(g.resize(x, 32)), x.width)
	case 6:
		return g.intrinsic("ctpop", x)
	case 7:
		return g.intrinsic(oneOf(g, "fshl", "fshr"), x, oneOf(g, x, g.invariant(x.width)), g.invariant(x.width))
	}
	real := g.temp("fmul double %s, 5.0e-01", g.temp("%s %v to double", oneOf(g, "sitofp", "uitofp"), x))
	return value{g.temp("fptosi double %s to i%d", real, x.width), x.width}
}

func (g *generator) condition() string {
	width := g.innermost().counter.width
	switch g.IntN(10) {
	case 0:
		return g.compare(g.predicate(), g.resize(oneOf(g, g.params...), width), g.invariant(width))
	case 1:
		return g.compare(oneOf(g, "eq", "ne"), g.binary("and", g.counter(), literal(width, oneOf[int64](g, 1, 1, 3))), literal(width, g.Int64N(2)))
	case 2:
		return g.temp(oneOf(g, "and i1 %s, %s", "or i1 %s, %s", "select i1 %s, i1 %s, i1 false", "select i1 %s, i1 true, i1 %s"), g.condition(), g.condition())
	case 3, 4:
		return g.compare(g.predicate(), g.expr(width, 1), g.expr(width, 0))
	case 5:
		return g.compare(g.predicate(), g.load(), g.invariant(width))
	}
	x := g.linear(g.someWidth())
	return g.compare(g.predicate(), x, g.invariant(x.width))
}

// address returns a pointer to an element, and the element's width.
func (g *generator) address() (string, int) {
	switch g.IntN(15) {
	case 0:
		return "@total", 32
	case 1:
		return oneOf(g, arrays...), 32
	case 2:
		return g.temp("getelementptr inbounds i32, ptr %%local, %v", g.binary("and", g.linear(64), literal(64, 3))), 32
	case 3:
		return g.field()
	}
	width := oneOf(g, 8, 8, 16, 32, 32, 32, 64)
	return g.element(oneOf(g, arrays...), width, g.linear(oneOf(g, 64, 64, 64, g.width))), width
}

func (g *generator) element(array string, width int, index value) string {
	address := g.temp("getelementptr %si%d, ptr %s, %v", g.maybe(70, "inbounds")+g.rarely("nuw "), width, array, index)
	if tag := g.arrayTags[array]; tag != "" {
		g.arrayTags[address] = tag
	}
	return address
}

func (g *generator) loadFrom(address string, width int) value {
	return value{g.temp("load i%d, ptr %s, align 1%s", width, address, g.arrayTag(address)), width}
}

func (g *generator) load() value {
	if g.chance(8) {
		return g.loadFrom(g.element("@table", 8, g.binary("and", g.linear(64), literal(64, 7))), 8)
	}
	return g.loadFrom(g.address())
}

func (g *generator) storeTo(address string, x value) {
	g.emit("store %v, ptr %s, align 1%s", x, address, g.arrayTag(address))
}
