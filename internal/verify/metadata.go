package verify

import (
	"slices"

	"github.com/gyre/gyre/internal/abort"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

func isTuple(n *ir.Node) bool { return n != nil && n.Kind == ir.TupleNode }

func intOf(n *ir.Node) *ir.Value {
	if n == nil || n.Kind != ir.ConstNode || n.Value().Op != ir.OpInt {
		return nil
	}
	return n.Value()
}

// attachments checks the shapes of the metadata that passes read.
func (c *checker) attachments(v *ir.Value) {
	for _, a := range v.Attachments().List() {
		n := a.Node
		switch a.Kind {
		case ir.MetaTBAA:
			c.require(v.Op.IsMemory() && v.Op != ir.OpAlloca || v.Op == ir.OpVAArg || v.Op.IsCall(), "!tbaa belongs on an instruction that accesses memory")
			c.typeTag(n)
		case ir.MetaRange:
			c.require(v.Op == ir.OpLoad || v.Op.IsCall(), "!range belongs on a load or a call")
			c.ranges(n, v.Type.Scalar())
		case ir.MetaNonNull:
			c.require(v.Op == ir.OpLoad && v.Type.IsPtr() && len(n.Ops()) == 0, "!nonnull is empty, and belongs on the load of a pointer")
		case ir.MetaAlign, ir.MetaDereferenceable, ir.MetaDereferenceableOrNull:
			size := intOf(n.Op(0))
			if v.Op != ir.OpLoad && v.Op != ir.OpIntToPtr || !v.Type.IsPtr() || len(n.Ops()) != 1 || size == nil || size.Type.Bits != 64 {
				c.fail("!%s holds one i64, and belongs on the load of a pointer", a.Kind)
			}
			c.require(a.Kind != ir.MetaAlign || size.Int().IsPowerOfTwo() && size.Int().BitLen() <= 33, "!align must be a power of two, at most 2^32")
		case ir.MetaProf:
			c.profile(v, n)
		case ir.MetaAliasScope, ir.MetaNoAlias:
			c.scopeList(n)
		case ir.MetaAccessGroup:
			isGroup := func(n *ir.Node) bool { return isTuple(n) && n.Distinct && len(n.Ops()) == 0 }
			c.require(!slices.ContainsFunc(n.Ops(), func(op *ir.Node) bool { return !isGroup(op) }), "an access group is an empty distinct node")
		case ir.MetaFPMath:
			c.require(holdsFloats(v.Type) && len(n.Ops()) == 1, "!fpmath holds one number, and belongs on a floating-point result")
		case ir.MetaAnnotation:
			isEntry := func(op *ir.Node) bool {
				return isString(op) || isTuple(op) && ir.All(slices.Values(op.Ops()), isString)
			}
			c.require(len(n.Ops()) > 0 && ir.All(slices.Values(n.Ops()), isEntry), "!annotation holds strings, or tuples of them")
		case "invariant.group":
			c.require(v.Op == ir.OpLoad || v.Op == ir.OpStore, "!invariant.group belongs on a load or a store")
		case "mmra":
			c.require(v.Op.IsMemory() && v.Op != ir.OpAlloca || v.Op.IsCall(), "!mmra belongs on an instruction that accesses memory")
		case "noalias.addrspace":
			c.require(len(n.Ops()) > 0 && len(n.Ops())%2 == 0, "!noalias.addrspace holds pairs of bounds")
		case "callsite":
			c.require(v.Op.IsCall() && isCallStack(n), "!callsite holds integers, and belongs on a call")
		case "memprof":
			isContext := func(op *ir.Node) bool { return isTuple(op) && isCallStack(op.Op(0)) && isString(op.Op(1)) }
			c.require(v.Op.IsCall() && len(n.Ops()) > 0 && ir.All(slices.Values(n.Ops()), isContext), "!memprof holds call stacks with their kinds, and belongs on a call")
		}
	}
}

func isString(n *ir.Node) bool { return n != nil && n.Kind == ir.StringNode }

func isCallStack(n *ir.Node) bool {
	return isTuple(n) && len(n.Ops()) > 0 && !slices.ContainsFunc(n.Ops(), func(op *ir.Node) bool { return intOf(op) == nil })
}

// globalAttachments checks the metadata of a variable or a function.
func (r *reporter) globalAttachments(g *ir.Global) {
	for _, a := range g.Meta.List() {
		switch n, first := a.Node, a.Node.Op(0); a.Kind {
		case "associated":
			isAddress := first != nil && first.Kind == ir.ConstNode && first.Value().Type.IsPtr() && first.Value() != g.Value
			r.require(len(n.Ops()) == 1 && (isAddress || first == nil), "!associated holds the address of another global")
		case "kcfi_type":
			r.require(g.Func == nil || len(n.Ops()) == 1 && intOf(first) != nil && intOf(first).Type.Bits == 32 && g.Meta.Get(a.Kind) == n, "a function has one !kcfi_type, which holds an i32")
		}
	}
}

// flagValue checks what a module flag holds against its behaviour and its name.
func (r *reporter) flagValue(behaviour uint64, name string, value *ir.Node) {
	const require, appending, appendingUnique, largest, least = 3, 5, 6, 7, 8
	switch {
	case behaviour == require:
		r.require(isTuple(value) && len(value.Ops()) == 2 && isString(value.Ops()[0]), "a flag that requires another holds its name and its value")
	case behaviour == largest || behaviour == least || name == "wchar_size" || name == "SemanticInterposition":
		r.require(intOf(value) != nil, "this module flag holds an integer")
	case behaviour == appending || behaviour == appendingUnique:
		r.require(value != nil && value.Kind != ir.StringNode && value.Kind != ir.ConstNode, "this module flag holds a list")
	}
	for i := 0; name == "CG Profile" && value != nil && i < len(value.Ops()); i++ {
		edge := value.Ops()[i]
		r.require(isTuple(edge) && len(edge.Ops()) == 3 && intOf(edge.Ops()[2]) != nil, "an edge of the call graph's profile is a caller, a callee and a count")
	}
}

func (c *checker) ranges(n *ir.Node, t *ir.Type) {
	c.require(len(n.Ops()) > 0 && len(n.Ops())%2 == 0, "!range holds pairs of bounds")
	var previous apint.Range
	for i := 0; i < len(n.Ops()); i += 2 {
		first, end := intOf(n.Ops()[i]), intOf(n.Ops()[i+1])
		c.require(first != nil && end != nil && first.Type == t && end.Type == t, "the bounds of !range must have the instruction's integer type")
		c.require(first != end, "the bounds of !range must differ")
		r := apint.HalfOpen(first.Int(), end.Int())
		c.require(i == 0 || !r.Overlaps(previous) && previous.First().SLT(r.First()), "the pairs of !range must be in order and apart")
		previous = r
	}
}

func (c *checker) profile(v *ir.Value, n *ir.Node) {
	c.require(n.Op(0) != nil && n.Op(0).Kind == ir.StringNode, "!prof starts with a name")
	if n.Op(0).Text() != "branch_weights" {
		return
	}
	weights := n.Ops()[1:]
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
	if len(weights) != want || want == 0 || v.Op == ir.OpPhi {
		c.fail("this %v has %d branch weights, but needs %d", v.Op, len(weights), want)
	}
}

func (c *checker) scopeList(list *ir.Node) {
	for _, scope := range list.Ops() {
		c.require(isTuple(scope) && len(scope.Ops()) >= 2 && len(scope.Ops()) <= 3 && isTuple(scope.Ops()[1]), "an alias scope is an identity, a domain and an optional name")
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
		r.require(len(flag.Ops()) == 3 && ok && behaviour >= 1 && behaviour <= largest && flag.Op(1) != nil && flag.Op(1).Kind == ir.StringNode,
			"a module flag is a behaviour from 1 to 8, a name and a value")
		r.flagValue(behaviour, flag.Op(1).Text(), flag.Op(2))
		if name := flag.Op(1).Text(); behaviour != require {
			if seen[name] {
				r.fail("there are two module flags named %q", name)
			}
			seen[name] = true
		}
	}
	for _, ident := range slices.Concat(m.Named("llvm.ident"), m.Named("llvm.commandline")) {
		r.at.Node = ident
		r.require(len(ident.Ops()) == 1 && ident.Op(0) != nil && ident.Op(0).Kind == ir.StringNode, "this entry holds one string")
	}
	return nil
}
