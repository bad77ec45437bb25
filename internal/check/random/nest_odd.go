package random

import (
	"fmt"
	"strings"
)

// maybeRepeat may put some nests in a loop that cannot be lifted itself, and whose counter they use.
func (k *kernel) maybeRepeat(nests func()) {
	if !k.chance(k.odd) {
		nests()
		return
	}
	round, header := counter{k.newVariable(literal(k.width, 0)), dimensions}, k.name("round")
	k.startBlock(header)
	k.around = []counter{round}
	nests()
	k.around = nil
	k.emit("call void @note(i32 0)")
	k.set(round.variable, k.plus(k.get(round.variable), 1))
	k.leaveIf(k.compare("slt", k.get(round.variable), k.binary("and", k.settings[shiftColumn], literal(k.width, 3))), header)
}

var nestPragmas = [...]string{
	`"llvm.loop.unroll_and_jam.enable"`, `"llvm.loop.unroll_and_jam.count", i32 2`, `"llvm.loop.unroll_and_jam.count", i32 3`,
	`"llvm.loop.unroll_and_jam.disable"`, `"llvm.loop.mustprogress"`,
}

func (k *kernel) maybePragma() string {
	if !k.chance(k.odd) {
		return ""
	}
	id := k.newNode()
	fmt.Fprintf(&k.trailer, "%s = distinct !{%[1]s, !{!%s}}\n", id, oneOf(k.generator, nestPragmas[:]...))
	return ", !llvm.loop " + id
}

// oddTest returns what tests a counter against its bound as a pointer does, or with an unknown amount added to both.
func (k *kernel) oddTest(pred string, high func() value) func(value) string {
	if k.chance(50) {
		at := func(i value) string { return k.temp("getelementptr inbounds %s, ptr %s, %v", k.scalar, arrays[0], i) }
		return func(i value) string {
			return k.temp("icmp %s ptr %s, %s", strings.Replace(pred, "s", "u", 1), at(i), at(high()))
		}
	}
	return func(i value) string { return k.compare(pred, k.shifted(i), k.shifted(high())) }
}

func (k *kernel) shifted(i value) value { return k.binary("add", i, k.setting(shiftColumn)) }

func (k *kernel) oddCondition() string {
	switch k.IntN(5) {
	case 0:
		return k.temp("%s i1 %s, %s", oneOf(k.generator, "and", "or"), k.indexCondition(), k.indexCondition())
	case 1:
		return k.temp("xor i1 %s, true", k.indexCondition())
	case 2:
		return k.compare(k.predicate(), k.setting(shiftColumn), literal(k.width, 1))
	}
	return k.compare(k.predicate(), k.shifted(k.someIndex()), oneOf(k.generator, k.setting(0), k.setting(lengthColumn), k.shifted(k.setting(0))))
}

func (k *kernel) oddStatement() {
	switch scalars := k.scalars(); {
	case k.chance(25):
		otherwise, join := k.name("else"), k.name("join")
		k.stayIf(k.anyCondition(), otherwise)
		k.statement()
		k.emit("br label %%%s\n%s:", join, otherwise)
		k.plainStatement()
		k.startBlock(join)
	case k.chance(25):
		k.when(k.anyCondition(), k.statement)
	case len(scalars) > 0 && k.chance(50): // a scalar is used before it is assigned, perhaps from another
		slot := oneOf(k.generator, scalars...)
		old := k.read(slot)
		k.emit("store %s %s, ptr %s", k.scalar, oneOf(k.generator, k.operand, func() string { return k.read(scalars[0]) })(), slot)
		oneOf(k.generator, k.assign, func(x string) { k.accumulate(scalars[0], x) })(old)
	case k.chance(50): // a value is loaded before a store that may change it, and used after
		old := k.operand()
		k.plainStatement()
		k.assign(old)
	default:
		k.walk()
	}
}

// walk stores through a pointer that moves on each time.
func (k *kernel) walk() {
	cursor := k.slot("ptr")
	fmt.Fprintf(&k.entry, "  store ptr %s, ptr %s\n", oneOf(k.generator, arrays...), cursor)
	at := k.temp("load ptr, ptr %s", cursor)
	k.emit("store %s %s, ptr %s, align 1", k.scalar, k.operand(), at)
	k.emit("store ptr %s, ptr %s", k.temp("getelementptr inbounds %s, ptr %s, i32 %d", k.scalar, at, oneOf(k.generator, 1, 1, 2, -1)), cursor)
}

func (k *kernel) oddOperand() string {
	x := k.operand()
	switch roll := k.IntN(6); {
	case roll == 0:
		return k.temp("select i1 %s, %s %s, %[2]s %[4]s", k.anyCondition(), k.scalar, x, k.number())
	case roll == 1:
		return k.fromIndex(k.setting(oneOf(k.generator, 0, pitchColumn, shiftColumn)))
	case roll == 2:
		return k.temp("freeze %s %s", k.scalar, x)
	case roll == 4:
		return k.fromIndex(value{k.temp("call i32 @pure(%v)", k.resize(k.someIndex(), 32)), 32})
	case k.isFloat():
		return k.temp("call %s @llvm.%s.f%d(%[1]s %[4]s)", k.scalar, oneOf(k.generator, "fabs", "floor"), 8*bytesOf[k.scalar], x)
	case roll == 3:
		return k.temp("call %s @llvm.abs.%[1]s(%[1]s %s, i1 false)", k.scalar, x)
	}
	// A division that traps on some inputs, or would but for a test.
	by, quotient := oneOf(k.generator, k.operand, func() string { return k.fromIndex(k.setting(k.IntN(k.depth))) })(), k.newScalar(x)
	divide := func() { k.emit("store %s %s, ptr %s", k.scalar, k.temp("udiv %s %s, %s", k.scalar, x, by), quotient) }
	if k.chance(50) {
		k.when(k.less("0", by), divide)
	} else {
		divide()
	}
	return k.read(quotient)
}

// oddSubscript moves an index by an unknown amount, lets it wrap, or makes it other than affine.
func (k *kernel) oddSubscript(index value) value {
	switch k.IntN(8) {
	case 0:
		narrow := k.temp("trunc %v to i4", k.plus(index, k.Int64N(12)))
		return value{k.temp("%s i4 %s to i%d", oneOf(k.generator, "zext", "sext"), narrow, k.width), k.width}
	case 1:
		return k.binary(oneOf(k.generator, "sdiv", "lshr", "and", "urem"), index, literal(k.width, 1+k.Int64N(3)))
	case 2:
		return k.intrinsic(oneOf(k.generator, "smax", "smin", "umin"), k.plus(index, k.Int64N(3)-1), k.setting(shiftColumn))
	case 3:
		return k.binary("and", k.loadFrom(k.element(arrays[2], k.width, index), k.width), literal(k.width, 7))
	case 4:
		return k.binary("mul", index, k.setting(shiftColumn))
	}
	return k.binary(oneOf(k.generator, "add", "add nsw", "sub"), index, k.setting(shiftColumn))
}
