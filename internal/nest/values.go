package nest

import (
	"slices"

	"github.com/gyre/gyre/internal/analysis/legal"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/nest/poly"
	"github.com/gyre/gyre/internal/rewrite/lanes"
	"github.com/gyre/gyre/internal/why"
)

// instruction lifts one that is neither a phi nor a terminator. Arithmetic waits until something needs it, since most of it only makes addresses.
func (x *lifter) instruction(v *ir.Value) {
	switch id := v.Intrinsic(); {
	case v.Op == ir.OpLoad && v.IsSimple() && lanes.IsElement(v.Type):
		x.load(v)
	case v.Op == ir.OpStore && v.IsSimple() && lanes.IsElement(v.AccessType()):
		x.store(x.affine(v, v.Address(), poly.Const(0), v.AccessType(), v.Align()), x.valueOf(v.Arg(0)))
	case (id == ir.Memset || id == ir.Memcpy) && !v.IsVolatileIntrinsic() && x.when == nil:
		x.bytewise(v)
	case id.IsMarker() && !id.IsLifetime() && !v.IsUsed():
	case !legal.CanMove(v) || v.MayRead() || x.when != nil && !legal.CanSpeculate(v):
		x.refuse(why.Because("NotPlain", v, "%v is neither plain arithmetic, nor a plain load or store", v))
	case !legal.CanRecompute(v):
		x.values[v] = x.once(v)
	}
}

// once lifts a freeze, whose users must all see one value. If its operand is poison any will do, such as that of the operand's polynomial.
func (x *lifter) once(v *ir.Value) *Expr {
	if x.canHoist(v) {
		return outside(x.need(v))
	} else if v.Op == ir.OpFreeze && v.Type.IsInt() && !v.Type.IsBool() && v.Type.Bits <= x.Index.Bits {
		if p := x.polyOf(x.s.Of(v.Arg(0))); p.IsValid() {
			return &Expr{Kind: Index, Type: v.Type, Poly: p}
		}
	}
	return x.temporary(x.operation(v))
}

func (x *lifter) load(v *ir.Value) {
	x.passLoad(v)
	if a := x.access(v, v.Address(), poly.Const(0), v.Type, v.Align()); a != nil {
		x.values[v] = x.temporary(LoadOf(a))
		return
	}
	x.lookups = append(x.lookups, v)
	x.values[v] = &Expr{Kind: Lookup, Type: v.Type, Instr: v, Args: []*Expr{x.valueOf(v.Address()), x.condition()}}
}

func (x *lifter) affine(instr, pointer *ir.Value, further poly.Poly, t *ir.Type, align int64) *Access {
	a := x.access(instr, pointer, further, t, align)
	if a == nil {
		x.refuse(why.Because("NotAffine", instr, "the address of %v is not affine", instr))
	}
	return a
}

func (x *lifter) store(a *Access, value *Expr) {
	a.Array.IsWritten, x.hasStored = true, true
	x.add(&Stmt{Access: a, Value: value})
}

// bytewise lifts a memset or a memcpy as the loop that it may well have been.
func (x *lifter) bytewise(call *ir.Value) {
	length, byteType := x.exactly(x.s.Of(call.Arg(2)), false), call.Module().Int(8)
	if !x.isAffine(length) {
		x.refuse(why.Because("NotAffine", call, "the length of %v is not affine", call))
	}
	x.unlessEmpty(length, func() {
		l := x.newLoop(length)
		x.inside(l, func() {
			var value *Expr
			if call.Intrinsic() == ir.Memset {
				value = x.valueOf(call.Arg(1))
			} else {
				value = x.temporary(LoadOf(x.affine(call, call.Arg(1), poly.Of(l.Counter), byteType, 1)))
			}
			x.store(x.affine(call, call.Arg(0), poly.Of(l.Counter), byteType, 1), value)
		})
	})
}

// temporary evaluates an expression here, and returns what stands for its value from now on.
func (x *lifter) temporary(e *Expr) *Expr {
	v := &Var{e.Type}
	x.assign(v, e)
	read := ReadOf(v)
	x.temporaries[v] = read
	return read
}

func (x *lifter) assign(v *Var, e *Expr) { x.add(&Stmt{Var: v, Value: e}) }

func (x *lifter) add(node Node) { *x.body = append(*x.body, node) }

