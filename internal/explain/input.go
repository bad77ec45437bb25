package explain

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/triple"
)

// An input is what the report says of the module as a whole. It is read before any pass has run.
type input struct {
	processors map[string]string // by function
	warnings   []string
}

func inputOf(m *ir.Module) *input {
	in, funcs := &input{processors: map[string]string{}}, m.Definitions()
	for _, f := range funcs {
		in.processors[f.Name()] = processorOf(f)
	}
	if len(funcs) == 0 {
		return in
	}
	advice := map[language]string{
		languageC:    "; make the input with -O2 -Xclang -disable-llvm-passes",
		languageCPP:  "; make the input with -O2 -Xclang -disable-llvm-passes",
		languageRust: "; make the input with -O -C no-prepopulate-passes",
	}[languageOf(funcs[0])]
	if slices.ContainsFunc(funcs, looksOptimised) {
		in.warnings = append(in.warnings, "the input has already been optimised, so its loops may not be the source's, and some may be missing"+advice)
	}
	if !slices.ContainsFunc(funcs, func(f *ir.Func) bool { return !f.Has(ir.OptNone) && !f.Has(ir.AlwaysInline) }) && slices.ContainsFunc(funcs, isOptNone) {
		in.warnings = append(in.warnings, "the functions are marked optnone, so none is optimised"+advice)
	}
	return in
}

func isOptNone(f *ir.Func) bool { return f.Has(ir.OptNone) }

// looksOptimised reports whether a function has a mark that only an optimiser leaves. Of IR from an unknown front end, little can be said.
func looksOptimised(f *ir.Func) bool {
	isVectorised := func(l *flow.Loop) bool { return l.HasHint("llvm.loop.isvectorized") }
	switch language := languageOf(f); {
	case language == otherLanguage:
		return slices.ContainsFunc(flow.FindLoops(flow.Dominators(f)).InnerFirst(), isVectorised)
	case f.UnnamedAddr == ir.LocalUnnamedAddr || f.Has(ir.NoSync):
		return true
	default:
		return language == languageRust && ir.Any(f.Instrs(), func(v *ir.Value) bool { return v.Op == ir.OpCall && v.Has(ir.Tail) })
	}
}

// processorOf names what a function is compiled for.
func processorOf(f *ir.Func) string {
	if f.Module().Triple == "" {
		return ""
	}
	t := target.Of(f)
	name := t.CPU
	if name == "" || name == "generic" {
		name = "generic " + triple.Of(f.Module().Triple).Machine
	}
	if feature := t.AddedFeature(); feature != "" {
		name += " with " + feature
	}
	return name
}

// describe names the processor that most of a report's functions have, and theirs for the others.
func (in *input) describe(r *Report) {
	r.Warnings = append(r.Warnings, in.warnings...)
	r.Processor = commonest(slices.Collect(maps.Values(in.processors)))
	for _, f := range r.Functions {
		if name := in.processors[f.Symbol]; name != r.Processor {
			f.Processor = name
		}
	}
}

// usualCPU returns the processor that most functions and declarations state.
func usualCPU(m *ir.Module) string {
	var names []string
	for _, f := range m.Funcs {
		if name, isStated := f.Attrs().Fn.Lookup("target-cpu"); isStated {
			names = append(names, name)
		}
	}
	return commonest(names)
}

// commonest returns the name that a list has most often, and of several such the shortest: a baseline has fewer features.
func commonest(names []string) (best string) {
	votes := map[string]int{}
	for _, name := range names {
		votes[name]++
	}
	for name, n := range votes {
		if cmp.Or(votes[best]-n, len(name)-len(best), cmp.Compare(name, best)) < 0 {
			best = name
		}
	}
	return best
}
