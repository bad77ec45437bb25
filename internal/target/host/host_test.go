package host

import (
	"slices"
	"strings"
	"testing"
)

func expect(t *testing.T, p Processor, name string, features ...string) {
	t.Helper()
	for _, feature := range features {
		if !slices.Contains(strings.Split(p.Features, ","), feature) {
			t.Errorf("%s is not in %s", feature, p.Features)
		}
	}
	if p.Name != name {
		t.Errorf("got %s, want %s", p.Name, name)
	}
}

// withEveryFeature answers CPUID with all bits set, in each leaf up to a last one.
func withEveryFeature(vendor, signature, lastLeaf uint32) func(leaf, subleaf uint32) [4]uint32 {
	const all = 1<<32 - 1
	return func(leaf, _ uint32) [4]uint32 {
		switch leaf {
		case 0:
			return [4]uint32{lastLeaf, vendor}
		case 1:
			return [4]uint32{signature, all, all, all}
		}
		return [4]uint32{all, all, all, all}
	}
}

func TestX86(t *testing.T) {
	const intel, amd = 0x756e6547, 0x68747541
	expect(t, describeX86(withEveryFeature(amd, 0xa10f11, 7), 0xe7), "znver4", "+avx512f", "-amx-tile")
	expect(t, describeX86(withEveryFeature(intel, 0x806f8, 7), 0x7), "sapphirerapids", "+avx2", "-avx512f") // the system saves no more
	expect(t, describeX86(withEveryFeature(intel, 0x306c3, 1), 0), "haswell", "+sse4.2", "-avx", "-bmi")
	expect(t, describeX86(withEveryFeature(intel, 0xf06f0, 7), 0x7), "x86-64", "+avx2")
}

func TestAArch64(t *testing.T) {
	const core = "Features\t: fp asimd crc32 atomics\nCPU implementer\t: 0x41\nCPU part\t: "
	expect(t, describeARM(core+"0xd05\n\n"+core+"0xd4f\n"), "neoverse-v2", "+lse", "-sve")
	expect(t, describeARM(core+"0xfff\n"), "generic", "+crc")
	expect(t, describeApple("Apple M2 Pro"), "apple-m2")
	expect(t, describeApple("Apple M11"), "apple-m5")
}
