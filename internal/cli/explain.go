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

func (c *command) explain(passes pass.Pipeline) error {
	job := &explain.Job{Input: c.parse, Passes: passes, Title: "-" + c.level, Settings: c.Settings, Workers: c.workers, Funcs: c.Settings[printFuncsFlag]}
	if c.level == "" {
		job.Title = "-passes=" + c.String(passesFlag, "")
	}
	ctx := context.Background()
	report, err := job.Run(ctx)
	if err != nil {
		return err
	}
	return c.write(c.String(outputFlag, "-"), func(w io.Writer) error {
		return job.Write(ctx, w, report, c.String(explainFlag, ""), isTerminal(w) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb")
	})
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
