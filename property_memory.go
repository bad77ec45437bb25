package gyre

import "github.com/gyre/gyre/internal/ir"

// An Align is a power of two, in bytes, of which an address is a multiple.
type Align int64

func (a Align) bytes() int64 {
	require(0 < a && a <= 1<<32 && a&(a-1) == 0, "the alignment %d is no power of two up to 2³²", a)
	return int64(a)
}

func (a Align) attr(*Module) ir.Attr { return ir.Attr{Kind: ir.Align, Int: uint64(a.bytes())} }

func (a Align) set(m *Module, x *ir.Value, on bool) {
	switch x.Op {
	case ir.OpParam:
		m.setAttr(x, a, on)
	case ir.OpGlobalVar, ir.OpFunc:
		x.Global().Align = when(on, a.bytes())
	default:
		requireSuits(x.Op == ir.OpAlloca || x.Address() != nil, a, x)
		x.SetAlign(when(on, a.bytes()))
	}
}

// Align returns the alignment of an alloca or an access, and the one that is stated for a global or a parameter; or 0.
func (v Value) Align() Align {
	return read(v, func(x *ir.Value) Align {
		if x.Op == ir.OpAlloca || x.Address() != nil {
			return Align(x.Align())
		}
		a, _ := Find[Align](v.Properties())
		return a
	})
}

// An AddrSpace is the number of an address space. It is part of a pointer's type, so a global
// takes one only as it is declared, and an alloca only before it is used.
type AddrSpace int

func (s AddrSpace) number() int {
	require(0 <= s && s < 1<<24, "there is no address space %d", s)
	return int(s)
}

// spaceOf returns the address space among some properties, or else the usual one.
func spaceOf(properties []Property, usual int) int {
	if space, given := Find[AddrSpace](properties); given {
		return space.number()
	}
	return usual
}

func (s AddrSpace) set(m *Module, x *ir.Value, on bool) {
	requireSuits(x.IsGlobal() || x.Op == ir.OpAlloca, s, x)
	if t := m.ir.Ptr(when(on, s.number())); t != x.Type {
		require(x.Op == ir.OpAlloca && !x.IsUsed(), "%v may be in use, so its address space cannot change; give it to DeclareGlobal or DeclareFunc, or to a new alloca", x)
		x.Type = t
	}
}

// An Ordering makes an access atomic, and says how it orders others.
type Ordering uint8

// The orderings.
const (
	Unordered Ordering = iota + 1
	Monotonic          // C's relaxed
	Acquire
	Release
	AcqRel
	SeqCst
)

var orderings = enum[Ordering, ir.Ordering]{
	Unordered: ir.Unordered, Monotonic: ir.Monotonic, Acquire: ir.Acquire, Release: ir.Release, AcqRel: ir.AcqRel, SeqCst: ir.SeqCst,
}

// String returns the ordering's keyword in IR text, such as "seq_cst".
func (o Ordering) String() string { return orderings.text(o, ir.Ordering.String) }

func (o Ordering) set(_ *Module, x *ir.Value, on bool) {
	requireSuits(x.Op == ir.OpFence || x.Address() != nil, o, x)
	x.SetAtomic(when(on, orderings.own(o)), x.FailureOrdering(), when(on, x.SyncScope()))
}

// OnFailure is the ordering of a cmpxchg that stores nothing: gyre.OnFailure(gyre.Acquire).
type OnFailure Ordering

func (o OnFailure) set(_ *Module, x *ir.Value, on bool) {
	requireSuits(x.Op == ir.OpCmpXchg, o, x)
	x.SetAtomic(x.SuccessOrdering(), when(on, orderings.own(Ordering(o))), x.SyncScope())
}

// A SyncScope narrows the threads that an atomic operation synchronises with. A GPU has its own, such as "workgroup". It follows the [Ordering].
type SyncScope string

// SingleThread is the scope of a thread and its signal handlers.
const SingleThread SyncScope = "singlethread"

func (s SyncScope) set(_ *Module, x *ir.Value, on bool) {
	require(x.Op.IsMemory() && x.Ordering() != ir.NotAtomic, "%v is not atomic, so it has no scope", x)
	x.SetAtomic(x.SuccessOrdering(), x.FailureOrdering(), string(when(on, s)))
}

func accessProperties(all []Property, x *ir.Value) []Property {
	if !x.Op.IsMemory() {
		return all
	}
	if x.Op == ir.OpAlloca && x.Type.AddrSpace != x.Module().Layout.AllocaSpace {
		all = append(all, AddrSpace(x.Type.AddrSpace))
	}
	all = stated(stated(all, Align(x.StatedAlign())), orderings.public(x.SuccessOrdering()))
	return stated(stated(all, OnFailure(orderings.public(x.FailureOrdering()))), SyncScope(x.SyncScope()))
}
