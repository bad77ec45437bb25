package pass_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/pipeline"
	"github.com/gyre/gyre/internal/why"
)

func TestGrammar(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "",
		"sroa":                                "function(sroa)",
		"licm,indvars":                        "function(loop(licm,indvars))",
		"module(function(function(sroa)))":    "function(sroa)",
		"cgscc(inline,licm,sroa)":             "cgscc(inline,function(loop(licm),sroa))",
		"loop-mssa(licm),globaldce,adce":      "function(loop-mssa(licm)),globaldce,function(adce)",
		" sroa , print<loops> ":               "function(sroa,print<loops>)",
		"loop-unroll<O3;no-partial;runtime;>": "function(loop(loop-unroll<O3;no-partial;runtime>))",
		"loop-unroll<full-unroll-max=8>":      "function(loop(loop-unroll<full-unroll-max=8>))",
	} {
		if got, err := pipeline.Parse(text, ""); err != nil || got.String() != want {
			t.Errorf("%q is %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestGrammarErrors(t *testing.T) {
	for text, want := range map[string]string{
		"sora":                           `did you mean "sroa"`,
		"print<lops>":                    `did you mean "print<loops>"`,
		"sroa,":                          "expected the name of a pass",
		"function(sroa":                  "expected a comma or )",
		"sroa)":                          "expected a comma",
		"function":                       "a group must be",
		"sroa(adce)":                     "only a group",
		"licm<":                          "has no >",
		"function(globaldce)":            "is a module pass",
		"default<O4>":                    "default takes one of",
		"loop-unroll<full-unroll-max=x>": "does not take the parameter",
		strings.Repeat("module(", 200):   "nested more than",
	} {
		if _, err := pipeline.Parse(text, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

// run runs a pipeline of the given passes, and returns its log.
func run(ctx context.Context, t *testing.T, m *ir.Module, text string, options pass.Options, passes ...*pass.Pass) (string, error) {
	t.Helper()
	p, err := (&pass.Registry{Passes: passes}).Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	options.Log = &log
	_, err = p.Run(ctx, m, options)
	return log.String(), err
}

const oneFunc = "define i32 @f(i32 %x) {\n  %y = add i32 %x, 1\n  ret i32 %y\n}\n"

var (
	size      = pass.Analysis[int]{Name: "size", Compute: func(f *pass.Func) int { f.Printf("size "); return f.Len() }}
	blocks    = pass.Analysis[int]{Name: "blocks", Lasts: pass.UntilFlowChanges, Compute: func(f *pass.Func) int { f.Printf("blocks "); return 1 }}
	look      = &pass.Pass{Name: "look", Func: func(f *pass.Func) { f.Printf("look "); size.Of(f); blocks.Of(f) }}
	lookAgain = &pass.Pass{Name: "again", Func: func(f *pass.Func) { f.Printf("again "); size.Of(f) }}
	grow      = &pass.Pass{Name: "grow", Func: func(f *pass.Func) { ir.AtEnd(f.Entry()).Freeze(f.Params[0]) }}
)

func TestPassesAndAnalysesRunOnlyAfterAChange(t *testing.T) {
	log, err := run(t.Context(), t, passtest.Parse(t, oneFunc), "look,look,again,grow,look", pass.Options{}, look, lookAgain, grow)
	if want := "look size blocks again look size "; err != nil || log != want {
		t.Errorf("the log is %q, %v; want %q", log, err, want)
	}
}

func TestFaultsNameThePassAndTheFunction(t *testing.T) {
	crash := &pass.Pass{Name: "crash", Func: func(f *pass.Func) { f.Entry().First().Erase() }}
	spoil := &pass.Pass{Name: "spoil", Func: func(f *pass.Func) { f.Entry().First().SetArg(0, f.Entry().First()) }}
	for _, text := range []string{"crash", "cgscc(crash)", "spoil"} {
		_, err := run(t.Context(), t, passtest.Parse(t, oneFunc), text, pass.Options{VerifyEach: true}, crash, spoil)
		if fault, ok := errors.AsType[*pass.InternalError](err); !ok || !strings.Contains(text, fault.Pass) || fault.Func != "f" {
			t.Errorf("%s gives %v", text, err)
		}
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if log, err := run(ctx, t, passtest.Parse(t, oneFunc), "look", pass.Options{}, look); !errors.Is(err, context.Canceled) || log != "" {
		t.Errorf("a cancelled run logs %q and gives %v", log, err)
	}
}

// Every function looks at every other, callee or not, and sees it as a serial run would.
func TestWorkersSeeASerialOrder(t *testing.T) {
	const n = 60
	var source strings.Builder
	for i := range n {
		fmt.Fprintf(&source, "define void @f%d() {\n  call void @f%d()\n  call void @f%d()\n  ret void\n}\n", i, i/2, (i*7+3)%n/3)
	}
	peek := &pass.Pass{Name: "peek", CGSCC: func(u *pass.Unit) {
		for _, f := range u.Funcs {
			m, done := f.Module(), 0
			for _, other := range m.Funcs {
				if other.AttrsSeenBy(f.Func).Fn.Has(ir.Cold) {
					done++
				}
			}
			f.SetAttrs(ir.Attrs{Fn: m.AttrSet(ir.Attr{Kind: ir.Cold}, ir.Attr{Kind: ir.StringAttr, Name: "after", Text: fmt.Sprint(done)})})
		}
	}}
	var want string
	for _, workers := range []int{1, 2, 3, 16} {
		m := passtest.Parse(t, source.String())
		if _, err := run(t.Context(), t, m, "peek", pass.Options{Workers: workers}, peek); err != nil {
			t.Fatal(err)
		}
		if got := asm.ModuleText(m); workers == 1 {
			want = got
		} else if got != want || !strings.Contains(got, fmt.Sprintf(`"after"="%d"`, n-1)) {
			t.Errorf("%d workers give\n%s", workers, got)
		}
	}
}

func TestDeferredWorkIsDoneUnlessTheFunctionIsInlined(t *testing.T) {
	const source = `
define internal void @absorbed() {
  ret void
}
define internal void @refused() {
  ret void
}
define internal void @shared() {
  ret void
}
define void @top() {
  call void @absorbed()
  call void @refused() noinline
  call void @shared()
  call void @shared()
  ret void
}`
	name := &pass.Pass{Name: "name", Func: func(f *pass.Func) { f.Printf("%s ", f.Name()) }}
	inline := pipeline.Registry("").Lookup("inline")
	log, err := run(t.Context(), t, passtest.Parse(t, source), "cgscc(inline,function<deferrable>(name))", pass.Options{}, inline, name)
	if want := "shared top refused "; err != nil || log != want {
		t.Errorf("ran on %q, %v; want %q", log, err, want)
	}
}

func TestLoopWithCountlessBackedgesIsLeftWithARemark(t *testing.T) {
	for backedges, want := range map[int]string{100: "visited ", 5000: "OutOfBudget"} {
		var cases strings.Builder
		for i := range backedges {
			fmt.Fprintf(&cases, " i32 %d, label %%loop", i)
		}
		m := passtest.Parse(t, "define void @f(i32 %x) {\n  br label %loop\nloop:\n  switch i32 %x, label %done ["+cases.String()+"]\ndone:\n  ret void\n}\n")
		visit := &pass.Pass{Name: "visit", Loop: func(f *pass.Func, _ *flow.Loop) *why.Reason { f.Printf("visited "); return nil }}
		p, err := (&pass.Registry{Passes: []*pass.Pass{visit}}).Parse("visit")
		if err != nil {
			t.Fatal(err)
		}
		var got strings.Builder
		report, err := p.Run(t.Context(), m, pass.Options{Log: &got, Remarks: true})
		if err != nil {
			t.Fatal(err)
		}
		for _, remark := range report.Remarks {
			got.WriteString(remark.Code)
		}
		if got.String() != want {
			t.Errorf("with %d back edges: got %q, want %q", backedges, &got, want)
		}
	}
}

// The manager remembers which loops are in form, but not past an edit.
func TestFormsAreRestoredAfterAnEdit(t *testing.T) {
	m := passtest.Parse(t, `define i32 @f(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i32 0
}`)
	visit := &pass.Pass{Name: "visit", Loop: func(f *pass.Func, l *flow.Loop) *why.Reason { f.Printf("%v ", l.Escape() == nil); return nil }}
	open := &pass.Pass{Name: "open", Func: func(f *pass.Func) {
		l := f.Loops().Top()[0]
		l.Exits()[0].Term().SetArg(0, l.Header.First())
	}}
	p, err := (&pass.Registry{Passes: []*pass.Pass{visit, open}}).Parse("function(loop(visit),open,loop(visit))")
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	if _, err := p.Run(t.Context(), m, pass.Options{Log: &got}); err != nil || got.String() != "true true " {
		t.Errorf("in LCSSA form: %q, %v; want it both times", &got, err)
	}
}
