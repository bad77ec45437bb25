package fold

import (
	"embed"
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/rules"
)

//go:embed *.rules
var ruleFiles embed.FS

// Identities are the rules that replace an instruction by a constant or by one of the values that it is made of.
var Identities = rules.Set{Files: &ruleFiles}

// Simplify returns a constant, or a value that is available at an instruction, that may replace it.
// The instruction need not be in a block. dom may be nil; it lets dominating conditions count.
// A call that has side effects may simplify too: only its result is replaced.
func Simplify(v *ir.Value, dom *flow.DomTree) *ir.Value {
	return simplifier{facts: facts.At(v, dom)}.instruction(v)
}

// Quick is [Simplify] without the costly search for what is known of variables' bits and ranges.
func Quick(v *ir.Value) *ir.Value { return simplifier{quick: true}.instruction(v) }

func (s simplifier) instruction(v *ir.Value) *ir.Value {
	if v.Op == ir.OpPhi {
		return s.phi(v)
	}
	if v.Type.IsVoid() || v.NumArgs() > maxOperands {
		return nil
	}
	var args [maxOperands]*ir.Value
	if result := s.simplify(v, v.AppendArgs(args[:0])); result != v {
		return result
	}
	return nil
}

// Fold is [Simplify] in the form of [ir.Builder.Fold].
func Fold(v *ir.Value) *ir.Value { return Simplify(v, nil) }

// With is [Simplify] for an instruction, other than a phi, as it would be with other operands, which need not be
// constants. The result is a constant, one of args, or something that they are computed from. v is left as it is.
func With(v *ir.Value, args []*ir.Value) *ir.Value {
	if v.Op == ir.OpPhi || v.Type.IsVoid() || len(args) > maxOperands {
		return nil
	}
	var copied [maxOperands]*ir.Value
	if result := (simplifier{nested: true}).simplify(v, append(copied[:0], args...)); result != v {
		return result
	}
	return nil
}

// maxOperands bounds the operands of an instruction that is simplified.
const maxOperands = 10

type simplifier struct {
	facts  facts.Query
	quick  bool
	nested bool // it is trying out other operands, and must not do so again
}

// simplify may reorder args.
func (s simplifier) simplify(v *ir.Value, args []*ir.Value) *ir.Value {
	if result := Constant(v, args); result != nil {
		return result
	}
	for i, arg := range args {
		if arg.Op == ir.OpPoison && facts.PropagatesPoison(v, i) {
			return v.Type.Poison()
		}
	}
	if v.Op.IsBinary() && (args[0].Op == ir.OpUndef || args[1].Op == ir.OpUndef) {
		return undefBinary(v.Op, args[0], args[1])
	}
	if result := Identities.Apply(v, args, s.facts, nil); result != nil {
		return result
	}
	switch v.Op {
	case ir.OpICmp:
		return s.compare(v, args)
	case ir.OpFCmp:
		return s.floatCompare(v, args[0], args[1])
	case ir.OpSelect:
		return s.selection(args[0], args[1], args[2])
	case ir.OpGEP:
		return simplifyAddress(v, args)
	case ir.OpLoad:
		return simplifyLoad(v, args[0])
	case ir.OpCall:
		return s.call(v, args)
	case ir.OpFreeze:
		return when(s.facts.IsWellDefined(args[0]), args[0])
	case ir.OpExtractValue, ir.OpInsertValue, ir.OpExtractElement, ir.OpInsertElement, ir.OpShuffleVector:
		return s.member(v, args)
	}
	switch {
	case v.Op.IsCast():
		return simplifyCast(v, args[0])
	case v.Op.IsIntBinary():
		return s.arithmetic(v, args)
	case v.Op.IsBinary():
		return s.floatArithmetic(v, args[0], args[1])
	}
	return nil
}

func when(holds bool, v *ir.Value) *ir.Value {
	if holds {
		return v
	}
	return nil
}

func (s simplifier) arithmetic(v *ir.Value, args []*ir.Value) *ir.Value {
	x, y, t := args[0], args[1], v.Type
	switch {
	case t.Scalar().IsBool() && (v.Op == ir.OpAnd || v.Op == ir.OpOr):
		if result := junction(v.Op, x, y, true); result != nil {
			return result
		}
	case !s.quick && (v.Op == ir.OpAnd || v.Op == ir.OpOr || v.Op.IsShift() && !y.IsConst() || v.Op == ir.OpLShr):
		if result := s.byBits(v, x, y); result != nil {
			return result
		}
	case v.Op == ir.OpSub && x.Opcode() == ir.OpPtrToInt && y.Opcode() == ir.OpPtrToInt:
		xBase, xOffset := x.Arg(0).StripOffsets()
		yBase, yOffset := y.Arg(0).StripOffsets()
		if xBase == yBase && t.IsInt() && t.Bits <= xBase.Type.IndexBits() {
			return t.Int(xOffset - yOffset)
		}
	case v.Op.IsDivision() && y.Op == ir.OpAggregate:
		for _, lane := range y.Args() {
			if lane.IsZero() || lane.IsUndefOrPoison() {
				return t.Poison()
			}
		}
	}
	return s.thread(v, args)
}

