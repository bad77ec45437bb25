package ir_test

import (
	"math"
	"runtime"
	"testing"
	"weak"

	"github.com/gyre/gyre/internal/ir"
)

func TestFieldsKeepTheirNamesAndValues(t *testing.T) {
	m := ir.NewModule()
	for _, name := range []string{"align", "virtuality", "notInLLVM"} {
		fields := map[string]ir.Field{
			"4294967295":  ir.NumberField(name, int64(math.MaxUint32)),
			"4294967296":  ir.LabelOf(name).Number(math.MaxUint32 + 1),
			"-1":          ir.NumberField(name, -1),
			"DIFlagA | 4": ir.WordField(name, "DIFlagA | 4"),
			`"a\22b"`:     m.StringField(name, `a"b`),
			"":            ir.RefField(name, m.Tuple()),
		}
		for text, field := range fields {
			if got := m.Special("DIThing", field).Field(name); got.Name() != name || got.Text() != text || (got.Ref() == m.Tuple()) != (text == "") {
				t.Errorf("%s: %s came back as %s: %s", name, text, got.Name(), got.Text())
			}
			for otherText, other := range fields {
				if field.Equal(other) != (text == otherText) {
					t.Errorf("%s: %s is confused with %s", name, text, otherText)
				}
			}
		}
		if m.Special("DIThing", ir.WordField(name, "7")) != m.Special("DIThing", ir.LabelOf(name).Number(7)) {
			t.Errorf("%s: a number has two forms", name)
		}
	}
}

func TestLocationsAreComparedByContent(t *testing.T) {
	f, _ := newFunc()
	m := f.Module()
	scope, step := m.DistinctSpecial("DISubprogram"), ir.Step{AtomGroup: 1<<40 | 1, AtomRank: 2}
	at := func(step ir.Step) *ir.Node {
		n := m.NewNode()
		n.SetLocation(3, 4, scope, nil, step)
		return n
	}
	a := at(step)
	if merged := f.MergeLocations(a, at(step)); merged != a || a.Step() != step {
		t.Errorf("equal locations became %s, %v", merged.Position(), merged.Step())
	}
	call := at(step)
	call.Distinct = true
	if ir.SameLocation(a, call) || ir.SameLocation(a, at(ir.Step{AtomGroup: 1, AtomRank: 2})) {
		t.Error("locations that differ count as one")
	}
}

func TestNodeMapGrowsAndClears(t *testing.T) {
	nodes := ir.NewModule().NewNodes(1000)
	var table ir.NodeMap[int]
	for _, size := range []int{1000, 3, 500} {
		table.Clear()
		for i := range size {
			table.Set(&nodes[i], size+i)
		}
		for i := range nodes {
			if got := table.Get(&nodes[i]); i < size && got != size+i || i >= size && got != 0 {
				t.Fatalf("with %d entries, node %d has %d", size, i, got)
			}
		}
	}
}

func TestErasedRecordKeepsNothingAliveAfterCompaction(t *testing.T) {
	f, b := newFunc()
	gone := func() weak.Pointer[ir.Node] {
		sum, variable := b.Add(f.Params[0], f.Params[0]), f.Module().DistinctSpecial("DILocalVariable")
		leaveGaps(f)
		f.Entry().Term().AddRecord(ir.Record{Variable: variable}.With(sum)).Erase()
		return weak.Make(variable)
	}()
	f.Compact()
	if runtime.GC(); gone.Value() != nil {
		t.Error("what the record referred to is still there")
	}
	runtime.KeepAlive(f)
}
