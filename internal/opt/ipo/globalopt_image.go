package ipo

import (
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// An image is the content of the variables that start-up code has written. A store changes it in place,
// whereas a constant would be copied whole. Its methods take the members that they copy from a budget.
type image map[*ir.Global]*cell

// A write is a store of a constant into a variable.
type write struct {
	to     *ir.Global
	offset int64
	value  *ir.Value
}

// A cell is a constant or, once a part of that has been written, its members.
type cell struct {
	value   *ir.Value // if there are members, only its type counts
	members []cell
}

// store reports whether the variable has a member of the value's type at the offset.
func (im image) store(w write, budget *int) bool {
	if im[w.to] == nil {
		im[w.to] = &cell{value: w.to.Init}
	}
	c, offset := im[w.to], w.offset
	for c.value.Type != w.value.Type || offset != 0 {
		if t := c.value.Type; !t.IsAggregate() || offset < 0 || offset >= t.Size() || !c.open(budget) {
			return false
		}
		c, offset = c.memberAt(offset)
	}
	*c = cell{value: w.value}
	return true
}

// load returns what a load of a type reads at an offset of a variable, or nil.
func (im image) load(g *ir.Global, t *ir.Type, offset int64, budget *int) *ir.Value {
	c := im[g]
	if c == nil {
		return fold.Read(t, g.Init, offset)
	}
	for c.members != nil && t.HasFixedSize() && offset >= 0 && offset < c.value.Type.Size() {
		member, within := c.memberAt(offset)
		if within+t.StoreSize() > member.value.Type.StoreSize() {
			break
		}
		c, offset = member, within
	}
	return fold.Read(t, c.constant(budget), offset)
}

// open gives an aggregate's cell its members, and reports whether it could.
func (c *cell) open(budget *int) bool {
	if c.members != nil {
		return true
	}
	n := c.value.Type.NumMembers()
	if *budget -= n; *budget < 0 || c.value.Member(0) == nil {
		return false
	}
	c.members = make([]cell, n)
	for i := range c.members {
		c.members[i].value = c.value.Member(i)
	}
	return true
}

// memberAt returns the member in which an offset lies, and the offset within that.
func (c *cell) memberAt(offset int64) (*cell, int64) {
	t := c.value.Type
	at := int(offset / max(t.Member(0).Size(), 1))
	if t.Kind == ir.StructKind {
		at = t.FieldAt(offset)
	}
	return &c.members[at], offset - t.Offset(at)
}

func (c *cell) constant(budget *int) *ir.Value {
	if c.members == nil {
		return c.value
	}
	*budget -= len(c.members)
	members := make([]*ir.Value, len(c.members))
	for i := range members {
		members[i] = c.members[i].constant(budget)
	}
	return c.value.Type.Aggregate(members...)
}
