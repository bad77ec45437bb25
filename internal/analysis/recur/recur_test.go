package recur_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// The body computes %next from %r. %x varies, and %k and %c do not. Semicolons end its lines.
const loop = `
define void @f(T %start, T %k, i1 %c, ptr %p, ptr %last) {
entry:
  br label %loop
loop:
  %r = phi T [ %start, %entry ], [ %next, %latch ]
  BODY
  br label %latch
latch:
  br i1 %c, label %loop, label %exit
exit:
  ret void
}`

func find(t *testing.T, typ, body string) *recur.Reduction {
	t.Helper()
	if !strings.HasPrefix(body, "%before = phi") {
		body = "%x = load T, ptr %p;" + body
	}
	source := strings.NewReplacer("T", typ, ";", "\n").Replace(strings.Replace(loop, "BODY", body, 1))
	f := passtest.Parse(t, source).Definitions()[0]
	l := flow.New(f).Loops().Top()[0]
	return recur.Find(l, l.Header.First(), func(store *ir.Value) bool { return store.Address().Name() == "last" })
}

func describe(r *recur.Reduction) string {
	switch {
	case r == nil:
		return "none"
	case r.Kind == recur.AnyOf:
		return fmt.Sprint("any of ", r.Selected)
	case r.Kind == recur.FindLast:
		return fmt.Sprint("last ", r.Selected)
	case r.Op == ir.OpCall:
		return r.Intrinsic.String()
	case r.IsOrdered():
		return "ordered " + r.Op.String()
	case r.Store != nil:
		return "stored " + r.Op.String()
	}
	return r.Op.String()
}

