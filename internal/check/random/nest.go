package random

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A kernel is a function of affine nests, as numeric code has them. This file has its loops and statements,
// nest_data.go its sizes and arrays, and nest_odd.go what few nests have.
type kernel struct {
	*generator
	types   []string // of the elements; all are integers or all floating-point
	scalar  string   // the type in which it computes
	wrap    string   // the flags of index arithmetic
	rotated bool
	// unusual is how likely, in per cent, each subscript is to differ from its array's others.
	unusual int

	// odd is how likely each loop, statement and operand is to be one of those in nest_odd.go.
	odd int

	hasChecks, hasConditions, isAligned bool
	// isStencil says that it stores to each element what it makes of a neighbour, which gives dependences in every direction.
	isStencil bool

	depth   int
	ranges  [dimensions]span // shared by the nests of a row, so that they can be fused
	around  []counter
	ended   []counter // whose last values a subscript may use
	sums    []string  // the slots of the scalars that are in scope
	results []string  // those of the scalars that leave the nest

	settings [columns]value
	inRecord [columns]bool
	arrays   []*matrix
}

// A counter runs over one of the dimensions.
type counter struct {
	variable
	dimension int
}

// A span says how a loop goes through its dimension.
type span struct {
	first, margin, step  int64
	isReversed, isToLast bool
	pred                 string
}

const (
	dimensions = 3
	// The random streams of a nest's text, and of what is run on it.
	nestStream, nestCaseStream = 0x6e57, 0x6e58
)

// nestOf returns a module whose function @f has an affine nest, or several in a row.
func nestOf(seed uint64) (text string, isRow bool) {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, nestStream))}
	g.width, g.module = oneOf(g, 32, 64), &module{isDebugged: g.chance(4)}
	k := &kernel{
		generator: g, types: oneOf(g, []string{"i32", "i32", "i64", "i16", "i8"}, []string{"float", "double"}),
		wrap: oneOf(g, " nsw", " nsw", " nuw nsw", ""), rotated: g.chance(50), unusual: oneOf(g, 0, 10, 30, 60),
		hasChecks: g.chance(15), hasConditions: g.chance(25), depth: oneOf(g, 1, 2, 2, 2, 3, 3),
		odd: oneOf(g, 0, 0, 10, 25), isAligned: g.chance(20),
	}
	k.scalar, k.isStencil = oneOf(g, k.types...), k.depth > 1 && g.chance(12)
	if g.isDebugged {
		g.declareSubprogram()
	}
	params := k.declare()
	count := oneOf(g, 1, 1, 1, 2)
	if k.depth == 1 {
		count = 2 + g.IntN(2)
	}
	k.nests(count)
	body, attrs := g.entry.String()+g.body.String(), g.maybe(50, "mustprogress")
	if g.isDebugged {
		attrs, body = attrs+"!dbg "+g.subprogram+" ", g.withDebugInfo(body)
		g.trailer.WriteString(compileUnit)
	}
	return with(library[:], fmt.Sprintf("define %s @f(%s) %s{\nentry:\n%s}\n%s", k.scalar, params, attrs, body, &g.trailer)), count > 1
}

func (k *kernel) nests(count int) {
	for d := range k.ranges {
		k.ranges[d] = k.drawSpan()
	}
	for range oneOf(k.generator, 0, 0, 0, 0, 1, 2) {
		k.results = append(k.results, k.newScalar(k.number()))
	}
	k.maybeRepeat(func() {
		for range count {
			order := k.Perm(k.depth)
			if count > 1 && k.chance(80) {
				slices.Sort(order)
			}
			k.loopOver(order)
			if k.chance(k.odd) {
				k.statement()
			}
		}
	})
	if k.chance(70) {
		k.emit("br label %%end\nfailed:\n  ret %s %s\nend:", k.scalar, k.number())
	} else {
		k.startBlock("failed")
	}
	result := k.number()
	for _, slot := range k.results {
		result = k.operate("sub", k.read(slot), result)
	}
	k.emit("ret %s %s", k.scalar, result)
}

func (k *kernel) drawSpan() span {
	s := span{
		first: oneOf[int64](k.generator, 0, 0, 0, 1), margin: oneOf[int64](k.generator, 0, 0, 0, 0, 1), isReversed: k.chance(12), isToLast: k.chance(10),
		pred: oneOf(k.generator, "slt", "slt", "slt", "ult", "ne"), step: 1,
	}
	if s.pred != "ne" && k.chance(k.odd) {
		s.step = oneOf[int64](k.generator, 2, 2, 3)
	}
	return s
}

// plus adds a constant to an index.
func (k *kernel) plus(x value, offset int64) value {
	switch {
	case offset == 0:
		return x
	case offset < 0:
		return k.binary("add"+strings.TrimPrefix(k.wrap, " nuw"), x, literal(x.width, offset))
	}
	return k.binary("add"+k.wrap, x, literal(x.width, offset))
}

