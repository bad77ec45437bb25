package scev_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

const algebraLoop = `define void @f(i8 %a, i8 %b, i4 %c) {
entry:
  %ordered = icmp slt i8 %a, %b
  br i1 %ordered, label %loop, label %done
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %j = phi i8 [ %a, %entry ], [ %j.next, %loop ]
  %next = add i8 %i, 1
  %j.next = add i8 %j, 1
  %stay = icmp slt i8 %j.next, %b
  %soon = icmp ult i8 %i, 20
  %both = and i1 %stay, %soon
  br i1 %both, label %loop, label %done
done:
  ret void
}`

// A term is an expression, with the value that plain arithmetic gives it.
type term struct {
	e *scev.Expr
	x apint.Int
}

// An algebra draws terms at one point of a run of algebraLoop.
type algebra struct {
	subject
	t      *rapid.T
	env    *scev.Env
	n      uint64
	leaves []term
}

func newAlgebra(t *rapid.T, s subject) *algebra {
	a := rapid.Int64Range(-128, 126).Draw(t, "a")
	b, c := rapid.Int64Range(a+1, 127).Draw(t, "b"), apint.New(4, rapid.Uint64Range(0, 15).Draw(t, "c"))
	n := rapid.Int64Range(0, min(b-a-1, 20)).Draw(t, "iteration")
	g := &algebra{subject: s, t: t, n: uint64(n), env: env(uint64(n), apint.Signed(8, a), apint.Signed(8, b), c)}
	g.leaves = []term{
		{s.of("a"), apint.Signed(8, a)}, {s.of("b"), apint.Signed(8, b)}, {s.of("c"), c},
		{s.of("i"), apint.Signed(8, n)}, {s.of("j"), apint.Signed(8, a+n)},
	}
	return g
}

func (g *algebra) pick(n int) int { return rapid.IntRange(0, n-1).Draw(g.t, "choice") }

func (g *algebra) resize(a term, width int) term {
	if t := g.f.Module().Int(width); g.pick(2) == 0 {
		return term{g.SExt(a.e, t), a.x.SExt(width)}
	}
	return term{g.ZExt(a.e, g.f.Module().Int(width)), a.x.ZExt(width)}
}

func (g *algebra) term(width, depth int) term {
	switch choice := g.pick(12); {
	case choice == 0 || depth == 0 && choice < 4:
		x := apint.Signed(width, rapid.Int64Range(-9, 17).Draw(g.t, "constant"))
		return term{g.Const(x), x}
	case choice == 1 || depth == 0:
		return g.resize(g.leaves[g.pick(len(g.leaves))], width)
	case choice < 4:
		return g.resize(g.term([]int{1, 3, 8, 16}[g.pick(4)], depth-1), width)
	case choice == 4:
		pred, a, b := ir.IntPreds[g.pick(10)], g.term(width, depth-1), g.term(width, depth-1)
		arms := [2]term{[]term{a, b, g.term(width, 0)}[g.pick(3)], []term{a, b, g.term(width, 0)}[g.pick(3)]}
		e := g.Select(g.Cmp(pred, a.e, b.e), arms[1].e, arms[0].e)
		return term{e, arms[apint.Bool(pred.Holds(a.x, b.x)).Uint64()].x}
	}
	return g.binary(g.term(width, depth-1), g.term(width, g.pick(depth)))
}

