package ir

import (
	"encoding/binary"
	"iter"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/apint"
)

// minTableRows is the length from which an array of numbers is kept as an [OpTable]. As values, each would take 200 bytes.
const minTableRows = 1024

// Columns returns the types of the numbers in each element, if t is a long array of numbers of
// up to 64 bits, or of structs of them; and otherwise nil. An array of i8 has a form of its own.
func (t *Type) Columns() []*Type {
	if t.Kind != ArrayKind || t.Len < minTableRows || t.Elem.IsInt() && t.Elem.Bits == 8 {
		return nil
	}
	columns := []*Type{t.Elem}
	if t.Elem.Kind == StructKind {
		columns = t.Elem.Fields
	}
	if len(columns) == 0 || slices.ContainsFunc(columns, func(c *Type) bool { return !c.IsInt() && !c.IsFloat() || c.Bits > 64 }) {
		return nil
	}
	return columns
}

// Cells are the numbers of a table, row by row, each in as many bytes as its width needs.
type Cells []byte

func cellSize(t *Type) int { return (t.Bits + 7) / 8 }

// Append adds a number.
func (c Cells) Append(x apint.Int) Cells {
	return binary.LittleEndian.AppendUint64(c, x.Uint64())[:len(c)+(x.Width()+7)/8]
}

// Table returns the array that has the given numbers, which must fill its [Type.Columns].
func (t *Type) Table(cells Cells) *Value {
	text := string(cells)
	if strings.TrimLeft(text, "\x00") == "" {
		return t.Zero()
	}
	return t.Module.internConst(&Value{Op: OpTable, Type: t, text: text}, nil)
}

// asTable returns the array of some members if that is a table, and otherwise nil.
func (t *Type) asTable(members []*Value) *Value {
	columns := t.Columns()
	if columns == nil {
		return nil
	}
	var cells Cells
	for _, row := range members {
		for i := range columns {
			cell := row
			if t.Elem.Kind == StructKind {
				cell = row.Member(i)
			}
			if cell == nil || cell.Op != OpInt && cell.Op != OpFloat {
				return nil
			}
			cells = cells.Append(cell.Int())
		}
	}
	return t.Table(cells)
}

// Rows yields the numbers of each element of an [OpTable], without making values of them. It reuses the slice.
func (v *Value) Rows() iter.Seq2[int, []apint.Int] {
	return func(yield func(int, []apint.Int) bool) {
		columns := v.Type.Columns()
		row := make([]apint.Int, len(columns))
		for i := 0; i < v.Type.Len && yield(i, v.readRow(i, columns, row)); i++ {
		}
	}
}

func (v *Value) readRow(i int, columns []*Type, row []apint.Int) []apint.Int {
	cells := v.text[len(v.text)/v.Type.Len*i:]
	for j, t := range columns {
		var word [8]byte
		cells = cells[copy(word[:], cells[:cellSize(t)]):]
		row[j] = apint.New(t.Bits, binary.LittleEndian.Uint64(word[:]))
	}
	return row
}

func (v *Value) tableMember(i int) *Value {
	columns := v.Type.Columns()
	fields := make([]*Value, len(columns))
	for j, x := range v.readRow(i, columns, make([]apint.Int, len(columns))) {
		fields[j] = columns[j].Const(x)
	}
	if v.Type.Elem.Kind != StructKind {
		return fields[0]
	}
	return v.Type.Elem.Aggregate(fields...)
}
