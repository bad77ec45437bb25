package scev

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

// maxBlame is how many instructions are searched for the cause of a value's irregularity.
const maxBlame = 32

// culprit returns the value that a reason about a test should point at.
func (x *solver) culprit(t test) *ir.Value {
	if t.xv != nil && t.xv.IsInstr() {
		return t.xv
	}
	return x.branch
}

// blame says why a test that no method covers has no count.
func (x *solver) blame(t test) *why.Reason {
	for _, side := range [...]*Expr{t.x, t.y} {
		if reason := irregularity(side, x.loop, "the exit"); reason != nil {
			return reason
		}
	}
	return why.Because("ExitNotSolved", x.culprit(t), "no formula says when %v and %v end the loop", t.x, t.y)
}

// irregularity says what keeps e from being a function of l's iteration number, or returns nil if nothing does.
// The reason is a clause about the subject, such as "the exit".
func irregularity(e *Expr, l *flow.Loop, subject any) *why.Reason {
	for leaf := range e.Parts() {
		if leaf.Kind == Unknown && l.Defines(leaf.Value) {
			return whyIrregular(rootCause(leaf.Value, l), l, subject)
		}
	}
	return nil
}

func whyIrregular(v *ir.Value, l *flow.Loop, subject any) *why.Reason {
	switch {
	case v.Op == ir.OpLoad && !l.Defines(v.Arg(0)):
		return why.Because("DependsOnLoad", v, "%v depends on %v, whose result may change while the loop runs", subject, v)
	case v.Op == ir.OpLoad:
		return why.Because("DependsOnLoad", v, "%v depends on %v, which reads other data on every trip", subject, v)
	case v.Op.IsCall():
		return why.Because("DependsOnCall", v, "%v depends on the result of the call %v", subject, v)
	case v.Op == ir.OpFCmp || v.Op == ir.OpFPToSI || v.Op == ir.OpFPToUI:
		return why.Because("DependsOnFloat", v, "%v depends on floating-point arithmetic in %v", subject, v)
	case v.Op != ir.OpPhi:
		return why.Because("DependsOnOperation", v, "%v depends on %v, whose %v has no formula over the trips", subject, v, v.Op)
	case v.Block() == l.Header:
		return why.Because("IrregularVariable", v, "%v depends on %v, whose changes from trip to trip follow no known rule", subject, v)
	case !l.Owns(v.Block()) || v.NumArgs() == 1:
		return why.Because("DependsOnInnerLoop", v, "%v depends on %v, which an inner loop computes", subject, v)
	default:
		return why.Because("DependsOnPath", v, "%v depends on %v, which differs with the path taken through the loop", subject, v)
	}
}

// rootCause returns the nearest load, call or floating-point test in l that v is computed from, or else v.
func rootCause(v *ir.Value, l *flow.Loop) *ir.Value {
	queue := append(make([]*ir.Value, 0, maxBlame), v)
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		if at.Op == ir.OpLoad || at.Op == ir.OpFCmp || at.Op.IsCall() && !at.Intrinsic().IsPure() {
			return at
		}
		for _, arg := range at.Args() {
			if len(queue) < maxBlame && l.Defines(arg) {
				queue = append(queue, arg)
			}
		}
	}
	return v
}
