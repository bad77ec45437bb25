package alias

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

const (
	// maxTerms bounds the variables in one address.
	maxTerms = 3
	// maxGEPs bounds the GEPs that an address is followed through.
	maxGEPs = 12
	// maxIndexDepth bounds the arithmetic that an index is followed through.
	maxIndexDepth = 5
	// maxOffsetBits bounds sizes, so that sums of a few cannot overflow.
	maxOffsetBits = 56
	maxFactorBits = maxOffsetBits / 2
)

// An extension says how an index that is narrower than an address is widened.
type extension uint8

const (
	unextended extension = iota
	signed
	unsigned
)

type term struct {
	index     *ir.Value
	scale     int64
	extension extension
}

// An address is base + offset + Σ scale × index, modulo the size of the address space.
type address struct {
	base     *ir.Value
	offset   int64
	terms    [maxTerms]term
	numTerms int
	spare    uint8 // how many bits narrower than 64 an offset is
	exact    bool  // the sum does not wrap, with the indices read as signed once extended
}

// addPointer makes p the base, and then moves as much of it as fits into the offset and terms.
func (a *address) addPointer(p *ir.Value) {
	for range maxGEPs {
		if p.Opcode() != ir.OpGEP || !p.Type.IsPtr() || p.Type.IndexBits() > 64 {
			break
		}
		before := *a
		if !a.addGEP(p) {
			*a = before
			break
		}
		p = p.Arg(0)
	}
	a.base, a.spare = p, uint8(64-min(p.Type.Scalar().IndexBits(), 64))
}

func (a *address) addGEP(gep *ir.Value) bool {
	steps, ok := gep.GEPSteps(make([]ir.GEPStep, 0, 4))
	a.exact = a.exact && gep.Has(ir.InBounds)
	for _, step := range steps {
		a.offset += step.Offset
		if step.Index == nil {
			continue
		}
		ext := unextended
		switch width := gep.Type.IndexBits(); {
		case step.Index.Type.Bits < width:
			ext = signed
		case step.Index.Type.Bits > width:
			a.exact = false
		}
		ok = ok && a.addIndex(step.Index, step.Stride, ext, maxIndexDepth)
	}
	return ok
}

func (e extension) apply(c *ir.Value) int64 {
	if e == unsigned {
		return int64(c.Int().Uint64())
	}
	return c.Int().Int64()
}

// distributesOver reports whether extending the result of an add, sub, mul or shl is the same as extending its operands.
func (e extension) distributesOver(v *ir.Value) bool {
	return e == unextended || v.Has([...]ir.Flags{signed: ir.NSW, unsigned: ir.NUW}[e])
}

// addIndex adds scale × ext(x), and reports whether there was room.
func (a *address) addIndex(x *ir.Value, scale int64, ext extension, depth int) bool {
	switch {
	case x.Op == ir.OpInt:
		a.offset += scale * ext.apply(x)
		return true
	case depth == 0 || x.Type.Bits > 64:
	case ext != unsigned && (x.Op == ir.OpSExt || x.Op == ir.OpZExt && x.Has(ir.NonNeg)):
		return a.addIndex(x.Arg(0), scale, signed, depth-1)
	case x.Op == ir.OpZExt:
		return a.addIndex(x.Arg(0), scale, unsigned, depth-1)
	case x.Op.IsIntBinary() && x.Arg(1).Op == ir.OpInt:
		if factor, addend, ok := linear(x, ext); ok {
			// Under an extension, linear has already asked for the flag that rules out wrapping.
			neverWraps := ext != unextended || x.Op == ir.OpOr || x.Has(ir.NSW)
			a.exact = a.exact && neverWraps && isSmall(scale) && isSmall(factor) && isSmall(addend)
			a.offset += scale * addend
			return a.addIndex(x.Arg(0), scale*factor, ext, depth-1)
		}
	}
	return a.addTerm(term{x, scale, ext})
}

// isSmall reports whether n is small enough that sums of a few products of two such cannot overflow.
func isSmall(n int64) bool { return -1<<maxFactorBits < n && n < 1<<maxFactorBits }

// linear takes apart arithmetic with a constant: ext(x) is factor × ext(its first operand) + addend.
func linear(x *ir.Value, ext extension) (factor, addend int64, ok bool) {
	c := ext.apply(x.Arg(1))
	switch x.Op {
	case ir.OpOr:
		return 1, c, x.Has(ir.Disjoint)
	case ir.OpAdd:
		return 1, c, ext.distributesOver(x)
	case ir.OpSub:
		return 1, -c, ext.distributesOver(x)
	case ir.OpMul:
		return c, 0, ext.distributesOver(x)
	case ir.OpShl:
		if 0 <= c && c < int64(x.Type.Bits)-1 {
			return 1 << c, 0, ext.distributesOver(x)
		}
	}
	return 0, 0, false
}

