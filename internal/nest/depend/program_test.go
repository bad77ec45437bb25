package depend_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

const (
	maxDepth    = 3
	elementSize = 4
	constantRow = 16
)

type sizes struct{ n, m int64 }

// An affine is a constant, and multiples of the two sizes and of the variables of the loops around.
type affine struct {
	constant, n, m int64
	variables      [maxDepth]int64
}

func (a affine) eval(at sizes, variables [maxDepth]int64) int64 {
	sum := a.constant + a.n*at.n + a.m*at.m
	for i, coeff := range a.variables {
		sum += coeff * variables[i]
	}
	return sum
}

// A node is a loop from low up to high if it has a body, and otherwise an access of the one array.
type node struct {
	id        int
	low, high affine
	body      []*node

	writes             bool
	plane, row, column affine
	size, skew         int64 // in bytes
}

type layout int

const (
	oneDimension   layout = iota
	constantRows          // a[row][column], with constantRow columns
	symbolicRows          // a[row*m + column]
	symbolicPlanes        // a[(plane*n + row)*m + column]
)

// A shape says what random programs may have.
type shape struct {
	depth         int
	rows          layout
	isTriangular  bool // bounds may have an outer variable
	isCoupled     bool // subscripts may have several variables, and any small coefficients
	hasMixedSizes bool
	isPlain       bool
}

// A program is a nest that can be both run and written as IR.
type program struct {
	shape
	root      *node
	isRotated bool
	smallest  int64 // divides every address and size

	random *rand.Rand
	nodes  int
}

func pick[T any](p *program, among ...T) T { return among[p.random.IntN(len(among))] }

func (s shape) generate(random *rand.Rand) *program {
	p := &program{shape: s, random: random, isRotated: random.IntN(2) == 0, smallest: elementSize}
	if s.hasMixedSizes {
		p.smallest = 1
	}
	p.root = p.loop(0)
	return p
}

func (p *program) newNode() *node {
	p.nodes++
	return &node{id: p.nodes}
}

func (p *program) loop(depth int) *node {
	l := p.newNode()
	l.low.constant = pick[int64](p, 0, 0, 1)
	l.high = pick(p, affine{n: 1}, affine{m: 1}, affine{m: 1, constant: -1}, affine{m: 1, constant: -2}, affine{constant: 3})
	switch {
	case p.isPlain:
		l.low, l.high = affine{constant: 1}, []affine{{n: 1}, {m: 1, constant: -1}}[depth]
	case p.isTriangular && depth > 0 && pick(p, true, true, false):
		bound := pick(p, &l.low, &l.high)
		*bound = affine{constant: pick[int64](p, 0, 1)}
		bound.variables[p.random.IntN(depth)] = 1
	}
	if depth+1 == p.depth || !p.isPlain && depth > 0 && pick(p, true, false) {
		for range pick(p, 0, 1, 1, 2) {
			l.body = append(l.body, p.access(depth+1, pick(p, true, false, false)))
		}
		l.body = append(l.body, p.access(depth+1, true))
		return l
	}
	l.body = []*node{p.loop(depth + 1)}
	if !p.isPlain && pick(p, true, false) {
		other := p.access(depth+1, true)
		if depth == 0 && pick(p, true, false) {
			other = p.loop(depth + 1)
		}
		l.body = slices.Insert(l.body, p.random.IntN(2), other)
	}
	return l
}

func (p *program) access(depth int, writes bool) *node {
	a := p.newNode()
	a.writes, a.size, a.column = writes, elementSize, p.subscript(depth, depth-1)
	if p.rows != oneDimension {
		a.row = p.subscript(depth, max(depth-2, 0))
	}
	if p.rows == symbolicPlanes {
		a.plane = p.subscript(depth, 0)
	}
	if p.hasMixedSizes {
		a.size, a.skew = pick[int64](p, 1, 2, 4, 8), pick[int64](p, 0, 0, 1, 2, 3)
	}
	return a
}

func (p *program) subscript(depth, likeliest int) affine {
	s := affine{constant: pick[int64](p, -1, 0, 0, 1)}
	if p.isPlain {
		s.variables[likeliest] = 1
		return s
	}
	variable := pick(p, likeliest, p.random.IntN(depth))
	if s.variables[variable] = pick[int64](p, 1, 1, 1, 1, 0, -1); s.variables[variable] <= 0 {
		s.m = pick[int64](p, 0, 1)
	}
	if p.isCoupled {
		s.variables[p.random.IntN(depth)] += pick[int64](p, 0, 0, 1, -1, 2)
	}
	return s
}

// An event is one execution of an access.
type event struct {
	*node
	address int64
	around  []*node
	trips   [maxDepth]int64
}

