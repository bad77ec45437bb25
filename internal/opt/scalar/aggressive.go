package scalar

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// AggressiveInstCombine recognises idioms that are too large for instcombine to look for on every visit:
//
//	p[0] | p[1] << 8 | p[2] << 16 | p[3] << 24        =>      one load of 32 bits
//
// The others are stores of a value byte by byte, counting bits in parallel or through a table, testing bits one
// at a time, reading a table whose entries are alike, comparing with a short string, and arithmetic that is truncated after its parts have been shared.
// Each replacement computes the same value. Accesses are joined at the last of them, if none passes one that conflicts with it.
var AggressiveInstCombine = &pass.Pass{
	Name:    "aggressive-instcombine",
	Summary: "recognise large idioms: words made of bytes, bit counts, uniform tables, narrow arithmetic",
	Func: func(f *pass.Func) {
		for _, v := range slices.Backward(instructionsInOrder(f)) {
			if v.Op == ir.OpStore {
				joinStores(f, v)
			} else if result := idiom(f, v); result != nil {
				rewrite.Replace(v, result)
				f.Count("idioms", 1)
			}
		}
	},
}

func idiom(f *pass.Func, v *ir.Value) *ir.Value {
	switch {
	case !v.IsUsed():
	case v.Op == ir.OpOr:
		return joinLoads(f, v)
	case v.Op == ir.OpAnd && v.Arg(1).IsOne():
		return joinBitTests(v)
	case v.Op == ir.OpLShr:
		return populationCount(v)
	case v.Op == ir.OpLoad:
		if entry := uniformEntry(v); entry != nil {
			return entry
		}
		return trailingZerosByTable(v)
	case v.Op == ir.OpTrunc:
		return narrowShared(v)
	case v.Op == ir.OpCall && !f.OptimizesForSize():
		return compareShortString(v)
	}
	return nil
}

// joinBitTests turns (x >> a | x >> b | …) & 1, or the same with and, into one test against a mask.
func joinBitTests(v *ir.Value) *ir.Value {
	op, width := v.Arg(0).Op, v.Type.Scalar().Bits
	var subject *ir.Value
	mask, budget := apint.Zero(width), 2*width
	var gather func(x *ir.Value) bool
	gather = func(x *ir.Value) bool {
		budget--
		if x.Op == op && x.HasOneUse() && budget > 0 {
			return gather(x.Arg(0)) && gather(x.Arg(1))
		}
		bit := 0
		if x.Op == ir.OpLShr {
			if n, ok := x.Arg(1).AsInt(); ok && n.Clamp(width) < width {
				x, bit = x.Arg(0), n.Clamp(width)
			}
		}
		same := subject == nil || subject == x
		subject, mask = x, mask.Or(apint.Bit(width, bit))
		return same
	}
	if op != ir.OpAnd && op != ir.OpOr || !gather(v.Arg(0)) || mask.OnesCount() < 2 {
		return nil
	}
	b, k := ir.Before(v), v.Type.Const(mask)
	if op == ir.OpAnd {
		return b.Resize(b.Cmp(ir.EQ, b.And(subject, k), k), v.Type, false)
	}
	return b.Resize(b.Cmp(ir.NE, b.And(subject, k), v.Type.Zero()), v.Type, false)
}

// operandOf returns x if v is "op x, k", and otherwise nil. v may be nil.
func operandOf(v *ir.Value, op ir.Op, k uint64) *ir.Value {
	if v != nil && v.Op == op {
		if c, ok := v.Arg(1).AsInt(); ok && c == apint.New(c.Width(), k) {
			return v.Arg(0)
		}
	}
	return nil
}

// summedWithShift returns x if v is mask(x) + mask(x >> n), and otherwise nil.
func summedWithShift(v *ir.Value, n uint64, mask func(*ir.Value) *ir.Value) *ir.Value {
	for i := 0; v != nil && v.Op == ir.OpAdd && i < 2; i++ {
		if x := mask(v.Arg(i)); x != nil && operandOf(mask(v.Arg(1-i)), ir.OpLShr, n) == x {
			return x
		}
	}
	return nil
}

// populationCount recognises the sum of bits in pairs, nibbles and bytes that ends in a multiplication.
func populationCount(v *ir.Value) *ir.Value {
	const everyByte = 0x0101010101010101
	width := v.Type.Scalar().Bits
	if width%8 != 0 || width > 64 {
		return nil
	}
	bytes := operandOf(operandOf(operandOf(v, ir.OpLShr, uint64(width-8)), ir.OpMul, everyByte), ir.OpAnd, 0x0f*everyByte)
	nibbles := summedWithShift(bytes, 4, func(x *ir.Value) *ir.Value { return x })
	pairs := summedWithShift(nibbles, 2, func(x *ir.Value) *ir.Value { return operandOf(x, ir.OpAnd, 0x33*everyByte) })
	if pairs == nil || pairs.Op != ir.OpSub || operandOf(operandOf(pairs.Arg(1), ir.OpAnd, 0x55*everyByte), ir.OpLShr, 1) != pairs.Arg(0) {
		return nil
	}
	return ir.Before(v).Intrinsic(ir.Ctpop, pairs.Arg(0))
}

