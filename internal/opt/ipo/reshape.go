package ipo

import (
	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
)

// A reshaping is a change to the signature of a function whose calls are all known. It drops variable arguments.
type reshaping struct {
	f      *ir.Func
	result *ir.Type // the old one, or void
	params []*ir.Value
	origin []int // the old position of each parameter, or -1 if it is new
}

func (r *reshaping) keep(i int) {
	r.params, r.origin = append(r.params, r.f.Params[i]), append(r.origin, i)
}

func (r *reshaping) add(t *ir.Type) *ir.Value {
	param := r.f.NewParam(t)
	r.params, r.origin = append(r.params, param), append(r.origin, -1)
	return param
}

// attrs returns the attributes of the function or of a call, in their new places.
func (r *reshaping) attrs(old ir.Attrs) ir.Attrs {
	attrs := ir.Attrs{Fn: old.Fn, Ret: old.Ret, Params: make([]*ir.AttrSet, len(r.params))}
	for i, from := range r.origin {
		if from >= 0 {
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
}

// recall replaces a call of the old signature. added are the arguments for the new parameters.
func (r *reshaping) recall(old *ir.Value, added []*ir.Value) {
	var args []*ir.Value
	for _, from := range r.origin {
		if from >= 0 {
			args = append(args, old.Arg(from))
		} else {
			args, added = append(args, added[0]), added[1:]
		}
	}
	call := old.Func().NewInstr(old.Op, r.result, append(args, old.AppendArgs(nil)[old.NumCallArgs():]...)...)
	site := *old.Site()
	site.Attrs, call.Loc = r.attrs(site.Attrs), old.Loc
	call.SetSite(&site)
	call.SetElemType(r.f.ValueType)
	call.SetAttachments(old.Attachments())
	call.SetFlags(old.Flags())
	for _, succ := range old.Blocks() {
		call.AddSucc(succ)
	}
	if call.Type == old.Type {
		old.ReplaceUses(call.NameAfter(old, ""))
	} else {
		old.ReplaceUses(old.Type.Placeholder())
		annotation.DropPoison(call)
		call.DropFlags(ir.FastMath)
		call.SetMeta(ir.MetaFPMath, nil)
	}
	b, next := old.Block(), old.Next()
	if next == nil {
		old.Erase()
		b.Append(call)
	} else {
		ir.Before(old).Insert(call)
		old.Erase()
	}
}
