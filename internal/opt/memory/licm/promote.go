package licm

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// maxExitStores bounds the exits that a promoted location is written back at.
const maxExitStores = 32

// A cell is an invariant address with the loop's loads and stores of it, in the order of the code.
type cell struct {
	address  *ir.Value
	accesses []*ir.Value
	stores   int
	// overwriters has, for each exit, the stores that have to be made again after the cell's.
	overwriters [][]*ir.Value
	owners      *ir.Table[*cell] // by access; shared by the cells of a loop
}

func (c *cell) has(v *ir.Value) bool { return c.owners.Get(v.ID()) == c }

// promote keeps in registers the locations that the loop both names with an invariant address and writes.
func (m *mover) promote() bool {
	if !m.speculate || !m.hasInvariantStore() {
		return false
	}
	m.gather()
	for _, b := range m.l.Exiting() {
		m.beforeExits = m.dom.CommonDominator(cmp.Or(m.beforeExits, b), b)
	}
	for _, c := range m.findCells() {
		if c.stores > 0 && m.budget >= 0 {
			m.promoteCell(c)
		}
	}
	for _, id := range m.memory.owned {
		m.memory.owners[id] = nil
	}
	m.memory.owned = m.memory.owned[:0]
	return m.promoted > 0
}

// hasInvariantStore looks one level down too, where a store may have had to stay because it was conditional.
func (m *mover) hasInvariantStore() bool {
	hasOne := func(b *ir.Block) bool {
		for v := b.First(); v != nil; v = v.Next() {
			if v.Op == ir.OpStore && !m.l.Defines(v.Address()) {
				return true
			}
		}
		return false
	}
	return slices.ContainsFunc(m.own, hasOne) ||
		slices.ContainsFunc(m.l.Children(), func(inner *flow.Loop) bool { return slices.ContainsFunc(m.ownBlocks(inner), hasOne) })
}

func (m *mover) findCells() (cells []*cell) {
	type place struct {
		base   *ir.Value
		offset int64
		t      *ir.Type
	}
	byPlace, owners := map[place]*cell{}, &m.memory.owners
	for _, v := range m.all {
		if v.Op != ir.OpLoad && v.Op != ir.OpStore || !m.l.Defines(v) || !v.IsSimple() || m.l.Defines(v.Address()) {
			continue
		}
		at := place{t: v.AccessType()}
		at.base, at.offset = v.Address().StripOffsets()
		c := byPlace[at]
		if c == nil {
			c = &cell{address: v.Address(), owners: owners}
			byPlace[at], cells = c, append(cells, c)
		}
		owners.Set(v.ID(), c)
		m.memory.owned = append(m.memory.owned, v.ID())
		c.accesses = append(c.accesses, v)
		if v.Op == ir.OpStore {
			c.stores++
		}
		// Another way to the same place may promise more, and be poison where its access does not run. An access on the
		// first trip vouches for its address before the loop and after; one that precedes every exit, only after.
		if v.Address() != c.address && (m.firstTrip.Executes(v) || !m.mayLeaveBefore(v) && !slices.ContainsFunc(c.accesses, m.firstTrip.Executes)) {
			c.address = v.Address()
		}
	}
	return cells
}

// conflict returns another instruction among the given ones that may access a cell, or nil.
func (m *mover) conflict(c *cell, among []*alias.Footprint, how ir.Access) *ir.Value {
	var checked []*ir.Attachments
	for _, v := range c.accesses {
		if slices.Contains(checked, v.Attachments()) && m.scopes == nil {
			continue
		}
		checked = append(checked, v.Attachments())
		loc := m.locationInCell(v)
		if other := m.firstConflict(among, &loc, how, c.has); other != nil {
			return other
		}
	}
	return nil
}

func (m *mover) locationInCell(v *ir.Value) alias.Location {
	return m.locationOf(v, m.dom.Dominates(v.Block(), m.l.Latch()) && !m.mayLeaveBefore(v))
}

