package slp

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

const (
	// maxOpenRows bounds the addresses that a store is compared with, to find its neighbours.
	maxOpenRows = 8
	maxPhis     = 32
	// maxRegisters bounds the vector registers that a reduction, or a vector filled lane by lane, may take.
	maxRegisters = 4
)

// slide offers each window of a list to try, the widest first, and skips what has been taken.
func slide(list []*ir.Value, widest int, try func(window []*ir.Value) bool) {
	for width := apint.FloorPowerOfTwo(min(len(list), widest)); width >= 2; width /= 2 {
		for i := 0; i+width <= len(list); i++ {
			if window := list[i : i+width]; !slices.ContainsFunc(window, (*ir.Value).IsErased) && try(window) {
				i += width - 1
			}
		}
	}
}

// trySeed packs a bundle whose users, if it has any, are content with lanes.
func (p *packer) trySeed(seed []*ir.Value) bool {
	t := p.grow(seed, nil)
	if t.commit(0) == nil {
		return false
	}
	t.sweep()
	return true
}

// A row is stores of one type whose addresses are a constant apart.
type row struct {
	origin alias.Location
	cells  []cell
}

type cell struct {
	store  *ir.Value
	offset int64
}

func rowsOf(b *ir.Block) (rows []*row) {
stores:
	for v := range b.Instrs() {
		if v.Op != ir.OpStore || !v.IsSimple() || !isLaneType(v.AccessType()) || v.AccessType().IsBool() {
			continue
		}
		location := alias.Of(v)
		for _, r := range slices.Backward(rows[max(len(rows)-maxOpenRows, 0):]) {
			if offset, known := alias.Distance(&r.origin, &location); known && r.cells[0].store.AccessType() == v.AccessType() {
				r.cells = append(r.cells, cell{v, offset})
				continue stores
			}
		}
		rows = append(rows, &row{location, []cell{{v, 0}}})
	}
	return rows
}

func (p *packer) packStores(b *ir.Block) {
	for _, r := range rowsOf(b) {
		t := r.cells[0].store.AccessType()
		slices.SortStableFunc(r.cells, func(a, b cell) int { return cmp.Compare(a.offset, b.offset) })
		// Where an element is stored several times, the first stores form one run, the second ones the next, and so on.
		for cells := r.cells; len(cells) > 1 && p.fuel > 0; {
			var run []*ir.Value
			var later []cell
			for i, c := range cells {
				if i > 0 && c.offset == cells[i-1].offset {
					later = append(later, c)
					continue
				} else if i > 0 && c.offset != cells[i-1].offset+t.Size() {
					slide(run, p.lanesFor(t), p.trySeed)
					run = nil
				}
				run = append(run, c.store)
			}
			slide(run, p.lanesFor(t), p.trySeed)
			cells, p.fuel = later, p.fuel-len(later)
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
			slide(group, p.lanesFor(t), p.trySeed)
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
				p.trySeed([]*ir.Value{first, second})
			}
		}
	}
}

// packPairs tries the two operands of floating-point arithmetic, as in x*x + y*y.
func (p *packer) packPairs(b *ir.Block) {
	for _, v := range slices.Backward(b.List()) {
		if (v.Op.IsBinary() || v.Op == ir.OpFCmp) && v.Arg(0).Type.IsFloat() && v.Arg(0).Op.IsBinary() && alike(v.Arg(0), v.Arg(1)) {
			p.trySeed([]*ir.Value{v.Arg(0), v.Arg(1)})
		}
	}
}

// packInserts looks for a vector that is filled lane by lane.
func (p *packer) packInserts(b *ir.Block) {
	for _, last := range slices.Backward(b.List()) {
		if user := last.OnlyUser(); last.Op != ir.OpInsertElement || last.Type.Scalable || user != nil && user.Op == ir.OpInsertElement {
			continue
		}
		n := last.Type.Len
		if n < 2 || n > maxRegisters*p.lanesFor(last.Type.Elem) {
			continue
		}
		scalars, chain := lanes.Inserted(last, n)
		if slices.Contains(scalars, nil) {
			continue
		}
		saved := 0
		for lane := range n {
			saved += p.f.Target.LaneCost(last.Type.Elem, lane, true)
		}
		t := p.grow(scalars, chain)
		if vector := t.commit(-saved); vector != nil {
			last.ReplaceUses(vector)
			for _, v := range chain {
				v.Erase()
			}
			t.sweep()
		}
	}
}
