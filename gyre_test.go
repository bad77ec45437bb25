package gyre_test

import (
	"context"
	"errors"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gyre/gyre"
)

func parse(t *testing.T, source string) *gyre.Module {
	t.Helper()
	m, err := gyre.Parse("test.ll", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestBitcodeComesBack(t *testing.T) {
	m := parse(t, "source_filename = \"f.c\"\ndefine i32 @twice(i32 %x) {\n  %y = add nsw i32 %x, %x\n  ret i32 %y\n}\n")
	var stored strings.Builder
	if err := m.WriteBitcode(&stored); err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(stored.String(), "BC") {
		t.Errorf("the output starts with %.4q, which is not bitcode's magic", stored.String())
	}
	if got, want := parse(t, stored.String()).String(), m.String(); got != want {
		t.Errorf("bitcode came back as\n%s\nwant\n%s", got, want)
	}
}

func TestMistakesSayWhere(t *testing.T) {
	for want, mistake := range map[string]func(m *gyre.Module, b gyre.Builder, x gyre.Value){
		"where i32 is needed": func(m *gyre.Module, b gyre.Builder, x gyre.Value) { b.Add(x, m.Int(8).Int(1)) },
		"fadd does not work":  func(_ *gyre.Module, b gyre.Builder, x gyre.Value) { b.FAdd(x, x) },
		"a value is missing":  func(_ *gyre.Module, b gyre.Builder, x gyre.Value) { b.Mul(x, gyre.Value{}) },
		"another module":      func(_ *gyre.Module, b gyre.Builder, x gyre.Value) { b.Or(x, gyre.NewModule("", "").Int(32).Zero()) },
		"has ended already":   func(_ *gyre.Module, b gyre.Builder, x gyre.Value) { b.Ret(x) },
		"is no predicate":     func(_ *gyre.Module, b gyre.Builder, x gyre.Value) { b.Cmp("olt", x, x) },
		"takes 1 arguments":   func(m *gyre.Module, b gyre.Builder, _ gyre.Value) { b.Call(m.Func("f")) },
		"no integer type":     func(m *gyre.Module, _ gyre.Builder, _ gyre.Value) { m.Int(0) },
		"with another type":   func(m *gyre.Module, _ gyre.Builder, _ gyre.Value) { m.Declare("f", m.Void()) },
		"holds a zero byte":   func(_ *gyre.Module, _ gyre.Builder, x gyre.Value) { x.Named("a\x00b") },
		"does not dominate it": func(m *gyre.Module, b gyre.Builder, x gyre.Value) {
			y := b.Add(x, x)
			b.Ret(y)
			m.Func("f").Evolution(x)
			x.ReplaceUses(y)
			m.Func("f").Evolution(y)
		},
		"zext": func(m *gyre.Module, b gyre.Builder, x gyre.Value) { b.Cast("zext", x, m.Int(8)) },
	} {
		m := gyre.NewModule("test", "x86_64-pc-linux-gnu")
		f := m.Declare("f", m.Int(32), m.Int(32))
		b := f.NewBlock("entry")
		mistake(m, b, f.Param(0))
		b.Ret(f.Param(0))
		if err := m.WriteText(io.Discard); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "gyre_test.go:") {
			t.Errorf("the error is %v; want %q and the caller's line", err, want)
		}
	}
}

// Every method is called with zero arguments, on a zero handle and on a real one.
func TestNothingPanics(t *testing.T) {
	for i := range 24 {
		m := parse(t, fill)
		f := m.Func("fill")
		var loop gyre.Loop
		for loop = range f.Loops() {
			break
		}
		count, _ := loop.Backedges()
		subjects := []any{
			m, f, loop, count, loop.Header(), loop.Header().AtEnd(), f.Param(0), m.Ptr(),
			f.Address(), loop.Header().Terminator(), m.Const(), m.DistinctTuple(),
		}
		subject := reflect.ValueOf(subjects[i/2])
		if i%2 == 0 {
			subject = reflect.Zero(subject.Type())
		}
		for _, method := range subject.Methods() {
			var args []reflect.Value
			for param := range method.Type().Ins() {
				args = append(args, reflect.Zero(param))
			}
			if method.Type().IsVariadic() {
				args = args[:len(args)-1]
			}
			method.Call(args)
		}
		if err := m.Verify(); i%2 == 0 && err != nil {
			t.Errorf("zero handles have spoilt a module: %v", err)
		}
	}
}

func TestOptimizeFailures(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if err := parse(t, fill).Optimize(cancelled, gyre.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled run gives %v", err)
	}
	with := func(work func(gyre.Func) error) gyre.Options {
		return gyre.Options{Pipeline: "mine", Passes: []gyre.Pass{{Name: "mine", Func: work}}}
	}
	if err := parse(t, fill).Optimize(t.Context(), with(func(gyre.Func) error { return io.EOF })); !errors.Is(err, io.EOF) {
		t.Errorf("a pass's error comes back as %v", err)
	}
	for want, options := range map[string]gyre.Options{
		"did you mean":          {Pipeline: "sora"},
		"no pass has the flag":  {Flags: map[string]string{"unroll": "1"}},
		"in pass mine":          with(func(gyre.Func) error { panic("oops") }),
		"only its own function": with(func(f gyre.Func) error { f.Module().CString(""); return nil }),
		"the whole module":      with(func(f gyre.Func) error { return f.Module().Optimize(t.Context(), gyre.Options{}) }),
		"pass mine on @fill":    with(func(f gyre.Func) error { f.NewBlock("unfinished"); return nil }),
	} {
		if err := parse(t, fill).Optimize(t.Context(), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}

const counter = `
define internal i32 @count(i32 %unused, i32 %n) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nuw i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i32 %i
}
define i32 @main(i32 %n) {
  %r = call i32 @count(i32 0, i32 %n)
  ret i32 %r
}`

func TestExpandingOutsideAPassDeclaresItsIntrinsics(t *testing.T) {
	m := parse(t, counter)
	f := m.Func("count")
	count, _ := slices.Collect(f.Loops())[0].Backedges()
	if _, ok := slices.Collect(f.Blocks())[0].AtEnd().Expand(count); !ok {
		t.Fatalf("%v cannot be expanded", count)
	}
	if err := m.WriteBitcode(io.Discard); err != nil || !strings.Contains(m.String(), "declare i32 @llvm.umax.i32") {
		t.Errorf("%v, in\n%s", err, m)
	}
}

func TestMisusedHandles(t *testing.T) {
	for want, misuse := range map[string]func(m *gyre.Module, f gyre.Func){
		"an edit has removed it": func(_ *gyre.Module, f gyre.Func) {
			l := slices.Collect(f.Loops())[0]
			header := l.Header()
			header.Terminator().Erase()
			header.AtEnd().Unreachable()
			l.Depth()
		},
		"has been erased": func(m *gyre.Module, f gyre.Func) {
			unused := f.Param(0)
			if m.Optimize(t.Context(), gyre.Options{Pipeline: "deadargelim"}) == nil {
				slices.Collect(f.Blocks())[0].AtEnd().Add(unused, unused)
			}
		},
		"only its own function": func(m *gyre.Module, f gyre.Func) {
			stray := gyre.Pass{Name: "stray", Func: func(own gyre.Func) error {
				if own != f {
					f.NewBlock("").Unreachable()
				}
				return nil
			}}
			_ = m.Optimize(t.Context(), gyre.Options{Pipeline: "stray", Passes: []gyre.Pass{stray}, Workers: 1}) // the module keeps it
		},
	} {
		m := parse(t, counter)
		misuse(m, m.Func("count"))
		if err := m.Verify(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}

func TestConcurrentModules(t *testing.T) {
	source, err := os.ReadFile("examples/loops.ll")
	if err != nil {
		t.Fatal(err)
	}
	texts := make([]string, 6)
	var workers sync.WaitGroup
	for i := range texts {
		m := parse(t, string(source))
		workers.Go(func() {
			if err := m.Optimize(t.Context(), gyre.Options{Workers: i}); err != nil {
				t.Error(err)
			}
			texts[i] = m.String()
		})
	}
	workers.Wait()
	for _, text := range texts {
		if text != texts[0] || !strings.Contains(text, "<4 x i32>") {
			t.Fatalf("a module came out as\n%s", text)
		}
	}
}
