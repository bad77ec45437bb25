package gpu

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/analysis/divergence"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
)

// PropagateEarly gives a function the features that all the kernels which call it have, such as their wavefront size.
//
//	kernel @k "target-features"="+wavefrontsize32" calls internal @f   =>   @f has +wavefrontsize32 too
//
// Caller and callee must agree on those. It is legal when every call of the function is in sight.
var PropagateEarly = &pass.Pass{
	Name:    "amdgpu-propagate-attributes-early",
	Summary: "give local functions the target features that their kernels agree on",
	Module:  func(m *pass.Module) { propagate(m, false) },
}

// PropagateLate is [PropagateEarly], but makes a copy of a function for callers that disagree with it.
var PropagateLate = &pass.Pass{
	Name:    "amdgpu-propagate-attributes-late",
	Summary: "give each kernel's callees its target features, copying those that are shared",
	Module:  func(m *pass.Module) { propagate(m, true) },
}

const featuresAttr = "target-features"

// wavefrontOf returns the one feature that changes how a function is called, or "".
func wavefrontOf(f *ir.Func) string {
	features, _ := f.Attrs().Fn.Lookup(featuresAttr)
	wavefront := ""
	for feature := range strings.SplitSeq(features, ",") {
		if strings.HasPrefix(feature, "+wavefrontsize") {
			wavefront = feature
		}
	}
	return wavefront
}

// inherited returns the features that a callee has once a caller's are added. Its own stay, but for the wavefront size.
func inherited(callee, caller *ir.Func) string {
	own, _ := callee.Attrs().Fn.Lookup(featuresAttr)
	given, _ := caller.Attrs().Fn.Lookup(featuresAttr)
	var features []string
	for feature := range strings.FieldsFuncSeq(own+","+given, func(r rune) bool { return r == ',' }) {
		outvoted := strings.HasPrefix(feature, "+wavefrontsize") && feature != cmp.Or(wavefrontOf(caller), feature)
		if !outvoted && !slices.Contains(features, feature) {
			features = append(features, feature)
		}
	}
	return strings.Join(features, ",")
}

func setFeatures(f *ir.Func, features string) {
	attrs := f.Attrs()
	attrs.Fn = f.Module().WithAttrs(attrs.Fn, ir.Attr{Kind: ir.StringAttr, Name: featuresAttr, Text: features})
	f.SetAttrs(attrs)
}

type variant struct {
	original *ir.Func
	features string
}

func propagate(m *pass.Module, mayCopy bool) {
	if !target.IsForAMDGPU(m.Module) {
		return
	}
	graph := callgraph.Build(m.Module, m.Workers())
	callers := map[*ir.Func][]*ir.Func{}
	for _, n := range graph.Nodes {
		for _, callee := range n.Calls {
			callers[callee.Func] = append(callers[callee.Func], n.Func)
		}
	}
	work := slices.DeleteFunc(m.Definitions(), func(f *ir.Func) bool { return !divergence.IsKernel(f) })
	seen, copies := map[*ir.Func]bool{}, map[variant]*ir.Func{}
	for ; len(work) > 0; work = work[1:] {
		caller := work[0]
		for call := range caller.Instrs() {
			callee := call.Callee()
			if callee == nil || callee.IsDeclaration() || divergence.IsKernel(callee) {
				continue
			}
			own, _ := callee.Attrs().Fn.Lookup(featuresAttr)
			wanted, n := inherited(callee, caller), graph.Of(callee)
			allCallersInSight := n != nil && callee.Linkage.IsLocal() && n.Mentions == 0
			disagrees := func(other *ir.Func) bool { return other != callee && inherited(callee, other) != wanted }
			switch key := (variant{callee, wanted}); {
			case own == wanted:
			case allCallersInSight && !slices.ContainsFunc(callers[callee], disagrees):
				setFeatures(callee, wanted)
				seen[callee] = false
			case mayCopy && !callee.IsInterposable() && rewrite.CanClone(slices.Collect(callee.Blocks())):
				if copies[key] == nil {
					copies[key] = copyFunc(callee)
					setFeatures(copies[key], wanted)
				}
				callee = copies[key]
				call.SetArg(call.NumArgs()-1, callee.Value)
			}
			if !seen[callee] {
				seen[callee], work = true, append(work, callee)
			}
		}
	}
}

// copyFunc makes an internal twin of a function. It has no debug info, since a description belongs to one function.
func copyFunc(f *ir.Func) *ir.Func {
	twin := f.Module().NewFunc(f.Name(), f.ValueType, f.Value.Type.AddrSpace)
	twin.Define()
	twin.SetAttrs(f.Attrs())
	twin.Linkage, twin.DSOLocal, twin.CC, twin.GC, twin.Personality, twin.Align = ir.Internal, true, f.CC, f.GC, f.Personality, f.Align
	blocks, values := map[*ir.Block]*ir.Block{}, map[*ir.Value]*ir.Value{}
	for i, param := range f.Params {
		values[param] = twin.Params[i].SetName(param.Name())
	}
	for b := range f.Blocks() {
		blocks[b] = twin.NewBlock(b.Name)
	}
	for v := range f.Instrs() {
		values[v] = twin.Clone(v, func(*ir.Value) *ir.Value { return nil }, func(b *ir.Block) *ir.Block { return blocks[b] })
		values[v].Loc = nil
		values[v].FilterMeta(func(kind ir.MetaKind) bool { return kind != ir.MetaAssignID })
	}
	for v := range f.Instrs() {
		for i, arg := range v.Args() {
			values[v].SetArg(i, cmp.Or(values[arg], arg))
		}
		blocks[v.Block()].Append(values[v])
	}
	return twin
}
