package bitcode

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// A body decodes one function block. In its text, values and blocks are called by their
// numbers, which is all that an instruction knows of them; they get their names after parsing.
type body struct {
	scope
	signature   *ir.Type
	text        []byte
	attachments []string

	instrs                 []instr
	bundles                []string // that await their call
	location               string
	valueNames, blockNames map[uint64]string
}

type instr struct {
	text, location string
	endsBlock      bool
	extras         []string // attachments
	records        string
}

func localName(index int) string    { return "%$" + strconv.Itoa(index) }
func blockName(index uint64) string { return "%$b" + number(index) }

// valueText returns the text of any value, even one that is still to come.
func (s *scope) valueText(id uint64) string {
	if index := id - s.firstValue(); s.outer != nil && id >= s.firstValue() && index >= uint64(len(s.values)) {
		return localName(int(index & math.MaxInt32))
	}
	return s.constant(id).text
}

func (b *body) define(t *ir.Type) string {
	b.values = append(b.values, &value{typ: t, text: localName(len(b.values))})
	return b.values[len(b.values)-1].text
}

func (b *body) decode(c *cursor) {
	b.valueNames, b.blockNames = map[uint64]string{}, map[uint64]string{}
	for _, t := range b.signature.Fields {
		b.define(t)
	}
	c.each(b.functionRecord, func(inner *cursor) {
		switch inner.block {
		case blockConstants:
			b.readConstants(inner)
		case blockMetadata:
			inner.each(b.metadataRecord, nil)
		case blockAttachments:
			inner.each(b.attachmentRecord, nil)
		case blockSymbols:
			inner.each(b.symbolRecord, nil)
		}
	})
	b.settle()
	b.write()
	b.scope, b.instrs = scope{}, nil
}

func (b *body) write() {
	block, starts := uint64(0), true
	for _, in := range b.instrs {
		if starts {
			b.text, block = append(append(b.text, blockName(block)[1:]...), ":\n"...), block+1
		}
		b.text = append(append(append(b.text, in.records...), ' '), in.text...)
		if in.location != "" {
			b.text = append(append(b.text, ", !dbg "...), in.location...)
		}
		for _, extra := range in.extras {
			b.text = append(append(b.text, ", "...), extra...)
		}
		b.text, starts = append(b.text, '\n'), in.endsBlock
	}
	b.text = append(append(b.text, "}\n"...), b.definitions...)
}

func (b *body) last() *instr {
	at(b.instrs, uint64(len(b.instrs)-1), "instruction")
	return &b.instrs[len(b.instrs)-1]
}

func (b *body) functionRecord(r *record) {
	switch kind := slices.Index(recordCodes[:], r.code); {
	case r.code == instrBlockCount || r.code == instrAddressUsers:
	case r.code == instrLocation:
		b.location = b.locationText(r, 0)
		fallthrough
	case r.code == instrLocationAgain:
		b.last().location = b.location
		b.spend(len(b.location))
	case r.code == instrBundle:
		b.bundles = append(b.bundles, b.bundle(r))
	case kind >= 0 || r.code == instrSimpleRecord:
		b.last().records += b.debugRecord(r, ir.RecordKind(max(kind, 0)))
	default:
		text, t := b.instruction(r)
		if b.spend(len(text)); t != nil && !t.IsVoid() {
			text = b.define(t) + " = " + text
		}
		b.instrs = append(b.instrs, instr{text: text, endsBlock: isTerminator(r.code)})
	}
}

func isTerminator(code uint64) bool {
	switch code {
	case instrRet, instrBr, instrSwitch, instrInvoke, instrUnreachable, instrIndirectBr, instrResume,
		instrCleanupRet, instrCatchRet, instrCatchSwitch, instrCallBr:
		return true
	}
	return false
}

// debugRecord reads a record, which comes after the instruction that it stands before.
func (b *body) debugRecord(r *record, kind ir.RecordKind) string {
	location, operands := b.ref(r.next()), []string{b.ref(r.next())}
	if kind != ir.DbgLabel {
		expression := b.ref(r.next())
		if r.code == instrSimpleRecord {
			operands = []string{b.pair(r).typed(), operands[0], expression}
		} else {
			operands = []string{b.ref(r.next()), operands[0], expression}
		}
	}
	if kind == ir.DbgAssign {
		id, expression, address := b.ref(r.next()), b.ref(r.next()), b.ref(r.next())
		operands = append(operands, id, address, expression)
	}
	return " #" + kind.String() + "(" + strings.Join(append(operands, location), ", ") + ")\n"
}

func (b *body) attachmentRecord(r *record) {
	if len(r.ops)%2 == 0 {
		b.attachments = append(b.attachments, b.scope.attachments(r)...)
		return
	}
	index := r.next()
	at(b.instrs, index, "instruction")
	b.instrs[index].extras = b.scope.attachments(r)
}

func (b *body) symbolRecord(r *record) {
	switch id := r.next(); r.code {
	case valueEntry:
		b.valueNames[id-b.firstValue()] = r.rest()
	case blockEntry:
		b.blockNames[id] = r.rest()
	}
}

// applyNames replaces the numbers that a parsed function's values and blocks were called by.
func (b *body) applyNames(f *ir.Func) {
	real := func(name, prefix string, names map[uint64]string) string {
		index, err := strconv.ParseUint(strings.TrimPrefix(name, prefix), 10, 64)
		if err != nil { // an upgrade made it
			return ""
		}
		return strings.ReplaceAll(names[index], "\x00", "")
	}
	for _, param := range f.Params {
		param.SetName(real(param.Name(), "$", b.valueNames))
	}
	for block := range f.Blocks() {
		block.Name = real(block.Name, "$b", b.blockNames)
		for v := range block.Instrs() {
			if v.Name() != "" {
				v.SetName(real(v.Name(), "$", b.valueNames))
			}
		}
	}
}
