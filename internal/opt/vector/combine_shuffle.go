package vector

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

func isFixedShuffle(v *ir.Value) bool { return v.Op == ir.OpShuffleVector && !v.Type.Scalable }

// shuffleFirst turns a shuffle of two like operations into one operation on shuffled operands.
func shuffleFirst(f *pass.Func, v *ir.Value) *ir.Value {
	if !isFixedShuffle(v) {
		return nil
	}
	x, y, t := v.Arg(0), v.Arg(1), f.Target
	if !x.IsInstr() || !y.IsInstr() || x == y || !x.SameOperation(y) || x.Flags() != y.Flags() || !isLanewise(x) || !x.HasOneUse() || !y.HasOneUse() {
		return nil
	}
	after := priceOn(f, x, v.Type.Len)
	for i, arg := range x.Args() {
		if rewrite.IsScalarOperand(x, i) && arg != y.Arg(i) {
			return nil
		} else if !rewrite.IsScalarOperand(x, i) && (arg.IsLocal() || y.Arg(i).IsLocal()) {
			after += t.ShuffleCost(arg.Type.Elem.Vector(v.Type.Len))
		}
	}
	if after > 2*t.Cost(x, target.Time)+t.ShuffleCost(v.Type) {
		return nil
	}
	b, args := fold.Before(v), x.AppendArgs(nil)
	for i, arg := range args {
		if !rewrite.IsScalarOperand(x, i) {
			args[i] = b.Shuffle(arg, y.Arg(i), v.Mask())
		}
	}
	return redo(b, x, args)
}

// mergeShuffles makes one shuffle of a shuffle of shuffles, if the lanes come from two vectors at most.
func mergeShuffles(f *pass.Func, v *ir.Value) *ir.Value {
	if !isFixedShuffle(v) {
		return nil
	}
	var sources []*ir.Value
	mask, saved := make([]int, v.Type.Len), 0
	inner := func(x *ir.Value) bool { return isFixedShuffle(x) && x.OnlyUser() == v }
	for i := range mask {
		source, lane := fold.ShuffleSource(v, i)
		if lane >= 0 && inner(source) {
			saved = max(saved, f.Target.ShuffleCost(source.Type))
			source, lane = fold.ShuffleSource(source, lane)
		}
		if mask[i] = -1; lane < 0 || source.Op == ir.OpPoison {
			continue
		} else if !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
		if len(sources) > 2 || source.Type != sources[0].Type {
			return nil
		}
		mask[i] = lane + source.Type.Len*slices.Index(sources, source)
	}
	if saved == 0 || len(sources) == 0 || f.Target.RegistersFor(sources[0].Type) > f.Target.RegistersFor(v.Arg(0).Type) {
		return nil
	}
	return fold.Before(v).Shuffle(sources[0], append(sources, nil)[1], mask)
}

// reduceUnshuffled drops a permutation before an integer reduction, to which order is nothing.
func reduceUnshuffled(_ *pass.Func, v *ir.Value) *ir.Value {
	id := v.Intrinsic()
	if !id.IsReduction() || id.TakesFloats() || !isFixedShuffle(v.Arg(0)) || v.Arg(0).Arg(0).Type != v.Arg(0).Type {
		return nil
	}
	for i, lane := range slices.Sorted(slices.Values(v.Arg(0).Mask())) {
		if lane != i {
			return nil
		}
	}
	return fold.Before(v).Intrinsic(id, v.Arg(0).Arg(0))
}
