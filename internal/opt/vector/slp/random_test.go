package slp_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/passtest"
)

var programs = flag.Int("programs", 60, "how many random programs to pack")

// A generator writes a loop of rows of nearly alike instructions, whose operands are lanes of earlier rows in nearly any order.
// The rows' lanes are written in a random order that respects only their operands, between accesses that overlap.
type generator struct {
	*rand.Rand
	elem   string
	width  int
	rows   [][]string
	instrs []instr
}

type instr struct {
	name, text string
	needs      []string
}

const elements = 12

func (g *generator) add(format string, operands ...string) string {
	name := fmt.Sprintf("%%v%d", len(g.instrs))
	text := strings.NewReplacer("T", g.elem, "$0", operands[0], "$1", operands[len(operands)/2], "$2", operands[len(operands)-1]).Replace(format)
	if !strings.HasPrefix(text, "store") && !strings.HasPrefix(text, "call void") {
		text = name + " = " + text
	}
	g.instrs = append(g.instrs, instr{name, text, operands})
	return name
}

func (g *generator) isFloat() bool { return g.elem[0] != 'i' }

func (g *generator) constant() string {
	if g.isFloat() {
		return []string{"0.0", "-0.0", "1.0", "-2.0", "0.5", "3.0"}[g.IntN(6)]
	}
	return fmt.Sprint(1 + g.IntN(7))
}

// order returns lanes that are in order, reversed, exchanged in pairs, repeated, or at random.
func (g *generator) order() []int {
	lanes, how := make([]int, g.width), g.IntN(10)
	for i := range lanes {
		lanes[i] = []int{g.width - 1 - i, i ^ 1, i &^ 1, 0, g.IntN(g.width), i}[min(how, 5)]
	}
	return lanes
}

func (g *generator) operand() (scalars []string) {
	row := g.rows[max(g.IntN(len(g.rows)), g.IntN(len(g.rows)))]
	for _, lane := range g.order() {
		v := row[lane]
		switch choice := g.IntN(24); {
		case choice == 0:
			v = g.constant()
		case choice == 1:
			v = g.rows[g.IntN(len(g.rows))][lane]
		case choice < 6 && g.isFloat():
			v = g.add("fneg T $0", v)
		}
		scalars = append(scalars, v)
	}
	return scalars
}

func (g *generator) addresses() (lanes []string) {
	array, first := []string{"@a", "@a", "@b", "%either"}[g.IntN(4)], g.IntN(elements-g.width+1)
	for _, lane := range g.order() {
		lanes = append(lanes, g.add(fmt.Sprintf("getelementptr inbounds T, ptr $0, i64 %d", first+lane), array))
	}
	return lanes
}

func (g *generator) loads() {
	var row []string
	for _, address := range g.addresses() {
		row = append(row, g.add("load T, ptr $0", address))
	}
	g.rows = append(g.rows, row)
}

func (g *generator) stores() {
	values := g.operand()
	for lane, address := range g.addresses() {
		g.add("store T $0, ptr $2", values[lane], address)
	}
}

func (g *generator) arithmetic() {
	operations := []string{"add T $0, $1", "sub T $0, $1", "mul T $0, $1", "xor T $0, $1", "and T $0, $1", "shl T $0, 3", "udiv T $0, 3", "freeze T $0"}
	if g.isFloat() {
		operations = []string{"fadd T $0, $1", "fsub T $0, $1", "fmul T $0, $1", "call T @llvm.fmuladd(T $0, T $1, T $2)"}
	}
	operations = append(operations, "bitcast T $0 to T")
	usual, other := operations[g.IntN(len(operations))], operations[g.IntN(len(operations))]
	x, y, z := g.operand(), g.operand(), g.operand()
	row := make([]string, g.width)
	for lane := range row {
		if g.IntN(4) == 0 {
			x[lane], y[lane] = y[lane], x[lane]
		} else if lane > 0 && g.IntN(30) == 0 {
			x[lane] = row[lane-1]
		}
		switch g.IntN(12) {
		case 0:
			row[lane] = x[lane]
		case 1, 2, 3:
			row[lane] = g.add(other, x[lane], y[lane], z[lane])
		default:
			row[lane] = g.add(usual, x[lane], y[lane], z[lane])
		}
	}
	g.rows = append(g.rows, row)
}

