package target

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/triple"
)

// GainsByRelativeTables reports whether a table of 32-bit distances can stand for one of pointers, and spares the loader work.
func GainsByRelativeTables(m *ir.Module) bool {
	const medium = 3 // the first code model in which data may be further apart than that
	on := triple.Of(m.Triple)
	model, _ := m.Flag("Code Model").AsUint()
	// Other linkers than ELF's, and Mach-O's for x86, lack the relocation or get it wrong.
	canLink := on.Format == triple.ELF && (on.Arch == triple.X86 || on.Arch == triple.AArch64) || on.Format == triple.MachO && on.Arch == triple.X86
	isPIC := m.Build.Relocation == "pic" || on.IsApple()
	return canLink && isPIC && m.Ptr(0).BitSize() == 64 && model < medium
}

// IsNearby reports whether an address is in an ordinary constant of this module, whose distance from any other such the linker knows.
func IsNearby(address *ir.Value) bool {
	const maxOffset = 1 << 20
	base, offset := address.StripOffsets()
	g := base.Global()
	if base.Op != ir.OpGlobalVar || base.Type.AddrSpace != 0 || offset < 0 || offset > maxOffset {
		return false
	}
	isPlacedApart := g.Section != "" || g.Partition != "" || g.Comdat != nil || g.CodeModel != "" || g.ThreadLocal != "" || g.Sanitizers != nil
	// A back end may replace a constant that only holds an address by the entry for that in the global offset table.
	return g.Constant && g.Linkage.IsLocal() && !isPlacedApart && !g.Init.IsGlobal()
}

// DeclareLoadRelative declares the intrinsic that reads a table of distances, or returns nil if its name is taken.
func DeclareLoadRelative(m *ir.Module) *ir.Func {
	pointer := m.Ptr(0)
	attrs := m.WithKinds(m.AttrSet(ir.ArgMem.Only(ir.Read).Attr()), ir.NoCallback, ir.NoFree, ir.NoSync, ir.NoUnwind, ir.WillReturn)
	return m.Declare("llvm.load.relative.i32", m.FuncType(pointer, []*ir.Type{pointer, m.Int(32)}, false), ir.Attrs{Fn: attrs})
}
