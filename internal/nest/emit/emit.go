// Package emit turns the model of a nest into code, behind the run-time check of its assumptions.
//
//	if (the sizes are large enough && the assumptions hold) the new nest; else the original;
//
// The original stays as it is, unless there is nothing to check. check.go makes the check, loops.go the control flow,
// values.go the arithmetic, and memory.go the accesses.
package emit

import (
	"slices"

	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/poly"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
)

type emitter struct {
	*nest.Nest
	f        *ir.Func
	s        *scev.Analysis
	target   *target.Target
	expander *expand.Expander
	loc      *ir.Node

	original    *ir.Block // its new preheader
	isChecked   bool
	hoisted     map[*ir.Value]*ir.Value
	mayBePoison map[poly.Symbol]bool

	scopes     []*scope // from the outside in
	depths     map[*ir.Value]int
	symbols    map[poly.Symbol]*ir.Value
	vars       map[*nest.Var]*ir.Value
	isLeftOver bool       // the code in hand makes few trips
	vector     *nest.Loop // the one whose lanes the code in hand has, or nil

	arrays map[*nest.Array]*array
	known  []cell   // in the straight code in hand
	group  *ir.Node // of the accesses of the parallel loop in hand
}

// Version puts the code of a nest beside the original, to run if its assumptions hold and its thresholds are not negative.
// [WhyNot] must have allowed it.
func Version(n *nest.Nest, thresholds []poly.Poly, s *scev.Analysis, t *target.Target) (originalStays bool) {
	e := &emitter{
		Nest: n, f: n.Entry.Func, s: s, target: t, expander: expand.New(s, t), loc: n.Entry.Term().Loc,
		hoisted: map[*ir.Value]*ir.Value{}, depths: map[*ir.Value]int{}, symbols: map[poly.Symbol]*ir.Value{},
		mayBePoison: map[poly.Symbol]bool{}, vars: map[*nest.Var]*ir.Value{}, arrays: map[*nest.Array]*array{},
	}
	e.original = rewrite.SplitBlock(n.Entry.Term(), ".original")
	e.push(e.before(n.Entry.Term()), true)
	e.check(thresholds)

	// From here until the new code is joined in, the control flow is not whole, and no analysis is asked.
	start := e.b().Block
	e.prepareArrays()
	start.Term().Erase()
	e.scopes[0].at.Next, e.scopes[0].at.Fold = nil, foldPlainly
	e.body(n.Body)
	e.releaseArrays()
	e.redeclareScopes()
	e.join()
	e.expander.Keep() // not before, since the loops may use a parameter that the check does not
	if !e.isChecked {
		rewrite.DeleteCutOff(s.Graph(), e.original)
	}
	return e.isChecked
}

func (e *emitter) before(v *ir.Value) ir.Builder {
	return ir.Builder{Block: v.Block(), Next: v, Loc: e.loc, Fold: fold.Quick}
}

// join makes the new code go on where the original ends, with its results.
func (e *emitter) join() {
	var results []*ir.Value
	for _, r := range e.Results {
		results = append(results, e.expr(r.Value))
	}
	end, after := e.b().Block, rewrite.SplitForJoin(e.Exit.FirstNonPhi(), ".joined")
	e.b().Br(after)
	for i, r := range e.Results {
		variable := rewrite.NewSSAUpdater(r.Of)
		variable.Define(r.Of.Block(), r.Of)
		variable.Define(end, results[i])
		for _, use := range slices.Collect(r.Of.Uses()) {
			if use.Block() != r.Of.Block() && !slices.Contains(e.Blocks, use.Block()) {
				variable.Rewrite(use)
			}
		}
		variable.RewriteRecords(r.Of)
	}
	rewrite.ConfineRecords(append(slices.Clone(e.Blocks), e.Exit))
	rewrite.EndVariables(e.Blocks, end)
}

// foldPlainly looks no further than an instruction's constants, since a phi may still lack its back edge.
func foldPlainly(v *ir.Value) *ir.Value {
	switch {
	case v.AllArgs((*ir.Value).IsConst):
		return fold.Quick(v)
	case (v.Op == ir.OpAdd || v.Op == ir.OpGEP && v.NumArgs() == 2) && v.Arg(1).IsZero() && v.Arg(0).Type == v.Type, v.Op == ir.OpMul && v.Arg(1).IsOne():
		return v.Arg(0)
	}
	return nil
}
