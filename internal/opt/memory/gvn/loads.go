package gvn

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/memssa"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

const (
	// searchBudget bounds the work of one load's search. A write or a block costs stepCost, and a read 1.
	searchBudget, stepCost = 800, 4
	// Once the searches of a function have cost functionBudget in all, each has only shortBudget, and goes no further.
	functionBudget, shortBudget = 2_000_000, 40
	// translationCost is what taking an address through a phi adds to that total. It takes half as much from a short budget.
	translationCost = 32
)

// A search looks back from a load, along all paths, for what its memory holds.
type search struct {
	load       *ir.Value
	budget     int
	spent      int // by all searches so far
	translated int // what this search adds to that, beside its budget
	stops      []stop
	stopOf     ir.Table[int32]  // by block: 1 + an index of stops, if that is this block's
	merges     ir.Table[*merge] // by block, the latest first
}

// A merge is what an earlier search found that some memory holds at the top of a join. The load that asked
// has gone, so without this each load in a row would look back past all the joins, and make their phis again.
type merge struct {
	loc     alias.Location
	tags    *ir.Attachments // the load's, whose promises the search relied on
	value   *ir.Value
	earlier *merge
}

// merged returns the value that a location is already known to hold at the top of a block, or nil.
func (s *search) merged(b *ir.Block, loc *alias.Location) *ir.Value {
	for m := s.merges.Get(b.ID()); m != nil && s.budget >= 0; m = m.earlier {
		s.budget--
		if m.loc.Base() != loc.Base() || m.value.Type != s.load.Type || m.value.IsErased() {
			continue
		}
		// The earlier search may have looked past writes on the word of its metadata, so this load must say as much.
		distance, ok := alias.Distance(&m.loc, loc)
		if ok && distance == 0 && m.loc.HasScopesWithin(loc) && slices.Equal(m.tags.List(), s.load.Attachments().List()) {
			return m.value
		}
	}
	return nil
}

// A stop is a block that a search has entered from its end.
type stop struct {
	block  *ir.Block
	loc    *alias.Location // the load's, in terms of the values there
	source source          // none if the block leaves the memory alone
}

// findLoad returns a value that may replace a load, or nil.
func (g *numbering) findLoad(load *ir.Value) *ir.Value {
	a := g.form.Of(load)
	if a == nil || !load.IsSimple() || !load.IsUsed() {
		return nil
	}
	if c := fold.Load(load.Type, load.Arg(0)); c != nil {
		return c
	}
	s, allowed := &g.loads, searchBudget
	if s.spent >= functionBudget {
		allowed = shortBudget
	}
	s.load, s.budget, s.stops = load, allowed, s.stops[:0]
	found := g.search(a)
	s.spent, s.translated = s.spent+s.translated+max(allowed-s.budget, 0), 0
	if allowed == searchBudget && s.spent >= functionBudget {
		g.f.OutOfBudget("searches for the values of loads")
	}
	return found
}

func (g *numbering) search(a *memssa.Access) *ir.Value {
	s, load := &g.loads, a.Instr
	b, from, loc := load.Block(), a.Prev(), a.Location()
	for {
		found, clear := g.scan(b, from, loc)
		if found.value != nil {
			return found.valueFor(load, ir.Before(load))
		}
		if pred := b.UniquePred(); clear && pred != nil {
			loc = g.before(loc, b, pred)
			if loc != nil {
				b, from = pred, g.form.Last(pred)
				continue
			}
		} else if clear {
			if merged := g.mergeLoad(b, loc); merged != nil {
				return merged
			}
		}
		if s.budget < 0 && s.spent < functionBudget {
			return g.findFarStore(a)
		}
		return g.selectLoaded(load)
	}
}

// findFarStore skips over more code than a search can, but only finds a write that dominates the load.
func (g *numbering) findFarStore(a *memssa.Access) *ir.Value {
	if clobber := g.form.Clobber(a, a.Location()); clobber.Instr != nil && !clobber.IsGone() {
		if found := sourceIn(clobber, a.Location(), a.Instr.Type); found.value != nil {
			return found.valueFor(a.Instr, ir.Before(a.Instr))
		}
	}
	return nil
}

