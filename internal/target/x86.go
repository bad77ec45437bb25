package target

import (
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/triple"
)

// x86Chains say which features bring in which vector registers.
var x86Chains = []string{
	"sse sse2 sse3 ssse3 sse4.1 sse4.2 avx avx2 avx512f avx512bw avx512fp16 avx10.1 avx10.2",
	"sse2 aes", "sse2 pclmul", "sse2 sha", "sse2 gfni", "sse3 sse4a",
	"avx fma avx512f avx512vl avx10.1", "avx f16c avx512f avx512dq avx10.1", "avx fma4 xop", "avx vpclmulqdq", "avx sm3",
	"avx2 vaes", "avx2 sha512", "avx2 sm4", "avx2 avxvnni", "avx2 avxifma", "avx2 avxneconvert", "avx2 avxvnniint8", "avx2 avxvnniint16",
	"avx512f avx512cd", "avx512f avx512vnni", "avx512f avx512ifma", "avx512f avx512vpopcntdq", "avx512f avx512vp2intersect",
	"avx512bw avx512vbmi", "avx512bw avx512vbmi2", "avx512bw avx512bitalg", "avx512bw avx512bf16",
}

func (c core) prefersNarrowVectors() bool { return strings.Contains(c.features, "prefer-256-bit") }

var x86Cores = []core{
	{"generic x86-64", "", 28},
	{"k8 opteron athlon64 amdfam10 barcelona btver1 pentium4 nocona", "", 0},
	{"atom bonnell", "ssse3", 0},
	{"core2", "ssse3", 28},
	{"penryn", "sse4.1", 28},
	{"silvermont slm goldmont goldmont-plus tremont", "sse4.2,popcnt", 10},
	{"x86-64-v2 nehalem corei7 westmere", "sse4.2,popcnt", 28},
	{"sandybridge corei7-avx ivybridge core-avx-i", "avx,popcnt", 28},
	{"btver2 bdver1 bdver2 bdver3", "avx,popcnt", 0},
	{"bdver4 znver1 znver2", "avx2,fma,popcnt", 0},
	{"x86-64-v3 haswell core-avx2 broadwell skylake", "avx2,fma,popcnt", 50},
	{"alderlake raptorlake meteorlake arrowlake lunarlake", "avx2,fma,popcnt", 72},
	{"znver3", "avx2,fma,popcnt", 96},
	{"znver4 znver5", "avx512bw,avx512dq,avx512vl,popcnt", 96},
	{"knl knm", "avx512f,popcnt", 50},
	{
		"x86-64-v4 skylake-avx512 skx cascadelake cooperlake cannonlake icelake-client icelake-server tigerlake rocketlake",
		"avx512bw,avx512dq,avx512vl,popcnt,prefer-256-bit", 50,
	},
	{"sapphirerapids emeraldrapids graniterapids", "avx512bw,avx512dq,avx512vl,popcnt,prefer-256-bit", 72},
}

func (t *Target) describeX86(c choice) {
	cpu, known := findCore(x86Cores, c.cpu)
	tuning, _ := findCore(x86Cores, c.tune)
	t.Registers, t.VectorRegisters, t.isKnownCore = 15, 16, known || c.cpu == ""
	if t.WordBits == 32 {
		t.Registers, t.VectorRegisters = 7, 8
	}
	t.features.apply("x87,"+when(known || t.WordBits == 64, "sse2,")+cpu.features+","+c.features, x86Chains...)
	t.sizeX86Vectors(c)
	t.LoopBuffer, t.DividesWithRemainder, t.FastPopcount = tuning.loopBuffer, true, t.Has("popcnt")
	t.addImmediate, t.cmpImmediate = fitsSigned(32), fitsSigned(32)
	t.legalAddress, t.vectorCost = x86Address, (*Target).x86VectorCost
	t.scaleCost = func(a Address) Cost { return costIf(a.Scale != 0, 1) } // an indexed operand is not fused with its operation
	t.masksAccesses = func(elem *ir.Type) bool { return t.Has("avx") && elem.BitSize() >= 32 || t.Has("avx512bw") }
	t.gatherCost = func(elem *ir.Type, writes bool) Cost { return t.x86GatherCost(c.tune, elem, writes) }
}

// x86GatherCost leaves out the gathers of AVX2 but on the cores that do them quickly: on the others, back ends take them apart.
func (t *Target) x86GatherCost(tune string, elem *ir.Type, writes bool) Cost {
	const microcoded, scatter = 5, 2
	_, isQuick := findCore([]core{{names: "skylake alderlake raptorlake meteorlake arrowlake lunarlake"}}, tune)
	switch {
	case !t.hasLanesOf(elem) || elem.BitSize() != 32 && elem.BitSize() != 64:
		return 0
	case !t.Has("avx512f"):
		return costIf(t.Has("avx2") && isQuick && !writes, 1)
	case strings.HasPrefix(tune, "znver"):
		return microcoded
	}
	return pick(writes, scatter, 1)
}

func (t *Target) sizeX86Vectors(c choice) {
	t.MaxInterleave = 2
	switch {
	case t.Has("avx512f"):
		t.VectorBits, t.VectorRegisters, t.MaxInterleave = 512, 32, 4
	case t.Has("avx"):
		t.VectorBits, t.MaxInterleave = 256, 4
	case t.Has("sse2"):
		t.VectorBits = 128
	}
	if preferred, err := strconv.Atoi(c.vectorWidth); err == nil && preferred >= 128 && preferred&(preferred-1) == 0 {
		t.VectorBits = min(t.VectorBits, preferred)
	} else if t.Has("prefer-256-bit") {
		t.VectorBits = min(t.VectorBits, 256)
	}
}

