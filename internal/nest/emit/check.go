package emit

import (
	"maps"
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/poly"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// WhyNot returns why there can be no code for a nest, or nil.
func WhyNot(n *nest.Nest, s *scev.Analysis, t *target.Target) *why.Reason {
	if slices.ContainsFunc(polynomials(n), func(p poly.Poly) bool { return !p.IsValid() }) {
		return why.Because("TooLarge", nil, "in another order, one of its subscripts or counters would have too large a step or too many terms")
	}
	x, at := expand.New(s, t), n.Entry.Term()
	canMultiply := t.CanAdd(at.Func(), target.Operation{Op: ir.OpMul, Type: n.Index})
	for _, symbol := range slices.Sorted(maps.Keys(n.ParamBits())) {
		// The check has copies of the nest's own values; any value of the type that is there already will do to ask.
		param := s.Rewrite(n.Symbol(symbol).Param, func(r *scev.Rewriter, part *scev.Expr) *scev.Expr {
			if part.Kind == scev.Unknown && n.Invariants[part.Value] != nil {
				return s.Unknown(part.Type.Poison())
			}
			return r.Operands(part)
		})
		if !canMultiply || !x.CanExpand(param, at) {
			return why.Because("SizeNotAvailable", nil, "one of its sizes cannot be computed before it, or only by a run-time routine")
		}
	}
	return nil
}

// polynomials returns those that a nest's code computes. Shifting one to another copy or lane may have made it invalid.
func polynomials(n *nest.Nest) (all []poly.Poly) {
	for _, overlap := range n.Overlaps {
		least, extent := meetingDistances(overlap[0], overlap[1])
		all = append(all, least, extent)
	}
	all = append(all, indices(n.Body)...)
	for _, l := range nest.All[*nest.Loop](n.Body...) {
		all = append(all, l.Bounds()...)
		if l.Lanes == 0 {
			continue
		}
		for _, p := range indices(l.Body) {
			for lane := range l.Lanes {
				all = append(all, p.Plus(stepToLane(p, l, lane)))
			}
		}
	}
	return all
}

// indices returns the offsets and the counters' values in some statements.
func indices(body []nest.Node) (all []poly.Poly) {
	for _, a := range nest.Accesses(body...) {
		all = append(all, a.Offset)
	}
	for _, x := range nest.Exprs(nest.All[*nest.Stmt](body...)...) {
		if x.Kind == nest.Index {
			all = append(all, x.Poly)
		}
	}
	return all
}

// check tests the sizes and the assumptions in a row of blocks, the cheap and the likely to fail first.
// What it branches on is frozen, since the nest might not have used it.
func (e *emitter) check(thresholds []poly.Poly) {
	for _, c := range e.Conditions {
		e.require(e.b().Cmp(ir.EQ, e.invariant(c.X), e.invariant(c.Y)))
	}
	e.require(e.allNonNegative(thresholds))

	all, bits := e.Index.Module.Bool().Bool(true), e.ParamBits()
	for _, symbol := range slices.Sorted(maps.Keys(bits)) {
		value, known := e.param(symbol), e.Symbol(symbol).Most
		if most := min(1<<bits[symbol]-1, known); most < known || e.mayBePoison[symbol] {
			all = e.b().And(all, e.b().Cmp(ir.ULE, value, e.Index.Const(apint.New(e.Index.Bits, most))))
		}
	}
	all = e.b().And(all, e.allNonNegative(e.Facts))
	for _, overlap := range e.Overlaps {
		// A base that the nest never uses may be poison, which must not spoil the other tests.
		all = e.b().And(all, rewrite.Frozen(e.areApart(overlap[0], overlap[1]), e.b().Next, nil))
	}
	e.require(all)
}

// require goes on in a new block if a condition holds, and otherwise to the original nest.
func (e *emitter) require(cond *ir.Value) {
	if cond.IsOne() {
		return
	}
	test := e.b().Block
	cond = rewrite.Frozen(cond, test.Term(), nil)
	next := rewrite.SplitBlock(test.Term(), ".nest")
	ir.Before(test.Term()).CondBr(cond, next, e.original)
	e.scopes[0].at = e.before(next.Term())
	e.isChecked = true
}

// allNonNegative tests the sign of several polynomials at once.
func (e *emitter) allNonNegative(polys []poly.Poly) *ir.Value {
	signs := e.Index.Zero()
	for _, p := range polys {
		signs = e.b().Or(signs, e.poly(p))
	}
	return e.b().Cmp(ir.SGE, signs, e.Index.Zero())
}

// areApart compares the distance between two bases with the distances at which their spans would meet.
// That is exact modulo the size of the address space, where comparing the spans' ends would be wrong if one wrapped.
func (e *emitter) areApart(a, b nest.Span) *ir.Value {
	address := func(s nest.Span) *ir.Value { return e.b().Cast(ir.OpPtrToInt, e.invariant(s.Base), e.Index) }
	least, extent := meetingDistances(a, b)
	distance := e.b().Sub(address(b), address(a))
	return e.b().Cmp(ir.UGT, e.b().Sub(distance, e.poly(least)), e.poly(extent))
}

// meetingDistances returns the least distance from a's base to b's at which the spans meet, and how much greater the greatest is.
func meetingDistances(a, b nest.Span) (least, extent poly.Poly) {
	least = a.Low.Minus(b.High).Offset(1)
	return least, a.High.Minus(b.Low).Offset(-1).Minus(least)
}

// invariant returns a value from before the nest as it is, and computes one of the nest's own ahead of it.
func (e *emitter) invariant(v *ir.Value) *ir.Value {
	same := e.Invariants[v]
	switch {
	case same == nil:
		return v
	case same != v:
		return e.invariant(same)
	case e.hoisted[v] != nil:
	case v.Op == ir.OpLoad:
		address := e.invariant(v.Address())
		e.hoisted[v] = e.scopes[0].at.Load(v.Type, address, 1) // the alignment was only promised where it stood
	default:
		copied := e.f.Clone(v, e.invariant, nil)
		annotation.DropPoison(copied)
		annotation.DropUndefined(copied)
		copied.Loc = e.loc
		e.hoisted[v] = e.scopes[0].at.Insert(copied)
	}
	return e.hoisted[v]
}

// param returns a parameter as an index. It is frozen, so that the check and the loops see one value.
func (e *emitter) param(symbol poly.Symbol) *ir.Value {
	if e.symbols[symbol] == nil {
		expr := e.s.Rewrite(e.Symbol(symbol).Param, func(r *scev.Rewriter, part *scev.Expr) *scev.Expr {
			if part.Kind == scev.Unknown {
				return e.s.Unknown(e.invariant(part.Value))
			}
			return r.Operands(part)
		})
		at := e.b().Next
		value := e.expander.Expand(expr, at)
		if !facts.At(at, e.s.Graph().Dom()).IsWellDefined(value) {
			// What is known of its range does not hold of the frozen value, and must be made to.
			value, e.mayBePoison[symbol] = e.b().Freeze(value), true
			if least := e.Symbol(symbol).Least; least > 0 {
				value = e.b().Intrinsic(ir.UMax, value, value.Type.Const(apint.New(value.Type.Bits, least)))
			}
		}
		e.symbols[symbol] = e.b().Resize(value, e.Index, false)
	}
	return e.symbols[symbol]
}
