package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// maxDegree is the highest degree that a product of recurrences is multiplied out to.
const maxDegree = 8

func (s *Analysis) node(kind Kind, t *ir.Type, ops ...*Expr) *Expr {
	return s.table.intern(&Expr{Kind: kind, Type: t}, ops)
}

// Const returns a constant.
func (s *Analysis) Const(x apint.Int) *Expr {
	slot := s.table.recentConst(x)
	if *slot == nil || (*slot).Int != x {
		*slot = s.table.intern(&Expr{Kind: Const, Type: s.module.Int(x.Width()), Int: x}, nil)
	}
	return *slot
}

// Int returns n as a constant of an integer type, or of a pointer type's index type.
func (s *Analysis) Int(t *ir.Type, n int64) *Expr {
	if t.IsPtr() {
		t = t.IndexType()
	}
	return s.Const(apint.Signed(t.Bits, n))
}

// Bool returns true or false.
func (s *Analysis) Bool(b bool) *Expr { return s.Const(apint.Bool(b)) }

// VScale returns the run-time multiplier of scalable vectors.
func (s *Analysis) VScale(t *ir.Type) *Expr { return s.node(VScale, t) }

// Unknown returns v as a leaf, without looking at how it is computed.
func (s *Analysis) Unknown(v *ir.Value) *Expr {
	if v.Op == ir.OpInt {
		return s.Const(v.Int())
	}
	if v.IsInstr() {
		s.valueInfo(v) // so that moving v is noticed
	}
	return s.table.intern(&Expr{Kind: Unknown, Type: v.Type, Value: v}, nil)
}

// flatten appends the operands, and in place of those of a kind, their own.
func flatten(to []*Expr, kind Kind, ops []*Expr) []*Expr {
	for _, op := range ops {
		if op.Kind == kind {
			to = append(to, op.Ops...)
		} else {
			to = append(to, op)
		}
	}
	return to
}

// latestLoop returns the innermost or last of the loops that some of the expressions are recurrences of.
func (s *Analysis) latestLoop(ops []*Expr) (latest *flow.Loop) {
	for _, op := range ops {
		if op.Kind != AddRec || op.Loop == latest {
			continue
		}
		if latest == nil || !s.Invariant(op, latest) && s.dom.Rank(op.Loop.Header) > s.dom.Rank(latest.Header) {
			latest = op.Loop
		}
	}
	return latest
}

// Add returns the sum of integers of one width, and at most one pointer whose index has that width.
func (s *Analysis) Add(ops ...*Expr) *Expr {
	switch {
	case len(ops) == 1 || len(ops) == 2 && ops[1].IsZero():
		return ops[0]
	case len(ops) == 2 && ops[0].IsZero():
		return ops[1]
	case len(ops) == 2 && ops[0].IsConst() && ops[1].IsConst():
		return s.Const(ops[0].Int.Add(ops[1].Int))
	}
	terms := flatten(make([]*Expr, 0, fewOps), Add, ops)
	if l := s.latestLoop(terms); l != nil {
		if sum := s.addIntoRec(terms, l); sum != nil {
			return sum
		}
	}
	return s.collectTerms(terms)
}

// addIntoRec merges l's recurrences and the terms that are invariant in it: {a,+,b} + {c,+,d} + e is
// {a+c+e,+,b+d}. It returns nil if there is nothing to merge.
func (s *Analysis) addIntoRec(terms []*Expr, l *flow.Loop) *Expr {
	starts, steps, rest := make([]*Expr, 0, fewOps), make([]*Expr, 1, fewOps), make([]*Expr, 0, fewOps)
	for _, term := range terms {
		switch {
		case term.IsRec(l):
			starts = append(starts, term.Start())
			for i := 1; i < len(term.Ops); i++ {
				if i < len(steps) {
					steps[i] = s.Add(steps[i], term.Ops[i])
				} else {
					steps = append(steps, term.Ops[i])
				}
			}
		case s.Invariant(term, l):
			starts = append(starts, term)
		default:
			rest = append(rest, term)
		}
	}
	if len(starts) == 1 {
		return nil
	}
	steps[0] = s.Add(starts...)
	return s.Add(append(rest, s.AddRec(l, steps...))...)
}

// Factor splits e into a constant and the rest of a product.
func (s *Analysis) Factor(e *Expr) (apint.Int, *Expr) {
	switch {
	case e.Kind != Mul || !e.Ops[0].IsConst():
		return apint.One(e.Width()), e
	case len(e.Ops) == 2:
		return e.Ops[0].Int, e.Ops[1]
	}
	return e.Ops[0].Int, s.node(Mul, e.Type, e.Ops[1:]...)
}

