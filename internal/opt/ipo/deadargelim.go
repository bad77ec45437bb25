package ipo

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
)

// DeadArgElim removes the parameters and results that make no difference.
//
//	define internal i32 @f(i32 %used, i32 %unused)      =>      define internal void @f(i32 %used)
//	call i32 @f(i32 %a, i32 %b)                                 call void @f(i32 %a)
//
// It is legal when the module has every call of the function. A value that is only passed on to dead parameters,
// or returned as a dead result, is dead too. Other functions keep their signatures, and are passed poison instead.
var DeadArgElim = &pass.Pass{
	Name:       "deadargelim",
	Summary:    "remove unused parameters and results",
	Idempotent: true,
	Module:     eliminateDeadArguments,
}

// A slot is a parameter, or with the index -1 the result, of a function whose signature may change.
type slot struct {
	f     *ir.Func
	index int
}

// liveness finds the slots that are needed.
type liveness struct {
	calls map[*ir.Func][]*ir.Value // of each function whose signature may change
	live  map[slot]bool
	feeds map[slot][]slot // what is needed if a slot is
}

func eliminateDeadArguments(m *pass.Module) {
	x := buildIndex(m)
	l := liveness{calls: map[*ir.Func][]*ir.Value{}, live: map[slot]bool{}, feeds: map[slot][]slot{}}
	var funcs []*ir.Func
	for _, f := range m.Definitions() {
		calls, all := x.callsOf(f)
		staysVariadic := f.ValueType.Variadic && (readsVariableArguments(f) || !target.CanChangeConvention(f, calls))
		if all && canChangeSignature(f, calls) && !staysVariadic {
			l.calls[f], funcs = calls, append(funcs, f)
		} else if f.IsExact() && !f.Has(ir.Naked) && !f.Has(ir.OptNone) {
			passPoison(f, calls)
		}
	}
	for _, f := range funcs {
		for i, param := range f.Params {
			if l.survey(param, slot{f, i}); f.Attrs().Param(i).HasAny(ir.SwiftErrorAttr, ir.StructRet) && param.IsUsed() {
				l.mark(slot{f, i})
			}
		}
		for _, call := range l.calls[f] {
			l.survey(call, slot{f, -1})
		}
	}
	var orphans []*ir.Value
	for _, f := range funcs {
		orphans = l.narrow(m, f, orphans)
	}
	for _, v := range orphans {
		rewrite.DeleteIfDead(v)
	}
}

func readsVariableArguments(f *ir.Func) bool {
	for v := range f.Instrs() {
		if v.Intrinsic() == ir.VAStart {
			return true
		}
	}
	return false
}

// survey marks a slot as needed if a value that it gives is, or notes which other slots that depends on.
func (l *liveness) survey(v *ir.Value, from slot) {
	for use := range v.Uses() {
		user := use.User()
		to := slot{user.Callee(), use.Index()}
		if user.Op == ir.OpRet {
			to = slot{user.Func(), -1}
		}
		if _, changes := l.calls[to.f]; !changes || l.live[to] || to.index >= len(to.f.Params) {
			l.mark(from)
			return
		}
		l.feeds[to] = append(l.feeds[to], from)
	}
}

func (l *liveness) mark(first slot) {
	for work := []slot{first}; len(work) > 0; {
		s := work[len(work)-1]
		if work = work[:len(work)-1]; !l.live[s] {
			l.live[s] = true
			work = append(work, l.feeds[s]...)
		}
	}
}

// narrow removes a function's dead slots, and appends the values that they were given.
func (l *liveness) narrow(m *pass.Module, f *ir.Func, orphans []*ir.Value) []*ir.Value {
	change := reshaping{f: f, result: f.Result()}
	for i, param := range f.Params {
		if l.live[slot{f, i}] {
			change.keep(i)
		} else {
			param.ReplaceUses(param.Type.Placeholder())
		}
	}
	if !l.live[slot{f, -1}] {
		change.result = m.Void()
	}
	if len(change.params) == len(f.Params) && change.result == f.Result() && !f.ValueType.Variadic {
		return orphans
	}
	m.Count("parameters removed", len(f.Params)-len(change.params))
	if change.result != f.Result() {
		m.Count("results removed", 1)
		for b := range f.Blocks() {
			if ret := b.Term(); ret.Op == ir.OpRet {
				orphans = append(orphans, ret.Arg(0))
				ir.Before(ret).Ret()
			}
		}
	}
	change.apply()
	for _, call := range l.calls[f] {
		orphans = call.AppendArgs(orphans)
		change.recall(call, nil)
	}
	return orphans
}

// passPoison spares callers computing the arguments that a function ignores.
func passPoison(f *ir.Func, calls []*ir.Value) {
	calls = slices.DeleteFunc(calls, func(call *ir.Value) bool { return call.Func().Has(ir.OptNone) || libfunc.HasOwnMeaning(call) })
	promises := []ir.AttrKind{ir.NoUndef, ir.Dereferenceable, ir.DereferenceableOrNull}
	for i, param := range f.Params {
		attrs := f.Attrs().Param(i)
		if param.IsUsed() || len(calls) == 0 || param.Type.IsToken() ||
			attrs.HasAny(ir.ByVal, ir.ByRef, ir.InAllocaAttr, ir.Preallocated, ir.SwiftErrorAttr, ir.StructRet, ir.Returned, ir.AllocPtr, ir.AllocAlign) {
			continue
		}
		param.ReplaceUses(param.Type.Poison()) // in debug records
		f.SetAttrs(f.Attrs().WithParam(i, attrs.Without(promises...)))
		for _, call := range calls {
			call.SetSiteAttrs(call.Site().Attrs.WithParam(i, call.Site().Attrs.Param(i).Without(promises...)))
			call.SetArg(i, param.Type.Poison())
		}
	}
}
