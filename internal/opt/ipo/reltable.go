package ipo

import (
	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/target"
)

// RelativeTables turns a table of pointers into one of 32-bit distances from the table, which the loader need not relocate.
//
//	@names = private constant [2 x ptr] [ptr @a, ptr @b]      =>      @names.rel = private constant [2 x i32] [@a - @names.rel, @b - @names.rel]
//	names[i]                                                          llvm.load.relative(@names.rel, 4 * i)
//
// Nothing but the one load may see the table, and the linker must be able to work out each distance.
var RelativeTables = &pass.Pass{
	Name:         "rel-lookup-table-converter",
	Summary:      "in position-independent code, turn tables of pointers into tables of offsets",
	KnowsRuntime: true,
	Module: func(m *pass.Module) {
		if !target.GainsByRelativeTables(m.Module) {
			return
		}
		x := globals.Build(m.Module, m.Workers())
		converted := map[*ir.Global]bool{}
		for _, table := range m.Vars {
			if load, index := soleLookup(table, x.Of(table)); load != nil && table.Init.AllArgs(target.IsNearby) {
				converted[table] = convertTable(table, load, index)
			}
		}
		m.Remove(func(g *ir.Global) bool { return converted[g] })
		m.Count("tables converted", len(converted))
	},
}

// maxRelativeEntries keeps an entry's offset within 32 bits.
const maxRelativeEntries = 1 << 28

// soleLookup returns the load that is all that uses a private table of pointers, and its index.
func soleLookup(table *ir.Global, refs *globals.References) (load, index *ir.Value) {
	t, pointer := table.ValueType, table.Module().Ptr(0)
	isTable := t.Kind == ir.ArrayKind && t.Elem == pointer && t.Len < maxRelativeEntries && table.HasDefinitiveInit() && table.Init.Op == ir.OpAggregate
	if !isTable || !target.IsNearby(table.Value) || table.Meta != nil || refs.Buried || len(refs.Uses) != 1 {
		return nil, nil
	}
	address := refs.Uses[0].User()
	if address.Op != ir.OpGEP || address.Arg(0) != table.Value || address.Type != pointer || !address.HasOneUse() || address.Func().Has(ir.OptNone) {
		return nil, nil
	}
	steps, fixed := address.GEPSteps(nil)
	if len(steps) == 2 && steps[0].Index.IsZero() {
		steps = steps[1:]
	}
	load = address.OnlyUser()
	if !fixed || len(steps) != 1 || steps[0].Stride != pointer.Size() || load.Op != ir.OpLoad || !load.IsSimple() || load.Type != pointer {
		return nil, nil
	}
	return load, steps[0].Index
}

func convertTable(table *ir.Global, load, index *ir.Value) bool {
	m := table.Module()
	entry, word := m.Int(32), load.Type.IntPtrType()
	lookup := target.DeclareLoadRelative(m)
	if lookup == nil {
		return false
	}
	relative := m.NewVar(table.Name()+".rel", entry.Array(table.ValueType.Len), 0)
	relative.Constant, relative.Linkage, relative.UnnamedAddr, relative.Align = true, table.Linkage, ir.GlobalUnnamedAddr, entry.Size()
	addressOf := func(c *ir.Value) *ir.Value { return word.Expr(ir.OpPtrToInt, 0, nil, c) }
	var distances []*ir.Value
	for _, member := range table.Init.Args() {
		distances = append(distances, entry.Expr(ir.OpTrunc, 0, nil, word.Expr(ir.OpSub, 0, nil, addressOf(member), addressOf(relative.Value))))
	}
	relative.Init = relative.ValueType.Aggregate(distances...)

	b := ir.Before(load)
	offset := b.Shl(b.Resize(index, entry, true), entry.Int(2))
	rewrite.Replace(load, b.Call(lookup, relative.Value, offset).NameAfter(load, ""))
	return true
}
