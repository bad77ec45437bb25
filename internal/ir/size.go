package ir

import (
	"math"
	"math/bits"
	"slices"
	"sort"
)

// hugeSize is where sizes stop being exact: a larger type is sized, but has no fixed size.
const hugeSize = math.MaxInt64 / 16

type typeLayout struct {
	of              *Layout
	bits            int64
	abi, preferred  int64
	offsets         []int64
	sized, scalable bool
	inexact         bool // a target type, or too large to count
}

func (t *Type) measured() *typeLayout {
	l := t.layout.Load()
	if l == nil || l.of != t.Module.Layout {
		l = t.measure(t.Module.Layout)
		t.layout.Store(l)
	}
	return l
}

func (t *Type) measure(dl *Layout) *typeLayout {
	l := &typeLayout{of: dl, abi: 1, preferred: 1, sized: true}
	switch t.Kind {
	case VoidKind, LabelKind, MetadataKind, TokenKind, FuncKind:
		l.sized = false
		return l
	case TargetKind:
		l.inexact = true
		return l
	case StructKind:
		l.measureStruct(t)
		return l
	case ArrayKind:
		elem := t.Elem.measured()
		l.include(elem)
		l.abi, l.preferred = elem.abi, elem.preferred
		high, size := bits.Mul64(uint64(t.Elem.Size()), uint64(t.Len))
		if high != 0 || size > hugeSize {
			size, l.inexact = hugeSize, true
		}
		l.bits = 8 * int64(size)
		return l
	case VectorKind:
		l.bits, l.scalable = t.Elem.BitSize()*int64(t.Len), t.Scalable
	case PtrKind:
		l.bits = int64(dl.pointer(t.AddrSpace).bits)
	default:
		l.bits = int64(t.Bits)
	}
	spec := dl.scalarAlign(t, l.bits)
	l.abi, l.preferred = spec.abi, spec.preferred
	return l
}

func (l *typeLayout) include(member *typeLayout) {
	l.sized = l.sized && member.sized
	l.scalable = l.scalable || member.scalable
	l.inexact = l.inexact || member.inexact
}

func (l *typeLayout) measureStruct(t *Type) {
	l.sized = !t.Opaque
	l.offsets = make([]int64, len(t.Fields))
	var size int64
	for i, field := range t.Fields {
		l.include(field.measured())
		if !t.Packed {
			size = AlignUp(size, field.Align())
			l.abi = max(l.abi, field.Align())
		}
		l.offsets[i] = size
		if size += field.Size(); size > hugeSize {
			size, l.inexact = hugeSize, true
		}
	}
	l.bits = 8 * AlignUp(size, l.abi)
	l.preferred = max(l.abi, l.of.aggregate.preferred)
	if !t.Packed {
		l.abi = max(l.abi, l.of.aggregate.abi)
	}
}

// AlignUp rounds n up to a multiple of align, a power of two.
func AlignUp(n, align int64) int64 { return (n + align - 1) &^ (align - 1) }

// AlignAt returns the alignment of an address that lies offset bytes past an aligned one.
func AlignAt(align, offset int64) int64 {
	both := align | offset
	return both & -both
}

// IsSized reports whether values of type t can be stored in memory.
func (t *Type) IsSized() bool { return t.measured().sized }

// IsScalable reports whether t is or holds a scalable vector, so that its sizes are multiplied by vscale.
func (t *Type) IsScalable() bool { return t.measured().scalable }

// HasFixedSize reports whether t's sizes and offsets are exact constants.
// Ask this before trusting [Type.Size] and its kin on a type from the input.
func (t *Type) HasFixedSize() bool {
	l := t.measured()
	return l.sized && !l.scalable && !l.inexact
}

// BitSize returns the bits that a value of type t has: 1 for i1, 80 for x86_fp80.
func (t *Type) BitSize() int64 { return t.measured().bits }

// StoreSize returns the bytes that storing a value of type t writes.
func (t *Type) StoreSize() int64 { return (t.BitSize() + 7) / 8 }

// Size returns the bytes between neighbours in an array of t, padding included.
func (t *Type) Size() int64 {
	l := t.measured()
	return AlignUp((l.bits+7)/8, l.abi)
}

// Align returns the alignment that the ABI requires of t.
func (t *Type) Align() int64 { return t.measured().abi }

// PreferredAlign returns the alignment that t gets where there is a choice.
func (t *Type) PreferredAlign() int64 { return t.measured().preferred }

// Offset returns the byte offset of a struct's field or an array's element.
func (t *Type) Offset(i int) int64 {
	if t.Kind == StructKind {
		return t.measured().offsets[i]
	}
	return int64(i) * t.Elem.Size()
}

// FieldAt returns the last field of a struct that starts at or before the offset, or -1.
func (t *Type) FieldAt(offset int64) int {
	offsets := t.measured().offsets
	return sort.Search(len(offsets), func(i int) bool { return offsets[i] > offset }) - 1
}

// HasPadding reports whether some of the bytes of an aggregate belong to none of its scalars or vectors.
func (t *Type) HasPadding() bool {
	switch t.Kind {
	case ArrayKind:
		return t.Len > 0 && (t.Elem.HasPadding() || t.Elem.StoreSize() < t.Elem.Size())
	case StructKind:
		filled := int64(0)
		for i := range t.NumMembers() {
			if t.Member(i).HasPadding() {
				return true
			}
			filled += t.Member(i).StoreSize()
		}
		return filled < t.StoreSize()
	}
	return false
}

// IndexBits returns the width of address arithmetic on a pointer, or on a vector of them.
func (t *Type) IndexBits() int { return t.Module.Layout.pointer(t.Scalar().AddrSpace).indexBits }

// IndexType returns the integer type of offsets from a pointer, in t's shape.
func (t *Type) IndexType() *Type { return t.WithBits(t.IndexBits()) }

// IntPtrType returns the integer type as wide as a pointer, in t's shape.
func (t *Type) IntPtrType() *Type { return t.WithBits(int(t.Scalar().BitSize())) }

// IsNonIntegral reports whether t is a pointer, or a vector of them, with no stable integer value.
func (t *Type) IsNonIntegral() bool {
	return t.Scalar().IsPtr() && slices.Contains(t.Module.Layout.nonIntegral, t.Scalar().AddrSpace)
}
