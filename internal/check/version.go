package check

import (
	"hash/maphash"
	"sync"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
)

// A version is a module between two stages. It no longer changes, so both of them can share what is printed of it.
type version struct {
	*ir.Module
	text         func() string
	fingerprints parallel.Memo[*ir.Func, fingerprint]
}

func newVersion(m *ir.Module) *version {
	return &version{Module: m, text: sync.OnceValue(func() string { return asm.ModuleText(m) })}
}

// snapshot returns a copy that further passes will leave alone: an earlier version, if that is the same.
func (v *version) snapshot(earlier *version, workers int) (*version, error) {
	text := v.text()
	if text == earlier.text() {
		return earlier, nil
	}
	m, err := asm.Parse("(between passes)", []byte(text), asm.Options{Workers: workers})
	copied := newVersion(m)
	copied.text = func() string { return text }
	return copied, err
}

// A fingerprint stands for a function's text, and the content of the metadata that this has only by number.
type fingerprint [2]uint64

var fingerprintSeed = maphash.MakeSeed()

func (v *version) fingerprint(f *ir.Func) fingerprint {
	return v.fingerprints.Get(f, func() fingerprint { return fingerprintOf(f) })
}

func fingerprintOf(f *ir.Func) fingerprint {
	sum := fingerprint{maphash.String(fingerprintSeed, asm.FuncText(f))}
	for instr := range f.Instrs() {
		for _, a := range instr.Attachments().List() {
			sum[1] = hashContent(sum[1], a.Node, contentDepth)
		}
	}
	return sum
}

// contentDepth reaches the name of a type tag's base type, and the names of a loop's hints.
const contentDepth = 3

func hashContent(sum uint64, n *ir.Node, depth int) uint64 {
	if n == nil || depth == 0 {
		return sum
	}
	number, _ := n.AsUint()
	sum = maphash.Comparable(fingerprintSeed, [...]uint64{sum, number, maphash.String(fingerprintSeed, n.AsString())})
	for _, op := range n.Ops() {
		sum = hashContent(sum, op, depth-1)
	}
	return sum
}
