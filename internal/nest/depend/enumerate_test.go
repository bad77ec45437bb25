package depend_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/nest/depend"
	"github.com/gyre/gyre/internal/nest/poly"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/scev"
)

var nests = flag.Int("nests", 40, "how many random nests of each shape to enumerate")

// A vector names a dependence: its two accesses, and a direction for each loop around both.
type vector struct {
	source, sink int
	depth        int
	directions   [maxDepth]depend.Direction
}

func (v vector) String() string { return fmt.Sprint(v.source, " -> ", v.sink, v.directions[:v.depth]) }

// distances has a dependence's distance at each level, or varies.
type distances [maxDepth]int64

const varies = -1 << 63

// enumerate returns the dependences that a run has. It knows the program alone, and nothing of the model.
func enumerate(p *program, at sizes) map[vector]distances {
	found, earlier := map[vector]distances{}, map[int64][]event{}
	for _, sink := range p.run(at) {
		for address := sink.address; address < sink.address+sink.size; address += p.smallest {
			for _, source := range earlier[address] {
				if source.writes || sink.writes {
					record(found, source, sink)
				}
			}
			earlier[address] = append(earlier[address], sink)
		}
	}
	return found
}

func record(found map[vector]distances, source, sink event) {
	v, d := vector{source: source.id, sink: sink.id}, distances{}
	for ; v.depth < min(len(source.around), len(sink.around)) && source.around[v.depth] == sink.around[v.depth]; v.depth++ {
		d[v.depth] = sink.trips[v.depth] - source.trips[v.depth]
		v.directions[v.depth] = depend.Direction(min(max(d[v.depth], -1), 1))
	}
	merge(found, v, d)
}

func merge(found map[vector]distances, v vector, d distances) {
	if old, isKnown := found[v]; isKnown {
		for level := range d {
			if old[level] != d[level] {
				d[level] = varies
			}
		}
	}
	found[v] = d
}

// An analysis is what is reported of a program.
type analysis struct {
	*nest.Nest
	s        *scev.Analysis
	reported map[vector]distances
}

// analyse returns nil if the nest is refused.
func analyse(t *testing.T, p *program) *analysis {
	m, err := asm.Parse("nest.ll", []byte(p.text()), asm.Options{})
	if err != nil {
		t.Fatalf("%v\n%s", err, p.text())
	}
	f := m.Lookup("f").Func
	graph := flow.New(f)
	rewrite.SimplifyLoops(graph, graph.Loops().Top()...)
	a := &analysis{s: scev.New(graph), reported: map[vector]distances{}}
	if a.Nest, _ = nest.Lift(a.s, alias.New(f, nil), graph.Loops().Top()[0]); a.Nest == nil {
		return nil
	}
	g, _ := depend.Analyse(a.Nest, a.Body)
	if g == nil {
		return nil
	}
	for _, d := range g.Dependences {
		v, apart := vector{source: idOf(t, d.Source), sink: idOf(t, d.Sink)}, distances{}
		for level, l := range d.Loops() {
			if l.IsGuard {
				continue
			}
			distance, isConst := g.Distance(&d, level)
			if !isConst {
				distance = varies
			}
			v.directions[v.depth], apart[v.depth] = d.Directions[level], distance
			v.depth++
		}
		merge(a.reported, v, apart)
	}
	return a
}

func idOf(t *testing.T, r *depend.Ref) (id int) {
	if _, err := fmt.Sscanf(r.Access.Instr.Address().Name(), "at%d", &id); err != nil {
		t.Fatal(err)
	}
	return id
}

// admits reports whether the run-time check would pass.
func (a *analysis) admits(at sizes) bool {
	for _, c := range a.Conditions {
		if holds := at.eval(a.s.Of(c.X.Arg(0))) < at.eval(a.s.Of(c.X.Arg(1))); holds != c.Y.IsOne() {
			return false
		}
	}
	value := func(s poly.Symbol) float64 { return float64(at.eval(a.Symbol(s).Param)) }
	for s := range a.ParamBits() {
		if value(s) < 0 {
			return false
		}
	}
	return !slices.ContainsFunc(a.Facts, func(fact poly.Poly) bool { return fact.Eval(value) < 0 })
}

