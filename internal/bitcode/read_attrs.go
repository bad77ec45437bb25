package bitcode

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/upgrade"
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

// slotAttrs are a group: the attributes in one slot.
type slotAttrs struct {
	slot uint64
	set  *ir.AttrSet
}

func (d *decoder) attrGroupRecord(r *record) {
	id, slot := r.next(), r.next()
	var attrs []ir.Attr
	for r.more() {
		attrs = d.appendAttr(attrs, r)
	}
	if slot == functionSlot {
		attrs = upgrade.Effects(attrs)
	}
	d.attrGroups[id] = slotAttrs{slot, d.m.AttrSet(attrs...)}
}

func (d *decoder) attrListRecord(r *record) {
	const slotCost = 64
	var list ir.Attrs
	var params ir.Table[*ir.AttrSet]
	for _, id := range r.ops {
		switch group := d.attrGroups[id]; {
		case group.set == nil:
		case group.slot == functionSlot:
			list.Fn = group.set
		case group.slot == 0:
			list.Ret = group.set
		default:
			d.spend(slotCost * max(bounded(group.slot, math.MaxInt32)-len(params), 0))
			params.Set(int(group.slot-1), group.set)
		}
	}
	list.Params = slices.Clip(params)
	d.attrLists = append(d.attrLists, list)
}

// attrs takes the number of a list, which is shared.
func (d *decoder) attrs(r *record) ir.Attrs {
	if id := r.optional(); id != 0 {
		return at(d.attrLists, id-1, "attribute list")
	}
	return ir.Attrs{}
}

// forParams returns a list without what it says of parameters past the first n.
func forParams(attrs ir.Attrs, n int) ir.Attrs {
	attrs.Params = slices.Clip(ir.TrimParams(attrs.Params[:min(n, len(attrs.Params))]))
	return attrs
}

func (d *decoder) appendAttr(attrs []ir.Attr, r *record) []ir.Attr {
	terminated := func() string {
		text := characters(r.take(uint64(slices.Index(r.ops, 0))))
		r.next()
		return text
	}
	form := r.next()
	switch form {
	case attrKey:
		return append(attrs, ir.Attr{Kind: ir.StringAttr, Name: terminated()})
	case attrKeyValue:
		return append(attrs, ir.Attr{Kind: ir.StringAttr, Name: terminated(), Text: terminated()})
	}
	code := r.next()
	word := vocabularies()["attr"].word(code)
	if word == "" || form > attrRangeList {
		fail("the bitcode has an attribute that gyre does not know (number %d)", code)
	}
	switch a := upgrade.Attr(word); {
	case form == attrTyped && a.Kind.Form() == ir.TypeForm:
		a.Type = d.valueType(r)
		return append(attrs, a)
	case form == attrTyped:
		invalid("the attribute %s takes no type", word)
	case form == attrPlain && a.Kind <= ir.OtherAttr && word != "alignstack":
		return append(attrs, a)
	}
	// The IR keeps most arguments as text, in the one spelling that package asm gives them.
	text := attrText(r, word, form)
	if text == "" {
		return attrs
	}
	d.spend(len(text))
	a, err := asm.ParseAttr(d.m, text)
	check(err)
	return append(attrs, a)
}

func attrText(r *record, word string, form uint64) string {
	pair := func(width uint64) string {
		first, end := bounds(r, width)
		return first.SignedBig().String() + ", " + end.SignedBig().String()
	}
	switch form {
	case attrInt:
		return intAttr(word, r.next())
	case attrRange:
		width := r.next()
		return fmt.Sprintf("%s(i%d %s)", word, width, pair(width))
	case attrRangeList:
		var ranges []string
		for n, width := r.next(), r.next(); n > 0; n-- {
			ranges = append(ranges, "("+pair(min(width, 64))+")")
		}
		return word + "(" + strings.Join(ranges, ", ") + ")"
	}
	return word
}

// bounds reads a range of a width.
func bounds(r *record, width uint64) (first, end apint.Int) {
	firstWords, endWords := uint64(1), uint64(1)
	if width > 64 {
		counts := r.next()
		firstWords, endWords = counts&math.MaxUint32, counts>>32
	}
	bits := max(bounded(width, apint.MaxWidth), 1)
	return wideInt(r.take(firstWords), bits), wideInt(r.take(endWords), bits)
}

// wideInt puts an integer together from words that each keep their sign in their lowest bit.
func wideInt(ops []uint64, width int) apint.Int {
	if len(ops) == 1 {
		return apint.New(width, uint64(signedOf(ops[0])))
	}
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
		argument = `"` + strings.Join(setBits(n, allocKindBits[:]), ",") + `"`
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
	if n == 0 {
		return ""
	}
	if word := vocabularies()["convention"].word(n); word != "" {
		return word
	}
	return "cc" + strconv.Itoa(bounded(n, conventionMask))
}

func number(n uint64) string { return strconv.FormatUint(n, 10) }

func wordIf(set uint64, word string) string {
	if set == 0 {
		return ""
	}
	return word
}
