package legal_test

import (
	"testing"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
)

// named returns the instructions of a module's functions by their names.
func named(t *testing.T, source string) map[string]*ir.Value {
	t.Helper()
	values := map[string]*ir.Value{}
	for _, f := range passtest.Parse(t, source).Definitions() {
		for v := range f.Instrs() {
			values[v.Name()] = v
		}
	}
	return values
}

// These guards are about more than one instruction, so no scene holds them.
func TestTokensAndFinalCalls(t *testing.T) {
	v := named(t, `
declare token @llvm.call.preallocated.setup(i32) nounwind willreturn memory(none) nosync
declare token @llvm.experimental.convergence.anchor() convergent nounwind willreturn memory(none)
declare i32 @llvm.takes.token(token) nounwind willreturn memory(none) nosync
declare i32 @pure(i32) speculatable nounwind willreturn memory(none)
define i32 @f(i32 %x) convergent {
  %far = call token @llvm.call.preallocated.setup(i32 1)
  %near = call token @llvm.call.preallocated.setup(i32 2)
  %anchor = call token @llvm.experimental.convergence.anchor()
  %taker = call i32 @llvm.takes.token(token %near)
  %plain = call i32 @pure(i32 %x)
  br label %next
next:
  %distant = call i32 @llvm.takes.token(token %far)
  %final = musttail call i32 @pure(i32 %x)
  ret i32 %final
}`)
	for _, c := range []struct {
		question  string
		got, want bool
	}{
		{"move a plain call", legal.CanMove(v["plain"]), true},
		{"move a token", legal.CanMove(v["near"]), false},
		{"move its user", legal.CanMove(v["taker"]), false},
		{"skip a token", legal.CanSkip(v["near"]), false},
		{"merge tokens", legal.CanMerge(v["near"], v["near"]), false},
		{"repeat a token with its user", legal.CanRepeat(v["near"]), true},
		{"repeat a token without its user", legal.CanRepeat(v["far"]), false},
		{"repeat an anchor", legal.CanRepeat(v["anchor"]), false},
		{"reuse a plain call", legal.CanReuse(v["plain"]), true},
		{"reuse for musttail", legal.CanReuse(v["final"]), false},
		{"merge musttail", legal.CanMerge(v["final"], v["final"]), false},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", c.question, c.got, c.want)
		}
	}
}

func TestAPromiseThatIsAboutToBeDroppedAllowsNothing(t *testing.T) {
	v := named(t, `
define i64 @f(i1 %c, ptr %box) {
  %early = load ptr, ptr %box, !dereferenceable !{i64 8}, !align !{i64 8}
  br i1 %c, label %read, label %done
read:
  %late = load ptr, ptr %box, !dereferenceable !{i64 8}, !align !{i64 8}
  %safe = load i64, ptr %early, align 8
  %unsafe = load i64, ptr %late, align 8
  br label %done
done:
  ret i64 0
}`)
	branch := v["early"].Next()
	if safe, unsafe := legal.CanSpeculateAt(v["safe"], branch), legal.CanSpeculateAt(v["unsafe"], branch); !safe || unsafe {
		t.Errorf("through the early pointer: %v, through the late one: %v", safe, unsafe)
	}
}

func TestFirstTrip(t *testing.T) {
	for _, c := range []struct {
		name, attrs, before string
		want                bool
	}{
		{"nothing in the way", "", "", true},
		{"a call that may not return", "", "call void @stop()", false},
		{"a way out", "", "br i1 %c, label %exit, label %on\non:", false},
		{"a way out that the first trip passes", "", "%out = icmp eq i32 %i, 5\nbr i1 %out, label %exit, label %on\non:", true},
		{"a way out that the first trip takes", "", "%out = icmp eq i32 %i, 0\nbr i1 %out, label %exit, label %on\non:", false},
		{"an inner loop", "", "br label %inner\ninner: br i1 %c, label %inner, label %on\non:", false},
		{"an inner loop that must end", "mustprogress", "br label %inner\ninner: br i1 %c, label %inner, label %on\non:", true},
		{"an inner loop that waits in a call", "mustprogress", "br label %inner\ninner: %go = call i1 @poll()\nbr i1 %go, label %inner, label %on\non:", false},
		{"a cycle with two entries", "mustprogress", "br i1 %c, label %one, label %two\none: br label %two\ntwo: br i1 %c, label %one, label %on\non:", false},
	} {
		subject := named(t, `
declare void @stop()
declare i1 @poll() nounwind willreturn memory(read)
define void @f(i1 %c, i32 %x) `+c.attrs+` {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %subject, %latch ]
  `+c.before+`
  br label %latch
latch:
  %subject = sdiv i32 1, %x
  br i1 %c, label %loop, label %exit
exit:
  ret void
}`)["subject"]
		graph := flow.New(subject.Func())
		trip := legal.FirstTripOf(graph.Loops().Of(subject.Block()), graph.Loops(), graph.Dom())
		if got := trip.Executes(subject); got != c.want {
			t.Errorf("%s: guaranteed to execute = %v, want %v", c.name, got, c.want)
		}
	}
}
