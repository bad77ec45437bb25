package explain

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/spell"
)

// The flags that choose which loops are listed.
var (
	MissedFlag = &pass.Flag{Name: "explain-missed", Help: "report only the loops that were not vectorised"}
	SystemFlag = &pass.Flag{Name: "explain-system", Help: "report the loops of system headers too, where they are written"}
	FuncsFlag  = &pass.Flag{Name: "filter-print-funcs", Kind: pass.ListFlag, Help: "print only these functions"}
)

// Choose takes from the flags which loops to list.
func (j *Job) Choose(flags pass.Settings) {
	j.Funcs, j.System, j.Missed = flags[FuncsFlag], flags.Bool(SystemFlag, false), flags.Bool(MissedFlag, false)
}

// SplitFlags parts flags, given by name, into those for [Job.Choose] and the rest.
func SplitFlags(flags map[string]string) (choices pass.Settings, rest map[string]string, _ error) {
	choices, rest = pass.Settings{}, maps.Clone(flags)
	for _, flag := range []*pass.Flag{MissedFlag, SystemFlag, FuncsFlag} {
		if value, given := flags[flag.Name]; given {
			if err := choices.Set(flag, value); err != nil {
				return nil, nil, err
			}
			delete(rest, flag.Name)
		}
	}
	return choices, rest, nil
}

// A funcName is what a filter could have called a function.
type funcName struct {
	Symbol, Name string
	IsDefined    bool
}

// namesIn returns nil unless the job has a filter of functions.
func (j *Job) namesIn(m *ir.Module) (names []funcName) {
	if j.Funcs == nil {
		return nil
	}
	for _, f := range m.Funcs {
		names = append(names, funcName{f.Name(), demangled(f.Name()), !f.IsDeclaration()})
	}
	return names
}

// unmatched says, of each name in the filter that has brought no loop into the report, why not.
func (j *Job) unmatched(r *Report, names []funcName) (notes []string) {
	for _, wanted := range j.Funcs {
		isWanted := func(n funcName) bool { return n.Symbol == wanted || n.Name == wanted }
		switch {
		case slices.ContainsFunc(r.Functions, func(f *Function) bool { return f.Symbol == wanted || f.Name == wanted }):
		case slices.ContainsFunc(names, func(n funcName) bool { return isWanted(n) && n.IsDefined }):
			notes = append(notes, fmt.Sprintf("The function %s has no loop of its own.", wanted))
		case slices.ContainsFunc(names, isWanted):
			notes = append(notes, fmt.Sprintf("The function %s is only declared here.", wanted))
		default:
			notes = append(notes, fmt.Sprintf("No function is called %q%s", wanted, nearName(wanted, names)))
		}
	}
	return notes
}

// nearName ends a sentence, with the name that was probably meant: one that is a slip away, with or without its scope or parameters.
func nearName(wanted string, names []funcName) string {
	unscoped := func(name string) string { return name[strings.LastIndex(name, ":")+1:] }
	var whole, short []string
	scoped := map[string]string{}
	for _, n := range slices.Backward(names) {
		if n.IsDefined {
			whole, short, scoped[unscoped(n.Name)] = append(whole, n.Name, n.Symbol), append(short, unscoped(n.Name)), n.Name
		}
	}
	wanted, _, _ = strings.Cut(wanted, "(")
	if hint := spell.Hint("%s", wanted, whole); hint != "" {
		return hint
	} else if name, found := spell.Nearest(unscoped(wanted), short); found {
		return "; did you mean " + scoped[name] + "?"
	}
	return "."
}

// keepMissed leaves only the loops that were not vectorised, and those around them.
func (r *Report) keepMissed() {
	dropped := 0
	var keep func(loops []*Loop) []*Loop
	keep = func(loops []*Loop) (kept []*Loop) {
		for _, l := range loops {
			if l.Loops = keep(l.Loops); l.Fate.isMissed() || l.Loops != nil {
				kept = append(kept, l)
			} else {
				dropped++
			}
		}
		return kept
	}
	for _, f := range r.Functions {
		f.Loops = keep(f.Loops)
	}
	r.Functions = slices.DeleteFunc(r.Functions, func(f *Function) bool { return f.Loops == nil })
	if dropped > 0 && len(r.Functions) == 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("Nothing matches -explain-missed: of %s, none is left scalar.", counted(dropped, "loop")))
	} else if dropped > 0 {
		r.Notes = append(r.Notes, fmt.Sprintf("Left out by -explain-missed: %s vectorised, gone, or around only such loops.", counted(dropped, "loop")))
	}
}
