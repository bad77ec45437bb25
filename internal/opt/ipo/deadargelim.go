package ipo

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/globals"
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
// or returned as a dead result, is dead too. A returned struct loses the members that no caller extracts.
// Other functions keep their signatures, and are passed poison instead.
var DeadArgElim = &pass.Pass{
	Name:        "deadargelim",
	Summary:     "remove unused parameters and results",
	Idempotent:  true,
	FitsToUsers: true,
	Module:      eliminateDeadArguments,
}

// resultSlot is the index of the slot that is a function's result.
const resultSlot = -1

// A slot is a parameter, or the result, of a function whose signature may change.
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
	x := globals.Build(m.Module, m.Workers())
	l := liveness{calls: map[*ir.Func][]*ir.Value{}, live: map[slot]bool{}, feeds: map[slot][]slot{}}
	var funcs []*ir.Func
	for _, f := range m.Definitions() {
		calls, all := x.CallsOf(f)
		staysVariadic := f.ValueType.Variadic && (ir.Any(f.Instrs(), isVAStart) || !target.CanChangeConvention(f, calls))
		if all && canChangeSignature(f, calls) && !staysVariadic {
			l.calls[f], funcs = calls, append(funcs, f)
		} else if f.IsExact() && !f.Has(ir.Naked) && !f.Has(ir.OptNone) {
			passPoison(f, calls)
		}
	}
	for _, f := range funcs {
		for i, param := range f.Params {
			l.survey(param, slot{f, i})
			// These may only be passed on as what they are, so not even a dead use can be given a placeholder.
			if f.Attrs().Param(i).HasAny(ir.SwiftErrorAttr, ir.StructRet) && param.IsUsed() {
				l.mark(slot{f, i})
			}
		}
		for _, call := range l.calls[f] {
			l.survey(call, slot{f, resultSlot})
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

func isVAStart(v *ir.Value) bool { return v.Intrinsic() == ir.VAStart }

// survey marks a slot as needed if a value that it gives is, or notes which other slots that depends on.
func (l *liveness) survey(v *ir.Value, from slot) {
	for use := range v.Uses() {
		user := use.User()
		to := slot{user.Callee(), use.Index()}
		if user.Op == ir.OpRet {
			to = slot{user.Func(), resultSlot}
		}
		_, mayChange := l.calls[to.f]
		if isSlot := mayChange && to.index < len(to.f.Params); !isSlot || l.live[to] {
			l.mark(from)
			return
		}
		l.feeds[to] = append(l.feeds[to], from)
	}
}

func (l *liveness) mark(s slot) {
	if !l.live[s] {
		l.live[s] = true
		for _, source := range l.feeds[s] {
			l.mark(source)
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
	if !l.live[slot{f, resultSlot}] {
		change.result = m.Void()
	} else {
		change.keepMembers(usedMembers(f.Result(), l.calls[f]))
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
				change.returnFrom(ret)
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

// usedMembers lists the members of a struct that some calls' results are taken apart for, or returns nil if one is used whole.
func usedMembers(t *ir.Type, calls []*ir.Value) (members []int) {
	if t.Kind != ir.StructKind {
		return nil
	}
	for _, call := range calls {
		for user := range call.Users() {
			if user.Op != ir.OpExtractValue {
				return nil
			}
			members = append(members, user.Indices()[0])
		}
	}
	slices.Sort(members)
	return slices.Compact(members)
}

// passPoison spares callers computing the arguments that a function ignores.
func passPoison(f *ir.Func, calls []*ir.Value) {
	calls = slices.DeleteFunc(calls, func(call *ir.Value) bool { return call.Func().Has(ir.OptNone) || libfunc.HasOwnMeaning(call) })
	// Under these, to pass poison is undefined behaviour.
	forbidPoison := []ir.AttrKind{ir.NoUndef, ir.Dereferenceable, ir.DereferenceableOrNull}
	for i, param := range f.Params {
		attrs := f.Attrs().Param(i)
		// The call itself, or whoever reads its attributes, uses such an argument although the body does not.
		isUsedByCall := attrs.HasAny(ir.ByVal, ir.ByRef, ir.InAllocaAttr, ir.Preallocated, ir.SwiftErrorAttr, ir.StructRet, ir.Returned, ir.AllocPtr, ir.AllocAlign)
		if param.IsUsed() || isUsedByCall || len(calls) == 0 || param.Type.IsToken() {
			continue
		}
		param.ReplaceUses(param.Type.Poison()) // in debug records
		f.SetAttrs(f.Attrs().WithParam(i, attrs.Without(forbidPoison...)))
		for _, call := range calls {
			call.SetSiteAttrs(call.Site().Attrs.WithParam(i, call.Site().Attrs.Param(i).Without(forbidPoison...)))
			call.SetArg(i, param.Type.Poison())
		}
	}
}
