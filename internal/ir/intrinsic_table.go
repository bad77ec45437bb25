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
	SMin:                  {"smin", "I:00", computes | lanewise | commutes},
	SMax:                  {"smax", "I:00", computes | lanewise | commutes},
	UMin:                  {"umin", "I:00", computes | lanewise | commutes},
	UMax:                  {"umax", "I:00", computes | lanewise | commutes},
	Abs:                   {"abs", "I:0b!", computes | lanewise},
	SCmp:                  {"scmp", "I:I1", computes | lanewise},
	UCmp:                  {"ucmp", "I:I1", computes | lanewise},
	Ctpop:                 {"ctpop", "I:0", computes | lanewise},
	Ctlz:                  {"ctlz", "I:0b!", computes | lanewise},
	Cttz:                  {"cttz", "I:0b!", computes | lanewise},
	BSwap:                 {"bswap", "I:0", computes | lanewise},
	BitReverse:            {"bitreverse", "I:0", computes | lanewise},
	FShl:                  {"fshl", "I:000", computes | lanewise},
	FShr:                  {"fshr", "I:000", computes | lanewise},
	SAddSat:               {"sadd.sat", "I:00", computes | lanewise | commutes},
	UAddSat:               {"uadd.sat", "I:00", computes | lanewise | commutes},
	SSubSat:               {"ssub.sat", "I:00", computes | lanewise},
	USubSat:               {"usub.sat", "I:00", computes | lanewise},
	SAddOverflow:          {"sadd.with.overflow", "o:I0", computes | commutes},
	UAddOverflow:          {"uadd.with.overflow", "o:I0", computes | commutes},
	SSubOverflow:          {"ssub.with.overflow", "o:I0", computes},
	USubOverflow:          {"usub.with.overflow", "o:I0", computes},
	SMulOverflow:          {"smul.with.overflow", "o:I0", computes | commutes},
	UMulOverflow:          {"umul.with.overflow", "o:I0", computes | commutes},
	FAbs:                  {"fabs", "F:0", computes | lanewise},
	CopySign:              {"copysign", "F:00", computes | lanewise},
	Sqrt:                  {"sqrt", "F:0", computes | lanewise},
	FMA:                   {"fma", "F:000", computes | lanewise | commutes},
	FMulAdd:               {"fmuladd", "F:000", computes | lanewise | commutes},
	MinNum:                {"minnum", "F:00", computes | lanewise | commutes},
	MaxNum:                {"maxnum", "F:00", computes | lanewise | commutes},
	Minimum:               {"minimum", "F:00", computes | lanewise | commutes},
	Maximum:               {"maximum", "F:00", computes | lanewise | commutes},
	Floor:                 {"floor", "F:0", computes | lanewise},
	Ceil:                  {"ceil", "F:0", computes | lanewise},
	FTrunc:                {"trunc", "F:0", computes | lanewise},
	Round:                 {"round", "F:0", computes | lanewise},
	RoundEven:             {"roundeven", "F:0", computes | lanewise},
	Rint:                  {"rint", "F:0", computes | lanewise},
	NearbyInt:             {"nearbyint", "F:0", computes | lanewise},
	Sin:                   {"sin", "F:0", computes | lanewise},
	Cos:                   {"cos", "F:0", computes | lanewise},
	Tan:                   {"tan", "F:0", computes | lanewise},
	Exp:                   {"exp", "F:0", computes | lanewise},
	Exp2:                  {"exp2", "F:0", computes | lanewise},
	Log:                   {"log", "F:0", computes | lanewise},
	Log2:                  {"log2", "F:0", computes | lanewise},
	Log10:                 {"log10", "F:0", computes | lanewise},
	Pow:                   {"pow", "F:00", computes | lanewise},
	PowI:                  {"powi", "F:0I", computes},
	FPToSISat:             {"fptosi.sat", "I:F", computes | lanewise},
	FPToUISat:             {"fptoui.sat", "I:F", computes | lanewise},
	IsFPClass:             {"is.fpclass", "?:Fw!", computes | lanewise},
	ReduceAdd:             {"vector.reduce.add", "e:I", computes},
	ReduceMul:             {"vector.reduce.mul", "e:I", computes},
	ReduceAnd:             {"vector.reduce.and", "e:I", computes},
	ReduceOr:              {"vector.reduce.or", "e:I", computes},
	ReduceXor:             {"vector.reduce.xor", "e:I", computes},
	ReduceSMin:            {"vector.reduce.smin", "e:I", computes},
	ReduceSMax:            {"vector.reduce.smax", "e:I", computes},
	ReduceUMin:            {"vector.reduce.umin", "e:I", computes},
	ReduceUMax:            {"vector.reduce.umax", "e:I", computes},
	ReduceFAdd:            {"vector.reduce.fadd", "e:eF", computes},
	ReduceFMul:            {"vector.reduce.fmul", "e:eF", computes},
	ReduceFMin:            {"vector.reduce.fmin", "e:F", computes},
	ReduceFMax:            {"vector.reduce.fmax", "e:F", computes},
}
