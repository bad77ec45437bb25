package normal

import (
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// MergeReturns leaves a function one block that returns, and one that ends in unreachable.
//
//	a: ret i32 0              a: br label %return
//	b: ret i32 %x      =>     b: br label %return
//	                          return: %result = phi i32 [ 0, %a ], [ %x, %b ]
//	                                  ret i32 %result
//
// A musttail call keeps its own return. Funclets keep their own unreachables, since a block belongs to one funclet.
var MergeReturns = &pass.Pass{
	Name:       "mergereturn",
	Summary:    "give a function one block that returns, and one that is unreachable",
	Idempotent: true,
	Func: func(f *pass.Func) {
		var returns, deadEnds []*ir.Block
		for b := range f.Blocks() {
			switch op := b.Term().Op; {
			case op == ir.OpRet && legal.FinalCall(b) == nil:
				returns = append(returns, b)
			case op == ir.OpUnreachable && !legal.HasFunclets(f.Func):
				deadEnds = append(deadEnds, b)
			}
		}
		if len(deadEnds) > 1 {
			join := endBlock(f, "unreachable")
			join.Unreachable()
			jumpTo(join.Block, deadEnds)
		}
		if len(returns) > 1 {
			join := endBlock(f, "return")
			join.Ret(mergeResults(join.Block, returns)...)
			jumpTo(join.Block, returns)
		}
	},
}

// endBlock returns a builder for a new block at the end of the text.
func endBlock(f *pass.Func, name string) ir.Builder {
	b := f.LastBlock().NewAfter("")
	b.Name = name
	return ir.Builder{Block: b, Loc: f.UnknownLocation()}
}

// mergeResults returns a phi of what some blocks return, or nothing if that is void.
func mergeResults(join *ir.Block, returns []*ir.Block) []*ir.Value {
	if join.Func.Result().IsVoid() {
		return nil
	}
	phi := join.NewPhi(join.Func.Result()).SetName("result")
	for _, b := range returns {
		phi.AddIncoming(b.Term().Arg(0), b)
	}
	return []*ir.Value{phi}
}

func jumpTo(join *ir.Block, blocks []*ir.Block) {
	for _, b := range blocks {
		ir.AtEnd(b).Br(join)
	}
}
