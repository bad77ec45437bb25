package slp

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/target"
)

// A gather puts together, in one block, a bundle that no one instruction computes. It has up to three stages:
//
//	%picked   = shufflevector %v, %w, mask      the lanes that other vectors have already; a transposition takes three
//	%inserted = insertelement %picked, %x, 2    the rest
//	%spread   = shufflevector %inserted, spread the second and later lanes of an inserted scalar
//
// So loads in another order, and a value that is needed in several lanes or several orders, are all shuffles of one vector.
type gather struct {
	*node
	home     *ir.Block
	sources  []source // of one width
	mask     []int    // of the sources in a row; nil if there is none
	inserted []int    // lanes
	spread   []int    // or nil
	built    *ir.Value

	suppliers []*node // for each lane, the node that had it in a vector when this was planned
	cost      target.Cost
	weight    int
}

// A source is a vector that is there already, or will be if the tree is emitted.
type source struct {
	node   *node
	vector *ir.Value
}

func (s source) exists() bool { return s != source{} }

func (s source) width() int {
	if s.node != nil {
		return len(s.node.scalars)
	}
	return s.vector.Type.Len
}

// sourceOf returns the vector of which a scalar is a lane, if any, and the lane.
func (t *tree) sourceOf(v *ir.Value) (source, int) {
	if n := t.supplier(v); n != nil {
		return source{node: n}, slices.Index(n.scalars, v)
	} else if lane, ok := lanes.Index(v, ir.OpExtractElement); ok {
		return source{vector: v.Arg(0)}, lane
	}
	return source{}, 0
}

func isImmediate(v *ir.Value) bool { return v.IsConst() && !v.IsGlobal() && v.Op != ir.OpExpr }

func (n *node) isSplat() bool {
	return !slices.ContainsFunc(n.scalars, func(v *ir.Value) bool { return v != n.scalars[0] })
}

// supplier returns the node that has a scalar as a lane of its vector, or nil.
func (t *tree) supplier(v *ir.Value) *node {
	if n := t.owner(v); n != nil && !n.isCut {
		return n
	}
	return nil
}

// gatherFor returns how a bundle is put together in a block. Cutting other nodes changes that only if they supplied its lanes.
func (t *tree) gatherFor(n *node, home *ir.Block) *gather {
	isSame := func(v *ir.Value, supplier *node) bool { return t.supplier(v) == supplier }
	if g := n.gather; g == nil || g.home != home || !slices.EqualFunc(n.scalars, g.suppliers, isSame) {
		g = t.planGather(n, home)
		n.gather, g.cost, g.weight = g, t.gatherCost(g), t.weightOf(n.scalars, home)
	}
	return n.gather
}

func (t *tree) planGather(n *node, home *ir.Block) *gather {
	g := t.gatherArena.New()
	g.node, g.home, g.suppliers, g.inserted = n, home, t.nodeLists.Take(len(n.scalars)), t.laneLists.Take(len(n.scalars))[:0]
	for lane, v := range n.scalars {
		from, at := t.sourceOf(v)
		if !from.exists() || !g.pick(lane, from, at) {
			g.inserted = append(g.inserted, lane)
		}
		g.suppliers[lane] = from.node
	}
	if g.mask == nil { // constants are there from the start
		g.inserted = slices.DeleteFunc(g.inserted, func(lane int) bool { return isImmediate(n.scalars[lane]) })
	}
	isRepeat := func(lane int) bool { return slices.Index(n.scalars, n.scalars[lane]) < lane }
	if !slices.ContainsFunc(g.inserted, isRepeat) {
		return g
	}
	distinct := slices.DeleteFunc(slices.Clone(g.inserted), isRepeat)
	if repeats := len(g.inserted) - len(distinct); repeats > 1 || repeats == 1 && n.isSplat() {
		g.spread = lanes.Ramp(0, len(n.scalars))
		for _, lane := range g.inserted {
			g.spread[lane] = slices.Index(n.scalars, n.scalars[lane])
		}
		g.inserted = distinct
	}
	return g
}

// maxSources is how many vectors two levels of shuffles can read.
const maxSources = 4

// pick takes a lane from a source, and fails if the shuffles cannot also read that.
func (g *gather) pick(lane int, from source, at int) bool {
	i := slices.Index(g.sources, from)
	switch {
	case g.mask == nil:
		g.mask = slices.Repeat([]int{-1}, len(g.scalars))
	case i < 0 && (len(g.sources) == maxSources || g.sources[0].width() != from.width()):
		return false
	}
	if i < 0 {
		i, g.sources = len(g.sources), append(g.sources, from)
	}
	g.mask[lane] = i*from.width() + at
	return true
}

