//go:build linux

// Bench measures gyre beside opt-22 on the programs in bench/programs: compile time, peak memory, and the instructions that the compiled programs execute.
// With -kernels it times the loops in bench/kernels instead.
//
//	go run ./bench [-quality=false] [-kernels] [program ...]
//
// Run it from the root of the repository, on a quiet machine. docs/performance.md lists the packages that it needs.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const rounds = 3

func main() {
	quality := flag.Bool("quality", true, "also compile the results, and count the instructions that they execute")
	kernels := flag.Bool("kernels", false, "time the loops in bench/kernels after -O3")
	flag.Parse()
	if err := measureAll(flag.Args(), *quality, *kernels); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func measureAll(only []string, quality, kernels bool) (err error) {
	scratch, err := os.MkdirTemp("", "gyre-bench")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	gyre := filepath.Join(scratch, "gyre")
	if _, err := run("go", "build", "-o", gyre, "./cmd/gyre"); err != nil {
		return err
	}
	folder := "bench/programs"
	if kernels {
		folder = "bench/kernels"
	}
	sources, err := choose(folder, only)
	if err != nil {
		return err
	} else if !kernels {
		return measurePrograms(gyre, sources, scratch, quality)
	}
	for _, source := range sources {
		if err := measureKernels(gyre, source, filepath.Join(scratch, nameOf(source))); err != nil {
			return fmt.Errorf("%s: %w", source, err)
		}
	}
	return nil
}

// choose returns the programs of a folder that have the given names, or all of them.
func choose(folder string, names []string) ([]string, error) {
	sources, err := filepath.Glob(folder + "/*.[cr]*")
	for _, name := range names {
		if !slices.ContainsFunc(sources, func(source string) bool { return nameOf(source) == name }) {
			return nil, fmt.Errorf("%s has no program %q", folder, name)
		}
	}
	return slices.DeleteFunc(sources, func(source string) bool { return len(names) > 0 && !slices.Contains(names, nameOf(source)) }), err
}

func measurePrograms(gyre string, sources []string, scratch string, quality bool) error {
	columns := []string{"time", "CPU time", "peak memory"}
	if quality {
		columns = append(columns, "instructions")
	}
	printRow("gyre / opt", "%14s", columns)
	means := slices.Repeat([]float64{1}, len(columns))
	for _, source := range sources {
		name := nameOf(source)
		ratios, err := measure(gyre, source, filepath.Join(scratch, name), quality)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		printRow(name, "%14.3f", ratios)
		for i := range means {
			means[i] *= ratios[i]
		}
	}
	for i := range means {
		means[i] = math.Pow(means[i], 1/float64(len(sources)))
	}
	printRow("geomean", "%14.3f", means)
	return nil
}

func nameOf(source string) string {
	return strings.TrimSuffix(filepath.Base(source), filepath.Ext(source))
}

func printRow[T any](name, format string, cells []T) {
	fmt.Printf("%-20s", name)
	for _, cell := range cells {
		fmt.Printf(format, cell)
	}
	fmt.Println()
}

// measure returns gyre's time, CPU time, memory and executed instructions over opt's. The two take turns, so that they share the machine's noise.
func measure(gyre, source, stem string, quality bool) ([]float64, error) {
	if _, err := run("clang-22", "-w", "-O2", "-ffp-contract=off", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", source, "-o", stem+".ll"); err != nil {
		return nil, err
	}
	var best [2]outcome
	outputs := [2]string{stem + ".gyre.ll", stem + ".opt.ll"}
	for round := range 2 * rounds {
		side := round % 2
		took, err := run([]string{gyre, "opt-22"}[side], "-O2", "-S", stem+".ll", "-o", outputs[side])
		if err != nil {
			return nil, err
		} else if round == side || took.seconds < best[side].seconds {
			best[side] = took
		}
	}
	ratios := []float64{best[0].seconds / best[1].seconds, best[0].cpuSeconds / best[1].cpuSeconds, best[0].kilobytes / best[1].kilobytes}
	if !quality {
		return ratios, nil
	}
	ours, printed, err := execute(outputs[0])
	if err != nil {
		return nil, err
	}
	theirs, expected, err := execute(outputs[1])
	if err == nil && printed != expected {
		err = fmt.Errorf("gyre's program prints %q, and opt's %q", printed, expected)
	}
	return append(ratios, ours/theirs), err
}

// execute compiles IR and runs it under Valgrind.
func execute(ir string) (instructions float64, printed string, err error) {
	last, err := runAll([][]string{
		{"llc-22", "-O2", "-relocation-model=pic", "-filetype=obj", ir, "-o", ir + ".o"},
		{"clang++-22", ir + ".o", "-o", ir + ".exe"},
		{"valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null", ir + ".exe"},
	})
	if err != nil {
		return 0, "", err
	}
	found := regexp.MustCompile(`I +refs: +([\d,]+)`).FindStringSubmatch(last.stderr)
	if found == nil {
		return 0, "", fmt.Errorf("valgrind gave no count:\n%s", last.stderr)
	}
	instructions, err = strconv.ParseFloat(strings.ReplaceAll(found[1], ",", ""), 64)
	return instructions, last.stdout, err
}

type outcome struct {
	seconds, cpuSeconds, kilobytes float64
	stdout, stderr                 string
}

// runAll runs commands until one fails, and returns the last one's outcome.
func runAll(commands [][]string) (last outcome, err error) {
	for i := 0; i < len(commands) && err == nil; i++ {
		last, err = run(commands[i][0], commands[i][1:]...)
	}
	return last, err
}

func run(name string, args ...string) (outcome, error) {
	var stdout, stderr bytes.Buffer
	command := exec.Command(name, args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	start := time.Now()
	if err := command.Run(); err != nil {
		return outcome{}, fmt.Errorf("%v: %w\n%s", command, err, &stderr)
	}
	state := command.ProcessState
	cpu, peak := state.UserTime()+state.SystemTime(), state.SysUsage().(*syscall.Rusage).Maxrss
	return outcome{time.Since(start).Seconds(), cpu.Seconds(), float64(peak), stdout.String(), stderr.String()}, nil
}
