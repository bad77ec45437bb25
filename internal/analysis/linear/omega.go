package linear

import (
	"slices"

	"github.com/gyre/gyre/internal/apint"
)

const (
	maxRows = 128  // inequalities at one time
	maxWork = 4096 // rows that are made for one question
)

// A row is a form written out densely: column 0 is the constant, and the others are the coefficients of the variables.
type row []int64

// omega is the Omega test: Fourier–Motzkin elimination, made exact for integers (Pugh, "The Omega test: a fast and
// practical integer programming algorithm for dependence analysis").
//
// Whenever it runs out of budget or of bits, it drops constraints. That only adds solutions, so "none" is always right.
type omega struct {
	variables []Var   // of columns 1 and up
	numbers   []int64 // that rows are cut from
	budget    int
	relaxed   bool // a constraint has been dropped, so a solution may be spurious
}

func (o *omega) newRow() row {
	o.budget--
	start := len(o.numbers)
	o.numbers = append(o.numbers, make([]int64, 1+len(o.variables))...)
	return o.numbers[start:]
}

func (o *omega) rowsOf(forms []Form) []row {
	rows := make([]row, 0, len(forms))
	for _, f := range forms {
		if f.invalid {
			o.relaxed = true
			continue
		}
		r := o.newRow()
		r[0] = f.Const
		for _, t := range f.Terms {
			r[1+slices.Index(o.variables, t.Var)] = t.Coeff
		}
		rows = append(rows, r)
	}
	return rows
}

// giveUp drops every constraint, which leaves a system that is solvable.
func (o *omega) giveUp() (solvable bool) {
	o.relaxed = true
	return true
}

// solvable reports whether some integers make all the equalities zero and no inequality negative. It overwrites the rows.
func (o *omega) solvable(equalities, inequalities []row) bool {
	for i, eq := range equalities {
		if !eliminateEquality(eq, slices.Concat(equalities[i:], inequalities)) {
			return o.giveUp()
		}
		if eq[0] != 0 {
			return false
		}
	}
	rows := inequalities[:0]
	for _, r := range inequalities {
		rows = appendTightened(rows, r)
	}
	return o.eliminate(rows)
}

// eliminateEquality changes the variables of some rows, eq among them, until eq has none left. The rows then have
// a solution just if they had one before, and in particular only if eq's constant is 0. It reports false on overflow.
//
// This is Euclid's algorithm on eq's coefficients. To replace x by x - q×y maps the integers one to one onto themselves,
// and takes q times x's column from y's. In the end eq is a×x + c with |c| < |a|, which is zero only for x = 0 and c = 0.
func eliminateEquality(eq row, rows []row) (exact bool) {
	for pivot := smallestColumn(eq); pivot != 0; {
		for j := range eq {
			q := eq[j] / eq[pivot]
			for i := 0; i < len(rows) && j != pivot && q != 0; i++ {
				rows[i][j], exact = mulAdd(1, rows[i][j], -q, rows[i][pivot])
				if !exact {
					return false
				}
			}
		}
		next := smallestColumn(eq)
		if next == pivot { // any other would hold a remainder, which is smaller
			for _, r := range rows {
				r[pivot] = 0
			}
			break
		}
		pivot = next
	}
	return true
}

// smallestColumn returns the variable whose coefficient is nearest to zero without being zero, or 0 if there is none.
func smallestColumn(r row) (column int) {
	for j := 1; j < len(r); j++ {
		if r[j] != 0 && (column == 0 || magnitude(r[j]) < magnitude(r[column])) {
			column = j
		}
	}
	return column
}

// appendTightened adds an inequality to a list, in lowest terms. Its variable part is a multiple of the coefficients'
// divisor, so the constant may be rounded down: 2x - 1 ≥ 0 becomes x - 1 ≥ 0. Of two parallel rows, the tighter stays.
func appendTightened(rows []row, r row) []row {
	var divisor int64
	for j := 1; j < len(r) && divisor != 1; j++ {
		divisor = apint.GCD(int64(magnitude(r[j])), divisor)
	}
	if alwaysHolds := divisor == 0 && r[0] >= 0; alwaysHolds {
		return rows
	}
	for j := 0; j < len(r) && divisor > 1; j++ {
		r[j] = floorDiv(r[j], divisor)
	}
	i := slices.IndexFunc(rows, func(other row) bool { return slices.Equal(other[1:], r[1:]) })
	if i < 0 {
		return append(rows, r)
	}
	if r[0] < rows[i][0] {
		rows[i] = r
	}
	return rows
}

