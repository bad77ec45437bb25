package instcombine

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/rules"
)

func (c *combiner) choice(v *ir.Value) *ir.Value {
	return c.first(v, (*combiner).logic, (*combiner).decideArms, (*combiner).clamp, (*combiner).canonicalCondition, (*combiner).chooseOffset, (*combiner).selectToPhi)
}

// decideArms simplifies each arm of a select with what its condition says there.
func (c *combiner) decideArms(v *ir.Value) *ir.Value {
	cond := v.Arg(0)
	for i := 1; i <= 2; i++ {
		arm := v.Arg(i)
		if arm.Op == ir.OpSelect && arm != v {
			if holds, known := facts.Implies(guards.If(cond, i == 1), arm.Arg(0)); known && holds {
				return withArg(v, i, arm.Arg(1))
			} else if known {
				return withArg(v, i, arm.Arg(2))
			}
		}
		if (arm.Op == ir.OpZExt || arm.Op == ir.OpSExt) && arm.Arg(0) == cond {
			return withArg(v, i, fold.Cast(arm.Op, cond.Type.Bool(i == 1), arm.Type))
		}
		if cond.Op != ir.OpICmp || guards.If(cond, i == 1).Pred() != ir.EQ || cond.Arg(1).Op != ir.OpInt || cond.Arg(0).IsConst() {
			continue
		}
		if arm == cond.Arg(0) {
			return withArg(v, i, cond.Arg(1))
		}
		if known := fold.Substitute(arm, cond.Arg(0), cond.Arg(1)); known != nil && known.IsConst() {
			return withArg(v, i, known)
		}
	}
	return nil
}

// canonicalCondition makes a select test for equality or a strict order, which halves the rules that are needed.
func (c *combiner) canonicalCondition(v *ir.Value) *ir.Value {
	cond := v.Arg(0)
	if op, _, _ := guards.Logical(v); op != 0 || cond.Op != ir.OpICmp || !cond.HasOneUse() {
		return nil
	}
	if p := cond.Pred(); p != ir.NE && (p == ir.EQ || !p.HoldsIfEqual()) {
		return nil
	}
	cond.SalvageRecords()
	cond.SetPred(cond.Pred().Inverse())
	v.SwapArgs(1, 2)
	if weights := v.BranchWeights(); len(weights) == 2 {
		v.SetBranchWeights(weights[1], weights[0])
	}
	return v
}

// chooseOffset turns a choice between addresses with one base into a choice of index.
func (c *combiner) chooseOffset(v *ir.Value) *ir.Value {
	cond, x, y := v.Arg(0), v.Arg(1), v.Arg(2)
	indexed := func(p *ir.Value) bool { return p.Op == ir.OpGEP && p.HasOneUse() && isPlain(p) }
	switch {
	case indexed(x) && x.Arg(0) == y:
		return c.b.GEP(x.Flags(), x.ElemType(), y, c.b.Select(cond, x.Arg(1), x.Arg(1).Type.Zero()))
	case indexed(y) && y.Arg(0) == x:
		return c.b.GEP(y.Flags(), y.ElemType(), x, c.b.Select(cond, y.Arg(1).Type.Zero(), y.Arg(1)))
	case !indexed(x) || !indexed(y) || x.ElemType() != y.ElemType():
	case x.Arg(0) == y.Arg(0) && x.Arg(0).Op != ir.OpAlloca:
		return c.b.GEP(x.Flags()&y.Flags(), x.ElemType(), x.Arg(0), c.b.Select(cond, x.Arg(1), y.Arg(1)))
	}
	return nil
}

// intoChoice moves an operation whose other operands are constants into the select or phi
// that it works on, when it folds away on all paths but at most one.
func (c *combiner) intoChoice(v *ir.Value) *ir.Value {
	var x *ir.Value
	for _, arg := range v.Args() {
		switch {
		case arg.IsConst():
		case x != nil || arg.Op != ir.OpSelect && arg.Op != ir.OpPhi:
			return nil
		default:
			x = arg
		}
	}
	switch {
	case x == nil || !legal.CanSpeculate(v):
		return nil
	case x.Op == ir.OpPhi:
		return c.intoPhi(v, x)
	case x.Type.Scalar().IsBool() || x.Arg(0).Type.IsVector() && (v.Op == ir.OpBitCast || !v.Type.IsVector()):
		return nil
	}
	ifTrue, ifFalse := foldedWith(v, x, x.Arg(1)), foldedWith(v, x, x.Arg(2))
	switch {
	case ifTrue != nil && ifFalse != nil:
	case ifTrue == nil && ifFalse == nil && (!undoes(v, x.Arg(1)) || !undoes(v, x.Arg(2))),
		!x.HasOneUse(), v.Op.IsCast() && v.Op != ir.OpTrunc, v.Op == ir.OpCall, v.Op == ir.OpGEP, isFloatExtreme(x):
		return nil
	}
	if ifTrue == nil {
		ifTrue = rebuild(c.b, v, x, x.Arg(1))
	}
	if ifFalse == nil {
		ifFalse = rebuild(c.b, v, x, x.Arg(2))
	}
	return c.b.Select(x.Arg(0), ifTrue, ifFalse)
}

