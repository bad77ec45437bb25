package coro

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
)

// An object is memory on the stack: an alloca, or a parameter that is passed by value.
func isObject(v *ir.Value) bool {
	return v.Op == ir.OpAlloca || v.Op == ir.OpParam && v.ValueAttr(ir.ByVal) != nil
}

// extentOf returns an object's size and alignment, if the size is a constant.
func extentOf(object *ir.Value) (size, align int64, ok bool) {
	if object.Op == ir.OpAlloca {
		size, ok = object.AllocaSize()
		return size, object.Align(), ok && !object.Has(ir.InAlloca) && !object.Has(ir.SwiftError)
	}
	t := object.ValueAttr(ir.ByVal).Type
	if stated := object.ValueAttr(ir.Align); stated != nil {
		return t.Size(), int64(stated.Int), true
	}
	return t.Size(), t.Align(), true
}

// staysOnStack reports whether the front end, or the exception tables of Windows, need an object to be no part of the frame.
func staysOnStack(object *ir.Value) bool {
	return object.Attachments().Get(ir.MetaOutsideFrame) != nil ||
		ir.Any(object.Users(), func(user *ir.Value) bool { return user.Op == ir.OpCatchPad })
}

func eraseLifetimeMarkers(object *ir.Value) {
	for _, user := range object.UserList() {
		if user.Intrinsic().IsLifetime() {
			user.Erase()
		}
	}
}

// A usage is what is done with an object, and with the pointers that are derived from it.
type usage struct {
	object  *ir.Value
	users   []*ir.Value
	escapes []*ir.Value // the users after which unseen code may have the address
	derived []*ir.Value
}

func usageOf(object *ir.Value) *usage {
	u, seen := &usage{object: object}, map[*ir.Value]bool{}
	for work := []*ir.Value{object}; len(work) > 0; work = work[1:] {
		for use := range work[0].Uses() {
			user := use.User()
			u.users = append(u.users, user)
			// To compare an address is enough: a copy of the object in each part would have another.
			captured, derives := pointers.UseCaptures(use)
			if captured&^ir.CapturesNullness != 0 {
				u.escapes = append(u.escapes, user)
			}
			if derives && !seen[user] {
				seen[user], work, u.derived = true, append(work, user), append(u.derived, user)
			}
		}
	}
	return u
}

// overwrites reports whether nothing that the object held before one of its users can be read after it.
func (u *usage) overwrites(user *ir.Value) bool {
	size, _, _ := extentOf(u.object)
	if user.Op == ir.OpStore {
		return user.Address() == u.object && user.AccessType().HasFixedSize() && user.AccessType().StoreSize() >= size
	}
	return user.Intrinsic().IsLifetime()
}

// extremes returns, for each block that holds some of the instructions, the first of those there, or the last.
func extremes(instrs []*ir.Value, last bool) map[*ir.Block]*ir.Value {
	found := map[*ir.Block]*ir.Value{}
	for _, v := range instrs {
		if old := found[v.Block()]; old == nil || old.Precedes(v) == last {
			found[v.Block()] = v
		}
	}
	return found
}

// isReadAfterResuming reports whether a use of an object may read what it held at a suspension. An escape counts as a read,
// which stands for all that unseen code does later, provided that no suspension follows it.
func (c *coroutine) isReadAfterResuming(u *usage) bool {
	first, live := extremes(u.users, false), c.newSearch()
	for _, user := range u.users {
		if first[user.Block()] == user && !u.overwrites(user) {
			live.add(user.Block())
		}
	}
	return len(live.backToEntries(func(b *ir.Block) bool { return first[b] != nil || b == homeOf(u.object) })) > 0
}

// precedesSuspension reports whether a path leads from one of some instructions to a suspension.
func (c *coroutine) precedesSuspension(instrs []*ir.Value) bool {
	reached := c.newSearch()
	for _, v := range instrs {
		reached.add(v.Block().Succs()...)
	}
	for b := range reached.all {
		if c.startedAt.Get(b.ID()) != nil {
			return true
		}
		reached.add(b.Succs()...)
	}
	return false
}

// blocksWithin returns the blocks whose start a path comes to from one of some instructions, without passing one of some others.
func (c *coroutine) blocksWithin(from, until []*ir.Value) *search {
	reached, last := c.newSearch(), extremes(slices.Concat(from, until), true)
	for _, v := range from {
		if last[v.Block()] == v {
			reached.add(v.Block().Succs()...)
		}
	}
	for b := range reached.all {
		if last[b] == nil {
			reached.add(b.Succs()...)
		}
	}
	return reached
}

// lifetime returns whether an object's markers bound all its escapes, and whether they let it be alive at a suspension.
func (c *coroutine) lifetime(u *usage) (isBounded, spansSuspension bool) {
	var starts, ends []*ir.Value
	for user := range u.object.Users() {
		switch user.Intrinsic() {
		case ir.LifetimeStart:
			starts = append(starts, user)
		case ir.LifetimeEnd:
			ends = append(ends, user)
		}
	}
	alive := c.blocksWithin(starts, ends)
	spansSuspension = slices.ContainsFunc(alive.work, func(b *ir.Block) bool { return c.startedAt.Get(b.ID()) != nil })
	// An address that escapes ahead of the lifetime may wait out a suspension, and be used within it.
	first := extremes(starts, false)
	isAhead := func(escape *ir.Value) bool {
		start := first[escape.Block()]
		return !alive.has(escape.Block()) && (start == nil || escape.Precedes(start))
	}
	return len(starts) > 0 && !slices.ContainsFunc(u.escapes, isAhead), spansSuspension
}

// objectsForFrame returns the objects, other than the promise, whose content or address has to outlast a suspension.
// Each part has its own copy of the others.
func (c *coroutine) objectsForFrame(crossings []crossing) (objects []*ir.Value) {
	var crossing ir.Set
	for _, x := range crossings {
		crossing.Add(x.value.ID())
	}
	crosses := func(v *ir.Value) bool { return crossing.Has(v.ID()) }
	for _, v := range slices.Concat(c.Params, slices.Collect(c.Instrs())) {
		if !isObject(v) || v == c.id.Arg(idPromise) {
			continue
		}
		u := usageOf(v)
		isBounded, spansSuspension := c.lifetime(u)
		_, _, hasFixedSize := extentOf(v)
		needsFrame := false
		switch {
		case v.Op == ir.OpAlloca && staysOnStack(v):
		case slices.ContainsFunc(u.derived, crosses) || crosses(v):
			needsFrame = true
		case !hasFixedSize:
		case isBounded && len(u.escapes) > 0:
			needsFrame = spansSuspension
		case c.precedesSuspension(u.escapes):
			needsFrame = true
		case spansSuspension && c.Has(ir.OptNone):
			needsFrame = true // a debugger can then show the variable for as long as it is in scope
		default:
			// What is first used after the last suspension may still be in use when the frame has been freed.
			needsFrame = c.precedesSuspension(u.users) && c.isReadAfterResuming(u)
		}
		if needsFrame && !hasFixedSize {
			c.refuse("%v has no fixed size, and lives across a suspension", v)
		} else if needsFrame {
			objects = append(objects, v)
		}
		// Only an alloca can have markers; and a part would see the end of this lifetime, but not its start.
		if needsFrame || spansSuspension {
			eraseLifetimeMarkers(v)
		}
	}
	return objects
}
