package main

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/gyre/gyre"
)

func TestSums(t *testing.T) {
	source, err := os.ReadFile("sums.calc")
	if err != nil {
		t.Fatal(err)
	}
	var module, printed strings.Builder
	if err := run(strings.NewReader(string(source)), &module); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(module.String(), "i64 333332833333500000") {
		t.Errorf("the first loop was not solved:\n%s", &module)
	}
	m, err := gyre.Parse("sums.ll", []byte(module.String()))
	if err != nil {
		t.Fatal(err)
	}
	outcome, err := m.Run(t.Context(), gyre.RunOptions{Stdout: &printed})
	if err != nil || outcome.Status != 0 || printed.String() != "333332833333500000\n111\n" {
		t.Errorf("the program prints %q, and exits %d: %v", &printed, outcome.Status, err)
	}
}

func TestSyntaxError(t *testing.T) {
	if err := run(strings.NewReader("while 1 { x = 2"), io.Discard); err == nil {
		t.Error("an unclosed block is accepted")
	}
}
