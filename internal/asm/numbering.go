package asm

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A numbering gives numbers to metadata, attribute groups and unnamed globals.
//
// For a module it is complete before printing starts, so that workers can share it. For a lone
// function it is filled in on the way, and looks at nothing that another worker may be editing.
type numbering struct {
	m         *ir.Module
	byID      []int32       // of a module: 1 + the number of each node and group
	local     map[int]int32 // of a lone function: the same
	nodes     []*ir.Node
	groups    []*ir.AttrSet
	unnamed   map[*ir.Global]int
	stack     []*ir.Node
	locations ir.NodeSet // equal ones share a number
}

func newLocalNumbering(m *ir.Module) *numbering { return &numbering{m: m, local: map[int]int32{}} }

// numberModule numbers everything in the order of first use.
func numberModule(m *ir.Module) *numbering {
	n := &numbering{m: m, byID: make([]int32, m.NumIDs())}
	n.numberGlobals()
	for _, g := range slices.Concat(m.Vars, m.Aliases) {
		n.visitAll(g.Meta)
		n.group(g.VarAttrs)
	}
	for _, named := range m.NamedMeta {
		for _, op := range named.Ops {
			n.visit(op)
		}
	}
	for _, f := range m.Funcs {
		n.group(f.Attrs().Fn)
	}
	for _, f := range m.Funcs {
		n.visitAll(f.Meta)
		for b := f.Entry(); b != nil; b = b.Next() {
			for v := b.First(); v != nil; v = v.Next() {
				n.visitInstr(v, f.HasRecords())
			}
		}
	}
	return n
}

func (n *numbering) numberGlobals() {
	n.unnamed = map[*ir.Global]int{}
	for g := range n.m.Globals() {
		if g.Name() == "" {
			n.unnamed[g] = len(n.unnamed)
		}
	}
}

func (n *numbering) global(g *ir.Global) int {
	if n.unnamed == nil {
		n.numberGlobals()
	}
	return n.unnamed[g]
}

func (n *numbering) visitInstr(v *ir.Value, hasRecords bool) {
	if hasRecords {
		for _, r := range v.Records() {
			for _, node := range [...]*ir.Node{r.Variable, r.Expr, r.AssignID(), r.AddressExpr(), r.Loc} {
				n.visit(node)
			}
		}
	}
	if v.Op.IsCall() || v.Op.IsPad() {
		n.group(v.Site().Attrs.Fn)
		for _, arg := range v.Args() {
			if arg != nil && arg.Op == ir.OpMetadata {
				n.visit(arg.Node())
			}
		}
	}
	if v.Loc != nil {
		n.visit(v.Loc)
	}
	if v.Attachments() != nil {
		n.visitAll(v.Attachments())
	}
}

func (n *numbering) visitAll(attached *ir.Attachments) {
	for _, a := range inWrittenOrder(attached) {
		n.visit(a.Node)
	}
}

// visit numbers a node and then all that it leads to. Chains may be long, so it does not recurse.
func (n *numbering) visit(root *ir.Node) {
	if root == nil || n.byID[root.ID()] != 0 {
		return
	}
	push := func(node *ir.Node) {
		if node != nil && n.byID[node.ID()] == 0 && !isInline(node) {
			n.stack = append(n.stack, node)
		}
	}
	for push(root); len(n.stack) > 0; {
		node := n.stack[len(n.stack)-1]
		if n.stack = n.stack[:len(n.stack)-1]; n.byID[node.ID()] != 0 {
			continue
		}
		if node.Kind == ir.LocationNode && !node.Distinct {
			if first := n.locations.First(node); first != node {
				n.byID[node.ID()] = n.byID[first.ID()]
				continue
			}
		}
		n.nodes = append(n.nodes, node)
		n.byID[node.ID()] = int32(len(n.nodes))
		for _, field := range slices.Backward(node.Fields()) {
			if field.Ref() != nil && field.Name() == bareTupleField {
				for _, op := range slices.Backward(field.Ref().Ops()) {
					push(op)
				}
			} else {
				push(field.Ref())
			}
		}
		for _, op := range slices.Backward(node.Ops()) {
			push(op)
		}
	}
}

// isInline reports whether a node is written where it is used, and has no number.
func isInline(n *ir.Node) bool {
	return n.Kind == ir.StringNode || n.Kind == ir.ConstNode || n.Kind == ir.ExprNode
}

func (n *numbering) node(node *ir.Node) int {
	if n.local == nil {
		return int(n.byID[node.ID()]) - 1
	}
	if n.local[node.ID()] == 0 {
		n.nodes = append(n.nodes, node)
		n.local[node.ID()] = int32(len(n.nodes))
	}
	return int(n.local[node.ID()]) - 1
}

func (n *numbering) group(s *ir.AttrSet) int {
	if s == nil {
		return -1
	}
	if n.byID[s.ID()] == 0 {
		n.groups = append(n.groups, s)
		n.byID[s.ID()] = int32(len(n.groups))
	}
	return int(n.byID[s.ID()]) - 1
}

// attachmentOrder is the order in which LLVM writes the kinds that it knows. Others follow, as they came.
var attachmentOrder = [...]ir.MetaKind{
	"dbg", "tbaa", "prof", "fpmath", "range", "tbaa.struct", "invariant.load", "alias.scope", "noalias", "nontemporal",
	"llvm.mem.parallel_loop_access", "nonnull", "dereferenceable", "dereferenceable_or_null", "make.implicit",
	"unpredictable", "invariant.group", "align", "llvm.loop", "type", "section_prefix", "absolute_symbol", "associated",
	"callees", "irr_loop", "llvm.access.group", "callback", "llvm.preserve.access.index", "vcall_visibility", "noundef",
	"annotation", "nosanitize", "func_sanitize", "exclude", "memprof", "callsite", "kcfi_type", "pcsections", "DIAssignID",
}

func inWrittenOrder(attached *ir.Attachments) []ir.Attachment {
	list := attached.List()
	if len(list) < 2 {
		return list
	}
	rank := func(a ir.Attachment) int { return int(uint8(slices.Index(attachmentOrder[:], a.Kind))) }
	order := func(a, b ir.Attachment) int { return rank(a) - rank(b) }
	if !slices.IsSortedFunc(list, order) {
		list = slices.Clone(list)
		slices.SortStableFunc(list, order)
	}
	return list
}
