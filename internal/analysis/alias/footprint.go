package alias

import (
	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
)

// A Footprint is what one instruction may do to memory, ready for repeated queries.
type Footprint struct {
	Instr *ir.Value

	named []Touch // through its operands; for a call, nil until it is needed
	// To any memory that other code can reach, to errno, and through its operands.
	shared, errno, operands ir.Access
	tags                    tags
	one                     [1]Touch
}

// A Touch is an access of a location.
type Touch struct {
	Location
	Access ir.Access
}

// FootprintOf returns an instruction's footprint. That of a volatile access is just its
// bytes: it is for the caller to keep volatile accesses in order.
func FootprintOf(v *ir.Value) *Footprint { return new(Footprint).Set(v) }

// Set makes fp the footprint of an instruction, and returns it.
func (fp *Footprint) Set(v *ir.Value) *Footprint {
	*fp = Footprint{Instr: v}
	switch {
	case v.Address() != nil:
		switch v.Op {
		case ir.OpLoad:
			fp.operands = ir.Read
		case ir.OpStore:
			fp.operands = ir.Write
		default:
			fp.operands = ir.ReadWrite
		}
		// An acquire or a release orders the accesses to all the memory that other threads can reach.
		fp.one[0] = (Touch{Of(v), fp.operands})
		if v.Ordering() > ir.Monotonic {
			fp.shared = ir.ReadWrite
		}
		fp.named = fp.one[:]
	case v.Op == ir.OpVAArg:
		fp.one[0] = Touch{At(v.Arg(0), Onward, nil), ir.ReadWrite}
		fp.named, fp.operands, fp.shared = fp.one[:], ir.ReadWrite, ir.Read
	case v.Op.IsCall():
		effects := v.CallEffects()
		fp.shared, fp.errno, fp.operands, fp.tags = effects.On(ir.OtherMem), effects.On(ir.ErrnoMem), effects.On(ir.ArgMem)|ir.Read, tagsOf(v)
	default:
		fp.shared = v.Access()
	}
	return fp
}

// Touches returns what the instruction accesses through its operands. It is read-only.
func (fp *Footprint) Touches() []Touch {
	if fp.named == nil && fp.Instr.Op.IsCall() {
		fp.named = fp.one[:0]
		fp.addArguments(-1)
	}
	return fp.named
}

func (fp *Footprint) addArguments(except int) {
	call := fp.Instr
	for i := range call.NumCallArgs() {
		if i == except || !call.Arg(i).Type.Scalar().IsPtr() {
			continue
		}
		switch access := call.ArgAccess(i); {
		case access == ir.NoAccess:
		case call.Arg(i).Type.IsPtr():
			fp.named = append(fp.named, Touch{OfArg(call, i), access})
		default:
			fp.named = append(fp.named, Touch{Location{Size: Anywhere, address: address{base: call.Arg(i)}}, access})
		}
	}
}

// Shared returns what the instruction may do to memory that it has no pointer to, apart from what no code can name.
func (fp *Footprint) Shared() ir.Access { return fp.shared | fp.errno }

// Refresh works the footprint out again if values that it knew have been replaced.
func (fp *Footprint) Refresh() {
	for i := range fp.named {
		if fp.named[i].IsStale() {
			fp.Set(fp.Instr)
			return
		}
	}
}

// Access returns what an instruction may do to a location. For many queries, see [Analysis.Effect].
func (aa *Analysis) Access(v *ir.Value, loc *Location) ir.Access {
	if v.Access() == ir.NoAccess {
		return ir.NoAccess
	}
	if aa.passing == nil {
		aa.passing = new(Footprint)
	}
	return aa.Effect(aa.passing.Set(v), loc, ir.ReadWrite)
}