// scan looks back through a block from an access. If it finds no source, it reports whether the way to the top is clear.
func (g *numbering) scan(b *ir.Block, from *memssa.Access, loc *alias.Location) (found source, clear bool) {
	s := &g.loads
	invariant := s.load.Meta(ir.MetaInvariantLoad) != nil || loc.AllObjects(pointers.IsConstantObject)
	for a := from; a != nil && s.budget >= 0; a = a.Prev() {
		s.budget--
		found = sourceIn(a, loc, s.load.Type)
		if found.value != nil {
			return found, false
		}
		if a.Writes && !invariant {
			s.budget -= stepCost - 1
			if g.form.Alias.Effect(a.Footprint(), loc, ir.Write) != ir.NoAccess {
				return source{}, false
			}
		}
	}
	s.budget -= stepCost
	if s.budget < 0 {
		return source{}, false
	}
	// Nothing has written a stack object since it was made, in this block.
	if object := loc.Object(); object != nil && object.Op == ir.OpAlloca && object == loc.Base() && object.Block() == b {
		return source{value: s.load.Type.Undef()}, false
	}
	return source{}, len(b.Preds()) > 0
}

// before returns a location as it is on the edge from a predecessor into a block, or nil if it cannot be named there.
func (g *numbering) before(loc *alias.Location, b, pred *ir.Block) *alias.Location {
	if loc.DependsOn(func(v *ir.Value) bool { return v.Block() == b }) {
		if s := &g.loads; s.spent < functionBudget {
			s.translated += translationCost
		} else {
			s.budget -= translationCost / 2
		}
		translated, ok := loc.TranslatePhis(b, pred)
		if !ok {
			return nil
		}
		loc = new(translated)
	}
	if g.form.IsBackEdge(pred, b) {
		loc = g.form.WithoutRecurringScopes(loc, b)
	}
	return loc
}

// isKnownOn reports whether every path through an edge has a source. It leaves the blocks that it passed in the stops.
func (g *numbering) isKnownOn(pred, b *ir.Block, loc *alias.Location, carried bool) bool {
	s := &g.loads
	if !g.form.Reaches(pred) {
		return true
	}
	// Carrying what one iteration loaded into the next swaps a load for a move, and ties up a register.
	carried = carried || g.form.IsBackEdge(pred, b) && isStepped(loc, b, pred)
	loc = g.before(loc, b, pred)
	if loc == nil {
		return false
	}
	if i := int(s.stopOf.Get(pred.ID())) - 1; i >= 0 && i < len(s.stops) && s.stops[i].block == pred {
		// A block can supply one value. The first visit assumed no more than this one if it knew no other scopes.
		distance, ok := alias.Distance(s.stops[i].loc, loc)
		return ok && distance == 0 && s.stops[i].loc.HasScopesWithin(loc)
	}
	found, clear := g.scan(pred, g.form.Last(pred), loc)
	if clear && !carried {
		found.value = s.merged(pred, loc)
		clear = found.value == nil
	}
	s.stops = append(s.stops, stop{pred, loc, found})
	s.stopOf.Set(pred.ID(), int32(len(s.stops)))
	if !clear {
		return found.value != nil && (!carried || !found.loaded)
	}
	return !slices.ContainsFunc(pred.Preds(), func(earlier *ir.Block) bool { return !g.isKnownOn(earlier, pred, loc, carried) })
}

// isStepped reports whether an address moves by a constant with each trip round a back edge.
func isStepped(loc *alias.Location, header, latch *ir.Block) bool {
	next, ok := loc.TranslatePhis(header, latch)
	step, constant := alias.Distance(loc, &next)
	return ok && constant && step != 0
}

