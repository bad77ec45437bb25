package sccp

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// Pass is sccp.
var Pass = &pass.Pass{
	Name:       "sccp",
	Summary:    "propagate constants along the paths that can run",
	Idempotent: true,
	Func: func(f *pass.Func) {
		s, solved := pass.Scratch[solver](f), pass.Scratch[body](f).reset(f.Func)
		s.enter(solved)
		s.solve()
		solved.apply(f)
	},
}

// Interprocedural is ipsccp. It follows arguments into the functions
// whose every call is in view, and results out of those whose definition is final:
//
//	define internal i32 @twice(i32 %x) { … }
//	%r = call i32 @twice(i32 4)      =>      (uses of 8, if every call passes 4)
var Interprocedural = &pass.Pass{
	Name:    "ipsccp",
	Summary: "propagate constants along the paths that can run, through calls and returns",
	Lacks:   "func-spec",
	Module:  solveModule,
}

func solveModule(m *pass.Module) {
	graph, funcs := callgraph.Build(m.Module, m.Workers()), m.Definitions()
	s := solver{bodies: make(map[*ir.Func]*body, len(funcs))}
	for _, f := range funcs {
		b := new(body).reset(f)
		b.inModule = true
		b.opaque = f.Has(ir.OptNone) || f.Has(ir.Naked) || f.HasHiddenEdges()
		b.knowsParams = !b.opaque && f.Linkage.IsLocal() && graph.Of(f).Mentions == 0
		b.knowsResult = !b.opaque && f.IsExact() && !f.Result().IsVoid() && !mayOnlySpin(f)
		s.bodies[f] = b
		if !b.knowsParams {
			s.enter(b)
		}
	}
	s.solve()
	for _, f := range funcs {
		s.bodies[f].stateRanges()
	}
	s.widenEffects(funcs)
	m.Each(funcs, func(f *pass.Func) {
		if b := s.bodies[f.Func]; !b.opaque && b.reached.Has(f.Entry().ID()) {
			b.apply(f)
		}
	})
}

// mayOnlySpin reports whether a function's one effect may be that it never returns. Its result must
// stay in use: LLVM's fast instruction selector drops an unused call that touches no memory, even one that does not end.
func mayOnlySpin(f *ir.Func) bool {
	if f.Has(ir.WillReturn) || f.Has(ir.MustProgress) {
		return false
	}
	var seen ir.Set
	spins := false
	for v := range f.Instrs() {
		switch callee := v.Callee(); {
		case callee != nil && !callee.IsDeclaration():
			spins = true
		case v.Op == ir.OpStore && pointers.Object(v.Address()).Op != ir.OpAlloca, v.Op.IsCall() && v.Intrinsic() == ir.NoIntrinsic && v.MayWrite():
			return false
		case v.Op.IsTerminator():
			seen.Add(v.Block().ID())
			spins = spins || slices.ContainsFunc(v.Blocks(), func(to *ir.Block) bool { return seen.Has(to.ID()) })
		}
	}
	return spins
}

// stateRanges records the ranges of a function's parameters and result as attributes, for later passes.
func (f *body) stateRanges() {
	attrs := f.Attrs()
	with := func(set *ir.AttrSet, c cell, t *ir.Type) *ir.AttrSet {
		if c.level != bounded || set.Has(ir.RangeAttr) {
			return set
		}
		return f.Module().WithAttrs(set, ir.RangeAttrOf(c.bounds(t)))
	}
	for i, param := range f.Params {
		attrs = attrs.WithParam(i, with(attrs.Param(i), f.cells[i], param.Type))
	}
	attrs.Ret = with(attrs.Ret, f.result, f.Result())
	f.SetAttrs(attrs)
}

// apply puts the constants in place of their values, and removes the edges and blocks that are never reached.
func (f *body) apply(on *pass.Func) {
	replaced, cut := 0, false
	replace := func(v *ir.Value) {
		if c := f.cells[v.ID()]; (c.level == constant || c.level == undefined) && v.IsUsed() {
			v.ReplaceUses(c.value)
			replaced++
			if rewrite.IsDead(v) {
				v.Erase()
			}
		}
	}
	for _, param := range f.Params {
		replace(param)
	}
	for b := range f.Blocks() {
		if !f.reached.Has(b.ID()) {
			cut = true
			continue
		}
		for v := range b.Instrs() {
			replace(v)
		}
	}
	for _, b := range slices.Collect(f.Blocks()) {
		switch {
		case !f.reached.Has(b.ID()) || f.allEdges.Has(b.ID()):
			continue
		case f.onlyEdge[b.ID()] == nil:
			rewrite.MakeUnreachable(b.Term())
		default:
			rewrite.KeepEdge(b, f.onlyEdge[b.ID()])
		}
	}
	if cut {
		rewrite.DeleteUnreachable(f.Func)
	}
	on.Count("values replaced", replaced)
}
