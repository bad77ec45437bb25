package asm

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/upgrade"
)

// maxAlign is the largest alignment that the Language Reference allows.
const maxAlign = 1 << 32

// isOtherAttr reports whether a word is an attribute that has no [ir.AttrKind].
// In an attribute group, where a word can be nothing else, any word is one.
func isOtherAttr(word string) bool {
	switch word {
	case "alignstack", "coro_elide_safe", "coro_only_destroy_when_complete", "disable_sanitizer_instrumentation",
		"fn_ret_thunk_extern", "hybrid_patchable", "jumptable", "nocf_check", "nodivergencesource", "noext", "nooutline",
		"noprofile", "noredzone", "nosanitize_bounds", "nosanitize_coverage", "optdebug", "optforfuzzing", "safestack",
		"sanitize_alloc_token", "sanitize_memtag", "sanitize_numerical_stability", "sanitize_realtime",
		"sanitize_realtime_blocking", "sanitize_type", "shadowcallstack", "skipprofile", "speculative_load_hardening",
		"nocapture", "argmemonly", "inaccessiblememonly", "inaccessiblemem_or_argmemonly":
		return true
	}
	return false
}

// attr reads one attribute, if one starts here.
func (p *parser) attr(inGroup bool) (a ir.Attr, ok bool) {
	if p.kind == tString {
		if a = (ir.Attr{Kind: ir.StringAttr, Name: p.string()}); p.accept('=') {
			a.Text = p.string()
		}
		return a, true
	}
	if p.kind != tWord {
		return a, false
	}
	word, pos := p.text, p.pos
	if a.Kind = ir.AttrKindOf(word); a.Kind == ir.OtherAttr {
		if a.Name = word; !inGroup && !isOtherAttr(word) {
			return a, false
		}
	}
	switch p.next(); {
	case word == "nocapture":
		return upgrade.Attr(word), true
	case a.Kind.Form() == ir.TypeForm:
		p.expect('(')
		a.Type = p.typ()
		p.expect(')')
	case a.Kind.Form() == ir.IntForm:
		a.Int = p.attrNumber(a.Kind == ir.Align)
	case word == "alignstack":
		a.Text = strconv.FormatUint(p.attrNumber(true), 10)
	case a.Kind == ir.RangeAttr:
		a.Text = p.rangeBounds()
	case a.Kind >= ir.OtherAttr && p.kind == '(':
		a = canonicalAttr(a, p.parenthesised(), pos)
	case a.Kind > ir.OtherAttr && a.Kind != ir.UWTable:
		p.expected("'('")
	}
	return a, true
}

func (p *parser) attrNumber(isAlign bool) (n uint64) {
	p.accept('=')
	enclosed := p.accept('(')
	if pos := p.pos; isAlign {
		n = uint64(p.alignment())
	} else if n = p.unsigned("a number of bytes", math.MaxUint64); n == 0 {
		failAt(pos, "the number of bytes cannot be zero")
	}
	if enclosed {
		p.expect(')')
	}
	return n
}

func (p *parser) alignment() int64 {
	pos := p.pos
	n := p.unsigned("an alignment", maxAlign)
	if n == 0 || n&(n-1) != 0 {
		failAt(pos, "an alignment must be a power of two")
	}
	return int64(n)
}

func (p *parser) rangeBounds() string {
	p.expect('(')
	pos, t := p.pos, p.typ()
	bound := func() *ir.Value {
		if p.kind != tInt || !t.IsInt() {
			p.expected("an integer type and two bounds")
		}
		if x := parseDecimal(p.text); x.BitLen() > t.Bits {
			failAt(p.pos, "this bound does not fit %v", t)
		}
		return t.Const(p.integerBits(t))
	}
	first := bound()
	p.expect(',')
	end := bound()
	if p.expect(')'); first == end && !first.IsZero() {
		failAt(pos, "a range's bounds must differ")
	}
	return t.String() + " " + first.Int().SignedBig().String() + ", " + end.Int().SignedBig().String()
}

