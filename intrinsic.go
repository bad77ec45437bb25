package gyre

import "github.com/gyre/gyre/internal/ir"

// An Intrinsic is one of LLVM's built-in functions whose type follows from its arguments. Any other, such as
// llvm.stacksave.p0 or a target's own, is declared by its full name, and called like any function.
type Intrinsic uint8

// The intrinsics. Each comment gives the arguments, where they are not those of the C function or operator.
const (
	Assume Intrinsic = iota + 1 // condition
	Expect                      // value, the value that is likely
	Trap
	LifetimeStart // alloca
	LifetimeEnd   // alloca
	IsConstant
	StackRestore       // what llvm.stacksave gave
	VAStart            // list
	VAEnd              // list
	VACopy             // to, from
	ThreadLocalAddress // a thread-local global
	PtrMask            // pointer, mask
	Memcpy             // to, from, bytes, whether it is volatile
	Memmove            // to, from, bytes, whether it is volatile
	Memset             // to, an i8, bytes, whether it is volatile
	MaskedLoad         // pointer, mask, the lanes for where that is clear
	MaskedStore        // vector, pointer, mask
	MaskedGather       // pointers, mask, the lanes for where that is clear
	MaskedScatter      // vector, pointers, mask

	SMin
	SMax
	UMin
	UMax
	Abs // x, whether the least integer gives poison
	Ctpop
	Ctlz // x, whether zero gives poison
	Cttz // x, whether zero gives poison
	BSwap
	BitReverse
	FShl // high half, low half, shift
	FShr // high half, low half, shift
	SAddSat
	UAddSat
	SSubSat
	USubSat
	SAddOverflow // like the next five, it gives a struct of the result and whether that overflowed
	UAddOverflow
	SSubOverflow
	USubOverflow
	SMulOverflow
	UMulOverflow

	FAbs
	CopySign
	Sqrt
	FMA
	FMulAdd // x × y + z, fused if that is faster
	MinNum
	MaxNum
	Minimum
	Maximum
	Floor
	Ceil
	FTrunc
	Round
	RoundEven
	Rint
	NearbyInt
	Sin
	Cos
	Tan
	Exp
	Exp2
	Log
	Log2
	Log10
	Pow
	PowI      // a float, an integer
	IsFPClass // a float, an i32 mask of classes

	ReduceAdd
	ReduceMul
	ReduceAnd
	ReduceOr
	ReduceXor
	ReduceSMin
	ReduceSMax
	ReduceUMin
	ReduceUMax
	ReduceFAdd // start, vector
	ReduceFMul // start, vector
	ReduceFMin
	ReduceFMax
)

var intrinsics = enum[Intrinsic, ir.Intrinsic]{
	Assume: ir.Assume, Expect: ir.Expect, Trap: ir.Trap, LifetimeStart: ir.LifetimeStart, LifetimeEnd: ir.LifetimeEnd,
	IsConstant: ir.IsConstant, StackRestore: ir.StackRestore, VAStart: ir.VAStart, VAEnd: ir.VAEnd, VACopy: ir.VACopy,
	ThreadLocalAddress: ir.ThreadLocalAddress, PtrMask: ir.PtrMask, Memcpy: ir.Memcpy, Memmove: ir.Memmove, Memset: ir.Memset,
	MaskedLoad: ir.MaskedLoad, MaskedStore: ir.MaskedStore, MaskedGather: ir.MaskedGather, MaskedScatter: ir.MaskedScatter,
	SMin: ir.SMin, SMax: ir.SMax, UMin: ir.UMin, UMax: ir.UMax, Abs: ir.Abs, Ctpop: ir.Ctpop, Ctlz: ir.Ctlz, Cttz: ir.Cttz,
	BSwap: ir.BSwap, BitReverse: ir.BitReverse, FShl: ir.FShl, FShr: ir.FShr, SAddSat: ir.SAddSat, UAddSat: ir.UAddSat,
	SSubSat: ir.SSubSat, USubSat: ir.USubSat, SAddOverflow: ir.SAddOverflow, UAddOverflow: ir.UAddOverflow,
	SSubOverflow: ir.SSubOverflow, USubOverflow: ir.USubOverflow, SMulOverflow: ir.SMulOverflow, UMulOverflow: ir.UMulOverflow,
	FAbs: ir.FAbs, CopySign: ir.CopySign, Sqrt: ir.Sqrt, FMA: ir.FMA, FMulAdd: ir.FMulAdd, MinNum: ir.MinNum, MaxNum: ir.MaxNum,
	Minimum: ir.Minimum, Maximum: ir.Maximum, Floor: ir.Floor, Ceil: ir.Ceil, FTrunc: ir.FTrunc, Round: ir.Round,
	RoundEven: ir.RoundEven, Rint: ir.Rint, NearbyInt: ir.NearbyInt, Sin: ir.Sin, Cos: ir.Cos, Tan: ir.Tan, Exp: ir.Exp,
	Exp2: ir.Exp2, Log: ir.Log, Log2: ir.Log2, Log10: ir.Log10, Pow: ir.Pow, PowI: ir.PowI, IsFPClass: ir.IsFPClass,
	ReduceAdd: ir.ReduceAdd, ReduceMul: ir.ReduceMul, ReduceAnd: ir.ReduceAnd, ReduceOr: ir.ReduceOr, ReduceXor: ir.ReduceXor,
	ReduceSMin: ir.ReduceSMin, ReduceSMax: ir.ReduceSMax, ReduceUMin: ir.ReduceUMin, ReduceUMax: ir.ReduceUMax,
	ReduceFAdd: ir.ReduceFAdd, ReduceFMul: ir.ReduceFMul, ReduceFMin: ir.ReduceFMin, ReduceFMax: ir.ReduceFMax,
}

// String returns the intrinsic's name without its types, such as "llvm.memcpy".
func (i Intrinsic) String() string { return intrinsics.text(i, ir.Intrinsic.String) }

// Intrinsic calls an intrinsic, which it declares for the types of the arguments.
func (b Builder) Intrinsic(which Intrinsic, args ...Value) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		id, operands := intrinsics.own(which), b.useAll(args)
		require(id.Accepts(at.Module(), operands), "%v does not take %v", id, ir.TypesOf(operands))
		defer b.block.m.commit()
		return at.Intrinsic(id, operands...)
	}, valueList(args))
}

// Intrinsic returns the intrinsic that v calls, or 0 if it calls none that has a constant here.
func (v Value) Intrinsic() Intrinsic {
	return read(v, func(x *ir.Value) Intrinsic { return intrinsics.public(x.Intrinsic()) })
}
