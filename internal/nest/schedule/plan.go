package schedule

import (
	"slices"

	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/depend"
	"github.com/gyre/gyre/internal/nest/poly"
)

// A plan rearranges some loops that lie within each other. The zero plan leaves them as they are.
type plan struct {
	jams      []jammed   // outermost first
	vector    *nest.Loop // runs in lanes, and is among the jams
	lanes     int
	innermost *nest.Loop   // moves inwards
	tiled     []*nest.Loop // a perfect nest
	tile      int          // the trips of a tile's side, or of a strip of the innermost
}

type jammed struct {
	loop   *nest.Loop
	copies int
}

func (p *plan) copies(l *nest.Loop) int {
	for _, j := range p.jams {
		if j.loop == l {
			return j.copies
		}
	}
	return 1
}

// block returns how many of a loop's trips become one.
func (p *plan) block(l *nest.Loop) int {
	if l == p.vector {
		return p.copies(l) * p.lanes
	}
	return p.copies(l)
}

func (p *plan) touches(l *nest.Loop) bool {
	return l == p.innermost || p.block(l) > 1 || slices.Contains(p.tiled, l)
}

// loops returns those that the plan touches, some perhaps twice.
func (p *plan) loops() []*nest.Loop {
	loops := slices.Clone(p.tiled)
	for _, j := range p.jams {
		loops = append(loops, j.loop)
	}
	if p.innermost != nil {
		loops = append(loops, p.innermost)
	}
	return loops
}

// annotate records in the model what the later passes could no longer find out once it has been rearranged.
func (s *scheduler) annotate(plans []*plan) {
	isTouched := func(l *nest.Loop) bool { return slices.ContainsFunc(plans, func(p *plan) bool { return p.touches(l) }) }
	for _, l := range nest.All[*nest.Loop](s.Body...) {
		l.IsParallel = !s.carries(l, isTouched)
	}
	for _, r := range s.graph.Refs {
		// Straight code will hold trips that differ in the touched loops alone; but a loop that moves inwards takes any inside it along.
		meetsInRun := func(d depend.Dependence) bool {
			return (d.Source == r || d.Sink == r) && d.Source.Run == d.Sink.Run && (d.Level() == len(d.Directions) || isTouched(d.Loops()[d.Level()]))
		}
		r.Access.IsSettled = !slices.ContainsFunc(s.graph.Dependences, meetsInRun)
	}
}

// apply rewrites the nest. Inner loops are jammed first, so that the copies which share an element follow each other.
func (s *scheduler) apply(p *plan) {
	if p.tiled != nil {
		s.Body = replace(s.Body, p.tiled[0].Counter, nil, func(l *nest.Loop, _ []*nest.Var) []nest.Node {
			return []nest.Node{tile(s.Nest, l, len(p.tiled), p.tile)}
		})
		for _, l := range p.tiled {
			s.note(l, "Tiled", "tiled with %d trips on each of %d sides", p.tile, len(p.tiled))
		}
	}
	for _, j := range slices.Backward(p.jams) {
		lanes := 0
		if j.loop == p.vector {
			lanes = p.lanes
			s.note(j.loop, "Vectorized", "vectorised as an outer loop with %d lanes", lanes)
			s.noteWithin(j.loop, "VectorizedAcross", "vectorised with %d lanes, one for each of as many trips of %v", lanes, s.sourceOf(j.loop))
		}
		if j.copies > 1 {
			s.note(j.loop, "UnrolledAndJammed", "unrolled %d times and jammed", j.copies)
			s.noteWithin(j.loop, "Jammed", "jammed: %d copies of it, from unrolling %v, run as one loop", j.copies, s.sourceOf(j.loop))
		}
		s.Body = replace(s.Body, j.loop.Counter, nil, func(l *nest.Loop, outer []*nest.Var) []nest.Node {
			return unrollAndJam(s.Nest, l, outer, lanes, j.copies)
		})
	}
	if p.innermost != nil {
		s.noteWithin(p.innermost, "InterchangedWith", "interchanged with %v, which now runs inside it", s.sourceOf(p.innermost))
		s.Body = replace(s.Body, p.innermost.Counter, nil, func(l *nest.Loop, outer []*nest.Var) []nest.Node {
			return moveInwards(s.Nest, l, outer, p.tile, s.SpareStack)
		})
		s.note(p.innermost, "Interchanged", "interchanged, to become the innermost loop")
	}
	if p.jams != nil && !asksToBeJammed(p.jams[0].loop) {
		for _, l := range nest.All[*nest.Loop](s.Body...) {
			if l.Counter == p.jams[0].loop.Counter {
				trim(s.Index.Module, l, false)
			}
		}
	}
}

const (
	// minWork is the fewest trips of the innermost loop, in all, that repay the run-time check.
	minWork = 256
	// minInnermost is the fewest trips of a loop that has moved inwards.
	minInnermost = 8
)

// thresholds returns polynomials in the parameters that are non-negative if the sizes are large enough for a plan to gain.
func (s *scheduler) thresholds(p *plan, heaviest *profile) (all []poly.Poly) {
	work := poly.Const(1)
	for depth, l := range heaviest.within {
		_, trips := s.Range(l.Limits[0], heaviest.within[:depth])
		if more := work.Times(trips); more.IsValid() {
			work = more
		}
		least := 0
		switch {
		case l == p.vector:
			least = p.lanes
		case l == p.innermost:
			least = minInnermost
		case p.vector == nil && p.innermost == nil:
			least = p.copies(l)
		}
		if least > 1 && trips.IsValid() {
			all = append(all, trips.Offset(int64(-least)))
		}
	}
	return append(all, work.Offset(-minWork))
}
