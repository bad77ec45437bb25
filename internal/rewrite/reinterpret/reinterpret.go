// Package reinterpret does in registers what a store followed by a load of another type does in memory.
//
// Offsets count bytes from the lowest address, so the callers need not know the byte order.
package reinterpret

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

// IsPlain reports whether a value of type t can be converted to an integer that has its bytes, and back.
func IsPlain(t *ir.Type) bool {
	if t.IsInt() {
		return true
	}
	lane := t.Scalar()
	return !t.Scalable && (lane.IsInt() || lane.IsFloat() || lane.IsPtr()) && !t.IsNonIntegral() &&
		lane.BitSize()%8 == 0 && lane.Kind != ir.PPCFP128Kind && t.BitSize() <= apint.MaxWidth
}

// IntOfSize returns the integer type of n bytes.
func IntOfSize(m *ir.Module, n int64) *ir.Type { return m.Int(int(8 * n)) }

// uniform returns the constant of type t that any part of v is, if v is all zero or all undefined.
func uniform(v *ir.Value, t *ir.Type) *ir.Value {
	switch {
	case v.Op == ir.OpUndef:
		return t.Undef()
	case v.Op == ir.OpPoison:
		return t.Poison()
	case v.IsZero():
		return t.Zero()
	}
	return nil
}

// As converts v to a type of the same store size. Both types are plain, or they are the same.
func As(b ir.Builder, v *ir.Value, t *ir.Type) *ir.Value {
	if v.Type == t {
		return v
	}
	if c := uniform(v, t); c != nil {
		return c
	}
	if v.Type.Scalar().IsPtr() {
		v = b.Cast(ir.OpPtrToInt, v, v.Type.IntPtrType())
	}
	whole := IntOfSize(t.Module, t.StoreSize())
	if v.Type.IsInt() {
		v = b.Cast(ir.OpZExt, v, whole)
	}
	switch {
	case t.IsInt():
		return b.Cast(ir.OpTrunc, b.Cast(ir.OpBitCast, v, whole), t)
	case t.Scalar().IsPtr():
		return b.Cast(ir.OpIntToPtr, b.Cast(ir.OpBitCast, v, t.IntPtrType()), t)
	}
	return b.Cast(ir.OpBitCast, v, t)
}

// shiftFor returns how many bits up a part lies in an integer of the whole's size.
func shiftFor(whole *ir.Type, offset, size int64) int64 {
	if whole.Module.Layout.BigEndian {
		offset = whole.StoreSize() - size - offset
	}
	return 8 * offset
}

// lanesOf returns the lanes of a vector type that some bytes are, if they are whole lanes.
func lanesOf(t *ir.Type, offset, size int64) (first, n int, ok bool) {
	if !t.IsVector() {
		return 0, 0, false
	}
	lane := t.Elem.StoreSize()
	return int(offset / lane), int(size / lane), offset%lane == 0 && size%lane == 0
}

// Extract returns the t that lies offset bytes into v.
func Extract(b ir.Builder, v *ir.Value, offset int64, t *ir.Type) *ir.Value {
	size := t.StoreSize()
	if size == v.Type.StoreSize() {
		return As(b, v, t)
	}
	if c := uniform(v, t); c != nil {
		return c
	}
	if first, n, ok := lanesOf(v.Type, offset, size); ok {
		if n == 1 {
			return As(b, b.ExtractElement(v, first), t)
		}
		mask := make([]int, n)
		for i := range mask {
			mask[i] = first + i
		}
		return As(b, b.Shuffle(v, nil, mask), t)
	}
	if v.Type.IsVector() {
		// Poison in the other lanes must not spread.
		lane := v.Type.Elem.StoreSize()
		if first, end := offset/lane, (offset+size+lane-1)/lane; end-first < int64(v.Type.Len) {
			v, offset = Extract(b, v, first*lane, IntOfSize(t.Module, (end-first)*lane)), offset-first*lane
		}
	}
	v = As(b, v, IntOfSize(t.Module, v.Type.StoreSize()))
	if shift := shiftFor(v.Type, offset, size); shift != 0 {
		v = b.LShr(v, v.Type.Int(shift))
	}
	return As(b, b.Cast(ir.OpTrunc, v, IntOfSize(t.Module, size)), t)
}

