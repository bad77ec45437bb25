package target

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/triple"
)

const noRoutine = libfunc.None

// mathRoutines gives the function of the C library that the back end calls for an intrinsic, if it has no instruction.
var mathRoutines = [ir.NumIntrinsics]libfunc.ID{
	ir.MinNum: libfunc.Fmin, ir.MaxNum: libfunc.Fmax, ir.Floor: libfunc.Floor, ir.Ceil: libfunc.Ceil, ir.FTrunc: libfunc.Trunc,
	ir.Round: libfunc.Round, ir.RoundEven: libfunc.Roundeven, ir.Rint: libfunc.Rint, ir.NearbyInt: libfunc.Nearbyint,
	ir.Sqrt: libfunc.Sqrt, ir.Sin: libfunc.Sin, ir.Cos: libfunc.Cos, ir.Tan: libfunc.Tan, ir.Exp: libfunc.Exp, ir.Exp2: libfunc.Exp2,
	ir.Log: libfunc.Log, ir.Log2: libfunc.Log2, ir.Log10: libfunc.Log10, ir.Pow: libfunc.Pow,
}

// MayBeCall reports whether some target does an intrinsic by calling a routine.
func MayBeCall(id ir.Intrinsic) bool {
	return mathRoutines[id] != noRoutine || id == ir.Ctlz || id == ir.Cttz || id == ir.UMulOverflow || id == ir.SMulOverflow
}

func routineOf(op Operation) libfunc.ID {
	if op.Op == ir.OpFRem {
		return libfunc.Fmod
	}
	return mathRoutines[op.Intrinsic]
}

// symbolOf returns the name of a library function; for a maths function, that for a precision, or "" if it has none.
func symbolOf(id libfunc.ID, precision *ir.Type) string {
	switch {
	case !id.IsMath() || precision.Kind == ir.DoubleKind:
		return id.String()
	case precision.Kind == ir.FloatKind:
		return id.String() + "f"
	case precision.Kind == ir.X86FP80Kind || precision.Kind == ir.PPCFP128Kind:
		return id.String() + "l"
	}
	return ""
}

// canCall reports whether a function may gain a call of a library function, or of the intrinsic that becomes one.
func canCall(caller *ir.Func, id libfunc.ID, precision *ir.Type) bool {
	m, name := caller.Module(), symbolOf(id, precision)
	if name == "" || libfunc.OptsOut(caller, name) || libfunc.OptsOut(caller, id.String()) || isTaken(m, name) {
		return false
	}
	switch on := triple.Of(m.Triple); {
	case on.IsGPU() || on.Arch == triple.BPF:
		return false
	case id == libfunc.Memcpy || id == libfunc.Memmove || id == libfunc.Memset:
		return true // the back end calls them anyway, so even a freestanding program has them
	case !isHosted(on):
		return m.Lookup(name) != nil
	default:
		return libraryHas(on, id, precision)
	}
}

// isTaken reports whether a call of a name might not reach the library's function. If the module defines
// the name, any of its functions may be part of that definition, or be inlined into it, and would then call itself.
func isTaken(m *ir.Module, name string) bool {
	g := m.Lookup(name)
	return g != nil && (g.Func == nil || !g.IsDeclaration() && g.Linkage != ir.AvailableExternally || g.Linkage == ir.ExternWeak)
}

// isHosted reports whether the triple names a system that comes with a C library. No triple at all stands for this machine.
func isHosted(on *triple.Triple) bool {
	return on.Arch == triple.Unknown || on.OS != "" && on.OS != "none" && on.OS != "uefi" && !on.HasEnv("none")
}

// libraryHas reports whether a system's C library is sure to export a function under its usual name.
func libraryHas(on *triple.Triple, id libfunc.ID, precision *ir.Type) bool {
	i386 := on.Arch == triple.X86 && on.Bits == 32
	switch id {
	case libfunc.Bcmp, libfunc.Mempcpy, libfunc.Memrchr, libfunc.Memalign, libfunc.Exp10, libfunc.Ffsl, libfunc.Ffsll:
		return on.OS == "linux" && !on.HasEnv("android") && !on.HasEnv("ohos")
	case libfunc.Roundeven:
		return on.OS == "linux" && on.HasEnv("gnu")
	case libfunc.Stpcpy, libfunc.Stpncpy, libfunc.Bzero, libfunc.Bcopy, libfunc.Ffs, libfunc.Strndup, libfunc.Valloc:
		return on.OS == "linux" && !on.HasEnv("android") || on.IsApple()
	case libfunc.Fwrite, libfunc.Fputs:
		return !i386 || !on.IsApple() // the conforming ones end in $UNIX2003
	}
	if id.IsMath() && on.IsMSVC() {
		// The headers make the long double forms, ldexpf, and on i386 all the float forms, out of those for double.
		return precision.Kind == ir.DoubleKind || precision.Kind == ir.FloatKind && !i386 && id != libfunc.Ldexp
	}
	return true
}

