package expand

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
)

// maxPhis is how many of a header's phis are searched for a counter to compute a recurrence from.
const maxPhis = 16

func (x *Expander) recurrence(rec *scev.Expr, at *ir.Value) *ir.Value {
	l := rec.Loop
	if x.Mode == Canonical {
		counter := x.Counter(l, x.counterType(rec))
		return x.Expand(x.s.Polynomial(rec.Ops, x.s.Unknown(counter)), at)
	}
	if phi := x.findPhi(rec); phi != nil {
		return x.Borrow(phi, l, false)
	}
	if phi, e := x.relative(rec); phi != nil {
		x.Borrow(phi, l, false)
		return x.Expand(e, at)
	}
	return x.newPhi(rec)
}

// PostIncrement returns the next value of a counter that is an affine recurrence, for use at or after [Expander.IncrementAt].
func (x *Expander) PostIncrement(rec *scev.Expr) *ir.Value {
	phi := x.findPhi(rec)
	if phi == nil {
		phi = x.newPhi(rec)
	}
	// An increment's operands are the phi and invariants, so it can move up; but its flags may rest on a test that it passes.
	next, place := phi.ArgFrom(rec.Loop.Latch()), x.incrementPlace(rec.Loop)
	if !x.graph.Dom().Available(next, place) {
		rewrite.Hoist(next, place, rewrite.Speculative)
		next.DropFlags(ir.PoisonFlags)
	}
	return x.Borrow(phi, rec.Loop, true)
}

func (x *Expander) incrementPlace(l *flow.Loop) *ir.Value {
	if x.IncrementAt != nil && x.IncrementAt.Block() == l.Latch() {
		return x.IncrementAt
	}
	return l.Latch().Term()
}

// findPhi returns a header phi that is the recurrence, or nil.
func (x *Expander) findPhi(rec *scev.Expr) *ir.Value {
	l := rec.Loop
	for _, v := range x.made[rec] {
		if v.Op == ir.OpPhi && v.Block() == l.Header && Increment(v, l) != nil {
			return v
		}
	}
	if v := x.s.Holder(rec); v != nil && v.Op == ir.OpPhi && v.Block() == l.Header && x.CanBorrow(v, l) {
		return v
	}
	return x.searchPhis(l, func(phi *ir.Value, e *scev.Expr) bool { return e == rec && x.CanBorrow(phi, l) })
}

func (x *Expander) searchPhis(l *flow.Loop, suits func(*ir.Value, *scev.Expr) bool) *ir.Value {
	searched := 0
	for phi := range l.Header.Phis() {
		searched++
		if searched > maxPhis {
			break
		}
		if e := x.s.Of(phi); e.IsAffine(l) && suits(phi, e) {
			return phi
		}
	}
	return nil
}

// relative returns a counter of the loop, and an affine recurrence in terms of it; or nils. It makes no edit.
func (x *Expander) relative(rec *scev.Expr) (phi *ir.Value, e *scev.Expr) {
	s, l, t := x.s, rec.Loop, rec.IntType()
	if x.Mode != Thrifty || len(rec.Ops) != 2 {
		return nil, nil
	}
	for _, sameStep := range [...]bool{true, false} {
		phi = x.searchPhis(l, func(phi *ir.Value, counter *scev.Expr) bool {
			// A pointer can serve only one with its own base, whose provenance it has.
			otherBase := counter.Type.IsPtr() && (counter.Type != rec.Type || counter.Base() != rec.Base())
			if counter.Width() < t.Bits || otherBase {
				return false
			}
			step := s.Trunc(counter.Step(), t)
			scales := counter.Type.IsInt() && (step.IsOne() || step.IsAllOnes())
			usable := sameStep && step == rec.Step() || !sameStep && scales && x.canAdd(target.Operation{Op: ir.OpMul, Second: operandOf(rec.Step())}, t)
			// The counter must bring in no unknown of its own that might be poison.
			foreign := func(leaf *scev.Expr) bool { return leaf.Kind == scev.Unknown && !rec.Contains(leaf) }
			return usable && x.CanBorrow(phi, l) && (!counter.Any(foreign) || x.neverPoison(phi, l, false))
		})
		if phi == nil {
			continue
		}
		counter := s.Of(phi)
		if counter.Type.IsPtr() {
			return phi, s.Add(s.Unknown(phi), s.Sub(rec.Start(), counter.Start()))
		}
		travelled := s.Trunc(s.Sub(s.Unknown(phi), counter.Start()), t)
		if !sameStep {
			// The step is 1 or -1, so multiplying by it gives the iteration number.
			travelled = s.Mul(travelled, s.Trunc(counter.Step(), t), rec.Step())
		}
		return phi, s.Add(rec.Start(), travelled)
	}
	return nil, nil
}

// newPhi gives a recurrence a phi and an increment of its own.
func (x *Expander) newPhi(rec *scev.Expr) *ir.Value {
	l, place := rec.Loop, x.incrementPlace(rec.Loop)
	start := x.Expand(rec.Start(), l.Preheader().Term())
	step := x.Expand(x.s.StepOf(rec), place)
	var flags ir.Flags
	if len(rec.Ops) == 2 && rec.Type.IsInt() && x.Freeze == nil {
		flags = x.s.At(place).Fits(ir.OpAdd, rec, rec.Step())
	}
	phi := l.Header.NewPhi(rec.Type).SetName(x.Name)
	x.inserted = append(x.inserted, phi)
	var next *ir.Value
	if b := ir.Before(place); rec.Type.IsPtr() {
		next = b.GEP(0, b.Module().Int(8), phi, step)
	} else {
		next = b.Binary(ir.OpAdd, flags, phi, step)
	}
	x.inserted = append(x.inserted, next.NameAfter(phi, ".next"))
	phi.AddIncoming(start, l.Preheader())
	phi.AddIncoming(next, l.Latch())
	x.remember(rec, phi)
	return phi
}

// counterType returns the narrowest type of a counter that a recurrence can be computed from.
// Past the affine ones, that takes as many more bits as the binomials' divisors have twos.
func (x *Expander) counterType(rec *scev.Expr) *ir.Type {
	t := rec.IntType()
	if most := x.s.Backedges(rec.Loop).ConstMax; len(rec.Ops) == 2 || most != nil && most.Int.BitLen() <= t.Bits {
		return t
	}
	return t.WithBits(t.Bits + len(rec.Ops))
}

// Counter returns a header phi that is {0,+,1} and at least as wide as a type, making one if l has none.
func (x *Expander) Counter(l *flow.Loop, t *ir.Type) *ir.Value {
	phi := x.searchPhis(l, func(phi *ir.Value, e *scev.Expr) bool {
		return e.Type.IsInt() && e.Width() >= t.Bits && e.Start().IsZero() && e.Step().IsOne() && x.CanBorrow(phi, l)
	})
	if phi == nil {
		return x.newPhi(x.s.Counter(l, t))
	}
	return x.Borrow(phi, l, false)
}
