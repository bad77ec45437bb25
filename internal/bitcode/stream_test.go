package bitcode

import (
	"slices"
	"testing"
)

func TestSplicedRecordsOfEveryWidthAreReadBack(t *testing.T) {
	var ops []uint64
	for shift := range 64 {
		ops = append(ops, 1<<shift-1, 1<<shift)
	}
	s := &stream{out: []byte(magic), width: outerIDWidth}
	s.block(blockMetadata, func() {
		for i := range ops {
			part := stream{width: idWidth}
			part.record(metaTuple, ops[i:]...)
			s.splice(&part)
		}
	})
	file, count := open(s.out), 0
	file.bits(outerIDWidth)
	file.enter().each(func(r *record) {
		if !slices.Equal(r.ops, ops[count:]) {
			t.Errorf("record %d came back as %v", count, r.ops)
		}
		count++
	}, nil)
	if count != len(ops) {
		t.Errorf("%d records came back", count)
	}
}

func TestEveryFieldOfALayoutHasAKey(t *testing.T) {
	for _, l := range layouts().byName {
		for _, f := range l.fields {
			if f.label.Key() == 0 {
				t.Errorf("package ir does not list the field %s of a %s", f.name, l.name)
			}
		}
	}
}
