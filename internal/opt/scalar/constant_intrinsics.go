package scalar

import (
	"github.com/gyre/gyre/internal/analysis/memory"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// LowerConstantIntrinsics gives __builtin_constant_p and __builtin_object_size their final answers, and removes the
// code that those rule out, which need not even assemble:
//
//	%known = call i1 @llvm.is.constant.i32(i32 %x)
//	br i1 %known, label %immediate, label %general      =>      br label %general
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
			settle(v, objectSize(v))
		default:
			settle(v, v.Type.Bool(fold.Fold(v) != nil))
		}
	}
	if len(queries) > 0 {
		rewrite.DeleteUnreachable(f.Func)
		f.Count("queries answered", len(queries))
	}
}

// settle replaces an instruction by a constant, and folds all that this decides.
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

func objectSize(query *ir.Value) *ir.Value {
	least := !query.Arg(1).IsZero()
	if size, ok := bytesLeft(query, query.Arg(0), 0); ok && apint.New(64, uint64(size)).BitLen() <= query.Type.Scalar().Bits {
		return query.Type.Int(size)
	}
	if least {
		return query.Type.Zero()
	}
	return query.Type.Int(-1)
}

// bytesLeft returns the least or the most bytes, as the query asks, from a pointer to the end of its object.
func bytesLeft(query, pointer *ir.Value, depth int) (int64, bool) {
	const maxDepth, maxChoices = 3, 8
	switch {
	case pointer.IsZero():
		return 0, query.Arg(2).IsZero() && pointer.Type.AddrSpace == 0
	case pointer.Op != ir.OpSelect && pointer.Op != ir.OpPhi:
		return memory.BytesLeft(pointer)
	case depth == maxDepth || pointer.NumArgs() > maxChoices:
		return 0, false
	}
	bound := int64(-1)
	for _, choice := range pointer.Args() {
		if choice.Type.IsPtr() {
			size, ok := bytesLeft(query, choice, depth+1)
			if !ok {
				return 0, false
			}
			if bound < 0 || size > bound == query.Arg(1).IsZero() {
				bound = size
			}
		}
	}
	return bound, bound >= 0
}
