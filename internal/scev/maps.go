package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxCycle      = 16 // steps within which a state has to come round again
	maxDimensions = 5  // of a linear system
)

// iterate returns gⁿ(start), for a map g of x that is the same on every iteration; or nil.
func (y *system) iterate(x, g, start, n *Expr) *Expr {
	st := state{[]*Expr{x}, []*Expr{start}, []*Expr{g}}
	for _, method := range [...]func(*system, state, *Expr) *Expr{
		(*system).shifting, (*system).modular, (*system).restarting, (*system).cycle, (*system).linear,
	} {
		if value := method(y, st, n); value != nil {
			return value
		}
	}
	return nil
}

// asShift takes apart a map that shifts x by a constant.
func (s *Analysis) asShift(g, x *Expr) (kind Kind, by int) {
	switch factor, rest := s.Factor(g); {
	case rest == x && factor.IsPowerOfTwo():
		return Shl, factor.TrailingZeros()
	case len(g.Ops) != 2 || g.Ops[0] != x || !g.Ops[1].IsConst():
	case g.Kind == UDiv && g.Ops[1].Int.IsPowerOfTwo():
		return LShr, g.Ops[1].Int.TrailingZeros()
	case g.Kind == AShr:
		return AShr, g.Ops[1].Int.Clamp(x.Width())
	}
	return Unknown, 0
}

// shiftCount returns n × by in a type, or something past the type's width if it is that.
func (y *system) shiftCount(n *Expr, by int, t *ir.Type) *Expr {
	s := y.s
	n, most := s.Widen(n, s.Int(s.module.Int(16), int64((t.Bits+by-1)/by)))
	return s.Times(s.ZExt(s.UMin(n, most), t), int64(by))
}

func (y *system) shifting(st state, n *Expr) *Expr {
	kind, by := y.s.asShift(st.nexts[0], st.vars[0])
	if by == 0 || st.vars[0].Width() < 4 {
		return nil
	}
	return y.s.Apply(kind, st.starts[0], y.shiftCount(n, by, st.starts[0].Type))
}

// modular solves x' = (a×x + b) % m, if that cannot overflow once x is below m.
func (y *system) modular(st state, n *Expr) *Expr {
	s, x, g := y.s, st.vars[0], st.nexts[0]
	if g.Kind != URem || !s.Invariant(g.Ops[1], y.loop) {
		return nil
	}
	row := y.coefficients(g.Ops[0], st.vars, 0)
	if row == nil {
		return nil
	}
	entry := s.OnEntry(y.loop)
	a, b, m := row[0], row[1], s.UMax(g.Ops[1], s.Int(x.Type, 1))
	residues := ir.ULT.Allowed(entry.Range(m))
	if !residues.UMulFits(entry.Range(a)) || !residues.Mul(entry.Range(a)).UAddFits(entry.Range(b)) {
		return nil
	}
	first, steps := s.Substitute(g, x, st.starts[0]), s.Plus(n, -1)
	if entry.Proves(ir.ULT, st.starts[0], m) {
		first, steps = st.starts[0], n
	}
	wide := s.roomy(max(2*residues.UMax().BitLen()+1, x.Width()))
	m = s.ZExt(m, wide)
	reduced := func(e *Expr) *Expr {
		e, modulus := s.Widen(e, m)
		return s.Trunc(s.URem(e, modulus), wide)
	}
	zero, one := s.Int(wide, 0), s.Int(wide, 1)
	power := MatrixPower{Exponent: steps, Modulus: m, Vector: []*Expr{reduced(first)}, Matrix: []*Expr{reduced(a)}}
	var value *Expr
	switch {
	case a.IsOne():
		value = s.URem(s.Add(s.ZExt(first, wide), s.Mul(reduced(steps), reduced(b))), m)
	case !b.IsZero():
		power.Vector, power.Matrix = append(power.Vector, one), append(power.Matrix, reduced(b), zero, one)
		fallthrough
	default:
		value = s.Power(power)
	}
	if value = s.Trunc(value, x.Type); steps == n {
		return value
	}
	return y.unlessNone(n, st.starts[0], value)
}

// restarting solves a counter that steps while a comparison of it holds, and otherwise stays, or starts again from an invariant.
func (y *system) restarting(st state, n *Expr) *Expr {
	s, x, start := y.s, st.vars[0], st.starts[0]
	t, moved, other := y.asChoice(st.nexts[0])
	if t.pred == 0 {
		return nil
	}
	if moved == x || !moved.Contains(x) {
		t.pred, moved, other = t.pred.Inverse(), other, moved
	}
	step := s.Sub(moved, x)
	if !s.Invariant(step, y.loop) || other != x && !s.Invariant(other, y.loop) {
		return nil
	}
	stepsFrom := func(from *Expr) *Expr {
		rec := s.AddRec(y.loop, from, step)
		return y.solve(test{pred: t.pred, x: s.Substitute(t.x, x, rec), y: s.Substitute(t.y, x, rec)}).Exact
	}
	run := stepsFrom(start)
	if run == nil {
		return nil
	}
	n, run = s.Widen(n, run)
	value := s.Polynomial([]*Expr{start, step}, s.UMin(n, run))
	if other == x {
		return value
	}
	lap := stepsFrom(other)
	if lap == nil {
		return nil
	}
	// If a lap is as long as the type can count, the remainder is the dividend.
	since, lap := s.Widen(s.Plus(s.Sub(n, run), -1), lap)
	since = s.Select(s.Cmp(ir.ULE, since, lap), since, s.URem(since, s.Plus(lap, 1)))
	return s.Select(s.Cmp(ir.ULE, n, run), value, s.Polynomial([]*Expr{other, step}, since))
}

