package verify

import (
	"slices"
	"sync"

	"github.com/gyre/gyre/internal/abort"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// A checker checks one function's body.
type checker struct {
	reporter
	fn  *ir.Func
	dom *flow.DomTree // made when first needed

	uses      []int32     // by value: the uses that have been seen
	edges     []int32     // by block: a count of edges, zero between checks
	incoming  []*ir.Value // by block: what the phi in hand takes from it
	padType   *ir.Type    // of the function's landing pads
	debug     debugState
	checked   [64]*ir.CallSite // whose attributes have passed for the signature beside it
	checkedAs [64]*ir.Type
	tags      *nodeCache
	structs   *[2]nodeCache // the types of tags, by form
}

var checkers sync.Pool

// Func checks a function's body, and returns an [*Error] or nil. It reads no other function's body.
func Func(f *ir.Func) (err error) {
	if f.IsDeclaration() {
		return nil
	}
	c, _ := checkers.Get().(*checker)
	if c == nil {
		c = &checker{tags: new(nodeCache), structs: new([2]nodeCache)}
	}
	defer func() {
		c.debug.owners.Clear()
		*c = checker{uses: c.uses, edges: c.edges, incoming: c.incoming, tags: c.tags, structs: c.structs, debug: debugState{owners: c.debug.owners}}
		checkers.Put(c)
	}()
	defer abort.Catch(func(fault *Error) { err = fault })
	c.fn, c.at.Global = f, &f.Global
	c.uses, c.edges = ir.Zeroed(c.uses, f.NumValues()), ir.Zeroed(c.edges, f.NumBlocks())
	c.incoming = ir.Zeroed(c.incoming, f.NumBlocks())
	c.require(!f.Has(ir.Naked) || !slices.ContainsFunc(f.Params, (*ir.Value).IsUsed), "a naked function cannot use its parameters")
	c.structure()
	c.startDebug()
	for b := f.Entry(); b != nil; b = b.Next() {
		c.at.Block = b
		for v := b.First(); v != nil; v = v.Next() {
			c.at.Instr = v
			c.instr(v)
		}
	}
	c.useLists()
	return nil
}

// structure checks what dominance and everything else depend on: terminators and edges.
func (c *checker) structure() {
	entry := c.fn.Entry()
	c.require(entry != nil, "a definition needs at least one block")
	for b := entry; b != nil; b = b.Next() {
		c.at.Block, c.at.Instr = b, b.Last()
		c.require(b.Term() != nil, "a block must end with a terminator")
		for _, succ := range b.Succs() {
			c.require(succ != nil && succ.Func == c.fn && !succ.IsErased(), "this branches to a block that is not in the function")
			c.require(succ != entry, "nothing may branch to the entry block")
			c.edges[succ.ID()]++
		}
	}
	c.at.Instr = nil
	for b := entry; b != nil; b = b.Next() {
		c.at.Block = b
		c.require(int(c.edges[b.ID()]) == len(b.Preds()), "the block's predecessors are not the blocks that branch to it")
		c.edges[b.ID()] = 0
	}
	c.at.Block = entry
	c.require(!entry.IsPinned(), "a blockaddress cannot name the entry block")
}

func (c *checker) instr(v *ir.Value) {
	c.require(v.IsInstr(), "a block holds something that is no instruction")
	c.require(v.Next() == nil || !v.Op.IsTerminator(), "a terminator must end its block")
	c.require(v.Op.AllowedFlags().Has(v.Flags()), "this instruction has a flag that its opcode cannot carry")
	c.require(v.Type.Kind != ir.LabelKind && v.Type.Kind != ir.MetadataKind && v.Type.Kind != ir.FuncKind, "no value can have this type")
	for i := range v.NumArgs() {
		c.operand(v, i)
	}
	switch op := v.Op; {
	case op.IsMemory():
		c.memory(v)
	case op.IsCall():
		c.call(v)
	case op == ir.OpPhi:
		c.phi(v)
	case op.IsPad():
		c.pad(v)
	case op == ir.OpVAArg:
		c.require(v.NumArgs() == 1 && v.Arg(0).Type.IsPtr(), "va_arg takes a pointer")
	case !op.IsTerminator():
		c.reject(Operation(v))
	}
	if v.Op.IsTerminator() {
		c.terminator(v)
	}
	if v.Flags()&ir.FastMath != 0 {
		c.require(v.Op == ir.OpFCmp || holdsFloats(v.Type), "fast-math flags need a floating-point result")
	}
	if v.Attachments() != nil {
		c.attachments(v)
	}
	if c.debug.enabled {
		c.debugInfo(v)
	}
}

func holdsFloats(t *ir.Type) bool {
	for t.Kind == ir.ArrayKind {
		t = t.Elem
	}
	if t.Kind == ir.StructKind && len(t.Fields) > 0 {
		t = t.Fields[0]
	}
	return t.Scalar().IsFloat()
}

func (c *checker) operand(v *ir.Value, i int) {
	arg := v.Arg(i)
	switch {
	case arg == nil || arg.IsErased():
		c.fail("operand %d is missing or has been erased", i)
	case !arg.IsLocal():
		if arg.Op >= ir.OpSplat {
			c.nonLocalOperand(v, i)
		}
		return
	case arg.Func() != c.fn:
		c.fail("operand %v is not in this function", arg)
	case arg.Type.IsVoid():
		c.fail("operand %v has no value", arg)
	}
	c.uses[arg.ID()]++
	if arg.Op == ir.OpParam || v.Op == ir.OpPhi || arg.Block() == v.Block() && arg.Precedes(v) {
		return
	}
	if arg.Block() != c.fn.Entry() || arg.Block() == v.Block() || arg.Op.IsTerminator() {
		c.dominance(arg, v.Use(i))
	}
}

func (c *checker) dominance(v *ir.Value, use *ir.Use) {
	if c.dom == nil {
		c.dom = flow.Dominators(c.fn)
	}
	if !c.dom.DominatesUse(v, use) && c.dom.Reachable(use.Block()) {
		if v.Name() == "" {
			c.fail("the definition of operand %d does not dominate this use", use.Index()+1)
		}
		c.fail("the definition of %v does not dominate this use", v)
	}
}

func (c *checker) nonLocalOperand(v *ir.Value, i int) {
	arg := v.Arg(i)
	isCallee := v.Op.IsCall() && i == v.NumArgs()-1
	switch arg.Op {
	case ir.OpAsm:
		c.require(isCallee, "inline assembly can only be called")
	case ir.OpMetadata:
		c.require(v.Op.IsCall() && !isCallee || v.Op.IsPad(), "only a call can take metadata")
		if v.Op.IsCall() && i < v.NumCallArgs() {
			c.require(v.Called().AsFunc() != nil && v.Called().AsFunc().Intrinsic != ir.NoIntrinsic, "only an intrinsic can take metadata")
		}
	case ir.OpFunc:
		isBundled := v.Op.IsCall() && i >= v.NumCallArgs()
		if isBundled && !arg.Global().IsRemoved() {
			return // it may be an intrinsic, as the callee or in a bundle
		}
		fallthrough
	default:
		c.references(arg, constantDepth)
	}
}

// linkerLists are the variables that only instruct the back end, and are not emitted.
var linkerLists = []string{"llvm.global_ctors", "llvm.global_dtors", "llvm.used", "llvm.compiler.used"}

// constantDepth is how far into an operand the search for removed globals goes.
const constantDepth = 3

// references checks that a constant refers only to what is in the module, and has an address.
func (r *reporter) references(c *ir.Value, depth int) {
	switch {
	case c.IsGlobal():
		switch g := c.Global(); {
		case g.IsRemoved():
			r.fail("%v has been removed from the module", c)
		case g.Func != nil && g.Func.Intrinsic != ir.NoIntrinsic:
			r.fail("an intrinsic can only be called, but the address of %v is taken", c)
		case g.Linkage == ir.Appending && slices.Contains(linkerLists, g.Name()):
			r.fail("nothing can refer to %v", c)
		}
	case c.Op == ir.OpDSOLocalEquivalent && (!c.Arg(0).IsGlobal() || c.Arg(0).Global().ValueType.Kind != ir.FuncKind):
		r.fail("dso_local_equivalent takes a function, or an alias or ifunc of one")
	case c.Op == ir.OpNoCFI && !c.Arg(0).IsGlobal():
		r.fail("no_cfi takes a global")
	case depth > 0 && (!c.IsConst() || c.MayHoldGlobal()):
		for i := range c.NumArgs() {
			r.references(c.Arg(i), depth-1)
		}
	}
}

func (c *checker) phi(v *ir.Value) {
	c.require(v.Prev() == nil || v.Prev().Op == ir.OpPhi, "phis must come first in their block")
	c.require(!v.Type.IsToken() && !v.Type.IsVoid(), "a phi cannot merge values of this type")
	preds := v.Block().Preds()
	if v.NumArgs() != len(preds) {
		c.fail("this phi has %d entries, but %d edges lead to its block", v.NumArgs(), len(preds))
	}
	for _, pred := range preds {
		c.edges[pred.ID()]++
	}
	for i, from := range v.Blocks() {
		arg := v.Arg(i)
		c.require(arg.Type == v.Type, "a phi's entries must have its type")
		if from == nil || from.Func != c.fn || c.edges[from.ID()] == 0 {
			c.fail("entry %d of this phi matches no edge into its block", i+1)
		}
		seen := &c.incoming[from.ID()]
		c.require(*seen == nil || *seen == arg, "this phi takes different values from one block")
		c.edges[from.ID()]--
		if *seen = arg; arg.IsInstr() && (arg.Block() != from || arg.Op.IsTerminator()) {
			c.dominance(arg, v.Use(i))
		}
	}
	for _, pred := range preds {
		c.incoming[pred.ID()] = nil
	}
}

// useLists checks that no instruction outside the blocks still holds on to a value.
func (c *checker) useLists() {
	check := func(v *ir.Value) {
		if int(c.uses[v.ID()]) != v.NumUses() {
			c.at.Block, c.at.Instr = v.Block(), v
			c.fail("this value is used by an instruction that is in no block")
		}
	}
	for _, param := range c.fn.Params {
		check(param)
	}
	for b := c.fn.Entry(); b != nil; b = b.Next() {
		for v := b.First(); v != nil; v = v.Next() {
			check(v)
		}
	}
}
