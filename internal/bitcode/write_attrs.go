package bitcode

import (
	"encoding/binary"
	"math"
	"strings"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

func (e *encoder) attrList(attrs ir.Attrs) uint64 {
	groups := make([]byte, 0, 32)
	add := func(slot uint64, set *ir.AttrSet) {
		if set != nil {
			groups = binary.AppendUvarint(groups, e.attrGroups.optional(slotAttrs{slot, set}))
		}
	}
	add(functionSlot, attrs.Fn)
	add(0, attrs.Ret)
	for i, set := range attrs.Params {
		add(uint64(i+1), set)
	}
	return e.attrLists.optional(string(groups))
}

func (e *encoder) writeAttrs() {
	const listRecord, groupRecord = 2, 3
	e.block(blockAttrGroups, func() {
		for i, group := range e.attrGroups.list {
			ops := []uint64{uint64(i + 1), group.slot}
			for _, a := range group.set.List() {
				ops = e.appendAttr(ops, a, group.set)
			}
			e.record(groupRecord, ops...)
		}
	})
	e.block(blockAttrLists, func() {
		for _, packed := range e.attrLists.list {
			var ops []uint64
			for rest := []byte(packed); len(rest) > 0; {
				id, n := binary.Uvarint(rest)
				ops, rest = append(ops, id), rest[n:]
			}
			e.record(listRecord, ops...)
		}
	})
}

func (e *encoder) appendAttr(ops []uint64, a ir.Attr, set *ir.AttrSet) []uint64 {
	if a.Kind == ir.StringAttr {
		if ops = append(appendChars(append(ops, attrKey+bit(a.Text != "")), a.Name), 0); a.Text != "" {
			ops = append(appendChars(ops, a.Text), 0)
		}
		return ops
	}
	word := a.Kind.String() + a.Name
	id, known := vocabularies()["attr"].number(word)
	switch {
	case !known:
		fail("bitcode has no attribute %s; write text, with -S", word)
	case a.Kind.Form() == ir.TypeForm:
		return append(ops, attrTyped, id, e.typ(a.Type))
	case a.Kind.Form() == ir.IntForm:
		return append(ops, attrInt, id, a.Int)
	case a.Kind == ir.RangeAttr:
		bounds, _ := set.Range() // the verifier has seen to that
		return appendBounds(append(ops, attrRange, id, uint64(bounds.Width())), bounds.First(), bounds.End())
	case a.Kind == ir.Initializes:
		numbers := numbersIn(a.Text)
		ops = append(ops, attrRangeList, id, uint64(len(numbers)/2), 64)
		for _, n := range numbers {
			ops = append(ops, withSign(int64(n)))
		}
		return ops
	case a.Text != "" || a.Kind == ir.UWTable:
		return append(ops, attrInt, id, attrNumber(a))
	}
	return append(ops, attrPlain, id)
}

func wordsIn(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`(),"`, r) })
}

func numbersIn(text string) (numbers []uint64) {
	for _, word := range wordsIn(text) {
		numbers = append(numbers, valueOf(nil, word))
	}
	return numbers
}

// valueOf returns the number that a word or some digits stand for.
func valueOf(table *names, text string) uint64 {
	n, ok := table.value(text)
	if !ok {
		fail("bitcode has no number for %q; write text, with -S", text)
	}
	return n
}

func maskOf(text string, bitNames []string) (mask uint64) {
	for _, word := range wordsIn(text) {
		var found uint64
		for i, name := range bitNames {
			found |= bit(word == name || word == name[1:] || word == "all") << i // "nan" is snan and qnan, and so on
		}
		if mask |= found; found == 0 {
			mask |= valueOf(nil, word)
		}
	}
	return mask
}

func attrNumber(a ir.Attr) uint64 {
	switch a.Kind {
	case ir.Memory:
		effects, _ := ir.ParseEffects(a.Text) // unreadable text promises nothing
		return 1<<memoryVersionShift | uint64(effects)
	case ir.CapturesAttr:
		before, after, hasReturned := strings.Cut(a.Text, "ret")
		other, _ := ir.ParseCaptures(before)
		returned := other
		if hasReturned {
			returned, _ = ir.ParseCaptures(after)
		}
		return uint64(other.Other()<<4 | returned.Other())
	case ir.UWTable:
		return 2 - bit(a.Text == "sync")
	case ir.AllocKind:
		return maskOf(a.Text, allocKindBits[:])
	case ir.NoFPClass:
		return maskOf(a.Text, floatClasses[:])
	case ir.AllocSize:
		numbers := append(numbersIn(a.Text), math.MaxUint32)
		return numbers[0]<<32 | numbers[1]
	case ir.VScaleRange:
		numbers := numbersIn(a.Text)
		return numbers[0]<<32 | numbers[len(numbers)-1]
	}
	return valueOf(nil, a.Text)
}

func appendBounds(ops []uint64, first, end apint.Int) []uint64 {
	if first.Width() <= 64 {
		return append(ops, withSign(first.Int64()), withSign(end.Int64()))
	}
	low, high := appendWide(nil, first), appendWide(nil, end)
	return append(append(append(ops, uint64(len(low)|len(high)<<32)), low...), high...)
}

func appendWide(ops []uint64, x apint.Int) []uint64 {
	digits := x.Big().FillBytes(make([]byte, 8*max((x.BitLen()+63)/64, 1)))
	for end := len(digits); end > 0; end -= 8 {
		ops = append(ops, withSign(int64(binary.BigEndian.Uint64(digits[end-8:]))))
	}
	return ops
}

// IsConvention reports whether LLVM has a calling convention, given as the IR keeps it.
func IsConvention(word string) bool {
	_, known := vocabularies()["convention"].value(strings.TrimPrefix(word, "cc"))
	return known || word == ""
}

func conventionCode(word string) uint64 {
	if word == "" {
		return 0
	}
	return valueOf(vocabularies()["convention"], strings.TrimPrefix(word, "cc"))
}
