package apint

// lift applies op unless an operand is empty.
func (r Range) lift(s Range, op func() Range) Range {
	if r.IsEmpty() || s.IsEmpty() {
		return Empty(r.Width())
	}
	return op()
}

// Add returns the wrapping sums.
func (r Range) Add(s Range) Range {
	if a, b, mask := r.arcs(s); mask != 0 {
		return a.add(b, mask).in(r.last.rest)
	}
	return r.lift(s, func() Range {
		if _, laps := r.Extent().UAddOverflow(s.Extent()); laps {
			return Full(r.Width())
		}
		return Span(r.first.Add(s.first), r.last.Add(s.last))
	})
}

// Shift returns exactly the members plus x.
func (r Range) Shift(x Int) Range { return r.Add(Single(x)) }

// Neg returns exactly the negated members.
func (r Range) Neg() Range {
	return r.lift(r, func() Range { return Span(r.last.Neg(), r.first.Neg()) })
}

// Not returns exactly the complemented members.
func (r Range) Not() Range {
	if a, mask := r.arc(); mask != 0 {
		return a.not(mask).in(r.last.rest)
	}
	return r.lift(r, func() Range { return Span(r.last.Not(), r.first.Not()) })
}

// Sub returns the wrapping differences.
func (r Range) Sub(s Range) Range { return r.Add(s.Neg()) }

// UAddSat returns the saturating sums, which also cover the sums that do not wrap.
func (r Range) UAddSat(s Range) Range {
	return r.lift(s, func() Range { return Span(r.UMin().UAddSat(s.UMin()), r.UMax().UAddSat(s.UMax())) })
}

// SAddSat is the signed form of [Range.UAddSat].
func (r Range) SAddSat(s Range) Range {
	return r.lift(s, func() Range { return Span(r.SMin().SAddSat(s.SMin()), r.SMax().SAddSat(s.SMax())) })
}

// USubSat returns the saturating differences.
func (r Range) USubSat(s Range) Range {
	return r.lift(s, func() Range { return Span(r.UMin().USubSat(s.UMax()), r.UMax().USubSat(s.UMin())) })
}

// SSubSat is the signed form of [Range.USubSat].
func (r Range) SSubSat(s Range) Range {
	return r.lift(s, func() Range { return Span(r.SMin().SSubSat(s.SMax()), r.SMax().SSubSat(s.SMin())) })
}

// UMulSat returns the saturating products.
func (r Range) UMulSat(s Range) Range {
	return r.lift(s, func() Range { return Span(r.UMin().UMulSat(s.UMin()), r.UMax().UMulSat(s.UMax())) })
}

// SMulSat is the signed form of [Range.UMulSat].
func (r Range) SMulSat(s Range) Range { return r.corners(s, Int.SMulSat) }

// corners bounds an operation that is monotonic in each signed operand.
func (r Range) corners(s Range, op func(x, y Int) Int) Range {
	return r.lift(s, func() Range {
		rLow, rHigh, sLow, sHigh := r.SMin(), r.SMax(), s.SMin(), s.SMax()
		a, b, c, d := op(rLow, sLow), op(rLow, sHigh), op(rHigh, sLow), op(rHigh, sHigh)
		return Span(a.SMin(b).SMin(c).SMin(d), a.SMax(b).SMax(c).SMax(d))
	})
}

func wraps(_ Int, wrapped bool) bool { return wrapped }

// UAddFits reports whether no sum wraps, unsigned.
func (r Range) UAddFits(s Range) bool { return !wraps(r.UMax().UAddOverflow(s.UMax())) }

// SAddFits reports whether no sum wraps, signed.
func (r Range) SAddFits(s Range) bool {
	return !wraps(r.SMax().SAddOverflow(s.SMax())) && !wraps(r.SMin().SAddOverflow(s.SMin()))
}

// USubFits reports whether no difference wraps, unsigned.
func (r Range) USubFits(s Range) bool { return r.UMin().UGE(s.UMax()) }

// SSubFits reports whether no difference wraps, signed.
func (r Range) SSubFits(s Range) bool {
	return !wraps(r.SMax().SSubOverflow(s.SMin())) && !wraps(r.SMin().SSubOverflow(s.SMax()))
}

