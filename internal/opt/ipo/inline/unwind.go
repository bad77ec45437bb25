package inline

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// A handler is where an inlined invoke unwound to. Every exception that would have left the callee must still arrive there.
type handler struct {
	pad      *ir.Value
	phis     []*ir.Value
	incoming []*ir.Value // what the phis took from the invoke
	resumes  []*ir.Value
	exempt   map[*ir.Value]bool // the copied calls whose funclet unwinds within the callee
}

// handlerOf returns an invoke's handler, or nil if nothing can reach it.
func handlerOf(invoke *ir.Value) *handler {
	if invoke.HasFnAttr(ir.NoUnwind) {
		return nil
	}
	h := &handler{pad: invoke.Succ(1).FirstNonPhi(), exempt: map[*ir.Value]bool{}}
	for phi := range invoke.Succ(1).Phis() {
		h.phis, h.incoming = append(h.phis, phi), append(h.incoming, phi.ArgFrom(invoke.Block()))
	}
	return h
}

// widen copies one of the callee's landing pads so that it also stops whatever the handler stops.
func (h *handler) widen(pad *ir.Value, caller *ir.Func) *ir.Value {
	clauses := pad.AppendArgs(nil)
	for _, clause := range h.pad.Args() {
		if !slices.Contains(clauses, clause) {
			clauses = append(clauses, clause)
		}
	}
	wide := caller.NewInstr(ir.OpLandingPad, pad.Type, clauses...).SetFlags(pad.Flags() | h.pad.Flags()).SetName(pad.Name())
	wide.SetAttachments(pad.Attachments())
	return wide
}

// connect leads to the handler the copied calls that may unwind, which become invokes in place,
// the cleanuprets and catchswitches that left the callee, and the resumes.
func (h *handler) connect(calls, unwindingOut []*ir.Value) {
	for i, call := range slices.Backward(calls) {
		if call.Op != ir.OpCall || !call.MayUnwind() || !canBeInvoked(call) || h.exempt[call] {
			continue
		}
		calls[i] = rewrite.CallToInvoke(call, h.pad.Block())
		h.addIncoming(calls[i].Block())
	}
	for _, v := range unwindingOut {
		v.DropFlags(ir.UnwindToCaller)
		v.AddSucc(h.pad.Block())
		h.addIncoming(v.Block())
	}
	if len(h.resumes) > 0 {
		h.connectResumes()
	}
}

func (h *handler) addIncoming(from *ir.Block) {
	for i, phi := range h.phis {
		phi.AddIncoming(h.incoming[i], from)
	}
}

// connectResumes turns the resumes into jumps. A resumed exception has been caught already, so it enters just after the landing pad.
func (h *handler) connectResumes() {
	body := rewrite.SplitForJoin(h.pad.Next(), ".body")
	outers := append(h.phis, h.pad)
	inners := make([]*ir.Value, len(outers))
	for j, outer := range outers {
		inner := body.NewPhi(outer.Type).NameAfter(outer, ".body")
		inners[j] = inner
		for _, resume := range h.resumes {
			value := resume.Arg(0)
			if outer != h.pad {
				value = h.incoming[j]
			}
			inner.AddIncoming(value, resume.Block())
		}
	}
	for j, outer := range outers {
		outer.ReplaceUses(inners[j])
		inners[j].AddIncoming(outer, h.pad.Block())
	}
	for _, resume := range h.resumes {
		ir.Before(resume).Br(body)
	}
}

func canBeInvoked(call *ir.Value) bool {
	if called := call.Called(); called.Op == ir.OpAsm {
		return called.Asm().Unwind
	}
	if call.Intrinsic() != ir.OtherIntrinsic {
		return call.Intrinsic() == ir.NoIntrinsic
	}
	// These run the program's own code, or throw. No other intrinsic may be invoked.
	return slices.ContainsFunc(
		[]string{"coro.resume", "coro.destroy", "coro.await.suspend", "experimental.gc.statepoint", "experimental.patchpoint", "wasm.throw", "wasm.rethrow"},
		func(name string) bool { return isNamed(call.Callee(), name) })
}
