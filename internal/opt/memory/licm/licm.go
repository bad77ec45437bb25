// Package licm moves work out of loops: what does not change goes before, what only the end needs goes
// after, and memory that the loop updates in place lives in a register meanwhile.
//
//	loop:  %k = load i32, ptr %scale           %k = load i32, ptr %scale
//	       %s = load i32, ptr %sum             %first = load i32, ptr %sum
//	       %t = add i32 %s, %k          =>     loop:  %s = phi i32 [ %first, … ], [ %t, %loop ]
//	       store i32 %t, ptr %sum                     %t = add i32 %s, %k
//	                                           exit:  store i32 %t, ptr %sum
//
// There are four changes, each with its own condition:
//
//   - Hoisting (this file): the operands are invariant, the loop writes nothing that the instruction reads, and the
//     instruction is either guaranteed to execute or safe to speculate.
//   - Sinking (sink.go): only the exits use the instruction, and the loop writes nothing that it reads.
//   - Regrouping (regroup.go): the arithmetic is associative, and flags that the new grouping could break are dropped.
//   - Promotion to a register (promote.go): nothing else in the loop writes the memory. The stores move to the exits only
//     if nothing else reads it either, and if the loop is sure to store or no other thread can see the object.
package licm

import (
	"strconv"

	"github.com/gyre/gyre/internal/analysis/legal"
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
	Params:  "allowspeculation pieces-only",
	Loop:    run,
}

type mover struct {
	f         *pass.Func
	l         *flow.Loop
	dom       *flow.DomTree
	preheader *ir.Block
	own       []*ir.Block // those in no inner loop
	speculate bool        // a load that might not have run may be hoisted, and memory promoted

	firstTrip   legal.FirstTrip
	beforeExits *ir.Block // the last block that dominates all the ways out; set for promotion only
	accesses

	hoisted, sunk, promoted int
	reason                  *why.Reason // of the first invariant access that had to stay
}

func run(f *pass.Func, l *flow.Loop) *why.Reason {
	if f.Args.Has("pieces-only") && !l.HasHint(rewrite.PieceHint) {
		return nil
	}
	if !l.IsSimplified() {
		return rewrite.NotSimplified(l)
	}
	if l.HasHint("llvm.licm.disable") {
		return why.Because("Disabled", l.Header.First(), "the loop's metadata forbids it")
	}
	m := mover{f: f, l: l, dom: f.Dom(), preheader: l.Preheader(), speculate: f.Args.Bool("allowspeculation", true)}
	m.own = m.ownBlocks(l)
	m.firstTrip = legal.FirstTripOf(l, f.Loops(), m.dom)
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

func (m *mover) wantsReason() bool { return m.reason == nil && m.f.Listening() }

func (m *mover) decline(code string, at *ir.Value, hint, format string, args ...any) {
	if m.wantsReason() {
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
	case !legal.CanMove(v):
		return false
	case v.Op == ir.OpLoad:
		return m.canHoistLoad(v)
	}
	return (legal.CanSpeculate(v) || m.firstTrip.Executes(v)) && m.isUndisturbed(v)
}

func (m *mover) canHoistLoad(load *ir.Value) bool {
	if !m.firstTrip.Executes(load) && (!m.speculate || !legal.CanSpeculateAt(load, m.preheader.Term())) {
		m.decline("ConditionalLoad", load, "",
			"%v is invariant, but may not run, and its address is not known to be valid", load)
		return false
	}
	return m.isUndisturbed(load)
}

func (m *mover) moveUp(v *ir.Value) {
	how := rewrite.GuaranteedIf(m.firstTrip.Executes(v))
	m.dropInnerScopes(v)
	rewrite.Hoist(v, m.preheader.Term(), how)
	m.hoisted++
	if simpler := fold.Fold(v); simpler != nil && simpler != v {
		v.Replace(simpler)
	}
}
