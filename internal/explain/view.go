package explain

import (
	"context"
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
)

// sourceView brings loops into a form that can be counted, without rotating, copying or removing any.
const sourceView = "inferattrs,function(lower-expect,simplifycfg,sroa,early-cse),always-inline<quiet>," +
	"cgscc(inline,function(sroa,early-cse<memssa>,simplifycfg,instcombine,simplifycfg,loop(licm),gvn,instcombine,simplifycfg),function-attrs)," +
	"function(loop-simplify,describe)"

// describe fills in what scalar evolution knows of each loop, and adds the loops that come from libraries.
func (c *catalogue) describe(ctx context.Context, m *ir.Module, run *result, workers int) error {
	registry := pipeline.Registry(m.Triple)
	registry.Custom = append(registry.Custom, &pass.Pass{Name: "describe", Required: true, Func: c.describeFunc})
	passes, err := registry.Parse(sourceView)
	if err != nil {
		return err
	}
	for _, f := range m.Definitions() {
		pass.MarkOrigins(f)
		// Even code that is not to be optimised can be counted.
		attrs := f.Attrs()
		attrs.Fn = attrs.Fn.Without(ir.OptNone)
		f.SetAttrs(attrs)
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

func (c *catalogue) describeFunc(f *pass.Func) {
	listed := map[*flow.Loop]*Loop{}
	for _, l := range slices.Backward(f.Loops().InnerFirst()) {
		listed[l] = listed[l.Parent]
		if origin := l.Header.Origin; origin != nil && c.idOf(origin).home() == f.Name() {
			// Where one loop has become a nest, the outer one speaks for it.
			if out := c.add(origin, listed[l.Parent]); out != nil && out.Trips == (Trips{}) {
				listed[l] = out
				describeLoop(f, l, out)
			}
		}
	}
}
