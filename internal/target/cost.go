package target

import (
	"math/bits"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/triple"
)

// A Cost is measured in simple instructions.
type Cost = int

// A Metric says what a [Cost] measures.
type Metric uint8

// The metrics.
const (
	Size Metric = iota // instructions in the code
	Time               // reciprocal throughput
)

const (
	callTime        = 10
	divideTime      = 10
	floatDivideTime = 4
)

func costIf(condition bool, cost Cost) Cost { return pick(condition, cost, 0) }

// An Operand says how much is known of an operation's second operand.
type Operand uint8

// The kinds of operand, each a special case of the one before.
const (
	Varying Operand = iota
	Uniform         // the same in all lanes
	Constant
	PowerOfTwo
)

// OperandOf returns what is known of a value from its form.
func OperandOf(v *ir.Value) Operand {
	switch x, constant := v.AsInt(); {
	case constant && x.IsPowerOfTwo():
		return PowerOfTwo
	case constant:
		return Constant
	case v.Op == ir.OpShuffleVector && v.Arg(2).IsZero():
		return Uniform
	}
	return Varying
}

// An Operation is an instruction that need not exist.
type Operation struct {
	Op        ir.Op
	Intrinsic ir.Intrinsic // if Op is OpCall
	Pred      ir.Pred
	Type      *ir.Type // the result's; but for a comparison or a store, the operand's
	From      *ir.Type // a cast's operand's
	Second    Operand
	Halves    Halves // of a multiplication
}

// Halves says how both operands of a multiplication fit in half of its width.
type Halves uint8

// The ways to fit.
const (
	Whole Halves = iota // they do not
	SignedHalves
	UnsignedHalves
)

// HalvesOf returns how the operands of a multiplication fit, if it is done in some number of width.
func HalvesOf(mul *ir.Value, width int) Halves {
	q := facts.Query{}
	switch {
	case mul.AllArgs(func(v *ir.Value) bool { return q.Range(v).UMax().BitLen() <= width/2 }):
		return UnsignedHalves
	case mul.AllArgs(func(v *ir.Value) bool { return v.Type.Bits-q.SignBits(v) < width/2 }):
		return SignedHalves
	}
	return Whole
}

// OperationOf describes an instruction.
func OperationOf(v *ir.Value) Operation {
	op := Operation{Op: v.Op, Intrinsic: v.Intrinsic(), Type: v.Type}
	switch {
	case v.Op.IsCast():
		op.From = v.Arg(0).Type
	case v.Op.IsCompare():
		op.Type, op.Pred = v.Arg(0).Type, v.Pred()
	case v.Op == ir.OpStore || v.Op == ir.OpExtractElement:
		op.Type = v.Arg(0).Type
	case v.Op.IsBinary():
		op.Second = OperandOf(v.Arg(1))
	case op.Intrinsic == ir.FShl || op.Intrinsic == ir.FShr:
		op.Second = OperandOf(v.Arg(2))
	}
	return op
}

// Widened returns the operation on n lanes at once.
func (op Operation) Widened(n int) Operation {
	if n > 1 {
		op.Type = op.Type.Vector(n)
		if op.From != nil {
			op.From = op.From.Vector(n)
		}
	}
	return op
}

// Cost returns what an instruction costs. One that the back end folds away is free.
func (t *Target) Cost(v *ir.Value, metric Metric) Cost {
	switch v.Op {
	case ir.OpPhi, ir.OpFreeze, ir.OpExtractValue, ir.OpUnreachable:
		return 0
	case ir.OpBr:
		return costIf(metric == Size, 1)
	case ir.OpAlloca:
		return costIf(v.Block() == nil || !v.IsStaticAlloca(), 4)
	case ir.OpSwitch:
		return 1 + bits.Len(uint(v.NumArgs()))
	case ir.OpGEP:
		return t.addressCost(v)
	case ir.OpZExt, ir.OpSExt:
		if from := v.Arg(0); from.Op == ir.OpLoad && from.HasOneUse() && v.Type.IsInt() && !t.isGeneric {
			return 0
		}
	case ir.OpCall, ir.OpInvoke, ir.OpCallBr:
		if t.IsRealCall(v) {
			return (1 + v.NumCallArgs() + costIf(metric == Time, callTime)) * max(v.Type.Len*costIf(v.Type.IsVector(), 1), 1)
		} else if v.Intrinsic().IsMemOp() && v.Arg(2).Op == ir.OpInt {
			const widestMove = 16
			return (1 + costIf(v.Intrinsic().IsMemTransfer(), 1)) * (v.Arg(2).Int().Clamp(maxInlineCopy) + widestMove - 1) / widestMove
		}
	}
	return t.Price(OperationOf(v), metric)
}

