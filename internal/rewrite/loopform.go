package rewrite

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

// maxSeparatedLatches bounds the back edges of a loop that is tried as a nest. More suggest a dispatch loop.
const maxSeparatedLatches = 8

// crowdedExit is the number of edges into a block from which all the loops that leave to it get their exits together.
// One by one, each would read all the edges.
const crowdedExit = 512

// SimplifyLoops gives the loops, and those in them, a preheader, one back edge, and exit blocks
// that only they branch to. An indirectbr, a callbr or a funclet pad can make that impossible.
func SimplifyLoops(g *flow.Graph, roots ...*flow.Loop) {
	if loops := g.Loops(); !slices.ContainsFunc(roots, func(root *flow.Loop) bool { return !isSimplifiedNest(loops, root) }) {
		return
	}
	roots = slices.Clone(roots)
	// Each step edits all the loops on one reading of the analysis, which new blocks do not upset within a step.
	for _, step := range [...]func(*flow.Loop){dropDeadEntries, separateNests} {
		known := g.Loops().NumIDs()
		for _, root := range roots {
			step(root)
		}
		g.Loops()
		for i, root := range roots {
			for ; root.Parent != nil && root.Parent.ID >= known; root = root.Parent {
				roots[i] = root.Parent
			}
		}
	}
	// The exits are found on the same reading as the headers. A new preheader or latch then seems to be an exit
	// of the loop that it is in, but one that only that loop branches to.
	loops := g.Loops()
	for _, root := range roots {
		shapeHeaders(root)
	}
	for _, root := range roots {
		dedicateExits(g, loops, root)
	}
	g.Loops()
}

// isSimplifiedNest reports, in one walk, whether there is surely nothing for [SimplifyLoops] to do.
func isSimplifiedNest(loops *flow.Loops, root *flow.Loop) bool {
	// An exit with more edges is left to dedicateExits, which reads them only once.
	const maxEdges = 16
	for _, b := range root.Blocks() {
		l := loops.Of(b)
		if b == l.Header && (len(b.Preds()) != 2 || l.Preheader() == nil) {
			return false
		}
		// A block with one edge into it is reached by that.
		if b != l.Header && len(b.Preds()) > 1 && slices.ContainsFunc(b.Preds(), func(pred *ir.Block) bool { return !root.Contains(pred) }) {
			return false
		}
		for _, succ := range b.Succs() {
			if edges := len(succ.Preds()); edges > 1 && !l.Contains(succ) && (edges > maxEdges || !l.IsDedicatedExit(succ)) {
				return false
			}
		}
	}
	return true
}

// dropDeadEntries cuts the edges into a loop from unreachable code.
func dropDeadEntries(root *flow.Loop) {
	var dead []*ir.Block
	for _, b := range root.Blocks()[1:] {
		for _, pred := range b.Preds() {
			if !root.Contains(pred) {
				dead = append(dead, pred)
			}
		}
	}
	for _, b := range dead {
		if term := b.Term(); term.Op != ir.OpUnreachable && !term.Op.IsPad() {
			MakeUnreachable(term)
		}
	}
}

// separateNests makes two loops of one whose back edges fall into two groups: those along which a phi keeps its value form the inner.
func separateNests(root *flow.Loop) {
	for _, l := range root.Nest() {
		preds := l.Header.Preds()
		if len(preds) <= 2 || len(preds) > maxSeparatedLatches || l.Header.IsPad() {
			continue
		}
		for phi := range l.Header.Phis() {
			outer := slices.DeleteFunc(slices.Clone(preds), func(p *ir.Block) bool { return l.Contains(p) && phi.ArgFrom(p) == phi })
			if len(outer) < len(preds) && slices.ContainsFunc(outer, l.Contains) {
				if !hasConvergent(l) && SplitPreds(l.Header, outer, ".outer") != nil {
					foldSelfPhis(l.Header)
				}
				break
			}
		}
	}
}

func hasConvergent(l *flow.Loop) bool {
	return !ir.All(l.Instrs(), legal.CanRegroupThreads)
}

// foldSelfPhis replaces each phi of b that merges only itself with one other value.
func foldSelfPhis(b *ir.Block) {
	for phi := range b.Phis() {
		if sole, _ := phi.SoleValue(nil); sole != nil && sole.Block() != b {
			phi.Replace(sole)
		}
	}
}

func shapeHeaders(root *flow.Loop) {
	for _, l := range root.Nest() {
		header := l.Header
		if header.IsPad() || len(header.Preds()) == 2 && l.Preheader() != nil {
			continue
		}
		var entering, latches []*ir.Block
		for _, pred := range header.Preds() {
			if l.Contains(pred) {
				latches = append(latches, pred)
			} else {
				entering = append(entering, pred)
			}
		}
		if len(entering) > 1 || entering[0].SingleSucc() == nil {
			if preheader := SplitPreds(header, entering, ".preheader"); preheader != nil {
				preheader.Origin = entering[0].Origin
			}
		}
		if len(latches) > 1 && CanSplitPreds(header, latches...) {
			mergeLatches(header, latches)
		}
	}
}

