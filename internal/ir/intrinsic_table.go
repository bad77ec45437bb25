package ir

// An Intrinsic identifies an llvm.* function whose meaning gyre knows.
type Intrinsic uint8

// The intrinsics.
const (
	NoIntrinsic Intrinsic = iota
	// OtherIntrinsic is any llvm.* function not named below, or not of the expected type. Its declaration says what it does, within limits: see [unknownIntrinsicAttrs].
	OtherIntrinsic

	Assume
	Expect
	ExpectWithProbability
	DoNothing
	SideEffect
	Trap
	NoAliasScopeDecl
	LifetimeStart
	LifetimeEnd
	IsConstant
	ObjectSize
	StackSave
	StackRestore
	VAStart
	VAEnd
	VACopy
	ThreadLocalAddress
	VScale
	PtrMask
	Memcpy
	MemcpyInline
	Memmove
	Memset
	MemsetInline
	MaskedLoad
	MaskedStore
	MaskedGather
	MaskedScatter
	SMin
	SMax
	UMin
	UMax
	Abs
	SCmp
	UCmp
	Ctpop
	Ctlz
	Cttz
	BSwap
	BitReverse
	FShl
	FShr
	SAddSat
	UAddSat
	SSubSat
	USubSat
	SAddOverflow
	UAddOverflow
	SSubOverflow
	USubOverflow
	SMulOverflow
	UMulOverflow
	FAbs
	CopySign
	Sqrt
	FMA
	FMulAdd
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
	PowI
	FPToSISat
	FPToUISat
	IsFPClass
	ReduceAdd
	ReduceMul
	ReduceAnd
	ReduceOr
	ReduceXor
	ReduceSMin
	ReduceSMax
	ReduceUMin
	ReduceUMax
	ReduceFAdd
	ReduceFMul
	ReduceFMin
	ReduceFMax

	NumIntrinsics
)

