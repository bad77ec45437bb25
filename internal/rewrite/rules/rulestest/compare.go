package rulestest

import (
	"fmt"
	"math"
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/interp"
	"github.com/gyre/gyre/internal/ir"
)

// ample is more steps, and more memory, than any instance of a rule takes.
const ample = 1 << 20

// compare has the interpreter run an instruction and its replacement, which follows it, on every input.
func (p *prover) compare(root, result *ir.Value) error {
	if result.Type != root.Type {
		return fmt.Errorf("makes a %v of a %v", result.Type, root.Type)
	}
	f, domains := root.Func(), map[*ir.Value][]interp.Cell{}
	for _, input := range p.inputs {
		domains[input] = []interp.Cell{{Poison: true}}
		for _, c := range samples(input.Type) {
			if !root.Has(ir.Reassoc) || !isExtreme(c) {
				domains[input] = append(domains[input], interp.Cell{Bits: c.Int().Uint64()})
			}
		}
	}
	ret, pair := root.Block().Term(), p.module.Struct(false, root.Type, root.Type)
	ret.SetArg(0, ir.Before(ret).InsertValue(ir.Before(ret).InsertValue(pair.Poison(), root, 0), result, 1))
	params := slices.Clone(p.inputs)
	for slot, v := range p.named {
		if slot != 0 && v.IsInstr() && !p.concrete && mayHaveOtherFlags(v) {
			params = append(params, poisonOnRequest(v))
			domains[params[len(params)-1]] = []interp.Cell{{Bits: 0}, {Bits: 1}}
		}
	}
	f.Reshape(pair, params, false)
	p.module.Commit() // the intrinsics that were declared

	machine, args := interp.New(p.module, interp.Concrete, nil), make([]interp.Value, len(params))
	var tryFrom func(i int) error
	tryFrom = func(i int) error {
		if i == len(params) {
			return judge(machine, root, args)
		}
		for domain := domains[params[i]]; len(domain) > 0; domain = domain[1:] {
			args[i] = domain[:1]
			if err := tryFrom(i + 1); err != nil {
				return err
			}
		}
		return nil
	}
	return tryFrom(0)
}

// isExtreme reports whether a number is so large or so small that regrouping may lose all of a result, as reassoc allows.
func isExtreme(c *ir.Value) bool {
	const moderate = 16
	x, _ := c.AsFloat()
	return math.Abs(x) > moderate || x != 0 && math.Abs(x) < 1.0/moderate
}

// mayHaveOtherFlags reports whether an instruction that a replacement can keep might be poison by a flag that the pattern does not mention.
func mayHaveOtherFlags(v *ir.Value) bool {
	return facts.PropagatesPoison(v, 0) && v.Op.AllowedFlags() != 0 && (v.Op != ir.OpSelect || v.Type.IsFloat())
}

// poisonOnRequest returns a new parameter that makes an instruction poison for its users.
func poisonOnRequest(v *ir.Value) *ir.Value {
	request := v.Func().NewParam(v.Module().Bool())
	guarded := ir.After(v).Select(request, v.Type.Poison(), v.Type.Zero())
	v.ReplaceUses(guarded)
	guarded.SetArg(2, v)
	return request
}

// judge checks on one input that the replacement refines the instruction: where that is undefined or poison, more is allowed.
func judge(machine *interp.Machine, root *ir.Value, args []interp.Value) error {
	pair, stop := machine.Run(root.Func(), interp.Options{Steps: ample, Memory: ample}, func() []interp.Value { return args })
	switch {
	case stop != nil && stop.Cause == interp.Undefined && !root.Precedes(stop.At):
	case stop != nil:
		return fmt.Errorf("on %+v, %w in\n%s", args, stop, asm.FuncText(root.Func()))
	case !pair[0].Poison && (pair[1].Poison || !areAlike(root, pair[0].Bits, pair[1].Bits)):
		return fmt.Errorf("on %+v, %+v becomes %+v in\n%s", args, pair[0], pair[1], asm.FuncText(root.Func()))
	}
	return nil
}

// areAlike reports whether two results are the same, but for the bits of a NaN, under nsz the sign of a zero, and under reassoc the rounding.
func areAlike(root *ir.Value, before, after uint64) bool {
	if before == after || !root.Type.IsFloat() {
		return before == after
	}
	x, _ := root.Type.Const(apint.New(root.Type.Bits, before)).AsFloat()
	y, _ := root.Type.Const(apint.New(root.Type.Bits, after)).AsFloat()
	if root.Has(ir.Reassoc) {
		const tolerance = 1e-4
		dividesByZero := math.IsInf(x, 0) && math.IsInf(y, 0) && root.Has(ir.NoSignedZeros)
		if dividesByZero || x != 0 && math.Abs(x-y) <= tolerance*min(math.Abs(x), math.Abs(y)) {
			return true
		}
	}
	return math.IsNaN(x) && math.IsNaN(y) || x == y && root.Has(ir.NoSignedZeros)
}
