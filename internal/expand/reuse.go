package expand

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

const (
	maxReuseDepth = 6 // instructions between a value and its expression's unknowns that are checked for poison
	maxCopies     = 4 // earlier expansions of an expression that are tried
)

// existing returns a value that is already there for e, or nil. It makes no edit.
func (x *Expander) existing(e *scev.Expr, at *ir.Value) *ir.Value {
	made := x.made[e]
	for _, v := range slices.Backward(made[max(0, len(made)-maxCopies):]) {
		if x.inScope(v, at) {
			return v
		}
	}
	// The other modes exist to say how recurrences are computed.
	if e.Kind == scev.Unknown || x.Mode != Thrifty && e.Has(scev.AddRec) {
		return nil
	}
	// A holder inside a loop that the expansion would leave is no gain.
	if v := x.s.Holder(e); v != nil && x.inScope(v, at) && x.inScope(v, x.hoist(e, at)) && x.isNoMorePoisonous(v, e, at, maxReuseDepth) {
		return v
	}
	return nil
}

// isNoMorePoisonous reports whether v, used before at, is poison only if one of e's unknowns is.
// A value equals its expression only where it is not poison, so without this it could not stand for it.
func (x *Expander) isNoMorePoisonous(v *ir.Value, e *scev.Expr, at *ir.Value, depth int) bool {
	switch {
	case scev.Describes(v.Type) && v.Op != ir.OpInt && e.Contains(x.s.Unknown(v)):
		return x.Freeze == nil || !x.Freeze(v)
	case facts.At(at, x.graph.Dom()).NeverPoison(v):
		return true
	case depth == 0 || !v.IsInstr() || v.Op == ir.OpLoad:
		return false
	case v.Op == ir.OpPhi:
		l := x.graph.Loops().Of(v.Block())
		isHeaderPhi := l != nil && l.Header == v.Block()
		return isHeaderPhi && x.counterIsDefined(v, l, e, depth) && x.unprovenFlags(v, l, false) == 0
	case facts.CanCreatePoison(v):
		// It dominates at, so if its poison would be undefined behaviour, it has none.
		return facts.PoisonLeadsToUndefined(v)
	}
	return v.AllArgs(func(arg *ir.Value) bool { return arg.Op == ir.OpFunc || x.isNoMorePoisonous(arg, e, at, depth-1) })
}

// Increment returns the instruction that advances a header phi of a loop with one latch, if that is
// one addition, subtraction or GEP of invariants; or nil.
func Increment(phi *ir.Value, l *flow.Loop) *ir.Value {
	if phi.NumArgs() != 2 || l.Latch() == nil || l.Entering() == nil {
		return nil
	}
	next := phi.ArgFrom(l.Latch())
	if next.Op != ir.OpAdd && next.Op != ir.OpSub && next.Op != ir.OpGEP {
		return nil
	}
	self := 0
	if next.Op == ir.OpAdd && next.Arg(1) == phi {
		self = 1
	}
	for i, arg := range next.Args() {
		if i == self && arg != phi || i != self && l.Defines(arg) {
			return nil
		}
	}
	return next
}

// counterIsDefined reports whether, but for its increment's flags, a counter is poison only if one of e's unknowns is.
func (x *Expander) counterIsDefined(phi *ir.Value, l *flow.Loop, e *scev.Expr, depth int) bool {
	next := Increment(phi, l)
	if next == nil {
		return false
	}
	if x.neverPoison(phi, l, false) {
		return true
	}
	entry := l.Entering().Term()
	if next.AnyArg(func(arg *ir.Value) bool { return arg != phi && !x.isNoMorePoisonous(arg, e, entry, depth-1) }) {
		return false
	}
	return x.isNoMorePoisonous(phi.ArgFrom(l.Entering()), e, entry, depth-1)
}

// neverPoison reports whether poison in a counter, or in its next value, would be undefined behaviour on any iteration.
// Poison in the counter is poison in its next value too.
func (x *Expander) neverPoison(phi *ir.Value, l *flow.Loop, after bool) bool {
	return x.s.IsNeverPoisonIn(Increment(phi, l), l) || !after && x.s.IsNeverPoisonIn(phi, l)
}

// unprovenFlags returns the flags of a counter's increment that may make the counter poison, before or after the increment.
func (x *Expander) unprovenFlags(phi *ir.Value, l *flow.Loop, after bool) ir.Flags {
	next := Increment(phi, l)
	flags := next.Flags() & ir.PoisonFlags
	if flags == 0 || x.neverPoison(phi, l, after) {
		return 0
	}
	// The phi sees only the increments of iterations that go round.
	if beforeBackedge, _ := x.s.PoisonIsFatal(next, l); beforeBackedge && !after {
		return 0
	}
	switch {
	case next.Op == ir.OpGEP:
		return flags
	case next.Op == ir.OpAdd && !after:
		flags &^= x.s.NoWrap(x.s.Of(phi))
	}
	if flags == 0 {
		return 0
	}
	return flags &^ x.s.At(next).Fits(next.Op, x.s.Of(next.Arg(0)), x.s.Of(next.Arg(1)))
}

// CanBorrow reports whether [Expander.Borrow] can make a header phi fit to stand for its recurrence.
func (x *Expander) CanBorrow(phi *ir.Value, l *flow.Loop) bool {
	return x.s.Of(phi).IsAffine(l) && x.counterIsDefined(phi, l, x.s.Of(phi), maxReuseDepth)
}

// Borrow prepares a counter for a new use, before or after its increment, by dropping the flags that are not known to hold there.
func (x *Expander) Borrow(phi *ir.Value, l *flow.Loop, after bool) *ir.Value {
	next := Increment(phi, l)
	if unproven := x.unprovenFlags(phi, l, after); unproven != 0 {
		next.DropFlags(unproven)
	}
	if after {
		return next
	}
	return phi
}

// OnlyServes reports whether a header phi is a counter that would die with a test: nothing else uses it, or its increment.
func OnlyServes(phi *ir.Value, l *flow.Loop, test *ir.Value) bool {
	next := Increment(phi, l)
	isOther := func(user *ir.Value) bool { return user != phi && user != next && user != test }
	return next != nil && !ir.Any(phi.Users(), isOther) && !ir.Any(next.Users(), isOther)
}
