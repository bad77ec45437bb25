package bpf_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/pipeline"
)

func TestPasses(t *testing.T) { passtest.Run(t) }

var typeNumber = regexp.MustCompile(`\[\d+\] |<anon \d+>`)

// relocations compiles some IR, and returns what .BTF.ext lists, and the questions and answers in the names of its variables.
func relocations(t *testing.T, source string) (found []string) {
	t.Helper()
	object := filepath.Join(t.TempDir(), "program.o")
	llvmtest.Run(t, source, "llc", "-filetype=obj", "-o", object)
	for line := range strings.Lines(llvmtest.Run(t, "", "llvm-objdump", "-dr", object)) {
		if _, relocation, ok := strings.Cut(line, "CO-RE "); ok {
			found = append(found, typeNumber.ReplaceAllString(relocation, ""))
		}
	}
	found = append(found, regexp.MustCompile(`(?m)^@"llvm\.\w*:[^"]*"`).FindAllString(source, -1)...)
	slices.Sort(found)
	return slices.Compact(found)
}

func TestRelocationsAreLLVMs(t *testing.T) {
	for _, triple := range []string{"bpfel", "bpfeb"} {
		source := llvmtest.Run(t, "", "clang", "--target="+triple, "-w", "-g", "-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "testdata/relocations.c", "-o", "-")
		for _, level := range []string{"O0", "O2"} {
			got := passtest.Case{Source: source, Passes: "default<" + level + ">"}.Unchecked(t).Module
			want := relocations(t, llvmtest.Run(t, source, "opt", "-S", "-"+level))
			if diff := cmp.Diff(want, relocations(t, asm.ModuleText(got))); diff != "" || len(want) == 0 {
				t.Errorf("%s at -%s (-opt +gyre):\n%s", triple, level, diff)
			}
		}
	}
}

func TestAQueryOfNoFieldIsAnError(t *testing.T) {
	m := passtest.Parse(t, `define i32 @f(ptr %p) {
  %offset = call i32 @llvm.bpf.preserve.field.info.p0(ptr %p, i64 0)
  ret i32 %offset
}
declare i32 @llvm.bpf.preserve.field.info.p0(ptr, i64)`)
	passes, err := pipeline.Parse("bpf-relocations", "")
	if err == nil {
		_, err = passes.Run(t.Context(), m, pass.Options{})
	}
	if err == nil || !strings.Contains(err.Error(), "in @f: its operand is no field") {
		t.Errorf("got %v", err)
	}
}
