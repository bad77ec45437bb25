package main

import (
	"strings"

	"github.com/gyre/gyre"
)

func (fr *frame) call(e *call) gyre.Value {
	switch meaning := meaningOf(e.callee).(type) {
	case builtin:
		return fr.builtin(meaning, e)
	case *typ:
		fields := each(e.args, fr.value)
		return fr.b.Aggregate(fr.irType(meaning), fields...)
	case *function:
		args := each(e.args, fr.value)
		return fr.b.Call(fr.functions[meaning], append([]gyre.Value{fr.ptr.Zero()}, args...)...)
	}
	callee, args := fr.value(e.callee), each(e.args, fr.value)
	code, environment := fr.b.Extract(callee, codeField), fr.b.Extract(callee, environmentField)
	return fr.b.CallPointer(fr.irType(e.typ), code, append([]gyre.Value{environment}, args...)...)
}

func (fr *frame) builtin(name builtin, e *call) gyre.Value {
	args := each(e.args, fr.value)
	switch name {
	case "len":
		return fr.b.Extract(args[0], lengthField)
	case "str":
		return fr.b.Call(fr.str, args[0])
	}
	formats := make([]string, len(args))
	for i, arg := range e.args {
		switch arg.typeOf() {
		case intType:
			formats[i] = "%lld"
		case boolType:
			formats[i], args[i] = "%s", fr.b.Select(args[i], fr.m.CString("true"), fr.m.CString("false"))
		default:
			formats[i], args[i] = "%s", fr.b.Extract(args[i], dataField)
		}
	}
	format := fr.m.CString(strings.Join(formats, " ") + "\n")
	return fr.b.Call(fr.printf, append([]gyre.Value{format}, args...)...)
}