// Effect returns which of the wanted accesses a footprint may make of a location.
func (aa *Analysis) Effect(fp *Footprint, loc *Location, wanted ir.Access) ir.Access {
	var found ir.Access
	if aa.onGPU && isSharedAt(fp, loc) {
		found = fp.shared & wanted
	}
	if fp.Instr.Op.IsCall() {
		if found == ir.NoAccess && fp.tags.excludes(&loc.tags) {
			return ir.NoAccess
		}
		// An allocation gives its memory the first content, which hides whatever an earlier trip left there.
		if isCreatedBy(loc, fp.Instr) {
			found |= wanted & ir.Write
		}
	}
	if fp.Shared()&wanted != 0 {
		found |= aa.sharedEffect(fp, loc) & wanted
	}
	if fp.operands&wanted&^found != 0 {
		touches := fp.Touches()
		for i := range touches {
			if t := &touches[i]; t.Access&wanted&^found != 0 && aa.MayAlias(&t.Location, loc) {
				found |= t.Access & wanted
			}
		}
	}
	if found&ir.Write != 0 && loc.IsConstant() {
		found &^= ir.Write
	}
	return found
}

// isCreatedBy reports whether a location may lie in what a call allocates.
func isCreatedBy(loc *Location, call *ir.Value) bool {
	if !call.Type.IsPtr() {
		return false
	}
	mayBe := func(object *ir.Value) bool { return object == call || object.Op == ir.OpPhi || object.IsErased() }
	return !loc.AllObjects(func(object *ir.Value) bool { return !mayBe(object) }) && pointers.IsFresh(call)
}

func (aa *Analysis) sharedEffect(fp *Footprint, loc *Location) ir.Access {
	errno := fp.errno
	if errno&^fp.shared != ir.NoAccess && !aa.fitsErrno(loc) {
		errno = ir.NoAccess
	}
	if loc.numObjects == 0 {
		return fp.shared | errno
	}
	var access ir.Access
	v := fp.Instr
	for _, object := range loc.objects[:loc.numObjects] {
		switch {
		case object.Op == ir.OpAlloca && v.Intrinsic() == ir.StackRestore:
			// It frees only the dynamic objects.
			if !object.IsStaticAlloca() {
				access |= ir.Write
			}
		case object.Op == ir.OpAlloca && v.Op == ir.OpCall && v.Flags()&(ir.Tail|ir.MustTail) != 0:
			// The marker says that the callee touches none of the caller's stack.
		case pointers.IsPrivate(object):
			// By its second return, setjmp stands for all the code that ran in between.
			if v.Op.IsCall() && v.HasFnAttr(ir.ReturnsTwice) || aa.EscapedBy(object, v) {
				access |= fp.shared
			}
			if object.Op == ir.OpParam && aa.EscapedBy(object, v) {
				access |= errno
			}
		case object.Op == ir.OpGlobalVar && object.Global().Linkage.IsLocal():
			access |= fp.shared & aa.globals.accessBy(v, object)
		case object.Op == ir.OpGlobalVar && !pointers.MayHoldErrno(object.Global()):
			access |= fp.shared
		default:
			access |= fp.shared | errno
		}
	}
	return access
}

// Disturbs reports whether one instruction may write what another may read or write.
func (aa *Analysis) Disturbs(writer, other *Footprint) bool {
	if writer.Shared()&ir.Write != 0 && other.Shared() != ir.NoAccess {
		return true
	}
	if hidden(writer.Instr)&ir.Write != 0 && hidden(other.Instr) != ir.NoAccess {
		return true
	}
	touches := other.Touches()
	for i := range touches {
		if aa.Effect(writer, &touches[i].Location, ir.Write) != ir.NoAccess {
			return true
		}
	}
	if other.Shared() != ir.NoAccess {
		touches = writer.Touches()
		for i := range touches {
			if touches[i].Access&ir.Write != 0 && aa.Effect(other, &touches[i].Location, ir.ReadWrite) != ir.NoAccess {
				return true
			}
		}
	}
	return false
}

// hidden returns what an instruction may do to memory that no pointer can reach. Markers only pretend to.
func hidden(v *ir.Value) ir.Access {
	if !v.Op.IsCall() || v.Intrinsic().IsMarker() {
		return ir.NoAccess
	}
	return v.CallEffects().With(ir.ArgMem, ir.NoAccess).With(ir.OtherMem, ir.NoAccess).With(ir.ErrnoMem, ir.NoAccess).Anywhere()
}

// AccessBesides returns what a call may do to a location other than through one of its arguments.
func (aa *Analysis) AccessBesides(call *ir.Value, arg int, loc *Location) ir.Access {
	fp := FootprintOf(call)
	fp.named = fp.one[:0]
	fp.addArguments(arg)
	return aa.Effect(fp, loc, ir.ReadWrite)
}
