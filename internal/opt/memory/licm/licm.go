// Package licm moves work out of loops: what does not change goes before, what only the end needs goes
// after, and memory that the loop updates in place lives in a register meanwhile.
//
//	loop:  %k = load i32, ptr %scale           %k = load i32, ptr %scale
//	       %s = load i32, ptr %sum             %first = load i32, ptr %sum
//	       %t = add i32 %s, %k          =>     loop:  %s = phi i32 [ %first, … ], [ %t, %loop ]
//	       store i32 %t, ptr %sum                     %t = add i32 %s, %k
//	                                           exit:  store i32 %t, ptr %sum
//
// It is legal when nothing else in the loop touches the memory, and when the moved instruction either was
// sure to run or is harmless. A store is never harmless unless no other thread can see the object.
package licm

import (
	"slices"
	"strconv"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/memory"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/why"
)

// Pass is loop-invariant code motion.
var Pass = &pass.Pass{
	Name:    "licm",
	Summary: "hoist invariant code, sink code that only the exits need, and keep memory in registers",
	Params:  "allowspeculation",
	Uses:    "domtree loops aa",
	Loop:    run,
}

type mover struct {
	f         *pass.Func
	l         *flow.Loop
	dom       *flow.DomTree
	preheader *ir.Block
	own       []*ir.Block // those in no inner loop
	speculate bool        // a load or call may lose its metadata in order to move

	// frontier is the first instruction that the first iteration may not reach, and sure holds the blocks that it does enter.
	frontier    *ir.Value
	sure        []*ir.Block
	beforeExits *ir.Block // the last block that dominates all the ways out
	accesses

	hoisted, sunk, promoted int
	reason                  *why.Reason // of the first invariant access that had to stay
}

