package asm

import (
	"strconv"

	"github.com/gyre/gyre/internal/ir"
)

// appendMetaName appends the name of a kind or a list of metadata, with its sigil and escapes.
func appendMetaName(out []byte, name string) []byte {
	out = append(out, '!')
	for i := range len(name) {
		if c := name[i]; isNameChar(c) && (i > 0 || !isDigit(c)) {
			out = append(out, c)
		} else {
			out = appendHex(append(out, '\\'), uint64(c), 2)
		}
	}
	return out
}

func (p *printer) metaName(name string) { p.out = appendMetaName(p.out, name) }

func (p *printer) attachments(attached *ir.Attachments, separator string) {
	for _, a := range inWrittenOrder(attached) {
		p.str(separator)
		p.metaName(string(a.Kind))
		p.char(' ')
		p.metadata(a.Node)
	}
}

// metadata writes a use of a node.
func (p *printer) metadata(n *ir.Node) {
	switch {
	case n == nil || n.Kind == ir.ConstNode && IsGone(n.Value()):
		p.str("null")
	case !isInline(n):
		p.char('!')
		p.int(p.node(n))
	case n.Kind == ir.StringNode:
		p.char('!')
		p.quoted(n.Text())
	case n.Kind == ir.ConstNode:
		p.operand(n.Value())
	default:
		p.special(n)
	}
}

// IsGone reports whether a constant refers to something that has been deleted, as only metadata may.
func IsGone(c *ir.Value) bool {
	if c.IsGlobal() {
		return c.Global().IsRemoved()
	}
	return c.AnyArg(IsGone) || c.Op == ir.OpBlockAddress && c.AddressedBlock().Func.IsDeclaration()
}

func (p *printer) tuple(ops []*ir.Node) {
	p.char('{')
	for i, op := range ops {
		p.strIf(i > 0, ", ")
		p.metadata(op)
	}
	p.char('}')
}

func (p *printer) nodeDefinition(n *ir.Node) {
	p.metadata(n)
	p.str(" = ")
	p.strIf(n.Distinct, "distinct ")
	switch n.Kind {
	case ir.TupleNode:
		p.char('!')
		p.tuple(n.Ops())
	case ir.LocationNode:
		p.location(n)
	default:
		p.special(n)
	}
	p.char('\n')
}

func (p *printer) location(n *ir.Node) {
	p.str("!DILocation(line: ")
	if p.int(int(n.Line)); n.Column != 0 {
		p.str(", column: ")
		p.int(int(n.Column))
	}
	p.str(", scope: ")
	if p.metadata(n.Scope()); n.InlinedAt() != nil {
		p.str(", inlinedAt: ")
		p.metadata(n.InlinedAt())
	}
	step := n.Step()
	if p.strIf(step.IsImplicitCode, ", isImplicitCode: true"); step.AtomGroup != 0 {
		p.str(", atomGroup: ")
		p.out = strconv.AppendUint(p.out, step.AtomGroup, 10)
	}
	if step.AtomRank != 0 {
		p.str(", atomRank: ")
		p.int(int(step.AtomRank))
	}
	p.char(')')
}

// special writes a specialised node or an expression.
func (p *printer) special(n *ir.Node) {
	p.metaName(n.Text())
	p.char('(')
	for i, word := range n.AllWords() {
		p.strIf(i > 0, ", ")
		p.str(word)
	}
	for i, field := range n.Fields() {
		p.strIf(i > 0, ", ")
		switch p.out = append(append(p.out, field.Name()...), ':', ' '); {
		case !field.IsRef():
			p.out = field.AppendText(p.out)
		case field.Ref() != nil && field.Name() == bareTupleField:
			p.tuple(field.Ref().Ops())
		default:
			p.metadata(field.Ref())
		}
	}
	p.char(')')
}

func (p *printer) record(r *ir.Record) {
	node := func(n *ir.Node) {
		p.metadata(n)
		p.str(", ")
	}
	p.str("    #")
	p.str(r.Kind.String())
	p.char('(')
	switch {
	case r.Kind == ir.DbgLabel:
	case r.ArgList:
		p.str("!DIArgList(")
		for i, v := range r.Values() {
			p.strIf(i > 0, ", ")
			p.recordValue(v)
		}
		p.str("), ")
	case len(r.Values()) == 0:
		p.str("!{}, ")
	default:
		p.recordValue(r.Values()[0])
		p.str(", ")
	}
	if node(r.Variable); r.Kind != ir.DbgLabel {
		node(r.Expr)
	}
	if r.Kind == ir.DbgAssign {
		node(r.AssignID())
		p.recordValue(r.Address())
		p.str(", ")
		node(r.AddressExpr())
	}
	p.metadata(r.Loc)
	p.str(")\n")
}

// recordValue writes what a record refers to. A record keeps nothing alive, so that may be gone.
func (p *printer) recordValue(v *ir.Value) {
	switch {
	case v == nil:
		p.str("!{}")
	case v.IsConst() && IsGone(v) || v.IsErased() || v.IsInstr() && v.Block() == nil:
		p.typ(v.Type)
		p.str(" poison")
	default:
		p.operand(v)
	}
}
