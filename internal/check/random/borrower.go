package random

import (
	"fmt"
	"strings"
)

// A borrower is a small function that does all kinds of things with two pointers, and returns one. What passes say of
// it, in attributes and in the scopes of an inlined copy, is for the check's audit to judge. It keeps within 8 bytes of a pointer.

const maxBorrowers = 3

// lend calls a borrower, and then uses what it returns and what it may have kept.
func (g *generator) lend() {
	if len(g.borrowers) == 0 || len(g.borrowers) < maxBorrowers && g.chance(40) {
		g.writeBorrower()
	}
	objects := []string{"%a", "%b", "%c", "@spare", "@pool"}
	if g.nesting == 0 { // so it outlives whatever keeps it
		objects = append(objects, "%local", "%local")
	}
	p, q := oneOf(g, objects...), oneOf(g, objects...)
	if g.chance(50) {
		g.storeTo(oneOf(g, p, q), g.expr(32, 0))
	}
	result := g.temp("call ptr %s(ptr %s, ptr %s, %v)", oneOf(g, g.borrowers...), p, q, g.expr(32, 0))
	for range 1 + g.IntN(3) {
		address := oneOf(g, p, q, result, result, "")
		if address == "" {
			address = g.temp("load ptr, ptr @saved")
		}
		if g.chance(40) {
			g.storeTo(address, g.expr(32, 0))
		} else {
			g.accumulate(g.loadFrom(address, 32))
		}
	}
}

func (g *generator) writeBorrower() {
	b := &generator{Rand: g.Rand, module: g.module}
	name, pointers, x := fmt.Sprint("@borrower", len(g.borrowers)), []string{"%p", "%q"}, value{"%x", 32}
	for range 1 + g.IntN(6) {
		p, q := oneOf(g, pointers...), oneOf(g, pointers...)
		if g.chance(25) {
			b.when(b.compare(b.predicate(), x, b.constant(32)), func() { b.borrow(name, p, q, x) })
			continue
		}
		derived, y := b.borrow(name, p, q, x)
		x = y
		if derived != "" {
			pointers = append(pointers, derived, derived)
		}
	}
	if g.chance(60) {
		b.storeTo(oneOf(g, append(pointers, "@total")...), x)
	}
	params := fmt.Sprintf("ptr %s%%p, ptr %s%%q, i32 %%x", g.maybe(25, "noalias"), g.maybe(15, "noalias"))
	body := strings.TrimSuffix(b.entry.String()+b.body.String(), "\n")
	fmt.Fprintf(&g.trailer, "define %sptr %s(%s) %s{\nentry:\n%s\n  ret ptr %s\n}\n",
		g.maybe(80, "internal"), name, params, g.maybe(50, "noinline"), body, oneOf(g, append(pointers, "@spare")...))
	g.borrowers = append(g.borrowers, name)
}

// borrow emits one act of a borrower. It returns a new pointer, or "", and the next value of its integer.
func (g *generator) borrow(self, p, q string, x value) (string, value) {
	switch g.IntN(14) {
	case 0, 1:
		return "", g.binary("add", x, g.loadFrom(g.element(p, 32, literal(64, g.Int64N(2))), 32))
	case 2, 3:
		g.storeTo(g.element(p, 32, literal(64, g.Int64N(2))), x)
	case 4:
		g.emit("store ptr %s, ptr @saved", p)
	case 5:
		return g.temp("load ptr, ptr @saved"), x
	case 6:
		return g.temp("select i1 %s, ptr %s, ptr %s", g.compare(g.predicate(), x, g.constant(32)), p, q), x
	case 7: // through memory of its own, which a copy keeps from mem2reg
		from, to := g.slot("ptr"), g.slot("ptr")
		g.emit("store ptr %s, ptr %s", p, from)
		g.emit("call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %s, i64 ptrtoint (ptr getelementptr (ptr, ptr null, i32 1) to i64), i1 false)", to, from)
		return g.temp("load ptr, ptr %s", to), x
	case 8:
		return "", g.binary("add", x, value{g.temp("icmp %s ptr %s, %s", oneOf(g, "eq", "ne"), p, oneOf(g, q, "null")), 1})
	case 9:
		g.emit("call void @llvm.memmove.p0.p0.i64(ptr %s, ptr %s, i64 %d, i1 false)", p, q, oneOf(g, 4, 8))
	case 10:
		fresh := g.temp("call ptr @malloc(i64 8)")
		g.storeTo(fresh, g.resize(x, 64))
		return fresh, x
	case 11:
		g.emit("call void @touch(ptr %s%s)", g.maybe(50, "captures(none)"), p)
	case 12: // it ends, since x shrinks
		g.when(g.compare("ugt", value{"%x", 32}, literal(32, 3)), func() {
			g.temp("call ptr %s(ptr %s, ptr %s, %v)", self, q, p, g.binary("lshr", value{"%x", 32}, literal(32, 8)))
		})
	default:
		if len(g.borrowers) > 0 {
			return g.temp("call ptr %s(ptr %s, ptr %s, %v)", oneOf(g, g.borrowers...), p, q, x), x
		}
	}
	return "", x
}
