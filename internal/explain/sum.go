package explain

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
)

// A formula is in ordinary arithmetic, which does not wrap, on variables that have the values that
// their types give them. Where the machine's arithmetic may wrap, that is written out, as in u32(n - 1).

// A sum is a constant plus multiples of atoms. It is immutable.
type sum struct {
	constant *big.Int
	atoms    []atom
	bounds   interval
}

// An atom is a name, a call or a product. Two with one text have one value.
type atom struct {
	times  *big.Int
	text   string
	bounds interval
	loose  bool // it needs parentheses in a product

	unit    int64  // of a pointer, which counts elements of so many bytes
	extreme string // min or max
	wraps   int    // the width of a conversion
	args    []sum  // of either
}

// An interval has both its ends.
type interval struct{ low, high *big.Int }

var one = big.NewInt(1)

// valuesOf returns the values of an integer type.
func valuesOf(width int, signed bool) interval {
	span := new(big.Int).Lsh(one, uint(width))
	low := new(big.Int)
	if signed {
		low.Neg(low.Rsh(span, 1))
	}
	return interval{low, span.Add(span, low).Sub(span, one)}
}

func (r interval) holds(s interval) bool { return r.low.Cmp(s.low) <= 0 && s.high.Cmp(r.high) <= 0 }

func (r interval) plus(s interval) interval {
	return interval{new(big.Int).Add(r.low, s.low), new(big.Int).Add(r.high, s.high)}
}

func (r interval) times(s interval) interval {
	corners := []*big.Int{product(r.low, s.low), product(r.low, s.high), product(r.high, s.low), product(r.high, s.high)}
	return interval{least(corners...), greatest(corners...)}
}

func product(a, b *big.Int) *big.Int   { return new(big.Int).Mul(a, b) }
func least(of ...*big.Int) *big.Int    { return slices.MinFunc(of, (*big.Int).Cmp) }
func greatest(of ...*big.Int) *big.Int { return slices.MaxFunc(of, (*big.Int).Cmp) }

func number(n *big.Int) sum { return sum{constant: n, bounds: interval{n, n}} }
func small(n int64) sum     { return number(big.NewInt(n)) }

func (t atom) sum() sum {
	t.times = one
	return sum{new(big.Int), []atom{t}, t.bounds}
}

func atomic(bounds interval, format string, args ...any) sum {
	return atom{text: fmt.Sprintf(format, args...), bounds: bounds}.sum()
}

func (a sum) isNumber() bool { return len(a.atoms) == 0 }

// within narrows the bounds of a to what is known from elsewhere.
func (a sum) within(known interval) sum {
	if low, high := greatest(a.bounds.low, known.low), least(a.bounds.high, known.high); low.Cmp(high) <= 0 {
		a.bounds = interval{low, high}
	}
	return a
}

// plus returns a + times × b.
func (a sum) plus(times *big.Int, b sum) sum {
	total := sum{constant: new(big.Int).Add(a.constant, product(times, b.constant)), atoms: slices.Clone(a.atoms)}
	for _, next := range b.atoms {
		next.times = product(times, next.times)
		if i := slices.IndexFunc(total.atoms, func(other atom) bool { return other.text == next.text }); i >= 0 {
			total.atoms[i].times = next.times.Add(next.times, total.atoms[i].times)
		} else {
			total.atoms = append(total.atoms, next)
		}
	}
	total.atoms = slices.DeleteFunc(total.atoms, func(t atom) bool { return t.times.Sign() == 0 })
	total.bounds = interval{total.constant, total.constant}
	for _, t := range total.atoms {
		total.bounds = total.bounds.plus(t.bounds.times(interval{t.times, t.times}))
	}
	return total.within(a.bounds.plus(b.bounds.times(interval{times, times})))
}

func (a sum) add(b sum) sum          { return a.plus(one, b) }
func (a sum) minus(b sum) sum        { return a.plus(big.NewInt(-1), b) }
func (a sum) offset(by int64) sum    { return a.add(small(by)) }
func (a sum) scaled(by *big.Int) sum { return small(0).plus(by, a) }

func (a sum) times(b sum) sum {
	switch {
	case a.isNumber():
		return b.scaled(a.constant)
	case b.isNumber():
		return a.scaled(b.constant)
	}
	x, left := a.factored()
	y, right := b.factored()
	return atomic(left.bounds.times(right.bounds), "%s * %s", left.factor(), right.factor()).scaled(product(x, y))
}

