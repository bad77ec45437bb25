package explain_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
)

var loopSeed = flag.Uint64("loop-seed", 1, "chooses the loops of TestRandomFormulasAreWhatHappens")

// randomLoop writes a function with one loop, of any type, test and step, after statements that shuffle its variables.
// A run that goes on for long, or overflows a signed integer, is cut off and is not compared.
func randomLoop(r *rand.Rand, name string) string {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	typ := func() string {
		return pick("int", "int", "unsigned", "long", "unsigned long", "unsigned char", "short")
	}
	value := func() string {
		return pick("a", "b", "c", "a", "b", "0", "1", "20", "a + b", "b - 1", "2 * a", "c + 3", "b / 2", "a & 7", "a - c", "b % 5", "(a < b ? a : b)", "c >> 1")
	}
	before := pick("", "", "a += 2;", "b -= a;", "c = a; a = b;", "if (a > 3) b = 9;", "a = twice(a);", "if (a >= b) return;", "c = b; b *= 3;", "if (c < 1) return;")
	step, tests := pick("i++", "i++", "i += 2", "i += 3", "i += 4", "i += c"), []string{"<", "<", "<=", "!="}
	if r.IntN(3) == 0 {
		step, tests = pick("i--", "i--", "i -= 2", "i -= 5", "i /= 2"), []string{">", ">=", "!="}
	}
	test := func() string {
		return fmt.Sprintf("%s %s (%s)", pick("i", "i", "i", "i + 2", "2 * i"), pick(tests...), value())
	}
	condition := test()
	if r.IntN(5) == 0 {
		condition += " && " + test()
	}
	body := "    tick(); k " + pick("+= 2", "-= a", "+= i", "*= 3", "= i", "++") + ";\n"
	if r.IntN(4) == 0 {
		body += fmt.Sprintf("    if (i %s (%s)) break;\n", pick("==", ">", "<"), value())
	}
	loop := pick(
		fmt.Sprintf("  for (; %s; %s) {\n%s  }\n", condition, step, body),
		fmt.Sprintf("  while (%s) {\n%s    %s;\n  }\n", condition, body, step),
		fmt.Sprintf("  do {\n%s    %s;\n  } while (%s);\n", body, step, condition),
		fmt.Sprintf("  while (1) {\n%s    if (!(%s)) break;\n    %s;\n  }\n", body, condition, step),
		fmt.Sprintf("  while (%s, %s) {\n%s  }\n", step, condition, body))
	return fmt.Sprintf("void %s(%s a, %s b, %s c) {\n  %s\n  %s i = %s; unsigned k = 1;\n%s  sink = k + i;\n}\n", name, typ(), typ(), typ(), before, typ(), value(), loop)
}

func TestRandomFormulasAreWhatHappens(t *testing.T) {
	t.Parallel()
	const loops = 250
	r, source, calls := rand.New(rand.NewPCG(*loopSeed, 0)), "#include <setjmp.h>\nint twice(int); void tick(void); extern jmp_buf too_long; extern int ticks; long sink;\n", ""
	for i := range loops {
		source += randomLoop(r, fmt.Sprint("f", i))
		calls += fmt.Sprintf("  if (ticks = 0, !setjmp(too_long)) f%d(a, b, (a ^ b) & 3);\n", i)
	}
	path := filepath.Join(t.ArtifactDir(), "random.c")
	if err := os.WriteFile(path, []byte(source+"void each_pair(int a, int b) {\n"+calls+"}\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	counted := 0
	for _, p := range clangDialect(cPrelude).check(t, path) {
		if p.count != "" && p.most > 1 {
			counted++
		}
	}
	if counted < loops/4 {
		t.Errorf("only %d of %d loops have a count that was put to the test", counted, loops)
	}
}
