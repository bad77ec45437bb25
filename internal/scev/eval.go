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
	if ev.done, env.scratch = env.scratch, nil; ev.done == nil {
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
		if x = ev.compute(e); ev.done != nil {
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
		return ev.recurrence(e)
	case Cmp:
		return apint.Bool(e.Pred.Holds(ev.eval(e.Ops[0]), ev.eval(e.Ops[1])))
	case Select:
		return ev.eval(e.Ops[2-ev.eval(e.Ops[0]).Uint64()])
	case Ctlz, Cttz, Ctpop:
		return applyConst(e.Kind, ev.eval(e.Ops[0]), apint.Int{})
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
		x = applyConst(e.Kind, x, ev.eval(op))
	}
	return x
}

func (ev *evaluator) recurrence(e *Expr) apint.Int {
	n, ok := ev.Iteration(e.Loop)
	if !ok {
		return ev.fail(e)
	}
	return polynomialConst(e.Ops, apint.New(64, n), ev.eval)
}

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

// binomialConst returns (n choose k) modulo 2^width; see [Analysis.Binomial].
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

// applyConst computes a binary operation, or a bit count of x.
func applyConst(kind Kind, x, y apint.Int) apint.Int {
	width := x.Width()
	switch kind {
	case Add:
		return x.Add(y)
	case Mul:
		return x.Mul(y)
	case UDiv:
		return x.UDiv(y.UMax(apint.One(width)))
	case URem:
		return x.URem(y.UMax(apint.One(width)))
	case SDiv:
		return x.SDiv(y)
	case SRem:
		return x.SRem(y)
	case And:
		return x.And(y)
	case Or:
		return x.Or(y)
	case Xor:
		return x.Xor(y)
	case Shl:
		return x.Shl(y.Clamp(width))
	case LShr:
		return x.LShr(y.Clamp(width))
	case AShr:
		return x.AShr(y.Clamp(width))
	case Ctlz:
		return apint.New(width, uint64(x.LeadingZeros()))
	case Cttz:
		return apint.New(width, uint64(x.TrailingZeros()))
	case Ctpop:
		return apint.New(width, uint64(x.OnesCount()))
	}
	if kind.MinMaxPred().Holds(x, y) {
		return x
	}
	return y
}
