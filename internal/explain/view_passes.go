package explain

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/analysis/guards"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// These passes of the source view keep what a report says of a loop, but not what the program does.

// assumeSuccess takes for granted, as a count does, that no call in a loop throws or ends the program, and that no check fails.
func (c *catalogue) assumeSuccess(f *pass.Func, marks *bodyMarks) {
	if !f.MayHaveLoops() {
		return
	}
	keepsHandlers := c.listsLoopInHandler(f)
	var invokes []*ir.Value
	failures := map[ir.Edge]bool{}
	for _, l := range f.Loops().InnerFirst() {
		for _, b := range l.Blocks() {
			for v := range b.Instrs() {
				if l.Owns(b) && v.Op.IsCall() && !v.HasFnAttr(ir.NoReturn) && (v.Op != ir.OpInvoke || !keepsHandlers && !l.Contains(v.Succ(1))) {
					if rewrite.AddCallAttrs(v, ir.WillReturn, ir.NoUnwind); v.Op == ir.OpInvoke {
						invokes = append(invokes, v)
					}
				}
			}
		}
		for _, edge := range failedChecks(l, marks.tests(l)) {
			failures[edge] = true
		}
	}
	var never *ir.Block
	for b := range f.Blocks() {
		for i, succ := range b.Succs() {
			if failures[ir.Edge{From: b, To: succ}] {
				if never == nil {
					never = f.NewBlock("")
					ir.AtEnd(never).Unreachable()
				}
				succ.RemoveFromPhis(b)
				b.Term().SetSucc(i, never)
			}
		}
	}
	for _, invoke := range invokes {
		rewrite.InvokeToCall(invoke)
	}
}

// listsLoopInHandler reports whether the user has written a loop that only an exception leads to.
func (c *catalogue) listsLoopInHandler(f *pass.Func) bool {
	var normal ir.Set
	for work := []*ir.Block{f.Entry()}; len(work) > 0; {
		b := work[len(work)-1]
		if work = work[:len(work)-1]; !b.IsPad() && normal.Add(b.ID()) {
			work = append(work, b.Succs()...)
		}
	}
	return slices.ContainsFunc(f.Loops().InnerFirst(), func(l *flow.Loop) bool {
		origin := l.Header.Origin
		return !normal.Has(l.Header.ID()) && origin != nil && origin.From == nil && c.has(c.idOf(origin))
	})
}

// failedChecks returns the exits from a loop's own blocks that only stop the program. The loop keeps a way to end: its test may lead to exit(0).
func failedChecks(l *flow.Loop, tests map[*ir.Block]bool) (edges []ir.Edge) {
	ends := false
	for _, b := range l.Exiting() {
		for _, succ := range b.Succs() {
			switch isCheck := b.Term().Op.IsBranch() && l.Owns(b) && isDeadEnd(succ); {
			case l.Contains(succ) || succ.IsPad():
			case isCheck && (isPanic(succ) || !tests[b] && !slices.Contains(b.Succs(), l.Header)):
				edges = append(edges, ir.Edge{From: b, To: succ})
			default:
				ends = true
			}
		}
	}
	if !ends {
		return nil
	}
	return edges
}

// hoist moves what a loop does not change before it, whether or not that would be safe to run. Before the loop it also
// loads each variable in memory that the loop assigns, which lets value numbering make a phi of that.
func hoist(f *pass.Func) {
	if !f.MayHaveLoops() {
		return
	}
	for _, l := range f.Loops().InnerFirst() {
		if l.Preheader() == nil {
			continue
		}
		end, loaded := l.Preheader().Term(), map[*ir.Value]bool{}
		for _, b := range l.Blocks() {
			for v := range b.Instrs() {
				switch {
				case !l.Owns(b):
				case v.Op == ir.OpStore && v.IsSimple() && !l.Defines(v.Address()) && !loaded[v.Address()]:
					loaded[v.Address()] = true
					ir.Before(end).Load(v.AccessType(), v.Address(), v.Align()).CopyMeta(v, ir.MetaTBAA)
				case !l.HasInvariantArgs(v):
				case v.Op.IsPure() || v.Op.IsDivision() || v.Intrinsic().IsPure() || v.Op == ir.OpLoad && v.IsSimple() && writerIn(f, l, v) == nil:
					v.MoveBefore(end)
				}
			}
		}
	}
}

// writerIn returns an instruction in a loop that may change what a load reads, or nil.
func writerIn(f *pass.Func, l *flow.Loop, load *ir.Value) *ir.Value {
	memory, location := f.MemorySSA(), new(alias.Of(load))
	access := memory.Of(load)
	if access == nil || load.Meta(ir.MetaInvariantLoad) != nil {
		return nil
	}
	clobber := memory.Clobber(access, location)
	if clobber.IsEntry() || !l.Contains(clobber.Block) {
		return nil
	}
	anyTrip := f.Alias().InAnyIteration(location, l)
	for v := range l.Instrs() {
		if v.MayWrite() && f.Alias().Access(v, &anyTrip)&ir.Write != 0 {
			return v
		}
	}
	return nil
}

// openRanges takes from Rust's a..=n the flag that keeps its counter from passing the greatest integer. A formula has none.
//
//	while !done && i <= n {                while i <= n {
//	    more = i < n;                =>        i += 1;
//	    i += more; done = !more;           }
//	}
func openRanges(f *pass.Func) {
	if !f.MayHaveLoops() || languageOf(f.Func) != languageRust {
		return
	}
	for _, l := range f.Loops().InnerFirst() {
		branch := l.Header.Term()
		if branch.Op != ir.OpCondBr || l.Latch() == nil || l.Preheader() == nil {
			continue
		}
		parts := partsOf(guards.If(branch.Arg(0), l.Contains(branch.Succ(0))))
		if len(parts) != 2 || parts[0].Cond.Op != ir.OpPhi || parts[0].Cond.Block() != l.Header || parts[1].Cond.Op != ir.OpICmp {
			continue
		}
		flag, within := parts[0], parts[1]
		more := partsOf(guards.If(flag.Cond.ArgFrom(l.Latch()), flag.Holds))[0]
		if flag.Cond.ArgFrom(l.Preheader()) != flag.Cond.Type.Bool(flag.Holds) || more.Cond.Op != ir.OpICmp || more.Cond.Arg(0) != within.Cond.Arg(0) {
			continue
		}
		// With a constant bound, i <= 9 has become i < 10, and i >= 1 has become i != 0.
		s := f.SCEV()
		beyond, ok := s.ConstDiff(s.Of(within.Cond.Arg(1)), s.Of(more.Cond.Arg(1)))
		isLast := ok && (within.Pred().HoldsIfEqual() && beyond.IsZero() || !within.Pred().HoldsIfEqual() && beyond.Abs().IsOne())
		if !more.Pred().HoldsIfEqual() && isLast {
			more.Cond.ReplaceUses(more.Cond.Type.Bool(more.Holds))
		}
	}
}
