package gyre

import "github.com/gyre/gyre/internal/ir"

// Alloca makes a variable on the stack, and returns its address. It goes in the entry block, where the optimiser can keep it in a register.
func (b Builder) Alloca(t Type) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		entry := at.Block.Func.Entry()
		return ir.Builder{Block: entry, Next: entry.First()}.Alloca(b.sized(t), t.ir.PreferredAlign())
	}, t)
}

// AllocaN makes room on the stack for a number of values, at b's own place and anew each time that it is reached.
func (b Builder) AllocaN(t Type, count Value) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		require(b.use(count).Type.IsInt(), "a count is an integer, and not %v", count.ir.Type)
		v := at.Alloca(b.sized(t), t.ir.PreferredAlign())
		v.SetArg(0, count.ir)
		return v
	}, t, count)
}

// Load reads a value of a type, with its usual alignment. An [Ordering] makes it atomic.
func (b Builder) Load(t Type, address Value) Value {
	return b.build(func(at ir.Builder) *ir.Value { return at.Load(b.sized(t), b.pointer(address), t.ir.Align()) }, t, address)
}

// Store writes a value, with its type's usual alignment. An [Ordering] makes it atomic.
func (b Builder) Store(x, address Value) Value {
	return b.build(func(at ir.Builder) *ir.Value { return at.Store(b.use(x), b.pointer(address), x.ir.Type.Align()) }, x, address)
}

// Fence orders the accesses before it and after it.
func (b Builder) Fence(order Ordering) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		v := emit(at, ir.OpFence, at.Module().Void())
		v.SetAtomic(orderings.own(order), ir.NotAtomic, "")
		return v
	})
}

// AtomicRMW combines x with what an address holds, in one step, and returns what it held. The address is aligned to x's size.
func (b Builder) AtomicRMW(op RMW, address, x Value, order Ordering) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		v := emit(at, ir.OpAtomicRMW, b.use(x).Type, b.pointer(address), x.ir)
		v.SetRMW(rmws.own(op))
		v.SetAtomic(orderings.own(order), ir.NotAtomic, "")
		return v.SetAlign(v.Align())
	}, address, x)
}

// CmpXchg stores a replacement if an address holds what is expected, in one step. It returns a struct of what the address held
// and whether it stored. Unless [OnFailure] says otherwise, failing has the given ordering, less its release.
func (b Builder) CmpXchg(address, expected, replacement Value, order Ordering) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		m, t, failure := at.Module(), b.use(expected).Type, order
		switch order {
		case Release:
			failure = Monotonic
		case AcqRel:
			failure = Acquire
		}
		v := emit(at, ir.OpCmpXchg, m.Struct(false, t, m.Bool()), b.pointer(address), expected.ir, b.typed(replacement, t))
		v.SetAtomic(orderings.own(order), orderings.own(failure), "")
		return v.SetAlign(v.Align())
	}, address, expected, replacement)
}

// VAArg takes the next argument of a variadic function from a list that [VAStart] has set up.
func (b Builder) VAArg(t Type, list Value) Value {
	return b.build(func(at ir.Builder) *ir.Value { return emit(at, ir.OpVAArg, b.sized(t), b.pointer(list)) }, t, list)
}
