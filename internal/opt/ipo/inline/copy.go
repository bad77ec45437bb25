package inline

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/partial"
)

// A copier puts a copy of a callee in place of a call. It only reads the callee, which other workers may be
// reading too. It folds as it copies, and leaves out the blocks that the arguments make unreachable.
type copier struct {
	call           *ir.Value
	caller, callee *ir.Func
	keepsTail      bool // the callee's tail calls still cannot see the caller's stack
	constrains     bool // the callee's floating-point code must become strictfp

	values   []*ir.Value // what stands for each of the callee's
	blocks   []*ir.Block
	work     []*ir.Block // the callee's, still to be copied
	phis     []*ir.Value // the callee's
	calls    []*ir.Value // from here on, the copies
	allocas  []*ir.Value
	exits    []exit
	args     []*ir.Value
	dynamic  bool // there is an alloca that is not static
	handler  *handler
	metadata metadata
	origins  map[*ir.Origin]*ir.Origin

	funclet      *ir.Value      // the pad that the call lies within, or nil
	unwinders    localUnwinders // the callee's; nil until a funclet is copied
	unwindingOut []*ir.Value    // the copied cleanuprets and catchswitches that unwind out of the callee
}

// An exit is where the copy returns.
type exit struct {
	at     ir.Builder
	result *ir.Value
}

// inline replaces a call to which there is no [obstacle], and returns the copied calls that could be inlined in turn.
func (c *copier) inline(call *ir.Value) []*ir.Value {
	c.reset(call)
	c.caller.Personality, _ = commonPersonality(c.caller, c.callee)
	if !legal.HasDefaultFloatEnvironment(c.callee) && legal.HasDefaultFloatEnvironment(c.caller) {
		makeStrict(c.caller)
	}
	mergeAttrs(c.caller, c.callee)
	if call.Op == ir.OpInvoke {
		c.handler = handlerOf(call)
		c.call = rewrite.InvokeToCall(call)
	}
	c.passArguments()
	c.metadata.start(c)
	entry, mark := c.callee.Entry(), c.call.Prev()
	head := c.call.Block()
	var tail *ir.Block
	if isStraightLine := entry.Term().Op == ir.OpRet && c.lastingFinalCall(entry.Term()) == nil; isStraightLine {
		c.copyBlock(entry, ir.Builder{Block: head, Next: c.call})
	} else {
		tail = rewrite.SplitBlock(c.call, ".exit")
		head.Term().Erase()
		c.copyBlocks(head)
	}
	c.scopeStack(head, mark)
	result := c.joinExits(tail)
	if result != nil {
		c.call.ReplaceUses(result)
		c.callAttached(result)
	}
	c.call.Erase()
	c.foldPhis()
	if c.handler != nil {
		c.handler.connect(c.calls, c.unwindingOut)
	} else {
		c.closeCleanups()
	}
	return slices.DeleteFunc(c.calls, func(v *ir.Value) bool { return !isCandidate(v) })
}

func (c *copier) reset(call *ir.Value) {
	callee := call.Callee()
	*c = copier{
		call: call, caller: call.Func(), callee: callee, funclet: enclosingPad(call),
		keepsTail:  call.Op == ir.OpCall && call.Flags()&(ir.Tail|ir.MustTail) != 0,
		constrains: !legal.HasDefaultFloatEnvironment(call.Func()) && legal.HasDefaultFloatEnvironment(callee),
		values:     slices.Grow(c.values[:0], callee.NumValues())[:callee.NumValues()],
		blocks:     slices.Grow(c.blocks[:0], callee.NumBlocks())[:callee.NumBlocks()],
		work:       c.work[:0], phis: c.phis[:0], calls: c.calls[:0], allocas: c.allocas[:0], exits: c.exits[:0],
		args: c.args, metadata: c.metadata,
	}
	clear(c.values)
	clear(c.blocks)
}

func (c *copier) passArguments() {
	for i, param := range c.callee.Params {
		if c.call.Arg(i) == c.call { // only in unreachable code
			c.call.SetArg(i, param.Type.Placeholder())
		}
		arg := c.call.Arg(i)
		if attr := c.call.ArgAttr(i, ir.ByVal); attr != nil {
			arg, c.keepsTail = c.copyByValue(i, attr.Type), false
		}
		if c.call.ArgAttr(i, ir.InAllocaAttr) != nil {
			c.keepsTail = false
		}
		c.values[param.ID()] = arg
	}
}

