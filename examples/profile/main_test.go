package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gyre/gyre"
)

// The numbers from 2 to 10 take 1, 7, 2, 5, 8, 16, 3, 19 and 6 steps. @next has been inlined, so it has no counter.
const (
	wantOutput = "19\n"
	wantCounts = `       9 calls of steps
      67 trips of loop 1 in steps
       1 calls of main
       9 trips of loop 1 in main
`
)

func instrumented(t *testing.T) []byte {
	t.Helper()
	source, err := os.ReadFile("testdata/collatz.ll")
	if err != nil {
		t.Fatal(err)
	}
	var module bytes.Buffer
	if err := run(bytes.NewReader(source), &module); err != nil {
		t.Fatal(err)
	}
	return module.Bytes()
}

func TestInTheInterpreter(t *testing.T) {
	m, err := gyre.Parse("instrumented", instrumented(t))
	if err != nil {
		t.Fatal(err)
	}
	if m.Func("steps").Has(gyre.Attr("memory(none)")) {
		t.Errorf("a function with a counter is said to touch no memory:\n%s", m)
	}
	var output, counts strings.Builder
	if _, err := m.Run(t.Context(), gyre.RunOptions{Stdout: &output, Stderr: &counts}); err != nil || output.String() != wantOutput || counts.String() != wantCounts {
		t.Errorf("%v; the program prints %q, and counts\n%s", err, &output, &counts)
	}
}

// clang optimises the module again, and so would act on any attribute that the counters had made false.
func TestNatively(t *testing.T) {
	if _, err := exec.LookPath("clang-22"); err != nil && os.Getenv("CI") == "" {
		t.Skip("clang-22 is not installed")
	}
	program := filepath.Join(t.TempDir(), "collatz")
	compile := exec.CommandContext(t.Context(), "clang-22", "-O2", "-w", "-x", "ir", "-", "-o", program)
	compile.Stdin = bytes.NewReader(instrumented(t))
	if said, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	var output, counts strings.Builder
	command := exec.CommandContext(t.Context(), program)
	command.Stdout, command.Stderr = &output, &counts
	if err := command.Run(); err != nil || output.String() != wantOutput || counts.String() != wantCounts {
		t.Errorf("%v; the program prints %q, and counts\n%s", err, &output, &counts)
	}
}
