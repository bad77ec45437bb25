package cli_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/gyre/gyre/internal/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gyre": func() { os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }})
}

func TestScripts(t *testing.T) {
	examples, err := filepath.Abs("../../examples")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: func(env *testscript.Env) error {
		env.Setenv("EXAMPLES", examples)
		return nil
	}})
}

type brokenPipe struct{}

func (brokenPipe) Write([]byte) (int, error) { return 0, errors.New("the reader has gone") }

func TestExitCodes(t *testing.T) {
	const valid = "define void @f() {\n  ret void\n}\n"
	for name, c := range map[string]struct {
		args   string
		input  string
		stdout io.Writer
		want   int
	}{
		"success":       {"-O2 -S", valid, io.Discard, 0},
		"bad input":     {"-S", "define", io.Discard, 1},
		"bad flag":      {"-nonsense", valid, io.Discard, 1},
		"failed output": {"-S", valid, brokenPipe{}, 1},
	} {
		if got := cli.Main(strings.Fields(c.args), strings.NewReader(c.input), c.stdout, io.Discard); got != c.want {
			t.Errorf("%s: exit %d, want %d", name, got, c.want)
		}
	}
}
