package fold_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

func TestCases(t *testing.T) { passtest.Run(t) }

// TestIntrinsicsAgreeWithTheInterpreter folds each call on every choice of operands. Optimise has the interpreter compare the results.
func TestIntrinsicsAgreeWithTheInterpreter(t *testing.T) {
	operands := strings.NewReplacer("$i", "0|1|-1|127|-128", "$f", "0.0|-0.0|0.5|-2.5|0x7FF0000000000000|0x7FF8000000000000|0x36A0000000000000")
	for result, calls := range map[string][]string{
		"i8": {
			"smin(i8 $i, i8 $i)", "umax(i8 $i, i8 $i)", "scmp(i8 $i, i8 $i)", "ucmp(i8 $i, i8 $i)", "abs(i8 $i, i1 false)",
			"ctpop(i8 $i)", "ctlz(i8 $i, i1 false)", "cttz(i8 $i, i1 false)", "bitreverse(i8 $i)", "expect(i8 $i, i8 1)",
			"fshl(i8 18, i8 52, i8 $i)", "fshr(i8 18, i8 52, i8 $i)", "fptosi.sat(float $f)", "fptoui.sat(float $f)",
			"sadd.sat(i8 $i, i8 $i)", "uadd.sat(i8 $i, i8 $i)", "ssub.sat(i8 $i, i8 $i)", "usub.sat(i8 $i, i8 $i)",
			"vector.reduce.mul(<2 x i8> <i8 $i, i8 3>)", "vector.reduce.smax(<2 x i8> <i8 $i, i8 3>)",
		},
		"{ i8, i1 }": {"sadd.with.overflow(i8 $i, i8 $i)", "usub.with.overflow(i8 $i, i8 $i)", "smul.with.overflow(i8 $i, i8 $i)"},
		"i1":         {"is.fpclass(float $f, i32 341)", "is.fpclass(float $f, i32 204)", "is.fpclass(float $f, i32 240)", "is.fpclass(float $f, i32 770)"},
		"float": {
			"fabs(float $f)", "copysign(float $f, float -1.0)", "sqrt(float $f)", "minnum(float $f, float $f)", "maximum(float $f, float $f)",
			"floor(float $f)", "ceil(float $f)", "trunc(float $f)", "round(float $f)", "rint(float $f)", "fma(float 0.0, float 3.0, float 1.5)",
		},
	} {
		var source strings.Builder
		for _, call := range calls {
			for _, instance := range choices(operands, call) {
				fmt.Fprintf(&source, "define %[1]s @f%[2]d() {\n%%r = call %[1]s @llvm.%[3]s\nret %[1]s %%r\n}\n", result, source.Len(), instance)
			}
		}
		for _, f := range (passtest.Case{Source: source.String(), Passes: "instsimplify"}).Optimise(t).Module.Definitions() {
			if first := f.Entry().First(); first.Op != ir.OpRet {
				t.Errorf("%s is not folded on %v", first.Intrinsic(), first.AppendArgs(nil))
			}
		}
	}
}

// choices returns a text with each placeholder replaced by each of its alternatives.
func choices(alternatives *strings.Replacer, text string) (all []string) {
	at := strings.IndexByte(text, '$')
	if at < 0 {
		return []string{text}
	}
	for choice := range strings.SplitSeq(alternatives.Replace(text[at:at+2]), "|") {
		all = append(all, choices(alternatives, text[:at]+choice+text[at+2:])...)
	}
	return all
}

func TestMathCallsFoldOnlyWhereErrnoStays(t *testing.T) {
	for call, want := range map[string]string{
		"asin(double -1.0)": "-1.5707963267948966", "acos(double 0.0)": "1.5707963267948966", "asin(double 0.25)": "0.25268025514207865",
		"atan2(double 1.0, double 2.0)": "0.4636476090008061", "log10(double 1000.0)": "3", "log2(double 10.0)": "3.321928094887362",
		"cosh(double 1.0)": "1.5430806348152437", "exp2(double 0.5)": "1.4142135623730951", "pow(double 3.0, double -2.0)": "0.1111111111111111",
		"fmod(double 7.5, double 2.0)": "1.5", "tanh(double -0.0)": "-0",
		"log(double 0.0)": "a call", "sqrt(double -1.0)": "a call", "acos(double 2.0)": "a call", "fmod(double 1.0, double 0.0)": "a call",
		"exp(double 800.0)": "a call", "exp(double -740.0)": "a call",
	} {
		name, args, _ := strings.Cut(call, "(")
		params := strings.Repeat(", double", strings.Count(args, ","))
		source := fmt.Sprintf("declare double @%s(double%s)\ndefine double @f() {\n%%r = call double @%s\nret double %%r\n}", name, params, call)
		got := "a call"
		if result := fold.MathCall(passtest.Parse(t, source).Definitions()[0].Entry().First()); result != nil {
			x, _ := result.AsFloat()
			got = fmt.Sprint(x)
		}
		if got != want {
			t.Errorf("%s gives %s, want %s", call, got, want)
		}
	}
}
