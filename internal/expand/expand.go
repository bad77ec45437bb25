// Package expand turns the expressions of scalar evolution back into instructions.
//
// An expansion is never more poisonous than its expression, cannot trap, and keeps LCSSA form. Each
// part goes to the preheader of the outermost loop in which it is invariant, and values that are
// already there are used again.
package expand

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
)

// A Mode says how recurrences are expanded.
type Mode uint8

// The modes.
const (
	// Thrifty computes a recurrence from a counter that the loop already has, if one suits, and otherwise makes a phi.
	Thrifty Mode = iota
	// Literal gives each recurrence a phi of its own, unless the loop has that very one.
	Literal
	// Canonical computes every recurrence from one {0,+,1} counter, and addresses as subscripts.
	Canonical
)

// An Expander expands expressions of one function. Its exported fields may be changed between expansions.
type Expander struct {
	Mode Mode
	// Freeze, if set, says which unknowns must be frozen before they are used.
	Freeze func(*ir.Value) bool
	// Name is given to new phis, and with ".next" to their increments.
	Name string
	// IncrementAt, if set, is where the new counters of its loop advance: before an instruction of the latch. The default is the latch's end.
	IncrementAt *ir.Value

	s        *scev.Analysis
	graph    *flow.Graph
	target   *target.Target
	made     map[*scev.Expr][]*ir.Value
	inserted []*ir.Value
}

// New returns an expander in [Thrifty] mode.
func New(s *scev.Analysis, t *target.Target) *Expander {
	return &Expander{s: s, graph: s.Graph(), target: t, Name: "iv"}
}

// CanExpand reports whether e can be expanded before an instruction: its unknowns are there, and its loops have a
// preheader and one latch and have begun, and the target has its operations. It says no to [scev.Expr.NeedsLoop]; see [Expander.CanExpandWithLoops].
func (x *Expander) CanExpand(e *scev.Expr, at *ir.Value) bool {
	return e != nil && !e.NeedsLoop() && x.CanExpandWithLoops(e, at)
}

// CanExpandWithLoops is [Expander.CanExpand] for a caller that lets the expansion split at's block and add loops, for good.
func (x *Expander) CanExpandWithLoops(e *scev.Expr, at *ir.Value) bool {
	dom := x.graph.Dom()
	x.graph.Loops() // brings IsGone up to date
	isMissing := func(part *scev.Expr) bool {
		switch part.Kind {
		case scev.Unknown:
			return part.Value.IsInstr() && part.Value.Block() == nil || !dom.Available(part.Value, at)
		case scev.AddRec:
			return !canHoldCounter(part.Loop) || !dom.Dominates(part.Loop.Header, at.Block())
		}
		return false
	}
	return e != nil && at.Op != ir.OpPhi && !at.Op.IsPad() && !e.Any(isMissing) && x.Unsupported(e, at) == nil
}

// canHoldCounter reports whether a loop has one place for a counter's start, one for its uses and one for its increment.
func canHoldCounter(l *flow.Loop) bool {
	return !l.IsGone() && l.Preheader() != nil && len(l.Header.Preds()) == 2 && l.Header.InsertionPoint() != nil && !l.Latch().Term().Op.IsPad()
}

// Expand returns a value for e that can be used just before an instruction, for which [Expander.CanExpand] must hold.
func (x *Expander) Expand(e *scev.Expr, at *ir.Value) *ir.Value {
	if e.Kind == scev.Const {
		return e.Type.Const(e.Int)
	}
	if e.Kind == scev.Unknown && (x.Freeze == nil || !x.Freeze(e.Value)) {
		return x.closed(e.Value, at)
	}
	if v := x.existing(e, at); v != nil {
		return v
	}
	v := x.emit(e, x.hoist(e, at))
	x.remember(e, v)
	return x.closed(v, at)
}

func (x *Expander) remember(e *scev.Expr, v *ir.Value) {
	if x.made == nil {
		x.made = map[*scev.Expr][]*ir.Value{}
	}
	x.made[e] = append(x.made[e], v)
}

// hoist returns the earliest place, out of the loops around at, where e can be computed. An expansion cannot trap, so it may run where at would not.
func (x *Expander) hoist(e *scev.Expr, at *ir.Value) *ir.Value {
	const maxHeaderEdges = 1024 // that are searched for a preheader
	for l := x.graph.Loops().Of(at.Block()); l != nil && !e.NeedsLoop() && x.s.Invariant(e, l); l = l.Parent {
		if len(l.Header.Preds()) > maxHeaderEdges || l.Preheader() == nil {
			break
		}
		at = l.Preheader().Term()
	}
	return at
}

// inScope reports whether v can be used before at, as it is, in LCSSA form.
func (x *Expander) inScope(v, at *ir.Value) bool {
	if !v.IsInstr() {
		return !v.IsErased()
	}
	if v.Block() == nil || !x.graph.Dom().Available(v, at) {
		return false
	}
	l := x.graph.Loops().Of(v.Block())
	return l == nil || l.Contains(at.Block())
}

// closed returns v, which dominates at, through the phis that lead it out of its loops.
func (x *Expander) closed(v, at *ir.Value) *ir.Value {
	if x.inScope(v, at) {
		return v
	}
	// A passing user makes the phis be made, and is then given the one that reaches it.
	first := x.graph.Func.NumValues()
	user := ir.Before(at).Freeze(v)
	rewrite.CloseValues(x.graph, v)
	v = user.Arg(0)
	user.Erase()
	x.adopt(v, first)
	return v
}

// adopt notes the phis behind v that somebody else has just made for the expander.
func (x *Expander) adopt(v *ir.Value, first int) {
	if v.Op == ir.OpPhi && v.ID() >= first && !slices.Contains(x.inserted, v) {
		x.inserted = append(x.inserted, v)
		for _, arg := range v.Args() {
			x.adopt(arg, first)
		}
	}
}

// builder returns a builder that folds, and notes what it inserts.
func (x *Expander) builder(at *ir.Value) ir.Builder {
	b := ir.Before(at)
	b.Fold = func(v *ir.Value) *ir.Value {
		// Folds that see through an operand could bring back a value that the loop forms or flags rule out.
		folded := fold.Fold(v)
		if folded != nil && (folded.IsConst() || v.HasArg(folded)) {
			return folded
		}
		x.inserted = append(x.inserted, v)
		return nil
	}
	return b
}

// Keep makes the expansions so far final, and deletes the parts of them that nothing uses.
func (x *Expander) Keep() {
	for _, v := range slices.Backward(x.inserted) {
		if !v.IsErased() && !rewrite.DeleteIfDead(v) && v.Op == ir.OpPhi {
			rewrite.DeleteDeadCycle(v)
		}
	}
	x.inserted = nil
}
