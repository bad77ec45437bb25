package schedule

import (
	"cmp"
	"math"
	"slices"

	"github.com/gyre/gyre/internal/nest"
)

// The caches are modelled by footprints (Wolf and Lam, "A data locality optimizing algorithm"). Going outwards, a
// loop reuses what its earlier trips fetched for as long as one trip's data fits. Each loop beyond fetches all of that again.

// usableShare is the part of a cache that a footprint may fill, given conflicts and all else that is there.
const usableShare = 0.7

// A stream is accesses of one array that move alike, such as the neighbours in a stencil.
type stream struct {
	array   *nest.Array
	size    float64
	strides []float64 // the magnitude for each loop around the run
}

func (s *scheduler) streams(pr *profile) (all []stream) {
	for _, it := range pr.items {
		if it.access == nil {
			continue
		}
		next := stream{array: it.access.Array, size: float64(it.access.Type.StoreSize())}
		for _, l := range pr.within {
			stride, _ := it.access.Offset.Split(l.Counter)
			next.strides = append(next.strides, math.Abs(s.Typical(stride)))
		}
		if !slices.ContainsFunc(all, func(old stream) bool { return old.array == next.array && slices.Equal(old.strides, next.strides) }) {
			all = append(all, next)
		}
	}
	return all
}

// A level is one loop of the new nest.
type level struct {
	depth int     // of the original loop
	trips float64 // its own
	span  float64 // the original trips that one run of it covers
}

// levels returns the loops around a run as a plan has them, outermost first; and for each original loop, the trips that are jammed into one.
func (s *scheduler) levels(pr *profile, p *plan) (levels []level, jammed []float64) {
	var strips []level
	var last []level
	for depth, l := range pr.within {
		block, trips := float64(p.block(l)), s.trips(l)
		jammed = append(jammed, block)
		span := trips
		if slices.Contains(p.tiled, l) || l == p.innermost && p.tile > 0 {
			span = min(float64(p.tile), trips)
			levels = append(levels, level{depth, trips / span, trips})
		}
		own := level{depth, max(span/block, 1), span}
		switch {
		case l == p.innermost:
			last = append(last, own)
		case slices.Contains(p.tiled, l):
			strips = append(strips, own)
		default:
			levels, strips = append(append(levels, strips...), own), nil
		}
	}
	return slices.Concat(levels, strips, last), jammed
}

// missCycles returns the time that a run waits for the caches.
func (s *scheduler) missCycles(pr *profile, p *plan) (cycles float64) {
	levels, jammed := s.levels(pr, p)
	line := float64(s.Target.CacheLine())
	for _, cache := range s.Target.Caches() {
		spans, first := slices.Clone(jammed), len(levels)
		for ; first > 0 && footprint(pr.accesses, spans, line) <= usableShare*float64(cache.Bytes); first-- {
			spans[levels[first-1].depth] = levels[first-1].span
		}
		repeats := 1.0
		for _, outer := range levels[:first] {
			repeats *= outer.trips
		}
		for _, a := range pr.accesses {
			// The prefetcher hides most of a miss, but only after the first of a row of lines.
			penalty := cache.StreamCycles + cache.JumpCycles/max(a.adjacentBytes(levels, jammed, line)/line, 1)
			cycles += repeats * a.lines(spans, line) * penalty
		}
	}
	return cycles
}

func footprint(streams []stream, spans []float64, line float64) (bytes float64) {
	for _, a := range streams {
		bytes += a.lines(spans, line) * line
	}
	return bytes
}

// lines returns how many cache lines a stream touches, given how many trips each loop makes.
func (a *stream) lines(spans []float64, line float64) float64 {
	order := make([]int, 0, nest.MaxDepth)
	for depth, stride := range a.strides {
		if stride > 0 && spans[depth] > 1 {
			order = append(order, depth)
		}
	}
	slices.SortFunc(order, func(x, y int) int { return cmp.Compare(a.strides[x], a.strides[y]) })
	row, rows := a.size, 1.0
	for i, depth := range order {
		switch stride := a.strides[depth]; {
		case rows == 1 && stride <= max(row, line):
			row += stride * (spans[depth] - 1)
		case i > 0 && stride == a.strides[order[i-1]]: // a window that slides down the rows
			rows *= (spans[order[i-1]] + spans[depth] - 1) / spans[order[i-1]]
		default:
			rows *= spans[depth]
		}
	}
	return rows * (row + line - a.size) / line
}

// maxStreams is how many rows the prefetcher can follow at once.
const maxStreams = 16

// adjacentBytes returns how far a stream goes on through memory before it jumps.
func (a *stream) adjacentBytes(levels []level, jammed []float64, line float64) float64 {
	bytes, rows := a.size, 1.0
	for depth, stride := range a.strides {
		if stride <= line {
			bytes += stride * (jammed[depth] - 1)
		}
	}
	for _, l := range slices.Backward(levels) {
		if stride := a.strides[l.depth]; stride*l.span/l.trips <= bytes+line {
			bytes += stride * l.span / l.trips * (l.trips - 1)
		} else if rows *= l.trips; rows > maxStreams {
			break
		}
	}
	return bytes
}
