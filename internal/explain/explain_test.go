package explain_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/big"
	"os"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/explain"
	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/pipeline"
)

func jobFor(t *testing.T, source string) *explain.Job {
	t.Helper()
	passes, err := pipeline.Parse("default<O2>", "")
	if err != nil {
		t.Fatal(err)
	}
	return &explain.Job{Input: func() (*ir.Module, error) { return passtest.Parse(t, source), nil }, Passes: passes, Title: "-O2"}
}

func reportOn(t *testing.T, source string) *explain.Report {
	t.Helper()
	report, err := jobFor(t, source).Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func compile(t *testing.T, code string, args ...string) string {
	t.Helper()
	return llvmtest.Run(t, code, "clang", append(args, "--target=x86_64-linux-gnu", "-w", "-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-o", "-")...)
}

func TestText(t *testing.T) {
	for golden, debug := range map[string]string{"testdata/cases.txt": "-g", "testdata/cases-without-debug-info.txt": "-g0"} {
		var text strings.Builder
		if err := reportOn(t, compile(t, "", debug, "-fno-discard-value-names", "testdata/cases.c")).WriteText(&text, false); err != nil {
			t.Fatal(err)
		}
		passtest.Golden(t, golden, text.String())
	}
}

func example(t *testing.T) string {
	t.Helper()
	source, err := os.ReadFile("../../examples/loops.ll")
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func TestJSON(t *testing.T) {
	var text bytes.Buffer
	if err := reportOn(t, example(t)).WriteJSON(&text); err != nil {
		t.Fatal(err)
	}
	passtest.Golden(t, "testdata/loops.json", text.String())
	var back explain.Report
	if err := json.Unmarshal(text.Bytes(), &back); err != nil || back.Version != 1 || back.Functions[1].Loops[0].Position.Line != 11 {
		t.Errorf("the report reads back as %+v, %v", back, err)
	}
}

func TestFormulasAreTrue(t *testing.T) {
	loops := []string{
		"for (T i = a; i < b; i++)", "for (T i = a; i < b; i += 3)", "for (T i = a; i <= b; i += 2)", "for (T i = b; i > a; i -= 5)",
		"for (T i = a; i != b; i++)", "for (T i = 1; i < b - 1; i++)", "for (long i = a; i < b; i += 4)", "for (T i = 0; i < a && i < b; i++)",
		"for (T i = 0; i + 8 <= b; i++)", "for (T i = 2 * a; i >= b; i--)", "for (T i = b; i != 0; i /= 2)",
	}
	var code strings.Builder
	types := []string{"int", "unsigned", "unsigned char"}
	for _, typ := range types {
		for i, loop := range loops {
			body := fmt.Sprintf("int f%d_%d(T a, T b) { volatile int n = 0; %s n++; return n; }\n", len(typ), i, loop)
			code.WriteString(strings.ReplaceAll(body, "T ", typ+" "))
		}
	}
	source := compile(t, code.String(), "-g", "-x", "c", "-")
	m := passtest.Parse(t, source)
	machine, formulas := interp.New(m, interp.Strict, interp.Place(m)), 0
	for _, f := range reportOn(t, source).Functions {
		formula, fn := f.Loops[0].Trips.Exact, m.Lookup(f.Symbol).Func
		if formula == "" {
			continue
		}
		formulas++
		for n := range 81 {
			names, args := environment{}, []interp.Value{}
			for i, name := range []string{"a", "b"} {
				x := []int64{0, 1, 2, 7, 8, 100, 255, -1, -9}[n/(1+8*i)%9]
				if mask := int64(1)<<fn.Params[i].Type.Bits - 1; !strings.HasPrefix(f.Symbol, "f3_") {
					x &= mask
				}
				names[name], args = observed{n: big.NewInt(x)}, append(args, interp.Value{{Bits: uint64(x) & (1<<fn.Params[i].Type.Bits - 1)}})
			}
			result, stop := machine.Run(fn, interp.Options{Steps: 20000}, func() []interp.Value { return args })
			if want := names.evaluate(t, formula); stop == nil && want.Cmp(new(big.Int).SetUint64(result[0].Bits)) != 0 {
				t.Errorf("%s with %v makes %d trips, but %q is %v", f.Symbol, names, result[0].Bits, formula, want)
			}
		}
	}
	if formulas < len(loops)*len(types)/2 {
		t.Errorf("only %d loops have a formula", formulas)
	}
}
