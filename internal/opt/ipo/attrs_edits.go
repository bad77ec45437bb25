package ipo

import (
	"fmt"
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// This file finds what a user's pass has made a function do that it did not do before, and takes back the attributes that deny it.

// An excess is what some code does that an attribute could deny.
type excess struct {
	effects ir.Effects
	acts    acts
}

type acts uint8

const (
	unwinds acts = 1 << iota
	frees
	synchronises
	recurs
	converges
	lingers      // it may not return
	usesPointers // it does more with a pointer that it takes or returns
)

var anyExcess = excess{ir.AnyEffects, ^converges}

func (e excess) plus(other excess) excess {
	return excess{e.effects | other.effects, e.acts | other.acts}
}

func (e excess) less(other excess) excess {
	return excess{e.effects &^ other.effects, e.acts &^ other.acts}
}

func actsIf(condition bool, a acts) acts {
	if condition {
		return a
	}
	return 0
}

func excessOf(v *ir.Value) excess {
	var b behaviour
	b.include(v)
	return excess{b.effects, actsIf(b.unwinds, unwinds) | actsIf(b.frees, frees) | actsIf(b.synchronises, synchronises) |
		actsIf(b.recurs, recurs) | actsIf(b.convergent, converges) | actsIf(!v.WillFinish(), lingers)}
}

// inCaller returns what a callee's excess is to its callers, whose arguments may point anywhere.
func (e excess) inCaller() excess {
	e.effects |= ir.ReadsAll * ir.Effects(e.effects.On(ir.ArgMem))
	e.effects |= ir.ArgMem.Only(e.effects.On(ir.OtherMem))
	return e
}

// A footprint is what a function's body does at some time.
type footprint struct {
	instrs      map[*ir.Value]excess
	usages      map[*ir.Value]usage       // of pointer parameters and allocas
	initialised map[*ir.Value]*ir.AttrSet // what the body shows of the parameters that are marked initializes
	cycles      int
	returns     bool
	fresh       bool // every result is new memory
	references
}

func footprintOf(f *ir.Func) *footprint {
	p := &footprint{
		instrs: map[*ir.Value]excess{}, usages: map[*ir.Value]usage{}, initialised: map[*ir.Value]*ir.AttrSet{},
		fresh: f.Result().IsPtr(), references: referencesOf(f),
	}
	for i, param := range f.Params {
		if param.Type.IsPtr() {
			p.usages[param], _ = scc(nil).usageOf(param, nil)
		}
		if f.Attrs().Param(i).Has(ir.Initializes) {
			p.initialised[param] = withInitializes(nil, param)
		}
	}
	order := flow.New(f).RPO()
	heads := rewrite.CycleHeads(order)
	for _, b := range order {
		if heads.Has(b.ID()) {
			p.cycles++
		}
		for v := range b.Instrs() {
			switch {
			case v.Op == ir.OpAlloca:
				p.usages[v], _ = scc(nil).usageOf(v, nil)
			case v.Op == ir.OpRet:
				p.returns, p.fresh = true, p.fresh && scc(nil).isFresh(v.Arg(0))
			case !v.Op.IsPure():
				p.instrs[v] = excessOf(v)
			}
		}
	}
	return p
}

// beyond returns what p does and an earlier footprint did not, and whether more of the function's frame escapes.
// It compares instruction by instruction, since a front end may have denied what the body as a whole seemed to do already.
func (p *footprint) beyond(old *footprint) (e excess, leaks bool) {
	for v, does := range p.instrs {
		e = e.plus(does.less(old.instrs[v]))
	}
	e.acts |= actsIf(p.cycles > old.cycles, lingers) | actsIf(old.fresh && !p.fresh, usesPointers)
	for v, now := range p.usages {
		was := old.usages[v]
		captured := now.other&^was.other != 0 || now.returned&^was.returned != 0
		leaks = leaks || captured
		e.acts |= actsIf(v.Op == ir.OpParam && (captured || now.access&^was.access != 0), usesPointers)
	}
	for param, was := range old.initialised {
		e.acts |= actsIf(p.initialised[param] != was, usesPointers)
	}
	return e, leaks
}

// allow returns the attributes of a function, or of a call of it, less those that deny e.
func (e excess) allow(m *ir.Module, attrs ir.Attrs) ir.Attrs {
	if effects := attrs.Fn.Effects() | e.effects; effects == ir.AnyEffects {
		attrs.Fn = attrs.Fn.Without(ir.Memory)
	} else if effects != attrs.Fn.Effects() {
		attrs.Fn = m.WithAttrs(attrs.Fn, effects.Attr())
	}
	drop := func(a acts, kinds ...ir.AttrKind) {
		if e.acts&a != 0 {
			attrs.Fn = attrs.Fn.Without(kinds...)
		}
	}
	attrs.Fn = attrs.Fn.Without(ir.Speculatable)
	drop(unwinds, ir.NoUnwind)
	drop(frees, ir.NoFree)
	drop(synchronises, ir.NoSync)
	drop(recurs, ir.NoRecurse, ir.NoCallback)
	drop(lingers, ir.WillReturn, ir.MustProgress)
	if e.acts&converges != 0 {
		attrs.Fn = m.WithKinds(attrs.Fn, ir.Convergent)
	}
	if e.acts&usesPointers != 0 {
		attrs.Ret = attrs.Ret.Without(ir.NoAlias)
		for i := range attrs.Params {
			attrs = attrs.WithParam(i, attrs.Param(i).Without(ir.CapturesAttr, ir.ReadNone, ir.ReadOnly, ir.WriteOnly, ir.Initializes, ir.NoFree))
		}
	}
	return attrs
}

func (e excess) makesConvergent(f *ir.Func) bool {
	return e.acts&converges != 0 && !f.Has(ir.Convergent)
}

// callsByCallee lists the calls of each defined function. Those under nil, through a pointer or an alias, may reach any.
func callsByCallee(m *ir.Module) map[*ir.Func][]*ir.Value {
	calls := map[*ir.Func][]*ir.Value{}
	for _, f := range m.Definitions() {
		for v := range f.Instrs() {
			if !v.Op.IsCall() || v.Called().Op == ir.OpAsm {
				continue
			}
			if callee := v.Called().AsFunc(); callee == nil || !callee.IsDeclaration() {
				calls[callee] = append(calls[callee], v)
			}
		}
	}
	return calls
}

// spread adds to the excesses of some functions those of all that may come to call them.
func spread(excesses map[*ir.Func]excess, calls map[*ir.Func][]*ir.Value, isTaken func(*ir.Func) bool) {
	var work []*ir.Func
	for f := range excesses {
		work = append(work, f) // in any order, since the least solution is unique
	}
	add := func(f *ir.Func, e excess) {
		if e.less(excesses[f]) != (excess{}) {
			excesses[f], work = excesses[f].plus(e), append(work, f)
		}
	}
	for len(work) > 0 {
		f := work[len(work)-1]
		work = work[:len(work)-1]
		if f != nil && isTaken(f) {
			add(nil, excesses[f])
		}
		for _, call := range calls[f] {
			add(call.Func(), excesses[f].inCaller())
		}
	}
}

// retract takes back, from functions and from their calls, whatever denies their excesses.
func retract(m *ir.Module, excesses map[*ir.Func]excess, calls map[*ir.Func][]*ir.Value) {
	var all excess
	for _, f := range append(m.Definitions(), nil) {
		e := excesses[f]
		if e == (excess{}) {
			continue
		}
		all = all.plus(e)
		if f != nil {
			e.retractFrom(f)
		}
		for _, call := range calls[f] {
			e.retractFromCall(call)
		}
	}
	// A new call may close a cycle through functions that it calls, as well as through those that call it.
	if all.acts&recurs != 0 {
		for _, f := range m.Definitions() {
			attrs := f.Attrs()
			attrs.Fn = attrs.Fn.Without(ir.NoRecurse)
			f.SetAttrs(attrs)
		}
	}
}

func (e excess) retractFrom(f *ir.Func) {
	f.SetAttrs(e.allow(f.Module(), f.Attrs()))
	if e.acts&usesPointers != 0 {
		dropTailMarks(f) // a callee may now keep the address of a variable
	}
}

func (e excess) retractFromCall(call *ir.Value) {
	call.SetSiteAttrs(e.allow(call.Module(), call.Site().Attrs))
	if e.effects != ir.NoEffects {
		annotation.DropAliasing(call)
	}
}

// dropTailMarks takes back the promise that callees leave f's frame alone, if any of that escapes.
func dropTailMarks(f *ir.Func) {
	escapes := func(v *ir.Value) bool {
		inFrame := v.Op == ir.OpAlloca || v.Op == ir.OpParam && f.Attrs().Param(v.ID()).Has(ir.ByVal)
		return inFrame && (pointers.Escapes(v) || ir.Any(v.Users(), func(user *ir.Value) bool { return user.Has(ir.Tail) }))
	}
	if !slices.ContainsFunc(f.Params, escapes) && !ir.Any(f.Instrs(), escapes) {
		return
	}
	for v := range f.Instrs() {
		// Under these conventions the mark is no inference but an order, on which the depth of the stack relies.
		if v.Op == ir.OpCall && !slices.Contains([]string{"tailcc", "swifttailcc", "ghccc"}, v.Site().CC) {
			v.DropFlags(ir.Tail)
		}
	}
}

// lostHandler reports a function that has come to unwind after a caller may have been rid of its handlers for that.
func lostHandler(m *ir.Module, excesses map[*ir.Func]excess, calls map[*ir.Func][]*ir.Value) error {
	for _, f := range m.Definitions() {
		if !f.Fitted || !f.Has(ir.NoUnwind) || excesses[f].acts&unwinds == 0 {
			continue
		}
		for _, call := range calls[f] {
			if call.Op == ir.OpCall && call.Func().Personality != nil {
				return fmt.Errorf("a new call may unwind through %v, after %v has been optimised on the ground that nothing does; mark the call nounwind, or make the edit earlier",
					f.Value, call.Func().Value)
			}
		}
	}
	return nil
}
