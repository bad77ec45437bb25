//go:build linux

// Bench measures gyre beside opt-22 on the programs in bench/programs: compile time, peak memory, and the size of the compiled programs
// and the instructions that they execute.
// With -kernels it times the loops in bench/kernels instead, and with -linked it links the modules of each program before it optimises them.
//
//	go run ./bench [-quality=false] [-kernels | -linked] [program ...]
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

func main() {
	quality := flag.Bool("quality", true, "also compile the results, and count the instructions that they execute")
	kernels := flag.Bool("kernels", false, "time the loops in bench/kernels after -O3")
	linked := flag.Bool("linked", false, "link and optimise whole programs, beside llvm-link and opt")
	flag.Parse()
	if err := measureAll(flag.Args(), *quality, *kernels, *linked); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func measureAll(only []string, quality, kernels, linked bool) (err error) {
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
	} else if linked && !kernels {
		return measureLinkedPrograms(gyre, sources, scratch, quality)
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
