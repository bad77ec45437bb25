package expand

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
)

// MergeCounters replaces each of l's counters that equals another, or the low bits of a wider one, and returns how many went.
func (x *Expander) MergeCounters(l *flow.Loop) int {
	if l.Header.InsertionPoint() == nil {
		return 0
	}
	pairs := x.congruentCounters(l)
	for _, pair := range pairs {
		if spare, kept := pair[0], pair[1]; !spare.IsErased() && !kept.IsErased() {
			x.merge(spare, kept, l)
		}
	}
	return len(pairs)
}

// congruentCounters pairs each spare counter with the one that is kept.
func (x *Expander) congruentCounters(l *flow.Loop) (pairs [][2]*ir.Value) {
	var counters []*ir.Value
	var types []*ir.Type
	for phi := range l.Header.Phis() {
		if x.s.Of(phi).IsAffine(l) {
			counters = append(counters, phi)
			if phi.Type.IsInt() && !slices.Contains(types, phi.Type) {
				types = append(types, phi.Type)
			}
		}
	}
	if len(counters) < 2 {
		return nil
	}
	slices.SortStableFunc(counters, func(a, b *ir.Value) int { return b.Type.Bits - a.Type.Bits })
	kept := map[*scev.Expr][]*ir.Value{}
	for _, phi := range counters {
		e := x.s.Of(phi)
		// A counter with unknowns that the other lacks could be poison where that is not.
		suits := func(other *ir.Value) bool { return x.counterIsDefined(other, l, e, maxReuseDepth) }
		if i := slices.IndexFunc(kept[e], suits); i >= 0 {
			pairs = append(pairs, [2]*ir.Value{phi, kept[e][i]})
			continue
		}
		kept[e] = append(kept[e], phi)
		for _, t := range types {
			if t.Bits < phi.Type.Bits && x.target.OpCost(ir.OpTrunc, t, phi.Type, target.Time) == 0 {
				narrow := x.s.Trunc(e, t)
				kept[narrow] = append(kept[narrow], phi)
			}
		}
	}
	return pairs
}

func (x *Expander) merge(spare, kept *ir.Value, l *flow.Loop) {
	dom, spareNext, keptNext := x.graph.Dom(), Increment(spare, l), Increment(kept, l)
	if keptNext == nil {
		return
	}
	// The spare increment's other users can take the kept one, if that can be put first.
	mergeNext := spareNext != nil && spareNext.NumUses() > 1 && l.Owns(keptNext.Block()) && l.Owns(spareNext.Block())
	if mergeNext && dom.Available(spareNext, keptNext) {
		rewrite.Hoist(keptNext, spareNext, rewrite.Speculative)
	}
	mergeNext = mergeNext && dom.Available(keptNext, spareNext)
	// The spare counter's users must see no new poison. Twin increments keep the flags that both have, and others those that are proved.
	twins := spareNext != nil && spareNext.SameOperation(keptNext) && keptNext.NumArgs() == 2 && spareNext.Arg(1) == keptNext.Arg(1)
	if twins {
		keptNext.DropFlags(ir.PoisonFlags &^ spareNext.Flags())
	} else {
		x.Borrow(kept, l, mergeNext)
	}
	if mergeNext {
		spareNext.Replace(ir.Before(spareNext).Cast(ir.OpTrunc, keptNext, spare.Type))
	}
	rewrite.Replace(spare, ir.After(kept).Cast(ir.OpTrunc, kept, spare.Type))
}