func (at sizes) eval(e *scev.Expr) int64 {
	if n, isConst := e.Int64(); isConst {
		return n
	} else if e.Kind == scev.Unknown {
		return at.of(e.Value)
	}
	result := at.eval(e.Ops[0])
	for _, op := range e.Ops[1:] {
		switch x := at.eval(op); e.Kind {
		case scev.Add:
			result += x
		case scev.Mul:
			result *= x
		case scev.SMax:
			result = max(result, x)
		default:
			panic("a parameter is of a kind that the programs do not make")
		}
	}
	return result
}

func (at sizes) of(param *ir.Value) int64 {
	return map[string]int64{"n": at.n, "m": at.m}[param.Name()]
}

// compare requires every real dependence to be reported, with true distances, and returns those that the admitted sizes have.
func compare(t *testing.T, p *program, a *analysis, tried []sizes) (all map[vector]distances, admitted int) {
	all = map[vector]distances{}
	for _, at := range tried {
		if !a.admits(at) {
			continue
		}
		admitted++
		for v, actual := range enumerate(p, at) {
			claimed, isReported := a.reported[v]
			if !isReported {
				t.Fatalf("with %+v, %v is not among %v\n%s", at, v, slices.Collect(maps.Keys(a.reported)), p.text())
			}
			for level := range v.depth {
				if claimed[level] != varies && claimed[level] != actual[level] {
					t.Fatalf("with %+v, %v has the distances %v, not %v\n%s", at, v, actual, claimed, p.text())
				}
			}
			merge(all, v, actual)
		}
	}
	return all, admitted
}

func grid(ns, ms []int64) (all []sizes) {
	for _, n := range ns {
		for _, m := range ms {
			all = append(all, sizes{n, m})
		}
	}
	return all
}

func TestEveryDependenceIsReported(t *testing.T) {
	small := grid([]int64{0, 1, 2, 3, 5}, []int64{0, 1, 2, 3, 4, 6})
	aroundRow := grid([]int64{1, 3, constantRow - 2, constantRow, constantRow + 1}, []int64{2, constantRow - 1, constantRow, constantRow + 2})
	for name, c := range map[string]struct {
		shape
		tried []sizes
	}{
		"one dimension": {shape{depth: 3, isTriangular: true, isCoupled: true}, small},
		"symbolic rows": {shape{depth: 3, rows: symbolicRows}, small},
		"constant rows": {shape{depth: 2, rows: constantRows, isCoupled: true}, aroundRow},
		"planes":        {shape{depth: 3, rows: symbolicPlanes}, small},
		"triangular":    {shape{depth: 3, rows: symbolicRows, isTriangular: true}, small},
		"diagonals":     {shape{depth: 2, rows: symbolicRows, isTriangular: true, isCoupled: true}, append(small, sizes{3, 12}, sizes{12, 3})},
		"mixed sizes":   {shape{depth: 2, rows: symbolicRows, hasMixedSizes: true}, small},
		"mixed in rows": {shape{depth: 2, rows: constantRows, hasMixedSizes: true}, aroundRow},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			withDependences := 0
			for seed := range uint64(*nests) {
				p := c.generate(rand.New(rand.NewPCG(seed, 0)))
				if a := analyse(t, p); a != nil {
					actual, _ := compare(t, p, a, c.tried)
					withDependences += min(len(actual), 1)
				}
			}
			if withDependences < *nests/3 {
				t.Errorf("only %d of %d nests were analysed, admitted and had a dependence", withDependences, *nests)
			}
		})
	}
}

// Plain nests are rectangles, with a counter and a small constant for each subscript.
func TestPlainNestsAreExact(t *testing.T) {
	for name, rows := range map[string]layout{"one dimension": oneDimension, "symbolic rows": symbolicRows, "constant rows": constantRows} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(*nests) {
				p := shape{depth: 2, rows: rows, isPlain: true}.generate(rand.New(rand.NewPCG(seed, 0)))
				a := analyse(t, p)
				if a == nil {
					t.Fatalf("refused:\n%s", p.text())
				}
				actual, admitted := compare(t, p, a, grid([]int64{4, 9}, []int64{4, 9}))
				if admitted == 0 || !maps.Equal(actual, a.reported) {
					t.Fatalf("%d sizes are admitted, which have\n%v, and not\n%v\n%s", admitted, actual, a.reported, p.text())
				}
			}
		})
	}
}
