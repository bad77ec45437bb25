package upgrade

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/verify"
)

// A Call is a call, invoke or callbr that is being read. Its slices are scratch space, and it has attributes for each argument.
type Call struct {
	ir.CallSite
	Flags     ir.Flags
	Signature *ir.Type
	Callee    *ir.Value
	Args      []*ir.Value
	// SizedLifetime says that the call was a lifetime marker of the old form, which any pointer could have. It needs [Lifetime].
	SizedLifetime bool
}

// DebugIntrinsic returns the record that has replaced an llvm.dbg.* function.
func DebugIntrinsic(name string) (ir.RecordKind, bool) {
	if rest, ok := strings.CutPrefix(name, "llvm.dbg."); ok {
		return ir.RecordKindNamed("dbg_" + rest)
	}
	return 0, false
}

// IsOutdated reports whether a declaration is of an intrinsic under an older name or type.
func IsOutdated(name string, signature *ir.Type) bool {
	id := ir.IntrinsicNamed(name)
	if !id.IsKnown() {
		_, isDebug := DebugIntrinsic(name)
		return isDebug
	}
	if current := id.Name(signature); current != "" {
		return current != name
	}
	_, _, ok := oldArguments(id, len(signature.Fields))
	return ok
}

// oldArguments says how an older form of an intrinsic differs, given its number of arguments:
// which one it has since lost (or -1), and how many flags it has gained.
func oldArguments(id ir.Intrinsic, count int) (lost, gained int, ok bool) {
	switch {
	case id.IsLifetime() && count == 2:
		return 0, 0, true
	case (id == ir.MaskedLoad || id == ir.MaskedGather) && count == 4:
		return 1, 0, true
	case (id == ir.MaskedStore || id == ir.MaskedScatter) && count == 4:
		return 2, 0, true
	case id.IsMemOp() && count == 5:
		return 3, 0, true
	case (id == ir.Ctlz || id == ir.Cttz) && count == 1:
		return -1, 1, true
	case id == ir.ObjectSize && (count == 2 || count == 3):
		return -1, 4 - count, true
	}
	return 0, 0, false
}

// Intrinsic brings up to date a call to an intrinsic that is outdated or not declared, and returns the name to declare.
func (c *Call) Intrinsic(name string) (string, error) {
	id := ir.IntrinsicNamed(name)
	if !id.IsKnown() {
		return name, nil
	}
	if id.Name(c.Signature) == "" {
		if err := c.arguments(id); err != nil {
			return "", err
		}
	}
	if name = id.Name(c.Signature); name == "" {
		return "", fmt.Errorf("%v cannot have type %v", id, c.Signature)
	}
	return name, nil
}

// arguments gives a call the arguments that its intrinsic has now.
func (c *Call) arguments(id ir.Intrinsic) error {
	m := c.Signature.Module
	lost, gained, ok := oldArguments(id, len(c.Args))
	if !ok {
		return nil
	}
	if !id.IsMemOp() { // what was said of the old call need not hold of the new
		clear(c.Attrs.Params)
	}
	if c.SizedLifetime = id.IsLifetime(); lost > 0 {
		if err := c.keepAlignment(id, lost); err != nil {
			return err
		}
	}
	if lost >= 0 {
		c.Args, c.Attrs.Params = slices.Delete(c.Args, lost, lost+1), slices.Delete(c.Attrs.Params, lost, lost+1)
	}
	for range gained {
		c.Args, c.Flags = append(c.Args, m.Bool().Zero()), 0
	}
	if id.IsLifetime() || id.IsMemOp() {
		c.Attrs.Fn = nil
	}
	params := make([]*ir.Type, len(c.Args))
	for i, arg := range c.Args {
		params[i] = arg.Type
	}
	c.Signature = m.FuncType(c.Signature.Elem, params, false)
	return nil
}

// keepAlignment turns an alignment argument into attributes of the pointers before it.
func (c *Call) keepAlignment(id ir.Intrinsic, at int) error {
	arg := c.Args[at]
	if arg.Op != ir.OpInt || !arg.IsZero() && (!arg.Int().IsPowerOfTwo() || arg.Int().BitLen() > 32) {
		return fmt.Errorf("the alignment of %v must be a constant power of two", id)
	}
	align := arg.Int().Uint64()
	if align == 0 && (id == ir.MaskedGather || id == ir.MaskedScatter) {
		data := c.Signature.Elem
		if id == ir.MaskedScatter {
			data = c.Args[0].Type
		}
		align = uint64(data.Scalar().Align())
	}
	for i := range at {
		isData := i == 0 && (id == ir.MaskedStore || id == ir.MaskedScatter)
		if align != 0 && !isData && c.Args[i].Type.Scalar().IsPtr() {
			c.Attrs.Params[i] = arg.Module().WithAttrs(c.Attrs.Params[i], ir.Attr{Kind: ir.Align, Int: align})
		}
	}
	return nil
}

