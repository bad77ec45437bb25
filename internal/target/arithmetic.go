package target

import (
	"math"
	"math/bits"
	"strings"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/triple"
)

// What the machine cannot do, the back end does by calling a run-time routine: __udivdi3, __aeabi_lmul, __clzsi2.
// Kernels and firmware link only those that they use, Microsoft's library has none for 128 bits, and BPF has none at all.
// So a pass may add such an operation only to a function that needs the routine already.

// An arithmetic gives, for each operation, the widest integer on which the back end does it without a call.
type arithmetic struct {
	anything        int // additions, logic, comparisons and shifts by a constant
	multiply        int
	divide          int
	divideConstant  int // as a multiplication by the reciprocal
	shift           int // by a variable
	countLeading    int
	countTrailing   int
	dividesSigned   bool
	single, double  bool // it has floating-point instructions of that precision
	roundsAndRoots  bool // among them a square root, and all the roundings to a whole number
	everythingUpTo  int  // the least of the widths
	needsNoRoutines bool // a GPU's back end expands whatever it accepts
}

const anyWidth = math.MaxInt32

func (t *Target) describeArithmetic() {
	word := t.triple.Bits
	a := arithmetic{
		anything: anyWidth, multiply: anyWidth, divide: word, divideConstant: word, shift: anyWidth,
		countLeading: anyWidth, countTrailing: anyWidth, dividesSigned: true, single: true, double: true,
	}
	switch t.Arch {
	case triple.X86:
		a.roundsAndRoots = t.Has("sse4.1")
	case triple.AArch64:
		a.single, a.double, a.roundsAndRoots = t.Has("fp-armv8"), t.Has("fp-armv8"), true
	case triple.AMDGCN, triple.R600, triple.NVPTX:
		a.divide, a.divideConstant, a.needsNoRoutines = 64, 64, true
	case triple.SPIR, triple.SPIRV, triple.DXIL:
		a.anything, a.divide, a.divideConstant, a.needsNoRoutines = 64, 64, 64, true
	case triple.ARM:
		t.describeARMArithmetic(&a)
	case triple.RISCV:
		multiplies := t.Has("m") || t.Has("zmmul")
		a.multiply, a.divide, a.divideConstant = pick(multiplies, anyWidth, 0), pick(t.Has("m"), word, 0), pick(multiplies, word, 0)
		a.countTrailing = pick(multiplies || t.Has("zbb"), anyWidth, 0)
		a.single, a.double = t.Has("f") || t.Has("d"), t.Has("d")
	case triple.LoongArch:
		a.single, a.double = t.Has("f") || t.Has("d"), t.Has("d")
	case triple.BPF:
		// Trailing zeros would be counted with a table, which CanAddData forbids.
		a.anything, a.countTrailing, a.dividesSigned, a.single, a.double = 64, 0, false, false, false
	case triple.MIPS:
		a.countTrailing = pick(t.chosen.mips16 || t.Has("mips16"), 0, anyWidth) // MIPS16's back end stops at that table
	case triple.Wasm, triple.VE:
		a.multiply, a.divide, a.divideConstant, a.shift = 64, 64, 64, 64
	case triple.SPARC:
		a.multiply, a.shift, a.countLeading = pick(word == 64, 64, anyWidth), word, 0
		if t.Has("soft-mul-div") || t.CPU == "v7" {
			a.multiply, a.divide, a.divideConstant, a.countTrailing = 0, 0, 0, 0
		}
	case triple.SystemZ:
		a.shift = word
	case triple.XCore:
		a.shift, a.single, a.double = word, false, false
	case triple.Hexagon:
		a.divide, a.divideConstant, a.double = 0, 64, false
	case triple.M68k:
		a.multiply, a.divide, a.divideConstant, a.countTrailing, a.single, a.double = 16, 16, 16, 16, false, false
	case triple.AVR, triple.MSP430, triple.Lanai, triple.Xtensa, triple.ARC, triple.CSKY:
		a.multiply = pick(t.Has("mul32"), 32, pick(t.Has("mul"), 16, 0))
		a.divide, a.divideConstant = pick(t.Has("div32"), 32, 0), pick(t.Has("div32"), 32, 0)
		a.shift, a.single, a.double = max(word, 16), false, false
	}
	if t.chosen.softFloat || t.Has("soft-float") || t.features.isOff("hard-float") {
		a.single, a.double = false, false
	}
	if t.chosen.minSize && !a.needsNoRoutines {
		// A call is shorter than the instructions.
		a.divideConstant, a.shift = a.divide, min(a.shift, max(word, a.divide, 16))
	}
	a.everythingUpTo = pick(a.dividesSigned, min(a.anything, a.multiply, a.divide, a.divideConstant, a.shift, a.countLeading, a.countTrailing), 0)
	t.arithmetic = a
}