func mergeLatches(header *ir.Block, latches []*ir.Block) {
	nodes := make([]*ir.Node, len(latches))
	for i, latch := range latches {
		nodes[i] = LoopMetaTo(latch, header)
	}
	backedge := SplitPreds(header, latches, ".backedge")
	backedge.PlaceAfter(latches[len(latches)-1])
	backedge.Term().SetMeta(ir.MetaLoop, JoinLoopMeta(header.Func.Module(), nodes...))
	for _, latch := range latches {
		if closesNoLoopWithin(latch, backedge, header) {
			latch.Term().SetMeta(ir.MetaLoop, nil)
		}
	}
}

func dedicateExits(g *flow.Graph, loops *flow.Loops, root *flow.Loop) {
	type edge struct {
		from *flow.Loop
		to   *ir.Block
	}
	var shared, dedicated []edge
	seen := map[edge]bool{}
	for _, b := range root.Blocks() {
		for _, succ := range b.Succs() {
			if e := (edge{loops.Of(b), succ}); len(succ.Preds()) > 1 && !e.from.Contains(succ) && !seen[e] {
				seen[e] = true
				if !e.from.IsDedicatedExit(succ) {
					shared = append(shared, e)
				} else if !e.from.IsInnermost() {
					dedicated = append(dedicated, e)
				}
			}
		}
	}
	if slices.ContainsFunc(shared, func(e edge) bool { return len(e.to.Preds()) >= crowdedExit }) {
		loops = g.Loops() // dedicateToAll must know which loop a new latch is in
	}
	// An inner loop goes first. Its new exit block is then outside the outer loop too, which the old reading already says.
	slices.SortStableFunc(shared, func(a, b edge) int { return b.from.Depth - a.from.Depth })
	again := false
	var served ir.Set
	for _, e := range shared {
		if len(e.to.Preds()) >= crowdedExit && (served.Has(e.to.ID()) || dedicateToAll(loops, e.to)) {
			served.Add(e.to.ID())
			continue
		}
		inside := slices.DeleteFunc(slices.Clone(e.to.Preds()), func(p *ir.Block) bool { return !e.from.Contains(p) })
		if len(inside) == 0 {
			again = true // a landing pad's other edges have moved to a copy, which may be shared in turn
		} else if len(inside) < len(e.to.Preds()) {
			SplitExit(e.to, inside, ".loopexit")
		}
	}
	// An exit that an outer loop had to itself may now also be entered from an inner loop's new one.
	if again || slices.ContainsFunc(dedicated, func(e edge) bool { return !e.from.IsDedicatedExit(e.to) }) {
		dedicateExits(g, g.Loops(), root)
	}
}

// dedicateToAll gives each loop that leaves to a block an exit of its own, and reports whether several could have one.
func dedicateToAll(loops *flow.Loops, exit *ir.Block) bool {
	var groups [][]*ir.Block
	index := map[*flow.Loop]int{}
	for _, pred := range exit.Preds() {
		if l := loops.Of(pred); l != nil && !l.Contains(exit) {
			if _, ok := index[l]; !ok {
				index[l], groups = len(groups), append(groups, nil)
			}
			groups[index[l]] = append(groups[index[l]], pred)
		}
	}
	groups = slices.DeleteFunc(groups, func(preds []*ir.Block) bool { return !CanSplitPreds(exit, preds...) })
	if len(groups) < 2 {
		return false
	}
	splitGroups(exit, groups, ".loopexit", true)
	return true
}

// BreakBackedge removes the back edge of a loop with one latch, which is known never to be taken.
// It reports whether it could.
func BreakBackedge(l *flow.Loop) bool {
	latch := l.Latch()
	switch term := latch.Term(); {
	case term.Op == ir.OpCondBr && term.Succ(0) != l.Header:
		KeepEdge(latch, term.Succ(0))
	case term.Op == ir.OpCondBr && term.Succ(1) != l.Header:
		KeepEdge(latch, term.Succ(1))
	case term.Op == ir.OpBr:
		MakeUnreachable(term)
	case l.Header.IsPad() || !CanRedirect(latch):
		return false
	default:
		MakeUnreachable(SplitEdge(latch, l.Header).Term())
	}
	latch.Term().SetMeta(ir.MetaLoop, nil)
	return true
}

// BypassLoop deletes a simplified loop in LCSSA form, and jumps from its preheader to an exit block, or to
// unreachable if that is nil. Each phi there must already take one value, defined before the loop, on all its edges.
// Any other exit blocks are left unreachable.
func BypassLoop(l *flow.Loop, exit *ir.Block) {
	preheader := l.Preheader()
	if exit == nil {
		ir.AtEnd(preheader).Unreachable()
	} else {
		exit.CopyInPhis(exit.Preds()[0], preheader)
		preheader.Term().SetSucc(0, exit)
		EndVariables(l.Blocks(), exit)
	}
	DeleteBlocks(l.Blocks())
}

// NotSimplified is the reason for leaving alone a loop that [SimplifyLoops] could not shape.
func NotSimplified(l *flow.Loop) *why.Reason {
	return why.Because("NotSimplified", l.Header.Term(), "it is entered or left by a computed goto or an exception, which cannot be redirected")
}
