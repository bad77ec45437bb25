package random_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/check/random"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

var pieceName = regexp.MustCompile("%(" + strings.Join(random.PieceKinds, "|") + `)\d`)

// eachPiecewise calls visit, until that says stop, with the cases from a seed on that have something to split at, and passes that do so.
func eachPiecewise(t *testing.T, from uint64, visit func(seed uint64, c random.Case) (stop bool)) {
	t.Helper()
	for seed := from; ; seed++ {
		if !pieceName.MatchString(random.Function(seed)) {
			continue
		}
		c, err := random.New(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		}
		c.Passes, c.Flags = []string{"simplifycfg", "loop-rotate", "licm", "loop-split"}, []string{"force-loop-split=true"}
		if visit(seed, c) {
			return
		}
	}
}

// TestSplitLoops runs a fifth as many functions as TestRandomLoops, all of which have something to split at.
func TestSplitLoops(t *testing.T) {
	left := *functions / 5
	eachPiecewise(t, *firstSeed, func(seed uint64, c random.Case) bool {
		switch seed % 4 {
		case 0:
			c.Passes = []string{"instcombine", "simplifycfg", "loop-rotate", "licm", "indvars", "loop-split", "loop-vectorize", "instcombine"}
		case 1:
			c.Passes = []string{"loop-split"}
		}
		if _, err := c.Run(t.Context()); err != nil {
			report(t, seed, c, err, !t.Failed())
		}
		left--
		return left <= 0
	})
}

func TestEachKindOfPieceIsSplit(t *testing.T) {
	missing := slices.Clone(random.PieceKinds)
	eachPiecewise(t, 0, func(seed uint64, c random.Case) bool {
		var kinds []string
		for _, match := range pieceName.FindAllStringSubmatch(c.Source, -1) {
			kinds = append(kinds, match[1])
		}
		if kinds = slices.Compact(kinds); len(kinds) == 1 && slices.Contains(missing, kinds[0]) {
			isSplit := false
			c.Passes = append(c.Passes, "look")
			c.Extra = []*pass.Pass{{Name: "look", Module: func(m *pass.Module) { isSplit = strings.Contains(asm.ModuleText(m.Module), ".piece") }}}
			if summary, err := c.Run(t.Context()); err == nil && summary.Runs > 0 && isSplit {
				missing = slices.DeleteFunc(missing, func(kind string) bool { return kind == kinds[0] })
			}
		}
		return len(missing) == 0 || seed > 4*seedsToReach
	})
	if len(missing) > 0 {
		t.Errorf("never split: %v", missing)
	}
}

// TestLimitsOfPiecesAreReached spoils each kind of limit, which shows only if some run comes up against it.
func TestLimitsOfPiecesAreReached(t *testing.T) {
	inTest := func(v *ir.Value) bool { return strings.Contains(v.Block().Name, ".try") }
	isRoomToWrap := func(v *ir.Value) bool {
		for v.Op == ir.OpZExt {
			v = v.Arg(0)
		}
		return v.Op == ir.OpSub && v.Arg(0).Op == ir.OpInt && v.Arg(0).Int().Plus(1).IsMinSigned()
	}
	for _, fault := range []struct {
		name, needs string
		plant       func(v *ir.Value)
	}{
		{"pass-a-failing-check", "%check", func(v *ir.Value) {
			if v.Op == ir.OpICmp && strings.HasPrefix(v.Arg(0).Name(), "t.next") {
				v.SetArg(0, v.Arg(0).Arg(0))
			}
		}},
		{"enter-an-empty-piece", "%fork", func(v *ir.Value) {
			if v.Op == ir.OpCondBr && inTest(v) {
				v.SetArg(0, v.Arg(0).Type.Bool(true))
			}
		}},
		{"let-a-bound-wrap", "%", func(v *ir.Value) {
			if v.Intrinsic() == ir.UMin && inTest(v) && isRoomToWrap(v.Arg(0)) {
				v.SetArg(0, v.Arg(1))
			}
		}},
	} {
		t.Run(fault.name, func(t *testing.T) {
			isFound := false
			eachPiecewise(t, 0, func(seed uint64, c random.Case) bool {
				if strings.Contains(c.Source, fault.needs) {
					c.Passes = append(c.Passes, fault.name, "lcssa")
					c.Extra = []*pass.Pass{{Name: fault.name, Func: func(f *pass.Func) {
						for v := range f.Instrs() {
							fault.plant(v)
						}
					}}}
					_, err := c.Run(t.Context())
					isFound = random.Culprit(err) == fault.name
				}
				return isFound || seed > 4*seedsToReach
			})
			if !isFound {
				t.Error("the fault was not found")
			}
		})
	}
}
