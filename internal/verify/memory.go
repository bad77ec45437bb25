package verify

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

var memoryArity = [...]int{ir.OpAlloca: 1, ir.OpLoad: 1, ir.OpStore: 2, ir.OpFence: 0, ir.OpCmpXchg: 3, ir.OpAtomicRMW: 2}

func (c *checker) memory(v *ir.Value) {
	c.require(v.NumArgs() == memoryArity[v.Op], "wrong number of operands")
	c.require(v.StatedAlign() <= 1<<32, "an alignment can be at most 2^32")
	switch v.Op {
	case ir.OpAlloca:
		c.require(v.Type.IsPtr() && v.ElemType() != nil && fitsInMemory(v.ElemType()), "alloca needs a type that has a size")
		c.require(v.Arg(0).Type.IsInt(), "an alloca's count must be an integer")
		c.require(!v.Has(ir.SwiftError) || v.ElemType().IsPtr() && v.Arg(0).IsOne(), "a swifterror alloca holds one pointer")
		return
	case ir.OpFence:
		c.require(v.Ordering() >= ir.Acquire, "a fence must be acquire, release, acq_rel or seq_cst")
		return
	}
	c.require(v.Address().Type.IsPtr(), "the address must be a pointer")
	c.require(fitsInMemory(v.AccessType()), "only a type that has a size can be loaded or stored")
	c.require(v.Op != ir.OpStore || v.Type.IsVoid(), "a store has no result")
	if v.Ordering() != ir.NotAtomic || v.Op != ir.OpLoad && v.Op != ir.OpStore {
		c.atomic(v)
	}
}

// fitsInMemory reports whether a type has a size. A struct that holds a scalable vector has one only if all its fields are alike.
func fitsInMemory(t *ir.Type) bool {
	isUnlike := func(field *ir.Type) bool { return field != t.Fields[0] }
	return t.IsSized() && (t.Kind != ir.StructKind || !t.IsScalable() || !slices.ContainsFunc(t.Fields, isUnlike))
}

func (c *checker) atomic(v *ir.Value) {
	t, order := v.AccessType(), v.SuccessOrdering()
	scalar := t.Scalar()
	suits := scalar.IsInt() || scalar.IsPtr() || scalar.IsFloat()
	switch v.Op {
	case ir.OpLoad:
		c.require(order != ir.Release && order != ir.AcqRel, "a load cannot release")
	case ir.OpStore:
		c.require(order != ir.Acquire && order != ir.AcqRel, "a store cannot acquire")
	case ir.OpCmpXchg:
		failure := v.FailureOrdering()
		c.require(failure >= ir.Monotonic && failure != ir.Release && failure != ir.AcqRel, "a cmpxchg cannot fail with this ordering")
		suits = (t.IsInt() || t.IsPtr()) && v.Arg(2).Type == t
	default:
		switch rmw := v.RMW(); {
		case rmw == ir.RMWXchg:
			suits = suits && !t.IsVector()
		case rmw >= ir.RMWFAdd && rmw <= ir.RMWFMin || rmw >= ir.RMWFMaximum:
			suits = scalar.IsFloat()
		default:
			suits = t.IsInt()
		}
	}
	if v.Op != ir.OpLoad && v.Op != ir.OpStore {
		c.require(order >= ir.Monotonic, "this operation must be at least monotonic")
	} else {
		c.require(v.StatedAlign() != 0, "an atomic load or store must state its alignment")
	}
	if size := t.BitSize(); !suits || t.Scalable || size < 8 || size&(size-1) != 0 {
		c.fail("%v cannot work on %v atomically", v.Op, t)
	}
}
