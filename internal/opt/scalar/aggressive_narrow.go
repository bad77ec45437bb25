package scalar

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/rules"
	"github.com/gyre/gyre/internal/target"
)

// maxNarrowed bounds the instructions of an expression that is redone in fewer bits.
const maxNarrowed = 32

// A narrowing is an expression, from extensions and constants to one truncation.
type narrowing struct {
	members []*ir.Value // each after its operands
	width   int         // the least in which it gives the same low bits
	entered int
}

// narrowShared redoes, in as few bits as will do, an expression that nothing but a truncation uses.
func narrowShared(trunc *ir.Value) *ir.Value {
	wide := trunc.Arg(0)
	n := narrowing{width: trunc.Type.Scalar().Bits}
	if !wide.HasOneUse() || wide.Op.IsCast() || !n.gather(wide) {
		return nil
	}
	for _, v := range n.members {
		for user := range v.Users() {
			if user != trunc && !slices.Contains(n.members, user) {
				return nil
			}
		}
	}
	for n.width != trunc.Type.Scalar().Bits && n.width < wide.Type.Scalar().Bits && !trunc.Module().Layout.IsLegalInt(n.width) {
		n.width++
	}
	t := wide.Type.WithBits(n.width)
	if n.width >= wide.Type.Scalar().Bits || !rules.IsGoodType(t, wide.Type) || t.IsVector() && t != trunc.Type {
		return nil
	}
	machine := target.Of(trunc.Func())
	if slices.ContainsFunc(n.members, func(v *ir.Value) bool { return !machine.CanResize(v, t) }) {
		return nil
	}
	return n.rebuild(trunc, t)
}

func (n *narrowing) gather(v *ir.Value) bool {
	if rules.IsImmediate(v) || v.Op == ir.OpZExt || v.Op == ir.OpSExt || v.Op == ir.OpTrunc || slices.Contains(n.members, v) {
		return true
	}
	first := 0
	if v.Op == ir.OpSelect {
		first = 1
	}
	if n.entered++; n.entered > maxNarrowed || !v.Op.IsIntBinary() && v.Op != ir.OpSelect || v.Op == ir.OpSDiv || v.Op == ir.OpSRem ||
		!n.gather(v.Arg(first)) || !n.gather(v.Arg(first+1)) {
		return false
	}
	n.members = append(n.members, v)
	q, width := facts.At(v, nil), v.Type.Scalar().Bits
	switch v.Op {
	case ir.OpUDiv, ir.OpURem:
		n.width = max(n.width, q.Range(v.Arg(0)).UMax().BitLen(), q.Range(v.Arg(1)).UMax().BitLen())
	case ir.OpLShr:
		n.width = max(n.width, q.Range(v.Arg(0)).UMax().BitLen())
	case ir.OpAShr:
		n.width = max(n.width, width-q.SignBits(v.Arg(0))+1)
	}
	if v.Op.IsShift() {
		n.width = max(n.width, q.Range(v.Arg(1)).UMax().Clamp(width)+1)
	}
	return true
}

func (n *narrowing) rebuild(trunc *ir.Value, t *ir.Type) *ir.Value {
	copies := make([]*ir.Value, 0, len(n.members))
	for _, v := range n.members {
		b := fold.Before(v)
		operand := func(i int) *ir.Value {
			arg := v.Arg(i)
			if at := slices.Index(n.members, arg); at >= 0 {
				return copies[at]
			}
			if arg.IsConst() {
				return b.Resize(arg, t, false)
			}
			return b.Resize(arg.Arg(0), t, arg.Op == ir.OpSExt)
		}
		if v.Op == ir.OpSelect {
			copies = append(copies, b.Select(v.Arg(0), operand(1), operand(2)))
		} else {
			copies = append(copies, b.Binary(v.Op, 0, operand(0), operand(1)))
		}
	}
	return ir.Before(trunc).Resize(copies[len(copies)-1], trunc.Type, false)
}