// byBits simplifies an and, an or or a shift by the bits that are known of its operands.
func (s simplifier) byBits(v, x, y *ir.Value) *ir.Value {
	if v.Type.Scalar().Bits > apint.MaskWidth {
		return s.byLowBits(v, x, y)
	}
	ky := s.facts.WideBits(y)
	if ky.IsUnknown() && (v.Op == ir.OpAnd || v.Op == ir.OpOr) {
		return nil
	}
	kx := s.facts.WideBits(x)
	xWithinY, yWithinX := kx.Possible().SubsetOf(ky.One), ky.Possible().SubsetOf(kx.One)
	// A count that is a multiple of a power of two, no less than the width, is zero or else gives poison.
	zeroOrTooFar := ky.TrailingZeros() >= bits.Len(uint(kx.Width-1))
	switch {
	case v.Op.IsShift() && (ky.One.High != 0 || ky.One.Low >= uint64(kx.Width)):
		return v.Type.Poison()
	case v.Op.IsShift() && zeroOrTooFar, v.Op == ir.OpAnd && xWithinY, v.Op == ir.OpOr && yWithinX:
		return x
	case v.Op == ir.OpAnd && yWithinX, v.Op == ir.OpOr && xWithinY:
		return y
	}
	if c, ok := facts.CombineWide(v.Op, kx, ky).Constant(); ok {
		return v.Type.Const(c)
	}
	return nil
}

// byLowBits folds a mask that keeps only known bits of an integer that is too wide for all of them to be known.
func (s simplifier) byLowBits(v, x, y *ir.Value) *ir.Value {
	mask, ok := y.AsInt()
	if !ok || v.Op != ir.OpAnd || mask.BitLen() > apint.MaskWidth {
		return nil
	}
	if k := s.facts.LowBits(x); mask.Mask().SubsetOf(k.Known()) {
		return v.Type.Const(k.One.And(mask.Mask()).Int(mask.Width()))
	}
	return nil
}

// junction simplifies an and or an or of conditions of which one implies something of the other.
// Unless it is eager, y may be poison where x decides.
func junction(op ir.Op, x, y *ir.Value, eager bool) *ir.Value {
	neutral := op == ir.OpAnd
	if holds, known := facts.Implies(guards.If(x, neutral), y); known {
		if holds == neutral {
			return x
		}
		return x.Type.Bool(!neutral)
	}
	holds, known := facts.Implies(guards.If(y, neutral), x)
	switch {
	case !known:
		return nil
	case holds != neutral:
		return x.Type.Bool(!neutral)
	}
	return when(eager || facts.ImpliesPoison(y, x), y)
}

// thread tries an operation with a constant on each value that a select or phi may be, and succeeds if the results agree.
func (s simplifier) thread(v *ir.Value, args []*ir.Value) *ir.Value {
	const maxEntries = 8
	x, c := args[0], args[1]
	if s.nested || !c.IsConst() || x.Op != ir.OpSelect && x.Op != ir.OpPhi || x.NumArgs() > maxEntries {
		return nil
	}
	try := func(entry *ir.Value) *ir.Value {
		if !entry.IsConst() && v.Op != ir.OpICmp {
			return nil
		}
		result := simplifier{nested: true}.simplify(v, []*ir.Value{entry, c})
		return when(result != nil && result.IsConst(), result)
	}
	if x.Op == ir.OpSelect {
		switch a, b := try(x.Arg(1)), try(x.Arg(2)); {
		case a == nil || b == nil:
			return nil
		case a == x.Arg(1) && b == x.Arg(2):
			return x
		case a.Type == x.Arg(0).Type && a.IsAllOnes() && b.IsZero():
			return x.Arg(0)
		default:
			return when(a == b, a)
		}
	}
	var common *ir.Value
	for _, entry := range x.Args() {
		if entry == x {
			continue
		}
		if !entry.IsConst() {
			return nil // what is known of it here may be about its value on a later trip
		}
		result := try(entry)
		if result == nil || common != nil && result != common {
			return nil
		}
		common = result
	}
	return common
}

// phi finds the one value of a phi. An undef or poison entry may be taken for it, if it is available on that edge too, and is no poison where there was only undef.
func (s simplifier) phi(phi *ir.Value) *ir.Value {
	var blank *ir.Value // undef if any entry is, and otherwise poison if any is
	common, trivial := phi.SoleValue(func(arg *ir.Value) bool {
		isBlank := arg != nil && arg.IsUndefOrPoison()
		if isBlank && (blank == nil || arg.Op == ir.OpUndef) {
			blank = arg
		}
		return isBlank
	})
	switch {
	case !trivial || phi.NumArgs() == 0 || phi.Block() == nil:
		return nil
	case common == nil && blank == nil:
		return phi.Type.Poison()
	case common == nil:
		return blank
	case blank == nil:
		return when(common.Block() != phi.Block(), common)
	}
	return when(s.availableIn(common, phi.Block()) && (blank.Op == ir.OpPoison || s.facts.NeverPoison(common)), common)
}

