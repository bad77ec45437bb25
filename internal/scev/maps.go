package scev

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxCycle       = 16 // steps within which a state has to come round again
	maxDimensions  = 5  // of a linear system
	minShiftWidth  = 4  // of a variable that is solved by one shift: a narrower type could not hold its shift counts
	minRotateWidth = 8  // likewise, by one rotation
)

// iterate returns gⁿ(start), for a map g of x that is the same on every iteration; or nil.
func (y *system) iterate(x, g, start, n *Expr) *Expr {
	st := state{[]*Expr{x}, []*Expr{start}, []*Expr{g}}
	for _, method := range [...]func(*system, state, *Expr) *Expr{
		(*system).shifting, (*system).rotating, (*system).modular, (*system).restarting, (*system).cycle, (*system).linear,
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

// shifting solves a shift by a constant: n of them are one shift by n times as much.
func (y *system) shifting(st state, n *Expr) *Expr {
	kind, by := y.s.asShift(st.nexts[0], st.vars[0])
	if by == 0 || st.vars[0].Width() < minShiftWidth {
		return nil
	}
	return y.s.Apply(kind, st.starts[0], y.shiftCount(n, by, st.starts[0].Type))
}

// rotation returns x rotated left by a count below its width.
func (s *Analysis) rotation(x, count *Expr) *Expr {
	return s.Add(s.Apply(Shl, x, count), s.Apply(LShr, x, s.Sub(s.Int(x.Type, int64(x.Width())), count)))
}

// rotating solves a rotation by a constant, likewise.
func (y *system) rotating(st state, n *Expr) *Expr {
	s, x, g := y.s, st.vars[0], st.nexts[0]
	if g.Kind != Add || x.Width() < minRotateWidth {
		return nil
	}
	// A rotation is (x × 2^by) + (x / 2^(width-by)). by is guessed from the first term, and the guess is then checked.
	factor, _ := s.Factor(g.Ops[slices.IndexFunc(g.Ops, func(op *Expr) bool { return op.Kind != UDiv || op == g.Ops[len(g.Ops)-1] })])
	by, width := int64(factor.TrailingZeros()), int64(x.Width())
	if g != s.rotation(x, s.Int(x.Type, by)) {
		return nil
	}
	n, bits := s.Widen(n, s.Int(s.module.Int(32), width))
	return s.rotation(st.starts[0], s.ZExt(s.URem(s.Times(s.URem(n, bits), by), bits), x.Type))
}

// asResidue reads an update as dividend % modulus, given that the variables are below the modulus; or returns nils.
func (y *system) asResidue(st state, i int) (dividend, modulus *Expr) {
	s, x, g := y.s, st.vars[i], st.nexts[i]
	if g.Kind == URem || g.Kind == SRem {
		return g.Ops[0], g.Ops[1]
	}
	// A step that is taken back by the modulus just when it reaches it.
	t, up, down := y.asSelect(g)
	if t.pred == 0 || !s.Invariant(s.Sub(up, x), y.loop) || !s.Invariant(s.Sub(down, x), y.loop) {
		return nil, nil
	}
	for range 2 {
		modulus, turn := s.Sub(up, down), s.Sub(x, down)
		inside := s.OnEntry(y.loop).Assuming(ir.ULT, x, modulus)
		// By induction x stays below the modulus, if it starts there and the test says just whether x < turn.
		startsInside := inside.Proves(ir.ULE, turn, modulus) && inside.Proves(ir.ULT, st.starts[i], modulus)
		if startsInside && inside.Assuming(ir.ULT, x, turn).Proves(t.pred, t.x, t.y) && inside.Assuming(ir.UGE, x, turn).Proves(t.pred.Inverse(), t.x, t.y) {
			return up, modulus
		}
		t.pred, up, down = t.pred.Inverse(), down, up
	}
	return nil, nil
}

// modular solves x' = (Ax + b) % m, if that cannot overflow once the variables are below m.
func (y *system) modular(st state, n *Expr) *Expr {
	s, entry, t := y.s, y.s.OnEntry(y.loop), st.vars[0].Type
	rows, m := y.residueRows(st)
	if m == nil {
		return nil
	}
	// One step brings a lone variable below the modulus.
	starts, steps := st.starts, n
	if slices.ContainsFunc(starts, func(start *Expr) bool { return !entry.Proves(ir.ULT, start, m) }) {
		if len(starts) > 1 || st.nexts[0].Kind != URem {
			return nil
		}
		starts, steps = []*Expr{s.Substitute(st.nexts[0], st.vars[0], starts[0])}, s.Plus(n, -1)
	}
	// It must hold a row of residues times a column of them.
	wide := s.typeHolding(max(2*entry.Range(m).UMax().Plus(-1).BitLen()+bits.Len(uint(len(rows))), t.Bits))
	m = s.ZExt(m, wide)
	reduced := func(list ...*Expr) []*Expr {
		list = slices.Clone(list)
		for i, e := range list {
			list[i] = s.Trunc(s.URem(s.Widen(e, m)), wide)
		}
		return list
	}
	isCounter := len(rows) == 1 && rows[0][0].IsOne() // x + b needs no power
	for i, row := range rows {
		rows[i] = reduced(row...)
	}
	value := y.power(rows, reduced(starts...), m, steps)
	if isCounter {
		value = s.URem(s.Add(s.ZExt(starts[0], wide), s.Mul(reduced(steps)[0], rows[0][1])), m)
	}
	if value == nil {
		return nil
	}
	value = s.Trunc(value, t)
	if steps == n {
		return value
	}
	return y.ifZero(n, st.starts[0], value)
}

// residueRows returns the coefficients of a state whose updates are all residues by one modulus, or copies; or nils.
func (y *system) residueRows(st state) (rows [][]*Expr, m *Expr) {
	s, entry := y.s, y.s.OnEntry(y.loop)
	for i, next := range st.nexts {
		if next.Type != st.vars[0].Type || next.Type.IsPtr() {
			return nil, nil
		}
		if !slices.Contains(st.vars, next) {
			var modulus *Expr
			next, modulus = y.asResidue(st, i)
			if next == nil || !s.Invariant(modulus, y.loop) || m != nil && m != modulus {
				return nil, nil
			}
			m = modulus
		}
		rows = append(rows, y.coefficients(next, st.vars, 0))
		if rows[i] == nil {
			return nil, nil
		}
	}
	if m == nil {
		return nil, nil
	}
	m = s.UMax(m, s.Int(m.Type, 1))
	// The remainder is that of the whole number only if the dividend has not wrapped, or for srem, turned negative.
	exact := 2*m.Width() + maxState
	residue := entry.Range(m).UMax().Plus(-1).ZExt(exact)
	for i, row := range rows {
		most := entry.Range(row[len(st.vars)]).UMax().ZExt(exact)
		for _, c := range row[:len(st.vars)] {
			most = most.Add(entry.Range(c).UMax().ZExt(exact).Mul(residue))
		}
		if kind := st.nexts[i].Kind; kind == URem && most.BitLen() > m.Width() || kind == SRem && most.BitLen() >= m.Width() {
			return nil, nil
		}
	}
	return rows, m
}

// restarting solves a counter that steps while a comparison of it holds, and otherwise stays, or starts again from an invariant.
func (y *system) restarting(st state, n *Expr) *Expr {
	s, x, start := y.s, st.vars[0], st.starts[0]
	t, moved, other := y.asSelect(st.nexts[0])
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
	firstRun := stepsFrom(start)
	if firstRun == nil {
		return nil
	}
	n, firstRun = s.Widen(n, firstRun)
	value := s.Polynomial([]*Expr{start, step}, s.UMin(n, firstRun))
	if other == x {
		return value
	}
	period := stepsFrom(other)
	if period == nil {
		return nil
	}
	after := func(since *Expr) *Expr {
		since, period := s.Widen(since, period)
		// A cycle has one more value than steps. If it is as long as the type can count, the remainder is the dividend.
		whole := s.Cmp(ir.EQ, period, s.Int(period.Type, -1))
		return s.Polynomial([]*Expr{other, step}, s.Select(whole, since, s.URem(since, s.Plus(period, 1))))
	}
	if other == start {
		return after(n)
	}
	return s.Select(s.Cmp(ir.ULE, n, firstRun), value, after(s.Plus(s.Sub(n, firstRun), -1)))
}

// asSelect reads a select, an extended comparison, or a minimum or maximum of two, plus any other terms, as "test ? a : b". The predicate is 0 if e is neither.
func (y *system) asSelect(e *Expr) (t test, a, b *Expr) {
	s, selected := y.s, e
	if e.Kind == Add && !s.Invariant(e, y.loop) {
		selected = e.Ops[slices.IndexFunc(e.Ops, func(op *Expr) bool { return !s.Invariant(op, y.loop) })]
		if i := slices.IndexFunc(e.Ops, func(op *Expr) bool { return op.Has(Cmp) && !s.Invariant(op, y.loop) }); i >= 0 {
			selected = e.Ops[i]
		}
	}
	switch {
	case selected.Kind.IsExtension() && selected.Ops[0].Kind == Cmp:
		cmp := selected.Ops[0]
		t, a, b = test{pred: cmp.Pred, x: cmp.Ops[0], y: cmp.Ops[1]}, s.With(selected, s.Bool(true)), s.Int(e.Type, 0)
	case selected.Kind == Select && selected.Ops[0].Kind == Cmp:
		cmp := selected.Ops[0]
		t, a, b = test{pred: cmp.Pred, x: cmp.Ops[0], y: cmp.Ops[1]}, selected.Ops[1], selected.Ops[2]
	case selected.Kind.IsMinMax() && len(selected.Ops) == 2:
		a, b = selected.Ops[0], selected.Ops[1]
		if s.Invariant(a, y.loop) {
			a, b = b, a
		}
		t = test{pred: selected.Kind.MinMaxPred().Strict(), x: a, y: b}
	default:
		return test{}, nil, nil
	}
	rest := s.Sub(e, selected)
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
			next[i] = s.SubstituteAll(update, st.vars, now)
			if next[i].size > maxSize {
				return nil
			}
		}
		if lead := slices.IndexFunc(history, func(then []*Expr) bool { return slices.Equal(then, next) }); lead >= 0 {
			// From then on the states repeat: those before lead once, the rest with a period.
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
		value = y.selectOf(y.s.Cmp(ir.EQ, index, y.s.Int(index.Type, int64(i))), st[0], value)
	}
	return value
}

// linear solves x' = Ax + p(n) as a matrix power. The binomials of the polynomial p are further variables, with Pascal's rule for their update.
func (y *system) linear(st state, n *Expr) *Expr {
	s, t := y.s, st.vars[0].Type
	if slices.ContainsFunc(st.vars, func(x *Expr) bool { return x.Type != t || t.IsPtr() }) {
		return nil
	}
	rows := make([][]*Expr, len(st.nexts))
	for i, next := range st.nexts {
		rows[i] = y.coefficients(next, st.vars, maxDimensions-len(st.vars)-1)
		if rows[i] == nil {
			return nil
		}
	}
	return y.power(rows, st.starts, s.Int(t, 0), n)
}

// power returns the first variable of a linear system after n steps, or nil if the system is too large.
func (y *system) power(rows [][]*Expr, starts []*Expr, modulus, n *Expr) *Expr {
	s, size := y.s, len(rows)
	for _, row := range rows {
		for i, c := range row {
			if !c.IsZero() {
				size = max(size, i+1)
			}
		}
	}
	if size > maxDimensions {
		return nil
	}
	zero, one := s.Int(modulus.Type, 0), s.Int(modulus.Type, 1)
	p := MatrixPower{Exponent: n, Modulus: modulus, Vector: slices.Repeat([]*Expr{zero}, size), Matrix: slices.Repeat([]*Expr{zero}, size*size)}
	copy(p.Vector, append(slices.Clip(starts), one))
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
	if e.size > maxUnfoldedSize || !add(e, s.Int(e.Type, 1)) {
		return nil
	}
	return row
}
