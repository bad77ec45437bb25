package guards_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
)

// A sample is a function whose values and blocks can be found by name.
type sample struct {
	values map[string]*ir.Value
	blocks map[string]*ir.Block
	dom    *flow.DomTree
}

func parse(t *testing.T, text string) sample {
	f := passtest.Parse(t, text).Funcs[0]
	s := sample{map[string]*ir.Value{}, map[string]*ir.Block{}, flow.Dominators(f)}
	for _, param := range f.Params {
		s.values[param.Name()] = param
	}
	for v := range f.Instrs() {
		s.values[v.Name()], s.blocks[v.Block().Name] = v, v.Block()
	}
	return s
}

func describe(g guards.Guard) string {
	switch {
	case g.Cond == nil:
		return "nothing"
	case g.Arm != nil:
		return "to " + g.Arm.Name
	case g.Holds:
		return g.Cond.Name()
	}
	return "!" + g.Cond.Name()
}

func describeAll(each func(yield func(guards.Guard) bool)) string {
	var names []string
	for g := range each {
		names = append(names, describe(g))
	}
	return strings.Join(names, " ")
}

func expect(t *testing.T, what string, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s: got %q, want %q", what, fmt.Sprint(got), want)
	}
}

const maze = `
define void @f(i8 %x, i1 %a, i1 %b, i1 %c, i1 %d) {
entry:
  %next = add i8 %x, 1
  %small = icmp ult i8 %next, 10
  %either = or i1 %a, %b
  %neither = xor i1 %either, true
  %all = select i1 %small, i1 %neither, i1 false
  br i1 %all, label %then, label %else
then:
  switch i8 %x, label %default [ i8 1, label %one  i8 2, label %several  i8 3, label %several  i8 4, label %default ]
one:
  br i1 %c, label %same, label %same
same:
  br label %join
several:
  br label %join
default:
  br label %join
else:
  call void @llvm.assume(i1 %d)
  br i1 %c, label %loop, label %join
loop:
  br i1 %a, label %loop, label %join
join:
  ret void
}`

func TestEdges(t *testing.T) {
	s := parse(t, maze)
	b := s.blocks
	for block, want := range map[string]string{
		"then": "all small neither !either !a !b", "else": "!all", "several": "to several", "same": "", "join": "", "loop": "", "entry": "",
	} {
		expect(t, "on entry to "+block, describeAll(guards.OnEntry(b[block]).Parts()), want)
	}
	expect(t, "above", describeAll(guards.Above(b["one"], b["same"], 8)), "nothing to one all")
	expect(t, "above, with a budget", describeAll(guards.Above(b["then"], b["one"], 1)), "to one")
	expect(t, "above a join", describeAll(guards.Above(b["loop"], b["join"], 8)), "!a")
	expect(t, "into a loop", guards.OnlyWayIn(b["loop"], s.dom) == b["else"], "true")
	expect(t, "into a join", guards.OnlyWayIn(b["join"], s.dom) == nil, "true")
	expect(t, "at the join, from a case", describe(guards.AtJoin(b["same"], b["join"], s.dom)), "all")
	expect(t, "at the join, from the loop", describe(guards.AtJoin(b["loop"], b["join"], s.dom)), "!all")
	expect(t, "at a header, from outside", describe(guards.AtJoin(b["else"], b["loop"], s.dom)), "c")
	expect(t, "at a header, from its latch", describe(guards.AtJoin(b["loop"], b["loop"], s.dom)), "nothing")
	expect(t, "under a switch", describe(guards.AtJoin(b["then"], b["several"], s.dom)), "nothing")
}

// A point must find, from the users of a condition, what the parts of the edges say.
func TestPoints(t *testing.T) {
	s := parse(t, maze)
	outcomes := func(p guards.Point) string {
		return describeAll(func(yield func(guards.Guard) bool) {
			for _, name := range strings.Fields("small a b c d") {
				if holds, known := p.Outcome(s.values[name]); known {
					yield(guards.If(s.values[name], holds))
				}
			}
		})
	}
	for block, want := range map[string]string{"same": "small !a !b", "else": "", "loop": "c d", "join": ""} {
		expect(t, "in "+block, outcomes(guards.Point{Dom: s.dom, At: s.blocks[block].First()}), want)
	}
	expect(t, "without dominators, near", outcomes(guards.Point{At: s.blocks["then"].First()}), "small !a !b")
	expect(t, "without dominators, far", outcomes(guards.Point{At: s.blocks["same"].First()}), "")
	expect(t, "after an assume", outcomes(guards.Point{At: s.blocks["else"].Term()}), "d")

	for block, want := range map[string]string{"same": "[1,2)", "several": "[2,4)", "then": "[-1,9)", "join": apint.Full(8).String()} {
		r := apint.Full(8)
		guards.Point{Dom: s.dom, At: s.blocks[block].First()}.About(s.values["x"], func(g guards.Guard) {
			r = r.Intersect(g.Range(s.values["x"], constantRange))
		})
		expect(t, "x in "+block, r, want)
	}
}

func constantRange(v *ir.Value) apint.Range { return apint.Single(v.Int()) }

