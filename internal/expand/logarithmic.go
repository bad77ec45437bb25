package expand

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
)

// A smallLoop is a loop of one block, being built just before an instruction.
type smallLoop struct {
	ir.Builder
	before, body, after *ir.Block
	reducesEach         bool // the type holds a product of residues, but not the sum of two
}

func (x *Expander) newLoop(at *ir.Value, name string) smallLoop {
	before := at.Block()
	after := rewrite.SplitBlock(at, ".done")
	body := before.NewAfter(name)
	body.Origin = nil
	ir.AtEnd(before).Br(body)
	b := x.builder(at)
	b.Block, b.Next = body, nil
	b.Next = b.CondBr(b.Module().Bool().Poison(), body, after)
	// The folder must not look into phis that are half made.
	b.Fold = nil
	return smallLoop{Builder: b, before: before, body: body, after: after}
}

func (l smallLoop) variable(start *ir.Value) *ir.Value {
	phi := l.body.NewPhi(start.Type)
	phi.AddIncoming(start, l.before)
	return phi
}

func (l smallLoop) result(v *ir.Value) *ir.Value {
	phi := l.after.NewPhi(v.Type)
	phi.AddIncoming(v, l.body)
	return phi
}

// repeatWhile completes the loop, and marks it as one that is not worth unrolling.
func (x *Expander) repeatWhile(l smallLoop, cond *ir.Value) {
	l.Next.SetArg(0, cond)
	m := l.Module()
	l.Next.SetMeta(ir.MetaLoop, m.SelfTuple(m.Tuple(m.MetaString("llvm.loop.mustprogress")), m.Tuple(m.MetaString("llvm.loop.unroll.disable"))))
}

// power raises a matrix by squaring, one bit of the exponent a trip. The one loop serves all of the result's rows.
func (x *Expander) power(e *scev.Expr, at *ir.Value) *ir.Value {
	p := e.AsPower()
	// The new loop branches on the exponent, where poison may only have made the original's result poison.
	exponent, modulus, t := x.Frozen(x.Expand(p.Exponent, at), at), (*ir.Value)(nil), x.typeOf(e)
	if !p.Modulus.IsZero() {
		modulus = x.divisor(p.Modulus, x.resized([]*ir.Value{x.Expand(p.Modulus, at)}, t, at)[0], at)
	}
	vector, matrix := x.resized(x.expandAll(p.Vector, at), t, at), x.resized(x.expandAll(p.Matrix, at), t, at)
	n, fixed := len(vector), fixedEntries(p.Matrix, len(vector))
	rows := make([]*scev.Expr, n)
	for i := range rows {
		row := p
		row.Row = i
		rows[i] = x.s.Power(row)
	}

	l := x.newLoop(at, ".power")
	l.reducesEach = t != e.Type
	exponent = l.variable(exponent)
	for i := range matrix {
		if !fixed[i] {
			matrix[i] = l.variable(matrix[i])
		}
	}
	for i := range vector {
		vector[i] = l.variable(vector[i])
	}
	odd := l.Resize(exponent, l.Module().Bool(), false)
	results := make([]*ir.Value, n)
	for i := range vector {
		next := l.Select(odd, l.dot(matrix[i*n:][:n], vector, 1, modulus), vector[i])
		vector[i].AddIncoming(next, l.body)
		results[i] = l.result(next)
	}
	for i, entry := range matrix {
		if !fixed[i] {
			entry.AddIncoming(l.dot(matrix[i/n*n:][:n], matrix[i%n:], n, modulus), l.body)
		}
	}
	rest := exponent.Type.Zero()
	if exponent.Type.Bits > 1 {
		rest = l.LShr(exponent, exponent.Type.Int(1))
	}
	exponent.AddIncoming(rest, l.body)
	x.repeatWhile(l, l.Cmp(ir.NE, rest, rest.Type.Zero()))
	for i, row := range rows {
		results[i] = x.builder(at).Resize(results[i], e.Type, false)
		x.remember(row, results[i])
	}
	return results[p.Row]
}

// dot multiplies a row by a column whose entries lie a stride apart.
func (l smallLoop) dot(row, column []*ir.Value, stride int, modulus *ir.Value) *ir.Value {
	sum := row[0].Type.Zero()
	for k, a := range row {
		term := column[k*stride]
		switch {
		case a.IsZero() || term.IsZero():
			continue
		case term.IsOne():
			term = a
		case !a.IsOne():
			term = l.Mul(a, term)
		}
		if sum.IsZero() {
			sum = term
		} else if l.reducesEach {
			sum = l.Add(l.URem(sum, modulus), l.URem(term, modulus))
		} else {
			sum = l.Add(sum, term)
		}
	}
	if modulus != nil {
		return l.URem(sum, modulus)
	}
	return sum
}

// fixedEntries reports which entries of a matrix are zeros and ones that squaring leaves as they are, as in a triangular one.
func fixedEntries(matrix []*scev.Expr, n int) []bool {
	fixed := make([]bool, len(matrix))
	for i, entry := range matrix {
		fixed[i] = entry.IsZero() || entry.IsOne()
	}
	stays := func(at int) bool {
		sum := 0
		for k := range n {
			switch a, b := at/n*n+k, k*n+at%n; {
			case fixed[a] && matrix[a].IsZero() || fixed[b] && matrix[b].IsZero():
			case fixed[a] && fixed[b]:
				sum++
			default:
				return false
			}
		}
		return matrix[at].Int.Is(uint64(sum))
	}
	for before := []bool(nil); !slices.Equal(before, fixed); {
		before = slices.Clone(fixed)
		for at := range fixed {
			fixed[at] = fixed[at] && stays(at)
		}
	}
	return fixed
}

// crossing finds where a polynomial reaches its bound by bisection.
func (x *Expander) crossing(r scev.Root, at *ir.Value) *ir.Value {
	limit, bound := x.Expand(r.Limit, at), x.Expand(r.Bound, at)
	t := limit.Type
	l := x.newLoop(at, ".bisect")
	low, high := l.variable(t.Zero()), l.variable(limit)
	middle := l.Add(low, l.LShr(l.Sub(high, low), t.Int(1)))
	// The loop has to be whole before scalar evolution looks at it, so the test starts as a stand-in.
	reached := l.Freeze(l.Module().Bool().Poison())
	nextLow, nextHigh := l.Select(reached, low, l.Add(middle, t.Int(1))), l.Select(reached, middle, high)
	low.AddIncoming(nextLow, l.body)
	high.AddIncoming(nextHigh, l.body)
	x.repeatWhile(l, l.Cmp(ir.ULT, nextLow, nextHigh))
	result := l.result(nextHigh)
	value := x.Expand(x.s.Polynomial(r.Coefficients, x.s.Unknown(middle)), reached)
	// It stays frozen, since the loop branches on it. The interval shrinks whatever it says.
	reached.SetArg(0, ir.Before(reached).Cmp(ir.UGE, value, bound))
	return result
}
