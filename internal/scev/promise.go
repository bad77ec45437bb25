package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxIncrements = 8  // additions between a phi and its next value whose flags are followed
	maxPoisoned   = 24 // instructions through which poison is followed to undefined behaviour
)

// An increment is an instruction read as base + amount, with the facts that hold unless it is poison.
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
	if flags&ir.NUW != 0 && r.IsNonNegative() {
		flags |= ir.NUSW
	}
	if op == ir.OpSub {
		if amount, flags = s.Neg(amount), flags&^ir.NUW; r.Contains(apint.MinSigned(r.Width())) {
			flags = 0
		}
	}
	return increment{base, amount, flags}
}

// phiFlags returns the facts of [Analysis.NoWrap] that an affine header phi has, up to any iteration on which it is not poison.
func (s *Analysis) phiFlags(phi *ir.Value, l *flow.Loop) ir.Flags {
	_, v := s.phiInputs(phi, l)
	flags, total := allNoWrap, (*Expr)(nil)
	for range maxIncrements {
		if v == nil || !l.Defines(v) {
			break
		}
		inc := s.asIncrement(v, l)
		if flags &= inc.flags; flags == 0 {
			break
		}
		if total == nil {
			total = inc.amount
		} else {
			// The amounts must add up to the step without wrapping either.
			a, b := s.Range(total), s.Range(inc.amount)
			if !a.SAddFits(b) {
				flags &^= ir.NSW | ir.NUSW
			}
			total = s.Add(total, inc.amount)
		}
		if v = inc.base; v == phi {
			return flags
		}
	}
	return 0
}

// Promised returns the facts of [Analysis.NoWrap] that v's recurrence in l has for as long as v has been computed on every
// iteration and has never been poison: as when it decides an exit, or is accessed, in a block that dominates the latch.
func (s *Analysis) Promised(v *ir.Value, l *flow.Loop) ir.Flags {
	return s.promised(v, l, maxIncrements)
}

func (s *Analysis) promised(v *ir.Value, l *flow.Loop, depth int) ir.Flags {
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
			if flags = ir.NSW; v.Op == ir.OpZExt {
				flags |= ir.NUSW
			}
		}
	case ir.OpMul, ir.OpShl:
		flags = s.promisedByScaling(v, l, depth)
	case ir.OpGEP:
		if !l.Defines(v.Arg(0)) {
			flags = s.promisedByIndexing(v, rec)
			break
		}
		fallthrough
	default:
		if inc := s.asIncrement(v, l); inc.flags != 0 {
			flags = s.promised(inc.base, l, depth-1) & shifted(inc.flags)
		}
	}
	entry := s.OnEntry(l)
	return implied(flags, entry.Range(rec.Start()), entry.Range(rec.Step()))
}

// shifted returns the facts of a recurrence that survive an addition with the given flags.
func shifted(flags ir.Flags) ir.Flags {
	if flags&(ir.NUW|ir.NUSW) != 0 {
		flags |= ir.NUW | ir.NUSW
	}
	return flags
}

// promisedByScaling covers a recurrence times a constant. That each product fits does not mean that the scaled step does.
func (s *Analysis) promisedByScaling(v *ir.Value, l *flow.Loop, depth int) (flags ir.Flags) {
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
	return s.promised(v.Arg(0), l, depth-1) & shifted(v.Flags()&(ir.NUW|ir.NSW)) &^ ir.NUW
}

// promisedByIndexing covers an invariant base with a varying index. All the addresses lie
// in one object, which fills at most half the address space, so no step leaps the end of that.
func (s *Analysis) promisedByIndexing(v *ir.Value, rec *Expr) ir.Flags {
	if v.Has(ir.InBounds) && !s.Range(rec.Step()).Contains(apint.MinSigned(rec.Width())) {
		return ir.NUSW
	}
	return 0
}

// witnesses returns the recurrences of l's counters whose wrapping would be undefined behaviour.
func (s *Analysis) witnesses(l *flow.Loop) map[*Expr]ir.Flags {
	info := s.loopInfo(l)
	s.ensure(&info.witnessMemo, func() {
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
				if found[rec] |= flags; rec.Type.IsPtr() && s.PtrToInt(rec) != nil {
					found[s.PtrToInt(rec)] |= flags
				}
			}
			beforeBackedge, always := s.PoisonIsFatal(next, l)
			if always {
				note(s.Of(next))
			}
			if _, always = s.PoisonIsFatal(phi, l); beforeBackedge || always {
				note(s.Of(phi))
			}
		}
		info.witnesses = found
	})
	return info.witnesses
}

