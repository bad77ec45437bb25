package normal

import (
	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// Namer names what is only numbered, so that a line can be added to the text, or deleted, without renumbering the rest.
//
//	%2 = add i32 %0, 1      =>      %i = add i32 %arg, 1
var Namer = &pass.Pass{
	Name:     "instnamer",
	Summary:  "name the parameters, blocks and instructions that have only a number",
	Required: true,
	Func: func(f *pass.Func) {
		nameLocals(f.Func, func(old, kind string) string {
			if old == "" {
				return kind // the writer tells equal names apart
			}
			return old
		})
	},
}

// nameLocals renames a function's parameters, blocks and instructions, whose kinds are arg, bb and i.
func nameLocals(f *ir.Func, rename func(old, kind string) string) {
	for _, param := range f.Params {
		param.SetName(rename(param.Name(), "arg"))
	}
	for b := range f.Blocks() {
		b.Name = rename(b.Name, "bb")
		for v := range b.Instrs() {
			v.SetName(rename(v.Name(), "i"))
		}
	}
}

// Strip removes debug info, and every name that the linker does not need.
//
//	define internal i32 @next(i32 %x) !dbg !3      =>      define internal i32 @0(i32 %0)
//
// A local global keeps its name if assembly may mention it, which llvm.used says, or if its comdat is called after it.
var Strip = &pass.Pass{
	Name:     "strip",
	Summary:  "remove debug info, and the names of types, locals and internal globals",
	Required: true,
	Module: func(m *pass.Module) {
		rewrite.StripDebugInfo(m.Module)
		used := globals.Kept(m.Module)
		for g := range m.Globals() {
			if g.Linkage.IsLocal() && !used[g] && (g.Comdat == nil || g.Comdat.Name != g.Name()) {
				g.Rename("")
			}
		}
		for _, f := range m.Funcs {
			nameLocals(f, func(_, _ string) string { return "" })
		}
		for _, t := range m.Structs {
			t.Name = ""
		}
	},
}
