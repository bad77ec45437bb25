package link

import "github.com/gyre/gyre/internal/ir"

// The selection kinds of a comdat.
const (
	selectAny     = "any"
	exactMatch    = "exactmatch"
	largest       = "largest"
	noDeduplicate = "nodeduplicate"
	sameSize      = "samesize"
)

// A group is the inputs' comdats of one name.
type group struct {
	comdat *ir.Comdat // in the result
	winner *unit      // whose members stay; under nodeduplicate, everyone's do
	equals []*unit    // under exactmatch, those that must have the same content as the winner
}

// offerComdats enters the input's comdats that have members, each against the one that has prevailed so far.
func (u *unit) offerComdats() {
	offered := map[*ir.Comdat]bool{nil: true}
	for g := range u.source.Globals() {
		c := g.Comdat
		if offered[c] {
			continue
		}
		offered[c] = true
		if earlier := u.groups[c.Name]; earlier != nil {
			earlier.offer(u, c.Selection)
			continue
		}
		first := &group{comdat: new(*c), winner: u}
		u.groups[c.Name], u.m.Comdats = first, append(u.m.Comdats, first.comdat)
	}
}

func (g *group) offer(u *unit, selection string) {
	c := g.comdat
	anyOrLargest := func(kind string) bool { return kind == selectAny || kind == largest }
	switch {
	case selection == c.Selection:
	case anyOrLargest(selection) && anyOrLargest(c.Selection):
		c.Selection = largest
	default:
		fail("comdat $%s is %s in %s, but %s in %s", c.Name, c.Selection, g.winner.source.ID, selection, u.source.ID)
	}
	size := func(of *unit) int64 { return g.key(of, u).ValueType.Size() }
	switch c.Selection {
	case largest:
		if size(u) > size(g.winner) {
			g.winner = u
		}
	case sameSize:
		if size(u) != size(g.winner) {
			fail("comdat $%s is samesize, but has %d bytes in %s and %d in %s", c.Name, size(g.winner), g.winner.source.ID, size(u), u.source.ID)
		}
	case exactMatch:
		g.equals = append(g.equals, u)
	}
}

// key returns the variable by which an input's comdat is compared. A function has no size or content until it is compiled.
func (g *group) key(of, rival *unit) *ir.Global {
	key := of.source.Lookup(g.comdat.Name)
	if key != nil {
		key = baseObject(key)
	}
	if key == nil || key.Value.Op != ir.OpGlobalVar || key.Init == nil {
		fail("comdat $%s is %s, so choosing between %s and %s needs a variable of that name, and %s defines none",
			g.comdat.Name, g.comdat.Selection, g.winner.source.ID, rival.source.ID, of.source.ID)
	}
	return key
}

// checkExactMatches compares contents, which is possible once the names in them are resolved.
func (l *linker) checkExactMatches() {
	for _, c := range l.m.Comdats {
		g := l.groups[c.Name]
		for _, u := range g.equals {
			if u.Value(g.key(u, u).Init) != g.winner.Value(g.key(g.winner, u).Init) {
				fail("comdat $%s is exactmatch, but its content differs between %s and %s", c.Name, g.winner.source.ID, u.source.ID)
			}
		}
	}
}

// isDiscarded reports whether one of the input's globals is in a comdat that has lost to another input's.
func (u *unit) isDiscarded(g *ir.Global) bool {
	if g = baseObject(g); g == nil || g.Comdat == nil {
		return false
	}
	return g.Comdat.Selection != noDeduplicate && u.groups[g.Comdat.Name].winner != u
}

// baseObject returns what an alias points into, or nil if that is no global. Any other global is its own.
func baseObject(g *ir.Global) *ir.Global {
	for g != nil && g.Value.Op == ir.OpAlias {
		g = baseGlobal(g.Init)
	}
	return g
}

// baseGlobal returns the global under a constant's casts and offsets, or nil.
func baseGlobal(c *ir.Value) *ir.Global {
	for c.Op == ir.OpExpr {
		c = c.Arg(0)
	}
	return c.Global()
}