// collectTerms adds up the coefficients of like terms. It overwrites terms.
func (s *Analysis) collectTerms(terms []*Expr) *Expr {
	type scaled struct {
		by         apint.Int
		rest, term *Expr
	}
	t := terms[0].Type
	constant, parts := apint.Zero(terms[0].Width()), make([]scaled, 0, fewOps)
	for _, term := range terms {
		if term.Type.IsPtr() {
			t = term.Type
		}
		if term.Kind == Const {
			constant = constant.Add(term.Int)
		} else {
			by, rest := s.Factor(term)
			parts = append(parts, scaled{by, rest, term})
		}
	}
	slices.SortFunc(parts, func(a, b scaled) int { return Compare(a.rest, b.rest) })
	terms = terms[:0]
	if !constant.IsZero() {
		terms = append(terms, s.Const(constant))
	}
	for i := 0; i < len(parts); {
		part := parts[i]
		for i++; i < len(parts) && parts[i].rest == part.rest; i++ {
			part.by, part.term = part.by.Add(parts[i].by), nil
		}
		if part.term == nil {
			part.term = s.Mul(s.Const(part.by), part.rest)
		}
		if !part.term.IsZero() {
			terms = append(terms, part.term)
		}
	}
	switch len(terms) {
	case 0:
		return s.Int(t, 0)
	case 1:
		return terms[0]
	}
	return s.node(Add, t, terms...)
}

// Plus returns e + n.
func (s *Analysis) Plus(e *Expr, n int64) *Expr { return s.Add(e, s.Int(e.Type, n)) }

// Times returns e × n.
func (s *Analysis) Times(e *Expr, n int64) *Expr { return s.Mul(s.Int(e.Type, n), e) }

// Neg returns -e.
func (s *Analysis) Neg(e *Expr) *Expr { return s.Times(e, -1) }

// Not returns ^e.
func (s *Analysis) Not(e *Expr) *Expr {
	if e.Kind == Cmp {
		return s.Cmp(e.Pred.Inverse(), e.Ops[0], e.Ops[1])
	}
	return s.Plus(s.Neg(e), -1)
}

// Sub returns a - b. The difference of two pointers is an integer; it is
// nil if they have different bases and [Analysis.PtrToInt] fails.
func (s *Analysis) Sub(a, b *Expr) *Expr {
	switch {
	case a == b:
		return s.Int(a.Type, 0)
	case a.IsConst() && b.IsConst():
		return s.Const(a.Int.Sub(b.Int))
	case !b.Type.IsPtr():
	case a.Type.IsPtr() && a.Base() == b.Base():
		a, b = s.Offset(a), s.Offset(b)
	default:
		a, b = s.PtrToInt(a), s.PtrToInt(b)
		if a == nil || b == nil || a.Type != b.Type {
			return nil
		}
	}
	return s.Add(a, s.Neg(b))
}

// Offset returns a pointer's distance from its [Expr.Base].
func (s *Analysis) Offset(e *Expr) *Expr { return s.rebase(e, s.Int(e.Type, 0)) }

// rebase returns a pointer expression with something else in place of its base.
func (s *Analysis) rebase(e, base *Expr) *Expr {
	switch {
	case !isPointer(e):
		return e
	case e.Kind == Unknown:
		return base
	}
	return s.MapOperands(e, func(op *Expr) *Expr { return s.rebase(op, base) })
}

// SplitConst returns e as core + offset, where core has no constant term, not even in a recurrence's start.
func (s *Analysis) SplitConst(e *Expr) (core *Expr, offset apint.Int) {
	inner := e
	for inner.Kind == AddRec {
		inner = inner.Start()
	}
	if inner.Kind == Add {
		inner = inner.Ops[0]
	}
	if inner.Kind != Const || inner.IsZero() {
		return e, apint.Zero(e.Width())
	}
	if e.core == nil {
		e.core = s.Add(e, s.Const(inner.Int.Neg()))
	}
	return e.core, inner.Int
}

// ConstDiff returns a - b if that is a constant.
func (s *Analysis) ConstDiff(a, b *Expr) (apint.Int, bool) {
	switch {
	case a == b:
		return apint.Zero(a.Width()), true
	case a.leaves != b.leaves || a.Type != b.Type || (a.kinds^b.kinds)&^(1<<Const|1<<Add) != 0:
		return apint.Int{}, false
	}
	coreA, offsetA := s.SplitConst(a)
	coreB, offsetB := s.SplitConst(b)
	return offsetA.Sub(offsetB), coreA == coreB
}

