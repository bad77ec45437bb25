package flow

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// Repairing part of a large nest, so that editing each of a thousand loops inside another does not cost a million steps.
//
// Let top dominate all that was disturbed, and lie in a loop, the host, that it does not head. A patch is the blocks that
// reach the disturbed ones without passing top, and the whole of any inner loop among them. Paths enter it only at top.
// So if top still reaches the host's back edge, no block outside the patch has changed its loop; and the patch's
// blocks may all stand where top stood in the order of the nest. That order is a linked list, to make this cheap.
//
// The argument is circular where top lies on an irreducible cycle, so a nest with one is always rebuilt whole.

const (
	// smallNest is the number of blocks below which rebuilding a whole nest is quick enough.
	smallNest = 48
	// maxHosts bounds how many loops, from the innermost out, are tried as the host.
	maxHosts = 3
)

type link struct{ prev, next *ir.Block }

// chainLarge links the blocks of those outermost loops that may be spliced later, and returns all the loops.
func (ls *Loops) chainLarge(roots []*Loop) []*Loop {
	for _, root := range roots {
		if root.chained = root.size >= smallNest && !ls.dom.isTangled(root.blocks); root.chained {
			ls.links.Set(root.Header.ID(), link{})
			ls.linkAfter(root.Header, root.blocks[1:]...)
		}
	}
	return roots
}

// isTangled reports whether some edge among the blocks leads back in their order, yet is no loop's back edge.
func (t *DomTree) isTangled(order []*ir.Block) bool {
	seen := &t.spare.loopSet
	defer removeAll(seen, order)
	return slices.ContainsFunc(order, func(b *ir.Block) bool {
		seen.Add(b.ID())
		return slices.ContainsFunc(b.Succs(), func(succ *ir.Block) bool { return seen.Has(succ.ID()) && !t.Dominates(succ, b) })
	})
}

func removeAll(set *ir.Set, blocks []*ir.Block) {
	for _, b := range blocks {
		set.Remove(b.ID())
	}
}

// linkAfter puts blocks in the chain after another, and returns the last.
func (ls *Loops) linkAfter(prev *ir.Block, blocks ...*ir.Block) *ir.Block {
	for _, b := range blocks {
		next := ls.links[prev.ID()].next
		ls.links.Set(b.ID(), link{prev, next})
		if ls.links[prev.ID()].next, prev = b, b; next != nil {
			ls.links[next.ID()].prev = b
		}
	}
	return prev
}

func (ls *Loops) unlink(b *ir.Block) {
	at := ls.links[b.ID()]
	if ls.links[at.prev.ID()].next = at.next; at.next != nil {
		ls.links[at.next.ID()].prev = at.prev
	}
}

// unchain reads l's blocks off the chain.
func (l *Loop) unchain() {
	blocks := make([]*ir.Block, 0, l.size)
	for b := l.Header; len(blocks) < l.size; b = l.owner.links[b.ID()].next {
		blocks = append(blocks, b)
	}
	l.share(blocks)
}

// share gives l its blocks and children, and their stretches to the inner loops that lack theirs.
func (l *Loop) share(blocks []*ir.Block) {
	l.blocks, l.children = blocks, nil
	for at := 0; at < len(blocks); {
		inner := l.owner.Of(blocks[at])
		if inner == l {
			at++
			continue
		}
		if inner.blocks == nil {
			inner.share(blocks[at : at+inner.size : at+inner.size])
		}
		l.children, at = append(l.children, inner), at+inner.size
	}
}

// splice repairs the loops by replacing one patch of a chained nest, or reports that it has done nothing.
func (ls *Loops) splice() bool {
	var top *ir.Block
	for _, b := range ls.dom.disturbed {
		if l := ls.Of(b); l != nil && !l.root.chained {
			return false
		}
		if ls.dom.Reachable(b) {
			top = ls.dom.CommonDominator(cmp.Or(top, b), b)
		}
	}
	if top == nil {
		return false
	}
	host := ls.Of(top)
	for tries := 0; host != nil && host.root.chained && tries < maxHosts; tries++ {
		if p := (patch{Loops: ls, top: top, host: host}); top != host.Header && p.apply() {
			return true
		}
		top, host = host.Header, host.Parent
	}
	return false
}

