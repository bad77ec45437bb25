package inline

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// maxFrames bounds the inlined calls that a location lists. Each copy renews the whole list, so a chain of wrappers would take its square.
// What lies deeper counts as the call that led there, and has no variables.
const maxFrames = 100

// metadata adapts the debug info and alias metadata of one copy to its new place.
type metadata struct {
	c         *copier
	inlinedAt *ir.Node // nil if the call has no location
	locations ir.NodeMap[inlined]
	renewed   ir.NodeMap[*ir.Node] // loops, scopes, lists of scopes and assignment ids
	held      []*ir.Record         // the callee's, until there is an instruction for them to stand before
	params    []scopedParam

	nodes  ir.NodeSlab
	chain  []*ir.Node
	copies []ir.Record
}

// inlined is what a location of the callee has become.
type inlined struct {
	*ir.Node
	frames int // of the original
}

func (md *metadata) start(c *copier) {
	md.c, md.inlinedAt, md.held, md.params = c, nil, md.held[:0], md.params[:0]
	md.locations.Clear()
	md.renewed.Clear()
	if loc := c.call.Loc; loc != nil && c.callee.Subprogram() != nil {
		// Two calls may share a line and a column, so each gets a node of its own.
		md.inlinedAt = md.nodes.New(c.caller.Module())
		md.inlinedAt.SetCopy(loc)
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
	return md.inline(loc).Node
}

// inline copies a location and the calls that it was inlined at. They all lead to a call that is new, so no equal ones exist yet.
func (md *metadata) inline(loc *ir.Node) inlined {
	outer := inlined{Node: md.inlinedAt}
	for md.chain = md.chain[:0]; loc != nil && loc.Kind == ir.LocationNode; loc = loc.InlinedAt() {
		if known := md.locations.Get(loc); known.Node != nil {
			outer = known
			break
		}
		md.chain = append(md.chain, loc)
	}
	for _, link := range slices.Backward(md.chain) {
		if outer.frames++; outer.frames <= maxFrames {
			copied := md.nodes.New(md.c.caller.Module())
			copied.SetLocation(link.Line, link.Column, link.Scope(), outer.Node, link.Step())
			copied.Distinct, outer.Node = link.Distinct, copied
		}
		md.locations.Set(link, outer)
	}
	return outer
}

func (md *metadata) loop(n *ir.Node) *ir.Node {
	if md.renewed.Get(n) == nil && len(n.Ops()) > 0 {
		md.renewed.Set(n, rewrite.RelocateLoop(md.c.caller.Module(), n, md.location))
	}
	return md.renewed.Get(n)
}

// renew returns this copy's own version of a distinct node, which may be nil.
func (md *metadata) renew(n *ir.Node) *ir.Node {
	if n != nil && md.renewed.Get(n) == nil {
		md.renewed.Set(n, md.c.caller.Module().CopyNode(n))
	}
	return md.renewed.Get(n)
}

func (md *metadata) hold(records []*ir.Record) {
	if md.inlinedAt != nil {
		md.held = append(md.held, records...)
	}
}

// release puts copies of the held records before an instruction.
func (md *metadata) release(before *ir.Value) {
	if len(md.held) == 0 {
		return
	}
	for _, original := range md.held {
		if loc := md.inline(original.Loc); loc.frames <= maxFrames {
			r := original.Mapped(md.c.value)
			r.Loc = loc.Node
			r.SetAssignment(md.renew(r.AssignID()), r.Address(), r.AddressExpr())
			md.copies = append(md.copies, r)
		}
	}
	before.AddRecords(md.copies...)
	md.held, md.copies = md.held[:0], md.copies[:0]
}