// asChoice reads a select, or a minimum or maximum of two, plus any invariants, as "test ? a : b". The predicate is 0 if e is neither.
func (y *system) asChoice(e *Expr) (t test, a, b *Expr) {
	s, choice := y.s, e
	if e.Kind == Add {
		choice = e.Ops[slices.IndexFunc(e.Ops, func(op *Expr) bool { return !s.Invariant(op, y.loop) })]
	}
	switch {
	case choice.Kind == Select && choice.Ops[0].Kind == Cmp:
		cmp := choice.Ops[0]
		t, a, b = test{pred: cmp.Pred, x: cmp.Ops[0], y: cmp.Ops[1]}, choice.Ops[1], choice.Ops[2]
	case choice.Kind.IsMinMax() && len(choice.Ops) == 2:
		a, b = choice.Ops[0], choice.Ops[1]
		if s.Invariant(a, y.loop) {
			a, b = b, a
		}
		t = test{pred: choice.Kind.MinMaxPred().Strict(), x: a, y: b}
	default:
		return test{}, nil, nil
	}
	rest := s.Sub(e, choice)
	return t, s.Add(a, rest), s.Add(b, rest)
}

// cycle solves a state that soon comes back to an earlier value: one that settles, flips, or trades places.
func (y *system) cycle(st state, n *Expr) *Expr {
	s := y.s
	if slices.ContainsFunc(st.nexts, y.varies) {
		return nil
	}
	history := [][]*Expr{st.starts}
	for len(history) <= maxCycle {
		now, next := history[len(history)-1], make([]*Expr, len(st.vars))
		for i, update := range st.nexts {
			next[i] = s.Rewrite(update, func(r *Rewriter, e *Expr) *Expr {
				if at := slices.Index(st.vars, e); at >= 0 {
					return now[at]
				}
				return r.Operands(e)
			})
			if next[i].size > maxSize {
				return nil
			}
		}
		if lead := slices.IndexFunc(history, func(then []*Expr) bool { return slices.Equal(then, next) }); lead >= 0 {
			place := s.URem(s.Plus(n, int64(-lead)), s.Int(n.Type, int64(len(history)-lead)))
			return y.lookUp(history[:lead], n, y.lookUp(history[lead:len(history)-1], place, now[0]))
		}
		history = append(history, next)
	}
	return nil
}

// lookUp returns the first variable of the state at an index, or a fallback if that is past the end.
func (y *system) lookUp(states [][]*Expr, index, value *Expr) *Expr {
	for i, st := range slices.Backward(states) {
		value = y.choose(y.s.Cmp(ir.EQ, index, y.s.Int(index.Type, int64(i))), st[0], value)
	}
	return value
}

// linear solves x' = Ax + p(n) as a matrix power. The binomials of the polynomial p are further variables, with Pascal's rule for their update.
func (y *system) linear(st state, n *Expr) *Expr {
	s, t := y.s, st.vars[0].Type
	if slices.ContainsFunc(st.vars, func(x *Expr) bool { return x.Type != t || t.IsPtr() }) {
		return nil
	}
	var rows [][]*Expr
	size := len(st.vars)
	for _, next := range st.nexts {
		row := y.coefficients(next, st.vars, maxDimensions-len(st.vars)-1)
		if row == nil {
			return nil
		}
		for i, c := range row {
			if !c.IsZero() {
				size = max(size, i+1)
			}
		}
		rows = append(rows, row)
	}
	if size > maxDimensions {
		return nil
	}
	zero, one := s.Int(t, 0), s.Int(t, 1)
	p := MatrixPower{Exponent: n, Modulus: zero, Vector: slices.Repeat([]*Expr{zero}, size), Matrix: slices.Repeat([]*Expr{zero}, size*size)}
	copy(p.Vector, append(slices.Clip(st.starts), one))
	for i := range size {
		switch row := p.Matrix[i*size:][:size]; {
		case i < len(rows):
			copy(row, rows[i])
		case i > len(rows):
			row[i-1] = one
			fallthrough
		default:
			row[i] = one
		}
	}
	return s.Power(p)
}

// coefficients returns e as a combination of the variables and of C(n,0) to C(n,degree), with invariant coefficients; or nil.
func (y *system) coefficients(e *Expr, vars []*Expr, degree int) []*Expr {
	s := y.s
	row := slices.Repeat([]*Expr{s.Int(e.Type, 0)}, len(vars)+max(degree, 0)+1)
	var add func(e, by *Expr) bool
	add = func(e, by *Expr) bool {
		at, terms := slices.Index(vars, e), []*Expr{s.Const(apint.One(e.Width()))}
		switch {
		case at >= 0:
		case s.Invariant(e, y.loop):
			at, terms = len(vars), []*Expr{e}
		case e.Kind == AddRec && len(e.Ops) <= degree+1:
			at, terms = len(vars), e.Ops
		case e.Kind == Add:
			return !slices.ContainsFunc(e.Ops, func(op *Expr) bool { return !add(op, by) })
		case e.Kind == Mul:
			i := slices.IndexFunc(e.Ops, func(op *Expr) bool { return !s.Invariant(op, y.loop) })
			by = s.Mul(slices.Concat(e.Ops[:i], e.Ops[i+1:], []*Expr{by})...)
			return s.Invariant(by, y.loop) && add(e.Ops[i], by)
		default:
			return false
		}
		for i, term := range terms {
			row[at+i] = s.Add(row[at+i], s.Mul(by, term))
		}
		return true
	}
	if e.size > maxOpenSize || !add(e, s.Int(e.Type, 1)) {
		return nil
	}
	return row
}
