package ir

// leastDead is the fewest erased instructions that are worth a compaction.
const leastDead = 32

// Compact moves the instructions side by side in the order of the text, if a third of their slots are dead, so that the
// collector can free those. After promotion to registers two thirds are. Ids and the order of each use list stay as they were.
//
// A pointer to an instruction or a use that is held outside the function is left pointing at an erased one. The journal must be closed.
func (f *Func) Compact() {
	if dead := f.valueSlab.taken - f.size; dead < max(f.size/2, leastDead) {
		return
	}
	operands, branches := 0, 0
	for b := f.first; b != nil; b = b.next {
		for v := b.first; v != nil; v = v.next {
			operands += len(v.args)
			if _, ok := v.aux.(*edges); ok {
				branches++
			}
		}
	}
	f.valueSlab.restart(f.size)
	f.useSlab.restart(operands)
	f.edgeSlab.restart(branches)
	for b := f.first; b != nil; b = b.next {
		for v := b.first; v != nil; {
			v = f.relocate(v).next
		}
	}
	f.debug.forgetErased()
	f.globalUses, f.globalUsesVersion = nil, -1
}

// relocate moves an instruction to a new slot, and makes all that pointed to it point there.
func (f *Func) relocate(old *Value) *Value {
	v, args := &f.valueSlab.carve(1)[0], f.useSlab.carve(len(old.args))
	for i := range args {
		old.args[i].moveTo(&args[i])
		args[i].user = v
	}
	*v = *old // only now, since a phi that uses itself has just had the head of its use list changed
	v.args = args
	if v.uses != nil {
		v.uses.link = &v.uses
	}
	for u := v.uses; u != nil; u = u.next {
		u.value = v
	}
	if was, ok := old.aux.(*edges); ok {
		e := &f.edgeSlab.carve(1)[0]
		e.site, e.blocks, v.aux = was.site, append(e.small[:0], was.blocks...), e
	}
	b := v.block
	b.join(v.prev, v)
	b.join(v, v.next)
	if b.latePhi == old {
		b.latePhi = v
	}
	f.relocateRecords(old, v)
	*old = Value{Op: OpErased, Type: old.Type}
	return v
}
