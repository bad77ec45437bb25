package bitcode

import (
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// How an attribute is encoded in its group.
const (
	attrPlain = iota
	attrInt
	_
	attrKey
	attrKeyValue
	attrUntyped
	attrTyped
	attrRange
	attrRangeList
)

// functionSlot is the place of a group that is the function's; the result's is 0, and the parameters' follow.
const functionSlot = math.MaxUint32

// memoryVersionShift is where the memory attribute says which regions it knows.
const memoryVersionShift = 56

type attrGroup struct {
	slot uint64
	text string
}

// An attrList has the text of the attributes in each slot.
type attrList map[uint64]string

func (d *decoder) attrGroupRecord(r *record) {
	id, group := r.next(), attrGroup{slot: r.next()}
	var attrs []string
	for r.more() {
		attrs = append(attrs, d.attr(r))
	}
	group.text = words(attrs...)
	d.attrGroups[id] = group
}

func (d *decoder) attrListRecord(r *record) {
	list := attrList{}
	for _, id := range r.ops {
		switch group := d.attrGroups[id]; {
		case group.text == "":
		case group.slot == functionSlot:
			list[group.slot] = "#" + number(id)
		default:
			list[group.slot] = group.text
		}
	}
	d.attrLists = append(d.attrLists, list)
}

func (d *decoder) attrs(r *record) attrList {
	if id := r.optional(); id != 0 {
		return at(d.attrLists, id-1, "attribute list")
	}
	return nil
}

func (d *decoder) attrGroupsText() (text []byte) {
	for _, id := range slices.Sorted(maps.Keys(d.attrGroups)) {
		if group := d.attrGroups[id]; group.slot == functionSlot && group.text != "" {
			text = fmt.Appendf(text, "attributes #%d = { %s }\n", id, group.text)
		}
	}
	return text
}

func (d *decoder) attr(r *record) string {
	terminated := func() string {
		text := characters(r.take(uint64(slices.Index(r.ops, 0))))
		r.next()
		return quote(text)
	}
	form := r.next()
	switch form {
	case attrKey:
		return terminated()
	case attrKeyValue:
		return terminated() + "=" + terminated()
	}
	code := r.next()
	word, known := vocabularies()["attr"].word[code]
	switch {
	case !known || form > attrRangeList:
		fail("the bitcode has an attribute that gyre does not know (number %d)", code)
	case form == attrInt:
		return intAttr(word, r.next())
	case form == attrTyped:
		return word + "(" + d.typ(r).String() + ")"
	case form == attrRange:
		width := r.next()
		return fmt.Sprintf("%s(i%d %s)", word, width, bounds(r, width))
	case form == attrRangeList:
		var ranges []string
		for n, width := r.next(), r.next(); n > 0; n-- {
			ranges = append(ranges, "("+bounds(r, width)+")")
		}
		return word + "(" + strings.Join(ranges, ", ") + ")"
	}
	return word
}

// bounds reads a range of a width.
func bounds(r *record, width uint64) string {
	first, end := uint64(1), uint64(1)
	if width > 64 {
		counts := r.next()
		first, end = counts&math.MaxUint32, counts>>32
	}
	bits := max(bounded(width, apint.MaxWidth), 1)
	return wideInt(r.take(first), bits).SignedBig().String() + ", " + wideInt(r.take(end), bits).SignedBig().String()
}

// wideInt puts an integer together from words that each keep their sign in their lowest bit.
func wideInt(ops []uint64, width int) apint.Int {
	digits := make([]byte, 0, 8*len(ops))
	for _, op := range slices.Backward(ops) {
		for shift := 56; shift >= 0; shift -= 8 {
			digits = append(digits, byte(signedOf(op)>>shift))
		}
	}
	return apint.FromBig(width, new(big.Int).SetBytes(digits))
}

func setBits(mask uint64, names []string) (set []string) {
	for i, name := range names {
		if mask>>i&1 != 0 {
			set = append(set, name)
		}
	}
	return set
}

func intAttr(word string, n uint64) string {
	argument, high, low := number(n), n>>32, n&math.MaxUint32
	switch word {
	case "allocsize":
		argument = number(high) + wordIf(low^math.MaxUint32, ","+number(low))
	case "vscale_range":
		argument = number(high) + "," + number(low)
	case "uwtable":
		return wordIf(n, word+wordIf(n&1, "(sync)"))
	case "allockind":
		argument = quote(strings.Join(setBits(n, allocKindBits[:]), ","))
	case "nofpclass":
		argument = strings.Join(setBits(n, floatClasses[:]), " ")
	case "captures":
		other, returned := ir.Captures(n>>4&15), ir.Captures(n&15)
		if argument = ir.MakeCaptures(other, returned).Attr().Text; other&^returned != 0 {
			argument = ir.MakeCaptures(other, 0).Attr().Text + ", ret: " + ir.MakeCaptures(returned, 0).Attr().Text
		}
	case "memory":
		effects := ir.Effects(n) & ir.AnyEffects
		if n>>memoryVersionShift == 0 { // it knew three regions, and the rest were part of its last
			effects = (ir.ReadsAll*(effects>>4&3)).With(ir.ArgMem, effects.On(ir.ArgMem)).With(ir.InaccessibleMem, effects.On(ir.InaccessibleMem))
		}
		argument = effects.Attr().Text
	}
	return word + "(" + argument + ")"
}

func convention(n uint64) string {
	if word, ok := vocabularies()["convention"].word[n]; ok || n == 0 {
		return word
	}
	return "cc" + number(n)
}
