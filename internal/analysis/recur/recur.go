// Package recur says whether a phi is a reduction, and which operations may be regrouped, with what identity.
//
//	%sum  = phi i32 [ %start, %entry ], [ %next, %loop ]
//	%next = add i32 %sum, %x
//
// A reduction folds one value from each trip into a result, and nothing else in the loop looks at the running result.
// The trips can therefore be dealt out to several accumulators, such as the lanes of a vector or the copies of an
// unrolled body, and those combined after the loop. One accumulator starts as the phi does, and the rest from the identity.
//
// Three other kinds of phi can be regrouped too: a [Selection], a [Flag] and a [Linear] recurrence.
package recur

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// A Kind says how a reduction's result comes about.
type Kind uint8

// The kinds of reduction.
const (
	Arithmetic Kind = iota + 1 // r = r op x
	AnyOf                      // r = c ? k : r, with k invariant: the result is k if any trip selects it, and otherwise the start
	FindLast                   // r = c ? x : r, with x varying: the result is the x of the last trip that selects one
)

// A Reduction is a phi of a loop's header, with all that the loop computes from it.
type Reduction struct {
	Phi  *ir.Value
	Next *ir.Value // the phi's value along the back edge
	Kind Kind
	// Operation combines the accumulators of an [Arithmetic] reduction. A subtraction counts as adding the negation.
	Operation
	Selected *ir.Value // the k or x of the other kinds
	Store    *ir.Value // of Next, if there is one; see [Find]

	loop  *flow.Loop
	chain map[*ir.Value]bool
}

// Find returns the reduction that a phi of a loop's header is, or nil. The loop has one latch, and may hold other loops.
//
// One store of Next is allowed if canDefer says that doing it once, after the loop, is enough. Uses after the loop are
// not looked at: only Next can be had from the accumulators, so the caller must see to any other value of the chain.
func Find(l *flow.Loop, phi *ir.Value, canDefer func(store *ir.Value) bool) *Reduction {
	if !CanReduce(phi.Type) {
		return nil
	}
	r := &Reduction{Phi: phi, Next: phi.ArgFrom(l.Latch()), loop: l, chain: map[*ir.Value]bool{phi: true}}
	r.Flags = ir.FastMath
	members := []*ir.Value{phi}
	for i := 0; i < len(members); i++ {
		for user := range members[i].Users() {
			switch {
			case !l.Defines(user) || r.chain[user]:
			case user.Op == ir.OpStore && members[i] == r.Next && r.Store == nil && canDefer(user):
				r.Store = user
			default:
				r.chain[user], members = true, append(members, user)
			}
		}
	}
	if !ir.All(slices.Values(members[1:]), r.admit) || r.Kind == 0 || !r.chain[r.Next] {
		return nil
	}
	return r
}

// Contains reports whether a value is the phi, or is computed from it in the loop. Such a value differs once there are several accumulators.
func (r *Reduction) Contains(v *ir.Value) bool { return r.chain[v] }

// IsOrdered reports whether several accumulators would round otherwise, and the flags do not allow that.
func (r *Reduction) IsOrdered() bool { return r.rounds() && !r.IsAssociative() }

// admit checks that an instruction of the chain either passes the running result on, or updates it as the others do.
func (r *Reduction) admit(v *ir.Value) bool {
	var links []int // the operands that are in the chain
	for i, arg := range v.Args() {
		if r.chain[arg] {
			links = append(links, i)
		}
	}
	// An update that read the running result twice would count the earlier terms twice.
	readsOnce := len(links) == 1
	switch {
	case v.Op == ir.OpPhi:
		r.passThrough(v)
		// The header's other phis would hand the running result to a later trip.
		return v.Block() != r.loop.Header && len(links) == v.NumArgs()
	case v.Op == ir.OpSelect:
		return r.admitSelect(v, links)
	case !readsOnce:
		return false
	case v.Op.IsCompare():
		user := v.OnlyUser()
		return v.HasOneUse() && minMaxOf(user) != ir.NoIntrinsic && user.Arg(0) == v
	case v.Op == ir.OpSub || v.Op == ir.OpFSub:
		return links[0] == 0 && r.update(Arithmetic, Operation{Op: v.Op.Inverse(), Flags: v.Flags()})
	case v.Intrinsic() == ir.FMulAdd:
		const addend = 2
		return links[0] == addend && r.update(Arithmetic, Operation{Op: ir.OpFAdd, Flags: v.Flags()})
	}
	op := OperationOf(v)
	return (op.IsAssociative() || op.rounds()) && r.update(Arithmetic, op)
}

func (r *Reduction) admitSelect(v *ir.Value, links []int) bool {
	if links[0] == 0 {
		// Only a minimum or maximum may test the running result, against a new term.
		id := minMaxOf(v)
		return len(links) == 2 && id != ir.NoIntrinsic && r.update(Arithmetic, Operation{ir.OpCall, id, v.Flags()})
	} else if len(links) == 2 {
		r.passThrough(v)
		return true
	}
	selected, kind := v.Arg(1), AnyOf
	if links[0] == 1 {
		selected = v.Arg(2)
	}
	if r.loop.Defines(selected) {
		kind = FindLast
	}
	agrees := r.Selected == nil || r.Selected == selected
	r.Selected = selected
	// An accumulator that has selected is told from the start by comparing, and equal floats need not be the same.
	return agrees && selected.Type.IsInt() && r.update(kind, Operation{})
}

// update notes one step of the reduction, and reports whether it is like the others.
func (r *Reduction) update(kind Kind, op Operation) bool {
	agrees := r.Kind == 0 || r.Kind == kind && r.Op == op.Op && r.Intrinsic == op.Intrinsic
	r.Kind, r.Operation = kind, Operation{op.Op, op.Intrinsic, r.Flags & op.Flags}
	return agrees
}

// passThrough notes a phi or select by which a trip may skip the update. If all trips do, the
// start comes out though no update has seen it, so their flags do not rule out a NaN or an infinity.
func (r *Reduction) passThrough(v *ir.Value) {
	r.Flags &^= (ir.NoNaNs | ir.NoInfs) &^ v.Flags()
}
