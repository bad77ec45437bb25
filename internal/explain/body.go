package explain

import (
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// A trip is a start of the body. A loop that leaves by its test has not started another, and one that leaves by a break has.
// Only the front end's own code tells the two apart, so the start of each body is marked there, by a call that no pass removes.

// bodyMarks know the loops that have a test at the top, by the number that their marks carry.
type bodyMarks struct {
	mark    *ir.Func
	numbers map[loopID]int64
}

func newBodyMarks(m *ir.Module) *bodyMarks {
	mark := m.NewFunc("gyre.body", m.FuncType(m.Void(), []*ir.Type{m.Int(64)}, false), m.Layout.CodeSpace)
	effects := m.AttrSet(ir.InaccessibleMem.Only(ir.Write).Attr())
	mark.SetAttrs(ir.Attrs{Fn: m.WithKinds(effects, ir.NoUnwind, ir.WillReturn, ir.NoSync, ir.NoFree, ir.NoCallback)})
	return &bodyMarks{mark, map[loopID]int64{}}
}

func (marks *bodyMarks) place(f *ir.Func) {
	backedges := map[*ir.Block][]*ir.Block{}
	for _, l := range flow.FindLoops(flow.Dominators(f)).InnerFirst() {
		// The block before a loop must not be merged away either: its debug records say what the variables hold.
		if before := l.Entering(); before != nil && before.Term().Op == ir.OpBr {
			ir.AtEnd(before).Call(marks.mark, f.Module().Int(64).Zero())
		}
		origin, latches := l.Header.Origin, l.Latches()
		if body := bodyOf(l, origin.Loc); body != nil && body.InsertionPoint() != nil {
			number := int64(len(marks.numbers) + 1)
			marks.numbers[loopID{function: origin.Func, header: origin.Header}] = number
			ir.Before(body.InsertionPoint()).Call(marks.mark, f.Module().Int(64).Int(number))
		}
		backedges[l.Header] = latches
	}
	// With one latch that stays, a continue cannot come to look like a loop of its own.
	for header := range f.Blocks() {
		latch := ir.Table[*ir.Block](backedges[header]).Get(0)
		if len(backedges[header]) > 1 {
			latch = rewrite.SplitPreds(header, backedges[header], ".latch")
		}
		if latch != nil && latch.Term().Op == ir.OpBr {
			ir.AtEnd(latch).Call(marks.mark, f.Module().Int(64).Zero())
		}
	}
}

// bodyOf returns the block that follows a loop's test, or nil if it has none at the top.
func bodyOf(l *flow.Loop, keyword *ir.Node) (body *ir.Block) {
	hasEffect, isRust := false, languageOf(l.Header.Func) == languageRust
	// The blocks come in an order in which the test precedes the body.
	for _, b := range l.Blocks() {
		hasEffect = hasEffect || slices.ContainsFunc(b.List(), isEffect)
		stay, leave := ways(l, b)
		if stay == nil || stay == l.Header || !l.Owns(b) {
			continue
		}
		switch verdict := isTest(l, b, keyword, isRust); {
		case verdict == surely && !isRust:
			return stay
		case verdict == surely && (body == nil || !hasEffect), verdict == perhaps && !hasEffect && !isDeadEnd(leave):
			body, hasEffect = stay, false
		case body != nil && !isDeadEnd(leave):
			return body
		}
	}
	return body
}

// ways returns where a block that chooses between staying and leaving goes.
func ways(l *flow.Loop, b *ir.Block) (stay, leave *ir.Block) {
	if !b.Term().Op.IsBranch() {
		return nil, nil
	}
	for _, succ := range b.Succs() {
		switch {
		case !l.Contains(succ) && succ.First().Op != ir.OpUnreachable:
			leave = succ
		case l.Contains(succ) && stay != nil && stay != succ:
			return nil, nil
		case l.Contains(succ):
			stay = succ
		}
	}
	if leave == nil {
		return nil, nil
	}
	return stay, leave
}

// isEffect reports whether an instruction does what a programmer would count as work. Variables are still in memory.
func isEffect(v *ir.Value) bool {
	if v.Op == ir.OpStore {
		return rootOf(v.Address()).Op != ir.OpAlloca
	}
	return v.Op.IsCall() && !v.Intrinsic().IsMarker() && v.MayWrite() && !isStep(v)
}

// isStep reports whether a call asks an iterator how to go on.
func isStep(call *ir.Value) bool {
	if call.Callee() == nil {
		return false
	}
	name := demangled(call.Callee().Name())
	return slices.ContainsFunc([]string{"::next", "::size", "::end", "operator!=", "operator==", "operator<"}, func(step string) bool { return strings.HasSuffix(name, step) })
}

type verdict uint8

const (
	surelyNot verdict = iota
	perhaps
	surely
)

// isTest says whether the exit from a block is the loop's own test.
func isTest(l *flow.Loop, b *ir.Block, keyword *ir.Node, isRust bool) verdict {
	branch := b.Term().Loc
	for branch != nil && keyword != nil && branch.InlinedAt() != keyword.InlinedAt() {
		branch = branch.InlinedAt()
	}
	if keyword == nil || branch == nil {
		return namedTest(b)
	}
	same := func(loc *ir.Node) bool { return loc != nil && loc.Line == branch.Line && loc.Column == branch.Column }
	switch _, leave := ways(l, b); {
	case isRust && branch.Line == keyword.Line && !isPanic(leave) && !isOneLineLoop(l, b, keyword, branch):
		return surely // the test follows the keyword
	case isRust:
	case l.Meta() == nil || isFromMacro(l, keyword):
		return perhaps
	case same(keyword) || slices.ContainsFunc(l.Latches(), func(latch *ir.Block) bool { return same(latch.Term().Loc) }):
		return surely // clang puts the test and the back edge at the keyword, or at the colon of a for over a range
	}
	return surelyNot
}

// isOneLineLoop reports whether something with an effect stands between the keyword and a branch, as in loop { step(); if done { break } }.
func isOneLineLoop(l *flow.Loop, exiting *ir.Block, keyword, branch *ir.Node) bool {
	for _, b := range l.Blocks() {
		for v := range b.Instrs() {
			isStatement := v.Op == ir.OpStore || isEffect(v)
			if at := v.Loc; isStatement && at != nil && at.InlinedAt() == keyword.InlinedAt() && at.Line == branch.Line &&
				at.Column == keyword.Column+uint32(len("loop { ")) && at.Column < branch.Column {
				return true
			}
		}
		if b == exiting {
			break
		}
	}
	return false
}

// isFromMacro reports whether the code at the top of a loop has the place of its keyword, as all that comes from one macro does.
func isFromMacro(l *flow.Loop, keyword *ir.Node) bool {
	return slices.ContainsFunc(l.Header.List(), func(v *ir.Value) bool {
		return (v.Op == ir.OpLoad || v.Op.IsCall()) && v.Loc != nil && v.Loc.Line == keyword.Line && v.Loc.Column == keyword.Column
	})
}

// namedTest goes by the names that clang gives to blocks, unless it has been told to discard them.
func namedTest(b *ir.Block) verdict {
	for _, succ := range b.Succs() {
		if strings.HasPrefix(succ.Name, "for.body") || strings.HasPrefix(succ.Name, "while.body") {
			return surely
		}
	}
	return perhaps
}

// isDeadEnd reports whether control can only go straight on from a block to where the program stops or throws.
func isDeadEnd(b *ir.Block) bool {
	const maxBlocks = 6
	for range maxBlocks {
		if term := b.Term(); term.Op != ir.OpBr && term.Op != ir.OpInvoke {
			return term.Op == ir.OpUnreachable
		}
		b = b.Succs()[0]
	}
	return false
}

// isPanic reports whether a block does nothing but report a failed check.
func isPanic(b *ir.Block) bool {
	return isDeadEnd(b) && slices.ContainsFunc(b.List(), func(v *ir.Value) bool { return v.Op.IsCall() && v.HasFnAttr(ir.Cold) })
}

// in returns the blocks that hold the marks of a loop.
func (marks *bodyMarks) in(l *flow.Loop) (blocks []*ir.Block, hasTest bool) {
	origin := l.Header.Origin
	if origin == nil {
		return nil, false
	}
	number, hasTest := marks.numbers[loopID{function: origin.Func, header: origin.Header}]
	for _, b := range l.Blocks() {
		if l.Owns(b) && slices.ContainsFunc(b.List(), func(v *ir.Value) bool { return v.Callee() == marks.mark && v.Arg(0).IsInt(number) }) {
			blocks = append(blocks, b)
		}
	}
	return blocks, hasTest
}

// tests returns the blocks of a loop that a trip can come to the end of before its body has started.
func (marks *bodyMarks) tests(l *flow.Loop) map[*ir.Block]bool {
	marked, hasTest := marks.in(l)
	if !hasTest || len(marked) == 0 {
		return nil
	}
	return reachedIn(l, func(b *ir.Block) bool { return slices.Contains(marked, b) })
}

// reachedIn returns the blocks of a loop that its header leads to without entering any of some others.
func reachedIn(l *flow.Loop, avoid func(*ir.Block) bool) map[*ir.Block]bool {
	reached := map[*ir.Block]bool{}
	for work := []*ir.Block{l.Header}; len(work) > 0; {
		b := work[len(work)-1]
		if work = work[:len(work)-1]; l.Contains(b) && !reached[b] && !avoid(b) {
			reached[b], work = true, append(work, b.Succs()...)
		}
	}
	return reached
}

// erase takes the marks out again, since a call would keep a loop from being known to end.
func (marks *bodyMarks) erase(f *ir.Func) {
	for v := range f.Instrs() {
		if v.Callee() == marks.mark {
			v.Erase()
		}
	}
}
