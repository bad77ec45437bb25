package pipeline_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/pipeline"
)

// TestCases puts each file of testdata/cases, which is C, C++ or IR, through -O2. Its comments say what must then hold:
//
//	front-end: FLAGS   further flags for clang
//	passes: PIPELINE   in place of -O2; with several such lines, each must pass
//	has: REGEX         the output matches; ^ and $ match at each line
//	lacks: REGEX       it does not
//	prints: TEXT       the program prints these lines and no others
func TestCases(t *testing.T) {
	paths, err := filepath.Glob("testdata/cases/*")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			runCase(t, path)
		})
	}
}

var directive = regexp.MustCompile(`(?m)^(?:;|//) (front-end|passes|has|lacks|prints): (.*)$`)

func runCase(t *testing.T, path string) {
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	source, wants := string(content), map[string][]string{}
	for _, match := range directive.FindAllStringSubmatch(source, -1) {
		wants[match[1]] = append(wants[match[1]], match[2])
	}
	if len(wants["has"])+len(wants["lacks"])+len(wants["prints"]) == 0 {
		t.Fatal("the case asserts nothing")
	}
	if filepath.Ext(path) != ".ll" {
		source = compile(t, path, strings.Fields(strings.Join(wants["front-end"], " "))...)
	}
	if wants["passes"] == nil {
		wants["passes"] = []string{"default<O2>"}
	}
	for _, text := range wants["passes"] {
		m := passtest.Parse(t, source)
		passes, err := pipeline.Parse(text, m.Triple)
		if err == nil {
			_, err = passes.Run(t.Context(), m, pass.Options{VerifyEach: true})
		}
		if err != nil {
			t.Fatal(err)
		}
		checkOutput(t, asm.ModuleText(m), wants)
	}
}

func checkOutput(t *testing.T, output string, wants map[string][]string) {
	for _, pattern := range wants["has"] {
		if !regexp.MustCompile("(?m)" + pattern).MatchString(output) {
			t.Errorf("no match for %s in\n%s", pattern, output)
		}
	}
	for _, pattern := range wants["lacks"] {
		if regexp.MustCompile("(?m)" + pattern).MatchString(output) {
			t.Errorf("a match for %s in\n%s", pattern, output)
		}
	}
	if wants["prints"] != nil {
		program := filepath.Join(t.TempDir(), "program")
		llvmtest.Run(t, output, "clang", "--driver-mode=g++", "-w", "-pthread", "-x", "ir", "-", "-o", program)
		got, err := exec.CommandContext(t.Context(), program).Output()
		if want := strings.Join(wants["prints"], "\n") + "\n"; err != nil || string(got) != want {
			t.Errorf("the program prints %q, want %q: %v", got, want, err)
		}
	}
}