// factored takes the coefficient out of a lone atom.
func (a sum) factored() (*big.Int, sum) {
	if len(a.atoms) == 1 && a.constant.Sign() == 0 && a.atoms[0].times.Cmp(one) != 0 {
		return a.atoms[0].times, a.atoms[0].sum()
	}
	return one, a
}

// split returns a as divisor × whole + rest, where rest has the atoms that are no multiples, and a constant from 0 up to the divisor.
func (a sum) split(divisor *big.Int) (whole, rest sum) {
	quotient, remainder := new(big.Int).DivMod(a.constant, divisor, new(big.Int))
	whole, rest = number(quotient), number(remainder)
	for _, t := range a.atoms {
		if q, r := new(big.Int).QuoRem(t.times, divisor, new(big.Int)); r.Sign() == 0 {
			whole = whole.plus(q, t.sum())
		} else {
			rest = rest.plus(t.times, t.sum())
		}
	}
	return whole, rest
}

// commonFactor returns the greatest number that divides all of a sum.
func (a sum) commonFactor() *big.Int {
	common := new(big.Int).Abs(a.constant)
	for _, t := range a.atoms {
		common.GCD(nil, nil, common, t.times)
	}
	return greatest(common, one)
}

// A rounding is the name of a function that makes an integer of a quotient.
type rounding string

const (
	down       rounding = "floor"
	up         rounding = "ceil"
	towardZero rounding = "trunc"
)

func (r rounding) divide(a, divisor *big.Int) *big.Int {
	switch r {
	case up:
		return new(big.Int).Neg(down.divide(new(big.Int).Neg(a), divisor))
	case towardZero:
		return new(big.Int).Quo(a, divisor)
	}
	return new(big.Int).Div(a, divisor)
}

// over returns a / b, rounded. b is positive, unless the rounding is toward zero.
func (a sum) over(b sum, round rounding) sum {
	if a = a.tidy(); round == towardZero && a.bounds.low.Sign() >= 0 && b.bounds.low.Sign() >= 0 {
		round = down
	}
	if !b.isNumber() || b.constant.Sign() <= 0 {
		size := greatest(new(big.Int).Abs(a.bounds.low), new(big.Int).Abs(a.bounds.high))
		bounds := interval{new(big.Int).Neg(size), size}
		if a.bounds.low.Sign() >= 0 && round != towardZero {
			bounds.low = new(big.Int)
		}
		return atomic(bounds, "%s(%s / %s)", round, a.factor(), b.tight())
	}
	divisor := b.constant
	bounds := interval{round.divide(a.bounds.low, divisor), round.divide(a.bounds.high, divisor)}
	whole, rest := a.split(divisor)
	if rest.isNumber() && (rest.constant.Sign() == 0 || round != towardZero) {
		return whole.add(number(round.divide(rest.constant, divisor))).within(bounds)
	} else if bounds.low.Cmp(bounds.high) == 0 {
		return number(bounds.low)
	}
	if rest.constant.Sign() == 0 && a.constant.Sign() != 0 && round != towardZero {
		return a.minus(number(a.constant)).over(b, round).add(number(whole.constant)).within(bounds)
	}
	common := new(big.Int).GCD(nil, nil, divisor, a.commonFactor())
	a, _ = a.split(common)
	divisor = new(big.Int).Quo(divisor, common)
	// floor((x + d - 1) / d) is how programs write ceil(x / d), and ceil((x - d + 1) / d) is what comes of a test for i + d <= x.
	if slack := new(big.Int).Sub(divisor, one); round == down && a.constant.Cmp(slack) == 0 {
		a, round = a.minus(number(slack)), up
	} else if round == up && a.constant.CmpAbs(slack) == 0 && a.constant.Sign() < 0 {
		a, round = a.add(number(slack)), down
	}
	return atomic(bounds, "%s(%s / %v)", round, a.factor(), divisor)
}

// extremeOf returns the "min" or "max" of some sums, less those that cannot be it.
func extremeOf(which string, of ...sum) sum {
	var kept []sum
	beats := func(a, b sum) bool {
		lead := a.minus(b).bounds
		return which == "min" && lead.high.Sign() <= 0 || which == "max" && lead.low.Sign() >= 0
	}
	for i := 0; i < len(of); i++ {
		a := of[i]
		if len(a.atoms) == 1 && a.atoms[0].extreme == which && a.String() == a.atoms[0].text {
			of = append(slices.Clip(of), a.atoms[0].args...)
		} else if !slices.ContainsFunc(kept, func(other sum) bool { return beats(other, a) }) {
			kept = append(slices.DeleteFunc(kept, func(other sum) bool { return beats(a, other) }), a)
		}
	}
	if len(kept) == 1 {
		return kept[0]
	}
	pick, bounds := map[string]func(...*big.Int) *big.Int{"min": least, "max": greatest}[which], kept[0].bounds
	var texts []string
	for _, a := range kept {
		bounds, texts = interval{pick(bounds.low, a.bounds.low), pick(bounds.high, a.bounds.high)}, append(texts, a.String())
	}
	return atom{text: which + "(" + strings.Join(texts, ", ") + ")", bounds: bounds, extreme: which, args: kept}.sum()
}

