package coro

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// buildFrame lays out the frame, and moves into it all that outlasts a suspension. The suspensions' entries
// are then cut off from them: the code there needs nothing but the frame. It returns the place where the frame is initialised.
func (c *coroutine) buildFrame() ir.Builder {
	crossings := c.crossings()
	objects := c.objectsForFrame(crossings)
	if promise := c.id.Arg(idPromise); promise.Op == ir.OpAlloca {
		objects = slices.Insert(objects, 0, promise)
	}
	inFrame := map[*ir.Value]bool{c.begin: true}
	for _, object := range objects {
		inFrame[object] = true
	}
	spills := slices.DeleteFunc(crossings, func(x crossing) bool {
		base, _ := x.value.StripOffsets()
		op := operation(x.value)
		return inFrame[base] || x.value == c.id || op == opSize || op == opAlign
	})
	for _, spill := range spills {
		if t := spill.value.Type; !t.IsSized() || !t.HasFixedSize() {
			c.refuse("a value of type %v lives across a suspension", t)
		}
	}
	c.layOut(objects, spills)
	c.frame.answerSizes(c.Func)

	// The addresses go between llvm.coro.begin and this marker, which no edit below deletes.
	initialise := ir.Before(ir.After(c.begin).Freeze(c.begin))
	c.rebase(c.begin, 0)
	for _, object := range objects {
		c.moveObject(object, initialise)
	}
	if c.frame.slack > 0 {
		c.realign(initialise)
	}
	afterSuspending := c.blocksAfterSuspending()
	for _, spill := range spills {
		c.spill(spill, initialise, afterSuspending)
	}
	c.describeVariablesAtEntries(spills)
	for _, s := range c.suspensions {
		c.lowerSuspension(s)
	}
	for _, save := range callsOf(c.Func, opSave) {
		save.Erase()
	}
	for _, spill := range spills {
		c.reload(spill)
	}
	return initialise
}

// rebase makes the code after llvm.coro.begin use the frame's own addresses for p, which lies at
// an offset from the frame, and for the pointers at constant offsets from p. Those then need no spilling.
func (c *coroutine) rebase(p *ir.Value, offset int64) {
	for _, user := range p.UserList() {
		if user.Op != ir.OpGEP || !user.Type.IsPtr() || user.IsErased() {
			continue
		}
		if step, isConstant := user.ConstOffset(); isConstant && c.frame.addresses[offset+step] != user {
			c.rebase(user, offset+step)
		}
	}
	if p == c.begin {
		return
	}
	dom, address := c.graph.Dom(), c.address(offset)
	for _, use := range usesAfter(dom, c.begin, p) {
		b := ir.Before(use.User())
		if use.User().Op == ir.OpPhi {
			b = ir.AtEnd(use.Block())
		}
		use.Set(b.Cast(ir.OpAddrSpaceCast, address, p.Type))
	}
	for _, r := range p.Watchers() {
		if r.Kind != ir.DbgDeclare && dom.Available(address, r.Before()) {
			r.Replace(p, address)
		}
	}
	if p.Op == ir.OpGEP && !p.IsUsed() {
		p.Erase()
	}
}

// moveObject puts an object in its field. Until there is a frame it stays on the stack, and is then copied.
func (c *coroutine) moveObject(object *ir.Value, initialise ir.Builder) {
	m, f := c.Module(), c.frame.fields[object]
	if object == c.id.Arg(idPromise) {
		c.id.SetArg(idPromise, object.Type.Zero())
	}
	if address := c.address(f.offset); address.Name() == "" {
		address.NameAfter(object, ".addr")
	}
	c.rebase(object, f.offset)
	c.moveDeclarations(object)
	for _, p := range usageOf(object).derived {
		if len(usesAfter(c.graph.Dom(), c.begin, p)) > 0 {
			c.refuse("%v points into the frame, but is computed before llvm.coro.begin", p)
		}
	}
	if object.IsUsed() || object.Op == ir.OpParam {
		copied := initialise.Intrinsic(ir.Memcpy, c.address(f.offset), object, m.Int(64).Int(f.size), m.Bool().Zero())
		copied.SetArgAlign(0, f.align).SetArgAlign(1, f.align)
	} else {
		object.Erase()
	}
}

// spill stores a value in its field, so that the field holds it at each suspension where it is live.
//
// One store at the definition does for all. But a definition may have no room after it, may run when the frame is
// gone, or may run more often than the only suspension that needs it: then the value is stored on the way to each.
func (c *coroutine) spill(x crossing, initialise ir.Builder, afterSuspending ir.Set) {
	v, f, dom := x.value, c.frame.fields[x.value], c.graph.Dom()
	if dom.Available(v, c.begin) {
		c.store(initialise, v, f)
		return
	}
	var needy []*suspension
	for _, entry := range x.entries {
		if s := c.startedAt.Get(entry.ID()); !slices.Contains(needy, s) {
			needy = append(needy, s)
		}
	}
	loop := c.graph.Loops().Of(needy[0].call.Block())
	isRarer := len(needy) == 1 && (loop == nil || loop.Contains(v.Block()))
	if next := firstPointAfter(v); next != nil && !isRarer && !afterSuspending.Has(v.Block().ID()) {
		c.store(ir.Builder{Block: next.Block(), Next: next, Loc: v.Loc}, v, f)
		return
	}
	for _, s := range needy {
		if dom.Available(v, s.save()) {
			c.store(ir.Before(s.save()), v, f)
		} else {
			c.store(ir.Before(s.call), v, f)
		}
	}
}

// firstPointAfter returns the instruction before which code may go that is to run whenever v has been defined, or nil if there is none.
func firstPointAfter(v *ir.Value) *ir.Value {
	switch {
	case !v.Op.IsTerminator():
		return ir.After(v).Next
	case v.Op == ir.OpInvoke && v.Succ(0).SinglePred() != nil:
		return v.Succ(0).InsertionPoint()
	}
	return nil
}

// lowerSuspension notes in the frame where the coroutine waits, and goes straight on as suspended.
func (c *coroutine) lowerSuspension(s *suspension) {
	b := ir.Before(s.save())
	if c.frame.index != nil {
		c.store(b, c.indexType().Int(s.index), c.frame.index)
	}
	if isFinal(s.call) {
		markDone(b, c.begin)
	}
	ir.AtEnd(s.call.Block()).Br(s.suspended())
	s.call.Erase()
}

// markDone makes llvm.coro.done hold of a coroutine.
func markDone(b ir.Builder, handle *ir.Value) {
	t := codePointer(b.Module())
	b.Store(t.Zero(), handle, t.Align())
}

// reload reads a spilled value at each entry where it is live, and gives each use the definition that reaches it.
// So the frame is only read on resuming: code that runs after suspending still has the value that it had before.
func (c *coroutine) reload(x crossing) {
	v, f, home := x.value, c.frame.fields[x.value], homeOf(x.value)
	uses := slices.DeleteFunc(slices.Collect(v.Uses()), func(use *ir.Use) bool { return use.Block() == home })
	variable := rewrite.NewSSAUpdater(v)
	variable.Define(home, v)
	loads := make([]*ir.Value, len(x.entries))
	for i, entry := range x.entries {
		loads[i] = ir.AtEnd(entry).Load(v.Type, c.address(f.offset), f.align).NameAfter(v, ".reload")
		variable.Define(entry, loads[i])
	}
	for _, use := range uses {
		variable.Rewrite(use)
	}
	if v.IsInstr() {
		variable.RewriteRecords(v)
	}
	for _, load := range loads {
		if !load.IsUsed() {
			load.Erase()
		}
	}
}
