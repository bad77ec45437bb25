package scev

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// A Kind says what an [Expr] computes. Each comment gives the operands.
type Kind uint8

// The kinds of expression. Their order is the order of operands in a sum or product; see [Compare].
const (
	Const Kind = iota
	VScale
	Trunc    // x
	ZExt     // x
	SExt     // x
	PtrToInt // an unknown pointer
	Add      // terms, any constant first; at most one is a pointer
	Mul      // factors, any constant first
	UDiv     // x, y; a y of zero counts as one, in all the divisions
	URem     // x, y
	AddRec   // start, step, the step's step, …, all invariant in Loop: on iteration n, the sum of Ops[i] × (n choose i)
	UMax     // two or more
	SMax
	UMin
	SMin
	UMinSeq // as UMin, but an operand of zero hides poison in the later ones
	Unknown // Value, about which there is nothing more to say

	Cmp    // x, y, compared by Pred
	Select // condition, if true, if false; poison in the other arm is hidden
	And    // x, y
	Or
	Xor
	Shl // x, count; a count past the width shifts everything out
	LShr
	AShr
	SDiv // x, a positive constant
	SRem
	Ctlz // x; the width if x is zero
	Cttz
	Ctpop
	Power    // see [Expr.AsPower]
	Crossing // see [Expr.AsCrossing]

	numKinds
)

// kindTable holds the properties of each kind.
var kindTable = [numKinds]struct {
	name      string
	op        ir.Op        // the instruction that computes it, if one does
	intrinsic ir.Intrinsic // or else the intrinsic
	keeps     ir.Pred      // a minimum or maximum is the operand that compares so with the others
	// derived says that it appears only in counts, exit values and run-time checks. [Analysis.Of] leaves such an
	// instruction unknown: the algebra could do little with it, and every expression around it would grow.
	derived bool
	fold    func(x, y apint.Int) apint.Int     // on constants; y is ignored if there is one operand
	bound   func(x, y apint.Range) apint.Range // on ranges
}{
	VScale:   {name: "vscale", intrinsic: ir.VScale},
	Trunc:    {name: "trunc", op: ir.OpTrunc},
	ZExt:     {name: "zext", op: ir.OpZExt},
	SExt:     {name: "sext", op: ir.OpSExt},
	PtrToInt: {name: "ptrtoint", op: ir.OpPtrToInt},
	Add:      {name: "+", op: ir.OpAdd, fold: apint.Int.Add, bound: apint.Range.Add},
	Mul:      {name: "*", op: ir.OpMul, fold: apint.Int.Mul, bound: apint.Range.Mul},
	UDiv:     {name: "/u", op: ir.OpUDiv, fold: dividing(apint.Int.UDiv), bound: dividingRanges(apint.Range.UDiv)},
	URem:     {name: "%u", op: ir.OpURem, fold: dividing(apint.Int.URem), bound: dividingRanges(apint.Range.URem)},
	UMax:     {name: "umax", intrinsic: ir.UMax, keeps: ir.UGE, fold: apint.Int.UMax, bound: apint.Range.UMaxOf},
	SMax:     {name: "smax", intrinsic: ir.SMax, keeps: ir.SGE, fold: apint.Int.SMax, bound: apint.Range.SMaxOf},
	UMin:     {name: "umin", intrinsic: ir.UMin, keeps: ir.ULE, fold: apint.Int.UMin, bound: apint.Range.UMinOf},
	SMin:     {name: "smin", intrinsic: ir.SMin, keeps: ir.SLE, fold: apint.Int.SMin, bound: apint.Range.SMinOf},
	UMinSeq:  {name: "umin_seq", intrinsic: ir.UMin, keeps: ir.ULE, fold: apint.Int.UMin, bound: apint.Range.UMinOf},

	Cmp:      {derived: true, op: ir.OpICmp},
	Select:   {derived: true, op: ir.OpSelect},
	And:      {derived: true, name: "&", op: ir.OpAnd, fold: apint.Int.And, bound: apint.Range.And},
	Or:       {derived: true, name: "|", op: ir.OpOr, fold: apint.Int.Or, bound: apint.Range.Or},
	Xor:      {derived: true, name: "^", op: ir.OpXor, fold: apint.Int.Xor, bound: apint.Range.Xor},
	Shl:      {derived: true, name: "<<", op: ir.OpShl, fold: shifting(apint.Int.Shl), bound: apint.Range.Shl},
	LShr:     {derived: true, name: ">>u", op: ir.OpLShr, fold: shifting(apint.Int.LShr)},
	AShr:     {derived: true, name: ">>s", op: ir.OpAShr, fold: shifting(apint.Int.AShr)},
	SDiv:     {derived: true, name: "/s", op: ir.OpSDiv, fold: apint.Int.SDiv, bound: apint.Range.SDiv},
	SRem:     {derived: true, name: "%s", op: ir.OpSRem, fold: apint.Int.SRem, bound: apint.Range.SRem},
	Ctlz:     {derived: true, name: "ctlz", intrinsic: ir.Ctlz, fold: counting(apint.Int.LeadingZeros)},
	Cttz:     {derived: true, name: "cttz", intrinsic: ir.Cttz, fold: counting(apint.Int.TrailingZeros)},
	Ctpop:    {derived: true, name: "ctpop", intrinsic: ir.Ctpop, fold: counting(apint.Int.OnesCount)},
	Power:    {derived: true},
	Crossing: {derived: true},
}

