package flow

import (
	"container/list"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// Loops is the forest of a function's natural loops. A cycle with several entries is no loop.
type Loops struct {
	dom       *DomTree
	innermost ir.Table[*Loop] // by block
	nests     list.List       // the outermost loops
	top       []*Loop         // the same, or nil if they have changed
	all       []*Loop         // by id
	found     []*Loop         // memory for identify
	links     ir.Table[link]  // by block, for the nests that are chained
}

// FindLoops computes the loops of a function that is not being edited.
func FindLoops(dom *DomTree) *Loops {
	ls := &Loops{dom: dom}
	ls.replaceNests(nil, ls.rebuild(ReversePostOrder(dom.fn), nil, nil))
	return ls
}

// Of returns the innermost loop that holds b, or nil.
func (ls *Loops) Of(b *ir.Block) *Loop { return ls.innermost.Get(b.ID()) }

// IsHeader reports whether b heads a loop.
func (ls *Loops) IsHeader(b *ir.Block) bool {
	l := ls.Of(b)
	return l != nil && l.Header == b
}

// NumIDs returns a bound on the loops' ids. A loop that appears later has an id at or above it.
func (ls *Loops) NumIDs() int { return len(ls.all) }

// NewerThan returns the loops that have appeared since [Loops.NumIDs] gave a number, inner ones first.
func (ls *Loops) NewerThan(numIDs int) []*Loop {
	if numIDs == len(ls.all) {
		return nil
	}
	newer := slices.DeleteFunc(slices.Clone(ls.all[numIDs:]), (*Loop).IsGone)
	slices.SortStableFunc(newer, func(a, b *Loop) int { return b.Depth - a.Depth })
	return newer
}

// Top returns the outermost loops. It is read-only.
func (ls *Loops) Top() []*Loop {
	if ls.top == nil && ls.nests.Len() > 0 {
		ls.top = make([]*Loop, 0, ls.nests.Len())
		for at := ls.nests.Front(); at != nil; at = at.Next() {
			ls.top = append(ls.top, at.Value.(*Loop))
		}
	}
	return ls.top
}

// replaceNests puts some outermost loops in the place of others, or else last. Its cost does not depend on the rest.
func (ls *Loops) replaceNests(old, found []*Loop) {
	if slices.Equal(old, found) {
		return
	}
	mark := ls.nests.PushBack(nil)
	if len(old) > 0 {
		ls.nests.MoveBefore(mark, old[0].place)
	}
	for _, l := range old {
		ls.nests.Remove(l.place)
	}
	for _, l := range found {
		l.place = ls.nests.InsertBefore(l, mark)
	}
	ls.nests.Remove(mark)
	ls.top = nil
}

// InnerFirst returns all the loops, each after those that it holds.
func (ls *Loops) InnerFirst() []*Loop {
	return appendInnerFirst(make([]*Loop, 0, 2*len(ls.Top())), ls.Top()...)
}

// Nest returns l and the loops in it, each after those that it holds.
func (l *Loop) Nest() []*Loop {
	if l.IsInnermost() {
		return []*Loop{l}
	}
	return appendInnerFirst(make([]*Loop, 0, 4), l)
}

func appendInnerFirst(order []*Loop, roots ...*Loop) []*Loop {
	start := len(order)
	for work := append(make([]*Loop, 0, 16), roots...); len(work) > 0; {
		l := work[len(work)-1]
		order, work = append(order, l), append(work[:len(work)-1], l.Children()...)
	}
	slices.Reverse(order[start:])
	return order
}

func (ls *Loops) build(order []*ir.Block) *Loops {
	old := ls.InnerFirst()
	ls.dom.disturbed, ls.dom.rebuilt = ls.dom.disturbed[:0], false
	ls.replaceNests(ls.Top(), ls.chainLarge(ls.rebuild(order, old, nil)))
	return ls
}

// rebuild finds the loops among some blocks, in reverse post-order, that no loop straddles but host and those around it.
// They replace the old ones, whose objects they take over. It returns the outermost, which hang from host. That may be nil.
func (ls *Loops) rebuild(order []*ir.Block, old []*Loop, host *Loop) []*Loop {
	for _, l := range old {
		l.gone = true
	}
	found := ls.identify(ls.appendHeaders(make([]*ir.Block, 0, 32), order))
	for _, l := range old {
		if l.Parent == host {
			for _, b := range l.blocks {
				ls.innermost.Set(b.ID(), nil)
			}
		}
	}
	if len(found) == 0 {
		return nil
	}
	ls.innermost.At(ls.dom.fn.NumBlocks())
	ls.claimBlocks(found)
	return ls.arrange(order, found, host)
}

// appendHeaders appends the blocks that dominate a predecessor.
func (ls *Loops) appendHeaders(headers, order []*ir.Block) []*ir.Block {
	for _, b := range order {
		if len(b.Preds()) > 1 && slices.ContainsFunc(b.Preds(), func(pred *ir.Block) bool { return ls.dom.Dominates(b, pred) }) {
			headers = append(headers, b)
		}
	}
	return headers
}

// identify returns an object for each header's loop: that of the old loop with the same header, or
// failing that of an old loop that has lost its header and held this one, as after rotation.
func (ls *Loops) identify(headers []*ir.Block) []*Loop {
	found := ir.Zeroed(ls.found, len(headers))
	ls.found = found
	for _, sameHeader := range [...]bool{true, false} {
		for i, header := range headers {
			if old := ls.Of(header); found[i] == nil && old != nil && old.gone && (old.Header == header || !sameHeader) {
				found[i], old.gone, old.Header = old, false, header
			}
		}
	}
	for i, header := range headers {
		if found[i] == nil {
			found[i] = &Loop{Header: header, ID: len(ls.all), owner: ls}
			ls.all = append(ls.all, found[i])
		}
	}
	return found
}

// claimBlocks walks back from each loop's latches, inner loops first, and sets the parents and innermost loops.
func (ls *Loops) claimBlocks(found []*Loop) {
	work := make([]*ir.Block, 0, 32)
	for _, l := range slices.Backward(found) {
		l.Parent, l.children, l.size, l.root = nil, nil, 0, l
		ls.innermost[l.Header.ID()] = l
		for work = append(work, l.Header.Preds()...); len(work) > 0; {
			b := work[len(work)-1]
			if work = work[:len(work)-1]; !ls.dom.Dominates(l.Header, b) {
				continue
			}
			if inner := ls.Of(b); inner == nil {
				ls.innermost[b.ID()] = l
				work = append(work, b.Preds()...)
			} else if inner = inner.outermost(); inner != l {
				inner.Parent, inner.root = l, l
				work = append(work, inner.Header.Preds()...)
			}
		}
	}
}

// outermost follows and shortens the root links, which serve as a union-find while loops are being found.
func (l *Loop) outermost() *Loop {
	for l.root != l {
		l.root = l.root.root
		l = l.root
	}
	return l
}

// arrange gives each loop its stretch of one array per nest, so that deep nests take linear space.
func (ls *Loops) arrange(order []*ir.Block, found []*Loop, host *Loop) (top []*Loop) {
	for _, b := range order {
		if l := ls.Of(b); l != nil {
			l.size++
		}
	}
	for _, l := range slices.Backward(found) {
		if l.Parent != nil {
			l.Parent.size += l.size
		}
	}
	for _, b := range order {
		l := ls.Of(b)
		if l == nil {
			continue
		}
		if parent := l.Parent; l.Header == b && parent == nil {
			l.hangFrom(host)
			l.blocks, top = make([]*ir.Block, 0, l.size), append(top, l)
		} else if l.Header == b {
			l.hangFrom(parent)
			at := len(parent.blocks)
			l.blocks = parent.blocks[at : at : at+l.size]
			parent.blocks, parent.children = parent.blocks[:at+l.size], append(parent.children, l)
		}
		l.blocks = append(l.blocks, b)
	}
	return top
}
