package libfunc

import (
	"math/bits"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// An Allocation describes a call that returns new memory, and that may go if nothing needs that memory.
type Allocation struct {
	Family      string    // only a call of the same family may free it
	Size, Count *ir.Value // the bytes are Size × Count; Count is nil for 1, and Size is nil if unknown
	Align       *ir.Value // or nil
	Old         *ir.Value // what a reallocation frees, or nil

	Zeroed, Uninitialized bool
}

// AllocationOf describes v if it calls an allocator. v may be any value.
func AllocationOf(v *ir.Value) (Allocation, bool) {
	if !v.Op.IsCall() || !v.Type.IsPtr() {
		return Allocation{}, false
	}
	switch id := Of(v); id {
	case Malloc, Valloc, New, NewArray, New32, NewArray32, NewNothrow, NewArrayNothrow:
		return Allocation{Family: id.family(), Size: v.Arg(0), Uninitialized: true}, true
	case NewAligned, NewArrayAligned:
		return Allocation{Family: id.family(), Size: v.Arg(0), Align: v.Arg(1), Uninitialized: true}, true
	case AlignedAlloc, Memalign:
		return Allocation{Family: id.family(), Size: v.Arg(1), Align: v.Arg(0), Uninitialized: true}, true
	case Calloc:
		return Allocation{Family: id.family(), Size: v.Arg(0), Count: v.Arg(1), Zeroed: true}, true
	case Realloc:
		return Allocation{Family: id.family(), Size: v.Arg(1), Old: v.Arg(0)}, true
	case Strdup, Strndup:
		return Allocation{Family: id.family()}, true
	}
	return describedAllocation(v)
}

func describedAllocation(v *ir.Value) (Allocation, bool) {
	a := Allocation{}
	switch {
	case hasKind(v, "alloc"):
		a.Zeroed, a.Uninitialized = hasKind(v, "zeroed"), hasKind(v, "uninitialized")
	case hasKind(v, "realloc") && argWith(v, ir.AllocPtr) != nil:
		a.Old = argWith(v, ir.AllocPtr)
	default:
		return a, false
	}
	a.Family, a.Align = describedFamily(v), argWith(v, ir.AllocAlign)
	a.Size, a.Count = sizeArgs(v)
	return a, true
}

// Freed returns the pointer that v frees, and the family of its allocator, if freeing is all that v does.
func Freed(v *ir.Value) (pointer *ir.Value, family string) {
	if !v.Op.IsCall() || !v.Type.IsVoid() {
		return nil, ""
	}
	if id := Of(v); table[id].does == frees || table[id].does == deletes {
		return v.Arg(0), id.family()
	}
	if hasKind(v, "free") {
		return argWith(v, ir.AllocPtr), describedFamily(v)
	}
	return nil, ""
}

// AllocatedSize returns the arguments whose product is the size of the object that a call returns. count is nil for 1, and size is nil if unknown.
func AllocatedSize(call *ir.Value) (size, count *ir.Value) {
	size, count = sizeArgs(call)
	if size == nil {
		a, _ := AllocationOf(call)
		return a.Size, a.Count
	}
	return size, count
}

// maxSizeBits bounds the sizes that are reported, so that sums of them, and their counts of bits, fit in an int64.
const maxSizeBits = 56

// AllocatedBytes returns the size of the object that a call returns, unless it returns null, if that is a constant.
func AllocatedBytes(v *ir.Value) (int64, bool) {
	if !v.Op.IsCall() {
		return 0, false
	}
	size, count := AllocatedSize(v)
	factor := func(x *ir.Value) (uint64, bool) {
		if x == nil || x.Op != ir.OpInt {
			return 1, false
		}
		return x.Int().Uint64(), x.Int().IsUint64() && !x.Int().IsNegative()
	}
	each, sized := factor(size)
	n, counted := factor(count)
	high, total := bits.Mul64(each, n)
	return int64(total), sized && (counted || count == nil) && high == 0 && total < 1<<min(v.Type.IndexBits()-1, maxSizeBits)
}

func (id ID) family() string {
	switch id {
	case New, New32, NewNothrow, Delete, DeleteSized, DeleteSized32:
		return New.String()
	case NewArray, NewArray32, NewArrayNothrow, DeleteArray, DeleteArraySized, DeleteArraySized32:
		return NewArray.String()
	case NewAligned, DeleteAligned, DeleteSizedAligned:
		return NewAligned.String()
	case NewArrayAligned, DeleteArrayAligned, DeleteArraySizedAligned:
		return NewArrayAligned.String()
	}
	return Malloc.String()
}

func describedFamily(call *ir.Value) string {
	family, ok := call.Site().Attrs.Fn.Lookup("alloc-family")
	if !ok {
		family, _ = call.CalleeAttrs().Fn.Lookup("alloc-family")
	}
	return family
}

func hasKind(call *ir.Value, kind string) bool {
	if attr := call.FnAttr(ir.AllocKind); attr != nil {
		for word := range strings.SplitSeq(strings.Trim(attr.Text, `" `), ",") {
			if word == kind {
				return true
			}
		}
	}
	return false
}

func argWith(call *ir.Value, kind ir.AttrKind) *ir.Value {
	for i := range call.NumCallArgs() {
		if call.ArgAttr(i, kind) != nil {
			return call.Arg(i)
		}
	}
	return nil
}

// sizeArgs returns the arguments that a call's allocsize attribute names.
func sizeArgs(call *ir.Value) (size, count *ir.Value) {
	attr := call.FnAttr(ir.AllocSize)
	if attr == nil {
		return nil, nil
	}
	arg := func(text string) *ir.Value {
		i, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || i < 0 || i >= call.NumCallArgs() {
			return nil
		}
		return call.Arg(i)
	}
	first, second, counted := strings.Cut(attr.Text, ",")
	if counted && arg(second) == nil {
		return nil, nil
	}
	return arg(first), arg(second)
}
