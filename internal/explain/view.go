package explain

import (
	"context"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
)

// sourceView brings loops into a form that can be counted, without rotating, copying or removing any. No store moves,
// so that memory holds at each loop what it does in the source. The view is only read, and never run.
const sourceView = "inferattrs,function(lower-expect,sroa,early-cse,simplifycfg),always-inline<quiet>," +
	"cgscc(inline,function(sroa,early-cse<memssa>,jump-threading,correlated-propagation,simplifycfg,instcombine,simplifycfg),function-attrs)," +
	"function(loop-simplify,assume-success,simplifycfg,loop-simplify,hoist,gvn<no-pre;no-load-pre>,jump-threading,instcombine,simplifycfg," +
	"loop-simplify,open-ranges,instcombine,hoist,early-cse<memssa>,describe)"

// describe fills in what scalar evolution knows of each loop, and adds the loops that come from libraries.
func (c *catalogue) describe(ctx context.Context, m *ir.Module, run *result, workers int) error {
	marks := newBodyMarks(m)
	prepareNames(m)
	inlined := c.inlinedFromLibraries(run)
	for _, f := range m.Definitions() {
		pass.MarkOrigins(f)
		marks.place(f)
		// Even code that is not to be optimised can be counted.
		attrs := f.Attrs()
		if attrs.Fn = attrs.Fn.Without(ir.OptNone); inlined[f.Name()] {
			attrs.Fn = m.WithKinds(attrs.Fn.Without(ir.NoInline), ir.AlwaysInline)
		}
		f.SetAttrs(attrs)
		// A function must outlast its inlining to be described.
		if listed := c.bySymbol[f.Name()]; listed != nil && f.Linkage.IsDiscardable() && (len(listed.Loops) > 0 || c.isUsers(f)) {
			f.Linkage, f.Comdat = ir.External, nil
		}
	}
	registry := pipeline.Registry(m.Triple)
	registry.Custom = append(registry.Custom,
		&pass.Pass{Name: "assume-success", Required: true, Func: func(f *pass.Func) { c.assumeSuccess(f, marks) }},
		&pass.Pass{Name: "open-ranges", Required: true, Func: openRanges},
		&pass.Pass{Name: "hoist", Required: true, Func: hoist},
		&pass.Pass{Name: "describe", Required: true, Func: func(f *pass.Func) { c.describeFunc(f, marks) }})
	passes, err := registry.Parse(sourceView)
	if err != nil {
		return err
	}
	if _, err := passes.Run(ctx, m, pass.Options{Workers: workers}); err != nil {
		return err
	}
	for _, l := range c.loops {
		if l.Trips == (Trips{}) {
			l.Trips.Reason = "it is no loop once constants are folded: it is never reached, never repeats, or merges into the loop around it"
		}
	}
	return nil
}

// isUsers reports whether a function is one into which a library's loops may be inlined and then listed.
func (c *catalogue) isUsers(f *ir.Func) bool {
	return !c.system && f.Subprogram() != nil && !isSystemFile(f.Subprogram().Field("file").Ref())
}

// inlinedFromLibraries returns the functions through which the real pipeline has brought a library's loop into the user's code.
// The view must inline those too.
func (c *catalogue) inlinedFromLibraries(run *result) map[string]bool {
	inlined := map[string]bool{}
	for _, r := range run.remarks {
		if r.Loop == nil || c.idOf(r.Loop).call == (libraryCall{}) {
			continue
		}
		for origin := r.Loop; origin != nil; origin = origin.From {
			if origin.From == nil {
				inlined[origin.Func] = true
			} else if c.idOf(origin).call == (libraryCall{}) {
				inlined[origin.Into] = true
			}
		}
	}
	return inlined
}
