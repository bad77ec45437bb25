package instcombine

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// sink moves an instruction into the later block that alone uses it, so that other paths do not pay for it.
func (c *combiner) sink(v *ir.Value) bool {
	const maxUses = 8
	b := v.Block()
	isCheap := v.Op != ir.OpCall || v.Intrinsic().IsPure()
	if !isCheap || !legal.CanMove(v) || v.NumUses() > maxUses || c.sunk.Has(v.ID()) {
		return false
	}
	var target *ir.Block
	for use := range v.Uses() {
		if use.Block() == b || target != nil && use.Block() != target {
			return false
		}
		target = use.Block()
	}
	if target == nil || !c.dom.Reachable(target) || target.InsertionPoint() == nil {
		return false
	}
	// A block that only b leads to, or one that ends the function, runs no more often than b. A load must also pass no write on the way.
	isNext, isLast := target.SinglePred() == b, len(target.Succs()) == 0
	if !isNext && !isLast || v.Op == ir.OpLoad && (!isNext || !nothingWritesAfter(v)) {
		return false
	}
	rewrite.Sink(v, target.InsertionPoint())
	c.sunk.Add(v.ID())
	for _, arg := range v.Args() {
		c.push(arg)
	}
	return true
}

func nothingWritesAfter(v *ir.Value) bool {
	const maxScan = 32
	for n := 0; v != nil; v, n = v.Next(), n+1 {
		if n == maxScan || v.MayWrite() {
			return false
		}
	}
	return true
}
