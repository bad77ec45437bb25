package verify

import (
	"slices"

	"github.com/gyre/gyre/internal/abort"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

func isTuple(n *ir.Node) bool { return n != nil && n.Kind == ir.TupleNode }

func intOf(n *ir.Node) *ir.Value {
	if n == nil || n.Kind != ir.ConstNode || n.Value.Op != ir.OpInt {
		return nil
	}
	return n.Value
}

// attachments checks the shapes of the metadata that passes read.
func (c *checker) attachments(v *ir.Value) {
	for _, a := range v.Attachments().List() {
		n := a.Node
		switch a.Kind {
		case ir.MetaTBAA:
			c.require(v.Op.IsMemory() && v.Op != ir.OpAlloca || v.Op == ir.OpVAArg || v.Op.IsCall(), "!tbaa belongs on an instruction that accesses memory")
			c.require(len(n.Ops) >= 3 && isTuple(n.Ops[0]) && isTuple(n.Ops[1]) && intOf(n.Ops[2]) != nil, "a !tbaa tag is a base type, an access type and an offset")
		case ir.MetaRange:
			c.require(v.Op == ir.OpLoad || v.Op.IsCall(), "!range belongs on a load or a call")
			c.ranges(n, v.Type.Scalar())
		case ir.MetaNonNull:
			c.require(v.Op == ir.OpLoad && v.Type.IsPtr() && len(n.Ops) == 0, "!nonnull is empty, and belongs on the load of a pointer")
		case ir.MetaAlign, ir.MetaDereferenceable, ir.MetaDereferenceableOrNull:
			size := intOf(n.Op(0))
			if v.Op != ir.OpLoad && v.Op != ir.OpIntToPtr || !v.Type.IsPtr() || len(n.Ops) != 1 || size == nil || size.Type.Bits != 64 {
				c.fail("!%s holds one i64, and belongs on the load of a pointer", a.Kind)
			}
			c.require(a.Kind != ir.MetaAlign || size.Int().IsPowerOfTwo() && size.Int().BitLen() <= 33, "!align must be a power of two, at most 2^32")
		case ir.MetaProf:
			c.profile(v, n)
		case ir.MetaAliasScope, ir.MetaNoAlias:
			c.scopeList(n)
		case ir.MetaAccessGroup:
			isGroup := func(n *ir.Node) bool { return isTuple(n) && n.Distinct && len(n.Ops) == 0 }
			c.require(!slices.ContainsFunc(n.Ops, func(op *ir.Node) bool { return !isGroup(op) }), "an access group is an empty distinct node")
		case ir.MetaFPMath:
			c.require(holdsFloats(v.Type) && len(n.Ops) == 1, "!fpmath holds one number, and belongs on a floating-point result")
		}
	}
}

func (c *checker) ranges(n *ir.Node, t *ir.Type) {
	c.require(len(n.Ops) > 0 && len(n.Ops)%2 == 0, "!range holds pairs of bounds")
	var previous apint.Range
	for i := 0; i < len(n.Ops); i += 2 {
		first, end := intOf(n.Ops[i]), intOf(n.Ops[i+1])
		c.require(first != nil && end != nil && first.Type == t && end.Type == t, "the bounds of !range must have the instruction's integer type")
		c.require(first != end, "the bounds of !range must differ")
		r := apint.HalfOpen(first.Int(), end.Int())
		c.require(i == 0 || !r.Overlaps(previous) && previous.First().SLT(r.First()), "the pairs of !range must be in order and apart")
		previous = r
	}
}

func (c *checker) profile(v *ir.Value, n *ir.Node) {
	c.require(n.Op(0) != nil && n.Op(0).Kind == ir.StringNode, "!prof starts with a name")
	if n.Op(0).Text != "branch_weights" {
		return
	}
	weights := n.Ops[1:]
	if n.Op(1).AsString() != "" {
		weights = weights[1:]
	}
	c.require(!slices.ContainsFunc(weights, func(w *ir.Node) bool { return intOf(w) == nil }), "branch weights are integers")
	want := len(v.Blocks())
	switch {
	case v.Op == ir.OpSelect:
		want = 2
	case v.Op == ir.OpCall || v.Op == ir.OpInvoke && len(weights) == 1:
		want = 1
	}
	if len(weights) != want || v.Op == ir.OpPhi {
		c.fail("this %v has %d branch weights, but needs %d", v.Op, len(weights), want)
	}
}

func (c *checker) scopeList(list *ir.Node) {
	for _, scope := range list.Ops {
		c.require(isTuple(scope) && len(scope.Ops) >= 2 && len(scope.Ops) <= 3 && isTuple(scope.Ops[1]), "an alias scope is an identity, a domain and an optional name")
	}
}

func moduleMetadata(m *ir.Module) (err error) {
	defer abort.Catch(func(fault *Error) { err = fault })
	var r reporter
	const require, largest = 3, 8
	seen := map[string]bool{}
	for _, flag := range m.Named("llvm.module.flags") {
		r.at.Node = flag
		behaviour, ok := flag.Op(0).AsUint()
		r.require(len(flag.Ops) == 3 && ok && behaviour >= 1 && behaviour <= largest && flag.Op(1) != nil && flag.Op(1).Kind == ir.StringNode,
			"a module flag is a behaviour from 1 to 8, a name and a value")
		if name := flag.Op(1).Text; behaviour != require {
			if seen[name] {
				r.fail("there are two module flags named %q", name)
			}
			seen[name] = true
		}
	}
	for _, ident := range slices.Concat(m.Named("llvm.ident"), m.Named("llvm.commandline")) {
		r.at.Node = ident
		r.require(len(ident.Ops) == 1 && ident.Op(0) != nil && ident.Op(0).Kind == ir.StringNode, "this entry holds one string")
	}
	return nil
}
