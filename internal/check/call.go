package check

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
)

// The limits on what is recorded of memory at a call.
const (
	bytesPerArg     = 64
	bytesPerObject  = 4096
	callsWithMemory = 16
)

// An answer is what an unknown function did.
type answer struct {
	halts, throws bool
	result        interp.Value
	writes        []write
}

// A write is a change that an unknown function made to memory: through an argument, through a pointer that it
// was given earlier, or else at an address that both versions share. With no data, it leaves undef to the object's end.
type write struct {
	arg, escaped int // -1 if not
	address      uint64
	data         []byte
}

// A contract is all that either version of the module says about a call to an unknown function.
type contract []ir.Attrs

// A site is what can be known of a call to an unknown function before it runs.
type site struct {
	contract
	licence    interp.Licence
	name, what string     // of the callee, and of the event
	types      []*ir.Type // of the arguments
	pureCallee contract   // what all the pure calls of the callee say; nil if there are none
	scalar     *ir.Value  // a call that this one is a vector form of, or nil
}

// A siteKey has the callee too, since a call through a pointer may reach several.
type siteKey struct {
	call   *ir.Value
	callee *ir.Func
}

// siteOf returns the site of a call, unless that is to a function which the check must not answer for.
func (w *world) siteOf(call interp.Call) *site {
	key := siteKey{call.Site, call.Callee}
	if s := w.sites[key]; s != nil {
		return s
	}
	c, name := w.appendContract(nil, call.Site, call.Callee), calleeName(call.Callee)
	if call.Callee != nil {
		if other := w.otherVersion(&call.Callee.Global); other != nil && !other.IsDeclaration() {
			w.m.Halt(interp.Unclear, "it calls a function whose definition was dropped")
		}
		// Passes know more of these than their attributes say, so an arbitrary answer would not do.
		if libfunc.Of(call.Site) != 0 || c.has(ir.AllocKind) {
			w.m.Halt(interp.Unsupported, "it calls a library function that the interpreter lacks")
		}
	}
	s := &site{contract: c, licence: c.licence(), name: name, what: "calls " + name, scalar: w.variants()[name]}
	s.pureCallee = w.pure()[pureCallee{name, call.Site.ElemType().String()}]
	for i := range call.Args {
		s.types = append(s.types, call.Site.Arg(i).Type)
	}
	w.sites[key] = s
	return s
}

func (c *comparison) appendContract(to contract, site *ir.Value, callee *ir.Func) contract {
	to = append(to, site.Site().Attrs)
	if callee != nil && callee.ValueType == site.ElemType() {
		to = append(to, callee.Attrs())
		if other := c.otherVersion(&callee.Global); other != nil && other.Func != nil {
			to = append(to, other.Func.Attrs())
		}
	}
	return to
}

func (c contract) has(kind ir.AttrKind) bool {
	return slices.ContainsFunc(c, func(attrs ir.Attrs) bool { return attrs.Fn.Has(kind) })
}

func (c contract) effects() ir.Effects {
	effects := ir.AnyEffects
	for _, attrs := range c {
		effects &= attrs.Fn.Effects()
	}
	return effects
}

func (c contract) argAttr(i int, kind ir.AttrKind) *ir.Attr {
	for _, attrs := range c {
		if a := attrs.Param(i).Get(kind); a != nil {
			return a
		}
	}
	return nil
}

func (c contract) argAccess(i int) ir.Access {
	if c.argAttr(i, ir.ByVal) != nil {
		return ir.Read
	}
	access := c.effects().On(ir.ArgMem)
	for _, attrs := range c {
		access &= attrs.Param(i).Access()
	}
	return access
}

// argCaptures returns what a call may retain of an argument, by other means than returning it.
func (c contract) argCaptures(i int) ir.Captures {
	if c.effects().Anywhere()&ir.Write == 0 || c.argAttr(i, ir.ByVal) != nil { // it has nowhere to keep the pointer, or never sees it
		return ir.CapturesNone
	}
	kept := ir.CapturesAll
	for _, attrs := range c {
		kept &= attrs.Param(i).Captures()
	}
	return kept.Other()
}

// mayKeep reports whether a call may keep an argument for a later one to write through.
func (c contract) mayKeep(i int) bool {
	keepsProvenance := c.argCaptures(i)&ir.CapturesProvenance == ir.CapturesProvenance
	return keepsProvenance && c.argAccess(i)&ir.Write != 0 && c.effects().On(ir.OtherMem)&ir.Write != 0
}

