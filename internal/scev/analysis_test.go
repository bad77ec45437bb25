package scev_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// samples returns the functions of the tests of the passes that use the analysis.
func samples(t *testing.T) (funcs []*ir.Func) {
	t.Helper()
	for _, pattern := range []string{"../opt/inspect/testdata/scalar-evolution/*.ll", "../opt/loop/*/testdata/*/*.ll"} {
		paths, err := filepath.Glob(pattern)
		if err != nil || len(paths) == 0 {
			t.Fatalf("no files match %s: %v", pattern, err)
		}
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			m, err := asm.Parse(path, source, asm.Options{})
			if err != nil {
				t.Fatal(err)
			}
			funcs = append(funcs, m.Definitions()...)
		}
	}
	return funcs
}

// answers asks every question about a function, in an order that a seed chooses, and lists the answers in a fixed one.
func (s subject) answers(seed uint64) []string {
	var questions []func() string
	for v := range s.f.Instrs() {
		questions = append(questions, func() string {
			e := s.Of(v)
			if e == nil {
				return ""
			}
			return fmt.Sprint(v, " = ", e, s.Range(e), s.NoWrap(e))
		})
		if loops := s.Graph().Loops(); v.Op.IsTerminator() && loops.IsHeader(v.Block()) {
			questions = append(questions, func() string {
				counts := s.Backedges(loops.Of(v.Block()))
				return fmt.Sprint(v.Block(), counts.Exact, counts.Max, counts.ConstMax, counts.Why)
			})
		}
	}
	answers := make([]string, len(questions))
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(questions)) {
		answers[i] = questions[i]()
	}
	return answers
}

func TestAnswersDoNotDependOnOrder(t *testing.T) {
	for _, f := range samples(t) {
		want := fresh(f).answers(0)
		for seed := range uint64(6) {
			if diff := cmp.Diff(want, fresh(f).answers(seed+1)); diff != "" {
				t.Fatalf("@%s, in order %d:\n%s", f.Name(), seed+1, diff)
			}
		}
	}
}

// TestEditsAreFollowed changes constants and predicates behind the analysis's back, and compares it with a new one.
func TestEditsAreFollowed(t *testing.T) {
	for _, f := range samples(t) {
		s, edits := fresh(f), 0
		s.answers(0)
		for v := range f.Instrs() {
			switch {
			case edits == 6 || v.Op != ir.OpICmp && v.Op != ir.OpAdd:
				continue
			case v.Op == ir.OpICmp:
				v.SetPred(v.Pred().Swapped())
			case v.Arg(1).Op == ir.OpInt:
				v.SetArg(1, v.Type.Const(v.Arg(1).Int().Plus(2)))
			}
			edits++
			if diff := cmp.Diff(fresh(f).answers(0), s.answers(0)); diff != "" {
				t.Fatalf("@%s, after editing %v:\n%s", f.Name(), v, diff)
			}
		}
	}
}

func TestLongChain(t *testing.T) {
	var source strings.Builder
	source.WriteString("define i64 @f(i64 %x0) {\n")
	const length = 100_000
	for i := range length {
		fmt.Fprintf(&source, "%%x%d = add i64 %%x%d, 2\n", i+1, i)
	}
	fmt.Fprintf(&source, "ret i64 %%x%d\n}", length)
	if got := analyse(t, source.String()).of(fmt.Sprint("x", length)).String(); got != "(200000 + %x0)" {
		t.Errorf("the end of the chain is %s", got)
	}
}

func TestPredicatedRecurrence(t *testing.T) {
	s := analyse(t, `define void @f(ptr %p, i64 %n, i64 %stride) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %wide = zext i32 %i to i64
  %index = mul i64 %wide, %stride
  %at = getelementptr i32, ptr %p, i64 %index
  %next = add i32 %i, 1
  %stay = icmp ult i64 %wide, %n
  br i1 %stay, label %loop, label %done
done:
  ret void
}`)
	assumed := s.Predicated(s.outermost())
	assumed.Assume(ir.EQ, s.of("stride"), s.Int(s.value("stride").Type, 1))
	got := fmt.Sprint(assumed.Affine(s.value("at")), "; ", assumed.Backedges().Exact, "; ", assumed.Check())
	if want := "{%p,+,4}<%loop>; %n; ((%stride eq 1) ? (%n ule 4294967295) : false)"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// A scope remembers its ranges, and how its guards read in a wider type, only while the ranges behind them hold.
func TestScopesForgetWhatRestedOnAPromise(t *testing.T) {
	s := analyse(t, `define i32 @f(ptr %p, ptr %q, i32 %i) {
  %x = load i32, ptr %p, !range !0
  %y = load i32, ptr %q, !range !0
  %below = icmp ult i32 %i, %y
  %less = icmp slt i32 %x, %y
  %both = and i1 %below, %less
  br i1 %both, label %guarded, label %other
guarded:
  %here = add i32 %i, 1
  ret i32 %here
other:
  ret i32 0
}
!0 = !{i32 0, i32 100}`)
	sc, wide := s.At(s.value("here")), s.f.Module().Int(64)
	ask := func() string {
		return fmt.Sprint(sc.Range(s.of("i")), sc.Proves(ir.ULT, s.ZExt(s.of("x"), wide), s.ZExt(s.of("y"), wide)))
	}
	if got, want := ask(), "[0,99) true"; got != want {
		t.Errorf("with the metadata: got %s, want %s", got, want)
	}
	s.value("x").SetMeta(ir.MetaRange, nil)
	s.value("y").SetMeta(ir.MetaRange, nil)
	if got, want := ask(), "[0,-1) false"; got != want {
		t.Errorf("without it: got %s, want %s", got, want)
	}
}
