package ir

// MaySynchronise reports whether an instruction may communicate with another thread or a device:
// it is volatile or an ordered atomic, or a call that may hide one or may wait for other threads.
func (v *Value) MaySynchronise() bool {
	switch {
	case !v.Op.IsCall():
		return v.flags&Volatile != 0 || v.Ordering() > Unordered
	case v.Intrinsic().IsMemOp():
		return v.IsVolatileIntrinsic()
	}
	return !v.HasFnAttr(NoSync) && (v.CallEffects() != NoEffects || v.IsConvergent())
}

// MayMakeProgress reports whether an instruction may count as progress, so that a
// loop that holds it may run for ever even under mustprogress.
func (v *Value) MayMakeProgress() bool {
	switch id := v.Intrinsic(); {
	case v.MaySynchronise() || id == SideEffect:
		return true
	case id.IsMarker() || id.IsMemOp() || v.Op.IsTerminator() && !v.Op.IsCall():
		return false
	case v.Op == OpStore:
		return !v.IsSimple()
	}
	// nosync allows relaxed atomics, and those show only as writes.
	return v.MayWrite() || !v.FallsThrough()
}
