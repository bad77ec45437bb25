package coro

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// Early lowers what is done with a coroutine's handle, and readies each coroutine for the passes that run before it is split.
//
//	%done = call i1 @llvm.coro.done(ptr %h)      =>      %resume = load ptr, ptr %h;  %done = icmp eq ptr %resume, null
//
// It is legal because every frame starts alike: the address of the resume part, which is null at the final
// suspension; that of the destroy part; and the promise.
var Early = &pass.Pass{
	Name:         "coro-early",
	Summary:      "lower the operations on a coroutine's handle, and ready coroutines for optimising",
	Required:     true,
	KnowsRuntime: true,
	Module:       lowerEarly,
}

func lowerEarly(m *pass.Module) {
	if !m.UsesCoroutines() {
		return
	}
	var noop *ir.Global
	for _, f := range m.Definitions() {
		for _, v := range callsOf(f, opResume, opDestroy, opDone, opPromise, opNoop) {
			switch b := ir.Before(v); operation(v) {
			case opResume:
				callPart(v, resumePart)
			case opDestroy:
				callPart(v, destroyPart)
			case opDone:
				resume := loadPart(b, v.Arg(0), resumePart)
				v.Replace(b.Cmp(ir.EQ, resume, resume.Type.Zero()).NameAfter(v, ""))
			case opPromise:
				offset := promiseOffset(m.Module, v.Arg(1).Int().Int64())
				if isFromPromise := !v.Arg(2).IsZero(); isFromPromise {
					offset = -offset
				}
				v.Replace(b.PtrOffset(inFrame, v.Arg(0), offset).NameAfter(v, ""))
			case opNoop:
				if noop == nil {
					noop = newNoopFrame(m.Module)
				}
				v.Replace(noop.Value)
			}
		}
		if id := unsplitID(f); id != nil {
			prepare(f, id)
		}
	}
}

// newNoopFrame adds the frame of a coroutine that does nothing, and is never done.
func newNoopFrame(m *ir.Module) *ir.Global {
	nothing := newPart(m, "coro.noop.part")
	rewrite.AddFnAttrs(nothing, ir.NoUnwind)
	ir.AtEnd(nothing.NewBlock("")).Ret()
	return newPartTable(m, "coro.noop.frame", nothing, nothing)
}

// prepare makes a coroutine's code say what an optimiser has to know of it. To do so twice changes nothing.
func prepare(f *ir.Func, id *ir.Value) {
	rewrite.AddFnAttrs(f, ir.PresplitCoroutine)
	attrs := f.Attrs()
	for i, param := range attrs.Params {
		// An argument may end up in the frame, and be used by whoever resumes the coroutine.
		attrs = attrs.WithParam(i, param.Without(ir.NoAlias, ir.CapturesAttr))
	}
	f.SetAttrs(attrs)

	rewrite.DeleteUnreachable(f)
	begins := callsOf(f, opBegin)
	for _, begin := range begins {
		if begin.Arg(0) != id {
			continue
		}
		for _, frame := range callsOf(f, opFrame) {
			frame.Replace(begin)
		}
		addressPromiseByHandle(id, begin)
		suspendOnUnwinding(f, begin)
	}
}

// addressPromiseByHandle makes the code after llvm.coro.begin reach the promise through the frame. Others reach it so,
// and step from it to the handle, which no pointer to an alloca could. The alloca stays, to say how large the promise is.
func addressPromiseByHandle(id, begin *ir.Value) {
	promise := id.Arg(idPromise)
	if promise.Op != ir.OpAlloca {
		return
	}
	eraseLifetimeMarkers(promise)
	uses := usesAfter(flow.Dominators(begin.Func()), begin, promise)
	if len(uses) == 0 {
		return
	}
	b := ir.After(begin)
	address := b.PtrOffset(inFrame, begin, promiseOffset(b.Module(), promise.Align())).NameAfter(promise, ".addr")
	address = b.Cast(ir.OpAddrSpaceCast, address, promise.Type)
	for _, use := range uses {
		use.Set(address)
	}
}
