package ipo

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// GlobalSplit makes a variable of each vtable in a group, so that those which nothing points to can go.
//
//	@group = internal constant { [3 x ptr], [3 x ptr] } …              @group.1 = internal constant [3 x ptr] …
//	getelementptr inrange(-16, 8) (i8, ptr @group, i64 40)      =>      getelementptr (i8, ptr @group.1, i64 16)
//
// It is legal when every reference to a local struct says, with inrange, that it stays within one member.
var GlobalSplit = &pass.Pass{
	Name:    "globalsplit",
	Summary: "split a group of vtables into its members",
	Module:  splitGroups,
}

func splitGroups(m *pass.Module) {
	references := referencesToGroups(m.Module)
	with, split := map[*ir.Value]*ir.Value{}, map[*ir.Global]bool{}
	for _, g := range slices.Clone(m.Vars) {
		if len(references[g]) == 0 || slices.ContainsFunc(references[g], func(c *ir.Value) bool { return memberInRange(g, c) < 0 }) {
			continue
		}
		members := map[int]*ir.Global{}
		for _, c := range references[g] {
			i := memberInRange(g, c)
			if members[i] == nil {
				members[i] = newMember(m.Module, g, i)
			}
			offset, _ := c.ConstOffset() // which memberInRange has found constant
			with[c] = addressPoint{members[i], offset - g.ValueType.Offset(i)}.address()
		}
		split[g] = true
		m.Count("groups split", 1)
	}
	rewrite.ReplaceGlobals(m.Module, with)
	m.Remove(func(g *ir.Global) bool { return split[g] })
}

func isGroup(g *ir.Global) bool {
	return g != nil && g.Linkage.IsLocal() && g.Constant && g.HasDefinitiveInit() && g.ValueType.Kind == ir.StructKind && g.Section == "" && g.Comdat == nil
}

// referencesToGroups returns, for each variable that might be split, the GEPs that point into it; and itself, if it is used in any other way.
func referencesToGroups(m *ir.Module) map[*ir.Global][]*ir.Value {
	references := map[*ir.Global][]*ir.Value{}
	var seen ir.Set
	var visit func(c *ir.Value)
	visit = func(c *ir.Value) {
		switch {
		case c == nil || !c.MayHoldGlobal() || !seen.Add(c.ID()):
		case isGroup(c.Global()):
			references[c.Global()] = append(references[c.Global()], c)
		case c.Opcode() == ir.OpGEP && isGroup(c.Arg(0).Global()) && !slices.ContainsFunc(c.AppendArgs(nil)[1:], (*ir.Value).MayHoldGlobal):
			references[c.Arg(0).Global()] = append(references[c.Arg(0).Global()], c)
		default:
			for _, arg := range c.Args() {
				visit(arg)
			}
		}
	}
	for g := range m.Globals() {
		for _, c := range globals.StaticOperands(g) {
			visit(*c)
		}
	}
	for _, f := range m.Funcs {
		for _, use := range f.GlobalUses() {
			visit(use.Value())
		}
	}
	return references
}

// memberInRange returns the member of a group that a reference's inrange covers exactly, or -1.
func memberInRange(g *ir.Global, c *ir.Value) int {
	var start, end int64
	if _, err := fmt.Sscanf(c.InRange(), "%d, %d", &start, &end); err != nil || !c.Type.IsPtr() {
		return -1
	}
	offset, isConstant := c.ConstOffset()
	for i, t := range g.ValueType.Fields {
		if at := g.ValueType.Offset(i); isConstant && offset+start == at && end-start == t.Size() && start <= 0 && end >= 0 {
			return i
		}
	}
	return -1
}

// newMember returns a variable like one member of a group, with the address points that lie in that.
func newMember(m *ir.Module, g *ir.Global, i int) *ir.Global {
	t, start := g.ValueType.Member(i), g.ValueType.Offset(i)
	member := m.NewVar(g.Name()+"."+strconv.Itoa(i), t, g.Value.Type.AddrSpace)
	member.CopyProperties(g)
	member.Init, member.Align = g.Init.Member(i), ir.AlignAt(cmp.Or(g.Align, g.ValueType.Align()), start)
	var meta ir.Attachments
	for _, a := range g.Meta.List() {
		// An address point follows its vtable's header, and is at its end if there are no virtual functions.
		switch offset, _ := a.Node.Op(0).AsUint(); {
		case a.Kind == metaVisibility:
			meta = append(meta, a)
		case a.Kind == metaType && max(int64(offset), 1) > start && int64(offset) <= start+t.Size():
			meta = append(meta, ir.Attachment{Kind: a.Kind, Node: m.Tuple(m.Int(64).Int(int64(offset)-start).AsMeta(), a.Node.Op(1))})
		}
	}
	if meta != nil {
		member.Meta = &meta
	}
	return member
}