// mergeLoad returns the load's value as a merge of what is known on the edges into a join. It may add a load to one of them.
func (g *numbering) mergeLoad(join *ir.Block, loc *alias.Location) *ir.Value {
	s := &g.loads
	if known := s.merged(join, loc); known != nil {
		return known
	}
	var missing *ir.Block
	for _, pred := range join.Preds() {
		if before := len(s.stops); !g.isKnownOn(pred, join, loc, false) {
			s.stops = s.stops[:before]
			if missing != nil {
				return nil
			}
			missing = pred
		}
	}
	if !slices.ContainsFunc(s.stops, func(at stop) bool { return at.source.value != nil }) {
		return nil
	}
	updater := rewrite.NewSSAUpdater(s.load)
	if missing != nil {
		// If the way to another edge passes this block, its value would be wanted there at another address.
		if slices.ContainsFunc(s.stops, func(at stop) bool { return at.block == missing }) {
			return nil
		}
		added := g.loadOnEdge(missing, join)
		if added == nil {
			return nil
		}
		updater.Define(added.Block(), added)
	}
	for _, at := range s.stops {
		if at.source.value != nil {
			updater.Define(at.block, at.source.valueFor(s.load, ir.AtEnd(at.block)))
		}
	}
	merged := updater.AtStart(join)
	if slices.Contains(updater.Phis, merged) {
		// Once the load has gone, a phi that took it round a loop merges only one value.
		sole, _ := merged.SoleValue(func(v *ir.Value) bool { return v == s.load })
		if sole != nil && (sole.Op != ir.OpPhi || sole.Block() != merged.Block()) {
			merged.Replace(sole)
			merged = sole
		}
	}
	s.merges.Set(join.ID(), &merge{*loc, s.load.Attachments(), merged, s.merges.Get(join.ID())})
	return merged
}

// loadOnEdge copies the load onto an edge into the join above it and returns the copy, or nil if that is unsafe or unprofitable.
func (g *numbering) loadOnEdge(pred, join *ir.Block) *ir.Value {
	load := g.loads.load
	if !g.loadPRE || legal.IsSanitized(g.f.Func) || !g.canTranslate(load.Arg(0), join, maxAddressDepth) {
		return nil
	}
	guaranteed := legal.ExecutesAfter(join.FirstNonPhi(), load)
	harmless := load.Type.HasFixedSize() && legal.CanReadAhead(g.f.Func, load.Address(), load.Type.StoreSize(), load.Align())
	if !runsStraight(join, load.Block()) || !guaranteed && !harmless {
		return nil
	}
	if pred.SingleSucc() == nil {
		if g.form.IsBackEdge(pred, join) && !g.f.Args.Has("split-backedge-load-pre") || join.IsPad() {
			return nil
		}
		pred = rewrite.SplitEdge(pred, join)
		if pred == nil {
			return nil
		}
		g.dom = g.f.Dom()
	}
	address := g.translate(load.Arg(0), join, pred)
	added := g.f.Clone(load, func(*ir.Value) *ir.Value { return address }, nil)
	rewrite.Hoist(added, pred.Term(), rewrite.GuaranteedIf(guaranteed))
	// A scope that is declared after the join has not begun on the edge, or is that of the trip before.
	if loc := alias.Of(load); g.form.WithoutRecurringScopes(&loc, join).NumScopes() != loc.NumScopes() {
		added.FilterMeta(func(kind ir.MetaKind) bool { return kind != ir.MetaAliasScope && kind != ir.MetaNoAlias })
	}
	// The new load may itself be redundant, or movable, further up.
	g.again = g.again || g.visited.Has(pred.ID()) && len(pred.Preds()) > 1
	g.f.Count("loads moved to a predecessor", 1)
	return added
}

// runsStraight reports whether no branch lies between a join and a block below it, which it reaches through no other join.
func runsStraight(join, b *ir.Block) bool {
	for b != join {
		b = b.UniquePred()
		if b.SingleSucc() == nil {
			return false
		}
	}
	return true
}

// selectLoaded turns a load through a select into a select of values, if the block has just accessed both pointers.
func (g *numbering) selectLoaded(load *ir.Value) *ir.Value {
	selected := load.Arg(0)
	if selected.Op != ir.OpSelect {
		return nil
	}
	var found [2]source
	for i := range found {
		loc := alias.At(selected.Arg(1+i), g.form.Of(load).Location().Size, load)
		g.loads.budget = searchBudget
		found[i], _ = g.scan(load.Block(), g.form.Of(load).Prev(), &loc)
		if found[i].value == nil {
			return nil
		}
	}
	b := ir.Before(load)
	return b.Select(selected.Arg(0), found[0].valueFor(load, b), found[1].valueFor(load, b))
}
