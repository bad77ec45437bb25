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
	id := Of(v)
	if families[id.Group()] == "" {
		return describedAllocation(v)
	}
	a := Allocation{Family: families[id.Group()], Size: id.arg(v, 's'), Count: id.arg(v, 'c'), Align: id.arg(v, 'a'), Zeroed: id == Calloc}
	a.Uninitialized = table[id].does == news || table[id].does == allocates && !a.Zeroed
	if id == Realloc {
		a.Old = v.Arg(0)
	}
	return a, true
}

// families has the names that the alloc-family attribute gives them.
var families = [...]string{
	CHeap: "malloc", CxxObject: "_Znwm", CxxArray: "_Znam", CxxObjectAligned: "_ZnwmSt11align_val_t", CxxArrayAligned: "_ZnamSt11align_val_t",
}

// position returns that of the parameter which has a letter in the table, or -1.
func (id ID) position(letter byte) int {
	_, params, _ := id.letters()
	return strings.IndexByte(params, letter)
}

func (id ID) arg(call *ir.Value, letter byte) *ir.Value {
	if i := id.position(letter); i >= 0 {
		return call.Arg(i)
	}
	return nil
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
		return v.Arg(0), families[id.Group()]
	}
	if hasKind(v, "free") {
		return argWith(v, ir.AllocPtr), describedFamily(v)
	}
	return nil, ""
}

// AllocatedSize returns the arguments whose product is the size of the object that a call returns. count is nil for 1, and size is nil if unknown.
func AllocatedSize(call *ir.Value) (size, count *ir.Value) {
	if size, count := sizeArgs(call); size != nil {
		return size, count
	}
	a, _ := AllocationOf(call)
	return a.Size, a.Count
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

func describedFamily(call *ir.Value) string {
	family, ok := call.Site().Attrs.Fn.Lookup("alloc-family")
	if !ok {
		family, _ = call.CalleeAttrs().Fn.Lookup("alloc-family")
	}
	return family
}

func hasKind(call *ir.Value, kind string) bool {
	attr := call.FnAttr(ir.AllocKind)
	return attr != nil && ir.Any(strings.SplitSeq(strings.Trim(attr.Text, `" `), ","), func(word string) bool { return word == kind })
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
