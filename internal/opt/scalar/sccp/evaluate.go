package sccp

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/partial"
)

// evaluate returns what an instruction is, given what its operands are so far.
func (f *body) evaluate(v *ir.Value) cell {
	if !partial.IsComputation(v) && (v.Op != ir.OpLoad || !v.IsSimple()) {
		return stated(v)
	}
	if v.Op == ir.OpSelect {
		return f.mergeArms(v)
	}
	if c, ok := f.evaluateMembers(v); ok {
		return c
	}
	constants, informed := 0, false
	for _, arg := range v.Args() {
		switch level := f.cell(arg).level; {
		case level == unreached:
			return cell{}
		case level <= constant:
			constants++
			fallthrough
		case level == bounded:
			// Only ranges that come of constants, or of an operation that narrows, are worth following: later passes find the rest.
			informed = informed || arg.IsLocal()
		}
	}
	if constants == v.NumArgs() {
		args := v.AppendArgs(make([]*ir.Value, 0, 4))
		for i, arg := range args {
			args[i] = f.cell(arg).value
		}
		if fold.BreaksFlags(v, args) {
			v.DropFlags(ir.PoisonFlags) // the program leans on wrapping here, and will on later trips too
		}
		if result := fold.Constant(v, args); result != nil {
			return cellOf(result)
		}
	}
	switch op, flag, checked := v.Intrinsic().Overflow(); {
	case checked && informed && hasRanges(v.Arg(0).Type):
		return checkedArithmetic(v.Type, op, flag, f.bounds(v.Arg(0)), f.bounds(v.Arg(1)))
	case v.Op == ir.OpGEP && v.Type.IsPtr() && (facts.Query{}).CannotReachNull(v):
		if base := f.cell(v.Arg(0)); base.isNonNull() {
			return cell{level: nonNull}
		}
	case v.NumArgs() == 0 || !hasRanges(v.Arg(0).Type) || !hasRanges(v.Type):
	case v.Op == ir.OpICmp && informed:
		if holds, known := facts.CompareRanges(v.Pred(), f.bounds(v.Arg(0)), f.bounds(v.Arg(1))); known {
			return cellOf(v.Type.Bool(holds))
		}
	case (informed || narrows(v.Op)) && facts.HasRangeRule(v):
		return cellOfRange(v.Type, transfer(v, f.bounds))
	}
	return stated(v)
}

// bounds returns the range that an integer has so far.
func (f *body) bounds(v *ir.Value) apint.Range {
	c := f.cell(v)
	return c.bounds(v.Type)
}

// transfer is [facts.Transfer], but lets a product wrap whatever its flags.
// These ranges come of the program's constants, so a product that may overflow very likely does.
func transfer(v *ir.Value, of func(*ir.Value) apint.Range) apint.Range {
	if v.Op == ir.OpMul {
		return of(v.Arg(0)).Mul(of(v.Arg(1)))
	}
	return facts.Transfer(v, of)
}

// narrows reports whether an operation often has a small range whatever its operand.
func narrows(op ir.Op) bool {
	return op == ir.OpZExt || op == ir.OpSExt || op == ir.OpAnd || op == ir.OpLShr || op == ir.OpURem || op == ir.OpSRem
}

// mergeArms is [body.merge] for a select.
func (f *body) mergeArms(v *ir.Value) cell {
	var result cell
	cond := f.cell(v.Arg(0))
	if cond.level == unreached {
		return result
	}
	if cond.level != constant || !cond.value.IsZero() {
		result.join(f.cell(v.Arg(1)), v.Type)
	}
	if cond.level != constant || !cond.value.IsAllOnes() {
		result.join(f.cell(v.Arg(2)), v.Type)
	}
	return result
}
