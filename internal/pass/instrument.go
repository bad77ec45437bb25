package pass

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/verify"
)

// A subject is what one run of a pass works on: a unit, a function, a loop of a function, or else the module.
type subject struct {
	u *Unit
	f *Func
	l *flow.Loop
}

func (s subject) funcs() []*Func {
	switch {
	case s.u != nil:
		return s.u.Funcs
	case s.f != nil:
		return []*Func{s.f}
	}
	return nil
}

// version grows with every edit of the subject, unless that is the module.
func (s subject) version() (sum int) {
	for _, f := range s.funcs() {
		sum += f.Version()
	}
	return sum
}

func (s subject) String() string {
	var names []string
	for _, f := range s.funcs() {
		names = append(names, f.Name())
	}
	switch {
	case s.l != nil:
		return "loop " + asm.NewNamer(s.f.Func).Label(s.l.Header) + " in function " + names[0]
	case s.u != nil:
		return "(" + strings.Join(names, ", ") + ")"
	case s.f != nil:
		return names[0]
	}
	return "[module]"
}

// invoke runs one pass on one subject, under whatever is watching.
func (c *Context) invoke(step *Step, on subject, work func()) {
	if c.run.stopped.Load() {
		panic(errStopped)
	}
	c.step, c.Args = step, step.Args
	if on.f != nil {
		c.at = on.f.Func
	} else if on.u != nil {
		c.at = on.u.Funcs[0].Func
	}
	if c.run.watched {
		c.watch(step, on, work)
	} else {
		work()
	}
}

func (c *Context) watch(step *Step, on subject, work func()) {
	r, title := c.run, ""
	if r.Bisect || r.Trace || r.PrintChanged || r.PrintBefore != nil || r.PrintAfter != nil {
		title = step.Name + " on " + on.String()
	}
	if r.Bisect && (!step.Pass.Required || r.BisectAll) && !c.bisect(title) {
		return
	}
	if r.Trace {
		c.Printf("Running pass: %s\n", title)
	}
	if selects(r.PrintBefore, step) {
		c.dump("Before "+title, c.text(on))
	}
	oldVersion, oldText := on.version(), ""
	if r.PrintChanged && on.funcs() == nil {
		oldText = c.text(on)
	}
	start := time.Now()
	work()
	if r.Time {
		add(&c.report.Times, step.Name, time.Since(start))
	}
	changed := on.funcs() == nil || on.version() != oldVersion
	if selects(r.PrintAfter, step) {
		c.dump("After "+title, c.text(on))
	} else if r.PrintChanged && changed {
		if text := c.text(on); text != oldText {
			c.dump("After "+title, text)
		}
	}
	if changed {
		c.afterChange(on)
	}
}

func (c *Context) bisect(title string) bool {
	c.run.runs++
	allowed := c.run.BisectLimit < 0 || c.run.runs <= c.run.BisectLimit
	verb := "running"
	if !allowed {
		verb = "NOT running"
	}
	c.Printf("BISECT: %s pass (%d) %s\n", verb, c.run.runs, title)
	return allowed
}

func selects(names []string, step *Step) bool {
	return slices.Contains(names, "*") || slices.Contains(names, step.Name)
}

// text returns the subject's IR, less the functions that are filtered out.
func (c *Context) text(on subject) string {
	var funcs []*ir.Func
	for _, f := range on.funcs() {
		funcs = append(funcs, f.Func)
	}
	filter := c.run.PrintFuncs
	isWanted := func(f *ir.Func) bool { return slices.Contains(filter, f.Name()) }
	if (funcs == nil || c.run.PrintModule) && (filter == nil || c.run.PrintModule && (funcs == nil || slices.ContainsFunc(funcs, isWanted))) {
		return asm.ModuleText(c.run.module)
	} else if funcs == nil {
		funcs = c.run.module.Definitions()
	}
	var text strings.Builder
	for _, f := range funcs {
		if filter == nil || slices.Contains(filter, f.Name()) {
			text.WriteString(asm.FuncText(f))
		}
	}
	return text.String()
}

func (c *Context) dump(title, text string) {
	if text != "" {
		c.Printf("; *** IR Dump %s ***\n%s\n", title, text)
	}
}

func (c *Context) afterChange(on subject) {
	r := c.run
	if r.VerifyEach && on.funcs() == nil {
		c.require(verify.Module(r.module, r.Workers))
	}
	for _, f := range on.funcs() {
		c.at = f.Func
		if r.VerifyEach {
			c.require(verify.Func(f.Func))
		}
	}
	if r.AfterPass == nil {
		return
	} else if on.funcs() == nil {
		r.AfterPass(c.step.Name, nil)
	}
	for _, f := range on.funcs() {
		r.AfterPass(c.step.Name, f.Func)
	}
}

// verifyForms checks what the manager has promised a loop pass.
func (f *Func) verifyForms(l *flow.Loop) {
	if !f.run.VerifyEach {
		return
	}
	f.require(verify.Func(f.Func))
	for _, inner := range l.Nest() {
		if use := inner.Escape(); use != nil {
			f.require(fmt.Errorf("%v is used outside loop %v, which is not in LCSSA form", use.Value(), inner))
		}
	}
}

func (c *Context) require(err error) {
	if err != nil {
		panic(c.blame(&InternalError{Pass: c.step.Name, Cause: err}))
	}
}

func (f *Func) traceSkip(step *Step, because string) {
	if f.run.Trace {
		f.Printf("Skipping pass: %s on %s: %s\n", step.Name, f.Name(), because)
	}
}

func (f *Func) traceAnalysis(analysis string, event flow.Event) {
	line := fmt.Sprintf("%v analysis: %s on %s\n", event, analysis, f.Name())
	// A pass may ask thousands of times; say that it reused a result once.
	recent := string(f.log[max(len(f.log)-1000, 0):])
	if since := recent[strings.LastIndex(recent, " pass: ")+1:]; event != flow.Reused || !strings.Contains(since, line[len("Reusing"):]) {
		f.log = append(f.log, line...)
	}
}
