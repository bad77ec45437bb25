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

const (
	lengthProfile = 1 // the kind of value profile that counts lengths
	minHotCount   = 1000
	minHotPercent = 40 // of the calls that the versions so far do not take
	maxHotLength  = 128
	maxVersions   = 3
)

func specialiseLength(f *pass.Func, call *ir.Value) {
	// The profile is "VP", its kind, the total, and then pairs of a length and a count, the commonest first.
	profile, length := call.Meta(ir.MetaProf), call.Arg(2)
	kind, _ := profile.Op(1).AsUint()
	rest, _ := profile.Op(2).AsUint()
	if profile.Op(0).AsString() != "VP" || kind != lengthProfile {
		return
	}
	var lengths []*ir.Value
	var counts []uint64
	for i := 3; profile.Op(i+1) != nil && len(lengths) < maxVersions; i += 2 {
		n, _ := profile.Op(i).AsUint()
		count, _ := profile.Op(i + 1).AsUint()
		isHot := minHotCount <= count && count <= rest && count >= rest/100*minHotPercent
		if constant := length.Type.Int(int64(n)); isHot && n <= maxHotLength && !slices.Contains(lengths, constant) {
			lengths, counts, rest = append(lengths, constant), append(counts, count), rest-count
		}
	}
	if len(lengths) == 0 {
		return
	}
	f.AppliedAt(call, "Specialised", "made %d versions of %v for common lengths", len(lengths), call)
	call.SetMeta(ir.MetaProf, nil)
	head := call.Block()
	general := rewrite.SplitBlock(call, ".any")
	join := rewrite.SplitForJoin(call.Next(), ".end")
	dispatch := ir.AtEnd(head).Switch(ir.AtEnd(head).Freeze(length), general)
	for _, constant := range lengths {
		b := ir.Builder{Block: general.Prev().NewAfter(".fixed"), Loc: call.Loc}
		b.Insert(f.Clone(call, nil, nil)).SetArg(2, constant)
		b.Br(join)
		dispatch.AddCase(constant, b.Block)
	}
	dispatch.SetBranchWeights(append([]uint64{rest}, counts...)...)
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
			rewrite.AddNamed(m.Module, "llvm.module.flags", m.Tuple(m.Int(32).Int(appendWhenLinking).AsMeta(), m.MetaString(flag), m.Tuple(all...)))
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
