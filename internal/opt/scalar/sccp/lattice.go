package sccp

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// maxWidenings bounds how often a range may grow before it is taken for anything. A counter would otherwise count.
const maxWidenings = 4

type level uint8

const (
	unreached level = iota
	blank           // undef or poison, which may turn out to be any constant
	constant
	bounded // an integer of at most 64 bits, in a range
	anything
)

// A cell is what is known of a value. It only ever rises through the levels.
type cell struct {
	value       *ir.Value // if blank or constant
	first, last uint64    // if bounded
	level       level
	widenings   uint8
	// chosen says that an undef was taken to be the constant. That holds only if it is replaced, which a range is not.
	chosen bool
}

func cellOf(c *ir.Value) cell {
	if c.IsUndefOrPoison() {
		return cell{value: c, level: blank, chosen: c.Op == ir.OpUndef}
	}
	return cell{value: c, level: constant}
}

func hasRanges(t *ir.Type) bool { return t.IsInt() && t.Bits <= 64 }

func cellOfRange(t *ir.Type, r apint.Range) cell {
	switch k, single := r.Constant(); {
	case single:
		return cellOf(t.Const(k))
	case r.IsFull() || r.IsEmpty():
		return cell{level: anything}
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
	case other.level == unreached || c.level == anything:
		return false
	case c.level == unreached || c.level == blank && (other.level > blank || other.chosen):
		*c = other
		c.widenings = 0
	case other.level == blank || other.level == constant && other.value == c.value:
	case !hasRanges(t) || other.level == anything:
		*c = cell{level: anything}
	default:
		if union := c.bounds(t).Union(other.bounds(t)); c.level != bounded || union != c.bounds(t) {
			*c = cellOfRange(t, union)
			c.widenings = old.widenings
		}
	}
	c.chosen = chosen
	// An undef may become any value, but not poison.
	if chosen && (c.level == bounded || c.level == constant && !(facts.Query{}).NeverPoison(c.value)) {
		*c = cell{level: anything}
	}
	return *c != old
}

// raise is [cell.join] for a cell that others depend on, and so must stop changing.
func (c *cell) raise(other cell, t *ir.Type, allowance int) bool {
	if !c.join(other, t) {
		return false
	}
	if c.level == bounded {
		if c.widenings++; int(c.widenings) > allowance {
			*c = cell{level: anything}
		}
	}
	return true
}
