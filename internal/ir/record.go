package ir

import "slices"

// A RecordKind says which debug record a [Record] is.
type RecordKind uint8

// The kinds of debug record.
const (
	DbgValue RecordKind = iota
	DbgDeclare
	DbgDeclareValue
	DbgAssign
	DbgLabel

	NumRecordKinds
)

var recordNames = [NumRecordKinds]string{"dbg_value", "dbg_declare", "dbg_declare_value", "dbg_assign", "dbg_label"}

// String returns the record's keyword, without its "#".
func (k RecordKind) String() string { return recordNames[k] }

// RecordKindNamed undoes [RecordKind.String].
func RecordKindNamed(name string) (RecordKind, bool) {
	for k := range NumRecordKinds {
		if k.String() == name {
			return k, true
		}
	}
	return 0, false
}

// A Record is a debug record. It stands before an instruction without being one, and follows
// its values when they are replaced without using them, so that debug info cannot change the code.
type Record struct {
	Kind RecordKind
	// ArgList says that Values are written as a DIArgList, which Expr refers to by DW_OP_LLVM_arg.
	ArgList   bool
	numValues uint8 // 0, 1, or 2 for more
	Variable  *Node // or the label
	Expr      *Node
	Loc       *Node

	value [1]*Value
	rare  *rareOperands
	run   *run // nil once erased
}

// rareOperands are what few records have. Copies of a record share them, so they are never changed.
type rareOperands struct {
	values                []*Value
	assignID, addressExpr *Node
	address               *Value
}

var noRareOperands rareOperands

func (r *Record) rarely() *rareOperands {
	if r.rare == nil {
		return &noRareOperands
	}
	return r.rare
}

// Values locate the variable; with none and no ArgList, the location is !{}. They are read-only, and good until r changes.
func (r *Record) Values() []*Value {
	if r.numValues > 1 {
		return r.rare.values
	}
	return r.value[:r.numValues]
}

func (r *Record) store(values ...*Value) {
	if r.numValues = uint8(min(len(values), 2)); len(values) > 1 {
		r.rare = new(*r.rarely())
		r.rare.values = slices.Clone(values)
		return
	}
	if copy(r.value[:], values); r.Kind != DbgAssign {
		r.rare = nil
	}
}

// With returns a record like r, to be added somewhere, with other values.
func (r Record) With(values ...*Value) Record {
	r.store(values...)
	return r
}

// AssignID returns what links a dbg_assign to its store.
func (r *Record) AssignID() *Node { return r.rarely().assignID }

// Address returns where a dbg_assign's store goes; nil is !{}.
func (r *Record) Address() *Value { return r.rarely().address }

// AddressExpr returns the expression that applies to [Record.Address].
func (r *Record) AddressExpr() *Node { return r.rarely().addressExpr }

// SetAssignment sets those three operands, if r is a dbg_assign. The address of a record that has been added cannot become another local.
func (r *Record) SetAssignment(id *Node, address *Value, addressExpr *Node) {
	if r.Kind == DbgAssign {
		r.rare = &rareOperands{r.rarely().values, id, addressExpr, address}
	}
}

// debugTables are side tables, so that code without debug info pays nothing.
type debugTables struct {
	before   Table[*run]   // by instruction
	watchers Table[*watch] // by value; may hold records that have since moved on
	trailing map[*Block]*run

	recordSlab slab[Record]
	watchSlab  slab[watch]
}

// A watch is a link in the list of the records that refer to a value, from the latest.
type watch struct {
	record  *Record
	earlier *watch
}

func (f *Func) debugTables() *debugTables {
	if f.debug == nil {
		f.debug = &debugTables{}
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

// Mapped returns a record like r, to be added somewhere, with what stands for each of its values.
func (r *Record) Mapped(mapValue func(*Value) *Value) Record {
	mapped := *r
	mapped.mapValues(mapValue)
	return mapped
}

func (r *Record) mapValues(mapValue func(*Value) *Value) {
	if r.rare != nil {
		r.rare = new(*r.rare)
		r.rare.values = slices.Clone(r.rare.values)
	}
	values := r.Values()
	for i, v := range values {
		values[i] = mapValue(v)
	}
	if r.Address() != nil {
		r.rare.address = mapValue(r.rare.address)
	}
}

// Assigns reports whether r says what its variable holds from there on, unlike a declaration, which holds throughout.
func (r *Record) Assigns() bool { return r.Kind == DbgValue || r.Kind == DbgAssign }

// A Source is a variable of the source, in one inlined copy of its function.
type Source struct{ Variable, InlinedAt *Node }

// Source returns the variable that r describes.
func (r *Record) Source() Source { return Source{r.Variable, r.Loc.InlinedAt()} }

// Overrides reports whether r assigns all of the variable, or the very part, that an earlier record does.
func (r *Record) Overrides(earlier *Record) bool {
	if r.Variable != earlier.Variable || r.Source() != earlier.Source() || !r.Assigns() {
		return false
	}
	_, ours := r.Expr.Words()
	_, theirs := earlier.Expr.Words()
	return ours == nil || slices.Equal(ours, theirs)
}

// Kill makes r say that its variable cannot be read.
func (r *Record) Kill() {
	if r.numValues == 0 {
		return
	}
	first := r.Values()[0]
	r.store(first.Type.Placeholder())
	r.ArgList = false
	if r.Expr != nil {
		if computation, fragment := r.Expr.Words(); len(computation) > 0 {
			r.Expr = first.Module().Expression(fragment...)
		}
	}
}

// Killed returns a dbg_value, to be added somewhere, which says that what r assigns cannot be read.
func (r *Record) Killed() Record {
	killed := Record{Kind: DbgValue, Variable: r.Variable, Expr: r.Expr, Loc: r.Loc}.With(r.Values()...)
	killed.Kill()
	return killed
}

// Watchers returns the debug records that refer to a local value.
func (v *Value) Watchers() []*Record {
	f := v.Func()
	if f == nil || f.debug == nil {
		return nil
	}
	var live []*Record
	for w := f.debug.watchers.Get(v.ID()); w != nil; w = w.earlier {
		r := w.record
		if r.run != nil && (r.Address() == v || slices.Contains(r.Values(), v)) && (len(live) == 0 || live[len(live)-1] != r) {
			live = append(live, r)
		}
	}
	slices.Reverse(live)
	return live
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
	r.mapValues(func(v *Value) *Value {
		if v == old {
			return with
		}
		return v
	})
	r.watch(with)
}

// Erase deletes the record.
func (r *Record) Erase() { EraseRecords([]*Record{r}) }

// EraseRecords deletes records. Unlike [Record.Erase] for each, it copies each run of records only once.
func EraseRecords(records []*Record) {
	runs := make([]*run, 0, 4)
	for _, r := range records {
		if r.run != nil && !r.run.hasErased {
			r.run.hasErased, runs = true, append(runs, r.run)
		}
		r.run = nil
	}
	for _, in := range runs {
		in.dropErased()
	}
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
			r.run = nil
		}
		delete(d.trailing, b)
	}
}

func (f *Func) redirectRecords(old, with *Value) {
	if f.debug != nil {
		for _, r := range old.Watchers() {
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
	if f.debug.watchers.Get(v.ID()) != nil {
		watchers := old.Watchers()
		f.debug.watchers.Set(v.ID(), nil)
		for _, r := range watchers {
			r.Replace(old, v)
		}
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