// trailingZerosByTable recognises table[(x & -x) * k >> n], with k a de Bruijn sequence, by trying it on each bit.
func trailingZerosByTable(load *ir.Value) *ir.Value {
	gep := load.Arg(0)
	if !load.IsSimple() || !load.Type.IsInt() || gep.Op != ir.OpGEP || !gep.Arg(0).IsConst() {
		return nil
	}
	const maxSteps = 8
	steps := []*ir.Value{gep, gep.Arg(gep.NumArgs() - 1)}
	for next := steps[1]; (next.Op.IsCast() || next.Op.IsIntBinary() && next.Arg(1).IsConst()) && len(steps) < maxSteps; next = next.Arg(0) {
		steps = append(steps, next.Arg(0))
	}
	lowest := steps[len(steps)-1]
	if lowest.Op != ir.OpAnd || !lowest.Type.IsInt() || lowest.Type.Bits > 64 {
		return nil
	}
	x, negated := lowest.Arg(0), lowest.Arg(1)
	if x.Op == ir.OpSub && x.Arg(1) == negated {
		x, negated = negated, x
	}
	entry := func(bit uint64) *ir.Value {
		value := x.Type.Const(apint.New(x.Type.Bits, bit))
		for i := len(steps) - 2; i >= 0; i-- {
			value = fold.Substitute(steps[i], steps[i+1], value)
			if value == nil {
				return nil
			}
		}
		return fold.Load(load.Type, value)
	}
	// x & -x is zero or one bit, so trying each of those tries every input.
	isLowestBit := negated.Op == ir.OpSub && negated.Arg(0).IsZero() && negated.Arg(1) == x
	if !isLowestBit || entry(0) == nil || load.Type.Bits < bits.Len(uint(x.Type.Bits)) {
		return nil
	}
	for i := range x.Type.Bits {
		if entry(1<<i) != load.Type.Int(int64(i)) {
			return nil
		}
	}
	if f := load.Func(); !target.Of(f).CanAdd(f, target.Operation{Op: ir.OpCall, Intrinsic: ir.Cttz, Type: x.Type}) {
		return nil
	}
	b := ir.Before(load)
	count := b.Resize(b.Intrinsic(ir.Cttz, x, x.Module().Bool().Bool(true)), load.Type, false)
	return b.Select(b.Cmp(ir.EQ, x, x.Type.Zero()), entry(0), count)
}

// compareShortString compares with a constant string of one or two characters in line, stopping at the first difference.
// A byte is only read after those before it have matched bytes that are not zero, so it is within the string.
func compareShortString(call *ir.Value) *ir.Value {
	const maxBytes = 3
	id := libfunc.Of(call)
	if id != libfunc.Strcmp && id != libfunc.Strncmp || call.Has(ir.MustTail) || call.HasSideEffects() {
		return nil
	}
	known := 1
	text, ok := fold.CString(call.Arg(known))
	if !ok {
		known = 0
		text, ok = fold.CString(call.Arg(known))
	}
	text += "\x00"
	if id == libfunc.Strncmp {
		if call.Arg(2).Op != ir.OpInt {
			return nil
		}
		text = text[:call.Arg(2).Int().Clamp(len(text))]
	}
	if !ok || len(text) < 2 || len(text) > maxBytes {
		return nil
	}
	block := call.Block()
	done := rewrite.SplitBlock(call, ".compared")
	result := done.NewPhi(call.Type)
	for i, char := range []byte(text) {
		b := ir.AtEnd(block)
		var operands [2]*ir.Value
		operands[known] = call.Type.Int(int64(char))
		operands[1-known] = b.Resize(b.Load(call.Module().Int(8), b.PtrOffset(ir.InBounds, call.Arg(1-known), int64(i)), 1), call.Type, false)
		difference := b.Sub(operands[0], operands[1])
		result.AddIncoming(difference, block)
		if i < len(text)-1 {
			block = block.NewAfter(".next")
			ir.Builder{Block: block, Loc: call.Loc}.Br(done)
			b.CondBr(b.Cmp(ir.NE, difference, call.Type.Zero()), done, block)
		}
	}
	return result
}
