package vector

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/target"
)

func isFixedShuffle(v *ir.Value) bool { return v.Op == ir.OpShuffleVector && !v.Type.Scalable }

// canFuse reports whether one lanewise instruction can do the work of two, on lanes of both.
func canFuse(x, y *ir.Value) bool {
	if !x.SameOperation(y) || x.Flags() != y.Flags() || !isLanewise(x) {
		return false
	}
	for i, arg := range x.Args() {
		if lanes.IsScalarOperand(x, i) && arg != y.Arg(i) {
			return false
		}
	}
	return true
}

// shuffleFirst turns a shuffle of two like operations into one operation on shuffled operands.
func shuffleFirst(f *pass.Func, v *ir.Value) *ir.Value {
	if !isFixedShuffle(v) {
		return nil
	}
	x, y, t := v.Arg(0), v.Arg(1), f.Target
	if !x.IsInstr() || !y.IsInstr() || x == y || !canFuse(x, y) || !x.HasOneUse() || !y.HasOneUse() {
		return nil
	}
	after := priceOn(f, x, v.Type.Len)
	for i, arg := range x.Args() {
		if !lanes.IsScalarOperand(x, i) && (arg.IsLocal() || y.Arg(i).IsLocal()) {
			after += t.ShuffleCost(arg.Type.Elem.Vector(v.Type.Len))
		}
	}
	if after > 2*t.Cost(x, target.Time)+t.ShuffleCost(v.Type) {
		return nil
	}
	b, args := fold.Before(v), x.AppendArgs(nil)
	for i, arg := range args {
		if !lanes.IsScalarOperand(x, i) {
			args[i] = b.Shuffle(arg, y.Arg(i), v.Mask())
		}
	}
	return lanes.Redo(b, x, x.Flags(), args)
}

// shuffleLast does an operation before the shuffle that both its operands have had, if the result is only taken apart.
// The lanes can then be taken from where they lie, and no shuffle is left.
func shuffleLast(f *pass.Func, v *ir.Value) *ir.Value {
	// The other lanes may hold any bits, and a product or a quotient of subnormal numbers is slow.
	isQuickOnAnyBits := v.Type.Scalar().IsInt() || v.Op == ir.OpFAdd || v.Op == ir.OpFSub
	if !v.Op.IsBinary() || !isLanewise(v) || !isQuickOnAnyBits {
		return nil
	}
	picksFromOne := func(arg *ir.Value) bool {
		return isFixedShuffle(arg) && arg.HasOneUse() && arg.Arg(1) == arg.Arg(1).Type.Poison()
	}
	takesOneLane := func(user *ir.Value) bool {
		_, isKnown := lanes.Index(user, ir.OpExtractElement)
		return isKnown
	}
	x, y := v.Arg(0), v.Arg(1)
	if !v.AllArgs(picksFromOne) || x.Arg(0).Type != y.Arg(0).Type || !slices.Equal(x.Mask(), y.Mask()) || !ir.All(v.Users(), takesOneLane) {
		return nil
	}
	if priceOn(f, v, x.Arg(0).Type.Len) > f.Target.Cost(v, target.Time)+2*f.Target.ShuffleCost(v.Type) {
		return nil
	}
	b := fold.Before(v)
	return b.Shuffle(b.Binary(v.Op, v.Flags(), x.Arg(0), y.Arg(0)), nil, x.Mask())
}

// mergeShuffles makes one shuffle of a shuffle of shuffles, if the lanes come from two vectors at most.
func mergeShuffles(f *pass.Func, v *ir.Value) *ir.Value {
	if !isFixedShuffle(v) {
		return nil
	}
	var merged lanes.Shuffle
	saved := 0
	for i := range v.Type.Len {
		source, lane := fold.ShuffleSource(v, i)
		if lane >= 0 && isFixedShuffle(source) && source.OnlyUser() == v {
			saved = max(saved, f.Target.ShuffleCost(source.Type))
			source, lane = fold.ShuffleSource(source, lane)
		}
		if !merged.Take(source, lane) {
			return nil
		}
	}
	if first := merged.Sources[0]; saved == 0 || first == nil || f.Target.RegistersFor(first.Type) > f.Target.RegistersFor(v.Arg(0).Type) {
		return nil
	}
	return merged.Build(fold.Before(v), v.Type)
}

// reduceUnshuffled drops a permutation before an integer reduction, to which order is nothing.
func reduceUnshuffled(_ *pass.Func, v *ir.Value) *ir.Value {
	id := v.Intrinsic()
	if !id.IsReduction() || id.TakesFloats() || !isFixedShuffle(v.Arg(0)) || v.Arg(0).Arg(0).Type != v.Arg(0).Type {
		return nil
	}
	if mask := v.Arg(0).Mask(); !slices.Equal(slices.Sorted(slices.Values(mask)), lanes.Ramp(0, len(mask))) {
		return nil
	}
	return fold.Before(v).Intrinsic(id, v.Arg(0).Arg(0))
}
