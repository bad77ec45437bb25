package asm

import (
	"errors"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/upgrade"
	"github.com/gyre/gyre/internal/verify"
)

// A body is the state of reading one function's blocks.
type body struct {
	fn       *ir.Func
	block    *ir.Block // the last that was defined
	locals   symbols[local]
	nextSlot int

	labels   []labelUse // by block id
	instrPos ir.Table[int32]
	forwards []*forward // in the order of the text
	spare    []forward
	claimed  int // how many forwards know their user
	records  []pendingRecord
	placed   int         // how many records know their instruction
	expanded []*ir.Value // old constant expressions, in no block yet
	fixups   []func()    // upgrades that need the whole body
	attached []ir.Attachment
}

// A local is what a name in a function stands for.
type local struct {
	value *ir.Value
	block *ir.Block
}

type labelUse struct {
	name    token // its definition, or else its first use
	defined bool
}

// A forward is a use of a value that is defined further down. It has a stand-in, which has no use list.
type forward struct {
	standIn ir.Value
	name    token
	user    *ir.Value // nil for a debug record's
}

func (r *reader) readBodies() {
	var bodies []*entity
	for i := range r.entities {
		if e := &r.entities[i]; e.bodyPos != 0 {
			bodies = append(bodies, e)
		}
	}
	r.each(len(bodies), 1, func(p *parser, i int) {
		p.funcBody(bodies[i])
		if !r.opts.SkipVerify {
			p.verifyBody(bodies[i])
		}
		p.fn = nil
	})
}

func (p *parser) funcBody(e *entity) {
	p.startBody(e)
	p.seek(e.bodyPos)
	if p.expect('{'); p.kind == '}' {
		failAt(p.pos, "a function's body needs at least one block")
	}
	for p.kind != '}' && !p.is("uselistorder") {
		p.basicBlock()
	}
	for p.acceptWord("uselistorder") { // the order of uses has no meaning
		for p.kind != tEOF && (p.kind != ',' || p.peek().kind != '{') {
			p.next()
		}
		for p.kind != tEOF && !p.accept('}') {
			p.next()
		}
	}
	p.expect('}')
	p.endOf(e.span)
	p.resolve()
}

func (p *parser) startBody(e *entity) {
	f := e.global.Func
	p.fn, p.block, p.nextSlot, p.claimed, p.placed = f, nil, e.nextSlot, 0, 0
	p.labels, p.instrPos, p.forwards = p.labels[:0], p.instrPos[:0], p.forwards[:0]
	p.records, p.fixups, p.spare = p.records[:0], p.fixups[:0], p.spare[:0]
	p.locals.reset()
	for i, name := range e.params {
		p.define(name, local{value: f.Params[i]})
	}
	if pins := p.pinned[f]; pins != nil {
		for _, name := range pins.names {
			p.define(name, local{block: pins.byName.get(name)})
			p.labels = append(p.labels, labelUse{name: name})
		}
	}
	// In LLVM's own layout a block has a label and a blank line, and an instruction one line.
	text := p.src[e.bodyPos:max(int(e.end), e.bodyPos)]
	text = text[:strings.LastIndexByte(text, '}')+1]
	blocks := strings.Count(text, ":") + 1
	instrs := strings.Count(text, "\n") - 2*blocks + 1
	if f.Subprogram() != nil {
		instrs -= strings.Count(text, "#dbg_")
	}
	if instrs > 0 {
		f.Reserve(instrs, instrs*3/2, blocks)
	}
	p.locals.expected = instrs
}

func (p *parser) define(name token, l local) {
	if p.locals.get(name) != (local{}) {
		failAt(name.pos, "%s is defined twice, or is also used as a label", name.spelling('%'))
	}
	p.locals.set(name, l)
}

// local returns the value of a name, or a stand-in of type t if it has none yet.
func (p *parser) local(name token, t *ir.Type) *ir.Value {
	if p.fn == nil {
		failAt(name.pos, "only a function can use a local value")
	}
	if v := p.locals.get(name).value; v != nil {
		return v
	}
	if t.Kind == ir.LabelKind {
		failAt(name.pos, "only a terminator can use a label")
	}
	if len(p.spare) == cap(p.spare) {
		p.spare = make([]forward, 0, 2*cap(p.spare)+16) // stand-ins must not move
	}
	p.spare = append(p.spare, forward{standIn: ir.Value{Type: t}, name: name})
	use := &p.spare[len(p.spare)-1]
	p.forwards = append(p.forwards, use)
	return &use.standIn
}

