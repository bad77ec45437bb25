package slp

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
)

const (
	// maxOpenRows bounds the addresses that a store is compared with, to find its neighbours.
	maxOpenRows = 8
	maxPhis     = 32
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
		if n < 2 || n > 4*p.lanesFor(last.Type.Elem) {
			continue
		}
		lanes, saved := make([]*ir.Value, n), 0
		var chain []*ir.Value
		for v := last; v.Op == ir.OpInsertElement && v.Arg(2).Op == ir.OpInt && (v == last || v.HasOneUse()) && len(chain) < n; v = v.Arg(0) {
			if lane := v.Arg(2).Int().Clamp(n); lane < n && lanes[lane] == nil {
				lanes[lane], saved = v.Arg(1), saved+p.f.Target.LaneCost(last.Type.Elem, lane, true)
			}
			chain = append(chain, v)
		}
		if slices.Contains(lanes, nil) {
			continue
		}
		t := p.grow(lanes, chain)
		if vector := t.commit(-saved); vector != nil {
			last.ReplaceUses(vector)
			for _, v := range chain {
				v.Erase()
			}
			t.sweep()
		}
	}
}

// maxTerms bounds the operands of a reduction.
const maxTerms = 128

// combinerOf returns the operation of an instruction, if a tree of those may be regrouped.
func combinerOf(v *ir.Value) (rewrite.Combiner, bool) {
	c := rewrite.Combiner{Op: v.Op, Intrinsic: v.Intrinsic(), Flags: v.Flags() & ir.FastMath}
	switch single := v.Type.Kind == ir.FloatKind || v.Type.Kind == ir.DoubleKind; {
	case v.Op == ir.OpFAdd || v.Op == ir.OpFMul:
		return c, single && v.Has(ir.Reassoc|ir.NoSignedZeros)
	case c.Intrinsic == ir.MinNum || c.Intrinsic == ir.MaxNum:
		return c, single && v.Has(ir.NoNaNs)
	}
	return c, (v.Op.IsAssociative() || c.Intrinsic.IsMinMax()) && isLaneType(v.Type)
}

func (p *packer) packReductions(b *ir.Block) {
	seen := &p.chained
	for _, root := range slices.Backward(b.List()) {
		c, ok := combinerOf(root)
		if !ok || seen.Has(root.ID()) {
			continue
		}
		steps, terms := []*ir.Value{root}, []*ir.Value(nil)
		for i := 0; i < len(steps); i++ {
			seen.Add(steps[i].ID())
			for _, arg := range [...]*ir.Value{steps[i].Arg(1), steps[i].Arg(0)} {
				if other, _ := combinerOf(arg); other == c && arg.HasOneUse() && arg.Block() == b && len(steps) < maxTerms {
					steps = append(steps, arg)
				} else {
					terms = append(terms, arg)
				}
			}
		}
		if len(terms) >= 4 {
			p.reduce(c, steps, terms)
		}
	}
}

// reduce packs the largest group of like terms, and then tries what is left.
func (p *packer) reduce(c rewrite.Combiner, steps, terms []*ir.Value) {
	root, machine := steps[0], p.f.Target
	group := likeTerms(terms)
	for width := apint.FloorPowerOfTwo(min(len(group), 4*p.lanesFor(root.Type))); width >= 4; width /= 2 {
		// The steps use the other terms too, so those must not be lanes of the tree.
		rest := slices.Clone(terms)
		for _, v := range group[:width] {
			at := slices.Index(rest, v)
			rest = slices.Delete(rest, at, at+1)
		}
		t := p.grow(group[:width], steps)
		if slices.ContainsFunc(rest, func(v *ir.Value) bool { return t.owner[v] != nil }) {
			continue
		}
		vector := t.commit(machine.ReductionCost(target.OperationOf(root).Widened(width)) - (width-1)*machine.Cost(root, target.Time))
		if vector == nil {
			continue
		}
		b := ir.Before(root)
		result := c.Lanes(b, vector)
		var newSteps []*ir.Value
		for _, v := range rest {
			result = c.Pair(b, result, v)
			newSteps = append(newSteps, result)
		}
		root.ReplaceUses(result)
		for _, step := range steps {
			step.Erase()
		}
		if t.sweep(); len(rest) >= 4 {
			slices.Reverse(newSteps)
			p.reduce(c, newSteps, append(rest, newSteps[len(newSteps)-1].Arg(0)))
		}
		return
	}
}

// likeTerms returns the most numerous distinct terms that are alike, in the order of the memory that they come from.
func likeTerms(terms []*ir.Value) (best []*ir.Value) {
	for i, model := range terms {
		if len(terms)-i <= len(best) || !model.IsInstr() || slices.Contains(best, model) {
			continue
		}
		var group []*ir.Value
		for _, v := range terms[i:] {
			if v.Block() == model.Block() && alike(model, v) && !slices.Contains(group, v) {
				group = append(group, v)
			}
		}
		if len(group) > len(best) {
			best = group
		}
	}
	slices.SortFunc(best, func(a, b *ir.Value) int { return costIf(b.Precedes(a), 2) - 1 })
	offsets := map[*ir.Value]int64{}
	for _, v := range best {
		first, load := leadingLoad(best[0]), leadingLoad(v)
		if first == nil || load == nil {
			return best
		}
		offset, known := distanceBetween(first, load)
		if offsets[v] = offset; !known {
			return best
		}
	}
	slices.SortStableFunc(best, func(a, b *ir.Value) int { return cmp.Compare(offsets[a], offsets[b]) })
	return best
}

// leadingLoad follows first operands to a load, or returns nil.
func leadingLoad(v *ir.Value) *ir.Value {
	for range maxDepth {
		if v.Op == ir.OpLoad {
			return v
		} else if !v.IsInstr() || v.Op == ir.OpPhi || v.NumArgs() == 0 {
			break
		}
		v = v.Arg(0)
	}
	return nil
}
