package lsr

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/why"
)

// maxExprSize bounds the recurrences that are worth building again.
const maxExprSize = 64

// A kind says what a use can absorb of its formula.
type kind uint8

const (
	address kind = iota // whatever the target's addressing modes allow
	compare             // a comparison with an invariant, which can become a test of any counter against a limit
	basic               // nothing: it needs the value in a register
	special             // everything, being after the loop; it only keeps a counter alive
)

func (k kind) String() string { return [...]string{"address", "compare", "basic", "special"}[k] }

// A use is one or more operands whose recurrences differ by constants, and so share a formula.
type use struct {
	kind kind
	// rec is the recurrence at offset 0. For a use after the increments, it is normalised: one step behind the value.
	rec      *scev.Expr
	post     bool
	fixups   []fixup
	formulae []*formula
}

// A fixup is one operand to rewrite.
type fixup struct {
	user    *ir.Value
	operand int
	at      *ir.Value // where its value is computed
	offset  int64
	access  *ir.Type // of an address; nil if it is not known
}

func (f fixup) value() *ir.Value { return f.user.Arg(f.operand) }

// recurrenceOf returns the recurrence of an instruction that only follows the loop's counters, or nil.
func (r *reducer) recurrenceOf(v *ir.Value) *scev.Expr {
	layout := r.Module().Layout
	switch {
	case !scev.Describes(v.Type) || v.Op != ir.OpPhi && !v.Op.IsPure() && !v.Op.IsDivision():
		return nil
	case v.Type.IsInt() && (v.Type.Bits > 64 || len(layout.LegalInts) > 0 && !layout.IsLegalInt(v.Type.Bits)):
		return nil
	case v.Type.IsPtr() && v.Type.IndexBits() > 64:
		return nil
	}
	e := r.s.Of(v)
	// Another loop's recurrence could only be had by adding a counter to that loop.
	strays := func(part *scev.Expr) bool { return part.Kind == scev.AddRec && !part.Loop.Encloses(r.loop) }
	if !e.IsAffine(r.loop) || e.Size() > maxExprSize || e.Any(strays) || !r.x.CanExpand(e.Start(), r.entering) || !r.x.CanExpand(e.Step(), r.entering) {
		return nil
	}
	return e
}

func (r *reducer) findCounted() {
	r.counted, r.order = map[*ir.Value]*scev.Expr{}, nil
	for v := range r.loop.Instrs() {
		follows := v.Op == ir.OpPhi && v.Block() == r.loop.Header
		for _, arg := range v.Args() {
			follows = follows || r.counted[arg] != nil
		}
		if !follows {
			continue
		}
		if rec := r.recurrenceOf(v); rec != nil {
			r.counted[v], r.order = rec, append(r.order, v)
		}
	}
}

// A useKey says which operands may be merged.
type useKey struct {
	core *scev.Expr
	kind kind
	post bool
}

func (r *reducer) collectUses() *why.Reason {
	if r.findCounted(); len(r.order) == 0 {
		return why.Because("NoCounter", nil, "nothing in it advances by a fixed step, in a type that the target has registers for")
	}
	if term := r.loop.Latch().Term(); term.Op == ir.OpCondBr && r.loop.IsExiting(term.Block()) {
		if c := term.Arg(0); c.Op == ir.OpICmp && c.HasOneUse() && r.loop.Defines(c) {
			r.test = c
		}
	}
	merged := map[useKey]*use{}
	for v := range r.loop.Instrs() {
		for i, arg := range v.Args() {
			if r.counted[arg] != nil && r.counted[v] == nil {
				r.addUse(merged, fixup{user: v, operand: i})
			}
		}
	}
	for _, exit := range r.loop.Exits() {
		for phi := range exit.Phis() {
			for i, arg := range phi.Args() {
				if r.counted[arg] != nil {
					r.addUse(merged, fixup{user: phi, operand: i})
				}
			}
		}
	}
	for _, u := range r.uses {
		if at := slices.IndexFunc(u.fixups, func(f fixup) bool { return f.at.Op.IsPad() }); at >= 0 {
			return why.Because("UseInPad", u.fixups[at].user, "an exception pad uses %v", u.fixups[at].value())
		}
	}
	return nil
}

