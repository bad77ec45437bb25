package coro

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// Split turns each coroutine into a frame, a ramp, and the parts that resume and destroy it.
//
//	define ptr @f(i32 %n) {                    define ptr @f(i32 %n) {
//	  %h = call ptr @llvm.coro.begin(…)          store @f.resume, @f.destroy and %n in %h
//	  call i8 @llvm.coro.suspend(…)      =>      ret ptr %h }
//	  call void @print(i32 %n)                 define void @f.resume(ptr %h) {
//	  …                                          load %n from %h;  call void @print(i32 %n) … }
//
// It is legal because each part starts with all that is live at its suspension. The ramp keeps llvm.coro.id, alloc,
// begin and free, so that [Elide] can still remove the allocation wherever the ramp is inlined.
//
// With innermost, a coroutine that starts another stays whole, so that the other's frame can still be elided into its own.
var Split = &pass.Pass{
	Name:         "coro-split",
	Summary:      "split each coroutine into a frame, a ramp and the parts that resume and destroy it",
	Params:       "innermost",
	Required:     true,
	KnowsRuntime: true,
	EditsCallers: true,
	Module:       splitAll,
}

func splitAll(m *pass.Module) {
	if !m.UsesCoroutines() {
		return
	}
	s := newSplitter(m)
	funcs := m.Definitions()
	if m.Args.Has("innermost") {
		funcs = slices.DeleteFunc(funcs, func(f *ir.Func) bool { return !f.IsCoroutine() || ir.Any(f.Instrs(), startsCoroutine) })
	}
	for _, f := range funcs {
		s.split(f)
	}
}

func startsCoroutine(v *ir.Value) bool { return v.Callee() != nil && v.Callee().IsCoroutine() }

// A splitter splits the coroutines of a module, each after those whose frames are to lie in its own.
type splitter struct {
	m       *pass.Module
	visited map[*ir.Func]bool
	ramps   map[*ir.Func]ramp     // of those that it has split, and whose frames may be elided
	placed  map[*ir.Func]*ir.Func // see [splitter.placedRamp]
}

func newSplitter(m *pass.Module) *splitter {
	return &splitter{m: m, visited: map[*ir.Func]bool{}, ramps: map[*ir.Func]ramp{}, placed: map[*ir.Func]*ir.Func{}}
}

// split splits f if it is a switched-resume coroutine, and is neither split nor being so.
func (s *splitter) split(f *ir.Func) {
	if s.visited[f] {
		return
	}
	s.visited[f] = true
	id := unsplitID(f)
	if id == nil {
		return
	}
	prepare(f, id)
	if !f.Has(ir.OptNone) && !f.HasAsyncHandlers() {
		simplify(f)
		s.embedCallees(f)
	}
	c := &coroutine{Func: f, context: s.m.Context, id: id, graph: flow.New(f)}
	switch begins := usersOf(id, opBegin); {
	case len(begins) == 1:
		c.begin = begins[0]
		c.split()
		for _, made := range c.parts {
			s.m.Revisit(made)
		}
		if !id.IsErased() {
			s.ramps[f], _ = rampOf(id)
		}
	case len(begins) > 1:
		c.refuse("it calls llvm.coro.begin twice")
	case len(callsOf(f, opBegin+".custom.abi")) > 0:
		return
	default:
		c.dissolve()
	}
	attrs := f.Attrs()
	attrs.Fn, f.Suspends = attrs.Fn.Without(ir.PresplitCoroutine), false
	f.SetAttrs(attrs)
	s.m.Revisit(f)
	s.m.Count("coroutines split", 1)
}

// simplify removes the paths that inlining has decided, such as the way round a suspension whose awaiter is never ready, so that less is live.
// It moves no instruction and merges none: a load could then follow a suspension, or a thread's address outlast one.
func simplify(f *ir.Func) {
	for b := range f.Blocks() {
		if term := b.Term(); term.Op == ir.OpInvoke && !term.MayUnwind() && !f.CatchesFaults() {
			rewrite.InvokeToCall(term)
		}
	}
	rewrite.DeleteUnreachable(f)
	rewrite.Tidy(flow.New(f), flow.ReversePostOrder(f))
	for b := range f.Blocks() {
		rewrite.DeleteDeadPhis(b)
	}
}