// A signature is the result, a colon, and the parameters, one letter each:
//
//	I F P A   a new overloaded type: integer, floating-point or pointer (or a vector of them), or any
//	0 1       the first or second overloaded type again
//	e ? o     the first overloaded type's element; i1 in its shape; a pair of it and that
//	v b c w   void, i1, i8, i32
//	d m       double, metadata
//
// A parameter followed by ! must be a constant.
var intrinsics = [NumIntrinsics]struct {
	name, signature string
	class           intrinsicClass
}{
	Assume:                {"assume", "v:b", hints},
	Expect:                {"expect", "I:00", computes},
	ExpectWithProbability: {"expect.with.probability", "I:00d", computes},
	DoNothing:             {"donothing", "v:", computes},
	SideEffect:            {"sideeffect", "v:", hints},
	Trap:                  {"trap", "v:", traps},
	NoAliasScopeDecl:      {"experimental.noalias.scope.decl", "v:m", hints},
	LifetimeStart:         {"lifetime.start", "v:P", marksLifetime},
	LifetimeEnd:           {"lifetime.end", "v:P", marksLifetime},
	IsConstant:            {"is.constant", "b:A", asksOptimiser},
	ObjectSize:            {"objectsize", "I:Pb!b!b!", computes},
	StackSave:             {"stacksave", "P:", usesStack},
	StackRestore:          {"stackrestore", "v:P", usesStack},
	VAStart:               {"va_start", "v:P", usesStack},
	VAEnd:                 {"va_end", "v:P", usesStack},
	VACopy:                {"va_copy", "v:P0", usesStack},
	ThreadLocalAddress:    {"threadlocal.address", "P:0", queries},
	VScale:                {"vscale", "I:", computes},
	PtrMask:               {"ptrmask", "P:0I", computes},
	Memcpy:                {"memcpy", "v:PPIb!", copies},
	MemcpyInline:          {"memcpy.inline", "v:PPIb!", copies},
	Memmove:               {"memmove", "v:PPIb!", moves},
	Memset:                {"memset", "v:PcIb!", fills},
	MemsetInline:          {"memset.inline", "v:PcIb!", fills},
	MaskedLoad:            {"masked.load", "A:P?0", loadsMasked},
	MaskedStore:           {"masked.store", "v:AP?", storesMasked},
	MaskedGather:          {"masked.gather", "A:P?0", gathers},
	MaskedScatter:         {"masked.scatter", "v:AP?", scatters},
	SMin:                  {"smin", "I:00", computes | lanewise | commutes | minMax},
	SMax:                  {"smax", "I:00", computes | lanewise | commutes | minMax},
	UMin:                  {"umin", "I:00", computes | lanewise | commutes | minMax},
	UMax:                  {"umax", "I:00", computes | lanewise | commutes | minMax},
	Abs:                   {"abs", "I:0b!", computes | lanewise},
	SCmp:                  {"scmp", "I:I1", computes | lanewise},
	UCmp:                  {"ucmp", "I:I1", computes | lanewise},
	Ctpop:                 {"ctpop", "I:0", computes | lanewise | countsBits},
	Ctlz:                  {"ctlz", "I:0b!", computes | lanewise | countsBits},
	Cttz:                  {"cttz", "I:0b!", computes | lanewise | countsBits},
	BSwap:                 {"bswap", "I:0", computes | lanewise},
	BitReverse:            {"bitreverse", "I:0", computes | lanewise},
	FShl:                  {"fshl", "I:000", computes | lanewise},
	FShr:                  {"fshr", "I:000", computes | lanewise},
	SAddSat:               {"sadd.sat", "I:00", computes | lanewise | commutes | saturates},
	UAddSat:               {"uadd.sat", "I:00", computes | lanewise | commutes | saturates},
	SSubSat:               {"ssub.sat", "I:00", computes | lanewise | saturates},
	USubSat:               {"usub.sat", "I:00", computes | lanewise | saturates},
	SAddOverflow:          {"sadd.with.overflow", "o:I0", computes | commutes | checksOverflow},
	UAddOverflow:          {"uadd.with.overflow", "o:I0", computes | commutes | checksOverflow},
	SSubOverflow:          {"ssub.with.overflow", "o:I0", computes | checksOverflow},
	USubOverflow:          {"usub.with.overflow", "o:I0", computes | checksOverflow},
	SMulOverflow:          {"smul.with.overflow", "o:I0", computes | commutes | checksOverflow},
	UMulOverflow:          {"umul.with.overflow", "o:I0", computes | commutes | checksOverflow},
	FAbs:                  {"fabs", "F:0", computes | lanewise},
	CopySign:              {"copysign", "F:00", computes | lanewise},
	Sqrt:                  {"sqrt", "F:0", computes | lanewise},
	FMA:                   {"fma", "F:000", computes | lanewise | commutes},
	FMulAdd:               {"fmuladd", "F:000", computes | lanewise | commutes},
	MinNum:                {"minnum", "F:00", computes | lanewise | commutes | floatMinMax},
	MaxNum:                {"maxnum", "F:00", computes | lanewise | commutes | floatMinMax},
	Minimum:               {"minimum", "F:00", computes | lanewise | commutes | floatMinMax},
	Maximum:               {"maximum", "F:00", computes | lanewise | commutes | floatMinMax},
	Floor:                 {"floor", "F:0", computes | lanewise | rounds},
	Ceil:                  {"ceil", "F:0", computes | lanewise | rounds},
	FTrunc:                {"trunc", "F:0", computes | lanewise | rounds},
	Round:                 {"round", "F:0", computes | lanewise | rounds},
	RoundEven:             {"roundeven", "F:0", computes | lanewise | rounds},
	Rint:                  {"rint", "F:0", computes | lanewise | rounds},
	NearbyInt:             {"nearbyint", "F:0", computes | lanewise | rounds},
	Sin:                   {"sin", "F:0", computes | lanewise | elementary},
	Cos:                   {"cos", "F:0", computes | lanewise | elementary},
	Tan:                   {"tan", "F:0", computes | lanewise | elementary},
	Exp:                   {"exp", "F:0", computes | lanewise | elementary},
	Exp2:                  {"exp2", "F:0", computes | lanewise | elementary},
	Log:                   {"log", "F:0", computes | lanewise | elementary},
	Log2:                  {"log2", "F:0", computes | lanewise | elementary},
	Log10:                 {"log10", "F:0", computes | lanewise | elementary},
	Pow:                   {"pow", "F:00", computes | lanewise | elementary},
	PowI:                  {"powi", "F:0I", computes | elementary},
	FPToSISat:             {"fptosi.sat", "I:F", computes | lanewise},
	FPToUISat:             {"fptoui.sat", "I:F", computes | lanewise},
	IsFPClass:             {"is.fpclass", "?:Fw!", computes | lanewise},
	ReduceAdd:             {"vector.reduce.add", "e:I", computes | reduces},
	ReduceMul:             {"vector.reduce.mul", "e:I", computes | reduces},
	ReduceAnd:             {"vector.reduce.and", "e:I", computes | reduces},
	ReduceOr:              {"vector.reduce.or", "e:I", computes | reduces},
	ReduceXor:             {"vector.reduce.xor", "e:I", computes | reduces},
	ReduceSMin:            {"vector.reduce.smin", "e:I", computes | reduces},
	ReduceSMax:            {"vector.reduce.smax", "e:I", computes | reduces},
	ReduceUMin:            {"vector.reduce.umin", "e:I", computes | reduces},
	ReduceUMax:            {"vector.reduce.umax", "e:I", computes | reduces},
	ReduceFAdd:            {"vector.reduce.fadd", "e:eF", computes | reduces},
	ReduceFMul:            {"vector.reduce.fmul", "e:eF", computes | reduces},
	ReduceFMin:            {"vector.reduce.fmin", "e:F", computes | reduces},
	ReduceFMax:            {"vector.reduce.fmax", "e:F", computes | reduces},
}

