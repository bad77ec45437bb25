package inline

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// maxReusedNodes bounds the map that is cleared and used again. Clearing takes as long as the map has ever been large.
const maxReusedNodes = 64

// maxFrames bounds the inlined calls that a location lists. Each copy renews the whole list, so a chain of wrappers would take its square.
// What lies deeper counts as the call that led there, and has no variables.
const maxFrames = 100

// withinFrames returns a location, or the innermost of the calls that it was inlined at, that has no more than maxFrames.
func withinFrames(loc *ir.Node) *ir.Node {
	frames := 0
	for outer := loc; outer != nil; outer = outer.InlinedAt() {
		if frames++; frames > maxFrames {
			loc = loc.InlinedAt()
		}
	}
	return loc
}

// metadata adapts the debug info and alias metadata of one copy to its new place.
type metadata struct {
	c         *copier
	inlinedAt *ir.Node              // nil if the call has no location
	renewed   map[*ir.Node]*ir.Node // locations, loops, scopes, lists of scopes and assignment ids
	held      []*ir.Record          // the callee's, until there is an instruction for them to stand before
	params    []scopedParam
}

func (md *metadata) start(c *copier) {
	*md = metadata{c: c, renewed: md.renewed, held: md.held[:0], params: md.params[:0]}
	if md.renewed == nil || len(md.renewed) > maxReusedNodes {
		md.renewed = map[*ir.Node]*ir.Node{}
	}
	clear(md.renewed)
	if loc := c.call.Loc; loc != nil && c.callee.Subprogram() != nil {
		// Two calls may share a line and a column, so each gets a node of its own.
		md.inlinedAt = c.caller.Module().CopyNode(loc)
		md.inlinedAt.Distinct = true
	}
	md.declareScopes()
}

// adapt completes the copy of an instruction, which has been inserted.
func (md *metadata) adapt(original, copied *ir.Value) {
	md.release(copied)
	switch call := md.c.call; {
	case md.inlinedAt != nil && original.Loc != nil:
		copied.Loc = md.location(original.Loc)
	case md.inlinedAt == nil || original.Op.IsCall():
		copied.Loc = call.Loc
		if call.Loc == nil && original.Op.IsCall() {
			copied.Loc = md.c.caller.UnknownLocation()
		}
	}
	for _, a := range copied.Attachments().List() {
		switch a.Kind {
		case ir.MetaLoop:
			copied.SetMeta(a.Kind, md.loop(a.Node))
		case ir.MetaAssignID:
			copied.SetMeta(a.Kind, md.renew(a.Node))
		}
	}
	if !original.Op.IsPure() {
		md.adaptScopes(original, copied)
	}
}

// location returns a location of the callee as inlined at the call, or nil if that has none.
func (md *metadata) location(loc *ir.Node) *ir.Node {
	if md.inlinedAt == nil {
		return nil
	}
	if known := md.renewed[loc]; known != nil {
		return known
	}
	chain := make([]*ir.Node, 0, 8)
	outer := md.inlinedAt
	for loc = withinFrames(loc); loc != nil; loc = loc.InlinedAt() {
		if known := md.renewed[loc]; known != nil {
			outer = known
			break
		}
		chain = append(chain, loc)
	}
	m := md.c.caller.Module()
	for _, link := range slices.Backward(chain) {
		key := *link
		key.Ops = []*ir.Node{link.Scope(), outer}
		if link.Distinct {
			outer = m.CopyNode(&key)
		} else {
			outer = m.Unique(&key)
		}
		md.renewed[link] = outer
	}
	return outer
}

func (md *metadata) loop(n *ir.Node) *ir.Node {
	if md.renewed[n] == nil && len(n.Ops) > 0 {
		md.renewed[n] = rewrite.RelocateLoop(md.c.caller.Module(), n, md.location)
	}
	return md.renewed[n]
}

// renew returns this copy's own version of a distinct node, which may be nil.
func (md *metadata) renew(n *ir.Node) *ir.Node {
	if n != nil && md.renewed[n] == nil {
		md.renewed[n] = md.c.caller.Module().CopyNode(n)
	}
	return md.renewed[n]
}

func (md *metadata) hold(records []*ir.Record) {
	if md.inlinedAt != nil {
		md.held = append(md.held, records...)
	}
}

// release puts copies of the held records before an instruction.
func (md *metadata) release(before *ir.Value) {
	for _, original := range md.held {
		if withinFrames(original.Loc) != original.Loc {
			continue
		}
		r := original.Mapped(md.c.value)
		r.Loc, r.AssignID = md.location(r.Loc), md.renew(r.AssignID)
		before.AddRecord(r)
	}
	md.held = md.held[:0]
}
