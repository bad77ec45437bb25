// Countloops is a loop pass that makes a program report, before each loop that can be counted, how often it will go round.
//
//	go run ./examples/countloops < examples/loops.ll | lli-22
package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/gyre/gyre"
)

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "countloops:", err)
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
	printf, format := m.DeclareVariadic("printf", m.Int(32), m.Ptr()), m.CString("a loop goes round %llu times\n")

	report := func(l gyre.Loop) error {
		if count, unknown := l.Backedges(); unknown == nil {
			b := l.Preheader().AtEnd()
			if value, ok := b.Expand(count.Resize(m.Int(64), false)); ok {
				b.Call(printf, format, value)
			}
		}
		return nil
	}
	options := gyre.Options{Pipeline: "sroa,simplifycfg,report,default<O2>", Passes: []gyre.Pass{{Name: "report", Loop: report}}}
	if err := m.Optimize(context.Background(), options); err != nil {
		return err
	}
	return m.WriteText(out)
}
