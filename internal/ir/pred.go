package ir

import "github.com/gyre/gyre/internal/apint"

// A Pred is the predicate of a comparison: a set of outcomes for which it holds, and a domain.
type Pred uint8

const (
	ifEqual Pred = 1 << iota
	ifGreater
	ifLess
	ifUnordered
	unsignedOrder
	signedOrder

	anyOrder = unsignedOrder | signedOrder
	outcomes = ifEqual | ifGreater | ifLess
)

// The predicates of icmp.
const (
	EQ  = anyOrder | ifEqual
	NE  = anyOrder | ifLess | ifGreater
	UGT = unsignedOrder | ifGreater
	UGE = UGT | ifEqual
	ULT = unsignedOrder | ifLess
	ULE = ULT | ifEqual
	SGT = signedOrder | ifGreater
	SGE = SGT | ifEqual
	SLT = signedOrder | ifLess
	SLE = SLT | ifEqual
)

// The predicates of fcmp. Their conjunction is &, and their disjunction is |.
const (
	FFalse Pred = iota
	FOEQ
	FOGT
	FOGE
	FOLT
	FOLE
	FONE
	FORD
	FUNO
	FUEQ
	FUGT
	FUGE
	FULT
	FULE
	FUNE
	FTrue
)

// IntPreds lists the predicates of icmp.
var IntPreds = [...]Pred{EQ, NE, UGT, UGE, ULT, ULE, SGT, SGE, SLT, SLE}

var predNames = [...]string{
	"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true",
	EQ: "eq", NE: "ne", UGT: "ugt", UGE: "uge", ULT: "ult", ULE: "ule", SGT: "sgt", SGE: "sge", SLT: "slt", SLE: "sle",
}

// String returns the predicate's keyword.
func (p Pred) String() string { return predNames[p] }

// IsFloat reports whether p belongs to fcmp.
func (p Pred) IsFloat() bool { return p&anyOrder == 0 }

// IsEquality reports whether p is [EQ] or [NE].
func (p Pred) IsEquality() bool { return p&anyOrder == anyOrder }

// IsSigned reports whether p orders signed integers.
func (p Pred) IsSigned() bool { return p&anyOrder == signedOrder }

// IsUnsigned reports whether p orders unsigned integers.
func (p Pred) IsUnsigned() bool { return p&anyOrder == unsignedOrder }

// IsLess reports whether p is a < or a <=.
func (p Pred) IsLess() bool { return p&(ifLess|ifGreater) == ifLess }

// IsGreater reports whether p is a > or a >=.
func (p Pred) IsGreater() bool { return p&(ifLess|ifGreater) == ifGreater }

// HoldsIfEqual reports whether p holds for equal operands.
func (p Pred) HoldsIfEqual() bool { return p&ifEqual != 0 }

// HoldsIfUnordered reports whether p holds when an operand is a NaN.
func (p Pred) HoldsIfUnordered() bool { return p&ifUnordered != 0 }

// Inverse returns the predicate that holds exactly when p does not.
func (p Pred) Inverse() Pred {
	if p.IsFloat() {
		return p ^ FTrue
	}
	return p ^ outcomes
}

// Swapped returns the predicate that means the same with the operands exchanged.
func (p Pred) Swapped() Pred {
	if p.IsLess() || p.IsGreater() {
		return p ^ (ifLess | ifGreater)
	}
	return p
}

// Strict turns <= into < and >= into >, and leaves the others alone.
func (p Pred) Strict() Pred {
	if p.IsLess() || p.IsGreater() {
		return p &^ ifEqual
	}
	return p
}

// OrEqual turns < into <= and > into >=, and leaves the others alone.
func (p Pred) OrEqual() Pred {
	if p.IsLess() || p.IsGreater() {
		return p | ifEqual
	}
	return p
}

// Signed returns the signed form of an integer predicate.
func (p Pred) Signed() Pred {
	if p.IsUnsigned() {
		return p ^ anyOrder
	}
	return p
}

// Unsigned returns the unsigned form of an integer predicate.
func (p Pred) Unsigned() Pred {
	if p.IsSigned() {
		return p ^ anyOrder
	}
	return p
}

// Implies reports whether q holds whenever p does, for the same operands.
func (p Pred) Implies(q Pred) bool {
	comparable := p.IsFloat() || p&q&anyOrder != 0
	return comparable && p&FTrue&^q == 0
}

// Accepts reports whether p holds when comparing its operands gave order: -1, 0 or 1.
func (p Pred) Accepts(order int) bool { return p&[...]Pred{ifLess, ifEqual, ifGreater}[order+1] != 0 }

// Holds evaluates an integer predicate.
func (p Pred) Holds(x, y apint.Int) bool {
	if p.IsSigned() {
		return p.Accepts(x.SCmp(y))
	}
	return p.Accepts(x.UCmp(y))
}

// Allowed returns exactly the x for which "x p y" holds for some y in the range.
func (p Pred) Allowed(y apint.Range) apint.Range {
	width := y.Width()
	switch {
	case y.IsEmpty() || p == EQ:
		return y
	case p == NE:
		if _, single := y.Constant(); single {
			return y.Complement()
		}
		return apint.Full(width)
	case p.IsGreater():
		return p.Swapped().Allowed(y.Not()).Not()
	}
	least, bound := apint.Zero(width), y.UMax()
	if p.IsSigned() {
		least, bound = apint.MinSigned(width), y.SMax()
	}
	switch {
	case p.HoldsIfEqual():
		return apint.Span(least, bound)
	case bound == least:
		return apint.Empty(width)
	}
	return apint.HalfOpen(least, bound)
}

// Region returns exactly the x for which "x p y" holds.
func (p Pred) Region(y apint.Int) apint.Range { return p.Allowed(apint.Single(y)) }

// AlwaysHolds reports whether "x p y" holds for every x and y in the ranges.
func (p Pred) AlwaysHolds(x, y apint.Range) bool { return !p.Inverse().Allowed(y).Overlaps(x) }
