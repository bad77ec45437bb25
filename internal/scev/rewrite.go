package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// With returns e's operation on other operands, simplified.
func (s *Analysis) With(e *Expr, ops ...*Expr) *Expr {
	if slices.Equal(ops, e.Ops) {
		return e
	}
	switch e.Kind {
	case Trunc, ZExt, SExt:
		return s.Resize(ops[0], e.Type, e.Kind == SExt)
	case PtrToInt:
		return s.PtrToInt(ops[0])
	case AddRec:
		return s.AddRec(e.Loop, ops...)
	case Cmp:
		return s.Cmp(e.Pred, ops[0], ops[1])
	case Power:
		return s.Power((&Expr{Ops: slices.Clone(ops), row: e.row}).AsPower())
	case Crossing:
		return s.Crossing((&Expr{Ops: slices.Clone(ops)}).AsCrossing())
	}
	return s.Apply(e.Kind, ops...)
}

// Apply returns an operation that its kind and operands determine, simplified.
func (s *Analysis) Apply(kind Kind, ops ...*Expr) *Expr {
	switch kind {
	case Add:
		return s.Add(ops...)
	case Mul:
		return s.Mul(ops...)
	case UDiv:
		return s.UDiv(ops[0], ops[1])
	case URem:
		return s.URem(ops[0], ops[1])
	case UMax, SMax, UMin, SMin, UMinSeq:
		return s.MinMax(kind, ops...)
	case Select:
		return s.Select(ops[0], ops[1], ops[2])
	}
	return s.applyToBits(kind, ops)
}

// Binary returns what an integer instruction computes from two operands. The divisor of a signed division must be a positive constant.
func (s *Analysis) Binary(op ir.Op, x, y *Expr) *Expr {
	if op == ir.OpSub {
		return s.Sub(x, y)
	}
	return s.Apply(kindOf(op, ir.NoIntrinsic), x, y)
}

// MapOperands returns e's operation on what a function makes of each operand, or nil if it makes nil of any.
func (s *Analysis) MapOperands(e *Expr, f func(*Expr) *Expr) *Expr {
	ops := make([]*Expr, 0, fewOps)
	for _, op := range e.Ops {
		mapped := f(op)
		if mapped == nil {
			return nil
		}
		ops = append(ops, mapped)
	}
	return s.With(e, ops...)
}

// rewritten has what the parts of an expression have been mapped to. It is nil for one that is better walked as a tree.
type rewritten map[*Expr]*Expr

func newRewritten(e *Expr) rewritten {
	if e.size > smallTree {
		return rewritten{}
	}
	return nil
}

// once returns what a part is mapped to, which it computes the first time.
func (done rewritten) once(e *Expr, compute func() *Expr) *Expr {
	if done == nil {
		return compute()
	}
	result, ok := done[e]
	if !ok {
		result = compute()
		done[e] = result
	}
	return result
}

// A Rewriter maps an expression from the top down, visiting shared parts once.
type Rewriter struct {
	s    *Analysis
	rule func(*Rewriter, *Expr) *Expr
	done rewritten
}

// Rewrite maps e by a rule, which returns a node's replacement, most often by [Rewriter.Operands].
// If the rule returns nil for any node, so does Rewrite.
func (s *Analysis) Rewrite(e *Expr, rule func(*Rewriter, *Expr) *Expr) *Expr {
	return (&Rewriter{s, rule, newRewritten(e)}).Apply(e)
}

// Apply maps an expression by the rule.
func (r *Rewriter) Apply(e *Expr) *Expr {
	if e.Kind == Const {
		return e
	}
	return r.done.once(e, func() *Expr { return r.rule(r, e) })
}

// Operands maps e's operands by the rule, and puts e together again.
func (r *Rewriter) Operands(e *Expr) *Expr { return r.s.MapOperands(e, r.Apply) }

// Substitute returns e with one part in place of another.
func (s *Analysis) Substitute(e, old, with *Expr) *Expr {
	return s.Rewrite(e, func(r *Rewriter, x *Expr) *Expr {
		switch {
		case x == old:
			return with
		case x.leaves&old.leaves != old.leaves:
			return x
		}
		return r.Operands(x)
	})
}

// SubstituteAll returns e with each of some leaves replaced by its counterpart, all at once.
func (s *Analysis) SubstituteAll(e *Expr, old, with []*Expr) *Expr {
	if len(old) == 0 {
		return e
	}
	return s.Rewrite(e, func(r *Rewriter, x *Expr) *Expr {
		if i := slices.Index(old, x); i >= 0 {
			return with[i]
		}
		return r.Operands(x)
	})
}

// PostIncrement returns e with each recurrence of l advanced by one iteration.
func (s *Analysis) PostIncrement(e *Expr, l *flow.Loop) *Expr {
	return s.Rewrite(e, func(r *Rewriter, x *Expr) *Expr {
		switch {
		case !x.Has(AddRec):
			return x
		case x.IsRec(l):
			return s.next(x)
		}
		return r.Operands(x)
	})
}

// next returns a recurrence one iteration on: each operand gains the one after it.
func (s *Analysis) next(rec *Expr) *Expr {
	ops := append(make([]*Expr, 0, fewOps), rec.Ops...)
	for i := range len(ops) - 1 {
		ops[i] = s.Add(ops[i], ops[i+1])
	}
	return s.AddRec(rec.Loop, ops...)
}

// Previous returns a recurrence one iteration back, so that [Analysis.PostIncrement] of it is rec.
func (s *Analysis) Previous(rec *Expr) *Expr {
	ops := append(make([]*Expr, 0, fewOps), rec.Ops...)
	for i := len(ops) - 2; i >= 0; i-- {
		ops[i] = s.Sub(ops[i], ops[i+1])
	}
	return s.AddRec(rec.Loop, ops...)
}
