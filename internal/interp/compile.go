package interp

import (
	"github.com/gyre/gyre/internal/ir"
)

// A slot is where a frame holds a value.
type slot struct {
	at    int32
	shape *shape
}

// A step is an instruction, ready to run.
type step struct {
	op         ir.Op
	narrow     bool // its result and operands are scalars of at most 64 bits, and it is of the plainest kind
	startsDead bool // of an alloca
	flags      ir.Flags
	// to, x and y repeat the places of the result and first operands, and width the first operand's, for narrow steps.
	to, x, y, width int32
	mask            uint64 // of the result's bits
	align           int64  // of a load or store

	v       *ir.Value
	result  slot
	args    []slot
	edges   []edge    // of a terminator
	gep     []gepTerm // of a getelementptr
	unknown *ir.Func  // a callee that has proved not to be in the machine's library
	failed  *Stop     // why the instruction cannot run
}

// An edge leads to a block, and gives its phis their values.
type edge struct {
	to      *block
	moves   []move
	flagged []*ir.Value // the phis that have fast-math flags
}

type move struct{ to, from int32 }

type block struct {
	*ir.Block
	steps []step
}

// A function is compiled a block at a time, as runs reach them.
type function struct {
	*ir.Func
	m      *Machine
	params []slot
	blocks []block
	slots  []slot // by id
	consts map[*ir.Value]slot
	// template has the constants, which follow the cells of the local values.
	template []Cell
	locals   int
	spare    []*Frame
}

// A Frame is one activation of a function.
type Frame struct {
	fn       *function
	cells    []Cell
	observer Observer
}

func (m *Machine) function(f *ir.Func) *function {
	fn := m.funcs[f]
	if fn != nil {
		return fn
	}
	if f.Has(ir.Naked) || f.Has(ir.PresplitCoroutine) {
		m.stop(Unsupported, "naked functions and coroutines are not supported")
	}
	fn = &function{Func: f, m: m, blocks: make([]block, f.NumBlocks()), slots: make([]slot, f.NumValues()), consts: map[*ir.Value]slot{}}
	place := func(v *ir.Value) {
		s := m.shape(v.Type)
		fn.slots[v.ID()] = slot{int32(fn.locals), s}
		fn.locals += s.cells
	}
	for _, param := range f.Params {
		place(param)
	}
	for v := range f.Instrs() {
		place(v)
	}
	for b := range f.Blocks() {
		fn.blocks[b.ID()].Block = b
	}
	fn.params, m.funcs[f] = fn.slots[:len(f.Params)], fn
	return fn
}

func (fn *function) acquire() *Frame {
	if n := len(fn.spare); n > 0 {
		frame := fn.spare[n-1]
		fn.spare = fn.spare[:n-1]
		return frame
	}
	return &Frame{fn: fn, cells: make([]Cell, fn.locals, fn.locals+len(fn.template))}
}

func (fn *function) release(frame *Frame) { fn.spare = append(fn.spare, frame) }

// prepare compiles a block if that is still to do, and gives the frame the constants that it lacks.
func (frame *Frame) prepare(b *block) {
	fn := frame.fn
	if b.steps == nil {
		steps := make([]step, 0, b.Len())
		for v := b.FirstNonPhi(); v != nil; v = v.Next() {
			steps = append(steps, step{v: v})
			s := &steps[len(steps)-1]
			if s.failed = fn.m.Try(func() { fn.compile(s) }); s.failed != nil {
				s.op, s.narrow = ir.OpErased, false
			}
		}
		b.steps = steps
	}
	frame.cells = append(frame.cells, fn.template[len(frame.cells)-fn.locals:]...)
}

func (fn *function) operand(v *ir.Value) slot {
	if v.IsLocal() {
		return fn.slots[v.ID()]
	}
	s, ok := fn.consts[v]
	if !ok {
		value := fn.m.constant(v)
		s = slot{int32(fn.locals + len(fn.template)), fn.m.shape(v.Type)}
		fn.template, fn.consts[v] = append(fn.template, value...), s
	}
	return s
}

func (fn *function) compile(s *step) {
	v := s.v
	fn.m.at = v
	s.result, s.args = fn.slots[v.ID()], make([]slot, v.NumArgs())
	for i, arg := range v.Args() {
		s.args[i] = fn.operand(arg)
	}
	fn.m.settle(s)
	if !v.Op.IsTerminator() {
		return
	}
	s.edges = make([]edge, len(v.Blocks()))
	for i, succ := range v.Blocks() {
		e := &s.edges[i]
		e.to = &fn.blocks[succ.ID()]
		for phi := range succ.Phis() {
			to, from := fn.slots[phi.ID()], fn.operand(phi.ArgFrom(v.Block()))
			if phi.Flags() != 0 {
				e.flagged = append(e.flagged, phi)
			}
			for cell := range int32(to.shape.cells) {
				e.moves = append(e.moves, move{to.at + cell, from.at + cell})
			}
		}
	}
}

