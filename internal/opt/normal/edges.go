package normal

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// BreakCriticalEdges puts a block on each edge from a block with several successors to one with several predecessors.
// Code for that edge alone then has a place.
//
//	br i1 %c, label %then, label %join      =>      br i1 %c, label %then, label %entry.edge
//	                                              entry.edge:
//	                                                br label %join
//
// An edge to an exception pad stays, and so does one whose target is chosen by its address.
var BreakCriticalEdges = &pass.Pass{
	Name:       "break-crit-edges",
	Summary:    "put a block on each edge that leaves a fork and enters a join",
	Idempotent: true,
	Func: func(f *pass.Func) {
		moved := reroutes{}
		for _, b := range slices.Collect(f.Blocks()) {
			if len(b.Succs()) > 1 && rewrite.CanRedirect(b) {
				breakEdgesFrom(f, b, moved)
			}
		}
		moved.updatePhis(f.Func)
	},
}

func breakEdgesFrom(f *pass.Func, b *ir.Block, moved reroutes) {
	term, last := b.Term(), b
	loops := loopMetaByTarget(b)
	for i, to := range term.Blocks() {
		if len(to.Preds()) < 2 || to.IsPad() {
			continue
		}
		middle := b.NewAfter(".edge")
		middle.PlaceAfter(last)
		last = middle
		ir.Builder{Block: middle, Loc: term.Loc}.Br(to).SetMeta(ir.MetaLoop, loops[to])
		if loops[to] != nil {
			term.SetMeta(ir.MetaLoop, nil) // the new block is the latch
		}
		term.SetSucc(i, middle)
		moved.add(b, to, middle)
		f.Count("edges split", 1)
	}
}

// loopMetaByTarget returns the llvm.loop node of a block's terminator under the header that it speaks of.
func loopMetaByTarget(b *ir.Block) map[*ir.Block]*ir.Node {
	if b.Term().Meta(ir.MetaLoop) == nil {
		return nil
	}
	loops := map[*ir.Block]*ir.Node{}
	for _, to := range b.Succs() {
		if _, seen := loops[to]; !seen {
			loops[to] = rewrite.LoopMetaTo(b, to)
		}
	}
	return loops
}

// reroutes has, for all the edges that led from one block to another, the sources of the edges that replace them.
// The phis are put right in one sweep at the end, since a search for each edge would take the square of a wide phi.
type reroutes map[ir.Edge][]*ir.Block

func (r reroutes) add(from, to *ir.Block, sources ...*ir.Block) {
	edge := ir.Edge{From: from, To: to}
	r[edge] = append(r[edge], sources...)
}

func (r reroutes) updatePhis(f *ir.Func) {
	if len(r) == 0 {
		return
	}
	for b := range f.Blocks() {
		for phi := range b.Phis() {
			r.updatePhi(phi)
		}
	}
}

func (r reroutes) updatePhi(phi *ir.Value) {
	values := map[*ir.Block]*ir.Value{}
	var olds []*ir.Block
	for i := phi.NumArgs() - 1; i >= 0; i-- {
		from := phi.Incoming(i)
		if _, moved := r[ir.Edge{From: from, To: phi.Block()}]; !moved {
			continue
		}
		if values[from] == nil {
			values[from], olds = phi.Arg(i), append(olds, from)
		}
		phi.RemoveIncoming(i)
	}
	for _, from := range slices.Backward(olds) {
		for _, source := range r[ir.Edge{From: from, To: phi.Block()}] {
			phi.AddIncoming(values[from], source)
		}
	}
}
