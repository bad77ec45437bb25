package scev

import (
	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// allNoWrap is every flag that [Analysis.NoWrap] can give.
const allNoWrap = ir.NUW | ir.NSW | ir.NUSW

// wrapFlagsFor returns the flags of which each says that a recurrence, read as signed or as unsigned, does not wrap.
func wrapFlagsFor(signed bool) ir.Flags {
	if signed {
		return ir.NSW
	}
	return ir.NUW | ir.NUSW
}

// signedStepFlag returns the one of those under which the step is read as signed, so that its sign gives the direction.
func signedStepFlag(signed bool) ir.Flags { return wrapFlagsFor(signed) &^ ir.NUW }

// NoWrap returns how an affine recurrence is known not to wrap, on any step that its loop really takes.
// With [ir.NUW] its values and its step are read as unsigned, with [ir.NSW] both as signed, and with
// [ir.NUSW] the values as unsigned and the step as signed. Any of them means that no value comes twice
// unless the step is zero. For any other expression it returns 0.
func (s *Analysis) NoWrap(rec *Expr) ir.Flags {
	if rec.Kind != AddRec || len(rec.Ops) != 2 {
		return 0
	}
	f := s.factsOf(rec)
	s.ensure(&f.wrapMemo, func() { f.noWrap = s.proveNoWrap(rec) })
	return f.noWrap
}

// proveNoWrap tries four arguments, the cheapest first, until nothing is left to prove.
func (s *Analysis) proveNoWrap(rec *Expr) ir.Flags {
	const complete = ir.NSW | ir.NUSW // with these, implied has given nuw if it is to be had
	l := rec.Loop
	entry := s.OnEntry(l).prover()
	start, step := entry.rangeOf(rec.Start()), entry.rangeOf(rec.Step())
	// A wrap would be undefined behaviour; or the loop ends before one can be reached.
	flags := implied(s.noWrapByUB(l)[rec]|noWrapByCount(start, step, s.Backedges(l).ConstMax), start, step)
	if flags.Has(complete) {
		return flags
	}
	// A step is taken only from a value that has passed the tests on the way round.
	flags |= stepFlags(s.rangeOnBackedge(rec), step)
	// A rotated loop tests the next value. If that does not wrap, only the first step is left in doubt.
	if first := stepFlags(start, step) &^ flags; first != 0 {
		flags |= first & stepFlags(s.rangeOnBackedge(s.next(rec)), step)
	}
	flags = implied(flags, start, step)
	if flags.Has(complete) {
		return flags
	}
	// It covers less than 2^width, and yet ends on the far side of its start.
	if _, signed, ok := s.lastValue(rec, entry); ok {
		flags |= signedStepFlag(signed)
	}
	return implied(flags, start, step)
}

// stepFlags returns the ways in which adding a step to a value cannot wrap.
func stepFlags(x, step apint.Range) ir.Flags {
	flags := facts.WrapFlags(ir.OpAdd, x, step)
	if stepFits(x, step, false) {
		flags |= ir.NUSW
	}
	return flags
}

// noWrapByCount returns the flags of a recurrence whose start is further from the type's limits than a constant count of steps can lead.
func noWrapByCount(start, step apint.Range, count *Expr) (flags ir.Flags) {
	up, down, ok := travel(step, count)
	staysUnsigned := func(x apint.Range) bool { return ok && x.UAddFits(apint.Single(up)) && x.USubFits(apint.Single(down)) }
	if staysUnsigned(start) {
		flags |= ir.NUSW
	}
	// Adding 2^(width-1) maps the signed order onto the unsigned one.
	if staysUnsigned(start.Shift(apint.MinSigned(start.Width()))) {
		flags |= ir.NSW
	}
	return flags
}

// implied adds the flags that follow from others.
func implied(flags ir.Flags, start, step apint.Range) ir.Flags {
	if !step.IsNonNegative() {
		// Falling without passing zero, from a start that is not negative, never meets the signed limit.
		if flags&ir.NUSW != 0 && start.IsNonNegative() && !step.SMax().IsPositive() {
			flags |= ir.NSW
		}
		return flags
	}
	// A step that is not negative reads the same either way. Rising from a start that
	// is not negative, it would meet the signed limit before the unsigned one.
	if flags&(ir.NUW|ir.NUSW) != 0 || flags&ir.NSW != 0 && start.IsNonNegative() {
		flags |= ir.NUW | ir.NUSW
	}
	return flags
}

// rangeOnBackedge returns what the tests on the way round say about a recurrence, without asking for its own range.
func (s *Analysis) rangeOnBackedge(rec *Expr) apint.Range {
	p := s.OnBackedge(rec.Loop).prover()
	p.blind = rec.Loop
	return p.rangeOf(rec)
}

// maxBoundedSize is the size of the largest recurrence whose last value is compared with its first.
const maxBoundedSize = 16

// lastValue returns a value that an affine recurrence heads for without wrapping and does not pass, and in which reading.
func (s *Analysis) lastValue(rec *Expr, entry *prover) (last *Expr, signed, ok bool) {
	if !rec.Step().IsConst() || rec.Start().IsConst() || rec.size > maxBoundedSize {
		return nil, false, false
	}
	rec = s.PtrToInt(rec)
	if rec == nil {
		return nil, false, false
	}
	for _, count := range s.Backedges(rec.Loop).bounds() {
		// This sees further than the distance travelled only if the start cancels against the count.
		if count.leaves&rec.Start().leaves != rec.Start().leaves {
			continue
		}
		for _, signed := range [...]bool{false, true} {
			if last := entry.monotoneEnd(rec, count, signed); last != nil {
				return last, signed, true
			}
		}
	}
	return nil, false, false
}

// Monotonic returns how a recurrence's later values compare with its earlier ones, as signed or as unsigned:
// a >= or a <=. It returns 0 if the recurrence is not affine, or may turn or wrap.
func (s *Analysis) Monotonic(rec *Expr, signed bool) ir.Pred {
	switch flags := s.NoWrap(rec) & wrapFlagsFor(signed); {
	case flags == 0:
		return 0
	case flags&ir.NUW != 0:
		return ir.UGE
	}
	return stepOrder(s.OnEntry(rec.Loop).Range(rec.Step()), signed)
}

// Fits returns those of nuw and nsw that an add, sub, mul or shl of two expressions may carry in the scope.
func (sc *Scope) Fits(op ir.Op, x, y *Expr) ir.Flags {
	p := sc.prover()
	flags := facts.WrapFlags(op, p.rangeOf(x), p.rangeOf(y))
	// Ranges cannot see that one variable is at most another.
	if op == ir.OpSub && !flags.Has(ir.NUW) && !x.IsConst() && !y.IsConst() && p.proves(ir.ULE, y, x) {
		flags |= ir.NUW
	}
	return flags
}
