package coro

import (
	"maps"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
)

func (c *coroutine) sortedAddresses() (addresses []*ir.Value) {
	for _, offset := range slices.Sorted(maps.Keys(c.frame.addresses)) {
		if offset != 0 {
			addresses = append(addresses, c.frame.addresses[offset])
		}
	}
	return addresses
}

// fillPart copies the coroutine into a part, enters the copy at the suspension that the frame names, and keeps what can be reached from there.
func (c *coroutine) fillPart(p part) {
	m, f := c.Module(), c.parts[p]
	handle := f.Params[0]
	frameAttrs := m.WithKinds(m.AttrSet(ir.Attr{Kind: ir.Align, Int: uint64(c.frame.align)}), ir.NonNull, ir.NoUndef)
	if p == cleanupPart {
		// The other parts may free the frame while they run. This is also where [Elide] finds its size.
		frameAttrs = m.WithAttrs(frameAttrs, ir.Attr{Kind: ir.Dereferenceable, Int: uint64(c.frame.size)})
	}
	f.SetAttrs(ir.Attrs{}.WithParam(0, frameAttrs))

	copies := newCopier(c.Func, f)
	copies.values.Set(c.begin.ID(), handle)
	entry := ir.Builder{Block: f.NewBlock("entry")}
	for v := range c.Entry().Instrs() {
		if v.IsStaticAlloca() {
			copies.instr(v, entry)
		}
	}
	for _, address := range c.sortedAddresses() {
		copies.instr(address, entry)
	}
	prologue := entry.Block.List()
	copies.body()
	c.dispatch(entry, min(p, destroyPart), copies)
	c.declareVariables(ir.AtEnd(entry.Block), handle, copies.scopes.record)
	keepDeclarations(f)

	for _, free := range usersOf(copies.value(c.id), opFree) {
		c.lowerFree(free, p)
	}
	for _, v := range callsOf(f, opIsInRamp) {
		decide(v, v.Type.Bool(false))
	}
	for _, transfer := range c.transfers {
		makeTailCall(copies.value(transfer))
	}
	leaveAtEnds(f)
	rewrite.DeleteUnreachable(f)
	for _, v := range prologue {
		if !v.IsUsed() {
			v.Erase()
		}
	}
	dropStrayRecords(f)
}

// lowerFree replaces a part's call of llvm.coro.free by the frame if that was allocated, and otherwise by null.
func (c *coroutine) lowerFree(free *ir.Value, p part) {
	handle := c.parts[p].Params[0]
	switch mayBeElided := len(c.parts) > int(cleanupPart); {
	case p == cleanupPart:
		decide(free, free.Type.Zero())
	case p == resumePart && mayBeElided:
		// One resume part serves frames of both kinds. Their headers tell them apart.
		b := ir.Before(free)
		isAllocated := b.Cmp(ir.EQ, loadPart(b, handle, destroyPart), c.parts[destroyPart].Value)
		free.Replace(b.Select(isAllocated, handle, free.Type.Zero()))
	default:
		free.Replace(handle)
	}
}

// dispatch ends a part's entry block with a jump to where the coroutine waits.
func (c *coroutine) dispatch(b ir.Builder, p part, copies *copier) {
	waits := slices.DeleteFunc(slices.Clone(c.suspensions), func(s *suspension) bool { return s.entries[p] == nil })
	switch len(waits) {
	case 0:
		b.Unreachable()
	case 1:
		b.Br(copies.block(waits[0].entries[p]))
	default:
		index := b.Load(c.indexType(), copies.value(c.address(c.frame.index.offset)), c.frame.index.align).SetName("index")
		last := len(waits) - 1
		term := b.Switch(index, copies.block(waits[last].entries[p]))
		for _, s := range waits[:last] {
			term.AddCase(index.Type.Int(s.index), copies.block(s.entries[p]))
		}
	}
}

// endAfter deletes all that follows an instruction in its block, and returns a builder for the new terminator.
func endAfter(v *ir.Value) ir.Builder {
	rewrite.MakeUnreachable(v.Next())
	b := ir.AtEnd(v.Block())
	b.Loc = v.Loc
	return b
}

// makeTailCall lets a part hand over to the coroutine that it resumes, so that any number of transfers take no more stack than one.
// The callee can see nothing of this part's stack, since all that outlasts the suspension is in the frame.
func makeTailCall(transfer *ir.Value) {
	endAfter(transfer).Ret()
	if target.GuaranteesTailCalls(transfer.Func()) {
		transfer.AddFlags(ir.MustTail)
	} else {
		transfer.AddFlags(ir.Tail)
	}
}

// leaveAtEnds makes a part return, or go on unwinding, at each llvm.coro.end.
func leaveAtEnds(f *ir.Func) {
	for _, end := range callsOf(f, opEnd) {
		if end.IsErased() {
			continue
		}
		switch pad := funcletOf(end); {
		case !isUnwinding(end):
			endAfter(end).Ret()
		case pad != nil:
			endAfter(end).Terminator(ir.OpCleanupRet, nil, pad)
		}
		if isUnwinding(end) {
			markDone(ir.Before(end), f.Params[0])
		}
		end.Erase()
	}
	for b := range f.Blocks() {
		if term := b.Term(); term.Op == ir.OpRet && term.NumArgs() > 0 {
			ir.Before(term).Ret()
		}
	}
}