// CanUseIntrinsic reports whether a call of the maths library may become an intrinsic: the back end would inline it, or call the same function.
func (t *Target) CanUseIntrinsic(call *ir.Value, id ir.Intrinsic) bool {
	if t.IsInline(Operation{Op: ir.OpCall, Intrinsic: id, Type: call.Type}) {
		return true
	}
	name := symbolOf(mathRoutines[id], call.Type)
	if call.Type.Kind == ir.FP128Kind && t.Arch != triple.X86 && t.Arch != triple.PowerPC {
		name = mathRoutines[id].String() + "l" // it is long double everywhere else
	}
	return name == call.Callee().Name() && t.Arch != triple.BPF
}

// CanAddPowI reports whether a function may gain an llvm.powi of a type, to a 32-bit power, in place of a pow.
// That is a call of __powidf2 or its like, which the compiler's run-time library has wherever pow has been linked.
func CanAddPowI(f *ir.Func, t *ir.Type) bool {
	on := triple.Of(f.Module().Triple)
	hasRoutine := on.Arch == triple.Unknown || isHosted(on) && (on.OS == "linux" || on.IsApple()) && on.Bits >= 32
	return hasRoutine && (t.Kind == ir.FloatKind || t.Kind == ir.DoubleKind) && canCall(f, libfunc.Pow, t)
}

// A Callee is a library function that one function may call.
type Callee struct {
	*ir.Func
	site ir.Attrs
}

// Library returns a function of the C library for caller to call, or nil if it must not.
// like is the call whose place it takes, or nil; a maths function needs one, and a precision.
func Library(caller *ir.Func, id libfunc.ID, precision *ir.Type, like *ir.Value) *Callee {
	if !canCall(caller, id, precision) || !legal.CanAddCallBeside(caller, like) {
		return nil
	}
	m := caller.Module()
	name, signature := symbolOf(id, precision), id.Signature(m, precision)
	convention := conventionOf(m, signature)
	// A new declaration has C's convention. That will do only if the module's other calls of the library agree with it.
	if like != nil && m.Lookup(name) == nil && !matchesC(like.Site().CC, id) {
		return nil
	}
	f := m.Declare(name, signature, id.Infer(signature, convention))
	if f == nil || f.Has(ir.NoBuiltin) {
		return nil
	}
	// The call repeats what the declaration says of the convention.
	callee, declared := &Callee{Func: f}, f.AttrsSeenBy(caller)
	passing := func(s *ir.AttrSet) *ir.AttrSet {
		return s.Filter(func(a ir.Attr) bool { return a.Kind == ir.InReg || a.Kind == ir.SignExt || a.Kind == ir.ZeroExt })
	}
	callee.site.Ret = passing(declared.Ret)
	for i := range signature.Fields {
		callee.site = callee.site.WithParam(i, passing(declared.Param(i)))
	}
	if caller.Has(ir.StrictFP) {
		callee.site.Fn = m.WithKinds(nil, ir.StrictFP)
	}
	return callee
}

// Call makes a call that follows the function's convention.
func (c *Callee) Call(b ir.Builder, args ...*ir.Value) *ir.Value {
	call := b.Call(c.Func, args...)
	call.SetSiteAttrs(c.site)
	return call
}

// matchesC reports whether a calling convention passes a function's arguments as C's does. ARM's two differ only in floating point.
func matchesC(cc string, id libfunc.ID) bool {
	return cc == "" || !id.IsMath() && (cc == "arm_aapcscc" || cc == "arm_aapcs_vfpcc")
}

// DeclareC declares a C function that the module has asked for by name, with the target's convention. It returns nil if the name is otherwise taken.
func DeclareC(m *ir.Module, name string, signature *ir.Type) *ir.Func {
	return m.Declare(name, signature, conventionOf(m, signature))
}

// conventionOf returns the attributes that a C front end would give a library function's declaration.
func conventionOf(m *ir.Module, signature *ir.Type) ir.Attrs {
	on := triple.Of(m.Triple)
	// On these machines whoever passes an int widens it to the register. Where size_t has 32 bits, MIPS treats it alike.
	widensResults := on.Bits == 64 && slices.Contains([]triple.Arch{
		triple.PowerPC, triple.SPARC, triple.SystemZ, triple.RISCV, triple.LoongArch, triple.VE, triple.MIPS,
	}, on.Arch)
	widensArguments := widensResults || on.Arch == triple.MIPS
	// -mregparm passes the first words of a function with fixed arguments in registers.
	registers, _ := m.Flag("NumRegisterParameters").AsUint()
	free := pick(on.Arch == triple.X86 && on.Bits == 32 && !signature.Variadic, int(registers), 0)

	var attrs ir.Attrs
	if widensResults && signature.Elem == m.Int(32) {
		attrs.Ret = m.WithKinds(nil, ir.SignExt)
	}
	for i, param := range signature.Fields {
		if param.IsFloat() {
			continue
		}
		if free -= (int(param.BitSize()) + on.Bits - 1) / on.Bits; free >= 0 {
			attrs = attrs.WithParam(i, m.WithKinds(nil, ir.InReg))
		} else if widensArguments && param == m.Int(32) {
			attrs = attrs.WithParam(i, m.WithKinds(nil, ir.SignExt))
		}
	}
	return attrs
}

