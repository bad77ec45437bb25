package instcombine

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/rules"
)

// deadCycle deletes a phi that feeds only itself, as an unused counter does.
func (c *combiner) deadCycle(v *ir.Value) *ir.Value {
	if !v.HasOneUse() || v.OnlyUser().NumUses() > 1 {
		return nil
	} else if deleted := rewrite.DeleteDeadCycle(v); deleted {
		return v
	}
	return nil
}

func (c *combiner) soleValue(v *ir.Value) *ir.Value { return rewrite.SoleValueOfWeb(v, c.dom) }

// twinPhi finds another phi of the block that takes the same values.
func (c *combiner) twinPhi(v *ir.Value) *ir.Value {
	const maxPhis = 32
	for other, n := v.Block().First(), 0; other.Op == ir.OpPhi && n < maxPhis; other, n = other.Next(), n+1 {
		if other != v && arePeers(v, other) && areTwins(v, other) {
			return other
		}
	}
	return nil
}

func arePeers(x, y *ir.Value) bool {
	return x.Op == ir.OpPhi && y.Op == ir.OpPhi && x.Type == y.Type && x.Block() == y.Block() && x.Flags() == y.Flags() && x.NumArgs() <= bigPhi
}

// areTwins takes two phis to be equal, and any pair of phis that they lead to, and sees whether all else agrees.
// Separate loads of one place leave such webs, side by side all round a loop.
func areTwins(x, y *ir.Value) bool {
	const maxPairs = 8
	pairs := append(make([][2]*ir.Value, 0, maxPairs), [2]*ir.Value{x, y})
	for n := 0; n < len(pairs); n++ {
		x, y = pairs[n][0], pairs[n][1]
		for i, entry := range x.Args() {
			switch pair := [2]*ir.Value{entry, y.ArgFrom(x.Incoming(i))}; {
			case pair[0] == pair[1] || slices.Contains(pairs, pair):
			case len(pairs) == maxPairs || !arePeers(pair[0], pair[1]):
				return false
			default:
				pairs = append(pairs, pair)
			}
		}
	}
	return true
}

func (c *combiner) intoPhi(v, phi *ir.Value) *ir.Value {
	// A phi for each member is better than one of aggregates, even while that has other users, and wherever they are.
	isMember := v.Op == ir.OpExtractValue
	if !isMember && !phi.HasOneUse() || phi.NumArgs() > maxPhiEntries {
		return nil
	}
	results, odd := make([]*ir.Value, 0, 8), -1
	for i, entry := range phi.Args() {
		results = append(results, foldedWith(v, phi, entry))
		if results[i] != nil || undoes(v, entry) {
			continue
		}
		// The operation moves only to a path that leads straight to it, and never round a loop, where it could go on moving.
		from := phi.Incoming(i)
		leadsHere := from.SingleSucc() != nil && (isMember || v.Block() == phi.Block())
		if odd >= 0 || !leadsHere || !c.dom.Reachable(from) || c.dom.Dominates(phi.Block(), from) {
			return nil
		}
		odd = i
	}
	if odd >= 0 {
		if phi.NumArgs() == 1 || v.Op.IsCast() && !rules.IsGoodType(v.Type, phi.Type) || c.closesCycle(phi.Block()) {
			return nil
		}
		results[odd] = rebuild(ir.AtEnd(phi.Incoming(odd)), v, phi, phi.Arg(odd))
	}
	merged := phi.Block().NewPhi(v.Type)
	merged.Loc = phi.Loc
	for i, result := range results {
		if result == nil {
			result = rebuild(ir.After(phi.Arg(i)), v, phi, phi.Arg(i))
		}
		merged.AddIncoming(result, phi.Incoming(i))
	}
	return merged
}

// closesCycle reports whether an edge into b goes backwards in reverse post-order, as one of any cycle does.
func (c *combiner) closesCycle(b *ir.Block) bool {
	if c.order == nil {
		c.order = make(ir.Table[int32], c.f.NumBlocks())
		for i, block := range c.f.Flow.RPO() {
			c.order[block.ID()] = int32(i)
		}
	}
	return slices.ContainsFunc(b.Preds(), func(pred *ir.Block) bool { return c.order[pred.ID()] >= c.order[b.ID()] })
}

