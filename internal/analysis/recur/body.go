package recur

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// A Body is one whole trip of an innermost loop that has a preheader, one latch and no cycle within it.
type Body struct {
	*flow.Loop
	Always ir.Set // the blocks that every whole trip runs
}

// An Influence is what some of the header's phis decide within one trip.
type Influence struct{ values, entries ir.Set }

// Has reports whether a value is computed from the phis; or is a phi, or has an effect, under a branch on them.
func (in Influence) Has(v *ir.Value) bool { return v.IsInstr() && in.values.Has(v.ID()) }

// Steers reports whether the phis have a say in whether, or by which edge, a block is entered.
func (in Influence) Steers(b *ir.Block) bool { return in.entries.Has(b.ID()) }

// InfluenceOf returns what some of the header's phis decide.
func (body Body) InfluenceOf(phis ...*ir.Value) Influence {
	var in Influence
	var steered ir.Set // the blocks that run or not as the phis say
	steers := func(pred *ir.Block) bool {
		return steered.Has(pred.ID()) || in.Has(pred.Term()) && body.branchesWithin(pred)
	}
	for _, b := range body.Blocks() {
		entrySteered := b != body.Header && slices.ContainsFunc(b.Preds(), steers)
		if entrySteered {
			in.entries.Add(b.ID())
		}
		if entrySteered && !body.Always.Has(b.ID()) {
			steered.Add(b.ID())
		}
		for v := range b.Instrs() {
			var decided bool
			switch {
			case v.Op != ir.OpPhi:
				decided = v.AnyArg(in.Has) || steered.Has(b.ID()) && !v.Op.IsPure() && !v.Intrinsic().IsPure()
			case b == body.Header:
				decided = slices.Contains(phis, v)
			default:
				decided = entrySteered || v.AnyArg(in.Has)
			}
			if decided {
				in.values.Add(v.ID())
			}
		}
	}
	return in
}

// IsPrivate reports whether some of the header's phis show only in one another, and after the loop: in no store, exit or other phi.
func (body Body) IsPrivate(phis ...*ir.Value) bool {
	in := body.InfluenceOf(phis...)
	for v := range body.Instrs() {
		shows := v.Op == ir.OpStore || v.Op.IsTerminator() && body.IsExiting(v.Block())
		isOther := v.Op == ir.OpPhi && v.Block() == body.Header && !slices.Contains(phis, v)
		if shows && in.Has(v) || isOther && in.Has(body.next(v)) {
			return false
		}
	}
	return true
}

func (body Body) branchesWithin(b *ir.Block) bool {
	inside := slices.DeleteFunc(slices.Clone(b.Succs()), func(succ *ir.Block) bool { return !body.Contains(succ) })
	return len(slices.Compact(inside)) > 1
}

func (body Body) start(phi *ir.Value) *ir.Value { return phi.ArgFrom(body.Preheader()) }

func (body Body) next(phi *ir.Value) *ir.Value { return phi.ArgFrom(body.Latch()) }

// Arms returns the values that a select, or a phi within the body, chooses between; or nil.
func (body Body) Arms(v *ir.Value) []*ir.Value {
	switch {
	case !body.Defines(v):
	case v.Op == ir.OpSelect:
		return []*ir.Value{v.Arg(1), v.Arg(2)}
	case v.Op == ir.OpPhi && v.Block() != body.Header:
		return v.AppendArgs(nil)
	}
	return nil
}
