package gyre

import (
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"github.com/gyre/gyre/internal/expand"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/scev"
	"github.com/gyre/gyre/internal/target"
	"github.com/gyre/gyre/internal/verify"
)

// A study is the analyses of one function. They follow its edits.
type study struct {
	m      *Module
	graph  *flow.Graph
	scev   *scev.Analysis
	target *target.Target
	ended  bool

	edits, edges int // how much of the function's journal has been checked
}

func newStudy(m *Module, graph *flow.Graph, evolution *scev.Analysis, t *target.Target) *study {
	journal := graph.Func.Journal()
	return &study{m: m, graph: graph, scev: evolution, target: t, edits: len(journal.Edits()), edges: len(journal.Edges)}
}

// checkEdits refuses an instruction that has come to use a value before its definition: the analyses would go round such a cycle for ever.
func (s *study) checkEdits() {
	journal, dom := s.graph.Func.Journal(), s.graph.Dom()
	check := func(v *ir.Value) {
		if v.Block() == nil || v.Op == ir.OpPhi || !dom.Reachable(v.Block()) {
			return
		}
		for _, arg := range v.Args() {
			require(dom.Available(arg, v), "%v uses %v, whose definition does not dominate it", v, arg)
		}
	}
	if s.edges != len(journal.Edges) {
		for v := range s.graph.Func.Instrs() {
			check(v)
		}
	}
	for _, edit := range journal.Edits()[s.edits:] {
		check(edit.Value)
	}
	s.edits, s.edges = len(journal.Edits()), len(journal.Edges)
}

// study returns f's analyses, which need a function that is complete.
func (f Func) study() *study {
	f.m.lock.Lock()
	defer f.m.lock.Unlock()
	require(!hasLostBody(f.ir), "@%s has no body", f.ir.Name())
	if f.m.studies[f.ir] == nil {
		require(!f.m.inFuncPass(), "a pass may study only its own function")
		err := verify.Func(f.ir)
		require(err == nil, "%v", err)
		graph := flow.New(f.ir)
		f.m.keepStudy(newStudy(f.m, graph, scev.New(graph), target.Of(f.ir)))
	}
	return f.m.studies[f.ir]
}

// ask is attempt for a question that needs a study which still holds.
func ask[T any](s *study, question func() T) (answer T) {
	if s == nil {
		return answer
	}
	return attempt(s.m, func() T {
		require(!s.ended, "a loop or an expression is used after the optimiser has run, or its function's body has been erased")
		require(!hasLostBody(s.graph.Func), "@%s has been erased, or its body has", s.graph.Func.Name())
		defer s.blameEdits()
		s.checkEdits()
		s.graph.Loops()
		return question()
	})
}

// blameEdits turns the panic of an analysis into what is wrong with its function, if anything is.
func (s *study) blameEdits() {
	cause := recover()
	if _, explained := cause.(misuse); cause != nil && !explained {
		err := verify.Func(s.graph.Func)
		require(err == nil, "%v", err)
	}
	if cause != nil {
		panic(cause)
	}
}

// askLoop is ask for a question about a loop that still exists.
func askLoop[T any](l Loop, question func() T) T {
	return ask(l.s, func() T {
		require(!l.loop.IsGone(), "a loop is used after an edit has removed it")
		return question()
	})
}

// A Loop is a natural loop: a header, and the blocks that lead back to it.
type Loop struct {
	s    *study
	loop *flow.Loop
}

// Loops yields f's loops, each after those that it holds.
func (f Func) Loops() iter.Seq[Loop] {
	s := attempt(f.m, f.study)
	return handles(ask(s, func() []*flow.Loop { return s.graph.Loops().InnerFirst() }), func(l *flow.Loop) Loop { return Loop{s, l} })
}

func (l Loop) block(find func() *ir.Block) Block {
	return askLoop(l, func() Block {
		if b := find(); b != nil {
			return Block{l.s.m, b}
		}
		return Block{}
	})
}

// Func returns the function that holds l.
func (l Loop) Func() Func { return ask(l.s, func() Func { return Func{l.s.m, l.s.graph.Func} }) }

// Header returns the block with which each trip starts.
func (l Loop) Header() Block { return l.block(func() *ir.Block { return l.loop.Header }) }

// Preheader returns the one block that enters l, if it leads nowhere else; or the zero Block.
// A loop [Pass] finds one wherever the control flow allows.
func (l Loop) Preheader() Block { return l.block(func() *ir.Block { return l.loop.Preheader() }) }

// Blocks yields l's blocks, the header first, with those of the loops in it.
func (l Loop) Blocks() iter.Seq[Block] {
	return handles(askLoop(l, func() []*ir.Block { return slices.Clone(l.loop.Blocks()) }), func(b *ir.Block) Block { return Block{l.s.m, b} })
}

// String names l by its function and its header, as in "@f, loop %test".
func (l Loop) String() string {
	if l.s == nil {
		return ""
	}
	return fmt.Sprintf("%v, loop %v", l.s.graph.Func.Value, l.loop.Header)
}

