//go:build unix

package launcher_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/gyre/gyre/internal/explain"
	"github.com/gyre/gyre/internal/llvmtest"
)

// Compilers queue for the report. One of them is killed there, and another had been killed halfway through each draft.
func TestReportSurvivesCrowdsAndKills(t *testing.T) {
	const compilers = 8
	clang, work := llvmtest.Tool(t, "clang"), t.TempDir()
	path, folder := filepath.Join(work, "loops.json"), filepath.Join(work, "loops.json.units")
	check := func(errs ...error) {
		t.Helper()
		if err := errors.Join(errs...); err != nil {
			t.Fatal(err)
		}
	}
	check(os.Mkdir(folder, 0o777), os.WriteFile(folder+"/record.draft", []byte(`{"Sou`), 0o666), os.WriteFile(folder+"/report.draft", []byte(`{"ver`), 0o666))
	unlock, err := lockedfile.MutexAt(folder + "/report.lock").Lock()
	check(err)
	var commands []*exec.Cmd
	for i := range compilers {
		source := fmt.Sprintf("f%d.c", i)
		check(os.WriteFile(filepath.Join(work, source), fmt.Appendf(nil, "void f%d(volatile int *v) { while (*v); }", i), 0o666))
		command := exec.CommandContext(t.Context(), "gyre-cc", clang, "-O2", "-c", source)
		command.Dir, command.Env, command.Stderr = work, append(os.Environ(), "GYRE_EXPLAIN="+path), os.Stderr
		check(command.Start())
		commands = append(commands, command)
	}
	for deadline, records := time.Now().Add(5*time.Minute), []string(nil); len(records) < compilers; time.Sleep(10 * time.Millisecond) {
		records, err = filepath.Glob(folder + "/*.json")
		if check(err); time.Now().After(deadline) {
			t.Fatalf("the records are only %v", records)
		}
	}
	check(commands[0].Process.Kill())
	if commands[0].Wait() == nil {
		t.Error("the killed compiler succeeded")
	}
	unlock()
	for _, command := range commands[1:] {
		check(command.Wait())
	}
	var report explain.Report
	text, err := os.ReadFile(path)
	check(err, json.Unmarshal(text, &report))
	if len(report.Functions) != compilers || report.Units != compilers {
		t.Errorf("the report is\n%s", text)
	}
	drafts, err := filepath.Glob(folder + "/*.draft")
	if check(err); drafts != nil {
		t.Errorf("%v are left", drafts)
	}
	if _, err := os.Stat(work + "/f0.o"); err == nil {
		t.Error("the killed compiler left an object, so a build would not repeat it")
	}
}