// mayLeaveBefore reports whether the loop may take an exit in an iteration that has not run an instruction.
func (m *mover) mayLeaveBefore(v *ir.Value) bool {
	return m.beforeExits != nil && !m.dom.Dominates(v.Block(), m.beforeExits)
}

// promoteCell gives each load of a cell the value that was last stored, or that the cell had before the loop. That needs only
// that nothing else writes the cell. If the stores can sink too they become one at each exit; otherwise they stay.
func (m *mover) promoteCell(c *cell) {
	first := c.accesses[0]
	if writer := m.conflict(c, m.writes, ir.Write); writer != nil {
		m.decline("StoreMayAlias", first, access.HintToSeparate(first, writer),
			"%v stays in memory, because %v may change it", first, writer)
		return
	}
	align, loadable := m.provenAlignment(c)
	sinks := m.canSinkStores(c, loadable) && m.findOverwriters(c)
	hasLoads := c.stores < len(c.accesses)
	alwaysStored := slices.ContainsFunc(c.accesses, func(v *ir.Value) bool { return v.Op == ir.OpStore && !m.mayLeaveBefore(v) })
	// The value from before the loop is needed by its loads, and by an exit that it may take before any store.
	needsFirstValue := hasLoads || !alwaysStored
	if !hasLoads && !sinks || needsFirstValue && !loadable {
		m.decline("ConditionalStore", first, "", "%v may not run, or others may read what it writes", first)
		return
	}
	model := m.model(c, align)
	updater := rewrite.NewSSAUpdater(model)
	if loadable {
		updater.Define(m.preheader, ir.Builder{Block: m.preheader, Next: m.preheader.Term()}.Insert(model))
	} else {
		updater.Define(m.preheader, model.Type.Poison())
	}
	m.rewriteCell(c, updater, model, sinks)
	// Until the loop first writes it, the memory may have another type.
	if first.Op != ir.OpLoad || !m.firstTrip.Executes(first) {
		model.SetMeta(ir.MetaTBAA, nil)
	}
	if !model.IsUsed() {
		model.Erase()
	}
	m.promoted++
}

// provenAlignment returns the alignment that a cell is known to have before the loop, and whether it can be read there.
func (m *mover) provenAlignment(c *cell) (align int64, loadable bool) {
	align = pointers.Alignment(c.address)
	for _, v := range c.accesses {
		if m.firstTrip.Executes(v) {
			align, loadable = max(align, v.Align()), true
		}
	}
	first := c.accesses[0]
	if loadable {
		return align, true
	}
	if legal.CanAddLoad(c.address, first.AccessType(), first.Align(), m.preheader.Term()) {
		return max(align, first.Align()), true
	}
	return align, legal.CanAddLoad(c.address, first.AccessType(), align, m.preheader.Term())
}

// canSinkStores reports whether a cell may be written at the exits only: nobody can see that the stores
// are missing meanwhile, nor that an exit stores although the loop did not. loadable is from [mover.provenAlignment].
func (m *mover) canSinkStores(c *cell, loadable bool) bool {
	exits := m.l.Exits()
	if len(exits) == 0 || len(exits) > maxExitStores || slices.ContainsFunc(exits, func(b *ir.Block) bool { return b.InsertionPoint() == nil }) {
		return false
	}
	object := pointers.Object(c.address)
	private := pointers.IsPrivate(object) && !m.aa.EscapedBy(object, m.l.Header.Term())
	// An exception leaves by no exit block, so whoever catches it must be unable to look.
	if m.unwinds && !pointers.DiesOnUnwind(object) && (!private || !pointers.IsFresh(object)) {
		return false
	}
	// Any call may be a longjmp back into this function, after which only the stack is indeterminate.
	if object.Op != ir.OpAlloca && m.calls && pointers.CanBeJumpedInto(m.f.Func) {
		return false
	}
	written := slices.ContainsFunc(c.accesses, func(v *ir.Value) bool {
		return v.Op == ir.OpStore && (m.firstTrip.Executes(v) || !m.mayLeaveBefore(v))
	})
	// Otherwise the exit writes the old value back where the program wrote nothing. That must not race, nor trap.
	mayStore := written || private && loadable && pointers.IsWritable(object) && m.isAlive(object)
	return mayStore && m.conflict(c, m.writes, ir.Read) == nil && m.conflict(c, m.readers(), ir.Read) == nil
}