// bounds returns what computes a loop's first value, and the one past its last. An outer counter in either makes a triangle.
func (k *kernel) bounds(dimension int, s span) (low, high func() value) {
	low = func() value { return literal(k.width, s.first) }
	high = func() value { return k.plus(k.setting(dimension), -s.margin) }
	if len(k.around) == 0 || !k.chance(15) {
		return low, high
	}
	outer, offset := oneOf(k.generator, k.around...), oneOf[int64](k.generator, 0, 0, 1, 1, 2)
	diagonal := func() value { return k.plus(k.get(outer.variable), offset) }
	if k.chance(50) {
		return diagonal, high
	}
	return low, diagonal
}

// loopOver writes a nest with a loop for each of some dimensions, outermost first.
func (k *kernel) loopOver(order []int) {
	s := k.ranges[order[0]]
	if k.chance(8) {
		s = k.drawSpan()
	}
	low, high := k.bounds(order[0], s)
	start, step := low, s.step
	test := func(i value) string { return k.compare(s.pred, i, high()) }
	switch {
	case s.isReversed:
		start, step = func() value { return k.plus(high(), -1) }, -s.step
		test = func(i value) string { return k.compare("sge", i, low()) }
	case s.isToLast:
		test = func(i value) string { return k.compare("sle", i, k.plus(high(), -1)) }
	}
	if !s.isReversed && k.chance(k.odd) {
		test = k.oddTest(s.pred, high)
	}
	i := counter{k.newVariable(start()), order[0]}
	header, exit := k.name("loop"), k.name("done")
	if k.rotated && !k.chance(k.odd) || s.pred == "ne" {
		k.stayIf(k.compare("slt", low(), high()), exit)
	}
	k.startBlock(header)
	if !k.rotated {
		k.stayIf(test(k.get(i.variable)), exit)
	}
	k.around = append(k.around, i)
	k.trip(order[1:])
	k.around, k.ended = k.around[:len(k.around)-1], append(k.ended, i)
	k.set(i.variable, k.plus(k.get(i.variable), step))
	if k.rotated {
		cond, targets := test(k.get(i.variable)), []string{header, exit}
		if k.chance(20) {
			cond, targets = k.temp("xor i1 %s, true", cond), []string{exit, header}
		}
		k.emit("br i1 %s, label %%%s, label %%%s%s\n%s:", cond, targets[0], targets[1], k.maybePragma(), exit)
	} else {
		k.emit("br label %%%s%s\n%s:", header, k.maybePragma(), exit)
	}
	if scalars := k.scalars(); len(scalars) > 0 && k.chance(5+k.odd) {
		k.accumulate(oneOf(k.generator, scalars...), k.fromIndex(k.get(i.variable)))
	}
}

// trip writes a loop's body, with loops for some further dimensions.
func (k *kernel) trip(inner []int) {
	if len(inner) == 0 && k.isStencil {
		k.stencil()
		return
	} else if len(inner) == 0 {
		for range oneOf(k.generator, 1, 1, 1, 2, 2, 3) {
			k.statement()
		}
		return
	}
	if k.chance(15) {
		oneOf(k.generator, k.statement, k.statement, func() { k.fillRow(inner[0]) })()
	}
	hasSum := k.chance(50 / len(inner))
	if hasSum {
		k.sums = append(k.sums, k.newScalar(oneOf(k.generator, k.number, k.number, k.operand)()))
	}
	for range oneOf(k.generator, 1, 1, 1, 1, 1, 1, 2) {
		if k.hasConditions && k.chance(25) {
			k.when(k.indexCondition(), func() { k.loopOver(inner) })
		} else {
			k.loopOver(inner)
		}
	}
	if hasSum {
		k.assign(k.read(k.sums[len(k.sums)-1]))
		k.sums = k.sums[:len(k.sums)-1]
	}
	if k.chance(10) {
		k.statement()
	}
}

func (k *kernel) stencil() {
	m := *k.arrays[0]
	m.pitch, m.rowLength = pitchColumn, 0
	at := func(reach int64) string {
		var subscripts []value
		for d := range k.depth {
			subscripts = append(subscripts, k.plus(k.indexAlong(d), k.Int64N(2*reach+1)-reach))
		}
		return k.addressOf(&m, subscripts)
	}
	x := k.operate("sub", k.fromIndex(k.someIndex()), k.loadElement(at(1), m.element))
	k.emit("store %s %s, ptr %s, align 1", m.element, k.convert(x, k.scalar, m.element), at(0))
}

func (k *kernel) statement() {
	switch {
	case k.chance(k.odd):
		k.oddStatement()
	case k.hasConditions && k.chance(50):
		k.when(k.anyCondition(), k.plainStatement)
	default:
		k.plainStatement()
	}
}

func (k *kernel) plainStatement() {
	x := k.operand()
	for range oneOf(k.generator, 0, 1, 1, 2) {
		x = k.operate(oneOf(k.generator, "add", "sub", "mul"), x, k.operand())
	}
	switch {
	case len(k.sums) > 0 && k.chance(75):
		k.accumulate(oneOf(k.generator, k.sums...), x)
	case k.results != nil && k.chance(40):
		k.accumulate(oneOf(k.generator, k.results...), x)
	default:
		k.assign(x)
	}
}

