package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// An instruction's nsw or nuw says only that a wrap gives poison. This file turns that into facts about recurrences,
// which other instructions share: either "unless this value is poison", or, where poison would be undefined behaviour, outright.

const (
	maxIncrements = 8               // additions between a phi and its next value whose flags are followed
	maxPoisoned   = 24              // instructions through which poison is followed to undefined behaviour
	maxPoisonUses = 4 * maxPoisoned // of those, that are looked at
)

// An increment is an instruction read as base + amount, with the no-wrap flags that hold unless it is poison.
type increment struct {
	base   *ir.Value
	amount *Expr
	flags  ir.Flags
}

// asIncrement takes apart an instruction that adds something invariant in l to a value of l. If it is none, base is nil.
func (s *Analysis) asIncrement(v *ir.Value, l *flow.Loop) increment {
	op, flags := s.watch(v).Op, v.Flags()&(ir.NUW|ir.NSW)
	switch {
	case op == ir.OpGEP:
		if amount := s.Sub(s.Of(v), s.Of(v.Arg(0))); amount != nil && s.Invariant(amount, l) {
			return increment{v.Arg(0), amount, v.Flags() & (ir.NUW | ir.NUSW)}
		}
		return increment{}
	case v.Has(ir.Disjoint):
		op, flags = ir.OpAdd, ir.NUW|ir.NSW
	case op != ir.OpAdd && op != ir.OpSub:
		return increment{}
	}
	base, amount := v.Arg(0), s.Of(v.Arg(1))
	if op == ir.OpAdd && !l.Defines(base) {
		base, amount = v.Arg(1), s.Of(base)
	}
	if !s.Invariant(amount, l) {
		return increment{}
	}
	r := s.OnEntry(l).Range(amount)
	if flags&ir.NUW != 0 && r.IsNonNegative() { // the amount reads the same as signed
		flags |= ir.NUSW
	}
	if op == ir.OpSub {
		// x - a is x + -a, but as unsigned that does wrap; and the least signed number has no negation.
		amount, flags = s.Neg(amount), flags&^ir.NUW
		if mayBeMinSigned(r) {
			flags = 0
		}
	}
	return increment{base, amount, flags}
}

// phiFlags returns the flags of [Analysis.NoWrap] that an affine header phi has, up to any iteration on which it is
// not poison: those that all the increments from the phi to its next value have.
func (s *Analysis) phiFlags(phi *ir.Value, l *flow.Loop) ir.Flags {
	_, v := s.phiInputs(phi, l)
	flags, total := allNoWrap, (*Expr)(nil)
	for steps := 0; steps < maxIncrements && v != nil && l.Defines(v); steps++ {
		inc := s.asIncrement(v, l)
		flags &= inc.flags
		if flags == 0 {
			break
		}
		if total == nil {
			total = inc.amount
		} else {
			// A signed step is the sum of the amounts only if that sum does not wrap either.
			if !s.Range(total).SAddFits(s.Range(inc.amount)) {
				flags &^= ir.NSW | ir.NUSW
			}
			total = s.Add(total, inc.amount)
		}
		if inc.base == phi {
			return flags
		}
		v = inc.base
	}
	return 0
}

// NoWrapUnlessPoison returns the flags of [Analysis.NoWrap] that v's recurrence in l has for as long as v has been computed on every
// iteration and has never been poison: as when it decides an exit, or is accessed, in a block that dominates the latch.
func (s *Analysis) NoWrapUnlessPoison(v *ir.Value, l *flow.Loop) ir.Flags {
	return s.noWrapUnlessPoison(v, l, maxIncrements)
}

func (s *Analysis) noWrapUnlessPoison(v *ir.Value, l *flow.Loop, depth int) ir.Flags {
	rec := s.Of(v)
	if !rec.IsAffine(l) || depth == 0 {
		return 0
	}
	var flags ir.Flags
	switch s.watch(v).Op {
	case ir.OpPhi:
		if v.Block() == l.Header {
			flags = s.phiFlags(v, l)
		}
	case ir.OpZExt, ir.OpSExt:
		// Both ends of each step lie in the narrow range, and the wide type has room for their difference.
		if v.Type.Bits > v.Arg(0).Type.Bits+1 {
			flags = ir.NSW | signedStepFlag(v.Op == ir.OpSExt)
		}
	case ir.OpMul, ir.OpShl:
		flags = s.noWrapOfProduct(v, l, depth)
	case ir.OpGEP:
		if !l.Defines(v.Arg(0)) {
			// All the addresses lie in the base's object, which fills at most half the address space, so no step leaps the end of that.
			if v.Has(ir.InBounds) && !mayBeMinSigned(s.Range(rec.Step())) {
				flags = ir.NUSW
			}
			break
		}
		fallthrough
	default:
		if inc := s.asIncrement(v, l); inc.flags != 0 {
			flags = s.noWrapUnlessPoison(inc.base, l, depth-1) & keptByAddition(inc.flags)
		}
	}
	entry := s.OnEntry(l)
	return implied(flags, entry.Range(rec.Start()), entry.Range(rec.Step()))
}