// PoisonIsFatal reports whether poison in v leads to undefined behaviour on any iteration that takes the back edge, and on any at all.
func (s *Analysis) PoisonIsFatal(v *ir.Value, l *flow.Loop) (beforeBackedge, always bool) {
	last := s.lastCommonBlock(l)
	poisoned := append(make([]*ir.Value, 0, maxPoisoned), v)
	budget := 4 * maxPoisoned
	for i := 0; i < len(poisoned); i++ {
		for use := range poisoned[i].Uses() {
			user := use.User()
			switch budget--; {
			case budget < 0:
				return beforeBackedge, false
			case user.Block() == nil || !l.Contains(user.Block()) || user.Op == ir.OpPhi:
			case facts.PoisonIsUndefined(user, use.Index()):
				if s.dom.Dominates(s.watch(user).Block(), last) {
					if beforeBackedge = true; s.alwaysRuns(user, l) {
						return true, true
					}
				}
			case len(poisoned) < maxPoisoned && facts.PropagatesPoison(user, use.Index()) && !slices.Contains(poisoned, user):
				poisoned = append(poisoned, s.watch(user))
			}
		}
	}
	return beforeBackedge, false
}

// alwaysRuns reports whether an instruction in a block that dominates l's latches runs on every iteration, the last included.
func (s *Analysis) alwaysRuns(v *ir.Value, l *flow.Loop) bool {
	c := s.conductOf(l)
	if v.Block() == l.Header {
		return c.firstStop == nil || !c.firstStop.Precedes(v)
	}
	return l.IsInnermost() && !c.stops && !c.cycles && (c.firstExit == nil || s.dom.Dominates(v.Block(), c.firstExit))
}

// conduct is what a loop's instructions can do besides computing.
type conduct struct {
	stops     bool      // something in it may throw, or not return
	firstStop *ir.Value // the first such instruction of the header
	observed  bool      // it does something that counts as progress
	cycles    bool      // it holds a cycle that is no natural loop
	firstExit *ir.Block // the last block that dominates all that leave it
}

func (s *Analysis) conductOf(l *flow.Loop) conduct {
	info := s.loopInfo(l)
	s.ensure(&info.conductMemo, func() {
		s.watchLoop(l)
		var c conduct
		for _, inner := range l.Children() {
			nested := s.conductOf(inner)
			c.stops, c.observed, c.cycles = c.stops || nested.stops, c.observed || nested.observed, c.cycles || nested.cycles
		}
		for _, b := range l.Blocks() {
			if l.Owns(b) {
				s.noteConduct(&c, b, l)
			}
		}
		c.cycles = c.cycles || s.hasRetreatingEdge(l)
		info.conduct = c
	})
	return info.conduct
}

// hasRetreatingEdge reports whether an edge that is no back edge goes against the order of l's blocks, inner loops' insides aside.
func (s *Analysis) hasRetreatingEdge(l *flow.Loop) bool {
	if l.NumBlocks() <= 2 {
		return false
	}
	var seen ir.Set
	for _, b := range l.Blocks() {
		retreats := func(pred *ir.Block) bool {
			return !seen.Has(pred.ID()) && l.Contains(pred) && !s.dom.Dominates(b, pred)
		}
		if seen.Add(b.ID()); (l.Owns(b) || s.loops.IsHeader(b)) && slices.ContainsFunc(b.Preds(), retreats) {
			return true
		}
	}
	return false
}

func (s *Analysis) noteConduct(c *conduct, b *ir.Block, l *flow.Loop) {
	for v := range b.Instrs() {
		if v.Op.IsPure() || v.Op == ir.OpPhi {
			continue
		}
		if !v.FallsThrough() {
			if c.stops = true; b == l.Header && c.firstStop == nil {
				c.firstStop = s.watch(v)
			}
		}
		c.observed = c.observed || v.MayMakeProgress()
	}
	if !l.IsExiting(b) {
		return
	}
	if c.firstExit == nil {
		c.firstExit = b
	} else {
		c.firstExit = s.dom.CommonDominator(c.firstExit, b)
	}
}

// MustEnd reports whether it would be undefined behaviour for l to go round for ever.
func (s *Analysis) MustEnd(l *flow.Loop) bool {
	return s.graph.Func.Has(ir.WillReturn) || l.MustProgress() && !s.conductOf(l).observed
}

// HasHiddenExits reports whether something in l may throw, or not return, so that l can stop short of its count.
func (s *Analysis) HasHiddenExits(l *flow.Loop) bool { return s.conductOf(l).stops }

// HasIrreducibleCycle reports whether l holds a cycle that is no natural loop, and so has no count.
func (s *Analysis) HasIrreducibleCycle(l *flow.Loop) bool { return s.conductOf(l).cycles }
