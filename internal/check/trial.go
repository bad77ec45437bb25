package check

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
)

// A bench is one worker's machines.
type bench struct {
	*comparison
	original, optimised *interp.Machine
	probe               *interp.Machine // the original again, made when a difference needs confirming
	sites               map[siteKey]*site
}

func (c *comparison) newBench() *bench {
	return &bench{
		comparison: c, sites: map[siteKey]*site{},
		original: interp.New(c.before.Module, interp.Open, c.addresses), optimised: interp.New(c.after.Module, interp.Concrete, c.addresses),
	}
}

// A trial is what came of one input: a difference, an obstacle, or else agreement.
type trial struct {
	difference *Difference
	obstacle   string
	steps      int64
	claims     int
}

// A run is one execution of a function.
type run struct {
	*world
	result   interp.Value
	stop     *interp.Stop
	findings *interp.Findings
}

const undefinedRun = "the original has undefined behaviour on every input that was tried"

// obstacle says why a run cannot be compared, or returns "".
func (r *run) obstacle() string {
	switch {
	case r.stop == nil || r.stop.Cause == interp.Exited || r.stop.Cause == interp.Threw:
		return ""
	case r.stop.Cause == interp.Undefined:
		return undefinedRun
	case r.stop.Cause == interp.OutOfSteps:
		return "it runs for too long"
	case r.stop.Cause == interp.OutOfMemory:
		return "it needs too much memory"
	}
	return r.stop.Reason
}

func (b *bench) execute(w *world, f *ir.Func, opts interp.Options) *run {
	if opts.Host, opts.Memory = w, memoryPerRun; opts.Steps == 0 {
		if opts.Steps = b.Steps; w.in.isWholeProgram && !b.mainIsLong.Load() {
			opts.Steps *= stepsForMain
		}
	}
	opts.Audit, opts.Typed, opts.Synchronise = true, b.before.HasTypeTags(), w.synchronise
	r := &run{world: w}
	r.result, r.stop = w.m.Run(f, opts, w.arguments)
	r.findings = w.m.Findings()
	if w.in.isWholeProgram && !w.replaying && r.stop != nil && r.stop.Cause == interp.OutOfSteps {
		b.mainIsLong.Store(true)
	}
	return r
}

func (b *bench) record(f *ir.Func, in *input, opts interp.Options) *run {
	return b.execute(&world{bench: b, m: b.original, in: in, entry: f}, f, opts)
}

// explore runs the original to give an input the buffers that it needs: it
// links a new one to each pointer that is loaded, enlarges one that proves too small, and cuts an undefined run short.
func (b *bench) explore(f *ir.Func, in *input) (r *run, steps int64) {
	const maxTries = 4
	for range maxTries {
		w := &world{bench: b, m: b.original, in: in, entry: f}
		r = b.execute(w, f, interp.Options{BeforePointerLoad: w.link})
		if steps += b.original.StepsTaken(); r.stop == nil || r.stop.Cause != interp.Undefined {
			break
		}
		if !in.enlarge(r.stop.Object, b.original.StrayedFrom()) && !in.haltBefore(w.events) {
			break
		}
	}
	if in.tight && r.obstacle() == "" {
		in.tighten(b.original)
	}
	in.explored = true
	return r, steps
}

// haltBefore makes the last call that need not return the end of the run, and reports whether there is one.
// That is just the run in which it is wrong to do sooner what the original does only afterwards.
func (in *input) haltBefore(events []*event) bool {
	for i, e := range slices.Backward(events) {
		if e.mayHalt {
			in.haltAt = i + 1
			return true
		}
	}
	return false
}

// trial runs one input on a function and, unless that is nil, its optimised form.
func (b *bench) trial(f, optimised *ir.Func, in *input, observe bool) (t trial) {
	var original *run
	if !in.explored {
		if original, t.steps = b.explore(f, in); original.obstacle() != "" {
			t.obstacle = original.obstacle()
			return t
		}
	}
	watch := watcher{comparison: b.comparison}
	// The run that explored will do for the record, unless it changed the input or had to be watched.
	if original == nil || original.linked || in.tight || observe {
		var opts interp.Options
		if observe {
			opts.Observe = watch.observer
		}
		original = b.record(f, in, opts)
	}
	t.steps += b.original.StepsTaken()
	if t.obstacle = original.obstacle(); t.obstacle != "" {
		return t
	}
	if t.claims = watch.checked; watch.falsehood != nil {
		t.difference = watch.falsehood
		t.difference.Input = "@" + f.Name() + original.describeInput()
	} else if optimised != nil {
		t.difference, t.obstacle = b.replay(original, b.optimised, optimised, interp.Options{})
		if t.difference == nil && t.obstacle == "" {
			t.difference = b.audit(original, optimised)
		}
		if t.difference != nil {
			if t.obstacle = b.excuse(original); t.obstacle != "" {
				t.difference = nil
				return t
			}
			t.difference.Func, t.difference.Input, t.difference.input = f.Name(), original.describeInput(), in
		}
	}
	return t
}

