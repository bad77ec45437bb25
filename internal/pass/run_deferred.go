package pass

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/callgraph"
	"github.com/gyre/gyre/internal/ir"
)

// A function that is about to vanish into its only caller would be optimised twice, since its code goes through
// the caller's turn too. So a bottom-up phase puts off a group marked function<deferrable> for it, and
// makes up for that at the end if the function was not inlined after all.

// maxDeferred is a size up to which the inliner seldom refuses the only call of a function.
const maxDeferred = 2500

// A debt is a group that a function has been spared.
type debt struct {
	f     *ir.Func
	group *Step
}

// defers reports whether a group is put off for f, and notes that.
func (u *Unit) defers(group *Step, f *Func) bool {
	n := u.schedule.graph.Of(f.Func)
	if !group.Args.Has("deferrable") || group.required || u.Recursive || f.isLeftAlone() ||
		n.Callers != 1 || n.Mentions != 0 || !f.Linkage.IsLocal() || f.Has(ir.NoInline) || f.Len() > maxDeferred {
		return false
	}
	if owed := (debt{f.Func, group}); !slices.Contains(u.turn.debts, owed) {
		u.turn.debts = append(u.turn.debts, owed)
	}
	f.traceSkip(group, "it is to be inlined into its only caller")
	return true
}

// payDebts runs what was put off on the functions that are still called.
func (c *Context) payDebts(turns []*turn) {
	owed := map[*ir.Func][]*Step{}
	for _, t := range turns {
		for _, d := range t.debts {
			owed[d.f] = append(owed[d.f], d.group)
		}
	}
	if len(owed) == 0 {
		return
	}
	var survivors []*ir.Func
	for _, n := range callgraph.Build(c.run.module, c.run.Workers).Nodes {
		if n.Callers > 0 && owed[n.Func] != nil {
			survivors = append(survivors, n.Func)
		}
	}
	c.eachFunc(survivors, func(f *Func) {
		for _, group := range owed[f.Func] {
			f.runSteps(group.Steps)
		}
	})
}
