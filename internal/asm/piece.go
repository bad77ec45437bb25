package asm

import (
	"errors"
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/ir"
)

// This file reads and writes the small pieces of IR that the library hands out one at a time.

// ValueText returns an instruction in full, and any other value as an operand with its type.
func ValueText(v *ir.Value) string {
	p := printer{numbering: newLocalNumbering(v.Module())}
	if f := v.Func(); f != nil {
		p.names.assign(f)
	}
	if v.IsInstr() {
		p.instr(v)
	} else {
		p.operand(v)
	}
	return string(p.out)
}

// BlockText returns a block with its label.
func BlockText(b *ir.Block) string {
	p := &NewNamer(b.Func).p
	p.basicBlock(b)
	return strings.TrimPrefix(string(p.out), "\n")
}

// NodeText returns metadata. If that is a node, it is !0, and its definition is followed by those of the tuples in it.
func NodeText(m *ir.Module, n *ir.Node) string {
	p := printer{numbering: newLocalNumbering(m)}
	if isInline(n) {
		p.metadata(n)
		return string(p.out)
	}
	p.node(n)
	for i := 0; i < len(p.nodes); i++ {
		if i == 0 || p.nodes[i].Kind == ir.TupleNode { // debug nodes lead to the whole program
			p.nodeDefinition(p.nodes[i])
		}
	}
	return strings.TrimSuffix(string(p.out), "\n")
}

// AttrText returns an attribute as it stands on a parameter.
func AttrText(a ir.Attr) string {
	var p printer
	p.attr(a, false)
	return string(p.out)
}

// ParseAttr reads what [AttrText] writes, if that names no struct.
func ParseAttr(m *ir.Module, text string) (a ir.Attr, err error) {
	err = parsePiece(m, text, func(p *parser) {
		var ok bool
		if a, ok = p.attr(false); !ok || a.Kind == ir.OtherAttr && strings.HasSuffix(a.Name, "memonly") { // LLVM 14's, which memory(…) replaces
			p.expected("an attribute")
		}
	})
	return a, err
}

// ParseConvention returns the form that the IR keeps of a calling convention's keyword.
func ParseConvention(text string) (convention string, err error) {
	err = parsePiece(nil, text, func(p *parser) {
		if convention = p.callingConvention(); p.pos == 0 {
			p.expected("a calling convention")
		}
	})
	return convention, err
}

// A pieceParser is large, and the reader of bitcode needs one for each attribute, so they are used again.
type pieceParser struct {
	parser parser
	reader reader
}

var pieceParsers = sync.Pool{New: func() any { return new(pieceParser) }}

func parsePiece(m *ir.Module, text string, read func(*parser)) error {
	both := pieceParsers.Get().(*pieceParser)
	defer func() {
		*both = pieceParser{}
		pieceParsers.Put(both)
	}()
	p := &both.parser
	p.src, p.reader, both.reader.m, both.reader.input = text, &both.reader, m, text
	p.try(func() {
		p.next()
		if read(p); p.pos != len(text) {
			p.expected("nothing more")
		}
	})
	if p.fault != nil {
		return errors.New(p.fault.message)
	}
	return nil
}
