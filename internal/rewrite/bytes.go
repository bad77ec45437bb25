package rewrite

import "github.com/gyre/gyre/internal/ir"

// maxTraced bounds the instructions that [TraceBytes] looks through.
const maxTraced = 48

// A Byte is one byte of an integer, counted from the least significant. If Of is nil, it is zero.
type Byte struct {
	Of    *ir.Value
	Index int
}

// Bytes are those of an integer of at most 64 bits.
type Bytes [8]Byte

// TraceBytes says where each byte of a disjunction comes from, looking through ors, casts, and shifts and masks by whole bytes.
// It fails if two of them overlap.
func TraceBytes(or *ir.Value) (Bytes, bool) {
	budget := maxTraced
	if !isTraceable(or.Type) {
		return Bytes{}, false
	}
	return traceOr(or, &budget)
}

func isTraceable(t *ir.Type) bool { return t.IsInt() && t.Bits%8 == 0 && t.Bits <= 64 }

func traceOr(v *ir.Value, budget *int) (Bytes, bool) {
	bytes := trace(v.Arg(0), budget)
	for i, b := range trace(v.Arg(1), budget) {
		switch {
		case b.Of == nil:
		case bytes[i].Of != nil:
			return bytes, false
		default:
			bytes[i] = b
		}
	}
	return bytes, true
}

func trace(v *ir.Value, budget *int) Bytes {
	size := v.Type.Bits / 8
	*budget--
	if *budget > 0 {
		if bytes, ok := traceOperation(v, size, budget); ok {
			clear(bytes[size:])
			return bytes
		}
	}
	var bytes Bytes
	for i := range size {
		bytes[i] = Byte{v, i}
	}
	return bytes
}

func traceOperation(v *ir.Value, size int, budget *int) (bytes Bytes, ok bool) {
	switch {
	case v.Op == ir.OpOr:
		return traceOr(v, budget)
	case (v.Op == ir.OpZExt || v.Op == ir.OpTrunc) && isTraceable(v.Arg(0).Type):
		return trace(v.Arg(0), budget), true
	case v.Intrinsic() == ir.BSwap:
		source := trace(v.Arg(0), budget)
		for i := range size {
			bytes[i] = source[size-1-i]
		}
		return bytes, true
	case v.Intrinsic() == ir.FShl && v.Arg(2).Op == ir.OpInt && v.Arg(2).Int().Uint64()%8 == 0:
		high, low, n := trace(v.Arg(0), budget), trace(v.Arg(1), budget), int(v.Arg(2).Int().Uint64()/8%uint64(size))
		copy(bytes[:], low[size-n:size])
		copy(bytes[n:], high[:])
		return bytes, true
	case !v.Op.IsIntBinary() || v.Arg(1).Op != ir.OpInt:
		return bytes, false
	}
	switch k := v.Arg(1).Int().Uint64(); {
	case v.Op == ir.OpAnd:
		bytes = trace(v.Arg(0), budget)
		for i := range bytes {
			if mask := byte(k >> (8 * i)); mask == 0 {
				bytes[i] = Byte{}
			} else if mask != 0xff {
				return bytes, false
			}
		}
		return bytes, true
	case k%8 != 0 || k >= uint64(8*size):
	case v.Op == ir.OpShl:
		source := trace(v.Arg(0), budget)
		copy(bytes[k/8:], source[:])
		return bytes, true
	case v.Op == ir.OpLShr:
		source := trace(v.Arg(0), budget)
		copy(bytes[:], source[k/8:])
		return bytes, true
	}
	return bytes, false
}
