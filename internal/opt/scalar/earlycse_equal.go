package scalar

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

func scramble(n uint64) uint32 {
	n *= 0x9e3779b97f4a7c15
	return uint32(n>>32 ^ n>>13)
}

func mix(v *ir.Value) uint32 { return scramble(uint64(v.ID())<<8 | uint64(v.Op)) }

// hashOf is alike for instructions of which [computesSame] holds.
func hashOf(v *ir.Value) uint32 {
	h := uint32(v.Op)
	switch v.Op {
	case ir.OpSelect:
		cond, _ := withoutNot(v.Arg(0))
		if h += mix(v.Arg(1)) + mix(v.Arg(2)); cond.Op == ir.OpICmp {
			return h + 31*(mix(cond.Arg(0))+mix(cond.Arg(1)))
		}
		return h + 31*mix(cond)
	case ir.OpGEP:
		if offset, ok := v.ConstOffset(); ok {
			return h + mix(v.Arg(0)) + scramble(uint64(offset))
		}
	}
	for i, arg := range v.Args() {
		if i >= 2 {
			h *= 31
		}
		h += mix(arg)
	}
	return h
}

func withoutNot(cond *ir.Value) (inner *ir.Value, negated bool) {
	if inner := facts.Not(cond); inner != nil {
		return inner, true
	}
	return cond, false
}

// computesSame reports whether two instructions give the same result, flags and attributes aside.
func computesSame(v, w *ir.Value) bool {
	switch {
	case v.Op != w.Op || v.Type != w.Type:
		return false
	case v.Op == ir.OpCall:
		return callsSame(v, w)
	case v.Identical(w):
		return true
	case v.Op == ir.OpSelect:
		return selectsSame(v, w)
	case v.Op == ir.OpGEP:
		offset, constant := v.ConstOffset()
		other, otherConstant := w.ConstOffset()
		return v.Arg(0) == w.Arg(0) && constant && otherConstant && offset == other
	case v.NumArgs() != 2 || v.Arg(0) != w.Arg(1) || v.Arg(1) != w.Arg(0):
		return false
	}
	return v.Op.IsCommutative() || v.Op.IsCompare() && v.Pred() == w.Pred().Swapped()
}

// A choice is a select as "x p y ? ifTrue : ifFalse". If its condition is no plain icmp, that is x, and p is NE or EQ.
type choice struct {
	p                     ir.Pred
	x, y, ifTrue, ifFalse *ir.Value
}

func choiceOf(v *ir.Value) choice {
	cond, negated := withoutNot(v.Arg(0))
	c := choice{ir.NE, cond, nil, v.Arg(1), v.Arg(2)}
	if cond.Op == ir.OpICmp && cond.Flags() == 0 {
		c.p, c.x, c.y = cond.Pred(), cond.Arg(0), cond.Arg(1)
	}
	if negated {
		c.p = c.p.Inverse()
	}
	return c
}

func selectsSame(v, w *ir.Value) bool {
	a, b := choiceOf(v), choiceOf(w)
	if a.x != b.x {
		b.p, b.x, b.y = b.p.Swapped(), b.y, b.x
	}
	if a.ifTrue != b.ifTrue {
		b.p, b.ifTrue, b.ifFalse = b.p.Inverse(), b.ifFalse, b.ifTrue
	}
	// A choice between the integers that it compares does not depend on what happens when they are equal.
	if a.x != nil && a.x.Type.IsInt() && (a.x == a.ifTrue && a.y == a.ifFalse || a.x == a.ifFalse && a.y == a.ifTrue) {
		a.p, b.p = a.p.Strict(), b.p.Strict()
	}
	return a == b
}

func callsSame(v, w *ir.Value) bool {
	s, t := v.Site(), w.Site()
	if v.NumArgs() != w.NumArgs() || v.ElemType() != w.ElemType() || s.CC != t.CC || !slices.Equal(s.Bundles, t.Bundles) || !annotation.CanIntersect(v, w) {
		return false
	}
	swapped := v.Intrinsic().IsCommutative() && v.Arg(0) != w.Arg(0) && len(s.Attrs.Params)+len(t.Attrs.Params) == 0
	for i, arg := range v.Args() {
		j := i
		if swapped && i < 2 {
			j = 1 - i
		}
		if arg != w.Arg(j) {
			return false
		}
	}
	return true
}

// standIn replaces an instruction by an earlier one that computes the same.
func standIn(earlier, v *ir.Value) {
	rewrite.MergeLater(earlier, v)
	if v.Op == ir.OpGEP && !earlier.Identical(v) && !stepsForward(earlier) {
		annotation.DropPoison(earlier)
	}
	v.Replace(earlier)
}

// stepsForward reports whether a GEP has only small indices that are not
// negative, so that its flags say no more than they would of its total offset.
func stepsForward(gep *ir.Value) bool {
	for i := 1; i < gep.NumArgs(); i++ {
		if index, _ := gep.Arg(i).AsInt(); index.IsNegative() || index.BitLen() > 15 {
			return false
		}
	}
	return true
}
