package expand

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
)

// Cheap is the cost of an expansion that is worth making for a small gain.
const Cheap target.Cost = 4

// loopCost stands for a loop of logarithmic length.
const loopCost = 64

// Exceeds reports whether expanding the expressions before an instruction would take more than a budget
// of time. Shared parts count once, and values that are already there are free. It makes no edit.
func (x *Expander) Exceeds(budget target.Cost, at *ir.Value, exprs ...*scev.Expr) bool {
	return x.Cost(budget, at, exprs...) > budget
}

// Cost returns what [Expander.Exceeds] compares with the budget. It stops counting soon after that is passed.
func (x *Expander) Cost(budget target.Cost, at *ir.Value, exprs ...*scev.Expr) (cost target.Cost) {
	x.visitMissing(exprs, at, func(e *scev.Expr) ([]*scev.Expr, bool) {
		own, parts := x.ownCost(e)
		cost += own
		return parts, cost <= budget
	})
	return cost
}

// visitMissing visits, once each, the operations that an expansion would have to emit. visit returns what one needs, and whether to go on.
func (x *Expander) visitMissing(exprs []*scev.Expr, at *ir.Value, visit func(*scev.Expr) ([]*scev.Expr, bool)) {
	seen := map[*scev.Expr]bool{}
	for work := append(make([]*scev.Expr, 0, 16), exprs...); len(work) > 0; {
		e := work[len(work)-1]
		work = work[:len(work)-1]
		if len(e.Ops) == 0 || seen[e] || x.existing(e, at) != nil {
			continue
		}
		parts, more := visit(e)
		if !more {
			return
		}
		seen[e], work = true, append(work, parts...)
	}
}

// ownCost returns the cost of e's operation, and the expressions that it needs.
func (x *Expander) ownCost(e *scev.Expr) (target.Cost, []*scev.Expr) {
	t := e.IntType()
	op := func(op ir.Op) target.Cost { return x.target.OpCost(op, t, nil, target.Time) }
	switch e.Kind {
	case scev.Trunc, scev.ZExt, scev.SExt, scev.PtrToInt:
		return x.target.OpCost(e.Kind.Op(), t, e.Ops[0].Type, target.Time), e.Ops
	case scev.Add:
		parts := make([]*scev.Expr, len(e.Ops))
		for i, term := range e.Ops {
			parts[i] = term
			if x.isNegated(term) {
				parts[i] = x.s.Neg(term)
			}
		}
		return (len(e.Ops) - 1) * op(ir.OpAdd), parts
	case scev.Mul:
		if c := e.Ops[0]; c.IsConst() && c.Int.Abs().IsPowerOfTwo() {
			return op(ir.OpShl) + (len(e.Ops)-2)*op(ir.OpMul), e.Ops
		} else if c.IsConst() && !x.target.IsInline(target.Operation{Op: ir.OpMul, Type: t}) {
			// A shift and an addition for each set bit.
			return 2*c.Int.Abs().OnesCount()*op(ir.OpAdd) + (len(e.Ops)-2)*op(ir.OpMul), e.Ops
		}
		return (len(e.Ops) - 1) * op(ir.OpMul), e.Ops
	case scev.UDiv, scev.URem, scev.SDiv, scev.SRem:
		switch divisor := e.Ops[1]; {
		case !divisor.IsConst():
			return max(op(ir.OpUDiv), Cheap+1), e.Ops
		case divisor.Int.IsPowerOfTwo():
			return op(ir.OpLShr), e.Ops
		}
		// The high half of a product with the reciprocal.
		return 2*op(ir.OpMul) + op(ir.OpLShr), e.Ops
	case scev.AddRec:
		if x.findPhi(e) != nil {
			return 0, nil
		}
		if _, relative := x.relative(e); relative != nil {
			return 0, []*scev.Expr{relative}
		}
		// A phi and an increment for each order.
		return 2 * (len(e.Ops) - 1) * op(ir.OpAdd), e.Ops
	case scev.Power, scev.Crossing:
		return loopCost, e.Ops
	case scev.Cmp:
		return x.target.OpCost(ir.OpICmp, e.Ops[0].Type, nil, target.Time), e.Ops
	}
	if id := e.Kind.Intrinsic(); id != ir.NoIntrinsic {
		return max(len(e.Ops)-1, 1) * x.target.IntrinsicCost(id, t, target.Time), e.Ops
	}
	return op(e.Kind.Op()), e.Ops
}
