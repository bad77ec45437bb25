package normal

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// LowerSwitch turns each switch into a binary search over its cases, with neighbours that share a target taken as one range.
//
//	switch x: 1, 2, 3 → a; 9 → b; else d      =>      if (x < 9) { if (x - 1 <=u 2) a else d } else { if (x == 9) b else d }
//
// A test is left out when those above it have decided it, or when it could only lead to an unreachable default.
// The operand is read several times, which is harmless: a switch on undef or poison is undefined already.
var LowerSwitch = &pass.Pass{
	Name:       "lower-switch",
	Summary:    "turn switches into trees of branches",
	Idempotent: true,
	Func: func(f *pass.Func) {
		moved := reroutes{}
		for _, b := range slices.Collect(f.Blocks()) {
			if b.Term().Op == ir.OpSwitch {
				lowerSwitch(b, moved)
				f.Count("switches lowered", 1)
			}
		}
		if len(moved) > 0 {
			moved.updatePhis(f.Func)
			rewrite.DeleteUnreachable(f.Func) // such as a default that no value is left for
		}
	},
}

// A span is the signed values from first to last.
type span struct{ first, last apint.Int }

// A cluster is a span of cases that have one target.
type cluster struct {
	span
	to *ir.Block
}

// clustersOf returns, in order, the cases that do not go to the default.
func clustersOf(term *ir.Value) (clusters []cluster) {
	var cases []cluster
	for i := 1; i < term.NumArgs(); i++ {
		if value := term.Arg(i).Int(); term.Succ(i) != term.Succ(0) {
			cases = append(cases, cluster{span{value, value}, term.Succ(i)})
		}
	}
	slices.SortFunc(cases, func(a, b cluster) int { return a.first.SignedBig().Cmp(b.first.SignedBig()) })
	for _, c := range cases {
		if n := len(clusters) - 1; n >= 0 && clusters[n].to == c.to && step(clusters[n].last, 1) == c.first {
			clusters[n].last = c.last
		} else {
			clusters = append(clusters, c)
		}
	}
	return clusters
}

func step(x apint.Int, by int64) apint.Int { return x.Add(apint.Signed(x.Width(), by)) }

// A search is the tree that replaces one switch.
type search struct {
	head, last *ir.Block // the switch's block, and the latest one of the tree
	operand    *ir.Value
	otherwise  *ir.Block
	isCovered  bool // the default is unreachable
	loc        *ir.Node
	loops      map[*ir.Block]*ir.Node
	moved      reroutes
}

func lowerSwitch(b *ir.Block, moved reroutes) {
	term := b.Term()
	s := search{head: b, last: b, operand: term.Arg(0), otherwise: term.Succ(0), loc: term.Loc, loops: loopMetaByTarget(b), moved: moved}
	s.isCovered = s.otherwise.FirstNonPhi().Op == ir.OpUnreachable
	for _, to := range term.Blocks() {
		moved.add(b, to) // a target may lose all its edges
	}
	width := s.operand.Type.Bits
	all, clusters := span{apint.MinSigned(width), apint.MaxSigned(width)}, clustersOf(term)
	if to := s.decided(clusters, all); to != nil {
		s.noteEdges(ir.AtEnd(b).Br(to), to)
	} else {
		s.test(ir.AtEnd(b), clusters, all)
	}
}

// decided returns where an operand within known goes, if that takes no test.
func (s *search) decided(clusters []cluster, known span) *ir.Block {
	switch {
	case len(clusters) == 0:
		return s.otherwise
	case len(clusters) == 1 && (s.isCovered || clusters[0].first == known.first && clusters[0].last == known.last):
		return clusters[0].to
	}
	return nil
}

// test ends a block with the first test that tells some clusters apart.
func (s *search) test(b ir.Builder, clusters []cluster, known span) {
	if len(clusters) == 1 {
		to := clusters[0].to
		s.noteEdges(b.CondBr(s.isWithin(b, clusters[0].span, known), to, s.otherwise), to, s.otherwise)
		return
	}
	half := len(clusters) / 2
	pivot := clusters[half].first
	isBelow := b.Cmp(ir.SLT, s.operand, s.operand.Type.Const(pivot))
	var targets []*ir.Block
	subtree := func(clusters []cluster, known span) *ir.Block {
		if to := s.decided(clusters, known); to != nil {
			targets = append(targets, to)
			return to
		}
		node := s.head.NewAfter(".case")
		node.PlaceAfter(s.last)
		s.last = node
		s.test(ir.Builder{Block: node, Loc: s.loc}, clusters, known)
		return node
	}
	below := subtree(clusters[:half], span{known.first, step(pivot, -1)})
	above := subtree(clusters[half:], span{pivot, known.last})
	s.noteEdges(b.CondBr(isBelow, below, above), targets...)
}

func (s *search) isWithin(b ir.Builder, wanted, known span) *ir.Value {
	x, constant := s.operand, s.operand.Type.Const
	switch {
	case wanted.first == wanted.last:
		return b.Cmp(ir.EQ, x, constant(wanted.first))
	case wanted.first == known.first:
		return b.Cmp(ir.SLE, x, constant(wanted.last))
	case wanted.last == known.last:
		return b.Cmp(ir.SGE, x, constant(wanted.first))
	}
	return b.Cmp(ir.ULE, b.Sub(x, constant(wanted.first)), constant(wanted.last.Sub(wanted.first)))
}

// noteEdges records a new branch's edges to targets of the switch. If one is a back edge, the branch takes the loop's node.
func (s *search) noteEdges(branch *ir.Value, targets ...*ir.Block) {
	var loop *ir.Node
	for _, to := range targets {
		s.moved.add(s.head, to, branch.Block())
		loop = cmp.Or(loop, s.loops[to])
	}
	branch.SetMeta(ir.MetaLoop, loop)
}
