package random

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// A generator writes one random function, with its variables in allocas for mem2reg to turn into phis.
type generator struct {
	*rand.Rand
	entry, body strings.Builder
	temps       int
	params      []value
	vars        []variable
	loops       []*loop // from the outside in
	budget      int     // statements
	width       int     // that most of the function's integers have
}

// A value is an integer operand.
type value struct {
	text  string
	width int
}

func (v value) String() string { return fmt.Sprintf("i%d %s", v.width, v.text) }

type variable struct {
	slot  string
	width int
}

type loop struct {
	counter     variable
	latch, exit string
}

func oneOf[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) chance(percent int) bool { return g.IntN(100) < percent }

// maybe returns a word and a space, some of the time.
func (g *generator) maybe(percent int, word string) string {
	if g.chance(percent) {
		return word + " "
	}
	return ""
}

// library is what a generated function can call and touch. A module has only the entries that it uses.
var library = [...]struct{ name, text string }{
	{"@total", "@total = global i32 0"},
	{"@table", `@table = constant [8 x i8] c"\03\01\04\01\05\09\02\00"`},
	{"@sink", "declare void @sink(i32)"},
	{"@note", "declare void @note(i32) nounwind willreturn memory(inaccessiblemem: readwrite)"},
	{"@touch", "declare void @touch(ptr)"},
	{"@pure", "declare i32 @pure(i32) nounwind willreturn memory(none)"},
	{"@helper", `define internal i32 @helper(ptr %p, i32 %x) {
  %small = icmp ult i32 %x, 5
  br i1 %small, label %read, label %skip
read:
  %y = load i8, ptr %p
  %z = zext i8 %y to i32
  ret i32 %z
skip:
  %half = lshr i32 %x, 1
  ret i32 %half
}`},
}

func withLibrary(text string) string {
	for _, entry := range slices.Backward(library[:]) {
		if strings.Contains(text, entry.name) {
			text = entry.text + "\n" + text
		}
	}
	return text
}

// Function returns a module whose function @f is a random nest of loops. The same seed gives the same text.
func Function(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.width, g.budget = oneOf(g, 4, 8, 8, 8, 8, 16, 32, 32, 64), 3+g.IntN(10)
	var params []string
	for _, name := range arrays {
		params = append(params, "ptr "+g.maybe(20, "noalias")+g.maybe(10, "dereferenceable(64) align 8")+name)
	}
	for i := range 3 {
		g.params = append(g.params, value{fmt.Sprintf("%%n%d", i), g.someWidth()})
		params = append(params, fmt.Sprintf("i%d %s%s", g.params[i].width, g.maybe(60, "noundef"), g.params[i].text))
	}
	g.entry.WriteString("  %local = alloca [4 x i32]\n  store [4 x i32] [i32 1, i32 2, i32 3, i32 4], ptr %local\n")
	for range 2 + g.IntN(3) {
		g.vars = append(g.vars, g.newVariable(g.invariant(g.someWidth())))
	}
	for g.loop(); g.budget > 0 && g.chance(30); {
		g.loop()
	}
	g.emit("br label %%end\nend:")
	result := value{"0", 64}
	for range 1 + g.IntN(3) {
		result = g.binary("add", g.binary("mul", result, value{"31", 64}), g.resize(g.get(oneOf(g, g.vars...)), 64))
	}
	g.emit("ret %v", result)
	attrs := g.maybe(40, "mustprogress") + g.maybe(5, "optsize")
	return withLibrary(fmt.Sprintf("define i64 @f(%s) %s{\nentry:\n%s%s}\n", strings.Join(params, ", "), attrs, &g.entry, &g.body))
}

var arrays = []string{"%a", "%b", "%c"}

func (g *generator) someWidth() int {
	if g.chance(75) {
		return g.width
	}
	return oneOf(g, 8, 16, 32, 64)
}

func (g *generator) emit(format string, args ...any) { fmt.Fprintf(&g.body, "  "+format+"\n", args...) }

func (g *generator) name(stem string) string {
	g.temps++
	return stem + strconv.Itoa(g.temps)
}

// temp emits an instruction that has a result, and returns its name.
func (g *generator) temp(format string, args ...any) string {
	name := g.name("%")
	g.emit(name[:1]+name+" = "+format, args...)
	return name
}

func (g *generator) slot(typ string) string {
	name := g.name("%v")
	fmt.Fprintf(&g.entry, "  %s = alloca %s\n  store %[2]s zeroinitializer, ptr %[1]s\n", name, typ)
	return name
}

func (g *generator) newVariable(start value) variable {
	v := variable{g.slot(fmt.Sprint("i", start.width)), start.width}
	g.set(v, start)
	return v
}

func (g *generator) get(v variable) value {
	return value{g.temp("load i%d, ptr %s", v.width, v.slot), v.width}
}

func (g *generator) set(v variable, x value) {
	g.emit("store %v, ptr %s", g.resize(x, v.width), v.slot)
}

// startBlock ends the current block with a jump to a new one.
func (g *generator) startBlock(label string) { g.emit("br label %%%s\n%[1]s:", label) }

// leaveIf branches to a label if a condition holds, and goes on in a new block.
func (g *generator) leaveIf(condition, label string) {
	g.emit("br i1 %s, label %%%s, label %%%s\n%[3]s:", condition, label, g.name("next"))
}

func (g *generator) stayIf(condition, label string) {
	g.emit("br i1 %s, label %%%[3]s, label %%%[2]s\n%[3]s:", condition, label, g.name("next"))
}