func (t *Target) describeARMArithmetic(a *arithmetic) {
	_, version, _ := strings.Cut(t.triple.Machine, "v")
	atLeast := func(major string) bool { return version >= major }
	micro := t.triple.IsMicrocontroller()
	thumb, thumb1 := t.thumbSet()

	divider := pick(thumb, "hwdiv", "hwdiv-arm")
	dividesByDefault := micro && atLeast("7") || atLeast("8")
	a.divide = pick(t.Has(divider) || dividesByDefault && !t.features.isOff(divider), 32, 0)
	a.single, a.double = t.Has("vfp2sp") || t.Has("vfp2"), t.Has("fp64")
	if thumb1 {
		// Thumb-1 has no long multiplication, and so no reciprocals of a whole word.
		a.multiply, a.divideConstant, a.shift, a.countLeading, a.single, a.double = 32, max(a.divide, 16), 32, 0, false, false
	} else if !atLeast("5") {
		a.countLeading = 0
	}
}

// NativeBits returns a width up to which [Target.IsInline] holds for every operation on integers but multiplication with overflow.
func (t *Target) NativeBits() int { return t.arithmetic.everythingUpTo }

// legalBits returns the width in which the back end computes on an integer: the next power of two.
func legalBits(typ *ir.Type) int { return max(1<<bits.Len(uint(typ.Scalar().Bits-1)), 8) }

// IsInline reports whether the back end does an operation without calling a routine.
func (t *Target) IsInline(op Operation) bool {
	if op.Type.Scalar().IsFloat() {
		return t.isFloatInline(op)
	} else if !op.Type.Scalar().IsInt() {
		return true
	}
	a, width := &t.arithmetic, legalBits(op.Type)
	switch {
	case width > a.anything:
		return false
	case op.Second == PowerOfTwo:
		return true // it is a shift
	case op.Op == ir.OpMul:
		return width <= a.multiply
	case op.Op.IsDivision():
		signed := op.Op == ir.OpSDiv || op.Op == ir.OpSRem
		return (a.dividesSigned || !signed) && width <= pick(op.Second == Constant, a.divideConstant, a.divide)
	case op.Op.IsShift():
		// AVR's back end stops at a variable shift of less than a byte.
		isTooNarrow := t.Arch == triple.AVR && op.Type.Scalar().Bits < 8
		return op.Second == Constant || width <= a.shift && !isTooNarrow
	case op.Intrinsic == ir.UMulOverflow || op.Intrinsic == ir.SMulOverflow:
		return 2*width <= min(a.multiply, a.anything)
	case op.Intrinsic == ir.Ctlz:
		return width <= a.countLeading
	case op.Intrinsic == ir.Cttz:
		return width <= a.countTrailing
	}
	return true
}

func (t *Target) isFloatInline(op Operation) bool {
	a, kind := &t.arithmetic, op.Type.Scalar().Kind
	hasUnit := kind == ir.FloatKind && a.single || kind == ir.DoubleKind && a.double || kind == ir.X86FP80Kind
	switch routine := routineOf(op); {
	case a.needsNoRoutines || op.Op == ir.OpFNeg || op.Intrinsic == ir.FAbs || op.Intrinsic == ir.CopySign:
		return true
	case routine == noRoutine:
		return hasUnit
	case op.Intrinsic == ir.Sqrt || op.Intrinsic == ir.MinNum || op.Intrinsic == ir.MaxNum:
		return hasUnit && (t.Arch == triple.X86 || t.Arch == triple.AArch64) && kind != ir.X86FP80Kind
	case op.Intrinsic.IsRounding():
		return hasUnit && a.roundsAndRoots && kind != ir.X86FP80Kind
	}
	return false
}

