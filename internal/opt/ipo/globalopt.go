package ipo

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
)

// GlobalOpt simplifies the globals of which the module sees every use.
//
//	@limit = internal global i32 8
//	%n = load i32, ptr @limit      =>      (uses of 8)
//
// That is legal when nothing stores to the variable and its address goes nowhere. On like terms it deletes
// variables that are never read, splits and shrinks others (globalopt_vars.go), runs simple start-up
// functions (globalopt_ctors.go), looks through aliases, and gives local functions the fast calling convention.
var GlobalOpt = &pass.Pass{
	Name:        "globalopt",
	Summary:     "fold, split and delete variables, resolve aliases, and run start-up functions",
	FitsToUsers: true,
	Module:      optimiseGlobals,
}

// maxGlobalRounds bounds the passes over the variables: simplifying one may free another.
const maxGlobalRounds = 4

func optimiseGlobals(m *pass.Module) {
	resolveAliases(m)
	runConstructors(m)
	vs := variables{m: m, index: globals.Build(m.Module, m.Workers()), trees: map[*ir.Func]*flow.DomTree{}}
	changed := false
	for round, again := 0, true; again && round < maxGlobalRounds; round++ {
		again = false
		for _, g := range slices.Clone(m.Vars) {
			again = vs.optimise(g) || again
		}
		changed = changed || again
	}
	for _, f := range m.Definitions() {
		optimiseFunction(m, f, vs.index)
	}
	isUnused := func(g *ir.Global) bool { return vs.index[g] == nil && !isRoot(g) && !g.IsDeclaration() }
	if changed || slices.ContainsFunc(slices.Collect(m.Globals()), isUnused) {
		sweep(m, isRoot)
	}
}

// optimiseFunction notes that a function which is only called has no address that matters, and gives it fastcc if all its calls can follow.
func optimiseFunction(m *pass.Module, f *ir.Func, x globals.Index) {
	calls, all := x.CallsOf(f)
	if r := x.Of(&f.Global); !r.Buried && len(calls) == len(r.Uses) && !f.Has(ir.OptNone) {
		markUnnamed(&f.Global)
	}
	isPlainC := f.CC == "" && !f.ValueType.Variadic && !slices.ContainsFunc(calls, hasConvention)
	if !all || !isPlainC || !canChangeSignature(f, calls) || !target.CanChangeConvention(f, calls) {
		return
	}
	f.CC = "fastcc"
	for _, call := range calls {
		site := *call.Site()
		site.CC = f.CC
		call.SetSite(&site)
	}
	m.Count("functions made fastcc", 1)
}

func hasConvention(call *ir.Value) bool { return call.Site().CC != "" }

// markUnnamed records that the module never looks at a global's address.
func markUnnamed(g *ir.Global) {
	if g.Linkage.IsLocal() {
		g.UnnamedAddr = ir.GlobalUnnamedAddr
	} else {
		g.UnnamedAddr = max(g.UnnamedAddr, ir.LocalUnnamedAddr)
	}
}

// canChangeSignature reports whether nothing ties a function to the way in which its arguments are passed.
func canChangeSignature(f *ir.Func, calls []*ir.Value) bool {
	// A naked function's assembly, and a coroutine's later split, find the arguments where they were. allocsize names them by position.
	isFixed := f.Attrs().Fn.HasAny(ir.Naked, ir.OptNone, ir.AllocSize, ir.AllocKind) || f.HasHiddenEdges()
	// Both sides of a musttail call must keep the same signature.
	isTied := func(call *ir.Value) bool {
		return call.Has(ir.MustTail) || call.Op == ir.OpCallBr || libfunc.HasOwnMeaning(call)
	}
	return !isFixed && !slices.ContainsFunc(f.Attrs().Params, isCallersStack) && !slices.ContainsFunc(calls, isTied) && !legal.HasFinalCall(f)
}

// resolveAliases refers to globals by their own names, which lets calls be inlined and loads be folded.
func resolveAliases(m *pass.Module) {
	if len(m.Aliases) == 0 {
		return
	}
	kept, with := globals.Kept(m.Module), map[*ir.Value]*ir.Value{}
	// A name is bound if neither the linker nor the loader can make it mean another definition.
	isBound := func(g *ir.Global) bool {
		return !g.IsInterposable() && (g.DSOLocal || g.Linkage.IsLocal() || g.Visibility != "")
	}
	for _, g := range m.Aliases {
		target := g.Value
		for steps := 0; target.Op == ir.OpAlias && isBound(target.Global()) && target.Global().StandsForAliasee() && steps <= len(m.Aliases); steps++ {
			target = target.Global().Init
		}
		isResolved := target.IsGlobal() && target.Op != ir.OpAlias && isBound(target.Global())
		if isResolved && target.Type == g.Value.Type && !kept[g] && target != g.Value {
			with[g.Value] = target
		}
	}
	rewrite.ReplaceGlobals(m.Module, with)
}

// ElimAvailExtern drops the copies of other modules' definitions, once they have served for inlining.
//
//	define available_externally void @f() { … }      =>      declare void @f()
//
// That is always legal: the linkage says that the real one exists.
var ElimAvailExtern = &pass.Pass{
	Name:       "elim-avail-extern",
	Summary:    "turn available_externally definitions into declarations",
	Idempotent: true,
	Module:     dropAvailableCopies,
}

func dropAvailableCopies(m *pass.Module) {
	for g := range m.Globals() {
		switch {
		case g.Linkage != ir.AvailableExternally || g.Value.Op == ir.OpAlias:
		case g.Func == nil:
			g.Init, g.Linkage = nil, ir.External
		case !ir.Any(g.Func.Blocks(), (*ir.Block).IsPinned): // a blockaddress needs the body
			g.Func.DeleteBody()
		}
	}
}
