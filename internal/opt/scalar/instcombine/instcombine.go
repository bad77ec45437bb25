// Package instcombine rewrites short runs of instructions into cheaper or more canonical ones, until none is left:
//
//	%a = add i32 %x, 1                 %b = add i32 %x, 3
//	%b = add i32 %a, 2         =>      %c = shl i32 %b, 3
//	%c = mul i32 %b, 8
//
// A replacement must refine what it replaces: it may be poison less often, never more. The control flow stays as it is.
// What can be said in a line is in the rules directory, where a test proves it. The rest is in Go, a file for each subject.
package instcombine

import (
	"embed"
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/rules"
)

// Pass is instcombine.
var Pass = &pass.Pass{
	Name:       "instcombine",
	Summary:    "rewrite runs of instructions into cheaper, canonical ones",
	Params:     "verify-fixpoint max-iterations=",
	Idempotent: true,
	Func:       run,
}

//go:embed rules
var ruleFiles embed.FS

// Rules are the rewrites that make new instructions. Those that make none are [fold.Identities].
var Rules = rules.Set{Files: ruleFiles}

const (
	maxRewritesPerInstr = 32 // on average; far beyond what rules that cannot loop need
	maxNotifiedUsers    = 64 // users of a changed value that are looked at again
	bigPhi              = 16 // a phi with more entries waits until the rest has settled
	maxPhiEntries       = 64 // of a phi that an operation is moved into
)

// A combiner lasts as long as its function's journal, so that a run need only look at what has changed since the last.
type combiner struct {
	f   *pass.Func
	dom *flow.DomTree

	started bool
	edits   int // how many of the journal's have been dealt with

	work, later []*ir.Value
	queued      ir.Set
	notified    ir.Set          // values whose users the present catchUp has queued
	roots       []*ir.Value     // calls of sqrt that have had to stay; a change far above one may yet tell its operand's sign
	sunk        ir.Set          // each moves once in a run, or a chain of values would walk down a chain of blocks
	insertsLeft int             // for extractTogether
	order       ir.Table[int32] // each block's place in reverse post-order, once that is needed

	// While an instruction is visited, these stand just before it.
	b     ir.Builder
	facts facts.Query
}

var combinerOf = pass.Analysis[*combiner]{
	Name:  "instcombine-worklist",
	Lasts: pass.SelfUpdating,
	Compute: func(f *pass.Func) *combiner {
		c := pass.Scratch[combiner](f)
		*c = combiner{b: ir.Builder{Fold: fold.Fold}, work: c.work, queued: c.queued[:0], notified: c.notified[:0], sunk: c.sunk[:0]}
		return c
	},
}

func run(f *pass.Func) {
	c := combinerOf.Of(f)
	c.f, c.dom, c.order = f, f.Dom(), nil
	c.work, c.later = c.work[:0], c.later[:0]
	clear(c.queued)
	clear(c.sunk)
	c.insertsLeft = insertsPerInstr * f.Len()
	sweeps := max(f.Args.Int("max-iterations", 1), 1)
	if f.Args.Has("verify-fixpoint") {
		sweeps = maxRewritesPerInstr
	}
	for i := range sweeps {
		before := f.Version()
		c.seed(!c.started || i > 0)
		c.drain()
		if f.Version() == before {
			break
		}
	}
}

// seed queues every instruction, or those near an edit since the last run, so that definitions come before uses.
func (c *combiner) seed(all bool) {
	if all {
		c.started, c.edits = true, len(c.f.Journal().Edits())
		c.work = slices.Grow(c.work, c.f.Len())
		c.queued = slices.Grow(c.queued, c.f.NumValues()/64)
	} else {
		c.catchUp()
		c.retryRoots()
	}
	if !all && len(c.work)+len(c.later) == 0 {
		return
	}
	c.work, c.later = c.work[:0], c.later[:0]
	for _, b := range slices.Backward(c.f.Flow.RPO()) {
		for v := range b.Backward() {
			switch {
			case !all && !c.queued.Has(v.ID()), isBareJump(v):
			case rewrite.IsDead(v):
				v.Erase()
			default:
				c.queued.Add(v.ID())
				c.work = append(c.work, v)
			}
		}
	}
}

// isBareJump reports whether v is an unconditional branch, as one instruction in eight is. There is nothing to combine in it.
func isBareJump(v *ir.Value) bool { return v.Op == ir.OpBr }

func (c *combiner) push(v *ir.Value) {
	switch {
	case v.Block() == nil || isBareJump(v) || !c.queued.Add(v.ID()):
	case v.Op == ir.OpPhi && v.NumArgs() > bigPhi:
		c.later = append(c.later, v)
	default:
		c.work = append(c.work, v)
	}
}

func (c *combiner) pushUsers(v *ir.Value) {
	pushed := 0
	for user := range v.Users() {
		if pushed == maxNotifiedUsers {
			break
		}
		c.push(user)
		pushed++
	}
}

