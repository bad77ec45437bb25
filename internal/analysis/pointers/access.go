package pointers

import (
	"math/bits"

	"github.com/gyre/gyre/internal/ir"
)

const (
	// MaxAlign is the largest alignment that IR can state.
	MaxAlign = 1 << MaxAlignBits
	// MaxAlignBits is its logarithm.
	MaxAlignBits = 32
	// maxBytesBits bounds a stated size, so that an offset can be added to it.
	maxBytesBits = 56
	// maxDepth bounds the selects, phis and index arithmetic that a query looks through.
	maxDepth = 3
	// maxScan bounds the instructions that [CanLoad] searches for an earlier access.
	maxScan = 32
)

// Alignment returns the alignment that a pointer is known to have, unless it is poison.
func Alignment(p *ir.Value) int64 { return alignment(p, maxDepth) }

func alignment(p *ir.Value, depth int) int64 {
	limit := int64(MaxAlign)
	for step := 0; step < maxSteps && p.Opcode() == ir.OpGEP && p.Type.IsPtr() && limit > 1; step++ {
		steps, ok := p.GEPSteps(make([]ir.GEPStep, 0, 4))
		if !ok {
			return 1
		}
		for _, s := range steps {
			limit = ir.AlignAt(limit, s.Offset)
			if s.Index != nil {
				limit = ir.AlignAt(limit, s.Stride<<min(trailingZeros(s.Index, maxDepth), MaxAlignBits))
			}
		}
		p = p.Arg(0)
	}
	if p.Op == ir.OpSelect && depth > 0 {
		return min(limit, alignment(p.Arg(1), depth-1), alignment(p.Arg(2), depth-1))
	}
	return min(limit, baseAlignment(p))
}

func trailingZeros(x *ir.Value, depth int) int {
	switch {
	case x.Op == ir.OpInt:
		return bits.TrailingZeros64(uint64(x.Int().Int64()))
	case depth == 0:
	case x.Op == ir.OpZExt || x.Op == ir.OpSExt:
		return trailingZeros(x.Arg(0), depth-1)
	case x.Op == ir.OpShl && x.Arg(1).Op == ir.OpInt:
		return x.Arg(1).Int().Clamp(64)
	case x.Op == ir.OpMul || x.Op == ir.OpAnd:
		return max(trailingZeros(x.Arg(0), depth-1), trailingZeros(x.Arg(1), depth-1))
	}
	return 0
}

func baseAlignment(p *ir.Value) int64 {
	switch p.Op {
	case ir.OpAlloca:
		return p.Align()
	case ir.OpNull:
		return MaxAlign
	case ir.OpGlobalVar:
		if g := p.Global(); g.Align != 0 || !g.ValueType.IsSized() {
			return max(g.Align, 1)
		}
		return p.Global().ValueType.Align()
	case ir.OpLoad:
		n, _ := p.Meta(ir.MetaAlign).Op(0).AsUint()
		return ir.AlignAt(MaxAlign, int64(max(n, 1)))
	}
	if attr := p.ValueAttr(ir.Align); attr != nil {
		return max(int64(attr.Int), 1)
	}
	if attr := p.ValueAttr(ir.StructRet); attr != nil && attr.Type.IsSized() {
		return attr.Type.Align()
	}
	return 1
}

// RaiseAlignment returns p's alignment, after raising that of its alloca towards want where that is free.
func RaiseAlignment(p *ir.Value, want int64) int64 {
	base, offset := p.StripOffsets()
	stack := p.Module().Layout.StackAlign
	if base.Op == ir.OpAlloca && base.Align() < want && offset%want == 0 && (stack == 0 || want <= stack) {
		base.SetAlign(want)
	}
	return Alignment(p)
}

// DereferenceableBytes returns how many bytes from p on can be read anywhere that p is available.
// If orNull is set, that holds only when p is not null.
func DereferenceableBytes(p *ir.Value) (n int64, orNull bool) {
	base, offset := p.StripOffsets()
	n, orNull = baseBytes(base)
	if offset < 0 || offset > n || orNull && offset != 0 {
		return 0, false
	}
	// A way that steps back, or far enough to wrap, may have left the object meanwhile. Under a GEP's flags p is then poison.
	strays := func(index *ir.Value) bool {
		return index.Op == ir.OpInt && (index.Int().IsNegative() || !index.Int().IsInt64() || index.Int().Int64() > n)
	}
	for ; p != base; p = p.Arg(0) {
		if p.AnyArg(strays) {
			return 0, false
		}
	}
	return n - offset, orNull
}

func baseBytes(p *ir.Value) (n int64, orNull bool) {
	switch p.Op {
	case ir.OpAlloca:
		if size, ok := p.AllocaSize(); ok {
			return size, false
		}
	case ir.OpGlobalVar:
		if g := p.Global(); g.ValueType.HasFixedSize() {
			return g.ValueType.StoreSize(), g.Linkage == ir.ExternWeak
		}
	case ir.OpLoad:
		if stated, ok := p.Meta(ir.MetaDereferenceable).Op(0).AsUint(); ok {
			return clampBytes(stated), false
		}
		stated, _ := p.Meta(ir.MetaDereferenceableOrNull).Op(0).AsUint()
		return clampBytes(stated), true
	case ir.OpParam, ir.OpCall, ir.OpInvoke:
		return attributedBytes(p)
	}
	return 0, false
}

func attributedBytes(p *ir.Value) (n int64, orNull bool) {
	if attr := p.ValueAttr(ir.Dereferenceable); attr != nil {
		return clampBytes(attr.Int), false
	}
	if p.Op == ir.OpParam {
		for _, attr := range p.Func().Attrs().Param(p.ID()).List() {
			if attr.Kind.Form() == ir.TypeForm && attr.Kind != ir.ElementType && attr.Type.HasFixedSize() {
				return attr.Type.StoreSize(), false
			}
		}
	}
	if attr := p.ValueAttr(ir.DereferenceableOrNull); attr != nil {
		return clampBytes(attr.Int), p.ValueAttr(ir.NonNull) == nil || p.ValueAttr(ir.NoUndef) == nil
	}
	if p.Intrinsic() == ir.ThreadLocalAddress {
		return baseBytes(p.Arg(0))
	}
	return 0, false
}

func clampBytes(n uint64) int64 { return int64(min(n, 1<<maxBytesBits)) }

// IsDereferenceable reports whether size bytes at p, with the given alignment, can be read anywhere that p is available.
func IsDereferenceable(p *ir.Value, size, align int64) bool {
	n, orNull := DereferenceableBytes(p)
	return n >= size && n > 0 && !orNull && Alignment(p) >= align
}

// CanLoad reports whether loading a t from p just before an instruction cannot be undefined behaviour:
// p is dereferenceable, or the same block has just accessed it. at may be nil.
func CanLoad(p *ir.Value, t *ir.Type, align int64, at *ir.Value) bool {
	if !t.HasFixedSize() {
		return false
	}
	if IsDereferenceable(p, t.StoreSize(), align) {
		return true
	}
	for budget := maxScan; at != nil && at.Prev() != nil && budget > 0; budget-- {
		at = at.Prev()
		switch {
		case at.Op.IsCall():
			if at.Intrinsic() == ir.LifetimeEnd || at.MayWrite() && !at.Intrinsic().IsKnown() {
				return false // it may have freed the memory
			}
		case at.Address() == p && !at.Has(ir.Volatile):
			if had := at.AccessType(); had.HasFixedSize() && had.StoreSize() >= t.StoreSize() && at.Align() >= align {
				return true
			}
		}
	}
	return false
}
