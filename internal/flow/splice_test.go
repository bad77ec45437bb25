package flow_test

import (
	"slices"
	"testing"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

func (z *maze) jump(from *ir.Block, to ...*ir.Block) {
	if len(to) == 0 {
		ir.AtEnd(from).Ret()
		return
	}
	term := ir.AtEnd(from).Switch(z.Params[0], to[0])
	for n, b := range to[1:] {
		term.AddCase(z.Params[0].Type.Int(int64(n)), b)
	}
}

func (z *maze) isReducible() bool {
	dom, seen := flow.Dominators(z.Func), map[*ir.Block]bool{}
	return !slices.ContainsFunc(flow.ReversePostOrder(z.Func), func(b *ir.Block) bool {
		seen[b] = true
		return slices.ContainsFunc(b.Succs(), func(succ *ir.Block) bool { return seen[succ] && !dom.Dominates(succ, b) })
	})
}

// newNest returns a chain of blocks in loops of three sizes, all in one more.
func newNest(seed uint64) *maze {
	const size = 86
	z := newMaze(seed, size)
	for i, b := range z.blocks[:size-1] {
		succs := []*ir.Block{z.blocks[i+1]}
		for _, length := range []int{3, 12, 24, size - 2} {
			if i > 0 && i%length == 0 && (length == size-2 || z.random.IntN(4) > 0) {
				succs = append(succs, z.blocks[i-length+1+length/24%2+length/12%2])
			}
		}
		z.jump(b, succs...)
	}
	z.jump(z.blocks[size-1])
	return z
}

// editNest makes a random edit, and usually takes it back if it has made a cycle irreducible or cut the nest short.
func (z *maze) editNest(g *flow.Graph) {
	i := 1 + z.random.IntN(len(z.blocks)-3)
	b := z.blocks[i]
	before, reached := slices.Clone(b.Succs()), len(flow.ReversePostOrder(z.Func))
	switch z.random.IntN(5) {
	case 0:
		z.jump(b, z.blocks[i+1])
	case 1:
		exit := b.NewAfter("")
		z.jump(exit)
		z.jump(b, append(slices.Clone(before), exit)...)
		z.blocks = slices.Insert(z.blocks, i+1, exit)
	case 2:
		tail := b.NewAfter("")
		z.jump(tail, before...)
		z.jump(b, tail)
		z.blocks = slices.Insert(z.blocks, i+1, tail)
	default:
		z.rewire(i)
	}
	if !z.isReducible() || len(flow.ReversePostOrder(z.Func)) < reached-6 {
		for range z.random.IntN(3) {
			g.Loops()
			z.jump(z.blocks[i+1], slices.Clone(z.blocks[i+1].Succs())...)
		}
		z.jump(b, before...)
	}
}

func TestSplicesMatchFreshResults(t *testing.T) {
	splices := 0
	for seed := range uint64(400) {
		z := newNest(seed)
		g := flow.New(z.Func)
		// Checking reads every loop's blocks, so some runs leave that to the end.
		for step := range 100 {
			g.Verify = seed%2 == 0 || step%10 == 9
			witness := g.Loops().Of(z.blocks[len(z.blocks)/2])
			var held []*ir.Block
			if witness != nil && witness.Parent != nil {
				held = witness.Blocks()
			}
			if z.editNest(g); z.random.IntN(6) == 0 {
				g.Dom()
				z.editNest(g)
			}
			if g.Loops(); held != nil && !witness.IsGone() && &witness.Blocks()[0] == &held[0] {
				splices++
			}
		}
	}
	if splices < 5000 {
		t.Errorf("only %d edits left the rest of their nest alone", splices)
	}
}

func TestEnclosesFollowsParents(t *testing.T) {
	const depth = 40
	z := newMaze(0, 2*depth+2)
	for i, b := range z.blocks[:2*depth+1] {
		if z.jump(b, z.blocks[i+1]); i > depth {
			z.jump(b, z.blocks[i+1], z.blocks[2*depth+1-i])
		}
	}
	z.jump(z.blocks[2*depth+1])
	loops := flow.New(z.Func).Loops().InnerFirst()
	if len(loops) != depth {
		t.Fatalf("found %d loops, want %d", len(loops), depth)
	}
	for i, outer := range loops {
		for j, inner := range loops {
			if got := outer.Encloses(inner); got != (j <= i) {
				t.Errorf("depth %d encloses depth %d: %v", outer.Depth, inner.Depth, got)
			}
		}
	}
}
