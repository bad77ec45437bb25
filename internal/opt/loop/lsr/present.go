package lsr

import (
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

// An appraiser prices the loop's present code as formulae are priced, folding addresses as a back end would.
type appraiser struct {
	*reducer
	cost
	seen     map[*ir.Value]bool
	work     []*ir.Value
	advanced map[*ir.Value]bool // counters that an access can update
}

func (r *reducer) presentCost() cost {
	a := appraiser{reducer: r, seen: map[*ir.Value]bool{}, advanced: map[*ir.Value]bool{}}
	for _, u := range r.uses {
		if u.kind == compare {
			a.cost = a.plus(r.keptComparison(u), 1)
		}
		for _, fix := range u.fixups {
			if u.kind == address {
				a.foldAddress(u, fix)
			} else {
				a.need(fix.value())
			}
		}
	}
	for len(a.work) > 0 {
		v := a.work[len(a.work)-1]
		a.work = a.work[:len(a.work)-1]
		a.materialise(v)
	}
	a.instrs -= len(a.advanced)
	return r.withSpills(a.cost)
}

// need notes that a value must be in a register.
func (a *appraiser) need(v *ir.Value) {
	switch {
	case a.seen[v] || v.Op == ir.OpInt:
	case a.counted[v] != nil:
		a.work = append(a.work, v)
	case !a.loop.Defines(v) && (v.Type.IsInt() || v.Type.IsPtr()) && !a.live[a.s.Of(v)]:
		a.cost.registers++
	}
	a.seen[v] = true
}

func (a *appraiser) materialise(v *ir.Value) {
	switch {
	case v.Op == ir.OpPhi && v.Block() == a.loop.Header:
		a.cost.registers++
		if a.need(v.ArgFrom(a.loop.Latch())); a.outlivesIncrement(v) {
			a.instrs++
		}
		return
	case v.Op == ir.OpGEP:
		steps, _ := v.GEPSteps(nil) // a scalable one has none, and counts as one addition
		mode := target.Address{}
		for _, step := range steps {
			if step.Index != nil && step.Index.Op != ir.OpInt {
				a.cost = a.plus(a.sum(target.Address{HasBase: true, Scale: step.Stride}), 1)
				mode.HasBase = true
			}
		}
		if !mode.HasBase {
			a.instrs++
		}
	case v.Op == ir.OpTrunc || v.Op == ir.OpPtrToInt || v.Op == ir.OpIntToPtr || v.Op == ir.OpPhi:
	case v.Op == ir.OpMul || v.Op.IsDivision():
		a.cost = a.plus(cost{instrs: 1, multiplies: 1}, 1)
	default:
		a.instrs++
	}
	for _, arg := range v.Args() {
		a.need(arg)
	}
}

// outlivesIncrement reports whether a counter is still wanted once its next value has been computed, which takes a copy.
func (a *appraiser) outlivesIncrement(phi *ir.Value) bool {
	next := expand.Increment(phi, a.loop)
	if next == nil {
		return false
	}
	for use := range phi.Uses() {
		user := use.User()
		switch {
		case user == next:
		case user.Op == ir.OpPhi:
			if a.Dom().Dominates(next.Block(), use.Block()) {
				return true
			}
		case user == a.test || user.Block() != next.Block() && a.Dom().Dominates(next.Block(), user.Block()):
			return true
		}
	}
	return false
}

// foldAddress takes into an addressing mode as many of a pointer's GEPs as the target allows.
func (a *appraiser) foldAddress(u *use, fix fixup) {
	pointer, mode := fix.value(), offsetOnly(0)
	var index *ir.Value
	for pointer.Op == ir.OpGEP && a.counted[pointer] != nil {
		wider, newIndex, ok := absorb(mode, pointer)
		if !ok || !a.isLegal(u, fix, wider) {
			break
		}
		if pointer, mode = pointer.Arg(0), wider; newIndex != nil {
			index = newIndex
		}
	}
	if index != nil && a.counted[index] != nil && index.Op == ir.OpShl && index.Arg(1).Op == ir.OpInt {
		wider := mode
		if wider.Scale <<= index.Arg(1).Int().Clamp(8); a.isLegal(u, fix, wider) {
			index, mode = index.Arg(0), wider
		}
	}
	if a.need(pointer); index != nil {
		a.need(index)
		a.scale += a.Target.ScaleCost(mode)
	} else if rec := a.counted[pointer]; rec != nil && pointer.Op == ir.OpPhi {
		if a.canAdvance(&formula{counter: &register{expr: rec}, scale: 1, offset: mode.Offset - fix.offset}, fix) {
			a.advanced[pointer] = true
		}
	}
}

// absorb adds a GEP to an addressing mode, and returns its variable index if it has one.
func absorb(mode target.Address, gep *ir.Value) (_ target.Address, index *ir.Value, ok bool) {
	steps, ok := gep.GEPSteps(nil)
	for _, step := range steps {
		switch mode.Offset += step.Offset; {
		case step.Index == nil:
		case step.Index.Op == ir.OpInt:
			mode.Offset += step.Index.Int().Int64() * step.Stride
		case mode.Scale != 0:
			return mode, nil, false
		default:
			mode.Scale, index = step.Stride, step.Index
		}
	}
	return mode, index, ok
}
