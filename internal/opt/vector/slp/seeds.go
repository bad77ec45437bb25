package slp

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxPhis = 32
	// maxRegisters bounds the vector registers that a reduction, or a vector filled lane by lane, may take.
	maxRegisters = 4
)

// slide offers each window of a width in a list to try, and skips what has been taken.
func slide(list []*ir.Value, width int, try func(window []*ir.Value) bool) {
	for i := 0; i+width <= len(list); i++ {
		if window := list[i : i+width]; !slices.ContainsFunc(window, (*ir.Value).IsErased) && try(window) {
			i += width - 1
		}
	}
}

// trySeed packs a bundle whose users, if it has any, are content with lanes.
func (p *packer) trySeed(s seed) bool {
	t := p.pack(s)
	if t != nil {
		t.sweep()
	}
	return t != nil
}

func (p *packer) tryUnordered(scalars []*ir.Value) bool {
	return p.trySeed(seed{scalars: scalars, isUnordered: true})
}

// packStores tries the runs of adjacent stores, all of them at one width before any at a narrower.
func (p *packer) packStores(b *ir.Block) {
	var stores []*ir.Value
	for v := range b.Instrs() {
		if v.Op == ir.OpStore && isPackable(v) {
			stores = append(stores, v)
		}
	}
	runs := p.runsOf(stores)
	for width := maxLanes; width >= 2; width /= 2 {
		for i, run := range runs {
			near := runs[max(i-maxSiblings/2, 0):min(i+maxSiblings, len(runs))]
			slide(run, width, func(window []*ir.Value) bool {
				fits := width <= p.lanesFor(window[0].AccessType())
				return p.fuel > 0 && fits && p.isInReach(window) && p.trySeed(seed{scalars: window, siblings: near})
			})
		}
	}
}

func (p *packer) packPhis(b *ir.Block) {
	if !b.HasPhis() || b.First().Next().Op != ir.OpPhi {
		return
	}
	phis := slices.Collect(b.Phis())
	for len(phis) > 1 && len(phis) <= maxPhis {
		t := phis[0].Type
		group := slices.DeleteFunc(slices.Clone(phis), func(phi *ir.Value) bool { return phi.Type != t })
		phis = slices.DeleteFunc(phis, func(phi *ir.Value) bool { return phi.Type == t })
		// Counters and pointers belong in the registers that addresses are made from.
		if t.IsFloat() || t.IsInt() && isLaneType(t) && t.Bits < p.f.Target.WordBits && !t.IsBool() {
			for width := apint.FloorPowerOfTwo(min(len(group), p.lanesFor(t))); width >= 2; width /= 2 {
				slide(group, width, p.tryUnordered)
			}
		}
		if t.IsFloat() && isLaneType(t) {
			p.pairUp(group)
		}
	}
}

// pairUp tries phis that are not neighbours: the order of phis means little.
func (p *packer) pairUp(phis []*ir.Value) {
	for i, first := range phis {
		for _, second := range phis[min(i+2, len(phis)):] {
			if p.fuel > 0 && !first.IsErased() && !second.IsErased() {
				p.tryUnordered([]*ir.Value{first, second})
			}
		}
	}
}

// packPairs tries the two operands of floating-point arithmetic and comparisons, as in x*x + y*y.
func (p *packer) packPairs(b *ir.Block) {
	var pairs [][]*ir.Value
	for v := range b.Instrs() {
		if !v.Op.IsBinary() && v.Op != ir.OpFCmp || !v.Arg(0).Type.IsFloat() {
			continue
		}
		x, y := v.Arg(0), v.Arg(1)
		if x != y && (generality(x) > 1 || x.Op == ir.OpSelect) && (standsFor(x, y) || standsFor(y, x)) {
			pairs = append(pairs, []*ir.Value{x, y}, []*ir.Value{y, x}) // a sibling's lanes must be in the tree's order
		}
	}
	for i := len(pairs) - 2; i >= 0 && p.fuel > 0; i -= 2 {
		if !slices.ContainsFunc(pairs[i], (*ir.Value).IsErased) {
			p.trySeed(seed{scalars: pairs[i], isUnordered: true, siblings: pairs[max(i-maxSiblings, 0):i]})
		}
	}
}
