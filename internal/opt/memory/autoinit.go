package memory

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// MoveAutoInit sinks what -ftrivial-auto-var-init writes to a variable on entry, so that the paths that never use the variable skip it.
//
//	char buffer[4096] = {0}; if (rare) use(buffer);      =>      char buffer[4096]; if (rare) { memset(buffer, 0, 4096); use(buffer); }
//
// Nothing can reach a stack object before some instruction has used its address. So the writes may move to a block that dominates
// all those, if that block runs at most once, and the variable's lifetime cannot have ended on the way to it.
var MoveAutoInit = &pass.Pass{
	Name:       "move-auto-init",
	Summary:    "sink automatic initialisations to where their variables are used",
	Idempotent: true,
	Func: func(f *pass.Func) {
		var slots []*ir.Value
		inits := map[*ir.Value][]*ir.Value{}
		for v := range f.Entry().Instrs() {
			if slot := initialisedBy(v); slot != nil {
				if inits[slot] = append(inits[slot], v); len(inits[slot]) == 1 {
					slots = append(slots, slot)
				}
			}
		}
		mayRestart := func(v *ir.Value) bool { return v.Op.IsCall() && v.HasFnAttr(ir.ReturnsTwice) }
		if len(slots) == 0 || ir.Any(f.Instrs(), mayRestart) {
			return
		}
		order := newBlockOrder(f.Flow.RPO())
		for _, slot := range slots {
			if to := firstNeed(f, slot, inits[slot], order); to != nil {
				before := to.InsertionPoint()
				for _, v := range inits[slot] {
					rewrite.Sink(v, before)
				}
				f.Count("initialisations moved", len(inits[slot]))
			}
		}
	},
}

// initialisedBy returns the stack object that v gives its automatic initial value, or nil.
func initialisedBy(v *ir.Value) *ir.Value {
	if !ir.Any(v.Annotations(), func(name string) bool { return name == ir.AutoInit }) {
		return nil
	}
	var address *ir.Value
	switch {
	case v.Op == ir.OpStore && v.IsSimple() && v.Arg(0).IsConst():
		address = v.Address()
	case v.Intrinsic().IsMemOp() && !v.IsVolatileIntrinsic() && len(v.Site().Bundles) == 0:
		source, _ := v.Arg(1).StripOffsets()
		if v.Intrinsic().IsMemTransfer() && (!source.IsGlobal() || !source.Global().Constant) {
			return nil // it might change on the way
		}
		address = v.Arg(0)
	default:
		return nil
	}
	if base, _ := address.StripOffsets(); base.IsStaticAlloca() {
		return base
	}
	return nil
}

// A blockOrder is a reverse post-order.
type blockOrder struct {
	position ir.Table[int]
	// mayRepeat holds each block that lies between the ends of an edge that leads back, as every block of a cycle does.
	mayRepeat ir.Set
}

func newBlockOrder(blocks []*ir.Block) *blockOrder {
	order := new(blockOrder)
	for i, b := range blocks {
		order.position.Set(b.ID(), i)
	}
	earliest := len(blocks) // that this block or a later one branches to
	for i, b := range slices.Backward(blocks) {
		for _, succ := range b.Succs() {
			earliest = min(earliest, order.position[succ.ID()])
		}
		if earliest <= i {
			order.mayRepeat.Add(b.ID())
		}
	}
	return order
}

// firstNeed returns the block to which a variable's initialisations can move, or nil.
func firstNeed(f *pass.Func, slot *ir.Value, inits []*ir.Value, order *blockOrder) *ir.Block {
	dom := f.Dom()
	var to *ir.Block
	firstEnd := f.NumBlocks()
	for addresses := []*ir.Value{slot}; len(addresses) > 0; addresses = addresses[1:] {
		for use := range addresses[0].Uses() {
			switch user := use.User(); {
			case !dom.Reachable(use.Block()) || user.Block() == f.Entry() && initialisedBy(user) == slot:
			case user.Op == ir.OpGEP:
				addresses = append(addresses, user)
			case user.Intrinsic() == ir.LifetimeStart:
				if user.Block() != f.Entry() || !user.Precedes(inits[0]) {
					return nil
				}
			case user.Intrinsic() == ir.LifetimeEnd:
				firstEnd = min(firstEnd, order.position[user.Block().ID()])
			case to == nil:
				to = use.Block()
			default:
				to = dom.CommonDominator(to, use.Block())
			}
		}
	}
	for ; to != nil && to != f.Entry(); to = dom.IDom(to) {
		// A block that is in no cycle is reached only from those before it.
		isAlive := order.position[to.ID()] <= firstEnd
		if isAlive && !order.mayRepeat.Has(to.ID()) && !to.IsPad() && ir.All(slices.Values(inits), func(v *ir.Value) bool { return legal.CanSinkInto(v, to) }) {
			return to
		}
	}
	return nil
}
