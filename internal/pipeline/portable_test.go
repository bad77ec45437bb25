package pipeline_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/pass"
)

// undefinedSymbols returns what a module's object file needs from elsewhere.
func undefinedSymbols(t *testing.T, module string) []string {
	t.Helper()
	object := llvmtest.Run(t, module, "llc", "-O1", "-disable-lsr", "-filetype=obj", "-o", "-")
	return strings.Fields(llvmtest.Run(t, object, "llvm-nm", "--undefined-only", "--just-symbol-name", "-"))
}

func TestOptimisingAddsNoRoutine(t *testing.T) {
	for _, c := range []struct{ flags, level, allowed string }{
		{"--target=thumbv6m-none-eabi -ffreestanding", "O3", ""},
		{"--target=thumbv7m-none-eabi", "O2", "__aeabi_memclr __aeabi_memcpy"},
		{"--target=armv7-linux-gnueabihf -ffreestanding", "O2", ""},
		{"--target=riscv32-unknown-elf -march=rv32i -ffreestanding", "O3", ""},
		{"--target=riscv64-unknown-elf -march=rv64i -ffreestanding", "O2", ""},
		{"--target=i686-linux-gnu -ffreestanding", "O2", ""},
		{"--target=x86_64-pc-windows-msvc", "O3", "memset memcpy strlen"},
		{"--target=wasm32", "O2", "memset memcpy"},
		{"--target=bpf", "O3", ""},
		{"--target=avr -mmcu=atmega328p -ffreestanding", "O2", ""},
		{"--target=msp430 -ffreestanding", "O2", ""},
	} {
		t.Run(c.flags, func(t *testing.T) {
			t.Parallel()
			source := compile(t, "testdata/portable/firmware.c", strings.Fields(c.flags)...)
			allowed := append(undefinedSymbols(t, source), strings.Fields(c.allowed)...)
			for _, symbol := range undefinedSymbols(t, asm.ModuleText(optimise(t, source, c.level, pass.Options{}))) {
				if !slices.Contains(allowed, symbol) {
					t.Errorf("-%s brings in %s", c.level, symbol)
				}
			}
		})
	}
}
