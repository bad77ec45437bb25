// Package ranges finds the range of an integer at a point or on an edge.
//
// Each instruction has one range, worked out when first asked for from its operands' ranges where it stands; a phi's
// is the union over its edges. At a later point that is narrowed by the conditions that dominate it. Unlike package
// facts, this remembers what it has found, and so sees through chains of any length. What it remembers
// stays true through any edit that keeps the meaning of the instructions that remain. Dropping a flag or metadata
// changes that meaning, so it then starts afresh.
package ranges

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxDepth   = 24 // of instructions whose ranges are being worked out at once
	maxEntries = 64 // of a phi
)

// An Analysis holds the ranges of one function's values.
type Analysis struct {
	graph *flow.Graph
	slots ir.Table[int32] // by value: 0 if not asked for, full for any value, or else 1 + an index of found
	found []apint.Range
	depth int

	asked      []int32 // the slots that are not 0
	journal    *ir.Journal
	weakenings int // the journal's count when the slots were empty
}

const full = -1

// Reset makes a the analysis of a function on which it has done no work yet, and returns it.
func (a *Analysis) Reset(g *flow.Graph) *Analysis {
	*a = Analysis{graph: g, slots: a.slots[:0], found: a.found[:0], asked: a.asked[:0], journal: g.Func.Journal()}
	return a
}

// forgetIfWeakened drops every range if an annotation that one may rest on has gone.
func (a *Analysis) forgetIfWeakened() {
	if a.weakenings == a.journal.Weakenings {
		return
	}
	for _, id := range a.asked {
		a.slots[id] = 0
	}
	a.found, a.asked, a.weakenings = a.found[:0], a.asked[:0], a.journal.Weakenings
}

// Of returns the range that an integer, or each lane of a vector, has wherever it is used.
func (a *Analysis) Of(v *ir.Value) apint.Range {
	a.forgetIfWeakened()
	switch {
	case v.Op == ir.OpInt:
		return apint.Single(v.Int())
	case v.Type.IsVector():
		return facts.Query{}.Range(v)
	case !v.IsLocal() || a.depth == maxDepth || a.slots.Get(v.ID()) == full:
		return apint.Full(v.Type.Bits)
	case a.slots.Get(v.ID()) > 0:
		return a.found[a.slots[v.ID()]-1]
	}
	// A cycle that comes back to v finds only what a short look has shown of a phi, such as that a carry fits a word.
	first := apint.Full(v.Type.Bits)
	if v.Op == ir.OpPhi {
		first = facts.Query{}.Range(v)
	}
	a.record(v, first)
	a.asked = append(a.asked, int32(v.ID()))
	a.depth++
	r := a.compute(v).Intersect(first)
	a.depth--
	a.record(v, r)
	return r
}

func (a *Analysis) record(v *ir.Value, r apint.Range) {
	a.slots.Set(v.ID(), full)
	if !r.IsFull() {
		a.found = append(a.found, r)
		a.slots[v.ID()] = int32(len(a.found))
	}
}

func (a *Analysis) compute(v *ir.Value) apint.Range {
	switch {
	case v.Op == ir.OpPhi && v.NumArgs() <= maxEntries:
		union := apint.Empty(v.Type.Bits)
		for i, entry := range v.Args() {
			if entry.Op != ir.OpPoison && !union.IsFull() {
				union = union.Union(a.OnEdge(entry, v.Incoming(i), v.Block()))
			}
		}
		return union
	case v.Op == ir.OpSelect:
		ifTrue, ifFalse := v.Arg(1), v.Arg(2)
		return a.inArm(ifTrue, a.At(ifTrue, v), v, true).Union(a.inArm(ifFalse, a.At(ifFalse, v), v, false))
	case facts.HasRangeRule(v) && !v.Arg(0).Type.IsVector():
		return facts.Transfer(v, func(arg *ir.Value) apint.Range { return a.At(arg, v) })
	}
	return v.StatedRange()
}

// At returns the range of an integer just before an instruction.
func (a *Analysis) At(v, at *ir.Value) apint.Range {
	if v.NumUses() < 2 {
		return a.Of(v)
	}
	return facts.At(at, a.graph.Dom()).Refine(v, a.Of(v), a.Of)
}

