package cli

import (
	"context"
	"io"
	"os"

	"golang.org/x/term"

	"github.com/gyre/gyre/internal/explain"
	"github.com/gyre/gyre/internal/pass"
)

var explainFlag = &pass.Flag{
	Name: "explain", Kind: pass.StringFlag, Choices: []string{"text", "json", "html"}, Bare: "text",
	Help: "in place of IR, report how often each loop runs and why it was or was not optimised (default -O2)",
}

// wantsReport lets a flag that shapes the report stand for -explain.
func (c *command) wantsReport() bool {
	return c.Has(explainFlag) || c.on(explain.MissedFlag) || c.on(explain.SystemFlag)
}

func (c *command) explainJob(passes pass.Pipeline) *explain.Job {
	job := &explain.Job{Input: c.parse, Passes: passes, Title: "-" + c.level, Settings: c.Settings, Workers: c.workers}
	if job.Choose(c.Settings); c.level == "" {
		job.Title = "-passes=" + c.String(passesFlag, "")
	}
	return job
}

func (c *command) explain(passes pass.Pipeline) error {
	job, ctx := c.explainJob(passes), context.Background()
	report, err := job.Run(ctx)
	if err != nil {
		return err
	}
	return c.write(c.String(outputFlag, "-"), func(w io.Writer) error {
		return job.Write(ctx, w, report, c.String(explainFlag, ""), isTerminal(w) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb")
	})
}

// Explain is [Filter] for the report of a build. It hands use the job of explaining what Filter would do, and returns the exit code.
func Explain(name string, module []byte, level string, options []string, stderr io.Writer, use func(*explain.Job) error) int {
	c := &command{stderr: stderr}
	return c.status(func() error {
		if err := c.joinBuild(name, module, level, options); err != nil {
			return err
		}
		m, err := c.parse()
		if err != nil {
			return err
		}
		passes, err := c.pipeline(m.Triple)
		if err != nil {
			return err
		}
		return use(c.explainJob(passes))
	})
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
