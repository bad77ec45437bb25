package scev

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/why"
)

// loopProperties say how a loop may end, or fail to, other than by its counted exits. They cover its inner loops too.
type loopProperties struct {
	abnormalExits bool // something in it may throw, or not return
	progresses    bool // it has an effect that lets it run for ever, even under mustprogress
	irreducible   bool // it holds a cycle that is no natural loop

	firstAbnormalExit *ir.Value // of the header
	firstExit         *ir.Block // the last block that dominates all its own that leave it
}

func (s *Analysis) propertiesOf(l *flow.Loop) loopProperties {
	info := s.loopInfo(l)
	s.ensure(&info.propertiesMemo, func() {
		s.watchLoop(l)
		p := loopProperties{irreducible: s.hasRetreatingEdge(l)}
		for _, inner := range l.Children() {
			nested := s.propertiesOf(inner)
			p.abnormalExits = p.abnormalExits || nested.abnormalExits
			p.progresses = p.progresses || nested.progresses
			p.irreducible = p.irreducible || nested.irreducible
		}
		for _, b := range l.Blocks() {
			if l.Owns(b) {
				s.noteBlock(&p, b, l)
			}
		}
		info.properties = p
	})
	return info.properties
}

// hasRetreatingEdge reports whether an edge that is no back edge goes against the order of l's blocks, inner loops' insides aside.
// A graph is reducible just when it has none (Hecht and Ullman, "Characterizations of reducible flow graphs").
func (s *Analysis) hasRetreatingEdge(l *flow.Loop) bool {
	if l.NumBlocks() <= 2 {
		return false
	}
	var seen ir.Set
	for _, b := range l.Blocks() {
		seen.Add(b.ID())
		retreats := func(pred *ir.Block) bool {
			return !seen.Has(pred.ID()) && l.Contains(pred) && !s.dom.Dominates(b, pred)
		}
		if (l.Owns(b) || s.loops.IsHeader(b)) && slices.ContainsFunc(b.Preds(), retreats) {
			return true
		}
	}
	return false
}

func (s *Analysis) noteBlock(p *loopProperties, b *ir.Block, l *flow.Loop) {
	for v := range b.Instrs() {
		if v.Op.IsPure() || v.Op == ir.OpPhi {
			continue
		}
		if !v.FallsThrough() {
			p.abnormalExits = true
			if b == l.Header && p.firstAbnormalExit == nil {
				p.firstAbnormalExit = s.watch(v)
			}
		}
		p.progresses = p.progresses || v.MayMakeProgress()
	}
	if l.IsExiting(b) {
		p.firstExit = s.dom.CommonDominator(cmp.Or(p.firstExit, b), b)
	}
}

// isGuaranteedToExecute reports whether an instruction in a block that dominates l's latches runs on every iteration, the last included.
func (s *Analysis) isGuaranteedToExecute(v *ir.Value, l *flow.Loop) bool {
	p := s.propertiesOf(l)
	if v.Block() == l.Header {
		return p.firstAbnormalExit == nil || !p.firstAbnormalExit.Precedes(v)
	}
	// An iteration that cannot stall or stop ends at a latch or at an exit, and v comes before both.
	runsToAnEnd := l.IsInnermost() && !p.irreducible && !p.abnormalExits
	return runsToAnEnd && (p.firstExit == nil || s.dom.Dominates(v.Block(), p.firstExit))
}

// mustEnd reports whether it would be undefined behaviour for l to go round for ever.
func (s *Analysis) mustEnd(l *flow.Loop) bool {
	return s.graph.Func.Has(ir.WillReturn) || l.MustProgress() && !s.propertiesOf(l).progresses
}

// HasAbnormalExits reports whether something in l may throw, or not return, so that l can stop short of its count.
func (s *Analysis) HasAbnormalExits(l *flow.Loop) bool { return s.propertiesOf(l).abnormalExits }

// HasIrreducibleCycle reports whether l holds a cycle that is no natural loop, and so has no count.
func (s *Analysis) HasIrreducibleCycle(l *flow.Loop) bool { return s.propertiesOf(l).irreducible }

// MayHang says why l, or a cycle in it, may go round for ever, or returns nil if all are sure to end.
func (s *Analysis) MayHang(l *flow.Loop) *why.Reason {
	if s.mustEnd(l) {
		return nil
	}
	if s.HasIrreducibleCycle(l) {
		return why.Because("MayHang", nil, "the loop holds a cycle with several entries, which may never end")
	}
	for _, inner := range slices.Backward(l.Nest()) {
		if counts := s.Backedges(inner); counts.Max == nil && counts.Logarithmic == nil && !s.mustEnd(inner) {
			return why.Because("MayHang", counts.Why.At, "%v may never end: %v", inner, counts.Why)
		}
	}
	return nil
}
