package main

import (
	"bytes"
	"os"
	"testing"

	"github.com/gyre/gyre/internal/cli"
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
	if code := cli.Main([]string{"-run"}, &module, &printed, &printed); code != 0 || printed.String() != want {
		t.Errorf("the program prints %q, and exits %d", &printed, code)
	}
}