// AtUse returns the range of an instruction's operand whenever the result matters: if that only
// flows into one arm of a select, then the select's condition counts too. A rewrite that rests on this range
// may give poison, or a wrong number, when the arm is not chosen; so nothing on the way there may mind.
func (a *Analysis) AtUse(user *ir.Value, i int) apint.Range {
	const maxSteps = 3
	v := user.Arg(i)
	r := a.At(v, user)
	for n := 0; n < maxSteps && v.NumUses() > 1 && user.HasOneUse() && toleratesPoison(user); n++ {
		next := user.OnlyUser()
		if next.Op == ir.OpSelect && next.Arg(0) != user && next.Arg(0).Type.IsBool() {
			r = a.inArm(v, r, next, next.Arg(1) == user)
		}
		user = next
	}
	return r
}

// toleratesPoison reports whether an instruction does no harm when it is given poison, or gives it.
func toleratesPoison(v *ir.Value) bool {
	if v.Op != ir.OpCall {
		return legal.CanSpeculate(v)
	}
	for i := range v.NumCallArgs() {
		if facts.PoisonIsUndefined(v, i) {
			return false
		}
	}
	return v.ValueAttr(ir.NoUndef) == nil && legal.CanSpeculate(v)
}

// OnEdge returns the range of a scalar integer on the way from a block to a successor.
func (a *Analysis) OnEdge(v *ir.Value, from, to *ir.Block) apint.Range {
	if !v.IsLocal() {
		return a.Of(v)
	}
	return a.given(v, a.At(v, from.Term()), guards.OnEdge(from, to))
}

// given narrows a range of v by a guard.
func (a *Analysis) given(v *ir.Value, r apint.Range, g guards.Guard) apint.Range {
	for part := range g.Parts() {
		r = r.Intersect(part.Range(v, a.Of))
	}
	return r
}

// inArm narrows a range of v by the outcome of a select's condition. An undef need not be the same there as in the arm.
func (a *Analysis) inArm(v *ir.Value, r apint.Range, sel *ir.Value, outcome bool) apint.Range {
	if narrower := a.given(v, r, guards.If(sel.Arg(0), outcome)); narrower != r && (facts.Query{}).NeverUndef(v) {
		return narrower
	}
	return r
}

// Compare returns the outcome of comparing two scalars just before an instruction, if it is known.
func (a *Analysis) Compare(p ir.Pred, x, y, at *ir.Value) (holds, known bool) {
	q := facts.At(at, a.graph.Dom())
	if !x.Type.IsInt() {
		return q.Compare(p, x, y)
	}
	holds, known = facts.CompareRanges(p, a.At(x, at), a.At(y, at))
	if known || y.IsConst() {
		return holds, known
	}
	return q.Decided(p, x, y)
}

// CompareOnEdge is [Analysis.Compare] on the way from a block to a successor.
func (a *Analysis) CompareOnEdge(p ir.Pred, x, y *ir.Value, from, to *ir.Block) (holds, known bool) {
	g := guards.OnEdge(from, to)
	if g.Arm != nil && g.Cond.Arg(0) == x {
		return facts.CompareRanges(p, a.OnEdge(x, from, to), a.Of(y))
	}
	if holds, known := facts.ImpliesComparison(g, p, x, y); known {
		return holds, true
	}
	return a.Compare(p, x, y, from.Term())
}

// ConstantOnEdge returns the constant that a value is on the way from a block to a successor, unless it is poison; or nil.
func (a *Analysis) ConstantOnEdge(v *ir.Value, from, to *ir.Block) *ir.Value {
	switch g := guards.OnEdge(from, to); {
	case v.IsConst():
		return v
	case v.Type.IsBool():
		holds, known := facts.Implies(g, v)
		if !known {
			holds, known = facts.At(from.Term(), a.graph.Dom()).Truth(v)
		}
		if known {
			return v.Type.Bool(holds)
		}
	case v.Type.IsInt():
		if k, ok := a.OnEdge(v, from, to).Constant(); ok {
			return v.Type.Const(k)
		}
	case v.Type.IsPtr():
		return g.ConstantFor(v)
	}
	return nil
}
