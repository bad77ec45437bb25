//go:build unix

package launcher_test

import (
	"bufio"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/gyre/gyre/internal/launcher"
	"github.com/gyre/gyre/internal/llvmtest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"gyre-cc": func() { os.Exit(launcher.Main(os.Args[1:])) }})
}

func TestScripts(t *testing.T) {
	llvmtest.Tool(t, "clang")
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: func(env *testscript.Env) error {
		// rustup's proxies would look for their toolchains in the script's empty home.
		if sysroot, err := exec.CommandContext(t.Context(), "rustc", "--print", "sysroot").Output(); err == nil {
			env.Setenv("RUSTC", strings.TrimSpace(string(sysroot))+"/bin/rustc")
			env.Setenv("CARGO", strings.TrimSpace(string(sysroot))+"/bin/cargo")
		}
		return nil
	}, Condition: func(string) (bool, error) { // rust-22, the only one
		version, err := exec.CommandContext(t.Context(), "rustc", "-vV").Output()
		return err == nil && strings.Contains(string(version), "LLVM version: 22."), nil
	}})
}

// The linker is interrupted while the object that it was given lies in a temporary folder.
func TestSignalLeavesNothing(t *testing.T) {
	work, temporary := t.TempDir(), t.TempDir()
	compiler := "#!/bin/sh\ncase \"$*\" in *' -c '*|-fdriver-only*) exec " + llvmtest.Tool(t, "clang") + " \"$@\";; esac\necho linking\nexec sleep 600\n"
	if err := errors.Join(os.WriteFile(filepath.Join(work, "cc"), []byte(compiler), 0o700), os.WriteFile(filepath.Join(work, "f.c"), []byte("int main() {}\n"), 0o600)); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), "gyre-cc", "./cc", "-O2", "f.c")
	command.Dir, command.Env = work, append(os.Environ(), "TMPDIR="+temporary)
	pipe, err := command.StdoutPipe()
	if err = errors.Join(err, command.Start()); err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(pipe)
	lines.Scan()
	if objects, err := filepath.Glob(temporary + "/*/f.o"); err != nil || len(objects) != 1 {
		t.Fatalf("at %q the objects are %v (%v)", lines.Text(), objects, err)
	}
	if err := command.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	lines.Scan() // which ends only when the linker has ended too
	if err := command.Wait(); command.ProcessState.ExitCode() != 128+int(syscall.SIGTERM) {
		t.Errorf("it ended with %v", err)
	}
	if left, err := os.ReadDir(temporary); err != nil || len(left) > 0 {
		t.Errorf("it left %v (%v)", left, err)
	}
}
