package vector

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

// maxInterleaveSteps bounds the bundles that cancelInterleave looks at, and the shuffles that it follows one lane through.
const maxInterleaveSteps = 32

// A pick is one lane of a vector.
type pick struct {
	vector *ir.Value
	lane   int
}

// A fuser makes, in one vector, what several have computed apart.
type fuser struct {
	root  *ir.Value
	steps int
}

// cancelInterleave removes the shuffles that pull the fields of records apart and put them together again, if all fields get the same arithmetic.
//
//	interleave(even(a) + even(b), odd(a) + odd(b))   =>   a + b
func cancelInterleave(_ *pass.Func, v *ir.Value) *ir.Value {
	if !isFixedShuffle(v) || !v.Arg(1).IsInstr() && !isFixedShuffle(v.Arg(0)) {
		return nil
	}
	picks := make([]pick, v.Type.Len)
	for i := range picks {
		picks[i] = pick{v, i}
	}
	if build := (&fuser{root: v}).plan(picks); build != nil {
		return build(fold.Before(v))
	}
	return nil
}

// plan returns what builds the vector of some picks, or nil if that would need a shuffle here.
func (u *fuser) plan(picks []pick) func(ir.Builder) *ir.Value {
	u.steps++
	if u.steps > maxInterleaveSteps {
		return nil
	}
	var sources []*ir.Value
	inPlace := true
	for i := range picks {
		t := &picks[i]
		for n := 0; n < maxInterleaveSteps && t.lane >= 0 && isFixedShuffle(t.vector); n++ {
			t.vector, t.lane = fold.ShuffleSource(t.vector, t.lane)
		}
		if t.lane < 0 {
			return nil
		} else if !slices.Contains(sources, t.vector) {
			sources = append(sources, t.vector)
		}
		inPlace = inPlace && t.lane == i
	}
	first := sources[0]
	switch {
	case len(sources) == 1 && inPlace && first.Type.Len == len(picks):
		return func(ir.Builder) *ir.Value { return first }
	case slices.ContainsFunc(sources, func(v *ir.Value) bool { return v.Type != first.Type }):
		return nil
	case u.steps > 1 && !slices.ContainsFunc(sources, func(v *ir.Value) bool { return v.Block() == u.root.Block() }):
		return planInvariant(picks, sources)
	case len(sources) < 2 || len(sources)*first.Type.Len != len(picks):
		return nil
	}
	return u.planOperation(picks, sources)
}

// planInvariant gathers constants, or lanes of splats made before the loop, where the shuffle can join them.
func planInvariant(picks []pick, sources []*ir.Value) func(ir.Builder) *ir.Value {
	if len(sources) > 2 && slices.ContainsFunc(sources, (*ir.Value).IsLocal) ||
		slices.ContainsFunc(sources, func(v *ir.Value) bool { return v.IsLocal() && v.Op != ir.OpInsertElement }) {
		return nil
	}
	return func(b ir.Builder) *ir.Value {
		whole := sources[0].Type.Elem.Vector(len(picks))
		if len(sources) > 2 {
			vector := whole.Poison()
			for i, t := range picks {
				vector = b.InsertElement(vector, b.ExtractElement(t.vector, t.lane), i)
			}
			return vector
		}
		var s lanes.Shuffle
		for _, t := range picks {
			s.Take(t.vector, t.lane)
		}
		return s.Build(b, whole)
	}
}

// planOperation does in one instruction what the sources do apart, if the same picks of their operands need no shuffle either.
func (u *fuser) planOperation(picks []pick, sources []*ir.Value) func(ir.Builder) *ir.Value {
	model := sources[0]
	if slices.ContainsFunc(sources, func(v *ir.Value) bool {
		return v.Block() != u.root.Block() || !v.HasOneUse() || !canFuse(v, model)
	}) {
		return nil
	}
	operands := make([]func(ir.Builder) *ir.Value, model.NumArgs())
	for i := range operands {
		if lanes.IsScalarOperand(model, i) {
			continue
		}
		inputs := slices.Clone(picks)
		for j, t := range picks {
			inputs[j].vector = t.vector.Arg(i)
		}
		operands[i] = u.plan(inputs)
		if operands[i] == nil {
			return nil
		}
	}
	return func(b ir.Builder) *ir.Value {
		args := model.AppendArgs(nil)
		for i, build := range operands {
			if build != nil {
				args[i] = build(b)
			}
		}
		return lanes.Redo(b, model, model.Flags(), args)
	}
}