// Finish does what remains for a call to an intrinsic from f, given the name that it was called by.
func (c *Call) Finish(f *ir.Func, name string) {
	c.elementType(name)
	f.Suspends = f.Suspends || strings.HasPrefix(name, "llvm.coro.suspend")
}

// elementType states what an argument of an intrinsic points to, where the pointer's own type once did.
// If that cannot be told, the verifier refuses the call.
func (c *Call) elementType(name string) {
	if c.Callee.Op != ir.OpFunc || c.Callee.AsFunc().Intrinsic != ir.OtherIntrinsic {
		return
	}
	m := c.Callee.Module()
	i, typed := verify.TypedArgument(name)
	if !typed || i >= len(c.Args) || c.Attrs.Params[i].Has(ir.ElementType) {
		return
	}
	// The name spells out the pointer's type, as in llvm.arm.ldrex.p0i16.
	_, width, _ := strings.Cut(name, ".p0i")
	bits, err := strconv.ParseUint(width, 10, 8)
	var pointee *ir.Type
	switch target := c.Args[i].AsFunc(); {
	case err == nil && bits > 0:
		pointee = m.Int(int(bits))
	case target != nil && strings.Contains(name, ".p0f_"):
		pointee = target.ValueType // what a statepoint calls
	default:
		return
	}
	c.Attrs.Params[i] = m.WithAttrs(c.Attrs.Params[i], ir.Attr{Kind: ir.ElementType, Type: pointee})
}

// CallBr replaces a callbr that, as in LLVM 14, passes the addresses of its indirect targets as its last arguments.
func CallBr(f *ir.Func, old *ir.Value) *ir.Value {
	targets, site := old.Blocks()[1:], *old.Site()
	kept := old.NumCallArgs() - len(targets)
	if len(targets) == 0 || kept < 0 || site.Bundles != nil || old.ElemType().Variadic || old.Called().Op != ir.OpAsm {
		return old
	}
	code, args := *old.Called().Asm(), old.AppendArgs(nil)
	constraints := strings.Split(code.Constraints, ",")
	firstLabel := len(constraints) - strings.Count(code.Constraints, "~") - len(targets)
	isAddressOf := func(arg *ir.Value, b *ir.Block) bool { return arg.Op == ir.OpBlockAddress && arg.AddressedBlock() == b }
	if firstLabel < 0 || strings.Contains(code.Constraints, "!") || !slices.EqualFunc(args[kept:len(args)-1], targets, isAddressOf) {
		return old
	}
	for i := range targets {
		constraints[firstLabel+i] = "!" + constraints[firstLabel+i]
	}
	code.Constraints = strings.Join(constraints, ",")
	site.Attrs.Params = ir.TrimParams(site.Attrs.Params[:min(kept, len(site.Attrs.Params))])

	v := f.NewInstr(ir.OpCallBr, old.Type, append(args[:kept], f.Module().InlineAsm(code))...)
	v.SetElemType(f.Module().FuncType(old.Type, old.ElemType().Fields[:kept], false))
	v.SetSite(&site)
	for _, b := range old.Blocks() {
		v.AddSucc(b)
	}
	old.Erase()
	return v
}

// Lifetime moves an upgraded lifetime marker to the alloca behind its pointer. Without one, it means nothing now.
func Lifetime(marker *ir.Value) {
	const maxCasts = 32 // also ends the cycles of unreachable code
	object := marker.Arg(0)
	for range maxCasts {
		isCast := object.Op == ir.OpBitCast || object.Op == ir.OpAddrSpaceCast || object.Op == ir.OpGEP
		for i := 1; isCast && i < object.NumArgs(); i++ {
			isCast = object.Arg(i).IsZero()
		}
		if isCast {
			object = object.Arg(0)
		}
	}
	switch {
	case object.Op == ir.OpAlloca && object.Type == marker.Arg(0).Type:
		marker.SetArg(0, object)
		marker.SetSite(new(ir.CallSite))
		marker.SetAttachments(nil)
	case object.Op == ir.OpAlloca && marker.Op == ir.OpCall:
		ir.Before(marker).Intrinsic(marker.Intrinsic(), object)
		fallthrough
	case marker.Op == ir.OpCall:
		marker.Erase()
	}
}
