// Package pointers answers questions about one pointer: which object it points
// into, how large and how aligned that is, whether it can be read, and who else may know it.
//
// It keeps no state, and each query has a budget. Package alias builds on it to compare two pointers.
package pointers

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
)

const (
	// maxSteps bounds a walk from a pointer to its base, and ends the cycles that unreachable code may have.
	maxSteps = 24
	// maxMerged bounds the values that [Objects] visits.
	maxMerged = 24
)

// Source returns the pointer that p is directly derived from, and so shares an object with; or nil.
func Source(p *ir.Value) *ir.Value {
	switch p.Opcode() {
	case ir.OpGEP, ir.OpBitCast, ir.OpAddrSpaceCast:
		if p.Arg(0).Type.IsPtr() {
			return p.Arg(0)
		}
	case ir.OpPhi:
		if p.NumArgs() == 1 {
			return p.Arg(0)
		}
	case ir.OpAlias:
		if p.Global().StandsForAliasee() {
			return p.Global().Init
		}
	case ir.OpCall, ir.OpInvoke:
		return PassedThrough(p)
	}
	return nil
}

// PassedThrough returns the pointer argument that a call's result is based on, or nil.
func PassedThrough(call *ir.Value) *ir.Value {
	if !call.Type.IsPtr() {
		return nil
	}
	switch call.Intrinsic() {
	case ir.PtrMask:
		return call.Arg(0)
	case ir.ThreadLocalAddress:
		// A coroutine may resume on another thread.
		if f := call.Func(); f != nil && !f.IsCoroutine() {
			return call.Arg(0)
		}
	}
	for i := range call.NumCallArgs() {
		if call.Arg(i).Type == call.Type && call.ArgAttr(i, ir.Returned) != nil {
			return call.Arg(i)
		}
	}
	return nil
}

// Object follows p back through offsets and casts, as far as there is one way to go.
// The result may be any pointer, such as a phi or a load: see [IsIdentified].
func Object(p *ir.Value) *ir.Value {
	for range maxSteps {
		source := Source(p)
		if source == nil {
			break
		}
		p = source
	}
	return p
}

// Objects appends all that p may be based on, looking through phis and selects too. It fails if they are too many.
//
// An instruction among the results may have run in an earlier iteration of a loop than p.
func Objects(to []*ir.Value, p *ir.Value) ([]*ir.Value, bool) {
	seen := append(make([]*ir.Value, 0, maxMerged), Object(p))
	for i := 0; i < len(seen); i++ {
		v, first := seen[i], 0
		switch v.Op {
		case ir.OpSelect:
			first = 1
		case ir.OpPhi:
		default:
			to = append(to, v)
			continue
		}
		for arg := first; arg < v.NumArgs(); arg++ {
			if object := Object(v.Arg(arg)); !slices.Contains(seen, object) {
				if len(seen) == maxMerged {
					return to, false
				}
				seen = append(seen, object)
			}
		}
	}
	return to, true
}

// SoleObject is [Object], but also looks through phis and selects if they all lead to one object, as a pointer that walks an array does.
func SoleObject(p *ir.Value) *ir.Value {
	p = Object(p)
	if p.Op == ir.OpPhi || p.Op == ir.OpSelect {
		if objects, ok := Objects(make([]*ir.Value, 0, 4), p); ok && len(objects) == 1 {
			return objects[0]
		}
	}
	return p
}

// IsIdentified reports whether an object is distinct from every other identified one.
func IsIdentified(object *ir.Value) bool {
	return object.Op == ir.OpGlobalVar || object.Op == ir.OpFunc || IsPrivate(object)
}

// IsPrivate reports whether only pointers derived from an object can reach it, until one is captured:
// it is an alloca, a fresh allocation, or a noalias or byval parameter.
func IsPrivate(object *ir.Value) bool {
	switch object.Op {
	case ir.OpAlloca:
		return true
	case ir.OpParam:
		return object.Func().Attrs().Param(object.ID()).HasAny(ir.NoAlias, ir.ByVal)
	}
	return IsFresh(object)
}

