package asm

import (
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// An outliner makes the first pass over the text.
type outliner struct {
	*parser
	nextGlobal int // the least number that an unnamed global may have
}

func (r *reader) readOutline() {
	o := outliner{parser: r.parser(0)}
	o.next()
	if looksLikeC(o.src[o.pos:]) {
		failAt(o.pos, "%s", sourceHint)
	}
	o.target()
	for o.kind != tEOF {
		o.entity()
	}
	o.settleTypes()
	r.outlined = true
	o.pinBlocks()
}

// target reads the lines that open a module, on which the meaning of the rest depends.
func (o *outliner) target() {
	layout, layoutPos := "", 0
	for o.is("target") || o.is("source_filename") {
		field := &o.m.SourceName
		if o.acceptAny("target", "source_filename") == "target" {
			switch o.acceptAny("triple", "datalayout") {
			case "triple":
				field = &o.m.Triple
			case "datalayout":
				field, layoutPos = &layout, o.pos
			default:
				o.expected("'triple' or 'datalayout'")
			}
		}
		o.expect('=')
		*field = o.string()
	}
	check(layoutPos, o.opts.SetTarget(o.m, layout))
}

func (o *outliner) entity() {
	name := o.token
	switch o.kind {
	case tWord:
		o.keywordEntity()
		return
	case tMetaNum, tMeta, tGlobal, tLocal, tComdat, tSummary:
		o.next()
		o.expect('=')
	default:
		o.expected("a declaration or definition")
	}
	switch name.kind {
	case tMetaNum:
		if o.nodeAt.get(name) != 0 {
			failAt(name.pos, "!%s is defined twice", name.text)
		}
		o.nodeSpans = append(o.nodeSpans, o.skipLine())
		o.nodeAt.set(name, int32(len(o.nodeSpans)))
	case tMeta:
		o.namedSpans = append(o.namedSpans, span{int32(name.pos), o.skipEntity().end})
	case tGlobal:
		o.globalHead(name)
	case tLocal:
		o.typeDefinition(name)
	case tComdat:
		o.comdatDefinition(name)
	default:
		o.skipEntity()
		o.m.Verbatim = append(o.m.Verbatim, o.src[name.pos:o.prevEnd])
	}
}

func (o *outliner) keywordEntity() {
	pos := o.pos
	switch o.acceptAny("define", "declare", "attributes", "module", "uselistorder", "uselistorder_bb", "target", "source_filename") {
	case "define":
		o.funcHead(pos, true)
	case "declare":
		o.funcHead(pos, false)
	case "attributes":
		o.groupDefinition()
	case "module":
		o.expectWord("asm")
		o.m.InlineAsmLines = append(o.m.InlineAsmLines, o.string())
	case "uselistorder", "uselistorder_bb":
		o.skipEntity() // the order of uses has no meaning
	case "target", "source_filename":
		failAt(pos, "the target and the source file's name must come before everything else")
	default:
		o.expected("a declaration or definition")
	}
}

func (o *outliner) comdatDefinition(name token) {
	o.expectWord("comdat")
	c := &ir.Comdat{Name: name.text, Selection: o.acceptAny("any", "exactmatch", "largest", "nodeduplicate", "samesize")}
	if c.Selection == "" {
		o.expected("a comdat's selection kind")
	}
	if o.comdats[c.Name] != nil {
		failAt(name.pos, "comdat $%s is defined twice", c.Name)
	}
	o.comdats[c.Name] = c
	o.m.Comdats = append(o.m.Comdats, c)
}

// skipLine skips the rest of an entity that usually fills one line.
func (o *outliner) skipLine() span {
	start := o.pos
	if !o.trustLines || o.kind == tEOF {
		return o.skipEntity()
	}
	if end := o.endOfLine(o.prevEnd); start < end {
		here := o.scanner
		if o.src[end-1] == '[' {
			end = o.endOfLine(min(o.endOfIndented(end)+1, len(o.src))) // an array, with a line for each member and one for its bracket
		}
		if o.seek(end); o.kind == tMetaNum && o.at(o.off+1) == '=' || o.atEntity() {
			return span{int32(start), int32(o.pos)}
		}
		o.scanner = here
	}
	return o.skipEntity()
}

// skipBody skips the rest of a definition, which usually ends at the first brace that starts a line.
func (o *outliner) skipBody() span {
	start := o.pos
	if !o.trustLines || o.at(o.endOfLine(start)-1) == '}' {
		return o.skipEntity()
	}
	for end := start; ; {
		n := strings.IndexByte(o.src[end:], '}')
		if n < 0 {
			o.trustLines = false
			return o.skipEntity()
		}
		if end += n + 1; o.src[end-2] == '\n' {
			o.seek(end)
			return span{int32(start), int32(o.pos)}
		}
	}
}

// endOfIndented returns the end of the indented lines that follow the end of a line.
func (o *outliner) endOfIndented(end int) int {
	for o.at(end+1) == ' ' {
		end = o.endOfLine(end + 1)
	}
	return end
}

// skipEntity skips tokens up to the next entity.
func (o *outliner) skipEntity() span {
	start := o.pos
	for depth := 0; o.kind != tEOF && (depth > 0 && !o.is("define") || !o.atEntity()); o.next() {
		switch o.kind {
		case '{':
			depth++
		case '}':
			depth--
		}
	}
	return span{int32(start), int32(o.pos)}
}

func (o *outliner) atEntity() bool {
	switch o.kind {
	case tMetaNum, tMeta, tGlobal, tLocal, tComdat, tSummary:
		return o.peek().kind == '='
	case tWord:
		switch o.text {
		case "define", "declare", "attributes", "module", "uselistorder", "uselistorder_bb", "source_filename":
			return true
		case "target":
			return o.peek().kind != '('
		}
	}
	return o.kind == tEOF
}

// number gives a nameless value the next number, or checks the one that it has.
func number(name token, next *int) token {
	switch {
	case name.text == "":
		name.num = *next
	case name.num < 0:
		return name
	case name.num < *next:
		failAt(name.pos, "numbers must rise: expected %s or more here", strconv.Itoa(*next))
	}
	*next = name.num + 1
	return name
}

// pinnedBlocks are those of a function that a blockaddress names.
type pinnedBlocks struct {
	byName symbols[*ir.Block]
	names  []token
}

// pinBlocks makes the blocks whose addresses are taken, so that any worker can refer to them.
func (o *outliner) pinBlocks() {
	for from := 0; ; {
		n := strings.Index(o.src[from:], "blockaddress")
		if n < 0 {
			return
		}
		// Scanning the line from its start tells a real use from one in a comment or a string.
		start, end := from, len(o.src)
		if o.trustLines {
			start, end = from+strings.LastIndexByte(o.src[from:from+n], '\n')+1, o.endOfLine(from+n)
		}
		for o.seek(start); o.pos < end; {
			if o.acceptWord("blockaddress") {
				o.pin(o.blockAddressOperands())
			} else {
				o.next()
			}
		}
		from = o.pos
	}
}

func (o *outliner) pin(f *ir.Func, label token) {
	if o.pinned[f] == nil {
		o.pinned[f] = new(pinnedBlocks)
	}
	if pins := o.pinned[f]; pins.byName.get(label) == nil {
		b := f.NewBlock(label.name())
		b.Address()
		pins.byName.set(label, b)
		pins.names = append(pins.names, label)
	}
}

func (p *parser) blockAddressOperands() (*ir.Func, token) {
	p.expect('(')
	name := p.take(tGlobal, "a function")
	f := p.global(name).Func
	if f == nil || f.IsDeclaration() {
		failAt(name.pos, "a blockaddress needs a function that is defined here")
	}
	p.expect(',')
	label := p.take(tLocal, "a label")
	p.expect(')')
	return f, label
}
