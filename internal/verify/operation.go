package verify

import (
	"fmt"

	"github.com/gyre/gyre/internal/ir"
)

// Operation says what is wrong with the types of a computation, be it an instruction or a constant expression; or "".
func Operation(v *ir.Value) string {
	op := v.Opcode()
	if n := v.NumArgs(); !TakesOperands(op, n) {
		return fmt.Sprintf("%v cannot have %d operands", op, n)
	}
	x, t := v.Arg(0).Type, v.Type
	var ok bool
	switch {
	case op == ir.OpGEP:
		return gep(v)
	case op.IsCast():
		if !castSuits(op, x, t) {
			return fmt.Sprintf("%v cannot convert %v to %v", op, x, t)
		}
		return ""
	case op.IsIntBinary():
		ok = t.Scalar().IsInt() && x == t && v.Arg(1).Type == t
	case op.IsBinary():
		ok = t.Scalar().IsFloat() && x == t && v.Arg(1).Type == t
	case op.IsCompare():
		comparable := x.Scalar().IsFloat()
		if op == ir.OpICmp {
			comparable = x.Scalar().IsInt() || x.Scalar().IsPtr()
		}
		ok = comparable && v.Arg(1).Type == x && t.Scalar().IsBool() && sameShape(t, x) && v.Pred().IsFloat() == (op == ir.OpFCmp)
	default:
		ok = otherSuits(v)
	}
	if ok {
		return ""
	}
	types := ""
	for _, arg := range v.Args() {
		types += arg.Type.String() + ", "
	}
	return fmt.Sprintf("%v cannot make %v from %s", op, t, types[:len(types)-2])
}

// TakesOperands reports whether a computation may have n operands.
func TakesOperands(op ir.Op, n int) bool {
	switch {
	case op == ir.OpGEP:
		return n > 0
	case op.IsCast() || op == ir.OpFNeg || op == ir.OpFreeze || op == ir.OpExtractValue:
		return n == 1
	case op == ir.OpSelect || op == ir.OpInsertElement || op == ir.OpShuffleVector:
		return n == 3
	}
	return n == 2
}

func sameShape(a, b *ir.Type) bool {
	return a.IsVector() == b.IsVector() && (!a.IsVector() || a.Len == b.Len && a.Scalable == b.Scalable)
}

func otherSuits(v *ir.Value) bool {
	x, t := v.Arg(0).Type, v.Type
	switch v.Opcode() {
	case ir.OpFNeg:
		return x == t && t.Scalar().IsFloat()
	case ir.OpFreeze:
		return x == t && !t.IsToken()
	case ir.OpSelect:
		return x.Scalar().IsBool() && (!x.IsVector() || sameShape(x, t)) && v.Arg(1).Type == t && v.Arg(2).Type == t && !t.IsToken()
	case ir.OpExtractElement:
		return x.IsVector() && x.Elem == t && v.Arg(1).Type.IsInt()
	case ir.OpInsertElement:
		return x.IsVector() && x == t && v.Arg(1).Type == t.Elem && v.Arg(2).Type.IsInt()
	case ir.OpShuffleVector:
		return x.IsVector() && v.Arg(1).Type == x && t.IsVector() && t.Elem == x.Elem && t.Scalable == x.Scalable && maskSuits(v.Arg(2), x, t)
	case ir.OpExtractValue:
		return memberAt(x, v.Indices()) == t
	case ir.OpInsertValue:
		return x == t && memberAt(x, v.Indices()) == v.Arg(1).Type
	}
	return false
}

func maskSuits(mask *ir.Value, source, result *ir.Type) bool {
	if !sameShape(mask.Type, result) || !mask.Type.Elem.IsInt() || mask.Type.Elem.Bits != 32 {
		return false
	}
	if mask.Op != ir.OpAggregate && (mask.Op != ir.OpSplat || source.Scalable) {
		return mask.IsZero() || mask.IsUndefOrPoison()
	}
	return mask.AllArgs(func(lane *ir.Value) bool {
		return lane.IsUndefOrPoison() || lane.Op == ir.OpInt && lane.Int().Uint64() < 2*uint64(source.Len)
	})
}

