package linear_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gyre/gyre/internal/analysis/linear"
)

// form returns constant + Σ coeffs[i] × variable i.
func form(constant int64, coeffs ...int64) linear.Form {
	f := linear.Constant(constant)
	for i, coeff := range coeffs {
		f = f.Plus(linear.Variable(linear.Var(i)).Times(coeff))
	}
	return f
}

type problem struct{ zero, nonNegative []linear.Form }

func (p problem) system() *linear.System {
	s := new(linear.System)
	for _, f := range p.zero {
		s.Zero(f)
	}
	for _, f := range p.nonNegative {
		s.NonNegative(f)
	}
	return s
}

func valueAt(f linear.Form, point []int64) int64 {
	sum := f.Const
	for _, t := range f.Terms {
		sum += t.Coeff * point[t.Var]
	}
	return sum
}

// search tries every point whose coordinates are within a radius, and returns the greatest value of a form at a solution.
func (p problem) search(variables int, radius int64, objective linear.Form) (greatest int64, found bool) {
	greatest = math.MinInt64
	point := make([]int64, variables)
	var try func(i int)
	try = func(i int) {
		if i < variables {
			for point[i] = -radius; point[i] <= radius; point[i]++ {
				try(i + 1)
			}
		} else if !slices.ContainsFunc(p.zero, func(f linear.Form) bool { return valueAt(f, point) != 0 }) &&
			!slices.ContainsFunc(p.nonNegative, func(f linear.Form) bool { return valueAt(f, point) < 0 }) {
			greatest, found = max(greatest, valueAt(objective, point)), true
		}
	}
	try(0)
	return greatest, found
}

func randomForm(r *rand.Rand, variables int, size int64) linear.Form {
	coeffs := make([]int64, variables)
	for i := range coeffs {
		if r.IntN(4) > 0 {
			coeffs[i] = r.Int64N(2*size+1) - size
		}
	}
	return form(r.Int64N(6*size+1)-3*size, coeffs...)
}

// randomProblem favours thin slabs, whose real solutions often miss every integer.
func randomProblem(r *rand.Rand, variables int) (p problem) {
	size := []int64{1, 3, 7, 13}[r.IntN(4)]
	for range 1 + r.IntN(3) {
		switch f := randomForm(r, variables, size); r.IntN(5) {
		case 0:
			p.zero = append(p.zero, f)
		case 1, 2:
			p.nonNegative = append(p.nonNegative, f, f.Times(-1).Offset(r.Int64N(size+1)))
		default:
			p.nonNegative = append(p.nonNegative, f)
		}
	}
	return p
}

func TestBoundedSystemsAgainstBruteForce(t *testing.T) {
	const trials, radius = 6000, 4
	var answers [3]int
	looseBounds := 0
	for seed := range uint64(trials) {
		r := rand.New(rand.NewPCG(seed, 1))
		variables := 1 + r.IntN(4)
		p, objective := randomProblem(r, variables), randomForm(r, variables, 3)
		for v := range linear.Var(variables) {
			p.nonNegative = append(p.nonNegative, linear.Variable(v).Offset(radius), linear.Constant(radius).Minus(linear.Variable(v)))
		}
		greatest, solvable := p.search(variables, radius, objective)
		s := p.system()
		answer := s.Solve()
		answers[answer]++
		if answer != linear.Unknown && solvable != (answer == linear.Yes) {
			t.Fatalf("seed %d: answer %d, but solvable is %v: %v", seed, answer, solvable, p)
		}
		if !solvable || seed%4 != 0 {
			continue
		}
		if bound, ok := s.Max(objective); ok && bound < greatest {
			t.Fatalf("seed %d: %v reaches %d, above its bound %d: %v", seed, objective, greatest, bound, p)
		} else if !ok || bound > greatest {
			looseBounds++
		}
	}
	if answers[linear.Unknown] > trials/100 || looseBounds > trials/100 || min(answers[linear.Yes], answers[linear.No]) < trials/4 {
		t.Errorf("unknown, no, yes: %v; loose bounds: %d", answers, looseBounds)
	}
}

// With small coefficients and two variables, a system that has a solution has one near the origin.
func TestUnboundedSystemsAgainstBruteForce(t *testing.T) {
	for seed := range uint64(600) {
		r := rand.New(rand.NewPCG(seed, 2))
		var p problem
		for range 2 {
			f := randomForm(r, 2, 4)
			p.nonNegative = append(p.nonNegative, f, f.Times(-1).Offset(r.Int64N(3)))
		}
		p.nonNegative = p.nonNegative[r.IntN(2):]
		want := linear.No
		if _, solvable := p.search(2, 130, linear.Form{}); solvable {
			want = linear.Yes
		}
		if got := p.system().Solve(); got != want {
			t.Fatalf("seed %d: answer %d, want %d: %v", seed, got, want, p)
		}
	}
}

