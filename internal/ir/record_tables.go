package ir

import "slices"

// debugTables are side tables, so that code without debug info pays nothing.
type debugTables struct {
	before   Table[*run]   // by instruction
	watchers Table[*watch] // by value; may hold records that have since moved on
	trailing map[*Block]*run

	recordSlab slab[Record]
	watchSlab  slab[watch]
	erased     []*Record // since the last compaction
}

// A watch is a link in the list of the records that refer to a value, from the latest.
type watch struct {
	record  *Record
	earlier *watch
}

func (f *Func) debugTables() *debugTables {
	if f.debug == nil {
		room := f.NumValues() + f.NumValues()/4
		f.debug = &debugTables{before: make([]*run, 0, room), watchers: make([]*watch, 0, room)}
	}
	return f.debug
}

// HasRecords reports whether f has ever had a debug record.
func (f *Func) HasRecords() bool { return f.debug != nil }

// Records returns the debug records that stand before an instruction. It is read-only; erasing a record does not spoil it.
func (v *Value) Records() []*Record {
	if v.block == nil || v.block.Func.debug == nil {
		return nil
	}
	return v.block.Func.debug.before.Get(v.ID()).records()
}

// AddRecord puts a copy of r directly before an instruction that is in a block and is no phi, and returns the copy.
func (v *Value) AddRecord(r Record) *Record {
	v.AddRecords(r)
	all := v.Records()
	return all[len(all)-1]
}

// AddRecords is [Value.AddRecord] for each of some records, in order.
func (v *Value) AddRecords(records ...Record) {
	if len(records) > 0 {
		d := v.block.Func.debugTables()
		slot := d.before.At(v.ID())
		*slot = d.add(*slot, records...)
		(*slot).before = v
	}
}

// AppendRecord puts a copy of r at the end of a block that is unfinished, to stand before the next instruction that is appended.
func (b *Block) AppendRecord(r Record) {
	d := b.Func.debugTables()
	d.trail(b, d.add(d.trailing[b], r))
}

func (d *debugTables) trail(b *Block, records *run) {
	if d.trailing == nil {
		d.trailing = map[*Block]*run{}
	}
	d.trailing[b] = records
}

// add puts copies of records at the end of a run, and returns the run, which is new if it was nil.
func (d *debugTables) add(in *run, records ...Record) *run {
	if in == nil {
		in = &run{tables: d}
		in.slots = in.first[:0]
	}
	in.slots = slices.Grow(in.slots, len(records))
	for i := range records {
		r := &d.recordSlab.take(1)[0]
		*r = records[i]
		in.append(r)
		r.watch(r.Values()...)
		r.watch(r.Address())
	}
	return in
}

// PrependRecords puts copies of records before those that stand before v, which is as for [Value.AddRecord].
func (v *Value) PrependRecords(records ...Record) {
	if len(records) > 0 {
		d := v.block.Func.debugTables()
		d.prepend(v, d.add(nil, records...))
	}
}

// Watchers returns the debug records that refer to a local value.
func (v *Value) Watchers() []*Record { return v.watchersIn(nil) }

// watchersIn is [Value.Watchers] in the room of an empty list.
func (v *Value) watchersIn(live []*Record) []*Record {
	f := v.Func()
	if f == nil || f.debug == nil {
		return nil
	}
	for w := f.debug.watchers.Get(v.ID()); w != nil; w = w.earlier {
		if r := w.record; r.refersTo(v) && (len(live) == 0 || live[len(live)-1] != r) {
			live = append(live, r)
		}
	}
	slices.Reverse(live)
	return live
}

// usualWatchers is how many records of one value fit on the stack.
const usualWatchers = 32

func (r *Record) refersTo(v *Value) bool {
	return r.run != nil && (slices.Contains(r.Values(), v) || r.Address() == v)
}

// Before returns the instruction that r stands before, or nil if its block is unfinished.
func (r *Record) Before() *Value {
	if r.run == nil {
		return nil
	}
	return r.run.before
}

// SetValues replaces the values that locate the variable, in a record that has been added.
func (r *Record) SetValues(values ...*Value) {
	r.store(values...)
	r.watch(values...)
}

func (r *Record) watch(values ...*Value) {
	for _, v := range values {
		if v == nil || !v.IsLocal() || r.run == nil {
			continue
		}
		d := r.run.tables
		if latest := d.watchers.At(v.ID()); !(*latest).hasLately(r) {
			w := &d.watchSlab.take(1)[0]
			*w, *latest = watch{r, *latest}, w
		}
	}
}

