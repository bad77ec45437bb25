package calls

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// CalledValues notes, on an indirect call, the few functions that it can reach.
//
//	%f = select %c, @a, @b; call %f()   =>   call %f(), !callees !{@a, @b}
//
// It follows selects and phis, and also variables, parameters and results that only this module can set. It changes no code.
var CalledValues = &pass.Pass{
	Name:    "called-value-propagation",
	Summary: "list the possible targets of indirect calls",
	Module: func(m *pass.Module) {
		t := &tracer{module: m.Module}
		for _, f := range m.Funcs {
			for call := range f.Instrs() {
				if !call.Op.IsCall() || !call.Called().IsLocal() || f.Has(ir.OptNone) {
					continue
				} else if targets := t.targetsOf(call.Called()); len(targets) > 0 {
					call.SetMeta("callees", m.Tuple(targets...))
					m.Count("calls annotated", 1)
				}
			}
		}
	},
}

const (
	maxCallees = 4
	maxTraced  = 64
)

// A tracer follows a pointer back to the functions that it may be.
type tracer struct {
	module *ir.Module
	// feeds has, for a local variable or function, the stores to it or the calls of it. It is built when first needed.
	feeds   map[*ir.Value][]*ir.Value
	escaped map[*ir.Value]bool
}

func (t *tracer) targetsOf(pointer *ir.Value) (targets []*ir.Node) {
	var found []*ir.Value
	seen := []*ir.Value{pointer}
	for i := 0; i < len(seen); i++ {
		v := seen[i]
		sources, known := t.sourcesOf(v)
		if v.Op == ir.OpFunc {
			found = append(found, v)
		} else if !known && !v.IsZero() && !v.IsUndefOrPoison() {
			return nil // a call of null or undef is undefined, so those add no target
		}
		for _, source := range sources {
			if !slices.Contains(seen, source) {
				seen = append(seen, source)
			}
			if len(seen) > maxTraced {
				return nil
			}
		}
	}
	for _, f := range slices.SortedFunc(slices.Values(found), ir.CompareConsts) {
		targets = append(targets, f.AsMeta())
	}
	if len(targets) > maxCallees {
		return nil
	}
	return targets
}

// sourcesOf returns the values that v may be a copy of.
func (t *tracer) sourcesOf(v *ir.Value) (sources []*ir.Value, known bool) {
	switch callee := v.Callee(); {
	case v.Op == ir.OpPhi:
		return v.AppendArgs(nil), true
	case v.Op == ir.OpSelect:
		return v.AppendArgs(nil)[1:], true
	case v.Op == ir.OpParam && t.isConfined(v.Func().Value):
		for _, call := range t.feeds[v.Func().Value] {
			sources = append(sources, call.Arg(v.ID()))
		}
		return sources, true
	case v.Op == ir.OpLoad && v.Address().Op == ir.OpGlobalVar && v.Address().Global().HasDefinitiveInit() && t.isConfined(v.Address()):
		for _, store := range t.feeds[v.Address()] {
			sources = append(sources, store.Arg(0))
		}
		return append(sources, v.Address().Global().Init), true
	case callee != nil && callee.IsExact() && !callee.Has(ir.Naked):
		for b := range callee.Blocks() {
			if b.Term().Op == ir.OpRet {
				sources = append(sources, b.Term().Arg(0))
			}
		}
		return sources, true
	}
	return nil, false
}

// isConfined reports whether a global is only ever called, or loaded and stored as a whole, by this module.
func (t *tracer) isConfined(global *ir.Value) bool {
	if !global.Global().Linkage.IsLocal() {
		return false
	}
	if t.feeds == nil {
		t.index()
	}
	return !t.escaped[global]
}

func (t *tracer) index() {
	t.feeds, t.escaped = map[*ir.Value][]*ir.Value{}, map[*ir.Value]bool{}
	for g := range t.module.Globals() {
		t.escape(g.Init)
	}
	for _, f := range t.module.Funcs {
		for _, c := range [...]*ir.Value{f.Personality, f.Prefix, f.Prologue} {
			t.escape(c)
		}
		for v := range f.Instrs() {
			for i, arg := range v.Args() {
				last := i == v.NumArgs()-1
				accessed := last && arg.Op == ir.OpGlobalVar && (v.Op == ir.OpLoad || v.Op == ir.OpStore) && v.AccessType() == arg.Global().ValueType
				if called := last && v.Callee() != nil; !accessed && !called {
					t.escape(arg)
				} else if v.Op != ir.OpLoad {
					t.feeds[arg] = append(t.feeds[arg], v)
				}
			}
		}
	}
}

func (t *tracer) escape(c *ir.Value) {
	if c == nil || !c.IsConst() || !c.IsGlobal() && c.NumArgs() == 0 || t.escaped[c] {
		return
	}
	t.escaped[c] = true
	for _, arg := range c.Args() {
		t.escape(arg)
	}
}
