package calls

import (
	"cmp"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/target"
)

// EntryExitHooks adds the calls that -pg and -finstrument-functions ask for through attributes, and takes the attributes away.
//
//	define @f() "instrument-function-entry"="mcount" { … }   =>   define @f() { call @mcount(); … }
//
// It must run before inlining, which would lose the request. <post-inline> sees to the attributes that end in -inlined.
var EntryExitHooks = &pass.Pass{
	Name:         "ee-instrument",
	Summary:      "call the entry and exit hooks that functions ask for, such as mcount",
	KnowsRuntime: true,
	Params:       "post-inline",
	Required:     true,
	ByFunction:   true,
	Module: func(m *pass.Module) {
		suffix := ""
		if m.Args.Has("post-inline") {
			suffix = "-inlined"
		}
		for _, f := range m.Definitions() {
			if hook := takeHook(f, "instrument-function-entry"+suffix); hook != nil {
				callHook(ir.Before(f.Entry().InsertionPoint()), hook)
			}
			if hook := takeHook(f, "instrument-function-exit"+suffix); hook != nil {
				for b := range f.Blocks() {
					if at := b.Term(); at.Op == ir.OpRet {
						callHook(ir.Before(cmp.Or(legal.FinalCall(b), at)), hook)
					}
				}
			}
		}
	},
}

// takeHook declares the hook that an attribute names, and removes the attribute. One whose
// convention gyre does not know keeps it, for the back end.
func takeHook(f *ir.Func, key string) *ir.Func {
	m, attrs := f.Module(), f.Attrs()
	name, asked := attrs.Fn.Lookup(key)
	if !asked || f.Has(ir.Naked) || f.Linkage == ir.AvailableExternally {
		return nil
	}
	var params []*ir.Type
	switch takesAddress, known := target.ProfilerTakes(m, name); {
	case name == "__cyg_profile_func_enter" || name == "__cyg_profile_func_exit":
		params = []*ir.Type{f.Value.Type, m.Ptr(0)}
	case name == "__cyg_profile_func_enter_bare" || known && !takesAddress:
	case known:
		params = []*ir.Type{m.Ptr(0)}
	default:
		return nil
	}
	hook := target.DeclareC(m, name, m.FuncType(m.Void(), params, false))
	if hook != nil {
		attrs.Fn = attrs.Fn.Filter(func(a ir.Attr) bool { return a.Name != key })
		f.SetAttrs(attrs)
	}
	return hook
}

// callHook passes the function and its return address, or as many of them from the end as the hook takes.
func callHook(b ir.Builder, hook *ir.Func) {
	m, args := b.Module(), []*ir.Value{b.Block.Func.Value, b.Module().Ptr(0).Zero()}
	if len(hook.Params) > 0 {
		if returnAddress := m.Declare("llvm.returnaddress", m.FuncType(m.Ptr(0), []*ir.Type{m.Int(32)}, false), ir.Attrs{}); returnAddress != nil {
			args[1] = b.Call(returnAddress, m.Int(32).Zero())
		}
	}
	b.Call(hook, args[2-len(hook.Params):]...)
}
