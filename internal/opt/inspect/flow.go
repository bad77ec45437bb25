package inspect

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// Loops lists each loop's blocks, in LLVM's form.
var Loops = inspector("print<loops>", "print the loops and their blocks", func(f *pass.Func) {
	f.Printf("Loop info for function '%s':\n", f.Name())
	for _, l := range slices.Backward(f.Loops().InnerFirst()) {
		f.Printf("%*sLoop at depth %d containing: %s\n", 4*(l.Depth-1), "", l.Depth, blockRoles(f, l))
	}
})

func blockRoles(f *pass.Func, l *flow.Loop) string {
	roles := make([]string, l.NumBlocks())
	for i, b := range l.Blocks() {
		roles[i] = f.Namer().Label(b)
		if b == l.Header {
			roles[i] += "<header>"
		}
		if slices.Contains(b.Succs(), l.Header) {
			roles[i] += "<latch>"
		}
		if l.IsExiting(b) {
			roles[i] += "<exiting>"
		}
	}
	return strings.Join(roles, ",")
}

// DomTree prints the dominator tree as an outline.
var DomTree = inspector("print<domtree>", "print the dominator tree", func(f *pass.Func) { printTree(f, "DominatorTree", f.Dom()) })

// PostDomTree prints the post-dominator tree as an outline.
var PostDomTree = inspector("print<postdomtree>", "print the post-dominator tree", func(f *pass.Func) { printTree(f, "PostDominatorTree", f.Flow.PostDom()) })

func printTree(f *pass.Func, title string, tree *flow.DomTree) {
	f.Printf("%s for function: %s\n", title, f.Name())
	depths := map[*ir.Block]int{}
	for _, root := range tree.Roots() {
		for b, entering := range tree.Walk(root) {
			if entering {
				depths[b] = depths[tree.IDom(b)] + 1
				f.Printf("%*s[%d] %s\n", 2*depths[b], "", depths[b], f.Namer().Label(b))
			}
		}
	}
}

// Probabilities prints how likely each edge is.
var Probabilities = inspector("print<branch-prob>", "print each edge's probability, from weights or heuristics", func(f *pass.Func) {
	f.Printf("Branch probabilities for function '%s':\n", f.Name())
	for _, b := range f.Flow.RPO() {
		for i, succ := range b.Succs() {
			f.Printf("  edge %s -> %s probability is %.2f%%\n", f.Namer().Label(b), f.Namer().Label(succ), 100*f.Frequencies().Edge(b, i))
		}
	}
})

// Frequencies prints how often each block runs for each call.
var Frequencies = inspector("print<block-freq>", "print how often each block runs for each call, and whether a profile finds it hot or cold", func(f *pass.Func) {
	f.Printf("block-frequency-info: %s\n", f.Name())
	summary := f.Profile()
	for _, b := range f.Flow.RPO() {
		f.Printf(" - %s: float = %.4g", f.Namer().Label(b), f.Frequencies().Block(b))
		if count, ok := f.Frequencies().Count(b); ok {
			f.Printf(", count = %d", count)
			if summary.IsHot(count) {
				f.Printf(", hot")
			} else if summary.IsCold(count) {
				f.Printf(", cold")
			}
		}
		f.Printf("\n")
	}
})
