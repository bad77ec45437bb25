package constraints_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/passtest"
)

var seeds = flag.Int("seeds", 200, "how many random functions to try")

func TestCases(t *testing.T) { passtest.Run(t) }

// randomGuards returns a function of narrow integers that makes a row of tests, each under all those before it.
func randomGuards(r *rand.Rand) string {
	var text strings.Builder
	values := []string{"%x", "%y", "%z"}
	of := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	operand := func() string { return of(of(values...), of(values...), fmt.Sprint(r.IntN(8)-3)) }
	text.WriteString("define i8 @f(i3 %x, i3 %y, i3 %z) {\n")
	for i := range 6 {
		v, flags := fmt.Sprintf("%%v%d", i), of("", "nuw", "nsw", "nuw nsw")
		switch r.IntN(6) {
		case 0:
			fmt.Fprintf(&text, "%s = call i3 @llvm.%s.i3(i3 %s, i3 %s)\n", v, of("umin", "umax", "smin", "smax"), of(values...), operand())
		case 1:
			fmt.Fprintf(&text, "%s = %s i3 %s, %d\n", v, of("mul "+flags, "shl "+flags, "or disjoint", "urem"), of(values...), 1+r.IntN(2))
		default:
			fmt.Fprintf(&text, "%s = %s %s i3 %s, %s\n", v, of("add", "add", "sub"), flags, of(values...), operand())
		}
		values = append(values, v)
		pred := of("eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge", "samesign ult")
		fmt.Fprintf(&text, "%%c%d = icmp %s i3 %s, %s\n", i, pred, of(values...), operand())
		fmt.Fprintf(&text, "br i1 %%c%[1]d, label %%on%[1]d, label %%off%[1]d\noff%[1]d:\nret i8 %[1]d\non%[1]d:\n", i)
	}
	return text.String() + "ret i8 -1\n}\n"
}

// The interpreter compares each function before and after.
func TestRandomGuards(t *testing.T) {
	decided := 0
	for seed := range uint64(*seeds) {
		c := passtest.Case{Source: randomGuards(rand.New(rand.NewPCG(seed, 0))), Passes: "constraint-elimination"}
		for v := range c.Optimise(t).Module.Funcs[0].Instrs() {
			if len(v.Blocks()) == 2 && v.Arg(0).IsConst() {
				decided++
			}
		}
	}
	if decided < *seeds/2 {
		t.Errorf("only %d tests were decided", decided)
	}
}
