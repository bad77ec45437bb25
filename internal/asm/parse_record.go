package asm

import "github.com/gyre/gyre/internal/ir"

// A pendingRecord waits until its values are known.
type pendingRecord struct {
	ir.Record
	before *ir.Value
	pos    int
}

// record reads #dbg_value(…) or one of its kin.
func (p *parser) record() {
	k, ok := ir.RecordKindNamed(p.text)
	if !ok {
		p.expected("a debug record")
	}
	r := pendingRecord{Record: ir.Record{Kind: k}, pos: p.pos}
	p.next()
	p.recordOperands(&r.Record, false)
	p.expect(',')
	r.Loc = p.node()
	p.expect(')')
	p.records = append(p.records, r)
}

// debugCall reads the arguments of a call to llvm.dbg.value or one of its kin, which older text has in place of a record.
func (p *parser) debugCall(k ir.RecordKind, pos int) {
	r := pendingRecord{Record: ir.Record{Kind: k}, pos: pos}
	p.recordOperands(&r.Record, true)
	p.expect(')')
	p.fnAttrs()
	for p.accept(',') {
		if kind, n := p.take(tMeta, "metadata"), p.node(); kind.text == string(ir.MetaDbg) {
			r.Loc = n
		}
	}
	if r.Loc != nil { // without a location it describes nothing, and no record can say it
		p.records = append(p.records, r)
	} else {
		p.forwards = p.forwards[:p.claimed]
	}
}

func (p *parser) recordOperands(r *ir.Record, isCall bool) {
	advance := func(punctuation kind) {
		if p.expect(punctuation); isCall {
			if punctuation == ',' && p.acceptWord("i64") { // the offset that dbg.value once had
				p.unsigned("an offset", 0)
				p.expect(',')
			}
			p.expectWord("metadata")
		}
	}
	advance('(')
	if r.Kind == ir.DbgLabel {
		r.Variable = p.node()
		return
	}
	if r.ArgList = p.kind == tMeta && p.text == "DIArgList"; r.ArgList {
		p.next()
		var values []*ir.Value
		for p.expect('('); p.more(len(values), ')'); {
			values = append(values, p.recordValue(false))
		}
		*r = r.With(values...)
	} else if v := p.recordValue(true); v != nil {
		*r = r.With(v)
	}
	advance(',')
	r.Variable = p.node()
	advance(',')
	if r.Expr = p.node(); r.Kind == ir.DbgAssign {
		advance(',')
		id := p.node()
		advance(',')
		address := p.recordValue(true)
		advance(',')
		r.SetAssignment(id, address, p.node())
	}
}

// recordValue reads a value, or returns nil for the empty tuple that stands for none.
func (p *parser) recordValue(mayBeEmpty bool) *ir.Value {
	if pos := p.pos; mayBeEmpty && (p.kind == '!' || p.kind == tMetaNum || p.kind == tMeta) {
		if n := p.node(); n.Kind != ir.TupleNode || len(n.Ops()) > 0 {
			failAt(pos, "a debug record's location is a value, a DIArgList or !{}")
		}
		return nil
	}
	v := p.operand()
	if len(p.expanded) == 0 {
		return v
	}
	// Debug info must not add code.
	for i := len(p.expanded) - 1; i >= 0; i-- {
		p.expanded[i].Erase()
	}
	p.expanded = p.expanded[:0]
	return v.Type.Poison()
}

// placeRecords attaches the records, given the values of their forward references in order.
func (p *parser) placeRecords(forwards []*ir.Value) {
	resolve := func(v *ir.Value) *ir.Value {
		if v.IsErased() {
			v, forwards = forwards[0], forwards[1:]
		}
		return v
	}
	for i := range p.records {
		r := &p.records[i]
		if r.before.Op == ir.OpPhi {
			failAt(r.pos, "a debug record cannot stand before a phi")
		}
		r.before.AddRecord(r.Mapped(resolve))
	}
}
