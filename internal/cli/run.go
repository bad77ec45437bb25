package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"

	"github.com/gyre/gyre/internal/check"
	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

var (
	runFlag       = &pass.Flag{Name: "run", Help: "interpret main, with the words after --, and exit with its status"}
	runStepsFlag  = &pass.Flag{Name: "run-steps", Kind: pass.IntFlag, Help: "stop -run after this many million instructions (default 10000)"}
	runMemoryFlag = &pass.Flag{Name: "run-memory", Kind: pass.IntFlag, Help: "stop -run if the program allocates more MiB than this (default 1024)"}
)

func runFlags() []*pass.Flag { return []*pass.Flag{runFlag, runStepsFlag, runMemoryFlag} }

func (c *command) wantsRun() bool { return c.on(runFlag) }

// runProgram interprets the module's main, after any passes.
func (c *command) runProgram(m *ir.Module) error {
	out := bufio.NewWriter(c.stdout)
	program := interp.Program{
		Args: append([]string{c.program[0].Name}, c.rest...), Stdin: c.stdin, Stdout: out, Stderr: c.stderr,
		Steps: int64(c.Int(runStepsFlag, 10_000)) * 1_000_000, Memory: int64(c.Int(runMemoryFlag, 1024)) << 20,
	}
	status, err := program.Run(m)
	err = cmp.Or(err, out.Flush())
	stop, stopped := errors.AsType[*interp.Stop](err)
	switch {
	case stopped && stop.Cause == interp.Undefined:
		return fmt.Errorf("undefined behaviour: %s", check.DescribeStop(stop))
	case stopped:
		return errors.New(check.DescribeStop(stop))
	case err == nil && uint8(status) != 0:
		return exitStatus(uint8(status))
	}
	return err
}
