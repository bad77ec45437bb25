package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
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
	case Add:
		return s.Add(ops...)
	case Mul:
		return s.Mul(ops...)
	case UDiv:
		return s.UDiv(ops[0], ops[1])
	case URem:
		return s.URem(ops[0], ops[1])
	case AddRec:
		return s.AddRec(e.Loop, ops...)
	case UMax, SMax, UMin, SMin, UMinSeq:
		return s.MinMax(e.Kind, ops...)
	case Cmp:
		return s.Cmp(e.Pred, ops[0], ops[1])
	case Select:
		return s.Select(ops[0], ops[1], ops[2])
	case Power:
		return s.Power((&Expr{Ops: slices.Clone(ops), row: e.row}).AsPower())
	case Crossing:
		return s.Crossing((&Expr{Ops: slices.Clone(ops)}).AsCrossing())
	}
	return s.Apply(e.Kind, ops...)
}

// A Rewriter maps an expression from the top down, visiting shared parts once.
type Rewriter struct {
	s    *Analysis
	rule func(*Rewriter, *Expr) *Expr
	done map[*Expr]*Expr
}

// Rewrite maps e by a rule, which returns a node's replacement, most often by [Rewriter.Operands].
// If the rule returns nil for any node, so does Rewrite.
func (s *Analysis) Rewrite(e *Expr, rule func(*Rewriter, *Expr) *Expr) *Expr {
	r := &Rewriter{s: s, rule: rule}
	if e.size > smallTree {
		r.done = map[*Expr]*Expr{}
	}
	return r.Apply(e)
}

// Apply maps an expression by the rule.
func (r *Rewriter) Apply(e *Expr) *Expr {
	if e.Kind == Const {
		return e
	}
	result, ok := r.done[e]
	if !ok {
		if result = r.rule(r, e); r.done != nil {
			r.done[e] = result
		}
	}
	return result
}

// Operands maps e's operands by the rule, and puts e together again.
func (r *Rewriter) Operands(e *Expr) *Expr {
	ops := make([]*Expr, 0, 8)
	for _, op := range e.Ops {
		if op = r.Apply(op); op == nil {
			return nil
		}
		ops = append(ops, op)
	}
	return r.s.With(e, ops...)
}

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

// PostIncrement returns e with each recurrence of the given loops advanced by one iteration.
func (s *Analysis) PostIncrement(e *Expr, loops ...*flow.Loop) *Expr {
	return s.shiftRecs(e, loops, func(ops []*Expr) {
		for i := range len(ops) - 1 {
			ops[i] = s.Add(ops[i], ops[i+1])
		}
	})
}

// Normalize undoes [Analysis.PostIncrement]: it returns the expression that gives e when it
// is read after the loops' counters have advanced. It returns nil if none does.
func (s *Analysis) Normalize(e *Expr, loops ...*flow.Loop) *Expr {
	earlier := s.shiftRecs(e, loops, func(ops []*Expr) {
		for i := len(ops) - 2; i >= 0; i-- {
			ops[i] = s.Sub(ops[i], ops[i+1])
		}
	})
	if s.PostIncrement(earlier, loops...) != e {
		return nil
	}
	return earlier
}

func (s *Analysis) shiftRecs(e *Expr, loops []*flow.Loop, shift func(ops []*Expr)) *Expr {
	return s.Rewrite(e, func(r *Rewriter, x *Expr) *Expr {
		switch {
		case !x.Has(AddRec):
			return x
		case x.Kind != AddRec || !slices.Contains(loops, x.Loop):
			return r.Operands(x)
		}
		ops := make([]*Expr, len(x.Ops))
		for i, op := range x.Ops {
			ops[i] = r.Apply(op)
		}
		shift(ops)
		return s.AddRec(x.Loop, ops...)
	})
}

// next returns an affine recurrence one iteration on.
func (s *Analysis) next(rec *Expr) *Expr {
	return s.AddRec(rec.Loop, s.Add(rec.Start(), rec.Step()), rec.Step())
}
