package memory_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/passtest"
)

var seeds = flag.Int("seeds", 6, "the number of random programs for each pipeline")

// TestRandomPrograms runs the memory passes, under the interpreter's check, on code that accesses a few small objects in every way.
func TestRandomPrograms(t *testing.T) {
	for _, passes := range []string{
		"sroa", "gvn", "dse", "memcpyopt", "licm", "mldst-motion,infer-alignment",
		"function-attrs,inline,sroa,licm,gvn,memcpyopt,dse,sroa",
		"globalopt,require<globals-aa>,argpromotion,deadargelim,function-attrs,gvn,licm,dse",
	} {
		for seed := range *seeds {
			t.Run(passes+"/"+strconv.Itoa(seed), func(t *testing.T) {
				source := randomModule(uint64(seed))
				defer func() {
					if t.Failed() {
						t.Log(source)
					}
				}()
				passtest.Case{Source: source, Passes: passes}.Optimise(t)
			})
		}
	}
}

const objectSize = 16

var accessTypes = []struct {
	name string
	size int
}{{"i32", 4}, {"i64", 8}, {"i8", 1}, {"i16", 2}, {"<2 x i32>", 8}, {"double", 8}, {"<4 x i32>", 16}, {"{ i32, i32 }", 8}, {"i24", 3}}

type generator struct {
	*rand.Rand
	strings.Builder
	objects []string
	values  []string // of type i64, available here
	callees []string
	types   int // how many of the access types are used
	block   string
	names   int
}

func randomModule(seed uint64) string {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 1))}
	g.types = 1 + g.IntN(len(accessTypes))
	g.line("target datalayout = \"%s-i64:64-n8:16:32:64\"", pick(&g, "e", "E"))
	g.line("@g = internal global [4 x i32] [i32 1, i32 2, i32 3, i32 4]\ndeclare void @observe(i64)")
	g.function("internal ", "leaf", 3)
	g.callees = []string{"leaf"}
	for i := range 3 {
		g.function("", "f"+strconv.Itoa(i), 4+g.IntN(10))
	}
	return g.String()
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.Builder, format+"\n", args...) }

func (g *generator) name() string {
	g.names++
	return "n" + strconv.Itoa(g.names)
}

