package interp

import (
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

func (m *Machine) compareExchange(s *step, cells []Cell) {
	shape := s.args[1].shape
	m.loadValue(s.v, cells[s.x], s.result.in(cells), shape)
	equal := compare(ir.EQ, 0, s.result.lane(cells, 0), s.args[1].lane(cells, 0))
	if equal.poison || equal.isVague() {
		m.undefined("a cmpxchg compares poison or undef")
	}
	s.result.setLane(cells, 1, equal)
	ordering, did := s.v.FailureOrdering(), ir.Read
	if equal.bits.IsOne() {
		m.storeValue(s.v, cells[s.x], s.args[2].in(cells), shape)
		ordering, did = s.v.SuccessOrdering(), ir.ReadWrite
	}
	m.synchronise(s.v, ordering, did, s.args[0].in(cells))
}

func (m *Machine) readModifyWrite(s *step, cells []Cell) {
	shape := s.result.shape
	m.loadValue(s.v, cells[s.x], s.result.in(cells), shape)
	updated := make(Value, shape.cells)
	for i, leaf := range shape.leaves {
		write(updated[leaf.Cell:], m.modified(s.v.RMW(), leaf.Type, s.result.lane(cells, i), s.args[1].lane(cells, i)))
	}
	m.storeValue(s.v, cells[s.x], updated, shape)
	m.synchronise(s.v, s.v.Ordering(), ir.ReadWrite, s.args[0].in(cells))
}

// synchronise tells the host, which stands for other threads, of an operation that has run with some ordering.
func (m *Machine) synchronise(v *ir.Value, ordering ir.Ordering, did ir.Access, address Value) {
	if ordering <= ir.Monotonic || v.SyncScope() == "singlethread" {
		return
	}
	if m.opts.Audit {
		m.auditRuledOut(ir.NoSync, m.breach, "runs an ordered atomic operation")
	}
	if m.opts.Synchronise == nil {
		return
	}
	acquires := ordering != ir.Release && did&ir.Read != 0
	releases := ordering != ir.Acquire && did&ir.Write != 0
	m.at = nil // the metadata of the operation says nothing of what other threads do
	m.opts.Synchronise(address, acquires, releases)
}

func (m *Machine) modified(op ir.RMW, t *ir.Type, old, x scalar) scalar {
	switch op {
	case ir.RMWXchg:
		return x
	case ir.RMWAdd, ir.RMWSub, ir.RMWAnd, ir.RMWOr, ir.RMWXor:
		ops := [...]ir.Op{ir.RMWAdd: ir.OpAdd, ir.RMWSub: ir.OpSub, ir.RMWAnd: ir.OpAnd, ir.RMWOr: ir.OpOr, ir.RMWXor: ir.OpXor}
		return m.arithmetic(ops[op], 0, old, x)
	case ir.RMWNand:
		return m.arithmetic(ir.OpXor, 0, m.arithmetic(ir.OpAnd, 0, old, x), known(apint.AllOnes(t.Bits)))
	case ir.RMWMax, ir.RMWMin, ir.RMWUMax, ir.RMWUMin:
		preds := [...]ir.Pred{ir.RMWMax: ir.SGT, ir.RMWMin: ir.SLT, ir.RMWUMax: ir.UGT, ir.RMWUMin: ir.ULT}
		return choice(compare(preds[op], 0, old, x), old, x)
	case ir.RMWFAdd:
		return m.floatArithmetic(ir.OpFAdd, 0, t, old, x)
	case ir.RMWFSub:
		return m.floatArithmetic(ir.OpFSub, 0, t, old, x)
	}
	m.stop(Unsupported, "atomicrmw %v is not supported", op)
	return scalar{}
}
