package coro

import (
	"github.com/gyre/gyre/internal/ir"
)

// A copier copies the body of one function into another, which gets a debug description of its own.
type copier struct {
	from, to *ir.Func
	values   ir.Table[*ir.Value] // what stands for each of the original's
	blocks   ir.Table[*ir.Block]
	scopes   *scopeMap
}

// newCopier gives a new function what its code will need of the original's: all but the promises about a whole call of it.
func newCopier(from, to *ir.Func) *copier {
	attrs := to.Attrs()
	attrs.Fn = from.Attrs().Fn.Without(ir.PresplitCoroutine, ir.AlwaysInline, ir.Memory, ir.NoFree, ir.NoRecurse, ir.NoReturn, ir.NoSync,
		ir.WillReturn, ir.AllocKind, ir.AllocSize)
	to.SetAttrs(attrs)
	to.GC, to.Personality, to.Section, to.Partition, to.Align = from.GC, from.Personality, from.Section, from.Partition, from.Align
	return &copier{from: from, to: to, scopes: newScopeMap(from, to)}
}

func (c *copier) value(v *ir.Value) *ir.Value {
	if !v.IsLocal() {
		return v
	}
	if copied := c.values.Get(v.ID()); copied != nil {
		return copied
	}
	return v.Type.Placeholder()
}

func (c *copier) block(b *ir.Block) *ir.Block { return c.blocks.Get(b.ID()) }

// instr copies one instruction, whose operands have been copied, to a place.
func (c *copier) instr(v *ir.Value, at ir.Builder) {
	c.values.Set(v.ID(), at.Insert(c.scopes.adapt(c.to.Clone(v, c.value, nil))))
}

// body appends a copy of each block. It leaves out the instructions for which something stands already.
func (c *copier) body() {
	for b := range c.from.Blocks() {
		copied := c.to.NewBlock(b.Name)
		copied.Origin = b.Origin
		c.blocks.Set(b.ID(), copied)
	}
	var originals []*ir.Value
	for v := range c.from.Instrs() {
		if c.values.Get(v.ID()) == nil {
			originals = append(originals, v)
			c.values.Set(v.ID(), c.scopes.adapt(c.to.Clone(v, func(*ir.Value) *ir.Value { return nil }, c.block)))
		}
	}
	for _, v := range originals {
		for i, arg := range v.Args() {
			c.value(v).SetArg(i, c.value(arg))
		}
		ir.Builder{Block: c.block(v.Block())}.Insert(c.value(v))
	}
	if c.from.HasRecords() {
		c.records()
	}
}

func (c *copier) records() {
	var held []*ir.Record
	for v := range c.from.Instrs() {
		held = append(held, v.Records()...)
		if copied := c.value(v); copied.Block() == c.block(v.Block()) {
			for _, r := range held {
				copied.AddRecord(c.scopes.record(r.Mapped(c.value)))
			}
			held = held[:0]
		}
	}
}