func (g *generator) define(format string, args ...any) string {
	name := "%" + g.name()
	g.line("  %s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (g *generator) start(block string) {
	g.block = block
	g.line("%s:", block)
}

func (g *generator) function(linkage, name string, length int) {
	g.line("define %si64 @%s(ptr dereferenceable(16) %%p, ptr dereferenceable(16) %%q, i64 noundef %%x, i64 noundef %%y) {", linkage, name)
	g.start("entry")
	g.objects, g.values = []string{"%p", pick(g, "%q", "@g")}, []string{"%x", "%y", "0", "-1"}
	for range g.IntN(4) {
		object := g.define("alloca [%d x i8], align 8", objectSize)
		g.initialise(object)
		g.objects = append(g.objects, object, object)
	}
	g.statements(length, 2)
	result := "0"
	for _, v := range g.values {
		result = g.define("add i64 %s, %s", g.define("mul i64 %s, 3", result), v)
	}
	g.line("  ret i64 %s\n}", result)
}

func (g *generator) initialise(object string) {
	g.line("  call void @llvm.lifetime.start.p0(ptr %s)", object)
	if from := pick(g, g.objects...); from != object && g.IntN(2) == 0 {
		g.line("  call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %s, i64 %d, i1 false)", object, from, objectSize)
	} else {
		g.line("  call void @llvm.memset.p0.i64(ptr %s, i8 %d, i64 %d, i1 false)", object, g.IntN(2), objectSize)
	}
}

func (g *generator) condition() string {
	return g.define("icmp eq i64 %s, 0", g.define("and i64 %s, %d", pick(g, g.values...), 1<<g.IntN(3)))
}

func (g *generator) address(size int) string {
	base := pick(g, g.objects...)
	switch g.IntN(24) {
	case 0, 1:
		base = g.define("select i1 %s, ptr %s, ptr %s", g.condition(), base, pick(g, g.objects...))
	case 2:
		if size <= objectSize/2 {
			return g.define("getelementptr inbounds i64, ptr %s, i64 %s", base, g.define("and i64 %s, 1", pick(g, g.values...)))
		}
	}
	offset := g.IntN(objectSize - size + 1)
	if g.IntN(8) > 0 {
		offset -= offset % size
	}
	if offset == 0 {
		return base
	}
	return g.define("getelementptr inbounds i8, ptr %s, i64 %d", base, offset)
}

func (g *generator) statements(n, depth int) {
	for range n {
		size := pick(g, 16, 16, 16, 8, 8, 4, 12, 3)
		switch choice := g.IntN(20); {
		case choice < 5:
			g.load()
		case choice < 11:
			g.store()
		case choice < 13:
			g.line("  call void @llvm.memmove.p0.p0.i64(ptr %s, ptr %s, i64 %d, i1 false)", g.address(size), g.address(size), size)
		case choice < 14:
			g.line("  call void @llvm.memset.p0.i64(ptr %s, i8 %d, i64 %d, i1 false)", g.address(size), g.IntN(2), size)
		case choice < 15:
			g.call()
		case depth == 0:
			if object := pick(g, g.objects...); strings.HasPrefix(object, "%n") && g.objects[len(g.objects)-2] == object {
				g.line("  call void @llvm.lifetime.end.p0(ptr %s)\n  call void @llvm.lifetime.start.p0(ptr %[1]s)", object)
				g.line("  call void @llvm.memset.p0.i64(ptr %s, i8 7, i64 %d, i1 false)", object, objectSize)
			}
		case choice < 18:
			g.branch(depth - 1)
		default:
			g.loop(depth - 1)
		}
	}
}

func (g *generator) call() {
	if len(g.callees) == 0 || g.IntN(3) == 0 {
		g.line("  call void @observe(i64 %s)", pick(g, g.values...))
		return
	}
	result := g.define("call i64 @%s(ptr %s, ptr %s, i64 %s, i64 %s)",
		pick(g, g.callees...), g.address(objectSize), g.address(objectSize), pick(g, g.values...), pick(g, g.values...))
	g.values = append(g.values, result)
}

func (g *generator) load() {
	t := accessTypes[g.IntN(g.types)]
	v := g.define("load %s, ptr %s, align 1", t.name, g.address(t.size))
	switch t.name[0] {
	case '{':
		v = g.define("zext i32 %s to i64", g.define("extractvalue %s %s, %d", t.name, v, g.IntN(2)))
	case '<':
		v = g.define("zext i32 %s to i64", g.define("extractelement %s %s, i32 %d", t.name, v, g.IntN(2)))
	case 'd':
		v = g.define("bitcast double %s to i64", v)
	default:
		if t.name != "i64" {
			v = g.define("zext %s %s to i64", t.name, v)
		}
	}
	g.values = append(g.values, v)
}

func (g *generator) store() {
	t, v := accessTypes[g.IntN(g.types)], pick(g, g.values...)
	switch {
	case v == "0":
		v = "zeroinitializer"
	case t.name[0] == '{':
		v = g.define("insertvalue %s { i32 5, i32 6 }, i32 %s, 1", t.name, g.define("trunc i64 %s to i32", v))
	case t.size > 8:
		v = g.define("bitcast i128 %s to %s", g.define("sext i64 %s to i128", v), t.name)
	case t.size < 8:
		v = g.define("trunc i64 %s to %s", v, t.name)
	case t.name != "i64":
		v = g.define("bitcast i64 %s to %s", v, t.name)
	}
	g.line("  store %s %s, ptr %s, align 1", t.name, v, g.address(t.size))
}

func (g *generator) branch(depth int) {
	arms, join := [2]string{g.name(), g.name()}, g.name()
	g.line("  br i1 %s, label %%%s, label %%%s", g.condition(), arms[0], arms[1])
	var values, pointers []string
	outer, objects := len(g.values), len(g.objects)
	for _, arm := range arms {
		g.start(arm)
		g.statements(g.IntN(4), depth)
		g.line("  br label %%%s", join)
		values = append(values, fmt.Sprintf("[ %s, %%%s ]", g.values[len(g.values)-1], g.block))
		pointers = append(pointers, fmt.Sprintf("[ %s, %%%s ]", pick(g, g.objects...), g.block))
		g.values, g.objects = g.values[:outer], g.objects[:objects]
	}
	g.start(join)
	g.values = append(g.values, g.define("phi i64 %s", strings.Join(values, ", ")))
	if g.IntN(4) == 0 {
		g.values = append(g.values, g.define("load i64, ptr %s, align 1", g.define("phi ptr %s", strings.Join(pointers, ", "))))
	}
}

func (g *generator) loop(depth int) {
	header, body, latch, exit, next := g.name(), g.name(), g.name(), g.name(), "%"+g.name()
	trips, before := g.define("and i64 %s, 3", pick(g, g.values...)), g.block
	g.line("  br label %%%s", header)
	g.start(header)
	counter := g.define("phi i64 [ 0, %%%s ], [ %s, %%%s ]", before, next, latch)
	g.values = append(g.values, counter)
	g.statements(g.IntN(4), depth)
	g.line("  br i1 %s, label %%%s, label %%%s", g.define("icmp ult i64 %s, %s", counter, trips), body, exit)
	outer := len(g.values)
	g.start(body)
	g.statements(g.IntN(4), depth)
	g.line("  call void @observe(i64 %s) memory(inaccessiblemem: write) nounwind willreturn\n  br label %%%s", g.values[len(g.values)-1], latch)
	g.start(latch)
	g.line("  %s = add i64 %s, 1\n  br label %%%s", next, counter, header)
	g.values = g.values[:outer]
	g.start(exit)
}
