package sccp

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// maxWidenings bounds how often a range may grow before it is taken to be overdefined. A counter would otherwise count.
const maxWidenings = 4

type level uint8

const (
	unreached level = iota
	undefined       // undef or poison, which may turn out to be any constant
	constant
	bounded // an integer of at most 64 bits, in a range
	overdefined
)

// A cell is what is known of a value. It only ever rises through the levels.
type cell struct {
	value       *ir.Value // if undefined or constant
	first, last uint64    // if bounded
	level       level
	widenings   uint8
	// chosen says that an undef was taken to be the constant. That holds only if it is replaced, which a range is not.
	chosen bool
}

// top is the cell of a value of which nothing is known.
var top = cell{level: overdefined}

func cellOf(c *ir.Value) cell {
	if c.IsUndefOrPoison() {
		return cell{value: c, level: undefined, chosen: c.Op == ir.OpUndef}
	}
	return cell{value: c, level: constant}
}

func hasRanges(t *ir.Type) bool { return t.IsInt() && t.Bits <= 64 }

func cellOfRange(t *ir.Type, r apint.Range) cell {
	switch k, single := r.Constant(); {
	case single:
		return cellOf(t.Const(k))
	case r.IsFull() || r.IsEmpty():
		return top
	}
	return cell{first: r.First().Uint64(), last: r.Last().Uint64(), level: bounded}
}

func (c *cell) bounds(t *ir.Type) apint.Range {
	switch {
	case c.level == bounded:
		return apint.Span(apint.New(t.Bits, c.first), apint.New(t.Bits, c.last))
	case c.level == constant && c.value.Op == ir.OpInt:
		return apint.Single(c.value.Int())
	}
	return apint.Full(t.Bits)
}

// join raises c to cover another cell too, and reports whether that changed it.
func (c *cell) join(other cell, t *ir.Type) bool {
	old := *c
	chosen := c.chosen || other.chosen
	switch {
	case other.level == unreached || c.level == overdefined:
		return false
	// Poison gives way to anything, and undef to all but poison.
	case c.level == unreached || c.level == undefined && (other.level > undefined || other.chosen):
		*c = other
		c.widenings = 0
	case other.level == undefined || other.level == constant && other.value == c.value:
	case !hasRanges(t) || other.level == overdefined:
		*c = top
	default:
		if union := c.bounds(t).Union(other.bounds(t)); c.level != bounded || union != c.bounds(t) {
			*c = cellOfRange(t, union)
			c.widenings = old.widenings
		}
	}
	c.chosen = chosen
	// An undef may become any constant that is not poison. It stays what it is under a range, which it would break.
	if chosen && (c.level == bounded || c.level == constant && !(facts.Query{}).NeverPoison(c.value)) {
		*c = top
	}
	return *c != old
}

// raise is [cell.join] for a cell that others depend on, and so must stop changing.
func (c *cell) raise(other cell, t *ir.Type, allowance int) bool {
	if !c.join(other, t) {
		return false
	}
	if c.level == bounded {
		c.widenings++
		if int(c.widenings) > allowance {
			*c = top
		}
	}
	return true
}
