package nest

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

// Sizes and pointers are often loaded within the nest, because a store might change them or because the load might trap
// anywhere earlier. The check loads them itself: after testing the conditions on the way to them, and before testing that no store reaches them.

// A place names a value that is loaded from an invariant address.
type place struct {
	address *scev.Expr
	typ     *ir.Type
}

// A field is what is known of the loads from one place.
type field struct {
	first *ir.Value
	// isReached says that the nest makes the first load if the conditions before it hold; afterStore, that it stores before that.
	isReached, afterStore bool
	isPassed, isNeeded    bool
	loads                 []*ir.Value
}

// maxHoistDepth bounds the computation of one invariant.
const maxHoistDepth = 12

func (x *lifter) isInside(v *ir.Value) bool {
	return v.IsInstr() && !x.dom.Available(v, x.Entry.Term())
}

// forwarded looks through the phis that take just one value on the way that the model goes.
func (x *lifter) forwarded(v *ir.Value) *ir.Value {
	for x.taken[v] != nil {
		v = x.taken[v]
	}
	return v
}

// isInvariant reports whether an expression can be computed before the nest.
func (x *lifter) isInvariant(e *scev.Expr) bool {
	return !e.Any(func(part *scev.Expr) bool {
		return part.Kind == scev.AddRec && !part.Loop.Contains(x.Entry) || part.Kind == scev.Unknown && !x.canHoist(part.Value)
	})
}

// canHoist reports whether a value is the same throughout the nest, if the memory that it comes from is.
func (x *lifter) canHoist(v *ir.Value) bool { return x.canHoistWithin(v, maxHoistDepth) }

func (x *lifter) canHoistWithin(v *ir.Value, depth int) bool {
	v = x.forwarded(v)
	if !x.isInside(v) {
		return true
	} else if can, isKnown := x.hoistable[v]; isKnown || depth == 0 {
		return can
	}
	operands := func() bool { return v.AllArgs(func(arg *ir.Value) bool { return x.canHoistWithin(arg, depth-1) }) }
	x.hoistable[v] = false // while its operands are looked at
	switch v.Op {
	case ir.OpLoad:
		x.hoistable[v] = v.IsSimple() && scev.Describes(v.Type) && operands()
	case ir.OpPhi:
		loads := x.reloads(v)
		x.hoistable[v] = loads != nil && !slices.ContainsFunc(loads, func(load *ir.Value) bool { return !x.canHoistWithin(load, depth-1) })
	default:
		x.hoistable[v] = legal.CanSpeculate(v) && operands()
	}
	return x.hoistable[v]
}

// reloads returns what flows into a web of the nest's phis, if that is loads of the nest from one address, which come first,
// and values that may have been loaded from there before the nest. gvn leaves such a web where a store might change a size.
func (x *lifter) reloads(phi *ir.Value) []*ir.Value {
	const maxPhis = 8
	var loads, earlier []*ir.Value
	web := []*ir.Value{phi}
	for i := 0; i < len(web); i++ {
		for _, v := range web[i].Args() {
			switch isInLoop := slices.ContainsFunc(x.Roots, func(l *flow.Loop) bool { return l.Defines(v) }); {
			case slices.Contains(web, v):
			case v.Op == ir.OpPhi && isInLoop && len(web) < maxPhis:
				web = append(web, v)
			case v.Op == ir.OpLoad && isInLoop && (loads == nil || x.s.Of(v.Address()) == x.s.Of(loads[0].Address())):
				loads = append(loads, v)
			case (v.Op == ir.OpLoad || v.Op == ir.OpPhi) && !x.isInside(v):
				earlier = append(earlier, v)
			default:
				return nil
			}
		}
	}
	if loads == nil || !phi.Type.IsInt() {
		return nil
	}
	return append(loads, earlier...)
}

