package ipo

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// LowerTypeTests removes the intrinsics that ask whether a pointer belongs to a type, which no back end can compile.
//
//	@vtable = constant [3 x ptr] …, !type !{i64 16, !"A"}
//	%ok = call i1 @llvm.type.test(ptr %p, metadata !"A")      =>      (a function that compares %p with @vtable + 16)
//
// That is legal when the module is the whole program, and so has every global with !type. A test that is only assumed is a
// hint, and can always go. With <partial> the module is not the whole program: other tests stay, with a warning.
var LowerTypeTests = &pass.Pass{
	Name:     "lowertypetests",
	Summary:  "lower llvm.type.test and llvm.type.checked.load",
	Params:   "partial",
	Required: true,
	Module:   lowerTypeTests,
}

type typeTests struct {
	*pass.Module
	isWhole bool
	members map[*ir.Node][]addressPoint
	testers map[*ir.Node]*ir.Func
	empty   *ir.Global
	left    *ir.Func // the first with a test that had to stay
}

func isTypeIntrinsic(f *ir.Func) bool {
	names := [...]string{"llvm.type.test", "llvm.public.type.test", "llvm.type.checked.load", "llvm.type.checked.load.relative"}
	return f != nil && f.Intrinsic != ir.NoIntrinsic && slices.Contains(names[:], f.Name())
}

func isTypeTest(v *ir.Value) bool {
	return v.Op == ir.OpCall && isTypeIntrinsic(v.Callee()) && v.NumCallArgs() == 2 && v.Arg(1).Op == ir.OpMetadata && v.Type.IsBool()
}

func lowerTypeTests(m *pass.Module) {
	if !slices.ContainsFunc(m.Funcs, isTypeIntrinsic) {
		return
	}
	// Across shared objects, a test that fails here goes on to ask the others, by a function that gyre does not build.
	isWhole := !m.Args.Has("partial") && m.Flag("Cross-DSO CFI") == nil
	t := typeTests{Module: m, isWhole: isWhole, members: addressPoints(m.Module), testers: map[*ir.Node]*ir.Func{}}
	for _, f := range m.Definitions() {
		for _, v := range slices.Collect(f.Instrs()) {
			switch {
			case v.IsErased() || v.Op != ir.OpCall || !isTypeIntrinsic(v.Callee()):
			case isCheckedLoad(v):
				t.lowerCheckedLoad(v)
			case isTypeTest(v):
				t.lowerTest(v)
			}
		}
	}
	// Slots are now read by plain loads, so globaldce can no longer tell which virtual functions are called.
	for _, g := range m.Vars {
		g.Meta = g.Meta.With(metaVisibility, nil)
	}
	if t.left != nil {
		m.Printf("warning: %v checks the type of a pointer, which takes the whole program: link it and run lto<O2>, or leave the output to an LTO linker\n", t.left.Value)
	}
}

func (t *typeTests) lowerTest(test *ir.Value) {
	assumptions, isHint := assumptionsOf(test)
	switch {
	case isHint:
		// The type may have members outside the program, so it would be wrong to assume a comparison with those in it.
		for _, assume := range assumptions {
			assume.Erase()
		}
		test.Replace(test.Type.Bool(true))
	case test.Callee().Name() == "llvm.public.type.test":
		test.Replace(test.Type.Bool(true))
	case t.isWhole:
		test.Replace(t.ask(test, test.Arg(1).Node()))
	default:
		t.leave(test)
	}
}

// maxAssumedSteps bounds the instructions between a test and its assumptions.
const maxAssumedSteps = 64

// assumptionsOf returns the assumptions that rest on a test, and whether nothing else does.
func assumptionsOf(test *ir.Value) (assumptions []*ir.Value, only bool) {
	for derived, i := []*ir.Value{test}, 0; i < len(derived); i++ {
		for user := range derived[i].Users() {
			switch {
			case user.Intrinsic() == ir.Assume:
				if !slices.Contains(assumptions, user) {
					assumptions = append(assumptions, user)
				}
			case user.Op != ir.OpPhi && !user.Op.IsPure() || len(derived) == maxAssumedSteps:
				return nil, false
			case !slices.Contains(derived, user):
				derived = append(derived, user)
			}
		}
	}
	return assumptions, true
}

// lowerCheckedLoad turns the pair of a vtable's slot and a test of the vtable into a load and a call.
func (t *typeTests) lowerCheckedLoad(call *ir.Value) {
	readsTest := func(user *ir.Value) bool {
		return user.Op != ir.OpExtractValue || user.Indices()[0] == 1 && user.IsUsed()
	}
	isValid := t.Bool().Bool(true)
	if ir.Any(call.Users(), readsTest) {
		if !t.isWhole {
			t.leave(call)
			return
		}
		isValid = t.ask(call, call.Arg(2).Node())
	}
	b, vtable, pointer := ir.Before(call), call.Arg(0), call.Type.Member(0)
	// Where the test fails the slot may not exist, and must not be read: the program is about to report the fault in its own way.
	slot := b.GEP(0, t.Int(8), vtable, call.Arg(1))
	if !isValid.IsConst() {
		slot = b.Select(isValid, slot, t.emptySlot(pointer))
	}
	var callee *ir.Value
	if call.Callee().Name() == "llvm.type.checked.load.relative" {
		callee = b.GEP(0, t.Int(8), vtable, b.Load(t.Int(32), slot, 4))
	} else {
		callee = b.Load(pointer, slot, pointer.Align())
	}
	call.Replace(b.InsertValue(b.InsertValue(call.Type.Poison(), callee, 0), isValid, 1))
}

// emptySlot returns an address from which a pointer can be read.
func (t *typeTests) emptySlot(pointer *ir.Type) *ir.Value {
	if t.empty == nil {
		t.empty = t.NewVar("empty.slot", pointer, 0)
		t.empty.Init, t.empty.Constant, t.empty.Linkage = pointer.Zero(), true, ir.Private
	}
	return t.empty.Value
}

func (t *typeTests) leave(test *ir.Value) {
	if t.left == nil {
		t.left = test.Func()
	}
}

// ask calls, in the place of a test, the function that compares a pointer with each member of a type.
func (t *typeTests) ask(test *ir.Value, id *ir.Node) *ir.Value {
	pointer := test.Arg(0)
	if t.testers[id] == nil {
		f := t.NewFunc("type.test", t.FuncType(t.Bool(), []*ir.Type{pointer.Type}, false), t.Layout.CodeSpace)
		f.Linkage, f.UnnamedAddr = ir.Internal, ir.GlobalUnnamedAddr
		f.SetAttrs(ir.Attrs{Fn: t.WithKinds(t.AttrSet(ir.NoEffects.Attr()), ir.NoUnwind, ir.WillReturn)})
		f.Define()
		b, found := ir.AtEnd(f.NewBlock("")), t.Bool().Bool(false)
		for _, member := range t.members[id] {
			found = b.Or(found, b.Cmp(ir.EQ, f.Params[0], b.Cast(ir.OpAddrSpaceCast, member.address(), pointer.Type)))
		}
		b.Ret(found)
		t.testers[id] = f
	}
	return ir.Before(test).Call(t.testers[id], pointer)
}
