package target_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/triple"
)

// everyLayout names each architecture that has a back end, and each system or environment that changes its layout.
const everyLayout = `
	aarch64 aarch64_be-linux-gnu arm64-apple-macosx arm64e-apple-ios arm64_32-apple-watchos arm64ec-pc-windows-msvc aarch64-uefi
	aarch64-linux-gnu_ilp32 aarch64-windows-elf amdgcn--amdhsa r600 arc avr bpf bpfeb csky dxil hexagon lanai loongarch32
	loongarch64-linux-gnu m68k msp430 nvptx nvptx64-nvidia-cuda ve xcore xtensa
	arm-none-eabi armv7eb-linux-gnueabihf armeb thumbv6m-none-eabi arm-netbsd arm-netbsd-eabihf armv7-apple-ios thumbv7k-apple-watchos
	thumbv7em-apple-darwin thumbv7-none-macho thumbv7-apple-ios-eabi thumbv7-windows-msvc armv7-linux-androideabi
	mips-linux-gnu mipsel-windows-gnu mips64 mips64el-linux-gnuabi64 mips64-linux-muslabin32 mipsn32el mipsisa64r6el
	powerpc-linux-gnu ppcle powerpc-apple-darwin powerpc-ibm-aix powerpc64-ibm-aix7.2 powerpc64-linux-gnu powerpc64-linux-musl
	powerpc64-freebsd powerpc64-freebsd12 powerpc64-freebsd13.1 powerpc64-openbsd powerpc64-unknown-lv2 ppc64le powerpc64le-linux-gnu
	riscv32 riscv64-linux-gnu riscv32be riscv64be riscv32-apple-macho sparc sparcel sparc64-linux-gnu s390x-linux-gnu s390x-ibm-zos
	spirv1.5-vulkan spirv32 spirv64v1.2 spirv64-amd-amdhsa spirv64-intel spir64 wasm32-wasi wasm64 wasm32-emscripten
	i386-linux-gnu i686-apple-darwin i686-windows-msvc i686-w64-mingw32 i686-cygwin i686-windows-itanium i686-windows-elf i686-uefi
	i386-pc-elfiamcu x86_64-linux-gnu x86_64-linux-gnux32 x86_64h-apple-macosx x86_64-pc-windows-msvc x86_64-uefi x86_64-linux-coff`

var layoutLine = regexp.MustCompile(`datalayout = "(.*)"`)

func checkLayout(t *testing.T, text, module string) {
	t.Helper()
	got := target.LayoutFor(text)
	if want := layoutLine.FindStringSubmatch(module); want == nil || got != want[1] {
		t.Errorf("%s has the layout %q; LLVM says %q", text, got, want)
	}
	if _, err := ir.ParseLayout(got); err != nil {
		t.Error(err)
	}
}

func TestLayoutsAreLLVMs(t *testing.T) {
	for text := range strings.FieldsSeq(everyLayout) {
		t.Run(text, func(t *testing.T) {
			t.Parallel()
			checkLayout(t, triple.Normalize(text), llvmtest.Run(t, "", "opt", "-S", "-mtriple="+text))
		})
	}
}

// A back end does not rearrange a module's own triple, and it is the back end's layout that must be matched.
func TestAModulesTripleIsReadByPosition(t *testing.T) {
	for _, text := range []string{"x86_64-linux-gnux32", "i686-windows-msvc", "i686-w64-mingw32", "powerpc64le-linux-gnu"} {
		checkLayout(t, text, llvmtest.Run(t, `target triple = "`+text+`"`, "opt", "-S"))
	}
}

// LLVM has no back end for SPIR, whose pointers are of 32 bits by its specification.
func TestLayoutsWithoutABackEnd(t *testing.T) {
	if got := target.LayoutFor("spir-unknown-unknown"); !strings.HasPrefix(got, "e-p:32:32-") {
		t.Errorf("spir has the layout %q", got)
	}
	if got := target.LayoutFor("mystery-unknown-linux"); got != "" {
		t.Errorf("an unknown machine has the layout %q", got)
	}
}
