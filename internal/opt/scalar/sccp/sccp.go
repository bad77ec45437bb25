package sccp

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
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

// Interprocedural is ipsccp. It follows arguments into the functions whose every call is in view,
// results out of those whose definition is final, and values through the variables whose every access is in view:
//
//	define internal i32 @twice(i32 %x) { … }
//	%r = call i32 @twice(i32 4)      =>      (uses of 8, if every call passes 4)
var Interprocedural = &pass.Pass{
	Name:        "ipsccp",
	Summary:     "propagate constants along the paths that can run, through calls, returns and private variables",
	Lacks:       "func-spec",
	FitsToUsers: true,
	Module:      solveModule,
}

func solveModule(m *pass.Module) {
	index, funcs := globals.Build(m.Module, m.Workers()), m.Definitions()
	s := solver{bodies: make(map[*ir.Func]*body, len(funcs))}
	for _, f := range funcs {
		b := new(body).reset(f)
		b.opaque = f.Has(ir.OptNone) || f.Has(ir.Naked) || f.HasHiddenEdges()
		_, seesAllCalls := index.CallsOf(f)
		b.knowsParams = !b.opaque && seesAllCalls
		b.knowsResult = !b.opaque && f.IsExact() && !f.Result().IsVoid() && !mayOnlySpin(f)
		s.bodies[f] = b
		if !b.knowsParams {
			s.enter(b)
		}
	}
	variables := s.trackVariables(m.Module, index)
	s.solve()
	for _, f := range funcs {
		s.bodies[f].stateRanges()
	}
	for _, x := range variables {
		x.stateRange()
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
