package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// A Summary says how much a check has shown, for the functions that the input defines.
type Summary struct {
	Runs   int // that were compared to the end
	Claims int // of scalar evolution, that were held against a run

	funcs   map[string]*standing
	claimed map[fingerprint]bool // the functions whose claims have been tried
}

// A standing says how a function has fared in the stages that changed it.
type standing struct {
	compared bool
	obstacle string // why some stage could not compare it
}

func newSummary(input *ir.Module) *Summary {
	s := &Summary{funcs: map[string]*standing{}, claimed: map[fingerprint]bool{}}
	for _, f := range input.Definitions() {
		s.funcs[f.Name()] = new(standing)
	}
	return s
}

func (s *Summary) add(v *verdict) {
	s.Runs, s.Claims, s.claimed[v.hash] = s.Runs+v.runs, s.Claims+v.claims, true
	switch f := s.funcs[v.name]; {
	case f == nil: // a pass made it
	case v.runs > 0:
		f.compared = true
	case v.changed && f.obstacle == "":
		f.obstacle = v.obstacle
	}
}

// Functions returns how many functions the input defines.
func (s *Summary) Functions() int { return len(s.funcs) }

// Counts are the functions of a [Summary], by what became of them.
type Counts struct {
	Compared  int            // in every stage that changed them
	InPart    int            // in some stages only
	Unchanged int            // or only deleted
	Skipped   map[string]int // by the reason
}

// Counts sorts the functions.
func (s *Summary) Counts() Counts {
	c := Counts{Skipped: map[string]int{}}
	for _, f := range s.funcs {
		switch {
		case f.compared && f.obstacle == "":
			c.Compared++
		case f.compared:
			c.InPart++
		case f.obstacle == "":
			c.Unchanged++
		default:
			c.Skipped[f.obstacle]++
		}
	}
	return c
}

// String returns the summary in a few lines.
func (s *Summary) String() string {
	c := s.Counts()
	lines := []string{fmt.Sprintf("no difference in %d runs, and %d claims of scalar evolution held; of %d functions:", s.Runs, s.Claims, len(s.funcs))}
	add := func(n int, what string) {
		if n > 0 {
			lines = append(lines, fmt.Sprintf("%7d %s", n, what))
		}
	}
	add(c.Compared, "compared")
	add(c.InPart, "compared, but not across every pass that changed them")
	add(c.Unchanged, "left unchanged or deleted")
	mostFirst := func(a, b string) int { return cmp.Or(c.Skipped[b]-c.Skipped[a], cmp.Compare(a, b)) }
	for _, reason := range slices.SortedFunc(maps.Keys(c.Skipped), mostFirst) {
		add(c.Skipped[reason], "not compared: "+reason)
	}
	return strings.Join(lines, "\n")
}
