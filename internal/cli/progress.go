package cli

import (
	"fmt"
	"io"
	"sync"
	"time"
)

// A run shows that it is alive once it has lasted progressDelay.
const (
	progressDelay    = 2 * time.Second
	progressInterval = 200 * time.Millisecond
)

// A progress keeps one line up to date on a terminal, and takes it away before anything else is written there.
type progress struct {
	sync.Mutex
	terminal io.Writer
	shown    bool
	midLine  bool // other text has not ended its line
	doing    string
}

func (p *progress) show(elapsed time.Duration) {
	p.Lock()
	defer p.Unlock()
	if !p.midLine {
		_, err := fmt.Fprintf(p.terminal, "\r\x1b[Kgyre: %s (%d s)", p.doing, int(elapsed.Seconds()))
		p.shown = err == nil
	}
}

// around does something with the line out of the way.
func (p *progress) around(do func()) {
	p.Lock()
	defer p.Unlock()
	if p.shown {
		_, err := io.WriteString(p.terminal, "\r\x1b[K")
		p.shown = err != nil
	}
	do()
}

// A sharedWriter writes to the terminal that shows progress.
type sharedWriter struct {
	*progress
	to io.Writer
}

func (w sharedWriter) Write(text []byte) (n int, err error) {
	w.around(func() {
		if n, err = w.to.Write(text); n > 0 {
			w.midLine = text[n-1] != '\n'
		}
	})
	return n, err
}

// nowDoing says what the progress line is to show.
func (c *command) nowDoing(what string) {
	if c.progress != nil {
		c.progress.around(func() { c.progress.doing = what })
	}
}

// showProgress starts the progress line if standard error is a terminal, and returns what ends it.
func (c *command) showProgress() (stop func()) {
	// An interpreted program has the terminal to itself, and a report asks whether it is writing to one.
	if !isTerminal(c.stderr) || c.wantsRun() || c.Has(explainFlag) {
		return func() {}
	}
	p := &progress{terminal: c.stderr, doing: "reading " + c.program[0].Name}
	if c.progress, c.stderr = p, (sharedWriter{p, c.stderr}); isTerminal(c.stdout) {
		c.stdout = sharedWriter{p, c.stdout}
	}
	start, done := time.Now(), make(chan struct{})
	var ticking sync.WaitGroup
	ticking.Go(func() {
		for wait := progressDelay; ; wait = progressInterval {
			select {
			case <-done:
				return
			case <-time.After(wait):
				p.show(time.Since(start))
			}
		}
	})
	return func() {
		close(done)
		ticking.Wait()
		p.around(func() {})
	}
}
