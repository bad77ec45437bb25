package interp

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// A loan is a pointer argument for the length of one call. The argument gets the loan as its origin, and so do
// the pointers that are derived from it, even through memory: that is how an audit knows what a pointer is based on.
type loan struct {
	root   Origin // the object's own
	parent Origin // what the caller had; 0 for a pointer from an integer
	fn     *ir.Func
	param  int
	level  int // of its activation

	access      ir.Access
	captures    ir.Captures
	isExclusive bool // it is noalias
	hasEnded    bool
	reachedAt   moment // when an access was last based on it

	uses         shadow[[2]byteUse] // of an exclusive loan: by other pointers, and by its own
	toInitialise map[int64]bool     // the offsets that are still to be written
}

// A byteUse is what some pointers have done to a byte.
type byteUse struct {
	readAt    moment // the last time, or 0
	isWritten bool
}

// maxInitialised bounds the bytes of an initializes attribute that are watched.
const maxInitialised = 256

func (l *loan) String() string { return fmt.Sprintf("parameter %d of %v", l.param+1, l.fn.Value) }

func (m *Machine) loan(origin Origin) *loan {
	if origin&onLoan == 0 {
		return nil
	}
	return &m.loans[origin&^onLoan]
}

// lend gives an argument an origin of its own, if anything is said that tells it from other pointers.
func (m *Machine) lend(a *activation, i int, p *Cell) {
	own, site := a.fn.Attrs().Param(i), a.siteAttrs().Param(i)
	l := loan{
		parent: p.Origin, fn: a.fn, param: i, level: len(m.activations) - 1,
		access: own.Access() & site.Access(), captures: own.Captures() & site.Captures(), isExclusive: a.paramAttr(i, ir.NoAlias) != nil,
	}
	initializes := a.paramAttr(i, ir.Initializes)
	isPlain := l.access == ir.ReadWrite && l.captures == ir.CapturesAll && !l.isExclusive && initializes == nil
	o := m.ObjectOf(*p)
	if o == nil || !p.IsDefined() || isPlain && a.effects == ir.AnyEffects && !a.returnsFresh() {
		return
	}
	if len(m.loans) == maxLoans {
		a.isTraced = false
		return
	}
	// A loan that has ended and left the pointer good for anything has no more to say.
	for up := m.loan(l.parent); up != nil && up.hasEnded && up.mayKeep() == ir.ReadWrite; up = m.loan(l.parent) {
		l.parent = up.parent
	}
	if initializes != nil {
		l.toInitialise = offsetsOf(initializes, int64(p.Bits-o.Base), o.Size)
	}
	l.root, p.Origin = o.origin, onLoan|Origin(len(m.loans))
	m.loans = append(m.loans, l)
}

// offsetsOf returns the bytes of an object that an initializes attribute names, for a pointer at an offset.
func offsetsOf(initializes *ir.Attr, start, size int64) map[int64]bool {
	offsets := map[int64]bool{}
	numbers := strings.FieldsFunc(initializes.Text, func(r rune) bool { return strings.ContainsRune("(), ", r) })
	for ; len(numbers) >= 2; numbers = numbers[2:] {
		from, fromErr := strconv.ParseInt(numbers[0], 10, 32)
		to, toErr := strconv.ParseInt(numbers[1], 10, 32)
		for at := max(start+from, 0); fromErr == nil && toErr == nil && at < min(start+to, size) && len(offsets) < maxInitialised; at++ {
			offsets[at] = true
		}
	}
	return offsets
}

func accessThrough(kept ir.Captures) ir.Access {
	switch kept & ir.CapturesProvenance {
	case ir.CapturesProvenance:
		return ir.ReadWrite
	case ir.CapturesReadProvenance:
		return ir.Read
	}
	return ir.NoAccess
}

// mayKeep returns what a copy of the pointer is good for once the call has ended.
func (l *loan) mayKeep() ir.Access { return accessThrough(l.captures.Other()) }

// followLoans visits the loans that a pointer is based on, innermost first, and marks them as reached.
// It reports whether those are sure to be all, as they are not for a pointer that was once an integer.
func (m *Machine) followLoans(origin Origin, visit func(*loan)) (isTraced bool) {
	for range 2 * auditDepth {
		l := m.loan(origin)
		if l == nil {
			return origin != 0
		}
		if !l.hasEnded {
			l.reachedAt, m.activations[l.level].reachedAt = m.now, m.now
		}
		visit(l)
		origin = l.parent
	}
	return false
}

// loanOf returns the loan of a running activation that a pointer is based on, or nil.
func (m *Machine) loanOf(origin Origin, level int) *loan {
	for l := m.loan(origin); l != nil; l = m.loan(l.parent) {
		if !l.hasEnded && l.level <= level {
			if l.level < level {
				break
			}
			return l
		}
	}
	return nil
}

