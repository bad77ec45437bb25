// Package simplifycfg removes blocks and branches that do no work, and replaces cheap branching by arithmetic:
//
//	  br i1 %c, label %then, label %join
//	then:
//	  %y = add i32 %x, 1                              %y = add i32 %x, 1
//	  br label %join                          =>      %r = select i1 %c, i32 %y, i32 %x
//	join:
//	  %r = phi i32 [ %y, %then ], [ %x, %entry ]
//
// An instruction may run on more paths than before only if it has no effect and cannot be undefined behaviour.
package simplifycfg

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// Pass is simplifycfg.
var Pass = &pass.Pass{
	Name:    "simplifycfg",
	Summary: "merge blocks, fold branches, and turn branches and switches into selects and tables",
	Params: "speculate-blocks simplify-cond-branch forward-switch-cond switch-range-to-icmp switch-to-arithmetic switch-to-lookup " +
		"keep-loops hoist-common-insts sink-common-insts speculate-unpredictables bonus-inst-threshold=",
	Lacks:      "hoist-loads-stores-with-cond-faulting",
	LackShows:  func(f *ir.Func) bool { return target.Of(f).Has("cf") }, // only x86's APX has such accesses
	Idempotent: true,
	Func:       run,
}

const (
	maxStepsPerInstr = 8  // on average; far beyond what steps that each remove something need
	minSteps         = 64 // for the smallest function
	maxFanIn         = 64 // predecessors that are examined one by one, where that is optional
)

type options struct {
	speculate, branches, forwardCases, caseRanges, arithmetic, tables, keepLoops, hoist, sink, unpredictables bool

	bonus int
}

type simplifier struct {
	options
	f *pass.Func

	headers ir.Set // of cycles
	queue   []*ir.Block
	queued  ir.Set
	edges   int // how many of the journal's have been seen
	budget  int
}

func run(f *pass.Func) {
	on := f.Args.Bool
	s := pass.Scratch[simplifier](f)
	*s = simplifier{f: f, queue: s.queue[:0], queued: s.queued[:0], budget: minSteps + maxStepsPerInstr*f.Len(), options: options{
		speculate: on("speculate-blocks", true), branches: on("simplify-cond-branch", true), keepLoops: on("keep-loops", true),
		forwardCases: on("forward-switch-cond", false), caseRanges: on("switch-range-to-icmp", false),
		arithmetic: on("switch-to-arithmetic", false), tables: on("switch-to-lookup", false),
		hoist: on("hoist-common-insts", false), sink: on("sink-common-insts", false),
		unpredictables: on("speculate-unpredictables", false), bonus: f.Args.Int("bonus-inst-threshold", 1),
	}}
	for b := range f.Blocks() {
		cutAtUndefined(b)
	}
	if f.Entry() == f.LastBlock() {
		s.block(f.Entry())
		return
	}
	s.prune()
	s.mergeExits(ir.OpRet)
	s.mergeExits(ir.OpResume)
	// Only the loss of blocks that no edge in the queue leads to, a whole cycle say, or the merging of twins, calls for another sweep.
	for again, sweeps := true, 0; again; {
		s.headers, s.edges = rewrite.CycleHeads(f.Flow.RPO()), len(f.Journal().Edges)
		s.queue = append(s.queue, f.Flow.RPO()...)
		for _, b := range s.queue {
			s.queued.Add(b.ID())
		}
		again = s.drain() && s.prune() && s.budget > 0
		if !again && s.sink && sweeps < maxTwinSweeps {
			again, sweeps = s.mergeTwins(), sweeps+1
		}
	}
}

// prune deletes unreachable blocks, and reports whether there were any.
func (s *simplifier) prune() bool {
	return s.f.LiveBlocks() > len(s.f.Flow.RPO()) && rewrite.DeleteUnreachable(s.f.Func)
}

func (s *simplifier) push(b *ir.Block) {
	if !b.IsErased() && s.queued.Add(b.ID()) {
		s.queue = append(s.queue, b)
	}
}

// drain simplifies the queued blocks, and those around each edge that changes. It reports whether it did anything.
func (s *simplifier) drain() bool {
	start := s.budget
	for i := 0; i < len(s.queue); i++ {
		b := s.queue[i]
		for s.budget > 0 && !b.IsErased() && s.block(b) {
			s.budget--
			if s.budget == 0 {
				s.f.OutOfBudget("steps per instruction")
			}
		}
		edges := s.f.Journal().Edges
		for _, edge := range edges[s.edges:] {
			for _, end := range [...]*ir.Block{edge.From, edge.To} {
				s.push(end)
				if end.SinglePred() != nil {
					s.push(end.SinglePred())
				}
			}
		}
		s.edges = len(edges)
		s.queued.Remove(b.ID())
	}
	s.queue = s.queue[:0]
	s.f.Count("blocks simplified", start-s.budget)
	return s.budget < start
}

// block takes one step on a block, and reports whether there was one. So do the methods that it calls.
func (s *simplifier) block(b *ir.Block) bool {
	if isCutOff := b != s.f.Entry() && (len(b.Preds()) == 0 || b.UniquePred() == b); isCutOff {
		if b.IsPinned() && b.First().Op == ir.OpUnreachable { // all that may be left of a block whose address is taken
			return false
		}
		rewrite.DeleteBlocks([]*ir.Block{b})
		return true
	}
	if rewrite.FoldTerminator(b) || b.HasPhis() && (simplifyPhis(b) || cutUndefinedEntries(b)) || s.sink && s.sinkCommon(b) {
		return true
	}
	term := b.Term()
	chooses := term.Op == ir.OpCondBr || term.Op == ir.OpSwitch || term.Op == ir.OpIndirectBr
	if isUndefined := chooses && (term.Arg(0).IsUndefOrPoison() || len(term.Blocks()) == 0); isUndefined {
		rewrite.MakeUnreachable(term)
		return true
	}
	switch term.Op {
	case ir.OpBr:
		return s.mergeSuccessor(b, term.Succ(0)) || s.bypass(b)
	case ir.OpCondBr:
		return s.simplifyBranch(b)
	case ir.OpSwitch:
		return s.simplifySwitch(b)
	case ir.OpIndirectBr:
		return pruneTargets(term)
	case ir.OpInvoke:
		return s.simplifyInvoke(term)
	case ir.OpResume:
		return emptyCleanups(term)
	case ir.OpCleanupRet:
		return s.simplifyCleanup(term)
	case ir.OpUnreachable:
		return cutBeforeUnreachable(b)
	}
	return false
}

func simplifyPhis(b *ir.Block) bool {
	changed := false
	for phi := range b.Phis() {
		if !phi.IsUsed() {
			phi.Erase()
			changed = true
		} else if same := fold.Simplify(phi, nil); same != nil {
			phi.Replace(same)
			changed = true
		}
	}
	return changed
}