// floorDiv divides by a positive number, rounding down.
func floorDiv(n, d int64) int64 {
	if n%d < 0 {
		return n/d - 1
	}
	return n / d
}

// eliminate reports whether tightened inequalities have an integer solution, by projecting their variables away one by one.
func (o *omega) eliminate(rows []row) bool {
	// A row without variables is only kept if it is false.
	if slices.ContainsFunc(rows, func(r row) bool { return r[0] < 0 && smallestColumn(r) == 0 }) {
		return false
	}
	if len(rows) == 0 {
		return true
	}
	if o.budget <= 0 {
		return o.giveUp()
	}
	x, exact := chooseVariable(rows)
	if !o.eliminate(o.shadow(rows, x, false)) {
		return false
	}
	return exact || o.eliminate(o.shadow(rows, x, true)) || o.splinters(rows, x)
}

// chooseVariable returns the column whose elimination makes the fewest rows, preferring one for which it is exact:
// if all of a variable's lower bounds, or all of its upper ones, have the coefficient 1, its two shadows are the same.
func chooseVariable(rows []row) (best int, exact bool) {
	fewest := 0
	for x := 1; x < len(rows[0]); x++ {
		var lower, upper int
		var least, greatest int64
		for _, r := range rows {
			least, greatest = min(least, r[x]), max(greatest, r[x])
			if r[x] > 0 {
				lower++
			} else if r[x] < 0 {
				upper++
			}
		}
		isExact, made := greatest <= 1 || least >= -1, lower*upper
		if isBetter := best == 0 || isExact && !exact || isExact == exact && made < fewest; isBetter && lower+upper > 0 {
			best, exact, fewest = x, isExact, made
		}
	}
	return best, exact
}

// shadow eliminates x, by setting each of its lower bounds, a×x + L ≥ 0, against each upper one, U - b×x ≥ 0.
//
// The real shadow, b×L + a×U ≥ 0, says that there is room between the two: every solution lies in it.
// The dark shadow, b×L + a×U ≥ (a-1)(b-1), says that there is so much room that it must hold an integer.
func (o *omega) shadow(rows []row, x int, dark bool) []row {
	result := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r[x] != 0 })
	for _, lower := range rows {
		for i := 0; i < len(rows) && lower[x] > 0; i++ {
			if upper := rows[i]; upper[x] < 0 && len(result) < maxRows {
				result = appendTightened(result, o.pair(lower, upper, x, dark))
			} else if upper[x] < 0 {
				o.relaxed = true
			}
		}
	}
	return result
}

// pair returns the row of a shadow that comes from two bounds on x. On overflow it is 0 ≥ 0.
func (o *omega) pair(lower, upper row, x int, dark bool) row {
	r, a, b, exact := o.newRow(), lower[x], -upper[x], true
	for j := 0; j < len(r) && exact; j++ {
		r[j], exact = mulAdd(b, lower[j], a, upper[j])
	}
	if dark && exact {
		r[0], exact = mulAdd(1, r[0], 1-a, b-1)
	}
	if !exact {
		o.relaxed = true
		clear(r)
	}
	return r
}

// splinters searches for a solution outside the dark shadow of x. One that is there lies close above a lower bound:
// a×x + L = i for some i ≤ (a×b - a - b) / b, where b is the greatest coefficient of an upper bound.
func (o *omega) splinters(rows []row, x int) bool {
	var b int64
	for _, r := range rows {
		b = max(b, -r[x])
	}
	for _, lower := range rows {
		for a, i := lower[x], int64(0); a > 0 && i <= a-1+floorDiv(-a, b); i++ {
			if o.budget <= 0 {
				return o.giveUp()
			}
			copies := make([]row, len(rows))
			for j, r := range rows {
				copies[j] = append(o.newRow()[:0], r...)
			}
			eq := append(o.newRow()[:0], lower...)
			eq[0] -= i
			if o.solvable([]row{eq}, copies) {
				return true
			}
		}
	}
	return false
}