// choices compares two operands, in either direction, and selects between one of them and a third.
func (g *generator) choices() {
	tests := []string{"icmp slt T $0, $2", "icmp sgt T $2, $0", "icmp eq T $0, $2"}
	if g.isFloat() {
		tests = []string{"fcmp olt T $0, $2", "fcmp ogt T $2, $0", "fcmp oeq T $0, $2"}
	}
	x, y, row := g.operand(), g.operand(), g.operand()
	for lane := range row {
		row[lane] = g.add("select i1 $0, T $1, T $2", g.add(tests[g.IntN(5)/2], x[lane], y[lane]), x[lane], row[lane])
	}
	g.rows = append(g.rows, row)
}

// fill inserts a row into vectors of two lanes, and stores those.
func (g *generator) fill() {
	values, first := g.operand(), g.IntN(elements-g.width+1)
	for lane := 0; lane < g.width; lane += 2 {
		half := g.add("insertelement <2 x T> poison, T $0, i64 0", values[lane])
		half = g.add("insertelement <2 x T> $0, T $2, i64 1", half, values[lane+1])
		g.add("store <2 x T> $0, ptr $2, align 1", half, g.add(fmt.Sprintf("getelementptr T, ptr $0, i64 %d", first+lane), "@b"))
	}
}

// shuffled writes the instructions, each of which may fall behind some that follow it.
func (g *generator) shuffled(out *strings.Builder) {
	waiting := map[string]bool{}
	for _, v := range g.instrs {
		waiting[v.name] = true
	}
	for left, reach := g.instrs, 1+g.IntN(3)*g.IntN(12); len(left) > 0; {
		i, isReady := g.IntN(min(len(left), reach)), true
		for _, name := range left[i].needs {
			isReady = isReady && !waiting[name]
		}
		if isReady {
			fmt.Fprintln(out, " ", left[i].text)
			delete(waiting, left[i].name)
			left = append(left[:i:i], left[i+1:]...)
		}
	}
}

func randomProgram(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.elem, g.width = []string{"float", "float", "double", "i32", "i16"}[g.IntN(5)], 2<<g.IntN(2)
	phis := make([]string, g.width)
	for lane := range phis {
		phis[lane] = fmt.Sprintf("%%carried%d", lane)
	}
	g.rows = append(g.rows, phis)
	g.loads()
	for range 3 + g.IntN(10) {
		peek := func() { g.add("call void @peek(T $0)", g.operand()[0]) }
		[]func(){g.loads, g.loads, g.stores, g.stores, g.fill, peek, g.choices, g.arithmetic}[min(g.IntN(14), 7)]()
	}
	g.stores()
	next := g.operand()

	var out strings.Builder
	for _, array := range []string{"a", "b"} {
		values := make([]string, elements)
		for i := range values {
			values[i] = fmt.Sprint(g.elem, " ", g.IntN(19)-9)
			if g.isFloat() {
				values[i] += ".0"
			}
		}
		fmt.Fprintf(&out, "@%s = global [%d x %s] [%s]\n", array, elements, g.elem, strings.Join(values, ", "))
	}
	fmt.Fprintf(&out, "declare void @peek(%[1]s)\ndefine %[1]s @f(i1 %%which) {\nentry:\n", g.elem)
	out.WriteString("  %either = select i1 %which, ptr @a, ptr @b\n  br label %loop\nloop:\n  %again = phi i1 [ true, %entry ], [ false, %loop ]\n")
	for lane, phi := range phis {
		fmt.Fprintf(&out, "  %s = phi %s [ %s, %%entry ], [ %s, %%loop ]\n", phi, g.elem, g.constant(), next[lane])
	}
	g.shuffled(&out)
	fmt.Fprintf(&out, "  br i1 %%again, label %%loop, label %%exit\nexit:\n  ret %s %s\n}\n", g.elem, g.rows[len(g.rows)-1][0])
	return out.String()
}

func TestRandomProgramsKeepTheirMeaning(t *testing.T) {
	packed := 0
	for seed := range uint64(*programs) {
		c := passtest.Case{Source: randomProgram(seed), Passes: "slp-vectorizer", Flags: []string{
			"-mtriple=x86_64-linux-gnu", []string{"-mcpu=x86-64", "-mcpu=x86-64-v3"}[seed%2], []string{"-slp-threshold=0", "-slp-threshold=-5", "-slp-threshold=-100"}[seed%3],
		}}
		result := c.Optimise(t)
		if t.Failed() {
			t.Fatalf("seed %d, with %v:\n%s", seed, c.Flags, c.Source)
		}
		for _, remark := range result.Remarks {
			if strings.HasPrefix(remark.Text(), "packed") {
				packed++
			}
		}
	}
	if packed < *programs {
		t.Errorf("only %d trees were packed in %d programs", packed, *programs)
	}
}
