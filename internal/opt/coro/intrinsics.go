package coro

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// The intrinsics, without "llvm.coro.". Those that end in a dot have several forms.
const (
	opAlign        = "align."
	opAlloc        = "alloc"
	opAwaitSuspend = "await.suspend."
	opBegin        = "begin"
	opDestroy      = "destroy"
	opDone         = "done"
	opEnd          = "end"
	opFrame        = "frame"
	opFree         = "free"
	opID           = "id"
	opIsInRamp     = "is_in_ramp"
	opNoop         = "noop"
	opPartAddress  = "subfn.addr"
	opPromise      = "promise"
	opResume       = "resume"
	opSave         = "save"
	opSize         = "size."
	opSuspend      = "suspend"
)

// operation returns which of this package's intrinsics v calls, or "". v may be any value.
func operation(v *ir.Value) string {
	callee := v.Callee()
	if callee == nil || callee.Intrinsic != ir.OtherIntrinsic {
		return ""
	}
	name, ours := strings.CutPrefix(callee.Name(), ir.CoroutinePrefix)
	if !ours {
		return ""
	}
	for _, family := range [...]string{opAlign, opAwaitSuspend, opSize} {
		if strings.HasPrefix(name, family) {
			return family
		}
	}
	return name
}

// callsOf returns a function's calls of some of the intrinsics, in the order of the text.
func callsOf(f *ir.Func, ops ...string) (calls []*ir.Value) {
	for _, use := range f.GlobalUses() {
		if v := use.User(); use.Index() == v.NumArgs()-1 && slices.Contains(ops, operation(v)) {
			calls = append(calls, v)
		}
	}
	return calls
}

// usersOf returns the calls of one intrinsic that take a value.
func usersOf(v *ir.Value, op string) []*ir.Value {
	return slices.DeleteFunc(v.UserList(), func(user *ir.Value) bool { return operation(user) != op })
}

// The operands of llvm.coro.id.
const (
	idAlign = iota
	idPromise
	_ // the coroutine itself
	idParts
)

// unsplitID returns the llvm.coro.id of a switched-resume coroutine that is yet to be split, or nil.
// Any other that the function holds has come with an inlined ramp.
func unsplitID(f *ir.Func) *ir.Value {
	for _, id := range callsOf(f, opID) {
		if id.Arg(idParts).IsZero() {
			return id
		}
	}
	return nil
}

// A part is a function that is split out of a coroutine. The numbers are those of llvm.coro.subfn.addr,
// of the table that llvm.coro.id names after the split and, for the first two, of the pointers that start each frame.
type part int

const (
	resumePart part = iota
	destroyPart
	cleanupPart // destroys a frame that was not allocated
)

func (p part) String() string { return [...]string{"resume", "destroy", "cleanup"}[p] }

// partConvention is how parts are called. Modules that LLVM has compiled resume ours, so it must be LLVM's choice.
const partConvention = "fastcc"

func codePointer(m *ir.Module) *ir.Type { return m.Ptr(m.Layout.CodeSpace) }

func partSignature(m *ir.Module) *ir.Type { return m.FuncType(m.Void(), []*ir.Type{m.Ptr(0)}, false) }

// headerOffset returns where a frame points to a part.
func headerOffset(m *ir.Module, p part) int64 { return int64(p) * codePointer(m).Size() }

// promiseOffset returns where a promise lies: straight after the header, so that its alignment is all that a user of a handle must know.
func promiseOffset(m *ir.Module, align int64) int64 {
	return ir.AlignUp(2*codePointer(m).Size(), max(align, 1))
}

// loadPart reads the address of a part from a frame.
func loadPart(b ir.Builder, handle *ir.Value, p part) *ir.Value {
	t := codePointer(b.Module())
	return b.Load(t, b.PtrOffset(inFrame, handle, headerOffset(b.Module(), p)), t.Align())
}

const inFrame = ir.InBounds | ir.NUSW

// partAddress is [loadPart] as an intrinsic, by which coro-elide can still tell what the call is for.
func partAddress(b ir.Builder, handle *ir.Value, p part) *ir.Value {
	m := b.Module()
	attrs := ir.Attrs{Fn: m.WithKinds(m.AttrSet(ir.ArgMem.Only(ir.Read).Attr()), ir.NoCallback, ir.NoFree, ir.NoSync, ir.NoUnwind, ir.WillReturn)}
	intrinsic := m.Declare(ir.CoroutinePrefix+opPartAddress, m.FuncType(m.Ptr(0), []*ir.Type{m.Ptr(0), m.Int(8)}, false), attrs)
	if intrinsic == nil || codePointer(m) != m.Ptr(0) {
		return loadPart(b, handle, p)
	}
	return b.Call(intrinsic, handle, m.Int(8).Int(int64(p)))
}

// callPart makes a call whose one argument is a handle call a part of that coroutine.
func callPart(call *ir.Value, p part) {
	call.SetArg(call.NumArgs()-1, partAddress(ir.Before(call), call.Arg(0), p))
	site := *call.Site()
	site.CC = partConvention
	call.SetSite(&site)
}

// newPart adds a function with a part's signature, and no blocks yet.
func newPart(m *ir.Module, name string) *ir.Func {
	f := m.NewFunc(name, partSignature(m), m.Layout.CodeSpace)
	f.Define()
	f.Linkage, f.DSOLocal, f.CC = ir.Internal, true, partConvention
	f.Params[0].SetName("frame")
	return f
}

// newPartTable adds a constant that lists some parts.
func newPartTable(m *ir.Module, name string, parts ...*ir.Func) *ir.Global {
	addresses := make([]*ir.Value, len(parts))
	for i, f := range parts {
		addresses[i] = f.Value
	}
	t := codePointer(m).Array(len(parts))
	table := m.NewVar(name, t, 0)
	table.Init, table.Constant, table.Linkage, table.DSOLocal = t.Aggregate(addresses...), true, ir.Private, true
	return table
}