// catchUp queues what the journal's new edits may have made worth another look. The earliest edit ends up on top.
func (c *combiner) catchUp() {
	edits := c.f.Journal().Edits()
	for i := len(edits) - 1; i >= c.edits; i-- {
		edit := edits[i]
		v := edit.Value
		moved := edit.Kind == ir.Inserted && i > 0 && edits[i-1].Value == v && edits[i-1].Kind == ir.Removed
		if edit.Kind == ir.Removed || v.Block() == nil || moved && v.Op.IsPure() {
			continue
		}
		// Losing a use matters when one is left, which many rules ask for, or none; and to an allocation, which may then be dead.
		if !moved && (edit.Kind != ir.Released || v.HasOneUse()) && c.notified.Add(v.ID()) {
			c.pushUsers(v)
		}
		if edit.Kind != ir.Released || v.NumUses() <= 1 || v.Op == ir.OpAlloca || v.Op == ir.OpCall {
			c.push(v)
		}
	}
	for _, edit := range edits[c.edits:] {
		c.notified.Remove(edit.Value.ID())
	}
	c.edits = len(edits)
}

func (c *combiner) drain() {
	budget := maxRewritesPerInstr * (c.f.Len() + 8)
	for c.catchUp(); len(c.work)+len(c.later) > 0; c.catchUp() {
		if len(c.work) == 0 {
			c.work, c.later = c.later, c.work
		}
		v := c.work[len(c.work)-1]
		c.work = c.work[:len(c.work)-1]
		c.queued.Remove(v.ID())
		if v.Block() == nil || !c.dom.Reachable(v.Block()) {
			continue
		} else if improved := c.visit(v); improved {
			c.f.Count("instructions combined", 1)
			budget--
		}
		if budget == 0 {
			c.f.OutOfBudget("rewrites per instruction")
			c.edits = len(c.f.Journal().Edits())
			return
		}
	}
}

// visit improves one instruction by one step, and reports whether it did.
func (c *combiner) visit(v *ir.Value) bool {
	if rewrite.IsDead(v) {
		v.Erase()
		return true
	}
	c.b.Block, c.b.Next, c.b.Loc = v.Block(), v, v.Loc
	c.facts = facts.At(v, c.dom)
	result := c.combine(v)
	switch {
	case result == nil:
		return c.sink(v)
	case result != v:
		if result.IsInstr() {
			result.NameAfter(v, "")
		}
		if v.Op == ir.OpSelect && result.Op == ir.OpSelect && !result.IsUsed() {
			result.CopyMeta(v, ir.MetaUnpredictable) // or the back end may turn it into a branch
		}
		v.ReplaceUses(result)
		if rewrite.IsDead(v) {
			v.Erase()
		}
	}
	return true
}

// combine returns a replacement for an instruction, or the instruction itself
// if it has been edited or erased, or nil if there is nothing to do. So do all the methods that it calls.
func (c *combiner) combine(v *ir.Value) *ir.Value {
	if v.IsUsed() && !v.Has(ir.MustTail) {
		if result := fold.Simplify(v, c.dom); result != nil {
			return result
		}
	}
	if orderOperands(v) {
		return v
	}
	var args [4]*ir.Value // no rule has more operands, with a callee
	if v.NumArgs() <= len(args) && v.IsUsed() {
		if result := Rules.Apply(v, v.AppendArgs(args[:0]), c.facts, &c.b); result != nil {
			return result
		}
	}
	for _, step := range stepsFor(v) {
		if result := step(c, v); result != nil {
			return result
		}
	}
	return nil
}

// orderOperands moves a constant to the right.
func orderOperands(v *ir.Value) bool {
	swappable := v.Op.IsCommutative() || v.Op.IsCompare() || v.Intrinsic().IsCommutative()
	if !swappable || !v.Arg(0).IsConst() || v.Arg(1).IsConst() {
		return false
	}
	v.SwapArgs(0, 1)
	if v.Op.IsCompare() {
		v.SetPred(v.Pred().Swapped())
	}
	return true
}

// erase deletes an instruction that has no uses, whatever its effects.
func erase(v *ir.Value) *ir.Value {
	v.Erase()
	return v
}

// supplant replaces an instruction whatever its effects.
func supplant(v, with *ir.Value) *ir.Value {
	if v.IsUsed() {
		v.Replace(with)
		return v
	}
	return erase(v)
}

func withArg(v *ir.Value, i int, arg *ir.Value) *ir.Value {
	v.SetArg(i, arg)
	return v
}

// rebuild makes an instruction like v but for one operand, or returns what that folds to.
func rebuild(b ir.Builder, v, old, with *ir.Value) *ir.Value {
	twin := b.Block.Func.Clone(v, func(arg *ir.Value) *ir.Value {
		if arg == old {
			return with
		}
		return arg
	}, nil)
	if twin.Op == ir.OpCall {
		annotation.DropUndefined(twin)
	}
	if folded := fold.Fold(twin); folded != nil {
		twin.Erase()
		return folded
	}
	return b.Insert(twin)
}