func (c contract) resultAttrs() *ir.AttrSet {
	for _, attrs := range c {
		if attrs.Ret != nil {
			return attrs.Ret
		}
	}
	return nil
}

// Call answers for a function that the module does not define.
func (w *world) Call(m *interp.Machine, call interp.Call, result interp.Value) {
	s := w.siteOf(call)
	switch {
	case s.scalar != nil && isLanewise(call.Site, s.scalar):
		w.answerEachLane(call, s.scalar, result)
	case s.isPure():
		m.AuditCall(call, s.licence)
		w.answerPurely(call, s, result)
	case w.wasPure(call, s):
		w.answerPurely(call, s, result)
	default:
		m.AuditCall(call, s.licence)
		w.answerWithEffects(call, s, result)
		s.giveReturned(call, result)
	}
}

func (c contract) giveReturned(call interp.Call, result interp.Value) {
	for i, arg := range call.Args {
		if c.argAttr(i, ir.Returned) != nil {
			copy(result, arg)
		}
	}
}

func (w *world) answerWithEffects(call interp.Call, s *site, result interp.Value) {
	c, name := s.contract, s.name
	e := w.happen(s.what, call.Args, s.types)
	if w.replaying {
		w.compareAtCall(e, call, name)
	} else {
		w.recordMemory(e, call, c)
		e.answer, e.optional = w.decide(call, c, name), c.onlyWritesArguments()
		e.mayHalt = !call.MustReturn && !c.has(ir.WillReturn)
	}
	for _, change := range e.answer.writes {
		w.apply(change, call)
	}
	for i, arg := range call.Args {
		if e.args[i].escapes {
			w.escaped = append(w.escaped, arg[0])
		}
	}
	switch {
	case e.answer.halts && call.MustReturn && !w.replaying:
		w.m.Halt(interp.Undefined, name+" does not return, and the call or a function on the stack is willreturn")
	case e.answer.halts:
		w.m.Halt(interp.Exited, name+" does not return")
	case e.answer.throws:
		w.m.Throw()
	case len(result) == len(e.answer.result):
		copy(result, w.attachAll(e.answer.result, call.Site.Type))
	}
}

// onlyWritesArguments reports whether all that a call does shows in its result and behind its arguments.
func (c contract) onlyWritesArguments() bool {
	return c.has(ir.NoUnwind) && c.has(ir.WillReturn) && c.effects().With(ir.ArgMem, ir.NoAccess).Anywhere()&ir.Write == 0
}

// isShared reports whether an unknown function could reach an object by itself.
func (w *world) isShared(o *interp.Object) bool {
	if o.Kind == interp.Buffer {
		return !o.Dead && !w.in.buffers[o.Index].attrs.HasAny(ir.NoAlias, ir.ByVal, ir.StructRet, ir.DeadOnReturn, ir.DeadOnUnwind)
	}
	return w.isVisible(o) && !o.Global.Linkage.IsLocal()
}

// isWithinReach reports whether others may access an object at this point of the original's run.
func (w *world) isWithinReach(o *interp.Object) bool { return w.isShared(o) && !w.m.IsReserved(o) }

func (w *world) recordMemory(e *event, call interp.Call, c contract) {
	for i, arg := range call.Args {
		if !call.Site.Arg(i).Type.IsPtr() {
			continue
		}
		o, size := w.m.ObjectOf(arg[0]), int64(bytesPerArg)
		if byValue := c.argAttr(i, ir.ByVal); byValue != nil {
			size = byValue.Type.Size()
		}
		if c.argAccess(i)&ir.Read != 0 && c.argAttr(i, ir.Initializes) == nil && c.argAttr(i, ir.StructRet) == nil {
			e.args[i].pointees = []pointee{{image: w.image(arg[0], size, 0)}}
		}
		e.args[i].escapes = o != nil && o.Kind >= interp.Heap && c.mayKeep(i) && c.argAttr(i, ir.StructRet) == nil
	}
	if len(w.events) <= callsWithMemory && c.effects().On(ir.OtherMem)&ir.Read != 0 {
		for _, o := range w.m.Touched() {
			if o.Written && w.isWithinReach(o) {
				e.memory = append(e.memory, objectImage{w.nameOf(o), o.Base, w.image(o.Pointer(), bytesPerObject, 0)})
			}
		}
	}
}

