package explain

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
)

// An attempt asks what some remedies do for a goal.
type attempt struct {
	*goal
	remedies []remedy
	fate     fate // zero if it was not tried
}

// A purpose says how true to the whole module a trial must be.
type purpose uint8

const (
	searching  purpose = iota // only the functions concerned and their callees are kept, and the remarks name nothing
	confirming                // all that could bear on those is kept
)

// maxSearches bounds the runs of the pipeline in search of hints. Those that confirm what was found are bounded apart.
const maxSearches, maxConfirmations = 400, 100

// maxAtOnce bounds the copies of the module that are in memory together.
const maxAtOnce = 4

// A bench runs trials. After an error it runs no more.
type bench struct {
	*Job
	ctx         context.Context //nolint:containedctx // it lasts for one call of advise
	catalogue   *catalogue
	references  references
	processor   string
	runs        [2]int // by purpose
	isExhausted bool
	err         error
	inputLock   sync.Mutex
}

// newBench gives the goals their candidates.
func (j *Job) newBench(ctx context.Context, c *catalogue, goals []*goal) (*bench, error) {
	b := &bench{Job: j, ctx: ctx, catalogue: c}
	m, err := j.Input()
	if err != nil {
		return nil, err
	}
	b.references, b.processor = referencesIn(m), usualCPU(m)
	t := b.newTrial(m, searching)
	for _, g := range goals {
		g.candidates = t.candidatesFor(g)
		for i := range g.candidates {
			g.candidates[i].apply = nil // or the module would stay in memory
		}
	}
	return b, nil
}

// A batch is attempts that share a run: they have the same options, and agree on every change of the source that one of them could notice.
type batch struct {
	attempts []*attempt
	changes  map[reach]string
}

// changes returns, for each scope that bears on an attempt, what it wants done there.
func (a *attempt) changes() map[reach]string {
	changes := map[reach]string{{}: fmt.Sprint(a.counts), {function: a.host}: "", {function: a.id.home()}: "", {loop: a.id}: ""}
	for _, callee := range a.contents.callees {
		changes[reach{function: callee}] = ""
	}
	for _, r := range a.remedies {
		changes[r.scope] += "\n" + r.label
	}
	return changes
}

func (b *batch) admits(changes map[reach]string) bool {
	for where, wanted := range changes {
		if planned, isSettled := b.changes[where]; isSettled && planned != wanted {
			return false
		}
	}
	return true
}

// try gives each attempt its fate, in as few runs as it can.
func (b *bench) try(attempts []*attempt, why purpose) {
	var batches []*batch
	room := [...]int{searching: maxSearches, confirming: maxConfirmations}[why] - b.runs[why]
	for _, a := range attempts {
		changes := a.changes()
		i := slices.IndexFunc(batches, func(b *batch) bool { return b.admits(changes) })
		if i < 0 && len(batches) == room {
			b.isExhausted = true
			continue
		} else if i < 0 {
			i, batches = len(batches), append(batches, &batch{changes: map[reach]string{}})
		}
		batches[i].attempts = append(batches[i].attempts, a)
		maps.Copy(batches[i].changes, changes)
	}
	b.runs[why] += len(batches)
	if b.err != nil {
		return
	}
	errs := make([]error, len(batches))
	parallel.Each(len(batches), min(parallel.Workers(b.Workers), maxAtOnce), func(i int) { errs[i] = b.run(batches[i].attempts, why) })
	b.err = cmp.Or(errs...)
}

// A trial is a copy of the input and of the job, to be changed as the user might.
type trial struct {
	module    *ir.Module
	purpose   purpose
	title     string
	processor string // that the command line has chosen
	level     string // if it is to replace the job's pipeline
	settings  pass.Settings
	loops     map[*ir.Func]map[string]*flow.Loop // by header
	names     map[*ir.Func]*asm.Namer
}

func (b *bench) newTrial(m *ir.Module, why purpose) *trial {
	t := &trial{module: m, purpose: why, title: b.Title, processor: b.processor, settings: pass.Settings{}}
	t.loops, t.names = map[*ir.Func]map[string]*flow.Loop{}, map[*ir.Func]*asm.Namer{}
	maps.Copy(t.settings, b.Settings)
	return t
}

