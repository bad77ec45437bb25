// Package llvmtest lets tests use LLVM's tools as a peer.
package llvmtest

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Tool returns the path of a tool of LLVM 22, such as "opt". If it is missing the test is skipped, or under CI fails.
func Tool(t testing.TB, name string) string {
	t.Helper()
	return Program(t, name+"-22", "llvm-22, clang-22 or lld-22")
}

// Program is [Tool] for any program, which comes with some of Debian's packages.
func Program(t testing.TB, name, packages string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("%s is needed under CI: %v", name, err)
	} else if err != nil {
		t.Skipf("skipping: %s is not installed (Debian has it in %s)", name, packages)
	}
	return path
}

// Run gives a tool some input, and returns what it writes. It must succeed.
func Run(t testing.TB, input, name string, args ...string) string {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), Tool(t, name), args...)
	command.Stdin, command.Stderr = strings.NewReader(input), &complaints
	output, err := command.Output()
	if err != nil || strings.Contains(complaints.String(), "invalid debug info") {
		t.Fatalf("%s %s: %v\n%s", name, strings.Join(args, " "), err, &complaints)
	}
	return string(output)
}