// These adapt apint's operations to those of expressions, which have a value for all inputs.

func dividing(f func(x, y apint.Int) apint.Int) func(x, y apint.Int) apint.Int {
	return func(x, y apint.Int) apint.Int { return f(x, y.UMax(apint.One(y.Width()))) }
}

func dividingRanges(f func(x, y apint.Range) apint.Range) func(x, y apint.Range) apint.Range {
	return func(x, y apint.Range) apint.Range { return f(x, y.UMaxOf(apint.Single(apint.One(y.Width())))) }
}

func shifting(f func(apint.Int, int) apint.Int) func(x, y apint.Int) apint.Int {
	return func(x, y apint.Int) apint.Int { return f(x, y.Clamp(x.Width())) }
}

func counting(f func(apint.Int) int) func(x, _ apint.Int) apint.Int {
	return func(x, _ apint.Int) apint.Int { return apint.New(x.Width(), uint64(f(x))) }
}

// Op returns the instruction that computes a kind, or 0.
func (k Kind) Op() ir.Op { return kindTable[k].op }

// Intrinsic returns the intrinsic that computes a kind, or [ir.NoIntrinsic].
func (k Kind) Intrinsic() ir.Intrinsic { return kindTable[k].intrinsic }

// IsExtension reports whether k is [ZExt] or [SExt].
func (k Kind) IsExtension() bool { return k == ZExt || k == SExt }

// IsMinMax reports whether k is one of the minima and maxima.
func (k Kind) IsMinMax() bool { return k.MinMaxPred() != 0 }

// MinMaxPred returns the predicate under which a minimum or maximum is its first operand, or 0.
func (k Kind) MinMaxPred() ir.Pred { return kindTable[k].keeps }

// firstKind returns the first kind that passes a test, or [Unknown].
func firstKind(test func(Kind) bool) Kind {
	for k := range numKinds {
		if test(k) {
			return k
		}
	}
	return Unknown
}

// kindOf returns the kind that an instruction, or else an intrinsic, computes; or [Unknown].
func kindOf(op ir.Op, id ir.Intrinsic) Kind {
	return firstKind(func(k Kind) bool { return k.Op() == op || id != ir.NoIntrinsic && k.Intrinsic() == id })
}

// minMaxFor returns the kind that "x p y ? x : y" is.
func minMaxFor(p ir.Pred) Kind {
	return firstKind(func(k Kind) bool { return k.MinMaxPred() == p.OrEqual() })
}
