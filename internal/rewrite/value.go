package rewrite

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// Frozen returns a value that is well defined just before an instruction: v itself, or else a freeze of it there. dom may be nil.
func Frozen(v, at *ir.Value, dom *flow.DomTree) *ir.Value {
	if facts.At(at, dom).IsWellDefined(v) {
		return v
	}
	return ir.Before(at).Freeze(v).NameAfter(v, ".fr")
}

// SoleValueOfWeb is [ir.Value.SoleValue] for phis that feed each other: it returns the one other value
// that flows into them all, if that can take the first one's place; or nil.
func SoleValueOfWeb(phi *ir.Value, dom *flow.DomTree) *ir.Value {
	values, ok := pointers.PhiValues(make([]*ir.Value, 0, 2), phi, 1)
	if !ok || len(values) != 1 || values[0].Op.IsTerminator() || !dom.Available(values[0], phi) {
		return nil
	}
	return values[0]
}

// Unsigned makes, just before an sext, sitofp, ashr, sdiv or srem, the unsigned operation that equals it if no operand is negative.
func Unsigned(v *ir.Value) *ir.Value {
	switch b := ir.Before(v); v.Op {
	case ir.OpSExt:
		return b.Op(ir.OpZExt, ir.NonNeg, v.Type, v.Arg(0))
	case ir.OpSIToFP:
		return b.Op(ir.OpUIToFP, ir.NonNeg, v.Type, v.Arg(0))
	case ir.OpAShr:
		return b.Binary(ir.OpLShr, v.Flags(), v.Arg(0), v.Arg(1))
	default:
		return b.Binary(v.Op.Unsigned(), v.Flags(), v.Arg(0), v.Arg(1))
	}
}
