package interp

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// An activation is a running function, with what it and its call have said that it will not do.
type activation struct {
	fn      *ir.Func
	site    *ir.Value // nil if the host called it
	start   moment
	effects ir.Effects
	// Its loans lie from firstLoan up to endLoan. isTraced says that none is missing for want of room.
	firstLoan, endLoan int
	isTraced           bool
	reachedAt          moment // when an access was last based on an argument
	wrote              []extent
	scopes             *scopeLedger
}

// An extent encloses what an activation has written of an object that is older than it.
type extent struct {
	object    *Object
	low, high int64
}

// An activation remembers its writes to this many objects, and this much of each is searched for pointers.
const maxExtents, maxExtentBytes = 16, 1 << 10

func (a *activation) siteAttrs() ir.Attrs {
	if a.site == nil {
		return ir.Attrs{}
	}
	return a.site.Site().Attrs
}

func (a *activation) has(kind ir.AttrKind) bool {
	return a.fn.Has(kind) || a.siteAttrs().Fn.Has(kind)
}

func (a *activation) returnsFresh() bool {
	return a.fn.Attrs().Ret.Has(ir.NoAlias) || a.siteAttrs().Ret.Has(ir.NoAlias)
}

func (a *activation) paramAttr(i int, kind ir.AttrKind) *ir.Attr {
	if attr := a.siteAttrs().Param(i).Get(kind); attr != nil {
		return attr
	}
	return a.fn.Attrs().Param(i).Get(kind)
}

func (a *activation) noteWrite(t touch) {
	for i := range a.wrote {
		if e := &a.wrote[i]; e.object == t.object {
			e.low, e.high = min(e.low, t.offset), max(e.high, t.offset+t.size)
			return
		}
	}
	if len(a.wrote) < maxExtents {
		a.wrote = append(a.wrote, extent{t.object, t.offset, t.offset + t.size})
	}
}

// mayHaveWritten reports whether a read may find what the activation has put there, which no caller can notice.
func (a *activation) mayHaveWritten(t touch) bool {
	return len(a.wrote) == maxExtents || slices.ContainsFunc(a.wrote, func(e extent) bool {
		return e.object == t.object && e.low < t.offset+t.size && t.offset < e.high
	})
}

func (m *Machine) innermost() []activation {
	return m.activations[max(len(m.activations)-auditDepth, 0):]
}

// auditEntry starts to watch a function whose frame holds its arguments.
func (m *Machine) auditEntry(frame *Frame, site *ir.Value) {
	f := frame.fn.Func
	if f.Has(ir.NoRecurse) && slices.ContainsFunc(m.innermost(), func(a activation) bool { return a.fn == f }) {
		m.breach("%v is marked norecurse, and is entered while it runs", f.Value)
	}
	m.now++
	m.activations = append(m.activations, activation{fn: f, site: site, start: m.now, firstLoan: len(m.loans), isTraced: true})
	a := &m.activations[len(m.activations)-1]
	a.effects = f.Attrs().Fn.Effects() & a.siteAttrs().Fn.Effects()
	for i, param := range frame.fn.params {
		switch {
		case f.Attrs().Param(i).Has(ir.ByVal):
			m.origin(frame.cells[param.at]).born = a.start // the copy is the function's own
		case f.Params[i].Type.Scalar().IsPtr():
			for lane := range param.lanes() {
				m.lend(a, i, &param.in(frame.cells)[lane])
			}
		}
	}
	a.endLoan = len(m.loans)
}

// auditExit holds the end of the innermost function to its attributes.
func (m *Machine) auditExit(frame *Frame, result Value) {
	level := len(m.activations) - 1
	a := &m.activations[level]
	m.now++
	if !m.throwing {
		m.auditReturned(a, frame, result)
		if a.returnsFresh() && a.fn.Result().IsPtr() {
			m.auditFresh(a, result[0])
		}
		for i := range result {
			m.handBack(level, &result[i])
		}
	}
	m.endLoans(a, level)
	m.activations = m.activations[:level]
}

func (m *Machine) auditReturned(a *activation, frame *Frame, result Value) {
	sameBits := func(arg, returned Cell) bool {
		return !arg.IsDefined() || !returned.IsDefined() || arg.Bits == returned.Bits
	}
	for i, param := range frame.fn.params {
		if a.paramAttr(i, ir.Returned) != nil && a.fn.Params[i].Type == a.fn.Result() && !slices.EqualFunc(param.in(frame.cells), result, sameBits) {
			m.breach("%v does not return its parameter %d, which is marked returned", a.fn.Value, i+1)
		}
	}
}

// auditFresh holds a result to noalias: the caller must have no other way to what it points to.
func (m *Machine) auditFresh(a *activation, p Cell) {
	o := m.ObjectOf(p)
	if o == nil || !p.IsDefined() {
		return
	}
	// A buffer that no argument leads to may have come from an unknown allocator.
	isOld := o.born < a.start && (o.Kind != Buffer || m.loanOf(p.Origin, len(m.activations)-1) != nil)
	isKept := false
	m.eachPointerLeft(a, func(origin Origin) { isKept = isKept || m.origin(Cell{Origin: origin}) == o })
	if isOld || isKept {
		m.risk("the result of %v is marked noalias, but the caller has another way to %v", a.fn.Value, o)
	}
}

// eachPointerLeft visits the origins of the pointers that lie where an activation has written to older objects.
func (m *Machine) eachPointerLeft(a *activation, visit func(Origin)) {
	for _, e := range a.wrote {
		if e.object.Origins == nil || e.object.Dead {
			continue
		}
		last := Origin(0)
		for _, origin := range e.object.Origins[e.low:min(e.high, e.low+maxExtentBytes)] {
			if origin != 0 && origin != last {
				visit(origin)
			}
			last = origin
		}
	}
}

