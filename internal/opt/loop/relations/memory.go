package relations

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxLoads    = 16  // of invariant addresses in a loop, whose values are looked for
	maxLookBack = 200 // instructions before the loop that are searched for each
)

// A content is what some memory holds at a place: a value, or else one content for each way into a block.
type content struct {
	value *ir.Value
	join  *ir.Block
	ways  []*content // in the order of join's predecessors
}

// values returns all that a content may be. It may be nil.
func (c *content) values() (list []*ir.Value) {
	switch {
	case c == nil:
		return nil
	case c.value != nil:
		return []*ir.Value{c.value}
	}
	for _, way := range c.ways {
		list = append(list, way.values()...)
	}
	return list
}

// findContents works out which loads in the loop read one value for as long as nothing has grown.
//
// Whether a store overwrites one may depend on another, which gives the buffer that the store is to. So all are supposed
// to keep their first values, and those that a store may then change are dropped until no more are.
func (p *problem) findContents() {
	l := p.loop
	var loads []*search
	var writes []*ir.Value
	for v := range l.Instrs() {
		switch {
		case p.isSkipped(v.Block()):
		case v.MayWrite():
			writes = append(writes, v)
		case v.Op == ir.OpLoad && v.IsSimple() && isNumber(v.Type) && !l.Defines(v.Arg(0)) && len(loads) < maxLoads:
			// Its noalias scopes may hold within one trip only.
			loc := alias.Of(v)
			s := &search{problem: p, load: v, loc: loc.WithoutScopes(func(*ir.Node) bool { return true }), budget: maxLookBack}
			p.contents[v], loads = s.atEndOf(l.Preheader()), append(loads, s)
		}
	}
	for again := true; again; {
		again = false
		for _, s := range loads {
			if p.contents[s.load] != nil && slices.ContainsFunc(writes, s.mayOverwriteInLoop) {
				p.contents[s.load], again = nil, true
			}
		}
	}
}

// A search goes back from a loop to the accesses that tell what a load in it first reads.
type search struct {
	*problem
	load   *ir.Value
	loc    alias.Location
	later  []*ir.Block // between the place in hand and the loop
	budget int
}

func (s *search) mayOverwrite(v *ir.Value) bool {
	return v.MayWrite() && s.f.Alias().Access(v, &s.loc)&ir.Write != 0
}

// mayOverwriteInLoop is mayOverwrite with what is supposed of the loop's pointers.
func (s *search) mayOverwriteInLoop(v *ir.Value) bool {
	if !s.mayOverwrite(v) {
		return false
	}
	if v.Op != ir.OpStore || !v.IsSimple() {
		return true
	}
	for sources, i := []*ir.Value{pointers.Object(v.Address())}, 0; i < len(sources); i++ {
		var inputs []*ir.Value
		if source := sources[i]; source.Op == ir.OpPhi || source.Op == ir.OpLoad {
			inputs = s.inputs(source)
		}
		if whole := alias.At(sources[i], alias.Anywhere, nil); len(inputs) == 0 && s.f.Alias().MayAlias(&whole, &s.loc) || i > maxDepth {
			return true
		}
		for _, input := range inputs {
			if object := pointers.Object(input); !slices.Contains(sources, object) {
				sources = append(sources, object)
			}
		}
	}
	return false
}

// readsAsItIs reports whether a load gives what the memory holds. One whose !range is false gives poison instead.
func readsAsItIs(load *ir.Value) bool {
	return !annotation.MayPoison(load) || facts.Query{}.NeverPoison(load)
}

func (s *search) atEndOf(b *ir.Block) *content {
	// If a later block dominates b, the values that b knows may have been computed anew since. If a join after the loop
	// does, b knows the variables of an earlier run of the loop, which a path would take for those of this one.
	dominates := func(other *ir.Block) bool { return s.f.Dom().Dominates(other, b) }
	if slices.ContainsFunc(s.later, dominates) || slices.ContainsFunc(s.joins, dominates) {
		return nil
	}
	for v := range b.Backward() {
		s.budget--
		same := v.Address() == s.load.Arg(0) && v.IsSimple() && v.AccessType() == s.load.Type
		switch {
		case same && v.Op == ir.OpLoad && readsAsItIs(v):
			return &content{value: v}
		case same && v.Op == ir.OpStore:
			return &content{value: v.Arg(0)}
		case s.budget < 0 || v == s.load.Arg(0) || s.mayOverwrite(v):
			return nil
		}
	}
	s.later = append(s.later, b)
	defer func() { s.later = s.later[:len(s.later)-1] }()
	joined := &content{join: b}
	for _, pred := range b.Preds() {
		way := s.atEndOf(pred)
		if way == nil {
			return nil
		}
		joined.ways = append(joined.ways, way)
	}
	if len(joined.ways) == 0 {
		return nil
	}
	return joined
}
