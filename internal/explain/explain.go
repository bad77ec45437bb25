package explain

import (
	"cmp"
	"context"
	"io"
	"slices"
	"sync"

	"github.com/ianlancetaylor/demangle"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
)

// A Job is a module and a pipeline to explain.
type Job struct {
	Input    func() (*ir.Module, error) // makes a fresh copy each time
	Passes   pass.Pipeline
	Title    string // of the pipeline, such as -O2
	Settings pass.Settings
	Workers  int
	Funcs    []string // if set, the only functions to report, by symbol or by name
}

// sourceView brings loops into a form that can be counted, without rotating, copying or removing any.
const sourceView = "inferattrs,function(lower-expect,simplifycfg,sroa,early-cse),always-inline<quiet>," +
	"cgscc(inline,function(sroa,early-cse<memssa>,simplifycfg,instcombine,simplifycfg,loop(licm),gvn,instcombine,simplifycfg),function-attrs)," +
	"function(loop-simplify,describe)"

// A loopID is an origin as it is in every copy of the module.
type loopID struct{ function, header string }

func idOf(origin *ir.Origin) loopID { return loopID{origin.Func, origin.Header} }

// Run makes the report.
func (j *Job) Run(ctx context.Context) (*Report, error) {
	m, err := j.Input()
	if err != nil {
		return nil, err
	}
	report := &Report{Version: Version, Pipeline: j.Title, Functions: []*Function{}}
	loops := map[loopID]*Loop{}
	for _, f := range m.Definitions() {
		report.DebugInfo = report.DebugInfo || f.Subprogram() != nil
		if name := demangled(f.Name()); j.Funcs == nil || slices.Contains(j.Funcs, f.Name()) || slices.Contains(j.Funcs, name) {
			if top := outline(f, loops); len(top) > 0 {
				report.Functions = append(report.Functions, &Function{Name: name, Symbol: f.Name(), Loops: top})
			}
		}
	}
	if err := j.describe(ctx, m, loops); err != nil {
		return nil, err
	}
	return report, j.follow(ctx, loops)
}

// Write writes a report as text, json or html.
func (j *Job) Write(ctx context.Context, w io.Writer, r *Report, format string, colour bool) error {
	switch format {
	case "json":
		return r.WriteJSON(w)
	case "html":
		return j.WriteHTML(ctx, w, r)
	}
	return r.WriteText(w, colour)
}

func demangled(symbol string) string {
	return demangle.Filter(symbol, demangle.NoParams, demangle.NoTemplateParams)
}

func positionOf(loc *ir.Node) *Position {
	if loc == nil {
		return nil
	}
	directory, file := loc.File()
	return &Position{File: file, Line: int(loc.Line), Column: int(loc.Column), directory: directory}
}

// outline lists a function's loops, nested and in the order of the source.
func outline(f *ir.Func, all map[loopID]*Loop) []*Loop {
	pass.MarkOrigins(f)
	var list func(loops []*flow.Loop) []*Loop
	list = func(loops []*flow.Loop) (listed []*Loop) {
		for _, l := range loops {
			origin := l.Header.Origin
			all[idOf(origin)] = &Loop{Position: positionOf(origin.Loc), Header: origin.Header, Loops: list(l.Children())}
			listed = append(listed, all[idOf(origin)])
		}
		slices.SortStableFunc(listed, func(a, b *Loop) int {
			return cmp.Or(a.Position, &Position{}).Line - cmp.Or(b.Position, &Position{}).Line
		})
		return listed
	}
	return list(flow.FindLoops(flow.Dominators(f)).Top())
}

// describe fills in what scalar evolution knows of each loop.
func (j *Job) describe(ctx context.Context, m *ir.Module, loops map[loopID]*Loop) error {
	var described sync.Map
	registry := pipeline.Registry(m.Triple)
	registry.Custom = append(registry.Custom, &pass.Pass{Name: "describe", Required: true, Func: func(f *pass.Func) {
		// Where one loop has become a nest, the outer one speaks for it.
		for _, l := range slices.Backward(f.Loops().InnerFirst()) {
			if origin := l.Header.Origin; origin != nil && origin.Func == f.Name() && loops[idOf(origin)] != nil {
				if _, done := described.LoadOrStore(idOf(origin), true); !done {
					describeLoop(f, l, loops[idOf(origin)])
				}
			}
		}
	}})
	passes, err := registry.Parse(sourceView)
	if err != nil {
		return err
	}
	for _, f := range m.Definitions() {
		// Even code that is not to be optimised can be counted.
		attrs := f.Attrs()
		attrs.Fn = attrs.Fn.Without(ir.OptNone)
		f.SetAttrs(attrs)
	}
	if _, err := passes.Run(ctx, m, pass.Options{Workers: j.Workers}); err != nil {
		return err
	}
	for id, l := range loops {
		if _, done := described.Load(id); !done {
			l.Trips.Reason = "it is no loop once constants are folded: it is never reached, never repeats, or merges into the loop around it"
		}
	}
	return nil
}