func (c *copier) value(v *ir.Value) *ir.Value {
	if !v.IsLocal() {
		return v
	}
	if copied := c.values[v.ID()]; copied != nil {
		return copied
	}
	return v.Type.Placeholder() // only a debug record can ask for a value that does not dominate it
}

// block returns the copy of a block, which is queued for filling the first time.
func (c *copier) block(b *ir.Block) *ir.Block {
	if c.blocks[b.ID()] == nil {
		copied := c.caller.NewBlock(b.Name)
		copied.Origin = c.origin(b.Origin)
		c.blocks[b.ID()], c.work = copied, append(c.work, b)
	}
	return c.blocks[b.ID()]
}

// origin returns the identity of the copy of one of the callee's loops. What is in none of those is in the call's loop.
func (c *copier) origin(theirs *ir.Origin) *ir.Origin {
	if theirs == nil {
		return c.call.Block().Origin
	}
	if c.origins == nil {
		c.origins = map[*ir.Origin]*ir.Origin{}
	}
	if c.origins[theirs] == nil {
		c.origins[theirs] = &ir.Origin{Func: theirs.Func, Header: theirs.Header, Loc: theirs.Loc, From: theirs, Call: c.call.Loc, Into: c.caller.Name()}
	}
	return c.origins[theirs]
}

func (c *copier) copyBlocks(head *ir.Block) {
	c.blocks[c.callee.Entry().ID()] = head
	for c.work = append(c.work, c.callee.Entry()); len(c.work) > 0; {
		b := c.work[len(c.work)-1]
		c.work = c.work[:len(c.work)-1]
		c.copyBlock(b, ir.Builder{Block: c.blocks[b.ID()]})
	}
	for b := range c.callee.Blocks() {
		if copied := c.blocks[b.ID()]; copied != nil {
			copied.PlaceAfter(head)
			head = copied
		}
	}
	for _, phi := range c.phis {
		c.fillPhi(phi, c.values[phi.ID()])
	}
}

func (c *copier) fillPhi(original, phi *ir.Value) {
	for i, pred := range original.Blocks() {
		from := c.blocks[pred.ID()]
		if from == nil || from.Term() == nil {
			continue
		}
		// Of several edges from one block, folding its terminator leaves one or none.
		wasFolded := from.Term().Op != pred.Term().Op
		if !wasFolded || from.SingleSucc() == phi.Block() && original.IndexFrom(pred) == i {
			phi.AddIncoming(c.value(original.Arg(i)), from)
		}
	}
}

// foldPhis removes the phis that lost all but one of their edges.
func (c *copier) foldPhis() {
	for _, original := range c.phis {
		if phi := c.values[original.ID()]; phi.NumArgs() == 1 && original.NumArgs() > 1 {
			phi.Replace(phi.Arg(0))
		}
	}
}

func (c *copier) copyBlock(b *ir.Block, at ir.Builder) {
	for v := b.First(); v != nil; v = v.Next() {
		c.metadata.hold(v.Records())
		switch {
		case v.Op == ir.OpPhi:
			phi := c.caller.NewInstr(ir.OpPhi, v.Type).SetFlags(v.Flags()).SetName(v.Name())
			c.values[v.ID()], c.phis = at.Insert(phi), append(c.phis, v)
		case v.Op == ir.OpRet:
			c.copyReturn(v, at)
		case v.Op == ir.OpAlloca && v.IsStaticAlloca():
			c.copyAlloca(v)
		case v.Op == ir.OpCondBr || v.Op == ir.OpSwitch:
			if only := rewrite.KnownTarget(v, c.value(v.Arg(0))); only != nil {
				jump := at.Br(c.block(only))
				jump.SetMeta(ir.MetaLoop, rewrite.LoopMetaTo(v.Block(), only))
				c.metadata.adapt(v, jump)
				break
			}
			fallthrough
		default:
			c.copyInstr(v, at)
		}
	}
}

