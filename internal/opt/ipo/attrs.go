package ipo

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// FunctionAttrs writes down, for callers to use, what a function's body shows that it does not do.
//
//	define i32 @get(ptr %p)      =>      define i32 @get(ptr readonly captures(none) %p) nounwind memory(argmem: read) …
//
// It is legal only for the definition that will run: an ODR function may be replaced by a copy that
// was optimised less. Functions that call each other are first assumed to be harmless, and then checked together.
var FunctionAttrs = &pass.Pass{
	Name:    "function-attrs",
	Summary: "infer attributes from function bodies, and remove exception edges that cannot be taken",
	Params:  "skip-non-recursive-function-attrs",
	CGSCC:   inferFromBodies,
}

// An scc is the functions of a strongly connected component of the call graph whose bodies are the ones that will run.
// Calls among them are assumed to do nothing: by induction on the depth of calls, that is so if all their other code does nothing.
type scc []*ir.Func

// isCalledBy reports whether an instruction is a plain call of one of the functions.
func (c scc) isCalledBy(v *ir.Value) bool {
	return v.Op.IsCall() && slices.Contains(c, v.Callee()) && len(v.Site().Bundles) == 0
}

func inferFromBodies(u *pass.Unit) {
	var c scc
	for _, f := range u.Funcs {
		pruneUnwinding(f)
		if f.IsExact() && !f.Has(ir.Naked) && !f.HasHiddenEdges() {
			c = append(c, f.Func)
		}
	}
	// With this parameter, a later run is to see to the rest.
	if u.Recursive || !u.Args.Has("skip-non-recursive-function-attrs") {
		c.inferBehaviour()
		for _, f := range u.Funcs {
			if slices.Contains(c, f.Func) {
				inferTermination(f)
				c.inferResult(f.Func)
			}
		}
	}
	c.inferParams()
	if u.Recursive {
		for _, f := range u.Funcs {
			pruneUnwinding(f) // the calls among them may have become nounwind
		}
	}
}

// A behaviour is what some code may do.
type behaviour struct {
	effects ir.Effects
	// passedOn is what the arguments of calls within the component point to, which matters if it accesses its arguments.
	passedOn                                         ir.Effects
	unwinds, frees, synchronises, recurs, convergent bool
}

func (c scc) inferBehaviour() {
	b := behaviour{recurs: len(c) > 1}
	for _, f := range c {
		b.unwinds = b.unwinds || f.Module().HasAsyncExceptions() // any fault does
		for v := range f.Instrs() {
			switch {
			case v.Op.IsPure():
			case c.isCalledBy(v):
				b.recurs = true
				b.passedOn |= argumentEffects(v, func(int) ir.Access { return ir.ReadWrite })
			default:
				b.include(v)
			}
		}
	}
	// What a function does to its arguments, it does to whatever the calls within the component pass it.
	onArguments := ir.ReadsAll * ir.Effects(b.effects.On(ir.ArgMem))
	b.effects |= b.passedOn & onArguments
	for _, f := range c {
		b.record(f)
	}
}

func (b *behaviour) include(v *ir.Value) {
	b.unwinds = b.unwinds || v.MayUnwind() && (v.Op != ir.OpInvoke || letsSearchPass(v.Succ(1).FirstNonPhi()))
	b.synchronises = b.synchronises || v.MaySynchronise()
	switch {
	case v.Op.IsCall():
		b.includeCall(v)
	case v.Ordering() > ir.Monotonic: // it publishes, or lets in, changes to any memory
		b.effects = ir.AnyEffects
	case v.Address() != nil:
		b.effects |= effectsThrough(v.Address(), v.Access())
		if v.Has(ir.Volatile) {
			b.effects |= ir.InaccessibleMem.Only(ir.ReadWrite)
		}
	case v.Access() != ir.NoAccess:
		b.effects = ir.AnyEffects
	}
}

// letsSearchPass reports whether the search for a handler may look beyond a landing pad, which needs the frames above to allow unwinding.
func letsSearchPass(pad *ir.Value) bool {
	// A null clause catches everything, and an empty filter lets nothing through.
	stopsAll := func(clause *ir.Value) bool {
		return clause.Op == ir.OpNull || clause.Type.Kind == ir.ArrayKind && clause.Type.Len == 0
	}
	return pad.Op != ir.OpLandingPad || !pad.AnyArg(stopsAll)
}

