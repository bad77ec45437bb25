package expand

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
)

// Unsupported returns a part of e that would bring in a run-time routine, such as __udivdi3, if e were
// expanded before an instruction; or nil. A part whose value is already there needs nothing.
func (x *Expander) Unsupported(e *scev.Expr, at *ir.Value) (culprit *scev.Expr) {
	native := x.target.NativeBits()
	isDoubtful := func(part *scev.Expr) bool { return part.Width() > native || part.Kind == scev.Crossing }
	if !e.Any(isDoubtful) {
		return nil
	}
	x.visitMissing([]*scev.Expr{e}, at, func(part *scev.Expr) ([]*scev.Expr, bool) {
		if isDoubtful(part) && x.workingType(part) == nil {
			culprit = part
		}
		return part.Ops, culprit == nil
	})
	return culprit
}

func (x *Expander) canAdd(op target.Operation, t *ir.Type) bool {
	op.Type = t
	return x.target.CanAdd(x.graph.Func, op)
}

func operandOf(e *scev.Expr) target.Operand {
	switch {
	case !e.IsConst():
		return target.Varying
	case e.Int.IsPowerOfTwo():
		return target.PowerOfTwo
	}
	return target.Constant
}

var multiplication = target.Operation{Op: ir.OpMul}

// workingType returns the type in which the target can do e's own operation, or nil. That is e's
// type if it can be, and otherwise a narrower one that holds the values.
func (x *Expander) workingType(e *scev.Expr) *ir.Type {
	t := e.IntType()
	bitsOf := func(e *scev.Expr) int { return x.s.Range(e).UMax().BitLen() }
	inOwnType := func() int { return t.Bits }
	switch e.Kind {
	case scev.Mul:
		if len(e.Ops) == 2 && e.Ops[0].IsConst() {
			break // shifts and additions will do
		}
		// The low bits of a product depend only on the low bits of its factors.
		return x.typeFor(t, func() int { return bitsOf(e) }, multiplication)
	case scev.UDiv, scev.URem:
		division := target.Operation{Op: e.Kind.Op(), Second: operandOf(e.Ops[1])}
		return x.typeFor(t, func() int { return max(bitsOf(e.Ops[0]), bitsOf(e.Ops[1])) }, division)
	case scev.SDiv, scev.SRem, scev.Shl, scev.LShr, scev.AShr:
		return x.typeFor(t, inOwnType, target.Operation{Op: e.Kind.Op(), Second: operandOf(e.Ops[1])})
	case scev.Ctlz, scev.Cttz:
		return x.typeFor(t, inOwnType, target.Operation{Op: ir.OpCall, Intrinsic: e.Kind.Intrinsic()})
	case scev.Power:
		modulus := e.AsPower().Modulus
		if modulus.IsZero() {
			return x.typeFor(t, inOwnType, multiplication)
		}
		// If each product is reduced before it is added, a type need only hold one product, or a short sum of residues.
		const carryBits = 4
		residueBits := x.s.Range(modulus).UMax().BitLen()
		needed := func() int { return residueBits + max(residueBits, carryBits) }
		return x.typeFor(t, needed, multiplication, target.Operation{Op: ir.OpURem, Second: operandOf(modulus)})
	case scev.Crossing:
		return x.unlessBinomialsFail(t, e.AsCrossing().Coefficients)
	case scev.AddRec:
		if x.Mode == Canonical && (len(e.Ops) > 2 || !e.Step().IsConst()) {
			return x.unlessBinomialsFail(t, e.Ops)
		}
	}
	return x.typeFor(t, inOwnType, target.Operation{Op: ir.OpAdd})
}

// unlessBinomialsFail returns t if the target can evaluate a polynomial, whose binomials take a few more bits; or nil.
func (x *Expander) unlessBinomialsFail(t *ir.Type, coefficients []*scev.Expr) *ir.Type {
	product := coefficients[0].IntType()
	if degree := len(coefficients) - 1; degree > 1 {
		product = product.WithBits(product.Bits + degree)
	}
	if !x.canAdd(multiplication, product) {
		return nil
	}
	return t
}

// typeFor returns t if some operations can be done in it; or else a narrower type of the bits needed in which they can; or nil.
func (x *Expander) typeFor(t *ir.Type, needed func() int, ops ...target.Operation) *ir.Type {
	suits := func(t *ir.Type) bool {
		return !slices.ContainsFunc(ops, func(op target.Operation) bool { return !x.canAdd(op, t) })
	}
	if suits(t) {
		return t
	}
	least := needed()
	for _, bits := range [...]int{32, 64, 16, 8} {
		if least <= bits && bits < t.Bits && suits(t.WithBits(bits)) {
			return t.WithBits(bits)
		}
	}
	return nil
}

// typeOf is [Expander.workingType] for an expression that is being expanded, and so must have one.
func (x *Expander) typeOf(e *scev.Expr) *ir.Type {
	if e.Width() > x.target.NativeBits() {
		if t := x.workingType(e); t != nil {
			return t
		}
	}
	return e.IntType()
}

// resized returns values in another width, extended with zeros.
func (x *Expander) resized(values []*ir.Value, t *ir.Type, at *ir.Value) []*ir.Value {
	b := x.builder(at)
	for i, v := range values {
		if v.Op == ir.OpZExt && v.Type != t && x.inScope(v.Arg(0), at) {
			v = v.Arg(0)
		}
		values[i] = b.Resize(v, t, false)
	}
	return values
}
