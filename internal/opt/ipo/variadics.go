package ipo

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/globals"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/target"
)

// ExpandVariadics passes a local function its variable arguments as a pointer to them, so that it can be inlined.
//
//	call void (i32, ...) @f(i32 1, i32 %x, double %y)      =>      store %x and %y in %list;  call void @f(i32 1, ptr %list)
//	call void @llvm.va_start(ptr %ap)                      =>      store ptr %list, ptr %ap
//
// It is legal when all the calls are known, and the target's va_list is just such a pointer.
var ExpandVariadics = &pass.Pass{
	Name:    "expand-variadics",
	Summary: "pass variable arguments in a struct, where the target would",
	Module:  expandVariadics,
}

func expandVariadics(m *pass.Module) {
	x := globals.Build(m.Module, m.Workers())
	for _, f := range m.Definitions() {
		calls, all := x.CallsOf(f)
		hasOtherLayout := func(call *ir.Value) bool { return target.VariadicStruct(call) == nil }
		if !f.ValueType.Variadic || !all || len(calls) == 0 || !canChangeSignature(f, calls) || slices.ContainsFunc(calls, hasOtherLayout) {
			continue
		}
		change := reshaping{f: f, result: f.Result()}
		for i := range f.Params {
			change.keep(i)
		}
		list := change.add(m.Ptr(0))
		for _, start := range slices.DeleteFunc(slices.Collect(f.Instrs()), func(v *ir.Value) bool { return !isVAStart(v) }) {
			ir.Before(start).Store(list, start.Arg(0), list.Type.Align())
			start.Erase()
		}
		// What was said of the function's memory did not count its arguments.
		f.SetAttrs(withoutEffects(f.Attrs()))
		change.apply()
		for _, call := range calls {
			call.SetSiteAttrs(withoutEffects(call.Site().Attrs))
			call.DropFlags(ir.Tail)
			change.recall(call, []*ir.Value{storeVariadics(call)})
		}
		m.Count("functions expanded", 1)
	}
}

func withoutEffects(attrs ir.Attrs) ir.Attrs {
	attrs.Fn = attrs.Fn.Without(ir.Memory)
	return attrs
}

// storeVariadics puts a call's variable arguments on its caller's stack, and returns where.
func storeVariadics(call *ir.Value) *ir.Value {
	t, entry, b := target.VariadicStruct(call), call.Func().Entry(), ir.Before(call)
	list := ir.Builder{Block: entry, Next: entry.First()}.Alloca(t, t.Align()).SetName("list")
	for i, field := range t.Fields {
		b.Store(call.Arg(len(call.ElemType().Fields)+i), b.PtrOffset(ir.InBounds, list, t.Offset(i)), field.Align())
	}
	return list
}
