package link

import (
	"cmp"
	"strconv"

	"github.com/gyre/gyre/internal/ir"
)

// A strength orders the claims to a name. The strongest prevails, and of equals the first.
type strength uint8

const (
	weaklyDeclared strength = iota // extern_weak: one ordinary reference makes the symbol necessary
	declared
	available
	linkOnce
	weak
	common // of these the largest prevails
	strong // two of these clash
)

var strengths = [ir.NumLinkages]strength{
	ir.ExternWeak: weaklyDeclared, ir.AvailableExternally: available, ir.LinkOnce: linkOnce, ir.LinkOnceODR: linkOnce,
	ir.WeakAny: weak, ir.WeakODR: weak, ir.Common: common, ir.External: strong, ir.Appending: strong,
}

// weakForms gives the linkages that are as linkonce and linkonce_odr, but cannot be discarded.
var weakForms = map[ir.Linkage]ir.Linkage{ir.LinkOnce: ir.WeakAny, ir.LinkOnceODR: ir.WeakODR}

// A claim is one input's declaration or definition of a name.
type claim struct {
	*ir.Global
	unit     *unit
	strength strength
}

// A symbol is all claims to a name that is not local.
type symbol struct {
	claims []claim
	winner claim
	result *ir.Global
}

// A symbolKey is a name. An intrinsic's may spell a struct, which may mean different types in two inputs; so it goes by its type too.
type symbolKey struct {
	name      string
	intrinsic *ir.Type
}

// symbolOf returns the symbol that one of the input's globals takes part in, or nil if no other input can name it.
func (u *unit) symbolOf(g *ir.Global) *symbol {
	if g.Linkage.IsLocal() || g.Name() == "" {
		return nil
	}
	key := symbolKey{name: g.Name()}
	if g.Func != nil && g.Func.Intrinsic != ir.NoIntrinsic {
		key.intrinsic = u.Type(g.ValueType)
	}
	if u.symbols[key] == nil {
		u.symbols[key], u.taken[key.name] = new(symbol), 0
	}
	return u.symbols[key]
}

func (u *unit) offerSymbols() {
	for g := range u.source.Globals() {
		if s := u.symbolOf(g); s != nil {
			s.offer(claim{g, u, u.strengthOf(g)})
		}
	}
}

func (u *unit) strengthOf(g *ir.Global) strength {
	// A copy of an alias is of use only beside the copy of its aliasee, which may not prevail.
	isCopyOfAlias := g.Value.Op == ir.OpAlias && g.Linkage == ir.AvailableExternally
	if g.IsDeclaration() && g.Linkage != ir.ExternWeak || u.isDiscarded(g) || isCopyOfAlias {
		return declared
	}
	return strengths[g.Linkage]
}

func (s *symbol) offer(c claim) {
	s.claims = append(s.claims, c)
	w := s.winner
	switch {
	case w.Global == nil:
		s.winner = c
	case (c.ThreadLocal == "") != (w.ThreadLocal == ""):
		fail("%v is thread-local in only one of %s and %s", c.Value, w.unit.source.ID, c.unit.source.ID)
	case c.Linkage == ir.Appending && w.Linkage == ir.Appending:
		checkAppendable(w, c)
	case c.Linkage == ir.Appending && w.strength > declared, w.Linkage == ir.Appending && c.strength > declared:
		fail("%v is appending in only one of %s and %s", c.Value, w.unit.source.ID, c.unit.source.ID)
	case c.strength == strong && w.strength == strong:
		fail("%v is defined in both %s and %s", c.Value, w.unit.source.ID, c.unit.source.ID)
	case c.strength > w.strength, c.strength == common && w.strength == common && c.ValueType.Size() > w.ValueType.Size():
		s.winner = c
	}
}

// reconcile makes the result true to what the claims that lost say of it.
func (s *symbol) reconcile() {
	g, isDefined := s.result, s.winner.strength > available
	for _, c := range s.claims {
		g.UnnamedAddr = min(g.UnnamedAddr, c.UnnamedAddr)
		// The narrowest visibility holds, except that what is exported from a DLL cannot be hidden.
		if c.Visibility == "hidden" && g.DLLStorage != "dllexport" || c.Visibility == "protected" && g.Visibility == "" {
			g.Visibility = c.Visibility
		}
		// An input with a weak definition promises the symbol to objects outside this link, even if its comdat lost.
		if kept, ok := weakForms[g.Linkage]; ok && !c.IsDeclaration() && !c.Linkage.IsDiscardable() {
			g.Linkage = kept
		}
		// An input's code relies on the alignment of its own definition. In a section of its own, padding would show.
		canRealign := isDefined && g.Value.Op == ir.OpGlobalVar && g.Section == ""
		if canRealign && c.Value.Op == ir.OpGlobalVar && c.Init != nil && c.Align > cmp.Or(g.Align, g.ValueType.Align()) {
			g.Align = c.Align
		}
		if !isDefined {
			g.DSOLocal = g.DSOLocal && c.DSOLocal
			g.Constant = g.Constant && c.Constant
			if c.DLLStorage == "dllimport" {
				g.DLLStorage = c.DLLStorage
			}
		}
	}
	if g.DLLStorage == "dllimport" && g.Visibility != "" {
		g.DLLStorage = "" // some input knows that it is defined in this image
	}
}

// unusedName takes a name, with a numeric suffix if it needs one. taken has the last suffix that was tried for each name in use.
func unusedName(taken map[string]int, name string) string {
	for candidate := name; ; {
		if _, inUse := taken[candidate]; !inUse || name == "" {
			taken[candidate] = 0
			return candidate
		}
		taken[name]++
		candidate = name + "." + strconv.Itoa(taken[name])
	}
}
