package vector

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// Combine moves work between lanes and scalars, and across shuffles, where the target's costs say that is cheaper.
//
//	add (extract a, 1), (extract b, 1)   =>   extract (add a, b), 1
//	extract (load p), 2                  =>   load (p + 2)
//
// Computing further lanes is legal for operations that cannot trap, and moving a load when nothing in between writes.
var Combine = &pass.Pass{
	Name:    "vector-combine",
	Summary: "clean up lanes, shuffles and partial accesses, by the target's costs",
	Func: func(f *pass.Func) {
		rules := [...]func(*pass.Func, *ir.Value) *ir.Value{
			operateOnVectors, operateOnScalars, insertAsShuffle, unweave, shuffleFirst, mergeShuffles, reduceUnshuffled, loadLane, loadVector, storeLane,
		}
		for v := range f.Instrs() {
			for round := 0; round < maxCombineRounds && involvesVector(v) && f.Dom().Reachable(v.Block()); round++ {
				var better *ir.Value
				for i := 0; better == nil && i < len(rules); i++ {
					better = rules[i](f, v)
				}
				if better == nil {
					break
				}
				rewrite.Replace(v, better)
				f.Count("instructions replaced", 1)
				v = better
			}
		}
	},
}

// maxCombineRounds bounds how often the result of a rule is tried again.
const maxCombineRounds = 4

func involvesVector(v *ir.Value) bool {
	if !v.IsInstr() || v.NumArgs() == 0 || !v.IsUsed() && v.Op != ir.OpStore {
		return false
	}
	return v.Type.IsFixedVector() || v.Arg(0).Type.IsFixedVector() || v.Arg(0).Op == ir.OpExtractElement
}

// laneOf returns the constant lane that an extractelement or insertelement of a fixed vector names.
func laneOf(v *ir.Value, op ir.Op) (int, bool) {
	if v.Op != op || !v.Arg(0).Type.IsFixedVector() || v.Arg(v.NumArgs()-1).Op != ir.OpInt {
		return 0, false
	}
	lane := v.Arg(v.NumArgs() - 1).Int().Clamp(v.Arg(0).Type.Len)
	return lane, lane < v.Arg(0).Type.Len
}

// isLanewise reports whether an instruction works on each lane alone, and can run on any values.
func isLanewise(v *ir.Value) bool {
	elementwise := v.Op.IsBinary() || v.Op.IsCompare() || v.Op == ir.OpFNeg || v.Op.IsCast() && v.Type.Len == v.Arg(0).Type.Len || v.Intrinsic().IsLanewise()
	return elementwise && !v.Op.IsDivision() && legal.CanSpeculate(v)
}

// redo makes a lanewise instruction again on other operands, scalars or vectors.
func redo(b ir.Builder, v *ir.Value, args []*ir.Value) *ir.Value {
	t := args[0].Type.WithScalar(v.Type.Scalar())
	switch {
	case v.Op == ir.OpCall:
		return b.IntrinsicOf(v.Intrinsic(), v.Flags(), t, args[:len(args)-1]...)
	case v.Op.IsCompare():
		return b.CmpWith(v.Pred(), v.Flags(), args[0], args[1])
	}
	return b.Op(v.Op, v.Flags(), t, args...)
}

// priceOn returns what an instruction would cost on some number of lanes.
func priceOn(f *pass.Func, v *ir.Value, lanes int) target.Cost {
	op := target.OperationOf(v)
	if op.Type = op.Type.Scalar(); op.From != nil {
		op.From = op.From.Scalar()
	}
	return f.Target.Price(op.Widened(lanes), target.Time)
}

// operateOnVectors does arithmetic on two extracted lanes before the extraction.
func operateOnVectors(f *pass.Func, v *ir.Value) *ir.Value {
	if !v.Op.IsBinary() && !v.Op.IsCompare() || !isLanewise(v) || f.Target.VectorBits == 0 {
		return nil
	}
	x, y := v.Arg(0), v.Arg(1)
	xLane, xOK := laneOf(x, ir.OpExtractElement)
	yLane, yOK := laneOf(y, ir.OpExtractElement)
	if !xOK || !yOK || x.Arg(0).Type != y.Arg(0).Type {
		return nil
	}
	t, vector, lane := f.Target, x.Arg(0).Type, min(xLane, yLane)
	before, after := t.Cost(v, target.Time), priceOn(f, v, vector.Len)+t.LaneCost(v.Type, lane, false)
	if x.OnlyUser() == v {
		before += t.LaneCost(x.Type, xLane, false)
	}
	if y.OnlyUser() == v && x != y {
		before += t.LaneCost(y.Type, yLane, false)
	}
	if xLane != yLane {
		after += t.ShuffleCost(vector)
	}
	if after > before {
		return nil
	}
	b := fold.Before(v)
	moved := func(vector *ir.Value, from int) *ir.Value {
		if from == lane {
			return vector
		}
		mask := slices.Repeat([]int{-1}, vector.Type.Len)
		mask[lane] = from
		return b.Shuffle(vector, nil, mask)
	}
	return b.ExtractElement(redo(b, v, []*ir.Value{moved(x.Arg(0), xLane), moved(y.Arg(0), yLane)}), lane)
}

// operateOnScalars does arithmetic on vectors that are constant but for one lane on that lane alone.
func operateOnScalars(f *pass.Func, v *ir.Value) *ir.Value {
	if !v.Type.IsFixedVector() || v.Op.IsCast() || !isLanewise(v) {
		return nil
	}
	t, lane, saved := f.Target, -1, 0
	constants, scalars := v.AppendArgs(nil), v.AppendArgs(nil)
	for i, arg := range v.Args() {
		if at, ok := laneOf(arg, ir.OpInsertElement); ok && arg.Arg(0).IsConst() && (lane < 0 || lane == at) && arg.Arg(1).Op != ir.OpLoad {
			if lane, constants[i], scalars[i] = at, arg.Arg(0), arg.Arg(1); arg.OnlyUser() == v {
				saved += t.LaneCost(arg.Type.Elem, at, true)
			}
		} else if !arg.IsConst() {
			return nil
		}
	}
	if lane < 0 || priceOn(f, v, 1)+t.LaneCost(v.Type.Elem, lane, true) > t.Cost(v, target.Time)+saved {
		return nil
	}
	for i, arg := range scalars {
		if arg.Type.IsVector() {
			scalars[i] = arg.Member(lane)
		}
	}
	rest := fold.Constant(v, constants)
	if rest == nil || slices.Contains(scalars, nil) {
		return nil
	}
	b := fold.Before(v)
	return b.InsertElement(rest, redo(b, v, scalars), lane)
}

// insertAsShuffle moves a lane from one vector to another without passing through a scalar.
func insertAsShuffle(f *pass.Func, v *ir.Value) *ir.Value {
	to, ok := laneOf(v, ir.OpInsertElement)
	if !ok {
		return nil
	}
	scalar, t := v.Arg(1), f.Target
	from, ok := laneOf(scalar, ir.OpExtractElement)
	if !ok || scalar.Arg(0).Type != v.Type || !scalar.HasOneUse() ||
		t.ShuffleCost(v.Type) > t.LaneCost(scalar.Type, from, false)+t.LaneCost(scalar.Type, to, true) {
		return nil
	}
	mask := make([]int, v.Type.Len)
	for i := range mask {
		mask[i] = i
	}
	mask[to] = len(mask) + from
	return fold.Before(v).Shuffle(v.Arg(0), scalar.Arg(0), mask)
}
