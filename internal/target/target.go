// Package target describes the machines that code is optimised for: what
// instructions cost, which addresses and immediates they can encode, and how they like their loops unrolled.
//
// It also decides what a pass may bring into a program, so that no pass reads a triple:
//
//	arithmetic.go   an operation that may need a run-time routine: CanAdd, CanReplace, Scale
//	library.go      a call of the C library, and its convention: Library, CanAddMemOp
//	data.go         a table or an initial value: CanAddTable, IsLinkTimeConstant
//	convention.go   a new parameter or calling convention: CanPass, CanTake, CanChangeConvention
//	inline.go       one function's code in another: InlineObstacle, InlineMismatch, MergeInlined
//
// Each machine whose costs are known has one file, which starts from the generic target and says what differs.
package target

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/triple"
)

// An Address is global + offset + vscale × scalable offset + base register + scale × index register.
type Address struct {
	Global         *ir.Value // or nil
	Offset         int64
	ScalableOffset int64
	HasBase        bool
	Scale          int64 // 0 if there is no index
}

// A Target is one processor with one set of features. It is read-only.
type Target struct {
	Arch triple.Arch
	CPU  string

	WordBits        int // of an integer register
	Registers       int // integer registers that the allocator may use
	VectorBits      int // the width worth vectorising to, or 0
	VectorRegisters int
	MaxInterleave   int // how many copies of a vector loop's body are worth overlapping
	LoopBuffer      int // the micro-operations that the core replays without fetching them, or 0

	PreIndexed, PostIndexed bool // accesses can update their base register, before or after
	DividesWithRemainder    bool // one instruction gives both
	FastPopcount            bool
	InterleavedAccesses     bool // loads and stores can separate and merge interleaved arrays

	chosen        choice
	triple        *triple.Triple
	isGeneric     bool // no file describes its costs
	isKnownCore   bool // the features that come with the processor are listed here
	arithmetic    arithmetic
	features      featureSet
	addImmediate  func(int64) bool
	cmpImmediate  func(int64) bool
	legalAddress  func(a Address, access *ir.Type, addrSpace int) bool
	scaleCost     func(Address) Cost
	masksAccesses func(elem *ir.Type) bool
	gatherCost    func(elem *ir.Type, writes bool) Cost      // for each lane, or 0 if there is no such instruction
	vectorCost    func(t *Target, op Operation) (Cost, bool) // of one register's worth, where it is not the usual
	unroll        func(t *Target, l *flow.Loop, se *scev.Analysis, u *Unrolling)

	dividesVectors bool
	hasLanes       func(elem *ir.Type) bool // of a type that vector units usually have
	goesByLanes    func(op Operation) bool  // though vector units usually have it
	lacksIntrinsic func(ir.Intrinsic) bool  // so that it is a call, though floating-point units usually have it
	// These two are nil where the costs are the usual ones.
	laneCost   func(elem *ir.Type, lane int, insert bool) Cost
	accessCost func(t *Target, vector *ir.Type, access *ir.Value, masked bool) Cost
}

// Has reports whether the processor has a feature, such as "avx2".
func (t *Target) Has(feature string) bool { return t.features[feature] }

// IsDivergent reports whether threads run in lockstep, so that a branch can make them run both sides.
func (t *Target) IsDivergent() bool { return t.Arch == triple.AMDGCN || t.Arch == triple.NVPTX }

// IsLegalAddImmediate reports whether one instruction can add n to a register.
func (t *Target) IsLegalAddImmediate(n int64) bool { return t.addImmediate(n) }

// IsLegalCompareImmediate reports whether one instruction can compare a register with n.
func (t *Target) IsLegalCompareImmediate(n int64) bool { return t.cmpImmediate(n) }

// IsLegalAddress reports whether an access of a type can encode the address. access may be nil, for any access.
func (t *Target) IsLegalAddress(a Address, access *ir.Type, addrSpace int) bool {
	if a.Scale == 1 && !a.HasBase {
		a.Scale, a.HasBase = 0, true
	}
	return (a.ScalableOffset == 0 || t.Has("sve")) && t.legalAddress(a, access, addrSpace)
}

// ScaleCost returns what a legal address's index register adds to the time of an access.
func (t *Target) ScaleCost(a Address) Cost { return t.scaleCost(a) }

// IsTruncateFree reports whether the low part of an integer can be used where it is.
func (t *Target) IsTruncateFree(from, to *ir.Type) bool {
	if !from.IsInt() || !to.IsInt() || t.isGeneric || t.Arch == triple.Wasm {
		return false
	}
	return to.Bits < from.Bits && (to.Bits >= 32 || t.Arch == triple.X86 || t.Arch == triple.AArch64 || t.Arch == triple.SystemZ)
}

// MasksAccesses reports whether vectors of an element type can be loaded and stored under a mask.
func (t *Target) MasksAccesses(elem *ir.Type) bool { return t.masksAccesses(elem) }

// HasMaskRegisters reports whether making a mask, and working under it, cost next to nothing at any width.
func (t *Target) HasMaskRegisters() bool { return t.Has("avx512vl") && t.Has("avx512bw") }

// IsRealCall reports whether a call instruction stays a call in machine code.
func (t *Target) IsRealCall(v *ir.Value) bool {
	switch id := v.Intrinsic(); {
	case v.Called().Op == ir.OpAsm:
		return false
	case id == ir.Memcpy || id == ir.Memmove || id == ir.Memset:
		length, constant := v.Arg(2).AsInt()
		return !t.IsDivergent() && (!constant || length.Clamp(maxInlineCopy+1) > maxInlineCopy)
	case id != ir.NoIntrinsic:
		return t.callsLibrary(id)
	}
	callee := v.Callee()
	return callee == nil || !callee.IsDeclaration() || v.MayWrite() || !isOneInstruction(callee.Name())
}

// maxInlineCopy is about the most bytes that back ends copy or fill without a call.
const maxInlineCopy = 128

func (t *Target) callsLibrary(id ir.Intrinsic) bool {
	switch {
	case t.IsDivergent():
		return false
	case t.lacksIntrinsic(id):
		return true
	case id.IsRounding():
		return t.Arch == triple.X86 && !t.Has("sse4.1")
	case id == ir.FMA:
		return t.Arch == triple.X86 && !t.Has("fma")
	}
	return id.IsElementary()
}

func isOneInstruction(libraryFunction string) bool {
	switch libraryFunction {
	case "fabs", "fabsf", "sqrt", "sqrtf", "copysign", "copysignf", "fmin", "fminf", "fmax", "fmaxf", "abs", "labs", "llabs":
		return true
	}
	return false
}

func fitsSigned(bits int) func(int64) bool {
	return func(n int64) bool { return -1<<(bits-1) <= n && n < 1<<(bits-1) }
}

// accessSize returns the bytes that an access moves, or 0 if that is not known.
func accessSize(access *ir.Type) int64 {
	if access == nil || !access.HasFixedSize() {
		return 0
	}
	return access.StoreSize()
}

// IsAMDGPU reports whether the target is one of AMD's GPUs, which have passes of their own.
func (t *Target) IsAMDGPU() bool { return t.Arch == triple.AMDGCN }

// IsNVPTX reports whether the target is one of NVIDIA's GPUs.
func (t *Target) IsNVPTX() bool { return t.Arch == triple.NVPTX }

// IsForAMDGPU is [Target.IsAMDGPU] for a whole module.
func IsForAMDGPU(m *ir.Module) bool { return triple.Of(m.Triple).Arch == triple.AMDGCN }