// UMulFits reports whether no product wraps, unsigned.
func (r Range) UMulFits(s Range) bool { return !wraps(r.UMax().UMulOverflow(s.UMax())) }

// SMulFits reports whether no product wraps, signed.
func (r Range) SMulFits(s Range) bool {
	a, b, c, d := r.SMin(), r.SMax(), s.SMin(), s.SMax()
	return !wraps(a.SMulOverflow(c)) && !wraps(a.SMulOverflow(d)) && !wraps(b.SMulOverflow(c)) && !wraps(b.SMulOverflow(d))
}

// Mul returns the wrapping products.
func (r Range) Mul(s Range) Range {
	// Most factors are unknown, and only zero times those is anything less.
	if r.IsFull() && s.first != s.last && !s.IsEmpty() || s.IsFull() && r.first != r.last && !r.IsEmpty() {
		return Full(r.Width())
	}
	return r.lift(s, func() Range {
		product := r.scaled(s).Intersect(s.scaled(r))
		if r.UMulFits(s) {
			product = product.Intersect(r.UMulSat(s))
		}
		if r.SMulFits(s) {
			product = product.Intersect(r.SMulSat(s))
		}
		return product
	})
}

// scaled multiplies by a single factor; the products may wrap as long as they do not lap.
func (r Range) scaled(factor Range) Range {
	k, single := factor.Constant()
	switch {
	case !single || wraps(r.Extent().UMulOverflow(k.Abs())):
		return Full(r.Width())
	case k.IsNegative():
		return Span(r.last.Mul(k), r.first.Mul(k))
	}
	return Span(r.first.Mul(k), r.last.Mul(k))
}

// UDiv returns the unsigned quotients. Like all the divisions, it ignores a divisor of zero.
func (r Range) UDiv(s Range) Range {
	if r.IsEmpty() || s.UMax().IsZero() {
		return Empty(r.Width())
	}
	return Span(r.UMin().UDiv(s.UMax()), r.UMax().UDiv(s.UMin().UMax(One(r.Width()))))
}

// URem returns the unsigned remainders.
func (r Range) URem(s Range) Range {
	switch {
	case r.IsEmpty() || s.UMax().IsZero():
		return Empty(r.Width())
	case r.UMax().ULT(s.UMin()):
		return r
	}
	return Span(Zero(r.Width()), r.UMax().UMin(s.UMax().Plus(-1)))
}

// SDiv returns the signed quotients, of those that are defined.
func (r Range) SDiv(s Range) Range {
	width := r.Width()
	quotient := func(x, y Int) Int {
		if y.IsAllOnes() {
			return Zero(width).SSubSat(x)
		}
		return x.SDiv(y)
	}
	result := Empty(width)
	if s.SMax().IsPositive() {
		result = r.corners(Span(s.SMin().SMax(One(width)), s.SMax()), quotient)
	}
	if s.SMin().IsNegative() {
		result = result.Union(r.corners(Span(s.SMin(), s.SMax().SMin(AllOnes(width))), quotient))
	}
	return result
}

// SRem returns the signed remainders.
func (r Range) SRem(s Range) Range {
	divisor := s.Abs().UMax()
	if r.IsEmpty() || divisor.IsZero() {
		return Empty(r.Width())
	}
	zero, most := Zero(r.Width()), divisor.Plus(-1)
	return Span(r.SMin().SMax(most.Neg()).SMin(zero), r.SMax().SMin(most).SMax(zero))
}

// Abs returns the magnitudes.
func (r Range) Abs() Range {
	switch {
	case r.IsNonNegative():
		return r
	case r.IsNegative():
		return r.Neg()
	}
	return Span(Zero(r.Width()), r.SMin().Abs().UMax(r.SMax()))
}

// shiftCounts returns the bounds of the counts that do not give poison.
func (r Range) shiftCounts() (least, most int) {
	return r.UMin().Clamp(r.Width() - 1), r.UMax().Clamp(r.Width() - 1)
}

