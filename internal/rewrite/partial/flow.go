package partial

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// A blockState is for a block that is known to be reached, or known not to be.
type blockState struct {
	only  *ir.Block // the one successor that it goes to, or nil
	epoch int32
	live  bool
}

func (e *Evaluator) isLive(b *ir.Block) bool {
	state := e.blocks.Get(b.ID())
	return state.epoch == e.epoch && state.live
}

// isDeadEdge reports whether an edge is known not to be taken. One from a block that is still to be visited may be.
func (e *Evaluator) isDeadEdge(from, to *ir.Block) bool {
	state := e.blocks.Get(from.ID())
	return state.epoch == e.epoch && (!state.live || state.only != nil && state.only != to)
}

// merge returns the one value that a phi takes on the edges that may be taken.
func (e *Evaluator) merge(phi *ir.Value) (only Value) {
	for i, arg := range phi.Args() {
		if arg == phi || e.isDeadEdge(phi.Incoming(i), phi.Block()) {
			continue
		}
		if only.Base != nil && only != e.Of(arg) {
			return Value{}
		}
		only = e.Of(arg)
	}
	return only
}

// Target returns the block that a jump, a branch or a switch is known to go to, or nil.
func (e *Evaluator) Target(term *ir.Value) *ir.Block {
	switch term.Op {
	case ir.OpBr:
		return term.Succ(0)
	case ir.OpCondBr, ir.OpSwitch:
		return rewrite.KnownTarget(term, e.Of(term.Arg(0)).Base)
	}
	return nil
}

// Reach adds a block to [Evaluator.Reached], unless it is there.
func (e *Evaluator) Reach(b *ir.Block) {
	if !e.isLive(b) {
		e.blocks.Set(b.ID(), blockState{epoch: e.epoch, live: true})
		e.Reached = append(e.Reached, b)
	}
}

// Leave reaches the successors that a reached block may go to, once its instructions have been evaluated.
// It reports whether there are several.
func (e *Evaluator) Leave(b *ir.Block) (forks bool) {
	only := e.Target(b.Term())
	e.blocks.At(b.ID()).only = only
	for _, succ := range b.Succs() {
		if only == nil || succ == only {
			e.Reach(succ)
		} else if succ.SinglePred() != nil {
			e.blocks.Set(succ.ID(), blockState{epoch: e.epoch})
		}
	}
	return only == nil && len(b.Succs()) > 1
}

// Enter gives a block's phis their values on one edge. They take them all at once, since one may read another.
func (e *Evaluator) Enter(b, from *ir.Block) {
	e.entering = e.entering[:0]
	for phi := range b.Phis() {
		e.entering = append(e.entering, e.Of(phi.ArgFrom(from)))
	}
	for i, phi := 0, b.First(); i < len(e.entering); i, phi = i+1, phi.Next() {
		e.Assume(phi, e.entering[i])
	}
}

// Trip evaluates one trip of a simplified loop that holds no irreducible cycle, and reports whether it may come to the back edge.
// from is the preheader for the first trip, and the latch for each next. visit sees each instruction that may run,
// just after it has been evaluated, and may assume more.
//
// Only the loop's own blocks are evaluated, each of which runs at most once. An inner loop may give any value, and take any exit.
func (e *Evaluator) Trip(l *flow.Loop, from *ir.Block, visit func(v *ir.Value, known bool)) (goesRound bool) {
	return e.trip(l, from, nil, visit)
}

// FirstPath is [Evaluator.Trip] from the preheader, for a fresh evaluator. It evaluates and visits only the branches and what they depend on.
func (e *Evaluator) FirstPath(l *flow.Loop, visit func(v *ir.Value, known bool)) (goesRound bool) {
	var wanted ir.Set
	work := make([]*ir.Value, 0, 32)
	for _, b := range l.Blocks() {
		if term := b.Term(); l.Owns(b) && (term.Op == ir.OpCondBr || term.Op == ir.OpSwitch) {
			work = append(work, term)
		}
	}
	for len(work) > 0 {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		if isEntered := v.Op == ir.OpPhi && v.Block() == l.Header; l.Defines(v) && !isEntered && wanted.Add(v.ID()) {
			work = v.AppendArgs(work)
		}
	}
	return e.trip(l, l.Preheader(), &wanted, visit)
}

// trip passes over the instructions that are not wanted, unless that is nil.
func (e *Evaluator) trip(l *flow.Loop, from *ir.Block, wanted *ir.Set, visit func(v *ir.Value, known bool)) (goesRound bool) {
	e.Enter(l.Header, from)
	for phi := range l.Header.Phis() {
		if l.Defines(e.Of(phi).Base) {
			e.Assume(phi, Value{}) // that instruction is about to stand for its next value
		}
	}
	e.Reached = e.Reached[:0]
	for _, b := range l.Blocks() {
		e.blocks.Set(b.ID(), blockState{epoch: e.epoch})
	}
	e.Reach(l.Header)
	// The order is reverse post-order, so each edge into an own block is settled before the block is.
	for _, b := range l.Blocks() {
		if !e.isLive(b) {
			continue
		}
		for v := b.First(); v != nil && l.Owns(b); v = v.Next() {
			isEntered := v.Op == ir.OpPhi && b == l.Header
			if wanted == nil || wanted.Has(v.ID()) {
				visit(v, !isEntered && e.Eval(v))
			}
		}
		e.Leave(b)
	}
	return !e.isDeadEdge(l.Latch(), l.Header)
}
