package interp

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// activate runs a function whose frame holds its arguments. The result lies in that frame. The site is nil if the host calls.
func (m *Machine) activate(frame *Frame, site *ir.Value) Value {
	fn, mark := frame.fn, len(m.stack.objects)
	if m.depth++; m.depth > maxDepth {
		m.stop(OutOfMemory, "calls are nested more than %d deep", maxDepth)
	}
	m.charge(int64(fn.locals))
	attrs := fn.Attrs()
	m.receive(frame, attrs)
	if m.opts.Audit {
		m.auditEntry(frame, site)
	}
	if frame.observer = nil; m.opts.Observe != nil {
		frame.observer = m.opts.Observe(frame)
	}
	m.enterPromises(attrs.Fn, 1)
	result := m.execute(frame)
	m.enterPromises(attrs.Fn, -1)
	m.checkOutcome(attrs, result, fn.Result())
	if m.opts.Audit {
		m.auditExit(frame, result)
	}
	m.popStack(mark)
	m.charge(-int64(fn.locals))
	m.depth--
	return result
}

func (m *Machine) execute(frame *Frame) Value {
	fn := frame.fn
	for b := &fn.blocks[fn.Entry().ID()]; ; {
		if b.steps == nil || len(frame.cells) < fn.locals+len(fn.template) {
			frame.prepare(b)
		}
		m.spend(int64(len(b.steps)))
		cells, last := frame.cells, len(b.steps)-1
		for i := range b.steps[:last] {
			s := &b.steps[i]
			if m.at = s.v; !s.narrow || !m.quickly(s, cells) {
				if m.perform(s, cells); m.throwing {
					return nil
				}
			}
			if frame.observer != nil {
				frame.computed(s.v)
			}
		}
		s := &b.steps[last]
		if m.at = s.v; s.op == ir.OpRet && len(s.args) > 0 {
			return s.args[0].in(cells)
		}
		e := m.leave(s, cells)
		if e == nil {
			return nil
		}
		m.follow(frame, b, e)
		b = e.to
	}
}

// leave runs a terminator, and returns the edge that it takes, or nil if it leaves the function.
func (m *Machine) leave(s *step, cells []Cell) *edge {
	switch s.op {
	case ir.OpBr:
		return &s.edges[0]
	case ir.OpCondBr:
		return &s.edges[1-m.defined(cells[s.x], "a branch's condition")]
	case ir.OpSwitch:
		return m.choose(s, cells)
	case ir.OpRet:
	case ir.OpResume:
		m.throwing = true
	case ir.OpInvoke:
		if m.call(s, cells); !m.throwing {
			return &s.edges[0]
		}
		m.throwing = false
		return &s.edges[1]
	case ir.OpIndirectBr:
		target := m.defined(cells[s.x], "an indirect branch's address")
		for i := range s.edges {
			if to := s.edges[i].to.Block; to.IsPinned() && m.blockAddress(to).Bits == target {
				return &s.edges[i]
			}
		}
		m.undefined("an indirect branch's address is none of its targets")
	case ir.OpUnreachable:
		m.undefined("control reaches 'unreachable'")
	default:
		m.cannot(s)
	}
	return nil
}

func (m *Machine) cannot(s *step) {
	if s.failed != nil {
		panic(s.failed)
	}
	m.stop(Unsupported, "%v is not supported", s.op)
}

func (m *Machine) choose(s *step, cells []Cell) *edge {
	value := s.args[0].in(cells)
	for _, c := range value {
		m.defined(c, "a switch's value")
	}
	for i := 1; i < len(s.args); i++ {
		if slices.EqualFunc(s.args[i].in(cells), value, func(a, b Cell) bool { return a.Bits == b.Bits }) {
			return &s.edges[i]
		}
	}
	return &s.edges[0]
}

// follow gives the phis at the end of an edge their values, all at once.
func (m *Machine) follow(frame *Frame, from *block, e *edge) {
	if frame.observer != nil {
		frame.observer.Leaving(from.Block, e.to.Block)
	}
	if len(e.moves) == 0 {
		return
	}
	m.moving = m.moving[:0]
	for _, move := range e.moves {
		m.moving = append(m.moving, frame.cells[move.from])
	}
	for i, move := range e.moves {
		frame.cells[move.to] = m.moving[i]
	}
	for _, phi := range e.flagged {
		m.applyFlags(phi.Flags()&^licences, frame.fn.slots[phi.ID()], frame.cells)
	}
	if frame.observer != nil {
		for phi := range e.to.Phis() {
			frame.computed(phi)
		}
	}
}

