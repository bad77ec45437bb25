package loop

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

// Rotate moves a loop's test from its top to its bottom, and puts a copy of it before the loop.
//
//	while (i < n) { body; i++ }   =>   if (i < n) do { body; i++ } while (i < n)
//
// The body is then guaranteed to execute once the loop is entered, which lets other passes hoist from it.
// It is legal when the header can be copied: nothing in it is convergent or forbids duplication.
var Rotate = &pass.Pass{
	Name:    "loop-rotate",
	Summary: "turn while loops into guarded do-while loops",
	Params:  "header-duplication",
	Lacks:   "prepare-for-lto",
	Flags:   []*pass.Flag{maxHeaderFlag},
	Loop:    rotate,
}

var maxHeaderFlag = &pass.Flag{Name: "rotation-max-header-size", Kind: pass.IntFlag, Help: "the largest header that loop-rotate copies (default 16)"}

const (
	defaultMaxHeader = 16
	// guardOdds is how many times as often a profiled loop is taken to be entered as to be skipped.
	guardOdds = 127
)

func rotate(f *pass.Func, l *flow.Loop) *why.Reason {
	if l.Preheader() == nil || l.Latch() == nil {
		return rewrite.NotSimplified(l)
	}
	meta := l.Meta()
	folded := foldLatch(l)
	f.Loops() // brings l up to date
	if folded {
		l.SetMeta(meta)
	}
	if l.NumBlocks() == 1 || l.IsRotated() && !folded && !rotationRemovesPhi(l) {
		return nil
	}
	if reason := whyNotRotate(f, l); reason != nil {
		return reason
	}
	f.Applied(l, "Rotated", "moved its test to the bottom")
	l.SetMeta(nil)
	if latch := rotateHeader(f, l); meta != nil {
		latch.Term().SetMeta(ir.MetaLoop, meta)
	}
	return nil
}

// foldLatch moves a latch that only steps a counter up into the exiting block before it, so that a loop
// which is nearly bottom-tested need not have its header copied.
func foldLatch(l *flow.Loop) bool {
	latch := l.Latch()
	test := latch.SinglePred()
	followsExitTest := test != nil && test.Term().Op == ir.OpCondBr && l.Owns(test) && l.IsExiting(test)
	if !followsExitTest || latch.SingleSucc() == nil || latch.IsPinned() || latch.HasPhis() {
		return false
	}
	// All that moves is pure, so it may run on the last trip too. It must not keep a counter's old value alive beside its new one.
	steps, isOutside := 0, func(user *ir.Value) bool { return !l.Defines(user) }
	for v := range latch.Instrs() {
		switch {
		case v == latch.Term() || v.Op == ir.OpTrunc || v.Op == ir.OpZExt || v.Op == ir.OpSExt:
		case isStep(v) && (len(l.Exiting()) == 1 || !ir.Any(v.Arg(0).Users(), isOutside)):
			steps++
		default:
			return false
		}
	}
	if steps > 1 {
		return false
	}
	for latch.First() != latch.Term() {
		rewrite.Hoist(latch.First(), test.Term(), rewrite.Speculative)
	}
	rewrite.DissolveRecords(latch)
	l.Header.RenameInPhis(latch, test)
	test.Term().ReplaceBlock(latch, l.Header)
	latch.Erase()
	return true
}

func isStep(v *ir.Value) bool {
	if v.Op == ir.OpGEP {
		_, constant := v.ConstOffset()
		return constant
	}
	return v.Op == ir.OpAdd || v.Op == ir.OpSub || v.Op.IsBitwise() || v.Op.IsShift()
}

// rotationRemovesPhi reports whether a loop that has tests at both ends gains by having them together at the bottom.
func rotationRemovesPhi(l *flow.Loop) bool {
	return ir.Any(l.Header.Phis(), func(phi *ir.Value) bool { return servesOnlyExit(l, phi) || isExitFlag(l, phi) })
}

// isExitFlag reports whether a header phi is a boolean by which one trip tells the next to leave at once.
func isExitFlag(l *flow.Loop, phi *ir.Value) bool {
	if !l.IsExiting(l.Header) {
		return false
	}
	readsFlag := func(g guards.Guard) bool { return g.Cond == phi || g.Cond.Op == ir.OpTrunc && g.Cond.Arg(0) == phi }
	for _, succ := range l.Header.Succs() {
		if l.Contains(succ) {
			return ir.Any(guards.OnEdge(l.Header, succ).Parts(), readsFlag)
		}
	}
	return false
}

// servesOnlyExit reports whether a header phi is used only by the header's exit, so that rotating a loop with two tests removes it.
func servesOnlyExit(l *flow.Loop, phi *ir.Value) bool {
	user := phi.OnlyUser()
	return user != nil && !l.Defines(user) && slices.Contains(l.Header.Succs(), user.Block())
}

