// Package narrow redoes integer arithmetic in another width, so that the low bits come out the same.
//
//	trunc (add (zext %a), (lshr (zext %b), 1))   =>   add %a, (lshr %b, 1)
package narrow

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/rules"
)

// IsLeaf reports whether an expression ends at a value: a number, or a cast that can be redone from its own operand.
func IsLeaf(v *ir.Value) bool {
	return v.Op == ir.OpZExt || v.Op == ir.OpSExt || v.Op == ir.OpTrunc || rules.IsImmediate(v)
}

// Operands returns the two operands that change width with an instruction, if it is arithmetic that can be narrowed, or a select.
func Operands(v *ir.Value) (x, y *ir.Value, ok bool) {
	if v.Op != ir.OpSelect && !v.Op.IsIntBinary() || v.Op == ir.OpSDiv || v.Op == ir.OpSRem {
		return nil, nil, false
	}
	return v.Arg(v.NumArgs() - 2), v.Arg(v.NumArgs() - 1), true
}

// LeastWidth returns the fewest bits in which such an instruction, on truncated operands, gives the low bits of its result.
// The facts must be those at the instruction: a division stays there, and beyond a phi it belongs to another trip.
func LeastWidth(v *ir.Value, here facts.Query) int {
	width := v.Type.Scalar().Bits
	bitsOf := func(i int) int { return here.Range(v.Arg(i)).UMax().BitLen() }
	// A shift by the width or more would be poison.
	aboveCount := func() int { return here.Range(v.Arg(1)).UMax().Clamp(width) + 1 }
	// Division and right shifts bring high bits down, so truncation must lose nothing of their operands.
	switch v.Op {
	case ir.OpUDiv, ir.OpURem:
		return max(bitsOf(0), bitsOf(1))
	case ir.OpLShr:
		return max(bitsOf(0), aboveCount())
	case ir.OpAShr:
		return max(width-here.SignBits(v.Arg(0))+1, aboveCount())
	case ir.OpShl:
		return aboveCount()
	}
	return 1 // carries only go upwards
}

// Rebuild makes an expression of leaves, phis and such instructions again in type t, each part where it was and without its flags.
// done has the parts made so far. It may be nil if no part has two users.
func Rebuild(v *ir.Value, t *ir.Type, done map[*ir.Value]*ir.Value) *ir.Value {
	operand := func(x *ir.Value) *ir.Value {
		if x.Op.IsCast() && !x.HasOneUse() {
			// The cast stays for its other users, so the new one is kept off their paths.
			return ir.Before(v).Resize(x.Arg(0), t, x.Op == ir.OpSExt)
		}
		return Rebuild(x, t, done)
	}
	result := done[v]
	switch x, y, _ := Operands(v); {
	case result != nil:
	case v.IsConst() && t.Scalar().Bits > v.Type.Scalar().Bits:
		return fold.Cast(ir.OpSExt, v, t)
	case v.IsConst():
		return fold.Cast(ir.OpTrunc, v, t)
	case v.Op.IsCast():
		result = ir.Before(v).Resize(v.Arg(0), t, v.Op == ir.OpSExt)
	case v.Op == ir.OpPhi:
		result = v.Block().NewPhi(t).NameAfter(v, "")
		for i, entry := range v.Args() {
			result.AddIncoming(Rebuild(entry, t, done), v.Incoming(i))
		}
	case v.Op == ir.OpSelect:
		result = ir.Before(v).Select(v.Arg(0), operand(x), operand(y)).NameAfter(v, "")
	default:
		result = ir.Before(v).Binary(v.Op, 0, operand(x), operand(y)).NameAfter(v, "")
	}
	if done != nil {
		done[v] = result
	}
	return result
}
