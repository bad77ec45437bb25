package coro

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A search visits each block once. It holds until the next is started, and costs only as much as it visits.
type search struct {
	c    *coroutine
	work []*ir.Block
}

func (c *coroutine) newSearch() *search {
	c.searches++
	return &search{c: c}
}

func (s *search) has(b *ir.Block) bool { return s.c.visits.Get(b.ID()) == s.c.searches }

func (s *search) add(blocks ...*ir.Block) {
	for _, b := range blocks {
		if !s.has(b) {
			s.c.visits.Set(b.ID(), s.c.searches)
			s.work = append(s.work, b)
		}
	}
}

// all yields the blocks that were added, and those that are added meanwhile.
func (s *search) all(yield func(*ir.Block) bool) {
	for i := 0; i < len(s.work) && yield(s.work[i]); i++ {
	}
}

// backToEntries takes a search of the blocks at whose start something is needed, and extends it backwards, along the edges
// that a resumed coroutine can take, as far as the blocks that supply it. It returns the suspensions' entries that it comes to.
func (s *search) backToEntries(supplies func(*ir.Block) bool) (entries []*ir.Block) {
	for b := range s.all {
		if s.c.startedAt.Get(b.ID()) != nil {
			entries = append(entries, b)
		}
		for _, pred := range b.Preds() {
			if !supplies(pred) && !s.c.rampOnly.has(pred, b) {
				s.add(pred)
			}
		}
	}
	slices.SortFunc(entries, func(a, b *ir.Block) int { return a.ID() - b.ID() })
	return entries
}

// homeOf returns the block that defines an instruction or a parameter.
func homeOf(v *ir.Value) *ir.Block {
	if v.Op == ir.OpParam {
		return v.Func().Entry()
	}
	return v.Block()
}

// liveEntries returns the entries from which a use of v can be reached, and its definition is not on the way.
func (c *coroutine) liveEntries(v *ir.Value) []*ir.Block {
	home, live := homeOf(v), c.newSearch()
	for use := range v.Uses() {
		isPhi := use.User().Op == ir.OpPhi
		if b := use.Block(); b != home && (!isPhi || !c.rampOnly.has(b, use.User().Block())) {
			live.add(b)
		}
	}
	return live.backToEntries(func(b *ir.Block) bool { return b == home })
}

// A crossing is a value that is live across a suspension.
type crossing struct {
	value   *ir.Value
	entries []*ir.Block // where it is live
}

// crossings returns the values that are live across a suspension, in the order of the text.
func (c *coroutine) crossings() (found []crossing) {
	for _, v := range slices.Concat(c.Params, slices.Collect(c.Instrs())) {
		if v.IsStaticAlloca() {
			continue // it is defined wherever a part starts
		}
		if entries := c.liveEntries(v); len(entries) > 0 {
			found = append(found, crossing{v, entries})
		}
	}
	return found
}

// blocksAfterSuspending returns the blocks that may run once the coroutine has suspended, and before the running part returns.
// By then another thread may have destroyed it.
func (c *coroutine) blocksAfterSuspending() (after ir.Set) {
	reached := c.newSearch()
	for _, s := range c.suspensions {
		reached.add(s.suspended())
	}
	for b := range reached.all {
		after.Add(b.ID())
		for _, succ := range b.Succs() {
			if c.startedAt.Get(succ.ID()) == nil {
				reached.add(succ)
			}
		}
	}
	return after
}
