package target

import (
	"slices"
	"strconv"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/triple"
)

// passesAlike reports whether code for two targets of one triple puts an argument or a result of a type in the same place.
//
// Each side of a call is compiled with its own features. Integers and pointers never depend on those,
// but a double goes in a floating-point register only if there are any, and a vector in as few as will hold it.
func (t *Target) passesAlike(u *Target, typ *ir.Type) bool {
	switch {
	case t == u:
		return true
	case typ.Kind == ir.ArrayKind:
		return t.passesAlike(u, typ.Elem)
	case typ.Kind == ir.StructKind:
		return !slices.ContainsFunc(typ.Fields, func(field *ir.Type) bool { return !t.passesAlike(u, field) })
	case !typ.IsFloat() && !typ.IsVector():
		return true
	case t.chosen.softFloat != u.chosen.softFloat:
		return false
	case t.Arch == triple.X86:
		return t.x86PassesAlike(u, typ)
	case typ.IsScalable():
		return true // it goes in a scalable register, or cannot be compiled at all
	case t.Arch == triple.AArch64:
		return t.agreesOn(u, "fp-armv8") && (!typ.IsVector() || t.agreesOn(u, "neon"))
	case t.triple.IsGPU():
		return true
	case t.Arch == triple.Wasm:
		return !typ.IsVector() || t.agreesOn(u, "simd128")
	case typ.Kind == ir.FloatKind || typ.Kind == ir.DoubleKind || t.fillsVectorRegister(typ) && u.fillsVectorRegister(typ):
		// The processor may bring a unit that the features do not mention.
		return t.chosen.cpu == u.chosen.cpu && t.arithmetic.single == u.arithmetic.single && t.statesAlike(u, floatFeatures)
	}
	return t.hasSameProcessor(u)
}

// vectorUnits names the feature that gives a machine registers for all the ordinary vectors of 128 bits.
var vectorUnits = map[triple.Arch]string{
	triple.ARM: "neon", triple.PowerPC: "vsx", triple.SystemZ: "vector", triple.LoongArch: "lsx", triple.MIPS: "msa",
}

// fillsVectorRegister reports whether a type is a vector that the target is sure to keep whole in one register.
func (t *Target) fillsVectorRegister(typ *ir.Type) bool {
	const registerBits = 128
	elem := typ.Scalar()
	isOrdinary := elem.Kind == ir.FloatKind || elem.Kind == ir.DoubleKind || elem.IsInt() && elem.Bits >= 8 && elem.Bits <= 64
	return typ.IsVector() && isOrdinary && typ.BitSize() == registerBits && t.Has(vectorUnits[t.Arch])
}

// floatFeatures decide, on one machine or another, which registers there are for a float or a double.
var floatFeatures = []string{
	"soft-float", "hard-float", "single-float", "spe", "efpu2", "f", "d", "zfinx", "zdinx", "fpregs", "vfp2", "vfp2sp", "fp64", "fp",
}

// statesAlike reports whether two targets both turn on, both turn off, or both leave unsaid, each of some features.
func (t *Target) statesAlike(u *Target, features []string) bool {
	return t.agreesOn(u, features...) && !slices.ContainsFunc(features, func(name string) bool { return t.features.isOff(name) != u.features.isOff(name) })
}

func (t *Target) hasSameProcessor(u *Target) bool {
	return t.chosen.cpu == u.chosen.cpu && t.chosen.features == u.chosen.features
}

func (t *Target) agreesOn(u *Target, features ...string) bool {
	return !slices.ContainsFunc(features, func(name string) bool { return t.Has(name) != u.Has(name) })
}

// The sizes of x86's first two kinds of vector register.
const xmmBits, ymmBits = 128, 256

func (t *Target) x86PassesAlike(u *Target, typ *ir.Type) bool {
	elem, bits := typ.Scalar(), typ.BitSize()
	if bits > ymmBits && t.usesZMM() != u.usesZMM() {
		return false
	}
	// Masks, and 16-bit floats that do not fill their registers, are promoted, split or kept whole according to many features.
	irregular := typ.IsVector() && (elem.IsBool() || elem.IsFloat() && elem.BitSize() == 16 && bits%xmmBits != 0)
	knowsZMM := t.isKnownCore && u.isKnownCore || t.chosen.needsWideVectors && u.chosen.needsWideVectors
	if irregular || bits > ymmBits && !knowsZMM {
		return t.hasSameProcessor(u)
	}
	return t.agreesOn(u, "soft-float") && t.surelyAgreesOn(u, "x87", "sse", "sse2") &&
		(bits <= xmmBits || t.surelyAgreesOn(u, "avx")) && (bits <= ymmBits || t.surelyAgreesOn(u, "avx512f"))
}

