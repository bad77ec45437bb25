package ipo

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// InferAttrs gives the declarations of library functions the attributes that their specifications imply.
//
//	declare i64 @strlen(ptr)      =>      declare i64 @strlen(ptr readonly captures(none)) nounwind memory(argmem: read) …
//
// It is legal unless the declaration, or the code that calls it, says that the name is not the library's.
var InferAttrs = &pass.Pass{
	Name:       "inferattrs",
	Summary:    "add the attributes that library functions are known to have",
	Idempotent: true,
	Module:     inferFromNames,
}

func inferFromNames(m *pass.Module) {
	// A declaration serves every caller, so one that opts out speaks for all.
	callers := slices.CompactFunc(m.Definitions(), func(a, b *ir.Func) bool { return a.Attrs().Fn == b.Attrs().Fn })
	for _, f := range m.Funcs {
		if !f.IsDeclaration() || f.Has(ir.OptNone) || f.Intrinsic != ir.NoIntrinsic {
			continue
		}
		attrs := f.Attrs()
		optsOut := func(caller *ir.Func) bool { return libfunc.OptsOut(caller, f.Name()) }
		if id := libfunc.Declared(f); id != libfunc.None && !f.Has(ir.NoBuiltin) && !optsOut(f) && !slices.ContainsFunc(callers, optsOut) {
			attrs = id.Infer(f.ValueType, attrs)
		}
		// Threads meet through memory or in convergent calls, and freeing counts as a write.
		if attrs.Fn.Effects() == ir.NoEffects && !attrs.Fn.Has(ir.Convergent) {
			attrs.Fn = m.WithKinds(attrs.Fn, ir.NoSync)
		}
		if attrs.Fn.Effects().Anywhere()&ir.Write == 0 {
			attrs.Fn = m.WithKinds(attrs.Fn, ir.NoFree)
		}
		f.SetAttrs(attrs)
	}
}

// RPOFunctionAttrs marks norecurse a local function that only such functions call.
// That is legal because it cannot then be entered again while one of them, and so it, is running.
var RPOFunctionAttrs = &pass.Pass{
	Name:       "rpo-function-attrs",
	Summary:    "infer norecurse from callers",
	Idempotent: true,
	Module:     inferFromCallers,
}

func inferFromCallers(m *pass.Module) {
	reentered := map[*callgraph.Node]bool{}
	for _, group := range slices.Backward(callgraph.Build(m.Module, m.Workers()).BottomUp()) {
		for _, n := range group {
			f := n.Func
			// A coroutine is also entered by resuming it, which no call shows.
			resumes := f.IsCoroutine()
			allCallsKnown := f.Linkage.IsLocal() && n.Mentions == 0 && !resumes
			if allCallsKnown && !reentered[n] && !callgraph.IsCycle(group) && !f.Has(ir.OptNone) {
				rewrite.AddFnAttrs(f, ir.NoRecurse)
			}
			if resumes || !f.Has(ir.NoRecurse) {
				for _, callee := range n.Calls {
					reentered[callee] = true
				}
			}
		}
	}
}

// NoRecurseInference marks norecurse a function that lies on no cycle of calls, though its callers or its callees may.
//
//	@a calls @b, which calls itself, and @c      =>      @a and @c are norecurse
//
// That is legal if no unknown code can run while the function does, or if such code has no way back to it:
// the only entry point that leads to it, such as main, is norecurse itself.
var NoRecurseInference = &pass.Pass{
	Name:    "norecurse-lto-inference",
	Summary: "infer norecurse from the whole call graph",
	Module:  inferFromCallGraph,
}

func inferFromCallGraph(m *pass.Module) {
	groups := callgraph.Build(m.Module, m.Workers()).BottomUp()
	reachesUnknown := map[*callgraph.Node]bool{}
	for _, group := range groups {
		reaches := slices.ContainsFunc(group, func(n *callgraph.Node) bool {
			return runsUnknownCode(n.Func) || slices.ContainsFunc(n.Calls, func(callee *callgraph.Node) bool { return reachesUnknown[callee] })
		})
		for _, n := range group {
			reachesUnknown[n] = reaches
		}
	}
	// entry has the entry point that leads to each function, unless several do.
	entry, several := map[*callgraph.Node]*callgraph.Node{}, new(callgraph.Node)
	join := func(a, b *callgraph.Node) *callgraph.Node {
		if a != nil && b != nil && a != b {
			return several
		}
		return cmp.Or(a, b)
	}
	for _, group := range slices.Backward(groups) {
		var from *callgraph.Node
		for _, n := range group {
			if from = join(from, entry[n]); n.Func.IsCoroutine() {
				from = several // it is also entered by resuming it
			} else if !n.Func.Linkage.IsLocal() || n.Mentions > 0 {
				from = join(from, n)
			}
		}
		for _, n := range group {
			for _, callee := range n.Calls {
				entry[callee] = join(entry[callee], from)
			}
		}
		f, isEnteredOnce := group[0].Func, from != nil && from != several && from.Func.Has(ir.NoRecurse)
		if f.IsExact() && !f.Has(ir.OptNone) && !callgraph.IsCycle(group) && (isEnteredOnce || !reachesUnknown[group[0]]) {
			rewrite.AddFnAttrs(f, ir.NoRecurse)
		}
	}
}

// runsUnknownCode reports whether a call of f may lead to one that the call graph does not show.
func runsUnknownCode(f *ir.Func) bool {
	return !f.IsExact() || f.IsCoroutine() || ir.Any(f.Instrs(), func(v *ir.Value) bool {
		return v.Op.IsCall() && (v.Callee() == nil || v.Callee().IsDeclaration() && !v.HasFnAttr(ir.NoCallback))
	})
}