// shuffleSources makes the first stage. Of more than two sources, each pair first gives its lanes in a row.
func (g *gather) shuffleSources(b ir.Builder) *ir.Value {
	var pairs [maxSources / 2]lanes.Shuffle
	for i, s := range g.sources {
		if pairs[i/2].Sources[i%2] = s.vector; s.node != nil {
			pairs[i/2].Sources[i%2] = s.node.vector
		}
	}
	t, span := g.vectorType(), 2*g.sources[0].width()
	if len(g.sources) <= 2 {
		pairs[0].Mask = g.mask
		return pairs[0].Build(b, t)
	}
	mask := slices.Clone(g.mask)
	for lane, at := range g.mask {
		if at >= 0 {
			pair := &pairs[at/span]
			mask[lane], pair.Mask = at/span*t.Len+len(pair.Mask), append(pair.Mask, at%span)
		}
	}
	for i := range pairs {
		pairs[i].Mask = append(pairs[i].Mask, slices.Repeat([]int{-1}, t.Len-len(pairs[i].Mask))...)
	}
	return b.Shuffle(pairs[0].Build(b, t), pairs[1].Build(b, t), mask)
}

// isPermutation reports whether a gather only puts the lanes of one of the tree's vectors in another order.
func (g *gather) isPermutation() bool {
	return len(g.sources) == 1 && g.sources[0].node != nil && g.sources[0].width() == len(g.mask) && slices.Equal(slices.Sorted(slices.Values(g.mask)), lanes.Ramp(0, len(g.mask)))
}

// supply grows narrower bundles from which a gathered one can be shuffled: that of its distinct scalars, or its two halves.
// It also sees to loads that are adjacent in another order.
func (t *tree) supply(n *node, depth int) {
	var distinct []*ir.Value
	for _, v := range n.scalars {
		if !v.IsInstr() || v.Op == ir.OpExtractElement || t.owner(v) != nil {
			return
		} else if !slices.Contains(distinct, v) {
			distinct = append(distinct, v)
		}
	}
	count := len(distinct)
	if count < 2 || apint.FloorPowerOfTwo(count) != count {
		return
	}
	if !slices.ContainsFunc(distinct, func(v *ir.Value) bool { return !t.isLooseLoad(v) }) {
		if runs := t.runsOf(distinct); len(runs) == 1 && len(runs[0]) == count {
			t.bundle(runs[0], depth)
		}
	} else if count < len(n.scalars) {
		t.bundle(distinct, depth)
	} else if count > 2 {
		t.bundle(distinct[:count/2], depth)
		t.bundle(distinct[count/2:], depth)
	}
}

func (t *tree) isLooseLoad(v *ir.Value) bool {
	return v.Op == ir.OpLoad && t.owner(v) == nil && isPackable(v)
}

// supplyLoads bundles the adjacent loads that are strewn over some gathered nodes, as those of <a[0], a[0]> and <a[1], a[1]> are.
func (t *tree) supplyLoads(nodes []*node) {
	var loose []*ir.Value
	widest := 0
	for _, n := range nodes {
		for _, v := range n.scalars {
			if n.kind == gathered && t.isLooseLoad(v) && !slices.Contains(loose, v) {
				loose, widest = append(loose, v), max(widest, len(n.scalars))
			}
		}
	}
	for _, run := range t.runsOf(loose) {
		for len(run) >= 2 {
			width := apint.FloorPowerOfTwo(min(len(run), widest))
			t.bundle(run[:width], 0)
			run = run[width:]
		}
	}
}

// supplyPhis bundles the phis that take the lanes of some nodes round their loop, for the gathered nodes that those phis are strewn over.
func (t *tree) supplyPhis(nodes []*node) {
	for _, n := range nodes {
		if n.kind == gathered || n.kind == stored {
			continue
		}
		l := t.f.Loops().Of(n.block())
		if l == nil {
			continue
		}
		var phis []*ir.Value
		for _, v := range n.scalars {
			if !v.IsLocal() {
				break
			}
			var first *ir.Value
			for user := range v.Users() {
				if user.Op == ir.OpPhi && user.Block() == l.Header && t.owner(user) == nil && (first == nil || user.Precedes(first)) {
					first = user
				}
			}
			if first == nil {
				break
			}
			phis = append(phis, first)
		}
		if len(phis) == len(n.scalars) {
			t.bundle(phis, 0)
		}
	}
}

// build returns a gather's vector, which it makes the first time.
func (g *gather) build(b ir.Builder) *ir.Value {
	if g.built != nil {
		return g.built
	}
	if g.mask != nil {
		g.built = g.shuffleSources(b)
	} else {
		constants := slices.Clone(g.scalars)
		for lane, v := range constants {
			if !isImmediate(v) {
				constants[lane] = v.Type.Poison()
			}
		}
		g.built = g.vectorType().Aggregate(constants...)
	}
	for _, lane := range g.inserted {
		g.built = b.InsertElement(g.built, g.scalars[lane], lane)
	}
	if g.spread != nil {
		g.built = b.Shuffle(g.built, nil, g.spread)
	}
	return g.built
}