func outside(v *ir.Value) *Expr { return &Expr{Kind: Outside, Type: v.Type, Instr: v} }

// valueOf returns the expression of a value that the walk has passed.
func (x *lifter) valueOf(v *ir.Value) *Expr {
	if x.values[v] != nil {
		return x.values[v]
	}
	var e *Expr
	switch {
	case !x.isInside(v):
		e = outside(v)
	case x.taken[v] != nil && !x.leavesLoop(v):
		e = x.valueOf(x.taken[v])
	case v.Op == ir.OpPhi:
		e = x.indexOf(v)
	default:
		e = x.operation(v)
	}
	x.values[v] = e
	return e
}

func (x *lifter) leavesLoop(phi *ir.Value) bool {
	from := x.taken[phi].Block()
	return x.isInside(x.taken[phi]) && x.loops.Of(from) != nil && !x.loops.Of(from).Contains(phi.Block())
}

// indexOf returns a counter, or what one has come to after its loop.
func (x *lifter) indexOf(phi *ir.Value) *Expr {
	// All its uses share the result, so that may rest only on the loops around the phi, and not on those around the first use.
	atUse := x.around
	defer func() { x.around = atUse }()
	for n := len(atUse); n > 0 && (atUse[n-1].Source == nil || !atUse[n-1].Source.Defines(phi)); n-- {
		x.around = atUse[:n-1]
	}
	if !phi.Type.IsPtr() {
		if p := x.polyOf(x.s.Of(phi)); p.IsValid() {
			return &Expr{Kind: Index, Type: phi.Type, Poly: p}
		}
	} else if base, offset := x.place(phi); base != nil {
		return &Expr{Kind: Index, Type: phi.Type, Poly: offset, Instr: base}
	}
	x.refuse(why.Because("NotAffine", phi, "%v is not affine", phi))
	return nil
}

func (x *lifter) operation(v *ir.Value) *Expr {
	e := &Expr{Kind: Op, Type: v.Type, Instr: v, Flags: v.Flags()}
	if x.regrouped[v] {
		e.Flags &= ir.FastMath
	}
	for _, arg := range v.Args() {
		e.Args = append(e.Args, x.valueOf(arg))
	}
	if !lanes.IsElement(v.Type) || slices.ContainsFunc(e.Args, func(arg *Expr) bool { return !lanes.IsElement(arg.Type) }) {
		x.refuse(why.Because("NotScalar", v, "%v works on a vector or a structure", v))
	}
	return e
}

// float lets the loads of arrays that nothing writes be made where they are needed, as arithmetic is. So it makes no
// difference whether licm has hoisted one. Other temporaries move down to their first use, or go if they have none.
func (x *lifter) float() {
	for _, s := range All[*Stmt](x.Body...) {
		if read := x.temporaries[s.Var]; read != nil && s.Value.Kind == Load && s.Touch() == nil {
			*read = *s.Value
		}
	}
	results := make([]Node, len(x.Results))
	for i, r := range x.Results {
		results[i] = &Stmt{Value: r.Value}
	}
	x.Body = x.settle(x.Body, results)

	isLive := map[*Access]bool{}
	stmts := All[*Stmt](slices.Concat(x.Body, results)...)
	for _, e := range Exprs(stmts...) {
		isLive[e.Access] = true
	}
	for _, s := range stmts {
		isLive[s.Access] = true
	}
	for _, array := range x.Arrays {
		array.accesses = slices.DeleteFunc(array.accesses, func(a lifted) bool { return !isLive[a.Access] })
	}
}

// settle is float's second half, for one body and the statements that come after it.
func (x *lifter) settle(body, after []Node) []Node {
	var settled []Node
	for _, node := range slices.Backward(body) {
		at := 0
		switch node := node.(type) {
		case *Loop:
			node.Body = x.settle(node.Body, nil)
		case *Stmt:
			if x.temporaries[node.Var] == nil {
				break
			} else if !Mentions(node.Var, slices.Concat(settled, after)...) {
				continue
			}
			for copied := node.Value.Var; copied != nil && at < len(settled) && !Mentions(node.Var, settled[at]) && !Mentions(copied, settled[at]); {
				at++
			}
		}
		settled = slices.Insert(settled, at, node)
	}
	return settled
}
