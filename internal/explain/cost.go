package explain

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"sync"

	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/analysis/frequency"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
	"github.com/gyre/gyre/internal/target"
)

// This file says what each loop costs, as a profiler says where time goes: each instruction counts once, for the
// innermost listed loop that runs it. Blocks are counted in the source's view, where a trip is still a trip. What the
// real pipeline did then scales that: a vector loop costs a lane's share, and one that is gone nothing.

// Where costs come from.
const (
	byProfile  = "profile"
	byEstimate = "estimate"
)

const (
	// countedTrips is what a count is taken to be that only the running program knows. Loops that search or parse get fewer, from their branches.
	countedTrips = 100
	// Guesses that are multiplied soon give one loop all the cost. So each past the first fullGuesses of a nest
	// counts for less; and calls past fullCalls, and a call's cost past fullCost, count by their square roots.
	fullGuesses = 2
	fullCalls   = 100
	fullCost    = 100_000
	// recursiveCalls is how often a recursive function is taken to run for each call from outside.
	recursiveCalls = 8
	// libraryGain is how much faster a loop is taken to be as a call such as memset, or as a logarithmic one.
	libraryGain = 16
	// usualLanes stands in for those of a vector loop that has since been unrolled away.
	usualLanes = 4
	// maxRuns keeps the products of deep nests and long chains of calls finite.
	maxRuns = 1e30
)

// A charge is work that one call of a function does, in a listed loop or outside all.
type charge struct {
	loop   *Loop // or nil
	cost   float64
	callee *ir.Func // which is called runs times, if it is set
	runs   float64
}

// scales weigh the loops of a catalogue.
type scales struct {
	*catalogue
	optimised *ir.Module
	profiled  bool
	gain      map[*Loop]float64 // by which optimising has divided the loop's cost

	mutex   sync.Mutex
	charges map[*ir.Func][]charge
}

// weigh gives each loop of the report its fate and its cost.
func (c *catalogue) weigh(ctx context.Context, r *Report, view, optimised *ir.Module, workers int) error {
	if len(r.Functions) == 0 {
		return nil
	}
	s := &scales{catalogue: c, optimised: optimised, profiled: hasProfile(view), gain: map[*Loop]float64{}, charges: map[*ir.Func][]charge{}}
	r.Ranking = map[bool]string{true: byProfile, false: byEstimate}[s.profiled]
	left, byID := map[*Loop]*remnant{}, c.remnants(optimised)
	for id, l := range c.loops {
		if left[l] = byID[id]; left[l] == nil && !slices.ContainsFunc(l.Outcomes, Outcome.endsOwnCopy) {
			left[l] = byID[id.written()] // the library's function was not inlined
		}
	}
	for _, f := range r.Functions {
		s.judge(f.Loops, &Loop{}, left)
	}
	registry := pipeline.Registry(view.Triple)
	registry.Custom = append(registry.Custom, &pass.Pass{Name: "weigh", Required: true, Func: s.weighFunc})
	passes, err := registry.Parse("function(weigh)")
	if err == nil {
		_, err = passes.Run(ctx, view, pass.Options{Workers: workers})
	}
	if err != nil {
		return err
	}
	s.addUp(callgraph.Build(view, workers).BottomUp())
	for _, f := range r.Functions {
		settleCosts(f.Loops, nil)
	}
	return nil
}

// judge sets the fates and gains of the loops in a loop.
func (s *scales) judge(loops []*Loop, around *Loop, left map[*Loop]*remnant) {
	for _, l := range loops {
		l.Fate = fateOf(l, left[l], around.Fate)
		lanes := float64(usualLanes)
		if left[l] != nil && left[l].lanes > 0 {
			lanes = float64(left[l].lanes)
		}
		switch {
		case l.did("Logarithmic"), l.Fate == Removed && l.did("Idiom"):
			s.gain[l] = libraryGain
		case l.Fate == Removed:
			s.gain[l] = math.Inf(1)
		case l.Fate == PartlyVectorised:
			s.gain[l] = 2 * lanes / (lanes + 1) // half of its trips are in vectors
		case l.did("Vectorized"):
			s.gain[l] = lanes
		case l.Fate == Vectorised, l.Fate == Unrolled && around.Fate != Removed:
			s.gain[l] = max(s.gain[around], 1)
		default:
			s.gain[l] = 1
		}
		s.judge(l.Loops, l, left)
	}
}

