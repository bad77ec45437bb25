package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// IsMinMax reports whether k is one of the minima and maxima.
func (k Kind) IsMinMax() bool { return UMax <= k && k <= UMinSeq }

// MinMaxPred returns the predicate under which a minimum or maximum is its first operand.
func (k Kind) MinMaxPred() ir.Pred {
	return [...]ir.Pred{ir.UGE, ir.SGE, ir.ULE, ir.SLE, ir.ULE}[k-UMax]
}

// minMaxFor returns the kind that "x p y ? x : y" is.
func minMaxFor(p ir.Pred) Kind {
	return UMax + Kind(slices.Index([]ir.Pred{ir.UGE, ir.SGE, ir.ULE, ir.SLE}, p.OrEqual()))
}

// UMax returns the unsigned maximum of integers of one width.
func (s *Analysis) UMax(ops ...*Expr) *Expr { return s.MinMax(UMax, ops...) }

// SMax returns the signed maximum.
func (s *Analysis) SMax(ops ...*Expr) *Expr { return s.MinMax(SMax, ops...) }

// UMin returns the unsigned minimum.
func (s *Analysis) UMin(ops ...*Expr) *Expr { return s.MinMax(UMin, ops...) }

// SMin returns the signed minimum.
func (s *Analysis) SMin(ops ...*Expr) *Expr { return s.MinMax(SMin, ops...) }

// maxRivals is the most operands of a minimum or maximum that are compared in pairs.
const maxRivals = 6

// MinMax returns the minimum or maximum of a kind.
func (s *Analysis) MinMax(kind Kind, ops ...*Expr) *Expr {
	if kind == UMinSeq {
		return s.uminSeq(ops)
	}
	pred, list := kind.MinMaxPred(), flatten(make([]*Expr, 0, 8), kind, ops)
	slices.SortFunc(list, Compare)
	for list = slices.Compact(list); len(list) > 1 && list[1].IsConst(); list = list[1:] {
		if pred.Holds(list[0].Int, list[1].Int) {
			list[1] = list[0]
		}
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

func dropBeaten(list []*Expr, beats func(a, b *Expr) bool) []*Expr {
	for i := len(list) - 1; i >= 0 && len(list) <= maxRivals; i-- {
		if slices.ContainsFunc(list, func(rival *Expr) bool { return rival != list[i] && beats(rival, list[i]) }) {
			list = slices.Delete(list, i, i+1)
		}
	}
	return list
}

func (s *Analysis) uminSeq(ops []*Expr) *Expr {
	var list []*Expr
	for _, op := range flatten(nil, UMinSeq, ops) {
		last := len(list) - 1
		switch {
		case slices.Contains(list, op):
		case last >= 0 && (!s.Range(list[last]).Contains(apint.Zero(op.Width())) || !s.addsPoison(op, list[last])):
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
	shields := other.Has(UMinSeq) || other.Has(Select)
	return e.Any(func(leaf *Expr) bool {
		return leaf.Kind == Unknown && (shields || !other.Contains(leaf)) && !s.neverPoison(leaf.Value)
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
	switch rx, ry := s.Range(x), s.Range(y); {
	case x == y:
		return s.Bool(p.HoldsIfEqual())
	case p.AlwaysHolds(rx, ry):
		return s.Bool(true)
	case p.Inverse().AlwaysHolds(rx, ry):
		return s.Bool(false)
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
		if d := s.Sub(b, x); y.IsZero() && s.Sub(a, d).IsOne() && !s.addsPoison(d, x) {
			return s.Add(s.UMax(x, s.Int(x.Type, 1)), d)
		}
		return nil
	}
	if e := s.orderedChoice(p, x, y, a, b); e != nil {
		return e
	}
	// A comparison can be written with a neighbour of either side: x < y is x <= y-1.
	for range 2 {
		up := p.IsLess() == p.HoldsIfEqual()
		neighbour := s.Plus(y, -1)
		if up {
			neighbour = s.Plus(y, 1)
		}
		if (y.IsConst() || neighbour == a || neighbour == b) && !s.Range(y).Contains(limit(y.Width(), p.IsSigned(), up)) {
			if e := s.orderedChoice(p, x, neighbour, a, b); e != nil {
				return e
			}
		}
		p, x, y = p.Swapped(), y, x
	}
	return nil
}

// orderedChoice is selectAsMinMax for an ordering whose sides are the arms, but for one offset.
func (s *Analysis) orderedChoice(p ir.Pred, x, y, a, b *Expr) *Expr {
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
