package instcombine

import (
	"slices"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
)

// maxWeb bounds the phis and selects of a web.
const maxWeb = 12

// unwrapWeb lets a scalar, or a vector of floats, go round a loop as itself, where phis and selects pass it on as the bytes that sroa made of a copy.
//
//	%p = phi <4 x i8> [ bitcast %a, … ], [ %s, … ]; %s = select %c, %p, bitcast %b; bitcast %p to i32
//	=>   %p = phi i32 [ %a, … ], [ %s, … ]; %s = select %c, %p, %b
//
// It is legal when all that enters the web is a whole value of the type, so that no byte is poison on its own.
func (c *combiner) unwrapWeb(v *ir.Value) *ir.Value {
	isMember := func(x *ir.Value) bool { return x.Op == ir.OpPhi || x.Op == ir.OpSelect && x.Arg(0).Type.IsBool() }
	if !isMember(v.Arg(0)) || !isByteVector(v.Arg(0).Type) || !isScalarOfBytes(v.Type) && (!v.Type.IsFixedVector() || !v.Type.Elem.IsFloat()) {
		return nil
	}
	recast := func(constant *ir.Value) *ir.Value { return fold.Constant(v, []*ir.Value{constant}) }
	web := []*ir.Value{v.Arg(0)}
	for i := 0; i < len(web); i++ {
		for _, x := range web[i].AppendArgs(web[i].UserList()) {
			isCast := x.Op == ir.OpBitCast && (x.Type == v.Type || x.Arg(0).Type == v.Type)
			switch {
			case isCast || x.Type.IsBool() && web[i].Arg(0) == x || slices.Contains(web, x):
			case x.IsUndefOrPoison() || x.IsConst() && recast(x) != nil:
			case !isMember(x) || !c.dom.Reachable(x.Block()) || len(web) == maxWeb:
				return nil
			default:
				web = append(web, x)
			}
		}
	}
	scalars := map[*ir.Value]*ir.Value{}
	var scalar func(x *ir.Value) *ir.Value
	scalar = func(x *ir.Value) *ir.Value {
		switch {
		case scalars[x] != nil:
		case x.Op == ir.OpBitCast:
			return x.Arg(0)
		case x.IsUndefOrPoison():
			return v.Type.Zero() // which undef may be too
		case x.IsConst():
			return recast(x)
		case x.Op == ir.OpSelect:
			scalars[x] = ir.Before(x).Select(x.Arg(0), scalar(x.Arg(1)), scalar(x.Arg(2)))
		}
		return scalars[x]
	}
	phis := slices.DeleteFunc(slices.Clone(web), func(x *ir.Value) bool { return x.Op != ir.OpPhi })
	for _, phi := range phis {
		scalars[phi] = phi.Block().NewPhi(v.Type).NameAfter(phi, "")
	}
	for _, phi := range phis {
		for i, arg := range phi.Args() {
			scalars[phi].AddIncoming(scalar(arg), phi.Incoming(i))
		}
	}
	for _, x := range web {
		for _, user := range x.UserList() {
			if user.Op == ir.OpBitCast && user != v {
				c.pushUsers(user)
				user.ReplaceUses(scalar(x))
				c.push(user)
			}
		}
	}
	return scalar(v.Arg(0))
}
