package pass

import (
	"strings"
)

// A Level is the unit of IR that a pass works on.
type Level uint8

// The levels, from the outside in.
const (
	ModuleLevel Level = iota
	CGSCCLevel
	FuncLevel
	LoopLevel
)

// String returns the level's name in the -passes grammar.
func (l Level) String() string { return [...]string{"module", "cgscc", "function", "loop"}[l] }

// Level returns the unit of IR that p works on.
func (p *Pass) Level() Level {
	switch {
	case p.Module != nil:
		return ModuleLevel
	case p.CGSCC != nil:
		return CGSCCLevel
	case p.Func != nil:
		return FuncLevel
	}
	return LoopLevel
}

// A Step is a pass, or a group that runs its steps on each unit of a level.
type Step struct {
	Name  string
	Args  Params
	Level Level
	Pass  *Pass    // nil for a group
	Steps Pipeline // a group's members, none of a higher level than the group

	// While the pipeline runs:
	kind     int  // steps that do the same have the same number
	required bool // it is, or holds, a required pass
}

// A Pipeline is a sequence of steps.
type Pipeline []*Step

func (s *Step) title() string {
	if len(s.Args) == 0 {
		return s.Name
	}
	return s.Name + "<" + strings.Join(s.Args, ";") + ">"
}

// String returns the step in the -passes grammar.
func (s *Step) String() string {
	if s.Pass != nil {
		return s.title()
	}
	return s.title() + "(" + s.Steps.String() + ")"
}

// String returns the pipeline in the -passes grammar.
func (p Pipeline) String() string {
	texts := make([]string, len(p))
	for i, step := range p {
		texts[i] = step.String()
	}
	return strings.Join(texts, ",")
}

// Walk calls visit for each step, groups before their members.
func (p Pipeline) Walk(visit func(step *Step, depth int)) { p.walk(visit, 0) }

func (p Pipeline) walk(visit func(*Step, int), depth int) {
	for _, step := range p {
		visit(step, depth)
		step.Steps.walk(visit, depth+1)
	}
}

// Structure returns the pipeline as an indented outline.
func (p Pipeline) Structure() string {
	var out strings.Builder
	p.Walk(func(step *Step, depth int) { out.WriteString(strings.Repeat("  ", depth) + step.title() + "\n") })
	return out.String()
}
