package pass

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/spell"
)

// maxNesting bounds the parentheses of a pipeline.
const maxNesting = 100

// A Registry is what the names in a pipeline can mean.
type Registry struct {
	Passes []*Pass
	// Custom passes hide those of the same name, but not in the levels: so one that gyre gains later breaks nobody's pipeline.
	Custom []*Pass
	// Inserted passes stand in the levels' text under these words, which mean nothing elsewhere.
	Inserted map[string]*Pass
	// Standard returns the text that one of the [StandardPipelines] stands for at a level.
	Standard func(name, level string) (string, bool)
}

// StandardPipelines are the names that take a level, as default<O2> does.
var StandardPipelines = []string{"default", "lto-pre-link", "thinlto-pre-link", "lto", "thinlto"}

// Lookup returns the pass of a name, or nil.
func (r *Registry) Lookup(name string) *Pass {
	for _, passes := range [...][]*Pass{r.Custom, r.Passes} {
		if i := slices.IndexFunc(passes, func(p *Pass) bool { return p.Name == name }); i >= 0 {
			return passes[i]
		}
	}
	if isAboutAnalysis(name) {
		return analysisPasses()[name]
	}
	return nil
}

func isAboutAnalysis(name string) bool {
	return strings.HasPrefix(name, "require<") || strings.HasPrefix(name, "invalidate<")
}

// coroutineGroup runs its steps only on a module that declares a coroutine intrinsic.
const coroutineGroup = "coro-cond"

var groups = [...]struct {
	name   string
	level  Level
	params string
}{
	{"module", ModuleLevel, ""},
	{coroutineGroup, ModuleLevel, ""},
	{"cgscc", CGSCCLevel, "revisit"}, // only on what a module pass has asked to have revisited, and on the callers of that
	{"devirt", CGSCCLevel, "="},      // runs again, up to N times, while calls become direct
	{"function", FuncLevel, "eager-inv rerun deferrable"},
	{"loop", LoopLevel, ""},
	{"loop-mssa", LoopLevel, ""},
}

// Parse reads a pipeline in LLVM's -passes grammar. Passes of a lower level than their surroundings are nested as they need.
func (r *Registry) Parse(text string) (Pipeline, error) { return r.parse(text, nil) }

func (r *Registry) parse(text string, words map[string]*Pass) (Pipeline, error) {
	p := grammar{Registry: r, words: words, text: text}
	steps, err := p.list(ModuleLevel, 0)
	if err == nil && p.at < len(text) {
		return nil, p.errorf("expected a comma")
	}
	return steps, err
}

type grammar struct {
	*Registry
	words map[string]*Pass
	text  string
	at    int
}

func (p *grammar) errorf(format string, args ...any) error {
	return fmt.Errorf("%s\n%s\n%*s", fmt.Sprintf(format, args...), p.text, p.at+1, "^")
}

func (p *grammar) accept(c byte) bool {
	p.at += len(p.text[p.at:]) - len(strings.TrimLeft(p.text[p.at:], " \t\r\n"))
	if p.at == len(p.text) || p.text[p.at] != c {
		return false
	}
	p.at++
	return true
}

func (p *grammar) list(level Level, depth int) (Pipeline, error) {
	p.accept(0)
	if depth > maxNesting {
		return nil, p.errorf("the pipeline is nested more than %d deep", maxNesting)
	} else if p.at == len(p.text) || p.text[p.at] == ')' {
		return nil, nil
	}
	var steps Pipeline
	for more := true; more; more = p.accept(',') {
		found, err := p.element(level, depth)
		if err != nil {
			return nil, err
		}
		steps = append(steps, found...)
	}
	return nest(steps, level), nil
}

// word reads name or name<a;b>.
func (p *grammar) word() (name string, args Params, err error) {
	p.accept(0)
	rest := p.text[p.at:]
	name = rest
	if end := strings.IndexAny(rest, "<,() \t\r\n"); end >= 0 {
		name = rest[:end]
	}
	p.at += len(name)
	if name == "" {
		return "", nil, p.errorf("expected the name of a pass")
	}
	if p.accept('<') {
		inside, _, closed := strings.Cut(p.text[p.at:], ">")
		if !closed {
			return "", nil, p.errorf("this < has no >")
		}
		p.at += len(inside) + 1
		args = strings.FieldsFunc(inside, func(r rune) bool { return r == ';' })
	}
	return name, args, nil
}