func TestRanges(t *testing.T) {
	for _, c := range []struct{ operand, test, ifTrue, ifFalse string }{
		{"add i8 %x, 5", "ult i8 %y, 7", "[-5,2)", "[2,-5)"},
		{"or disjoint i8 %x, 1", "ugt i8 7, %y", "[-1,6)", "[6,-1)"},
		{"zext i8 %x to i16", "slt i16 %y, 100", "[0,100)", "[100,0)"},
		{"zext nneg i8 %x to i16", "slt i16 %y, 100", "[0,100)", "[100,-128)"},
		{"sext i8 %x to i16", "slt i16 %y, 100", "[-128,100)", "[100,-128)"},
		{"or i8 %x, 1", "ult i8 %y, 7", apint.Full(8).String(), apint.Full(8).String()},
	} {
		s := parse(t, fmt.Sprintf("define void @f(i8 %%x) {\n%%y = %s\n%%c = icmp %s\nret void\n}", c.operand, c.test))
		expect(t, c.operand+", true", guards.If(s.values["c"], true).Range(s.values["x"], constantRange), c.ifTrue)
		expect(t, c.operand+", false", guards.If(s.values["c"], false).Range(s.values["x"], constantRange), c.ifFalse)
	}
}

func TestWhatMayReplaceAValue(t *testing.T) {
	for _, c := range []struct {
		kind, test, attrs string
		holds, replaces   bool
	}{
		{"i8", "icmp eq i8 %x, 5", "", true, true},
		{"i8", "icmp eq i8 5, %x", "", true, true},
		{"i8", "icmp eq i8 %x, 5", "", false, false},
		{"i8", "icmp ne i8 %x, 5", "", false, true},
		{"i8", "icmp eq i8 %x, undef", "", true, false},
		{"i8", "trunc nuw i8 %x to i1", "", true, true},
		{"i8", "trunc i8 %x to i1", "", true, false},
		{"ptr", "icmp eq ptr %x, null", "", true, true},
		{"ptr", "icmp eq ptr %x, null", "null_pointer_is_valid", true, false},
		{"ptr addrspace(1)", "icmp eq ptr addrspace(1) %x, null", "", true, false},
		{"ptr", "icmp eq ptr %x, @f", "", true, false},
		{"float", "fcmp une float %x, -2.0", "", false, true},
		{"float", "fcmp ueq float %x, 2.0", "", true, false},
		{"float", "fcmp oeq float %x, 0.0", "", true, false},
		{"float", "fcmp oeq float %x, 0x3800000000000000", "", true, false},
	} {
		s := parse(t, fmt.Sprintf("define void @f(%s %%x) %s {\n%%c = %s\nret void\n}", c.kind, c.attrs, c.test))
		if k := guards.If(s.values["c"], c.holds).ConstantFor(s.values["x"]); (k != nil) != c.replaces {
			t.Errorf("%+v: replaced by %v", c, k)
		}
	}
	s := parse(t, maze)
	for block, want := range map[string]string{"one": "true", "several": "false", "default": "false"} {
		expect(t, "x is one value in "+block, guards.OnEntry(s.blocks[block]).ConstantFor(s.values["x"]) != nil, want)
	}
}

func TestEqualitiesAreScoped(t *testing.T) {
	s := parse(t, `
define void @f(i8 %n, i8 %m) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %late, %loop ]
  %early = add i8 %i, 1
  %late = add i8 %i, 2
  %params = icmp eq i8 %n, %m
  %locals = icmp eq i8 %early, %late
  %counter = icmp eq i8 %i, %n
  br label %loop
}`)
	v := s.values
	var e guards.Equalities
	e.Learn(guards.If(v["params"], true), s.dom)
	outer := e.Len()
	e.Learn(guards.If(v["locals"], true), s.dom)
	e.Learn(guards.If(v["counter"], true), s.dom)
	replacements := func() string {
		return strings.Join([]string{e.ValueOf(v["m"]).Name(), e.ValueOf(v["late"]).Name(), e.ValueOf(v["i"]).Name()}, " ")
	}
	expect(t, "inside", replacements(), "n early i")
	expect(t, "a condition inside", e.ValueOf(v["locals"]).IsOne(), "true")
	e.Forget(outer)
	expect(t, "outside", replacements(), "n late i")
	expect(t, "a condition outside", e.ValueOf(v["locals"]).Name(), "locals")
}

// Every pass asks these questions, of nearly every instruction.
func TestAskingAllocatesNothing(t *testing.T) {
	s := parse(t, maze)
	x, then, one := s.values["x"], s.blocks["then"], s.blocks["one"]
	q := facts.At(one.First(), s.dom)
	if n := testing.AllocsPerRun(10, func() {
		for g := range guards.Above(then, one, 2) {
			g.ConstantFor(x)
			facts.Implies(g, s.values["small"])
			facts.ImpliesComparison(g, ir.EQ, x, x)
		}
		q.Range(x)
		q.Bits(x)
		q.NonZero(x)
		q.IsWellDefined(x)
		q.Truth(s.values["a"])
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}
