package instcombine

import (
	"math/bits"
	"slices"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// isPlain reports whether a GEP is a scalar pointer plus one index of the pointer's own width.
func isPlain(gep *ir.Value) bool {
	return gep.NumArgs() == 2 && gep.Type.IsPtr() && gep.Arg(1).Type.IsInt() && gep.Arg(1).Type.Bits == gep.Type.IndexBits() &&
		gep.Arg(1).Type.Bits <= 64 && gep.ElemType().HasFixedSize()
}

// isOffset reports whether v is a GEP instruction that adds a constant number of bytes.
func isOffset(v *ir.Value) bool {
	return v.Op == ir.OpGEP && isPlain(v) && v.Arg(1).Op == ir.OpInt && v.ElemType().IsInt() && v.ElemType().Bits == 8
}

// isCanonical reports whether a GEP is plain, and counts in bytes if its index is a constant.
func isCanonical(gep *ir.Value) bool {
	return isPlain(gep) && (gep.Arg(1).Op != ir.OpInt || isOffset(gep))
}

// splitAddress gives each variable index a GEP of its own, and makes bytes of
// the constant ones, so that addresses can share their parts and loops can hoist them.
func (c *combiner) splitAddress(v *ir.Value) *ir.Value {
	steps, ok := v.GEPSteps(make([]ir.GEPStep, 0, 4))
	if !ok || !v.Type.IsPtr() || v.Type.IndexBits() > 64 {
		return nil
	}
	p, t, flags := v.Arg(0), v.ElemType(), v.Flags()
	var offset int64
	for i, step := range steps {
		switch {
		case step.Index == nil:
			t = t.Fields[v.Arg(i+1).Int().Uint64()]
		case i > 0:
			t = t.Elem
		}
		if step.Index == nil || step.Index.Op == ir.OpInt {
			offset += step.Offset
			if step.Index != nil {
				offset += step.Index.Int().Int64() * step.Stride
			}
			continue
		}
		p = c.b.GEP(flags, t, c.b.PtrOffset(flags, p, offset), c.b.Resize(step.Index, v.Type.IndexType(), true))
		offset = 0
	}
	return c.b.PtrOffset(flags, p, offset)
}

// joinOffsets makes one GEP of two whose offsets are constants or cancel, and moves a constant outwards to meet another.
func (c *combiner) joinOffsets(v *ir.Value) *ir.Value {
	inner := v.Arg(0)
	if inner.Op != ir.OpGEP || !isPlain(inner) {
		return nil
	}
	switch innermost := inner.Arg(0); {
	case isOffset(v) && isOffset(inner):
		return c.b.PtrAdd(fold.JointFlags(inner, v), innermost, c.b.Add(inner.Arg(1), v.Arg(1)))
	case isOffset(v) && inner.HasOneUse() && isOffset(innermost) && innermost.HasOneUse():
		// (p + 4) + i + 8 becomes (p + i) + 12. The new middle address is only sure to be in bounds if all steps go upwards.
		var flags ir.Flags
		if all := fold.JointFlags(inner, v) & innermost.Flags(); all.Has(ir.NUW) {
			flags = all
		}
		indexed := c.b.GEP(flags, inner.ElemType(), innermost.Arg(0), inner.Arg(1))
		return c.b.PtrAdd(flags, indexed, c.b.Add(innermost.Arg(1), v.Arg(1)))
	case inner.ElemType().Size() == v.ElemType().Size():
		// p + i + (n - i)
		i, j := inner.Arg(1), v.Arg(1)
		if j.Op == ir.OpSub && j.Arg(1) == i {
			return c.b.GEP(0, v.ElemType(), innermost, j.Arg(0))
		}
	}
	return nil
}

// simplifyIndex undoes an index that was computed from a number of bytes or from another address.
func (c *combiner) simplifyIndex(v *ir.Value) *ir.Value {
	base, index, size := v.Arg(0), v.Arg(1), v.ElemType().Size()
	if bytes := dividedExactly(index, size); bytes != nil {
		return c.b.PtrAdd(v.Flags()&^ir.NUW, base, bytes)
	}
	if size == 1 && index.Op == ir.OpSub && index.Arg(0).Op == ir.OpPtrToInt && index.Arg(1).Op == ir.OpPtrToInt && index.Arg(1).Arg(0) == base {
		// p + (q - p) has q's address, but may only reach p's object.
		if q := index.Arg(0).Arg(0); q.Type == v.Type && index.Type == v.Type.IntPtrType() && pointers.Object(q) == pointers.Object(base) {
			return q
		}
	}
	return nil
}

// splitIndex makes p[i + 1] the next one after p[i], so that the constant goes into the addressing mode.
func (c *combiner) splitIndex(v *ir.Value) *ir.Value {
	base, index, sum := v.Arg(0), v.Arg(1), v.Arg(1)
	if index.Op == ir.OpSExt || index.Op == ir.OpZExt {
		sum = index.Arg(0)
	}
	if sum.Op != ir.OpAdd || sum.Arg(1).Op != ir.OpInt || !sum.HasOneUse() || !index.HasOneUse() {
		return nil
	}
	// An extension distributes over a sum that does not wrap in the same sense.
	signed := sum.Has(ir.NSW) && (index.Op == ir.OpSExt || index.Has(ir.NonNeg))
	unsigned := sum.Has(ir.NUW) && index.Op == ir.OpZExt
	if sum != index && !signed && !unsigned {
		return nil
	}
	// If both terms go upwards, p[i] lies between p and p[i + 1], and so keeps the flags.
	var flags ir.Flags
	if sum.Has(ir.NSW) && !sum.Arg(1).Int().IsNegative() && c.facts.NonNegative(sum.Arg(0)) {
		flags = v.Flags()
	}
	if !flags.Has(ir.InBounds) && c.f.Target.IsDivergent() && pointers.Object(base).Op == ir.OpAlloca {
		return nil // the array may yet go to registers, where an index that might wrap must be masked
	}
	indexed := c.b.GEP(flags, v.ElemType(), base, c.b.Resize(sum.Arg(0), index.Type, signed))
	return c.b.GEP(flags, v.ElemType(), indexed, c.b.Resize(sum.Arg(1), index.Type, signed))
}

// dividedExactly returns x if v is x / size with no remainder, and size is not 1.
func dividedExactly(v *ir.Value, size int64) *ir.Value {
	if !v.Has(ir.Exact) || size <= 1 {
		return nil
	}
	shifts := v.Op == ir.OpAShr && size&(size-1) == 0 && v.Arg(1).IsInt(int64(bits.TrailingZeros64(uint64(size))))
	if shifts || v.Op == ir.OpSDiv && v.Arg(1).IsInt(size) {
		return v.Arg(0)
	}
	return nil
}

// strengthenAddress gives a GEP the flags that are known to hold.
func (c *combiner) strengthenAddress(v *ir.Value) *ir.Value {
	switch {
	case !v.Has(ir.InBounds) && isOffset(v) && v.Arg(0).Op == ir.OpAlloca:
		if size, ok := v.Arg(0).AllocaSize(); ok && v.Arg(1).Int().Uint64() <= uint64(size) {
			return v.AddFlags(ir.InBounds | ir.NUW)
		}
	case v.Has(ir.NUSW) && !v.Has(ir.NUW) && c.facts.NonNegative(v.Arg(1)):
		return v.AddFlags(ir.NUW)
	}
	return nil
}

// byteOffset makes the number of bytes that a plain GEP adds.
func (c *combiner) byteOffset(gep *ir.Value) *ir.Value {
	flags := gep.Flags() & ir.NUW
	if gep.Has(ir.NUSW) {
		flags |= ir.NSW
	}
	return c.b.Binary(ir.OpMul, flags, gep.Arg(1), gep.Arg(1).Type.Int(gep.ElemType().Size()))
}

// A path is a chain of plain GEPs from a base, outermost first.
type path []*ir.Value

// commonBase returns the paths to two pointers from the nearest one that both are offsets of.
func commonBase(x, y *ir.Value) (toX, toY path, found bool) {
	const maxSteps = 3
	chain := func(p *ir.Value) []*ir.Value {
		steps := []*ir.Value{p}
		for len(steps) <= maxSteps && p.Opcode() == ir.OpGEP && isPlain(p) {
			p = p.Arg(0)
			steps = append(steps, p)
		}
		return steps
	}
	if x.Op != ir.OpGEP && y.Op != ir.OpGEP {
		return nil, nil, false
	}
	xs, ys := chain(x), chain(y)
	for i, base := range xs {
		if j := slices.Index(ys, base); j >= 0 {
			return xs[:i], ys[:j], true
		}
	}
	return nil, nil, false
}

// noWrap returns nsw if every step is inbounds: no object is larger than half of the address space, so neither is a distance within one.
func (p path) noWrap() ir.Flags {
	if slices.ContainsFunc(p, func(gep *ir.Value) bool { return !gep.Has(ir.InBounds) }) {
		return 0
	}
	return ir.NSW
}

// variables counts the steps that take instructions to turn into bytes.
func (p path) variables() (n int) {
	for _, gep := range p {
		if !gep.Arg(1).IsConst() {
			n++
		}
	}
	return n
}

func (c *combiner) pathOffset(p path, t *ir.Type) *ir.Value {
	total := t.Zero()
	for _, gep := range slices.Backward(p) {
		total = c.b.Binary(ir.OpAdd, p.noWrap(), total, c.byteOffset(gep))
	}
	return total
}

// pointerDifference subtracts offsets in place of addresses with a common base.
func (c *combiner) pointerDifference(v *ir.Value) *ir.Value {
	x, y := v.Arg(0), v.Arg(1)
	if v.Op != ir.OpSub || x.Op != ir.OpPtrToInt || y.Opcode() != ir.OpPtrToInt || !v.Type.IsInt() || v.Type != x.Arg(0).Type.IndexType() {
		return nil
	}
	toX, toY, found := commonBase(x.Arg(0), y.Arg(0))
	if !found || toX.variables()+toY.variables() > 2 {
		return nil
	}
	return c.b.Binary(ir.OpSub, toX.noWrap()&toY.noWrap(), c.pathOffset(toX, v.Type), c.pathOffset(toY, v.Type))
}

// comparePointers compares what two pointers were made from: integers, or offsets from one base.
func (c *combiner) comparePointers(v *ir.Value) *ir.Value {
	p, x, y := v.Pred(), v.Arg(0), v.Arg(1)
	switch {
	case x.Op == ir.OpIntToPtr && hasSameBits(x.Type, x.Arg(0).Type):
		if n := x.Arg(0); y.Op == ir.OpIntToPtr && y.Arg(0).Type == n.Type {
			return c.b.Cmp(p, n, y.Arg(0))
		} else if y.IsZero() {
			return c.b.Cmp(p, n, n.Type.Zero())
		}
	case !x.Type.IsPtr():
		return nil
	case y.IsZero() && p.IsEquality() && x.Op == ir.OpGEP && x.Has(ir.InBounds) && !c.f.NullIsValid(x.Type.AddrSpace):
		return c.b.Cmp(p, x.Arg(0), y) // no object holds null, so an inbounds step neither reaches it nor leaves it
	}
	// Within one object, addresses are ordered as their offsets are; but not as signed numbers, since it may lie across the point where those turn negative.
	toX, toY, found := commonBase(x, y)
	sameOrder := p.IsEquality() || p.IsUnsigned() && toX.noWrap()&toY.noWrap() != 0
	if !found || !sameOrder || toX.variables() > 1 || toY.variables() > 1 {
		return nil
	}
	// Offsets that need scaling are only worth making if the scale cancels, or the addresses go.
	t := x.Type.IndexType()
	cheap := len(toX)+len(toY) == 1 || len(toX) == 1 && len(toY) == 1 && (toX[0].ElemType() == toY[0].ElemType() || toX.variables()+toY.variables() < 2)
	if !cheap && (x.NumUses() > 1 && len(toX) > 0 || y.NumUses() > 1 && len(toY) > 0) {
		return nil
	}
	return c.b.Cmp(p.Signed(), c.pathOffset(toX, t), c.pathOffset(toY, t))
}
