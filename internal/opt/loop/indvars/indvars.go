// Package indvars simplifies a loop's counters and what is computed from them.
//
//	for (int i = 7; i*i < 1000; ++i)        for (long k = 7; k != 32; ++k)
//	    a[i] = i < 100;                =>       a[k] = 1;
//	use(i);                                 use(32);
//
// Each rewrite puts, in place of a value, one that scalar evolution shows to be equal wherever the old one is not poison.
// Each stage asks all its questions before it edits, since an edit makes the analysis forget.
package indvars

import (
	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

var replaceExitValues = &pass.Flag{
	Name:    "replexitval",
	Kind:    pass.StringFlag,
	Help:    "when indvars computes a loop's results after it: cheap also does so at any cost if the loop can then go",
	Choices: []string{"never", "cheap", "always"},
}

// Pass is indvars. With <canonical>, each loop is left with one counter that starts at zero and steps by one.
var Pass = &pass.Pass{
	Name:    "indvars",
	Summary: "replace exit values, rewrite exit tests, and widen and merge counters",
	Params:  "canonical indvars-widen",
	Flags:   []*pass.Flag{replaceExitValues},
	Loop:    run,
}

// A simplifier works on one loop, which is in simplified and LCSSA form.
type simplifier struct {
	f    *pass.Func
	s    *scev.Analysis
	loop *flow.Loop

	scope      *scev.Scope // of the last block that was asked about
	scopeBlock *ir.Block
}

func run(f *pass.Func, l *flow.Loop) *why.Reason {
	if !l.IsSimplified() || l.Header.InsertionPoint() == nil {
		return rewrite.NotSimplified(l)
	}
	z := &simplifier{f: f, s: f.SCEV(), loop: l}
	z.integerCounters()
	reason := z.replaceExitValues()
	z.simplifyUsers()
	if f.Args.Bool("indvars-widen", true) && z.widenCounters() {
		z.simplifyUsers()
	}
	z.count("counters merged", z.expander().MergeCounters(l))
	z.simplifyExits()
	if f.Args.Has("canonical") {
		z.canonicalise()
	}
	z.rewriteExitTests()
	rewrite.DeleteDeadPhis(l.Header)
	return reason
}

func (z *simplifier) expander() *expand.Expander { return expand.New(z.s, z.f.Target) }

func (z *simplifier) count(what string, n int) {
	if n > 0 {
		z.f.Count(what, n)
	}
}

// at returns the scope of an instruction. Without assumptions, that is the same throughout a block.
func (z *simplifier) at(v *ir.Value) *scev.Scope {
	if z.scopeBlock != v.Block() || z.f.Module().Lookup("llvm.assume") != nil {
		z.scope, z.scopeBlock = z.s.At(v), v.Block()
	}
	return z.scope
}

// edits are changes that are put off until a stage has asked all its questions.
type edits []func()

func (z *simplifier) apply(list edits) {
	for _, edit := range list {
		edit()
	}
	z.scopeBlock = nil
}

// entry returns the last place before the loop.
func (z *simplifier) entry() *ir.Value { return z.loop.Preheader().Term() }

// setCondition gives a branch another condition.
func setCondition(branch, cond *ir.Value) {
	old := branch.Arg(0)
	branch.SetArg(0, cond)
	rewrite.DeleteIfDead(old)
}
