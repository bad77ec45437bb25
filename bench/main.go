//go:build linux

// Bench measures gyre beside opt-22 on the programs in bench/programs: compile time, peak memory, and the size of the compiled programs
// and the instructions that they execute.
// With -kernels it times the loops in bench/kernels instead, with -linked it links the modules of each program before it optimises them,
// and with -build it sets gyre-cc beside clang.
//
//	go run ./bench [-quality=false] [-text] [-g] [-kernels | -linked | -build] [program ...]
//
// Run it from the root of the repository, on a quiet machine. docs/performance.md lists the packages that it needs.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A bench is one run of the benchmark.
type bench struct {
	quality, text, debugInfo bool
	kernels, linked, build   bool
	scratch                  string // holds the commands, and a folder for each program
}

func main() {
	var b bench
	flag.BoolVar(&b.quality, "quality", true, "also compile the results, and count the instructions that they execute")
	flag.BoolVar(&b.text, "text", false, "optimise from text to text, and not from bitcode to bitcode")
	flag.BoolVar(&b.debugInfo, "g", false, "compile the programs with debug info")
	flag.BoolVar(&b.kernels, "kernels", false, "time the loops in bench/kernels after -O3")
	flag.BoolVar(&b.linked, "linked", false, "link and optimise whole programs, beside llvm-link and opt")
	flag.BoolVar(&b.build, "build", false, "compile each C and C++ program to an object, through gyre-cc and with clang alone")
	flag.Parse()
	if err := b.run(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(only []string) (err error) {
	if b.scratch, err = os.MkdirTemp("", "gyre-bench"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.scratch)) }()
	if _, err := run("go", "build", "-o", b.scratch, "./cmd/..."); err != nil {
		return err
	}
	folder := "bench/programs"
	if b.kernels {
		folder = "bench/kernels"
	}
	sources, err := choose(folder, only)
	switch {
	case err != nil:
		return err
	case b.kernels:
		for _, source := range sources {
			if err := measureKernels(b.command("gyre"), source, filepath.Join(b.scratch, nameOf(source))); err != nil {
				return fmt.Errorf("%s: %w", source, err)
			}
		}
		return nil
	case b.linked: // only the Rust programs have several modules
		return b.tabulate("gyre / link and opt", slices.DeleteFunc(sources, func(source string) bool { return !isRust(source) }), b.measureLinked)
	case b.build:
		return b.tabulate("gyre-cc / clang", slices.DeleteFunc(sources, isRust), b.measureBuild)
	}
	return b.tabulate("gyre / opt", sources, b.measure)
}

func (b *bench) command(name string) string { return filepath.Join(b.scratch, name) }

func isRust(source string) bool { return filepath.Ext(source) == ".rs" }

// choose returns the programs of a folder that have the given names, or all of them.
func choose(folder string, names []string) ([]string, error) {
	sources, err := filepath.Glob(folder + "/*.[cr]*")
	for _, name := range names {
		if !slices.ContainsFunc(sources, func(source string) bool { return nameOf(source) == name }) {
			return nil, fmt.Errorf("%s has no program %q", folder, name)
		}
	}
	return slices.DeleteFunc(sources, func(source string) bool {
		name := nameOf(source)
		return name == "workload" || len(names) > 0 && !slices.Contains(names, name)
	}), err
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
