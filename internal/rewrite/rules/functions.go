package rules

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// A function is evaluated while compiling.
type function uint8

const (
	noFunction function = iota

	plus
	minus
	times
	quotient
	remainder
	bitAnd
	bitOr
	bitXor
	shiftLeft
	shiftRight
	shiftSigned     // ashr(C, D)
	signedQuotient  // sdiv(C, D)
	signedRemainder // srem(C, D)
	leastUnsigned   // umin(C, D)
	trailingZeros   // tz(C)
	reciprocal      // recip(C): the inverse of an odd C under multiplication
	widened         // wide(C): sign-extended to the width of its place
	widthOf         // width(x)
	maskOf          // mask(x): as many low bits as x is wide
	signBitsOf      // signbits(x)

	conjunction
	disjunction
	negation
	equal
	unequal
	below
	belowOrEqual
	above
	aboveOrEqual
	signedBelow        // slt(C, D)
	signedBelowOrEqual // sle(C, D)
	signedAboveOrEqual // sge(C, D)
	isLowMask          // lowmask(C)
	noUnsignedWrap     // nuw(C + D), also of -, * and <<
	noSignedWrap       // nsw(C + D)
	fitsSigned         // fits(C, x): C is the sign extension of a value of x's type
	isBool             // bool(x)
	isConstant         // const(x)
	hasOneUse          // once(x)
	isGoodType         // better(x, y): x's type is no worse to compute in than y's

	isPowerOfTwo       // pow2(x), also of a constant
	isPowerOfTwoOrZero // pow2z(x)
	isNonNegative      // nonneg(x), also of a constant
	isNonZero          // nonzero(x)
	areClear           // clear(x, C): those bits of x are zero
	areSet             // set(x, C)
	areDisjoint        // disjoint(x, y)
	isNeverUndef       // defined(x)
	isNeverPoison      // safe(x)
	impliesPoison      // poisons(x, y): y is poison if x is
)

var functionNames = [...]string{
	shiftSigned: "ashr", signedQuotient: "sdiv", signedRemainder: "srem", leastUnsigned: "umin", trailingZeros: "tz",
	reciprocal: "recip", widened: "wide", widthOf: "width", maskOf: "mask", signBitsOf: "signbits",
	shiftRight: "lshr", below: "ult", belowOrEqual: "ule", aboveOrEqual: "uge", signedAboveOrEqual: "sge",
	signedBelow: "slt", signedBelowOrEqual: "sle", isLowMask: "lowmask", noUnsignedWrap: "nuw", noSignedWrap: "nsw",
	fitsSigned: "fits", isBool: "bool", isConstant: "const", hasOneUse: "once", isGoodType: "better",
	isPowerOfTwo: "pow2", isPowerOfTwoOrZero: "pow2z", isNonNegative: "nonneg", isNonZero: "nonzero", areClear: "clear",
	areSet: "set", areDisjoint: "disjoint", isNeverUndef: "defined", isNeverPoison: "safe", impliesPoison: "poisons",
}

var comparisons = [...]ir.Pred{
	equal: ir.EQ, unequal: ir.NE, below: ir.ULT, belowOrEqual: ir.ULE, above: ir.UGT, aboveOrEqual: ir.UGE,
	signedBelow: ir.SLT, signedBelowOrEqual: ir.SLE, signedAboveOrEqual: ir.SGE,
}

// consultsFacts lists the functions that ask package facts about a value. So does a comparison of values, such as ule(x, y).
var consultsFacts = []function{
	signBitsOf, isPowerOfTwo, isPowerOfTwoOrZero, isNonNegative, isNonZero, areClear, areSet, areDisjoint, isNeverUndef, isNeverPoison, impliesPoison,
}

func functionNamed(word string) function {
	return function(max(slices.Index(functionNames[:], word), 0))
}

type infix struct {
	word     string
	level    int
	function function
}

