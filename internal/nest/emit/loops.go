package emit

import (
	"maps"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest"
	"github.com/gyre/gyre/internal/rewrite"
)

// A scope is code whose values can be used until it ends: the top, a loop's preheader, or its body.
type scope struct {
	at       ir.Builder
	isLoop   bool
	numbered map[operation]*ir.Value
	exprs    map[*nest.Expr]*ir.Value
}

func (e *emitter) push(at ir.Builder, isLoop bool) {
	e.scopes = append(e.scopes, &scope{at, isLoop, map[operation]*ir.Value{}, map[*nest.Expr]*ir.Value{}})
}

func (e *emitter) top() int { return len(e.scopes) - 1 }

// b returns the builder at the end of the code so far.
func (e *emitter) b() ir.Builder { return e.scopes[e.top()].at }

// moveTo makes the code go on at the end of a block.
func (e *emitter) moveTo(b *ir.Block) { e.scopes[e.top()].at.Block, e.scopes[e.top()].at.Next = b, nil }

// enter opens a scope in a new block, given the branch to it. What is hoisted out of it later goes before that.
func (e *emitter) enter(b *ir.Block, branch *ir.Value, isLoop bool) {
	at := e.b()
	e.scopes[e.top()].at.Next = branch
	at.Block, at.Next = b, nil
	e.push(at, isLoop)
}

func (e *emitter) newBlock(after *ir.Block, name string) *ir.Block {
	b := e.f.NewBlock(name)
	b.PlaceAfter(after)
	b.Origin = after.Origin
	return b
}

func (e *emitter) body(body []nest.Node) {
	for _, node := range body {
		switch node := node.(type) {
		case *nest.Loop:
			e.loop(node)
		case *nest.Stmt:
			if value := e.expr(node.Value); node.Var != nil {
				e.vars[node.Var] = value
			} else {
				e.store(node.Access, value)
			}
		}
	}
}

// loop emits a test, a preheader and a rotated loop. A guard has no back edge.
func (e *emitter) loop(l *nest.Loop) {
	start, limit := e.poly(l.Start), e.poly(l.Limits[0])
	for _, other := range l.Limits[1:] {
		limit = e.intrinsic(ir.SMin, limit, e.poly(other))
	}
	carried, before := e.carriedBy(l)
	outerVars, outerVector, wasLeftOver, depth := e.vars, e.vector, e.isLeftOver, len(e.scopes)

	test := e.b().Block
	preheader := e.newBlock(test, "nest.ph")
	header := e.newBlock(preheader, "nest.body")
	exit := e.newBlock(header, "nest.exit")
	if l.Source != nil {
		header.Origin = l.Source.Header.Origin // for later remarks to name
	}
	e.enter(preheader, e.b().CondBr(e.b().Cmp(ir.SLT, start, limit), preheader, exit), false)
	e.enter(header, e.b().Br(header), !l.IsGuard)

	// The counter is carried as the variables are, and comes first.
	before = slices.Insert(before, 0, start)
	phis := slices.Clone(before)
	for i, first := range before {
		if !l.IsGuard {
			phis[i] = e.phi(header, first, preheader)
		}
	}
	e.symbols[l.Counter], e.vars, e.known = phis[0], maps.Clone(outerVars), nil
	for i, v := range carried {
		e.vars[v] = phis[i+1]
	}
	if l.Lanes > 0 {
		e.vector = l
	}
	e.isLeftOver = e.isLeftOver || l.IsLeftOver
	hints := e.hintsOf(l)
	e.body(l.Body)

	after := []*ir.Value{e.b().Binary(ir.OpAdd, ir.NSW|ir.NUW, phis[0], e.Index.Int(l.Step))}
	for i, v := range carried {
		after = append(after, e.as(e.vars[v], before[i+1].Type))
	}
	latch := e.b().Block
	if l.IsGuard {
		e.b().Br(exit)
	} else {
		e.b().CondBr(e.b().Cmp(ir.SLT, after[0], limit), header, exit).SetMeta(ir.MetaLoop, hints)
		for i, phi := range phis {
			phi.AddIncoming(after[i], latch)
		}
	}
	exit.PlaceAfter(latch)
	e.scopes, e.vars, e.vector, e.isLeftOver = e.scopes[:depth], outerVars, outerVector, wasLeftOver
	e.known, e.group = nil, nil
	e.moveTo(exit)
	merge := func(i int) *ir.Value {
		phi := e.phi(exit, before[i], test)
		phi.AddIncoming(after[i], latch)
		return phi
	}
	if l.End != 0 {
		e.symbols[l.End] = merge(0)
	}
	for i, v := range carried {
		e.vars[v] = merge(i + 1)
	}
}

// carriedBy returns the variables that have values and that a loop assigns, with those values. Among lanes they are vectors.
func (e *emitter) carriedBy(l *nest.Loop) (carried []*nest.Var, values []*ir.Value) {
	_, assigned := nest.Vars(l)
	for _, v := range assigned {
		if value := e.vars[v]; value != nil {
			carried, values = append(carried, v), append(values, e.widened(value))
		}
	}
	return carried, values
}

// phi returns a new one of the scope in hand, with its first entry.
func (e *emitter) phi(b *ir.Block, first *ir.Value, from *ir.Block) *ir.Value {
	phi := b.NewPhi(first.Type)
	phi.AddIncoming(first, from)
	e.depths[phi] = e.top()
	return phi
}

// hintsOf returns a new loop's node, or nil. If it is innermost and parallel, its accesses get a group for the node to name.
func (e *emitter) hintsOf(l *nest.Loop) *ir.Node {
	m := e.f.Module()
	// The original's promise of parallel accesses named groups that the new ones are not in.
	hints := slices.DeleteFunc(slices.Clone(l.Hints), func(hint *ir.Node) bool { return strings.HasSuffix(hint.Op(0).AsString(), ".parallel_accesses") })
	var marks []*ir.Node
	if l.IsParallel && l.IsInnermost() && e.vector == nil {
		e.group = m.NewNode()
		e.group.Distinct = true
		marks = append(marks, m.Tuple(m.MetaString("llvm.loop.parallel_accesses"), e.group))
	}
	for _, hint := range hints {
		if !l.IsJammed && rewrite.JamPragmas.Asks(hint) {
			marks = append(marks, hint) // to be warned of
		}
	}
	role := "outer"
	if l.IsLeftOver {
		role = "remainder_outer"
	}
	if e.vector != nil || l.IsLeftOver && l.IsInnermost() {
		marks = append(marks, flow.NewHint(m, "llvm.loop.isvectorized", 1))
	}
	if e.vector != nil || e.isLeftOver {
		marks = append(marks, flow.NewHint(m, "llvm.loop.unroll.disable"), flow.NewHint(m, rewrite.NestDoneHint))
	}
	if len(marks) == 0 && !slices.ContainsFunc(hints, func(hint *ir.Node) bool { return hint.Op(0).AsString() != "" }) {
		return nil
	}
	return rewrite.JamPragmas.FollowUp(m, hints, role, marks...)
}
