package promote

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// A definition is a block that gives a variable a value.
type definition struct {
	block  *ir.Block
	last   *ir.Value // the block's last write, if it has one
	joins  bool      // different values may meet at its start
	phi    *ir.Value
	parent int32 // the nearest definition that strictly dominates it, or -1
}

// A span is a run of blocks, in the preorder of the dominator tree, that have the same nearest definition.
type span struct {
	start, def int32
}

type blockInfo struct {
	enter, leave int32 // the block's subtree, in preorder from 1; 0 if it is unreachable
	def          int32 // 1 + its place in definitions.list, while that is being filled
	frontier     int32 // 1 + the head of its list in definitions.links
}

type link struct {
	join *ir.Block
	next int32
}

// definitions find the definition of one variable at a time that reaches a block,
// at a cost that depends on the number of definitions and not on the distance.
type definitions struct {
	f      *ir.Func
	dom    *flow.DomTree
	blocks []blockInfo
	links  []link // nil until a variable needs the dominance frontiers

	list  []definition
	spans []span
}

func newDefinitions(f *ir.Func, dom *flow.DomTree) *definitions {
	ds := &definitions{f: f, dom: dom, blocks: make([]blockInfo, f.NumBlocks())}
	next := int32(1)
	for b, entering := range dom.Walk(f.Entry()) {
		if entering {
			ds.blocks[b.ID()].enter = next
			next++
		} else {
			ds.blocks[b.ID()].leave = next
		}
	}
	return ds
}

func (ds *definitions) reachable(b *ir.Block) bool { return ds.blocks[b.ID()].enter != 0 }

func (ds *definitions) dominates(v, w *ir.Value) bool {
	if v.Block() == w.Block() {
		return v.Precedes(w) && ds.reachable(v.Block())
	}
	outer, inner := ds.blocks[v.Block().ID()], ds.blocks[w.Block().ID()]
	return outer.enter < inner.enter && inner.enter < outer.leave
}

func (ds *definitions) reset() {
	for _, d := range ds.list {
		ds.blocks[d.block.ID()].def = 0
	}
	ds.list = ds.list[:0]
}

// at returns a block's definition, adding it if need be.
func (ds *definitions) at(b *ir.Block) *definition {
	info := &ds.blocks[b.ID()]
	if info.def == 0 {
		ds.list = append(ds.list, definition{block: b})
		info.def = int32(len(ds.list))
	}
	return &ds.list[info.def-1]
}

// findFrontiers is the algorithm of Cooper, Harvey and Kennedy ("A simple, fast dominance algorithm").
func (ds *definitions) findFrontiers() {
	ds.links = make([]link, 0, len(ds.blocks))
	for join := range ds.f.Blocks() {
		if len(join.Preds()) < 2 || !ds.reachable(join) {
			continue
		}
		stop := ds.dom.IDom(join)
		for _, b := range join.Preds() {
			for ; b != stop && ds.reachable(b); b = ds.dom.IDom(b) {
				head := &ds.blocks[b.ID()].frontier
				if *head != 0 && ds.links[*head-1].join == join {
					break
				}
				ds.links = append(ds.links, link{join, *head})
				*head = int32(len(ds.links))
			}
		}
	}
}

// placeJoins adds the iterated dominance frontier of the definitions, and prepares for lookups.
func (ds *definitions) placeJoins() {
	if ds.links == nil {
		ds.findFrontiers()
	}
	for i := 0; i < len(ds.list); i++ {
		for at := ds.blocks[ds.list[i].block.ID()].frontier; at != 0; at = ds.links[at-1].next {
			ds.at(ds.links[at-1].join).joins = true
		}
	}
	slices.SortFunc(ds.list, func(a, b definition) int {
		return cmp.Compare(ds.blocks[a.block.ID()].enter, ds.blocks[b.block.ID()].enter)
	})
	ds.spans = append(ds.spans[:0], span{0, -1})
	open := int32(-1)
	closeUpTo := func(position int32) {
		for open >= 0 && ds.blocks[ds.list[open].block.ID()].leave <= position {
			ds.spans = append(ds.spans, span{ds.blocks[ds.list[open].block.ID()].leave, ds.list[open].parent})
			open = ds.list[open].parent
		}
	}
	for i := range ds.list {
		enter := ds.blocks[ds.list[i].block.ID()].enter
		closeUpTo(enter)
		ds.list[i].parent, open = open, int32(i)
		ds.spans = append(ds.spans, span{enter, open})
	}
	closeUpTo(int32(len(ds.blocks) + 1))
}

// nearest returns the closest definition that dominates b, which may be b's own; or nil.
func (ds *definitions) nearest(b *ir.Block) *definition {
	after, _ := slices.BinarySearchFunc(ds.spans, ds.blocks[b.ID()].enter+1, func(s span, position int32) int {
		return cmp.Compare(s.start, position)
	})
	return ds.get(ds.spans[after-1].def)
}

func (ds *definitions) above(d *definition) *definition { return ds.get(d.parent) }

func (ds *definitions) get(i int32) *definition {
	if i < 0 {
		return nil
	}
	return &ds.list[i]
}
