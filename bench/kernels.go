//go:build linux

package main

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
)

// kernelRounds is odd, so that the ratios have a median.
const kernelRounds = 5

// A timing is one line of a kernel program's output.
type timing struct {
	name, hash string
	seconds    float64
}

// measureKernels prints how many times as fast each kernel of a program runs after gyre's -O3 as after opt's.
// For nests, a second column gives the same for opt with Polly.
func measureKernels(gyre, source, stem string) error {
	frontEnd := []string{"clang-22", "-O2", "-march=x86-64-v3", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm"}
	link := []string{"clang++-22"}
	if filepath.Ext(source) == ".rs" {
		frontEnd = []string{"rustc", "--edition=2021", "-O", "-Ctarget-cpu=x86-64-v3", "-Cno-prepopulate-passes", "-Cprefer-dynamic", "-Ccodegen-units=1", "--emit=llvm-ir"}
		runtime, err := rustRuntime()
		if err != nil {
			return err
		}
		link = append(link, runtime...)
	}
	commands := [][]string{append(frontEnd, source, "-o", stem+".ll")}
	optimisers := [][]string{{"opt-22"}, {gyre}}
	if nameOf(source) == "nests" {
		optimisers = append(optimisers, []string{"opt-22", "-polly", "-polly-vectorizer=stripmine"})
	}
	var programs []string
	for i, optimiser := range optimisers {
		program := fmt.Sprint(stem, i)
		programs = append(programs, program)
		commands = append(commands,
			append(optimiser, "-O3", stem+".ll", "-o", program+".bc"),
			// Loops are aligned so that where one happens to lie does not decide.
			[]string{"llc-22", "-O2", "-align-loops=64", "-relocation-model=pic", "-filetype=obj", program + ".bc", "-o", program + ".o"},
			slices.Concat(link[:1], []string{program + ".o", "-o", program}, link[1:]))
	}
	if _, err := runAll(commands); err != nil {
		return err
	}
	return race(nameOf(source), programs)
}

// race runs programs in turn, and prints the median of each one's speed over the first's.
func race(title string, programs []string) error {
	var kernels []timing
	ratios := map[string][][]float64{} // by kernel, then by program
	for range kernelRounds {
		for i, program := range programs {
			timings, err := timeKernels(program)
			if err != nil {
				return err
			} else if i == 0 {
				kernels = timings
				continue
			} else if !slices.EqualFunc(timings, kernels, func(a, b timing) bool { return a.name == b.name && a.hash == b.hash }) {
				return fmt.Errorf("the results differ: %v after opt, and %v", kernels, timings)
			}
			for k, t := range timings {
				if ratios[t.name] == nil {
					ratios[t.name] = make([][]float64, len(programs)-1)
				}
				ratios[t.name][i-1] = append(ratios[t.name][i-1], kernels[k].seconds/t.seconds)
			}
		}
	}
	means := slices.Repeat([]float64{1}, len(programs)-1)
	for _, kernel := range kernels {
		var medians []float64
		for i, all := range ratios[kernel.name] {
			medians = append(medians, slices.Sorted(slices.Values(all))[kernelRounds/2])
			means[i] *= math.Pow(medians[i], 1/float64(len(kernels)))
		}
		printRow(kernel.name, "%14.2f", medians)
	}
	printRow("geomean of "+title, "%14.2f", means)
	return nil
}

func timeKernels(program string) (timings []timing, _ error) {
	printed, err := run(program)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(printed.stdout) {
		var t timing
		if _, err := fmt.Sscan(line, &t.name, &t.hash, &t.seconds); err != nil {
			return nil, fmt.Errorf("%q: %w", line, err)
		}
		timings = append(timings, t)
	}
	return timings, nil
}
