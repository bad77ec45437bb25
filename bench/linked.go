//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

var wholeProgram = []string{"-passes=internalize,lto<O2>", "-internalize-public-api-list=main"}

// measureLinkedPrograms prints a row of ratios for each program that has several modules, which the Rust ones do.
func measureLinkedPrograms(gyre string, sources []string, scratch string, quality bool) error {
	columns := []string{"time", "CPU time", "peak memory"}
	if quality {
		columns = append(columns, "instructions", "size")
	}
	printRow("gyre / link and opt", "%14s", columns)
	var all [][]float64
	for _, source := range sources {
		if filepath.Ext(source) != ".rs" {
			continue
		}
		ratios, err := measureLinked(gyre, source, filepath.Join(scratch, nameOf(source)), quality)
		if err != nil {
			return fmt.Errorf("%s: %w", nameOf(source), err)
		}
		all = append(all, ratios)
		printRow(nameOf(source), "%14.3f", ratios)
	}
	summarise("all", all)
	return nil
}

// measureLinked is as [measure], for gyre beside llvm-link and then opt. Both start from bitcode and end in it, as at link time.
func measureLinked(gyre, source, folder string, quality bool) ([]float64, error) {
	if err := os.Mkdir(folder, 0o755); err != nil {
		return nil, err
	}
	modules, libraries, err := unoptimised(source, folder)
	if err != nil {
		return nil, err
	}
	for i, text := range modules {
		modules[i] = text + ".bc"
		if _, err := run("llvm-as-22", text, "-o", modules[i]); err != nil {
			return nil, err
		}
	}
	linked, outputs := filepath.Join(folder, "linked.bc"), [2][]string{{filepath.Join(folder, "gyre.bc")}, {filepath.Join(folder, "opt.bc")}}
	sides := [2][][]string{
		{slices.Concat([]string{gyre, "-o", outputs[0][0]}, wholeProgram, modules)},
		{append([]string{"llvm-link-22", "-o", linked}, modules...), append([]string{"opt-22", linked, "-o", outputs[1][0]}, wholeProgram...)},
	}
	var best [2]outcome
	for round := range 2 * rounds {
		side := round % 2
		took, err := total(sides[side])
		if err != nil {
			return nil, err
		}
		if round == side || took.seconds < best[side].seconds {
			best[side] = took
		}
	}
	return compare(best, outputs, libraries, quality)
}
