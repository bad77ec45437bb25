package scalar

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/narrow"
	"github.com/gyre/gyre/internal/rewrite/rules"
	"github.com/gyre/gyre/internal/target"
)

// maxNarrowed bounds the instructions of an expression that is redone in fewer bits.
const maxNarrowed = 32

// A narrowing is an expression, from extensions and constants to one truncation.
type narrowing struct {
	members []*ir.Value
	width   int // the least in which it gives the same low bits
}

// narrowShared redoes, in as few bits as will do, an expression that nothing but a truncation uses.
// Unlike instcombine, it allows parts that are shared within the expression, and a width between the two.
func narrowShared(trunc *ir.Value) *ir.Value {
	wide := trunc.Arg(0)
	n := narrowing{width: trunc.Type.Scalar().Bits}
	if !wide.HasOneUse() || wide.Op.IsCast() || !n.gather(wide) {
		return nil
	}
	for _, v := range n.members {
		if ir.Any(v.Users(), func(user *ir.Value) bool { return user != trunc && !slices.Contains(n.members, user) }) {
			return nil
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
	return ir.Before(trunc).Resize(narrow.Rebuild(wide, t, map[*ir.Value]*ir.Value{}), trunc.Type, false)
}

// gather adds the instructions of an expression, and reports whether all can be narrowed.
func (n *narrowing) gather(v *ir.Value) bool {
	if narrow.IsLeaf(v) || slices.Contains(n.members, v) {
		return true
	}
	n.members = append(n.members, v)
	x, y, ok := narrow.Operands(v)
	if !ok || len(n.members) > maxNarrowed || !n.gather(x) || !n.gather(y) {
		return false
	}
	n.width = max(n.width, narrow.LeastWidth(v, facts.At(v, nil)))
	return true
}