// A patch is the part of a nest that a splice replaces.
type patch struct {
	*Loops
	top    *ir.Block
	host   *Loop
	blocks []*ir.Block // dead ones too
	old    []*Loop     // the loops among them
}

func (p *patch) apply() bool {
	within, hosted := &p.dom.spare.blockSet, &p.dom.spare.hosted
	defer func() {
		removeAll(within, p.blocks)
		removeAll(hosted, p.blocks)
	}()
	if !p.dom.StrictlyDominates(p.host.Header, p.top) || !p.gather(within) || !p.findHosted(within, hosted) {
		return false
	}
	order := postOrder(nil, p.top, func(b *ir.Block) bool {
		isNew := within.Has(b.ID())
		within.Remove(b.ID())
		return isNew
	})
	if slices.Reverse(order); p.dom.isTangled(order) || slices.ContainsFunc(p.appendHeaders(nil, order), func(b *ir.Block) bool { return !hosted.Has(b.ID()) }) {
		return false
	}
	p.replace(slices.DeleteFunc(order, func(b *ir.Block) bool { return !hosted.Has(b.ID()) }))
	return true
}

// gather finds the patch's blocks. Each must have been in the host, or in no loop at all.
func (p *patch) gather(within *ir.Set) bool {
	add := func(blocks ...*ir.Block) {
		for _, b := range blocks {
			if within.Add(b.ID()) {
				p.blocks = append(p.blocks, b)
			}
		}
	}
	add(p.top)
	add(p.dom.disturbed...)
	for i := 0; i < len(p.blocks); i++ {
		b := p.blocks[i]
		l, alive := p.Of(b), p.dom.Reachable(b)
		if l != nil && !p.host.Encloses(l) || b == p.host.Header || alive && !p.dom.Dominates(p.top, b) {
			return false
		}
		if l != nil && l != p.host {
			if child := l.ancestorAt(p.host.Depth + 1); child.Header != b {
				add(child.Header)
			} else {
				p.old = append(p.old, child.Nest()...)
				add(child.Blocks()...)
			}
		}
		if alive && b != p.top {
			add(b.Preds()...)
		}
	}
	return true
}

// findHosted marks the patch's blocks that now lie in the host. Top must be one, and the others must lie in no loop around it.
func (p *patch) findHosted(within, hosted *ir.Set) bool {
	leadsInto := func(b *ir.Block, l *Loop) bool {
		return p.dom.Reachable(b) && slices.ContainsFunc(b.Succs(), func(succ *ir.Block) bool { return !within.Has(succ.ID()) && l.Contains(succ) })
	}
	work := slices.DeleteFunc(slices.Clone(p.blocks), func(b *ir.Block) bool { return !leadsInto(b, p.host) })
	for len(work) > 0 {
		b := work[len(work)-1]
		if work = work[:len(work)-1]; within.Has(b.ID()) && p.dom.Reachable(b) && hosted.Add(b.ID()) {
			work = append(work, b.Preds()...)
		}
	}
	return hosted.Has(p.top.ID()) && !slices.ContainsFunc(p.blocks, func(b *ir.Block) bool { return !hosted.Has(b.ID()) && leadsInto(b, p.host.root) })
}

// replace takes the patch's blocks out of the nest, and puts in those, given in reverse post-order, that belong there now.
func (p *patch) replace(order []*ir.Block) {
	prev, growth := p.links[p.top.ID()].prev, len(order)
	for _, b := range p.blocks {
		if l := p.Of(b); l != nil {
			p.unlink(b)
			if growth--; l == p.host {
				p.innermost[b.ID()] = nil
			}
		}
	}
	p.rebuild(order, p.old, p.host)
	for _, b := range order {
		switch l := p.Of(b); {
		case l == nil:
			p.innermost.Set(b.ID(), p.host)
			prev = p.linkAfter(prev, b)
		case l.Header == b && l.Parent == p.host:
			prev = p.linkAfter(prev, l.blocks...)
		}
	}
	for l := p.host; l != nil; l = l.Parent {
		l.blocks, l.size = nil, l.size+growth
	}
}
