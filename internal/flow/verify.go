package flow

import (
	"fmt"

	"github.com/gyre/gyre/internal/ir"
)

func (g *Graph) verified(verify func() error) bool {
	if g.Verify {
		if err := verify(); err != nil {
			panic(err)
		}
	}
	return true
}

func (t *DomTree) verify() error {
	fresh := Dominators(t.fn)
	for b := range t.fn.Blocks() {
		if t.IDom(b) != fresh.IDom(b) || t.Reachable(b) != fresh.Reachable(b) {
			return fmt.Errorf("the repaired dominator tree has %v under %v, not %v", b, t.IDom(b), fresh.IDom(b))
		}
	}
	var clock uint64
	for b, entering := range t.Walk(t.fn.Entry()) {
		now := t.node(b).out
		if entering {
			now = t.node(b).in
		}
		if now <= clock || b.IsErased() {
			return fmt.Errorf("the repaired dominator tree is misnumbered at %v", b)
		}
		clock = now
	}
	return nil
}

func (ls *Loops) verify() error {
	fresh := FindLoops(ls.dom)
	for b := range ls.dom.fn.Blocks() {
		have, want := ls.Of(b), fresh.Of(b)
		if have == nil && want == nil {
			continue
		}
		if have == nil || want == nil || have.gone || have.Header != want.Header || have.Depth != want.Depth ||
			have.NumBlocks() != want.NumBlocks() || len(have.Children()) != len(want.Children()) {
			return fmt.Errorf("the repaired loops have %v in %v, not %v", b, have, want)
		}
	}
	for _, l := range ls.InnerFirst() {
		if err := l.verify(); err != nil {
			return err
		}
	}
	if have, want := len(ls.InnerFirst()), len(fresh.InnerFirst()); have != want {
		return fmt.Errorf("there are %d loops after a repair, not %d", have, want)
	}
	return nil
}

func (l *Loop) verify() error {
	var seen ir.Set
	for i, b := range l.Blocks() {
		if !l.Contains(b) || !seen.Add(b.ID()) || (i == 0) != (b == l.Header) {
			return fmt.Errorf("the repaired loop %v lists %v wrongly", l, b)
		}
	}
	if l.chained && l.owner.dom.isTangled(l.Blocks()) {
		return fmt.Errorf("the blocks of the repaired loop %v are out of order", l)
	}
	return nil
}