func (g *algebra) binary(a, b term) term {
	width := a.x.Width()
	divisor, count := b.x.UMax(apint.One(width)), b.x.Clamp(width)
	return []func() term{
		func() term { return term{g.Add(a.e, b.e), a.x.Add(b.x)} },
		func() term { return term{g.Sub(a.e, b.e), a.x.Sub(b.x)} },
		func() term { return term{g.Mul(a.e, b.e), a.x.Mul(b.x)} },
		func() term { return term{g.UDiv(a.e, b.e), a.x.UDiv(divisor)} },
		func() term { return term{g.URem(a.e, b.e), a.x.URem(divisor)} },
		func() term { return term{g.UMax(a.e, b.e), a.x.UMax(b.x)} },
		func() term { return term{g.SMax(a.e, b.e), a.x.SMax(b.x)} },
		func() term { return term{g.UMin(a.e, b.e), a.x.UMin(b.x)} },
		func() term { return term{g.MinMax(scev.SMin, a.e, b.e), a.x.SMin(b.x)} },
		func() term { return term{g.MinMax(scev.UMinSeq, a.e, b.e), a.x.UMin(b.x)} },
		func() term { return term{g.Apply(scev.And, a.e, b.e), a.x.And(b.x)} },
		func() term { return term{g.Apply(scev.Or, a.e, b.e), a.x.Or(b.x)} },
		func() term { return term{g.Apply(scev.Xor, a.e, b.e), a.x.Xor(b.x)} },
		func() term { return term{g.Apply(scev.Shl, a.e, b.e), a.x.Shl(count)} },
		func() term { return term{g.Apply(scev.LShr, a.e, b.e), a.x.LShr(count)} },
		func() term { return term{g.Apply(scev.AShr, a.e, b.e), a.x.AShr(count)} },
		func() term { return term{g.Apply(scev.Ctlz, a.e), apint.New(width, uint64(a.x.LeadingZeros()))} },
	}[g.pick(3+14*g.pick(2))]()
}

func (g *algebra) expect(what string, e *scev.Expr, a term) {
	if got, _ := g.env.Eval(e); got != a.x {
		g.t.Fatalf("%s %v is %v, which gives %v, not %v", what, a.e, e, got, a.x)
	}
}

// TestAlgebra holds every fold, range and proof against plain evaluation.
func TestAlgebra(t *testing.T) {
	s := analyse(t, algebraLoop)
	l, scope := s.outermost(), s.At(s.value("next"))
	rapid.Check(t, func(t *rapid.T) {
		g := newAlgebra(t, s)
		for range 20 {
			width := []int{4, 8, 8, 16}[g.pick(4)]
			a, b := g.term(width, 1+g.pick(3)), g.term(width, g.pick(3))
			g.expect("the expression", a.e, a)
			g.expect("the simplified", scope.Simplify(a.e), a)
			g.expect("at its iteration,", s.AtIteration(a.e, l, s.Const(apint.New(8, g.n))), a)
			g.expect("at a symbolic iteration,", s.AtIteration(a.e, l, s.of("i")), a)
			if !s.Range(a.e).Contains(a.x) || !scope.Range(a.e).Contains(a.x) || s.TrailingZeros(a.e) > a.x.TrailingZeros() {
				t.Fatalf("%v is %v, but has ranges %v and %v and %d low zeros", a.e, a.x, s.Range(a.e), scope.Range(a.e), s.TrailingZeros(a.e))
			}
			for _, pred := range ir.IntPreds {
				if !pred.Holds(a.x, b.x) && scope.Proves(pred, a.e, b.e) {
					t.Fatalf("proved %v %v %v, for %v and %v", a.e, pred, b.e, a.x, b.x)
				}
			}
			if s.Add(a.e, b.e) != s.Add(b.e, a.e) || s.Mul(a.e, b.e) != s.Mul(b.e, a.e) || s.Sub(s.Add(a.e, b.e), b.e) != a.e {
				t.Fatalf("%v and %v have no one sum and product", a.e, b.e)
			}
		}
	})
}

func TestPostIncrementAndNormalize(t *testing.T) {
	s := analyse(t, algebraLoop)
	l, cubic := s.outermost(), s.Mul(s.of("i"), s.of("j"), s.of("j"))
	later := s.PostIncrement(cubic, l)
	if want := s.Mul(s.of("next"), s.of("j.next"), s.of("j.next")); eval(t, env(5, apint.New(8, 9)), later) != eval(t, env(5, apint.New(8, 9)), want) {
		t.Errorf("after the increment, %v is %v, not %v", cubic, later, want)
	}
	if back := s.Previous(later); back != cubic {
		t.Errorf("normalising %v gives %v, not %v", later, back, cubic)
	}
}
