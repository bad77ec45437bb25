package verify

import "github.com/gyre/gyre/internal/ir"

func (c *checker) terminator(v *ir.Value) {
	shape := func(operands, succs int) {
		c.require(v.NumArgs() == operands && len(v.Blocks()) == succs, "wrong number of operands or successors")
	}
	switch v.Op {
	case ir.OpRet:
		returned := v.Module().Void()
		if v.NumArgs() > 0 {
			returned = v.Arg(0).Type
		}
		if returned != c.fn.Result() {
			c.fail("this returns %v, but the function returns %v", returned, c.fn.Result())
		}
	case ir.OpBr:
		shape(0, 1)
	case ir.OpCondBr:
		shape(1, 2)
		c.require(v.Arg(0).Type.IsBool(), "a branch's condition must be an i1")
	case ir.OpSwitch:
		shape(max(len(v.Blocks()), 1), v.NumArgs())
		c.cases(v)
	case ir.OpIndirectBr:
		c.require(v.NumArgs() == 1 && v.Arg(0).Type.IsPtr(), "indirectbr takes a pointer")
	case ir.OpInvoke:
		shape(v.NumArgs(), 2)
	case ir.OpResume:
		shape(1, 0)
		c.exceptionType(v.Arg(0).Type)
	case ir.OpCatchRet:
		c.require(v.Arg(0).Op == ir.OpCatchPad, "catchret leaves a catchpad")
	case ir.OpCleanupRet:
		c.require(v.Arg(0).Op == ir.OpCleanupPad, "cleanupret leaves a cleanuppad")
	}
	for i, succ := range v.Blocks() {
		c.edge(v, i, succ.FirstNonPhi())
	}
}

func (c *checker) cases(v *ir.Value) {
	t := v.Arg(0).Type
	c.require(t.IsInt(), "a switch works on an integer")
	seen := make(map[*ir.Value]bool, v.NumArgs())
	for i := 1; i < v.NumArgs(); i++ {
		value := v.Arg(i)
		c.require(value.Op == ir.OpInt && value.Type == t, "a switch's cases must be integer constants of its type")
		if seen[value] {
			c.fail("this switch has two cases for %v", value)
		}
		seen[value] = true
	}
}

// edge checks that unwinding, and nothing else, leads to a pad. first is the successor's first instruction after its phis.
func (c *checker) edge(v *ir.Value, i int, first *ir.Value) {
	switch {
	case v.Op == ir.OpCatchSwitch && (i < len(v.Blocks())-1 || v.Has(ir.UnwindToCaller)):
		c.require(first.Op == ir.OpCatchPad && first.NumArgs() > 0 && first.Arg(0) == v, "a catchswitch's handlers must start with its catchpads")
	case v.Op == ir.OpCatchSwitch || v.Op == ir.OpCleanupRet:
		c.require(first.Op == ir.OpCatchSwitch || first.Op == ir.OpCleanupPad, "this must unwind to a catchswitch or cleanuppad")
	case v.Op == ir.OpInvoke && i == 1:
		c.require(first.Op.IsPad() && first.Op != ir.OpCatchPad, "an invoke must unwind to a landingpad, catchswitch or cleanuppad")
	default:
		c.require(!first.Op.IsPad(), "only unwinding may lead to an exception pad")
	}
}

func (c *checker) pad(v *ir.Value) {
	c.require(c.fn.Personality != nil, "a function with an exception pad needs a personality")
	c.require(v.Prev() == nil || v.Prev().Op == ir.OpPhi, "an exception pad must come first in its block, after the phis")
	c.require(v.Block() != c.fn.Entry(), "the entry block cannot be an exception pad")
	switch v.Op {
	case ir.OpLandingPad:
		c.require(v.NumArgs() > 0 || v.Has(ir.Cleanup), "a landingpad needs a clause or 'cleanup'")
		for _, clause := range v.Args() {
			c.require(clause.IsConst() && (clause.Type.IsPtr() || clause.Type.Kind == ir.ArrayKind), "a clause is a constant pointer or array")
		}
		c.exceptionType(v.Type)
	case ir.OpCatchPad:
		c.require(v.Arg(0).Op == ir.OpCatchSwitch, "a catchpad lies within a catchswitch")
	default:
		parent := v.Arg(0)
		c.require(parent.Op == ir.OpNone || parent != v && (parent.Op == ir.OpCatchPad || parent.Op == ir.OpCleanupPad),
			"this pad must lie within a catchpad, a cleanuppad or none")
		c.require(v.Op != ir.OpCatchSwitch || len(v.Blocks()) > 1 || len(v.Blocks()) == 1 && v.Has(ir.UnwindToCaller), "a catchswitch needs a handler")
	}
}

func (c *checker) exceptionType(t *ir.Type) {
	c.require(c.fn.Personality != nil, "a function that resumes an exception needs a personality")
	c.require(c.padType == nil || c.padType == t, "a function's landing pads and resumes must all have one type")
	c.padType = t
}
