package ir

import (
	"iter"
	"strconv"
	"unsafe"
)

// A Value is an instruction, a parameter or a constant. Op and Type are read-only.
type Value struct {
	Op       Op
	sub      uint8 // a Pred, an RMW, a function's Intrinsic, or the Op of a constant expression
	alignLog uint8 // 0 if no alignment was given, else 1 + its logarithm; for an aggregate, see MayHoldGlobal
	ordering uint8 // success in the low half, failure in the high
	flags    Flags
	id       int32
	numUses  int32

	// What a walk over a block reads comes first, to share a cache line.
	next, prev *Value
	block      *Block
	Type       *Type
	args       []Use

	uses *Use
	aux  any // *edges, *CallSite, *[]int, *string, *Global, *Func, *Block, *Asm or *Node
	elem *Type
	bits uint64 // a number's low bits; an instruction's sequence number in its block
	text string // a local's name; a number's high bits; the content of OpBytes and OpTable
	meta *Attachments
	Loc  *Node // the debug location, or nil; free to be set
}

// A Use is one operand slot. It is valid until its user gains or loses an operand.
type Use struct {
	value, user *Value
	next        *Use
	link        **Use // what points at this use, if value has a use list
}

// Value returns what is used.
func (u *Use) Value() *Value { return u.value }

// User returns the instruction that has the operand.
func (u *Use) User() *Value { return u.user }

// Index returns the operand's position in its user.
func (u *Use) Index() int {
	// Computed rather than stored, which keeps a Use at half a cache line.
	return int((uintptr(unsafe.Pointer(u)) - uintptr(unsafe.Pointer(&u.user.args[0]))) / unsafe.Sizeof(*u))
}

// Block returns where the use happens: for a phi, that is the end of the incoming block.
func (u *Use) Block() *Block {
	if u.user.Op == OpPhi {
		return u.user.Incoming(u.Index())
	}
	return u.user.block
}

// Set replaces the operand.
func (u *Use) Set(to *Value) {
	if u.value == to {
		return
	}
	u.release()
	u.bind(to)
	u.user.changed()
}

func (u *Use) bind(to *Value) {
	u.value = to
	if to == nil || !to.IsLocal() {
		return
	}
	if u.next = to.uses; u.next != nil {
		u.next.link = &u.next
	}
	to.uses, u.link = u, &to.uses
	to.numUses++
}

func (u *Use) release() {
	if u.link != nil {
		if *u.link = u.next; u.next != nil {
			u.next.link = u.link
		}
		u.value.numUses--
		if b := u.value.block; b != nil && u.user.block != nil {
			b.Func.note(Released, u.value)
		}
	}
	u.value, u.next, u.link = nil, nil, nil
}

// moveTo relocates a use to another slot of the same user, keeping its place in the use list.
func (u *Use) moveTo(slot *Use) {
	*slot, *u = *u, Use{user: u.user}
	if slot.link != nil {
		*slot.link = slot
		if slot.next != nil {
			slot.next.link = &slot.next
		}
	}
}

// IsConst reports whether v is a constant. Globals are, being addresses.
func (v *Value) IsConst() bool { return OpInt <= v.Op && v.Op <= OpIFunc }

// IsGlobal reports whether v is the address of a variable, function, alias or ifunc.
func (v *Value) IsGlobal() bool { return OpGlobalVar <= v.Op && v.Op <= OpIFunc }

// IsLocal reports whether v is a parameter or an instruction. Only these have uses and dense ids.
func (v *Value) IsLocal() bool { return v.Op >= OpParam }

// IsInstr reports whether v is an instruction that has not been erased.
func (v *Value) IsInstr() bool { return v.Op > OpParam }

// IsErased reports whether v was an instruction and has been erased.
func (v *Value) IsErased() bool { return v.Op == OpErased }

// ID returns a local value's index, below [Func.NumValues]; a parameter's is its position.
// Only [Func.Renumber] changes or reuses them. A constant's id is below [Module.NumIDs], and good only for lookup.
func (v *Value) ID() int { return int(v.id) }

// Module returns the module that v belongs to.
func (v *Value) Module() *Module { return v.Type.Module }

// Name returns the name of a local or global value, or "" if it has none.
// Local names need not be unique: the writer makes them so.
func (v *Value) Name() string {
	switch {
	case v.IsGlobal():
		return v.Global().name
	case v.IsConst():
		return ""
	}
	return v.text
}

// SetName names a local value, and returns it. It ignores any other value, such as a folded result.
func (v *Value) SetName(name string) *Value {
	if v.IsLocal() && !v.Type.IsVoid() {
		v.text = name
	}
	return v
}