// keptByAddition returns the flags of a recurrence that survive adding an invariant with the given flags.
// If no sum wraps, all values move by the same whole number, and the differences between them stay.
func keptByAddition(flags ir.Flags) ir.Flags {
	if flags&(ir.NUW|ir.NUSW) != 0 {
		flags |= ir.NUW | ir.NUSW
	}
	return flags
}

// noWrapOfProduct covers a recurrence times a constant. That each product fits does not mean that the scaled step does.
func (s *Analysis) noWrapOfProduct(v *ir.Value, l *flow.Loop, depth int) (flags ir.Flags) {
	inner := s.Of(v.Arg(0))
	if v.Arg(1).Op != ir.OpInt || !inner.IsAffine(l) {
		return 0
	}
	by, width := v.Arg(1).Int(), v.Type.Bits
	if v.Op == ir.OpShl {
		by = apint.Bit(width, by.Clamp(width-1))
	}
	if !by.IsPositive() || !s.Range(inner.Step()).SMulFits(apint.Single(by)) {
		return 0
	}
	return s.noWrapUnlessPoison(v.Arg(0), l, depth-1) & keptByAddition(v.Flags()&(ir.NUW|ir.NSW)) &^ ir.NUW
}

// noWrapByUB returns the recurrences of l's counters whose wrapping would be undefined behaviour, with their flags.
func (s *Analysis) noWrapByUB(l *flow.Loop) map[*Expr]ir.Flags {
	info := s.loopInfo(l)
	s.ensure(&info.noWrapMemo, func() {
		var found map[*Expr]ir.Flags
		for phi := range l.Header.Phis() {
			// Only plain counters, which cannot depend on this answer.
			start, next := s.phiInputs(phi, l)
			if start == nil || !Describes(phi.Type) || s.plainStep(phi, next, l) == nil || !s.Of(phi).IsAffine(l) {
				continue
			}
			flags := s.phiFlags(phi, l)
			if flags == 0 {
				continue
			}
			if found == nil {
				found = map[*Expr]ir.Flags{}
			}
			note := func(rec *Expr) {
				found[rec] |= flags
				if address := s.PtrToInt(rec); address != nil {
					found[address] |= flags
				}
			}
			// The phi's steps are the increments of the iterations that go round. Those of the
			// next value include the last iteration's, which may wrap and leave unnoticed.
			beforeBackedge, always := s.PoisonIsFatal(next, l)
			if always {
				note(s.Of(next))
			}
			if beforeBackedge || s.IsNeverPoisonIn(phi, l) {
				note(s.Of(phi))
			}
		}
		info.noWrapByUB = found
	})
	return info.noWrapByUB
}

// IsNeverPoisonIn reports whether poison in v would be undefined behaviour on any iteration of l, the last included.
func (s *Analysis) IsNeverPoisonIn(v *ir.Value, l *flow.Loop) bool {
	_, always := s.PoisonIsFatal(v, l)
	return always
}

// PoisonIsFatal reports whether poison in v leads to undefined behaviour on any iteration that takes the back edge, and on any at all.
func (s *Analysis) PoisonIsFatal(v *ir.Value, l *flow.Loop) (beforeBackedge, always bool) {
	last := s.lastCommonBlock(l)
	poisoned := append(make([]*ir.Value, 0, maxPoisoned), v)
	budget := maxPoisonUses
	for i := 0; i < len(poisoned); i++ {
		for use := range poisoned[i].Uses() {
			user := use.User()
			budget--
			switch {
			case budget < 0:
				return beforeBackedge, false
			case user.Block() == nil || !l.Contains(user.Block()) || user.Op == ir.OpPhi:
				// It may not see this iteration's value.
			case facts.PoisonIsUndefined(user, use.Index()):
				onEveryWayRound := s.dom.Dominates(s.watch(user).Block(), last)
				if onEveryWayRound && s.isGuaranteedToExecute(user, l) {
					return true, true
				}
				beforeBackedge = beforeBackedge || onEveryWayRound
			case len(poisoned) < maxPoisoned && facts.PropagatesPoison(user, use.Index()) && !slices.Contains(poisoned, user):
				poisoned = append(poisoned, s.watch(user))
			}
		}
	}
	return beforeBackedge, false
}
