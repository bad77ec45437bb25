package gyre

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// A Mapping says what stands for values and blocks in a copy of some code. Either map may be nil.
type Mapping struct {
	Values map[Value]Value // for parameters, instructions, and constants that are whole operands
	Blocks map[Block]Block
}

// CloneBlocks appends copies of some blocks to f, and returns the given mapping together with the copy of each block and instruction.
// What the blocks use from outside themselves is replaced as the mapping says. The phis of the blocks that the copies lead out to
// are left to the caller.
//
// The blocks may be another function's. The mapping must then cover all that they use of it, and the copies have no debug info.
// To copy a whole function, map its parameters to those of a new one. To inline a call, mark it [AlwaysInline] and optimise.
func (f Func) CloneBlocks(blocks []Block, given Mapping) Mapping {
	m := moduleOf(f, mapped(blocks, func(b Block) handle { return b })...)
	return attempt(m, func() Mapping {
		m.unwrap(f.Address())
		c := cloning{f, Mapping{map[Value]Value{}, map[Block]Block{}}, map[*ir.Node]*ir.Node{}}
		maps.Copy(c.Values, given.Values)
		maps.Copy(c.Blocks, given.Blocks)
		var originals []*ir.Value
		for _, b := range blocks {
			require(b.m == m, "a block is missing, or belongs to another module")
			require(!b.isErased(), "block %v has been erased", b.ir)
			require(b.ir.Func == f.ir || !m.inFuncPass(), "a function or loop pass may copy only from its own function")
			require(!b.ir.IsPinned(), "block %v cannot be copied, since its address is taken", b.ir)
			require(c.Blocks[b] == Block{}, "block %v is listed twice, or is both listed and mapped", b.ir)
			c.Blocks[b], originals = f.NewBlock(b.ir.Name).Block(), append(originals, b.ir.List()...)
		}
		c.copyAll(originals)
		return c.Mapping
	})
}

// A cloning copies instructions into a function.
type cloning struct {
	into Func
	Mapping
	loops map[*ir.Node]*ir.Node
}

func (c cloning) copyAll(originals []*ir.Value) {
	m, f := c.into.m, c.into.ir
	// An operand may come later in the text than its user, so all the copies are made before any gets its operands.
	copies := mapped(originals, func(v *ir.Value) *ir.Value {
		require(c.Values[Value{m, v}] == Value{}, "%v is both copied and mapped", v)
		clone := f.Clone(v, func(arg *ir.Value) *ir.Value { return when(!arg.IsLocal(), arg) }, c.block)
		c.block(v.Block()).Append(clone)
		c.Values[Value{m, v}] = Value{m, clone}
		return clone
	})
	for i, v := range originals {
		for j, arg := range v.Args() {
			m.setOperand(copies[i], j, c.value(arg))
		}
		c.adapt(v, copies[i])
		m.record(copies[i])
	}
}

func (c cloning) checker() Builder { return Builder{block: c.into.Entry()} }

func (c cloning) value(x *ir.Value) *ir.Value {
	v := Value{c.into.m, x}
	return c.checker().typed(cmp.Or(c.Values[v], v), x.Type)
}

func (c cloning) block(b *ir.Block) *ir.Block {
	to := cmp.Or(c.Blocks[Block{c.into.m, b}], Block{c.into.m, b})
	require(to.ir.Func == c.into.ir, "block %v belongs to another function", to.ir)
	return c.checker().target(to)
}

// adapt gives a copy the debug records that hold for it, and drops what only held of the original.
func (c cloning) adapt(original, clone *ir.Value) {
	// A noalias scope is a promise about one run of the code that declares it.
	clone.FilterMeta(func(kind ir.MetaKind) bool { return kind != ir.MetaAliasScope && kind != ir.MetaNoAlias })
	if original.Func() == c.into.ir {
		for _, r := range original.Records() {
			clone.AddRecord(r.Mapped(func(x *ir.Value) *ir.Value { return cmp.Or(c.Values[Value{c.into.m, x}].ir, x) }))
		}
		return
	}
	rewrite.StripLocations(clone, c.loops)
	locateCall(clone)
	// The mark promises that the callee leaves the frame alone, and this is another frame. Under these conventions it is an order.
	if clone.Op == ir.OpCall && !slices.Contains([]string{"tailcc", "swifttailcc", "ghccc"}, clone.Site().CC) {
		clone.DropFlags(ir.Tail)
	}
}
