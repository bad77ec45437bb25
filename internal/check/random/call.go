package random

import (
	"fmt"
	"slices"
	"strings"
)

// An entry is text that a module or function has only if it mentions the name.
type entry struct{ name, text string }

// library is what a generated function can call and touch. An entry may use those before it.
var library = [...]entry{
	{"@total", "@total = global i32 0"},
	{"@hidden", "@hidden = internal global i32 3"},
	{"@table", `@table = constant [8 x i8] c"\03\01\04\01\05\09\02\00"`},
	{"@pool", "@pool = global [2 x i64] zeroinitializer"},
	{"@spare", "@spare = internal global [16 x i32] zeroinitializer"},
	{"@saved", "@saved = internal global ptr @spare"},
	{"@malloc", "declare ptr @malloc(i64)"},
	{"@flag", "@flag = global i32 0"},
	{"@settled", "@settled = external global i32"},
	{"@pointers", "@pointers = global [2 x ptr] [ptr null, ptr @total]"},
	{"@partly", "@partly = internal global { i8, [7 x i8] } { i8 0, [7 x i8] undef }"},
	{"@padded", "@padded = internal global { i8, i32, i32 } { i8 0, i32 0, i32 1 }"},
	{"@template", "@template = private constant { i8, [7 x i8] } { i8 0, [7 x i8] undef }"},
	{"@sink", "declare void @sink(i32)"},
	{"@note", "declare void @note(i32) nounwind willreturn memory(inaccessiblemem: readwrite)"},
	{"@touch", "declare void @touch(ptr)"},
	{"@pure", "declare i32 @pure(i32) nounwind willreturn memory(none)"},
	{"@__gxx_personality_v0", "declare i32 @__gxx_personality_v0(...)"},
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
	{"@fields", `define internal i32 @fields(ptr %p, i32 %unused) noinline {
  %first = load i32, ptr %p, align 1
  %q = getelementptr i8, ptr %p, i32 4
  %second = load i32, ptr %q, align 1
  %difference = sub i32 %first, %second
  ret i32 %difference
}`},
	{"@exchange", `define internal i32 @exchange(ptr %p, i32 %x) noinline {
  %old = load i32, ptr @hidden
  store i32 %x, ptr @hidden
  %y = load i32, ptr %p, align 1
  %sum = add i32 %old, %y
  ret i32 %sum
}`},
	{"@copied", `define internal i32 @copied(ptr byval([2 x i32]) align 1 %p, i32 %x) {
  %old = load i32, ptr %p, align 1
  store i32 %x, ptr %p, align 1
  ret i32 %old
}`},
	{"@recurse", `define internal i32 @recurse(ptr %p, i32 %x) {
  %done = icmp ult i32 %x, 8
  br i1 %done, label %end, label %again
again:
  %less = lshr i32 %x, 3
  %rest = call i32 @recurse(ptr %p, i32 %less)
  %sum = add i32 %rest, %x
  ret i32 %sum
end:
  %y = load i32, ptr %p, align 1
  ret i32 %y
}`},
	{"@enter", `define internal i32 @enter(ptr %p) noinline {
  %x = load atomic i32, ptr %p acquire, align 4
  ret i32 %x
}`},
	{"@leave", `define internal i32 @leave(ptr %p) noinline {
  store atomic i32 0, ptr %p release, align 4
  ret i32 0
}`},
	{"@attempt", `define internal i32 @attempt(ptr %p) noinline {
  %pair = cmpxchg ptr %p, i32 77, i32 1 monotonic acquire
  %x = extractvalue { i32, i1 } %pair, 0
  ret i32 %x
}`},
	{"@poll", `define internal i32 @poll(ptr %p) {
  %x = load atomic i32, ptr %p monotonic, align 4
  fence acquire
  ret i32 %x
}`},
}

// recordType has 16 bytes, and no padding.
const recordType = "<{ i32, i8, i8, i16, i64 }>"

