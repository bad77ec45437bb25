package interp

import (
	"math"
	"math/big"
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// licences are the fast-math flags that allow another result, rather than make poison.
const licences = ir.Reassoc | ir.AllowReciprocal | ir.AllowContract | ir.ApproxFunc

// nanFreedom returns the bits of a NaN that an operation may set as it likes: the sign and the payload.
func nanFreedom(width int) apint.Int {
	if width == 32 {
		return apint.New(32, 0x807fffff)
	}
	return apint.New(64, 0x800fffffffffffff)
}

// float returns a float or double's value, and whether undef bits leave that open.
func (m *Machine) float(x scalar, t *ir.Type) (value float64, vague bool) {
	switch t.Kind {
	case ir.FloatKind:
		value = float64(math.Float32frombits(uint32(x.bits.Uint64())))
	case ir.DoubleKind:
		value = math.Float64frombits(x.bits.Uint64())
	default:
		m.stop(Unsupported, "arithmetic on %v is not supported", t)
	}
	someNaN := math.IsNaN(value) && m.mode == Open && x.undef.SubsetOf(nanFreedom(t.Bits))
	return value, x.isVague() && !someNaN
}

// rounded returns a value as a float or a double. Computing in double first does not change the result of
// +, -, ×, ÷ or a square root, since double has more than twice the digits.
func (m *Machine) rounded(value float64, t *ir.Type) scalar {
	m.float(known(apint.Zero(t.Bits)), t)
	r := known(apint.New(64, math.Float64bits(value)))
	if t.Kind == ir.FloatKind {
		r = known(apint.New(32, uint64(math.Float32bits(float32(value)))))
	}
	if math.IsNaN(value) && m.mode == Open {
		r.undef = nanFreedom(t.Bits)
	}
	return r
}

func (m *Machine) withSign(x scalar, t *ir.Type, negative bool) scalar {
	if t.Kind == ir.PPCFP128Kind {
		m.stop(Unsupported, "arithmetic on %v is not supported", t)
	}
	if x.bits.IsNegative() != negative {
		x.bits = x.bits.Xor(apint.MinSigned(x.width()))
	}
	return x
}

// fastMath applies an instruction's flags to its result. The operands have the result's type.
func (m *Machine) fastMath(flags ir.Flags, t *ir.Type, r scalar, operands ...scalar) scalar {
	if flags&ir.FastMath == 0 || r.poison {
		return r
	}
	for _, x := range operands {
		r.poison = r.poison || m.breaks(flags, t, x)
	}
	if r.poison = r.poison || m.breaks(flags, t, r); m.mode != Open {
		return r
	}
	// A zero of either sign may stand for an operand, which can also turn an infinity round.
	if value, _ := m.float(r, t); flags&ir.NoSignedZeros != 0 && (value == 0 || math.IsInf(value, 0)) {
		r.undef = r.undef.Or(apint.MinSigned(t.Bits))
	}
	return r.vague(flags&licences != 0)
}

// mayBeRegrouped reports whether a value is carried round a loop whose pragma asks for vectorising, and so allows another order of rounding.
func mayBeRegrouped(v *ir.Value) bool {
	if v.Op != ir.OpPhi {
		return false
	}
	for _, pred := range v.Block().Preds() {
		loop := pred.Term().Meta(ir.MetaLoop)
		for i := 1; loop != nil && i < len(loop.Ops()); i++ {
			name := loop.Op(i).Op(0).AsString()
			if n, _ := loop.Op(i).Op(1).AsUint(); name == "llvm.loop.vectorize.enable" && n != 0 || name == "llvm.loop.vectorize.width" && n > 1 {
				return true
			}
		}
	}
	return false
}

// applyFlags is fastMath on each lane of a result.
func (m *Machine) applyFlags(flags ir.Flags, result slot, cells []Cell) {
	for i := 0; flags&ir.FastMath != 0 && i < result.lanes(); i++ {
		result.setLane(cells, i, m.fastMath(flags, result.shape.leaves[i].Type, result.lane(cells, i)))
	}
}

func (m *Machine) breaks(flags ir.Flags, t *ir.Type, x scalar) bool {
	value, vague := m.float(x, t)
	return flags&ir.NoNaNs != 0 && (vague || math.IsNaN(value)) || flags&ir.NoInfs != 0 && (vague || math.IsInf(value, 0))
}

// isSmallInteger reports whether sums of numbers like x come out the same in any order.
func isSmallInteger(x float64) bool { return x == math.Trunc(x) && math.Abs(x) < 1<<16 }

func (m *Machine) floatOperation(s *step, x, y scalar) scalar {
	t := s.v.Arg(0).Type.Scalar()
	if s.op != ir.OpFCmp {
		return m.floatArithmetic(s.op, s.flags, t, x, y)
	}
	if x.poison || y.poison || m.breaks(s.flags, t, x) || m.breaks(s.flags, t, y) {
		return poison(1)
	}
	a, aVague := m.float(x, t)
	b, bVague := m.float(y, t)
	outcome := ir.FUNO
	switch {
	case a < b:
		outcome = ir.FOLT
	case a > b:
		outcome = ir.FOGT
	case a == b:
		outcome = ir.FOEQ
	}
	return known(apint.Bool(s.v.Pred()&outcome != 0)).vague(aVague || bVague)
}

func (m *Machine) floatArithmetic(op ir.Op, flags ir.Flags, t *ir.Type, x, y scalar) scalar {
	if x.poison || y.poison {
		return poison(t.Bits)
	}
	a, aVague := m.float(x, t)
	b, bVague := m.float(y, t)
	var value float64
	switch op {
	case ir.OpFAdd:
		value = a + b
	case ir.OpFSub:
		value = a - b
	case ir.OpFMul:
		value = a * b
	case ir.OpFDiv:
		value = a / b
	default:
		value = math.Mod(a, b)
	}
	if (op == ir.OpFAdd || op == ir.OpFSub) && isSmallInteger(a) && isSmallInteger(b) && value != 0 {
		flags &^= licences
	}
	return m.fastMath(flags, t, m.rounded(value, t).vague(aVague || bVague), x, y)
}

func (m *Machine) floatCast(s *step, x scalar, width int) scalar {
	from, to := s.v.Arg(0).Type.Scalar(), s.v.Type.Scalar()
	if s.op == ir.OpUIToFP || s.op == ir.OpSIToFP {
		exact := new(big.Float).SetInt(bigOf(x.bits, s.op == ir.OpSIToFP))
		value, _ := exact.Float64()
		if to.Kind == ir.FloatKind {
			single, _ := exact.Float32() // rounding twice could differ
			value = float64(single)
		}
		return m.rounded(value, to).vague(x.isVague())
	}
	value, vague := m.float(x, from)
	if to.IsFloat() {
		return m.fastMath(s.flags, to, m.rounded(value, to).vague(vague))
	}
	bits, fits := truncateFloat(value, width, s.op == ir.OpFPToSI)
	if vague || !fits {
		return poison(width)
	}
	return known(bits)
}

func bigOf(x apint.Int, signed bool) *big.Int {
	if signed {
		return x.SignedBig()
	}
	return x.Big()
}

// truncateFloat rounds towards zero. A value that does not fit gives the nearest that does, and a NaN zero.
func truncateFloat(value float64, width int, signed bool) (x apint.Int, fits bool) {
	least, most := apint.Zero(width), apint.AllOnes(width)
	if signed {
		least, most = apint.MinSigned(width), apint.MaxSigned(width)
	}
	if math.IsNaN(value) {
		return apint.Zero(width), false
	}
	if whole, _ := big.NewFloat(value).Int(nil); whole != nil && bigOf(apint.FromBig(width, whole), signed).Cmp(whole) == 0 {
		return apint.FromBig(width, whole), true
	}
	if value < 0 {
		return least, false
	}
	return most, false
}

// fused returns a × b + c, rounded once.
func fused(a, b, c float64, t *ir.Type) float64 {
	sum := math.FMA(a, b, c)
	if t.Kind != ir.FloatKind || math.IsNaN(sum) || math.IsInf(sum, 0) || sum == 0 {
		return sum
	}
	const allDigits = 600 // enough for any sum of a product of floats and a float
	single, _ := new(big.Float).SetPrec(allDigits).Add(big.NewFloat(a*b), big.NewFloat(c)).Float32()
	return float64(single)
}

// A mathFunc is a function of the maths library, by the name that it has in C or as an intrinsic.
type mathFunc struct {
	name   string
	unary  func(float64) float64
	binary func(float64, float64) float64
	// approximate says that libraries differ in the last digit.
	approximate bool
	// skipsNaN marks a minimum or maximum that gives its other operand if one is a NaN.
	skipsNaN bool
}

var mathFuncs = [...]mathFunc{
	{name: "sqrt", unary: math.Sqrt},
	{name: "fabs", unary: math.Abs},
	{name: "floor", unary: math.Floor},
	{name: "ceil", unary: math.Ceil},
	{name: "trunc", unary: math.Trunc},
	{name: "round", unary: math.Round},
	{name: "roundeven", unary: math.RoundToEven},
	{name: "rint", unary: math.RoundToEven},
	{name: "nearbyint", unary: math.RoundToEven},
	{name: "fmod", binary: math.Mod},
	{name: "copysign", binary: math.Copysign},
	{name: "minimum", binary: least},
	{name: "maximum", binary: greatest},
	{name: "minnum", binary: least, skipsNaN: true},
	{name: "fmin", binary: least, skipsNaN: true},
	{name: "maxnum", binary: greatest, skipsNaN: true},
	{name: "fmax", binary: greatest, skipsNaN: true},
	{name: "sin", unary: math.Sin, approximate: true},
	{name: "cos", unary: math.Cos, approximate: true},
	{name: "tan", unary: math.Tan, approximate: true},
	{name: "asin", unary: math.Asin, approximate: true},
	{name: "acos", unary: math.Acos, approximate: true},
	{name: "atan", unary: math.Atan, approximate: true},
	{name: "exp", unary: math.Exp, approximate: true},
	{name: "exp2", unary: math.Exp2, approximate: true},
	{name: "log", unary: math.Log, approximate: true},
	{name: "log2", unary: math.Log2, approximate: true},
	{name: "log10", unary: math.Log10, approximate: true},
	{name: "pow", binary: math.Pow, approximate: true},
	{name: "atan2", binary: math.Atan2, approximate: true},
}

func least(a, b float64) float64    { return min(a, b) }
func greatest(a, b float64) float64 { return max(a, b) }

// mathNamed returns the function of a name, or nil.
func mathNamed(name string) *mathFunc {
	if i := slices.IndexFunc(mathFuncs[:], func(f mathFunc) bool { return f.name == name }); i >= 0 {
		return &mathFuncs[i]
	}
	return nil
}

func orElse(a, b float64) float64 {
	if math.IsNaN(a) {
		return b
	}
	return a
}

// applyMath computes a function of one operand, which is then given twice, or of two.
func (m *Machine) applyMath(name string, t *ir.Type, x, y scalar) scalar {
	f := mathNamed(name)
	a, aVague := m.float(x, t)
	b, bVague := m.float(y, t)
	open := aVague || bVague || m.mode == Open && f.approximate
	if f.unary != nil {
		return m.rounded(f.unary(a), t).vague(open)
	}
	switch {
	case f.skipsNaN: // either of two zeros will do, and a signalling NaN may win
		open = open || m.mode == Open && (a == 0 && b == 0 && x.bits != y.bits || isSignalling(x, a) || isSignalling(y, b))
		a, b = orElse(a, b), orElse(b, a)
	case name == "copysign":
		open = open || y.undef.IsNegative()
	}
	return m.rounded(f.binary(a, b), t).vague(open)
}

func quietBit(width int) int {
	if width == 32 {
		return 22
	}
	return 51
}

func isSignalling(x scalar, value float64) bool {
	return math.IsNaN(value) && !x.bits.HasBit(quietBit(x.width()))
}

// floatClass returns the one bit of llvm.is.fpclass's mask that describes x.
func (m *Machine) floatClass(x scalar, t *ir.Type) uint64 {
	value, _ := m.float(x, t)
	leastNormal := 0x1p-1022
	if t.Kind == ir.FloatKind {
		leastNormal = 0x1p-126
	}
	rank := 0 // zero, subnormal, normal, infinite
	switch size := math.Abs(value); {
	case isSignalling(x, value):
		return 1
	case math.IsNaN(value):
		return 2
	case math.IsInf(size, 0):
		rank = 3
	case size >= leastNormal:
		rank = 2
	case size > 0:
		rank = 1
	}
	if math.Signbit(value) {
		return 1 << (5 - rank)
	}
	return 1 << (6 + rank)
}
