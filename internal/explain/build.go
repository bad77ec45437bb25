package explain

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// A Unit is one compilation's part of the report of a build. It is kept as JSON until the next.
type Unit struct {
	Report  *Report // whose positions have absolute paths
	Names   []funcName
	Sources sources

	// Name tells the unit from the others. Whoever gathers them sets it.
	Name string `json:"-"`
}

// Unit explains the job's module as part of a build whose report has a format.
func (j *Job) Unit(ctx context.Context, format string) (*Unit, error) {
	m, err := j.Input()
	if err != nil {
		return nil, err
	}
	u := &Unit{Names: j.namesIn(m)}
	if u.Report, err = j.survey(ctx, m); err != nil {
		return nil, err
	}
	u.Report.renameFiles(func(at *Position) string {
		absolute, failure := filepath.Abs(at.path())
		err = cmp.Or(err, failure)
		return absolute
	})
	if format == "html" {
		u.Sources = excerpts(u.Report)
	}
	return u, err
}

func (r *Report) renameFiles(name func(*Position) string) {
	r.eachLoop(func(_ *Function, l *Loop, _ int) {
		if l.Position != nil {
			l.Position.File = name(l.Position)
		}
		for _, o := range l.Outcomes {
			if o.Cause != nil {
				o.Cause.File = name(o.Cause)
			}
		}
	})
}

// Relative shortens an absolute path that lies under a directory.
func Relative(directory, path string) string {
	if short, err := filepath.Rel(directory, path); err == nil && filepath.IsLocal(short) {
		return short
	}
	return path
}

// WriteBuild makes one report of units, and uses them up. Files under the directory are named from there.
// Of the job, only the choice of loops matters.
func (j *Job) WriteBuild(w io.Writer, units []*Unit, directory, format string) error {
	var names []funcName
	listings := sources{}
	for _, u := range units {
		names = append(names, u.Names...)
		u.Report.renameFiles(func(at *Position) string { return Relative(directory, at.File) })
		for file, lines := range u.Sources {
			if file = Relative(directory, file); listings[file] == nil {
				listings[file] = map[int]string{}
			}
			maps.Copy(listings[file], lines)
		}
	}
	r, err := merge(units)
	if err != nil {
		return err
	}
	switch j.present(r, names); format {
	case "json":
		return r.WriteJSON(w)
	case "html":
		return writePage(w, r, listings, nil)
	}
	return r.WriteText(w, false)
}

// merge lists once each function that several units have, as they do those of a header.
func merge(units []*Unit) (*Report, error) {
	r := &Report{Version: Version, DebugInfo: true, Functions: []*Function{}, Units: len(units), Ranking: byEstimate}
	var pipelines []string
	processors := map[string]int{}
	for _, u := range units {
		pipelines = union(pipelines, u.Report.Pipeline)
		if processors[u.Report.Processor]++; processors[u.Report.Processor] > processors[r.Processor] {
			r.Processor = u.Report.Processor
		}
		if u.Report.Ranking == byProfile {
			r.Ranking = byProfile
		}
		for _, warning := range u.Report.Warnings {
			r.Warnings = append(r.Warnings, u.Name+": "+warning)
		}
		r.DebugInfo = r.DebugInfo && (u.Report.DebugInfo || len(u.Report.Functions) == 0)
		r.SystemLoops += u.Report.SystemLoops
	}
	r.Pipeline = strings.Join(pipelines, " and ")
	known := map[string]*Function{}
	for _, u := range units {
		isRanked := u.Report.Ranking == r.Ranking
		if !isRanked && len(u.Report.Functions) > 0 {
			r.Warnings = append(r.Warnings, u.Name+": it has no profile, so its loops are not ranked")
		}
		u.Report.eachLoop(func(_ *Function, l *Loop, _ int) {
			for i := range l.Outcomes {
				l.Outcomes[i].Units = []string{u.Name}
			}
			if !isRanked {
				l.Cost = 0
			}
		})
		for _, f := range u.Report.Functions {
			if f.Processor = cmp.Or(f.Processor, u.Report.Processor); f.Processor == r.Processor {
				f.Processor = ""
			}
			key, err := f.identity()
			if err != nil {
				return nil, err
			} else if known[key] == nil {
				known[key], r.Functions = f, append(r.Functions, f)
			} else {
				known[key].Loops = mergeLoops(known[key].Loops, f.Loops, r.Ranking)
			}
			known[key].Units = append(known[key].Units, u.Name)
		}
	}
	r.eachLoop(func(f *Function, l *Loop, _ int) {
		for i, o := range l.Outcomes {
			if len(o.Units) == len(f.Units) || o.InlinedInto != nil {
				l.Outcomes[i].Units = nil
			}
		}
	})
	return r, nil
}

// identity is the same for copies of a function whose loops can be described together. Macros may make them differ,
// and so may two static functions of one name. A library's loops do not count, as each unit inlines what it sees fit.
func (f *Function) identity() (string, error) {
	facts := []any{f.Symbol, f.Processor}
	walk(f.Loops, 0, func(l *Loop, _ int) {
		if l.Library == "" {
			facts = append(facts, l.Position, l.Trips.Exact, l.Trips.AtMost, l.Accesses, l.Warnings)
		}
	})
	if at := f.Loops[0].Position; at != nil {
		facts = append(facts, at.File)
	}
	key, err := json.Marshal(facts)
	return string(key), err
}

func mergeLoops(loops, others []*Loop, ranking string) []*Loop {
	unmatched := slices.Clone(loops)
	for _, other := range others {
		i := slices.IndexFunc(unmatched, func(l *Loop) bool {
			return l.Library == other.Library && fmt.Sprint(l.Position) == fmt.Sprint(other.Position) && (l.Library == "" || l.Header == other.Header)
		})
		if i < 0 {
			loops = append(loops, other)
			continue
		}
		l := unmatched[i]
		unmatched = slices.Delete(unmatched, i, i+1)
		if other.Cost > l.Cost {
			l.MostlyIn = other.MostlyIn
		}
		if ranking == byProfile {
			l.Cost = max(l.Cost, other.Cost) // each unit has the counts of the whole program
		} else {
			l.Cost = rounded(l.Cost + other.Cost)
		}
		l.Fate, l.Loops = l.Fate.with(other.Fate), mergeLoops(l.Loops, other.Loops, ranking)
		for _, o := range other.Outcomes {
			l.mergeOutcome(o)
		}
	}
	return loops
}

func (l *Loop) mergeOutcome(o Outcome) {
	i := slices.IndexFunc(l.Outcomes, func(old Outcome) bool {
		return old.Pass == o.Pass && old.Code == o.Code && old.Text == o.Text && old.Hint == o.Hint
	})
	if i < 0 {
		l.Outcomes = append(l.Outcomes, o)
		return
	}
	old := &l.Outcomes[i]
	if old.Units = union(old.Units, o.Units...); old.InlinedInto == nil || o.InlinedInto == nil {
		old.InlinedInto = nil
	} else {
		old.InlinedInto = union(old.InlinedInto, o.InlinedInto...)
	}
}

func union(set []string, more ...string) []string {
	for _, item := range more {
		if !slices.Contains(set, item) {
			set = append(set, item)
		}
	}
	return set
}
