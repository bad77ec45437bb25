package inspect

import (
	"github.com/gyre/gyre/internal/access"
	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/memssa"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// AliasEval prints, for each pair of accesses of which one writes, whether they may overlap.
var AliasEval = inspector("aa-eval", "print which loads and stores may overlap", evaluateAliasing)

// maxCompared bounds the accesses of one function whose pairs are printed.
const maxCompared = 256

func evaluateAliasing(f *pass.Func) {
	f.Printf("Aliasing in function: %s\n", f.Name())
	var accesses []*ir.Value
	for _, b := range f.Flow.RPO() {
		for v := range b.Instrs() {
			if v.Address() != nil {
				accesses = append(accesses, v)
			}
		}
	}
	if len(accesses) > maxCompared {
		f.Printf("  only the first %d of %d accesses are compared\n", maxCompared, len(accesses))
		accesses = accesses[:maxCompared]
	}
	names := f.Namer()
	for i, later := range accesses {
		for _, earlier := range accesses[:i] {
			if earlier.MayWrite() || later.MayWrite() {
				f.Printf("  %s: %s <-> %s\n", overlapOf(f, earlier, later), names.Instr(earlier), names.Instr(later))
			}
		}
	}
}

func overlapOf(f *pass.Func, earlier, later *ir.Value) string {
	a, b := alias.Of(earlier), alias.Of(later)
	if !f.Alias().MayAlias(&a, &b) {
		return "NoAlias"
	}
	if distance, ok := alias.Distance(&a, &b); ok && distance == 0 {
		return "MustAlias"
	} else if ok && a.Size > 0 && b.Size > 0 {
		return "PartialAlias"
	}
	x, xSized := access.BytesOf(f.SCEV(), earlier)
	y, ySized := access.BytesOf(f.SCEV(), later)
	if xSized && ySized && sameIteration(f, earlier, later) && access.Apart(f.SCEV(), x, y, later) {
		return "NoAlias, by scalar evolution"
	}
	return "MayAlias"
}

// sameIteration reports whether both addresses have one meaning where the later access runs.
func sameIteration(f *pass.Func, earlier, later *ir.Value) bool {
	l := f.Loops().Of(earlier.Block())
	return f.Dom().Available(earlier.Address(), later) && (l == nil || l.Defines(later))
}

// MemorySSA prints the instructions that touch memory, and for each load the nearest write that it may depend on.
var MemorySSA = inspector("print<memoryssa>", "print the writes, and the one that each load depends on", printMemorySSA)

func printMemorySSA(f *pass.Func) {
	f.Printf("MemorySSA for function: %s\n", f.Name())
	form, names := f.MemorySSA(), f.Namer()
	describe := func(state *memssa.Access) string {
		switch {
		case state.Instr != nil:
			return names.Instr(state.Instr)
		case state.IsEntry():
			return "the function's entry"
		}
		return "the paths into " + names.Label(state.Block)
	}
	for _, b := range f.Flow.RPO() {
		f.Printf("%s:\n", names.Label(b))
		for a := form.First(b); a != nil; a = a.Next() {
			kind := "use"
			if a.Writes {
				kind = "def"
			}
			f.Printf("  %s %s\n", kind, names.Instr(a.Instr))
			if a.Instr.Op == ir.OpLoad {
				f.Printf("      depends on %s\n", describe(form.Clobber(a, a.Location())))
			}
		}
	}
}
