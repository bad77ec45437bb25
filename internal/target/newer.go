package target

import "github.com/gyre/gyre/internal/triple"

// An Upgrade is a common choice of processor that has more or wider vector instructions than a target.
type Upgrade struct {
	CPU      string // "" if only the features change
	Features string // those that clang states for it
	Flag     string // clang's
	brings   string // a feature that marks a target as this new already
}

const (
	x86V2 = "+crc32,+cx16,+popcnt,+sahf,+sse3,+sse4.1,+sse4.2,+ssse3"
	x86V3 = x86V2 + ",+avx,+avx2,+bmi,+bmi2,+f16c,+fma,+lzcnt,+movbe,+xsave"
	x86V4 = x86V3 + ",+avx512bw,+avx512cd,+avx512dq,+avx512f,+avx512vl"
)

// Upgrades returns the steps up from a target, the least first.
func (t *Target) Upgrades() []Upgrade {
	var all []Upgrade
	switch {
	case t.Arch == triple.X86 && t.WordBits == 64:
		all = []Upgrade{
			{"x86-64-v2", x86V2, "-march=x86-64-v2", "sse4.2"},
			{"x86-64-v3", x86V3, "-march=x86-64-v3", "avx2"},
			{"x86-64-v4", x86V4, "-march=x86-64-v4", "avx512f"},
		}
	case t.Arch == triple.SystemZ:
		all = []Upgrade{{"z14", "+vector,+vector-enhancements-1", "-march=z14", "vector"}}
	case t.Arch == triple.Wasm:
		all = []Upgrade{{"", "+simd128", "-msimd128", "simd128"}}
	}
	for i := len(all) - 1; i >= 0; i-- {
		// A feature that was turned off stays so under any processor.
		if t.features.isOff(all[i].brings) && t.Arch == triple.X86 {
			all = all[:i]
		} else if t.Has(all[i].brings) {
			return all[i+1:]
		}
	}
	return all
}

// AddedFeature returns the greatest vector extension that a target has and its processor alone does not, or "".
func (t *Target) AddedFeature() string {
	bare := t.chosen
	bare.features = ""
	for _, feature := range [...]string{"avx512f", "avx2", "avx", "sse4.2", "sse4.1", "ssse3", "sve2", "sve", "simd128", "vector", "v"} {
		if t.Has(feature) {
			return when(!bare.target().Has(feature), feature)
		}
	}
	return ""
}
