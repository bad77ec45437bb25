package target

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/triple"
)

// CanAddData reports whether a function may gain a constant in memory: a look-up table, or a string.
func CanAddData(f *ir.Func) bool {
	switch triple.Of(f.Module().Triple).Arch {
	case triple.BPF:
		return false // it would be a map, which the loader and the kernel must allow
	case triple.AVR:
		return false // constants are copied to the scarce RAM at start-up, by a routine
	case triple.R600, triple.SPIR, triple.SPIRV, triple.DXIL:
		return false // the client's specification says where a constant may live
	}
	return true
}

// SpareStack returns how many bytes a function's frame may gain for an array that only makes it faster.
func SpareStack(f *ir.Func) int {
	const little, plenty = 1 << 10, 8 << 10
	on := triple.Of(f.Module().Triple)
	isCall := func(v *ir.Value) bool { return v.Op.IsCall() && v.Intrinsic() == ir.NoIntrinsic }
	_, hasLimit := f.Attrs().Fn.Lookup("warn-stack-size")
	switch {
	case on.Arch == triple.BPF || on.IsMicrocontroller():
		return 0 // the whole stack is a few hundred bytes, or a few thousand
	case on.OS == "windows" || on.OS == "uefi":
		return little // a frame of more than a page needs a routine to probe it
	case hasLimit || !f.Has(ir.NoRecurse) && ir.Any(f.Instrs(), isCall):
		return little // as in a kernel, or where the frame may be there many times
	}
	return plenty
}

// CanAddTable reports whether a function may gain a look-up table with these entries.
func CanAddTable(f *ir.Func, entries []*ir.Value) bool {
	forbidden, _ := f.Attrs().Fn.Lookup("no-jump-tables")
	return forbidden != "true" && CanAddData(f) && !slices.ContainsFunc(entries, func(c *ir.Value) bool { return !IsLinkTimeConstant(c) })
}

// IsLinkTimeConstant reports whether a constant can be part of a variable's initial value: no code has to compute it.
func IsLinkTimeConstant(c *ir.Value) bool {
	if c.Type.IsNonIntegral() {
		return false
	}
	switch base, _ := c.StripOffsets(); {
	case base.IsGlobal():
		return hasFixedAddress(base)
	case c.Type.IsAggregate() || c.Type.IsVector():
		return c.Op != ir.OpExpr && c.AllArgs(IsLinkTimeConstant)
	}
	return c.NumArgs() == 0
}

func hasFixedAddress(address *ir.Value) bool {
	if g := address.Global(); g.ThreadLocal != "" || g.DLLStorage == "dllimport" {
		return false
	}
	switch on := triple.Of(address.Module().Triple); {
	case on.IsGPU():
		// Memory of a work-group or a thread is laid out anew for each kernel.
		return address.Op == ir.OpGlobalVar && (address.Type.AddrSpace == GlobalSpace || address.Type.AddrSpace == ConstantSpace)
	case on.Arch == triple.ARM:
		// Firmware may be built to run at any address with no loader to relocate it (ROPI, RWPI), and the IR does not say.
		relocation := address.Module().Build.Relocation
		return isHosted(on) && !strings.Contains(relocation, "ropi") && !strings.Contains(relocation, "rwpi")
	default:
		return on.Arch != triple.BPF
	}
}

// CanInitialise reports whether a variable's initial value is honoured. That of a GPU's work-group or private memory is not.
func CanInitialise(g *ir.Global) bool {
	space := g.Value.Type.AddrSpace
	return !triple.Of(g.Value.Module().Triple).IsGPU() || space == FlatSpace || space == GlobalSpace || space == ConstantSpace
}
