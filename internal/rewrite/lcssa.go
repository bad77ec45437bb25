package rewrite

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// FormLCSSA puts l and the loops in it into loop-closed SSA form: a value that
// is defined in a loop is used outside it only by phis in its exit blocks.
func FormLCSSA(g *flow.Graph, l *flow.Loop) {
	c := closer{dom: g.Dom(), loops: g.Loops(), within: l}
	if mayBeOpen(l) {
		for _, b := range l.Blocks() {
			for v := range b.Instrs() {
				if isUsedElsewhere(v) {
					c.close(v)
				}
			}
		}
	}
	c.drain()
}

// isUsedElsewhere reports whether an instruction has a use that may be outside its own block. Most have none.
func isUsedElsewhere(v *ir.Value) bool {
	for user := range v.Users() {
		if user.Block() != v.Block() || user.Op == ir.OpPhi {
			return true
		}
	}
	return false
}

// mayBeOpen spares a loop that is most of its function the walk of all its uses, by looking at the rest.
func mayBeOpen(l *flow.Loop) bool {
	f, size := l.Header.Func, 0
	if !l.IsInnermost() || 2*l.NumBlocks() < f.LiveBlocks() {
		return true
	}
	for b := range f.Blocks() {
		if l.Contains(b) {
			continue
		}
		size += b.Len()
		if 2*size > f.Len() {
			return true
		}
		for v := range b.Instrs() {
			for i, arg := range v.Args() {
				if l.Defines(arg) && !l.Contains(v.Use(i).Block()) {
					return true
				}
			}
		}
	}
	return false
}

// CloseValues restores loop-closed SSA form for the uses of some values, in all the loops around them.
func CloseValues(g *flow.Graph, values ...*ir.Value) {
	c := closer{dom: g.Dom(), loops: g.Loops(), work: slices.Clone(values)}
	c.drain()
}

type closer struct {
	dom    *flow.DomTree
	loops  *flow.Loops
	within *flow.Loop // loops outside this one are left open; may be nil
	work   []*ir.Value
	gates  map[placeAfter]*ir.Block // see gate
}

// A placeAfter is a block as seen from a loop that it is not in.
type placeAfter struct {
	loop  *flow.Loop
	block *ir.Block
}

// gate returns the first dominator of b that comes after l. Every way from l to b passes it, so
// a value is read there, and the code between the two is walked once and not once for each value.
func (c *closer) gate(l *flow.Loop, b *ir.Block) *ir.Block {
	var path []*ir.Block
	for up := c.dom.IDom(b); up != nil && !l.Contains(up); up = c.dom.IDom(b) {
		if known := c.gates[placeAfter{l, b}]; known != nil {
			b = known
			break
		}
		if len(path) == shortWalk {
			if below := c.gateFromAbove(l, b); below != nil {
				return below
			}
		}
		path, b = append(path, b), up
	}
	if len(path) > shortWalk {
		if c.gates == nil {
			c.gates = map[placeAfter]*ir.Block{}
		}
		for _, passed := range path {
			c.gates[placeAfter{l, passed}] = b
		}
	}
	return b
}

// gateFromAbove looks for the gate among the blocks that a small loop directly dominates, or returns nil.
// In a row of loops whose results are used at the end, the walks from below would each pass all the later loops.
func (c *closer) gateFromAbove(l *flow.Loop, b *ir.Block) *ir.Block {
	const maxTried = 64
	tried := 0
	for _, inside := range l.Blocks() {
		for child := range c.dom.Children(inside) {
			if tried++; tried > maxTried {
				return nil
			} else if !l.Contains(child) && c.dom.Dominates(child, b) {
				return child
			}
		}
	}
	return nil
}

// shortWalk is the longest walk up the dominator tree that is not worth remembering.
const shortWalk = 8

func (c *closer) drain() {
	for i := 0; i < len(c.work); i++ {
		if v := c.work[i]; v.IsInstr() && (c.within == nil || c.within.Defines(v)) {
			c.close(v)
		}
	}
}

// close deals with the innermost loop around v. The phis that it makes may be in further loops.
func (c *closer) close(v *ir.Value) {
	l := c.loops.Of(v.Block())
	if l == nil || v.Type.IsToken() {
		return
	}
	var escapes []*ir.Use
	for use := range v.Uses() {
		if at := use.Block(); at != v.Block() && !l.Contains(at) && c.dom.Reachable(at) {
			escapes = append(escapes, use)
		}
	}
	if len(escapes) > 0 {
		c.reroute(v, l, escapes)
	}
}

// reroute makes a phi in each exit that leads to one of the uses.
func (c *closer) reroute(v *ir.Value, l *flow.Loop, escapes []*ir.Use) {
	outside := NewSSAUpdater(v)
	var closing []*ir.Value
	outside.source = func(exit *ir.Block) *ir.Value {
		if !slices.ContainsFunc(exit.Preds(), l.Contains) {
			return nil
		}
		phi := exit.NewPhi(v.Type).NameAfter(v, ".lcssa")
		for _, pred := range exit.Preds() {
			phi.AddIncoming(v, pred)
		}
		for i := range phi.NumArgs() {
			if !l.Contains(phi.Incoming(i)) {
				escapes = append(escapes, phi.Use(i))
			}
		}
		closing = append(closing, phi)
		return phi
	}
	for i := 0; i < len(escapes); i++ {
		escapes[i].Set(outside.AtEnd(c.gate(l, escapes[i].Block())))
	}
	if v.Func().HasRecords() {
		c.moveRecords(v, l, outside)
	}
	c.work = append(append(c.work, closing...), outside.Phis...)
}

// moveRecords lets the debug records after the loop follow the new phis, which outlive any copying of the loop.
func (c *closer) moveRecords(v *ir.Value, l *flow.Loop, outside *SSAUpdater) {
	for _, r := range v.Watchers() {
		if r.Before() == nil || l.Contains(r.Before().Block()) {
			continue
		}
		if d := outside.atEnd[c.gate(l, r.Before().Block())]; d != nil && d.resolve().value != nil {
			r.Replace(v, d.resolve().value)
		}
	}
}