// infixes has the longer of two words that start alike first.
var infixes = [...]infix{
	{"||", 1, disjunction}, {"&&", 2, conjunction}, {"<<", 5, shiftLeft}, {">>", 5, shiftRight},
	{"==", 3, equal}, {"!=", 3, unequal}, {"<=", 3, belowOrEqual}, {">=", 3, aboveOrEqual}, {"<", 3, below}, {">", 3, above},
	{"+", 4, plus}, {"-", 4, minus}, {"|", 4, bitOr}, {"^", 4, bitXor},
	{"*", 5, times}, {"/", 5, quotient}, {"%", 5, remainder}, {"&", 5, bitAnd},
}

// AsksFacts reports whether the rule depends on what is known about a value that is no constant.
func (r *Rule) AsksFacts() bool {
	asks := false
	if r.Condition != nil {
		r.Condition.Walk(func(n *Node) {
			asks = asks || n.Kind == Operation || slices.Contains(consultsFacts, n.function) && !n.Args[0].IsNumber()
		})
	}
	return asks
}

// NeedsDefined reports whether the rule's condition says that a named value is not undef.
func (r *Rule) NeedsDefined(slot int) bool {
	needs := false
	if r.Condition != nil {
		r.Condition.Walk(func(n *Node) { needs = needs || n.function == isNeverUndef && n.Args[0].Slot == slot })
	}
	return needs
}

// ownWidth returns the width of the widest constant in an expression, or 0.
func (m *match) ownWidth(n *Node) int {
	if n.Kind == Integer {
		return m.slots[n.Slot].Type.Scalar().Bits
	}
	width := 0
	if n.function != widened {
		for _, arg := range n.Args {
			width = max(width, m.ownWidth(arg))
		}
	}
	return width
}

// number evaluates an expression for a place of some width.
func (m *match) number(n *Node, width int) apint.Int {
	if n.Kind == Literal {
		return m.compute(n, width)
	}
	return m.compute(n, max(m.ownWidth(n), width)).ZExt(width)
}

func (n *Node) literal(width int) apint.Int {
	switch n.word {
	case "min":
		return apint.MinSigned(width)
	case "max":
		return apint.MaxSigned(width)
	case "bits":
		return apint.New(width, uint64(width))
	case "top":
		return apint.New(width, uint64(width-1))
	}
	return apint.Signed(width, n.number)
}

func (m *match) compute(n *Node, width int) apint.Int {
	count := func(k int) apint.Int { return apint.New(width, uint64(k)) }
	switch n.Kind {
	case Integer:
		x, _ := m.slots[n.Slot].AsInt()
		return x.ZExt(width)
	case Literal:
		return n.literal(width)
	}
	switch v := m.slots[n.Args[0].Slot]; n.function {
	case widthOf:
		return count(facts.Width(v.Type))
	case maskOf:
		return apint.LowBits(width, min(facts.Width(v.Type), width))
	case signBitsOf:
		return count(m.query.SignBits(v))
	case widened:
		return m.compute(n.Args[0], m.ownWidth(n.Args[0])).SExt(width)
	case trailingZeros:
		return count(m.compute(n.Args[0], width).TrailingZeros())
	case reciprocal:
		return m.compute(n.Args[0], width).Or(count(1)).Inverse()
	}
	return arithmetic(n.function, m.compute(n.Args[0], width), m.compute(n.Args[1], width))
}

var (
	operators = [...]func(x, y apint.Int) apint.Int{
		plus: apint.Int.Add, minus: apint.Int.Sub, times: apint.Int.Mul, leastUnsigned: apint.Int.UMin,
		bitAnd: apint.Int.And, bitOr: apint.Int.Or, bitXor: apint.Int.Xor,
		quotient: apint.Int.UDiv, remainder: apint.Int.URem, signedQuotient: apint.Int.SDiv, signedRemainder: apint.Int.SRem,
	}
	shifts = [...]func(x apint.Int, n int) apint.Int{shiftLeft: apint.Int.Shl, shiftRight: apint.Int.LShr, shiftSigned: apint.Int.AShr}
)

// arithmetic is defined on all operands: a shift stops at the width, and a division by zero gives zero.
func arithmetic(f function, x, y apint.Int) apint.Int {
	switch f {
	case shiftLeft, shiftRight, shiftSigned:
		return shifts[f](x, y.Clamp(x.Width()))
	case quotient, remainder, signedQuotient, signedRemainder:
		if y.IsZero() {
			return y
		}
	}
	return operators[f](x, y)
}

