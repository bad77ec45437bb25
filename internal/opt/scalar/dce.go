package scalar

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// DCE deletes the instructions that have no use and no effect, and then those that only they used.
//
//	%a = add i32 %x, 1
//	%unused = mul i32 %a, %a      =>      (nothing)
var DCE = &pass.Pass{
	Name:       "dce",
	Summary:    "delete instructions that nothing uses",
	Idempotent: true,
	Func: func(f *pass.Func) {
		before := f.Len()
		for _, v := range slices.Collect(f.Instrs()) {
			rewrite.DeleteIfDead(v)
		}
		f.Count("instructions deleted", before-f.Len())
	},
}

// ADCE takes everything for dead until an effect is found to depend on it, so it also deletes cycles and branches:
//
//	  br i1 %c, label %then, label %join
//	then:
//	  %y = add i32 %x, 1                      =>      br label %then
//	  br label %join                                  …
//	join:
//	  %unused = phi i32 [ %y, %then ], [ 0, %entry ]
//
// A loop stays, since it might not end. It is the algorithm of Cytron et al.,
// "Efficiently computing static single assignment form and the control dependence graph".
var ADCE = &pass.Pass{
	Name:       "adce",
	Summary:    "delete the instructions and branches that no effect depends on",
	Idempotent: true,
	Func:       adce,
}

// maxControlRounds bounds how often branches are found to matter only through other branches' conditions. Then all are kept.
const maxControlRounds = 16

type liveness struct {
	live     ir.Set // instructions
	work     []*ir.Value
	matters  ir.Set      // blocks of which it matters whether they run
	fresh    []*ir.Block // those of them whose controlling branches are still to be marked
	branches []*ir.Value // those that are not known to be live
}

func (l *liveness) mark(v *ir.Value) {
	if v.IsInstr() && l.live.Add(v.ID()) {
		l.work = append(l.work, v)
	}
}

func (l *liveness) propagate() {
	for len(l.work) > 0 {
		v := l.work[len(l.work)-1]
		l.work = l.work[:len(l.work)-1]
		if l.matters.Add(v.Block().ID()) {
			l.fresh = append(l.fresh, v.Block())
		}
		for i, arg := range v.Args() {
			l.mark(arg)
			if v.Op == ir.OpPhi {
				l.mark(v.Incoming(i).Term()) // which edge is taken decides the value
			}
		}
	}
}

func adce(f *pass.Func) {
	l := pass.Scratch[liveness](f)
	*l = liveness{live: l.live[:0], work: l.work[:0], matters: l.matters[:0], fresh: l.fresh[:0], branches: l.branches[:0]}
	l.markRoots(f)
	for round := 0; ; round++ {
		l.propagate()
		l.markPlainlyLive()
		if len(l.branches) == 0 || len(l.fresh) == 0 {
			break
		}
		// A block is control dependent on the branches in its post-dominance frontier.
		for _, b := range f.Flow.PostDom().Frontier(l.fresh) {
			l.mark(b.Term())
		}
		l.fresh = l.fresh[:0]
		if round == maxControlRounds {
			for _, branch := range l.branches {
				l.mark(branch)
			}
		}
	}
	l.sweep(f)
}

// markPlainlyLive marks the branches that are seen to be live without post-dominators, which is nearly all, and keeps the rest.
func (l *liveness) markPlainlyLive() {
	for _, branch := range slices.Backward(l.branches) {
		if !l.live.Has(branch.ID()) && l.decidesWhatMatters(branch) {
			l.mark(branch)
			l.propagate()
		}
	}
	l.branches = slices.DeleteFunc(l.branches, func(v *ir.Value) bool { return l.live.Has(v.ID()) })
}

// decidesWhatMatters reports whether a branch is the only way to a block that matters, or chooses between two such blocks.
// Were those sure to run whichever way it went, there would be a cycle through them, whose branches are live too.
func (l *liveness) decidesWhatMatters(branch *ir.Value) bool {
	var other *ir.Block
	for _, succ := range branch.Blocks() {
		switch {
		case !l.matters.Has(succ.ID()) || succ == other:
		case other != nil || succ.SinglePred() != nil && len(branch.Blocks()) > 1:
			return true
		default:
			other = succ
		}
	}
	return false
}

// markRoots marks the effects, and the edges that close cycles.
func (l *liveness) markRoots(f *pass.Func) {
	var seen ir.Set
	for _, b := range f.Flow.RPO() {
		seen.Add(b.ID())
		if slices.ContainsFunc(b.Succs(), func(succ *ir.Block) bool { return seen.Has(succ.ID()) }) {
			l.mark(b.Term())
		}
	}
	for v := range f.Instrs() {
		switch {
		case v.Op == ir.OpBr:
		case (v.Op == ir.OpCondBr || v.Op == ir.OpSwitch) && seen.Has(v.Block().ID()):
			l.branches = append(l.branches, v)
		case !legal.CanDelete(v):
			l.mark(v)
		}
	}
}

// skipRecords deals with the debug records between each dead branch and the block where its paths meet.
func (l *liveness) skipRecords(f *pass.Func) {
	post := f.Flow.PostDom()
	var seen ir.Set
	for _, b := range f.Flow.RPO() {
		join := post.IDom(b)
		if seen.Has(b.ID()) || len(b.Succs()) < 2 || l.live.Has(b.Term().ID()) || join == nil {
			continue
		}
		region := []*ir.Block{b}
		for i := 0; i < len(region); i++ {
			for _, succ := range region[i].Succs() {
				if succ != join && seen.Add(succ.ID()) {
					region = append(region, succ)
				}
			}
		}
		rewrite.SkipRecords(region[1:], join)
	}
}

func (l *liveness) sweep(f *pass.Func) {
	var dead []*ir.Value
	for v := range f.Instrs() {
		if !v.Op.IsTerminator() && !l.live.Has(v.ID()) {
			dead = append(dead, v)
		}
	}
	rewrite.SalvageDead(dead, func(v *ir.Value) bool { return !l.live.Has(v.ID()) })
	if f.HasRecords() && len(l.branches) > 0 {
		l.skipRecords(f)
	}
	// No path out of a dead branch has an effect or a cycle before they all meet, so any one will do.
	for _, branch := range l.branches {
		rewrite.KeepEdge(branch.Block(), branch.Succ(0))
	}
	for _, v := range slices.Backward(dead) {
		if v.IsUsed() {
			v.ReplaceUses(v.Type.Placeholder())
		}
		if !v.IsErased() {
			v.Erase()
		}
	}
	if len(l.branches) > 0 {
		rewrite.DeleteUnreachable(f.Func)
	}
	f.Count("instructions deleted", len(dead))
	f.Count("branches deleted", len(l.branches))
}