// IsFresh reports whether v is a call whose result no other pointer aliases.
func IsFresh(v *ir.Value) bool { return v.Op.IsCall() && v.ValueAttr(ir.NoAlias) != nil }

// IsConstant reports whether p points into memory that nothing writes while the function runs.
func IsConstant(p *ir.Value) bool {
	objects, ok := Objects(make([]*ir.Value, 0, 4), p)
	return ok && !slices.ContainsFunc(objects, func(object *ir.Value) bool { return !IsConstantObject(object) })
}

// IsConstantObject is [IsConstant] for an object.
func IsConstantObject(object *ir.Value) bool {
	switch object.Op {
	case ir.OpGlobalVar:
		return object.Global().Constant
	case ir.OpParam:
		attrs := object.Func().Attrs().Param(object.ID())
		return attrs.Has(ir.NoAlias) && attrs.Access()&ir.Write == 0
	}
	return false
}

// IsWritable reports whether a store to a dereferenceable part of an object cannot trap. It may still race.
func IsWritable(object *ir.Value) bool {
	if object.Op == ir.OpParam {
		attrs := object.Func().Attrs().Param(object.ID())
		return attrs.Has(ir.ByVal) || attrs.Has(ir.Writable) && attrs.Has(ir.NoAlias)
	}
	_, allocated := libfunc.AllocationOf(object)
	return object.Op == ir.OpAlloca || allocated
}

// LeavesForCaller reports whether control may go from an instruction straight to a caller, by a jump or
// an exception. One that matches no clause passes a landing pad by, unless that is a clean-up.
func LeavesForCaller(v *ir.Value) bool {
	return v.MayUnwind() && (v.Op != ir.OpInvoke || !v.Succ(1).FirstNonPhi().Has(ir.Cleanup)) || MayJump(v)
}

// MayJump reports whether an instruction may end in a longjmp. nounwind does not rule that
// out, but willreturn and nocallback do, and so does any limit on the memory that it may write.
func MayJump(v *ir.Value) bool {
	return v.Op.IsCall() && v.CallEffects()&ir.WritesAll == ir.WritesAll && !v.HasFnAttr(ir.WillReturn) && !v.HasFnAttr(ir.NoCallback)
}

// CanBeJumpedInto reports whether a function calls one like setjmp, to which control may come back along no edge.
func CanBeJumpedInto(f *ir.Func) bool {
	return ir.Any(f.Instrs(), func(v *ir.Value) bool { return v.Op.IsCall() && v.HasFnAttr(ir.ReturnsTwice) })
}

// DiesOnUnwind reports whether nobody can read an object once an exception has left the function.
func DiesOnUnwind(object *ir.Value) bool {
	return object.Op == ir.OpAlloca || object.Op == ir.OpParam && object.Func().Attrs().Param(object.ID()).HasAny(ir.ByVal, ir.DeadOnUnwind)
}

// ObjectSize returns the bytes that an object has, if it is an allocation of constant size.
func ObjectSize(object *ir.Value) (int64, bool) {
	switch object.Op {
	case ir.OpAlloca:
		return object.AllocaSize()
	case ir.OpGlobalVar:
		if g := object.Global(); g.HasDefinitiveInit() && g.ValueType.HasFixedSize() {
			return g.ValueType.Size(), true
		}
	case ir.OpParam:
		if attr := object.ValueAttr(ir.ByVal); attr != nil && attr.Type.HasFixedSize() {
			return attr.Type.Size(), true
		}
	case ir.OpCall, ir.OpInvoke:
		return libfunc.AllocatedBytes(object)
	}
	return 0, false
}

// InitialValue returns what a load of type t gives from an object that has just been allocated, or nil if that is unknown.
func InitialValue(object *ir.Value, t *ir.Type) *ir.Value {
	a, _ := libfunc.AllocationOf(object)
	switch {
	case object.Op == ir.OpAlloca || a.Uninitialized:
		return t.Undef()
	case a.Zeroed && t.Kind != ir.TargetKind && t.Kind != ir.X86AMXKind:
		return t.Zero()
	}
	return nil
}
