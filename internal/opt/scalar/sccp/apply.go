package sccp

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/facts"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// stateRanges records the ranges of a function's parameters and result, and which are not null, as attributes, for later passes.
func (f *body) stateRanges() {
	attrs := f.Attrs()
	with := func(set *ir.AttrSet, c cell, t *ir.Type) *ir.AttrSet {
		switch {
		case c.level == nonNull:
			return f.Module().WithKinds(set, ir.NonNull)
		case c.level == bounded && !set.Has(ir.RangeAttr):
			return f.Module().WithAttrs(set, ir.RangeAttrOf(c.bounds(t)))
		}
		return set
	}
	for i, param := range f.Params {
		attrs = attrs.WithParam(i, with(attrs.Param(i), f.cells[i], param.Type))
	}
	attrs.Ret = with(attrs.Ret, f.result, f.Result())
	f.SetAttrs(attrs)
}

// apply puts the constants in place of their values, uses the ranges, and removes the edges and blocks that are never reached.
func (f *body) apply(on *pass.Func) {
	replaced, cut := 0, false
	var signed []*ir.Value
	replace := func(v *ir.Value) {
		if c := f.cells[v.ID()].constant(v.Type); c != nil && v.IsUsed() {
			v.ReplaceUses(c)
			replaced++
			if rewrite.IsDead(v) {
				v.Erase()
			}
		}
	}
	for _, param := range f.Params {
		replace(param)
	}
	for b := range f.Blocks() {
		if !f.reached.Has(b.ID()) {
			cut = true
			continue
		}
		for v := range b.Instrs() {
			replace(v)
			if !v.IsErased() && f.useRanges(v) {
				signed = append(signed, v)
			}
		}
	}
	// The replacements have no cells, so they wait until all have been read.
	for _, v := range signed {
		v.Replace(rewrite.Unsigned(v))
	}
	for _, b := range slices.Collect(f.Blocks()) {
		switch {
		case !f.reached.Has(b.ID()) || f.allEdges.Has(b.ID()):
			continue
		case f.onlyEdge[b.ID()] == nil:
			rewrite.MakeUnreachable(b.Term())
		default:
			rewrite.KeepEdge(b, f.onlyEdge[b.ID()])
		}
	}
	if cut {
		rewrite.DeleteUnreachable(f.Func)
	}
	on.Count("values replaced", replaced)
	on.Count("operations made unsigned", len(signed))
}

// useRanges gives an instruction the flags that its operands' ranges allow,
// and reports whether it is a signed operation whose operands are never negative.
func (f *body) useRanges(v *ir.Value) (mayBeUnsigned bool) {
	if !v.Op.IsIntBinary() && !v.Op.IsCast() || !hasRanges(v.Arg(0).Type) || f.cell(v.Arg(0)).level == overdefined {
		return false
	}
	x := f.bounds(v.Arg(0))
	switch v.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl:
		v.AddFlags(facts.WrapFlags(v.Op, x, f.bounds(v.Arg(1))))
	case ir.OpSDiv, ir.OpSRem:
		return x.IsNonNegative() && f.bounds(v.Arg(1)).IsNonNegative()
	case ir.OpAShr, ir.OpSExt, ir.OpSIToFP:
		return x.IsNonNegative()
	}
	return false
}
