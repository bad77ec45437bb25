// Package partial is a partial evaluator. It says what code does when some of its inputs are known, and changes nothing.
//
//	assume %i = 2, and @table = constant [4 x i32] [5, 6, 7, 8]
//
//	%p = getelementptr i32, ptr @table, i64 %i      @table + 8
//	%x = load i32, ptr %p                           7
//	%y = add i32 %x, %n                             unknown, so it stands for itself
//	%c = icmp eq i32 %x, 7                          true
//	br i1 %c, label %a, label %b                    the edge to %b is dead
//
// The inliner and the unroller ask what would fold in a copy, globalopt runs constructors with it, and loop-deletion
// and jump-threading ask which way a branch goes. Each walks the code in its own order. Unlike sccp, the evaluator never iterates to a fixed point.
//
// This file has the values, and flow.go the edges.
package partial

import (
	"math"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// A Value is what an instruction is known to equal: a constant or another instruction, and for a pointer some bytes more.
type Value struct {
	Base   *ir.Value
	Offset int64
}

// A Mode is a set of the liberties that an [Evaluator] may take.
type Mode uint8

const (
	// Algebra also simplifies instructions of which only some operands are known, as in x - x. That takes much longer.
	// All that is assumed must belong to the function that is evaluated.
	Algebra Mode = 1 << iota
	// Choose picks a result where the language allows several. That suits a user who replaces the code by its results,
	// or only estimates. One who leaves the code to run must do without it, since the code may pick another.
	Choose
)

// An Evaluator holds what is known of one function's values and edges. Call [Evaluator.Reset] before each use.
type Evaluator struct {
	// Reached lists the blocks that live edges lead to, in the order in which they were found.
	Reached []*ir.Block

	mode     Mode
	epoch    int32 // entries of any other are void, so the tables need no clearing
	values   ir.Table[valueState]
	blocks   ir.Table[blockState]
	operands []*ir.Value
	entering []Value
}

type valueState struct {
	Value
	epoch int32
}

// Reset forgets everything, in constant time, and returns e.
func (e *Evaluator) Reset(mode Mode) *Evaluator {
	e.mode, e.epoch, e.Reached = mode, e.epoch+1, e.Reached[:0]
	return e
}

// Assume takes an instruction or a parameter to equal x. The zero Value makes it unknown.
func (e *Evaluator) Assume(v *ir.Value, x Value) { e.values.Set(v.ID(), valueState{x, e.epoch}) }

// Of returns what v equals, which is v itself if nothing more is known.
func (e *Evaluator) Of(v *ir.Value) Value {
	if v.IsLocal() {
		if known := e.values.Get(v.ID()); known.epoch == e.epoch && known.Base != nil {
			return known.Value
		}
	}
	return Value{Base: v}
}

// Operand returns the simplest existing value, or constant, that equals v.
func (e *Evaluator) Operand(v *ir.Value) *ir.Value {
	switch x := e.Of(v); {
	case x.Offset == 0:
		return x.Base
	case x.Base.IsConst():
		return fold.Offset(x.Base, x.Offset, 0)
	}
	return v
}

// Constant returns the constant that v equals, or nil.
func (e *Evaluator) Constant(v *ir.Value) *ir.Value {
	if !e.Of(v).Base.IsConst() {
		return nil
	}
	return e.Operand(v)
}

// IsComputation reports whether an instruction's result depends on its operands alone.
func IsComputation(v *ir.Value) bool {
	return v.Op.IsPure() || v.Op.IsDivision() || v.Intrinsic().IsPure()
}

// Eval works out an instruction from what is known of its operands, and reports whether it could.
// As in package fold, the answer may be a value where the instruction is poison.
func (e *Evaluator) Eval(v *ir.Value) bool {
	var x Value
	switch {
	case v.Op == ir.OpPhi:
		x = e.merge(v)
	case v.Op == ir.OpGEP && v.Type.IsPtr():
		x = e.address(v)
	case v.Op == ir.OpLoad && v.IsSimple():
		x = e.load(v)
	case IsComputation(v):
		x = e.compute(v)
	}
	e.Assume(v, x)
	return x.Base != nil
}

func (e *Evaluator) address(gep *ir.Value) Value {
	steps, fixed := gep.GEPSteps(make([]ir.GEPStep, 0, 4))
	width := gep.Type.IndexBits()
	if !fixed || width > 64 {
		return Value{}
	}
	x := e.Of(gep.Arg(0))
	for _, step := range steps {
		x.Offset += step.Offset
		if step.Index != nil {
			index := e.Of(step.Index).Base
			if index.Op != ir.OpInt {
				return Value{}
			}
			x.Offset += index.Int().Int64() * step.Stride
		}
	}
	return Value{x.Base, apint.Signed(width, x.Offset).Int64()}
}

func (e *Evaluator) load(v *ir.Value) Value {
	if p := e.Of(v.Address()); p.Base.IsConst() {
		if init, offset := fold.ConstantMemory(p.Base); init != nil {
			return Value{Base: fold.Read(v.Type, init, offset+p.Offset)}
		}
	}
	return Value{}
}

func (e *Evaluator) compute(v *ir.Value) Value {
	if x := e.shortCut(v); x.Base != nil {
		return x
	}
	informed := false
	e.operands = e.operands[:0]
	for _, arg := range v.Args() {
		operand := e.Operand(arg)
		if !operand.IsConst() && e.mode&Algebra == 0 {
			return Value{}
		}
		e.operands, informed = append(e.operands, operand), informed || operand != arg
	}
	var result *ir.Value
	if informed && e.mode&Algebra != 0 {
		result = fold.With(v, e.operands)
	} else {
		result = fold.Constant(v, e.operands)
	}
	if result == nil || e.mode&Choose == 0 && isOneOfSeveral(v, result) {
		return Value{}
	}
	return e.Of(result)
}

// shortCut knows the operations that need only some of their operands, or only how two are related.
func (e *Evaluator) shortCut(v *ir.Value) Value {
	switch v.Op {
	case ir.OpSelect:
		if cond := e.Of(v.Arg(0)).Base; cond.Op == ir.OpInt {
			if cond.IsZero() {
				return e.Of(v.Arg(2))
			}
			return e.Of(v.Arg(1))
		}
	case ir.OpAnd, ir.OpMul, ir.OpOr:
		for _, arg := range v.Args() {
			if x := e.Of(arg); v.Op == ir.OpOr && x.Base.IsAllOnes() || v.Op != ir.OpOr && x.Base.IsZero() {
				return x
			}
		}
	case ir.OpICmp:
		// Offsets say whether two pointers are equal, but not which is higher: either may have wrapped.
		if distance, known := e.Distance(v.Arg(0), v.Arg(1)); known && (distance == 0 || v.Pred().IsEquality()) {
			return Value{Base: v.Type.Bool(v.Pred().HoldsIfEqual() == (distance == 0))}
		}
	}
	return Value{}
}

// Distance returns x - y, if the two have one base.
func (e *Evaluator) Distance(x, y *ir.Value) (bytes int64, known bool) {
	a, b := e.Of(x), e.Of(y)
	if !x.Type.IsPtr() {
		return 0, a == b
	}
	aBase, aOffset := a.Base.StripOffsets()
	bBase, bOffset := b.Base.StripOffsets()
	return apint.Signed(x.Type.IndexBits(), a.Offset+aOffset-b.Offset-bOffset).Int64(), aBase == bBase
}

// isOneOfSeveral reports whether an instruction that folds to a result may yet give another when it runs.
//
// Poison and undef need no such care, since a branch on either is undefined. But a freeze makes any value of them,
// and its operand may be poison even where it has been worked out to be a constant.
func isOneOfSeveral(v, result *ir.Value) bool {
	if !v.Type.Scalar().IsFloat() {
		return v.Op == ir.OpFreeze || v.Intrinsic() == ir.IsConstant
	}
	// The bits of a NaN are open, and so is the rounding under fast-math flags and in a maths library.
	x, isNumber := result.AsFloat()
	isRoundedExactly := v.Op != ir.OpCall && v.Op != ir.OpFreeze && v.Flags()&ir.FastMath == 0 && v.Meta(ir.MetaFPMath) == nil
	return !isNumber || math.IsNaN(x) || !isRoundedExactly
}