// countingWidth serves a condition with no constant in it, which can only be counting bits.
const countingWidth = 32

func (m *match) test(n *Node) bool {
	switch {
	case n.Kind == Operation:
		t := m.commonType(n.Args)
		return m.typed(n.Args[1], t) && m.query.Holds(m.predicate(n), m.build(n.Args[0], t, nil), m.build(n.Args[1], t, nil))
	case n.function == conjunction:
		return m.test(n.Args[0]) && m.test(n.Args[1])
	case n.function == disjunction:
		return m.test(n.Args[0]) || m.test(n.Args[1])
	case n.function == negation:
		return !m.test(n.Args[0])
	case !n.Args[0].IsNumber() || n.function == isGoodType:
		return m.testValue(n, m.slots[n.Args[0].Slot])
	}
	width := m.ownWidth(n)
	if width == 0 {
		width = countingWidth
	}
	if n.function == noUnsignedWrap || n.function == noSignedWrap {
		sum := n.Args[0]
		return !wraps(sum.function, n.function == noSignedWrap, m.compute(sum.Args[0], width), m.compute(sum.Args[1], width))
	}
	x := m.compute(n.Args[0], width)
	switch n.function {
	case isLowMask:
		return x.IsLowMask()
	case isPowerOfTwo:
		return x.IsPowerOfTwo()
	case isNonNegative:
		return !x.IsNegative()
	case fitsSigned:
		return x.SignedBitLen() <= facts.Width(m.slots[n.Args[1].Slot].Type)
	}
	return comparisons[n.function].Holds(x, m.compute(n.Args[1], width))
}

func wraps(f function, signed bool, x, y apint.Int) bool {
	extend := apint.Int.ZExt
	if signed {
		extend = apint.Int.SExt
	}
	width := 2*x.Width() + 1
	wideY := extend(y, width)
	if f == shiftLeft {
		wideY = apint.New(width, uint64(y.Clamp(x.Width())))
	}
	return arithmetic(f, extend(x, width), wideY) != extend(arithmetic(f, x, y), width)
}

func (m *match) testValue(n *Node, v *ir.Value) bool {
	q, other := m.query, m.slots[n.Args[len(n.Args)-1].Slot]
	switch n.function {
	case isBool:
		return v.Type.Scalar().IsBool()
	case isConstant:
		return v.IsConst()
	case hasOneUse:
		return v.HasOneUse()
	case isGoodType:
		return IsGoodType(v.Type, other.Type)
	case isNeverUndef:
		return q.NeverUndef(v)
	case isNeverPoison:
		return q.NeverPoison(v)
	case impliesPoison:
		return facts.ImpliesPoison(v, other)
	case isNonZero:
		return q.NonZero(v)
	}
	if !v.Type.Scalar().IsInt() {
		return false
	}
	switch n.function {
	case isNonNegative:
		return q.NonNegative(v)
	case areClear:
		return q.LowBits(v).AreClear(m.number(n.Args[1], v.Type.Scalar().Bits))
	case areSet:
		return q.LowBits(v).AreSet(m.number(n.Args[1], v.Type.Scalar().Bits))
	case areDisjoint:
		return q.Disjoint(v, other)
	}
	return q.PowerOfTwo(v, n.function == isPowerOfTwoOrZero)
}

// IsGoodType reports whether moving arithmetic from one integer type to another is unlikely to make worse machine code.
func IsGoodType(to, from *ir.Type) bool {
	legal := func(t *ir.Type) bool { return t.Bits == 1 || t.Module.Layout.IsLegalInt(t.Bits) }
	common := func(t *ir.Type) bool { return t.Bits == 8 || t.Bits == 16 || t.Bits == 32 }
	switch {
	case to.IsVector() || to == from || legal(to):
		return true
	case to.Bits > from.Bits:
		return false
	}
	return common(to) || !legal(from) && !common(from)
}
