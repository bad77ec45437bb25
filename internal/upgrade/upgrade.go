// Package upgrade turns the forms of older versions of LLVM into today's, for the readers of text and of bitcode alike.
package upgrade

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// Attr returns the attribute that a keyword with no argument stands for.
func Attr(word string) ir.Attr {
	if word == "nocapture" {
		return ir.CapturesNone.Attr()
	}
	if kind := ir.AttrKindOf(word); kind != ir.OtherAttr {
		return ir.Attr{Kind: kind}
	}
	return ir.Attr{Kind: ir.OtherAttr, Name: word}
}

// Effects replaces the function attributes that came before memory(…).
func Effects(attrs []ir.Attr) []ir.Attr {
	effects, arg, hidden := ir.AnyEffects, ir.ArgMem.Only(ir.ReadWrite), ir.InaccessibleMem.Only(ir.ReadWrite)
	attrs = slices.DeleteFunc(attrs, func(a ir.Attr) bool {
		word := a.Kind.String()
		if a.Kind == ir.OtherAttr {
			word = a.Name
		}
		switch word {
		case "readnone":
			effects = ir.NoEffects
		case "readonly":
			effects &= ir.ReadsAll
		case "writeonly":
			effects &= ir.WritesAll
		case "argmemonly":
			effects &= arg
		case "inaccessiblememonly":
			effects &= hidden
		case "inaccessiblemem_or_argmemonly":
			effects &= arg | hidden
		default:
			return false
		}
		return true
	})
	if effects != ir.AnyEffects {
		attrs = append(attrs, effects.Attr())
	}
	return attrs
}

// tbaa turns a scalar type, as the oldest access tags were, into an access to it at offset 0.
func tbaa(m *ir.Module, tag *ir.Node) *ir.Node {
	if tag.Kind != ir.TupleNode || tag.Op(0) == nil || tag.Op(0).Kind != ir.StringNode && len(tag.Ops()) >= 3 {
		return tag
	}
	zero := m.Int(64).Zero().AsMeta()
	if len(tag.Ops()) == 3 {
		scalar := m.Tuple(tag.Ops()[:2]...)
		return m.Tuple(scalar, scalar, zero, tag.Ops()[2])
	}
	return m.Tuple(tag, tag, zero)
}

// Attach adds metadata to the list for an instruction, in place of any of the same kind. A location goes to the instruction itself.
func Attach(list []ir.Attachment, v *ir.Value, kind ir.MetaKind, n *ir.Node) []ir.Attachment {
	switch kind {
	case ir.MetaDbg:
		v.Loc = n
		return list
	case ir.MetaTBAA:
		n = tbaa(v.Module(), n)
	}
	for i := range list {
		if list[i].Kind == kind {
			list[i].Node = n
			return list
		}
	}
	return append(list, ir.Attachment{Kind: kind, Node: n})
}