// availableIn reports whether a value is defined before a block starts.
func (s simplifier) availableIn(v *ir.Value, b *ir.Block) bool {
	switch {
	case !v.IsInstr():
		return true
	case v.Op.IsTerminator() || v.Block() == nil:
		return false
	case s.facts.Dom != nil:
		return s.facts.Dom.StrictlyDominates(v.Block(), b)
	}
	return v.Block() == b.Func.Entry()
}

// simplifyCast removes a round trip that loses no bits.
func simplifyCast(v, x *ir.Value) *ir.Value {
	if v.Op == ir.OpBitCast && x.Type == v.Type {
		return x
	}
	if !x.Opcode().IsCast() || x.Arg(0).Type != v.Type {
		return nil
	}
	switch inner := x.Opcode(); v.Op {
	case ir.OpBitCast:
		return when(inner == ir.OpBitCast, x.Arg(0))
	case ir.OpPtrToInt:
		return when(inner == ir.OpIntToPtr && facts.Width(v.Type) <= facts.Width(x.Type) && !x.Type.IsNonIntegral(), x.Arg(0))
	case ir.OpIntToPtr:
		return when(inner == ir.OpPtrToInt && facts.Width(v.Type) <= facts.Width(x.Type) && !v.Type.IsNonIntegral(), x.Arg(0))
	}
	return nil
}

func simplifyAddress(gep *ir.Value, args []*ir.Value) *ir.Value {
	base := args[0]
	switch {
	case base.Type != gep.Type:
		return nil
	case base.Op == ir.OpUndef, !slices.ContainsFunc(args[1:], func(index *ir.Value) bool { return !index.IsZero() && index.Op != ir.OpUndef }):
		return base
	case gep.ElemType().HasFixedSize() && gep.ElemType().Size() == 0 && len(args) == 2:
		return base
	}
	return nil
}

// simplifyLoad reads constant memory, also at an unknown place in memory that is all zero.
func simplifyLoad(load, pointer *ir.Value) *ir.Value {
	const maxSteps = 8
	base := pointer
	for n := 0; base.Op == ir.OpGEP && n < maxSteps; n++ {
		base = base.Arg(0)
	}
	if load.Has(ir.Volatile) || base == pointer || !base.IsConst() {
		return nil
	}
	if c := Load(load.Type, pointer); c != nil {
		return c
	}
	if init, _ := ConstantMemory(base); init != nil && init.IsZero() && load.Type.HasFixedSize() {
		return load.Type.Zero()
	}
	return nil
}

func (s simplifier) call(v *ir.Value, args []*ir.Value) *ir.Value {
	id := v.Intrinsic()
	if op, _, ok := id.Overflow(); ok && (op == ir.OpSub && args[0] == args[1] || op == ir.OpMul && (args[0].IsZero() || args[1].IsZero())) {
		return v.Type.Zero()
	}
	switch {
	case id.IsMinMax():
		return when(args[0].Op == ir.OpUndef, args[1])
	case id == ir.FAbs:
		return when(s.facts.Never(args[0], facts.SignSet|facts.NaN), args[0])
	case id == ir.PtrMask:
		return when(args[1].IsAllOnes() || args[0].IsZero(), args[0])
	case id == ir.MaskedLoad || id == ir.MaskedGather:
		return when(args[1].IsZero(), args[2])
	case id.IsRounding():
		inner := args[0].Intrinsic()
		return when(inner.IsRounding() || args[0].Op == ir.OpSIToFP || args[0].Op == ir.OpUIToFP, args[0])
	}
	return nil
}

func (s simplifier) floatArithmetic(v, x, y *ir.Value) *ir.Value {
	for _, arg := range [...]*ir.Value{x, y} {
		if s.constantClass(arg) == facts.NaN {
			return quietNaN(v.Type)
		}
	}
	switch {
	case v.Op == ir.OpFAdd && y.IsZero():
		return when(s.facts.Never(x, facts.NegZero), x) // -0 + +0 is +0
	case !v.Has(ir.Reassoc):
	// An operation that undoes the one before it, as it does on the reals.
	case v.Op == ir.OpFAdd && v.Has(ir.NoSignedZeros) && x.Op == ir.OpFSub && x.Arg(1) == y,
		v.Op == ir.OpFSub && v.Has(ir.NoSignedZeros) && x.Op == ir.OpFAdd && x.Arg(1) == y,
		v.Op == ir.OpFDiv && v.Has(ir.NoNaNs) && x.Op == ir.OpFMul && x.Arg(1) == y,
		v.Op == ir.OpFMul && v.Has(ir.NoNaNs|ir.NoSignedZeros) && x == y && x.Intrinsic() == ir.Sqrt:
		return x.Arg(0)
	}
	return nil
}

func (s simplifier) constantClass(v *ir.Value) facts.FloatClass {
	if !v.IsConst() {
		return facts.AnyFloat
	}
	return s.facts.Classes(v)
}