func TestFind(t *testing.T) {
	for _, c := range []struct{ name, typ, body, want string }{
		{"sum", "i32", "%next = add nsw T %x, %r", "add"},
		{"difference", "i32", "%s = sub T %r, %x; %next = add T %s, %k", "add"},
		{"product", "i8", "%next = mul T %r, %x", "mul"},
		{"all", "i1", "%next = and T %r, %x", "and"},
		{"conditional sum", "i32", "%s = add T %r, %x; %next = select i1 %c, T %s, T %r", "add"},
		{"sum under a branch", "i32", "br i1 %c, label %a, label %b; a:; %s = add T %r, %x; br label %b; b:; %next = phi T [ %s, %a ], [ %r, %loop ]", "add"},
		{"sum in an inner loop", "i32", "br label %a; a:; %s = phi T [ %r, %loop ], [ %next, %a ]; %next = add T %s, %x; br i1 %c, label %a, label %b; b:", "add"},
		{"maximum", "i32", "%next = call T @llvm.umax.T(T %r, T %x)", "llvm.umax"},
		{"minimum as a select", "i32", "%t = icmp slt T %x, %r; %next = select i1 %t, T %x, T %r", "llvm.smin"},
		{"maximum as a select", "i32", "%t = icmp slt T %x, %r; %next = select i1 %t, T %r, T %x", "llvm.smax"},
		{"any of", "i32", "%t = icmp eq T %x, 0; %next = select i1 %t, T %k, T %r", "any of %k"},
		{"find last", "i32", "%t = icmp eq T %x, 0; %next = select i1 %t, T %r, T %x", "last %x"},
		{"stored sum", "i32", "%next = add T %r, %x; store T %next, ptr %last", "stored add"},
		{"float sum", "float", "%next = fadd reassoc T %r, %x", "fadd"},
		{"dot product", "double", "%next = call reassoc T @llvm.fmuladd.f64(T %x, T %x, T %r)", "fadd"},
		{"strict float sum", "float", "%next = fadd T %r, %x", "ordered fadd"},
		{"float sum with one strict step", "float", "%s = fsub T %r, %x; %next = fadd fast T %s, %k", "ordered fadd"},
		{"float minimum", "float", "%next = call nnan nsz T @llvm.minnum.f32(T %r, T %x)", "llvm.minnum"},
		{"float minimum as a select", "float", "%t = fcmp nnan olt T %x, %r; %next = select nsz i1 %t, T %x, T %r", "llvm.minnum"},
		{"float maximum as a select", "float", "%t = fcmp ogt T %x, %r; %next = select fast i1 %t, T %x, T %r", "llvm.maxnum"},

		{"unchanged", "i32", "%next = select i1 %c, T %r, T %r", "none"},
		{"overwritten", "i32", "%s = add T %r, %x; %next = add T %x, %k", "none"},
		{"reset under a branch", "i32", "br i1 %c, label %a, label %b; a:; %s = add T %r, %x; br label %b; b:; %next = phi T [ %s, %a ], [ 0, %loop ]", "none"},
		{"reset by a select", "i32", "%s = add T %r, %x; %next = select i1 %c, T %s, T 0", "none"},
		{"doubled", "i32", "%next = add T %r, %r", "none"},
		{"subtracted", "i32", "%next = sub T %x, %r", "none"},
		{"two operations", "i32", "%s = mul T %r, %k; %next = add T %s, %x", "none"},
		{"two extremes", "i32", "%s = call T @llvm.umax.T(T %r, T %x); %next = call T @llvm.umin.T(T %s, T %k)", "none"},
		{"two selected values", "i32", "%s = select i1 %c, T %k, T %r; %next = select i1 %c, T 1, T %s", "none"},
		{"shifted", "i32", "%next = shl T %r, %x", "none"},
		{"running sum stored", "i32", "%next = add T %r, %x; store T %next, ptr %p", "none"},
		{"earlier sum stored", "i32", "%next = add T %r, %x; store T %r, ptr %last", "none"},
		{"running sum tested", "i32", "%t = icmp slt T %r, %k; %s = add T %r, %x; %next = select i1 %t, T %s, T %r", "none"},
		{"position of a minimum", "i32", "%t = icmp slt T %x, %r; %next = select i1 %t, T %x, T %r; %at = zext i1 %t to T", "none"},
		{"equality as a select", "i32", "%t = icmp eq T %x, %r; %next = select i1 %t, T %x, T %r", "none"},
		{"read by the next trip", "i32", "%before = phi T [ 0, %entry ], [ %next, %latch ]; %next = add T %r, %k", "none"},
		{"factor of a fused sum", "double", "%next = call fast T @llvm.fmuladd.f64(T %r, T %x, T %x)", "none"},
		{"minimum of NaNs", "float", "%next = call nsz T @llvm.minnum.f32(T %r, T %x)", "none"},
		{"minimum of signed zeros", "float", "%next = call nnan T @llvm.minnum.f32(T %r, T %x)", "none"},
		{"select of NaNs", "float", "%t = fcmp olt T %x, %r; %next = select nsz i1 %t, T %x, T %r", "none"},
		{"select of zeros", "float", "%t = fcmp fast olt T %x, %r; %next = select i1 %t, T %x, T %r", "none"},
		{"any of floats", "float", "%next = select i1 %c, T %k, T %r", "none"},
		{"sum of halves", "half", "%next = fadd fast T %r, %x", "none"},
		{"least pointer", "ptr", "%t = icmp ult T %x, %r; %next = select i1 %t, T %x, T %r", "none"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := describe(find(t, c.typ, c.body)); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestChainHoldsWhatIsComputedFromThePhi(t *testing.T) {
	r := find(t, "i32", "%s = add T %r, %x; %next = add T %s, %k")
	if sum := r.Next.Arg(0); !r.Contains(r.Phi) || !r.Contains(sum) || !r.Contains(r.Next) || r.Contains(sum.Arg(1)) {
		t.Errorf("wrong chain in\n%s", asm.FuncText(r.Phi.Func()))
	}
}

// A start that is a NaN comes out as it is if no trip adds to it, so combining the accumulators must not make it poison.
func TestSkippedUpdateSaysNothingOfTheStart(t *testing.T) {
	const finite = ir.NoNaNs | ir.NoInfs
	if r := find(t, "float", "%s = fadd fast T %r, %x; %next = select i1 %c, T %s, T %r"); r.Flags != ir.FastMath&^finite {
		t.Errorf("under a plain select the flags are %#x", r.Flags)
	}
	if r := find(t, "float", "%s = fadd fast T %r, %x; %next = select nnan ninf i1 %c, T %s, T %r"); r.Flags != ir.FastMath {
		t.Errorf("under a finite select the flags are %#x", r.Flags)
	}
}

func TestIdentityAndIdempotence(t *testing.T) {
	m := ir.NewModule()
	integer, float := m.Int(4), m.Primitive(ir.FloatKind)
	samples := map[*ir.Type][]*ir.Value{float: {float.Float(0), fold.Binary(ir.OpFMul, float.Float(0), float.Float(-1)), float.Float(2.5)}}
	for n := range int64(16) {
		samples[integer] = append(samples[integer], integer.Int(n))
	}
	check := func(typ *ir.Type, op recur.Operation) {
		apply := func(x, y *ir.Value) *ir.Value {
			if op.Op == ir.OpCall {
				return fold.Intrinsic(op.Intrinsic, typ, []*ir.Value{x, y})
			}
			return fold.Binary(op.Op, x, y)
		}
		idempotent := true
		for _, x := range samples[typ] {
			idempotent = idempotent && apply(x, x) == x
			if identity := op.Identity(typ); identity != nil && apply(x, identity) != x {
				t.Errorf("%v: %v changes %v", op, identity, x)
			}
		}
		if idempotent != op.IsIdempotent() || !idempotent && op.Identity(typ) == nil {
			t.Errorf("%v: IsIdempotent is %v, and the identity %v", op, op.IsIdempotent(), op.Identity(typ))
		}
	}
	for _, op := range []ir.Op{ir.OpAdd, ir.OpMul, ir.OpAnd, ir.OpOr, ir.OpXor} {
		check(integer, recur.Operation{Op: op})
	}
	for _, id := range []ir.Intrinsic{ir.SMin, ir.SMax, ir.UMin, ir.UMax} {
		check(integer, recur.Operation{Op: ir.OpCall, Intrinsic: id})
	}
	for _, op := range []recur.Operation{{Op: ir.OpFAdd}, {Op: ir.OpFMul}, {Op: ir.OpCall, Intrinsic: ir.MinNum}, {Op: ir.OpCall, Intrinsic: ir.MaxNum}} {
		check(float, op)
	}
}
