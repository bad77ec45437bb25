// Package passtest runs tests of passes that are IR in, IR out.
//
// A package's one test calls [Run]. Each case is a file testdata/<pass>/<case>.ll, and
// its expected output stands beside it in <case>.want.ll; go test -update rewrites those.
// A case runs the pass that its folder is named for, unless it starts with comments such as these:
//
//	; passes: sroa,loop(indvars<canonical>)
//	; flags: -unroll-count=4 -mtriple=aarch64 -mcpu=falkor -pass-remarks
//
// What the passes print, and with -pass-remarks their remarks, is kept as comments at the end of the output.
//
// So that -update cannot record a pass that has stopped working, a function whose name
// starts with "keep" must come out unchanged, and one whose name starts with "change" must not.
package passtest

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/driver"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
)

var update = flag.Bool("update", false, "rewrite the expected output of pass tests")

// Run runs every case under testdata.
func Run(t *testing.T) {
	t.Helper()
	paths, err := filepath.Glob("testdata/*/*.ll")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases in testdata: %v", err)
	}
	for _, path := range paths {
		if stem := strings.TrimSuffix(path, ".ll"); !strings.HasSuffix(stem, ".want") {
			t.Run(filepath.ToSlash(stem[len("testdata/"):]), func(t *testing.T) {
				t.Parallel()
				runCase(t, stem)
			})
		}
	}
}

// Load reads a case from its file.
func Load(t testing.TB, path string) Case {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	c := Case{Source: string(source), Passes: filepath.Base(filepath.Dir(path))}
	for line := range strings.Lines(c.Source) {
		if passes, ok := strings.CutPrefix(line, "; passes:"); ok {
			c.Passes = strings.TrimSpace(passes)
		} else if flags, ok := strings.CutPrefix(line, "; flags:"); ok {
			c.Flags = strings.Fields(flags)
		}
	}
	return c
}

func runCase(t *testing.T, stem string) {
	c := Load(t, stem+".ll")
	result := c.Optimise(t)
	checkNames(t, c.parse(t), result.Module)

	var got strings.Builder
	for line := range strings.Lines(asm.ModuleText(result.Module)) {
		if !strings.HasPrefix(line, "; ModuleID") && !strings.HasPrefix(line, "source_filename") && (line != "\n" || got.Len() > 0) {
			got.WriteString(line)
		}
	}
	for line := range strings.Lines(result.Log) {
		got.WriteString(strings.TrimRight("; "+line, " \n") + "\n")
	}
	Golden(t, stem+".want.ll", got.String())
}

// Samples returns the content of the files that match a pattern, of which there must be some, by their base names.
func Samples(t testing.TB, pattern string) map[string]string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatal("no samples", err)
	}
	texts := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[filepath.Base(path)] = string(text)
	}
	return texts
}

// Golden compares text with a file's content, or under -update writes it there unless the test has failed.
func Golden(t *testing.T, path, got string) {
	t.Helper()
	if *update && !t.Failed() {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil && !t.Failed() {
		t.Fatalf("%v (go test -update writes it)", err)
	}
	if diff := gocmp.Diff(strings.Split(string(want), "\n"), strings.Split(got, "\n")); diff != "" {
		t.Errorf("%s (-want +got):\n%s", path, diff)
	}
}

func checkNames(t *testing.T, before, after *ir.Module) {
	for _, f := range before.Definitions() {
		now := after.Lookup(f.Name())
		same := now != nil && now.Func != nil && asm.FuncText(now.Func) == asm.FuncText(f) && attrsText(now.Func) == attrsText(f)
		if strings.HasPrefix(f.Name(), "keep") && !same {
			t.Errorf("@%s was changed", f.Name())
		} else if strings.HasPrefix(f.Name(), "change") && same {
			t.Errorf("@%s was not changed", f.Name())
		}
	}
}

// attrsText shows what a function's text has only by number.
func attrsText(f *ir.Func) string { return fmt.Sprint(f.Attrs().Fn.List()) }

// A Case is IR, and what to run on it.
type Case struct {
	Source string
	Passes string
	Flags  []string // those of the passes, -mtriple, -mcpu, -mattr and -pass-remarks
}

// A Result is what came of a [Case].
type Result struct {
	Module  *ir.Module
	Log     string
	Remarks []pass.Remark
}

// flags returns the values of the flags that say how to run the case, and the settings that the others make.
func (c Case) flags(t testing.TB) (own map[string]string, settings pass.Settings) {
	t.Helper()
	own, settings = map[string]string{}, pass.Settings{}
	for _, word := range c.Flags {
		name, value, _ := strings.Cut(strings.TrimPrefix(word, "-"), "=")
		if slices.Contains([]string{"mtriple", "mcpu", "mattr", "pass-remarks"}, name) {
			own[name] = cmp.Or(value, "true")
		} else if err := driver.Set(settings, name, cmp.Or(value, "true")); err != nil {
			t.Fatal(err)
		}
	}
	return own, settings
}

func (c Case) parse(t testing.TB) *ir.Module {
	t.Helper()
	flags, _ := c.flags(t)
	features := strings.FieldsFunc(flags["mattr"], func(r rune) bool { return r == ',' })
	m, err := driver.Input{Name: "input.ll", Source: []byte(c.Source), Triple: flags["mtriple"], CPU: flags["mcpu"], Features: features, Workers: 1}.Read()
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Optimise runs the case, verifying after each pass, and checks that the result refines the input.
func (c Case) Optimise(t testing.TB) Result {
	t.Helper()
	result := c.Unchecked(t)
	if err := c.Check(t, result.Module); err != nil {
		t.Error(err)
	}
	return result
}

// Unchecked is [Case.Optimise] without the interpreter.
func (c Case) Unchecked(t testing.TB) Result {
	t.Helper()
	m := c.parse(t)
	flags, settings := c.flags(t)
	passes, err := pipeline.Parse(c.Passes, m.Triple)
	if err != nil {
		t.Fatal(err)
	}
	var log strings.Builder
	options := pass.Options{Workers: 1, Settings: settings, Log: &log, VerifyEach: true, Remarks: true, Compact: true}
	report, err := driver.Job{Passes: passes, Options: options}.Run(t.Context(), m)
	if fault, ok := errors.AsType[*pass.InternalError](err); ok {
		t.Fatalf("%v\n%s", fault, fault.Stack)
	} else if err != nil {
		t.Fatal(err)
	}
	if flags["pass-remarks"] != "" {
		for _, r := range report.Remarks {
			fmt.Fprintf(&log, "%s: %s: %s\n", r.Place(), r.Pass, r.Text())
		}
	}
	return Result{m, log.String(), report.Remarks}
}

// Parse reads valid IR.
func Parse(t testing.TB, source string) *ir.Module {
	t.Helper()
	return Case{Source: source}.parse(t)
}
