package check

import (
	"hash/fnv"
	"sync"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
)

// A version is a module between two stages. It no longer changes, so both of them can share what is printed of it.
type version struct {
	*ir.Module
	text         func() string
	fingerprints sync.Map // from *ir.Func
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
	return &version{Module: m, text: func() string { return text }}, err
}

// A fingerprint stands for a function's text.
type fingerprint [16]byte

func (v *version) fingerprint(f *ir.Func) fingerprint {
	if known, ok := v.fingerprints.Load(f); ok {
		return known.(fingerprint)
	}
	hash := fnv.New128a()
	_, _ = hash.Write([]byte(asm.FuncText(f))) // a hash takes anything
	sum := fingerprint(hash.Sum(nil))
	v.fingerprints.Store(f, sum)
	return sum
}
