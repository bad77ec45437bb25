package check

import (
	"fmt"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// A watcher holds claims against one run. A falsehood counts only if the run proves to be defined.
type watcher struct {
	*comparison
	checked   int
	falsehood *Difference
}

func (w *watcher) isDone() bool { return w.checked > claimsPerRun || w.falsehood != nil }

func (w *watcher) observer(frame *interp.Frame) interp.Observer {
	if w.isDone() {
		return nil
	}
	c := w.claimsOf(frame.Func())
	if c == nil {
		return nil
	}
	a := &activation{watcher: w, claims: c, frame: frame, visits: make([]uint64, c.loops.NumIDs())}
	a.env = scev.Env{Value: frame.Int, Iteration: a.iteration}
	return a
}

// An activation follows one call of a function.
type activation struct {
	*watcher
	*claims
	frame  *interp.Frame
	visits []uint64 // to each loop's header, since the loop was last entered
	env    scev.Env
}

func (a *activation) iteration(l *flow.Loop) (uint64, bool) {
	n := a.visits[l.ID]
	return max(n, 1) - 1, n > 0
}

// refutes counts a claim, and reports whether it is the first to be false.
func (a *activation) refutes(holds bool) bool {
	a.checked++
	return !holds && a.falsehood == nil
}

// report notes a false claim. Its format takes values, blocks and expressions.
func (a *activation) report(found any, format string, args ...any) {
	namer := asm.NewNamer(a.frame.Func())
	for i, arg := range args {
		switch arg := arg.(type) {
		case *ir.Value:
			args[i] = namer.Operand(arg)
		case *ir.Block:
			args[i] = namer.Label(arg)
		case *scev.Expr:
			args[i] = (&scev.Format{Value: namer.Operand, Block: namer.Label}).Text(arg)
		}
	}
	a.falsehood = &Difference{Pass: claimant, Func: a.frame.Func().Name(), Before: fmt.Sprintf(format, args...), After: fmt.Sprint("has ", found)}
}

func (a *activation) Computed(v *ir.Value) bool {
	claim := a.values.Get(v.ID())
	if claim == nil {
		return !a.isDone()
	}
	if x, ok := a.frame.Int(v); ok {
		x = x.Trunc(claim.expr.Width())
		if claimed, ok := a.env.Eval(claim.expr); ok && a.refutes(claimed == x) {
			a.report(x, "%v is %v, which is %v here", v, claim.expr, claimed)
		}
		if a.refutes(claim.bounds.Contains(x)) {
			a.report(x, "%v, which is %v, lies in %v", v, claim.expr, claim.bounds)
		}
	}
	if claim.noWrap != 0 {
		a.checkNoWrap(claim.expr, claim.noWrap)
	}
	return !a.isDone()
}

func (a *activation) checkNoWrap(rec *scev.Expr, flags ir.Flags) {
	start, startKnown := a.env.Eval(rec.Start())
	step, stepKnown := a.env.Eval(rec.Step())
	n, _ := a.iteration(rec.Loop) // before its loop, a recurrence is at its start
	for i, flag := range [...]ir.Flags{ir.NUW, ir.NSW, ir.NUSW} {
		if flags&flag != 0 && startKnown && stepKnown && a.refutes(!wraps(start, step, n, flag)) {
			a.report(fmt.Sprintf("wrapped within %d steps of %v from %v", n, step, start), "%v is %s", rec, [...]string{"nuw", "nsw", "nusw"}[i])
		}
	}
}

// wraps reports whether n steps from a start break a no-wrap flag: whether they go further than there is room.
func wraps(start, step apint.Int, n uint64, flag ir.Flags) bool {
	if flag == ir.NSW {
		start = start.Xor(apint.MinSigned(start.Width()))
	}
	room := start.Not()
	if flag != ir.NUW && step.IsNegative() {
		room, step = start, step.Neg()
	}
	if step.IsZero() {
		return false
	}
	most := room.UDiv(step)
	return most.IsUint64() && most.Uint64() < n
}

func (a *activation) Leaving(from, to *ir.Block) {
	for l := a.loops.Of(from); l != nil && !l.Contains(to); l = l.Parent {
		a.checkCounts(l, from)
		a.checkFinals(l, from)
	}
	if l := a.loops.Of(to); l != nil && l.Header == to {
		if a.visits[l.ID]++; !l.Contains(from) {
			a.visits[l.ID] = 1
		}
	}
}

func (a *activation) checkCounts(l *flow.Loop, from *ir.Block) {
	taken, _ := a.iteration(l) // it has been entered, since it is being left
	check := func(e *scev.Expr, exact bool, exiting *ir.Block) {
		if e == nil {
			return
		}
		n, ok := a.env.Eval(e)
		if !ok || !a.refutes(n.Is(taken) || !exact && (!n.IsUint64() || n.Uint64() > taken)) {
			return
		}
		format, args := "loop %v takes its back edge %v times, which is %v here", []any{l.Header, e, n.Big()}
		if !exact {
			format = "loop %v takes its back edge at most %v times, which is %v here"
		}
		if exiting != nil {
			format, args = format+", going by the exit from %v", append(args, exiting)
		}
		a.report(fmt.Sprintf("taken it %d times", taken), format, args...)
	}
	counts := a.counts[l]
	check(counts.Exact, true, nil)
	check(counts.Logarithmic, true, nil)
	check(counts.Max, false, nil)
	check(counts.ConstMax, false, nil)
	for _, e := range counts.Exits {
		check(e.Exact, e.Block == from, e.Block)
		check(e.Max, false, e.Block)
		if a.refutes(!e.Never || e.Block != from) {
			a.report("left there", "loop %v never leaves from %v", l.Header, from)
		}
	}
}

func (a *activation) checkFinals(l *flow.Loop, from *ir.Block) {
	for _, final := range a.finals[exit{l, from}] {
		x, known := a.frame.Int(final.value)
		if claimed, ok := a.env.Eval(final.expr); ok && known && a.refutes(claimed == x.Trunc(claimed.Width())) {
			a.report(x, "%v ends as %v, which is %v here", final.value, final.expr, claimed)
		}
	}
}
