package main

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/gyre/gyre"
)

// tool runs one of LLVM's programs. If that is missing the test is skipped, or under CI fails.
func tool(t *testing.T, input []byte, name, args string) []byte {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil && os.Getenv("CI") == "" {
		t.Skipf("%s is not installed", name)
	}
	command := exec.CommandContext(t.Context(), name, strings.Fields(args)...)
	command.Dir, command.Stdin, command.Stderr = "testdata", bytes.NewReader(input), os.Stderr
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func compile(t *testing.T, args string) []byte {
	t.Helper()
	return tool(t, nil, "clang-22", args+" -S -emit-llvm -o -")
}

func parse(t *testing.T, source []byte) *gyre.Module {
	t.Helper()
	m, err := gyre.Parse("<stdin>", source)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// requireRebuilt compares all but the first line, a comment that says where the module was read from.
func requireRebuilt(t *testing.T, source []byte, want *gyre.Module) {
	t.Helper()
	var out bytes.Buffer
	if err := run(bytes.NewReader(source), &out); err != nil {
		t.Fatal(err)
	}
	got, lines := strings.Split(out.String(), "\n"), strings.Split(want.String(), "\n")
	for i := 1; i < min(len(got), len(lines)); i++ {
		if got[i] != lines[i] {
			t.Fatalf("line %d is\n%s\nwant\n%s", i+1, got[i], lines[i])
		}
	}
	if len(got) != len(lines) {
		t.Fatalf("there are %d lines, want %d", len(got), len(lines))
	}
}

func TestCompiledModulesComeBack(t *testing.T) {
	for args, mark := range map[string]string{
		"queue.c -O0 -fno-discard-value-names": "indirectbr",
		"queue.c -O2 -ffast-math":              "!llvm.loop",
		"shapes.cpp -O0":                       "landingpad",
		"shapes.cpp -O2 -fno-discard-value-names --target=aarch64-apple-macosx11": "inrange",
		"shapes.cpp -O0 --target=wasm32 -fwasm-exceptions":                        "catchswitch",
		"words.cpp -O0": "resume",
		"words.cpp -O3": "!tbaa",
	} {
		t.Run(args, func(t *testing.T) {
			source := compile(t, args)
			if !bytes.Contains(source, []byte(mark)) {
				t.Errorf("the module has no %s", mark)
			}
			requireRebuilt(t, source, parse(t, source))
		})
	}
}

func TestRareConstructsComeBack(t *testing.T) {
	source, err := os.ReadFile("testdata/rare.ll")
	if err != nil {
		t.Fatal(err)
	}
	requireRebuilt(t, source, parse(t, source))
}

// For Windows, clang writes a compile unit even without -g.
func TestDebugInfoIsLeftBehind(t *testing.T) {
	for _, args := range []string{"shapes.cpp -O1 -g", "shapes.cpp -O1 --target=x86_64-pc-windows-msvc"} {
		source := tool(t, compile(t, args), "opt-22", "-S")
		requireRebuilt(t, source, parse(t, tool(t, source, "opt-22", "-S -strip-debug")))
	}
}