// Depth returns 1 for an outermost loop, 2 for one in that, and so on.
func (l Loop) Depth() int { return askLoop(l, func() int { return l.loop.Depth }) }

// Backedges returns how often l goes round again each time that it is entered, which is one less than the
// times that its header runs. The count is unsigned. If there is none, the error says why.
func (l Loop) Backedges() (Expr, error) {
	counts := askLoop(l, func() *scev.Counts { return l.s.scev.Backedges(l.loop) })
	switch {
	case counts == nil:
		return Expr{}, errors.New("gyre: the loop is missing, or a mistake in its use has been kept for Module.Verify")
	case counts.Exact != nil:
		return Expr{l.s, counts.Exact}, nil
	case counts.Why != nil:
		return Expr{}, errors.New(counts.Why.String())
	}
	return Expr{}, errors.New("the loop never ends")
}

// Recurrence reports whether an integer or pointer is start + step × the number of l's trip, counted from 0.
// A pointer's step is in bytes.
func (l Loop) Recurrence(v Value) (start, step Expr, ok bool) {
	e := l.Func().Evolution(v)
	if !askLoop(l, func() bool { return e.expr != nil && e.expr.IsAffine(l.loop) }) {
		return Expr{}, Expr{}, false
	}
	return Expr{l.s, e.expr.Start()}, Expr{l.s, e.expr.Step()}, true
}

// An Expr says how an integer or pointer is computed, in terms of values and the trips of loops.
// Its arithmetic wraps. Equal expressions of one function are ==.
type Expr struct {
	s    *study
	expr *scev.Expr
}

// Evolution returns the expression of an integer or pointer that f can use, and the zero Expr for any other type.
func (f Func) Evolution(v Value) Expr {
	s := attempt(f.m, f.study)
	return ask(s, func() Expr {
		if e := s.scev.Of(Builder{block: Block{f.m, f.ir.Entry()}}.use(v)); e != nil {
			return Expr{s, e}
		}
		return Expr{}
	})
}

// String returns e in LLVM's notation, such as {%a,+,4}<%loop>.
func (e Expr) String() string { return ask(e.s, func() string { return e.expr.String() }) }

// Type returns the type of e's values.
func (e Expr) Type() Type { return ask(e.s, func() Type { return Type{e.s.m, e.expr.Type} }) }

// Uint returns the value of a constant, read as unsigned, or nil for any other expression.
func (e Expr) Uint() *big.Int {
	if !ask(e.s, e.expr.IsConst) {
		return nil
	}
	return e.expr.Int.Big()
}

// Int returns the value of a constant, read as signed, or nil for any other expression.
func (e Expr) Int() *big.Int {
	if !ask(e.s, e.expr.IsConst) {
		return nil
	}
	return e.expr.Int.SignedBig()
}

// Add returns e + other. One of them may be a pointer.
func (e Expr) Add(other Expr) Expr {
	return ask(e.s, func() Expr {
		require(other.s == e.s && e.expr.Width() == other.expr.Width() && (!e.expr.Type.IsPtr() || !other.expr.Type.IsPtr()), "%v and %v cannot be added", e.expr, other.expr)
		return Expr{e.s, e.s.scev.Add(e.expr, other.expr)}
	})
}

// Mul returns e × other, for integers of one type.
func (e Expr) Mul(other Expr) Expr {
	return ask(e.s, func() Expr {
		require(other.s == e.s && e.expr.Type == other.expr.Type && e.expr.Type.IsInt(), "%v and %v cannot be multiplied", e.expr, other.expr)
		return Expr{e.s, e.s.scev.Mul(e.expr, other.expr)}
	})
}

// Resize truncates an integer to a type, or extends it as signed or unsigned.
func (e Expr) Resize(t Type, signed bool) Expr {
	return ask(e.s, func() Expr {
		require(e.s.m.unwrapType(t).IsInt() && e.expr.Type.IsInt(), "%v cannot be resized to %v", e.expr, t)
		return Expr{e.s, e.s.scev.Resize(e.expr, t.ir, signed)}
	})
}

// Expand returns a value that equals an expression where the builder is, which must be before an instruction.
// It uses values that exist where it can, hoists out of loops what it makes, and never traps.
// It fails, and that is no mistake, if the expression needs something that is not yet there.
func (b Builder) Expand(e Expr) (Value, bool) {
	v := ask(e.s, func() Value {
		require(b.next != nil && b.next.Func() == e.s.graph.Func && b.next.Op != ir.OpPhi, "an expression is expanded before an instruction of its function that is no phi")
		x := expand.New(e.s.scev, e.s.target)
		if !x.CanExpand(e.expr, b.next) {
			return Value{}
		}
		defer e.s.m.commit() // it may declare intrinsics
		expanded := x.Expand(e.expr, b.next)
		for _, edit := range e.s.graph.Func.Journal().Edits()[e.s.edits:] {
			e.s.m.touch(edit.Value)
		}
		return Value{e.s.m, expanded}
	})
	return v, v != Value{}
}
