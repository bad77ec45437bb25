package ipo

import (
	"cmp"
	"slices"

	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// ConstMerge keeps one copy of each constant.
//
//	@a = private unnamed_addr constant [3 x i8] c"ok\00"
//	@b = private unnamed_addr constant [3 x i8] c"ok\00"      =>      (uses of @a)
//
// It is legal when the copy that goes is local, and the address of at least one of the two means nothing.
var ConstMerge = &pass.Pass{
	Name:       "constmerge",
	Summary:    "merge constants that have the same content",
	Idempotent: true,
	Module:     mergeConstants,
}

// maxMergeRounds bounds the levels of constants that become equal because those that they point to were merged.
const maxMergeRounds = 8

func mergeConstants(m *pass.Module) {
	kept := globals.Kept(m.Module)
	for range maxMergeRounds {
		with := findDuplicates(m.Module, kept)
		if len(with) == 0 {
			return
		}
		rewrite.ReplaceGlobals(m.Module, with)
		m.Remove(func(g *ir.Global) bool { return with[g.Value] != nil })
		m.Count("constants merged", len(with))
	}
}

// isMergeable reports whether a variable is nothing but its content, so that another with the same would do.
func isMergeable(g *ir.Global) bool {
	isKnown := g.Constant && g.HasDefinitiveInit() && g.IsExact() && g.ValueType.IsSized()
	isPlaced := g.Section != "" || g.ThreadLocal != "" || g.Comdat != nil || g.Partition != "" || g.Value.Type.AddrSpace != 0
	isTagged := len(g.Sanitizers) > 0 || slices.ContainsFunc(g.Meta.List(), func(a ir.Attachment) bool { return a.Kind != ir.MetaDbg })
	return isKnown && !isPlaced && !isTagged
}

// findDuplicates maps each constant that can go to its survivor, which it makes fit to stand for both.
func findDuplicates(m *ir.Module, kept map[*ir.Global]bool) map[*ir.Value]*ir.Value {
	candidates := slices.DeleteFunc(slices.Clone(m.Vars), func(g *ir.Global) bool { return !isMergeable(g) || kept[g] })
	survivors := map[*ir.Value]*ir.Global{}
	for _, g := range candidates {
		if first := survivors[g.Init]; first == nil || first.Linkage.IsLocal() && !g.Linkage.IsLocal() {
			survivors[g.Init] = g
		}
	}
	with := map[*ir.Value]*ir.Value{}
	for _, g := range candidates {
		survivor := survivors[g.Init]
		mustDiffer := g.UnnamedAddr != ir.GlobalUnnamedAddr && survivor.UnnamedAddr != ir.GlobalUnnamedAddr
		if g == survivor || !g.Linkage.IsLocal() || mustDiffer {
			continue
		}
		survivor.UnnamedAddr = min(survivor.UnnamedAddr, g.UnnamedAddr)
		if g.Align != survivor.Align {
			survivor.Align = max(alignmentOf(g), alignmentOf(survivor))
		}
		if g.Meta != nil {
			survivor.Meta = new(ir.Attachments(slices.Concat(survivor.Meta.List(), g.Meta.List())))
		}
		with[g.Value] = survivor.Value
	}
	return with
}

func alignmentOf(g *ir.Global) int64 { return cmp.Or(g.Align, g.ValueType.PreferredAlign()) }