func (b *behaviour) includeCall(call *ir.Value) {
	id, effects := call.Intrinsic(), call.CallEffects()
	if id != ir.NoAliasScopeDecl && id != ir.Assume {
		b.effects |= effects.With(ir.ArgMem, ir.NoAccess) | argumentEffects(call, call.ArgAccess)
		// Other memory includes whatever the caller's arguments have been stored in.
		b.effects |= ir.ArgMem.Only(effects.On(ir.OtherMem))
	}
	if call.IsVolatileIntrinsic() {
		b.effects |= ir.InaccessibleMem.Only(ir.ReadWrite)
	}
	b.frees = b.frees || !call.HasFnAttr(ir.NoFree) && call.MayWrite()
	b.convergent = b.convergent || call.IsConvergent()
	callee := call.Callee()
	// A callee that led back here would itself be entered again; and one in another module that never calls back cannot.
	cannotLeadBack := callee != nil && (call.HasFnAttr(ir.NoRecurse) || callee.IsDeclaration() && call.HasFnAttr(ir.NoCallback))
	b.recurs = b.recurs || !cannotLeadBack
}

func argumentEffects(call *ir.Value, accessOf func(int) ir.Access) (effects ir.Effects) {
	for i := range call.NumCallArgs() {
		if arg := call.Arg(i); arg.Type.Scalar().IsPtr() {
			effects |= effectsThrough(arg, accessOf(i))
		}
	}
	return effects
}

// effectsThrough returns what an access through a pointer is to the function's callers.
func effectsThrough(p *ir.Value, access ir.Access) (effects ir.Effects) {
	if access == ir.NoAccess {
		return ir.NoEffects
	}
	anywhere := ir.ArgMem.Only(access) | ir.OtherMem.Only(access) | ir.ErrnoMem.Only(access)
	objects, ok := pointers.Objects(make([]*ir.Value, 0, 4), p)
	if !ok {
		return anywhere
	}
	for _, object := range objects {
		switch {
		case object.Op == ir.OpAlloca || object.Op == ir.OpGlobalVar && object.Global().Constant: // no caller can tell
		case object.Op == ir.OpParam:
			effects |= ir.ArgMem.Only(access)
		case object.Op == ir.OpGlobalVar && pointers.MayHoldErrno(object.Global()):
			effects |= ir.OtherMem.Only(access) | ir.ErrnoMem.Only(access)
		case pointers.IsIdentified(object):
			effects |= ir.OtherMem.Only(access)
		default:
			return anywhere
		}
	}
	return effects
}

// isCallersStack reports whether a parameter is memory that the caller has laid out where the arguments go.
func isCallersStack(s *ir.AttrSet) bool { return s.HasAny(ir.InAllocaAttr, ir.Preallocated) }

// record adds to a function's attributes what the behaviour rules out.
func (b *behaviour) record(f *ir.Func) {
	m, attrs := f.Module(), f.Attrs()
	effects := b.effects
	if slices.ContainsFunc(attrs.Params, isCallersStack) {
		effects |= ir.ArgMem.Only(ir.ReadWrite) // the call itself uses that memory up
	}
	var add []ir.Attr
	effects &= attrs.Fn.Effects()
	if effects != attrs.Fn.Effects() {
		add = append(add, effects.Attr())
	}
	deny := func(may bool, kind ir.AttrKind) {
		if !may && !f.Has(kind) {
			add = append(add, ir.Attr{Kind: kind})
		}
	}
	deny(b.frees, ir.NoFree)
	deny(b.recurs, ir.NoRecurse)
	deny(b.synchronises, ir.NoSync)
	deny(b.unwinds, ir.NoUnwind)
	if add != nil {
		attrs.Fn = m.WithAttrs(attrs.Fn, add...)
	}
	// Only a convergent function may take its token from the caller.
	if f.Has(ir.Convergent) && !b.convergent && m.Lookup("llvm.experimental.convergence.entry") == nil {
		attrs.Fn = attrs.Fn.Without(ir.Convergent)
	}
	if effects.On(ir.ArgMem)&ir.Write == 0 {
		for i := range attrs.Params {
			attrs = attrs.WithParam(i, attrs.Param(i).Without(ir.Writable))
		}
	}
	f.SetAttrs(attrs)
}

