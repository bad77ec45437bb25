package main

import (
	"bytes"
	"os"
	"testing"

	"github.com/gyre/gyre"
)

func TestReportsEachCountedLoop(t *testing.T) {
	source, err := os.ReadFile("../loops.ll")
	if err != nil {
		t.Fatal(err)
	}
	var module, printed bytes.Buffer
	if err := run(bytes.NewReader(source), &module); err != nil {
		t.Fatal(err)
	}
	const want = "a loop goes round 100 times\na loop goes round 100 times\na loop goes round 1000 times\n332833500 294 99\n"
	m, err := gyre.Parse("counted.ll", module.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if outcome, err := m.Run(t.Context(), gyre.RunOptions{Stdout: &printed}); err != nil || outcome.Status != 0 || printed.String() != want {
		t.Errorf("the program prints %q, and exits %d: %v", &printed, outcome.Status, err)
	}
}
