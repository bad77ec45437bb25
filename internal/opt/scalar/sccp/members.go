package sccp

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// A function that returns { 0, %x } here and { 0, %y } there returns no constant, but its first member is one:
//
//	%pair = call { i8, i32 } @parse()
//	%error = extractvalue { i8, i32 } %pair, 0      =>      (uses of 0)

func hasMembers(t *ir.Type) bool { return t.IsAggregate() && t.NumMembers() <= maxMembers }

func cellOfMembers(members []cell) cell {
	if !slices.ContainsFunc(members, func(c cell) bool { return c.level != overdefined }) {
		return top
	}
	return cell{members: &members, level: split}
}

// member returns what an aggregate's cell says of one member.
func (c cell) member(i int) cell {
	switch c.level {
	case unreached:
		return c
	case split:
		return (*c.members)[i]
	case undefined, constant:
		if value := c.value.Member(i); value != nil {
			return cellOf(value)
		}
	}
	return top
}

// allMembers returns the cells of an aggregate's members, in a new slice.
func (c cell) allMembers(t *ir.Type) []cell {
	members := make([]cell, t.NumMembers())
	for i := range members {
		members[i] = c.member(i)
	}
	return members
}

// joinMembers is [cell.join] for an aggregate. It goes member by member, since each makes its own choice for an undef.
func (c *cell) joinMembers(other cell, t *ir.Type) (changed bool) {
	members := c.allMembers(t)
	for i := range members {
		if members[i].join(other.member(i), t.Member(i)) {
			changed = true
		}
	}
	if changed {
		*c = cellOfMembers(members)
	}
	return changed
}

// withMember returns the cell of an aggregate of type t in which the member at a path has been replaced.
func (c cell) withMember(t *ir.Type, path []int, x cell) cell {
	switch {
	case len(path) == 0:
		return x
	case !hasMembers(t):
		return top
	}
	members, i := c.allMembers(t), path[0]
	members[i] = members[i].withMember(t.Member(i), path[1:], x)
	return cellOfMembers(members)
}

// constant returns the constant that may replace a value of type t, or nil.
func (c cell) constant(t *ir.Type) *ir.Value {
	if c.level != split {
		return c.value
	}
	values := make([]*ir.Value, t.NumMembers())
	for i, member := range *c.members {
		values[i] = member.constant(t.Member(i))
		if values[i] == nil {
			return nil
		}
	}
	return t.Aggregate(values...)
}

// evaluateMembers is [body.evaluate] for an insertvalue or extractvalue of a small aggregate.
func (f *body) evaluateMembers(v *ir.Value) (c cell, ok bool) {
	if v.Op != ir.OpExtractValue && v.Op != ir.OpInsertValue || !hasMembers(v.Arg(0).Type) {
		return c, false
	}
	c = f.cell(v.Arg(0))
	if v.Op == ir.OpExtractValue {
		for _, i := range v.Indices() {
			c = c.member(i)
		}
		return c, true
	}
	x := f.cell(v.Arg(1))
	if c.level == unreached || x.level == unreached {
		return cell{}, true
	}
	return c.withMember(v.Type, v.Indices(), x), true
}

// checkedArithmetic returns the cell of a with.overflow of two ranges. flag is the kind of wrapping that it reports.
func checkedArithmetic(pair *ir.Type, op ir.Op, flag ir.Flags, x, y apint.Range) cell {
	overflow := top
	if facts.WrapFlags(op, x, y).Has(flag) {
		overflow = cellOf(pair.Member(1).Zero())
	}
	return cellOfMembers([]cell{cellOfRange(pair.Member(0), facts.BinaryRange(op, 0, x, y)), overflow})
}
