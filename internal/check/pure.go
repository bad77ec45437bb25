package check

import (
	"slices"

	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
)

// isPure reports whether passes may move, merge or drop a call.
func (c contract) isPure() bool { return c.effects().Anywhere()&ir.Write == 0 && !c.has(ir.NoReturn) }

// calleeName is what an unknown function is called in messages, and what its answers are drawn from.
func calleeName(callee *ir.Func) string {
	if callee == nil {
		return "a function pointer"
	}
	return callee.Value.String()
}

// A pureCallee is an unknown function, as called by one type.
type pureCallee struct{ name, typ string }

// pureContracts gathers what all the pure calls of each unknown function say, in both versions. A pass may merge
// two calls whose attributes differ, so an answer must not depend on which of them is asking.
func (c *comparison) pureContracts() map[pureCallee]contract {
	all := map[pureCallee]contract{}
	for _, version := range [...]*version{c.before, c.after} {
		for _, f := range version.Definitions() {
			for v := range f.Instrs() {
				if !v.Op.IsCall() {
					continue
				}
				callee := v.Called().AsFunc()
				if callee != nil && (!callee.IsDeclaration() || callee.Intrinsic != ir.NoIntrinsic) {
					continue
				}
				if own := c.appendContract(nil, v, callee); own.isPure() {
					key := pureCallee{calleeName(callee), v.ElemType().String()}
					all[key] = all[key].joined(own)
				}
			}
		}
	}
	return all
}

// joined returns c with whatever more another contract says.
func (c contract) joined(other contract) contract {
	for _, attrs := range other {
		if !slices.ContainsFunc(c, attrs.Equal) {
			c = append(c, attrs)
		}
	}
	return c
}

// wasPure reports whether a call of a replay stands for a pure one. A pass that merges two calls keeps only
// the attributes that they share, so a call that is no event of the original may have lost what says so.
func (w *world) wasPure(call interp.Call, s *site) bool {
	if !w.replaying || s.pureCallee == nil {
		return false
	}
	for _, e := range w.script[w.next:] {
		if e.is(s.what, call.Args) {
			return false
		}
		if !e.optional {
			break
		}
	}
	return true
}

// A question is a pure call, as far as its answer depends on it.
type question struct {
	contract contract
	seed     dice
	vague    bool // it rests on something that is not defined
}

func (w *world) ask(call interp.Call, s *site) question {
	q := question{contract: s.pureCallee, seed: w.in.seed.withText(s.name)}
	if q.contract == nil { // it was reached through a pointer
		q.contract = s.contract
	}
	for i, arg := range call.Args {
		t := call.Site.Arg(i).Type
		for _, cell := range arg {
			if q.vague = q.vague || !cell.IsDefined(); !holdsPointers(t) {
				q.seed = q.seed.with(cell.Bits)
			}
		}
		if t.IsPtr() && q.contract.argAccess(i)&ir.Read != 0 {
			if first := w.image(arg[0], 1, 0); len(first.data) > 0 {
				q.seed, q.vague = q.seed.with(uint64(first.data[0])), q.vague || first.open[0] != 0
			}
		}
	}
	return q
}

// answerPurely answers a pure call: it is no event, and depends only on what it may read.
func (w *world) answerPurely(call interp.Call, s *site, result interp.Value) {
	q, t := w.ask(call, s), call.Site.Type
	copy(result, w.attachAll(w.in.value(w.m, &q.seed, t, q.contract.resultAttrs(), func() uint64 { return w.in.keyedBuffer(s.name, nil) }), t))
	if q.vague && !w.replaying {
		w.m.Forget(result, t)
	}
	q.contract.giveReturned(call, result)
}
