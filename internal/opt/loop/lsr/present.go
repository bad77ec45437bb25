package lsr

import (
	"cmp"

	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/ivusers"
	"github.com/gyre/gyre/internal/target"
)

// maxIndexShift is more than any addressing mode can shift its index by.
const maxIndexShift = 8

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
		if u.Kind == ivusers.Compare {
			a.cost = a.plus(r.keptComparison(u), 1)
		}
		for _, fix := range u.Fixups {
			if u.Kind == ivusers.Address {
				a.foldAddress(u, fix)
			} else {
				a.need(fix.Value())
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
	case a.Recs[v] != nil:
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
		a.need(v.ArgFrom(a.loop.Latch()))
		if a.outlivesIncrement(v) {
			a.instrs++
		}
		return
	case v.Op == ir.OpGEP:
		steps, _ := v.GEPSteps(nil) // a scalable one has none, and counts as one addition
		indexed := false
		for _, step := range steps {
			if step.Index != nil && step.Index.Op != ir.OpInt {
				a.cost = a.plus(a.sum(target.Address{HasBase: true, Scale: step.Stride}), 1)
				indexed = true
			}
		}
		if !indexed {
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
	return next != nil && ir.Any(phi.Uses(), func(use *ir.Use) bool {
		user := use.User()
		inLaterPlace := user.Op == ir.OpPhi || user.Block() != next.Block()
		return user == a.Test || inLaterPlace && a.Dom().Dominates(next.Block(), use.Block())
	})
}

// foldAddress takes into an addressing mode as many of a pointer's GEPs as the target allows.
func (a *appraiser) foldAddress(u *use, fix ivusers.Fixup) {
	pointer, mode := fix.Value(), offsetOnly(0)
	var index *ir.Value
	for pointer.Op == ir.OpGEP && a.Recs[pointer] != nil {
		wider, newIndex, ok := absorb(mode, pointer)
		if !ok || !a.isLegal(u, fix, wider) {
			break
		}
		pointer, mode, index = pointer.Arg(0), wider, cmp.Or(newIndex, index)
	}
	if index != nil && a.Recs[index] != nil && index.Op == ir.OpShl && index.Arg(1).Op == ir.OpInt {
		wider := mode
		wider.Scale <<= index.Arg(1).Int().Clamp(maxIndexShift)
		if a.isLegal(u, fix, wider) {
			index, mode = index.Arg(0), wider
		}
	}
	a.need(pointer)
	if index != nil {
		a.need(index)
		a.scale += a.Target.ScaleCost(mode)
	} else if rec := a.Recs[pointer]; rec != nil && pointer.Op == ir.OpPhi {
		if a.canAdvance(&formula{counter: &register{expr: rec}, scale: 1, offset: mode.Offset - fix.Offset}, fix) {
			a.advanced[pointer] = true
		}
	}
}

// absorb adds a GEP to an addressing mode, and returns its variable index if it has one.
func absorb(mode target.Address, gep *ir.Value) (_ target.Address, index *ir.Value, ok bool) {
	steps, ok := gep.GEPSteps(nil)
	for _, step := range steps {
		mode.Offset += step.Offset
		switch {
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