// canonicalAttr gives an attribute its argument, in the one spelling that lets sets be compared by pointer.
func canonicalAttr(a ir.Attr, text string, pos int) ir.Attr {
	ok := text != ""
	switch a.Text = text; a.Kind {
	case ir.Memory:
		var effects ir.Effects
		effects, ok = ir.ParseEffects(text)
		a = effects.Attr()
	case ir.CapturesAttr:
		captures, known := ir.ParseCaptures(text)
		if ok = ok && known; !strings.Contains(text, "ret") { // the canonical form may promise less of the result
			a = captures.Attr()
		}
	case ir.AllocSize, ir.VScaleRange:
		a.Text = strings.Join(strings.Fields(text), "")
		for number := range strings.SplitSeq(a.Text, ",") {
			_, err := strconv.ParseUint(number, 10, 32)
			ok = ok && err == nil && strings.Count(text, ",") < 2
		}
	case ir.UWTable:
		if ok = text == "sync" || text == "async"; text == "async" {
			a.Text = ""
		}
	}
	if !ok {
		failAt(pos, "malformed argument for this attribute: (%s)", printable(text))
	}
	return a
}

// valueAttrs reads the attributes of a parameter, argument or result.
func (p *parser) valueAttrs() *ir.AttrSet {
	if p.kind != tWord && p.kind != tString {
		return nil
	}
	start, base := p.pos, len(p.attrStack)
	if p.is("noundef") && p.at(p.off) == ' ' && p.at(p.off+1) == '%' && p.noUndef != nil { // by far the commonest
		p.next()
		return p.noUndef
	}
	for a, ok := p.attr(false); ok; a, ok = p.attr(false) {
		p.attrStack = append(p.attrStack, a)
	}
	attrs := pop(&p.attrStack, base)
	if len(attrs) == 0 {
		return nil
	}
	return p.cachedAttrs(p.src[start:p.prevEnd], attrs)
}

// fnAttrs reads the attributes of a function, call or variable, among which may be references to groups.
func (p *parser) fnAttrs() *ir.AttrSet {
	var set *ir.AttrSet
	if p.kind == tGroup {
		set = p.groups.get(p.token) // as in LLVM, a group that is not defined is empty
		p.next()
	}
	base := len(p.attrStack)
	for {
		if p.kind == tGroup {
			p.attrStack = append(p.attrStack, p.groups.get(p.token).List()...)
			p.next()
		} else if a, ok := p.attr(false); ok {
			p.attrStack = append(p.attrStack, a)
		} else {
			break
		}
	}
	if len(p.attrStack) == base {
		return set
	}
	return p.m.AttrSet(upgrade.Effects(slices.Concat(set.List(), pop(&p.attrStack, base)))...)
}

func (o *outliner) groupDefinition() {
	name := o.take(tGroup, "an attribute group's number")
	o.expect('=')
	o.expect('{')
	var attrs []ir.Attr
	for a, ok := o.attr(true); ok; a, ok = o.attr(true) {
		attrs = append(attrs, a)
	}
	if o.expect('}'); len(attrs) == 0 {
		failAt(name.pos, "this attribute group is empty")
	}
	o.groups.set(name, o.m.WithAttrs(o.groups.get(name), upgrade.Effects(attrs)...))
}

// callingConvention reads an optional calling convention.
func (p *parser) callingConvention() string {
	if p.kind != tWord {
		return ""
	}
	word := p.text
	family, _, _ := strings.Cut(word, "_")
	switch {
	case word == "cc":
		p.next()
		word += strconv.FormatUint(p.unsigned("a calling convention's number", 1023), 10)
	case word == "riscv_vls_cc":
		p.next()
		word += "(" + p.parenthesised() + ")"
	case strings.HasSuffix(word, "cc") || strings.HasPrefix(word, "cc") && isDigit(word[2]),
		family == "amdgpu" || family == "ptx" || family == "spir" || family == "aarch64":
		p.next()
	default:
		return ""
	}
	return oneSpelling(word)
}
