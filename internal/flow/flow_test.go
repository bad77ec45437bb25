package flow_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// A maze is a function of nothing but switches, with mostly forward edges.
type maze struct {
	*ir.Func
	random *rand.Rand
	blocks []*ir.Block
}

func newMaze(seed uint64, size int) *maze {
	m := ir.NewModule()
	z := &maze{Func: m.NewFunc("f", m.FuncType(m.Void(), []*ir.Type{m.Int(8)}, false), 0), random: rand.New(rand.NewPCG(seed, 1))}
	z.Define()
	for range size {
		z.blocks = append(z.blocks, z.NewBlock(""))
	}
	for i := range z.blocks {
		z.rewire(i)
	}
	return z
}

func (z *maze) rewire(i int) {
	b := z.blocks[i]
	near := func() *ir.Block {
		step := 1 + z.random.IntN(3)
		if z.random.IntN(5) == 0 {
			step = -z.random.IntN(5)
		}
		return z.blocks[min(max(i+step, 1), len(z.blocks)-1)]
	}
	if i > 0 && z.random.IntN(20) == 0 {
		ir.AtEnd(b).Ret()
		return
	}
	term := ir.AtEnd(b).Switch(z.Params[0], near())
	for n := range z.random.IntN(3) {
		term.AddCase(z.Params[0].Type.Int(int64(n)), near())
	}
}

func (z *maze) edit() {
	i := z.random.IntN(len(z.blocks))
	switch b := z.blocks[i]; z.random.IntN(4) {
	case 0:
		tail := b.NewAfter("")
		tail.MoveTail(b.Term())
		ir.AtEnd(b).Br(tail)
		z.blocks = slices.Insert(z.blocks, i+1, tail)
	case 1:
		if i > 1 && len(b.Preds()) == 0 {
			b.Erase()
			z.blocks = slices.Delete(z.blocks, i, i+1)
		}
	default:
		z.rewire(i)
	}
}

// reaches reports whether there is a path that avoids a block.
func reaches(from, to, avoiding *ir.Block) bool {
	seen := map[*ir.Block]bool{avoiding: true}
	var walk func(*ir.Block) bool
	walk = func(b *ir.Block) bool {
		if seen[b] {
			return false
		}
		seen[b] = true
		return b == to || slices.ContainsFunc(b.Succs(), walk)
	}
	return walk(from)
}

func TestDominatorsMatchTheDefinition(t *testing.T) {
	for seed := range uint64(200) {
		z := newMaze(seed, 16)
		dom := flow.Dominators(z.Func)
		for _, a := range z.blocks {
			for _, b := range z.blocks {
				if want := reaches(z.Entry(), b, nil) && !reaches(z.Entry(), b, a); dom.Dominates(a, b) != want {
					t.Fatalf("seed %d: Dominates(%v, %v) is not %v", seed, a, b, want)
				}
			}
		}
	}
}

func TestPostDominatorsLieOnEveryWayOut(t *testing.T) {
	for seed := range uint64(200) {
		z := newMaze(seed, 16)
		post := flow.PostDominators(z.Func)
		for _, b := range flow.ReversePostOrder(z.Func) {
			for _, a := range z.blocks {
				escapes := slices.ContainsFunc(post.Roots(), func(root *ir.Block) bool { return reaches(b, root, a) })
				if post.Dominates(a, b) == escapes {
					t.Fatalf("seed %d: post-Dominates(%v, %v) is %v", seed, a, b, escapes)
				}
			}
		}
	}
}

func TestFrontierMatchesTheDefinition(t *testing.T) {
	for seed := range uint64(300) {
		z := newMaze(seed, 20)
		dom := flow.Dominators(z.Func)
		defs := []*ir.Block{z.blocks[3], z.blocks[9]}
		var want []*ir.Block
		for work := slices.Clone(defs); len(work) > 0; work = work[1:] {
			for _, join := range z.blocks {
				meets := slices.ContainsFunc(join.Preds(), func(pred *ir.Block) bool { return dom.Dominates(work[0], pred) })
				if meets && !dom.StrictlyDominates(work[0], join) && !slices.Contains(want, join) {
					want, work = append(want, join), append(work, join)
				}
			}
		}
		slices.SortFunc(want, func(a, b *ir.Block) int { return a.ID() - b.ID() })
		if got := dom.Frontier(defs); !slices.Equal(got, want) {
			t.Fatalf("seed %d: frontier %v, want %v", seed, got, want)
		}
	}
}

func TestLoopsMatchTheDefinition(t *testing.T) {
	for seed := range uint64(300) {
		z := newMaze(seed, 20)
		dom := flow.Dominators(z.Func)
		for _, l := range flow.FindLoops(dom).InnerFirst() {
			for _, b := range z.blocks {
				returns := slices.ContainsFunc(l.Header.Preds(), func(latch *ir.Block) bool {
					return dom.Dominates(l.Header, latch) && reaches(b, latch, l.Header)
				})
				want := b == l.Header || dom.Dominates(l.Header, b) && returns
				if l.Contains(b) != want || slices.Contains(l.Blocks(), b) != want {
					t.Fatalf("seed %d: loop %v holds %v: want %v", seed, l, b, want)
				}
			}
		}
	}
}

func TestRepairsMatchFreshResults(t *testing.T) {
	repairs := 0
	for seed := range uint64(600) {
		z := newMaze(seed, 30)
		g := flow.New(z.Func)
		g.Verify = true
		g.Observe = func(_ string, event flow.Event) {
			if event == flow.Repaired {
				repairs++
			}
		}
		for range 60 {
			switch z.edit(); z.random.IntN(4) {
			case 0:
				g.Dom()
			case 1, 2:
				g.Loops()
			}
		}
	}
	if repairs < 10000 {
		t.Errorf("only %d requests were met by a repair", repairs)
	}
}

func TestSharedLatchSpeaksOfTheInnerLoop(t *testing.T) {
	z := newMaze(0, 3)
	entry, outer, inner := z.blocks[0], z.blocks[1], z.blocks[2]
	m := z.Module()
	ir.AtEnd(entry).Br(outer)
	ir.AtEnd(outer).Br(inner)
	ir.AtEnd(inner).CondBr(m.Bool().Poison(), inner, outer).SetMeta(ir.MetaLoop, m.SelfTuple(flow.NewHint(m, "llvm.loop.mustprogress")))
	loops := flow.New(z.Func).Loops()
	if in, out := loops.Of(inner).MustProgress(), loops.Of(outer).MustProgress(); !in || out {
		t.Errorf("must progress: inner %v, outer %v; want only the inner", in, out)
	}
}

func TestLoopKeepsItsIdentity(t *testing.T) {
	z := newMaze(0, 4)
	entry, head, body, exit := z.blocks[0], z.blocks[1], z.blocks[2], z.blocks[3]
	ir.AtEnd(entry).Br(head)
	ir.AtEnd(head).CondBr(z.Module().Bool().Poison(), body, exit)
	ir.AtEnd(body).Br(head)
	ir.AtEnd(exit).Ret()
	g := flow.New(z.Func)
	l := g.Loops().Of(head)

	ir.AtEnd(entry).Br(body)
	if g.Loops().Of(head) != l || l.Header != body {
		t.Errorf("after rotation, the loop is %v", g.Loops().Of(head))
	}
	ir.AtEnd(head).Br(exit)
	if g.Loops(); !l.IsGone() {
		t.Error("the loop outlived its back edge")
	}
}
