package driver_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/driver"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
)

const wholeProgram = "internalize,lto<O2>"

// compile returns the files of the program in testdata/shop as unoptimised bitcode.
func compile(t *testing.T, flags ...string) (files []string) {
	if runtime.GOOS != "linux" {
		t.Skip("the program uses the aliases and weak symbols of ELF")
	}
	sources, err := filepath.Glob("testdata/shop/*.c*")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	for _, source := range sources {
		file := filepath.Join(folder, filepath.Base(source)+".bc")
		llvmtest.Run(t, "", "clang", append([]string{"-O2", "-fcommon", "-Xclang", "-disable-llvm-passes", "-c", "-emit-llvm", source, "-o", file}, flags...)...)
		files = append(files, file)
	}
	return files
}

// optimise links files, runs a pipeline and returns the file of the result.
func optimise(t *testing.T, passes string, workers int, files ...string) string {
	t.Helper()
	var program driver.Program
	for _, file := range files {
		program = append(program, driver.Input{Name: filepath.Base(file), Source: read(t, file), Workers: workers})
	}
	m, warnings, err := program.Read()
	if err != nil || warnings != nil {
		t.Fatal(err, warnings)
	}
	var log, bitcode bytes.Buffer
	job := driver.Job{Options: pass.Options{Workers: workers, Settings: pass.Settings{}, Log: &log}}
	if job.Passes, err = pipeline.Parse(passes, m.Triple); err == nil {
		err = driver.Set(job.Options.Settings, "internalize-public-api-list", "main")
	}
	if err == nil {
		_, err = job.Run(t.Context(), m)
	}
	if err == nil {
		err = driver.Write(&bitcode, m, false, workers)
	}
	output := filepath.Join(t.TempDir(), "out.bc")
	if err == nil {
		err = os.WriteFile(output, bitcode.Bytes(), 0o644)
	}
	if err != nil || log.Len() > 0 {
		t.Fatal(err, &log)
	}
	return output
}

func read(t *testing.T, file string) []byte {
	t.Helper()
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// build compiles each module as it is, and links the objects.
func build(t *testing.T, modules ...string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program")
	args := []string{"-o", program}
	for _, module := range modules {
		llvmtest.Run(t, "", "llc", "-O2", "-relocation-model=pic", "-filetype=obj", module, "-o", module+".o")
		args = append(args, module+".o")
	}
	llvmtest.Run(t, "", "clang++", args...)
	return program
}

func output(t *testing.T, command ...string) string {
	t.Helper()
	printed, err := exec.CommandContext(t.Context(), command[0], command[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, printed)
	}
	return string(printed)
}

func instructions(t *testing.T, program string) int {
	if _, err := exec.LookPath("valgrind"); err != nil && os.Getenv("CI") == "" {
		t.Skip("skipping: valgrind is not installed")
	}
	report := output(t, "valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null", program)
	found := regexp.MustCompile(`I +refs: +([\d,]+)`).FindStringSubmatch(report)
	if found == nil {
		t.Fatal(report)
	}
	count, err := strconv.Atoi(strings.ReplaceAll(found[1], ",", ""))
	if err != nil {
		t.Fatal(err)
	}
	return count
}

func TestWholeProgram(t *testing.T) {
	files := compile(t)
	want := output(t, build(t, files...))
	check := func(t *testing.T, module string) string {
		t.Helper()
		program := build(t, module)
		if got := output(t, program); got != want {
			t.Errorf("the program prints\n%sbut from separate objects\n%s", got, want)
		}
		return program
	}
	optimised := optimise(t, wholeProgram, 1, files...)

	t.Run("only linked", func(t *testing.T) { check(t, optimise(t, "", 1, files...)) })
	t.Run("functions merged", func(t *testing.T) {
		check(t, optimise(t, "function(sroa),mergefunc,internalize,mergefunc,lto<Oz>", 1, files...))
	})
	t.Run("any number of threads", func(t *testing.T) {
		if !bytes.Equal(read(t, optimised), read(t, optimise(t, wholeProgram, 5, files...))) {
			t.Error("five threads give other bytes than one")
		}
	})
	t.Run("with debug info", func(t *testing.T) {
		described := compile(t, "-g")
		check(t, optimise(t, "function(sroa),mergefunc", 2, described...))
		debugged := optimise(t, wholeProgram, 2, described...)
		check(t, debugged)
		llvmtest.Run(t, "", "llvm-dwarfdump", "--verify", debugged+".o")
		text := llvmtest.Run(t, "", "llvm-dis", debugged, "-o", "-")
		if units, types := strings.Count(text, "!DICompileUnit("), strings.Count(text, `identifier: "_ZTS4Item"`); units != len(files) || types != 1 {
			t.Errorf("there are %d compile units, and %d descriptions of Item", units, types)
		}
		if size(t, debugged) != size(t, optimised) {
			t.Errorf("the code has %s with debug info, and %s without", size(t, debugged), size(t, optimised))
		}
	})
	for name, flags := range map[string][]string{
		"virtual functions eliminated": {"-fwhole-program-vtables", "-fvirtual-function-elimination"},
		"control flow checked":         {"-fwhole-program-vtables", "-fsanitize=cfi-vcall,cfi-icall", "-fno-sanitize-ignorelist"},
	} {
		t.Run(name, func(t *testing.T) {
			prepared := compile(t, append(flags, "-flto", "-fvisibility=hidden")...)
			for i, file := range prepared {
				prepared[i] = optimise(t, "lto-pre-link<O2>", 1, file)
			}
			check(t, optimise(t, wholeProgram, 1, prepared...))
		})
	}
	t.Run("no more instructions than after LLVM", func(t *testing.T) {
		ours, linked := instructions(t, check(t, optimised)), llvmtest.Run(t, "", "llvm-link", append([]string{"-o", "-"}, files...)...)
		for _, passes := range []string{wholeProgram, "internalize,default<O2>"} {
			module := filepath.Join(t.TempDir(), "llvm.bc")
			llvmtest.Run(t, linked, "opt", "-passes="+passes, "-internalize-public-api-list=main", "-o", module)
			theirs := instructions(t, check(t, module))
			if t.Logf("%d instructions, and %d after opt's %s", ours, theirs, passes); ours > theirs {
				t.Fail()
			}
		}
	})
}

// size describes the length of a module's code.
func size(t *testing.T, module string) string {
	text := llvmtest.Run(t, "", "opt", "-strip-debug", "-S", module)
	return fmt.Sprintf("%d instructions", strings.Count(text, "\n  "))
}
