package legal

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

const (
	// maxDistance bounds the instructions that [ExecutesAfter] looks at.
	maxDistance = 256
	// maxTripBlocks bounds the blocks that a [FirstTrip] follows, which keeps the test for cycles cheap.
	maxTripBlocks = 64
)

// ExecutesAfter reports whether v is guaranteed to execute once an earlier instruction has begun to. It
// only knows of code that runs straight from one to the other, through jumps but no branches.
func ExecutesAfter(first, v *ir.Value) bool {
	for budget := maxDistance; first != v; budget-- {
		switch {
		case budget == 0 || !first.FallsThrough():
			return false
		case first.Op == ir.OpBr:
			first = first.Succ(0).First()
		case first.Op.IsTerminator():
			return false
		default:
			first = first.Next()
		}
	}
	return true
}

// A FirstTrip knows which instructions of a loop are guaranteed to execute whenever the loop is entered.
// It follows the first trip for as long as nothing can end it, or hold it up for ever.
type FirstTrip struct {
	loop    *flow.Loop
	dom     *flow.DomTree
	entered []*ir.Block
	// Frontier is the last instruction that is guaranteed to begin. It must stay in the loop while this is in use.
	Frontier *ir.Value
}

// FirstTripOf studies a simplified loop.
func FirstTripOf(l *flow.Loop, loops *flow.Loops, dom *flow.DomTree) FirstTrip {
	t := FirstTrip{loop: l, dom: dom}
	latch := l.Latch()
	for _, b := range l.Blocks() {
		inner := loops.Of(b)
		if dom.Dominates(b, latch) {
			t.entered = append(t.entered, b)
		}
		for v := b.First(); v != nil; v = v.Next() {
			// An inner loop that must make progress may still do so for ever.
			if !v.FallsThrough() || inner != l && v.MayMakeProgress() {
				t.Frontier = v
				return t
			}
		}
		t.Frontier = b.Term()
		if inner != l && !inner.MustProgress() || t.mayStray(b) {
			break
		}
	}
	return t
}

// Executes reports whether an instruction of the loop is guaranteed to execute.
func (t *FirstTrip) Executes(v *ir.Value) bool {
	return slices.Contains(t.entered, v.Block()) && (v.Block() != t.Frontier.Block() || !t.Frontier.Precedes(v))
}

// mayStray reports whether a block may leave the loop on the first trip, or enter a cycle that is no loop.
func (t *FirstTrip) mayStray(b *ir.Block) bool {
	for _, succ := range b.Succs() {
		if !t.loop.Contains(succ) {
			if !t.loop.Owns(b) || !t.staysAtFirst(b.Term()) {
				return true
			}
		} else if !t.dom.Dominates(succ, b) && len(succ.Preds()) > 1 && t.mayComeBefore(succ, b) {
			return true
		}
	}
	return false
}

func (t *FirstTrip) mayComeBefore(a, b *ir.Block) bool {
	blocks := t.loop.Blocks()
	at := slices.Index(blocks[:min(len(blocks), maxTripBlocks)], b)
	return at < 0 || slices.Contains(blocks[:at], a)
}

// staysAtFirst reports whether the header's starting values keep a branch in the loop.
func (t *FirstTrip) staysAtFirst(term *ir.Value) bool {
	if term.Op != ir.OpCondBr || term.Arg(0).Op != ir.OpICmp {
		return false
	}
	preheader := t.loop.Preheader()
	args := term.Arg(0).AppendArgs(make([]*ir.Value, 0, 2))
	for i, arg := range args {
		if arg.Op == ir.OpPhi && arg.Block() == t.loop.Header {
			args[i] = arg.ArgFrom(preheader)
		} else if t.loop.Defines(arg) {
			return false
		}
	}
	holds, known := facts.At(preheader.Term(), t.dom).Compare(term.Arg(0).Pred(), args[0], args[1])
	return known && holds == t.loop.Contains(term.Succ(0))
}