// arithmetic has the simpler operation on which an intrinsic is built.
var arithmetic = [NumIntrinsics]struct {
	op        Op        // that it checks, saturates, or applies across the lanes
	intrinsic Intrinsic // the same, if op is a call
	flag      Flags     // whose breach it reports, or saturates at
	pred      Pred      // under which a minimum or maximum gives its first argument
}{
	SMin: {pred: SLT}, SMax: {pred: SGT}, UMin: {pred: ULT}, UMax: {pred: UGT},

	SAddSat: {op: OpAdd, flag: NSW}, UAddSat: {op: OpAdd, flag: NUW},
	SSubSat: {op: OpSub, flag: NSW}, USubSat: {op: OpSub, flag: NUW},

	SAddOverflow: {op: OpAdd, flag: NSW}, UAddOverflow: {op: OpAdd, flag: NUW},
	SSubOverflow: {op: OpSub, flag: NSW}, USubOverflow: {op: OpSub, flag: NUW},
	SMulOverflow: {op: OpMul, flag: NSW}, UMulOverflow: {op: OpMul, flag: NUW},

	ReduceAdd: {op: OpAdd}, ReduceMul: {op: OpMul}, ReduceAnd: {op: OpAnd}, ReduceOr: {op: OpOr}, ReduceXor: {op: OpXor},
	ReduceSMin: {op: OpCall, intrinsic: SMin}, ReduceSMax: {op: OpCall, intrinsic: SMax},
	ReduceUMin: {op: OpCall, intrinsic: UMin}, ReduceUMax: {op: OpCall, intrinsic: UMax},
	ReduceFAdd: {op: OpFAdd}, ReduceFMul: {op: OpFMul},
	ReduceFMin: {op: OpCall, intrinsic: MinNum}, ReduceFMax: {op: OpCall, intrinsic: MaxNum},
}