func (a *address) addTerm(t term) bool {
	for i := range a.numTerms {
		// Each use of undef may be another value, so two of them do not cancel.
		if old := &a.terms[i]; old.index == t.index && old.extension == t.extension && t.index.Op != ir.OpUndef {
			old.scale += t.scale
			if old.scale == 0 {
				a.numTerms--
				*old = a.terms[a.numTerms]
			}
			return true
		}
	}
	if t.scale == 0 || a.numTerms == maxTerms {
		return t.scale == 0
	}
	a.terms[a.numTerms] = t
	a.numTerms++
	return true
}

// minus returns a - b, which have one base. It fails if that has too many terms.
func (a *address) minus(b *address) (address, bool) {
	d := *a
	d.exact = a.exact && b.exact && isSmall(a.offset) && isSmall(b.offset)
	d.offset = a.offsetFrom(b)
	for _, t := range b.terms[:b.numTerms] {
		t.scale = -t.scale
		if !d.addTerm(t) {
			return d, false
		}
	}
	return d, true
}

// offsetFrom returns the difference of two offsets from one base, wrapped as addresses are.
func (a *address) offsetFrom(b *address) int64 { return (a.offset - b.offset) << a.spare >> a.spare }

// Distance returns how many bytes after from a location starts, if that is a constant.
func Distance(from, to *Location) (int64, bool) {
	if from.base != to.base || from.numTerms != to.numTerms {
		return 0, false
	}
	offset, ok := to.offsetFrom(&from.address), true
	if from.numTerms > 0 {
		var d address
		d, ok = to.minus(&from.address)
		offset, ok = d.offset, ok && d.numTerms == 0
	}
	return offset, ok && -1<<maxOffsetBits < offset && offset < 1<<maxOffsetBits
}

// Within returns where inner starts in outer, if it lies wholly in it.
func Within(inner, outer *Location) (offset int64, ok bool) {
	if inner.base != outer.base || inner.Size < 0 || outer.Size < inner.Size {
		return 0, false
	}
	offset, ok = Distance(outer, inner)
	return offset, ok && offset >= 0 && offset+inner.Size <= outer.Size
}

// separates reports whether sizeA bytes at d + x miss sizeB bytes at x, whatever the indices are.
func (d *address) separates(sizeA, sizeB int64) bool {
	if sizeA == Anywhere || sizeB == Anywhere {
		return false
	}
	misses := func(least, most int64) bool { return sizeB >= 0 && least >= sizeB || sizeA >= 0 && most <= -sizeA }
	if d.numTerms == 0 {
		return misses(d.offset, d.offset)
	}
	// The distance is the offset plus a multiple of the period. If the two fit side by side in one period, no multiple makes them meet.
	if period := d.period(); sizeA >= 0 && sizeB >= 0 && period > 0 {
		if phase := (d.offset%period + period) % period; phase >= sizeB && period-phase >= sizeA {
			return true
		}
	}
	return misses(d.bounds())
}

// period returns a number that divides the sum of the terms.
func (d *address) period() int64 {
	var period int64
	for _, t := range d.terms[:d.numTerms] {
		if !isSmall(t.scale) {
			return 0
		}
		period = apint.GCD(period, max(t.scale, -t.scale))
	}
	if !d.exact {
		period &= -period // only a power of two survives wrapping
	}
	if period >= 1<<min(d.base.Type.IndexBits()-1, 62) {
		return 0
	}
	return period
}

// bounds returns the least and greatest value that the address may have, less its base.
func (d *address) bounds() (least, most int64) {
	width := min(d.base.Type.IndexBits(), 64)
	sum := apint.Single(apint.Signed(width, d.offset))
	rising, falling := d.exact, d.exact
	for _, t := range d.terms[:d.numTerms] {
		r := apint.Full(t.index.Type.Bits)
		if !t.index.IsErased() {
			r = facts.Query{}.Range(t.index)
		}
		if t.extension == unsigned {
			r = r.ZExt(width)
		} else {
			r = r.SExt(width)
		}
		rising, falling = rising && r.IsNonNegative() && t.scale > 0, falling && r.IsNonNegative() && t.scale < 0
		sum = sum.Add(r.Mul(apint.Single(apint.Signed(width, t.scale))))
	}
	least, most = sum.SMin().Int64(), sum.SMax().Int64()
	// If nothing wraps and all the terms have one sign, the offset is a bound, however wide their ranges.
	if rising {
		least = max(least, d.offset)
	}
	if falling {
		most = min(most, d.offset)
	}
	return least, most
}