// replay runs a function against the record of the original, whose machine must still be as that run left it.
func (b *bench) replay(original *run, m *interp.Machine, f *ir.Func, opts interp.Options) (_ *Difference, obstacle string) {
	w := &world{bench: b, m: m, in: original.in, entry: f, script: original.events, replaying: true}
	opts.Steps = slowdown*b.original.StepsTaken() + DefaultSteps
	r := b.execute(w, f, opts)
	if w.difference == nil && r.stop != nil && (r.stop.Cause == interp.OutOfMemory || r.stop.Cause >= interp.Unsupported) {
		return nil, r.obstacle()
	}
	if stop := m.Try(func() { r.compareEnds(original) }); stop != nil && w.difference == nil {
		return nil, stop.Reason
	}
	return w.difference, ""
}

// excuse looks for what makes a difference meaningless: an original that disagrees with
// itself when its objects lie elsewhere, or an input that breaks what an attribute or metadata says.
func (b *bench) excuse(original *run) string {
	if original.findings.Undefined {
		return "the input breaks what its attributes or metadata say of memory"
	}
	if b.probe == nil {
		b.probe = interp.New(b.before.Module, interp.Concrete, b.addresses)
	}
	const variants = 3
	for variant := range variants {
		if d, obstacle := b.replay(original, b.probe, original.entry, interp.Options{Variant: variant + 1}); d != nil || obstacle != "" {
			return "what it does depends on addresses, or on what the C library leaves open"
		}
	}
	return ""
}

// compareEnds holds how a replay ended, and what it left in memory, against the original.
func (r *run) compareEnds(original *run) {
	switch r.skipOptional(nil); {
	case r.difference != nil:
	case r.stop != nil && r.stop.Cause != interp.Exited && r.stop.Cause != interp.Threw, r.next < len(r.script):
		r.differ(r.nextExpected(original), r.ending())
	case (r.stop == nil) != (original.stop == nil) || r.stop != nil && (r.stop.Cause != original.stop.Cause || r.stop.Status != original.stop.Status):
		r.differ(original.ending(), r.ending())
	case r.stop == nil:
		expected := original.expect(original.result, original.entry.Result(), finalDepth)
		if !expected.isMetBy(r.result) {
			r.differ(original.ending(), r.ending())
		}
		r.comparePointees(expected, r.result, "what the result points to")
		r.compareMemory(original.world)
		if original.findings.IsClean() {
			r.compareTypes(original.world)
		}
	}
}

func (r *run) nextExpected(original *run) string {
	if r.next < len(r.script) {
		return r.script[r.next].describe()
	}
	return original.ending()
}

func (r *run) ending() string {
	switch {
	case r.stop == nil && r.entry.Result().IsVoid():
		return "returns"
	case r.stop == nil:
		return "returns " + r.expect(r.result, r.entry.Result(), 0).format()
	case r.stop.Cause == interp.Undefined:
		return "undefined behaviour: " + DescribeStop(r.stop)
	case r.stop.Cause == interp.OutOfSteps:
		return "does not end: " + r.stop.Reason
	case r.stop.Cause == interp.Exited && r.stop.Status != 0:
		return r.stop.Reason + " with status " + formatInt(int64(r.stop.Status))
	}
	return r.stop.Reason
}

// DescribeStop says why a run stopped, and at which instruction.
func DescribeStop(stop *interp.Stop) string {
	if stop.At == nil || stop.At.Func() == nil {
		return stop.Reason
	}
	text := strings.Join(strings.Fields(asm.NewNamer(stop.At.Func()).Instr(stop.At)), " ")
	return stop.Reason + ", in " + stop.At.Func().Value.String() + " at: " + text
}