func memberAt(t *ir.Type, path []int) *ir.Type {
	for _, index := range path {
		if !t.IsAggregate() || uint(index) >= uint(t.NumMembers()) {
			return nil
		}
		t = t.Member(index)
	}
	if len(path) == 0 {
		return nil
	}
	return t
}

func castSuits(op ir.Op, source, result *ir.Type) bool {
	from, to := source.Scalar(), result.Scalar()
	if op == ir.OpBitCast {
		return bitCastSuits(source, result)
	}
	if !sameShape(source, result) {
		return false
	}
	switch op {
	case ir.OpTrunc:
		return from.IsInt() && to.IsInt() && from.Bits > to.Bits
	case ir.OpZExt, ir.OpSExt:
		return from.IsInt() && to.IsInt() && from.Bits < to.Bits
	case ir.OpFPTrunc:
		return from.IsFloat() && to.IsFloat() && from.Bits > to.Bits
	case ir.OpFPExt:
		return from.IsFloat() && to.IsFloat() && from.Bits < to.Bits
	case ir.OpFPToUI, ir.OpFPToSI:
		return from.IsFloat() && to.IsInt()
	case ir.OpUIToFP, ir.OpSIToFP:
		return from.IsInt() && to.IsFloat()
	case ir.OpPtrToInt:
		return from.IsPtr() && to.IsInt()
	case ir.OpPtrToAddr:
		return from.IsPtr() && to.IsInt() && to.Bits == from.IndexBits()
	case ir.OpIntToPtr:
		return from.IsInt() && to.IsPtr()
	}
	return from.IsPtr() && to.IsPtr() && from != to
}

func bitCastSuits(source, result *ir.Type) bool {
	from, to := source.Scalar(), result.Scalar()
	if from.IsPtr() || to.IsPtr() {
		return from == to && max(source.Len, 1) == max(result.Len, 1) && source.Scalable == result.Scalable
	}
	if source == result && source.Kind == ir.TargetKind {
		return true
	}
	return from.Bits > 0 && to.Bits > 0 && source.Scalable == result.Scalable && source.BitSize() == result.BitSize()
}

func gep(v *ir.Value) string {
	base, t := v.Arg(0).Type, v.ElemType()
	switch {
	case !base.Scalar().IsPtr() || base.Scalar() != v.Type.Scalar():
		return "getelementptr takes a pointer, and gives one in the same address space"
	case t == nil || v.NumArgs() > 1 && !t.IsSized():
		return "getelementptr needs a type that has a size"
	case t.Kind == ir.StructKind && v.NumArgs() > 1 && t.IsScalable():
		return "getelementptr cannot index a struct that holds a scalable vector"
	}
	vectors := 0
	for i, arg := range v.Args() {
		if arg.Type.IsVector() {
			if vectors++; !sameShape(arg.Type, v.Type) {
				return "the vectors of a getelementptr must have one length"
			}
		}
		switch {
		case i == 0:
		case !arg.Type.Scalar().IsInt():
			return "the indices of a getelementptr must be integers"
		case i == 1:
		case t.Kind == ir.StructKind:
			field, constant := arg.AsInt()
			if !constant || field.Width() != 32 || field.Uint64() >= uint64(len(t.Fields)) {
				return fmt.Sprintf("index %d must be an i32 constant that names a field of %v", i, t)
			}
			t = t.Fields[field.Uint64()]
		case t.Kind == ir.ArrayKind || t.IsVector():
			t = t.Elem
		default:
			return fmt.Sprintf("index %d leads into %v, which has no members", i, t)
		}
	}
	if v.Type.IsVector() && vectors == 0 {
		return "a getelementptr of scalars gives a scalar"
	}
	return ""
}
