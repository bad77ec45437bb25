package link

import (
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// nodeTables hold the translation of one input's metadata.
type nodeTables struct {
	nodes    ir.Table[*ir.Node]
	opened   ir.Set     // the nodes whose operands have been put on the stack
	stack    []*ir.Node // the nodes that await translation
	unfilled []*ir.Node // those whose counterparts exist, but are still empty
}

// Node implements [ir.Translation]. Equal nodes of different inputs become one node, on which type-based alias analysis depends.
// A node that has an identity instead, being distinct or on a cycle, is empty until [unit.fillNodes].
// Chains may be long, so it does not recurse.
func (u *unit) Node(root *ir.Node) *ir.Node {
	if root == nil {
		return nil
	}
	for u.await(root); len(u.stack) > 0; {
		n := u.stack[len(u.stack)-1]
		if u.nodes.Get(n.ID()) == nil && u.opened.Add(n.ID()) {
			for _, op := range n.Ops() {
				u.await(op)
			}
			for _, field := range n.Fields() {
				u.await(field.Node())
			}
			continue
		}
		if u.stack = u.stack[:len(u.stack)-1]; u.nodes.Get(n.ID()) == nil {
			made := u.m.NewNode()
			made.SetTranslated(n, u.translated, u.Value)
			u.nodes.Set(n.ID(), u.m.Adopt(made))
		}
	}
	return u.translated(root)
}

func (u *unit) translated(n *ir.Node) *ir.Node {
	if n == nil {
		return nil
	}
	return u.nodes[n.ID()]
}

// await sees to it that a node is translated before the one that is on top of the stack now.
func (u *unit) await(n *ir.Node) {
	if n == nil || u.nodes.Get(n.ID()) != nil {
		return
	}
	switch entity, isShared := entityOf(n); {
	case isShared:
		u.share(n, entity)
	case n.Distinct || u.opened.Has(n.ID()):
		u.nodes.Set(n.ID(), u.m.NewNode())
		u.unfilled = append(u.unfilled, n)
	default:
		u.stack = append(u.stack, n)
	}
}

func (u *unit) fillNodes() {
	for i := 0; i < len(u.unfilled); i++ {
		n := u.unfilled[i]
		u.nodes[n.ID()].SetTranslated(n, u.Node, u.Value)
	}
	u.unfilled = nil
}

// A sourceEntity is a type of the source, or a member of one, that the one-definition rule makes the same in every input.
type sourceEntity struct{ identifier, tag, member string }

// A sharedNode is the one description of a [sourceEntity]: the first definition, or until there is one, the first declaration.
type sharedNode struct {
	node      *ir.Node
	isDefined bool
}

func entityOf(n *ir.Node) (sourceEntity, bool) {
	if n.Kind != ir.SpecialNode {
		return sourceEntity{}, false
	}
	member := ""
	switch {
	case n.Text() == "DICompositeType":
		entity := sourceEntity{identifier: n.Field("identifier").Unquoted(), tag: n.Field("tag").Text()}
		return entity, entity.identifier != "" && !isLocalType(n)
	case n.Text() == "DISubprogram" && !n.Distinct:
		member = n.Field("linkageName").Unquoted()
	case n.Text() == "DIDerivedType" && hasFlag(n, "DIFlagStaticMember"):
		member = n.Field("name").Unquoted()
	}
	if class := n.Scope(); member != "" && class != nil && class.Text() == "DICompositeType" {
		entity, isShared := entityOf(class)
		entity.member = member
		return entity, isShared
	}
	return sourceEntity{}, false
}

// maxScopeDepth bounds the classes and namespaces around a type that is shared.
const maxScopeDepth = 64

// isLocalType reports whether a type may be declared in a function. Each input describes its own copy of that function, and so of the type.
func isLocalType(t *ir.Node) bool {
	for range maxScopeDepth {
		if t = t.Scope(); t == nil {
			return false
		} else if t.Text() == "DISubprogram" || t.Text() == "DILexicalBlock" {
			break
		}
	}
	return true
}

func hasFlag(n *ir.Node, flag string) bool { return strings.Contains(n.Field("flags").Text(), flag) }

func (u *unit) share(n *ir.Node, entity sourceEntity) {
	shared, isDefinition := u.shared[entity], !hasFlag(n, "DIFlagFwdDecl")
	if shared == nil || isDefinition && !shared.isDefined {
		if shared == nil {
			shared = &sharedNode{node: u.m.NewNode()}
			u.shared[entity] = shared
		}
		shared.isDefined, u.unfilled = isDefinition, append(u.unfilled, n)
	}
	u.nodes.Set(n.ID(), shared.node)
}

// joinNamedMetadata joins the lists of one name, leaving out what an earlier input has listed.
func (l *linker) joinNamedMetadata() {
	type entry struct {
		list string
		node *ir.Node
	}
	position, listedBy := map[string]int{}, map[entry]*unit{}
	for _, u := range l.units {
		for _, named := range u.source.NamedMeta {
			if _, exists := position[named.Name]; !exists {
				position[named.Name], l.m.NamedMeta = len(l.m.NamedMeta), append(l.m.NamedMeta, ir.NamedMeta{Name: named.Name})
			}
			list := &l.m.NamedMeta[position[named.Name]]
			for _, n := range mapped(named.Ops, u.Node) {
				if by := listedBy[entry{named.Name, n}]; by == nil || by == u {
					listedBy[entry{named.Name, n}], list.Ops = u, append(list.Ops, n)
				}
			}
		}
		u.finish()
	}
	if at, exists := position[moduleFlags]; exists {
		l.m.NamedMeta[at].Ops = l.joinFlags()
	}
}