func (c *copier) copyReturn(ret *ir.Value, at ir.Builder) {
	if final := c.lastingFinalCall(ret); final != nil {
		var results []*ir.Value
		if !c.caller.Result().IsVoid() {
			results = append(results, c.value(final))
		}
		c.metadata.adapt(ret, at.Ret(results...))
		return
	}
	var result *ir.Value
	if ret.NumArgs() > 0 {
		result = c.value(ret.Arg(0))
	}
	if at.Next == nil {
		at.Next = at.Unreachable() // until the exits are joined
		c.metadata.adapt(ret, at.Next)
	} else {
		c.metadata.release(at.Next)
	}
	at.Loc = at.Next.Loc
	c.exits = append(c.exits, exit{at, result})
}

func (c *copier) copyInstr(v *ir.Value, at ir.Builder) {
	if folded := c.fold(v); folded != nil {
		c.values[v.ID()] = folded
		return
	}
	var copied *ir.Value
	if v.Op == ir.OpLandingPad && c.handler != nil {
		copied = c.handler.widen(v, c.caller)
	} else {
		copied = c.caller.Clone(v, c.value, c.block)
	}
	switch {
	case v.Op.IsCall():
		copied = c.adaptCall(v, copied)
	case isFuncletPad(v) || v.Op == ir.OpCleanupRet:
		c.nestInFunclet(v, copied)
	case v.Op == ir.OpAlloca:
		c.dynamic = true
	case v.Op == ir.OpResume && c.handler != nil:
		c.handler.resumes = append(c.handler.resumes, copied)
	}
	c.metadata.adapt(v, at.Insert(copied))
	if c.constrains {
		copied = constrain(copied)
	}
	if v.Op.IsCall() {
		c.calls = append(c.calls, copied)
	}
	c.values[v.ID()] = copied
}

// fold returns what an instruction comes to, if constants decide that. Nothing deeper is safe while the phis are empty.
func (c *copier) fold(v *ir.Value) *ir.Value {
	if v.Op == ir.OpSelect && c.value(v.Arg(0)).Op == ir.OpInt {
		if c.value(v.Arg(0)).IsZero() {
			return c.value(v.Arg(2))
		}
		return c.value(v.Arg(1))
	}
	if isNamed(v.Callee(), "experimental.convergence.entry") {
		return bundleArg(c.call, convergenceBundle)
	}
	if !partial.IsComputation(v) || c.constrains && dependsOnEnvironment(v) {
		return nil
	}
	c.args = c.args[:0]
	for _, arg := range v.Args() {
		if !c.value(arg).IsConst() {
			return nil
		}
		c.args = append(c.args, c.value(arg))
	}
	return fold.Constant(v, c.args)
}

// adaptCall returns the copy of a call, which is in no block yet, as it must be in the caller.
func (c *copier) adaptCall(original, copied *ir.Value) *ir.Value {
	copied = c.inheritBundles(copied)
	if copied.Op != ir.OpCall {
		return copied
	}
	switch {
	case original.Has(ir.MustTail) && c.callee.ValueType.Variadic:
		copied = c.forwardVarArgs(copied)
	case isNamed(original.Callee(), deoptimize):
		copied = c.deoptimizeForCaller(copied)
	}
	if !c.call.Has(ir.MustTail) {
		copied.DropFlags(ir.MustTail)
	}
	if !c.keepsTail {
		copied.DropFlags(ir.Tail)
	}
	if c.handler != nil && c.unwinders.enclose(original) {
		c.handler.exempt[copied] = true
	}
	if c.call.Site().Attrs.Fn.Has(ir.NoUnwind) && !c.callee.Has(ir.NoUnwind) && copied.Intrinsic() == ir.NoIntrinsic {
		rewrite.AddCallAttrs(copied, ir.NoUnwind)
	}
	return copied
}

// joinExits leads the copy's exits to tail, unless that is nil because the copy is straight-line code. It returns the call's value.
func (c *copier) joinExits(tail *ir.Block) *ir.Value {
	if tail != nil {
		for _, e := range c.exits {
			e.at.Br(tail)
		}
	}
	switch {
	case c.call.Type.IsVoid():
		return nil
	case len(c.exits) == 0:
		return c.call.Type.Placeholder()
	case len(c.exits) == 1:
		return c.exits[0].result
	}
	phi := tail.NewPhi(c.call.Type).NameAfter(c.call, "")
	for _, e := range c.exits {
		phi.AddIncoming(e.result, e.at.Block)
	}
	return phi
}
