package check

import (
	"sync"

	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
)

// The budgets. Those for steps are multiples of the job's.
const (
	stepsPerFunc = 4
	stepsForMain = 100 // a whole program needs no luck with its input, and shows the most
	memoryPerRun = 64 << 20
	// Optimised code may take this many times as long, and [DefaultSteps] more, before it counts as not ending.
	slowdown = 10
	// persistence is how many times the usual number of inputs are tried while none has given a defined run.
	persistence = 4
)

// A comparison holds two versions of a module against each other.
type comparison struct {
	*Job
	before, after *version
	whole         bool
	addresses     interp.Addresses
	pure          func() map[pureCallee]contract
	variants      func() map[string]*ir.Value
	claims        parallel.Memo[*ir.Func, *claims]
}

func newComparison(j *Job, before, after *version, whole bool) *comparison {
	c := &comparison{Job: j, before: before, after: after, whole: whole, addresses: interp.Place(before.Module, after.Module)}
	c.pure, c.variants = sync.OnceValue(c.pureContracts), sync.OnceValue(c.vectorVariants)
	return c
}

// A verdict is what came of one function.
type verdict struct {
	name         string
	changed      bool
	hash         fingerprint
	runs, claims int
	obstacle     string
	difference   *Difference
}

// all judges every function. claimed has the hashes of those whose claims need no further run.
func (c *comparison) all(claimed map[fingerprint]bool) []verdict {
	funcs := c.before.Definitions()
	verdicts, benches := make([]verdict, len(funcs)), make([]*bench, parallel.Workers(c.Workers))
	// What an entry point does may rest on anything in the module.
	anyChanged := c.whole && c.before.text() != c.after.text()
	parallel.For(len(funcs), c.Workers, func(worker, i int) {
		if benches[worker] == nil {
			benches[worker] = c.newBench()
		}
		verdicts[i] = benches[worker].judge(funcs[i], anyChanged, claimed)
		verdicts[i].name = funcs[i].Name()
	})
	for _, b := range benches {
		if b != nil {
			b.original.Close()
			b.optimised.Close()
		}
	}
	return verdicts
}

// again repeats the run in which another comparison found a difference.
func (c *comparison) again(d *Difference) *Difference {
	f := c.before.Lookup(d.Func).Func
	if optimised := c.counterpart(f); optimised != nil {
		return c.newBench().trial(f, optimised, d.input, false).difference
	}
	return nil
}

// counterpart returns what has become of a function, if that can still be called in the same way.
func (c *comparison) counterpart(f *ir.Func) *ir.Func {
	g := c.after.Lookup(f.Name())
	if g == nil || g.Func == nil || g.IsDeclaration() || g.ValueType.String() != f.ValueType.String() {
		return nil
	}
	return g.Func
}

// judge tries inputs on one function. Even if that is unchanged, its loops are worth running once for scalar evolution's sake.
func (b *bench) judge(f *ir.Func, anyChanged bool, claimed map[fingerprint]bool) (v verdict) {
	optimised := b.counterpart(f)
	v.hash = b.before.fingerprint(f)
	v.changed = optimised != nil && b.after.fingerprint(optimised) != v.hash
	if b.whole && f.Linkage.IsLocal() {
		v.hash, v.obstacle = fingerprint{}, "it is internal, and changed only by passes that may fit it to its callers"
		return v
	}
	if v.changed = v.changed || anyChanged && optimised != nil; !v.changed {
		optimised = nil
	}
	observe := !claimed[v.hash]
	if !v.changed && (!observe || b.claimsOf(f) == nil) {
		return v
	}
	source, finished := newInputSource(f, b.Seed), 0
	for i, steps := 0, int64(0); steps < stepsPerFunc*b.Steps*int64(max(b.Samples/DefaultSamples, 1)) && (i < b.Samples || finished == 0 && i < persistence*b.Samples); i++ {
		t := b.trial(f, optimised, source.input(i), observe)
		steps, v.claims, v.difference = steps+t.steps, v.claims+t.claims, t.difference
		switch {
		case t.difference != nil:
			return v
		case t.obstacle == "":
			finished++
		case v.obstacle == "" || v.obstacle == undefinedRun:
			v.obstacle = t.obstacle
		}
	}
	if v.changed {
		v.runs = finished
	}
	return v
}
