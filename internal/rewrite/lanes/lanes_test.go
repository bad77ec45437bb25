package lanes_test

import (
	"slices"
	"testing"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/rewrite/lanes"
)

const source = `
define <3 x i8> @f(<3 x i8> %a, <3 x i8> %b, <3 x i8> %c, <2 x i8> %short, i8 %x, i8 %y) {
  %outside = insertelement <3 x i8> %a, i8 %x, i32 3
  %overwritten = insertelement <3 x i8> %outside, i8 %x, i32 2
  %first = insertelement <3 x i8> %overwritten, i8 %x, i32 0
  %last = insertelement <3 x i8> %first, i8 %y, i32 2
  ret <3 x i8> %last
}`

func TestShuffleReadsTwoVectorsOfOneType(t *testing.T) {
	f := passtest.Parse(t, source).Definitions()[0]
	a, b, c, short := f.Params[0], f.Params[1], f.Params[2], f.Params[3]
	var s lanes.Shuffle
	taken := []bool{s.Take(b, 1), s.Take(short, 0), s.Take(c, -1), s.Take(a, 2), s.Take(c, 0)}
	if !slices.Equal(taken, []bool{true, false, true, true, false}) {
		t.Errorf("took %v", taken)
	}
	if v := s.Build(ir.AtEnd(f.Entry()), a.Type); v.Arg(0) != b || v.Arg(1) != a || !slices.Equal(v.Mask(), []int{1, -1, 5}) {
		t.Errorf("built %v of %v", v.Mask(), v.AppendArgs(nil))
	}
	whole := lanes.Shuffle{Sources: [2]*ir.Value{a}, Mask: lanes.Ramp(0, 3)}
	if v := whole.Build(ir.AtEnd(f.Entry()), a.Type); v != a {
		t.Errorf("all of a vector in order is %v", v)
	}
}

func TestInsertedKeepsTheLastOfEachLane(t *testing.T) {
	f := passtest.Parse(t, source).Definitions()[0]
	scalars, chain := lanes.Inserted(f.Entry().Term().Arg(0), 8)
	if want := []*ir.Value{f.Params[4], nil, f.Params[5]}; !slices.Equal(scalars, want) || len(chain) != 3 {
		t.Errorf("got %v from %v", scalars, chain)
	}
}

func TestOnlyUnpaddedTypesLieAsArrays(t *testing.T) {
	m := ir.NewModule()
	for typ, want := range map[*ir.Type]bool{m.Int(8): true, m.Ptr(0): true, m.Bool(): false, m.Int(24): false, m.Int(8).Array(2): false} {
		if lanes.LieAsArray(typ) != want {
			t.Errorf("wrong for %v", typ)
		}
	}
}
