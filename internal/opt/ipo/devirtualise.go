package ipo

import (
	"slices"

	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

// Devirtualise makes a virtual call direct when all the vtables that its object may have hold one function in the slot.
//
//	%ok = call i1 @llvm.type.test(ptr %vtable, metadata !"Shape")
//	call void @llvm.assume(i1 %ok)
//	%area = load ptr, ptr %vtable
//	call double %area(ptr %this)                                       =>      call double @Square.area(ptr %this)
//
// It is legal when the module is the whole program, and !vcall_visibility says of each of the type's vtables that no class
// outside the program derives from it. The slot of a pure virtual function does not count, since no call may reach it.
var Devirtualise = &pass.Pass{
	Name:    "wholeprogramdevirt",
	Summary: "call directly the virtual functions that have one implementation",
	Module:  devirtualise,
}

func devirtualise(m *pass.Module) {
	if !slices.ContainsFunc(m.Funcs, isTypeIntrinsic) {
		return
	}
	points := addressPoints(m.Module)
	m.Each(m.Definitions(), func(f *pass.Func) {
		for _, v := range slices.Collect(f.Instrs()) {
			for _, site := range virtualCallsOf(f, v) {
				if callee := soleImplementation(points[site.id], site.offset); callee != nil && callee.ValueType == site.call.ElemType() {
					callDirectly(site.call, callee)
					f.Count("calls devirtualised", 1)
				}
			}
		}
	})
}

// A virtualCall calls what lies at an offset from an address point of some type.
type virtualCall struct {
	call   *ir.Value
	id     *ir.Node
	offset int64
}

// virtualCallsOf returns the calls that an instruction shows to be virtual, by testing the type of a vtable.
func virtualCallsOf(f *pass.Func, v *ir.Value) (found []virtualCall) {
	switch {
	case v.Op != ir.OpCall || !isTypeIntrinsic(v.Callee()):
	case v.Callee().Name() == "llvm.type.checked.load" && isCheckedLoad(v) && v.Arg(1).Op == ir.OpInt:
		for member := range v.Users() {
			if member.Op == ir.OpExtractValue {
				for _, call := range callsThrough(member) {
					found = append(found, virtualCall{call, v.Arg(2).Node(), v.Arg(1).Int().Int64()})
				}
			}
		}
	case v.Callee().Name() == "llvm.type.test" && isTypeTest(v) && v.Arg(0).IsLocal(): // a public type may have any vtable
		return assumedCalls(f.Dom(), v, v.Arg(0), 0)
	}
	return found
}

// assumedCalls returns the calls through the slots at and beyond p, which lies at an offset from a tested vtable, where the test has been assumed.
func assumedCalls(dom *flow.DomTree, test, p *ir.Value, offset int64) (found []virtualCall) {
	for user := range p.Users() {
		switch {
		case !dom.Reachable(user.Block()):
		case user.Op == ir.OpGEP && user.Type.IsPtr():
			if step, isConstant := user.ConstOffset(); isConstant {
				found = append(found, assumedCalls(dom, test, user, offset+step)...)
			}
		case user.Op == ir.OpLoad && !user.Has(ir.Volatile):
			for _, call := range callsThrough(user) {
				holds := func(assume *ir.Value) bool {
					return assume.Intrinsic() == ir.Assume && assume.Arg(0) == test && dom.Available(assume, call)
				}
				if ir.Any(test.Users(), holds) {
					found = append(found, virtualCall{call, test.Arg(1).Node(), offset})
				}
			}
		}
	}
	return found
}

func callsThrough(pointer *ir.Value) []*ir.Value {
	return slices.DeleteFunc(pointer.UserList(), func(user *ir.Value) bool { return !user.Op.IsCall() || user.Called() != pointer })
}

// soleImplementation returns the only function that a call can find at an offset from some address points, or nil.
func soleImplementation(points []addressPoint, offset int64) (sole *ir.Func) {
	for _, point := range points {
		if !showsAllCalls(point.vtable, true) || !point.vtable.Constant || !point.vtable.HasDefinitiveInit() {
			return nil
		}
		switch f := point.slot(offset); {
		case f != nil && (f.Name() == "__cxa_pure_virtual" || f.Name() == "_purecall"):
		case f == nil || sole != nil && f != sole:
			return nil
		default:
			sole = f
		}
	}
	return sole
}

func callDirectly(call *ir.Value, callee *ir.Func) {
	call.SetArg(call.NumArgs()-1, callee.Value)
	if call.Loc == nil { // a call that can be inlined needs a location
		call.Loc = call.Func().UnknownLocation()
	}
}
