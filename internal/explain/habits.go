package explain

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

const (
	noRule    = "changes by no known rule"
	alwaysNew = "gets a new value on every trip"
)

// maxHabitSteps bounds the instructions that are followed from a variable's next value back to its last.
const maxHabitSteps = 64

// habitOf says in a few words what a trip does to a variable for which there is no formula.
func (s *subject) habitOf(phi *ir.Value) string {
	h := &habit{subject: s, phi: phi, depends: map[*ir.Value]bool{phi: true}}
	next := phi.ArgFrom(s.l.Latch())
	switch {
	case !h.dependsOnLast(next):
		return alwaysNew
	case next.Op == ir.OpLoad && phi.Type.IsPtr() && rootOf(next.Address()) == phi:
		return "follows a link"
	case h.only(next, h.extreme(true)):
		return "keeps a maximum"
	case h.only(next, h.extreme(false)):
		return "keeps a minimum"
	case h.only(next, h.operand(ir.OpAdd, ir.OpFAdd, ir.OpSub, ir.OpFSub, ir.OpGEP)):
		return map[bool]string{false: "accumulates a sum", true: "moves by varying steps"}[phi.Type.IsPtr()]
	case h.only(next, h.operand(ir.OpMul, ir.OpFMul)):
		return "accumulates a product"
	case h.only(next, h.operand(ir.OpAnd, ir.OpOr, ir.OpXor)):
		return "accumulates bits"
	case h.only(next, h.operand(ir.OpAdd, ir.OpFAdd, ir.OpSub, ir.OpFSub, ir.OpMul, ir.OpFMul)):
		return "is multiplied and added to in turn"
	case h.isReplaced(next):
		return "is replaced on some trips"
	}
	return noRule
}

type habit struct {
	*subject
	phi     *ir.Value
	depends map[*ir.Value]bool
}

// dependsOnLast reports whether v may be computed from the variable's last value.
func (h *habit) dependsOnLast(v *ir.Value) bool {
	if known, seen := h.depends[v]; seen || !h.l.Defines(v) || v.Op == ir.OpPhi && v.Block() == h.l.Header {
		return known
	}
	// In an inner loop's cycle, and past the limit, it is safe to say yes.
	h.depends[v] = true
	h.depends[v] = len(h.depends) > maxHabitSteps*maxHabitSteps || v.AnyArg(h.dependsOnLast)
	return h.depends[v]
}

// only reports whether a variable changes by the steps that link accepts, and in no other way.
func (h *habit) only(next *ir.Value, link func(*ir.Value) *ir.Value) bool {
	stepped, replaced := h.trace(next, link)
	return stepped && !replaced
}

func (h *habit) isReplaced(next *ir.Value) bool {
	_, replaced := h.trace(next, h.operand())
	return replaced
}

// trace follows v back to the last value, through choices and the steps that link accepts; link returns the operand that leads on.
// It says whether some way has a step, and whether some way starts afresh. If a way has anything else, it says neither.
func (h *habit) trace(v *ir.Value, link func(*ir.Value) *ir.Value) (stepped, replaced bool) {
	seen := []*ir.Value{h.phi}
	for work := []*ir.Value{v}; len(work) > 0; {
		v, work = work[0], work[1:]
		if slices.Contains(seen, v) {
			continue
		} else if seen = append(seen, v); len(seen) > maxHabitSteps {
			return false, false
		}
		switch from := link(v); {
		case !h.dependsOnLast(v):
			replaced = true
		case from != nil:
			work, stepped = append(work, from), true
		case v.Op == ir.OpPhi:
			work = v.AppendArgs(work)
		case v.Op == ir.OpSelect:
			work = append(work, v.Arg(1), v.Arg(2))
		default:
			return false, false
		}
	}
	return stepped, replaced
}

// operand accepts an operation of which just one operand comes from the last value.
func (h *habit) operand(ops ...ir.Op) func(*ir.Value) *ir.Value {
	return func(v *ir.Value) *ir.Value {
		if !v.IsInstr() {
			return nil
		}
		isFused := v.Intrinsic() == ir.FMulAdd || v.Intrinsic() == ir.FMA
		operands := v.AppendArgs(nil)
		i := slices.IndexFunc(operands, h.dependsOnLast)
		switch {
		case i < 0 || slices.ContainsFunc(operands[i+1:], h.dependsOnLast):
		case isFused && slices.Contains(ops, ir.OpFAdd) && (i == 2 || slices.Contains(ops, ir.OpFMul)):
			return operands[i]
		case slices.Contains(ops, v.Op) && (i == 0 || v.Op.IsCommutative()):
			return operands[i]
		}
		return nil
	}
}

// extreme accepts a step that keeps the greater, or the lesser, of the last value and a new one.
func (h *habit) extreme(greater bool) func(*ir.Value) *ir.Value {
	kinds := []ir.Intrinsic{ir.SMin, ir.UMin, ir.MinNum, ir.Minimum}
	if greater {
		kinds = []ir.Intrinsic{ir.SMax, ir.UMax, ir.MaxNum, ir.Maximum}
	}
	return func(v *ir.Value) *ir.Value {
		var x, y *ir.Value
		if slices.Contains(kinds, v.Intrinsic()) {
			x, y = v.Arg(0), v.Arg(1)
		} else if v.Op == ir.OpSelect && v.Arg(0).Op.IsCompare() {
			test := v.Arg(0)
			x, y = v.Arg(1), v.Arg(2)
			pred := test.Pred()
			if test.Arg(0) == y && test.Arg(1) == x {
				pred = pred.Swapped()
			} else if test.Arg(0) != x || test.Arg(1) != y {
				return nil
			}
			if greater && !pred.IsGreater() || !greater && !pred.IsLess() {
				return nil
			}
		}
		switch {
		case x == nil || h.dependsOnLast(x) == h.dependsOnLast(y):
			return nil
		case h.dependsOnLast(x):
			return x
		}
		return y
	}
}
