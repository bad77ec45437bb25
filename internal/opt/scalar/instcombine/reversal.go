package instcombine

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// maxReversalSteps bounds the instructions that are traced to find a reversal. That of 64 bits takes about thirty.
const maxReversalSteps = 96

// A bitMap says where each bit of an integer comes from: which bit of one source, or one of the two values below.
type bitMap struct {
	source *ir.Value
	from   [64]int8
}

const (
	zeroBit  = -1
	mixedBit = -2 // no single bit of the source
)

// reversedBits recognises shifts, masks and ors that put the bits of a value in the opposite order:
//
//	x = x >> 4 | x << 4
//	x = (x & 0xcc) >> 2 | (x & 0x33) << 2      =>      llvm.bitreverse.i8(x)
//	x = (x & 0xaa) >> 1 | (x & 0x55) << 1
//
// The result may be shifted, and lack a few bits.
func (c *combiner) reversedBits(v *ir.Value) *ir.Value {
	if !isTraceable(v.Type) || !endsLadder(v) {
		return nil
	}
	var tracer bitTracer
	m := tracer.trace(v)
	// Bit i comes from bit mirror - i, and those of the source lie from low to high.
	mirror, low, high, present := -1, len(m.from), 0, apint.Zero(v.Type.Bits)
	for i, from := range m.from[:v.Type.Bits] {
		switch {
		case from == zeroBit:
		case from == mixedBit || mirror >= 0 && i+int(from) != mirror:
			return nil
		default:
			mirror, low, high = i+int(from), min(low, int(from)), max(high, int(from))
			present = present.Or(apint.Bit(v.Type.Bits, i))
		}
	}
	// Where there is no such instruction, the back end does a whole ladder, which a few bits are not worth.
	width := max(8, 2*apint.FloorPowerOfTwo(max(high-low, 0)))
	if 4*present.OnesCount() <= 3*width {
		return nil
	}
	b, t := c.b, v.Module().Int(width)
	result := b.Intrinsic(ir.BitReverse, b.Resize(b.LShr(m.source, m.source.Type.Int(int64(low))), t, false))
	excess := low + width - 1 - mirror // how much higher each bit now is than it should be
	result = b.Resize(b.LShr(result, t.Int(int64(max(excess, 0)))), v.Type, false)
	return b.And(b.Shl(result, v.Type.Int(int64(max(-excess, 0)))), v.Type.Const(present))
}

// endsLadder is a quick test of whether v may be the last step of a reversal. That of a byte joins bits at least three times over.
func endsLadder(v *ir.Value) bool {
	const leastJoins, maxDepth = 3, 8
	isJoin := func(v *ir.Value) bool {
		return v.Op == ir.OpOr || v.Intrinsic() == ir.FShl || v.Intrinsic() == ir.BSwap
	}
	var reaches func(v *ir.Value, joins, depth int) bool
	reaches = func(v *ir.Value, joins, depth int) bool {
		if depth == maxDepth || !movesBits(v) {
			return false
		}
		if isJoin(v) {
			joins++
		}
		return joins == leastJoins || reaches(v.Arg(0), joins, depth+1) || v.Op == ir.OpOr && reaches(v.Arg(1), joins, depth+1)
	}
	if v.Op == ir.OpOr && v.HasOneUse() && v.OnlyUser().Op == ir.OpOr {
		return false
	}
	return (isJoin(v) || v.Op == ir.OpTrunc) && reaches(v, 0, 0)
}

func isTraceable(t *ir.Type) bool { return t.IsInt() && t.Bits <= len(bitMap{}.from) }

// A bitTracer remembers the maps that it has made, since each rung of a ladder reads the last one twice.
type bitTracer struct {
	values []*ir.Value
	maps   []bitMap
	steps  int
}

func (t *bitTracer) trace(v *ir.Value) bitMap {
	if i := slices.Index(t.values, v); i >= 0 {
		return t.maps[i]
	}
	t.steps++
	m, ok := t.traceOperation(v)
	if !ok {
		m = permuted(bitMap{source: v}, v, func(i int) int8 { return int8(i) })
	}
	if v.NumUses() > 1 {
		t.values, t.maps = append(t.values, v), append(t.maps, m)
	}
	return m
}

// permuted returns the map of v, given where each of its bits comes from in the source of another map.
func permuted(of bitMap, v *ir.Value, from func(i int) int8) bitMap {
	m := bitMap{source: of.source}
	for i := range v.Type.Bits {
		m.from[i] = from(i)
	}
	return m
}

func (t *bitTracer) traceOperation(v *ir.Value) (m bitMap, ok bool) {
	if t.steps > maxReversalSteps || !movesBits(v) {
		return m, false
	}
	width, x := v.Type.Bits, t.trace(v.Arg(0))
	bit := func(i int) int8 {
		if i < 0 || i >= v.Arg(0).Type.Bits {
			return zeroBit
		}
		return x.from[i]
	}
	switch id := v.Intrinsic(); {
	case v.Op == ir.OpZExt || v.Op == ir.OpTrunc:
		return permuted(x, v, bit), true
	case v.Op == ir.OpShl:
		return permuted(x, v, func(i int) int8 { return bit(i - v.Arg(1).Int().Clamp(width)) }), true
	case v.Op == ir.OpLShr:
		return permuted(x, v, func(i int) int8 { return bit(i + v.Arg(1).Int().Clamp(width)) }), true
	case v.Op == ir.OpAnd:
		for absent := v.Arg(1).Int().Not().Uint64(); absent != 0; absent &= absent - 1 {
			x.from[bits.TrailingZeros64(absent)] = zeroBit
		}
		return x, true
	case id == ir.BSwap:
		return permuted(x, v, func(i int) int8 { return bit(width - 8 - i/8*8 + i%8) }), true
	}
	y := t.trace(v.Arg(1))
	if v.Op == ir.OpOr {
		return permuted(x, v, func(i int) int8 { return eitherBit(x.from[i], y.from[i]) }), x.source == y.source
	}
	n := int(v.Arg(2).Int().Uint64() % uint64(width)) // of an fshl
	return permuted(x, v, func(i int) int8 {
		if i < n {
			return y.from[width-n+i]
		}
		return x.from[i-n]
	}), x.source == y.source
}

// movesBits reports whether each bit of an instruction's result is zero, or bits of its operands at fixed places.
func movesBits(v *ir.Value) bool {
	switch id := v.Intrinsic(); {
	case v.Op == ir.OpZExt || v.Op == ir.OpTrunc:
		return isTraceable(v.Arg(0).Type)
	case v.Op == ir.OpShl || v.Op == ir.OpLShr || v.Op == ir.OpAnd:
		return v.Arg(1).Op == ir.OpInt
	case id == ir.FShl:
		return v.Arg(2).Op == ir.OpInt
	default:
		return v.Op == ir.OpOr || id == ir.BSwap
	}
}

func eitherBit(x, y int8) int8 {
	switch {
	case x == zeroBit:
		return y
	case y == zeroBit || x == y:
		return x
	}
	return mixedBit
}
