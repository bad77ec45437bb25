package pipeline_test

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/pass"
)

// An emulated machine has its compiler's flags, a command that runs its programs, and the kernels that must and must not get vectors.
type emulated struct{ flags, runner, vector, scalar string }

const (
	rvv            = "qemu-riscv64 -cpu rv64,v=true,vext_spec=v1.0,vlen="
	node           = "node testdata/portable/run.js"
	integerKernels = "add_ints average widen clamp reverse grey zip misaligned dot find four_ints "
	floatKernels   = "add_floats positives four_floats product "
)

var emulatedMachines = []emulated{
	{"--target=riscv64-linux-gnu -march=rv64gcv", rvv + "128", integerKernels + floatKernels + "add_doubles multiply_longs only_odd by_seven look_up", "misaligned_if among_eight"},
	{"--target=riscv64-linux-gnu -march=rv64gcv_zvl256b", rvv + "512", integerKernels + floatKernels, ""},
	{"--target=riscv64-linux-gnu -march=rv64gc_zve32x_zvl128b", rvv + "128", "add_ints average only_odd", floatKernels + "add_doubles multiply_longs"},
	{"--target=riscv64-linux-gnu -march=rv64gc_zve32x", rvv + "128", "", integerKernels + floatKernels},
	{"--target=armv7a-linux-gnueabihf -mcpu=cortex-a15", "qemu-arm", integerKernels + "add_longs shift negate convert", floatKernels + "asked_for add_doubles multiply_longs divide four_bytes among_eight"},
	{"--target=thumbv7a-linux-gnueabihf -mcpu=cortex-a7", "qemu-arm", integerKernels, floatKernels},
	{"--target=armv7a-linux-gnueabihf -mcpu=cortex-a15 -mfpu=vfpv3", "qemu-arm", "", integerKernels + floatKernels},
	{"--target=wasm32 -msimd128", node, integerKernels + floatKernels + "add_longs add_doubles", "shift divide by_seven"},
}

// run links a module with no library, and returns what it prints.
func (e emulated) run(t *testing.T, module string, backEndFlags ...string) string {
	t.Helper()
	runner, linker, packages := strings.Fields(e.runner), "ld.lld", "qemu-user"
	if e.runner == node {
		linker, packages = "wasm-ld", "nodejs"
	}
	emulator, program := llvmtest.Program(t, runner[0], packages), filepath.Join(t.TempDir(), "program")
	llvmtest.Run(t, module, "llc", append(backEndFlags, "-O1", "-filetype=obj", "-o", program+".o")...)
	llvmtest.Run(t, "", linker, program+".o", "-o", program)
	output, err := exec.CommandContext(t.Context(), emulator, append(runner[1:], program)...).Output()
	if err != nil || len(output) == 0 {
		t.Fatalf("%s: %v, after printing:\n%s", e.runner, err, output)
	}
	return string(output)
}

func (e emulated) compile(t *testing.T) string {
	t.Helper()
	return compile(t, "testdata/portable/kernels.c", append(strings.Fields(e.flags), "-ffreestanding", "-fno-strict-aliasing")...)
}

func (e emulated) checkVectors(t *testing.T, m *ir.Module) {
	t.Helper()
	wanted := strings.Fields(e.vector)
	for _, kernel := range append(strings.Fields(e.scalar), wanted...) {
		f := m.Lookup(kernel).Func
		if has := ir.Any(f.Instrs(), func(v *ir.Value) bool { return v.Type.IsVector() }); has != slices.Contains(wanted, kernel) {
			t.Errorf("whether %s has vectors is %v:\n%s", kernel, has, asm.FuncText(f))
		}
	}
}

func TestVectorsRunRightOnOtherMachines(t *testing.T) {
	for _, e := range emulatedMachines {
		t.Run(e.flags, func(t *testing.T) {
			t.Parallel()
			source := e.compile(t)
			m := optimise(t, source, "O3", pass.Options{})
			e.checkVectors(t, m)
			want, got := e.run(t, source), e.run(t, asm.ModuleText(m))
			if got != want {
				t.Errorf("it prints\n%s\nand unoptimised\n%s", got, want)
			}
		})
	}
}

func TestFuncletsUnwindAlike(t *testing.T) {
	run := func(t *testing.T, module string) string {
		return emulated{runner: node}.run(t, module, "-wasm-enable-eh", "-exception-model=wasm", "-mattr=+exception-handling")
	}
	source := compile(t, "testdata/portable/unwinding.cpp", "--target=wasm32", "-fwasm-exceptions", "-fno-rtti")
	want := run(t, source)
	for _, level := range []string{"O2", "Oz"} {
		if got := run(t, asm.ModuleText(optimise(t, source, level, pass.Options{}))); got != want {
			t.Errorf("after -%s it prints\n%s\nand unoptimised\n%s", level, got, want)
		}
	}
}

func TestNEONTakesFloatsWhereSubnormalsMayBeFlushed(t *testing.T) {
	for _, e := range []emulated{
		{flags: "-ffast-math -Xclang -ffp-contract=fast -fdenormal-fp-math=ieee", vector: "add_floats positives four_floats", scalar: "add_doubles"},
		{flags: "-fdenormal-fp-math=preserve-sign", vector: floatKernels, scalar: "add_doubles"},
		{flags: "-fdenormal-fp-math=preserve-sign,ieee", scalar: floatKernels},
		{flags: "-fassociative-math -fno-signed-zeros -fno-trapping-math", scalar: floatKernels},
		{flags: "-mfloat-abi=soft", scalar: integerKernels},
	} {
		t.Run(e.flags, func(t *testing.T) {
			t.Parallel()
			e.flags = "--target=armv7a-linux-gnueabihf -mcpu=cortex-a15 " + e.flags
			e.checkVectors(t, optimise(t, e.compile(t), "O3", pass.Options{}))
		})
	}
}
