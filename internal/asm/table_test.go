package asm_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

const tableRows = 1500

func tableText(elem string, row func(i int) string) string {
	rows := make([]string, tableRows)
	for i := range rows {
		rows[i] = elem + " " + row(i)
	}
	return fmt.Sprintf("@t = constant [%d x %s] [%s]\n", tableRows, elem, strings.Join(rows, ", "))
}

func TestLongTablesLoseNothing(t *testing.T) {
	last := func(text, otherwise string) func(int) string {
		return func(i int) string { return map[bool]string{true: text, false: otherwise}[i == tableRows-1] }
	}
	for _, test := range []struct {
		elem string
		row  func(i int) string
		op   ir.Op
	}{
		{"i64", func(i int) string { return fmt.Sprint(int64(i) * -6148914691236517) }, ir.OpTable},
		{"i17", func(i int) string { return fmt.Sprint(i*87 - 65536) }, ir.OpTable},
		{"i1", func(i int) string { return fmt.Sprint(i%3 == 0) }, ir.OpTable},
		{"float", last("0x7FF8000000000000", "-0.000000e+00"), ir.OpTable},
		{"half", last("0xH3C00", "0xH0000"), ir.OpTable},
		{"{ i8, double }", last("{ i8 -1, double 2.500000e-01 }", "zeroinitializer"), ir.OpTable},
		{"<{ i32 }>", func(i int) string { return fmt.Sprintf("<{ i32 %d }>", i+1) }, ir.OpTable},
		{"i32", last("undef", "7"), ir.OpAggregate},
		{"{ i32, i8 }", last("{ i32 1, i8 poison }", "{ i32 1, i8 2 }"), ir.OpAggregate},
		{"i64", last("ptrtoint (ptr @t to i64)", "7"), ir.OpAggregate},
		{"i128", last("-1", "7"), ir.OpAggregate},
	} {
		text := tableText(test.elem, test.row)
		m, err := asm.Parse("", []byte(text), asm.Options{})
		if err != nil {
			t.Fatal(err)
		}
		table := m.Vars[0].Init
		members := make([]*ir.Value, tableRows)
		for i := range members {
			members[i] = table.Member(i)
		}
		if table.Op != test.op || table.Type.Aggregate(members...) != table {
			t.Errorf("a table of %s is a %v, or is not the array of its members", test.elem, table.Op)
		}
		if got := asm.ModuleText(m); !strings.HasSuffix(got, text) {
			t.Errorf("a table of %s is written as …%s", test.elem, got[len(got)-100:])
		}
	}
}

func TestMistakesInLongTables(t *testing.T) {
	good := tableText("i32", func(int) string { return "1" })
	for ending, want := range map[string]string{
		"]":               "has 1499 members",
		", i32 1, i32 1]": "has 1501 members",
		", i16 1]":        "has type i16",
		", i32 1.0]":      "cannot have type i32",
	} {
		_, err := asm.Parse("", []byte(strings.Replace(good, ", i32 1]", ending, 1)), asm.Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ending with %q gives %v", ending, err)
		}
	}
}

func TestCarriageReturnEndsAComment(t *testing.T) {
	m, err := asm.Parse("", []byte("; a\r@g = global i8 0 ; b\rdefine void @f() {\r  ret void ; c\r}\r@h = global i8 1\r"), asm.Options{})
	if err != nil || len(m.Vars) != 2 || len(m.Funcs) != 1 {
		t.Errorf("got %v, %v", m, err)
	}
}

func TestArrayOverSeveralLines(t *testing.T) {
	for _, text := range []string{
		"@a = global [2 x i8] [\n  i8 1,\n  i8 2\n]\n@b = global i8 3\n",
		"@a = global [2 x i8] [\n  i8 1,\n  i8 2]\n@b = global i8 3\n",
		"@a = global [2 x i8] [\n  i8 1,\n  i8 2\n  ]\n  @b = global i8 3",
		"@a = global [2 x i8] [\ni8 1,\ni8 2\n]\n@b = global i8 3\n",
		"@a = global [2 x i8] [i8 1, i8 2] ; [\n @b = global i8 3\n",
	} {
		m, err := asm.Parse("", []byte(text), asm.Options{})
		if err != nil || len(m.Vars) != 2 || m.Vars[0].Init.Bytes() != "\x01\x02" || !m.Vars[1].Init.IsInt(3) {
			t.Errorf("%q is misread: %v", text, err)
		}
	}
}