// locals are the objects that a function has besides its variables.
var locals = [...]entry{
	{"%union", "  %union = alloca [2 x i64]"},
	{"%variant", "  %variant = alloca [2 x i64]"},
	{"%word", "  %word = alloca i32, align 4\n  store i32 0, ptr %word"},
	{"%local", "  %local = alloca [4 x i32]\n  store [4 x i32] [i32 1, i32 2, i32 3, i32 4], ptr %local"},
	{"%record", "  %record = alloca " + recordType + "\n  call void @llvm.memset.p0.i64(ptr %record, i8 1, i64 16, i1 false)"},
}

// with puts before a text the entries that it mentions.
func with(entries []entry, text string) string {
	for _, e := range slices.Backward(entries) {
		if strings.Contains(text, e.name) {
			text = e.text + "\n" + text
		}
	}
	return text
}

// field returns a pointer to a field of the local record, and the field's width.
func (g *generator) field() (string, int) {
	widths := [...]int{32, 8, 8, 16, 64}
	i := g.IntN(len(widths))
	return g.temp("getelementptr inbounds %s, ptr %%record, i32 0, i32 %d", recordType, i), widths[i]
}

func (g *generator) libraryCall(x value) value {
	name, attrs := oneOf(g, "pure", "pure", "helper", "helper", "fields", "exchange", "copied", "recurse"), ""
	switch name {
	case "pure":
		return value{g.temp("call %si32 @pure(%v)", g.maybe(20, "noundef"), x), 32}
	case "copied":
		attrs = "byval([2 x i32]) align 1 "
	}
	return value{g.temp("call i32 @%s(ptr %s%s, %v)", name, attrs, oneOf(g, "%a", "%b", "%c", "%local", "%record"), x), 32}
}

// A callee is a second random function, which the first one calls.
type callee struct {
	text   string
	params []value
}

// call returns a call of the callee, without its opcode. Some of the arguments are constants, for passes to propagate.
func (g *generator) call() string {
	if g.callee == nil {
		inner := &generator{Rand: g.Rand, module: g.module, width: g.width, budget: g.IntN(3), nesting: 1}
		text := inner.function(g.maybe(85, "internal")+"i64 @callee", g.maybe(30, oneOf(g, "noinline", "noinline", "alwaysinline")))
		g.callee, g.budget = &callee{text, inner.params}, g.budget-3
	}
	var args []string
	// Arrays that are passed twice overlap, which seldom suits a noalias parameter.
	isShuffle := strings.Contains(g.callee.text, "noalias") && g.chance(80)
	for _, i := range g.Perm(len(arrays)) {
		if !isShuffle {
			i = g.IntN(len(arrays))
		}
		args = append(args, "ptr "+arrays[i])
	}
	for _, param := range g.callee.params {
		args = append(args, oneOf(g, g.constant, g.invariant, g.linear)(param.width).String())
	}
	return fmt.Sprintf("i64 @callee(%s)", strings.Join(args, ", "))
}

func (g *generator) callGenerated() {
	if g.nesting > 0 {
		g.effect()
		return
	}
	if v, result := oneOf(g, g.vars...), g.temp("call %s", g.call()); g.chance(70) {
		g.set(v, g.binary("add", g.get(v), value{result, 64}))
	}
}

// invoke makes a call whose exception is either caught, to go on elsewhere, or passed on after a clean-up.
func (g *generator) invoke() {
	pad, next, v := g.name("pad"), g.name("next"), oneOf(g, g.vars...)
	edges, result := fmt.Sprintf("to label %%%s unwind label %%%s\n%[2]s:", next, pad), value{"1", 64}
	if g.nesting == 0 && g.chance(30) {
		result.text = g.temp("invoke %s %s", g.call(), edges)
	} else {
		g.emit("invoke void @sink(%v) %s", g.expr(32, 0), edges)
	}
	if g.chance(50) {
		g.temp("landingpad { ptr, i32 } catch ptr null")
		g.emit("br label %%%s", oneOf(g, g.innermost().latch, g.innermost().exit, "end"))
	} else {
		exception := g.temp("landingpad { ptr, i32 } cleanup")
		g.emit("call void @note(%v)", g.resize(g.get(v), 32))
		g.emit("resume { ptr, i32 } %s", exception)
	}
	g.emit("%s:", next)
	g.set(v, g.binary("add", g.get(v), result))
}
