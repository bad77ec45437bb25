package ir

import "slices"

// NewInstr makes an instruction that is in no block yet. An operand may be nil
// until it is set. Most code wants a [Builder].
func (f *Func) NewInstr(op Op, t *Type, args ...*Value) *Value {
	v := f.newValue(op, t)
	v.args = f.useSlab.take(len(args))
	for i, arg := range args {
		v.args[i].user = v
		v.args[i].bind(arg)
	}
	if op.IsTerminator() || op == OpPhi {
		e := &f.edgeSlab.take(1)[0]
		e.blocks = e.small[:0]
		v.aux = e
	}
	return v
}

// Clone copies an instruction, perhaps of another function, into no block. The copy's operands and
// blocks are mapped by the given functions; nil keeps them. Mapping to nil leaves an operand to be set
// later. A copy into another function must map every local. Debug records are not copied.
func (f *Func) Clone(v *Value, mapValue func(*Value) *Value, mapBlock func(*Block) *Block) *Value {
	c := f.NewInstr(v.Op, v.Type)
	c.sub, c.alignLog, c.ordering, c.flags = v.sub, v.alignLog, v.ordering, v.flags
	c.text, c.Loc, c.meta, c.elem = v.text, v.Loc, v.meta, v.elem
	c.args = f.useSlab.take(len(v.args))
	for i, arg := range v.Args() {
		if mapValue != nil {
			arg = mapValue(arg)
		}
		c.args[i].user = c
		c.args[i].bind(arg)
	}
	from, ok := v.aux.(*edges)
	if !ok {
		c.aux = v.aux
		return c
	}
	e := c.aux.(*edges)
	e.site, e.blocks = from.site, append(e.blocks, from.blocks...)
	if mapBlock != nil {
		for i, b := range e.blocks {
			e.blocks[i] = mapBlock(b)
		}
	}
	return c
}

// MoveBefore puts an instruction before another, taking it from where it was.
// The debug records that preceded it stay behind.
func (v *Value) MoveBefore(next *Value) {
	if v != next && v.next != next {
		v.detach()
		next.block.insert(v, next)
	}
}

// Append puts an instruction at the very end of a block, taking it from where it was.
func (b *Block) Append(v *Value) {
	v.detach()
	b.insert(v, nil)
}

// Erase deletes an instruction that has no uses. Debug records of it are
// rewritten in terms of its operand where that is possible.
func (v *Value) Erase() {
	if v.numUses > 0 {
		panic("ir: erasing " + v.String() + ", which " + v.uses.user.String() + " still uses")
	}
	if v.block != nil && v.block.Func.debug != nil {
		v.SalvageRecords()
	}
	for i := range v.args {
		v.args[i].release()
	}
	v.detach()
	v.Op, v.args = OpErased, nil
}

// join makes two instructions neighbours. A nil prev is the start of the block, and a nil next its end.
func (b *Block) join(prev, next *Value) {
	if prev != nil {
		prev.next = next
	} else {
		b.first = next
	}
	if next != nil {
		next.prev = prev
		return
	}
	b.last, b.exits = prev, nil
	if term := b.Term(); term != nil {
		b.exits = term.aux.(*edges)
	}
}

func (b *Block) insert(v, next *Value) {
	prev := b.last
	if next != nil {
		prev = next.prev
	}
	v.block = b
	b.join(prev, v)
	b.join(v, next)
	if v.Op == OpPhi && prev == b.latePhi {
		b.latePhi = v
	} else if v.Op != OpPhi && next != nil && next.Op == OpPhi {
		b.latePhi = nil
	}
	v.sequence()
	b.size++
	b.Func.size++
	b.Func.note(Inserted, v)
	if v.Op.IsTerminator() {
		for _, succ := range v.Blocks() {
			b.linkEdge(succ)
		}
		if len(v.Blocks()) == 0 {
			b.Func.noteEdge(b, b)
		}
	}
	if b.Func.debug != nil {
		b.placeRecords(v)
	}
}

func (v *Value) detach() {
	b := v.block
	if b == nil {
		return
	}
	if b.Func.debug != nil {
		b.leaveRecords(v)
	}
	if v.Op.IsTerminator() {
		for _, succ := range slices.Backward(v.Blocks()) {
			b.unlinkEdge(succ)
		}
	}
	b.join(v.prev, v.next)
	if v == b.latePhi {
		b.latePhi = v.prev
	}
	v.block, v.prev, v.next = nil, nil, nil
	b.size--
	b.Func.size--
	b.Func.note(Removed, v)
}

// sequence numbers a newly linked instruction. When there is no gap, it spreads out the shortest
// following run that has room to spare (Dietz and Sleator, "Two algorithms for maintaining order in a list").
func (v *Value) sequence() {
	const stride = 1 << 32
	var floor uint64
	if v.prev != nil {
		floor = v.prev.bits
	}
	count, end := uint64(1), v.next
	for end != nil && end.bits-floor <= count*count {
		count, end = count+1, end.next
	}
	step := uint64(stride)
	if end != nil {
		// A small step leaves most of the gap for further insertions before end.
		step = min((end.bits-floor)/(count+1), stride>>12)
	}
	for w := v; w != end; w = w.next {
		floor += step
		w.bits = floor
	}
}