// outOfPhi does once, after a phi, the operation that each of its entries does for it alone.
//
//	phi (add %a, %k), (add %b, %k)   =>   add (phi %a, %b), %k
//
// One operand may differ, or there would be more phis than before. The others must be available after the join.
func (c *combiner) outOfPhi(v *ir.Value) *ir.Value {
	model, at := v.Arg(0), v.Block().InsertionPoint()
	movable := model.Op.IsBinary() || model.Op.IsCast() || model.Op.IsCompare() || model.Op == ir.OpFNeg ||
		model.Op == ir.OpGEP || model.Op == ir.OpExtractValue
	if !movable || at == nil || v.NumArgs() < 2 {
		return nil
	}
	varying := -1
	for _, entry := range v.Args() {
		if !entry.IsInstr() || !entry.HasOneUse() || !legal.CanMerge(model, entry) {
			return nil
		}
		for i, arg := range entry.Args() {
			if arg != model.Arg(i) {
				if varying >= 0 && varying != i || !mayVary(model, arg) || !mayVary(model, model.Arg(i)) {
					return nil
				}
				varying = i
			}
		}
	}
	for i, arg := range model.Args() {
		if i != varying && arg.IsInstr() && !c.dom.StrictlyDominates(arg.Block(), v.Block()) {
			return nil
		}
	}
	// A counter is easier to analyse with its step inside the loop.
	if !model.Op.IsCast() && c.closesCycle(v.Block()) {
		return nil
	}
	return c.mergeEntries(v, varying, at)
}

// mayVary reports whether an operand of an instruction is as good when it comes from a phi.
func mayVary(v, arg *ir.Value) bool {
	switch {
	case arg.IsConst() || arg.Op == ir.OpAlloca:
		return false
	case v.Op.IsCast() && v.Type.IsInt() && arg.Type.IsInt():
		return rules.IsGoodType(arg.Type, v.Type) && v.Op != ir.OpTrunc
	}
	return v.Op != ir.OpExtractValue || arg.Op == ir.OpLandingPad
}

func (c *combiner) mergeEntries(v *ir.Value, varying int, at *ir.Value) *ir.Value {
	merged := c.f.Clone(v.Arg(0), nil, nil)
	if varying >= 0 {
		phi := v.Block().NewPhi(merged.Arg(varying).Type).NameAfter(v, ".in")
		for i, entry := range v.Args() {
			phi.AddIncoming(entry.Arg(varying), v.Incoming(i))
		}
		merged.SetArg(varying, phi)
	}
	for _, entry := range v.Args() {
		rewrite.Merge(merged, entry)
	}
	rewrite.Sink(merged, at)
	return merged
}

// phiOfCondition recognises a phi of true and false that repeats the branch which chose between them.
func (c *combiner) phiOfCondition(v *ir.Value) *ir.Value {
	if !v.Type.IsBool() || v.NumArgs() > bigPhi || v.Block().InsertionPoint() == nil {
		return nil
	}
	var way guards.Guard // each entry's is of the same condition
	var agree, disagree bool
	for i, entry := range v.Args() {
		way = guards.AtJoin(v.Incoming(i), v.Block(), c.dom)
		if entry.Op != ir.OpInt || way.Cond == nil {
			return nil
		}
		agree, disagree = agree || entry.IsOne() == way.Holds, disagree || entry.IsOne() != way.Holds
	}
	switch {
	case !disagree:
		return way.Cond
	case !agree:
		return ir.After(v).Not(way.Cond)
	}
	return nil
}

// selectToPhi replaces a select whose condition is decided by the edge on which its block is entered, as after a search loop.
func (c *combiner) selectToPhi(v *ir.Value) *ir.Value {
	b, cond := v.Block(), v.Arg(0)
	isPhi := func(x *ir.Value) bool { return x.Op == ir.OpPhi && x.Block() == b }
	isOnEdges := func(x *ir.Value) bool { return x.Block() != b || isPhi(x) }
	mayBeDecided := isPhi(cond) || !cond.HasOneUse() // by a constant entry, or by a branch on it
	if len(b.Preds()) < 2 || len(b.Preds()) > bigPhi || !mayBeDecided || !isOnEdges(cond) || !isOnEdges(v.Arg(1)) || !isOnEdges(v.Arg(2)) {
		return nil
	}
	arms := make([]*ir.Value, 0, 8)
	for _, from := range b.Preds() {
		entry := rewrite.TranslatePhi(cond, b, from)
		taken, known := entry.IsOne(), entry.Op == ir.OpInt
		if !known {
			way := guards.AtJoin(from, b, c.dom)
			if way.Cond != cond {
				return nil
			}
			taken = way.Holds
		}
		arm := v.Arg(2)
		if taken {
			arm = v.Arg(1)
		}
		arms = append(arms, rewrite.TranslatePhi(arm, b, from))
	}
	phi := b.NewPhi(v.Type)
	phi.Loc = v.Loc
	for i, from := range b.Preds() {
		phi.AddIncoming(arms[i], from)
	}
	return phi
}
