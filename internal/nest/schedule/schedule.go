// Package schedule chooses a better order for the statements of a nest, and rewrites the model into it.
//
// It has a few classical transformations (Allen and Kennedy, "Optimizing compilers for modern architectures"), each in a file: promote.go,
// fuse.go, interchange.go with tiling, and jam.go with outer-loop vectorisation. A plan, in plan.go, combines the last three.
// choose.go lists the plans, cost.go and cache.go price them, and legality.go says which keep every dependence.
package schedule

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/depend"
	"github.com/gyre/gyre/internal/nest/poly"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// Options say what may be done. A loop whose pragma asks to be jammed is, whatever they say.
type Options struct {
	Fuse, Interchange, Tile, Jam bool

	Target     *target.Target
	VectorBits int // 0 forbids vectors
	SpareStack int // the bytes that one loop's expanded scalars may take
	// Force takes the best plan even if it is no gain, and for any sizes.
	Force bool
	// TileSize and JamCount, if set, are the only ones tried.
	TileSize, JamCount int
}

// A Remark says what was done to a loop, or why nothing was.
type Remark struct {
	Loop   *flow.Loop
	IsDone bool
	*why.Reason
}

// An Outcome is what became of a nest.
type Outcome struct {
	Remarks []Remark
	// Thresholds are polynomials in the parameters. Unless all are non-negative, the original nest is the faster.
	Thresholds []poly.Poly
}

// Did reports whether a remark has a code, or for "" whether anything was done.
func (o *Outcome) Did(code string) bool {
	return slices.ContainsFunc(o.Remarks, func(r Remark) bool { return r.IsDone && (code == "" || r.Code == code) })
}

type scheduler struct {
	*nest.Nest
	Options
	Outcome
	graph *depend.Graph

	// What is known of the nest once it is fused and promoted.
	profiles     []*profile
	homes        map[*nest.Var][]*nest.Loop // the loops around the body that a variable belongs to
	carriedBy    map[*nest.Loop][]*nest.Var
	vectorisable map[*nest.Loop]bool
	latencies    map[*nest.Var]int
}

// Improve rewrites a nest, unless the outcome says that nothing was done.
func Improve(n *nest.Nest, options Options) *Outcome {
	s := &scheduler{Nest: n, Options: options}
	if !s.analyse() {
		return &s.Outcome
	}
	if s.Fuse {
		s.fuse(&s.Body)
	}
	if promote(n, s.graph) && !s.analyse() {
		return &Outcome{Remarks: slices.DeleteFunc(s.Remarks, func(r Remark) bool { return r.IsDone })}
	}
	s.survey()
	var plans []*plan
	for _, node := range s.Body {
		if l, isLoop := node.(*nest.Loop); isLoop {
			plans = append(plans, s.plansFor(l)...)
		}
	}
	if plans != nil && !s.Force && !s.Did("Fused") {
		s.setThresholds(plans)
	}
	s.annotate(plans)
	for _, p := range plans {
		s.apply(p)
	}
	return &s.Outcome
}

func (s *scheduler) analyse() bool {
	var reason *why.Reason
	s.graph, reason = depend.Analyse(s.Nest, s.Body)
	if reason != nil {
		s.Remarks = append(s.Remarks, Remark{s.Roots[0], false, reason})
	}
	return reason == nil
}

func (s *scheduler) survey() {
	s.homes, s.carriedBy = map[*nest.Var][]*nest.Loop{}, map[*nest.Loop][]*nest.Var{}
	s.vectorisable, s.latencies = map[*nest.Loop]bool{}, map[*nest.Var]int{}
	for node, around := range nest.Walk(s.Body...) {
		if stmt, isStmt := node.(*nest.Stmt); isStmt && stmt.Var != nil {
			if _, isDeclared := s.homes[stmt.Var]; !isDeclared {
				s.homes[stmt.Var] = slices.Clone(around)
			}
		}
	}
	for _, r := range runs(s.Body) {
		s.profiles = append(s.profiles, s.profileOf(r))
	}
}

func (s *scheduler) profilesIn(l *nest.Loop) []*profile {
	return slices.DeleteFunc(slices.Clone(s.profiles), func(pr *profile) bool { return !slices.Contains(pr.within, l) })
}

func (s *scheduler) runsIn(l *nest.Loop) (all []run) {
	for _, pr := range s.profilesIn(l) {
		all = append(all, pr.run)
	}
	return all
}

// setThresholds takes those of the plan for the run that takes the most time. A pragma is met for any sizes.
func (s *scheduler) setThresholds(plans []*plan) {
	var touched []*profile
	for _, p := range plans {
		if slices.ContainsFunc(p.loops(), asksToBeJammed) {
			return
		}
		touched = append(touched, s.profilesIn(p.loops()[0])...)
	}
	heaviest := s.heaviest(touched)
	at := slices.IndexFunc(plans, func(p *plan) bool { return slices.Contains(heaviest.within, p.loops()[0]) })
	s.Thresholds = slices.DeleteFunc(s.thresholds(plans[at], heaviest), func(p poly.Poly) bool { return !p.IsValid() })
}

func (s *scheduler) note(l *nest.Loop, code, format string, args ...any) {
	s.Remarks = append(s.Remarks, Remark{s.sourceOf(l), true, why.Because(code, nil, format, args...)})
}

// noteWithin notes what a change of one loop means for those of the source that it holds.
func (s *scheduler) noteWithin(outer *nest.Loop, code, format string, args ...any) {
	for _, l := range nest.All[*nest.Loop](outer.Body...) {
		if l.Source != nil && l.Source != outer.Source {
			s.note(l, code, format, args...)
		}
	}
}

func (s *scheduler) refuse(l *nest.Loop, reason *why.Reason) {
	isSaid := func(r Remark) bool { return r.Loop == s.sourceOf(l) && r.Code == reason.Code }
	if !slices.ContainsFunc(s.Remarks, isSaid) {
		s.Remarks = append(s.Remarks, Remark{s.sourceOf(l), false, reason})
	}
}

func (s *scheduler) sourceOf(l *nest.Loop) *flow.Loop {
	if l.Source == nil {
		return s.Roots[0]
	}
	return l.Source
}
