// Package ivusers finds the uses of a loop's induction variables: each operand that is an affine
// recurrence, and whose user is not. They are what strength reduction has to serve.
package ivusers

import (
	"slices"

	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/why"
)

const (
	MaxExprSize = 64 // of a recurrence that is worth building again
	MaxWidth    = 64 // of one whose offsets are kept as int64
)

// A Kind says what a use can absorb of the calculation of its value.
type Kind string

// The kinds of use.
const (
	Address Kind = "address" // whatever the target's addressing modes allow
	Compare Kind = "compare" // a comparison with an invariant, which can become a test of any counter against a limit
	Basic   Kind = "basic"   // nothing: it needs the value in a register
	Special Kind = "special" // everything, being after the loop; it only keeps a counter alive
)

// A Use is one or more operands whose recurrences differ by constants, and so can share a calculation.
type Use struct {
	Kind Kind
	// Rec is the recurrence at offset 0. For a use after the increments, it is normalised: one step behind the value.
	Rec     *scev.Expr
	PostInc bool
	Fixups  []Fixup
}

// A Fixup is one operand to rewrite.
type Fixup struct {
	User    *ir.Value
	Operand int
	At      *ir.Value // where its value is computed
	Offset  int64
	Access  *ir.Type // of an address; nil if it is not known
}

// Value returns the operand.
func (f Fixup) Value() *ir.Value { return f.User.Arg(f.Operand) }

// Other returns what a comparison compares the operand with.
func (f Fixup) Other() *ir.Value { return f.User.Arg(1 - f.Operand) }

// Users are the induction variables of one loop, and their uses.
type Users struct {
	// Recs has the recurrence of each instruction that only follows the loop's counters; Order lists them.
	Recs  map[*ir.Value]*scev.Expr
	Order []*ir.Value
	Uses  []*Use
	Test  *ir.Value // the latch's own comparison, which the increments go just before; or nil
}

type collector struct {
	Users
	loop   *flow.Loop
	s      *scev.Analysis
	x      *expand.Expander
	target *target.Target
	latest map[useKey]*Use
}

// A useKey says which operands may be merged.
type useKey struct {
	core    *scev.Expr
	kind    Kind
	postInc bool
}

// WhyUnsuitable says why a loop has no one place for its increments, or returns nil.
func WhyUnsuitable(l *flow.Loop) *why.Reason {
	switch {
	case !l.IsSimplified():
		return rewrite.NotSimplified(l)
	case l.Header.IsPad() || len(l.Header.Preds()) != 2 || !l.Latch().Term().Op.IsBranch():
		return why.Because("UnusualBackedge", l.Latch().Term(), "it goes round by other means than one plain branch")
	}
	return nil
}

// Collect finds the uses in a suitable loop in LCSSA form, and says why they cannot be rewritten if that is so.
func Collect(l *flow.Loop, s *scev.Analysis, t *target.Target) (Users, *why.Reason) {
	c := collector{Users{Recs: map[*ir.Value]*scev.Expr{}}, l, s, expand.New(s, t), t, map[useKey]*Use{}}
	for v := range l.Instrs() {
		if rec := c.recurrenceOf(v); rec != nil {
			c.Recs[v], c.Order = rec, append(c.Order, v)
		}
	}
	if len(c.Order) == 0 {
		return c.Users, why.Because("NoCounter", nil, "nothing in it advances by a fixed step, in a type that the target has registers for")
	}
	if term := l.Latch().Term(); term.Op == ir.OpCondBr && l.IsExiting(term.Block()) {
		if cond := term.Arg(0); cond.Op == ir.OpICmp && cond.HasOneUse() && l.Defines(cond) {
			c.Test = cond
		}
	}
	for v := range l.Instrs() {
		c.addOperands(v)
	}
	for _, exit := range l.Exits() {
		for phi := range exit.Phis() {
			c.addOperands(phi)
		}
	}
	for _, u := range c.Uses {
		if at := slices.IndexFunc(u.Fixups, func(f Fixup) bool { return f.At.Op.IsPad() }); at >= 0 {
			return c.Users, why.Because("UseInPad", u.Fixups[at].User, "an exception pad uses %v", u.Fixups[at].Value())
		}
	}
	return c.Users, nil
}

