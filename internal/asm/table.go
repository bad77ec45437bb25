package asm

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// table reads, after its bracket, a long array of plainly written numbers without making a value of each.
// If it meets anything else, a mistake included, it goes back to where it began and returns nil.
func (p *parser) table(t *ir.Type) *ir.Value {
	columns := t.Columns()
	if columns == nil {
		return nil
	}
	var cells ir.Cells
	start, rows, ok := p.pos, 0, true
	for ; ok && p.more(rows, ']'); rows++ {
		if cap(cells)-len(cells) < 8*len(columns) {
			cells = slices.Grow(cells, len(cells)+8*len(columns))
		}
		cells, ok = p.row(cells, t.Elem, columns)
	}
	if !ok || rows != t.Len {
		p.seek(start)
		return nil
	}
	return t.Table(cells)
}

func (p *parser) row(cells ir.Cells, t *ir.Type, columns []*ir.Type) (_ ir.Cells, ok bool) {
	switch {
	case t.Kind != ir.StructKind:
		return p.cell(cells, t)
	case p.typ() != t:
		return cells, false
	case p.acceptWord("zeroinitializer"):
		for _, column := range columns {
			cells = cells.Append(apint.Zero(column.Bits))
		}
		return cells, true
	}
	ok = (!t.Packed || p.accept('<')) && p.accept('{')
	for i, column := range columns {
		if ok = ok && (i == 0 || p.accept(',')); ok {
			cells, ok = p.cell(cells, column)
		}
	}
	return cells, ok && p.accept('}') && (!t.Packed || p.accept('>'))
}

func (p *parser) cell(cells ir.Cells, t *ir.Type) (ir.Cells, bool) {
	switch {
	case p.typ() != t:
	case p.kind == tInt:
		return cells.Append(p.integerBits(t)), true
	case p.kind == tFloat:
		return cells.Append(p.floatBits(t)), true
	}
	return cells, false
}

func (p *printer) table(v *ir.Value) {
	const sample = 256
	t, columns, start := v.Type.Elem, v.Type.Columns(), len(p.out)
	opening, closing := brackets(t)
	isNonZero := func(x apint.Int) bool { return !x.IsZero() }
	p.char('[')
	for i, row := range v.Rows() {
		if i == sample { // room for the rest, which spares copying it again and again
			p.out = slices.Grow(p.out, (len(p.out)-start)*(v.Type.Len/sample)*9/8)
		}
		p.strIf(i > 0, ", ")
		p.typ(t)
		switch p.char(' '); {
		case t.Kind != ir.StructKind:
			p.number(t, row[0])
		case !slices.ContainsFunc(row, isNonZero):
			p.str("zeroinitializer")
		default:
			p.str(opening)
			for j, x := range row {
				p.strIf(j > 0, ", ")
				p.typ(columns[j])
				p.char(' ')
				p.number(columns[j], x)
			}
			p.str(closing)
		}
	}
	p.char(']')
}
