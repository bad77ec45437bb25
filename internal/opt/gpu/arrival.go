package gpu

import (
	"cmp"
	"math"
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// OrderByArrival sorts the arithmetic that follows a batch of loads by the last load that it waits for.
//
//	a, b, c = load, load, load        a, b, c = load, load, load
//	s1 = a + b;  s2 = s1 + c    =>    s1 = a + b;   p1 = a * b
//	p1 = a * b;  p2 = p1 * c          s2 = s1 + c;  p2 = p1 * c
//
// Unrolled loops make several passes over a private array, so the first needs all of it and the rest keep it alive.
// Loads arrive in order. Finishing with each as it comes takes fewer registers and overlaps more work with the wait,
// and the back end's scheduler does not stray that far from the order that it is given. The loads stay together, in the order of their first uses:
// spread among their uses they would take fewer registers still, but each would be waited for alone.
//
// It is legal because only instructions with no effect change places, and each stays after its operands.
var OrderByArrival = &pass.Pass{
	Name:    "amdgpu-order-by-arrival",
	Summary: "sort arithmetic by the last load that it waits for, unless that costs registers",
	Func: func(f *pass.Func) {
		if !f.Target.IsAMDGPU() {
			return
		}
		orderBatches(f)
		runs, arrival := findRuns(f)
		for _, run := range runs {
			if sorted := sortRun(run, arrival); sorted {
				f.Count("runs of arithmetic sorted", 1)
			}
		}
	},
}

// orderBatches finds the loads that are all made before any is used, with nothing between them that has an effect.
func orderBatches(f *pass.Func) {
	for _, b := range f.Flow.RPO() {
		var batch []*ir.Value
		for _, v := range b.List() {
			isLoad := v.Op == ir.OpLoad && v.IsSimple()
			waits := len(batch) <= maxBatch && v.AnyArg(func(arg *ir.Value) bool { return slices.Contains(batch, arg) })
			if waits || len(batch) > maxBatch || !isLoad && !legal.CanSpeculate(v) {
				orderByFirstUse(batch, v)
				batch = batch[:0]
			}
			if isLoad && f.IsDivergent(v) {
				batch = append(batch, v)
			}
		}
	}
}

// orderByFirstUse sorts a batch of loads, each with the code for its address. end is the instruction that follows the batch.
func orderByFirstUse(batch []*ir.Value, end *ir.Value) {
	const maxScan = 256
	if len(batch) < 2 || len(batch) > maxBatch {
		return
	}
	var sorted []*ir.Value
	for v, n := end, 0; v != nil && n < maxScan && len(sorted) < len(batch); v, n = v.Next(), n+1 {
		for _, load := range batch {
			if v.AnyArg(func(arg *ir.Value) bool { return arg == load }) && !slices.Contains(sorted, load) {
				sorted = append(sorted, load)
			}
		}
	}
	if len(sorted) < len(batch) || slices.Equal(sorted, batch) {
		return
	}
	next := batch[0]
	var place func(v *ir.Value)
	place = func(v *ir.Value) {
		if v == next {
			next = v.Next()
		} else if v.Block() == next.Block() && next.Precedes(v) {
			for _, arg := range v.Args() {
				place(arg)
			}
			if v == next {
				next = v.Next()
			} else {
				rewrite.Hoist(v, next, rewrite.Guaranteed)
			}
		}
	}
	for _, load := range sorted {
		place(load)
	}
}

// findRuns returns the stretches of instructions with no effect that are out of order, and the number of the last load behind each value.
// A load that is the same for all threads does not count: it fills a scalar register, and may overtake others.
func findRuns(f *pass.Func) (runs [][]*ir.Value, arrival ir.Table[int32]) {
	var loads int32
	var run []*ir.Value
	byArrival := func(x, y *ir.Value) int { return cmp.Compare(arrival.Get(x.ID()), arrival.Get(y.ID())) }
	for _, b := range f.Flow.RPO() {
		for v := range b.Instrs() {
			if v.Op != ir.OpPhi && legal.CanSpeculate(v) {
				arrival.Set(v.ID(), lastArrival(v, arrival))
				run = append(run, v)
				continue
			}
			if !slices.IsSortedFunc(run, byArrival) {
				runs = append(runs, slices.Clone(run))
			}
			run = run[:0]
			if v.Op == ir.OpLoad && f.IsDivergent(v) {
				loads++
				arrival.Set(v.ID(), loads)
			}
		}
	}
	return runs, arrival
}

// maxBatch is the most loaded values that a sorted run may use. More do not fit in the registers of a thread at full
// occupancy, and the back end would take the new order as a reason to load them in several rounds.
const maxBatch = 20

func lastArrival(v *ir.Value, arrival ir.Table[int32]) (last int32) {
	for _, arg := range v.Args() {
		if arg.Block() == v.Block() {
			last = max(last, arrival.Get(arg.ID()))
		}
	}
	return last
}

// sortRun sorts consecutive instructions unless more registers are then live at the worst point, and reports whether it did.
func sortRun(run []*ir.Value, arrival ir.Table[int32]) bool {
	values, batch := liveRanges(run, arrival)
	sorted := slices.Clone(run)
	slices.SortStableFunc(sorted, func(x, y *ir.Value) int { return cmp.Compare(values[x].turn, values[y].turn) })
	if batch > maxBatch || pressure(sorted, values) > pressure(run, values) {
		return false
	}
	// Instructions only move up, so a debug record never comes to stand before its value.
	next := run[0]
	for _, v := range sorted {
		if v == next {
			next = v.Next()
		} else {
			rewrite.Hoist(v, next, rewrite.Guaranteed)
		}
	}
	return true
}

// A liveRange describes a value that a run defines or uses.
type liveRange struct {
	turn     int32 // the load after which it is wanted
	early    bool  // it is there from the start, where a load can be put off until its first use
	outlasts bool  // it may be needed after the run
}

// liveRanges describes the values of a run and their operands from its block, and counts the registers that loads fill for it.
func liveRanges(run []*ir.Value, arrival ir.Table[int32]) (values map[*ir.Value]*liveRange, batch int) {
	last := run[len(run)-1]
	values = make(map[*ir.Value]*liveRange, len(run))
	for _, v := range run {
		for _, arg := range v.Args() {
			if values[arg] == nil && arg.Block() == last.Block() {
				loaded := arg.Op == ir.OpLoad && arrival.Get(arg.ID()) > 0
				values[arg] = &liveRange{early: !loaded, outlasts: isUsedAfter(arg, last)}
				if loaded {
					batch += registersOf(arg)
				}
			}
		}
		values[v] = &liveRange{turn: cmp.Or(arrival.Get(v.ID()), math.MaxInt32), outlasts: isUsedAfter(v, last)}
	}
	// What waits for no load is put off until something needs it.
	for _, v := range slices.Backward(run) {
		for _, arg := range v.Args() {
			if l := values[arg]; l != nil {
				l.turn = min(l.turn, values[v].turn)
			}
		}
	}
	return values, batch
}

func isUsedAfter(v, last *ir.Value) bool {
	const maxUses = 64 // a value with more is taken to be
	if v.NumUses() > maxUses {
		return true
	}
	return ir.Any(v.Users(), func(user *ir.Value) bool {
		return user.Block() != last.Block() || user.Op == ir.OpPhi || last.Precedes(user)
	})
}

// pressure returns the most registers that a run's values take at once in an order.
func pressure(order []*ir.Value, values map[*ir.Value]*liveRange) (peak int) {
	lastUser, live, registers := make(map[*ir.Value]*ir.Value, len(values)), map[*ir.Value]bool{}, 0
	begin := func(v *ir.Value) {
		if values[v] != nil && !live[v] {
			live[v], registers = true, registers+registersOf(v)
			peak = max(peak, registers)
		}
	}
	for _, v := range order {
		for _, arg := range v.Args() {
			lastUser[arg] = v
			if values[arg] != nil && values[arg].early {
				begin(arg)
			}
		}
	}
	for _, v := range order {
		for _, arg := range v.Args() {
			begin(arg)
		}
		for _, arg := range v.Args() {
			if live[arg] && lastUser[arg] == v && !values[arg].outlasts {
				live[arg], registers = false, registers-registersOf(arg)
			}
		}
		begin(v)
	}
	return peak
}

// registersOf returns how many 32-bit vector registers a value takes. Conditions live in scalar ones.
func registersOf(v *ir.Value) int {
	if !v.Type.HasFixedSize() || v.Type.Scalar().IsBool() {
		return 0
	}
	return int(ir.AlignUp(v.Type.StoreSize(), wordSize) / wordSize)
}
