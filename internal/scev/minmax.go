package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// UMax returns the unsigned maximum of integers of one width.
func (s *Analysis) UMax(ops ...*Expr) *Expr { return s.MinMax(UMax, ops...) }

// SMax returns the signed maximum.
func (s *Analysis) SMax(ops ...*Expr) *Expr { return s.MinMax(SMax, ops...) }

// UMin returns the unsigned minimum.
func (s *Analysis) UMin(ops ...*Expr) *Expr { return s.MinMax(UMin, ops...) }

// maxComparedOps is the most operands of a minimum or maximum that are compared in pairs.
const maxComparedOps = 6

// MinMax returns the minimum or maximum of a kind.
func (s *Analysis) MinMax(kind Kind, ops ...*Expr) *Expr {
	if kind == UMinSeq {
		return s.uminSeq(ops)
	}
	pred, list := kind.MinMaxPred(), flatten(make([]*Expr, 0, fewOps), kind, ops)
	slices.SortFunc(list, Compare)
	// Constants sort first, and fold into one.
	for list = slices.Compact(list); len(list) > 1 && list[1].IsConst(); list = list[1:] {
		list[1] = s.Const(kindTable[kind].fold(list[0].Int, list[1].Int))
	}
	// A recurrence's range would draw in its loop's count, and is left to Scope.Simplify.
	list = dropBeaten(list, func(a, b *Expr) bool {
		return !a.Has(AddRec) && !b.Has(AddRec) && pred.AlwaysHolds(s.Range(a), s.Range(b))
	})
	if len(list) == 1 {
		return list[0]
	}
	return s.node(kind, list[0].Type, list...)
}

// dropBeaten removes the operands of a minimum or maximum that another is sure to be as extreme as.
func dropBeaten(list []*Expr, beats func(a, b *Expr) bool) []*Expr {
	for i := len(list) - 1; i >= 0 && len(list) <= maxComparedOps; i-- {
		if slices.ContainsFunc(list, func(other *Expr) bool { return other != list[i] && beats(other, list[i]) }) {
			list = slices.Delete(list, i, i+1)
		}
	}
	return list
}

// uminSeq returns the minimum of operands of which each is looked at only if none before it is zero. That is
// how the counts of successive exits combine: a later test, which may be poison, is not reached once one has left.
func (s *Analysis) uminSeq(ops []*Expr) *Expr {
	var list []*Expr
	for _, op := range flatten(nil, UMinSeq, ops) {
		last := len(list) - 1
		switch {
		case slices.Contains(list, op):
		case last >= 0 && (!mayBeZero(s.Range(list[last])) || !s.addsPoison(op, list[last])):
			// There is no zero to hide poison, or no poison to hide.
			list[last] = s.UMin(list[last], op)
		case last < 0 || !list[last].IsZero():
			list = append(list, op)
		}
	}
	if len(list) == 1 {
		return list[0]
	}
	return s.node(UMinSeq, list[0].Type, list...)
}

// addsPoison reports whether e may be poison while other is not.
func (s *Analysis) addsPoison(e, other *Expr) bool {
	// Poison in a leaf makes other poison too, unless other can hide it.
	hides := other.Has(UMinSeq) || other.Has(Select)
	return e.Any(func(leaf *Expr) bool {
		return leaf.Kind == Unknown && (hides || !other.Contains(leaf)) && !s.neverPoison(leaf.Value)
	})
}

// Cmp returns the i1 that compares two integers.
func (s *Analysis) Cmp(p ir.Pred, x, y *Expr) *Expr {
	if x.IsConst() || !y.IsConst() && Compare(x, y) > 0 {
		p, x, y = p.Swapped(), y, x
	}
	if core, offset := s.SplitConst(x); p.IsEquality() && y.IsConst() && !x.IsConst() {
		x, y = core, s.Const(y.Int.Sub(offset))
	}
	switch holds, known := facts.CompareRanges(p, s.Range(x), s.Range(y)); {
	case x == y:
		return s.Bool(p.HoldsIfEqual())
	case known:
		return s.Bool(holds)
	case p.IsEquality() && x.Width() == 1 && y.IsConst():
		if (p == ir.EQ) == y.IsOne() {
			return x
		}
		return s.Not(x)
	case p.IsEquality() && x.Kind == ZExt && y.IsConst() && y.Int.BitLen() <= x.Ops[0].Width():
		return s.Cmp(p, x.Ops[0], s.Trunc(y, x.Ops[0].Type))
	}
	return s.table.intern(&Expr{Kind: Cmp, Type: s.module.Bool(), Pred: p}, []*Expr{x, y})
}