// blockNamed returns the block of a name, making it if this is the first mention.
func (p *parser) blockNamed(name token) *ir.Block {
	l := p.locals.get(name)
	if l.value != nil {
		failAt(name.pos, "%s is a value, not a label", name.spelling('%'))
	}
	if l.block == nil {
		l.block = p.fn.NewBlock(name.name())
		p.locals.set(name, l)
		p.labels = append(p.labels, labelUse{name: name})
	}
	return l.block
}

func (p *parser) label() *ir.Block {
	p.expectWord("label")
	return p.blockNamed(p.take(tLocal, "a label"))
}

func (p *parser) basicBlock() {
	name := token{pos: p.pos}
	if p.kind == tLabel {
		name = p.take(tLabel, "")
	}
	name = number(name, &p.nextSlot)
	b := p.blockNamed(name)
	if p.labels[b.ID()].defined {
		failAt(name.pos, "the label %s is defined twice", name.spelling('%'))
	}
	p.labels[b.ID()] = labelUse{name, true}
	b.PlaceAfter(p.block)
	for p.block = b; b.Term() == nil; {
		if p.kind == tRecord {
			p.record()
		} else {
			p.statement()
		}
	}
}

// statement reads an instruction with its name and metadata.
func (p *parser) statement() {
	name := token{pos: p.pos}
	if p.kind == tLocal {
		name = p.token
		p.next()
		p.expect('=')
	}
	p.claimed = len(p.forwards)
	v := p.instruction()
	if v == nil { // it was a debug intrinsic
		return
	}
	if p.kind == ',' || p.kind == tMeta {
		p.attachments(v)
	}
	for _, use := range p.forwards[p.claimed:] {
		use.user = v
	}
	if len(p.expanded) > 0 {
		p.placeExpanded(v)
	}
	for ; p.placed < len(p.records); p.placed++ {
		p.records[p.placed].before = v
	}
	p.block.Append(v)
	p.instrPos.Set(v.ID(), int32(name.pos))
	if !v.Type.IsVoid() {
		name = number(name, &p.nextSlot)
		p.define(name, local{value: v.SetName(name.name())})
	} else if name.kind == tLocal {
		failAt(name.pos, "this instruction has no result to name")
	}
}

// comma moves past a comma, unless metadata follows it, which ends an instruction's operands.
func (p *parser) comma() bool {
	if p.kind != ',' || p.at(p.off+1) == '!' {
		return false
	}
	here := p.scanner
	if p.next(); p.kind == tMeta {
		p.scanner = here
		return false
	}
	return true
}

func (p *parser) attachments(v *ir.Value) {
	p.attached = p.attached[:0]
	for p.accept(',') {
		kind, n := ir.MetaKind(p.take(tMeta, "metadata").text), p.node()
		p.attached = upgrade.Attach(p.attached, v, kind, n)
	}
	if len(p.attached) > 0 {
		v.SetAttachments(p.shared.Attachments(p.attached))
	}
}

// resolve fills in the forward references, once the whole body has been read.
func (p *parser) resolve() {
	for _, l := range p.labels {
		if !l.defined {
			failAt(l.name.pos, "the label %s is not defined", l.name.spelling('%'))
		}
	}
	var ofRecords []*ir.Value
	at := 0
	for _, use := range p.forwards {
		v := p.locals.get(use.name).value
		switch {
		case v == nil:
			failAt(use.name.pos, "%s is not defined", use.name.spelling('%'))
		case v.Type != use.standIn.Type:
			failAt(use.name.pos, "this value has type %v, but %v is expected", v.Type, use.standIn.Type)
		case use.user == nil:
			ofRecords = append(ofRecords, v)
			continue
		}
		// Going on from the last operand keeps a large phi linear. An upgrade may have dropped the operand.
		for range use.user.NumArgs() {
			if at = (at + 1) % use.user.NumArgs(); use.user.Arg(at) == &use.standIn {
				use.user.SetArg(at, v)
				break
			}
		}
	}
	p.placeRecords(ofRecords)
	for _, fix := range p.fixups {
		fix()
	}
}

func (p *parser) verifyBody(e *entity) {
	problem, ok := errors.AsType[*verify.Error](verify.Func(p.fn))
	if !ok {
		return
	}
	bad := &fault{pos: e.pos, message: problem.Message, invalid: true}
	if problem.Instr != nil && p.instrPos.Get(problem.Instr.ID()) != 0 {
		bad.pos = int(p.instrPos[problem.Instr.ID()])
	} else if problem.Block != nil {
		bad.pos = p.labels[problem.Block.ID()].name.pos
	}
	panic(bad)
}
