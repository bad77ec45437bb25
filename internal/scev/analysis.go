package scev

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// An Analysis is the scalar evolution of one function, and stays right as the function is edited.
type Analysis struct {
	graph   *flow.Graph
	module  *ir.Module
	journal *ir.Journal
	dom     *flow.DomTree
	loops   *flow.Loops

	version, seenEdits, seenEdges int
	epoch                         uint32 // grows when a definition may have changed its place

	table exprTable
	memos
	depth     int         // of nested translations
	extending []*ir.Value // the phis whose extensions are being worked out

	values     ir.Table[*valueInfo]
	blocks     ir.Table[*blockInfo]
	loopInfos  ir.Table[*loopInfo]
	valueArena ir.Arena[valueInfo]
	blockArena ir.Arena[blockInfo]
	factArena  ir.Arena[exprFacts]

	narrowedArena ir.Arena[narrowedRange]
	guardArena    ir.Arena[guard]
	guardLists    ir.Arena[*guard]
}

type valueInfo struct {
	instr memo // stands for the instruction itself
	memo
	expr *Expr
}

type exprFacts struct {
	rangeMemo, wrapMemo memo
	bounds              apint.Range
	noWrap              ir.Flags       // of a recurrence
	zeros               int32          // of an unknown, under wrapMemo
	narrowed            *narrowedRange // the latest
}

type loopInfo struct {
	shape memo // stands for the loop's blocks and edges

	countMemo, entryMemo, backedgeMemo, noWrapMemo, propertiesMemo memo

	counts          *Counts
	entry, backedge *Scope
	noWrapByUB      map[*Expr]ir.Flags
	properties      loopProperties
}

// New returns the analysis of a graph's function. It computes nothing until it is asked.
func New(g *flow.Graph) *Analysis { return new(Analysis).Reset(g) }

// Reset is [New] in the memory of an analysis whose answers, expressions included, are no longer needed.
func (s *Analysis) Reset(g *flow.Graph) *Analysis {
	journal := g.Func.Journal()
	*s = Analysis{
		graph: g, module: g.Func.Module(), journal: journal,
		version: -1, seenEdits: len(journal.Edits()), seenEdges: len(journal.Edges), epoch: 1,

		table:  exprTable{buckets: s.table.buckets[:0], exprs: s.table.exprs.Emptied(), lists: s.table.lists.Emptied()},
		memos:  memos{links: append(s.links[:0], link{}), work: s.work[:0], heads: s.heads[:0]},
		values: s.values[:0], blocks: s.blocks[:0], loopInfos: s.loopInfos[:0],

		valueArena: s.valueArena.Emptied(), blockArena: s.blockArena.Emptied(), factArena: s.factArena.Emptied(),
		narrowedArena: s.narrowedArena.Emptied(), guardArena: s.guardArena.Emptied(), guardLists: s.guardLists.Emptied(),
	}
	return s
}

// Graph returns the control flow that s describes.
func (s *Analysis) Graph() *flow.Graph { return s.graph }

// sync forgets what has been edited since the last query.
func (s *Analysis) sync() {
	if s.version != s.graph.Func.Version() {
		s.readJournal()
	}
}

func (s *Analysis) readJournal() {
	edits, edges := s.journal.Edits()[s.seenEdits:], s.journal.Edges[s.seenEdges:]
	s.version, s.seenEdits, s.seenEdges = s.graph.Func.Version(), len(s.journal.Edits()), len(s.journal.Edges)
	if len(edges) > 0 || s.loops == nil {
		s.dom, s.loops = s.graph.Dom(), s.graph.Loops()
		s.epoch++
	}
	for _, edit := range edits {
		if info := s.values.Get(edit.Value.ID()); info != nil && (edit.Kind == ir.Changed || edit.Kind == ir.Removed) {
			s.forget(&info.instr)
			if edit.Kind == ir.Removed { // which a move is too
				s.epoch++
			}
		}
	}
	for _, edge := range edges {
		s.forgetEdge(edge)
	}
}

// forgetEdge forgets the innermost loop that holds an edge, and the loops that the edge leaves or enters.
func (s *Analysis) forgetEdge(edge ir.Edge) {
	if info := s.blocks.Get(edge.To.ID()); info != nil {
		s.forget(&info.memo)
	}
	for _, ends := range [...][2]*ir.Block{{edge.From, edge.To}, {edge.To, edge.From}} {
		for l := s.loops.Of(ends[0]); l != nil; l = l.Parent {
			if info := s.loopInfos.Get(l.ID); info != nil {
				s.forget(&info.shape)
			}
			if ends[1].IsErased() || l.Contains(ends[1]) {
				break
			}
		}
	}
}

func (s *Analysis) valueInfo(v *ir.Value) *valueInfo {
	slot := s.values.At(v.ID())
	if *slot == nil {
		*slot = s.valueArena.New()
	}
	return *slot
}

func (s *Analysis) loopInfo(l *flow.Loop) *loopInfo {
	s.sync()
	slot := s.loopInfos.At(l.ID)
	if *slot == nil {
		*slot = new(loopInfo)
	}
	return *slot
}

func (s *Analysis) factsOf(e *Expr) *exprFacts {
	s.sync()
	if e.facts == nil {
		e.facts = s.factArena.New()
	}
	return e.facts
}

// watch makes the answer being computed depend on an instruction, and returns it.
func (s *Analysis) watch(v *ir.Value) *ir.Value {
	if v.IsInstr() {
		s.read(&s.valueInfo(v).instr)
	}
	return v
}

// watchLoop makes the answer being computed depend on a loop's blocks and edges.
func (s *Analysis) watchLoop(l *flow.Loop) { s.read(&s.loopInfo(l).shape) }

// Anchor returns the last block, in dominance order, that defines one of e's unknowns or heads one of its loops; or nil.
func (s *Analysis) Anchor(e *Expr) *ir.Block {
	s.sync()
	switch {
	case e.Kind == Unknown:
		return e.Value.Block()
	case e.Kind == AddRec:
		return e.Loop.Header
	case e.epoch != s.epoch:
		e.anchor, e.epoch = nil, s.epoch
		for _, op := range e.Ops {
			if b := s.Anchor(op); b != nil && (e.anchor == nil || s.dom.Rank(b) > s.dom.Rank(e.anchor)) {
				e.anchor = b
			}
		}
	}
	return e.anchor
}

// Invariant reports whether e is fixed before l is entered, and so is the same on all its iterations.
func (s *Analysis) Invariant(e *Expr, l *flow.Loop) bool {
	anchor := s.Anchor(e)
	return anchor == nil || s.dom.StrictlyDominates(anchor, l.Header)
}

// Holder returns an instruction that was found to compute e, or nil. It may be poison where e is not.
func (s *Analysis) Holder(e *Expr) *ir.Value {
	if v := e.holder; v != nil && v.Block() != nil && s.Of(v) == e {
		return v
	}
	return nil
}