// run returns the events in their order.
func (p *program) run(at sizes) (events []event) {
	row := at.m
	if p.rows == constantRows {
		row = constantRow
	}
	var variables, trips [maxDepth]int64
	var visit func(*node, []*node)
	visit = func(x *node, around []*node) {
		value := func(a affine) int64 { return a.eval(at, variables) }
		if x.body == nil {
			index := (value(x.plane)*at.n+value(x.row))*row + value(x.column)
			events = append(events, event{x, index*elementSize + x.skew, around, trips})
			return
		}
		depth, within := len(around), append(slices.Clone(around), x)
		for i := value(x.low); i < value(x.high); i++ {
			variables[depth], trips[depth] = i, i-value(x.low)
			for _, inner := range x.body {
				visit(inner, within)
			}
		}
	}
	visit(p.root, nil)
	return events
}

type writer struct {
	*program
	strings.Builder
	values int
	loaded string
}

// text returns the program as IR. The address of each access is named for its id.
func (p *program) text() string {
	w := &writer{program: p, loaded: "0"}
	w.line("define void @f(ptr %%a, i64 %%n, i64 %%m) {")
	w.write(p.root, nil)
	w.line("ret void\n}")
	return w.String()
}

func (w *writer) line(format string, args ...any) { fmt.Fprintf(&w.Builder, format+"\n", args...) }

func (w *writer) op(name string, x, y any) string {
	w.values++
	w.line("%%v%d = %s i64 %v, %v", w.values, name, x, y)
	return fmt.Sprintf("%%v%d", w.values)
}

func (w *writer) affine(a affine, variables []string) string {
	sum, names := fmt.Sprint(a.constant), append([]string{"%n", "%m"}, variables...)
	for i, coeff := range append([]int64{a.n, a.m}, a.variables[:]...) {
		if coeff != 0 {
			sum = w.op("add nsw", sum, w.op("mul nsw", names[i], coeff))
		}
	}
	return sum
}

func (w *writer) write(x *node, variables []string) {
	if x.body == nil {
		w.writeAccess(x, variables)
		return
	}
	low, high, i := w.affine(x.low, variables), w.affine(x.high, variables), fmt.Sprintf("%%i%d", x.id)
	test := func(value, stay string) {
		w.line("br i1 %s, label %%%s%d, label %%exit%[3]d", w.op("icmp slt", value, high), stay, x.id)
	}
	if w.isRotated {
		test(low, "before")
	} else {
		w.line("br label %%before%d", x.id)
	}
	w.line("before%d:\nbr label %%header%[1]d\nheader%[1]d:", x.id)
	w.line("%s = phi i64 [%s, %%before%d], [%[1]s.next, %%latch%[3]d]", i, low, x.id)
	if !w.isRotated {
		test(i, "body")
		w.line("body%d:", x.id)
	}
	for _, inner := range x.body {
		w.write(inner, append(slices.Clone(variables), i))
	}
	w.line("br label %%latch%d\nlatch%[1]d:\n%s.next = add nsw i64 %[2]s, 1", x.id, i)
	if w.isRotated {
		test(i+".next", "header")
	} else {
		w.line("br label %%header%d", x.id)
	}
	w.line("exit%d:", x.id)
}

func (w *writer) writeAccess(x *node, variables []string) {
	row := "%m"
	if w.rows == constantRows {
		row = fmt.Sprint(constantRow)
	}
	rows := w.op("add", w.op("mul", w.affine(x.plane, variables), "%n"), w.affine(x.row, variables))
	index := w.op("add", w.op("mul", rows, row), w.affine(x.column, variables))
	w.line("%%at%d = getelementptr i8, ptr %%a, i64 %s", x.id, w.op("add", w.op("mul", index, elementSize), x.skew))
	// A load that nothing needs would be left out of the model, so each store takes the sum of the loads before it.
	if x.writes {
		w.line("store i%d %s, ptr %%at%d, align 1", 8*x.size, w.resize("trunc", w.loaded, 8, x.size), x.id)
		w.loaded = "0"
	} else {
		w.line("%%loaded%d = load i%d, ptr %%at%[1]d, align 1", x.id, 8*x.size)
		w.loaded = w.op("add", w.loaded, w.resize("zext", fmt.Sprintf("%%loaded%d", x.id), x.size, 8))
	}
}

func (w *writer) resize(op, value string, from, to int64) string {
	if from == to {
		return value
	}
	w.values++
	w.line("%%v%d = %s i%d %s to i%d", w.values, op, 8*from, value, 8*to)
	return fmt.Sprintf("%%v%d", w.values)
}