func (r *reducer) addUse(merged map[useKey]*use, f fixup) {
	k, post := r.classify(&f)
	rec := r.counted[f.value()]
	if post {
		rec = r.s.AddRec(r.loop, r.s.Add(rec.Start(), r.s.Neg(rec.Step())), rec.Step())
	}
	core, offset := r.s.SplitConst(rec)
	key := useKey{core, k, post}
	u := merged[key]
	if u != nil {
		_, first := r.s.SplitConst(u.rec)
		f.offset = offset.Sub(first).Int64()
	}
	if u == nil || !r.canMerge(u, f) {
		u, f.offset = &use{kind: k, rec: rec, post: post}, 0
		merged[key], r.uses = u, append(r.uses, u)
	}
	u.fixups = append(u.fixups, f)
}

func (r *reducer) canMerge(u *use, f fixup) bool {
	switch u.kind {
	case compare:
		return false
	case address:
		return r.isLegal(u, f, offsetOnly(f.offset))
	}
	return f.offset == 0 || u.kind == special
}

// classify says how an operand is used and whether the increments come first, and fills in where it is computed.
func (r *reducer) classify(f *fixup) (_ kind, post bool) {
	v, latch := f.user, r.loop.Latch()
	f.at = v
	switch {
	case v.Op == ir.OpPhi:
		from := v.Incoming(f.operand)
		if !r.loop.Contains(v.Block()) && v.NumArgs() == 1 && v.Block().InsertionPoint() != nil {
			f.at = v.Block().InsertionPoint()
			return special, from == latch
		}
		f.at = from.Term()
		return basic, from == latch
	case v.Op == ir.OpICmp && !r.loop.Defines(v.Arg(1-f.operand)):
		return compare, v == r.test
	case v.Op == ir.OpLoad || v.Op == ir.OpStore && f.operand == 1 || (v.Op == ir.OpAtomicRMW || v.Op == ir.OpCmpXchg) && f.operand == 0:
		f.access = v.AccessType()
		return address, false
	case v.Intrinsic() == ir.MaskedLoad && f.operand == 0:
		f.access = v.Type
		return address, false
	case v.Intrinsic() == ir.MaskedStore && f.operand == 1:
		f.access = v.Arg(0).Type
		return address, false
	}
	return basic, v == r.test || v == latch.Term()
}

// PrintUsers is the pass print<iv-users>.
var PrintUsers = &pass.Pass{
	Name: "print<iv-users>", Summary: "print the uses of each loop's recurrences, as strength reduction sees them",
	Required: true, Loop: printUsers,
}

func printUsers(f *pass.Func, l *flow.Loop) *why.Reason {
	if reason := whyNotReduce(l); reason != nil {
		return reason
	}
	r, names := newReducer(f, l), f.Namer()
	format := scev.Format{Value: names.Operand, Block: names.Label}
	reason := r.collectUses()
	if f.Printf("IV Users for loop %s", names.Label(l.Header)); r.s.Backedges(l).Exact != nil {
		f.Printf(" with backedge-taken count %s", format.Text(r.s.Backedges(l).Exact))
	}
	f.Printf(":\n")
	for i, u := range r.uses {
		for _, fix := range u.fixups {
			f.Printf("  %s = %s", names.Operand(fix.value()), format.Text(r.counted[fix.value()]))
			if u.post {
				f.Printf(" (post-inc with loop %s)", names.Label(l.Header))
			}
			f.Printf(" in  %s  ; %v use %d, offset %d\n", names.Instr(fix.user), u.kind, i, fix.offset)
		}
	}
	return reason
}