// allowed returns what an activation may do through a pointer whose loans have just been followed.
func (m *Machine) allowed(a *activation, isTraced bool) ir.Access {
	// Which variable is errno is not known.
	elsewhere := a.effects.On(ir.OtherMem) | a.effects.On(ir.ErrnoMem)
	switch {
	case a.reachedAt == m.now:
		return a.effects.On(ir.ArgMem)
	case isTraced && a.isTraced:
		return elsewhere
	}
	return elsewhere | a.effects.On(ir.ArgMem)
}

// auditEffects holds an access to an object that is older than an activation to its memory attribute and noalias parameters.
func (m *Machine) auditEffects(a *activation, t touch, isTraced bool) {
	if m.allowed(a, isTraced)&t.access == 0 && (t.access == ir.Write || !a.mayHaveWritten(t)) {
		m.forbid(t, "while %v runs, which is marked memory(%s)", a.fn.Value, a.effects.Attr().Text)
	}
	if t.access == ir.Write {
		a.noteWrite(t)
	}
	for i := a.firstLoan; i < a.endLoan; i++ {
		// A pointer from an integer may be based on the parameter or not. An open run takes the worse for itself, and others the better.
		if l := &m.loans[i]; l.isExclusive && l.root == t.object.origin && (isTraced || l.reachedAt == m.now || m.mode == Open) {
			m.auditExclusive(l, t)
		}
	}
}

// auditRuledOut reports an act to each running function that has an attribute against it.
func (m *Machine) auditRuledOut(kind ir.AttrKind, note func(string, ...any), act string) {
	for i := range m.innermost() {
		if a := &m.innermost()[i]; a.has(kind) {
			note("%v is marked %v, and %s", a.fn.Value, kind, act)
		}
	}
}

func (m *Machine) auditFree(o *Object) {
	for i := range m.innermost() {
		if a := &m.innermost()[i]; o.born < a.start && a.has(ir.NoFree) {
			m.breach("%v is marked nofree, and frees %v", a.fn.Value, o)
		}
	}
}

// auditHidden holds an effect on what the module cannot address, such as output, to the running functions' memory attributes.
func (m *Machine) auditHidden(act string) {
	for i := range m.innermost() {
		if a := &m.innermost()[i]; a.effects.On(ir.InaccessibleMem)&ir.Write == 0 {
			m.risk("%v is marked memory(%s), and %s", a.fn.Value, a.effects.Attr().Text, act)
		}
	}
}

// A Licence is what the attributes of an unknown function leave it free to do in one call.
type Licence struct {
	Effects                        ir.Effects
	Frees, Synchronises, CallsBack bool
	Access                         func(arg int) ir.Access
	Captures                       func(arg int) ir.Captures // by other means than returning
}

// AuditCall holds the running functions to all that an unknown one may do, whatever the host then makes it do.
func (m *Machine) AuditCall(call Call, may Licence) {
	if !m.opts.Audit {
		return
	}
	if may.Frees {
		m.auditRuledOut(ir.NoFree, m.risk, "calls a function that may free memory")
	}
	if may.Synchronises {
		m.auditRuledOut(ir.NoSync, m.risk, "calls a function that may synchronise")
	}
	for i := range m.innermost() {
		a := &m.innermost()[i]
		for _, region := range [...]ir.Region{ir.InaccessibleMem, ir.OtherMem} {
			if may.Effects.On(region)&^a.effects.On(region) != 0 {
				m.risk("%v is marked memory(%s), and calls a function that may do more", a.fn.Value, a.effects.Attr().Text)
			}
		}
		// Others cannot name a local function, and may not call main.
		if may.CallsBack && a.fn.Has(ir.NoRecurse) && !a.fn.Linkage.IsLocal() && a.fn.Name() != "main" {
			m.risk("%v is marked norecurse, and calls a function that may call it", a.fn.Value)
		}
	}
	for i, arg := range call.Args {
		if call.Site.Arg(i).Type.IsPtr() && arg[0].IsDefined() {
			m.auditArgument(arg[0], may.Access(i), may.Captures(i))
		}
	}
}

func (m *Machine) auditArgument(p Cell, access ir.Access, captures ir.Captures) {
	o := m.ObjectOf(p)
	if o == nil || o.readOnly {
		return
	}
	m.now++
	isTraced := m.followLoans(p.Origin, func(l *loan) {
		if l.hasEnded {
			return
		}
		if access&^l.access != 0 || captures&^l.captures.Other() != 0 {
			m.risk("%v is passed to a function that may do more with it than its attributes allow", l)
		}
		if access&ir.Write != 0 {
			l.toInitialise = nil
		}
	})
	for i := range m.innermost() {
		if a := &m.innermost()[i]; o.born < a.start && access&^m.allowed(a, isTraced) != 0 {
			m.risk("%v is marked memory(%s), and passes %v to a function that may do more", a.fn.Value, a.effects.Attr().Text, o)
		}
	}
}

// IsReserved reports whether a noalias parameter or scope may keep the call in hand from reaching an object by itself.
func (m *Machine) IsReserved(o *Object) bool {
	at := m.at
	for _, a := range slices.Backward(m.innermost()) {
		isExclusive := func(l loan) bool { return l.isExclusive && l.root == o.origin }
		if at != nil && at.Meta(ir.MetaNoAlias) != nil || slices.ContainsFunc(m.loans[a.firstLoan:a.endLoan], isExclusive) {
			return true
		}
		at = a.site
	}
	return false
}
