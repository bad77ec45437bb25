package calls

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/frequency"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// MemOpSizes gives a memcpy, memmove or memset a version for each length that a profile shows to be common, which the back end can expand in place.
//
//	memcpy(a, b, n)   =>   switch (n) { case 8: memcpy(a, b, 8); default: memcpy(a, b, n) }
//
// It is always legal, since each version runs only for its own length.
var MemOpSizes = &pass.Pass{
	Name:    "pgo-memop-opt",
	Summary: "specialise a memcpy or memset on its profiled lengths",
	Func: func(f *pass.Func) {
		var profiled []*ir.Value
		for v := range f.Instrs() {
			if v.Intrinsic().IsMemOp() && v.Arg(2).IsLocal() && v.Meta(ir.MetaProf) != nil && !f.OptimizesForSize() {
				profiled = append(profiled, v)
			}
		}
		for _, call := range profiled {
			specialiseLength(f, call)
		}
	},
}

// The kinds of value profile.
const (
	targetProfile = 0
	lengthProfile = 1
)

const (
	minHotCount   = 1000
	minHotPercent = 40 // of the calls that the versions so far do not take
	maxHotLength  = 128
	maxVersions   = 3
)

// A hotValue is a length, or the hash of a callee, and how often a call had it.
type hotValue struct{ value, count uint64 }

// hotValues returns those in a call's profile that suit a version of their own and deserve one, and the count of all the others.
func hotValues(call *ir.Value, kind uint64, suits func(uint64) bool) (hot []hotValue, rest uint64) {
	// The profile is "VP", its kind, the total, and then pairs of a value and a count, the commonest first.
	profile := call.Meta(ir.MetaProf)
	if stated, _ := profile.Op(1).AsUint(); profile.Op(0).AsString() != "VP" || stated != kind {
		return nil, 0
	}
	rest, _ = profile.Op(2).AsUint()
	for i := 3; profile.Op(i+1) != nil && len(hot) < maxVersions; i += 2 {
		value, _ := profile.Op(i).AsUint()
		count, _ := profile.Op(i + 1).AsUint()
		isHot := minHotCount <= count && count <= rest && count >= rest/100*minHotPercent
		if isHot && suits(value) && !slices.ContainsFunc(hot, func(h hotValue) bool { return h.value == value }) {
			hot, rest = append(hot, hotValue{value, count}), rest-count
		}
	}
	return hot, rest
}

func specialiseLength(f *pass.Func, call *ir.Value) {
	lengths, rest := hotValues(call, lengthProfile, func(n uint64) bool { return n <= maxHotLength })
	if len(lengths) == 0 {
		return
	}
	f.AppliedAt(call, "Specialised", "made %d versions of %v for common lengths", len(lengths), call)
	call.SetMeta(ir.MetaProf, nil)
	head, length, counts := call.Block(), call.Arg(2), []uint64{rest}
	general := rewrite.SplitBlock(call, ".any")
	join := rewrite.SplitForJoin(call.Next(), ".end")
	dispatch := ir.AtEnd(head).Switch(ir.AtEnd(head).Freeze(length), general)
	for _, hot := range lengths {
		constant := length.Type.Int(int64(hot.value))
		b := ir.Builder{Block: general.Prev().NewAfter(".fixed"), Loc: call.Loc}
		b.Insert(f.Clone(call, nil, nil)).SetArg(2, constant)
		b.Br(join)
		dispatch.AddCase(constant, b.Block)
		counts = append(counts, hot.count)
	}
	dispatch.SetBranchWeights(counts...)
}

// CallGraphProfile records how often each function calls each other in a profile, so that the linker can place them side by side.
//
//	@a, entered 10 times, calls @b in a loop of 3   =>   module flag "CG Profile" = !{!{ptr @a, ptr @b, i64 30}}
//
// It changes no code.
var CallGraphProfile = &pass.Pass{
	Name:    "cg-profile",
	Summary: "record the profile's call counts for the linker",
	Module: func(m *pass.Module) {
		const flag, appendWhenLinking = "CG Profile", 5
		funcs := slices.DeleteFunc(m.Definitions(), func(f *ir.Func) bool { count, _ := frequency.EntryCount(f); return count == 0 })
		if len(funcs) == 0 || m.Flag(flag) != nil {
			return
		}
		edges := make([][]*ir.Node, len(funcs))
		m.Each(funcs, func(f *pass.Func) { edges[slices.Index(funcs, f.Func)] = countCalls(f) })
		if all := slices.Concat(edges...); len(all) > 0 {
			m.AppendNamed("llvm.module.flags", m.Tuple(m.Int(32).Int(appendWhenLinking).AsMeta(), m.MetaString(flag), m.Tuple(all...)))
		}
	},
}

func countCalls(f *pass.Func) (edges []*ir.Node) {
	var callees []*ir.Func
	counts := map[*ir.Func]uint64{}
	for v := range f.Instrs() {
		if callee := v.Callee(); callee != nil && callee.Intrinsic == ir.NoIntrinsic && callee.DLLStorage != "dllimport" {
			if count, _ := f.Frequencies().Count(v.Block()); count > 0 {
				if counts[callee] == 0 {
					callees = append(callees, callee)
				}
				counts[callee] += count
			}
		}
	}
	m := f.Module()
	for _, callee := range callees {
		edges = append(edges, m.Tuple(f.Value.AsMeta(), callee.Value.AsMeta(), m.Int(64).Int(int64(counts[callee])).AsMeta()))
	}
	return edges
}