// auditLoans holds an access to the attributes of the parameters that its pointer is based on.
func (m *Machine) auditLoans(origin Origin, t touch) (isTraced bool) {
	return m.followLoans(origin, func(l *loan) {
		switch {
		case l.hasEnded && l.mayKeep()&t.access == 0:
			m.forbid(t, "through a copy of %v, which is marked captures(%s)", l, l.captures.Attr().Text)
		case l.hasEnded || l.access&t.access != 0:
		case t.access == ir.Write || !m.activations[l.level].mayHaveWritten(t):
			m.forbid(t, "through %v, which is marked %v", l, [...]ir.AttrKind{ir.NoAccess: ir.ReadNone, ir.Read: ir.ReadOnly, ir.Write: ir.WriteOnly}[l.access])
		}
		for i := t.offset; i < t.offset+t.size && len(l.toInitialise) > 0; i++ {
			if t.access == ir.Write {
				delete(l.toInitialise, i)
			} else if l.toInitialise[i] {
				m.forbid(touch{t.object, i, 1, ir.Read}, "through %v before that initializes it", l)
			}
		}
	})
}

// auditExclusive holds an access to a noalias parameter: a byte that is written during the call is
// accessed only through pointers that are based on it, or only through others.
func (m *Machine) auditExclusive(l *loan, t touch) {
	const reason = "both through %v, which is marked noalias, and through another pointer"
	side := 0
	if l.reachedAt == m.now {
		side = 1
	}
	for i := t.offset; i < t.offset+t.size; i++ {
		uses := l.uses.at(i)
		own, other := &uses[side], uses[1-side]
		if other.isWritten {
			m.forbid(touch{t.object, i, 1, t.access}, "after a write, "+reason, l)
		}
		if t.access == ir.Read {
			own.readAt = m.now
			continue
		}
		own.isWritten = true
		if other.readAt != 0 {
			m.badRead(other.readAt, t.object.Base+uint64(i), 1, "%v is read and then written, "+reason, t.object, l)
		}
	}
}

// handBack holds a returned pointer to the captures attribute of the parameter that it is based on.
func (m *Machine) handBack(level int, p *Cell) {
	l := m.loanOf(p.Origin, level)
	if l == nil || p.Poison {
		return
	}
	switch accessThrough(l.captures.Returned()) {
	case ir.NoAccess:
		m.risk("%v is marked captures(%s), and is returned", l, l.captures.Attr().Text)
	case l.mayKeep(): // the loan says all that there is to say
	default:
		p.Origin = cmp.Or(l.parent, l.root)
	}
}

// endLoans looks at what an activation has left behind of its arguments, and at what it has left undone.
func (m *Machine) endLoans(a *activation, level int) {
	loans := m.loans[a.firstLoan:a.endLoan]
	if len(loans) == 0 {
		return
	}
	m.eachPointerLeft(a, func(origin Origin) {
		if l := m.loanOf(origin, level); l != nil && l.mayKeep() == ir.NoAccess {
			m.risk("%v is marked captures(%s), and is left in memory", l, l.captures.Attr().Text)
		}
	})
	for i := range loans {
		l := &loans[i]
		if o := m.origin(Cell{Origin: l.root}); o != nil && !o.Dead && !m.throwing {
			m.auditUnwritten(l, o)
		}
		l.hasEnded, l.uses, l.toInitialise = true, nil, nil
	}
}

// auditUnwritten doubts the bytes that a parameter was to initialise and has not: a caller may have dropped what they held.
func (m *Machine) auditUnwritten(l *loan, o *Object) {
	for offset := range l.toInitialise {
		address := o.Base + uint64(offset)
		m.badRead(m.now, address, 1, "%v is marked initializes, and leaves bytes of %v as they were", l, o)
		if m.isSpoilt(address) {
			m.Open(o)
			o.Data[offset], o.Written = ^o.Data[offset], true
		}
	}
}

// auditAddress returns what to add to a pointer that becomes an integer. It doubts the address of a buffer that a parameter
// of the first function says it does not capture. Overlap checks and differences of pointers take such addresses, and
// show nothing of them; so a spoilt run has them all moved alike, into the empty half of the buffer's span.
func (m *Machine) auditAddress(origin Origin) (shift int64) {
	o := m.origin(Cell{Origin: origin})
	if o == nil || o.Kind != Buffer {
		return 0
	}
	// These two stand for the whole buffer, at any time.
	hidden, shown := doubt{address: o.Base}, doubt{address: o.Base + 1}
	if l := m.loanOf(origin, 0); l != nil && l.captures.Returned()&ir.CapturesAddress != ir.CapturesAddress {
		m.note(&m.findings.Doubt, "%v is marked captures(%s), and its address is taken", l, l.captures.Attr().Text)
		m.doubt(hidden.when, hidden.address)
	} else {
		m.doubt(shown.when, shown.address)
	}
	if spoil := m.opts.Spoil; spoil != nil && spoil.doubts[hidden] && !spoil.doubts[shown] && len(spoil.doubts) < maxDoubts {
		return BufferSpan / 2
	}
	return 0
}
