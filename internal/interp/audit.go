package interp

import (
	"fmt"
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// The limits of an audit. What lies beyond them goes unchecked.
const (
	auditDepth = 32 // the innermost activations that an access is held against
	maxLoans   = 1 << 17
	maxDoubts  = 1 << 12
)

// Findings are what an audit saw of the attributes and metadata that speak of memory and of calls.
// An audit only watches: the run is the same without it.
type Findings struct {
	// Breach is the first act that an attribute or metadata rules out.
	Breach *Stop
	// Doubt is the first read that one rules out. Loads are speculated and widened, so such a read is
	// wrong only if its value matters. A second run with [Options.Spoil] tells whether it does.
	Doubt *Stop
	// Undefined says that the run itself did something of either kind, and so is no guide to what another must
	// do. Otherwise it only left a caller or an unknown callee free to.
	Undefined bool

	doubts map[doubt]bool
}

// IsClean reports whether the audit found nothing.
func (f *Findings) IsClean() bool { return f.Breach == nil && f.Doubt == nil }

// A doubt is a byte, at the moment when a run relied on it.
type doubt struct {
	when    moment
	address uint64
}

// A moment counts the accesses, calls and returns of an audited run, from 1.
type moment uint32

type auditor struct {
	now         moment
	findings    *Findings
	activations []activation
	loans       []loan
	tags        map[*ir.Node]*typeTag
	typeKeys    map[*ir.Node]uint64
}

// Findings returns what the audit of the last run found. They outlast later runs.
func (m *Machine) Findings() *Findings { return m.findings }

// Now returns the time of an audited run, to hold against [Object.UsedSince].
func (m *Machine) Now() uint32 { return uint32(m.now) }

// UsedSince reports whether an audited run has accessed o after a time.
func (o *Object) UsedSince(time uint32) bool { return uint32(o.lastUse) > time }

func (m *Machine) resetAudit() {
	m.now, m.findings, m.activations, m.loans = 0, new(Findings), m.activations[:0], m.loans[:0]
}

func (m *Machine) note(first **Stop, format string, args ...any) {
	if *first == nil {
		*first = &Stop{Cause: Undefined, Reason: fmt.Sprintf(format, args...), At: m.at}
	}
}

// breach notes an act that is ruled out.
func (m *Machine) breach(format string, args ...any) {
	m.findings.Undefined = true
	m.note(&m.findings.Breach, format, args...)
}

// risk notes that the run lets others do what is ruled out.
func (m *Machine) risk(format string, args ...any) { m.note(&m.findings.Breach, format, args...) }

// doubt notes a byte whose value the run may not rely on.
func (m *Machine) doubt(when moment, address uint64) {
	f := m.findings
	if f.doubts == nil {
		f.doubts = map[doubt]bool{}
	}
	if len(f.doubts) < maxDoubts {
		f.doubts[doubt{when, address}] = true
	}
}

// badRead notes bytes that were read against an attribute or metadata.
func (m *Machine) badRead(when moment, address uint64, size int64, format string, args ...any) {
	m.findings.Undefined = true
	m.note(&m.findings.Doubt, format, args...)
	for i := range uint64(min(size, maxDoubts)) {
		m.doubt(when, address+i)
	}
}

// isSpoilt reports whether this run is to change a byte that an earlier one should not have relied on at this moment.
func (m *Machine) isSpoilt(address uint64) bool {
	return m.opts.Spoil != nil && m.opts.Spoil.doubts[doubt{m.now, address}]
}

// A touch is an access, as the audit sees it.
type touch struct {
	object       *Object
	offset, size int64
	access       ir.Access // either reading or writing
}

func (t touch) address() uint64 { return t.object.Base + uint64(t.offset) }

// forbid notes an access that is ruled out.
func (m *Machine) forbid(t touch, format string, args ...any) {
	if t.access == ir.Write {
		m.breach("%v is written "+format, append([]any{t.object}, args...)...)
	} else {
		m.badRead(m.now, t.address(), t.size, "%v is read "+format, append([]any{t.object}, args...)...)
	}
}

// audit holds an access through p against all that has been said of it.
func (m *Machine) audit(p Cell, t touch) {
	m.now++
	t.object.lastUse = m.now
	if t.object.readOnly { // anything may read a constant
		return
	}
	isTraced := m.auditLoans(p.Origin, t)
	at := m.at
	for i := len(m.activations) - 1; i >= max(len(m.activations)-auditDepth, 0); i-- {
		a := &m.activations[i]
		m.auditScopes(a, at, t)
		if t.object.born < a.start {
			m.auditEffects(a, t, isTraced)
		}
		at = a.site
	}
	m.auditInvariance(t)
	if m.opts.Typed {
		m.auditTypes(t)
	}
}

// auditInvariance doubts an invariant load of memory that is written, before or after.
func (m *Machine) auditInvariance(t touch) {
	const reason = "%v is written, and read by a load that is marked invariant.load"
	o := t.object
	last := &o.invariantRead
	switch {
	case t.access == ir.Write:
		if last.offset < t.offset+t.size && t.offset < last.offset+last.size {
			m.badRead(last.when, o.Base+uint64(last.offset), last.size, reason, o)
		}
	case m.at == nil || m.at.Meta(ir.MetaInvariantLoad) == nil:
	case o.Written:
		m.badRead(m.now, t.address(), t.size, reason, o)
	default:
		last.when, last.offset, last.size = m.now, t.offset, t.size
	}
}

// spoilt returns where a read is to find its bytes: in a copy that has the doubted ones inverted, if there are any.
func (m *Machine) spoilt(t touch) (*Object, int64) {
	o, offset := t.object, t.offset
	for i := range t.size {
		if !m.isSpoilt(t.address() + uint64(i)) {
			continue
		}
		if o == t.object {
			o = new(*o)
			o.Data = slices.Clone(o.Data)
			o.Kind = Heap // so that the host is not asked for the pointers that it holds
		}
		o.Data[offset+i] ^= 0xff
	}
	return o, offset
}

const shadowPage = 32

// A shadow holds something for each byte of an object, and takes room only for the parts that are asked for.
type shadow[T any] []*[shadowPage]T

func (s *shadow[T]) at(offset int64) *T {
	page := (*ir.Table[*[shadowPage]T])(s).At(int(offset / shadowPage))
	if *page == nil {
		*page = new([shadowPage]T)
	}
	return &(*page)[offset%shadowPage]
}

func (s shadow[T]) get(offset int64) (value T) {
	if page := ir.Table[*[shadowPage]T](s).Get(int(offset / shadowPage)); page != nil {
		return page[offset%shadowPage]
	}
	return value
}