// ClearsUpperHalves reports whether the back end ends a function that has used wide vectors with a vzeroupper,
// and the function may have one elsewhere without saving registers for its caller.
func (t *Target) ClearsUpperHalves(f *ir.Func) bool {
	_, needsNone := findCore([]core{{names: "btver2 knl knm"}}, t.chosen.tune)
	savesNoVectors := (f.CC == "" || f.CC == "fastcc") && t.triple.OS != "windows" && t.triple.OS != "uefi"
	return t.Arch == triple.X86 && t.Has("avx") && !t.chosen.softFloat && !needsNone && !t.features.isOff("vzeroupper") && savesNoVectors
}

// VZeroUpper names the intrinsic that clears them.
const VZeroUpper = "llvm.x86.avx.vzeroupper"

// DeclareVZeroUpper declares it, for a function of which [Target.ClearsUpperHalves] holds.
func DeclareVZeroUpper(m *ir.Module) *ir.Func {
	return m.Declare(VZeroUpper, m.FuncType(m.Void(), nil, false), ir.Attrs{Fn: m.WithAttrs(nil, ir.Attr{Kind: ir.NoUnwind})})
}

// FillsUpperHalf reports whether a type is a vector that is too long for one of x86's narrowest vector registers.
func FillsUpperHalf(typ *ir.Type) bool {
	return typ.IsVector() && !typ.IsScalable() && typ.BitSize() > xmmBits
}

func x86Address(a Address, _ *ir.Type, _ int) bool {
	// Position-independent code reaches a global only from the instruction pointer.
	if !fitsSigned(32)(a.Offset) || a.Global != nil && (a.HasBase || a.Scale != 0) {
		return false
	}
	switch a.Scale {
	case 0, 1, 2, 4, 8:
		return true
	case 3, 5, 9:
		return !a.HasBase // the index serves as the base too
	}
	return false
}

// x86VectorCost counts the instructions for what a level of SSE or AVX lacks.
func (t *Target) x86VectorCost(op Operation) (Cost, bool) {
	elem := op.Type.Scalar()
	bits, sse41 := int(elem.BitSize()), t.Has("sse4.1")
	unless := func(has bool, emulated Cost) (Cost, bool) { return emulated, !has }
	switch {
	case op.Op == ir.OpCall:
		return t.x86IntrinsicCost(op.Intrinsic, bits)
	case op.Op.IsCast():
		return t.x86CastCost(op)
	case op.Op == ir.OpSelect:
		return unless(sse41, 3)
	case op.Op == ir.OpShuffleVector:
		return unless(bits >= 32 || t.Has("ssse3"), 48/bits)
	case op.Op == ir.OpICmp && bits == 64:
		return unless(t.Has("sse4.2"), 7)
	case op.Op == ir.OpICmp && op.Pred.IsUnsigned():
		return unless(t.Has("avx512f"), 3)
	case op.Op == ir.OpMul && op.Halves != Whole && bits == 32:
		return 2, true
	case op.Op == ir.OpMul && bits == 64 && (op.Halves == UnsignedHalves || op.Halves == SignedHalves && sse41):
		return 1, true
	case op.Op == ir.OpMul && bits == 8:
		return 7, true
	case op.Op == ir.OpMul && bits == 32:
		return unless(sse41, 6)
	case op.Op == ir.OpMul && bits == 64:
		return unless(t.Has("avx512dq"), 8)
	case !op.Op.IsShift():
		return 0, false
	case op.Op == ir.OpAShr && bits == 64 && !t.Has("avx512f"):
		return 4 + costIf(op.Second == Varying && !t.Has("avx2"), 10), true
	case op.Second == Varying:
		return unless(t.Has("avx2") && bits >= 32 || t.Has("avx512bw") && bits == 16, 256/bits+4)
	}
	return unless(bits > 8, 3)
}

func (t *Target) x86IntrinsicCost(id ir.Intrinsic, bits int) (Cost, bool) {
	switch signed := id == ir.SMin || id == ir.SMax; {
	case (id.IsMinMax() || id == ir.Abs) && bits == 64:
		return 9 - costIf(t.Has("sse4.2"), 6), !t.Has("avx512f")
	case id.IsMinMax():
		return 6 - costIf(signed, 2), !t.Has("sse4.1") && (bits != 16 || !signed) && (bits != 8 || signed)
	case id == ir.Abs:
		return 3, !t.Has("ssse3")
	case id.IsSaturating():
		return 8, bits > 16
	case id == ir.BSwap:
		return 8 - costIf(bits == 16, 4), !t.Has("ssse3")
	case id.CountsBits() || id == ir.BitReverse:
		return 20 - costIf(t.Has("ssse3"), 10), true
	case id == ir.FMulAdd:
		return 2, !t.Has("fma")
	case id.IsFloatMinMax():
		return 5, true
	}
	return 0, false
}

func (t *Target) x86CastCost(op Operation) (Cost, bool) {
	to, from := op.Type.Scalar(), op.From.Scalar()
	integer := pick(from.IsInt(), from, to)
	switch op.Op {
	case ir.OpSExt:
		return 2 + costIf(to.Bits == 64, 1), !t.Has("sse4.1") && from.Bits > 1
	case ir.OpTrunc:
		return 2, to.Bits > 1
	case ir.OpSIToFP, ir.OpFPToSI:
		return 8, integer.Bits == 64 && !t.Has("avx512dq")
	case ir.OpUIToFP, ir.OpFPToUI:
		return 8, integer.Bits >= 32 && !t.Has("avx512dq")
	}
	return 0, false
}
