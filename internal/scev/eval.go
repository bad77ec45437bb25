package scev

import (
	"math/bits"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// An Env gives the state of a run, for [Env.Eval]. Each function reports false for what it does not know, and for poison.
// It is for one goroutine.
type Env struct {
	// Value returns an unknown's value; for a pointer, its address.
	Value func(*ir.Value) (apint.Int, bool)
	// Iteration returns how often a loop has taken its back edge since it was last entered.
	Iteration func(*flow.Loop) (uint64, bool)
	// VScale is 0 if it is not known.
	VScale uint64

	scratch map[*Expr]apint.Int // reused by each evaluation of a large expression
}

// Eval returns e's value, of width [Expr.Width]. It fails if it needs something that env does not know.
func (env *Env) Eval(e *Expr) (apint.Int, bool) {
	ev := evaluator{Env: env}
	if e.size <= smallTree {
		x := ev.eval(e)
		return x, !ev.failed
	}
	// The map is taken, not shared, since Value may evaluate too.
	ev.done, env.scratch = env.scratch, nil
	if ev.done == nil {
		ev.done = map[*Expr]apint.Int{}
	}
	x := ev.eval(e)
	clear(ev.done)
	env.scratch = ev.done
	return x, !ev.failed
}

type evaluator struct {
	*Env
	done   map[*Expr]apint.Int
	failed bool
}

func (ev *evaluator) eval(e *Expr) apint.Int {
	x, ok := ev.done[e]
	if !ok {
		x = ev.compute(e)
		if ev.done != nil {
			ev.done[e] = x
		}
	}
	return x
}

func (ev *evaluator) fail(e *Expr) apint.Int {
	ev.failed = true
	return apint.Zero(e.Width())
}

func (ev *evaluator) compute(e *Expr) apint.Int {
	switch e.Kind {
	case Const:
		return e.Int
	case VScale:
		if ev.VScale == 0 {
			return ev.fail(e)
		}
		return apint.New(e.Width(), ev.VScale)
	case Unknown:
		if x, ok := ev.Value(e.Value); ok {
			return x.ZExt(e.Width())
		}
		return ev.fail(e)
	case Trunc, ZExt, SExt, PtrToInt:
		return extendInt(ev.eval(e.Ops[0]), e.Width(), e.Kind == SExt)
	case AddRec:
		if n, ok := ev.Iteration(e.Loop); ok {
			return polynomialConst(e.Ops, apint.New(64, n), ev.eval)
		}
		return ev.fail(e)
	case Cmp:
		return apint.Bool(e.Pred.Holds(ev.eval(e.Ops[0]), ev.eval(e.Ops[1])))
	case Select:
		if ev.eval(e.Ops[0]).IsOne() {
			return ev.eval(e.Ops[1])
		}
		return ev.eval(e.Ops[2])
	case Ctlz, Cttz, Ctpop:
		return kindTable[e.Kind].fold(ev.eval(e.Ops[0]), apint.Int{})
	case Power:
		return e.AsPower().eval(ev.eval)
	case Crossing:
		return e.AsCrossing().eval(ev.eval)
	}
	x := ev.eval(e.Ops[0])
	for _, op := range e.Ops[1:] {
		if e.Kind == UMinSeq && x.IsZero() {
			break
		}
		x = kindTable[e.Kind].fold(x, ev.eval(op))
	}
	return x
}

// polynomialConst is [Analysis.Polynomial] on numbers. A coefficient whose binomial is zero is not evaluated, and so may be poison.
func polynomialConst(coefficients []*Expr, n apint.Int, value func(*Expr) apint.Int) apint.Int {
	sum := value(coefficients[0])
	for k := 1; k <= n.Clamp(len(coefficients)-1); k++ {
		sum = sum.Add(value(coefficients[k]).Mul(binomialConst(n, k, sum.Width())))
	}
	return sum
}

// factorial returns k! as an odd number of a width, times a power of two.
func factorial(k, width int) (odd apint.Int, twos int) {
	odd = apint.One(width)
	for i := uint64(2); i <= uint64(k); i++ {
		twos += bits.TrailingZeros64(i)
		odd = odd.Mul(apint.New(width, i>>bits.TrailingZeros64(i)))
	}
	return odd, twos
}

// binomialConst returns (n choose k) modulo 2^width; see [Analysis.binomial].
func binomialConst(n apint.Int, k, width int) apint.Int {
	if k == 1 {
		return n.ZExt(width)
	}
	odd, twos := factorial(k, width)
	n, product := n.ZExt(width+twos), apint.One(width+twos)
	for i := range k {
		product = product.Mul(n.Plus(int64(-i)))
	}
	return product.LShr(twos).Trunc(width).Mul(odd.Inverse())
}
