package vector

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/lanes"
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
			operateOnVectors, operateOnScalars, insertAsShuffle, cancelInterleave, shuffleFirst, shuffleLast, mergeShuffles, reduceUnshuffled, loadLane, loadVector, storeLane,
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

// isLanewise reports whether an instruction works on each lane alone, and can run on any values.
func isLanewise(v *ir.Value) bool {
	elementwise := v.Op.IsBinary() || v.Op.IsCompare() || v.Op == ir.OpFNeg || v.Op.IsCast() && v.Type.Len == v.Arg(0).Type.Len || v.Intrinsic().IsLanewise()
	return elementwise && !v.Op.IsDivision() && legal.CanSpeculate(v)
}

// priceOn returns what an instruction would cost on n lanes.
func priceOn(f *pass.Func, v *ir.Value, n int) target.Cost {
	op := target.OperationOf(v)
	op.Type = op.Type.Scalar()
	if op.From != nil {
		op.From = op.From.Scalar()
	}
	return f.Target.Price(op.Widened(n), target.Time)
}

// operateOnVectors does arithmetic on two extracted lanes before the extraction.
func operateOnVectors(f *pass.Func, v *ir.Value) *ir.Value {
	if !v.Op.IsBinary() && !v.Op.IsCompare() || !isLanewise(v) || f.Target.VectorBits == 0 || !f.Target.CanWiden(v) {
		return nil
	}
	x, y := v.Arg(0), v.Arg(1)
	xLane, xOK := lanes.Index(x, ir.OpExtractElement)
	yLane, yOK := lanes.Index(y, ir.OpExtractElement)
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
	return b.ExtractElement(lanes.Redo(b, v, v.Flags(), []*ir.Value{moved(x.Arg(0), xLane), moved(y.Arg(0), yLane)}), lane)
}

// operateOnScalars does arithmetic on vectors that are constant but for one lane on that lane alone.
func operateOnScalars(f *pass.Func, v *ir.Value) *ir.Value {
	if !v.Type.IsFixedVector() || v.Op.IsCast() || !isLanewise(v) {
		return nil
	}
	t, lane, saved := f.Target, -1, 0
	constants, scalars := v.AppendArgs(nil), v.AppendArgs(nil)
	for i, arg := range v.Args() {
		// A load goes straight into a lane, so there is no insertion to save.
		if at, ok := lanes.Index(arg, ir.OpInsertElement); ok && arg.Arg(0).IsConst() && (lane < 0 || lane == at) && arg.Arg(1).Op != ir.OpLoad {
			lane, constants[i], scalars[i] = at, arg.Arg(0), arg.Arg(1)
			if arg.OnlyUser() == v {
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
	return b.InsertElement(rest, lanes.Redo(b, v, v.Flags(), scalars), lane)
}

// insertAsShuffle moves a lane from one vector to another without passing through a scalar.
func insertAsShuffle(f *pass.Func, v *ir.Value) *ir.Value {
	to, ok := lanes.Index(v, ir.OpInsertElement)
	if !ok {
		return nil
	}
	scalar, t := v.Arg(1), f.Target
	from, ok := lanes.Index(scalar, ir.OpExtractElement)
	if !ok || scalar.Arg(0).Type != v.Type || !scalar.HasOneUse() ||
		t.ShuffleCost(v.Type) > t.LaneCost(scalar.Type, from, false)+t.LaneCost(scalar.Type, to, true) {
		return nil
	}
	mask := lanes.Ramp(0, v.Type.Len)
	mask[to] = len(mask) + from
	return fold.Before(v).Shuffle(v.Arg(0), scalar.Arg(0), mask)
}
