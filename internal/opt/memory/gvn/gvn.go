// Package gvn removes computations and loads whose value is already known, on every path or on all but one.
//
//	then:  store i32 %x, ptr %p            then:  store i32 %x, ptr %p
//	else:  call void @f()           =>     else:  call void @f()
//	join:  %v = load i32, ptr %p                  %w = load i32, ptr %p
//	                                       join:  %v = phi i32 [ %x, %then ], [ %w, %else ]
//
// It is legal when nothing can change the value between where it is known and where it is wanted, and
// when an instruction that is added to a path was sure to run later on that path, or is harmless.
package gvn

import (
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/memssa"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/rewrite/number"
)

// Pass is global value numbering.
var Pass = &pass.Pass{
	Name:    "gvn",
	Summary: "remove redundant and partly redundant computations and loads",
	Params:  "pre load-pre split-backedge-load-pre memdep memoryssa",
	Func:    run,
}

// maxRounds bounds the passes over a function. Another is only made for what comes round a loop.
const maxRounds = 3

type numbering struct {
	f     *pass.Func
	dom   *flow.DomTree
	form  *memssa.Form
	table number.Table
	equal guards.Equalities
	loads search

	pre, loadPRE bool
	touched      ir.Set    // an operand has been replaced, so it may simplify
	visited      ir.Set    // blocks
	block        *ir.Block // the one being visited
	again        bool
}

func run(f *pass.Func) {
	g := pass.Scratch[numbering](f)
	*g = numbering{
		f: f, pre: f.Args.Bool("pre", true), loadPRE: f.Args.Bool("load-pre", true), again: true,
		table: g.table, equal: g.equal, touched: g.touched[:0], visited: g.visited[:0],
	}
	for round := 0; round < maxRounds && g.again; round++ {
		g.dom, g.form, g.again = f.Dom(), f.MemorySSA(), false
		g.table.Reset(f.Len())
		clear(g.visited)
		clear(g.loads.merges)
		var open []scope
		for _, b := range dominatorOrder(f) {
			for len(open) > 0 && !g.dom.Dominates(open[len(open)-1].block, b) {
				g.equal.Forget(open[len(open)-1].facts)
				open = open[:len(open)-1]
			}
			open = append(open, scope{b, g.equal.Len()})
			g.visitBlock(b)
		}
		g.equal.Forget(0)
	}
}

// A scope is a block whose subtree is being visited, and the length of the log of equalities before it.
type scope struct {
	block *ir.Block
	facts int
}

// dominatorOrder returns a preorder of the dominator tree in which each block follows its predecessors, back edges aside.
func dominatorOrder(f *pass.Func) []*ir.Block {
	rpo, dom := f.Flow.RPO(), f.Dom()
	size, next := make([]int32, f.NumBlocks()), make([]int32, f.NumBlocks())
	for i := len(rpo) - 1; i > 0; i-- {
		size[rpo[i].ID()]++
		size[dom.IDom(rpo[i]).ID()] += size[rpo[i].ID()]
	}
	order := make([]*ir.Block, len(rpo))
	for _, b := range rpo {
		var at int32
		if parent := dom.IDom(b); parent != nil {
			at = next[parent.ID()]
			next[parent.ID()] += size[b.ID()]
		}
		order[at], next[b.ID()] = b, at+1
	}
	return order
}

func (g *numbering) visitBlock(b *ir.Block) {
	g.block = b
	g.visited.Add(b.ID())
	g.equal.Learn(guards.OnEntry(b), g.dom)
	guaranteed := true // that an instruction executes if the block does
	for v := range b.Instrs() {
		if v.Op != ir.OpPhi {
			g.substitute(v)
		}
		if with := g.find(v, guaranteed); with != nil && with != v {
			g.replace(v, with)
		} else {
			guaranteed = guaranteed && v.FallsThrough()
		}
	}
	g.substituteInPhis(b)
}

// find returns a value that may replace an instruction, or nil.
func (g *numbering) find(v *ir.Value, guaranteed bool) *ir.Value {
	switch {
	case v.Intrinsic() == ir.Assume:
		g.equal.Learn(guards.Assumed(v), g.dom)
		return nil
	case v.Type.IsVoid() || v.Type.IsToken():
		return nil
	case g.touched.Has(v.ID()) || v.Op == ir.OpPhi:
		if simpler := fold.Simplify(v, g.dom); simpler != nil && legal.CanDelete(v) {
			return simpler
		}
	}
	switch {
	case v.Op == ir.OpLoad:
		return g.findLoad(v)
	case v.Op != ir.OpPhi && !legal.CanReuse(v):
		return nil
	case v.Op == ir.OpPhi:
		if sole := rewrite.SoleValueOfWeb(v, g.dom); sole != nil {
			return sole
		}
	}
	if twin := g.findTwin(v); twin != nil {
		return twin
	}
	if known := g.decided(v); known != nil {
		return known
	}
	if g.pre {
		if phi := g.mergeFromPreds(v, guaranteed); phi != nil {
			return phi
		}
	}
	g.table.Add(v)
	return nil
}

// findTwin returns a dominating instruction that gives what v does, or nil.
func (g *numbering) findTwin(v *ir.Value) *ir.Value {
	twin := g.atEnd(g.table.KeyOf(v), v.Block())
	if twin == nil || v.MayRead() && !g.form.SameResult(twin, v) {
		return nil
	}
	number.StandIn(twin, v)
	return twin
}

func (g *numbering) replace(v, with *ir.Value) {
	for user := range v.Users() {
		g.touched.Add(user.ID())
		g.again = g.again || user.Op == ir.OpPhi && v.Op == ir.OpLoad && g.visited.Has(user.Block().ID())
	}
	if v.Op == ir.OpLoad {
		g.f.Count("loads removed", 1)
	} else {
		g.f.Count("instructions removed", 1)
	}
	v.Replace(g.equal.ValueOf(with))
}
