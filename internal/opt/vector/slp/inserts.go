package slp

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

// maxStoreDelay bounds the instructions that the store of half a vector is moved past, to join that of the other half.
const maxStoreDelay = 100

// A filling is a vector whose lanes are inserted one by one.
type filling struct {
	scalars []*ir.Value
	chain   []*ir.Value // the insertions, the last first
}

func (f filling) result() *ir.Value { return f.chain[0] }

// packInserts packs the vectors that are filled lane by lane. A calling convention may have cut a structure
// of four floats into two vectors, so two of half a register are first tried as one.
func (p *packer) packInserts(b *ir.Block) {
	var fillings []filling
	for last := range b.Instrs() {
		if last.Op != ir.OpInsertElement || last.Type.Scalable || last.Type.Len < 2 || last.Type.Len > maxRegisters*p.lanesFor(last.Type.Elem) {
			continue
		} else if user := last.OnlyUser(); user != nil && user.Op == ir.OpInsertElement {
			continue
		}
		if scalars, chain := lanes.Inserted(last, last.Type.Len); !slices.Contains(scalars, nil) {
			fillings = append(fillings, filling{chain: chain})
		}
	}
	// Packing one may replace the scalars of another, or delete it.
	current := func(i int) (f filling, isThere bool) {
		if last := fillings[i].result(); !last.IsErased() {
			f.scalars, f.chain = lanes.Inserted(last, last.Type.Len)
		}
		return f, f.chain != nil && !slices.Contains(f.scalars, nil)
	}
	for i := len(fillings) - 1; i >= 0 && p.fuel > 0; i-- {
		f, isThere := current(i)
		if !isThere {
			continue
		}
		if before, isThere := current(max(i-1, 0)); i > 0 && isThere && p.packHalves(before, f) {
			continue
		}
		s := p.seedOf(f)
		for j := i - 1; j >= max(i-maxSiblings, 0); j-- {
			if sibling, isThere := current(j); isThere && sibling.result().Type == f.result().Type {
				s.siblings = append(s.siblings, sibling.scalars)
			}
		}
		if t := p.pack(s); t != nil {
			f.replace(t.roots[0].vector)
			t.sweep()
		}
	}
}

func (p *packer) seedOf(fillings ...filling) (s seed) {
	for _, f := range fillings {
		s.scalars, s.consumed = append(s.scalars, f.scalars...), append(s.consumed, f.chain...)
		s.cost -= p.f.Target.PackCost(f.result().Type)
	}
	return s
}

// refilling returns the insertions of a vector that is filled with just a node's scalars, or nil.
func (n *node) refilling() []*ir.Value {
	last := n.scalars[len(n.scalars)-1]
	if !last.IsInstr() {
		return nil
	}
	var chain []*ir.Value
	for user := range last.Users() {
		if user.Op != ir.OpInsertElement || user.Type != n.vectorType() || chain != nil && chain[0].ID() < user.ID() {
			continue
		}
		if scalars, insertions := lanes.Inserted(user, len(n.scalars)); slices.Equal(scalars, n.scalars) {
			chain = insertions
		}
	}
	return chain
}

func (f filling) replace(vector *ir.Value) {
	f.result().ReplaceUses(vector)
	for _, v := range f.chain {
		v.Erase()
	}
}

// packHalves packs two vectors of floats as the halves of one, if they go to adjacent places or into one structure.
func (p *packer) packHalves(low, high filling) bool {
	half, first, second := low.result().Type, low.result().OnlyUser(), high.result().OnlyUser()
	if high.result().Type != half || !half.Elem.IsFloat() || 2*half.Len > p.lanesFor(half.Elem) || first == nil || second == nil {
		return false
	}
	s := p.seedOf(low, high)
	switch {
	case areAdjacentStores(first, second):
		s.cost--
	case first.Op == ir.OpInsertValue && second.Op == ir.OpInsertValue && second.Arg(0) == first:
		s.cost += p.f.Target.ExtractCost(half.Elem, 1)
	default:
		return false
	}
	t := p.pack(s)
	if t == nil {
		return false
	}
	whole := t.roots[0].vector
	for i, f := range [...]filling{low, high} {
		f.replace(ir.Before(f.result()).Shuffle(whole, nil, lanes.Ramp(i*half.Len, half.Len)))
	}
	t.sweep()
	if first.Op == ir.OpStore && first.Precedes(second) {
		if ok, _ := (&legal.Delay{Alias: p.f.Alias(), Limit: maxStoreDelay}).Allows([]*ir.Value{first}, second); ok {
			ir.Before(second).Store(whole, first.Address(), first.Align())
			rewrite.Delete(first)
			rewrite.Delete(second)
		}
	}
	return true
}

func areAdjacentStores(first, second *ir.Value) bool {
	if first.Op != ir.OpStore || second.Op != ir.OpStore || !first.IsSimple() || !second.IsSimple() || first.Block() != second.Block() {
		return false
	}
	distance, known := distanceBetween(first, second)
	return known && isLaneType(first.AccessType().Elem) && distance == first.AccessType().StoreSize()
}