func whyNotRotate(f *pass.Func, l *flow.Loop) *why.Reason {
	header, test := l.Header, l.Header.Term()
	if test.Op != ir.OpCondBr || !l.IsExiting(header) {
		return why.Because("NoTestAtTop", test, "it does not start with a test that can leave it")
	}
	if header.IsPinned() || slices.ContainsFunc(test.Blocks(), (*ir.Block).IsPinned) {
		return why.Because("AddressTaken", test, "the address of one of its labels is taken")
	}
	size, limit := 0, f.Settings.Int(maxHeaderFlag, defaultMaxHeader)
	if !f.Args.Bool("header-duplication", true) || f.Has(ir.MinSize) {
		limit = 0
	}
	for v := range header.Instrs() {
		if !legal.CanCopy(v) {
			return why.Because("CannotDuplicate", v, "%v must not be copied", v)
		}
		size += f.Target.Cost(v, target.Size)
	}
	if size > limit && !l.HasHint("llvm.loop.vectorize.enable") {
		return why.Because("HeaderTooLarge", test, "the code before its test has size %d, and the limit for copying is %d", size, limit)
	}
	return nil
}

// rotateHeader runs the header's first execution in the preheader, which leaves the header as the latch. It returns the latch.
func rotateHeader(f *pass.Func, l *flow.Loop) *ir.Block {
	header, preheader := l.Header, l.Preheader()
	body := header.Succs()[slices.IndexFunc(header.Succs(), l.Contains)]
	if body.SinglePred() == nil {
		body = rewrite.SplitEdge(header, body) // it heads an inner loop, which must stay apart
	}
	rewrite.FoldPhis(body)

	dom := f.Dom()
	first := copyHeader(header, preheader, l)
	separateScopes(header, body)
	for _, succ := range header.Succs() {
		for phi := range succ.Phis() {
			phi.AddIncoming(first.Value(phi.ArgFrom(header)), preheader)
		}
	}
	header.RemoveFromPhis(preheader)
	for v := range header.Instrs() {
		if !v.Type.IsVoid() {
			rewrite.RepairUses(dom, v, preheader, first.Value(v))
		}
	}
	first.JoinRecords(header, preheader)
	splitWeights(header.Term(), preheader.Term(), body)
	if guard := preheader.Term(); rewrite.KnownTarget(guard, guard.Arg(0)) == body {
		rewrite.KeepEdge(preheader, body)
	}
	f.Count("headers copied", 1)
	latch := header.SinglePred()
	if merged := rewrite.MergeIntoPred(header); merged {
		return latch
	}
	return header
}

// copyHeader replaces the preheader's jump by the header's code for the first iteration. What is invariant moves instead.
func copyHeader(header, preheader *ir.Block, l *flow.Loop) *rewrite.Cloner {
	first := &rewrite.Cloner{Fold: fold.Fold}
	first.RenewScopes(header)
	for phi := range header.Phis() {
		first.Map(phi, phi.ArgFrom(preheader))
	}
	jump, test := preheader.Term(), header.Term()
	for v := header.FirstNonPhi(); v != test; {
		next := v.Next()
		invariant := v.Op.IsPure() && l.HasInvariantArgs(v)
		if invariant {
			first.Map(v, v) // so that only its debug records are copied
		}
		first.Instr(v, ir.Before(jump))
		if invariant {
			rewrite.Hoist(v, jump, rewrite.Guaranteed)
		}
		v = next
	}
	jump.Erase()
	first.Instr(test, ir.Builder{Block: preheader})
	return first
}

// separateScopes ends the noalias scopes and access groups that relate the header to the body within one iteration.
// Once rotated, the header runs in an iteration with the body before it, to which none of that applies.
func separateScopes(header, body *ir.Block) {
	for v := range header.Instrs() {
		if v.Intrinsic() == ir.NoAliasScopeDecl {
			ir.Before(body.InsertionPoint()).Insert(v.Func().Clone(v, nil, nil))
		} else if v.Meta(ir.MetaAccessGroup) != nil {
			v.SetMeta(ir.MetaAccessGroup, nil)
		}
	}
	rewrite.Rescope(header)
}

// splitWeights shares a test's profile between its two copies. The guard is taken to let nearly every entry in.
func splitWeights(latch, guard *ir.Value, body *ir.Block) {
	weights := latch.BranchWeights()
	if len(weights) != 2 {
		return
	}
	in := slices.Index(latch.Blocks(), body)
	if stay, leave := weights[in], weights[1-in]; stay > leave {
		weights[in] = stay - leave
		latch.SetBranchWeights(weights...)
		weights[in], weights[1-in] = guardOdds, 1
		guard.SetBranchWeights(weights...)
	}
}
