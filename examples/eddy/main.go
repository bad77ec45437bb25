// Eddy compiles a small language with structs, checked arrays, closures and strings. Its README describes the language.
//
//	eddy [-O] -run FILE              runs a program in gyre's interpreter
//	eddy [-O] [-target TRIPLE] FILE  writes its LLVM IR, with debug info
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/gyre/gyre"
)

func main() {
	var o options
	flag.BoolVar(&o.optimize, "O", false, "optimise, with default<O2>")
	flag.BoolVar(&o.interpret, "run", false, "run the program, instead of writing its IR")
	flag.StringVar(&o.triple, "target", gyre.HostTriple(), "the triple of a 64-bit POSIX system")
	flag.Parse()
	if flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: eddy [-O] [-run] [-target TRIPLE] FILE")
		os.Exit(2)
	}
	status, err := run(context.Background(), flag.Arg(0), o, os.Stdout, os.Stderr)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		status = 1
	}
	os.Exit(status)
}

type options struct {
	optimize, interpret bool
	triple              string
}

// run compiles a file, and writes or interprets it. The status is that of the program, if it was run.
func run(ctx context.Context, path string, o options, stdout, stderr io.Writer) (status int, err error) {
	source, err := os.ReadFile(path)
	if err != nil {
		return 0, err
	}
	p, err := analyze(path, string(source))
	if err != nil {
		return 0, err
	}
	m := gyre.NewModule(path, o.triple)
	if size := m.Ptr().Size(); size != 8 {
		return 0, fmt.Errorf("the target %s has pointers of %d bytes, and the run-time library needs 8", o.triple, size)
	}
	generate(m, path, p)
	if o.optimize {
		if err := m.Optimize(ctx, gyre.Options{Pipeline: "default<O2>"}); err != nil {
			return 0, err
		}
	}
	if !o.interpret {
		return 0, m.WriteText(stdout)
	}
	outcome, err := m.Run(ctx, gyre.RunOptions{Stdout: stdout, Stderr: stderr})
	return outcome.Status, err
}

// analyze parses and checks a program.
func analyze(path, source string) (p *program, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *sourceError:
			p, err = nil, cause
		default:
			panic(cause)
		}
	}()
	p = parse(lex(path, source))
	check(p)
	return p, nil
}
