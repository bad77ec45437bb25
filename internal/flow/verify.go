package flow

import (
	"fmt"
)

// Verify compares the dominators and loops that g has kept up to date with fresh ones.
func (g *Graph) Verify() error {
	if !g.dom.valid {
		return nil
	}
	observe := g.Observe
	g.Observe = nil
	defer func() { g.Observe = observe }()

	kept, fresh := g.Dom(), Dominators(g.Func)
	for b := range g.Func.Blocks() {
		if kept.IDom(b) != fresh.IDom(b) || kept.Reachable(b) != fresh.Reachable(b) {
			return fmt.Errorf("the dominator tree has %v under %v, not %v", b, kept.IDom(b), fresh.IDom(b))
		}
	}
	var clock uint64
	for b, entering := range kept.Walk(g.Func.Entry()) {
		now := kept.node(b).out
		if entering {
			now = kept.node(b).in
		}
		if now <= clock || b.IsErased() {
			return fmt.Errorf("the dominator tree is misnumbered at %v", b)
		}
		clock = now
	}
	if !g.loops.valid {
		return nil
	}
	return compareLoops(g.Loops(), FindLoops(fresh))
}

func compareLoops(kept, fresh *Loops) error {
	for b := range kept.dom.fn.Blocks() {
		have, want := kept.Of(b), fresh.Of(b)
		if have == nil && want == nil {
			continue
		}
		if have == nil || want == nil || have.gone || have.Header != want.Header || have.Depth != want.Depth ||
			len(have.Blocks) != len(want.Blocks) || len(have.Children) != len(want.Children) {
			return fmt.Errorf("the loops have %v in %v, not %v", b, have, want)
		}
	}
	if have, want := len(kept.InnerFirst()), len(fresh.InnerFirst()); have != want {
		return fmt.Errorf("there are %d loops, not %d", want, have)
	}
	return nil
}
