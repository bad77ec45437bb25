package schedule

import (
	"cmp"
	"math"
	"slices"

	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/why"
)

var infinite = math.Inf(1)

const (
	// sizePenalty makes a plan with more copies win only by a margin.
	sizePenalty = 0.05
	// scratchPenalty does likewise for one that expands scalars, whose arrays enlarge the frame on every path.
	scratchPenalty = 1.25
	// maxCopied bounds the operations of one loop's main copies together.
	maxCopied = 400
	// maxStrip and minStrip bound the trips that scalars are expanded for.
	maxStrip, minStrip = 512, 32
	// maxLevels is how many loops, from the innermost out, a plan may touch.
	maxLevels = 4
)

var (
	jamCounts = []int{2, 4, 8}
	tileSizes = []int{32, 64, 128}
)

// minGain returns how many times as fast a plan must be expected to make its loops, since the costs are rough.
// It is less where the user has named one transformation.
func (s *scheduler) minGain() float64 {
	if s.Jam && s.Tile {
		return 1.5
	}
	return 1.1
}

// A choice is plans for loops that are apart, and the cycles that result.
type choice struct {
	plans  []*plan
	cycles float64
}

// choose returns the best for a loop: a plan that begins at it, or else the best for each loop in it.
func (s *scheduler) choose(l *nest.Loop) (best choice) {
	profiles := s.profilesIn(l)
	for _, pr := range profiles {
		if pr.within[len(pr.within)-1] == l {
			best.cycles += s.cost(pr, &plan{})
		}
	}
	for _, node := range l.Body {
		if inner, isLoop := node.(*nest.Loop); isLoop {
			c := s.choose(inner)
			best = choice{append(best.plans, c.plans...), best.cycles + c.cycles}
		}
	}
	if l.IsGuard || l.IsInnermost() || len(profiles) == 0 {
		return best
	}
	unchanged, forbidden := s.total(profiles, &plan{}), infinite
	if s.Force && best.plans == nil || asksToBeJammed(l) {
		unchanged, best.cycles = infinite, infinite
	}
	var refusal *why.Reason
	candidates := s.candidates(l, s.heaviest(profiles))
	if len(candidates) == 0 {
		refusal = why.Because("NotApplicable", nil, "its shape, or a pragma, leaves no other order to try")
	}
	for _, p := range candidates {
		cycles := s.total(profiles, p)
		if s.Force || asksToBeJammed(l) {
			cycles = min(cycles, math.MaxFloat64)
		}
		if cycles >= best.cycles || cycles*s.minGain() > unchanged {
			continue
		}
		if reason := s.whyNot(p); reason == nil {
			best = choice{[]*plan{p}, cycles}
		} else if cycles < forbidden {
			refusal, forbidden = reason, cycles
		}
	}
	if best.plans == nil {
		best.cycles = s.total(profiles, &plan{})
		s.refuse(l, cmp.Or(refusal, why.Because("NotProfitable", nil, "no other order of its loops is expected to be faster")))
	}
	return best
}

// total returns the cycles of some runs under a plan, with the trips that are left over at their old cost.
func (s *scheduler) total(profiles []*profile, p *plan) (cycles float64) {
	copies, operations := 1, 0
	for _, j := range p.jams {
		copies *= j.copies
	}
	for _, pr := range profiles {
		leftOver := 0.0
		for _, l := range pr.within {
			leftOver += s.leftOver(l, p)
		}
		leftOver = min(leftOver, 1)
		cycles += s.cost(pr, p)
		if leftOver > 0 {
			cycles += leftOver * s.cost(pr, &plan{}) / 2
		}
		operations += len(pr.items)
	}
	if copies > 1 && copies*operations > maxCopied {
		return infinite
	}
	if p.innermost != nil && p.tile > 0 {
		cycles *= scratchPenalty
	}
	if p.vector != nil && slices.ContainsFunc(profiles, func(pr *profile) bool { return pr.goesByLanes(p.vector) }) {
		copies *= 2
	}
	return cycles * (1 + sizePenalty*float64(copies-1))
}

// goesByLanes reports whether a run has an access that must be written out for each lane of a loop.
func (pr *profile) goesByLanes(l *nest.Loop) bool {
	return slices.ContainsFunc(pr.items, func(it item) bool {
		return it.access != nil && it.access.Offset.Has(l.Counter) && it.access.Step(l.Counter) == 0
	})
}

// leftOver returns the share of a loop's trips that fill no block, or no vector.
func (s *scheduler) leftOver(l *nest.Loop, p *plan) float64 {
	unit := p.copies(l)
	if l == p.vector {
		unit = p.lanes
	}
	if trips, isConst := l.Limits[0].AsConst(); isConst {
		return float64(trips%int64(unit)) / s.trips(l)
	}
	return float64(unit-1) / 2 / s.trips(l)
}

