package number

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
)

// A Key is an operation on operands: an instruction as it is, or as it would be on an edge or with another predicate.
// That of a load or a store stands for the memory that it accesses, so the two find each other.
type Key struct {
	Model *ir.Value
	Pred  ir.Pred
	Args  []*ir.Value
}

// hash is alike for keys that match. So it does not depend on the order of the operands, nor on a predicate.
func (k Key) hash() uint32 {
	h, operands := uint64(k.Model.Op), k.Args
	switch k.Model.Op {
	case ir.OpLoad, ir.OpStore:
		h, operands = uint64(ir.OpLoad), operands[len(operands)-1:]
	case ir.OpPhi:
		h += scramble(uint64(k.Model.Block().ID()))
	case ir.OpSelect:
		s := selectOf(k.Args[0], k.Args[1], k.Args[2])
		h, operands = h+hashOperand(s.x), operands[1:]
		if s.y != nil {
			h += hashOperand(s.y)
		}
	case ir.OpExtractValue, ir.OpInsertValue:
		for _, index := range k.Model.Indices() {
			h = scramble(h + uint64(index))
		}
	case ir.OpGEP:
		if offset, constant := k.Model.ConstOffset(); constant {
			h, operands = h+scramble(uint64(offset)), operands[:1]
		}
	}
	for _, arg := range operands {
		h += hashOperand(arg)
	}
	return uint32(scramble(h))
}

// hashOperand leaves out the ids of constants. They differ between runs, and the length of a chain can decide whether a twin is found.
func hashOperand(v *ir.Value) uint64 {
	const nameBytes = 8 // at the end, where mangled names differ
	h := uint64(v.Op)
	switch {
	case v.IsLocal():
		h = ^uint64(v.ID())
	case v.Op == ir.OpInt || v.Op == ir.OpFloat:
		h = v.Int().Uint64()
	case v.IsGlobal():
		name := v.Name()
		for _, c := range []byte(name[max(len(name)-nameBytes, 0):]) {
			h = h<<8 | uint64(c)
		}
	case v.Op == ir.OpExpr:
		for _, arg := range v.Args() {
			h += hashOperand(arg)
		}
	}
	return scramble(h)
}

// scramble is Fibonacci hashing, with the high bits folded down.
func scramble(n uint64) uint64 {
	n = (n + 1) * 0x9e3779b97f4a7c15
	return n ^ n>>32
}

// matches reports whether an instruction computes the key, annotations aside.
func (k Key) matches(v *ir.Value) bool {
	model := k.Model
	switch {
	case model.Op == ir.OpLoad || model.Op == ir.OpStore:
		return v.Address() == k.Args[len(k.Args)-1] && v.AccessType() == model.AccessType()
	case v.Op != model.Op || v.Type != model.Type:
		return false
	case v.Op == ir.OpPhi:
		return v.Identical(model)
	case v.Op == ir.OpSelect:
		return selectOf(k.Args[0], k.Args[1], k.Args[2]).equals(selectOf(v.Arg(0), v.Arg(1), v.Arg(2)))
	case v.Op == ir.OpGEP && k.hasOffsetOf(v):
		return v.Arg(0) == k.Args[0]
	case v.NumArgs() != len(k.Args):
		return false
	}
	same := k.hasArgsOf(v, 0)
	swapped := len(k.Args) >= 2 && v.Arg(0) == k.Args[1] && v.Arg(1) == k.Args[0] && k.hasArgsOf(v, 2)
	switch {
	case v.Op.IsCompare():
		return same && v.Pred() == k.Pred || swapped && v.Pred() == k.Pred.Swapped()
	case v.Op == ir.OpCall:
		// The attributes of swapped arguments would be intersected with the wrong partners.
		bare := len(v.Site().Attrs.Params)+len(model.Site().Attrs.Params) == 0
		return (same || swapped && bare && v.Intrinsic().IsCommutative()) && callsAlike(v, model)
	}
	return (same || swapped && v.Op.IsCommutative()) && v.SameOperation(model)
}

func (k Key) hasArgsOf(v *ir.Value, from int) bool {
	for i := from; i < len(k.Args); i++ {
		if v.Arg(i) != k.Args[i] {
			return false
		}
	}
	return true
}

func (k Key) hasOffsetOf(gep *ir.Value) bool {
	offset, constant := k.Model.ConstOffset()
	other, otherConstant := gep.ConstOffset()
	return constant && otherConstant && offset == other
}

func callsAlike(v, w *ir.Value) bool {
	s, t := v.Site(), w.Site()
	return v.ElemType() == w.ElemType() && s.CC == t.CC && slices.Equal(s.Bundles, t.Bundles) && annotation.CanIntersect(v, w)
}

// A selection is a select as "x p y ? ifTrue : ifFalse". If its condition is no plain icmp, that is x, and p is NE or EQ.
type selection struct {
	p                     ir.Pred
	x, y, ifTrue, ifFalse *ir.Value
}

func selectOf(cond, ifTrue, ifFalse *ir.Value) selection {
	if inner := guards.Not(cond); inner != nil {
		cond, ifTrue, ifFalse = inner, ifFalse, ifTrue
	}
	// With samesign a comparison is poison where its twin is not.
	if cond.Op == ir.OpICmp && cond.Flags() == 0 {
		return selection{cond.Pred(), cond.Arg(0), cond.Arg(1), ifTrue, ifFalse}
	}
	return selection{ir.NE, cond, nil, ifTrue, ifFalse}
}

func (a selection) equals(b selection) bool {
	if a.x != b.x {
		b.p, b.x, b.y = b.p.Swapped(), b.y, b.x
	}
	if a.ifTrue != b.ifTrue {
		b.p, b.ifTrue, b.ifFalse = b.p.Inverse(), b.ifFalse, b.ifTrue
	}
	// A select between the integers that it compares does not depend on what happens when they are equal.
	picksOperand := a.x == a.ifTrue && a.y == a.ifFalse || a.x == a.ifFalse && a.y == a.ifTrue
	if picksOperand && a.x.Type.IsInt() {
		a.p, b.p = a.p.Strict(), b.p.Strict()
	}
	return a == b
}