// assign stores a value to an element, or combines it with what is there.
func (k *kernel) assign(x string) {
	m := k.arrays[oneOf(k.generator, 0, 0, 0, 0, 0, 0, 1, 1, 2)]
	address, typ := k.elementOf(m)
	if k.chance(55) {
		x = k.combine(k.loadElement(address, typ), x)
	}
	k.emit("store %s %s, ptr %s, align %d", typ, k.convert(x, k.scalar, typ), address, k.alignment(typ))
}

func (k *kernel) accumulate(slot, x string) {
	if k.chance(90) { // or else the last value stays
		x = k.combine(k.read(slot), x)
	}
	k.emit("store %s %s, ptr %s", k.scalar, x, slot)
}

// combine adds a value to a running one, most often in a way that shows the order of the trips.
func (k *kernel) combine(old, x string) string {
	switch k.IntN(8) {
	case 0:
		return k.temp("select i1 %s, %s %s, %[2]s %[4]s", k.less(x, old), k.scalar, x, old)
	case 1, 2:
		return k.operate("sub", x, old)
	case 3, 4:
		return k.operate("add", k.operate("mul", old, k.number()), x)
	}
	return k.operate("add", old, x)
}

func (k *kernel) operand() string {
	switch roll := k.IntN(20); {
	case k.chance(k.odd):
		return k.oddOperand()
	case roll < 3:
		return k.fromIndex(k.someIndex())
	case roll == 3:
		return k.number()
	case roll == 4 && len(k.scalars()) > 0:
		return k.read(oneOf(k.generator, k.scalars()...))
	}
	return k.loadElement(k.elementOf(k.arrays[oneOf(k.generator, 0, 1, 1, 2, 2)]))
}

func (k *kernel) scalars() []string { return slices.Concat(k.sums, k.results) }

func (k *kernel) someIndex() value {
	if len(k.around) == 0 {
		return literal(k.width, 1)
	}
	return k.get(oneOf(k.generator, k.around...).variable)
}

func (k *kernel) anyCondition() string {
	if k.chance(50) {
		return k.indexCondition()
	}
	return k.less(k.operand(), k.operand())
}

func (k *kernel) indexCondition() string {
	if k.chance(k.odd) {
		return k.oddCondition()
	}
	other := oneOf(k.generator, k.someIndex(), literal(k.width, k.Int64N(4)), k.plus(k.setting(k.IntN(k.depth)), -1))
	return k.compare(oneOf(k.generator, "slt", "sle", "sgt", "ult", "ne", "eq"), k.someIndex(), other)
}

func (k *kernel) isFloat() bool { return k.scalar == "float" || k.scalar == "double" }

func (k *kernel) number() string {
	if k.isFloat() {
		return oneOf(k.generator, "0.0", "0.5", "-1.5", "3.0")
	}
	return oneOf(k.generator, "0", "3", "-5", "7")
}

func (k *kernel) operate(op, x, y string) string {
	if k.isFloat() {
		return k.temp("f%s %s %s, %s", op, k.scalar, x, y)
	}
	return k.temp("%s%s %s %s, %s", op, k.rarely(" nsw", " nuw"), k.scalar, x, y)
}

func (k *kernel) less(x, y string) string {
	if k.isFloat() {
		return k.temp("fcmp olt %s %s, %s", k.scalar, x, y)
	}
	return k.temp("icmp slt %s %s, %s", k.scalar, x, y)
}

var bytesOf = map[string]int64{"i8": 1, "i16": 2, "i32": 4, "i64": 8, "float": 4, "double": 8}

// convert changes the size of an integer, or of a floating-point number.
func (k *kernel) convert(x, from, to string) string {
	widen, narrow := "sext", "trunc"
	if k.isFloat() {
		widen, narrow = "fpext", "fptrunc"
	}
	switch {
	case bytesOf[from] < bytesOf[to]:
		return k.temp("%s %s %s to %s", widen, from, x, to)
	case bytesOf[from] > bytesOf[to]:
		return k.temp("%s %s %s to %s", narrow, from, x, to)
	}
	return x
}

func (k *kernel) fromIndex(i value) string {
	if k.isFloat() {
		return k.temp("sitofp %v to %s", i, k.scalar)
	}
	return k.convert(i.text, fmt.Sprint("i", i.width), k.scalar)
}

func (k *kernel) loadElement(address, typ string) string {
	return k.convert(k.temp("load %s, ptr %s, align %d", typ, address, k.alignment(typ)), typ, k.scalar)
}

func (k *kernel) newScalar(start string) string {
	slot := k.slot(k.scalar)
	k.emit("store %s %s, ptr %s", k.scalar, start, slot)
	return slot
}

func (k *kernel) read(slot string) string { return k.temp("load %s, ptr %s", k.scalar, slot) }
