// Package rulestest proves peephole rules by exhaustion. For every way of giving a pattern small types,
// constants, predicates and flags, it builds the instructions, lets the rule rewrite them, and has the interpreter
// compare both sides on every input, poison included. Floating-point values are a sample that has each special case.
package rulestest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/rules"
)

// maxCases bounds the product of the choices for one assignment of types. Past it, only narrower types are tried.
const maxCases = 80_000

// shownInstances says which of the instances that a rule applies to are its examples, for each assignment of types.
var shownInstances = []int{1, 5, 30}

// Prove fails the test for each rule that is wrong on some input, or that never applies.
func Prove(t *testing.T, set *rules.Set) {
	t.Helper()
	for _, r := range set.Rules() {
		t.Run(r.Text, func(t *testing.T) {
			t.Parallel()
			if err := prove(set, r, nil); err != nil {
				t.Error(err)
			}
		})
	}
}

// Examples calls visit with a few functions for each rule, each of which returns an instruction that the rule applies to.
func Examples(set *rules.Set, visit func(*rules.Rule, *ir.Func)) {
	for _, r := range set.Rules() {
		// What is wrong with a rule is for Prove to report.
		_ = prove(set, r, func(f *ir.Func) { visit(r, f) })
	}
}

func prove(set *rules.Set, r *rules.Rule, visit func(*ir.Func)) error {
	if err := checkUndef(r); err != nil {
		return err
	}
	p := &prover{set: set, rule: r, module: ir.NewModule(), visit: visit, concrete: r.AsksFacts()}
	p.module.Layout, _ = ir.ParseLayout("n2:3:4:5") // cannot fail
	for types := range typings(p.module, r.Pattern) {
		p.types = types
		if p.fired && p.cases() > maxCases {
			continue
		}
		p.choices, p.shown = nil, 0
		for more := true; more && p.shown < slices.Max(shownInstances); more = p.advance() {
			if err := p.try(); err != nil {
				return err
			}
		}
	}
	if !p.fired {
		return fmt.Errorf("never applies")
	}
	return nil
}

// checkUndef refuses a rule that reads a value more often than the pattern did: each read of undef may differ.
func checkUndef(r *rules.Rule) error {
	reads := map[int]int{}
	var count func(n *rules.Node, by int)
	count = func(n *rules.Node, by int) {
		if n.Kind == rules.Variable || n.Kind == rules.Operation {
			reads[n.Slot] += by
		}
		for _, arg := range n.Args {
			if n.Kind == rules.Operation {
				count(arg, by)
			}
		}
	}
	count(r.Pattern, -1)
	count(r.Replacement, 1)
	for slot, excess := range reads {
		if slot != 0 && excess > 0 && !r.NeedsDefined(slot) {
			return fmt.Errorf("reads a value more often than before, which is wrong for undef")
		}
	}
	return nil
}

// A prover steps through the instances of a rule like an odometer: building one makes a series of choices.
type prover struct {
	set      *rules.Set
	rule     *rules.Rule
	module   *ir.Module
	types    map[*rules.Node]*ir.Type
	concrete bool // variables become constants, so that whatever is true of them is known
	visit    func(*ir.Func)

	choices []choice
	next    int
	fired   bool
	shown   int

	builder ir.Builder
	named   map[int]*ir.Value
	inputs  []*ir.Value
	pred    ir.Pred
}

type choice struct{ taken, of int }

func (p *prover) choose(n int) int {
	if p.next == len(p.choices) {
		p.choices = append(p.choices, choice{0, n})
	}
	p.next++
	return p.choices[p.next-1].taken
}

func (p *prover) advance() bool {
	for len(p.choices) > 0 {
		last := &p.choices[len(p.choices)-1]
		last.taken++
		if last.taken < last.of {
			return true
		}
		p.choices = p.choices[:len(p.choices)-1]
	}
	return false
}

