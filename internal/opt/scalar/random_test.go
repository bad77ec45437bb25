package scalar_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/passtest"
)

var (
	firstSeed = flag.Int("first-seed", 0, "the seed of the first random function")
	seeds     = flag.Int("seeds", 300, "how many random functions to try")
)

// TestRandomFunctions runs random passes on random branching arithmetic in narrow types, under the interpreter's check.
func TestRandomFunctions(t *testing.T) {
	passes := []string{
		"instcombine", "instcombine", "instcombine", "instsimplify", "early-cse<memssa>", "adce", "bdce", "sccp", "reassociate",
		"jump-threading", "correlated-propagation", "constraint-elimination", "aggressive-instcombine", "div-rem-pairs", "simplifycfg",
		"simplifycfg<switch-range-to-icmp;switch-to-lookup;forward-switch-cond;hoist-common-insts;sink-common-insts;no-keep-loops>",
	}
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		g := generator{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
		c := passtest.Case{Source: g.function(), Flags: []string{"-pass-remarks"}}
		c.Passes = strings.Join([]string{g.of(passes...), g.of(passes...), g.of(passes...), g.of(passes...), "instcombine"}, ",")
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			if remarks := c.Optimise(t).Remarks; len(remarks) > 0 {
				t.Errorf("%s ran out of budget: %v\n%s", c.Passes, remarks, c.Source)
			}
		})
	}
}

type variable struct{ name, typ string }

type generator struct {
	*rand.Rand
	text  strings.Builder
	scope []variable
	block string
	names int
}