// tidy moves the rest of a sum into a minimum or maximum if that is shorter: lo + max(0, hi - lo) is max(lo, hi).
func (a sum) tidy() sum {
	for _, t := range a.atoms {
		if t.extreme == "" || t.times.CmpAbs(one) != 0 {
			continue
		}
		rest, which := a.plus(new(big.Int).Neg(t.times), t.sum()), t.extreme
		if t.times.Sign() < 0 {
			which = map[string]string{"min": "max", "max": "min"}[which]
		}
		args := make([]sum, len(t.args))
		for i, arg := range t.args {
			args[i] = rest.plus(t.times, arg).tidy()
		}
		if moved := extremeOf(which, args...); len(moved.String()) <= len(a.String()) {
			return moved.within(a.bounds)
		}
	}
	return a
}

// paired turns pointers into what the source can compute with: differences, in elements, and otherwise addresses.
func (a sum) paired() sum {
	for _, p := range a.atoms {
		if p.unit == 0 {
			continue
		}
		opposite := new(big.Int).Neg(p.times)
		unit := big.NewInt(p.unit)
		i := slices.IndexFunc(a.atoms, func(q atom) bool { return q.unit == p.unit && q.times.Cmp(opposite) == 0 })
		bounds, rest := a.bounds, a.plus(opposite, p.sum())
		switch {
		case i < 0:
			address := atomic(p.bounds.times(interval{unit, unit}), "address(%s)", p.text)
			return rest.plus(new(big.Int).Quo(p.times, unit), address).within(bounds).paired()
		case p.times.Sign() > 0:
			// No object spans half of the address space.
			half := new(big.Int).Rsh(p.bounds.high, 1)
			distance := atom{text: p.text + " - " + a.atoms[i].text, bounds: interval{new(big.Int).Neg(half), half}, loose: true}
			return rest.plus(p.times, a.atoms[i].sum()).plus(p.times, distance.sum()).within(bounds).paired()
		}
	}
	return a
}

// sides returns a as what is added less what is subtracted.
func (a sum) sides() (added, subtracted sum) {
	added = number(greatest(a.constant, new(big.Int)))
	for _, t := range a.atoms {
		if t.times.Sign() > 0 {
			added = added.plus(t.times, t.sum())
		}
	}
	return added, added.minus(a)
}

// String puts what is added before what is subtracted.
func (a sum) String() string {
	parts := slices.Clone(a.atoms)
	if a.constant.Sign() != 0 || len(parts) == 0 {
		parts = append(parts, atom{times: a.constant})
	}
	if i := slices.IndexFunc(parts, func(t atom) bool { return t.times.Sign() > 0 }); i > 0 {
		parts = slices.Concat(parts[i:i+1], parts[:i], parts[i+1:])
	}
	var text strings.Builder
	for i, part := range parts {
		switch negative := part.times.Sign() < 0; {
		case i > 0 && negative:
			text.WriteString(" - ")
		case i > 0:
			text.WriteString(" + ")
		case negative:
			text.WriteString("-")
		}
		if part.loose && (i > 0 || part.times.Cmp(one) != 0) {
			part.text = "(" + part.text + ")"
		}
		switch size := new(big.Int).Abs(part.times).String(); {
		case part.text == "":
			text.WriteString(size)
		case size == "1":
			text.WriteString(part.text)
		default:
			text.WriteString(size + " * " + part.text)
		}
	}
	return text.String()
}

// factor returns the sum as an operand of a product, or as a dividend.
func (a sum) factor() string {
	if a.isNumber() && a.constant.Sign() >= 0 || len(a.atoms) == 1 && a.constant.Sign() == 0 && a.atoms[0].times.Sign() > 0 && a.String() != a.atoms[0].looseText() {
		return a.String()
	}
	return "(" + a.String() + ")"
}

func (t atom) looseText() string {
	if t.loose {
		return t.text
	}
	return ""
}

// tight returns the sum as a divisor.
func (a sum) tight() string {
	text := a.factor()
	if text == a.String() && strings.Contains(text, " * ") {
		return "(" + text + ")"
	}
	return text
}