// Shl returns the members shifted left. Like the other shifts, it ignores counts past the width.
func (r Range) Shl(counts Range) Range {
	return r.lift(counts, func() Range {
		least, most := counts.shiftCounts()
		return r.Mul(Span(Bit(r.Width(), least), Bit(r.Width(), most)))
	})
}

// LShr returns the members shifted right, unsigned.
func (r Range) LShr(counts Range) Range {
	return r.lift(counts, func() Range {
		least, most := counts.shiftCounts()
		return Span(r.UMin().LShr(most), r.UMax().LShr(least))
	})
}

// AShr returns the members shifted right, signed.
func (r Range) AShr(counts Range) Range {
	return r.lift(counts, func() Range {
		least, most := counts.shiftCounts()
		return Span(r.SMin().AShr(least).SMin(r.SMin().AShr(most)), r.SMax().AShr(least).SMax(r.SMax().AShr(most)))
	})
}

// FixedBits returns the bits that are zero, and those that are one, in every member.
func (r Range) FixedBits() (zeros, ones Int) {
	least := r.UMin()
	shared := LowBits(r.Width(), least.Xor(r.UMax()).BitLen()).Not()
	return shared.AndNot(least), shared.And(least)
}

// FromBits returns the smallest range of the values with the given bits clear and set.
func FromBits(zeros, ones Int) Range {
	if zeros.Intersects(ones) {
		return Empty(zeros.Width())
	}
	return Span(ones, zeros.Not())
}

// And returns the bitwise conjunctions.
func (r Range) And(s Range) Range {
	return r.lift(s, func() Range {
		rZeros, rOnes := r.FixedBits()
		sZeros, sOnes := s.FixedBits()
		return Span(rOnes.And(sOnes), rZeros.Or(sZeros).Not().UMin(r.UMax()).UMin(s.UMax()))
	})
}

// Or returns the bitwise disjunctions.
func (r Range) Or(s Range) Range { return r.Not().And(s.Not()).Not() }

// Xor returns the bitwise differences.
func (r Range) Xor(s Range) Range {
	if s == Single(AllOnes(r.Width())) {
		return r.Not()
	}
	return r.lift(s, func() Range {
		rZeros, rOnes := r.FixedBits()
		sZeros, sOnes := s.FixedBits()
		return FromBits(rZeros.And(sZeros).Or(rOnes.And(sOnes)), rZeros.And(sOnes).Or(rOnes.And(sZeros)))
	})
}

// UMinOf returns the unsigned minima.
func (r Range) UMinOf(s Range) Range {
	return r.lift(s, func() Range { return Span(r.UMin().UMin(s.UMin()), r.UMax().UMin(s.UMax())) })
}

// UMaxOf returns the unsigned maxima.
func (r Range) UMaxOf(s Range) Range { return r.Not().UMinOf(s.Not()).Not() }

// SMinOf returns the signed minima.
func (r Range) SMinOf(s Range) Range {
	return r.lift(s, func() Range { return Span(r.SMin().SMin(s.SMin()), r.SMax().SMin(s.SMax())) })
}

// SMaxOf returns the signed maxima.
func (r Range) SMaxOf(s Range) Range { return r.Not().SMinOf(s.Not()).Not() }

// Trunc returns the members' low bits.
func (r Range) Trunc(width int) Range {
	switch {
	case r.IsEmpty():
		return Empty(width)
	case r.Extent().BitLen() > width:
		return Full(width)
	}
	return Span(r.first.Trunc(width), r.last.Trunc(width))
}

// ZExt returns the members zero-extended, or truncated if the width is no larger.
func (r Range) ZExt(width int) Range {
	if r.IsEmpty() || width <= r.Width() {
		return r.Trunc(width)
	}
	return Span(r.UMin().ZExt(width), r.UMax().ZExt(width))
}

// SExt returns the members sign-extended, or truncated if the width is no larger.
func (r Range) SExt(width int) Range {
	if r.IsEmpty() || width <= r.Width() {
		return r.Trunc(width)
	}
	return Span(r.SMin().SExt(width), r.SMax().SExt(width))
}