func TestAnswers(t *testing.T) {
	const huge = linear.MaxNumber - 1
	list := func(forms ...linear.Form) []linear.Form { return forms }
	for name, c := range map[string]struct {
		problem
		want linear.Answer
	}{
		"no constraints":              {problem{}, linear.Yes},
		"false constant":              {problem{nil, list(form(-1))}, linear.No},
		"gcd":                         {problem{list(form(1, 6, 10)), nil}, linear.No},
		"coprime coefficients":        {problem{list(form(1, 6, 10, 15)), nil}, linear.Yes},
		"even and odd":                {problem{list(form(0, 1, -2), form(-1, 1, 0, -2)), nil}, linear.No},
		"tightening":                  {problem{nil, list(form(-1, 3), form(2, -3))}, linear.No},
		"only real solutions":         {problem{nil, list(form(-27, 11, 13), form(45, -11, -13), form(10, 7, -9), form(4, -7, 9))}, linear.No},
		"invalid form":                {problem{nil, list(linear.Invalid())}, linear.Unknown},
		"invalid form, but refuted":   {problem{list(linear.Invalid()), list(form(-1))}, linear.No},
		"overflow in a shadow":        {problem{nil, list(form(0, huge, 3), form(-1, -5, -huge), form(0, -huge, 7), form(0, 3, huge))}, linear.Unknown},
		"overflow in an equality":     {problem{list(form(0, 1, huge)), list(form(0, huge, 1))}, linear.Unknown},
		"more splinters than budget":  {problem{nil, list(form(-1, 1000003, -999983), form(2, -1000003, 999983), form(0, 7, 2), form(9000, -7, -2))}, linear.Unknown},
		"large numbers that still do": {problem{list(form(-huge, 1)), list(form(huge-1, -1))}, linear.No},
	} {
		if got := c.system().Solve(); got != c.want {
			t.Errorf("%s: answer %d, want %d", name, got, c.want)
		}
	}
}

func TestArithmeticNeverWraps(t *testing.T) {
	x, most := linear.Variable(0), linear.Constant(linear.MaxNumber)
	for i, f := range []linear.Form{
		linear.Constant(math.MinInt64), most.Offset(1), most.Plus(most).Minus(most), x.Times(1 << 32).Times(1 << 32),
		x.Times(math.MinInt64), x.Offset(math.MaxInt64), linear.Invalid().Times(0), x.Minus(linear.Invalid()),
	} {
		if f.IsValid() {
			t.Errorf("form %d is valid: %v", i, f)
		}
	}
	if f := x.Plus(most).Minus(x); !f.IsValid() || len(f.Terms) != 0 || f.Const != linear.MaxNumber {
		t.Errorf("x + most - x is %v", f)
	}
}

func TestMax(t *testing.T) {
	x := linear.Variable(0)
	for _, want := range []int64{0, 1, -1, -2, 2, 1000, -1000, 1 << 39, -(1 << 39)} {
		var s linear.System
		s.NonNegative(linear.Constant(want).Minus(x))
		if got, ok := s.Max(x); !ok || got != want {
			t.Errorf("the bound is %d, %v; want %d", got, ok, want)
		}
		if _, ok := s.Max(x.Times(-1)); ok {
			t.Error("x has a lower bound")
		}
		s.Reset()
		if _, ok := s.Max(x); ok {
			t.Error("a constraint has outlived Reset")
		}
	}
}

// The store of a[i+2][j] on one iteration, and the load of a[k][l+1] on another, in a nest of two loops up to an unknown n.
func ExampleSystem_Max() {
	i, j, k, l, n := linear.Variable(0), linear.Variable(1), linear.Variable(2), linear.Variable(3), linear.Variable(4)
	var s linear.System
	for _, counter := range []linear.Form{i, j, k, l} {
		s.NonNegative(counter)
		s.NonNegative(n.Minus(counter).Offset(-1))
	}
	s.Zero(i.Offset(2).Minus(k))
	s.Zero(j.Minus(l.Offset(1)))
	fmt.Println("dependent:", s.Solve() == linear.Yes, "- if n <= 2:", s.Solve(linear.Constant(2).Minus(n)) == linear.Yes)
	for _, distance := range []linear.Form{k.Minus(i), l.Minus(j)} {
		greatest, _ := s.Max(distance)
		negatedLeast, _ := s.Max(distance.Times(-1))
		fmt.Println("distance:", -negatedLeast, "to", greatest)
	}
	// Output:
	// dependent: true - if n <= 2: false
	// distance: 2 to 2
	// distance: -1 to -1
}
