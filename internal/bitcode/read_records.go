package bitcode

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
)

// A pendingRecord is a debug record that waits until all values are known. It has the ids of its metadata.
type pendingRecord struct {
	kind   ir.RecordKind
	before int // the number of an instruction
	place  *ir.Node

	variable, expr, location       uint64
	assignID, address, addressExpr uint64
	isBare                         bool // location is the id of a value
}

// debugRecord reads a record, which comes after the instruction that it stands before.
func (b *body) debugRecord(r *record) {
	b.last()
	p := pendingRecord{kind: ir.RecordKind(max(slices.Index(recordCodes[:], r.code), 0)), before: len(b.instrs) - 1}
	p.place, p.variable = b.node(r.next()), r.next()
	if p.isBare = r.code == instrSimpleRecord; p.isBare {
		p.expr, p.location = r.next(), b.relative(r)
	} else if p.kind != ir.DbgLabel {
		p.expr, p.location = r.next(), r.next()
	}
	if p.kind == ir.DbgAssign {
		p.assignID, p.addressExpr, p.address = r.next(), r.next(), r.next()
	}
	b.records = append(b.records, p)
}

// debugCall reads the arguments of a call to llvm.dbg.value or one of its kin, which older bitcode has in place of a record.
func (b *body) debugCall(kind ir.RecordKind, signature *ir.Type, r *record) {
	p := pendingRecord{kind: kind, before: len(b.instrs)}
	args := []*uint64{&p.location, &p.variable, &p.expr, &p.assignID, &p.address, &p.addressExpr}
	if kind == ir.DbgLabel {
		args = args[1:2]
	} else if kind != ir.DbgAssign {
		args = args[:3]
	}
	isOther := func(t *ir.Type) bool { return t.Kind != ir.MetadataKind }
	if len(signature.Fields) != len(args) || slices.ContainsFunc(signature.Fields, isOther) || !signature.Elem.IsVoid() {
		invalid("%v cannot have type %v", kind, signature)
	}
	for _, arg := range args {
		*arg = b.relative(r)
	}
	b.records = append(b.records, p)
}

func (b *body) placeRecords() {
	next := 0
	for i := range b.records {
		p := &b.records[i]
		if p.place == nil { // without a location a call describes nothing, and no record can say it
			continue
		}
		for next = max(next, p.before); at(b.instrs, uint64(next), "instruction") == nil; {
			next++
		}
		if b.instrs[next].Op == ir.OpPhi {
			invalid("a debug record cannot stand before a phi")
		}
		b.instrs[next].AddRecord(b.makeRecord(p))
	}
}

func (b *body) makeRecord(p *pendingRecord) ir.Record {
	r := ir.Record{Kind: p.kind, Loc: p.place, Variable: b.node(p.variable)}
	if p.kind == ir.DbgLabel {
		return r
	}
	b.args = b.args[:0]
	if p.isBare {
		b.args = append(b.args, b.use(p.location).described())
	} else if e := b.entry(p.location); e.code == metaArgList {
		r.ArgList = true
		b.spend(len(e.ops) << 4)
		for _, id := range e.ops {
			if b.entry(id).code != metaValue {
				damaged("a DIArgList holds something other than values")
			}
			b.args = append(b.args, b.recordValue(id))
		}
	} else if v := b.recordValue(p.location); v != nil {
		b.args = append(b.args, v)
	}
	if r.Expr = b.node(p.expr); p.kind == ir.DbgAssign {
		r.SetAssignment(b.node(p.assignID), b.recordValue(p.address), b.node(p.addressExpr))
	}
	return r.With(b.args...)
}

// recordValue returns the value that some metadata holds, or nil for the empty tuple that stands for none.
func (b *body) recordValue(id uint64) *ir.Value {
	e := b.entry(id)
	if e.code == metaValue {
		return b.wrapped(e).described()
	}
	if !e.isNode() || e.node.Load().Kind != ir.TupleNode || len(e.node.Load().Ops()) > 0 {
		invalid("a debug record's location is a value, a DIArgList or !{}")
	}
	return nil
}

// described returns a value for a debug record, which must not add code.
func (v value) described() *ir.Value {
	switch {
	case v.source == nil:
		return v.made
	case v.source.old != nil:
		return v.source.typ.Poison()
	}
	return v.constant()
}