// surelyAgreesOn is like agreesOn, but allows for what an unknown processor may have by default.
func (t *Target) surelyAgreesOn(u *Target, features ...string) bool {
	return !slices.ContainsFunc(features, func(name string) bool {
		isSettled := func(x *Target) bool { return x.isKnownCore || x.Has(name) || x.features.isOff(name) }
		if !isSettled(t) && !isSettled(u) {
			return t.chosen.cpu != u.chosen.cpu
		}
		return !isSettled(t) || !isSettled(u) || t.Has(name) != u.Has(name)
	})
}

// usesZMM reports whether the back end may use 512-bit registers. It avoids them if narrower ones are preferred,
// have all the instructions, and are wide enough for what the source asked for.
func (t *Target) usesZMM() bool {
	if t.isKnownCore && !t.Has("avx512f") {
		return false
	}
	prefersNarrow := t.Has("prefer-256-bit") || t.Has("prefer-128-bit") || !t.isKnownCore
	if tuning, known := findCore(x86Cores, t.chosen.tune); known {
		prefersNarrow = prefersNarrow || tuning.prefersNarrowVectors()
	}
	if preferred, err := strconv.Atoi(t.chosen.vectorWidth); err == nil {
		prefersNarrow = preferred <= ymmBits
	}
	return t.chosen.needsWideVectors || !prefersNarrow || t.isKnownCore && !t.Has("avx512vl")
}

// callsAlike reports whether two targets agree on how everything is passed in a call.
func (t *Target) callsAlike(u *Target, call *ir.Value) bool {
	for i := range call.NumCallArgs() {
		if !t.passesAlike(u, call.Arg(i).Type) {
			return false
		}
	}
	return t.passesAlike(u, call.Type)
}

// CanPass reports whether a function may gain a parameter of a type: each of its calls would put it where the function looks.
func CanPass(f *ir.Func, calls []*ir.Value, typ *ir.Type) bool {
	// A vector would also need a min-legal-vector-width on each side, and opaque types have no place of their own.
	if !typ.IsInt() && !typ.IsPtr() && !typ.IsFloat() {
		return false
	}
	t := Of(f)
	// Without its registers a back end may refuse to pass a floating-point number at all.
	if typ.IsFloat() && t.Arch == triple.X86 && (t.features.isOff("sse2") && t.triple.Bits == 64 || !t.Has("x87")) {
		return false
	}
	return !slices.ContainsFunc(calls, func(call *ir.Value) bool { return !t.passesAlike(Of(call.Func()), typ) })
}

// bpfArgumentRegisters is all that BPF has: it passes nothing on the stack.
const bpfArgumentRegisters = 5

// CanTake reports whether a function's convention has room for these parameters.
func CanTake(f *ir.Func, params []*ir.Type) bool {
	switch f.CC {
	case "", "fastcc", "coldcc", "tailcc", "swiftcc", "preserve_mostcc", "preserve_allcc", "spir_func", "ptx_device", "amdgpu_gfx",
		"arm_apcscc", "arm_aapcscc", "arm_aapcs_vfpcc", "x86_stdcallcc", "x86_fastcallcc", "x86_thiscallcc", "x86_64_sysvcc", "win64cc":
	default:
		return false // it may tie each parameter to a register, as GHC's does, or to a meaning, as a shader's does
	}
	t := Of(f)
	if t.Arch != triple.BPF {
		return true
	}
	registers := 0
	for _, param := range params {
		if !param.HasFixedSize() {
			return false
		}
		registers += (int(param.BitSize()) + t.WordBits - 1) / t.WordBits
	}
	return registers <= bpfArgumentRegisters
}

// CanChangeConvention reports whether a function and its calls would still agree under another convention, or without
// variable arguments. On i386, say, C's passes a double on the stack, but fastcc uses a register if it has SSE2.
func CanChangeConvention(f *ir.Func, calls []*ir.Value) bool {
	t := Of(f)
	return !slices.ContainsFunc(calls, func(call *ir.Value) bool { return !t.callsAlike(Of(call.Func()), call) })
}

// VariadicStruct returns the struct in which the back end would pass a call's variable arguments, if the callee's va_list
// is a pointer to that. Otherwise, and if some argument is not passed as it stands, it returns nil.
func VariadicStruct(call *ir.Value) *ir.Type {
	if triple.Of(call.Module().Triple).Arch != triple.Wasm {
		return nil
	}
	var fields []*ir.Type
	for i := len(call.ElemType().Fields); i < call.NumCallArgs(); i++ {
		t := call.Arg(i).Type
		isWord := t.IsInt() && (t.Bits == 32 || t.Bits == 64) || t.Kind == ir.DoubleKind || t.IsPtr() && t.AddrSpace == 0
		if !isWord || call.ArgAttr(i, ir.ByVal) != nil {
			return nil
		}
		fields = append(fields, t)
	}
	return call.Module().Struct(false, fields...)
}
