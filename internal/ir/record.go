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
	ArgList bool
	// Values locate the variable; with none and no ArgList, the location is !{}. Change them by [Record.SetValues].
	Values   []*Value
	Variable *Node // or the label
	Expr     *Node
	Loc      *Node

	// For a dbg_assign. A nil Address is !{}.
	AssignID    *Node
	Address     *Value
	AddressExpr *Node

	f   *Func
	run *run // nil once erased
}

// debugTables are side tables, so that code without debug info pays nothing.
type debugTables struct {
	before   Table[*run]      // by instruction
	watchers Table[[]*Record] // by value; may hold records that have since moved on
	trailing map[*Block]*run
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
	f := v.block.Func
	added := f.newRecord(r)
	slot := f.debug.before.At(v.ID())
	*slot = (*slot).with(added)
	(*slot).before = v
	return added
}

// AppendRecord puts a copy of r at the end of a block that is unfinished, to stand before the next instruction that is appended.
func (b *Block) AppendRecord(r Record) {
	added := b.Func.newRecord(r)
	b.Func.debug.trailing[b] = b.Func.debug.trailing[b].with(added)
}

func (f *Func) newRecord(r Record) *Record {
	if f.debug == nil {
		f.debug = &debugTables{trailing: map[*Block]*run{}}
	}
	r.f = f
	r.SetValues(r.Values...)
	r.watch(r.Address)
	return &r
}

// PrependRecords puts copies of records before those that stand before v, which is as for [Value.AddRecord].
func (v *Value) PrependRecords(records ...Record) {
	var added *run
	for _, r := range records {
		added = added.with(v.block.Func.newRecord(r))
	}
	v.block.Func.debug.prepend(v, added)
}

// Mapped returns a record like r, to be added somewhere, with what stands for each of its values.
func (r *Record) Mapped(mapValue func(*Value) *Value) Record {
	mapped := *r
	mapped.Values = make([]*Value, len(r.Values))
	for i, v := range r.Values {
		mapped.Values[i] = mapValue(v)
	}
	if r.Address != nil {
		mapped.Address = mapValue(r.Address)
	}
	return mapped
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
	if len(r.Values) == 0 {
		return
	}
	first := r.Values[0]
	r.Values, r.ArgList = []*Value{first.Type.Placeholder()}, false
	if r.Expr != nil {
		_, fragment := r.Expr.Words()
		r.Expr = first.Module().Expression(fragment...)
	}
}

// Killed returns a dbg_value, to be added somewhere, which says that what r assigns cannot be read.
func (r *Record) Killed() Record {
	killed := Record{Kind: DbgValue, Values: r.Values, Variable: r.Variable, Expr: r.Expr, Loc: r.Loc}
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
	for _, r := range f.debug.watchers.Get(v.ID()) {
		if r.run != nil && (r.Address == v || slices.Contains(r.Values, v)) && (len(live) == 0 || live[len(live)-1] != r) {
			live = append(live, r)
		}
	}
	return live
}

// Before returns the instruction that r stands before, or nil if its block is unfinished.
func (r *Record) Before() *Value {
	if r.run == nil {
		return nil
	}
	return r.run.before
}

// SetValues replaces the values that locate the variable.
func (r *Record) SetValues(values ...*Value) {
	r.Values = slices.Clone(values)
	for _, v := range values {
		r.watch(v)
	}
}

func (r *Record) watch(v *Value) {
	if v != nil && v.IsLocal() {
		if list := r.f.debug.watchers.At(v.ID()); !slices.Contains((*list)[max(len(*list)-4, 0):], r) {
			*list = append(*list, r)
		}
	}
}

// Replace makes r refer to one value in place of another.
func (r *Record) Replace(old, with *Value) {
	for i, v := range r.Values {
		if v == old {
			r.Values[i] = with
		}
	}
	if r.Address == old {
		r.Address = with
	}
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
		d.trailing[b] = join(records, d.trailing[b])
	}
}

// placeRecords settles the records around a newly inserted v. Those that trail the block go before it, as do
// those before the next instruction: they were made earlier, so cannot refer to v. Phis and pads stay first.
func (b *Block) placeRecords(v *Value) {
	d := b.Func.debug
	switch {
	case v.Op == OpPhi || v.Op.IsPad():
	case v.next != nil:
		if v.Type.IsVoid() || len(d.watchers.Get(v.ID())) == 0 {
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
	if len(f.debug.watchers.Get(v.ID())) > 0 {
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
