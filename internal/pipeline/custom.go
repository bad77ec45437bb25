package pipeline

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/opt/ipo"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/why"
)

// A Custom is a user's pass, which a pipeline may name.
type Custom struct {
	*pass.Pass
	At Point // where the levels run it, or 0
}

// ParseWith is [Parse] for a pipeline with passes of a user's, each of which must come to run in it.
// They may give code new effects, so each is arranged to run under the guard of package ipo.
func ParseWith(text, triple string, custom []Custom) (pass.Pipeline, error) {
	registry, own := Registry(triple), ownPasses{}
	registry.Inserted = map[string]*pass.Pass{}
	words := map[Point][]string{}
	for i, c := range custom {
		if slices.ContainsFunc(custom[:i], func(other Custom) bool { return other.Name == c.Name }) {
			return nil, fmt.Errorf("gyre: two passes have the name %q", c.Name)
		}
		registry.Custom, own[c.Pass] = append(registry.Custom, c.Pass), true
		if c.At != 0 {
			word := "#" + strconv.Itoa(i) // since its name may be that of one of gyre's
			registry.Inserted[word], words[c.At] = c.Pass, append(words[c.At], word)
			c.ByFunction = c.Module != nil // so it can stand at a point among function passes
		}
	}
	registry.Standard = func(name, level string) (string, bool) { return levelText(name, level, triple, words) }
	steps, err := registry.Parse(text)
	if err != nil {
		return nil, err
	}
	for _, c := range custom {
		switch {
		case (ownPasses{c.Pass: true}).nameIn(steps) != "":
		case c.At == 0:
			return nil, fmt.Errorf("gyre: the pass %q would never run: the pipeline %q does not name it, and it has no point in the levels", c.Name, text)
		default:
			return nil, fmt.Errorf("gyre: the pass %q would never run: the pipeline %q neither names it nor holds a level, such as default<O2>, that has its point", c.Name, text)
		}
	}
	return own.arrange(steps), nil
}

type ownPasses map[*pass.Pass]bool

// nameIn returns the names of the user's passes among some steps, or "".
func (own ownPasses) nameIn(steps pass.Pipeline) string {
	var names []string
	steps.Walk(func(s *pass.Step, _ int) {
		if own[s.Pass] && !slices.Contains(names, s.Name) {
			names = append(names, s.Name)
		}
	})
	return strings.Join(names, ",")
}

// arrange puts each of the user's passes in a phase of its own, but for those in a bottom-up phase, whose order matters.
func (own ownPasses) arrange(steps pass.Pipeline) (arranged pass.Pipeline) {
	for _, step := range steps {
		switch {
		case own.nameIn(pass.Pipeline{step}) == "":
			arranged = append(arranged, step)
		case step.Level == pass.CGSCCLevel:
			arranged = append(arranged, own.bottomUp(step))
		case step.Level == pass.ModuleLevel && step.Pass == nil:
			arranged = append(arranged, withSteps(step, own.arrange(step.Steps)))
		default:
			for _, part := range own.split(step) {
				if name := own.nameIn(pass.Pipeline{part}); name != "" {
					part = guarded(name, part)
				}
				arranged = append(arranged, part)
			}
		}
	}
	return arranged
}

func withSteps(group *pass.Step, steps pass.Pipeline) *pass.Step {
	return &pass.Step{Name: group.Name, Args: group.Args, Level: group.Level, Steps: steps}
}

// split turns function(a,loop(b,mine),c) into function(a,loop(b)),function(loop(mine)),function(c).
func (own ownPasses) split(step *pass.Step) (parts pass.Pipeline) {
	if step.Pass != nil || own.nameIn(step.Steps) == "" {
		return pass.Pipeline{step}
	}
	var open *pass.Step
	for _, inner := range step.Steps {
		for _, part := range own.split(inner) {
			switch {
			case own.nameIn(pass.Pipeline{part}) != "":
				parts, open = append(parts, withSteps(step, pass.Pipeline{part})), nil
			case open == nil:
				open = withSteps(step, pass.Pipeline{part})
				parts = append(parts, open)
			default:
				open.Steps = append(open.Steps, part)
			}
		}
	}
	return parts
}

func moduleStep(name string, work func(*pass.Module)) *pass.Step {
	return &pass.Step{Name: name, Level: pass.ModuleLevel, Pass: &pass.Pass{Name: name, Required: true, Module: work}}
}

func guarded(name string, step *pass.Step) *pass.Step {
	return moduleStep(name, func(m *pass.Module) {
		if err := ipo.Guarded(m, func() { m.RunStep(step) }); err != nil {
			m.Fail(fmt.Errorf("pass %s: %w", name, err))
		}
	})
}

func (own ownPasses) bottomUp(phase *pass.Step) *pass.Step {
	return moduleStep(phase.Name, func(m *pass.Module) {
		ipo.ForgetEffects(m)
		m.RunStep(own.watched(phase, ipo.NewGuard(m.Module)))
	})
}

// watched returns a step of a bottom-up phase in which no function has attributes of its effects when a user's pass comes to it.
func (own ownPasses) watched(step *pass.Step, guard *ipo.Guard) *pass.Step {
	if own.nameIn(pass.Pipeline{step}) == "" {
		return step
	} else if step.Pass != nil {
		return &pass.Step{Name: step.Name, Level: step.Level, Pass: watchedPass(step.Pass, guard)}
	}
	group := withSteps(step, nil)
	// A group that was put off would run once the function's callers had relied on its attributes.
	group.Args = slices.DeleteFunc(slices.Clone(step.Args), func(arg string) bool { return arg == "deferrable" })
	for _, inner := range step.Steps {
		if step.Level == pass.CGSCCLevel && inner.Level == pass.FuncLevel && own.nameIn(inner.Steps) != "" {
			group.Steps = append(group.Steps, &pass.Step{Name: ipo.ForgetOwnEffects.Name, Level: pass.CGSCCLevel, Pass: ipo.ForgetOwnEffects})
		}
		group.Steps = append(group.Steps, own.watched(inner, guard))
	}
	return group
}

func watchedPass(p *pass.Pass, guard *ipo.Guard) *pass.Pass {
	watch := func(f *pass.Func, work func()) {
		if err := guard.Watch(f, work); err != nil {
			f.Fail(fmt.Errorf("pass %s: %w", p.Name, err))
		}
	}
	if p.Func != nil {
		return &pass.Pass{Name: p.Name, Func: func(f *pass.Func) { watch(f, func() { p.Func(f) }) }}
	}
	return &pass.Pass{Name: p.Name, Loop: func(f *pass.Func, l *flow.Loop) (reason *why.Reason) {
		watch(f, func() { reason = p.Loop(f, l) })
		return reason
	}}
}
