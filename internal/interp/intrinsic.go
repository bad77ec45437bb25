package interp

import (
	"math"
	"strings"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// lane returns scalar i of an argument, and a scalar argument itself whatever i is.
func (m *Machine) lane(call *Call, arg, i int) scalar {
	return slot{shape: m.shape(call.Site.Arg(arg).Type)}.lane(call.Args[arg], i)
}

func (m *Machine) intrinsic(call Call, result Value) {
	id, args := call.Callee.Intrinsic, call.Args
	out := slot{shape: m.shape(call.Site.Type)}
	op, flag, checked := id.Overflow()
	switch {
	case id.IsMemOp():
		m.memOp(&call, id)
	case id == ir.MaskedLoad || id == ir.MaskedStore || id == ir.MaskedGather || id == ir.MaskedScatter:
		m.masked(&call, id, result)
	case checked:
		for i := range out.lanes() / 2 {
			x, y := m.lane(&call, 0, i), m.lane(&call, 1, i)
			_, broken := ring(op, x, y)
			overflows := known(apint.Bool(broken&flag != 0)).vague(x.isVague() || y.isVague())
			overflows.poison = x.poison || y.poison
			out.setLane(result, i, m.arithmetic(op, 0, x, y))
			out.setLane(result, i+out.lanes()/2, overflows)
		}
	case id.IsReduction():
		out.setLane(result, 0, m.reduce(&call, id))
	case id.IsLanewise() || id.IsElementary():
		for i := range out.lanes() {
			out.setLane(result, i, m.lanewiseIntrinsic(&call, id, i))
		}
	case id == ir.Expect || id == ir.ExpectWithProbability || id == ir.ThreadLocalAddress:
		copy(result, args[0])
	case id == ir.PtrMask:
		for i := range out.lanes() {
			p := m.lane(&call, 0, i)
			masked := m.arithmetic(ir.OpAnd, 0, p, resize(m.lane(&call, 1, i), p.width(), true))
			masked.origin = p.origin
			out.setLane(result, i, masked)
		}
	default:
		m.otherIntrinsic(&call, id, result)
	}
}

func (m *Machine) otherIntrinsic(call *Call, id ir.Intrinsic, result Value) {
	name := call.Callee.Name()
	switch {
	case id == ir.NoAliasScopeDecl:
		if m.opts.Audit {
			m.declareScopes(call.Site.Arg(0))
		}
	case id == ir.DoNothing || id == ir.SideEffect || strings.HasPrefix(name, "llvm.prefetch") || name == "llvm.x86.avx.vzeroupper":
	case id == ir.Trap:
		panic(&Stop{Cause: Exited, Reason: "the program traps", At: m.at, Status: abortStatus, How: Abnormal})
	case id == ir.IsConstant || id == ir.ObjectSize: // the answer depends on how much the optimiser knows
		unknown := known(apint.Zero(call.Site.Type.Bits))
		if id == ir.ObjectSize && call.Args[1][0].Bits == 0 {
			unknown.bits = unknown.bits.Not()
		}
		unknown.poison = id == ir.ObjectSize && call.Args[0][0].Poison // it may be computed from the pointer's offset
		write(result, unknown.vague(m.mode == Open))
	case id == ir.StackSave:
		result[0].Bits = uint64(len(m.stack.objects))
	case id == ir.StackRestore:
		for _, o := range m.stack.objects[min(m.defined(call.Args[0][0], "a saved stack"), uint64(len(m.stack.objects))):] {
			o.Dead = true
		}
	case strings.HasPrefix(name, "llvm.eh.typeid.for") && len(result) == 1 && len(call.Args) == 1:
		result[0].Bits = uint64(uint16(call.Args[0][0].Bits>>2)) + 1
	case strings.HasPrefix(name, "llvm.vector.reverse.") && len(call.Args) == 1 && call.Site.Arg(0).Type == call.Site.Type:
		out := slot{shape: m.shape(call.Site.Type)}
		for i := range out.lanes() {
			out.setLane(result, out.lanes()-1-i, m.lane(call, 0, i))
		}
	default:
		m.stop(Unsupported, "%s is not supported", name)
	}
}

func (m *Machine) memOp(call *Call, id ir.Intrinsic) {
	to, from := call.Args[0][0], call.Args[1][0]
	size := int64(m.defined(call.Args[2][0], "the length"))
	switch fields := call.Site.Meta(ir.MetaTBAAStruct); {
	case id.IsMemTransfer() && fields != nil && size > 0 && m.mode == Open:
		m.copyFields(to, from, size, id == ir.Memmove, fields)
	case id.IsMemTransfer():
		m.copyBytes(to, from, size, id == ir.Memmove)
	default:
		m.setBytes(to, from, size)
	}
	if call.Args[3][0].Bits != 0 {
		m.opts.Host.Volatile(m, call.Site, to, nil)
	}
}

func (m *Machine) masked(call *Call, id ir.Intrinsic, result Value) {
	writes := id == ir.MaskedStore || id == ir.MaskedScatter
	pointer, data, t := 0, result, call.Site.Type
	if writes {
		pointer, data, t = 1, call.Args[0], call.Site.Arg(0).Type
	} else {
		copy(result, call.Args[2])
	}
	if t.Elem.BitSize()%8 != 0 {
		m.stop(Unsupported, "%v on %v is not supported", id, t)
	}
	lane, pointers := m.shape(t.Elem), call.Args[pointer]
	for i, enabled := range call.Args[pointer+1] {
		if m.defined(enabled, "a mask") == 0 {
			continue
		}
		p := pointers[min(i, len(pointers)-1)]
		if id == ir.MaskedLoad || id == ir.MaskedStore {
			p.Bits += uint64(int64(i) * lane.size)
		}
		if o, offset := m.access(p, lane.size, 1, writes); writes {
			m.put(o, offset, data[i*lane.cells:], lane)
		} else {
			m.get(o, offset, data[i*lane.cells:], lane)
		}
	}
}

func (m *Machine) reduce(call *Call, id ir.Intrinsic) scalar {
	t, vector := call.Site.Type, len(call.Args)-1
	total := m.lane(call, 0, 0)
	op, step := id.Reduces()
	for i := 1 - vector; i < call.Site.Arg(vector).Type.Len; i++ {
		switch x := m.lane(call, vector, i); {
		case total.poison || x.poison:
			return poison(t.Bits)
		case op.IsIntBinary():
			total = m.arithmetic(op, 0, total, x)
		case step.IsMinMax():
			total = choice(compare(step.MinMaxPred(), 0, total, x), total, x)
		case op.IsBinary():
			total = m.floatArithmetic(op, 0, t, total, x)
		default:
			total = m.applyMath(strings.TrimPrefix(step.String(), "llvm."), t, total, x)
		}
	}
	return total
}

func (m *Machine) lanewiseIntrinsic(call *Call, id ir.Intrinsic, lane int) scalar {
	var operands [3]scalar
	width, vague := call.Site.Type.Scalar().Bits, false
	for i := range operands {
		operands[i] = m.lane(call, min(i, len(call.Args)-1), lane)
		if vague = vague || operands[i].isVague(); operands[i].poison {
			return poison(width)
		}
	}
	x, y, z := operands[0], operands[1], operands[2]
	switch {
	case id.TakesFloats():
		return m.floatIntrinsic(call, id, x, y, z)
	case id == ir.BSwap:
		return x.each(apint.Int.ReverseBytes)
	case id == ir.BitReverse:
		return x.each(apint.Int.Reverse)
	case id == ir.Abs && y.bits.IsOne() && (vague || x.bits.IsMinSigned()),
		(id == ir.Ctlz || id == ir.Cttz) && y.bits.IsOne() && x.bits.AndNot(x.undef).IsZero():
		return poison(width)
	}
	return known(integerIntrinsic(id, width, x.bits, y.bits, z.bits)).vague(vague)
}

func integerIntrinsic(id ir.Intrinsic, width int, x, y, z apint.Int) apint.Int {
	switch id {
	case ir.Abs:
		return x.Abs()
	case ir.SCmp:
		return apint.Signed(width, int64(x.SCmp(y)))
	case ir.UCmp:
		return apint.Signed(width, int64(x.UCmp(y)))
	case ir.Ctpop:
		return apint.New(width, uint64(x.OnesCount()))
	case ir.Ctlz:
		return apint.New(width, uint64(x.LeadingZeros()))
	case ir.Cttz:
		return apint.New(width, uint64(x.TrailingZeros()))
	case ir.FShl, ir.FShr:
		n := z.URem(apint.New(width, uint64(width))).Clamp(width)
		if id == ir.FShl {
			n = width - n
		}
		return x.Shl(width - n).Or(y.LShr(n))
	}
	return [...]func(apint.Int, apint.Int) apint.Int{
		ir.SMin: apint.Int.SMin, ir.SMax: apint.Int.SMax, ir.UMin: apint.Int.UMin, ir.UMax: apint.Int.UMax,
		ir.SAddSat: apint.Int.SAddSat, ir.UAddSat: apint.Int.UAddSat, ir.SSubSat: apint.Int.SSubSat, ir.USubSat: apint.Int.USubSat,
	}[id](x, y)
}

func (m *Machine) floatIntrinsic(call *Call, id ir.Intrinsic, x, y, z scalar) scalar {
	t, flags := call.Site.Arg(0).Type.Scalar(), call.Site.Flags()
	if id == ir.FAbs || id == ir.CopySign { // these work on the bits alone
		r := m.withSign(x, t, id == ir.CopySign && y.bits.IsNegative())
		if r.undef = r.undef.And(apint.MaxSigned(t.Bits)); id == ir.CopySign {
			r.undef = r.undef.Or(y.undef.And(apint.MinSigned(t.Bits)))
		}
		return m.fastMath(flags, t, r, x, y).vague(m.mode == Open && id == ir.CopySign && flags&ir.NoSignedZeros != 0)
	}
	a, vague := m.float(x, t)
	switch id {
	case ir.FPToSISat, ir.FPToUISat:
		bits, _ := truncateFloat(a, call.Site.Type.Scalar().Bits, id == ir.FPToSISat)
		return known(bits).vague(vague)
	case ir.IsFPClass:
		return known(apint.Bool(m.floatClass(x, t)&y.bits.Uint64() != 0)).vague(x.isVague())
	case ir.PowI:
		return m.rounded(math.Pow(a, float64(y.bits.Int64())), t).vague(m.mode == Open || vague || y.isVague())
	case ir.FMA, ir.FMulAdd:
		b, bVague := m.float(y, t)
		c, cVague := m.float(z, t)
		r := m.rounded(fused(a, b, c, t), t)
		if id == ir.FMulAdd { // it may be fused or not
			apart := m.floatArithmetic(ir.OpFAdd, 0, t, m.floatArithmetic(ir.OpFMul, 0, t, x, y), z)
			r = apart.vague(m.mode == Open && apart.bits != r.bits)
		}
		return m.fastMath(flags, t, r.vague(vague || bVague || cVague), x, y, z)
	}
	return m.fastMath(flags, t, m.applyMath(id.String()[len("llvm."):], t, x, y), x, y)
}
