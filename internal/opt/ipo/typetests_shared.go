package ipo

import (
	"errors"
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// CrossDSOCheck writes the function by which other shared objects ask whether a pointer into this one belongs to a type.
//
//	define void @__cfi_check(i64 %id, ptr %p, ptr %data)      =>      switch %id: unless llvm.type.test(%p, id), call @__cfi_check_fail
//
// The front end leaves a stand-in of that name, and sets the module flag "Cross-DSO CFI". Across objects, a type is known by a number.
var CrossDSOCheck = &pass.Pass{
	Name:     "cross-dso-cfi",
	Summary:  "write __cfi_check, by which other shared objects test types",
	Required: true,
	Module:   writeCFICheck,
}

func writeCFICheck(m *pass.Module) {
	const page = 4096 // the runtime finds the function by the number of its page
	check, fail := m.Lookup("__cfi_check"), m.Lookup("__cfi_check_fail")
	if m.Flag("Cross-DSO CFI") == nil || check == nil {
		return
	}
	i64, ptr := m.Int(64), m.Ptr(0)
	hasType := func(g *ir.Global, params ...*ir.Type) bool {
		return g != nil && g.Func != nil && g.ValueType == m.FuncType(m.Void(), params, false)
	}
	if !hasType(check, i64, ptr, ptr) || !hasType(fail, ptr, ptr) {
		m.Fail(errors.New("the module flag \"Cross-DSO CFI\" needs void @__cfi_check(i64, ptr, ptr) and void @__cfi_check_fail(ptr, ptr)"))
	}
	f := check.Func
	f.DeleteBody()
	f.Define()
	f.Align = page
	id, pointer, data := f.Params[0], f.Params[1], f.Params[2]
	entry, failed, done := f.NewBlock("entry"), f.NewBlock("fail"), f.NewBlock("exit")
	dispatch := ir.AtEnd(entry).Switch(ir.AtEnd(entry).Freeze(id), failed)
	test := m.Declare("llvm.type.test", m.FuncType(m.Bool(), []*ir.Type{ptr, m.Primitive(ir.MetadataKind)}, false), ir.Attrs{})
	for _, number := range typeNumbers(m.Module) {
		b := ir.AtEnd(failed.Prev().NewAfter(""))
		b.CondBr(b.Call(test, pointer, m.MetaArg(number)), done, failed)
		dispatch.AddCase(number.Value(), b.Block)
	}
	ir.AtEnd(failed).Call(fail.Func, data, pointer)
	ir.AtEnd(failed).Br(done)
	ir.AtEnd(done).Ret()
}

// typeNumbers returns the types that are known by a number, in the order of the globals that belong to them.
func typeNumbers(m *ir.Module) (ids []*ir.Node) {
	var seen ir.Set
	for g := range m.Globals() {
		for _, a := range g.Meta.List() {
			if id := a.Node.Op(1); a.Kind == metaType && id != nil && id.Kind == ir.ConstNode && id.Value().Op == ir.OpInt && id.Value().Type.Bits == 64 && seen.Add(id.ID()) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

// SimplifyTypeTests answers the tests of addresses that have become constant, as they do when a constructor is inlined.
//
//	@vtable = constant [3 x ptr] …, !type !{i64 16, !"A"}
//	call i1 @llvm.type.test(ptr getelementptr (i8, ptr @vtable, i64 16), metadata !"A")      =>      true
//
// That is legal in any module, since others can only add members to a type. For the same reason no test is found false.
var SimplifyTypeTests = &pass.Pass{
	Name:    "simplify-type-tests",
	Summary: "fold the type tests of known vtables and functions",
	Module: func(m *pass.Module) {
		if !slices.ContainsFunc(m.Funcs, isTypeIntrinsic) {
			return
		}
		points := addressPoints(m.Module)
		m.Each(m.Definitions(), func(f *pass.Func) {
			for _, v := range slices.DeleteFunc(slices.Collect(f.Instrs()), func(v *ir.Value) bool { return !isTypeTest(v) }) {
				if base, offset := v.Arg(0).StripOffsets(); slices.Contains(points[v.Arg(1).Node()], addressPoint{base.Global(), offset}) {
					v.Replace(v.Type.Bool(true))
				}
			}
		})
	},
}
