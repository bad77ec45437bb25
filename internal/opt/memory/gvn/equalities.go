package gvn

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
)

const (
	// maxConditionDepth bounds the conjunctions that a branch's condition is taken apart through.
	maxConditionDepth = 6
	// maxPhiEdges bounds the predecessors of a block whose phis are searched, edge by edge, for known values.
	maxPhiEdges = 32
)

// equalities hold what the branches and assumptions on the way to the current block say that values are equal to.
type equalities struct {
	known ir.Table[*ir.Value]
	log   []*ir.Value
}

func (e *equalities) forget(keep int) {
	for _, v := range e.log[keep:] {
		e.known.Set(v.ID(), nil)
	}
	e.log = e.log[:keep]
}

// learnEdge notes what holds on the only edge from one block to another.
func (e *equalities) learnEdge(from, to *ir.Block) {
	switch term := from.Term(); term.Op {
	case ir.OpCondBr:
		e.learn(term.Arg(0), term.Arg(0).Type.Bool(to == term.Succ(0)), maxConditionDepth)
	case ir.OpSwitch:
		if i := caseFor(term, to); i > 0 {
			e.learn(term.Arg(0), term.Arg(i), 0)
		}
	}
}

// maxCases bounds the switches whose cases are learnt from.
const maxCases = 512

func caseFor(term *ir.Value, to *ir.Block) int {
	if term.NumArgs() > maxCases {
		return -1
	}
	return slices.Index(term.Blocks(), to)
}

// learn notes that x is equal to y, and what follows from that.
func (e *equalities) learn(x, y *ir.Value, depth int) {
	if x.IsConst() || y.IsLocal() && isOlder(x, y) {
		x, y = y, x
	}
	// Equal pointers may still belong to different objects, and undef equals nothing for long.
	if !x.IsLocal() || x == y || e.known.Get(x.ID()) != nil || x.Type.IsPtr() && y.Op != ir.OpNull || y.IsUndefOrPoison() {
		return
	}
	if x.Op == ir.OpPhi && y.IsLocal() {
		return // a loop's counter says more to later passes than the bound that it has reached
	}
	e.known.Set(x.ID(), y)
	if e.log = append(e.log, x); depth > 0 && y.Op == ir.OpInt && y.Type.IsBool() {
		e.learnOutcome(x, !y.IsZero(), depth-1)
	}
}

// isOlder reports whether x is defined before y, given that both dominate one place.
func isOlder(x, y *ir.Value) bool {
	switch {
	case x.Op == ir.OpParam || y.Op == ir.OpParam:
		return x.Op == ir.OpParam && (y.Op != ir.OpParam || x.ID() < y.ID())
	case x.Block() == y.Block():
		return x.Precedes(y)
	}
	return x.ID() < y.ID()
}

func (e *equalities) learnOutcome(cond *ir.Value, holds bool, depth int) {
	if op, x, y := facts.Logical(cond); op == ir.OpAnd && holds || op == ir.OpOr && !holds {
		e.learn(x, cond.Type.Bool(holds), depth)
		e.learn(y, cond.Type.Bool(holds), depth)
		return
	}
	if x := facts.Not(cond); x != nil {
		e.learn(x, cond.Type.Bool(!holds), depth)
		return
	}
	switch {
	case cond.Op == ir.OpTrunc && cond.Has(ir.NUW):
		e.learn(cond.Arg(0), cond.Arg(0).Type.Const(cond.Type.Bool(holds).Int().ZExt(cond.Arg(0).Type.Bits)), 0)
	case cond.Op == ir.OpICmp && facts.PredGiven(cond, holds) == ir.EQ:
		e.learn(cond.Arg(0), cond.Arg(1), depth)
	case cond.Op == ir.OpFCmp && (holds && cond.Pred() == ir.FOEQ || !holds && cond.Pred() == ir.FUNE):
		// The zeros are equal but differ, and so may subnormal numbers.
		if x, ok := cond.Arg(1).AsFloat(); ok && (x > 1e-30 || x < -1e-30) {
			e.learn(cond.Arg(0), cond.Arg(1), 0)
		}
	}
}

func (e *equalities) valueOf(v *ir.Value) *ir.Value {
	if v.IsLocal() {
		if known := e.known.Get(v.ID()); known != nil && !known.IsErased() {
			return known
		}
	}
	return v
}

func (g *numbering) substitute(v *ir.Value) {
	if len(g.log) == 0 || v.Intrinsic().IsLifetime() || v.Op == ir.OpRet && legal.FinalCall(v.Block()) != nil {
		return
	}
	for i, arg := range v.Args() {
		if known := g.valueOf(arg); known != arg {
			v.SetArg(i, known)
			g.touched.Add(v.ID())
			if a := g.form.Of(v); a != nil {
				a.Changed()
			}
		}
	}
}

// substituteInPhis uses what holds at the end of a block, and on each of its edges, in its successors' phis.
func (g *numbering) substituteInPhis(b *ir.Block) {
	term := b.Term()
	for _, succ := range b.Succs() {
		if !succ.HasPhis() || len(succ.Preds()) > maxPhiEdges {
			continue
		}
		before := len(g.log)
		if term.Op == ir.OpCondBr && term.Succ(0) != term.Succ(1) {
			g.learnEdge(b, succ)
		}
		for phi := range succ.Phis() {
			// Another variable in place of a loop's next value would hide the recurrence.
			if arg := phi.ArgFrom(b); g.valueOf(arg).IsConst() && !g.visited.Has(succ.ID()) {
				phi.SetArgFrom(b, g.valueOf(arg))
			}
		}
		g.forget(before)
	}
}

// decided returns the outcome of a comparison whose opposite is known, or nil.
func (g *numbering) decided(v *ir.Value) *ir.Value {
	if !v.Op.IsCompare() || len(g.log) == 0 {
		return nil
	}
	k := g.table.KeyOf(v)
	k.Pred = k.Pred.Inverse()
	if opposite := g.table.Find(k, func(cmp *ir.Value) bool { return g.valueOf(cmp).Op == ir.OpInt }); opposite != nil {
		return v.Type.Bool(g.valueOf(opposite).IsZero())
	}
	return nil
}