// isFloatExtreme reports whether a select picks one of the numbers that it compares, which is one machine instruction.
func isFloatExtreme(v *ir.Value) bool {
	cond := v.Arg(0)
	return cond.Op == ir.OpFCmp && (cond.Arg(0) == v.Arg(1) && cond.Arg(1) == v.Arg(2) || cond.Arg(0) == v.Arg(2) && cond.Arg(1) == v.Arg(1))
}

// undoes reports whether v is a comparison that, applied to a value, would take the place of what computes that.
func undoes(v, arm *ir.Value) bool {
	id := arm.Intrinsic()
	return v.Op == ir.OpICmp && arm.HasOneUse() && (id == ir.SCmp || id == ir.UCmp || (arm.Op == ir.OpZExt || arm.Op == ir.OpSExt) && arm.Arg(0).Type.IsBool())
}

// foldedWith returns the constant that v would be with another operand, or nil.
func foldedWith(v, old, with *ir.Value) *ir.Value {
	if !with.IsConst() && v.Op != ir.OpICmp {
		return nil
	}
	if result := fold.Substitute(v, old, with); result != nil && result.IsConst() && (result.Op != ir.OpExpr || v.Op == ir.OpGEP) {
		return result
	}
	return nil
}

func (c *combiner) intoPhi(v, phi *ir.Value) *ir.Value {
	if !phi.HasOneUse() || phi.NumArgs() > 4*bigPhi {
		return nil
	}
	results, odd := make([]*ir.Value, 0, 8), -1
	for i, entry := range phi.Args() {
		result := foldedWith(v, phi, entry)
		if results = append(results, result); result != nil || undoes(v, entry) {
			continue
		}
		// The operation moves only to a path that leads straight here, and never round a loop.
		from := phi.Incoming(i)
		if odd >= 0 || from.SingleSucc() == nil || v.Block() != phi.Block() || !c.dom.Reachable(from) || c.dom.Dominates(phi.Block(), from) {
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

func (c *combiner) phi(v *ir.Value) *ir.Value {
	if v.HasOneUse() && v.OnlyUser().NumUses() <= 1 && rewrite.DeleteDeadCycle(v) {
		return v
	}
	return c.first(v, (*combiner).soleValue, (*combiner).twinPhi, (*combiner).outOfPhi, (*combiner).phiOfCondition)
}

// twinPhi finds another phi of the block that takes the same values.
func (c *combiner) twinPhi(v *ir.Value) *ir.Value {
	const maxPhis = 32
	left := maxPhis
	for other := range v.Block().Phis() {
		if left--; left < 0 || v.NumArgs() > bigPhi {
			break
		}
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

// outOfPhi does once, after a phi, the operation that each of its entries does for it alone.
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
	b := v.Block()
	if !v.Type.IsBool() || b.InsertionPoint() == nil {
		return nil
	}
	branch := c.forkAbove(b)
	if branch == nil {
		return nil
	}
	var agree, disagree bool
	for i, entry := range v.Args() {
		way := guards.AtJoin(v.Incoming(i), b, c.dom)
		if entry.Op != ir.OpInt || way.Cond == nil {
			return nil
		}
		agree, disagree = agree || entry.IsOne() == way.Holds, disagree || entry.IsOne() != way.Holds
	}
	switch {
	case !disagree:
		return branch.Arg(0)
	case !agree:
		return ir.After(v).Not(branch.Arg(0))
	}
	return nil
}

// forkAbove returns the two-way branch of a join's immediate dominator, or nil.
func (c *combiner) forkAbove(join *ir.Block) *ir.Value {
	if top := c.dom.IDom(join); top != nil && len(join.Preds()) <= bigPhi {
		if branch := top.Term(); branch.Op == ir.OpCondBr && branch.Succ(0) != branch.Succ(1) {
			return branch
		}
	}
	return nil
}

// selectToPhi replaces a select whose condition is decided by the edge on which its block is entered, as after a search loop.
func (c *combiner) selectToPhi(v *ir.Value) *ir.Value {
	b, cond := v.Block(), v.Arg(0)
	isPhi := func(x *ir.Value) bool { return x.Op == ir.OpPhi && x.Block() == b }
	if len(b.Preds()) < 2 || len(b.Preds()) > bigPhi || !isPhi(cond) && cond.HasOneUse() ||
		slices.ContainsFunc(v.AppendArgs(make([]*ir.Value, 0, 3)), func(x *ir.Value) bool { return x.Block() == b && !isPhi(x) }) {
		return nil
	}
	fork, arms := c.forkAbove(b), make([]*ir.Value, 0, 8)
	for _, from := range b.Preds() {
		entry := rewrite.TranslatePhi(cond, b, from)
		taken, known := entry.IsOne(), entry.Op == ir.OpInt
		if fork != nil && fork.Arg(0) == cond {
			way := guards.AtJoin(from, b, c.dom)
			taken, known = way.Holds, way.Cond != nil
		}
		if !known {
			return nil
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

func (c *combiner) soleValue(v *ir.Value) *ir.Value { return rewrite.SoleValueOfWeb(v, c.dom) }
