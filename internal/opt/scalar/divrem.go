package scalar

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
)

// DivRemPairs makes a quotient and a remainder of the same operands cost one division. Where the target has an
// instruction that gives both, it puts them side by side. Elsewhere:
//
//	%q = sdiv i32 %x, %y                %q = sdiv i32 %x, %y
//	%r = srem i32 %x, %y        =>      %m = mul i32 %q, %y
//	                                    %r = sub i32 %x, %m
//
// The two are undefined for the same operands, so the later may run wherever the earlier does.
var DivRemPairs = &pass.Pass{
	Name:       "div-rem-pairs",
	Summary:    "share one division between a quotient and a remainder",
	Idempotent: true,
	Func:       pairDivisions,
}

type division struct {
	op   ir.Op
	x, y *ir.Value
}

func pairDivisions(f *pass.Func) {
	quotients := map[division]*ir.Value{}
	var remainders []*ir.Value
	// A remainder comes before those that it dominates, so a division has done moving by the time its operands are frozen.
	for _, b := range f.Flow.RPO() {
		for v := range b.Instrs() {
			switch {
			case v.Op == ir.OpUDiv || v.Op == ir.OpSDiv:
				quotients[division{v.Op, v.Arg(0), v.Arg(1)}] = v
			case v.Op == ir.OpURem || v.Op == ir.OpSRem || writtenOut(v) != nil:
				remainders = append(remainders, v)
			}
		}
	}
	for _, rem := range remainders {
		fused := f.Target.DividesWithRemainder && rem.Type.IsInt() && f.Module().Layout.IsLegalInt(rem.Type.Bits)
		if rem.Op == ir.OpSub {
			if div := writtenOut(rem); div != nil && fused && !div.Arg(1).IsConst() {
				rewrite.Replace(rem, ir.After(div).Binary(div.Op.Remainder(), 0, div.Arg(0), div.Arg(1)))
			}
		} else if div := quotients[division{rem.Op.Quotient(), rem.Arg(0), rem.Arg(1)}]; div != nil && !div.IsErased() {
			pair(f, div, rem, fused)
		}
	}
}

// writtenOut returns x / y if v is x - x / y * y.
func writtenOut(v *ir.Value) *ir.Value {
	if v.Op != ir.OpSub || v.Arg(1).Op != ir.OpMul {
		return nil
	}
	for i, div := range v.Arg(1).Args() {
		if (div.Op == ir.OpUDiv || div.Op == ir.OpSDiv) && div.Arg(0) == v.Arg(0) && div.Arg(1) == v.Arg(1).Arg(1-i) {
			return div
		}
	}
	return nil
}

// pair puts a division and its remainder side by side if one instruction gives both, and otherwise computes the remainder from the quotient.
func pair(f *pass.Func, div, rem *ir.Value, fused bool) {
	switch dom := f.Dom(); {
	case fused && div.Block() == rem.Block():
		return
	case !fused && !f.Target.CanAdd(f.Func, target.Operation{Op: ir.OpMul, Type: div.Type, Second: target.OperandOf(div.Arg(1))}):
		return
	case dom.Available(rem, div):
		rewrite.Hoist(div, rem, rewrite.Speculative) // each traps just when the other does
	case !dom.Available(div, rem):
		return
	case fused:
		rewrite.Hoist(rem, div.Next(), rewrite.Speculative)
	}
	f.Count("pairs", 1)
	if fused {
		return
	}
	// Each operand is read twice, and must be the same both times.
	for i, arg := range div.Args() {
		if !facts.At(div, nil).NeverUndef(arg) {
			div.SetArg(i, ir.Before(div).Freeze(arg))
		}
	}
	div.DropFlags(ir.Exact) // the remainder is not poison when it is not zero
	b := ir.Before(rem)
	rem.Replace(b.Sub(div.Arg(0), b.Mul(div, div.Arg(1))))
}
