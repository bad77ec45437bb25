package slp

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/recur"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/target"
)

// The bounds on the operands of a reduction.
const minTerms, maxTerms = 4, 128

// packReductions looks for a tree of one associative operation, whose inner results have no other use.
//
//	(a[0] + a[1]) + (a[2] + a[3])   =>   reduce.add(a[0:4])
func (p *packer) packReductions(b *ir.Block) {
	for _, root := range slices.Backward(b.List()) {
		op := recur.OperationOf(root)
		if !op.IsAssociative() || !recur.CanReduce(root.Type) || !isLaneType(root.Type) || p.chained.Has(root.ID()) {
			continue
		}
		steps, terms := []*ir.Value{root}, []*ir.Value(nil)
		for i := 0; i < len(steps); i++ {
			p.chained.Add(steps[i].ID())
			for _, arg := range [...]*ir.Value{steps[i].Arg(1), steps[i].Arg(0)} {
				if recur.OperationOf(arg) == op && arg.HasOneUse() && arg.Block() == b && len(steps) < maxTerms {
					steps = append(steps, arg)
				} else {
					terms = append(terms, arg)
				}
			}
		}
		if len(terms) >= minTerms && ir.All(slices.Values(steps), p.f.Target.CanWiden) {
			p.reduce(op, steps, terms)
		}
	}
}

// reduce packs the largest group of like terms, and then tries what is left.
func (p *packer) reduce(op recur.Operation, steps, terms []*ir.Value) {
	root, machine := steps[0], p.f.Target
	group := likeTerms(terms)
	for width := apint.FloorPowerOfTwo(min(len(group), maxLanes, maxRegisters*p.lanesFor(root.Type))); width >= minTerms; width /= 2 {
		// The steps use the other terms too, so those must not be lanes of the tree.
		rest := slices.Clone(terms)
		for _, v := range group[:width] {
			at := slices.Index(rest, v)
			rest = slices.Delete(rest, at, at+1)
		}
		cost := machine.ReductionCost(target.OperationOf(root).Widened(width)) - (width-1)*machine.Cost(root, target.Time)
		t := p.pack(seed{scalars: group[:width], isUnordered: true, consumed: steps, cost: cost, others: rest})
		if t == nil {
			continue
		}
		b := ir.Before(root)
		result := lanes.Reduce(b, op, t.roots[0].vector)
		var newSteps []*ir.Value
		for _, v := range rest {
			result = lanes.Combine(b, op, result, v)
			newSteps = append(newSteps, result)
		}
		root.ReplaceUses(result)
		for _, step := range steps {
			step.Erase()
		}
		t.sweep()
		if len(rest) >= minTerms {
			slices.Reverse(newSteps)
			p.reduce(op, newSteps, append(rest, newSteps[len(newSteps)-1].Arg(0)))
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
	slices.SortFunc(best, ir.ComparePlaces)
	offsets := map[*ir.Value]int64{}
	for _, v := range best {
		first, load := leadingLoad(best[0]), leadingLoad(v)
		if first == nil || load == nil {
			return best
		}
		offset, known := distanceBetween(first, load)
		if !known {
			return best
		}
		offsets[v] = offset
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
