package coro

import (
	"fmt"
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// A coroutine is a function that is being split.
type coroutine struct {
	*ir.Func
	context     *pass.Context
	graph       *flow.Graph
	parts       []*ir.Func // by [part]
	id, begin   *ir.Value
	suspensions []*suspension
	transfers   []*ir.Value // the calls that resume another coroutine in place of this one

	// These hold until the suspensions are lowered.
	startedAt ir.Table[*suspension] // by each of its entries
	rampOnly  rampEdges
	visits    ir.Table[int] // by block: the last search that came to it
	searches  int

	frame        frame
	declarations []declaration
}

// refuse ends the run, for a coroutine that has no meaning as a frame and parts.
func (c *coroutine) refuse(format string, args ...any) {
	c.context.Fail(fmt.Errorf("cannot split the coroutine %v: %s", c.Value, fmt.Sprintf(format, args...)))
}

// normalise gives each suspension its own blocks, and ends a block at each point where a part may leave the coroutine.
func (c *coroutine) normalise() {
	if ir.Any(c.Blocks(), (*ir.Block).IsPinned) {
		c.refuse("it takes the address of a label")
	}
	for _, v := range callsOf(c.Func, opAwaitSuspend) {
		c.callAwaitSuspend(v)
	}
	for _, suspend := range callsOf(c.Func, opSuspend) {
		c.suspensions = append(c.suspensions, isolate(suspend))
	}
	for _, end := range callsOf(c.Func, opEnd) {
		if leavesPart(end) {
			rewrite.SplitForJoin(end.Next(), ".ramp")
		}
	}
	// The resume arm of a final suspension may have been the only way to some code.
	rewrite.DeleteUnreachable(c.Func)
	c.suspensions = slices.DeleteFunc(c.suspensions, func(s *suspension) bool { return s.call.IsErased() })
	c.transfers = slices.DeleteFunc(c.transfers, (*ir.Value).IsErased)

	c.rampOnly = findRampEdges(c.Func)
	for i, s := range c.suspensions {
		s.index = int64(i)
		if !c.graph.Dom().Available(c.begin, s.save()) {
			c.refuse("it may suspend before llvm.coro.begin")
		} else if s.save() != s.call && len(usersOf(s.save(), opSuspend)) > 1 {
			c.refuse("two suspensions share one llvm.coro.save")
		}
		for _, entry := range s.entries {
			if entry != nil {
				c.startedAt.Set(entry.ID(), s)
			}
		}
	}
}

// callAwaitSuspend replaces llvm.coro.await.suspend by a call of the function that it names.
// One that returns a handle is followed by a call which resumes that coroutine.
func (c *coroutine) callAwaitSuspend(v *ir.Value) {
	const wrapperArg = 2
	m, wrapper, result := c.Module(), v.Arg(wrapperArg), v.Type
	transfers := v.Callee().Name() == ir.CoroutinePrefix+opAwaitSuspend+"handle"
	if transfers {
		result = m.Ptr(0)
	}
	operands := slices.Delete(v.AppendArgs(nil), wrapperArg, wrapperArg+1)
	operands[len(operands)-1] = wrapper
	call := rewrite.CallLike(c.Func, v, v.Op, result, operands)
	call.SetElemType(m.FuncType(result, []*ir.Type{v.Arg(0).Type, v.Arg(1).Type}, false))
	site := ir.CallSite{Attrs: ir.Attrs{Fn: v.Site().Attrs.Fn}, Bundles: v.Site().Bundles}
	if callee := wrapper.AsFunc(); callee != nil {
		site.CC = callee.CC
	}
	call.SetSite(&site)
	ir.Before(v).Insert(call)
	if !transfers {
		v.Replace(call)
		return
	}
	v.Erase()

	// What the other coroutine throws is not this one's to catch: it is suspended by then.
	next := call.Next()
	if call.Op == ir.OpInvoke {
		next = rewrite.SplitEdge(call.Block(), call.Succ(0)).Term()
	}
	b := ir.Builder{Block: next.Block(), Next: next, Loc: call.Loc}
	transfer := b.Insert(c.NewInstr(ir.OpCall, m.Void(), call, call))
	transfer.SetElemType(partSignature(m))
	callPart(transfer, resumePart)
	c.transfers = append(c.transfers, transfer)
}

// funcletOf returns the pad that a call lies within, or nil.
func funcletOf(call *ir.Value) *ir.Value {
	at := call.NumCallArgs()
	for _, bundle := range call.Site().Bundles {
		if bundle.Tag == "funclet" {
			return call.Arg(at)
		}
		at += bundle.NumArgs
	}
	return nil
}

// leavesPart reports whether only the ramp goes on from a call of llvm.coro.end. After a landing pad the front end tests for that itself.
func leavesPart(end *ir.Value) bool { return !isUnwinding(end) || funcletOf(end) != nil }

// rampEdges are the edges that no part but the ramp takes. For each block, it has the target of the one that leaves it, if any.
type rampEdges ir.Table[*ir.Block]

func (e rampEdges) has(from, to *ir.Block) bool { return ir.Table[*ir.Block](e).Get(from.ID()) == to }

func findRampEdges(f *ir.Func) rampEdges {
	var edges ir.Table[*ir.Block]
	for _, v := range callsOf(f, opEnd, opIsInRamp) {
		term := v.Block().Term()
		isTested := term.Op == ir.OpCondBr && term.Arg(0) == v && term.Succ(0) != term.Succ(1)
		if isTested || operation(v) == opEnd && leavesPart(v) {
			edges.Set(v.Block().ID(), term.Succ(0))
		}
	}
	return rampEdges(edges)
}

// usesAfter returns the uses of v that an instruction dominates.
func usesAfter(dom *flow.DomTree, first, v *ir.Value) []*ir.Use {
	return slices.DeleteFunc(slices.Collect(v.Uses()), func(use *ir.Use) bool { return !dom.DominatesUse(first, use) })
}
