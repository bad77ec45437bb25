package scalar

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/objectsize"
)

// LowerConstantIntrinsics gives __builtin_constant_p and __builtin_object_size their final answers, and removes the
// code that those rule out, which need not even assemble:
//
//	%known = call i1 @llvm.is.constant.i32(i32 %x)
//	br i1 %known, label %immediate, label %general      =>      br label %general
//
// "Not a constant" and "size unknown" are always legal answers. Each call gets one, which all its users see.
var LowerConstantIntrinsics = &pass.Pass{
	Name:       "lower-constant-intrinsics",
	Summary:    "answer llvm.is.constant and llvm.objectsize for good",
	Idempotent: true,
	Func:       lowerConstantIntrinsics,
}

func lowerConstantIntrinsics(f *pass.Func) {
	var queries []*ir.Value
	for v := range f.Instrs() {
		if id := v.Intrinsic(); id == ir.IsConstant || id == ir.ObjectSize {
			queries = append(queries, v)
		}
	}
	for _, v := range queries {
		switch {
		case v.IsErased():
		case v.Intrinsic() == ir.ObjectSize:
			settle(v, objectsize.Final(v))
		default:
			settle(v, v.Type.Bool(fold.Fold(v) != nil))
		}
	}
	if len(queries) > 0 {
		rewrite.DeleteUnreachable(f.Func)
		f.Count("queries answered", len(queries))
	}
}

// settle replaces an instruction by its answer, and folds all that this decides.
func settle(v, answer *ir.Value) {
	work := v.UserList()
	v.Replace(answer)
	for len(work) > 0 {
		v, work = work[len(work)-1], work[:len(work)-1]
		switch {
		case v.IsErased():
		case v.Op.IsTerminator():
			rewrite.FoldTerminator(v.Block())
		case !v.HasSideEffects():
			if result := fold.Fold(v); result != nil {
				work = append(work, v.UserList()...)
				v.Replace(result)
			}
		}
	}
}
