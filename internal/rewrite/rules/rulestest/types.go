package rulestest

import (
	"iter"
	"math"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/rules"
)

// typings yields each way to give the nodes of a pattern small types.
func typings(m *ir.Module, pattern *rules.Node) iter.Seq[map[*rules.Node]*ir.Type] {
	candidates := []*ir.Type{m.Int(1), m.Int(2), m.Int(3), m.Int(4), m.Int(5), m.Primitive(ir.FloatKind), m.Primitive(ir.DoubleKind)}
	pattern.Walk(func(n *rules.Node) {
		if n.Intrinsic == ir.BSwap {
			candidates = []*ir.Type{m.Int(1), m.Int(16)}
		}
	})
	return func(yield func(map[*rules.Node]*ir.Type) bool) {
		types, named := map[*rules.Node]*ir.Type{}, map[int]*ir.Type{}
		// assign gives the first pending node its type, and chooses types for its operands.
		var assign func(pending []typed) bool
		assign = func(pending []typed) bool {
			if len(pending) == 0 {
				return yield(types)
			}
			n, t := pending[0].node, pending[0].typ
			if earlier := named[n.Slot]; n.Slot != 0 && earlier == nil {
				named[n.Slot] = t
				defer delete(named, n.Slot)
			} else if n.Slot != 0 && earlier != t {
				return true
			}
			types[n] = t
			if n.Kind != rules.Operation {
				return !suits(n, t) || assign(pending[1:])
			}
			for _, from := range candidates {
				if operands := operandTypes(n, t, from); operands != nil && !assign(slices.Concat(operands, pending[1:])) {
					return false
				}
			}
			return true
		}
		for _, t := range candidates {
			if !assign([]typed{{pattern, t}}) {
				return
			}
		}
	}
}

type typed struct {
	node *rules.Node
	typ  *ir.Type
}

func suits(leaf *rules.Node, t *ir.Type) bool {
	switch {
	case leaf.IsBool():
		return t.IsBool()
	case leaf.IsNumber():
		return t.IsInt()
	}
	return leaf.Kind != rules.Real || t.IsFloat()
}

// operandTypes returns an operation's operands with their types if it can compute a to from a from, and otherwise nil.
func operandTypes(n *rules.Node, to, from *ir.Type) []typed {
	var valid bool
	switch id := n.Intrinsic; n.Op {
	case ir.OpICmp, ir.OpFCmp:
		valid = to.IsBool() && from.IsFloat() == (n.Op == ir.OpFCmp)
	case ir.OpTrunc, ir.OpZExt, ir.OpSExt:
		valid = to.IsInt() && from.IsInt() && to != from && to.Bits < from.Bits == (n.Op == ir.OpTrunc)
	case ir.OpFPTrunc, ir.OpFPExt:
		valid = to.IsFloat() && from.IsFloat() && to != from && to.Bits < from.Bits == (n.Op == ir.OpFPTrunc)
	case ir.OpUIToFP, ir.OpSIToFP:
		valid = to.IsFloat() && from.IsInt()
	case ir.OpFPToUI, ir.OpFPToSI:
		valid = to.IsInt() && from.IsFloat()
	case ir.OpSelect, ir.OpFreeze:
		valid = to == from
	default:
		valid = to == from && to.IsInt() == (n.Op.IsIntBinary() || n.Op == ir.OpCall && !id.TakesFloats()) && (id != ir.BSwap || to.Bits == 16)
		if id == ir.SCmp || id == ir.UCmp {
			valid = to.IsInt() && to.Bits > 1 && from.IsInt()
		}
	}
	if !valid {
		return nil
	}
	operands := make([]typed, len(n.Args))
	for i, arg := range n.Args {
		operands[i] = typed{arg, from}
		if n.Op == ir.OpSelect && i == 0 || isFlagOperand(n, i) {
			operands[i].typ = to.Module.Bool()
		}
	}
	return operands
}

// isFlagOperand reports whether operand i is the constant that says if an extreme input gives poison.
func isFlagOperand(n *rules.Node, i int) bool {
	return i == 1 && (n.Intrinsic == ir.Abs || n.Intrinsic == ir.Ctlz || n.Intrinsic == ir.Cttz)
}

// maxExhaustiveBits is the widest integer of which every value is tried.
const maxExhaustiveBits = 5

// samples returns the values of a type that are tried.
func samples(t *ir.Type) (values []*ir.Value) {
	switch {
	case t.IsFloat():
		for _, x := range [...]float64{0, 0.5, 1, 2, 3, float64(float32(0.1)), math.MaxFloat32, math.Inf(1)} {
			values = append(values, t.Float(x), t.Float(-x))
		}
		return append(values, t.Float(math.NaN()))
	case t.Bits > maxExhaustiveBits:
		for _, n := range [...]int64{0, 1, 8, 0x80, 0xff, 0x100, 0x1234, 0x7fff, 0x8000, 0xff00, 0xfe01, 0xffff} {
			values = append(values, t.Int(n))
		}
		return values
	}
	for n := range int64(1) << t.Bits {
		values = append(values, t.Int(n))
	}
	return values
}
