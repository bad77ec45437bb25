package ipo

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
)

// ArgPromotion passes by value what a function only reads through a pointer.
//
//	define internal i32 @f(ptr %p) { %x = load i32, ptr %p … }      =>      define internal i32 @f(i32 %x) { … }
//	call i32 @f(ptr %a)                                                     %v = load i32, ptr %a; call i32 @f(i32 %v)
//
// It is legal when the module has every call, the memory cannot change between the call and
// the loads, and the callers can make each load: because it was guaranteed to execute, or the address is known to be valid.
// The target must have room for the values, and both sides of each call must pass them alike.
var ArgPromotion = &pass.Pass{
	Name:         "argpromotion",
	Summary:      "pass small arguments by value instead of by reference",
	EditsCallers: true,
	FitsToUsers:  true,
	Module:       promoteArguments,
}

const (
	// maxPromotedParts bounds the values that one pointer becomes.
	maxPromotedParts = 3
	// maxPromotionQueries bounds the pairs of a load and a write that are compared for one parameter.
	maxPromotionQueries = 4096
)

// A promotion is what a pointer parameter becomes.
type promotion struct {
	param *ir.Value
	loads []*ir.Value
	parts []part
	types []*ir.Type // of the parts
	// guaranteed has, for each part, a load of it that is guaranteed to execute when the function is called, or nil.
	guaranteed []*ir.Value
}

func promoteArguments(m *pass.Module) {
	x := globals.Build(m.Module, m.Workers())
	// Callees come first: their callers' parameters are then only loaded, too.
	for _, group := range callgraph.Build(m.Module, m.Workers()).BottomUp() {
		for _, n := range group {
			f := n.Func
			calls, all := x.CallsOf(f)
			if all && len(calls) > 0 && !f.ValueType.Variadic && canChangeSignature(f, calls) && !slices.ContainsFunc(calls, refusesLoads) {
				m.Count("parameters promoted", promoteParams(m, f, calls))
			}
		}
	}
}

// refusesLoads reports whether the callee's loads may not move to before a call. One that faults there would miss the invoke's handler.
func refusesLoads(call *ir.Value) bool {
	return call.Func().Has(ir.OptNone) || call.Op == ir.OpInvoke && call.Func().CatchesFaults()
}

func promoteParams(m *pass.Module, f *ir.Func, calls []*ir.Value) int {
	var promotions []*promotion
	var types []*ir.Type // of the new parameters so far
	passesPointer := false
	for i, param := range f.Params {
		p := planPromotion(m, param, calls)
		if p == nil || !target.CanTake(f, slices.Concat(types, p.types, f.ValueType.Fields[i+1:])) {
			types = append(types, param.Type)
			continue
		}
		promotions, types = append(promotions, p), append(types, p.types...)
		passesPointer = passesPointer || slices.ContainsFunc(p.types, (*ir.Type).IsPtr)
	}
	if promotions == nil {
		return 0
	}
	added := make([][]*ir.Value, len(calls))
	for i, call := range calls {
		for _, p := range promotions {
			added[i] = p.loadBefore(call, added[i])
		}
	}
	change := reshaping{f: f, result: f.Result()}
	for i, param := range f.Params {
		if at := slices.IndexFunc(promotions, func(p *promotion) bool { return p.param == param }); at >= 0 {
			promotions[at].replaceLoads(&change)
		} else {
			change.keep(i)
		}
	}
	if passesPointer {
		// What the function did through a pointer that it loaded, it is about to do through an argument.
		f.SetAttrs(rewrite.WidenEffects(f.Module(), f.Attrs(), ir.ArgMem, ir.OtherMem, ir.ErrnoMem))
		for _, call := range calls {
			call.SetSiteAttrs(rewrite.WidenEffects(f.Module(), call.Site().Attrs, ir.ArgMem, ir.OtherMem, ir.ErrnoMem))
		}
	}
	change.apply()
	for i, call := range calls {
		change.recall(call, added[i])
	}
	return len(promotions)
}

// loadsThrough appends the plain loads at constant offsets from a pointer. It fails if anything else is done with it.
func loadsThrough(loads []*ir.Value, p *ir.Value) ([]*ir.Value, bool) {
	for user := range p.Users() {
		ok := user.Op == ir.OpLoad && user.IsSimple()
		if ok {
			loads = append(loads, user)
		} else if user.Op == ir.OpGEP {
			loads, ok = loadsThrough(loads, user)
		}
		if !ok {
			return nil, false
		}
	}
	return loads, true
}