// function returns a definition by its symbol, or nil.
func (t *trial) function(symbol string) *ir.Func {
	if g := t.module.Lookup(symbol); g != nil && !g.IsDeclaration() {
		return g.Func
	}
	return nil
}

// loop returns a loop that is written in a function, or nil.
func (t *trial) loop(f *ir.Func, header string) *flow.Loop {
	if t.loops[f] == nil {
		pass.MarkOrigins(f)
		t.loops[f] = map[string]*flow.Loop{}
		for _, l := range flow.FindLoops(flow.Dominators(f)).InnerFirst() {
			t.loops[f][l.Header.Origin.Header] = l
		}
	}
	return t.loops[f][header]
}

func (b *bench) run(attempts []*attempt, why purpose) error {
	b.inputLock.Lock()
	m, err := b.Input()
	b.inputLock.Unlock()
	if err != nil {
		return err
	}
	var roots []string
	for _, a := range attempts {
		roots = append(roots, a.host)
	}
	b.references.prune(m, roots, why == confirming)
	for _, f := range m.Definitions() {
		pass.MarkOrigins(f) // before a change renumbers the blocks
	}
	t := b.newTrial(m, why)
	t.applyRemedies(attempts)
	// Debug info does not change the code. A search needs it only to tell where a library's loop was called.
	if why == searching && !slices.ContainsFunc(attempts, func(a *attempt) bool { return a.counts || a.id.call != libraryCall{} }) {
		rewrite.StripDebugInfo(m)
	}
	if attempts[0].counts {
		err = b.count(t, attempts)
	} else {
		err = b.optimise(t, attempts)
	}
	if err != nil {
		return fmt.Errorf("trying a hint for %s: %w", demangled(attempts[0].host), err)
	}
	return nil
}

// applyRemedies finds the attempts' remedies again in this copy, and only then makes the changes, each once.
func (t *trial) applyRemedies(attempts []*attempt) {
	type change struct {
		scope reach
		label string
	}
	var chosen []remedy
	seen := map[change]bool{}
	for _, a := range attempts {
		for _, r := range t.candidatesFor(a.goal) {
			if key := (change{r.scope, r.label}); !seen[key] && r.isAmong(a.remedies) {
				seen[key], chosen = true, append(chosen, r)
			}
		}
	}
	slices.SortStableFunc(chosen, func(a, b remedy) int { return int(a.kind) - int(b.kind) })
	for _, r := range chosen {
		r.apply()
	}
	t.module.Commit()
}

func (b *bench) optimise(t *trial, attempts []*attempt) error {
	passes, options := b.Passes, pass.Options{Workers: b.Workers, Settings: t.settings, Remarks: true, Namer: nameNothing}
	if t.purpose == confirming {
		options.Namer = remarkNamer(t.module)
	}
	if t.level != "" {
		var err error
		if passes, err = pipeline.Parse("default<"+strings.TrimPrefix(t.level, "-")+">", t.module.Triple); err != nil {
			return err
		}
	}
	report, err := passes.Run(b.ctx, t.module, options)
	if err != nil {
		return err
	}
	said := (&result{t.module, report.Remarks}).said(b.catalogue)
	for _, a := range attempts {
		a.fate = fateIn(a.host, said[a.id])
	}
	return nil
}

func nameNothing(*pass.Func) func(any) any {
	return func(arg any) any {
		switch arg.(type) {
		case *ir.Value, *ir.Block, *flow.Loop, *scev.Expr:
			return ""
		}
		return arg
	}
}

// count describes the loops again, as the report does.
func (b *bench) count(t *trial, attempts []*attempt) error {
	job := &Job{System: b.catalogue.system}
	for _, a := range attempts {
		job.Funcs = appendNew(job.Funcs, a.host)
	}
	c := job.newCatalogue(t.module)
	if err := c.describe(b.ctx, t.module, &result{}, b.Workers); err != nil {
		return err
	}
	for _, a := range attempts {
		if l := c.loops[a.id]; l != nil && l.Trips.Exact != "" {
			a.fate = fate{grade: vectorised, text: "its trips can be counted"}
		}
	}
	return nil
}
