package memory

import (
	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// MergeStores makes one store of two that the arms of a diamond make to the same place.
//
//	then: store i32 %x, ptr %p
//	else: store i32 %y, ptr %p      =>      join: %v = phi i32 [ %x, %then ], [ %y, %else ]
//	join:                                         store i32 %v, ptr %p
//
// It is legal when nothing later in either arm may access that place, or leave the arm.
var MergeStores = &pass.Pass{
	Name:    "mldst-motion",
	Summary: "sink matching stores out of the two arms of a branch",
	Params:  "split-footer-bb",
	Func:    mergeStores,
}

// maxArm bounds the instructions at the end of an arm that are examined.
const maxArm = 32

func mergeStores(f *pass.Func) {
	for b := range f.Blocks() {
		term := b.Term()
		if term.Op != ir.OpCondBr {
			continue
		}
		left, right := term.Succ(0), term.Succ(1)
		join := left.SingleSucc()
		if join == nil || join != right.SingleSucc() || left.SinglePred() == nil || right.SinglePred() == nil || join == b {
			continue
		}
		for len(join.Preds()) == 2 || f.Args.Has("split-footer-bb") {
			x, y := matchingStores(f, left, right)
			if x == nil {
				break
			}
			if len(join.Preds()) > 2 {
				join = rewrite.SplitPreds(join, []*ir.Block{left, right}, ".sink")
			}
			sinkStores(x, y, join)
			f.Count("stores merged", 1)
		}
	}
}

// lastStores returns the plain stores near the end of a block that nothing stops control from passing, the last first.
func lastStores(b *ir.Block) (stores []*ir.Value) {
	for v, budget := b.Term().Prev(), maxArm; v != nil && budget > 0 && v.FallsThrough(); v, budget = v.Prev(), budget-1 {
		if v.Op == ir.OpStore && v.IsSimple() {
			stores = append(stores, v)
		}
	}
	return stores
}

func matchingStores(f *pass.Func, left, right *ir.Block) (x, y *ir.Value) {
	others := lastStores(right)
	if others == nil {
		return nil, nil
	}
	for _, x := range lastStores(left) {
		for _, y := range others {
			if x.AccessType() == y.AccessType() && isSameAddress(x, y) && isLastAccess(f.Alias(), x) && isLastAccess(f.Alias(), y) {
				return x, y
			}
		}
	}
	return nil, nil
}

// isSameAddress reports whether two stores have one address, or each compute it alike from values outside their blocks.
func isSameAddress(x, y *ir.Value) bool {
	p, q := x.Address(), y.Address()
	return p == q || p.Op == ir.OpGEP && p.Identical(q) && p.HasOneUse() && q.HasOneUse()
}

// isLastAccess reports whether a store may be delayed to the end of its block.
func isLastAccess(aa *alias.Analysis, store *ir.Value) bool {
	loc := alias.Of(store)
	for v := store.Next(); v != nil; v = v.Next() {
		if v.Access() != ir.NoAccess && !legal.CanPass(aa, &loc, ir.Write, alias.FootprintOf(v)) {
			return false
		}
	}
	return true
}

func sinkStores(x, y *ir.Value, join *ir.Block) {
	if x.Arg(0) != y.Arg(0) {
		phi := join.NewPhi(x.AccessType())
		phi.AddIncoming(x.Arg(0), x.Block())
		phi.AddIncoming(y.Arg(0), y.Block())
		x.SetArg(0, phi)
	}
	rewrite.Merge(x, y)
	rewrite.Sink(x, join.InsertionPoint())
	if address := x.Address(); address != y.Address() {
		rewrite.Merge(address, y.Address())
		rewrite.Sink(address, x)
	}
	rewrite.Delete(y)
}