func (g *generator) of(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

func (g *generator) define(typ, format string, args ...any) string {
	name := g.name("%v")
	g.line("  %s = %s", name, fmt.Sprintf(format, args...))
	g.scope = append(g.scope, variable{name, typ})
	return name
}

func (g *generator) start(block string) {
	g.block = block
	g.line("%s:", block)
}

// value prefers the latest values, which makes deep expressions.
func (g *generator) value(typ string) string {
	for _, v := range slices.Backward(g.scope) {
		if v.typ == typ && g.IntN(3) == 0 {
			return v.name
		}
	}
	return map[string]string{"i1": "%c", "i4": "%n", "i8": g.of("%x", "%y"), "i16": "%w", "ptr": "%p"}[typ]
}

func (g *generator) operand(typ string) string {
	switch {
	case g.IntN(5) > 1 || typ == "ptr":
		return g.value(typ)
	case typ == "i1":
		return g.of("true", "false")
	case typ == "i4":
		return fmt.Sprint(g.IntN(16) - 8)
	}
	return g.of("0", "1", "1", "2", "3", "4", "7", "8", "15", "-1", "-2", "-8", "127", "-128", fmt.Sprint(g.IntN(100)))
}

func (g *generator) flags(choices ...string) string { return g.of(append(choices, "", "", "")...) }

func (g *generator) condition() string {
	t := g.of("i4", "i8", "i8", "i8", "i16", "ptr")
	if g.IntN(5) == 0 {
		return g.value("i1")
	}
	return g.define("i1", "icmp %s %s %s, %s", g.of("eq", "eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"), t, g.value(t), g.operand(t))
}

func (g *generator) instruction() {
	t := g.of("i4", "i8", "i8", "i8", "i16")
	x, y := g.value(t), g.operand(t)
	switch g.IntN(16) {
	case 0, 1, 2:
		g.define(t, "%s %s %s %s, %s", g.of("add", "add", "sub", "mul"), g.flags("nsw", "nuw"), t, x, y)
	case 3, 4:
		g.define(t, "%s %s %s, %s", g.of("and", "or", "xor"), t, x, y)
	case 5:
		g.define(t, "%s %s %s, %d", g.of("shl "+g.flags("nuw", "nsw"), "lshr "+g.flags("exact"), "ashr"), t, x, g.IntN(4))
	case 6:
		g.define(t, "%s %s %s, %s", g.of("udiv", "sdiv", "urem", "srem"), t, x, g.of("2", "3", "4", "-3", "7", y))
	case 7, 8:
		narrow, wide := g.of("i1", "i4", "i8"), g.of("i8", "i16")
		if narrow != wide && g.IntN(3) == 0 {
			g.define(narrow, "trunc %s %s %s to %s", g.flags("nuw", "nsw"), wide, g.value(wide), narrow)
		} else if narrow != wide {
			g.define(wide, "%s %s %s to %s", g.of("zext", "sext"), narrow, g.value(narrow), wide)
		}
	case 9, 10:
		g.define(t, "select i1 %s, %s %s, %s %s", g.condition(), t, g.operand(t), t, y)
	case 11:
		a, b := g.condition(), g.condition()
		g.define("i1", g.of("and i1 %s, %s", "or i1 %s, %s", "xor i1 %s, %s", "select i1 %s, i1 %s, i1 false", "select i1 %s, i1 true, i1 %s"), a, b)
	case 12:
		g.define(t, "call %[1]s @llvm.%[2]s.%[1]s(%[1]s %[3]s, %[1]s %[4]s)", t, g.of("smin", "smax", "umin", "umax", "usub.sat", "sadd.sat"), x, y)
	case 13:
		g.define(t, "freeze %s %s", t, x)
	default:
		g.access()
	}
}

func (g *generator) access() {
	switch g.IntN(4) {
	case 0:
		index := g.define("i8", "and i8 %s, 3", g.operand("i8"))
		g.define("ptr", "getelementptr %s %s, ptr %s, i8 %s", g.flags("inbounds", "nuw"), g.of("i8", "i16"), g.value("ptr"), g.of(index, "1", "2"))
	case 1:
		g.define("i8", "load i8, ptr %s", g.value("ptr"))
	default:
		g.line("  store i8 %s, ptr %s", g.operand("i8"), g.value("ptr"))
	}
}

func (g *generator) region(depth int) {
	for range g.IntN(9 - 3*depth) {
		switch choice := g.IntN(12); {
		case depth == 2 || choice > 3:
			g.instruction()
		case choice == 0:
			g.loop(depth)
		default:
			g.branch(depth, choice == 1)
		}
	}
}

func (g *generator) branch(depth int, isSwitch bool) {
	arms, join, types := []string{g.name("a"), g.name("b")}, g.name("join"), []string{g.of("i1", "i8"), g.of("i8", "i16")}
	if isSwitch {
		arms = append(arms, g.name("c"), g.name("d"))
		g.line("  switch i8 %s, label %%%s [ i8 1, label %%%s i8 2, label %%%s i8 %s, label %%%s ]", g.value("i8"), arms[0], arms[1], arms[2], g.of("0", "3", "5"), arms[g.IntN(2)*2+1])
	} else {
		g.line("  br i1 %s, label %%%s, label %%%s", g.condition(), arms[0], arms[1])
	}
	outer, entries, constants := len(g.scope), make([][]string, len(types)), g.IntN(3) == 0
	for _, arm := range arms {
		if g.start(arm); !constants {
			g.region(depth + 1)
		}
		for i, t := range types {
			entry := g.operand(t)
			if constants {
				entry = fmt.Sprint(g.IntN(map[string]int{"i1": 2, "i8": 5, "i16": 900}[t]))
			}
			entries[i] = append(entries[i], fmt.Sprintf("[ %s, %%%s ]", entry, g.block))
		}
		g.line("  br label %%%s", join)
		g.scope = g.scope[:outer]
	}
	g.start(join)
	for i, t := range types {
		g.define(t, "phi %s %s", t, strings.Join(entries[i], ", "))
	}
}

func (g *generator) loop(depth int) {
	head, latch, exit, from, seed := g.name("head"), g.name("latch"), g.name("exit"), g.block, g.operand("i8")
	g.line("  br label %%%s", head)
	g.start(head)
	counter := g.define("i8", "phi i8 [ %d, %%%s ], [ %%%s.next, %%%s ]", g.IntN(3), from, head, latch)
	g.define("i8", "phi i8 [ %s, %%%s ], [ %%%s.carried, %%%s ]", seed, from, head, latch)
	g.region(depth + 1)
	g.line("  br label %%%s", latch)
	g.start(latch)
	g.line("  %%%s.carried = %s i8 %s, %s", head, g.of("add", "or", "and", "shl", "xor"), g.value("i8"), g.of("0", "1", "2"))
	g.line("  %%%s.next = add %s i8 %s, 1", head, g.flags("nuw", "nsw"), counter)
	g.line("  br i1 %s, label %%%s, label %%%s", g.define("i1", "icmp %s i8 %s, 4", g.of("ne", "ult", "slt"), counter), head, exit)
	g.start(exit)
}

func (g *generator) function() string {
	g.line(`target datalayout = "e-n8:16:32:64"`)
	g.line("define i8 @f(i1 %%c, i4 %%n, i8 %%x, i8 noundef %%y, i16 %%w, ptr %%p) {")
	g.start("entry")
	g.region(0)
	g.region(0)
	g.line("  store i16 %s, ptr %%p, align 1", g.value("i16"))
	g.line("  ret i8 %s\n}", g.define("i8", "select i1 %s, i8 %s, i8 %s", g.value("i1"), g.value("i8"), g.value("i8")))
	return g.text.String()
}