// cases estimates the work for the present types. Building an instance costs more than evaluating one.
func (p *prover) cases() int {
	const buildCost = 8
	built, evaluated, seen := 1, 1, map[int]bool{}
	p.rule.Pattern.Walk(func(n *rules.Node) {
		t := p.types[n]
		switch {
		case t == nil || n.Slot != 0 && seen[n.Slot]:
		case n.Kind == rules.Variable && !p.concrete:
			evaluated *= len(samples(t)) + 1
		case n.Kind == rules.Operation:
			built *= len(subsets(n.Optional)) * max(len(predicates(n)), 1)
		case n.Kind != rules.Literal && n.Kind != rules.Real:
			built *= len(samples(t))
		}
		seen[n.Slot] = true
	})
	return built * (evaluated + buildCost)
}

func subsets(flags ir.Flags) []ir.Flags {
	all := []ir.Flags{0}
	for _, flag := range []ir.Flags{ir.NUW, ir.NSW, ir.Exact, ir.Disjoint, ir.NonNeg, ir.SameSign, ir.NoNaNs, ir.NoInfs} {
		for _, others := range slices.Clone(all) {
			if flags.Has(flag) {
				all = append(all, others|flag)
			}
		}
	}
	return all
}

func predicates(n *rules.Node) []ir.Pred {
	if _, derived := n.Derived(ir.EQ); derived {
		return nil
	}
	var list []ir.Pred
	for p := range ir.Pred(64) {
		if n.Preds.Has(p) {
			list = append(list, p)
		}
	}
	return list
}

// instance builds the pattern as the present choices say, in a function of its variables.
func (p *prover) instance() *ir.Value {
	f := p.module.NewFunc("example", p.module.FuncType(p.module.Void(), nil, false), 0)
	f.Define()
	p.builder, p.named, p.inputs, p.next = ir.Builder{Block: f.NewBlock("")}, map[int]*ir.Value{}, nil, 0
	root := p.build(p.rule.Pattern)
	p.builder.Ret(root)
	f.Reshape(root.Type, p.inputs, false)
	return root
}

func (p *prover) try() error {
	root := p.instance()
	defer p.module.Remove(func(g *ir.Global) bool { return g.Func.Intrinsic == ir.NoIntrinsic })
	b := ir.Before(root.Next())
	result := p.rule.Apply(root, root.AppendArgs(nil), facts.Query{}, &b)
	if result == nil {
		return nil
	}
	p.fired = true
	if !p.set.Offers(p.rule, root) {
		return fmt.Errorf("applies where its set would not try it")
	}
	if p.visit == nil {
		return p.compare(root, result)
	}
	p.shown++
	if slices.Contains(shownInstances, p.shown) {
		p.visit(p.instance().Func())
	}
	return nil
}

func (p *prover) build(n *rules.Node) *ir.Value {
	if v := p.named[n.Slot]; v != nil && n.Slot != 0 {
		return v
	}
	var v *ir.Value
	switch t := p.types[n]; {
	case n.Kind == rules.Operation:
		v = p.operation(n, t)
	case n.Kind == rules.Variable && !p.concrete:
		v = p.builder.Block.Func.NewParam(t)
		p.inputs = append(p.inputs, v)
	case n.Kind == rules.Variable:
		values := append(samples(t), t.Poison())
		v = values[p.choose(len(values))]
	case n.Kind == rules.Literal || n.Kind == rules.Real:
		v = n.Constant(t)
	default:
		values := samples(t)
		v = values[p.choose(len(values))]
	}
	p.named[n.Slot] = v
	return v
}

func (p *prover) operation(n *rules.Node, t *ir.Type) *ir.Value {
	optional := subsets(n.Optional)
	flags := n.Flags | optional[p.choose(len(optional))]
	pred, derived := n.Derived(p.pred)
	if preds := predicates(n); !derived && len(preds) > 0 {
		pred = preds[p.choose(len(preds))]
		if len(preds) > 1 {
			p.pred = pred
		}
	}
	var args []*ir.Value
	for i, arg := range n.Args {
		if isFlagOperand(n, i) && arg.Kind == rules.Variable {
			args = append(args, p.types[arg].Int(int64(p.choose(2))))
		} else {
			args = append(args, p.build(arg))
		}
	}
	switch {
	case n.Op.IsCompare():
		return p.builder.CmpWith(pred, flags, args[0], args[1])
	case n.Op == ir.OpCall:
		return p.builder.IntrinsicOf(n.Intrinsic, flags, t, args...)
	}
	return p.builder.Op(n.Op, flags, t, args...)
}
