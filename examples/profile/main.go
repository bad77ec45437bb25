// Profile optimises a module at -O2, with a module pass that counts the calls of each function that survives inlining, and the
// trips of each of its loops. The program prints the counts to standard error when it exits.
//
//	go run ./examples/profile < examples/profile/testdata/collatz.ll | clang-22 -w -x ir - -o collatz && ./collatz
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/gyre/gyre"
)

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "profile:", err)
		os.Exit(1)
	}
}

func run(in io.Reader, out io.Writer) error {
	source, err := io.ReadAll(in)
	if err != nil {
		return err
	}
	m, err := gyre.Parse("input", source)
	if err != nil {
		return err
	}
	// By this point the level has marked some functions as touching no memory. Gyre takes that back from those that get a counter.
	profile := gyre.Pass{Name: "profile", At: gyre.OptimizerEarly, Module: instrument}
	if err := m.Optimize(context.Background(), gyre.Options{Pipeline: "default<O2>", Passes: []gyre.Pass{profile}}); err != nil {
		return err
	}
	return m.WriteText(out)
}

// A counter is a variable, and what it counts.
type counter struct {
	address gyre.Value
	label   string
}

func instrument(m *gyre.Module) error {
	var counters []counter
	count := func(block gyre.Block, label string) {
		i64 := m.Int(64)
		address := m.Global("profile.count", i64.Zero()).With(gyre.Internal)
		block.AtStart().AtomicRMW(gyre.RMWAdd, address, i64.Int(1), gyre.Monotonic)
		counters = append(counters, counter{address, label})
	}
	for f := range m.Funcs() {
		if f.Has(gyre.Naked) { // its body is assembly that expects nothing before it
			continue
		}
		count(f.Entry(), "calls of "+f.Name())
		for i, l := range slices.Collect(f.Loops()) {
			count(l.Header(), fmt.Sprintf("trips of loop %d in %s", i+1, f.Name()))
		}
	}
	m.AddDestructor(reporter(m, counters), 0) // after the program's own, which are counted too
	return nil
}

// reporter returns a function that prints the counters.
func reporter(m *gyre.Module, counters []counter) gyre.Func {
	const stderr = 2
	i32, format := m.Int(32), m.CString("%8llu %s\n")
	dprintf := m.DeclareVariadic("dprintf", i32, i32, m.Ptr())
	report := m.Declare("profile.report", m.Void()).MakeInternal()
	b := report.NewBlock("entry")
	for _, c := range counters {
		b.Call(dprintf, i32.Int(stderr), format, b.Load(m.Int(64), c.address).With(gyre.Monotonic), m.CString(c.label))
	}
	b.RetVoid()
	return report
}
