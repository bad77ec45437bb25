package explain_test

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/explain"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/pipeline"
)

func jobFor(t *testing.T, source string) *explain.Job {
	t.Helper()
	passes, err := pipeline.Parse("default<O2>", "")
	if err != nil {
		t.Fatal(err)
	}
	return &explain.Job{Input: func() (*ir.Module, error) { return passtest.Parse(t, source), nil }, Passes: passes, Title: "-O2"}
}

func reportOn(t *testing.T, source string) *explain.Report {
	t.Helper()
	report, err := jobFor(t, source).Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func compile(t *testing.T, code string, args ...string) string {
	t.Helper()
	return llvmtest.Run(t, code, "clang", append(args, "--target=x86_64-linux-gnu", "-w", "-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-o", "-")...)
}

func TestText(t *testing.T) {
	for golden, debug := range map[string]string{"testdata/cases.txt": "-g", "testdata/cases-without-debug-info.txt": "-g0"} {
		var text strings.Builder
		if err := reportOn(t, compile(t, "", debug, "-fno-discard-value-names", "testdata/cases.c")).WriteText(&text, false); err != nil {
			t.Fatal(err)
		}
		passtest.Golden(t, golden, text.String())
	}
}

func example(t *testing.T) string {
	t.Helper()
	source, err := os.ReadFile("../../examples/loops.ll")
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func TestJSON(t *testing.T) {
	var text bytes.Buffer
	if err := reportOn(t, example(t)).WriteJSON(&text); err != nil {
		t.Fatal(err)
	}
	passtest.Golden(t, "testdata/loops.json", text.String())
	var back explain.Report
	if err := json.Unmarshal(text.Bytes(), &back); err != nil || back.Version != 1 || back.Functions[1].Loops[0].Position.Line != 11 {
		t.Errorf("the report reads back as %+v, %v", back, err)
	}
}