// weighFunc lists what one call of a function costs.
func (s *scales) weighFunc(f *pass.Func) {
	type nest struct {
		owner     *Loop
		scale     float64 // from the estimated trips, of this loop and those around it, to better ones
		guesses   int     // how many of those are not known
		isCounted bool    // in another function
	}
	estimates, nests := f.Frequencies(), map[*flow.Loop]nest{nil: {scale: 1}}
	for _, l := range slices.Backward(f.Loops().InnerFirst()) {
		n := nests[l.Parent]
		if origin := l.Header.Origin; origin != nil {
			if id := s.idOf(origin); s.loops[id] != nil {
				// A function's count in the profile includes the calls that have been inlined.
				n.owner, n.isCounted = s.loops[id], s.profiled && id.home() != f.Name() && f.Module().Lookup(id.home()) != nil
			}
		}
		if trips := estimates.Block(l.Header) / estimates.Entries(l); !s.profiled && trips > 0 {
			likely, isKnown := likelyTrips(f, l, trips)
			if !isKnown {
				n.guesses++
				likely = math.Round(math.Pow(likely, min(1, fullGuesses/float64(n.guesses))))
			}
			n.scale = min(n.scale*likely/trips, maxRuns)
		}
		nests[l] = n
	}
	var charges []charge
	for _, b := range f.Flow.RPO() {
		n := nests[f.Loops().Of(b)]
		if n.isCounted {
			continue
		}
		runs, gain, cost := min(estimates.Block(b)*n.scale, maxRuns), max(s.gain[n.owner], 1), 0.0
		for v := range b.Instrs() {
			if !v.Op.IsCall() || !f.Target.IsRealCall(v) || n.owner != nil && n.owner.Fate == Removed {
				cost += float64(f.Target.Cost(v, target.Time)) / gain
				continue
			}
			cost += float64(f.Target.Cost(v, target.Time)) // in a vector loop too, each lane makes its own call
			if callee := v.Callee(); callee != nil && !callee.IsDeclaration() {
				charges = append(charges, charge{loop: n.owner, callee: callee, runs: runs})
			}
		}
		charges = append(charges, charge{loop: n.owner, cost: cost * runs})
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.charges[f.Func] = charges
}

// likelyTrips improves on the trips that a loop's branches suggest.
func likelyTrips(f *pass.Func, l *flow.Loop, trips float64) (_ float64, isKnown bool) {
	counts := f.SCEV().Backedges(l)
	if counts.Exact.IsConst() {
		backedges, _ := counts.Exact.Int.Big().Float64()
		return min(backedges+1, maxRuns), true
	} else if counts.Exact != nil {
		trips = countedTrips
	}
	// A loop that only ends by an exception or by exit is no reason to put all that it calls first.
	return min(trips, countedTrips, float64(cmp.Or(counts.MaxTrips(), countedTrips))), false
}

// addUp multiplies each charge by the calls of its function.
func (s *scales) addUp(bottomUp [][]*callgraph.Node) {
	// loose is what a call costs outside listed loops. That counts for the loop that makes the call.
	loose := map[*ir.Func]float64{}
	costOf := func(c charge) float64 { return min(c.cost+float64(c.runs*loose[c.callee]), maxRuns) }
	for _, group := range bottomUp {
		for _, node := range group {
			total := 0.0
			for _, c := range s.charges[node.Func] {
				if c.loop == nil {
					total += costOf(c)
				}
			}
			if loose[node.Func] = total; !s.profiled {
				loose[node.Func] = damped(total, fullCost)
			}
		}
	}
	type call struct {
		loop   *Loop
		callee *ir.Func
	}
	called, spent := map[*ir.Func]float64{}, map[call]float64{}
	for _, group := range slices.Backward(bottomUp) {
		entries := 0.0
		for _, node := range group {
			entries += called[node.Func]
			// The view has changed linkages, to keep the functions that it describes.
			if g := s.optimised.Lookup(node.Func.Name()); g != nil && !g.Linkage.IsDiscardable() || node.Mentions > 0 {
				entries++ // from another module, or through a pointer
			}
		}
		if callgraph.IsCycle(group) {
			entries *= recursiveCalls / float64(len(group))
		}
		for _, node := range group {
			calls := min(damped(entries, fullCalls), maxRuns)
			if count, ok := frequency.EntryCount(node.Func); s.profiled {
				calls = map[bool]float64{true: float64(count)}[ok]
			}
			for _, c := range s.charges[node.Func] {
				if called[c.callee] += float64(calls * c.runs); c.loop != nil {
					c.loop.Cost += float64(calls * costOf(c))
					spent[call{c.loop, c.callee}] += float64(calls * costOf(c))
				}
			}
		}
	}
	for c, cost := range spent {
		if c.callee != nil && 2*cost > c.loop.Cost {
			c.loop.MostlyIn = demangled(c.callee.Name())
		}
	}
}

func damped(x, full float64) float64 { return min(x, math.Sqrt(x*full)) }

// settleCosts moves the cost of a loop that was unrolled away to the loop that now has its code, and rounds all.
func settleCosts(loops []*Loop, around *Loop) {
	for _, l := range loops {
		settleCosts(l.Loops, l)
		if around != nil && l.Fate == Unrolled && l.did("FullyUnrolled") && around.Fate != Removed {
			if l.Cost > around.Cost {
				around.MostlyIn = ""
			}
			around.Cost, l.Cost, l.MostlyIn = around.Cost+l.Cost, 0, ""
		}
		l.Cost = rounded(l.Cost)
	}
}

// rounded keeps three digits, which is more than an estimate has.
func rounded(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 3, 64), 64) // it reads all that it writes
	return x
}