// maxRoutineSearch bounds the instructions that are searched for an operation that needs some routine.
const maxRoutineSearch = 1024

// CanAdd reports whether a function may gain an operation: it is inline, its routine is
// one of the C library's that the function may call, or the function calls that routine already.
func (t *Target) CanAdd(f *ir.Func, op Operation) bool {
	if t.IsInline(op) {
		return true
	} else if routine := routineOf(op); routine != noRoutine {
		return canCall(f, routine, op.Type.Scalar())
	}
	budget := maxRoutineSearch
	for v := range f.Instrs() {
		if v.Op == op.Op && v.Intrinsic() == op.Intrinsic && needsRoutineFor(v, op.Type) {
			return true
		}
		if budget--; budget == 0 {
			break
		}
	}
	return false
}

// needsRoutineFor reports whether an instruction is sure to be done in a type's width, and in the general way.
// With a constant or an extended operand, the back end may find something cheaper.
func needsRoutineFor(v *ir.Value, typ *ir.Type) bool {
	if v.Type.Scalar().IsFloat() || typ.Scalar().IsFloat() {
		return v.Type == typ
	}
	if !v.Op.IsBinary() || legalBits(v.Type) != legalBits(typ) || v.Arg(1).IsConst() {
		return false
	}
	isExtended := func(x *ir.Value) bool { return x.Op == ir.OpZExt || x.Op == ir.OpSExt }
	return !isExtended(v.Arg(0)) || !isExtended(v.Arg(1))
}

// CanReplace reports whether an operation may take the place of an instruction. Beyond [Target.CanAdd], a routine
// may give way to its narrower, unsigned or remainder-taking sibling, as it may in the back end itself.
func (t *Target) CanReplace(old *ir.Value, op Operation) bool {
	was := OperationOf(old)
	related := was.Op == op.Op && was.Intrinsic == op.Intrinsic || was.Op.IsDivision() && op.Op.IsDivision()
	if related && routineOf(op) == noRoutine && !t.IsInline(was) {
		from, to := was.Type.Scalar().BitSize(), op.Type.Scalar().BitSize()
		// Only some constants need the routine, so the old one is no proof that it was called.
		isSibling := to < from || to == from && was.Second < Constant
		// With no multiplier, a narrow division by a constant may become a call that multiplies.
		changesFamily := op.Op.IsDivision() && op.Second == Constant && t.arithmetic.multiply == 0 && int(to) <= max(t.WordBits, 16)
		if isSibling && !changesFamily {
			return true
		}
	}
	return t.CanAdd(old.Func(), op)
}

// CanResize reports whether an instruction may be done in another type.
func (t *Target) CanResize(v *ir.Value, typ *ir.Type) bool {
	op := OperationOf(v)
	op.Type = typ
	return t.CanReplace(v, op)
}

// Scale makes x × factor for a constant factor: by shifts and additions if a multiplication would bring in a routine.
func Scale(b ir.Builder, flags ir.Flags, x, factor *ir.Value) *ir.Value {
	f := b.Block.Func
	c, isNumber := factor.AsInt()
	if !isNumber || x.IsConst() || Of(f).CanAdd(f, Operation{Op: ir.OpMul, Type: x.Type, Second: OperandOf(factor)}) {
		return b.Binary(ir.OpMul, flags, x, factor)
	}
	if !(facts.Query{}).NeverUndef(x) {
		x = b.Freeze(x) // it is read several times
	}
	var sum *ir.Value
	for !c.IsZero() {
		// In the non-adjacent form a run of ones is one subtraction and one addition: 0111 = 1000 - 0001.
		place := c.TrailingZeros()
		digit, term := apint.Bit(c.Width(), place), x
		if place > 0 {
			term = b.Shl(x, x.Type.Int(int64(place)))
		}
		startsRun := !c.And(digit.Add(digit)).IsZero()
		switch {
		case startsRun && sum == nil:
			sum, c = b.Neg(term), c.Add(digit)
		case startsRun:
			sum, c = b.Sub(sum, term), c.Add(digit)
		case sum == nil:
			sum, c = term, c.Sub(digit)
		default:
			sum, c = b.Add(sum, term), c.Sub(digit)
		}
	}
	if sum == nil {
		return x.Type.Zero()
	}
	return sum
}