// need has the check compute a value that can be hoisted, and returns the one that stands for all which are equal to it.
func (x *lifter) need(v *ir.Value) *ir.Value {
	if !x.isInside(v) {
		return v
	} else if same := x.Invariants[v]; same != nil {
		return same
	}
	same := v
	switch {
	case x.forwarded(v) != v:
		same = x.need(x.forwarded(v))
	case v.Op == ir.OpPhi:
		loads := x.reloads(v)
		same = x.need(loads[0])
		for _, load := range loads[1:] {
			// One from before the nest has to be shown to be still true.
			if c := (Condition{x.need(load), same}); c.X != same && !slices.Contains(x.Conditions, c) {
				x.reloaded, x.Conditions = append(x.reloaded, same), append(x.Conditions, c)
			}
		}
	case v.Op == ir.OpLoad:
		f := x.fieldOf(v)
		f.isNeeded, f.loads, same = true, append(f.loads, v), f.first
		x.need(v.Address()) // a pointer that is loaded again on the way must not change either
		x.need(same.Address())
		x.Invariants[same] = same
	default:
		for _, arg := range v.Args() {
			x.need(arg)
		}
	}
	x.Invariants[v] = same
	return same
}

// fieldOf returns the record of a load that can be hoisted.
func (x *lifter) fieldOf(load *ir.Value) *field {
	key := place{x.s.Rewrite(x.s.Of(load.Address()), func(r *scev.Rewriter, part *scev.Expr) *scev.Expr {
		if part.Kind == scev.Unknown && part.Value.Op == ir.OpLoad && x.isInside(part.Value) && x.canHoist(part.Value) {
			return x.s.Unknown(x.fieldOf(part.Value).first)
		}
		return r.Operands(part)
	}), load.Type}
	if x.fieldAt[key] == nil {
		x.fieldAt[key] = &field{first: load}
		x.fields = append(x.fields, x.fieldAt[key])
	}
	return x.fieldAt[key]
}

// passLoad notes that the walk has come to a load.
func (x *lifter) passLoad(load *ir.Value) {
	if !x.canHoist(load) {
		return
	}
	if f := x.fieldOf(load); !f.isPassed {
		f.isPassed, f.isReached, f.afterStore = true, x.isSure && x.when == nil, x.hasStored
	}
}

func (x *lifter) assumeOutcome(cond *ir.Value, outcome bool) {
	if holds, isKnown := facts.At(x.Entry.Term(), x.dom).Truth(cond); x.isInside(cond) || !isKnown || holds != outcome {
		x.Conditions = append(x.Conditions, Condition{x.need(cond), cond.Type.Bool(outcome)})
	}
}

// checkFields makes sure that the check may load what it needs. A load that could trap must be one that the nest
// would reach; and that is only known if no store on the way could have changed a field on which the way depends.
func (x *lifter) checkFields(someMayChange bool) (reason *why.Reason) {
	for _, f := range x.fields {
		load, at := f.first, x.Entry.Term()
		if !f.isNeeded || x.canLoadAhead(load, at) {
			continue
		}
		// A phi needs its load before the walk has passed the conditions that lead there.
		isEarly := slices.Contains(x.reloaded, load)
		if !f.isReached || isEarly || f.afterStore && someMayChange {
			reason = cmp.Or(reason, why.Because("SizeNotAvailable", load, "%v is needed before the nest, where loading it might trap", load))
		}
	}
	return reason
}

// canLoadAhead reports whether a load of the nest is safe before it: the memory is known to be there, or has just been read.
func (x *lifter) canLoadAhead(load, at *ir.Value) bool {
	base, offset := load.Address().StripOffsets()
	if x.isInside(base) {
		return false
	}
	const maxBlocks = 6
	for b, n := at.Block(), 0; b != nil && n < maxBlocks; b, n = b.UniquePred(), n+1 {
		for v := range b.Backward() {
			if v.Op.IsCall() && v.MayWrite() || v.MaySynchronise() {
				n = maxBlocks // it, or another thread, may have freed the memory
				break
			} else if v.Op == ir.OpLoad && v.Type == load.Type && x.s.Of(v.Address()) == x.s.Of(load.Address()) {
				return !legal.IsSanitized(load.Func())
			}
		}
	}
	return offset >= 0 && legal.CanReadAhead(load.Func(), base, offset+load.Type.StoreSize(), 1)
}