// planPromotion returns how a parameter can be promoted, or nil.
func planPromotion(m *pass.Module, param *ir.Value, calls []*ir.Value) *promotion {
	f := param.Func()
	hasOwnRegister := f.Attrs().Param(param.ID()).HasAny(ir.SwiftErrorAttr, ir.Nest)
	if !param.Type.IsPtr() || hasOwnRegister {
		return nil
	}
	loads, onlyLoaded := loadsThrough(nil, param)
	p := &promotion{param: param, loads: loads, parts: partsOf(param, loads, maxPromotedParts)}
	if !onlyLoaded || p.parts == nil && loads != nil || !p.isUnchanged(m.AliasOf(f)) {
		return nil
	}
	p.guaranteed = make([]*ir.Value, len(p.parts))
	for v := f.Entry().First(); v != nil && v.FallsThrough(); v = v.Next() {
		if v.Op == ir.OpLoad && slices.Contains(loads, v) {
			p.guaranteed[partOf(p.parts, v)] = v
		}
	}
	for i, piece := range p.parts {
		// The callers load each part whether or not the function would have, which must not trap.
		end := piece.offset + piece.t.StoreSize()
		mayTrap := func(call *ir.Value) bool { return !legal.CanReadAhead(f, call.Arg(param.ID()), end, 1) }
		isSafe := p.guaranteed[i] != nil || legal.CanReadAhead(f, param, end, 1) || !slices.ContainsFunc(calls, mayTrap)
		if !isSafe || !target.CanPass(f, calls, piece.t) {
			return nil
		}
		p.types = append(p.types, piece.t)
	}
	return p
}

// isUnchanged reports whether the function writes nothing, before one of the loads, that it reads.
func (p *promotion) isUnchanged(aa *alias.Analysis) bool {
	f, budget := p.param.Func(), maxPromotionQueries
	defer f.CloseJournal()
	for v := range f.Instrs() {
		if !v.MayWrite() {
			continue
		}
		fp := alias.FootprintOf(v)
		for _, load := range p.loads {
			// The entry block runs once and before all others, so such a load comes before the write.
			if load.Block() == f.Entry() && (v.Block() != f.Entry() || load.Precedes(v)) {
				continue
			}
			// A scope speaks of one execution of its declaration, and the write may be in an earlier one.
			loc := alias.Of(load)
			loc = loc.WithoutScopes(func(*ir.Node) bool { return true })
			budget--
			if budget < 0 || aa.Effect(fp, &loc, ir.Write) != ir.NoAccess {
				return false
			}
		}
	}
	return true
}

// loadBefore loads the parts before a call, and appends them.
func (p *promotion) loadBefore(call *ir.Value, loads []*ir.Value) []*ir.Value {
	b := ir.Before(call)
	for i, piece := range p.parts {
		address := b.PtrOffset(0, call.Arg(p.param.ID()), piece.offset)
		load := b.Load(piece.t, address, min(pointers.Alignment(address), piece.t.Align()))
		switch model := p.guaranteed[i]; {
		case p.param.ValueAttr(ir.ByVal) != nil: // what the function knows is about its copy
		case model != nil:
			load.SetAlign(max(load.Align(), model.Align())).CopyMeta(model, ir.MetaTBAA)
		case p.param.ValueAttr(ir.NoUndef) != nil: // otherwise a misaligned argument is only poison, which might never be used
			load.SetAlign(max(load.Align(), ir.AlignAt(pointers.Alignment(p.param), piece.offset)))
		}
		loads = append(loads, load)
	}
	return loads
}

func (p *promotion) replaceLoads(change *reshaping) {
	values := make([]*ir.Value, len(p.parts))
	for i, piece := range p.parts {
		values[i] = change.add(piece.t).NameAfter(p.param, ".val")
	}
	for _, load := range p.loads {
		load.Replace(values[partOf(p.parts, load)])
	}
	deleteOffsets(p.param)
	p.param.ReplaceUses(p.param.Type.Poison()) // in debug records
}

func deleteOffsets(p *ir.Value) {
	for _, gep := range p.UserList() {
		deleteOffsets(gep)
		gep.Erase()
	}
}