// recurrenceOf returns the recurrence of an instruction that only follows the loop's counters, or nil.
func (c *collector) recurrenceOf(v *ir.Value) *scev.Expr {
	follows := v.Op == ir.OpPhi && v.Block() == c.loop.Header
	for _, arg := range v.Args() {
		follows = follows || c.Recs[arg] != nil
	}
	onlyComputes := v.Op == ir.OpPhi || v.Op.IsPure() || v.Op.IsDivision()
	if !follows || !onlyComputes || !scev.Describes(v.Type) {
		return nil
	}
	e, layout, entry := c.s.Of(v), v.Module().Layout, c.loop.Preheader().Term()
	fitsRegister := e.Width() <= MaxWidth && (v.Type.IsPtr() || len(layout.LegalInts) == 0 || layout.IsLegalInt(e.Width()))
	// Another loop's recurrence could only be had by adding a counter to that loop.
	isForeign := func(part *scev.Expr) bool { return part.Kind == scev.AddRec && !part.Loop.Encloses(c.loop) }
	if !fitsRegister || !e.IsAffine(c.loop) || e.Size() > MaxExprSize || e.Any(isForeign) || !c.x.CanExpand(e.Start(), entry) || !c.x.CanExpand(e.Step(), entry) {
		return nil
	}
	return e
}

func (c *collector) addOperands(user *ir.Value) {
	for i, arg := range user.Args() {
		if c.Recs[arg] != nil && c.Recs[user] == nil {
			c.add(Fixup{User: user, Operand: i, At: user})
		}
	}
}

func (c *collector) add(f Fixup) {
	kind, postInc := c.classify(&f)
	rec := c.Recs[f.Value()]
	if postInc {
		rec = c.s.Previous(rec)
	}
	core, offset := c.s.SplitConst(rec)
	key := useKey{core, kind, postInc}
	u := c.latest[key]
	if u != nil {
		_, first := c.s.SplitConst(u.Rec)
		f.Offset = offset.Sub(first).Int64()
	}
	if u == nil || !c.canJoin(u, f) {
		u, f.Offset = &Use{Kind: kind, Rec: rec, PostInc: postInc}, 0
		c.latest[key], c.Uses = u, append(c.Uses, u)
	}
	u.Fixups = append(u.Fixups, f)
}

// canJoin reports whether an operand's offset from a use comes free.
func (c *collector) canJoin(u *Use, f Fixup) bool {
	if u.Kind == Address {
		return c.target.IsLegalAddress(target.Address{HasBase: true, Offset: f.Offset}, f.Access, u.Rec.Type.AddrSpace)
	}
	return u.Kind == Special || u.Kind == Basic && f.Offset == 0
}

// classify says how an operand is used and whether the increments come first, and fills in where it is computed.
func (c *collector) classify(f *Fixup) (_ Kind, postInc bool) {
	v, latch := f.User, c.loop.Latch()
	switch {
	case v.Op == ir.OpPhi:
		from := v.Incoming(f.Operand)
		if !c.loop.Contains(v.Block()) && v.NumArgs() == 1 && v.Block().InsertionPoint() != nil {
			f.At = v.Block().InsertionPoint()
			return Special, from == latch
		}
		f.At = from.Term()
		return Basic, from == latch
	case v.Op == ir.OpICmp && !c.loop.Defines(f.Other()):
		return Compare, v == c.Test
	case v.Op == ir.OpLoad || v.Op == ir.OpStore && f.Operand == 1 || (v.Op == ir.OpAtomicRMW || v.Op == ir.OpCmpXchg) && f.Operand == 0:
		f.Access = v.AccessType()
	case v.Intrinsic() == ir.MaskedLoad && f.Operand == 0:
		f.Access = v.Type
	case v.Intrinsic() == ir.MaskedStore && f.Operand == 1:
		f.Access = v.Arg(0).Type
	default:
		return Basic, v == c.Test || v == latch.Term()
	}
	return Address, false
}