// inferTermination adds noreturn or willreturn.
func inferTermination(f *pass.Func) {
	// Without a cycle each instruction runs at most once, so the function finishes if they all do. A recursive call is not yet known to.
	order := f.Flow.RPO()
	finishes, returns := len(rewrite.CycleHeads(order)) == 0, false
	for _, b := range order {
		ends := b.Term().Op == ir.OpRet
		for v := b.First(); v != nil && (finishes || ends); v = v.Next() {
			finishes = finishes && v.WillFinish()
			ends = ends && (v.Op != ir.OpCall || !v.HasFnAttr(ir.NoReturn))
		}
		returns = returns || ends
	}
	// A function that must make progress, and has no way to, must return.
	cannotWait := f.Has(ir.NoSync) && f.Attrs().Fn.Effects().Anywhere()&ir.Write == 0
	switch {
	case !returns && !f.Has(ir.NoReturn):
		rewrite.AddFnAttrs(f.Func, ir.NoReturn)
	case returns && !f.Has(ir.WillReturn) && (finishes || f.Has(ir.MustProgress) && cannotWait):
		rewrite.AddFnAttrs(f.Func, ir.WillReturn, ir.MustProgress)
	}
}

// inferResult adds the attributes that hold of every value that a function returns.
func (c scc) inferResult(f *ir.Func) {
	var rets []*ir.Value
	for b := range f.Blocks() {
		if ret := b.Term(); ret.Op == ir.OpRet && ret.NumArgs() > 0 {
			rets = append(rets, ret)
		}
	}
	if rets == nil {
		return
	}
	m, attrs, first := f.Module(), f.Attrs(), rets[0].Arg(0)
	// An attribute whose breach is poison would turn into undefined behaviour under noundef.
	defined := !annotation.HasPoisonAttr(attrs.Ret) && !f.Has(ir.SanitizeMemory)
	nonNull, fresh, isParam := f.Result().IsPtr(), f.Result().IsPtr(), first.Op == ir.OpParam
	for _, ret := range rets {
		result, q := ret.Arg(0), facts.At(ret, nil)
		defined, nonNull = defined && q.IsWellDefined(result), nonNull && q.NonZero(result)
		fresh, isParam = fresh && c.isFresh(result), isParam && result == first
	}
	add := func(kind ir.AttrKind, holds bool) {
		if holds && !attrs.Ret.Has(kind) {
			attrs.Ret = m.WithKinds(attrs.Ret, kind)
		}
	}
	add(ir.NoUndef, defined)
	add(ir.NonNull, nonNull)
	add(ir.NoAlias, fresh)
	// Only one parameter may be marked, and not one that is a copy of its argument or has a place of its own.
	isMarked := func(s *ir.AttrSet) bool { return s.Has(ir.Returned) }
	if isParam && !slices.ContainsFunc(attrs.Params, isMarked) && !attrs.Param(first.ID()).HasAny(ir.ByVal, ir.InAllocaAttr, ir.Preallocated, ir.StructRet) {
		attrs = attrs.WithParam(first.ID(), m.WithKinds(attrs.Param(first.ID()), ir.Returned))
	}
	f.SetAttrs(attrs)
}

// isFresh reports whether a returned pointer is null, or new memory that the function has told nobody of.
func (c scc) isFresh(p *ir.Value) bool {
	objects, ok := pointers.Objects(make([]*ir.Value, 0, 4), p)
	return ok && !slices.ContainsFunc(objects, func(object *ir.Value) bool {
		if object.IsConst() {
			return object.Op != ir.OpNull && !object.IsUndefOrPoison()
		}
		// The result of a call of itself is new by induction. That of another function would rest on that one's proof.
		isNew := pointers.IsFresh(object) || len(c) == 1 && c.isCalledBy(object)
		return !isNew || pointers.Escapes(object)
	})
}

// pruneUnwinding turns the invokes of functions that cannot unwind into calls.
func pruneUnwinding(f *pass.Func) {
	if f.Personality == nil || f.CatchesFaults() {
		return
	}
	pruned := 0
	for b := range f.Blocks() {
		if term := b.Term(); term.Op == ir.OpInvoke && !term.MayUnwind() {
			rewrite.InvokeToCall(term)
			pruned++
		}
	}
	if pruned > 0 {
		rewrite.DeleteUnreachable(f.Func)
		f.Count("exception edges removed", pruned)
	}
}
