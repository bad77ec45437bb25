package check

import (
	"fmt"
	"sync"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
)

// claimant takes the blame for a false claim, in place of a pass.
const claimant = "scalar-evolution"

// The limits on checking claims.
const (
	claimsPerRun   = 3000
	largestExpr    = 200
	largestFunc    = 5000 // instructions
	exitValuesEach = 32   // for each exit
)

// claims are what scalar evolution says of one function. They are read-only once made.
type claims struct {
	loops  *flow.Loops
	values ir.Table[*valueClaim]
	counts map[*flow.Loop]*scev.Counts
	finals map[exit][]finalClaim
}

type valueClaim struct {
	expr   *scev.Expr
	bounds apint.Range
	noWrap ir.Flags
}

type exit struct {
	loop *flow.Loop
	from *ir.Block
}

type finalClaim struct {
	value *ir.Value
	expr  *scev.Expr
}

// claimsOf returns the claims about a function of the original, or nil if it has no loop.
func (c *comparison) claimsOf(f *ir.Func) *claims {
	get, ok := c.claims.Load(f)
	if !ok {
		get, _ = c.claims.LoadOrStore(f, sync.OnceValue(func() *claims { return collectClaims(f) }))
	}
	return get.(func() *claims)()
}

func collectClaims(f *ir.Func) *claims {
	if f.Len() > largestFunc {
		return nil
	}
	graph := flow.New(f)
	if len(graph.Loops().Top()) == 0 {
		return nil
	}
	s := scev.New(graph)
	c := &claims{loops: graph.Loops(), counts: map[*flow.Loop]*scev.Counts{}, finals: map[exit][]finalClaim{}}
	for _, b := range graph.RPO() {
		for v := range b.Instrs() {
			if !scev.Describes(v.Type) || v.Op.IsTerminator() {
				continue
			}
			e := s.Of(v)
			if bounds := s.Range(e); e.Size() <= largestExpr && (e.Value != v || !bounds.IsFull()) {
				c.values.Set(v.ID(), &valueClaim{e, bounds, s.NoWrap(e)})
			}
		}
	}
	for _, l := range c.loops.InnerFirst() {
		c.counts[l] = s.Backedges(l)
		for _, from := range l.Exiting() {
			c.finals[exit{l, from}] = finalClaims(s, l, from)
		}
	}
	return c
}

func finalClaims(s *scev.Analysis, l *flow.Loop, from *ir.Block) (finals []finalClaim) {
	for _, b := range [...]*ir.Block{l.Header, from} {
		for v := range b.Instrs() {
			if len(finals) < exitValuesEach && scev.Describes(v.Type) && !v.Op.IsTerminator() && l.Owns(b) {
				if e, _ := s.ExitValue(v, l, from); e != nil { // with no value there is no claim
					finals = append(finals, finalClaim{v, e})
				}
			}
		}
		if from == l.Header {
			break
		}
	}
	return finals
}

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
	a := &activation{watcher: w, claims: c, frame: frame, iterations: map[*flow.Loop]uint64{}}
	a.env = scev.Env{Value: frame.Int, Iteration: func(l *flow.Loop) (uint64, bool) {
		n, ok := a.iterations[l]
		return n, ok
	}}
	return a
}

// An activation follows one call of a function.
type activation struct {
	*watcher
	*claims
	frame      *interp.Frame
	iterations map[*flow.Loop]uint64
	env        scev.Env
}

// hold counts a claim, and reports it if it is false. Its format takes values, blocks and expressions.
func (a *activation) hold(holds bool, found any, format string, args ...any) {
	if a.checked++; holds || a.falsehood != nil {
		return
	}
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
		if claimed, ok := a.env.Eval(claim.expr); ok {
			a.hold(claimed == x, x, "%v is %v, which is %v here", v, claim.expr, claimed)
		}
		a.hold(claim.bounds.Contains(x), x, "%v, which is %v, lies in %v", v, claim.expr, claim.bounds)
	}
	if claim.noWrap != 0 {
		a.checkNoWrap(claim.expr, claim.noWrap)
	}
	return !a.isDone()
}

// checkNoWrap computes a recurrence with room to spare, and requires that to fit its own width.
func (a *activation) checkNoWrap(rec *scev.Expr, flags ir.Flags) {
	start, startKnown := a.env.Eval(rec.Start())
	step, stepKnown := a.env.Eval(rec.Step())
	n, wide := a.iterations[rec.Loop], 2*rec.Width()+66
	extend := func(x apint.Int, signed bool) apint.Int {
		if signed {
			return x.SExt(wide)
		}
		return x.ZExt(wide)
	}
	for i, flag := range [...]ir.Flags{ir.NUW, ir.NSW, ir.NUSW} {
		if flags&flag != 0 && startKnown && stepKnown {
			exact := extend(start, flag == ir.NSW).Add(extend(step, flag != ir.NUW).Mul(apint.New(wide, n)))
			a.hold(extend(exact.Trunc(rec.Width()), flag == ir.NSW) == exact, exact, "%v is %s", rec, [...]string{"nuw", "nsw", "nusw"}[i])
		}
	}
}

func (a *activation) Leaving(from, to *ir.Block) {
	for l := a.loops.Of(from); l != nil && !l.Contains(to); l = l.Parent {
		a.checkExit(l, from)
	}
	if l := a.loops.Of(to); l != nil && l.Header == to {
		if a.iterations[l]++; !l.Contains(from) {
			a.iterations[l] = 0
		}
	}
}

func (a *activation) checkExit(l *flow.Loop, from *ir.Block) {
	taken, counts := a.iterations[l], a.counts[l]
	found := fmt.Sprintf("taken it %d times", taken)
	check := func(e *scev.Expr, exact bool, format string, args ...any) {
		if e == nil {
			return
		}
		if n, ok := a.env.Eval(e); ok {
			order := n.ZExt(n.Width() + 64).UCmp(apint.New(n.Width()+64, taken))
			a.hold(order == 0 || order > 0 && !exact, found, format+" %v times, which is %v here", append(args, e, n.Big())...)
		}
	}
	check(counts.Exact, true, "loop %v takes its back edge", l.Header)
	check(counts.Logarithmic, true, "loop %v takes its back edge", l.Header)
	check(counts.Max, false, "loop %v takes its back edge at most", l.Header)
	check(counts.ConstMax, false, "loop %v takes its back edge at most", l.Header)
	for _, e := range counts.Exits {
		check(e.Exact, e.Block == from, "for the exit from %v, loop %v takes its back edge", e.Block, l.Header)
		check(e.Max, false, "for the exit from %v, loop %v takes its back edge at most", e.Block, l.Header)
		a.hold(!e.Never || e.Block != from, "left there", "loop %v never leaves from %v", l.Header, from)
	}
	for _, final := range a.finals[exit{l, from}] {
		x, known := a.frame.Int(final.value)
		if claimed, ok := a.env.Eval(final.expr); ok && known {
			a.hold(claimed == x.Trunc(claimed.Width()), x, "%v ends as %v, which is %v here", final.value, final.expr, claimed)
		}
	}
}