func (w *watch) hasLately(r *Record) bool {
	const recent = 4
	for i := 0; w != nil && i < recent; w, i = w.earlier, i+1 {
		if w.record == r {
			return true
		}
	}
	return false
}

// Replace makes r, which has been added, refer to one value in place of another.
func (r *Record) Replace(old, with *Value) {
	r.swap(old, with)
	r.watch(with)
}

func (r *Record) swap(old, with *Value) {
	r.mapValues(func(v *Value) *Value {
		if v == old {
			return with
		}
		return v
	})
}

// Erase deletes the record.
func (r *Record) Erase() { EraseRecords([]*Record{r}) }

// EraseRecords deletes records. Unlike [Record.Erase] for each, it copies each run of records only once.
func EraseRecords(records []*Record) {
	runs := make([]*run, 0, 4)
	for _, r := range records {
		if r.run == nil {
			continue
		}
		if !r.run.hasErased {
			r.run.hasErased, runs = true, append(runs, r.run)
		}
		r.markErased()
	}
	for _, in := range runs {
		in.dropErased()
	}
}

func (r *Record) markErased() {
	d := r.run.tables
	r.run, d.erased = nil, append(d.erased, r)
}

// TakeRecords moves the records that stand before another instruction of the function to stand before v's own.
func (v *Value) TakeRecords(from *Value) {
	if d := v.block.Func.debug; d != nil && v != from {
		d.prepend(v, d.take(from))
	}
}

func (d *debugTables) take(v *Value) *run {
	taken := d.before.Get(v.ID())
	if taken != nil {
		d.before.Set(v.ID(), nil)
	}
	return taken
}

func (d *debugTables) prepend(v *Value, records *run) {
	if records != nil {
		slot := d.before.At(v.ID())
		*slot = join(records, *slot)
		(*slot).before = v
	}
}

// leaveRecords keeps the records before v in their place as v leaves the block.
func (b *Block) leaveRecords(v *Value) {
	d := b.Func.debug
	switch records := d.take(v); {
	case records == nil:
	case v.next != nil:
		d.prepend(v.next, records)
	default:
		records.before = nil
		d.trail(b, join(records, d.trailing[b]))
	}
}

// placeRecords settles the records around a newly inserted v. Those that trail the block go before it, as do
// those before the next instruction: they were made earlier, so cannot refer to v. Phis and pads stay first.
func (b *Block) placeRecords(v *Value) {
	d := b.Func.debug
	switch {
	case v.Op == OpPhi || v.Op.IsPad():
	case v.next != nil:
		if v.Type.IsVoid() || d.watchers.Get(v.ID()) == nil {
			d.prepend(v, d.take(v.next))
		}
	case len(d.trailing) > 0:
		d.prepend(v, d.trailing[b])
		delete(d.trailing, b)
	}
}

func (b *Block) dropRecords() {
	if d := b.Func.debug; d != nil {
		for _, r := range d.trailing[b].records() {
			r.markErased()
		}
		delete(d.trailing, b)
	}
}

func (f *Func) redirectRecords(old, with *Value) {
	if f.debug != nil {
		for _, r := range old.watchersIn(make([]*Record, 0, usualWatchers)) {
			r.Replace(old, with)
		}
	}
}

// relocateRecords tells the records of an instruction, and those before it, where it has been moved to.
func (f *Func) relocateRecords(old, v *Value) {
	if f.debug == nil {
		return
	}
	if records := f.debug.before.Get(v.ID()); records != nil {
		records.before = v
	}
	if f.debug.watchers.Get(v.ID()) == nil {
		return
	}
	for link := f.debug.watchers.At(v.ID()); *link != nil; {
		if w := *link; w.record.refersTo(old) {
			w.record.swap(old, v)
			link = &w.earlier
		} else {
			*link = w.earlier
		}
	}
}

// forgetErased blanks the erased records, which would keep the slabs of their values alive.
func (d *debugTables) forgetErased() {
	if d != nil {
		for _, r := range d.erased {
			*r = Record{}
		}
		d.erased = nil
	}
}

// MoveTail moves first, and all that follows it in its block, to the end of b, with their debug records.
// Successors' phis are left to the caller.
func (b *Block) MoveTail(first *Value) {
	d := b.Func.debug
	for v := first; v != nil; {
		next := v.next
		var records *run
		if d != nil {
			records = d.take(v)
		}
		b.Append(v)
		if records != nil {
			d.prepend(v, join(d.take(v), records))
		}
		v = next
	}
}