// NameAfter gives an unnamed local v the name of a named local plus a suffix, and returns v.
func (v *Value) NameAfter(model *Value, suffix string) *Value {
	if model.IsLocal() && model.text != "" && v.text == "" {
		v.SetName(model.text + suffix)
	}
	return v
}

// String returns a short form of v for debugging. Package asm has the real text.
func (v *Value) String() string {
	switch {
	case v.Op == OpInt:
		return v.Int().String()
	case v.IsGlobal():
		return "@" + v.Name()
	case v.Name() != "":
		return "%" + v.Name()
	}
	return v.Op.String() + "#" + strconv.Itoa(v.ID())
}

// NumArgs returns the number of operands.
func (v *Value) NumArgs() int { return len(v.args) }

// Arg returns operand i.
func (v *Value) Arg(i int) *Value { return v.args[i].value }

// Use returns the slot of operand i.
func (v *Value) Use(i int) *Use { return &v.args[i] }

// Args yields each operand with its position.
func (v *Value) Args() iter.Seq2[int, *Value] {
	return func(yield func(int, *Value) bool) {
		for i := 0; i < len(v.args); i++ {
			if !yield(i, v.args[i].value) {
				return
			}
		}
	}
}

// AppendArgs appends the operands to a slice.
func (v *Value) AppendArgs(to []*Value) []*Value {
	for i := range v.args {
		to = append(to, v.args[i].value)
	}
	return to
}

// SetArg replaces operand i of an instruction.
func (v *Value) SetArg(i int, to *Value) { v.args[i].Set(to) }

// SwapArgs exchanges operands i and j of an instruction.
func (v *Value) SwapArgs(i, j int) {
	x, y := v.Arg(i), v.Arg(j)
	v.SetArg(i, y)
	v.SetArg(j, x)
}

func (v *Value) addArg(x *Value) {
	n := len(v.args)
	if n == cap(v.args) {
		grown := make([]Use, n, max(2*n, 2))
		for i := range v.args {
			v.args[i].moveTo(&grown[i])
		}
		v.args = grown
	}
	v.args = v.args[:n+1]
	v.args[n].user = v
	v.args[n].bind(x)
}

// removeArg drops operand i, and moves the last one into its place.
func (v *Value) removeArg(i int) {
	last := len(v.args) - 1
	v.args[i].release()
	if i != last {
		v.args[last].moveTo(&v.args[i])
	}
	v.args = v.args[:last]
}

// NumUses returns the number of operands that hold a local value. It is 0 for any other value.
func (v *Value) NumUses() int { return int(v.numUses) }

// IsUsed reports whether a local value has a use.
func (v *Value) IsUsed() bool { return v.numUses > 0 }

// HasOneUse reports whether v is a local value with exactly one use.
func (v *Value) HasOneUse() bool { return v.numUses == 1 }

// OnlyUser returns the instruction that has all of v's uses, or nil.
func (v *Value) OnlyUser() *Value {
	if v.uses == nil {
		return nil
	}
	for u := v.uses.next; u != nil; u = u.next {
		if u.user != v.uses.user {
			return nil
		}
	}
	return v.uses.user
}

// Uses yields the uses of a local value. The loop may Set the use in hand; to
// erase users or edit phis, which can remove other uses, range over [Value.UserList].
func (v *Value) Uses() iter.Seq[*Use] {
	return func(yield func(*Use) bool) {
		for u := v.uses; u != nil; {
			next := u.next
			if !yield(u) {
				return
			}
			u = next
		}
	}
}

// Users yields the user of each use, so a user may come twice. The loop must not edit them.
func (v *Value) Users() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for u := v.uses; u != nil && yield(u.user); u = u.next {
		}
	}
}

// UserList returns a copy of [Value.Users]. A user that comes twice may be erased by the second time.
func (v *Value) UserList() []*Value {
	users := make([]*Value, 0, v.numUses)
	for u := v.uses; u != nil; u = u.next {
		users = append(users, u.user)
	}
	return users
}

// ReplaceUses makes every use of a local value, and every debug record of it, refer to another.
func (v *Value) ReplaceUses(with *Value) {
	if v == with {
		return
	}
	if v.Type != with.Type {
		panic("ir: replacing " + v.Type.String() + " " + v.String() + " with " + with.Type.String() + " " + with.String())
	}
	for v.uses != nil {
		v.uses.Set(with)
	}
	if f := v.Func(); f != nil {
		f.redirectRecords(v, with)
	}
}

// Replace is [Value.ReplaceUses] followed by [Value.Erase]. A nameless replacement takes v's name.
func (v *Value) Replace(with *Value) {
	if with.IsInstr() {
		with.NameAfter(v, "")
	}
	v.ReplaceUses(with)
	v.Erase()
}
