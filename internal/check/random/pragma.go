package random

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
)

// In some functions each loop can be told from all others, whatever passes do to it: every trip calls a
// witness that is named for the loop's place in the nest, and the loop's metadata has that name as one more hint.
// The loops of @f are "f.1.", "f.1.2." and so on, and those of its callee start with "g.".
const (
	witnessPrefix = "witness."
	ownerHint     = "owner"
)

var pragmas = [...]string{
	`"llvm.loop.unroll.disable"`, `"llvm.loop.unroll.count", i32 2`, `"llvm.loop.unroll.count", i32 3`, `"llvm.loop.unroll.enable"`, `"llvm.loop.unroll.full"`,
	`"llvm.loop.vectorize.enable", i1 true`, `"llvm.loop.vectorize.width", i32 4`, `"llvm.loop.vectorize.width", i32 1`, `"llvm.loop.interleave.count", i32 2`,
	`"llvm.loop.distribute.enable", i1 true`, `"llvm.loop.mustprogress"`, `"llvm.loop.mustprogress"`,
}

// nameLoop gives a loop that is about to be entered its path, and declares its witness.
func (g *generator) nameLoop(l *loop) {
	outer := [...]string{"f.", "g."}[g.nesting]
	if len(g.loops) > 0 {
		outer = g.innermost().path
	}
	l.path = g.name(outer) + "."
	fmt.Fprintf(&g.trailer, "declare void @%s%s() nounwind willreturn memory(inaccessiblemem: readwrite)\n", witnessPrefix, l.path)
}

func (g *generator) witness(l *loop) {
	if l.path != "" {
		g.emit("call void @%s%s()", witnessPrefix, l.path)
	}
}

// loopMetadata returns what a loop's back edge carries, with its comma.
func (g *generator) loopMetadata(l *loop) string {
	var hints []string
	if g.isDebugged { // every loop then has its place in the source
		hints = append(hints, g.location(g.temps))
	}
	if g.chance(g.pragmaChance) {
		hints = append(hints, "!{!"+oneOf(g, pragmas[:]...)+"}")
		if l.path != "" {
			hints = append(hints, fmt.Sprintf("!{!%q, !%q}", ownerHint, l.path))
		}
	}
	if hints == nil {
		return ""
	}
	id := g.newNode()
	fmt.Fprintf(&g.trailer, "%s = distinct !{%[1]s, %s}\n", id, strings.Join(hints, ", "))
	return ", !llvm.loop " + id
}

func ownerOf(l *flow.Loop) string { return l.Hint(ownerHint).Op(1).AsString() }

// identity returns the outermost of the loops whose witnesses a loop calls, or "".
func identity(l *flow.Loop) (path string) {
	depth := func(path string) int {
		if strings.HasPrefix(path, "g.") { // inlining puts it in the caller's loops
			return maxDepth + strings.Count(path, ".")
		}
		return strings.Count(path, ".")
	}
	for v := range l.Instrs() {
		if v.Callee() == nil {
			continue
		}
		if name, ok := strings.CutPrefix(v.Callee().Name(), witnessPrefix); ok && (path == "" || depth(name) < depth(path)) {
			path = name
		}
	}
	return path
}

func loopsOf(m *ir.Module) (loops []*flow.Loop) {
	for _, f := range m.Definitions() {
		loops = append(loops, flow.New(f).Loops().InnerFirst()...)
	}
	return loops
}

// pragmaOwners returns the loops of a module that have a witness and a pragma.
func pragmaOwners(m *ir.Module) (owners []string) {
	for _, l := range loopsOf(m) {
		if owner := ownerOf(l); owner != "" && owner == identity(l) {
			owners = append(owners, owner)
		}
	}
	return owners
}

// strayPragma describes a pragma of the given loops that has gone to another loop or been lost, or returns "".
func strayPragma(m *ir.Module, owners []string) string {
	for _, l := range loopsOf(m) {
		switch is, has := identity(l), ownerOf(l); {
		case has != is && slices.Contains(owners, has):
			return fmt.Sprintf("the pragma of loop %q is on loop %q", has, is)
		case has != is && slices.Contains(owners, is):
			return fmt.Sprintf("loop %q has lost its pragma", is)
		}
	}
	return ""
}
