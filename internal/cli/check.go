package cli

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/gyre/gyre/internal/check"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

var (
	checkFlag        = &pass.Flag{Name: "check", Help: "interpret each function before and after the passes, and fail on a difference"}
	checkSeedFlag    = &pass.Flag{Name: "check-seed", Kind: pass.IntFlag, Help: "draw -check's inputs from this seed"}
	checkSamplesFlag = &pass.Flag{Name: "check-samples", Kind: pass.IntFlag, Help: "try this many inputs on each function (default 16)"}
	reproducerFlag   = &pass.Flag{Name: "check-reproducer", Kind: pass.StringFlag, Help: "write the reproducer of a difference here, not to a temporary file"}
)

func checkFlags() []*pass.Flag {
	return []*pass.Flag{checkFlag, checkSeedFlag, checkSamplesFlag, reproducerFlag}
}

// check compares the optimised module with the input, if that was asked for.
func (c *command) check(m *ir.Module, passes pass.Pipeline, options pass.Options) error {
	if !c.on(checkFlag) {
		return nil
	}
	if options.Bisect {
		return errors.New("-check bisects by itself, and cannot be combined with -opt-bisect-limit")
	}
	c.nowDoing("checking")
	job := check.Job{
		Input: c.parse, Output: m, Passes: passes, Settings: c.Settings, Workers: c.workers,
		Seed: uint64(c.Int(checkSeedFlag, 0)), Samples: c.Int(checkSamplesFlag, 0),
	}
	summary, err := job.Run(context.Background())
	difference, differs := errors.AsType[*check.Difference](err)
	if !differs {
		if err == nil {
			c.say("gyre: check: %v\n", summary)
		}
		return err
	}
	c.say("gyre: check failed: %v\n", difference)
	if path, err := c.writeReproducer(difference.ReproducerText()); err != nil {
		c.say("gyre: error: %v\n", err)
	} else {
		c.say("To see it again: gyre -check -disable-output '-passes=%s' %s\n", difference.Step, path)
	}
	return exitStatus(exitDifference)
}

func (c *command) writeReproducer(text string) (string, error) {
	path := c.String(reproducerFlag, "")
	if path == "" {
		file, err := os.CreateTemp("", "gyre-reproducer-*.ll")
		if err != nil {
			return "", err
		}
		if path, err = file.Name(), file.Close(); err != nil {
			return "", err
		}
	}
	return path, c.write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}
