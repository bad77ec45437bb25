package interp

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

func (m *Machine) call(s *step, cells []Cell) {
	v := s.v
	callee, attrs, result := m.callee(s, cells), v.Site().Attrs, s.result.in(cells)
	if callee != nil && callee.Intrinsic.IsLifetime() {
		m.lifetime(callee.Intrinsic, cells[s.x])
		return
	}
	if v.Has(ir.MustTail) && v.ElemType().Variadic {
		m.stop(Unsupported, "forwarding variadic arguments is not supported")
	}
	m.enterPromises(attrs.Fn, 1)
	if callee != nil && !callee.IsDeclaration() {
		m.callDefined(s, cells, m.function(callee))
	} else {
		m.callDeclared(s, cells, callee)
	}
	m.at = v
	m.enterPromises(attrs.Fn, -1)
	if m.checkOutcome(attrs, result, v.Type); !m.throwing && v.Attachments() != nil {
		m.keepLoadPromises(v, result, s.result.shape)
	}
	m.applyFlags(s.flags, s.result, cells)
}

// callee returns the function that a call reaches, or nil for a pointer into a buffer, which stands for any function.
func (m *Machine) callee(s *step, cells []Cell) *ir.Func {
	f := s.v.Called().AsFunc()
	if f == nil {
		p := cells[s.args[len(s.args)-1].at]
		m.defined(p, "the callee")
		if o := m.ObjectOf(p); o != nil && o.Kind == Buffer {
			return nil
		}
		f = m.funcAt(p)
	}
	switch {
	case f.ValueType != s.v.ElemType() && !f.IsDeclaration():
		m.stop(Unclear, "%v is called by another type than its own", f.Value)
	case f.CC != s.v.Site().CC && !f.IsDeclaration():
		m.undefined("%v is called by another convention than its own", f.Value)
	case f.Has(ir.ReturnsTwice):
		m.stop(Unsupported, "%v, which returns twice, is not supported", f.Value)
	}
	return f
}

func (m *Machine) funcAt(p Cell) *ir.Func {
	m.defined(p, "the callee")
	o := m.ObjectOf(p)
	if o == nil || o.Kind != Static || o.Global.Func == nil || o.Base != p.Bits {
		m.undefined("the callee is no function")
	}
	return o.Global.Func
}

func (m *Machine) callDefined(s *step, cells []Cell, fn *function) {
	frame, attrs := fn.acquire(), s.v.Site().Attrs
	for i, param := range fn.params {
		copy(param.in(frame.cells), s.args[i].in(cells))
		m.keepAttrs(attrs.Param(i), param.in(frame.cells), param.shape)
	}
	copy(s.result.in(cells), m.activate(frame, s.v))
	fn.release(frame)
}

// receive holds a frame's arguments to the attributes of its parameters.
func (m *Machine) receive(frame *Frame, attrs ir.Attrs) {
	for i, set := range attrs.Params {
		if set == nil {
			continue
		}
		param := frame.fn.params[i]
		arg := param.in(frame.cells)
		if m.keepAttrs(set, arg, param.shape); set.Has(ir.ByVal) {
			t := set.Get(ir.ByVal).Type
			align := t.Align()
			if a := set.Get(ir.Align); a != nil {
				align = int64(a.Int)
			}
			own := m.allocate(Stack, uint64(t.Size()), align).Pointer()
			m.copyBytes(own, arg[0], t.Size(), false)
			arg[0] = own
		}
	}
}

func (m *Machine) callDeclared(s *step, cells []Cell, callee *ir.Func) {
	v, result := s.v, s.result.in(cells)
	var declared ir.Attrs
	if callee != nil && callee.ValueType == v.ElemType() {
		declared = callee.Attrs()
	}
	m.passing = slices.Grow(m.passing[:0], v.NumCallArgs())
	args := m.passing[:v.NumCallArgs()]
	for i := range args {
		args[i] = s.args[i].in(cells)
		if own, theirs := v.Site().Attrs.Param(i), declared.Param(i); own != nil || theirs != nil {
			args[i] = slices.Clone(args[i])
			m.keepAttrs(own, args[i], s.args[i].shape)
			m.keepAttrs(theirs, args[i], s.args[i].shape)
		}
	}
	clear(result)
	m.enterPromises(declared.Fn, 1)
	call := Call{Site: v, Callee: callee, Args: args, MustReturn: m.mustReturn > 0, MustNotThrow: m.mustNotThrow > 0}
	switch {
	case callee != nil && callee.Intrinsic == ir.Assume:
		m.assume(s, cells)
	case callee != nil && callee.Intrinsic != ir.NoIntrinsic:
		m.intrinsic(call, result)
	case callee == nil || callee == s.unknown || m.opts.Overrides != nil && m.opts.Overrides(callee) || !m.library(call, result):
		s.unknown = callee
		m.opts.Host.Call(m, call, result)
	}
	m.enterPromises(declared.Fn, -1)
	m.checkOutcome(declared, result, v.Type)
}

func (m *Machine) lifetime(id ir.Intrinsic, p Cell) {
	if o := m.origin(p); o != nil && !p.Poison {
		if o.Dead, o.types = id == ir.LifetimeEnd, nil; !o.Dead {
			m.spend(o.Size / 256)
			m.ForgetBytes(o, 0, o.Size)
		}
	}
}

func (m *Machine) assume(s *step, cells []Cell) {
	if m.defined(cells[s.x], "an assumption") == 0 {
		m.undefined("an assumption is false")
	}
	at := 1
	for _, bundle := range s.v.Site().Bundles {
		operand := func(i int) uint64 {
			if i >= bundle.NumArgs || s.args[at+i].shape.cells != 1 {
				m.stop(Unsupported, "this form of the assumption %q is not supported", bundle.Tag)
			}
			return m.defined(cells[s.args[at+i].at], "an assumption's operand")
		}
		holds := true
		switch bundle.Tag {
		case "ignore", "cold":
		case "nonnull", "noundef":
			holds = operand(0) != 0 || bundle.Tag == "noundef"
		case "align":
			address := operand(0)
			if bundle.NumArgs > 2 {
				address -= operand(2)
			}
			holds = address&(operand(1)-1) == 0
		case "dereferenceable":
			if size := operand(1); size > 0 {
				m.locate(cells[s.args[at].at], int64(size))
			}
		default:
			m.stop(Unsupported, "the assumption %q is not supported", bundle.Tag)
		}
		if at += bundle.NumArgs; !holds {
			m.undefined("the assumption %q is false", bundle.Tag)
		}
	}
}
