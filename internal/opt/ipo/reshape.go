package ipo

import (
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
)

// A reshaping is a change to the signature of a function whose calls are all known. It drops variable arguments.
type reshaping struct {
	f      *ir.Func
	result *ir.Type // the old one, or void
	params []*ir.Value
	origin []int // the old position of each parameter, or [isNew]
}

const isNew = -1

func (r *reshaping) keep(i int) {
	r.params, r.origin = append(r.params, r.f.Params[i]), append(r.origin, i)
}

func (r *reshaping) add(t *ir.Type) *ir.Value {
	param := r.f.NewParam(t)
	r.params, r.origin = append(r.params, param), append(r.origin, isNew)
	return param
}

// attrs returns the attributes of the function or of a call, in their new places.
func (r *reshaping) attrs(old ir.Attrs) ir.Attrs {
	attrs := ir.Attrs{Fn: old.Fn, Ret: old.Ret, Params: make([]*ir.AttrSet, len(r.params))}
	for i, from := range r.origin {
		if from != isNew {
			attrs.Params[i] = old.Param(from)
		}
		if r.result.IsVoid() {
			attrs.Params[i] = attrs.Params[i].Without(ir.Returned)
		}
		if i > 1 {
			attrs.Params[i] = attrs.Params[i].Without(ir.StructRet) // which only the first two may have
		}
	}
	if r.result.IsVoid() {
		attrs.Ret = nil
	}
	return attrs
}

// apply changes the function. Each call must then be passed to recall.
func (r *reshaping) apply() {
	r.f.SetAttrs(r.attrs(r.f.Attrs()))
	r.f.Reshape(r.result, r.params, false)
	r.f.ForbidDebuggerCalls()
}

// recall replaces a call of the old signature. extra are the arguments for the new parameters.
func (r *reshaping) recall(old *ir.Value, extra []*ir.Value) {
	var args []*ir.Value
	for _, from := range r.origin {
		if from != isNew {
			args = append(args, old.Arg(from))
		} else {
			args, extra = append(args, extra[0]), extra[1:]
		}
	}
	call := rewrite.CallLike(old.Func(), old, old.Op, r.result, append(args, old.AppendArgs(nil)[old.NumCallArgs():]...))
	call.SetElemType(r.f.ValueType)
	call.SetSiteAttrs(r.attrs(old.Site().Attrs))
	if call.Type == old.Type {
		old.ReplaceUses(call)
	} else {
		old.ReplaceUses(old.Type.Placeholder())
		annotation.DropPoison(call)
		call.DropFlags(ir.FastMath)
		call.SetMeta(ir.MetaFPMath, nil)
	}
	if b := old.Block(); old.Op.IsTerminator() {
		old.Erase()
		b.Append(call)
	} else {
		ir.Before(old).Insert(call)
		old.Erase()
	}
}
