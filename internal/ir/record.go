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