// addressCost is nothing for a GEP that an access could encode.
func (t *Target) addressCost(gep *ir.Value) Cost {
	steps, ok := gep.GEPSteps(make([]ir.GEPStep, 0, 4))
	if !ok || gep.Type.IsVector() {
		return gep.NumArgs()
	}
	address, indices := Address{HasBase: true}, 0
	for _, step := range steps {
		if address.Offset += step.Offset; step.Index == nil {
			continue
		}
		if index, constant := step.Index.AsInt(); constant {
			address.Offset += index.Int64() * step.Stride
		} else {
			address.Scale, indices = step.Stride, indices+1
		}
	}
	var access *ir.Type
	for user := range gep.Users() {
		if user.Address() == gep {
			access = user.AccessType()
		}
		break
	}
	if indices <= 1 && t.IsLegalAddress(address, access, gep.Type.AddrSpace) {
		return 0
	}
	return max(indices, 1)
}

// OpCost returns what an operation would cost. For a cast, from is its operand's type; otherwise it is nil.
func (t *Target) OpCost(op ir.Op, typ, from *ir.Type, metric Metric) Cost {
	return t.Price(Operation{Op: op, Type: typ, From: from}, metric)
}

// IntrinsicCost returns what an intrinsic on a type would cost.
func (t *Target) IntrinsicCost(id ir.Intrinsic, typ *ir.Type, metric Metric) Cost {
	return t.Price(Operation{Op: ir.OpCall, Intrinsic: id, Type: typ}, metric)
}

// Price returns what an operation would cost.
func (t *Target) Price(op Operation, metric Metric) Cost {
	switch id := op.Intrinsic; {
	case id.IsMarker() || id == ir.Expect || id == ir.ExpectWithProbability || id == ir.IsConstant || id == ir.ObjectSize:
		return 0
	case op.Op == ir.OpBitCast && op.Type.IsVector() == op.From.IsVector() && (op.Type.IsVector() || op.Type.IsFloat() == op.From.IsFloat()):
		return 0
	case (op.Op == ir.OpPtrToInt || op.Op == ir.OpIntToPtr) && op.Type.BitSize() == op.From.BitSize():
		return 0
	case op.Type.IsVector():
		return t.priceVector(op, metric)
	}
	return t.priceScalar(op, metric)
}

func (t *Target) priceScalar(op Operation, metric Metric) Cost {
	words := 1
	if op.Type.IsInt() && metric == Time {
		words = (op.Type.Bits + t.WordBits - 1) / t.WordBits
	}
	switch {
	case op.Op == ir.OpTrunc:
		return costIf(!t.IsTruncateFree(op.From, op.Type) && !op.Type.Module.Layout.IsLegalInt(op.Type.Bits), 1)
	case op.Op == ir.OpZExt && op.From.Bits == 32 && op.Type.Bits == 64 && (t.Arch == triple.X86 || t.Arch == triple.AArch64):
		return 0
	case metric == Size:
		return 1
	case op.Op.IsDivision():
		return words * words * divisionCost(op)
	case op.Op == ir.OpMul:
		return words * words
	case op.Op == ir.OpFDiv || op.Intrinsic == ir.Sqrt:
		return floatDivideTime
	case op.Op == ir.OpFRem || t.callsLibrary(op.Intrinsic) || op.Type.IsFloat() && op.Type.Bits > 80:
		return callTime
	case op.Intrinsic == ir.Ctpop && !t.FastPopcount || op.Intrinsic == ir.BitReverse && t.Arch != triple.AArch64:
		return 12 * words
	case op.Intrinsic.IsMinMax() || op.Intrinsic == ir.Abs || op.Intrinsic == ir.FMulAdd && t.callsLibrary(ir.FMA):
		return 2 * words
	case op.Intrinsic.IsSaturating() || op.Intrinsic.IsFloatMinMax() || op.Intrinsic == ir.IsFPClass:
		return 3 * words
	}
	return words
}

// divisionCost knows that back ends divide by a constant with shifts or a multiplication.
func divisionCost(op Operation) Cost {
	signed, remainder := op.Op == ir.OpSDiv || op.Op == ir.OpSRem, op.Op == ir.OpURem || op.Op == ir.OpSRem
	switch op.Second {
	case PowerOfTwo:
		return 1 + costIf(signed, 3)
	case Constant:
		return 3 + costIf(signed, 2) + costIf(remainder, 2)
	}
	return divideTime
}