// settle works out what a step's operation needs, given the places of its operands.
func (m *Machine) settle(s *step) {
	v := s.v
	s.op, s.flags, s.to = v.Opcode(), v.Flags(), s.result.at
	isNarrow := func(x *ir.Value) bool { return x.Type.IsPtr() || x.Type.Bits > 0 && x.Type.Bits <= 64 }
	s.narrow = len(s.args) > 0 && (v.Type.IsVoid() || isNarrow(v)) && v.IsSimple() && v.AllArgs(isNarrow)
	if len(s.args) > 0 {
		s.x, s.y = s.args[0].at, s.args[min(1, len(s.args)-1)].at
	}
	if s.narrow {
		s.width = int32(s.args[0].shape.leaves[0].Bits)
		if !v.Type.IsVoid() {
			s.mask = lowMask(s.result.shape.leaves[0].Bits)
		}
	}
	switch s.op {
	case ir.OpGEP:
		s.gep = m.gepTerms(s)
	case ir.OpAlloca:
		s.startsDead = hasLifetimeStart(v)
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul:
		if v.AnyArg(mayBeRegrouped) {
			s.flags |= ir.Reassoc
		}
	case ir.OpStore:
		s.align = v.Align()
	case ir.OpLoad:
		s.align = v.Align()
		s.narrow = s.narrow && !hasValuePromises(v)
	}
}

// constant returns the value of a constant, or nothing for metadata and the like.
func (m *Machine) constant(c *ir.Value) Value {
	s := m.shape(c.Type)
	v := make(Value, s.cells)
	switch c.Op {
	case ir.OpInt, ir.OpFloat:
		write(v, known(c.Int()))
	case ir.OpNull, ir.OpZero, ir.OpNone, ir.OpMetadata:
	case ir.OpUndef:
		m.forget(v, s)
	case ir.OpPoison:
		v.Poison()
	case ir.OpSplat, ir.OpAggregate, ir.OpBytes, ir.OpTable:
		v = v[:0]
		for i := range c.Type.NumMembers() {
			v = append(v, m.constant(c.Member(i))...)
		}
	case ir.OpExpr:
		return m.expression(c, s)
	case ir.OpAlias:
		return m.constant(c.Global().Init)
	case ir.OpDSOLocalEquivalent, ir.OpNoCFI:
		return m.constant(c.Arg(0))
	case ir.OpGlobalVar, ir.OpFunc:
		v[0] = m.Global(c.Global()).Pointer()
	case ir.OpBlockAddress:
		v[0] = m.blockAddress(c.AddressedBlock())
	default:
		m.stop(Unsupported, "%v is not supported", c.Op)
	}
	return v
}

// asConstant is the reverse of constant. A scalar with any undef bit is undef.
// A pointer that is neither null nor a global's address becomes a bare address.
func (m *Machine) asConstant(v Value, t *ir.Type) *ir.Value {
	if t.IsAggregate() || t.IsVector() {
		members := make([]*ir.Value, t.NumMembers())
		for i := range members {
			members[i] = m.asConstant(v, t.Member(i))
			v = v[m.shape(t.Member(i)).cells:]
		}
		return t.Aggregate(members...)
	}
	if !t.IsInt() && !t.IsFloat() && !t.IsPtr() {
		m.stop(Unsupported, "a result of type %v is not supported", t)
	}
	x := read(v, int(t.BitSize()))
	switch {
	case x.poison:
		return t.Poison()
	case x.isVague():
		return t.Undef()
	case !t.IsPtr():
		return t.Const(x.bits)
	case x.bits.IsZero():
		return t.Zero()
	}
	if o := m.ObjectOf(v[0]); o != nil && o.Kind == Static && o.Base == v[0].Bits && o.Global.Value.Type == t {
		return o.Global.Value
	}
	return t.Expr(ir.OpIntToPtr, 0, nil, t.IntPtrType().Const(x.bits))
}

func (m *Machine) expression(c *ir.Value, result *shape) Value {
	s := step{v: c, result: slot{0, result}}
	cells := make([]Cell, result.cells)
	for _, arg := range c.Args() {
		s.args = append(s.args, slot{int32(len(cells)), m.shape(arg.Type)})
		cells = append(cells, m.constant(arg)...)
	}
	m.settle(&s)
	m.compute(&s, cells)
	return cells[:result.cells]
}

func (s slot) in(cells []Cell) Value { return cells[s.at:][:s.shape.cells] }

// lane returns scalar i of a vector, and a scalar itself whatever i is.
func (s slot) lane(cells []Cell, i int) scalar {
	leaf := &s.shape.leaves[min(i, len(s.shape.leaves)-1)]
	return read(cells[int(s.at)+leaf.Cell:], leaf.Bits)
}

func (s slot) setLane(cells []Cell, i int, x scalar) {
	write(cells[int(s.at)+s.shape.leaves[i].Cell:], x)
}

func (s slot) lanes() int { return len(s.shape.leaves) }
