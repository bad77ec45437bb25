package scalar

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// CallSiteSplitting gives each of the two ways to a call a copy of it, when they know different things about its arguments:
//
//	if (p == NULL || n == 1)            =>      if (p == NULL) f(NULL, n);
//	    f(p, n);                                else if (n == 1) f(nonnull p, 1);
//
// The inliner and interprocedural constant propagation can then use those. It is legal if the block may be
// copied as far as the call. The head of a loop is left alone, since its copies would be two ways in.
var CallSiteSplitting = &pass.Pass{
	Name:    "callsite-splitting",
	Summary: "copy a call onto each incoming path that knows more about its arguments",
	Func: func(f *pass.Func) {
		order := f.Flow.RPO()
		heads := rewrite.CycleHeads(order)
		for _, b := range order {
			if call := splittableCall(b); call != nil && !heads.Has(b.ID()) {
				splitCall(call)
				f.Count("calls split", 1)
			}
		}
	},
}

const (
	maxBeforeCall = 5 // instructions that are copied with a call
	maxPathLength = 4 // branches above it that are searched for tests of its arguments
)

func splittableCall(b *ir.Block) *ir.Value {
	preds := b.Preds()
	if len(preds) != 2 || preds[0] == preds[1] {
		return nil
	}
	for v, n := b.FirstNonPhi(), 0; v != nil && n < maxBeforeCall; v, n = v.Next(), n+1 {
		if v.Op != ir.OpCall || v.Intrinsic() != ir.NoIntrinsic || v.Callee() == nil || v.Callee().IsDeclaration() || v.Has(ir.MustTail) {
			continue
		}
		for i := range v.NumCallArgs() {
			first, firstNonNull := argumentOnPath(v.Arg(i), preds[0], b)
			second, secondNonNull := argumentOnPath(v.Arg(i), preds[1], b)
			gains := first != second && (first.IsConst() || second.IsConst()) || firstNonNull != secondNonNull
			if gains && rewrite.CanThread(b, preds[0]) && rewrite.CanThread(b, preds[1]) {
				return v
			}
		}
	}
	return nil
}

// argumentOnPath returns what an argument is when b is entered from pred, and whether it has been tested not to be null.
func argumentOnPath(arg *ir.Value, pred, b *ir.Block) (value *ir.Value, nonNull bool) {
	value = rewrite.TranslatePhi(arg, b, pred)
	if !value.IsLocal() {
		return value, false
	}
	for g := range guards.Above(pred, b, maxPathLength) {
		if k := g.ConstantFor(value); k != nil {
			return k, false
		}
		if value.Type.IsPtr() {
			holds, known := facts.ImpliesComparison(g, ir.NE, value, value.Type.Zero())
			nonNull = nonNull || holds && known
		}
	}
	return value, nonNull
}

func splitCall(call *ir.Value) {
	b := call.Block()
	rewrite.SplitForJoin(call.Next(), ".join")
	for _, pred := range slices.Clone(b.Preds()) {
		twin := rewrite.Thread(nil, b, []*ir.Block{pred}, nil, nil)
		copied := twin.Term().Prev()
		if copied == nil || copied.Callee() != call.Callee() {
			continue
		}
		for i := range copied.NumCallArgs() {
			value, nonNull := argumentOnPath(copied.Arg(i), pred, twin)
			copied.SetArg(i, value)
			if nonNull {
				attrs := copied.Site().Attrs
				copied.SetSiteAttrs(attrs.WithParam(i, call.Module().WithKinds(attrs.Param(i), ir.NonNull)))
			}
		}
	}
	rewrite.DeleteBlocks([]*ir.Block{b})
}
