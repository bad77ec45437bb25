//go:build linux

package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const rounds = 3

// setAside lists the programs that no change to gyre may be made for, so that their mean says what to expect of a program it has never seen.
// One that has to be studied leaves the list, and a new program takes its place.
var setAside = []string{"deflate", "dxt", "lzw", "meshes", "noise", "patterns", "picojson", "records", "robin", "toml", "voronoi"}

// measurePrograms prints a row of ratios for each program, and then their means and the worst.
func measurePrograms(gyre string, sources []string, scratch string, quality bool) error {
	columns := []string{"time", "CPU time", "peak memory"}
	if quality {
		columns = append(columns, "instructions", "size")
	}
	printRow("gyre / opt", "%14s", columns)
	var all, unseen [][]float64
	for _, source := range sources {
		name := nameOf(source)
		ratios, err := measure(gyre, source, filepath.Join(scratch, name), quality)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		all = append(all, ratios)
		if slices.Contains(setAside, name) {
			unseen, name = append(unseen, ratios), name+" *"
		}
		printRow(name, "%14.3f", ratios)
	}
	summarise("all", all)
	summarise("set aside *", unseen)
	return nil
}

func summarise(title string, rows [][]float64) {
	if len(rows) == 0 {
		return
	}
	means, worst := slices.Repeat([]float64{1}, len(rows[0])), make([]float64, len(rows[0]))
	for _, row := range rows {
		for i, ratio := range row {
			means[i] *= math.Pow(ratio, 1/float64(len(rows)))
			worst[i] = max(worst[i], ratio)
		}
	}
	printRow("mean, "+title, "%14.3f", means)
	printRow("worst, "+title, "%14.3f", worst)
}

// measure returns gyre's time, CPU time, memory, executed instructions and code size over opt's.
// The two take turns, so that they share the machine's noise.
func measure(gyre, source, folder string, quality bool) ([]float64, error) {
	if err := os.Mkdir(folder, 0o755); err != nil {
		return nil, err
	}
	modules, libraries, err := unoptimised(source, folder)
	if err != nil {
		return nil, err
	}
	var best [2]outcome
	var outputs [2][]string
	for round := range 2 * rounds {
		side := round % 2
		var took outcome
		if outputs[side], took, err = optimise([]string{gyre, "opt-22"}[side], modules); err != nil {
			return nil, err
		}
		if round == side || took.seconds < best[side].seconds {
			best[side] = took
		}
	}
	return compare(best, outputs, libraries, quality)
}

// compare returns the ratios of gyre's run to LLVM's and, for quality, of the programs that their outputs make.
func compare(best [2]outcome, outputs [2][]string, libraries []string, quality bool) ([]float64, error) {
	ratios := []float64{best[0].seconds / best[1].seconds, best[0].cpuSeconds / best[1].cpuSeconds, best[0].kilobytes / best[1].kilobytes}
	if !quality {
		return ratios, nil
	}
	ours, err := execute(outputs[0], libraries)
	if err != nil {
		return nil, err
	}
	theirs, err := execute(outputs[1], libraries)
	if err == nil && ours.printed != theirs.printed {
		err = fmt.Errorf("gyre's program prints %q, and opt's %q", ours.printed, theirs.printed)
	}
	return append(ratios, ours.instructions/theirs.instructions, ours.bytes/theirs.bytes), err
}

// optimise runs an optimiser on each module.
func optimise(optimiser string, modules []string) (outputs []string, took outcome, err error) {
	var commands [][]string
	for _, module := range modules {
		output := module + "." + filepath.Base(optimiser)
		outputs, commands = append(outputs, output), append(commands, []string{optimiser, "-O2", "-S", module, "-o", output})
	}
	took, err = total(commands)
	return outputs, took, err
}

type execution struct {
	instructions, bytes float64
	printed             string
}

// execute compiles and links modules, and runs the program under Valgrind.
func execute(modules, libraries []string) (execution, error) {
	var commands [][]string
	var objects []string
	for _, module := range modules {
		objects = append(objects, module+".o")
		commands = append(commands, []string{"llc-22", "-O2", "-relocation-model=pic", "-filetype=obj", module, "-o", module + ".o"})
	}
	program := modules[0] + ".exe"
	ran, err := runAll(append(commands,
		slices.Concat([]string{"clang++-22", "-o", program}, objects, libraries),
		[]string{"valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null", program}))
	if err != nil {
		return execution{}, err
	}
	instructions, err := figure(`I +refs: +([\d,]+)`, ran.stderr)
	if err != nil {
		return execution{}, err
	}
	sizes, err := run("size", append([]string{"--totals"}, objects...)...)
	if err != nil {
		return execution{}, err
	}
	bytes, err := figure(`(\d+).*\(TOTALS\)`, sizes.stdout)
	return execution{instructions, bytes, ran.stdout}, err
}

// figure returns the number that a pattern's group finds in a tool's output.
func figure(pattern, output string) (float64, error) {
	found := regexp.MustCompile(pattern).FindStringSubmatch(output)
	if found == nil {
		return 0, fmt.Errorf("found no %#q in:\n%s", pattern, output)
	}
	return strconv.ParseFloat(strings.ReplaceAll(found[1], ",", ""), 64)
}
