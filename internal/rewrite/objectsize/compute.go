package objectsize

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// maxPointers bounds the pointers that are followed to compute one answer.
const maxPointers = 256

// A place is where a pointer points: the size of its object, and how far into that.
type place struct{ size, offset *ir.Value }

// A computation builds the place of each pointer beside the pointer itself, so that it is available wherever that is.
type computation struct {
	query
	index  *ir.Type
	places map[*ir.Value]place
	phis   []*ir.Value // of pointers
}

// compute returns the answer as it is worked out at run time, or nil.
func (q query) compute() *ir.Value {
	p := q.call.Arg(0)
	c := computation{query: q, index: p.Type.IndexType(), places: map[*ir.Value]place{}}
	if q.call.Type.Bits < c.index.Bits || !c.canPlace(p, map[*ir.Value]bool{}, map[*ir.Value]bool{}) {
		return nil
	}
	at := c.placeOf(p)
	c.fillPhis()
	// The subtraction is unsigned, so it also gives 0 before the object's start.
	b := c.before(q.call)
	return b.Resize(b.Intrinsic(ir.USubSat, at.size, at.offset), q.call.Type, false)
}

// canPlace reports whether every object that p may point into has a size that can be computed. It builds nothing.
// chain holds the pointers since the last phi, to refuse the cycles without one that unreachable code may have.
func (c *computation) canPlace(p *ir.Value, seen, chain map[*ir.Value]bool) bool {
	if chain[p] || len(seen) == maxPointers || p.Type.IndexType() != c.index {
		return false
	}
	if seen[p] {
		return true
	}
	seen[p], chain[p] = true, true
	defer delete(chain, p)
	switch source := samePlace(p); {
	case source != nil:
		return c.canPlace(source, seen, chain)
	case p.Opcode() == ir.OpGEP:
		_, constant := p.ConstOffset()
		_, fixed := p.GEPSteps(nil)
		return (constant || fixed && p.IsInstr()) && c.canPlace(p.Arg(0), seen, chain)
	case p.Op == ir.OpSelect || p.Op == ir.OpPhi:
		for _, alternative := range alternatives(p) {
			way := chain
			if p.Op == ir.OpPhi {
				way = map[*ir.Value]bool{}
			}
			if !c.canPlace(alternative, seen, way) {
				return false
			}
		}
		return true
	}
	_, fixed := c.fixedSize(p)
	each, _ := sizeFactors(p)
	return fixed || each != nil
}

// before returns a builder for what goes with a pointer. What goes with a constant folds, so needs no place.
func (c *computation) before(p *ir.Value) ir.Builder {
	if !p.IsInstr() {
		p = c.call
	}
	b := ir.Before(p)
	// Only constants fold: nothing may be concluded from a phi that has yet to get its entries.
	b.Fold = func(v *ir.Value) *ir.Value { return fold.Constant(v, v.AppendArgs(nil)) }
	return b
}

func (c *computation) placeOf(p *ir.Value) place {
	at, done := c.places[p]
	if done {
		return at
	}
	switch source, b := samePlace(p), c.before(p); {
	case source != nil:
		at = c.placeOf(source)
	case p.Op == ir.OpPhi:
		// Its entries wait, since they may be computed from it.
		at = place{p.Block().NewPhi(c.index), p.Block().NewPhi(c.index)}
		c.phis = append(c.phis, p)
	case p.Opcode() == ir.OpGEP:
		at = c.placeOf(p.Arg(0))
		at.offset = c.advance(b, at.offset, p)
	case p.Op == ir.OpSelect:
		x, y := c.placeOf(p.Arg(1)), c.placeOf(p.Arg(2))
		at = place{b.Select(p.Arg(0), x.size, y.size), b.Select(p.Arg(0), x.offset, y.offset)}
	default:
		at = place{c.size(b, p), c.index.Zero()}
	}
	c.places[p] = at
	return at
}

// fillPhis gives their entries to the phis that stand beside the pointers' phis.
func (c *computation) fillPhis() {
	for i := 0; i < len(c.phis); i++ { // placing an entry may add more
		phi := c.phis[i]
		for j, entry := range phi.Args() {
			from := c.placeOf(entry)
			c.places[phi].size.AddIncoming(from.size, phi.Incoming(j))
			c.places[phi].offset.AddIncoming(from.offset, phi.Incoming(j))
		}
	}
}

// advance adds to an offset what a GEP adds to its pointer.
func (c *computation) advance(b ir.Builder, offset, gep *ir.Value) *ir.Value {
	steps, _ := gep.GEPSteps(nil)
	for _, step := range steps {
		offset = add(b, offset, c.index.Int(step.Offset))
		if step.Index != nil {
			offset = add(b, offset, b.Mul(b.Resize(step.Index, c.index, true), c.index.Int(step.Stride)))
		}
	}
	return offset
}

func add(b ir.Builder, x, y *ir.Value) *ir.Value {
	if y.IsZero() {
		return x
	}
	return b.Add(x, y)
}

// size returns the size of an object. A product that wraps does no harm, since such an allocation fails.
func (c *computation) size(b ir.Builder, object *ir.Value) *ir.Value {
	if size, fixed := c.fixedSize(object); fixed {
		return c.index.Int(size)
	}
	each, count := sizeFactors(object)
	return b.Mul(b.Resize(each, c.index, false), b.Resize(count, c.index, false))
}