// perform runs any instruction but a terminator.
func (m *Machine) perform(s *step, cells []Cell) {
	switch s.op {
	case ir.OpCall:
		m.call(s, cells)
	case ir.OpAlloca:
		m.alloca(s, cells)
	case ir.OpLoad:
		m.loadInstr(s, cells)
		m.synchronise(s.v, s.v.Ordering(), ir.Read, s.args[0].in(cells))
	case ir.OpStore:
		m.storeValue(s.v, cells[s.y], s.args[0].in(cells), s.args[0].shape)
		m.synchronise(s.v, s.v.Ordering(), ir.Write, s.args[1].in(cells))
	case ir.OpCmpXchg:
		m.compareExchange(s, cells)
	case ir.OpAtomicRMW:
		m.readModifyWrite(s, cells)
	case ir.OpLandingPad:
		clear(s.result.in(cells))
	case ir.OpFence:
		m.synchronise(s.v, s.v.Ordering(), ir.ReadWrite, nil)
	default:
		m.compute(s, cells)
	}
}

// compute runs an operation that depends on its operands alone.
func (m *Machine) compute(s *step, cells []Cell) {
	result := s.result.in(cells)
	switch s.op {
	case ir.OpFreeze:
		m.freeze(result, s.args[0].in(cells), s.result.shape)
	case ir.OpBitCast:
		m.bitCast(result, s.result.shape, s.args[0].in(cells), s.args[0].shape)
	case ir.OpExtractValue:
		copy(result, s.args[0].in(cells)[m.memberCell(s.v):])
	case ir.OpInsertValue:
		copy(result, s.args[0].in(cells))
		copy(result[m.memberCell(s.v):], s.args[1].in(cells))
	case ir.OpExtractElement, ir.OpInsertElement:
		m.element(s, cells)
	case ir.OpShuffleVector:
		shuffle(s, cells)
	case ir.OpGEP:
		for i := range s.result.lanes() {
			result[i] = m.gep(s, cells, i)
		}
	default:
		if !s.op.IsBinary() && !s.op.IsCast() && !s.op.IsCompare() && s.op != ir.OpFNeg && s.op != ir.OpSelect {
			m.cannot(s)
		}
		for i := range s.result.lanes() {
			s.result.setLane(cells, i, m.lanewise(s, cells, i))
		}
	}
}

func (m *Machine) lanewise(s *step, cells []Cell, i int) scalar {
	x := s.args[0].lane(cells, i)
	switch {
	case s.op.IsCast():
		return m.cast(s, x)
	case s.op == ir.OpFNeg:
		return m.fastMath(s.flags&^licences, s.v.Type.Scalar(), m.withSign(x, s.v.Type.Scalar(), !x.bits.IsNegative()), x)
	}
	y := s.args[1].lane(cells, i)
	switch {
	case s.op.IsIntBinary():
		return m.arithmetic(s.op, s.flags, x, y)
	case s.op == ir.OpICmp:
		return compare(s.v.Pred(), s.flags, x, y)
	case s.op == ir.OpSelect:
		chosen := choice(x, y, s.args[2].lane(cells, i))
		return m.fastMath(s.flags&^licences, s.result.shape.leaves[i].Type, chosen)
	}
	return m.floatOperation(s, x, y)
}

func choice(condition, yes, no scalar) scalar {
	switch {
	case condition.poison || condition.isVague() && (yes.poison || no.poison):
		return poison(yes.width())
	case condition.isVague():
		yes.undef = yes.undef.Or(no.undef).Or(yes.bits.Xor(no.bits))
	case condition.bits.IsZero():
		return no
	}
	return yes
}

// memberCell returns the first cell of the member that an extractvalue or insertvalue names.
func (m *Machine) memberCell(v *ir.Value) (cell int) {
	t := v.Arg(0).Type
	for _, index := range v.Indices() {
		for i := range index {
			cell += m.shape(t.Member(i)).cells
		}
		t = t.Member(index)
	}
	return cell
}

func (m *Machine) element(s *step, cells []Cell) {
	vector, index := s.args[0], s.args[len(s.args)-1].lane(cells, 0)
	switch lane := index.bits.Clamp(vector.lanes()); {
	case index.poison || index.isVague() || lane == vector.lanes():
		s.result.in(cells).Poison()
	case s.op == ir.OpExtractElement:
		s.result.setLane(cells, 0, vector.lane(cells, lane))
	default:
		copy(s.result.in(cells), vector.in(cells))
		s.result.setLane(cells, lane, s.args[1].lane(cells, 0))
	}
}

func shuffle(s *step, cells []Cell) {
	n := s.args[0].lanes()
	for i := range s.result.lanes() {
		x := poison(s.result.shape.leaves[i].Bits)
		if pick := s.v.Arg(2).Member(i); pick.Op == ir.OpInt {
			lane := int(pick.Int().Uint64())
			x = s.args[lane/n].lane(cells, lane%n)
		}
		s.result.setLane(cells, i, x)
	}
}