// Select returns cond ? a : b, for integers.
func (s *Analysis) Select(cond, a, b *Expr) *Expr {
	switch {
	case a == b || cond.IsOne():
		return a
	case cond.IsZero():
		return b
	case a.IsOne() && b.IsZero():
		return s.ZExt(cond, a.Type)
	case a.IsZero() && b.IsOne():
		return s.ZExt(s.Not(cond), a.Type)
	case a.Kind == Select && a.Ops[0] == cond:
		return s.Select(cond, a.Ops[1], b)
	case b.Kind == Select && b.Ops[0] == cond:
		return s.Select(cond, a, b.Ops[2])
	case cond.Kind == Cmp:
		if e := s.selectAsMinMax(cond.Pred, cond.Ops[0], cond.Ops[1], a, b); e != nil {
			return e
		}
	}
	return s.node(Select, a.Type, cond, a, b)
}

// LogicalAnd returns a && b.
func (s *Analysis) LogicalAnd(a, b *Expr) *Expr { return s.Select(a, b, s.Bool(false)) }

// LogicalOr returns a || b.
func (s *Analysis) LogicalOr(a, b *Expr) *Expr { return s.Select(a, s.Bool(true), b) }

// selectAsMinMax returns "x p y ? a : b" as a minimum or maximum plus an offset, or nil.
func (s *Analysis) selectAsMinMax(p ir.Pred, x, y, a, b *Expr) *Expr {
	if x.Width() > a.Width() {
		return nil
	}
	x, y = s.Resize(x, a.Type, p.IsSigned()), s.Resize(y, a.Type, p.IsSigned())
	if p.IsEquality() {
		if p == ir.NE {
			a, b = b, a
		}
		// x == 0 ? 1 + d : x + d is umax(x, 1) + d.
		if d := s.Sub(b, x); y.IsZero() && s.Sub(a, d).IsOne() && !s.addsPoison(d, x) {
			return s.Add(s.UMax(x, s.Int(x.Type, 1)), d)
		}
		return nil
	}
	if e := s.armsAsMinMax(p, x, y, a, b); e != nil {
		return e
	}
	// Either side may give way to a neighbour: x < y is x <= y-1, if y-1 does not wrap. That
	// differs from x < y-1 only where the sides are equal, and there either arm will do.
	for range 2 {
		up := p.IsLess() == p.HoldsIfEqual()
		neighbour := s.Plus(y, -1)
		if up {
			neighbour = s.Plus(y, 1)
		}
		mayMatch := y.IsConst() || neighbour == a || neighbour == b
		if mayMatch && !s.Range(y).Contains(limit(y.Width(), p.IsSigned(), up)) {
			if e := s.armsAsMinMax(p, x, neighbour, a, b); e != nil {
				return e
			}
		}
		p, x, y = p.Swapped(), y, x
	}
	return nil
}

// armsAsMinMax is selectAsMinMax for an ordering whose sides are the arms, but for one offset: x < y ? x + d : y + d is min(x, y) + d.
func (s *Analysis) armsAsMinMax(p ir.Pred, x, y, a, b *Expr) *Expr {
	if d := s.Sub(a, x); d == s.Sub(b, y) {
		return s.Add(s.MinMax(minMaxFor(p), x, y), d)
	}
	if d := s.Sub(b, x); d == s.Sub(a, y) {
		return s.Add(s.MinMax(minMaxFor(p.Swapped()), x, y), d)
	}
	return nil
}

// limit returns the greatest or least integer of a width.
func limit(width int, signed, greatest bool) apint.Int {
	least := apint.Zero(width)
	if signed {
		least = apint.MinSigned(width)
	}
	if greatest {
		return least.Not()
	}
	return least
}