// Mul returns the product of integers of one width. Only a constant is multiplied into a sum.
func (s *Analysis) Mul(ops ...*Expr) *Expr {
	if len(ops) == 2 && ops[0].IsConst() && ops[1].IsConst() {
		return s.Const(ops[0].Int.Mul(ops[1].Int))
	}
	constant, factors := apint.One(ops[0].Width()), make([]*Expr, 0, fewOps)
	for _, factor := range flatten(make([]*Expr, 0, fewOps), Mul, ops) {
		if factor.Kind == Const {
			constant = constant.Mul(factor.Int)
		} else {
			factors = append(factors, factor)
		}
	}
	switch {
	case len(factors) == 0 || constant.IsZero():
		return s.Const(constant)
	case len(factors) == 1 && constant.IsOne():
		return factors[0]
	case len(factors) == 1 && (factors[0].Kind == Add || factors[0].Kind == AddRec):
		return s.scaleEach(factors[0], s.Const(constant))
	case !constant.IsOne():
		factors = append(factors, s.Const(constant))
	}
	if l := s.latestLoop(factors); l != nil {
		if product := s.mulIntoRec(factors, l); product != nil {
			return product
		}
	}
	slices.SortFunc(factors, Compare)
	return s.node(Mul, ops[0].Type, factors...)
}

// scaleEach multiplies a sum or a recurrence, which are linear in their operands.
func (s *Analysis) scaleEach(e, by *Expr) *Expr {
	ops := make([]*Expr, 0, fewOps)
	for _, op := range e.Ops {
		ops = append(ops, s.Mul(by, op))
	}
	return s.With(e, ops...)
}

// mulIntoRec merges l's recurrences and the factors that are invariant in it: {a,+,b} × c is
// {a×c,+,b×c}. It returns nil if there is nothing to merge.
func (s *Analysis) mulIntoRec(factors []*Expr, l *flow.Loop) *Expr {
	slices.SortFunc(factors, Compare)
	first := slices.IndexFunc(factors, func(e *Expr) bool { return e.IsRec(l) })
	rec, rest := factors[first], make([]*Expr, 0, fewOps)
	// In a product that stays one, the constant stays in sight, so that like terms can cancel.
	stays := slices.ContainsFunc(factors, func(e *Expr) bool { return !e.IsRec(l) && !s.Invariant(e, l) })
	for i, factor := range factors {
		switch {
		case i == first:
		case !rec.IsRec(l) || stays && factor.IsConst():
			rest = append(rest, factor)
		case factor.IsRec(l) && len(rec.Ops)+len(factor.Ops)-2 <= maxDegree:
			rec = s.mulRecs(rec, factor)
		case s.Invariant(factor, l):
			rec = s.scaleEach(rec, factor)
		default:
			rest = append(rest, factor)
		}
	}
	if len(rest) == len(factors)-1 {
		return nil
	}
	return s.Mul(append(rest, rec)...)
}

// mulRecs multiplies by the identity C(n,i) × C(n,j) = Σ C(k,i) × C(i,k-j) × C(n,k), over max(i,j) ≤ k ≤ i+j.
func (s *Analysis) mulRecs(a, b *Expr) *Expr {
	ops := slices.Repeat([]*Expr{s.Int(a.Type, 0)}, len(a.Ops)+len(b.Ops)-1)
	binomial := func(n, k int) *Expr { return s.Const(binomialConst(apint.New(64, uint64(n)), k, a.Width())) }
	for i, x := range a.Ops {
		for j, y := range b.Ops {
			for k := max(i, j); k <= i+j; k++ {
				ops[k] = s.Add(ops[k], s.Mul(binomial(k, i), binomial(i, k-j), x, y))
			}
		}
	}
	return s.AddRec(a.Loop, ops...)
}

// AddRec returns {ops[0],+,ops[1],+,…}<l>. The operands must be invariant in l, except that the last may be a recurrence of l.
func (s *Analysis) AddRec(l *flow.Loop, ops ...*Expr) *Expr {
	for len(ops) > 1 && ops[len(ops)-1].IsZero() {
		ops = ops[:len(ops)-1]
	}
	switch last := ops[len(ops)-1]; {
	case len(ops) == 1:
		return last
	case last.IsRec(l):
		ops = slices.Concat(ops[:len(ops)-1], last.Ops)
	}
	return s.table.intern(&Expr{Kind: AddRec, Type: ops[0].Type, Loop: l}, ops)
}

// Counter returns {0,+,1}<l>, of an integer type.
func (s *Analysis) Counter(l *flow.Loop, t *ir.Type) *Expr {
	return s.AddRec(l, s.Int(t, 0), s.Int(t, 1))
}

// StepOf returns what a recurrence adds on each iteration, which is a recurrence too unless it is affine.
func (s *Analysis) StepOf(rec *Expr) *Expr { return s.AddRec(rec.Loop, rec.Ops[1:]...) }