// Position returns the integer of type whole that has part at an offset, and zeros elsewhere.
func Position(b ir.Builder, part *ir.Value, offset int64, whole *ir.Type) *ir.Value {
	size := part.Type.StoreSize()
	v := b.Cast(ir.OpZExt, As(b, part, IntOfSize(whole.Module, size)), whole)
	if shift := shiftFor(whole, offset, size); shift != 0 {
		v = b.Binary(ir.OpShl, ir.NUW, v, whole.Int(shift))
	}
	return v
}

// Insert returns old with part written offset bytes into it.
func Insert(b ir.Builder, old, part *ir.Value, offset int64) *ir.Value {
	t, size := old.Type, part.Type.StoreSize()
	if first, n, ok := lanesOf(t, offset, size); ok {
		if n == 1 {
			return b.InsertElement(old, As(b, part, t.Elem), first)
		}
		widen, blend := make([]int, t.Len), make([]int, t.Len)
		for i := range widen {
			widen[i], blend[i] = -1, i
			if first <= i && i < first+n {
				widen[i], blend[i] = i-first, t.Len+i
			}
		}
		return b.Shuffle(old, b.Shuffle(As(b, part, t.Elem.Vector(n)), nil, widen), blend)
	}
	whole := IntOfSize(t.Module, t.StoreSize())
	keep := apint.LowBits(whole.Bits, int(8*size)).Shl(int(shiftFor(whole, offset, size))).Not()
	// In memory, poison in the old bytes does not spread to the new ones, nor the other way.
	rest := b.And(b.Freeze(As(b, old, whole)), whole.Const(keep))
	return As(b, b.Binary(ir.OpOr, ir.Disjoint, rest, Position(b, b.Freeze(part), offset, whole)), t)
}

// Repeat returns the t that has one byte throughout. t is plain, unless the byte is zero or undefined.
func Repeat(b ir.Builder, fill *ir.Value, t *ir.Type) *ir.Value {
	if c := uniform(fill, t); c != nil {
		return c
	}
	if t.IsVector() {
		return b.Splat(Repeat(b, fill, t.Elem), t.Len)
	}
	whole := IntOfSize(t.Module, t.StoreSize())
	ones := apint.AllOnes(whole.Bits).UDiv(apint.New(whole.Bits, 0xff))
	switch {
	case fill.Op == ir.OpInt:
		fill = whole.Const(ones.Mul(fill.Int().ZExt(whole.Bits)))
	case whole != fill.Type:
		fill = target.Scale(b, ir.NUW, b.Cast(ir.OpZExt, fill, whole), whole.Const(ones))
	}
	return As(b, fill, t)
}

// RepeatedByte returns the i8 that every byte of v is, or nil. Undefined bytes agree with any.
func RepeatedByte(v *ir.Value) *ir.Value {
	i8 := v.Module().Int(8)
	switch {
	case v.Type == i8:
		return v
	case v.IsUndefOrPoison():
		return i8.Undef()
	case v.IsZero() && v.Type.HasFixedSize() && !v.Type.IsNonIntegral():
		return i8.Zero()
	case v.Op == ir.OpInt || v.Op == ir.OpFloat:
		if x := v.Int(); x.Width()%8 == 0 && x.RotateLeft(8) == x {
			return i8.Const(x.Trunc(8))
		}
	case v.Op == ir.OpSplat:
		return RepeatedByte(v.Arg(0))
	case v.Op == ir.OpAggregate || v.Op == ir.OpBytes || v.Op == ir.OpTable:
		common := i8.Undef()
		for i := range v.Type.NumMembers() {
			switch fill := RepeatedByte(v.Member(i)); {
			case common.Op == ir.OpUndef && fill != nil:
				common = fill
			case fill == nil || fill != common && !fill.IsUndefOrPoison():
				return nil
			}
		}
		return common
	}
	return nil
}
