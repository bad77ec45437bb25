package ir

// Access returns what an instruction may do to memory. Volatile and ordered
// accesses count as both reading and writing, which keeps them in order.
func (v *Value) Access() Access {
	ordered := v.flags&Volatile != 0 || v.Ordering() > Unordered
	switch v.Op {
	case OpLoad:
		if !ordered {
			return Read
		}
	case OpStore:
		if !ordered {
			return Write
		}
	case OpCall, OpInvoke, OpCallBr:
		return v.callAccess()
	case OpFence, OpCmpXchg, OpAtomicRMW, OpVAArg, OpCatchPad, OpCatchRet:
	default:
		return NoAccess
	}
	return ReadWrite
}

func (v *Value) callAccess() Access {
	access := v.CallEffects().Anywhere()
	if access&Read == 0 {
		// The copy made for a byval argument is the caller's read, whatever the callee does.
		for i := range v.NumCallArgs() {
			if v.Arg(i).Type.IsPtr() && v.ArgAttr(i, ByVal) != nil {
				return access | Read
			}
		}
	}
	return access
}

// MayRead reports whether an instruction may read memory.
func (v *Value) MayRead() bool { return v.Access()&Read != 0 }

// MayWrite reports whether an instruction may write memory.
func (v *Value) MayWrite() bool { return v.Access()&Write != 0 }

// MayUnwind reports whether an instruction may start or pass on an exception.
func (v *Value) MayUnwind() bool {
	switch v.Op {
	case OpCall, OpInvoke:
		return !v.HasFnAttr(NoUnwind)
	case OpResume, OpCleanupRet, OpCatchSwitch, OpCatchPad, OpCleanupPad:
		return true
	}
	return false
}

// WillFinish reports whether an instruction is sure to end, normally or by unwinding.
// A volatile access may trap, so it is not.
func (v *Value) WillFinish() bool {
	if v.Op.IsCall() {
		return v.HasFnAttr(WillReturn) && !v.IsVolatileIntrinsic()
	}
	return v.flags&Volatile == 0
}

// IsVolatileIntrinsic reports whether v is a memcpy, memmove or memset marked volatile.
func (v *Value) IsVolatileIntrinsic() bool { return v.Intrinsic().IsMemOp() && !v.Arg(3).IsZero() }

// FallsThrough reports whether, once an instruction starts, the next one or a successor block is sure to run.
func (v *Value) FallsThrough() bool {
	return v.Op.IsPure() || v.Op != OpRet && v.Op != OpUnreachable && v.WillFinish() && !v.MayUnwind()
}

// HasSideEffects reports whether an instruction matters even when nothing uses its result.
func (v *Value) HasSideEffects() bool {
	switch {
	case v.Op.IsPure():
		return false
	case v.Op.IsTerminator() || v.Op.IsPad():
		return true
	case v.Op == OpCall && (v.Has(MustTail) || v.Called().Op == OpAsm && v.Called().Asm().SideEffect):
		return true
	}
	return v.MayWrite() || !v.FallsThrough()
}

// IsConvergent reports whether v is a call whose set of executing threads must not change.
func (v *Value) IsConvergent() bool { return v.Op.IsCall() && v.HasFnAttr(Convergent) }

// IsStaticAlloca reports whether v is an alloca of constant count in the entry block.
func (v *Value) IsStaticAlloca() bool {
	return v.Op == OpAlloca && v.Arg(0).Op == OpInt && v.block == v.block.Func.first && !v.Has(InAlloca)
}

// AllocaSize returns the bytes that an alloca reserves, if that is a constant.
func (v *Value) AllocaSize() (int64, bool) {
	count := v.Arg(0)
	if count.Op != OpInt || !v.elem.HasFixedSize() || count.Int().BitLen() > 32 {
		return 0, false
	}
	size, n := v.elem.Size(), int64(count.bits)
	return size * n, n == 0 || size <= hugeSize/n
}
