// Package cli is the gyre command.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/driver"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
	"github.com/gyre/gyre/internal/target"
)

const version = "0.1.0"

// The exit codes, besides 0.
const (
	exitBadInput   = 1
	exitDifference = 3
	exitInternal   = 70
)

// An exitStatus ends the command with a code of its own, when all has been said.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// A command is one invocation.
type command struct {
	*arguments
	stdin          io.Reader
	stdout, stderr io.Writer
	workers        int
	progress       *progress // nil unless standard error is a terminal

	program driver.Program
}

// Main runs the command, and returns its exit code.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := &command{stdin: stdin, stdout: stdout, stderr: stderr}
	return c.status(func() error { return c.main(args) })
}

// Filter is the command as one step of a build: it optimises a module that is in memory, writes bitcode, and returns the exit code.
// The level holds unless the options name one, or a pipeline.
func Filter(name string, module []byte, level string, options []string, bitcode, stderr io.Writer) int {
	c := &command{stdout: bitcode, stderr: stderr}
	return c.status(func() error {
		if err := c.joinBuild(name, module, level, options); err != nil {
			return err
		}
		return c.process()
	})
}

// joinBuild takes the options and the input of one step of a build.
func (c *command) joinBuild(name string, module []byte, level string, options []string) (err error) {
	if c.arguments, err = parseArguments(options); err != nil {
		return err
	}
	if c.Has(explainFlag) {
		return errors.New("in a build, the report is asked for by naming its file, as in GYRE_EXPLAIN=$PWD/loops.html, and not by -explain")
	} else if !c.writesIR() || c.inputs != nil || c.Has(outputFlag) || c.on(textFlag) {
		return errors.New("in a build, the options may not name an input or change the output")
	}
	if c.level == "" && !c.Has(passesFlag) {
		c.level = level
	}
	c.workers = parallel.Workers(c.Int(workersFlag, 0))
	c.addInput(name, module)
	return nil
}

// status does the command's work, says what went wrong, and returns the exit code.
func (c *command) status(work func() error) (code int) {
	defer func() {
		if cause := recover(); cause != nil {
			code = c.exit(pass.Crash("(none)", cause))
		}
	}()
	return c.exit(work())
}

func (c *command) exit(err error) int {
	var status exitStatus
	var internal *pass.InternalError
	var located *asm.Error
	switch {
	case err == nil:
		return 0
	case errors.As(err, &status):
		return int(status)
	case errors.As(err, &internal):
		c.say("gyre: internal error %v\nThis is a fault in gyre. Please report it, with the input and the command.\n%s", internal, internal.Stack)
		return exitInternal
	case errors.As(err, &located):
		c.say("gyre: %s\n", strings.TrimSuffix(located.Error(), "\n"))
	default:
		c.say("gyre: error: %v\n", err)
	}
	return exitBadInput
}

// say writes to standard error. If that fails, there is nowhere left to say so.
func (c *command) say(format string, args ...any) { _, _ = fmt.Fprintf(c.stderr, format, args...) }

func (c *command) println(text string) error {
	_, err := fmt.Fprintln(c.stdout, text)
	return err
}

func (c *command) main(args []string) (err error) {
	if c.arguments, err = parseArguments(args); err != nil {
		return err
	}
	if c.wantsReport() {
		c.Settings[explainFlag] = []string{c.String(explainFlag, explainFlag.Bare)}
		if c.level == "" && !c.Has(passesFlag) {
			c.level = "O2"
		}
	}
	c.workers = parallel.Workers(c.Int(workersFlag, 0))
	switch {
	case c.on(helpFlag):
		return writeHelp(c.stdout)
	case c.on(versionFlag):
		return c.println("gyre version " + version + ", for the IR of LLVM 22")
	case c.on(printPassesFlag):
		return c.println(describePasses())
	}
	// A mistake in the pipeline is reported before any input is awaited. A level has none.
	var passes pass.Pipeline
	if c.level == "" || c.on(printPipelineFlag) {
		passes, err = c.pipeline(c.String(tripleFlag, ""))
	}
	switch {
	case err != nil:
		return err
	case c.on(printPipelineFlag) && c.inputs == nil:
		return c.println(passes.String())
	case c.writesIR() && !c.on(textFlag) && !c.on(forceFlag) && c.String(outputFlag, "-") == "-" && isTerminal(c.stdout):
		return errors.New("the output would be bitcode on a terminal; add -S for text, -o for a file, or -f to write it anyway")
	}
	if err := c.read(); err != nil {
		return err
	}
	return c.process()
}