var memoryRoutines = map[ir.Intrinsic]libfunc.ID{ir.Memcpy: libfunc.Memcpy, ir.Memmove: libfunc.Memmove, ir.Memset: libfunc.Memset}

// libraryReaches reports whether the C library can use pointers of some types: it cannot follow a segment, or read program memory.
func libraryReaches(pointers []*ir.Type) bool {
	return !slices.ContainsFunc(pointers, func(p *ir.Type) bool { return p.IsPtr() && p.AddrSpace != 0 })
}

// CanAddMemOp reports whether a function may gain a memcpy, memmove or memset through pointers of some types.
func CanAddMemOp(f *ir.Func, id ir.Intrinsic, pointers ...*ir.Type) bool {
	return libraryReaches(pointers) && canCall(f, memoryRoutines[id], nil)
}

// CanChangeMemOp reports whether a memcpy, memmove or memset may become one of some kind through pointers of some types.
func CanChangeMemOp(old *ir.Value, id ir.Intrinsic, pointers ...*ir.Type) bool {
	switch on := triple.Of(old.Module().Triple); {
	case id == ir.MemcpyInline || on.Arch == triple.AMDGCN || on.Arch == triple.NVPTX:
		return true // it never becomes a call
	case on.IsGPU() || on.Arch == triple.BPF:
		return false // a slight change, as of alignment, decides whether the back end can do it at all
	}
	return libraryReaches(pointers) && (id == old.Intrinsic() || !isTaken(old.Module(), memoryRoutines[id].String()))
}

// CanExpressAsMemOp reports whether a call of the C library may become a memcpy, memmove or memset.
func CanExpressAsMemOp(call *ir.Value, id ir.Intrinsic) bool {
	routine := memoryRoutines[id]
	return libfunc.Of(call) == routine || canCall(call.Func(), routine, nil)
}

// ProfilerTakes reports what a hook such as mcount is passed: nothing, or the return address. ok is false if that is not known.
func ProfilerTakes(m *ir.Module, name string) (returnAddress, ok bool) {
	on := triple.Of(m.Triple)
	switch {
	case on.Arch == triple.X86 || m.Triple == "":
		return false, strings.HasSuffix(name, "mcount")
	case on.Arch == triple.AArch64:
		return true, strings.HasSuffix(name, "_mcount")
	}
	return false, false
}

// VectorSymbol returns a vector maths library's name for a function on one register, or "".
func (t *Target) VectorSymbol(library, name, params string, bits, lanes int) string {
	var isa string
	switch {
	case t.Arch == triple.X86 && library == "SVML":
		return fmt.Sprintf("__svml_%s%d", name, lanes)
	case t.Arch == triple.AArch64 && library != "SVML":
		isa = "n"
	case t.Arch != triple.X86 || library != "LIBMVEC":
		return ""
	case bits == 128:
		isa = "b"
	case bits == 512:
		isa = "e"
	case t.Has("avx2"):
		isa = "d"
	default:
		isa = "c"
	}
	return fmt.Sprintf("_ZGV%sN%d%s_%s", isa, lanes, params, name)
}

// x86VectorISAs gives, by the start of a vector function's name, the feature that it is compiled with,
// and the width of the registers in which it takes floats and integers.
var x86VectorISAs = map[string]struct {
	feature          string
	floats, integers int64
}{
	"_ZGVb": {"sse2", xmmBits, xmmBits},
	"_ZGVc": {"avx", ymmBits, xmmBits},
	"_ZGVd": {"avx2", ymmBits, ymmBits},
	"_ZGVe": {"avx512f", 2 * ymmBits, 2 * ymmBits},
}

// CanCallVector reports whether the processor can run a vector function, and a call would put each vector where the function looks.
// On x86 each side splits a vector by its own registers, so they are only sure to agree on one that neither splits.
func (t *Target) CanCallVector(name string, signature *ir.Type) bool {
	if t.Arch != triple.X86 {
		return true
	}
	isa, isNamed := x86VectorISAs[name[:min(len(name), len("_ZGVb"))]]
	isSplit := func(vector *ir.Type) bool {
		bits := vector.BitSize()
		return bits > int64(t.VectorBits) || isNamed && bits > pick(vector.Elem.IsFloat(), isa.floats, isa.integers)
	}
	return (!isNamed || t.Has(isa.feature)) && !isSplit(signature.Elem) && !slices.ContainsFunc(signature.Fields, isSplit)
}
