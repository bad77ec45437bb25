package instcombine

import (
	"math"
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
)

// maxSquareTerms bounds the values that are searched to show that the operand of a square root is not below zero.
const maxSquareTerms = 64

// isRootSafe reports whether a call of sqrt has no error to report. If it may, it is noted for [combiner.retryRoots].
func (c *combiner) isRootSafe(call *ir.Value) bool {
	const maxRoots = 64
	if c.facts.Never(call.Arg(0), facts.BelowZero) || pinSquares(call.Arg(0)) {
		return true
	}
	if len(c.roots) < maxRoots && !slices.Contains(c.roots, call) {
		c.roots = append(c.roots, call)
	}
	return false
}

// retryRoots queues the roots again if anything has changed: two loads that have become one, say, may now be a square.
func (c *combiner) retryRoots() {
	if len(c.work) > 0 {
		for _, root := range c.roots {
			c.push(root)
		}
	}
}

// pinSquares reports whether a value is made of squares by operations that keep a sign clear, perhaps round a loop, and
// so is not below zero. Each use of an undef could differ, so it then freezes what is squared.
func pinSquares(sum *ir.Value) bool {
	// No guard counts: past a phi, a term may be that of an earlier trip.
	var anywhere facts.Query
	var squares []*ir.Value
	terms, excluded := []*ir.Value{sum}, facts.BelowZero
	for i := 0; i < len(terms); i++ {
		v := terms[i]
		if v.Op == ir.OpPoison || anywhere.Never(v, excluded) {
			continue
		}
		further, isSquare, ok := signedBy(v)
		if !ok || len(terms) > maxSquareTerms {
			return false
		}
		if isSquare {
			squares = append(squares, v)
		}
		// Division by -0 turns the sign round. To be simple, all the terms must then do without -0.
		if v.Op == ir.OpFDiv && excluded != facts.SignSet {
			excluded, i = facts.SignSet, -1
		}
		for _, term := range further {
			if !slices.Contains(terms, term) {
				terms = append(terms, term)
			}
		}
	}
	for _, square := range squares {
		if x := square.Arg(0); !anywhere.NeverUndef(x) {
			x = ir.Before(square).Freeze(x)
			square.SetArg(0, x)
			square.SetArg(1, x)
		}
	}
	return true
}

// signedBy returns some operands of v, of which one is below zero if v is, and one has its sign set if v is -0.
// isSquare says that this also takes the first two operands to be equal.
func signedBy(v *ir.Value) (operands []*ir.Value, isSquare, ok bool) {
	if !v.IsInstr() {
		return nil, false, false
	}
	args := v.AppendArgs(nil)
	if v.Op == ir.OpCall {
		args = args[:v.NumCallArgs()]
	}
	switch id := v.Intrinsic(); {
	case v.Op == ir.OpFMul || id == ir.FMulAdd || id == ir.FMA:
		if args[0] == args[1] {
			return args[2:], true, true
		}
		return args, false, true
	case v.Op == ir.OpFAdd, v.Op == ir.OpFDiv, v.Op == ir.OpPhi, v.Op == ir.OpFPExt, v.Op == ir.OpFPTrunc, v.Op == ir.OpShuffleVector,
		id == ir.ReduceFAdd, id == ir.Sqrt, id.IsFloatMinMax():
		return args, false, true
	case v.Op == ir.OpSelect:
		return args[1:], false, true
	case v.Op == ir.OpExtractElement || v.Op == ir.OpInsertElement:
		return args[:len(args)-1], false, true
	}
	// These may still be calls, for the sake of errno.
	switch libfunc.Of(v) {
	case libfunc.Exp, libfunc.Exp2, libfunc.Cosh:
		return nil, false, true
	case libfunc.Sqrt:
		return args, false, true
	case libfunc.Pow:
		exponent, constant := args[1].AsFloat()
		return nil, false, constant && math.Mod(exponent, 2) == 0
	}
	return nil, false, false
}
