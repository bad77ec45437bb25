package upgrade

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/verify"
)

// An Expr is a constant expression as it is written. One of a kind that LLVM has since removed becomes an instruction.
type Expr struct {
	Op      ir.Op
	Flags   ir.Flags
	Pred    ir.Pred
	Type    *ir.Type
	Elem    *ir.Type
	Args    []*ir.Value
	InRange string
	// Marked is the operand that the old form of inrange stands before, or 0.
	Marked int
}

// ResultType returns the expression's type, or nil if it has the wrong number or kind of operands.
func (e *Expr) ResultType() *ir.Type {
	if !verify.TakesOperands(e.Op, len(e.Args)) {
		return nil
	}
	switch first := e.Args[0].Type; {
	case e.Op.IsCast():
		return e.Type
	case e.Op.IsCompare():
		return first.WithBits(1)
	case e.Op == ir.OpSelect:
		return e.Args[1].Type
	case e.Op == ir.OpGEP && first.Scalar().IsPtr():
		return ir.GEPType(e.Args[0], e.Args[1:])
	case e.Op == ir.OpExtractElement && first.IsVector():
		return first.Elem
	case e.Op == ir.OpShuffleVector && first.IsVector():
		return e.Args[2].Type.WithScalar(first.Elem)
	case e.Op == ir.OpGEP || e.Op == ir.OpExtractElement || e.Op == ir.OpShuffleVector:
		return nil
	default:
		return first
	}
}

// IsStillConstant reports whether LLVM has such a constant today.
func (e *Expr) IsStillConstant() bool {
	return e.Op.HasConstantForm() && !slices.ContainsFunc(e.Args, func(arg *ir.Value) bool { return !arg.IsConst() })
}

// Constant returns the value of an expression that is still constant, and whose Type is set.
func (e *Expr) Constant() (_ *ir.Value, err error) {
	c := e.Type.Expr(e.Op, e.Flags, e.Elem, e.Args...)
	if problem := verify.Operation(c); problem != "" {
		return nil, errors.New(problem)
	}
	if e.Marked > 0 {
		if e.InRange, err = oldInRange(c, e.Marked); err != nil {
			return nil, err
		}
	}
	nonZero := func(index *ir.Value) bool { return !index.IsZero() }
	switch {
	case e.InRange != "":
		return c.WithInRange(e.InRange), nil
	case e.Op == ir.OpShuffleVector && e.Args[2].IsZero() && e.Args[0].Opcode() == ir.OpInsertElement && e.Args[0].Arg(2).IsZero():
		return e.Type.Splat(e.Args[0].Arg(1)), nil
	case e.Type == e.Args[0].Type && (e.Op == ir.OpBitCast || e.Op == ir.OpGEP && !slices.ContainsFunc(e.Args[1:], nonZero)):
		return e.Args[0], nil // what typed pointers needed
	}
	return c, nil
}

// oldInRange turns an inrange mark on an index into bounds in bytes from the GEP's result.
func oldInRange(gep *ir.Value, marked int) (string, error) {
	args := gep.AppendArgs(nil)
	whole, wholeKnown := gep.ConstOffset()
	part, partKnown := gep.WithArgs(args[:marked+1]...).ConstOffset()
	if !wholeKnown || !partKnown {
		return "", errors.New("inrange needs constant indices")
	}
	t := gep.ElemType()
	for _, index := range args[2 : marked+1] {
		n, _ := index.AsInt() // the offset is constant
		t = t.Member(n.Clamp(math.MaxInt32))
	}
	return fmt.Sprintf("%d, %d", part-whole, part-whole+t.Size()), nil
}

// Instr returns an instruction of f, in no block yet, that computes what the expression did.
func (e *Expr) Instr(f *ir.Func) *ir.Value {
	v := f.NewInstr(e.Op, e.Type, e.Args...).SetFlags(e.Flags)
	if v.SetElemType(e.Elem); e.Op.IsCompare() {
		v.SetPred(e.Pred)
	}
	return v
}

// OnEdge returns the work of placing the instructions that stand for a phi's last entry, to be done once the function is whole.
// They go at the end of the block that the entry comes from.
func OnEdge(phi *ir.Value, instrs []*ir.Value) func() {
	last := phi.NumArgs() - 1
	instrs, value, from := slices.Clone(instrs), phi.Arg(last), phi.Incoming(last)
	return func() {
		for _, v := range instrs {
			v.MoveBefore(from.Term())
		}
		phi.SetArgFrom(from, value)
	}
}