// split does the work of [Split] on one coroutine.
func (c *coroutine) split() {
	c.normalise()
	initialise := c.buildFrame()
	if len(c.transfers) > 0 {
		// That this coroutine throws nothing says nothing of the one that it hands over to.
		attrs := c.Attrs()
		attrs.Fn = attrs.Fn.Without(ir.NoUnwind)
		c.SetAttrs(attrs)
	}

	m, allocs, last := c.Module(), usersOf(c.id, opAlloc), destroyPart
	mayElide := len(allocs) == 1 && c.graph.Dom().Available(allocs[0], c.begin) && !c.Has(ir.OptNone)
	if mayElide {
		last = cleanupPart
	}
	for p := range last + 1 {
		c.parts = append(c.parts, newPart(m, c.Name()+"."+p.String()))
	}
	for p := range last + 1 {
		c.fillPart(p)
	}

	destroy, header := c.parts[destroyPart].Value, codePointer(m).Align()
	if mayElide {
		destroy = initialise.Select(allocs[0], destroy, c.parts[cleanupPart].Value)
		c.id.SetArg(idParts, newPartTable(m, c.Name()+".parts", c.parts...).Value)
	}
	initialise.Store(c.parts[resumePart].Value, c.begin, header)
	initialise.Store(destroy, c.address(headerOffset(m, destroyPart)), header)
	c.declareVariables(initialise, c.begin, func(r ir.Record) ir.Record { return r })
	initialise.Next.Erase()

	c.finishRamp()
	for _, address := range c.sortedAddresses() {
		rewrite.DeleteIfDead(address)
	}
	if mayElide {
		attrs := c.begin.Site().Attrs
		attrs.Ret = m.WithKinds(m.WithAttrs(attrs.Ret, ir.Attr{Kind: ir.Align, Int: uint64(c.frame.align)}), ir.NonNull)
		c.begin.SetSiteAttrs(attrs)
	} else {
		keepAllocation(c.id)
	}
}

// finishRamp lowers what tells the ramp from the parts, and deletes the code that only they run.
func (c *coroutine) finishRamp() {
	for _, end := range callsOf(c.Func, opEnd) {
		if isUnwinding(end) && c.begin != nil && c.graph.Dom().Available(c.begin, end) {
			markDone(ir.Before(end), c.begin)
		}
		end.Erase()
	}
	for _, v := range callsOf(c.Func, opIsInRamp) {
		decide(v, v.Type.Bool(true))
	}
	rewrite.DeleteUnreachable(c.Func)
}

// dissolve makes a plain function of a coroutine that never gets as far as having a frame.
func (c *coroutine) dissolve() {
	if len(callsOf(c.Func, opSuspend, opSave, opAwaitSuspend, opFrame)) > 0 {
		c.refuse("it suspends, but does not call llvm.coro.begin")
	}
	c.frame = frame{size: promiseOffset(c.Module(), 1), align: codePointer(c.Module()).Align()}
	c.frame.answerSizes(c.Func)
	c.finishRamp()
	keepAllocation(c.id)
}

// decide replaces an instruction by a constant, and folds the tests and branches that use it.
func decide(v, constant *ir.Value) {
	users := v.UserList()
	v.Replace(constant)
	for _, user := range users {
		switch {
		case user.IsErased():
		case user.Op.IsTerminator():
			rewrite.FoldTerminator(user.Block())
		case user.Op == ir.OpSelect && user.Arg(0) == constant:
			user.Replace(user.Arg(2 - int(constant.Int().Uint64())))
		case user.Op == ir.OpICmp && user.Pred().IsEquality() && user.Arg(0) == user.Arg(1):
			decide(user, user.Type.Bool(user.Pred() == ir.EQ))
		}
	}
}
