//go:build unix

package cli

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestInputSurvivesItsFileBeingRewritten(t *testing.T) {
	path, content := filepath.Join(t.TempDir(), "in.ll"), strings.Repeat("; a comment\n", 1<<16)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	read, err := readFile(path)
	if err = errors.Join(err, os.WriteFile(path, []byte(strings.ToUpper(content)), 0o644)); err != nil {
		t.Fatal(err)
	}
	if string(read) != content {
		t.Error("what was read changed with the file")
	}
}

// The test runs itself as a child, which signals itself in the middle of writing.
func TestSignalLeavesNoTemporaryFile(t *testing.T) {
	if number, err := strconv.Atoi(os.Getenv("SIGNAL_WHILE_WRITING")); err == nil {
		t.Fatal(replaceFile("out.ll", nil, func(io.Writer) error {
			err := syscall.Kill(os.Getpid(), syscall.Signal(number))
			time.Sleep(time.Minute)
			return err
		}))
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	for _, fatal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM} {
		if signal.Ignored(fatal) {
			continue // the child would inherit that, and rightly carry on
		}
		child := exec.CommandContext(t.Context(), self, "-test.run=^"+t.Name()+"$")
		child.Dir, child.Env = t.TempDir(), append(os.Environ(), "SIGNAL_WHILE_WRITING="+strconv.Itoa(int(fatal)))
		output, err := child.CombinedOutput()
		if want := 128 + int(fatal); child.ProcessState.ExitCode() != want {
			t.Errorf("%v: %v, want exit status %d\n%s", fatal, err, want, output)
		}
		if left, err := os.ReadDir(child.Dir); err != nil || len(left) > 0 {
			t.Errorf("%v leaves %v: %v", fatal, left, err)
		}
	}
}
