package loop

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// TransformWarning runs after the loop passes, each of which takes away the request that it has met. What is left was not met.
// It changes nothing.
//
//	br label %loop, !llvm.loop !{!"llvm.loop.unroll.full"}      =>      warning: loop not unrolled as its pragma asks
var TransformWarning = &pass.Pass{
	Name:    "transform-warning",
	Summary: "warn of loop pragmas that could not be followed",
	Flags:   []*pass.Flag{warnFlag},
	Func: func(f *pass.Func) {
		if !f.MayHaveLoops() || !f.Settings.Bool(warnFlag, true) {
			return
		}
		loops := f.Loops().InnerFirst()
		for _, p := range pragmas {
			for _, place := range placesOf(f, loops, p.isUnmet) {
				f.Printf("warning: %s: loop not %s as its pragma asks; -pass-remarks-missed=%s says why\n", place, p.done, p.by)
			}
		}
	},
}

var warnFlag = &pass.Flag{Name: "transform-warnings", Help: "warn of loop pragmas that could not be followed (default true)"}

var pragmas = []struct {
	done, by string
	isUnmet  func(*flow.Loop) bool
}{
	{"unrolled", "loop-unroll", func(l *flow.Loop) bool {
		count, _ := l.IntHint("llvm.loop.unroll.count")
		isAsked := count > 1 || l.HasHint("llvm.loop.unroll.enable") || l.HasHint("llvm.loop.unroll.full")
		return isAsked && !l.HasHint("llvm.loop.unroll.disable")
	}},
	{"vectorized", "loop-vectorize", func(l *flow.Loop) bool {
		return l.HasHint("llvm.loop.vectorize.enable") && !l.HasHint("llvm.loop.isvectorized")
	}},
	{"unrolled and jammed", "'loop-unroll-and-jam|loop-nests'", func(l *flow.Loop) bool { return slices.ContainsFunc(l.Hints(), rewrite.JamPragmas.Asks) }},
	{"distributed", "loop-distribute", func(l *flow.Loop) bool { return l.HasHint("llvm.loop.distribute.enable") }},
}

// placesOf says where the loops are that pass a test, with one place for all the copies of a loop.
// Without a source location nothing tells a copy from another loop, so all such loops share one place.
func placesOf(f *pass.Func, loops []*flow.Loop, test func(*flow.Loop) bool) (places []string) {
	var labels []string
	for _, l := range loops {
		if !test(l) {
			continue
		}
		if loc := l.Loc(); loc == nil {
			labels = append(labels, f.Namer().Label(l.Header))
		} else if !slices.Contains(places, loc.Position()) {
			places = append(places, loc.Position())
		}
	}
	if len(labels) > 0 {
		places = append(places, "@"+f.Name()+", loop "+strings.Join(labels, " and "))
	}
	return places
}
