package ipo

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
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

// A cycle is the functions of a unit whose bodies can be trusted.
type cycle []*ir.Func

// holds reports whether an instruction is a plain call of one of the functions.
func (c cycle) holds(v *ir.Value) bool {
	return v.Op.IsCall() && slices.Contains(c, v.Callee()) && len(v.Site().Bundles) == 0
}

func inferFromBodies(u *pass.Unit) {
	var c cycle
	for _, f := range u.Funcs {
		f.Count("exception edges removed", pruneUnwinding(f.Func))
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
			f.Count("exception edges removed", pruneUnwinding(f.Func))
		}
	}
}

// A behaviour is what some code may do.
type behaviour struct {
	effects ir.Effects
	// passedOn is what the arguments of calls within the cycle point to, which matters if it accesses its arguments.
	passedOn                                      ir.Effects
	unwinds, frees, synchronises, recurs, gathers bool
}

func (c cycle) inferBehaviour() {
	b := behaviour{recurs: len(c) > 1}
	for _, f := range c {
		b.unwinds = b.unwinds || f.Module().HasAsyncExceptions() // any fault does
		for v := range f.Instrs() {
			switch {
			case v.Op.IsPure():
			case c.holds(v):
				b.recurs = true
				b.passedOn |= argumentEffects(v, func(int) ir.Access { return ir.ReadWrite })
			default:
				b.include(v)
			}
		}
	}
	b.effects |= b.passedOn & (ir.ReadsAll * ir.Effects(b.effects.On(ir.ArgMem)))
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
	case v.Ordering() > ir.Monotonic:
		b.effects = ir.AnyEffects
	case v.Address() != nil:
		if b.effects |= effectsThrough(v.Address(), v.Access()); v.Has(ir.Volatile) {
			b.effects |= ir.InaccessibleMem.Only(ir.ReadWrite)
		}
	case v.Access() != ir.NoAccess:
		b.effects = ir.AnyEffects
	}
}

// letsSearchPass reports whether the search for a handler may look beyond a landing pad, which needs the frames above to allow unwinding.
func letsSearchPass(pad *ir.Value) bool {
	if pad.Op != ir.OpLandingPad {
		return true
	}
	for _, clause := range pad.Args() {
		if clause.Op == ir.OpNull || clause.Type.Kind == ir.ArrayKind && clause.Type.Len == 0 {
			return false
		}
	}
	return true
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
	b.gathers = b.gathers || call.IsConvergent()
	callee := call.Callee()
	b.recurs = b.recurs || callee == nil || !call.HasFnAttr(ir.NoRecurse) && (!callee.IsDeclaration() || !call.HasFnAttr(ir.NoCallback))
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
		case object.Op == ir.OpAlloca || object.Op == ir.OpGlobalVar && object.Global().Constant:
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

func (b *behaviour) record(f *ir.Func) {
	m, attrs := f.Module(), f.Attrs()
	effects := b.effects
	if slices.ContainsFunc(attrs.Params, func(s *ir.AttrSet) bool { return s.HasAny(ir.InAllocaAttr, ir.Preallocated) }) {
		effects |= ir.ArgMem.Only(ir.ReadWrite)
	}
	var add []ir.Attr
	if effects &= attrs.Fn.Effects(); effects != attrs.Fn.Effects() {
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
	if !b.gathers && !hasConvergenceControl(f) {
		attrs.Fn = attrs.Fn.Without(ir.Convergent)
	}
	if effects.On(ir.ArgMem)&ir.Write == 0 {
		for i := range attrs.Params {
			attrs = attrs.WithParam(i, attrs.Param(i).Without(ir.Writable))
		}
	}
	f.SetAttrs(attrs)
}

func hasConvergenceControl(f *ir.Func) bool {
	return f.Has(ir.Convergent) && f.Module().Lookup("llvm.experimental.convergence.entry") != nil
}

func addFnAttrs(f *ir.Func, kinds ...ir.AttrKind) {
	attrs := f.Attrs()
	attrs.Fn = f.Module().WithKinds(attrs.Fn, kinds...)
	f.SetAttrs(attrs)
}

func inferTermination(f *pass.Func) {
	finishes, returns := true, false
	var seen ir.Set
	for _, b := range f.Flow.RPO() {
		seen.Add(b.ID())
		finishes = finishes && !slices.ContainsFunc(b.Succs(), func(succ *ir.Block) bool { return seen.Has(succ.ID()) })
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
		addFnAttrs(f.Func, ir.NoReturn)
	case !returns || f.Has(ir.WillReturn):
	case finishes || f.Has(ir.MustProgress) && cannotWait:
		addFnAttrs(f.Func, ir.WillReturn, ir.MustProgress)
	}
}

func (c cycle) inferResult(f *ir.Func) {
	if f.Result().IsVoid() {
		return
	}
	m, attrs := f.Module(), f.Attrs()
	var same *ir.Value
	// A promise whose breach is poison would turn into undefined behaviour under noundef.
	defined := !attrs.Ret.HasAny(ir.NonNull, ir.Align, ir.RangeAttr, ir.NoFPClass) && !f.Has(ir.SanitizeMemory)
	nonNull, fresh, returns := f.Result().IsPtr(), f.Result().IsPtr(), 0
	for b := range f.Blocks() {
		if ret := b.Term(); ret.Op == ir.OpRet {
			result, q := ret.Arg(0), facts.At(ret, nil)
			if returns++; returns == 1 {
				same = result
			} else if same != result {
				same = nil
			}
			defined, nonNull, fresh = defined && q.IsWellDefined(result), nonNull && q.NonZero(result), fresh && c.isFresh(result)
		}
	}
	if returns == 0 {
		return
	}
	add := func(kind ir.AttrKind, holds bool) {
		if holds && !attrs.Ret.Has(kind) {
			attrs.Ret = m.WithKinds(attrs.Ret, kind)
		}
	}
	add(ir.NoUndef, defined)
	add(ir.NonNull, nonNull)
	add(ir.NoAlias, fresh)
	if same != nil && same.Op == ir.OpParam && !slices.ContainsFunc(attrs.Params, func(s *ir.AttrSet) bool { return s.Has(ir.Returned) }) &&
		!attrs.Param(same.ID()).HasAny(ir.ByVal, ir.InAllocaAttr, ir.Preallocated, ir.StructRet) {
		attrs = attrs.WithParam(same.ID(), m.WithKinds(attrs.Param(same.ID()), ir.Returned))
	}
	f.SetAttrs(attrs)
}

// isFresh reports whether a returned pointer is null, or new memory that the function has told nobody of.
func (c cycle) isFresh(p *ir.Value) bool {
	objects, ok := pointers.Objects(make([]*ir.Value, 0, 4), p)
	return ok && !slices.ContainsFunc(objects, func(object *ir.Value) bool {
		if object.IsConst() {
			return object.Op != ir.OpNull && !object.IsUndefOrPoison()
		}
		return !pointers.IsFresh(object) && (len(c) > 1 || !c.holds(object)) || pointers.Escapes(object)
	})
}

// pruneUnwinding turns the invokes of functions that cannot unwind into calls, and returns how many there were.
func pruneUnwinding(f *ir.Func) (pruned int) {
	if f.Personality == nil || f.CatchesFaults() {
		return 0
	}
	for b := range f.Blocks() {
		if term := b.Term(); term.Op == ir.OpInvoke && !term.MayUnwind() {
			rewrite.InvokeToCall(term)
			pruned++
		}
	}
	if pruned > 0 {
		rewrite.DeleteUnreachable(f)
	}
	return pruned
}
