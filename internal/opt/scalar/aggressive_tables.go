package scalar

import (
	"math/bits"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// maxTableReads bounds the places in a table that are read to see if they are alike.
const maxTableReads = 1024

// uniformEntry returns the value of a load from a constant table, if that is the same at every place that its address can name:
//
//	@kinds = constant [2 x { i32, i32 }] [{ 1, 7 }, { 2, 7 }]
//	kinds[i].second      =>      7
//
// A load outside the table would be undefined.
func uniformEntry(load *ir.Value) *ir.Value {
	base, offset, stride := stridedAddress(load.Arg(0))
	if stride == 0 || !load.IsSimple() || !load.Type.HasFixedSize() {
		return nil
	}
	table, start := fold.ConstantMemory(base)
	if table == nil || !table.Type.HasFixedSize() {
		return nil
	}
	offset = (offset + start%stride + stride) % stride
	if align := load.Align(); align > stride && pointers.Alignment(base) >= align && start%align == 0 {
		offset, stride = 0, align // the load itself says more
	}
	if table.Type.Size()/stride > maxTableReads {
		return nil
	}
	entry := fold.Read(load.Type, table, offset)
	for at := offset; entry != nil && at+load.Type.StoreSize() <= table.Type.Size(); at += stride {
		if fold.Read(load.Type, table, at) != entry {
			return nil
		}
	}
	return entry
}

// stridedAddress writes an address as a constant base, an offset, and some multiple of a stride that is
// greater than the offset. The stride is 0 if it cannot, or if no index is variable.
func stridedAddress(address *ir.Value) (base *ir.Value, offset, stride int64) {
	const maxGEPs, maxTerm = 4, 1 << 24 // no sum of such terms overflows
	mayWrap := false
	for n := 0; address.Op == ir.OpGEP && n < maxGEPs; address, n = address.Arg(0), n+1 {
		steps, ok := address.GEPSteps(make([]ir.GEPStep, 0, 4))
		if !ok {
			return nil, 0, 0
		}
		mayWrap = mayWrap || !address.Has(ir.InBounds)
		for _, step := range steps {
			switch {
			case step.Index == nil:
				offset += step.Offset
			case step.Stride > maxTerm:
				return nil, 0, 0
			case step.Index.Op == ir.OpInt && step.Index.Int().SignedBitLen() <= min(bits.Len(maxTerm), address.Type.IndexBits()):
				offset += step.Index.Int().Int64() * step.Stride
			default:
				stride = apint.GCD(stride, step.Stride)
			}
		}
	}
	if stride == 0 || !address.IsConst() {
		return nil, 0, 0
	}
	if mayWrap {
		// Of a product that wraps round the address space, only the factors of two are left.
		stride = min(stride&-stride, 1<<min(address.Type.IndexBits(), bits.Len(maxTerm)))
	}
	return address, (offset%stride + stride) % stride, stride
}