func (p *grammar) element(level Level, depth int) (Pipeline, error) {
	p.accept(0)
	start := p.at
	name, args, err := p.word()
	if err != nil {
		return nil, err
	}
	step, allowed := p.resolve(name, args, level)
	fail := func(format string, args ...any) (Pipeline, error) {
		p.at = start
		return nil, p.errorf(format, args...)
	}
	switch {
	case slices.Contains(StandardPipelines, name):
		text, ok := p.Standard(name, strings.Join(args, ";"))
		if !ok || level != ModuleLevel {
			return fail("%s takes one of <O0>, <O1>, <O2>, <O3>, <Os> and <Oz>, and stands at the top level", name)
		}
		return (&Registry{Passes: p.Passes}).parse(text, p.Inserted)
	case step == nil:
		word := strings.TrimSpace(p.text[start:p.at])
		return fail("unknown pass %q%s", word, p.suggest(name, word))
	case step.Level < level && !step.splits(level):
		return fail("%s is a %v pass, and cannot stand in %v(…)", name, step.Level, level)
	}
	if arg, ok := checkParams(step.Args, allowed+" "+step.lacks()); !ok {
		return fail("%s does not take the parameter %q; it takes: %s", name, arg, describeParams(allowed))
	}
	if opened := p.accept('('); step.Pass != nil && !opened {
		return Pipeline{step}, nil
	} else if step.Pass != nil || !opened {
		return fail("only a group such as function(…) is followed by parentheses, and a group must be")
	}
	if step.Steps, err = p.list(step.Level, depth+1); err != nil {
		return nil, err
	} else if !p.accept(')') {
		return nil, p.errorf("expected a comma or )")
	}
	if step.Level == level && name != "devirt" && name != coroutineGroup {
		return step.Steps, nil
	}
	if slices.ContainsFunc(step.Steps, func(inner *Step) bool { return inner.splits(step.Level) }) {
		return splitAroundModulePasses(step), nil
	}
	return Pipeline{step}, nil
}

func (s *Step) lacks() string {
	if s.Pass == nil {
		return ""
	}
	return s.Pass.Lacks
}

// splits reports whether s is a module pass that may be written in a group of a lower level.
func (s *Step) splits(level Level) bool {
	return s.Pass != nil && (level == CGSCCLevel && (s.Pass.EditsCallers || s.Pass.ByFunction) || level == FuncLevel && s.Pass.ByFunction)
}

// splitAroundModulePasses turns cgscc(a,m,b) into cgscc(a),m,cgscc(b).
func splitAroundModulePasses(group *Step) (steps Pipeline) {
	var open *Step
	for _, step := range group.Steps {
		switch {
		case step.splits(group.Level):
			steps, open = append(steps, step), nil
		case open == nil:
			open = &Step{Name: group.Name, Args: group.Args, Level: group.Level, Steps: Pipeline{step}}
			steps = append(steps, open)
		default:
			open.Steps = append(open.Steps, step)
		}
	}
	return steps
}

// resolve returns the step that a word names, and the parameters that it allows.
func (p *grammar) resolve(name string, args Params, level Level) (*Step, string) {
	for _, group := range groups {
		if group.name == name {
			return &Step{Name: name, Args: args, Level: group.level}, group.params
		}
	}
	found := cmp.Or(p.words[name], p.Lookup(name))
	if len(args) > 0 {
		// In print<loops>, the brackets are part of the name.
		if printer := p.Lookup(name + "<" + args[0] + ">"); printer != nil {
			found, args = printer, args[1:]
		}
	}
	if found == nil {
		return nil, ""
	} else if found.Name == invalidateAll && level != ModuleLevel {
		found = invalidateAllOfFunc
	}
	return &Step{Name: found.Name, Args: args, Level: found.Level(), Pass: found}, found.Params
}

func (p *grammar) suggest(name, word string) string {
	names := append([]string{"function", "cgscc", "loop"}, StandardPipelines...)
	for _, known := range p.Passes {
		names = append(names, known.Name)
	}
	if name == "print" || isAboutAnalysis(word) {
		name, names = word, append(names, AnalysisPassNames()...)
	}
	return spell.Hint("%q", name, names) + " (-print-passes lists them all)"
}

func checkParams(args Params, allowed string) (string, bool) {
	words := strings.Fields(allowed)
	for _, arg := range args {
		key, value, _ := strings.Cut(arg, "=")
		_, notNumber := strconv.Atoi(value)
		_, notBareNumber := strconv.Atoi(arg)
		switch {
		case notNumber == nil && slices.Contains(words, key+"="), notBareNumber == nil && slices.Contains(words, "="):
		case value != "" && slices.Contains(words, key+"=name"):
		case key == arg && (slices.Contains(words, arg) || slices.Contains(words, strings.TrimPrefix(arg, "no-"))):
		default:
			return arg, false
		}
	}
	return "", true
}

func describeParams(allowed string) string {
	if allowed == "" {
		return "none"
	}
	return strings.NewReplacer("=name", "=name", "=", "=N").Replace(strings.Join(strings.Fields(allowed), ", "))
}

// nest wraps each run of steps that cannot stand at a level in a group that can.
func nest(steps Pipeline, level Level) Pipeline {
	var nested Pipeline
	var open *Step
	for _, step := range steps {
		wrapper := step.Level
		if step.Level == LoopLevel && level < FuncLevel {
			wrapper = FuncLevel
		}
		if step.Level <= level || step.Pass == nil && step.Level == wrapper {
			nested, open = append(nested, step), nil
			continue
		}
		if open == nil || open.Level != wrapper {
			open = &Step{Name: wrapper.String(), Level: wrapper}
			nested = append(nested, open)
		}
		open.Steps = append(open.Steps, step)
	}
	for _, step := range nested {
		if step.Pass == nil && !slices.Contains(steps, step) {
			step.Steps = nest(step.Steps, step.Level)
		}
	}
	return nested
}
