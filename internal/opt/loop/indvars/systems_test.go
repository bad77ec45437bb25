package indvars_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/passtest"
)

var (
	firstSystem = flag.Uint64("first-system", 0, "the seed of the first random system")
	numSystems  = flag.Uint64("systems", 300, "how many random systems to solve")
)

// In a template, each line is an instruction and the last gives the result. T is the type, and U a wider one.
// X is the variable, Y another, I the counter, A a parameter or a constant, K a constant and S a small one.
// P is a predicate, F some flags, E an extension, M a minimum or maximum, and $n the result of line n.
var (
	updates = []string{
		"add F T X, I", "add F T X, Y", "sub F T A, X", "add F T X, A", "mul F T X, K", "mul T X, A; add T $0, A", "mul T X, K; add T $0, I",
		"add T Y, 0", "add T I, A", "xor T X, I", "xor T X, A", "or T X, A", "and T X, A", "mul T I, S; xor T X, $0",
		"lshr T X, S", "ashr T X, S", "shl F T X, S", "add T X, A; urem T $0, S", "mul T X, S; add T $0, S; urem T $1, S",
		"add T X, A; and T $0, 7", "mul T X, K; add T $0, I; and T $1, 7", "call T @llvm.M(T X, T I)", "call T @llvm.usub.sat(T X, T S)",
		"add F T X, S; call T @llvm.M(T $0, T A)", "and T I, 3; call T @llvm.M(T X, T $0)", "mul F T I, I; call T @llvm.M(T X, T $0)",
		"add F T X, 1; icmp P T $0, A; select i1 $1, T A, T $0", "add T X, S; icmp P T X, A; select i1 $1, T $0, T X",
		"icmp P T I, A; add T X, I; select i1 $0, T $1, T X", "icmp P T I, A; mul T X, K; select i1 $0, T $1, T X",
		"icmp P T I, A; select i1 $0, T I, T X", "icmp P T I, Y; select i1 $0, T A, T I; add T X, $1",
		"and T I, S; icmp P T $0, S; add T X, I; select i1 $1, T $2, T X", "urem T I, S; add T X, $0", "udiv T I, S; add T X, $0",
		"urem T I, S; icmp eq T $0, 0; mul T I, I; select i1 $1, T $2, T A; add T X, $3", "lshr T I, S; mul T $0, I; add T X, $1",
		"and T I, K; add T X, $0", "and T Y, 1; add T X, $0", "mul F T I, I; add F T X, $0", "call T @llvm.M(T I, T A); add T X, $0",
		"trunc T I to i3; E i3 $0 to T; add T X, $1", "E T I to U; mul U $0, $0; lshr U $1, 1; trunc U $2 to T; add T X, $3",
		"E T I to U; E T A to U; icmp P U $0, $1; zext i1 $2 to T; add T X, $3", "mul T X, K; mul T Y, K; add T $0, $1",
		"or T X, I", "and T X, I", "call T @llvm.fshl(T X, T X, T S)", "add F T X, S; srem T $0, 7", "add T X, Y; urem T $0, 5", "urem T Y, 3",
		"icmp P T X, A; E i1 $0 to T; add T X, $1", "add T X, 2; icmp P T $0, 5; add T X, -3; select i1 $1, T $2, T $0",
		"and T I, 1; icmp eq T $0, 0; select i1 $1, T I, T X", "mul F T I, I; udiv T $0, S; add T X, $1", "shl F T I, 1; or T $0, 1; xor T X, $1",
		"sdiv T I, S; srem T I, S; add T $0, $1; add T X, $2", "add F T I, A; E T $0 to U; udiv U $1, 3; trunc U $2 to T; add T X, $3",
	}
	counters = []string{
		"add T X, 1", "add T X, 1", "add F T X, 1", "add F T X, 1", "add F T X, 1", "add F T X, -1", "add F T X, S", "sub F T X, S", "add F T X, A", "sub F T X, A", "add F T X, K",
		"add F T X, Y", "lshr T X, S", "ashr T X, S", "udiv T X, S", "sdiv T X, S", "shl F T X, S", "mul F T X, S", "add T X, -1; and T X, $0",
	}
	conditions = []string{
		"icmp ult T I, A", "icmp slt T I, A", "icmp ne T I, A", "icmp P T I, A", "icmp P T I, A", "icmp P T A, I", "icmp ne T I, 0", "icmp P T I, Y", "icmp P T Y, A", "mul F T I, I; icmp P T $0, A",
		"add F T I, A; icmp P T $0, A", "mul F T I, S; icmp P T $0, A", "E T I to U; E T A to U; icmp P U $0, $1", "E T I to U; icmp P U $0, %wide",
		"and T I, 1; icmp P T $0, 0", "icmp P T I, A; icmp P T I, A; and i1 $0, $1", "icmp P T I, A; icmp P T Y, A; select i1 $0, i1 $1, i1 false",
		"icmp P T I, A; icmp P T I, A; select i1 $0, i1 true, i1 $1", "call {T, i1} @llvm.sadd.with.overflow(T I, T K); extractvalue {T, i1} $0, 1",
	}
	placeholder = regexp.MustCompile(`\b[A-Z]\b|\$\d`)
)

