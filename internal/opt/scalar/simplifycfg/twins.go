package simplifycfg

import (
	"hash/maphash"
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

const (
	maxTwin       = 64 // the longest blocks that are compared
	maxTwinSweeps = 4  // each merges the blocks that the last gave one successor
)

// mergeTwins keeps one of each set of blocks that do the same and go on to the same place, and reports whether there were any.
// Inlining makes many, such as the failures of one assertion.
//
//	a:  store i8 0, ptr %p   br label %join          a:  store i8 0, ptr %p   br label %join
//	b:  store i8 0, ptr %p   br label %join    =>    and what led to %b leads to %a
//
// Every path runs the same instructions as before. An operand from outside dominates both blocks, and so all the ways into
// the one that stays. Their own values are used only in them and by the phis of the join, since neither dominates that.
func (s *simplifier) mergeTwins() (changed bool) {
	s.headers = rewrite.CycleHeads(s.f.Flow.RPO())
	var seen map[uint64]*ir.Block
	for b := range s.f.Blocks() {
		if !s.mayHaveTwin(b) {
			continue
		}
		if seen == nil {
			seen = map[uint64]*ir.Block{}
		}
		hash := hashBlock(b)
		if kept := seen[hash]; kept == nil {
			seen[hash] = b
		} else if areTwins(kept, b) {
			rewrite.MergeTwinBlocks(kept, b)
			changed = true
		}
	}
	return changed
}

func (s *simplifier) mayHaveTwin(b *ir.Block) bool {
	if b.Len() < 2 || b.Len() > maxTwin || b.HasPhis() || b.IsPinned() || b == s.f.Entry() {
		return false
	}
	// The way into a loop dominates its header, and must not come to run on every trip.
	join := b.SingleSucc()
	endsWell := b.Term().Op == ir.OpUnreachable || join != nil && len(join.Preds()) <= maxFanIn && !s.headers.Has(join.ID())
	return endsWell && !slices.ContainsFunc(b.Preds(), func(pred *ir.Block) bool {
		op := pred.Term().Op
		return op != ir.OpBr && op != ir.OpCondBr && op != ir.OpSwitch && op != ir.OpInvoke
	})
}

// results returns what a block hands to the phis of its successor.
func results(b *ir.Block) (values []*ir.Value) {
	if join := b.SingleSucc(); join != nil {
		for phi := range join.Phis() {
			values = append(values, phi.ArgFrom(b))
		}
	}
	return values
}

var blockSeed = maphash.MakeSeed()

// hashBlock is alike for twins. It differs between runs, but with 64 bits only blocks of one shape share a hash.
func hashBlock(b *ir.Block) uint64 {
	const prime = 1099511628211
	hash := maphash.Comparable(blockSeed, b.SingleSucc())
	add := func(operand *ir.Value) {
		hash *= prime
		if operand.Block() != b {
			hash ^= maphash.Comparable(blockSeed, operand)
		}
	}
	for v := range b.Instrs() {
		hash = maphash.Comparable(blockSeed, hash+uint64(v.Op))
		for _, arg := range v.Args() {
			add(arg)
		}
	}
	for _, v := range results(b) {
		add(v)
	}
	return hash
}

func areTwins(a, b *ir.Block) bool {
	if a.Len() != b.Len() || a.SingleSucc() != b.SingleSucc() {
		return false
	}
	left, right := slices.Collect(a.Instrs()), slices.Collect(b.Instrs())
	correspond := func(x, y *ir.Value) bool {
		if x.Block() == a {
			return right[slices.Index(left, x)] == y
		}
		return x == y
	}
	for i, v := range left[:len(left)-1] {
		if !legal.CanMergeInPlace(v, right[i]) {
			return false
		}
		for j, arg := range v.Args() {
			if !correspond(arg, right[i].Arg(j)) {
				return false
			}
		}
	}
	return slices.EqualFunc(results(a), results(b), correspond)
}