func (s *scheduler) heaviest(profiles []*profile) *profile {
	return slices.MaxFunc(profiles, func(a, b *profile) int { return cmp.Compare(s.cost(a, &plan{}), s.cost(b, &plan{})) })
}

// candidates returns the plans whose outermost loop is a given one, for the loops around the run that takes the most time.
func (s *scheduler) candidates(top *nest.Loop, heaviest *profile) (plans []*plan) {
	loops := slices.DeleteFunc(slices.Clone(heaviest.within[slices.Index(heaviest.within, top):]), func(l *nest.Loop) bool { return l.IsGuard })
	if len(loops) < 2 || len(loops) > maxLevels {
		return nil
	}
	outer := loops[:len(loops)-1]
	if asksToBeJammed(top) {
		return s.asked(top)
	}
	bases := []plan{{}}
	for _, l := range outer {
		if lanes := s.lanesFor(l); s.Jam && lanes > 1 {
			bases = append(bases, plan{vector: l, lanes: lanes})
		}
		if strip, fits := s.stripFor(l); s.Interchange && fits {
			bases = append(bases, plan{innermost: l, tile: strip})
		}
	}
	for _, base := range bases {
		for _, p := range s.withJams(base, outer, 2) {
			plans = append(append(plans, p), s.withTiles(*p, top)...)
		}
	}
	return slices.DeleteFunc(plans, func(p *plan) bool {
		isTooShort := func(l *nest.Loop) bool { return s.trips(l) < float64(p.block(l)) }
		return !p.touches(top) || !s.Force && slices.ContainsFunc(loops, isTooShort)
	})
}

// withJams returns a plan with each way to jam a few of some loops.
func (s *scheduler) withJams(base plan, loops []*nest.Loop, most int) (plans []*plan) {
	if len(loops) == 0 {
		return []*plan{&base}
	}
	l, counts := loops[0], []int{1}
	if s.Jam && most > 0 && l != base.innermost && mayBeJammed(l) {
		counts = append(counts, s.jamCounts()...)
	}
	for _, count := range counts {
		p, left := base, most
		if count > 1 {
			left--
		}
		if count > 1 || l == base.vector {
			p.jams = append(slices.Clone(base.jams), jammed{l, count})
		}
		plans = append(plans, s.withJams(p, loops[1:], left)...)
	}
	return plans
}

func (s *scheduler) jamCounts() []int {
	if s.JamCount > 1 {
		return []int{s.JamCount}
	}
	return jamCounts
}

// withTiles returns a plan with each way to tile the perfect nest that begins at a loop.
func (s *scheduler) withTiles(base plan, top *nest.Loop) (plans []*plan) {
	const maxSides = 3
	if !s.Tile || base.innermost != nil {
		return nil
	}
	sizes := tileSizes
	if s.TileSize > 1 {
		sizes = []int{s.TileSize}
	}
	band := []*nest.Loop{top}
	for l := top; len(band) < maxSides && len(l.Body) == 1 && nest.IsLoop(l.Body[0]) && !l.Body[0].(*nest.Loop).IsGuard; {
		l = l.Body[0].(*nest.Loop)
		band = append(slices.Clone(band), l)
		for _, size := range sizes {
			p := base
			p.tiled, p.tile = band, size
			plans = append(plans, &p)
		}
	}
	return plans
}

// lanesFor returns how many of a loop's trips fit a vector, by the widest data in it; or 0 if it may not have lanes.
func (s *scheduler) lanesFor(l *nest.Loop) int {
	widest := int64(0)
	for _, pr := range s.profilesIn(l) {
		if pr.isScalar {
			return 0
		}
		widest = max(widest, pr.widest)
	}
	for _, inner := range nest.All[*nest.Loop](l.Body...) {
		for _, v := range s.carried(inner) {
			widest = max(widest, v.Type.BitSize())
		}
	}
	if !mayBeVectorised(l) || widest&(widest-1) != 0 {
		return 0
	}
	return s.VectorBits / int(widest)
}

// stripFor returns how many trips of a loop can move inwards at a time, or 0 if it has no variable to expand and all can.
func (s *scheduler) stripFor(l *nest.Loop) (trips int, fits bool) {
	bytes := 0
	for v, home := range s.homes {
		if slices.Contains(home, l) && len(mentioning(v, s.runsIn(l))) > 1 {
			bytes += int(v.Type.Size())
		}
	}
	if bytes == 0 {
		return 0, true
	}
	trips = cmp.Or(s.TileSize, maxStrip)
	for trips*bytes > s.SpareStack {
		trips /= 2
	}
	return trips, trips >= min(minStrip, cmp.Or(s.TileSize, minStrip))
}