// A system is a random function: a loop, or a nest of two, with no effect but its result.
type system struct {
	*rand.Rand
	text  strings.Builder
	width int
	names int
	outer []string // values that are invariant in the loop being written
}

func (g *system) pick(from ...string) string { return from[g.IntN(len(from))] }

func (g *system) printf(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

func (g *system) name() string {
	g.names++
	return fmt.Sprintf("%%t%d", g.names)
}

func (g *system) invariant() string {
	if g.IntN(3) == 0 {
		return g.pick("0", "0", "1", "5", "-1", "7")
	}
	return g.pick(g.outer...)
}

// emit writes a template's instructions, the last under a given name.
func (g *system) emit(result, template, x, y, i string) string {
	lines, choices := strings.Split(template, "; "), map[string][]string{
		"T": {fmt.Sprint("i", g.width)}, "U": {"i32"}, "X": {x}, "Y": {y}, "I": {i}, "S": {"1", "2", "3"}, "K": {"2", "3", "5", "6", "-2", "-3", "7"},
		"P": {"eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"}, "F": {"", "", "nsw", "nuw", "nuw nsw"},
		"E": {"zext", "sext"}, "M": {"umin", "umax", "smin", "smax"},
	}
	var made []string
	for n, line := range lines {
		line = placeholder.ReplaceAllStringFunc(line, func(word string) string {
			switch word[0] {
			case '$':
				return made[word[1]-'0']
			case 'A':
				return g.invariant()
			}
			return g.pick(choices[word]...)
		})
		if made = append(made, g.name()); n == len(lines)-1 {
			made[n] = result
		}
		g.printf("  %s = %s", made[n], line)
	}
	return result
}

// loop writes a loop that starts in the block being written, and returns its result.
func (g *system) loop(label, from, seed string, depth int) string {
	vars, nexts, starts := make([]string, 2+g.IntN(2)), []string(nil), []string(nil)
	for i := range vars {
		vars[i], nexts, starts = g.name(), append(nexts, g.name()), append(starts, g.invariant())
	}
	starts[1] = seed
	guard := "true"
	if g.IntN(2) == 0 {
		guard = g.emit(g.name(), "icmp P T I, A", "", "", starts[0])
	}
	g.printf("  br i1 %s, label %%%s, label %%%s.after\n%[2]s:", guard, label, label)
	for i, v := range vars {
		g.printf("  %s = phi i%d [ %s, %%%s ], [ %s, %%%s.latch ]", v, g.width, starts[i], from, nexts[i], label)
	}
	exits := g.IntN(5)
	g.exit(exits < 2, label+".body", label+".after", vars)
	g.printf("%s.body:", label)
	g.body(label, vars, nexts, depth)
	g.printf("  br label %%%s.latch\n%[1]s.latch:", label)
	g.exit(exits > 0, label, label+".after", [...][]string{vars, nexts, nexts}[g.IntN(3)])
	result := g.name()
	g.printf("%s.after:\n  %s = phi i%d [ %s, %%%s ]", label, result, g.width, seed, from)
	kept := g.pick("1", "1", "1", "0")[0] - '0'
	if exits < 2 {
		g.printf("    , [ %s, %%%s ]", vars[kept], label)
	}
	if exits > 0 {
		g.printf("    , [ %s, %%%s.latch ]", nexts[kept], label)
	}
	return result
}

func (g *system) body(label string, vars, nexts []string, depth int) {
	g.emit(nexts[0], g.pick(counters...), vars[0], vars[len(vars)-1], "")
	for i := 1; i < len(vars); i++ {
		if i == 1 && depth > 0 {
			saved := g.outer
			g.outer = append([]string{vars[0], vars[0]}, saved...)
			inner := g.loop(label+".inner", label+".body", vars[1], depth-1)
			g.outer = saved
			g.emit(nexts[i], "add T X, 0", inner, "", "")
		} else {
			g.emit(nexts[i], g.pick(updates...), vars[i], vars[1+g.IntN(len(vars)-1)], g.pick(vars[0], vars[0], nexts[0]))
		}
	}
}

func (g *system) exit(leaves bool, stay, leave string, vars []string) {
	if !leaves {
		g.printf("  br label %%%s", stay)
		return
	}
	cond := g.emit(g.name(), g.pick(conditions...), "", vars[len(vars)-1], vars[0])
	if g.IntN(4) == 0 {
		stay, leave = leave, stay
	}
	g.printf("  br i1 %s, label %%%s, label %%%s", cond, stay, leave)
}

func randomSystem(seed uint64) string {
	g := &system{Rand: rand.New(rand.NewPCG(seed, 0)), outer: []string{"%a", "%b", "%c", "%small"}}
	g.width = [...]int{4, 6, 8, 8}[g.IntN(4)]
	g.printf("target datalayout = \"n8:16:32\"\ndefine i%d @f(i%[1]d %%a, i%[1]d %%b, i%[1]d %%c, i32 %%wide) %s {\nentry:", g.width, g.pick("", "", "mustprogress"))
	g.emit("%small", "lshr T X, 2", "%a", "", "")
	result := g.loop("loop", "entry", g.invariant(), g.IntN(5)/4)
	g.printf("  ret i%d %s\n}", g.width, result)
	return g.text.String()
}

// TestRandomSystems has the interpreter compare random pure loops with what their closed forms give, and the analysis's claims with what they do.
func TestRandomSystems(t *testing.T) {
	applied := map[string]int{}
	for seed := *firstSystem; seed < *firstSystem+*numSystems; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			c := passtest.Case{Source: randomSystem(seed), Flags: []string{"-pass-remarks"}}
			c.Passes = [...]string{"", "", "instsimplify,simplifycfg,", "instcombine,loop(loop-rotate),instcombine,"}[seed%4] +
				[...]string{"loop(indvars,loop-deletion)", "loop(indvars,loop-deletion)", "loop(indvars<canonical>)"}[seed%3]
			if seed%5 < 3 {
				c.Flags = append(c.Flags, "-replexitval=always")
			}
			defer func() {
				if t.Failed() {
					t.Logf("-passes=%s %v\n%s", c.Passes, c.Flags, c.Source)
				}
			}()
			for _, remark := range c.Optimise(t).Remarks {
				applied[remark.Code]++
			}
		})
	}
	if t.Log(applied); *numSystems >= 300 && (applied["ClosedForm"] == 0 || applied["Deleted"] == 0) {
		t.Errorf("the systems no longer reach the closed forms: %v", applied)
	}
}
