package scev

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// A memo is the bookkeeping of one cached answer: whether it holds, and which other answers were made from it.
type memo struct {
	state   memoState
	stamp   uint32 // the clock when retract last visited it
	readers int32  // a list in memos.links; 0 ends it
}

type memoState uint8

const (
	stale memoState = iota
	known
	pending // a head that is being computed
)

type link struct {
	reader *memo
	next   int32
	made   uint32 // the clock when the reader last read
}

// memos is the graph of dependences between answers.
type memos struct {
	asking *memo
	links  ir.Table[link]
	unused int32  // a list of links to use again
	clock  uint32 // ticks as heads begin and end
	work   []*memo
	heads  []head
	rework int // see maxRework
	cuts   int // outermost heads that were cut short
	reruns int // heads whose work was thrown away since the outermost one began
}

// read makes the answer being computed depend on m.
func (g *memos) read(m *memo) {
	if g.asking == nil {
		return
	}
	if m.readers != 0 && g.links[m.readers].reader == g.asking {
		g.links[m.readers].made = g.clock
		return
	}
	at := g.unused
	if at != 0 {
		g.unused = g.links[at].next
	} else {
		at = int32(len(g.links))
	}
	*g.links.At(int(at)), m.readers = link{g.asking, m.readers, g.clock}, at
}

// ensure computes an answer unless it is known. compute may ask for the same answer again, provided that it
// does so through a head, which ends the cycle.
func (g *memos) ensure(m *memo, compute func()) {
	if m.state != known {
		outer := g.asking
		g.asking = m
		compute()
		m.state, g.asking = known, outer
	}
	g.read(m)
}

// forget drops an answer and all that were made from it.
func (g *memos) forget(m *memo) {
	for g.work = append(g.work, m); len(g.work) > 0; {
		m, g.work = g.work[len(g.work)-1], g.work[:len(g.work)-1]
		m.state = stale
		for m.readers != 0 {
			at := m.readers
			l := &g.links[at]
			g.work = append(g.work, l.reader)
			m.readers, l.next, g.unused = l.next, g.unused, at
		}
	}
}

// retract drops the answers that were made from a pending head's stand-in. They keep their
// links, through which the head still depends on what they read.
func (g *memos) retract(m *memo, since uint32) {
	g.clock++
	for g.work = append(g.work, m); len(g.work) > 0; {
		m, g.work = g.work[len(g.work)-1], g.work[:len(g.work)-1]
		for at := m.readers; at != 0 && g.links[at].made >= since; at = g.links[at].next {
			if reader := g.links[at].reader; reader.state != pending && reader.stamp != g.clock {
				reader.state, reader.stamp = stale, g.clock
				g.work = append(g.work, reader)
			}
		}
	}
}

// A head is an answer that may depend on itself: a loop's counts, the guards of its back edge, or one of its phis.
// While it is pending, whoever asks for it gets a stand-in that is true but weak.
//
// A cycle through several heads would come out differently depending on where it was entered. So heads are
// ranked, and one that finds itself in a cycle with a higher one lets that go first.
type head struct {
	kind headKind
	loop *flow.Loop
	phi  *ir.Value

	memo      *memo
	stoodIn   bool  // somebody has been given its stand-in
	cutShort  bool  // a budget ran out while it was the outermost
	outranked *head // the highest head that asked for it, if that is higher than it
}

type headKind uint8

const (
	countHead headKind = iota
	backedgeHead
	phiHead
)

const (
	// maxHeads bounds the nesting of heads, and with it the depth of the stack.
	maxHeads = 128
	// Each link of a longer chain would try that depth again. So after maxCuts failures, the bound is fewHeads.
	maxCuts, fewHeads = 64, 8
	// maxReruns bounds the work that tangled cycles may repeat under one outermost head.
	maxReruns = 64
)

func (g *memos) isTooDeep() bool {
	return len(g.heads) >= maxHeads || g.cuts >= maxCuts && len(g.heads) >= fewHeads
}

func (h *head) outranks(other *head) bool {
	return h.kind < other.kind || h.kind == other.kind && h.loop.Depth < other.loop.Depth
}

// settle is ensure for a head. It reports false if the caller must make do with the stand-in.
// compute reports whether it found anything better than that.
func (s *Analysis) settle(h head, compute func() (better bool)) bool {
	switch {
	case h.memo.state == pending:
		s.standIn(h.memo)
		return false
	case h.memo.state == stale && (s.isTooDeep() || len(s.heads) > 0 && s.reruns >= maxReruns):
		s.heads[0].cutShort = true
		s.read(s.heads[0].memo)
		return false
	case h.memo.state == stale:
		if first := s.runHead(h, compute, true); first != nil {
			s.ask(first)
			if h.memo.state == stale {
				s.runHead(h, compute, false)
			}
		}
	}
	s.read(h.memo)
	return true
}

// standIn notes that a pending head has been asked for, which closes a cycle through all the heads inside it.
func (s *Analysis) standIn(m *memo) {
	s.read(m)
	at := slices.IndexFunc(s.heads, func(h head) bool { return h.memo == m })
	h := &s.heads[at]
	h.stoodIn = true
	for _, inner := range s.heads[at+1:] {
		if inner.outranks(h) && (h.outranked == nil || inner.outranks(h.outranked)) {
			h.outranked = new(inner)
		}
	}
}

// runHead computes a head, or returns the head that has to go first.
func (s *Analysis) runHead(h head, compute func() bool, mayYield bool) *head {
	s.clock++
	if len(s.heads) == 0 {
		s.reruns = 0
	}
	outer, began := s.asking, s.clock
	s.asking, h.memo.state, s.heads = h.memo, pending, append(s.heads, h)
	better := compute()
	s.asking, h, s.heads = outer, s.heads[len(s.heads)-1], s.heads[:len(s.heads)-1]
	if h.cutShort {
		s.cuts++
	}
	yields := mayYield && h.outranked != nil
	// What was made from the stand-in is true, but weaker than it would be if it were asked for afresh.
	leftWeakAnswers := h.stoodIn && better || h.cutShort
	if leftWeakAnswers || yields {
		s.retract(h.memo, began)
		s.reruns++
	}
	if yields {
		h.memo.state = stale
		return h.outranked
	}
	h.memo.state = known
	return nil
}

func (s *Analysis) ask(h *head) {
	switch h.kind {
	case countHead:
		s.Backedges(h.loop)
	case backedgeHead:
		s.OnBackedge(h.loop)
	case phiHead:
		s.Of(h.phi)
	}
}
