package scalar

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// DropAssumes deletes the assumptions about values that only assumptions use, and with them the code that computes those.
//
//	%n = load i32, ptr %p
//	%positive = icmp sgt i32 %n, 0             =>      (nothing)
//	call void @llvm.assume(i1 %positive)
//
// To drop an assumption is always legal. It is done late, since a caller might have had a use for the value.
var DropAssumes = &pass.Pass{
	Name:       "drop-unnecessary-assumes",
	Summary:    "delete the assumptions about values that nothing else uses",
	Params:     "drop-deref",
	Idempotent: true,
	Func: func(f *pass.Func) {
		var assumes []*ir.Value
		for v := range f.Instrs() {
			if v.Intrinsic() == ir.Assume {
				assumes = append(assumes, v)
			}
		}
		if len(assumes) == 0 {
			return
		}
		needed := neededValues(f.Func)
		for _, assume := range assumes {
			pruneAssume(f, assume, needed)
		}
	},
}

// neededValues returns the values that the function would still use without its assumptions.
func neededValues(f *ir.Func) ir.Set {
	var l liveness
	for v := range f.Instrs() {
		if v.Intrinsic() != ir.Assume && !legal.CanDelete(v) {
			l.mark(v)
		}
	}
	for len(l.work) > 0 {
		v := l.work[len(l.work)-1]
		l.work = l.work[:len(l.work)-1]
		for _, arg := range v.Args() {
			l.mark(arg)
			if arg.Op == ir.OpParam {
				l.live.Add(arg.ID())
			}
		}
	}
	return l.live
}

// maxSubjectDepth is how far below a condition the analyses learn anything from it.
const maxSubjectDepth = 4

// bearsOn reports whether a fact about v may tell something of a needed value, or of a global.
func bearsOn(v *ir.Value, needed ir.Set, depth int) bool {
	switch {
	case !v.IsLocal():
		return v.IsGlobal() || v.MayHoldGlobal()
	case needed.Has(v.ID()):
		return true
	case depth == 0 || !v.Op.IsPure() && !v.Intrinsic().IsPure():
		return false
	}
	return v.AnyArg(func(arg *ir.Value) bool { return arg.Op != ir.OpFunc && bearsOn(arg, needed, depth-1) })
}

func pruneAssume(f *pass.Func, assume *ir.Value, needed ir.Set) {
	old, site := assume.AppendArgs(nil), *assume.Site()
	condition, rest := old[0], old[1:]
	if !condition.IsZero() && !bearsOn(condition, needed, maxSubjectDepth) { // a false one marks code that is never reached
		condition = condition.Type.Bool(true)
	}
	operands := []*ir.Value{condition}
	site.Bundles = nil
	for _, bundle := range assume.Site().Bundles {
		args := rest[:bundle.NumArgs]
		rest = rest[bundle.NumArgs:]
		isUnwanted := bundle.Tag == "ignore" || bundle.Tag == "dereferenceable" && f.Args.Has("drop-deref")
		// A bundle speaks of its first operand, or else of the place where it stands.
		if !isUnwanted && (len(args) == 0 || bundle.Tag == "separate_storage" || bearsOn(args[0], needed, maxSubjectDepth)) {
			site.Bundles, operands = append(site.Bundles, bundle), append(operands, args...)
		}
	}
	operands = append(operands, assume.Called())
	saysNothing := condition.IsOne() && site.Bundles == nil
	if !saysNothing && slices.Equal(operands, old) {
		return
	}
	if !saysNothing {
		pruned := rewrite.CallLike(f.Func, assume, assume.Op, assume.Type, operands)
		pruned.SetSite(&site)
		ir.Before(assume).Insert(pruned)
	}
	rewrite.Delete(assume)
	f.Count("assumptions pruned", 1)
}
