package bitcode

import (
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
)

// crafted returns a file whose module has the types i64, void and void (), and then what fill writes.
func crafted(fill func(s *stream)) []byte {
	s := &stream{out: []byte(magic), width: outerIDWidth}
	s.block(blockModule, func() {
		s.block(blockTypes, func() {
			s.record(typeInt, 64)
			s.record(primitiveCodes[0])
			s.record(typeFunction, 0, 1)
		})
		fill(s)
	})
	s.block(blockStrings, func() { s.blob(1, []string{"f"}) })
	return s.out
}

func inBlock(id uint64, fill func(s *stream)) func(*stream) {
	return func(s *stream) { s.block(id, func() { fill(s) }) }
}

func inFunction(fill func(s *stream)) func(*stream) {
	return func(s *stream) {
		s.record(moduleFunction, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0)
		inBlock(blockFunction, fill)(s)
	}
}

func TestCraftedFilesAreRefused(t *testing.T) {
	for name, c := range map[string]struct {
		refusal string
		fill    func(s *stream)
	}{
		"constants that double": {unreasonable, inBlock(blockConstants, func(s *stream) {
			s.record(constSetType, 0)
			s.record(constInt, 2)
			for id := range uint64(80) {
				s.record(constBinary, 0, id, id)
			}
		})},
		"a constant that holds itself": {"holds itself", inBlock(blockConstants, func(s *stream) { s.record(constBinary, 0, 0, 0) })},
		"operands of no bits": {unreasonable, inBlock(blockConstants, func(s *stream) {
			s.bits(idDefine, s.width)
			s.vbr(200, 5)
			for range 200 {
				s.bits(1, 1)
				s.vbr(constUndef, 8)
			}
			for range 100 {
				s.bits(idFirstDefined, s.width)
			}
		})},
		"attributes of a far parameter": {unreasonable, func(s *stream) {
			s.block(blockAttrGroups, func() { s.record(3, 1, 1<<30, attrKey, 'k', 0) })
			s.block(blockAttrLists, func() { s.record(2, 1) })
		}},
		"a far block":              {"no such block", inFunction(func(s *stream) { s.record(instrBr, 1<<40) })},
		"a value that never comes": {"no such value", inFunction(func(s *stream) { s.record(instrRet, 1<<31, 0) })},
		"an empty body":            {"in @f: a function's body needs", inFunction(func(*stream) {})},
		"a wide column": {"'column' holds a number of at most 16 bits", inBlock(blockMetadata, func(s *stream) {
			s.record(layouts().byName["DILexicalBlock"].code, 1, 1, 0, 1, 1<<16)
		})},
		"a null scope": {"'scope' holds metadata", inBlock(blockMetadata, func(s *stream) {
			s.record(layouts().byName["DILexicalBlock"].code, 1, 0, 0, 1, 1)
		})},
	} {
		if _, err := Read("", crafted(c.fill), asm.Options{}); err == nil || !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s: the error is %v, want %q", name, err, c.refusal)
		}
	}
}