func (w *world) compareAtCall(e *event, call interp.Call, name string) {
	for i, arg := range e.args {
		if len(arg.pointees) > 0 {
			w.comparePointees(arg, call.Args[i], "at the call of "+name+", what argument "+formatInt(int64(i+1))+" points to")
		}
	}
	w.compareShared(e, "at the call of "+name)
}

// compareShared holds the objects that others could see at an event against the original's, and ends the run if they differ.
func (w *world) compareShared(e *event, when string) {
	for _, o := range e.memory {
		w.compareImage(o.image, w.attach(o.address), when+", "+o.name)
	}
	w.stopIfDifferent()
}

// decide draws what a call does.
func (w *world) decide(call interp.Call, c contract, name string) (a answer) {
	d := w.in.seed.withText(name).with(uint64(len(w.events)))
	mayThrow := !call.MustNotThrow && !c.has(ir.NoUnwind)
	switch {
	case len(w.events) == w.in.haltAt:
		return answer{halts: true}
	case mayThrow && !w.in.tame && d.oneIn(12):
		a.throws = true
	case c.has(ir.NoReturn) || !call.MustReturn && !c.has(ir.WillReturn) && !w.in.tame && d.oneIn(12):
		return answer{halts: true}
	}
	a.result = w.in.value(w.m, &d, call.Site.Type, c.resultAttrs(), func() uint64 {
		return w.in.keyedBuffer("call "+formatInt(int64(len(w.events))), c.resultAttrs())
	})
	consider := func(change write, p interp.Cell, size int64) {
		if change.data = make([]byte, size); w.mayChange(p, size) {
			w.in.style(&d).fill(change.data, d, 0, w.before.Layout.BigEndian)
			a.writes = append(a.writes, change)
		}
	}
	for i, arg := range call.Args {
		switch result := c.argAttr(i, ir.StructRet); {
		case !call.Site.Arg(i).Type.IsPtr() || c.argAccess(i)&ir.Write == 0:
		case result != nil && result.Type.HasFixedSize():
			consider(write{arg: i}, arg[0], min(result.Type.Size(), bytesPerObject))
		case c.argAttr(i, ir.Initializes) != nil:
			a.writes = append(a.writes, write{arg: i})
		case !d.oneIn(4):
			consider(write{arg: i}, arg[0], pick[int64](&d, 1, 4, 4, 8))
		}
	}
	if c.effects().On(ir.OtherMem)&ir.Write == 0 || w.in.tame {
		return a
	}
	if n := len(w.escaped); n > 0 && d.oneIn(2) {
		consider(write{arg: -1, escaped: n - 1}, w.escaped[n-1], 1)
	}
	if touched := w.m.Touched(); len(touched) > 0 {
		if o := pick(&d, touched...); w.isWithinReach(o) && o.Low < o.High {
			address := o.Base + uint64(o.Low)
			consider(write{arg: -1, escaped: -1, address: address}, o.PointerTo(address), 1)
		}
	}
	return a
}

// mayChange reports whether a call may write some bytes. It spares pointers, whose loss would only end the run.
func (w *world) mayChange(p interp.Cell, size int64) bool {
	o := w.m.ObjectOf(p)
	if o == nil || o.Dead || !p.IsDefined() || p.Bits-o.Base > uint64(o.Size) || o.Size-int64(p.Bits-o.Base) < size {
		return false
	}
	switch effects := w.entry.Attrs().Fn.Effects(); {
	case o.Kind == interp.Static && (o.Global.Constant || effects.On(ir.OtherMem)&ir.Write == 0):
		return false
	case o.Kind == interp.Buffer && w.in.buffers[o.Index].attrs.Access()&effects.On(ir.ArgMem)&ir.Write == 0:
		return false
	}
	w.m.Open(o)
	return o.Origins == nil || o.Origins[p.Bits-o.Base] == 0
}

func (w *world) apply(change write, call interp.Call) {
	var p interp.Cell
	switch {
	case change.arg >= 0:
		p = call.Args[change.arg][0]
	case change.escaped >= 0:
		p = w.escaped[change.escaped]
	default:
		p = w.attach(change.address)
	}
	if change.data != nil {
		w.m.WriteBytes(p, change.data)
	} else if o := w.m.ObjectOf(p); o != nil && !o.Dead && !w.replaying && p.Bits-o.Base <= uint64(o.Size) {
		w.m.Open(o)
		w.m.ForgetBytes(o, int64(p.Bits-o.Base), o.Size-int64(p.Bits-o.Base))
	}
}