func run(f *pass.Func, l *flow.Loop) *why.Reason {
	if !l.IsSimplified() {
		return rewrite.NotSimplified(l)
	}
	if l.HasHint("llvm.licm.disable") {
		return why.Because("Disabled", l.Header.First(), "the loop's metadata forbids it")
	}
	m := mover{f: f, l: l, dom: f.Dom(), preheader: l.Preheader(), speculate: f.Args.Bool("allowspeculation", true)}
	m.own = m.ownBlocks(l)
	m.findSureBlocks()
	m.sink()
	m.hoist()
	if m.promote() {
		m.hoist()
	}
	f.Count("instructions hoisted", m.hoisted)
	f.Count("instructions sunk", m.sunk)
	f.Count("locations promoted", m.promoted)
	if !f.Listening() {
		return m.reason
	}
	if m.promoted > 0 {
		f.Applied(l, "Promoted", "kept %s in registers", count(m.promoted, "memory location"))
	}
	if m.hoisted > 0 {
		f.Applied(l, "Hoisted", "hoisted %s", count(m.hoisted, "instruction"))
	}
	if m.sunk > 0 {
		f.Applied(l, "Sunk", "sank %s", count(m.sunk, "instruction"))
	}
	return m.reason
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func (m *mover) decline(code string, at *ir.Value, hint, format string, args ...any) {
	if m.reason == nil {
		m.reason = why.Because(code, at, format, args...).Try(hint)
	}
}

// ownBlocks steps over inner loops, so that a deep nest is not walked once for each level.
func (m *mover) ownBlocks(l *flow.Loop) (own []*ir.Block) {
	if l.IsInnermost() {
		return l.Blocks()
	}
	loops := m.f.Loops()
	for rest := l.Blocks(); len(rest) > 0; {
		if inner := loops.Of(rest[0]); inner != l {
			rest = rest[inner.NumBlocks():]
		} else {
			own, rest = append(own, rest[0]), rest[1:]
		}
	}
	return own
}

// findSureBlocks follows the first iteration for as long as nothing can end it or hold it up for ever.
func (m *mover) findSureBlocks() {
	latch, loops := m.l.Latch(), m.f.Loops()
	for _, b := range m.l.Blocks() {
		inner := loops.Of(b)
		if m.dom.Dominates(b, latch) {
			m.sure = append(m.sure, b)
		}
		for v := b.First(); v != nil; v = v.Next() {
			if !v.FallsThrough() || inner != m.l && v.Ordering() != ir.NotAtomic {
				m.frontier = v
				return
			}
		}
		if m.frontier = b.Term(); inner != m.l && !inner.MustProgress() || m.mayStray(b) {
			return
		}
	}
}

// mayStray reports whether a block may leave the loop on the first iteration, or enter a cycle that is no loop.
func (m *mover) mayStray(b *ir.Block) bool {
	for _, succ := range b.Succs() {
		if !m.l.Contains(succ) {
			if !m.l.Owns(b) || m.firstTarget(b.Term()) == nil || !m.l.Contains(m.firstTarget(b.Term())) {
				return true
			}
		} else if !m.dom.Dominates(succ, b) && len(succ.Preds()) > 1 && m.comesBefore(succ, b) {
			return true
		}
	}
	return false
}

// maxSureBlocks bounds the blocks that are followed, which keeps the test for cycles cheap.
const maxSureBlocks = 64

func (m *mover) comesBefore(a, b *ir.Block) bool {
	at := slices.Index(m.l.Blocks()[:min(m.l.NumBlocks(), maxSureBlocks)], b)
	return at < 0 || slices.Contains(m.l.Blocks()[:at], a)
}

// firstTarget returns where a branch goes on the first iteration, if the header's starting values decide that.
func (m *mover) firstTarget(term *ir.Value) *ir.Block {
	if term.Op != ir.OpCondBr || term.Arg(0).Op != ir.OpICmp {
		return nil
	}
	args := term.Arg(0).AppendArgs(make([]*ir.Value, 0, 2))
	for i, arg := range args {
		if arg.Op == ir.OpPhi && arg.Block() == m.l.Header {
			args[i] = arg.ArgFrom(m.preheader)
		} else if m.l.Defines(arg) {
			return nil
		}
	}
	if holds, known := facts.At(m.preheader.Term(), m.dom).Compare(term.Arg(0).Pred(), args[0], args[1]); known {
		return rewrite.KnownTarget(term, term.Arg(0).Type.Bool(holds))
	}
	return nil
}

// isSure reports whether an instruction runs whenever the loop is entered.
func (m *mover) isSure(v *ir.Value) bool {
	return slices.Contains(m.sure, v.Block()) && (v.Block() != m.frontier.Block() || !m.frontier.Precedes(v))
}

func (m *mover) hoist() {
	// What is invariant in an inner loop has been moved to its preheader already.
	for _, b := range m.own {
		for v := range b.Instrs() {
			switch {
			case v.Op == ir.OpPhi || v.Op.IsTerminator():
			case !m.l.HasInvariantArgs(v):
				m.regroup(v)
			case m.canHoist(v):
				m.moveUp(v)
			}
		}
	}
}

func (m *mover) canHoist(v *ir.Value) bool {
	switch {
	case v.Op.IsPure():
		return true
	case v.Op.IsDivision():
		return facts.Speculatable(v) || m.isSure(v)
	case v.Op == ir.OpLoad:
		return m.canHoistLoad(v)
	case v.Op == ir.OpCall:
		return isMovableCall(v) && (m.isSure(v) || facts.Speculatable(v)) && m.isUndisturbed(v)
	}
	return false
}

func isMovableCall(call *ir.Value) bool {
	return !call.HasSideEffects() && !call.IsConvergent() && !call.Type.IsToken() && len(call.Site().Bundles) == 0 &&
		call.ValueAttr(ir.NoAlias) == nil && !call.Func().Has(ir.PresplitCoroutine)
}

func (m *mover) canHoistLoad(load *ir.Value) bool {
	if load.Access() != ir.Read {
		return false
	}
	if !m.isSure(load) && (!m.speculate || !memory.CanSpeculateLoad(load, m.preheader.Term())) {
		m.decline("ConditionalLoad", load, "read it into a local variable before the loop",
			"%v is invariant, but may not run, and its address is not known to be valid", load)
		return false
	}
	return m.isUndisturbed(load)
}

func (m *mover) moveUp(v *ir.Value) {
	if !v.Op.IsPure() {
		if !m.isSure(v) {
			v.DropUndefinedPromises()
		}
		m.dropInnerScopes(v)
	}
	m.hoisted++
	v.MoveBefore(m.preheader.Term())
	if simpler := fold.Fold(v); simpler != nil && simpler != v {
		v.Replace(simpler)
	} else if v.Op != ir.OpCall {
		v.Loc = nil // stepping must not seem to enter the loop early
	}
}