// maxLifetimeSearch bounds the blocks between a loop and the start of an object's lifetime.
const maxLifetimeSearch = 1024

// isAlive reports whether an object's lifetime is sure to have begun, and not ended, on entering the loop.
// Outside it, its place may be another's.
func (m *mover) isAlive(object *ir.Value) bool {
	begins, ends := map[*ir.Block]bool{}, map[*ir.Block]bool{}
	if object.Op.IsCall() {
		begins[object.Block()] = true
	}
	for use := range pointers.DerivedUses(object) {
		if use == nil {
			return false
		}
		switch user := use.User(); {
		case user.Intrinsic() == ir.LifetimeStart:
			begins[user.Block()] = true
		case user.Intrinsic() == ir.LifetimeEnd, object.Op.IsCall() && user.Op.IsCall() && !user.HasFnAttr(ir.NoFree) && user.MayWrite():
			ends[user.Block()] = true
		}
	}
	if len(begins)+len(ends) == 0 {
		return true
	}
	return !flow.Search([]*ir.Block{m.preheader}, (*ir.Block).Preds, maxLifetimeSearch, func(b *ir.Block) flow.Visit {
		switch {
		case ends[b], !begins[b] && b == m.f.Entry():
			return flow.Found
		case begins[b]:
			return flow.Prune
		}
		return flow.Pass
	})
}

// model returns a load of a cell, in no block, with the alias metadata that is true of all its accesses.
// It becomes the load before the loop, and the stores at the exits copy its alignment and metadata.
func (m *mover) model(c *cell, align int64) *ir.Value {
	first := c.accesses[0]
	load := m.f.NewInstr(ir.OpLoad, first.AccessType(), c.address).SetAlign(min(align, max(first.Align(), first.AccessType().Align())))
	load.NameAfter(c.address, ".promoted")
	if slices.ContainsFunc(c.accesses, m.firstTrip.Executes) {
		load.CopyMeta(first, ir.MetaTBAA, ir.MetaAliasScope, ir.MetaNoAlias)
		for _, v := range c.accesses[1:] {
			annotation.Intersect(load, v)
		}
		m.dropInnerScopes(load)
	}
	return load
}

func (m *mover) rewriteCell(c *cell, updater *rewrite.SSAUpdater, model *ir.Value, sinks bool) {
	for _, v := range c.accesses {
		if v.Op == ir.OpStore {
			updater.Define(v.Block(), v.Arg(0))
		}
	}
	// A stored value may be one of the loads, so none is replaced until every phi and store has been made.
	replacements := map[*ir.Value]*ir.Value{}
	var last *ir.Value
	for _, v := range c.accesses {
		switch {
		case v.Op == ir.OpStore:
			last = v
		case last != nil && last.Block() == v.Block():
			replacements[v] = last.Arg(0)
		default:
			replacements[v] = updater.AtStart(v.Block())
		}
	}
	if sinks {
		for i, exit := range m.l.Exits() {
			value := updater.AtStart(exit)
			b := ir.Builder{Block: exit, Next: exit.InsertionPoint(), Loc: last.Loc}
			b.Store(value, c.address, model.Align()).SetAttachments(model.Attachments())
			for _, store := range c.overwriters[i] {
				m.repeatAt(store, b.Next)
			}
		}
	}
	for _, v := range c.accesses {
		if with := replacements[v]; with != nil {
			for replacements[with] != nil {
				with = replacements[with]
			}
			v.ReplaceUses(with)
		}
	}
	for _, v := range c.accesses {
		if v.Op == ir.OpLoad || sinks {
			v.Erase()
		}
	}
}
