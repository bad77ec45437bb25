package inline

import (
	"fmt"
	"slices"

	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/why"
)

// Always inlines the calls that are marked alwaysinline, and deletes such callees once they are unused.
//
//	call void @f() alwaysinline      =>      (the body of @f)
//
// It is legal unless there is an [obstacle]. It warns of each such call that stays, unless it is quiet because a later run is to have the last word.
var Always = &pass.Pass{
	Name:     "always-inline",
	Summary:  "inline the functions that are marked alwaysinline",
	Params:   "quiet",
	Required: true,
	Module:   inlineAlways,
}

// maxCopiedTwice bounds the callees that go at once into a function that is itself to be inlined and deleted.
// A larger one waits for the caller that stays, or each link of a chain would copy all the links below it.
const maxCopiedTwice = 256

// An expansion is one round of mandatory inlining.
type expansion struct {
	copier
	pending         map[*ir.Func][]site
	mayWait, waited bool
}

func inlineAlways(m *pass.Module) {
	e := expansion{pending: mandatorySites(m), mayWait: true}
	wanted := len(e.pending) > 0
	e.run(m)
	if e.waited {
		e = expansion{pending: mandatorySites(m)}
		e.run(m)
	}
	if wanted && !m.Args.Has("quiet") {
		warnOfLeftovers(m)
	}
}

func (e *expansion) run(m *pass.Module) {
	for _, f := range m.Funcs {
		m.Count("calls inlined", e.inlineCalleesFirst(f))
	}
	for again := slices.ContainsFunc(m.Funcs, isDisposable); again; {
		before := len(m.Funcs)
		deleteUnused(m)
		again = e.waited && len(m.Funcs) < before
	}
}

// mandatorySites returns each function's calls that must be inlined, last first, so that each split moves little.
func mandatorySites(m *pass.Module) map[*ir.Func][]site {
	found := make([][]site, len(m.Funcs))
	parallel.Each(len(m.Funcs), m.Workers(), func(i int) {
		for _, use := range m.Funcs[i].GlobalUses() {
			if v := use.User(); use.Index() == v.NumArgs()-1 && mustBeInlined(v) {
				found[i] = append(found[i], site{call: v})
			}
		}
	})
	pending := map[*ir.Func][]site{}
	for i, sites := range found {
		if sites != nil {
			slices.Reverse(sites)
			pending[m.Funcs[i]] = sites
		}
	}
	return pending
}

// mustBeInlined reports whether v calls a definition that is to be inlined there, even if it calls it by the wrong type.
func mustBeInlined(v *ir.Value) bool {
	if !v.Op.IsCall() {
		return false
	}
	callee, site := v.Called().AsFunc(), v.Site().Attrs.Fn
	return callee != nil && !callee.IsDeclaration() && (callee.Has(ir.AlwaysInline) || site.Has(ir.AlwaysInline)) && !site.Has(ir.NoInline)
}

func warnOfLeftovers(m *pass.Module) {
	left := mandatorySites(m)
	for _, f := range m.Funcs {
		var said []string
		for _, s := range slices.Backward(left[f]) {
			place := f.Value.String()
			if loc := s.call.Loc; loc != nil && loc.Line != 0 {
				place = loc.Position()
			}
			warning := fmt.Sprintf("warning: %s: cannot inline %v into %v as always_inline asks: %v\n", place, s.call.Called(), f.Value, whyLeft(s.call))
			if !slices.Contains(said, warning) {
				said = append(said, warning)
				m.Printf("%s", warning)
			}
		}
	}
}

// whyLeft returns why a call is still there once all that can be inlined has been.
func whyLeft(call *ir.Value) *why.Reason {
	if call.Callee() == nil {
		return why.Because("NotInlinable", call, "%v is called by another type than its own", call.Called())
	}
	if reason := obstacle(call); reason != nil {
		return reason
	}
	return why.Because("Recursive", call, "%v is recursive", call.Called())
}

// inlineCalleesFirst inlines a function's pending calls, each after those of its callee, and returns how many it inlined.
func (e *expansion) inlineCalleesFirst(f *ir.Func) (inlined int) {
	queue := e.pending[f]
	delete(e.pending, f)
	for ; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		callee := s.call.Callee()
		inlined += e.inlineCalleesFirst(callee)
		switch {
		case callee == nil || callee == f || !isMandatory(s.call) || s.origin.holds(callee) || obstacle(s.call) != nil:
		case e.mayWait && isDisposable(f) && callee.Len() > maxCopiedTwice:
			e.waited = true
		default:
			inlined++
			for _, call := range e.inline(s.call) {
				queue = append(queue, site{call: call, origin: s.origin.with(callee)})
			}
		}
	}
	return inlined
}

func isDisposable(f *ir.Func) bool {
	return f.Has(ir.AlwaysInline) && !f.IsDeclaration() && f.Linkage.IsDiscardable()
}

func deleteUnused(m *pass.Module) {
	graph := callgraph.Build(m.Module, m.Workers())
	unused := func(g *ir.Global) bool {
		return g.Func != nil && isDisposable(g.Func) && graph.Of(g.Func).Callers+graph.Of(g.Func).Mentions == 0
	}
	needed := map[*ir.Comdat]bool{}
	for g := range m.Globals() {
		if g.Comdat != nil && !unused(g) {
			needed[g.Comdat] = true
		}
	}
	m.Remove(func(g *ir.Global) bool { return unused(g) && !needed[g.Comdat] })
}