func (c *command) writesIR() bool {
	return !c.on(disableOutputFlag) && !c.on(printPipelineFlag) && !c.wantsRun() && !c.Has(explainFlag)
}

func (c *command) pipeline(triple string) (pass.Pipeline, error) {
	if c.level != "" {
		return pipeline.Parse("default<"+c.level+">", triple)
	}
	return pipeline.Parse(c.String(passesFlag, ""), triple)
}

func (c *command) process() error {
	prepareHeap(c.program.Size(), c.level != "" || c.Has(passesFlag))
	if c.level != "" && c.workers > 1 {
		go pipeline.Prepare() // on a core that the start of parsing leaves idle
	}
	defer c.showProgress()()
	m, warnings, err := c.program.Read()
	for _, warning := range warnings {
		c.say("gyre: warning: %s\n", warning)
	}
	if err != nil {
		return err
	}
	if warning := target.ProcessorWarning(m.Triple, c.String(cpuFlag, "")); warning != "" {
		c.say("gyre: warning: %s\n", warning)
	}
	if warning := target.LayoutWarning(m); warning != "" {
		c.say("gyre: warning: %s; give the module a target datalayout\n", warning)
	}
	passes, err := c.pipeline(m.Triple)
	if err != nil {
		return err
	} else if c.on(printPipelineFlag) {
		return c.println(passes.String())
	}
	if c.Has(debugPassFlag) {
		c.say("%s", passes.Structure())
	}
	if c.Has(explainFlag) {
		return c.explain(passes)
	}
	if len(passes) > 0 {
		if err := c.optimise(m, passes); err != nil {
			return err
		}
	}
	c.nowDoing("writing")
	switch {
	case c.wantsRun():
		return c.runProgram(m)
	case c.writesIR():
		if !c.on(textFlag) && strings.Contains(c.String(passesFlag, ""), "thinlto-pre-link") {
			c.say("gyre: warning: the bitcode has no ThinLTO summary, so a linker will use it for full LTO; to add one, run opt -thinlto-bc on it\n")
		}
		return c.write(c.String(outputFlag, "-"), func(w io.Writer) error { return driver.Write(w, m, c.on(textFlag), c.workers) })
	}
	return nil
}

// addInput adds a module to those that are to be linked, with the target's flags.
func (c *command) addInput(name string, source []byte) {
	needsLayout := c.Has(tripleFlag) || c.level != "" || c.Has(passesFlag) || c.wantsRun()
	c.program = append(c.program, driver.Input{
		Name: name, Source: source, Triple: c.String(tripleFlag, ""), CPU: c.String(cpuFlag, ""), Features: c.Settings[featuresFlag],
		Build:      ir.Build{Relocation: c.String(relocationFlag, ""), NoLibrary: c.on(noLibraryFlag), NotBuiltins: c.Settings[noBuiltinFlag]},
		KeepLayout: !needsLayout, StripDebug: c.on(stripDebugFlag), Workers: c.workers,
	})
}

// parse makes a fresh module of the inputs. Their warnings have been given by then.
func (c *command) parse() (*ir.Module, error) {
	m, _, err := c.program.Read()
	return m, err
}

func (c *command) optimise(m *ir.Module, passes pass.Pipeline) error {
	options, err := c.options()
	if err != nil {
		return err
	}
	if funcs := m.Definitions(); c.level != "O0" && len(funcs) > 0 && !slices.ContainsFunc(funcs, isOptimisable) {
		c.say("gyre: warning: every function is marked optnone, so none is optimised; " +
			"for optimisable IR, run clang with -O2 -Xclang -disable-llvm-passes, or with -O0 -Xclang -disable-O0-optnone\n")
	}
	c.nowDoing(fmt.Sprintf("optimising %d functions", len(m.Definitions())))
	job := driver.Job{Passes: passes, Options: options, Input: c.parse, SkipVerify: c.on(disableVerifyFlag)}
	report, err := job.Run(context.Background(), m)
	if err != nil {
		return err
	}
	c.writeTotals(report)
	if err := c.writeRemarks(report.Remarks); err != nil {
		return err
	}
	return c.check(m, passes, options)
}

func isOptimisable(f *ir.Func) bool { return !f.Has(ir.OptNone) }
