package loop

import (
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/pass"
)

// TransformWarning runs after the loop passes, each of which takes away the request that it has met. What is left was not met.
// It changes nothing.
//
//	br label %loop, !llvm.loop !{!"llvm.loop.unroll.full"}      =>      warning: loop not unrolled as its pragma asks
var TransformWarning = &pass.Pass{
	Name:    "transform-warning",
	Summary: "warn of loop pragmas that could not be followed",
	Func: func(f *pass.Func) {
		if f.MayHaveLoops() {
			for _, l := range f.Loops().InnerFirst() {
				warnOfUnmet(f, l)
			}
		}
	},
}

func warnOfUnmet(f *pass.Func, l *flow.Loop) {
	warnIf := func(unmet bool, done, by string) {
		if !unmet {
			return
		}
		place := "@" + f.Name() + ", loop " + f.Namer().Label(l.Header)
		if loc := l.Loc(); loc != nil {
			place = loc.Position()
		}
		f.Printf("warning: %s: loop not %s as its pragma asks; -pass-remarks-missed=%s says why\n", place, done, by)
	}
	count, _ := l.IntHint("llvm.loop.unroll.count")
	unroll := count > 1 || l.HasHint("llvm.loop.unroll.enable") || l.HasHint("llvm.loop.unroll.full")
	warnIf(unroll && !l.HasHint("llvm.loop.unroll.disable"), "unrolled", "loop-unroll")
	warnIf(l.HasHint("llvm.loop.vectorize.enable") && !l.HasHint("llvm.loop.isvectorized"), "vectorized", "loop-vectorize")
	warnIf(l.HasHint("llvm.loop.distribute.enable"), "distributed", "loop-distribute")
}
