package target_test

import (
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/target"
)

func targetOf(triple, cpu, features string) *target.Target {
	m := ir.NewModule()
	m.Triple = triple
	f := m.NewFunc("f", m.FuncType(m.Void(), nil, false), 0)
	target.Annotate(m, cpu, strings.Fields(features))
	return target.Of(f)
}

func TestVectorWidths(t *testing.T) {
	for choice, want := range map[[3]string]int{
		{"x86_64", "", ""}: 128, {"x86_64", "haswell", ""}: 256, {"x86_64", "", "+avx2"}: 256, {"x86_64", "haswell", "-avx"}: 128,
		{"x86_64", "", "+avx512f"}: 512, {"x86_64", "skylake-avx512", ""}: 256, {"x86_64", "", "-sse2"}: 0,
		{"aarch64", "", ""}: 128, {"s390x", "", ""}: 0, {"s390x", "z14", ""}: 128, {"mystery", "", ""}: 0,
	} {
		if got := targetOf(choice[0], choice[1], choice[2]).VectorBits; got != want {
			t.Errorf("%q has %d-bit vectors, want %d", choice, got, want)
		}
	}
}

func TestAddresses(t *testing.T) {
	scaled, both, far := target.Address{HasBase: true, Scale: 4}, target.Address{HasBase: true, Scale: 1, Offset: 8}, target.Address{HasBase: true, Offset: 1 << 18}
	for triple, want := range map[string][3]bool{
		"x86_64": {true, true, true}, "s390x": {false, true, true}, "powerpc64le": {}, "nvptx64": {false, false, true}, "": {},
	} {
		machine := targetOf(triple, "", "")
		if got := [3]bool{machine.IsLegalAddress(scaled, nil, 0), machine.IsLegalAddress(both, nil, 0), machine.IsLegalAddress(far, nil, 0)}; got != want {
			t.Errorf("%q allows %v, want %v", triple, got, want)
		}
	}
	if arm := targetOf("aarch64", "", ""); !arm.IsLegalAddImmediate(-4095) || !arm.IsLegalAddImmediate(1<<20) || arm.IsLegalAddImmediate(4097) {
		t.Error("AArch64's immediates are twelve bits, perhaps shifted")
	}
}
