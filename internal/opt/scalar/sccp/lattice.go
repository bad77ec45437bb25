package sccp

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

const (
	maxWidenings = 4 // times that a range grows before it is widened to a limit. A counter would otherwise count
	maxMembers   = 8 // of an aggregate whose members have cells of their own
)

type level uint8

const (
	unreached level = iota
	undefined       // undef or poison, which may turn out to be any constant
	constant
	bounded // an integer of at most 64 bits, in a range
	split   // a small aggregate, with a cell for each member
	nonNull // a pointer
	overdefined
)

// A cell is what is known of a value. It only ever rises through the levels.
type cell struct {
	value       *ir.Value // if undefined or constant
	first, last uint64    // if bounded
	members     *[]cell   // if split; never edited, so cells may share it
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

// isNonNull reports whether a pointer's cell rules out null.
func (c *cell) isNonNull() bool {
	return c.level == nonNull || c.level == constant && facts.Query{}.NonZero(c.value)
}

// join raises c to cover another cell too, and reports whether that changed it.
func (c *cell) join(other cell, t *ir.Type) bool {
	old := *c
	chosen := c.chosen || other.chosen
	switch {
	case other.level == unreached || c.level == overdefined:
		return false
	case hasMembers(t) && c.level != unreached && other.level != overdefined:
		return other != old && c.joinMembers(other, t)
	// Poison gives way to anything, and undef to all but poison.
	case c.level == unreached || c.level == undefined && (other.level > undefined || other.chosen):
		*c = other
		c.widenings = 0
	case other.level == undefined || other.level == constant && other.value == c.value:
	case t.IsPtr() && c.isNonNull() && other.isNonNull():
		*c = cell{level: nonNull}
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
	if chosen && (c.level == bounded || c.level == nonNull || c.level == constant && !(facts.Query{}).NeverPoison(c.value)) {
		*c = top
	}
	return *c != old
}

// raise is [cell.join] for a cell that others depend on, and so must stop changing.
func (c *cell) raise(other cell, t *ir.Type, allowance int) bool {
	old := *c
	if !c.join(other, t) {
		return false
	}
	c.limit(old, t, allowance)
	return true
}

// limit widens a cell that has just risen from old, if it has done so too often.
func (c *cell) limit(old cell, t *ir.Type, allowance int) {
	switch {
	case c.level == bounded:
		c.widenings++
		if widenings := c.widenings; int(widenings) > allowance && old.level >= constant {
			*c = cellOfRange(t, widen(old.bounds(t), c.bounds(t)))
			c.widenings = widenings
		}
	case c.level == split && old.level != unreached:
		members := slices.Clone(*c.members)
		for i := range members {
			if before := old.member(i); members[i] != before {
				members[i].limit(before, t.Member(i), allowance)
			}
		}
		*c = cellOfMembers(members)
	}
}

// widen moves each end of a range that has grown to a limit, of which there are just three: zero, and the signed
// extremes (Cousot and Cousot's widening). An end that stood still stays, so a sum that only grows keeps its sign.
func widen(old, grown apint.Range) apint.Range {
	low, high, width := grown.SMin(), grown.SMax(), grown.Width()
	switch {
	case low == old.SMin():
	case low.IsNegative():
		low = apint.MinSigned(width)
	default:
		low = apint.Zero(width)
	}
	if high != old.SMax() {
		high = apint.MaxSigned(width)
	}
	return apint.Span(low, high)
}
