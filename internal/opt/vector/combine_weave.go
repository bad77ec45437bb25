package vector

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// maxWeaveSteps bounds the bundles that unweave looks at, and the shuffles that it follows one lane through.
const maxWeaveSteps = 32

// A thread is one lane of a vector.
type thread struct {
	vector *ir.Value
	lane   int
}

// An unweaver makes, in one vector, what several have computed apart.
type unweaver struct {
	root  *ir.Value
	steps int
}

// unweave removes the shuffles that pull the fields of records apart and put them together again, if all fields get the same arithmetic.
//
//	interleave(even(a) + even(b), odd(a) + odd(b))   =>   a + b
func unweave(_ *pass.Func, v *ir.Value) *ir.Value {
	if !isFixedShuffle(v) || !v.Arg(1).IsInstr() && !isFixedShuffle(v.Arg(0)) {
		return nil
	}
	threads := make([]thread, v.Type.Len)
	for i := range threads {
		threads[i] = thread{v, i}
	}
	if build := (&unweaver{root: v}).plan(threads); build != nil {
		return build(fold.Before(v))
	}
	return nil
}

// plan returns what builds the vector of some threads, or nil if that would need a shuffle here.
func (u *unweaver) plan(threads []thread) func(ir.Builder) *ir.Value {
	if u.steps++; u.steps > maxWeaveSteps {
		return nil
	}
	var sources []*ir.Value
	inPlace := true
	for i := range threads {
		t := &threads[i]
		for n := 0; n < maxWeaveSteps && t.lane >= 0 && isFixedShuffle(t.vector); n++ {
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
	case len(sources) == 1 && inPlace && first.Type.Len == len(threads):
		return func(ir.Builder) *ir.Value { return first }
	case slices.ContainsFunc(sources, func(v *ir.Value) bool { return v.Type != first.Type }):
		return nil
	case u.steps > 1 && !slices.ContainsFunc(sources, func(v *ir.Value) bool { return v.Block() == u.root.Block() }):
		return planInvariant(threads, sources)
	case len(sources) < 2 || len(sources)*first.Type.Len != len(threads):
		return nil
	}
	return u.planOperation(threads, sources)
}

// planInvariant gathers constants, or lanes of splats made before the loop, where the shuffle can join them.
func planInvariant(threads []thread, sources []*ir.Value) func(ir.Builder) *ir.Value {
	if len(sources) > 2 && slices.ContainsFunc(sources, (*ir.Value).IsLocal) ||
		slices.ContainsFunc(sources, func(v *ir.Value) bool { return v.IsLocal() && v.Op != ir.OpInsertElement }) {
		return nil
	}
	return func(b ir.Builder) *ir.Value {
		if len(sources) > 2 {
			vector := sources[0].Type.Elem.Vector(len(threads)).Poison()
			for i, t := range threads {
				vector = b.InsertElement(vector, b.ExtractElement(t.vector, t.lane), i)
			}
			return vector
		}
		mask := make([]int, len(threads))
		for i, t := range threads {
			mask[i] = t.lane + t.vector.Type.Len*slices.Index(sources, t.vector)
		}
		return b.Shuffle(sources[0], append(sources, nil)[1], mask)
	}
}

func (u *unweaver) planOperation(threads []thread, sources []*ir.Value) func(ir.Builder) *ir.Value {
	model := sources[0]
	if slices.ContainsFunc(sources, func(v *ir.Value) bool {
		return v.Block() != u.root.Block() || !v.HasOneUse() || !v.SameOperation(model) || v.Flags() != model.Flags() || !isLanewise(v)
	}) {
		return nil
	}
	operands := make([]func(ir.Builder) *ir.Value, model.NumArgs())
	for i, arg := range model.Args() {
		if rewrite.IsScalarOperand(model, i) {
			if slices.ContainsFunc(sources, func(v *ir.Value) bool { return v.Arg(i) != arg }) {
				return nil
			}
			continue
		}
		inputs := slices.Clone(threads)
		for j, t := range threads {
			inputs[j].vector = t.vector.Arg(i)
		}
		if operands[i] = u.plan(inputs); operands[i] == nil {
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
		return redo(b, model, args)
	}
}
