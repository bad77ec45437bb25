package ipo

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal/annotation"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// A reshaping is a change to the signature of a function whose calls are all known. It drops variable arguments.
type reshaping struct {
	f       *ir.Func
	result  *ir.Type // the old one, void, or what is left of a struct
	members []int    // of that struct, which are left; if there is one, it is the result
	params  []*ir.Value
	origin  []int // the old position of each parameter, or [isNew]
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

// keepMembers narrows the result to some members of a struct, unless they are none or all.
func (r *reshaping) keepMembers(members []int) {
	if len(members) == 0 || len(members) == r.result.NumMembers() {
		return
	}
	fields := make([]*ir.Type, len(members))
	for i, member := range members {
		fields[i] = r.result.Member(member)
	}
	r.members, r.result = members, fields[0]
	if len(fields) > 1 {
		r.result = r.f.Module().Struct(false, fields...)
	}
}

// returnFrom replaces a return of the old result.
func (r *reshaping) returnFrom(ret *ir.Value) {
	b := fold.Before(ret)
	switch len(r.members) {
	case 0:
		b.Ret()
	case 1:
		b.Ret(b.ExtractValue(ret.Arg(0), r.members[0]))
	default:
		result := r.result.Poison()
		for i, member := range r.members {
			result = b.InsertValue(result, b.ExtractValue(ret.Arg(0), member), i)
		}
		b.Ret(result)
	}
}

// redirectMembers makes the extractvalues of an old call's result take their members from a new call's.
func (r *reshaping) redirectMembers(old, call *ir.Value) {
	for _, user := range slices.Collect(old.Users()) {
		path := slices.Clone(user.Indices())
		path[0] = slices.Index(r.members, path[0])
		if len(r.members) == 1 {
			path = path[1:]
		}
		if len(path) == 0 {
			user.Replace(call)
		} else {
			user.SetArg(0, call)
			user.SetIndices(path)
		}
	}
}

// attrs returns the attributes of the function or of a call, in their new places.
func (r *reshaping) attrs(old ir.Attrs) ir.Attrs {
	attrs := ir.Attrs{Fn: old.Fn, Ret: old.Ret, Params: make([]*ir.AttrSet, len(r.params))}
	for i, from := range r.origin {
		if from != isNew {
			attrs.Params[i] = old.Param(from)
		}
		if r.result.IsVoid() || r.members != nil {
			attrs.Params[i] = attrs.Params[i].Without(ir.Returned)
		}
		if i > 1 {
			attrs.Params[i] = attrs.Params[i].Without(ir.StructRet) // which only the first two may have
		}
	}
	if r.result.IsVoid() || r.members != nil {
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
		if r.members != nil {
			r.redirectMembers(old, call)
		}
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
