package target_test

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/target"
)

func TestNoProcessorOfLLVMDrawsAWarning(t *testing.T) {
	row := regexp.MustCompile(`(?m)^  (\S+) +- Select the \S+ processor`)
	for machine := range strings.FieldsSeq("x86_64 i686 aarch64 amdgcn r600 arm thumb avr bpf hexagon loongarch64 m68k mips mips64el msp430 " +
		"nvptx64 powerpc powerpc64le riscv32 riscv64 sparcv9 systemz ve wasm32 xtensa") {
		help, _ := exec.CommandContext(t.Context(), llvmtest.Tool(t, "llc"), "-mtriple="+machine, "-mcpu=help").CombinedOutput() // may lack the target
		for _, found := range row.FindAllStringSubmatch(string(help), -1) {
			if warning := target.ProcessorWarning(machine, found[1]); warning != "" {
				t.Error(warning)
			}
		}
		if target.ProcessorWarning(machine, "abacus") == "" {
			t.Errorf("%s takes any processor", machine)
		}
	}
}
