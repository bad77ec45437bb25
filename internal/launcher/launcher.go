// Package launcher is the gyre-cc command. It stands before a compiler, as ccache does, and takes the place of its optimiser:
//
//	gyre-cc clang -O2 -c f.c   =>   clang: f.c to IR on which no pass has run;  gyre -O2;  clang: that IR to f.o
//
// Whenever that would not give what the user asked for, the compiler gets the command unchanged.
package launcher

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/gyre/gyre/internal/bitcode"
	"github.com/gyre/gyre/internal/cli"
	"github.com/gyre/gyre/internal/words"
)

const usage = `Gyre-cc runs clang or rustc with gyre in place of LLVM's optimiser.

Usage: gyre-cc COMPILER [its arguments]

    gyre-cc clang -O2 -c f.c
    make CC="gyre-cc clang" CXX="gyre-cc clang++"
    cmake -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_LAUNCHER=gyre-cc
    RUSTC_WRAPPER=gyre-cc cargo build --release

The compiler must be built on LLVM 22. GYRE_FLAGS adds gyre's own options, such as -check.
GYRE_EXPLAIN=$PWD/loops.html gathers a report on the whole build's loops; it may also end in .txt or .json.
For Rust, GYRE_LLC names the llc that makes the objects (default llc-22).
`

// An exitStatus ends the command, when all has been said.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// An obstacle says why gyre cannot stand in for the compiler's optimiser.
type obstacle string

func (o obstacle) Error() string { return string(o) }

// errNothingToOptimise sends a command to the compiler in silence.
var errNothingToOptimise = errors.New("there is nothing to optimise")

// A launch is one invocation.
type launch struct {
	supervisor
	compiler string
	args     []string
	stdin    io.Reader
	log      io.Writer // for gyre's own messages
}

// Main runs the command on the process's own streams, and returns its exit code.
func Main(args []string) int {
	l := &launch{stdin: os.Stdin, log: os.Stderr}
	stop := l.watchSignals()
	err := errors.Join(l.main(args), stop())
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	} else if err != nil {
		say("error: %v", err)
		return 1
	}
	return 0
}

// say writes a line to standard error. If that fails, there is nowhere left to say so.
func say(format string, args ...any) { _, _ = fmt.Fprintf(os.Stderr, "gyre-cc: "+format+"\n", args...) }

func (l *launch) main(args []string) error {
	if linker, isLinking := os.LookupEnv(linkerVariable); isLinking {
		return l.linkRust(linker, args)
	}
	switch {
	case len(args) == 1 && (args[0] == "-help" || args[0] == "--help" || args[0] == "-h"):
		_, err := fmt.Print(usage)
		return err
	case len(args) == 0 || strings.HasPrefix(args[0], "-"):
		return errors.New("the compiler comes first, as in: gyre-cc clang -O2 -c f.c")
	}
	l.compiler, l.args = args[0], args[1:]
	compile := l.compileC
	if name := filepath.Base(l.compiler); strings.HasPrefix(name, "rustc") {
		compile = l.compileRust
	}
	err := compile()
	reason, isObstacle := errors.AsType[obstacle](err)
	if !isObstacle && !errors.Is(err, errNothingToOptimise) {
		return err
	}
	// If the compiler refuses the command too, its own words say all that there is to say.
	err = l.run(step{program: l.compiler, args: l.args, stdin: l.stdin})
	if err == nil && isObstacle {
		say("%s compiled this without gyre: %s", l.compiler, reason)
	}
	return err
}

// checkVersion refuses the bitcode of a compiler that could not read gyre's, or whose own may be newer than gyre knows.
func checkVersion(module []byte) error {
	switch producer := bitcode.Producer(module); {
	case producer == "":
		return obstacle("it wrote no LLVM bitcode")
	case !strings.HasPrefix(producer, "LLVM22."):
		return obstacle(fmt.Sprintf("it is built on %s, and gyre writes the IR of LLVM 22", producer))
	}
	return nil
}

// optimise runs gyre at a level, with the options that the compiler's stand for, and then those of GYRE_FLAGS.
func (l *launch) optimise(name string, module []byte, level string, options []string) ([]byte, error) {
	var optimised bytes.Buffer
	options = append(options, words.Split(os.Getenv("GYRE_FLAGS"))...)
	if status := cli.Filter(name, module, level, options, &optimised, l.log); status != 0 {
		return nil, exitStatus(status)
	}
	return optimised.Bytes(), nil
}
