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

// tabulate prints a row of ratios for each program, and then their means and the worst.
func (b *bench) tabulate(title string, sources []string, measure func(source, folder string) ([]float64, error)) error {
	columns := []string{"time", "CPU time", "peak memory"}
	if b.quality {
		columns = append(columns, "instructions", "size")
	}
	printRow(title, "%14s", columns)
	var all, unseen [][]float64
	for _, source := range sources {
		name := nameOf(source)
		folder := filepath.Join(b.scratch, name)
		if err := os.Mkdir(folder, 0o755); err != nil {
			return err
		}
		ratios, err := measure(source, folder)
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

// A side is the commands of gyre or of its peer, and the files that they make.
type side struct {
	commands [][]string
	outputs  []string
}

// measure returns gyre's time, CPU time, memory, executed instructions and code size over opt's.
func (b *bench) measure(source, folder string) ([]float64, error) {
	modules, libraries, err := b.unoptimised(source, folder)
	if err != nil {
		return nil, err
	}
	var sides [2]side
	for i, optimiser := range []string{b.command("gyre"), "opt-22"} {
		for _, module := range modules {
			output := module + "." + filepath.Base(optimiser)
			command := []string{optimiser, "-O2", module, "-o", output}
			if b.text {
				command = append(command, "-S")
			}
			sides[i] = side{append(sides[i].commands, command), append(sides[i].outputs, output)}
		}
	}
	return b.compare(sides, libraries)
}

// measureLinked is as [bench.measure], for gyre beside llvm-link and then opt.
func (b *bench) measureLinked(source, folder string) ([]float64, error) {
	modules, libraries, err := b.unoptimised(source, folder)
	if err != nil {
		return nil, err
	}
	wholeProgram := []string{"-passes=internalize,lto<O2>", "-internalize-public-api-list=main"}
	linked, ours, theirs := filepath.Join(folder, "linked.bc"), filepath.Join(folder, "gyre.bc"), filepath.Join(folder, "opt.bc")
	return b.compare([2]side{
		{[][]string{slices.Concat([]string{b.command("gyre"), "-o", ours}, wholeProgram, modules)}, []string{ours}},
		{[][]string{append([]string{"llvm-link-22", "-o", linked}, modules...), append([]string{"opt-22", linked, "-o", theirs}, wholeProgram...)}, []string{theirs}},
	}, libraries)
}

// measureBuild is as [bench.measure], for the whole way from a source to its object.
func (b *bench) measureBuild(source, folder string) ([]float64, error) {
	ours, theirs := filepath.Join(folder, "gyre.o"), filepath.Join(folder, "clang.o")
	return b.compare([2]side{
		{[][]string{append([]string{b.command("gyre-cc")}, b.clang("-c", source, "-o", ours)...)}, []string{ours}},
		{[][]string{b.clang("-c", source, "-o", theirs)}, []string{theirs}},
	}, nil)
}

// compare returns the ratios of gyre's fastest run to its peer's and, for quality, of the programs that their outputs make.
// The two take turns, so that they share the machine's noise.
func (b *bench) compare(sides [2]side, libraries []string) ([]float64, error) {
	var best [2]outcome
	for round := range 2 * rounds {
		turn := round % 2
		took, err := total(sides[turn].commands)
		if err != nil {
			return nil, err
		}
		if round == turn || took.seconds < best[turn].seconds {
			best[turn] = took
		}
	}
	ratios := []float64{best[0].seconds / best[1].seconds, best[0].cpuSeconds / best[1].cpuSeconds, best[0].kilobytes / best[1].kilobytes}
	if !b.quality {
		return ratios, nil
	}
	ours, err := execute(sides[0].outputs, libraries)
	if err != nil {
		return nil, err
	}
	theirs, err := execute(sides[1].outputs, libraries)
	if err == nil && ours.printed != theirs.printed {
		err = fmt.Errorf("gyre's program prints %q, and its peer's %q", ours.printed, theirs.printed)
	}
	return append(ratios, ours.instructions/theirs.instructions, ours.bytes/theirs.bytes), err
}

type execution struct {
	instructions, bytes float64
	printed             string
}

// execute links objects, or modules that it first compiles, and runs the program under Valgrind.
func execute(modules, libraries []string) (execution, error) {
	var commands [][]string
	var objects []string
	for _, module := range modules {
		if filepath.Ext(module) == ".o" {
			objects = append(objects, module)
			continue
		}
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
