package gyre

import "github.com/gyre/gyre/internal/ir"

// Call calls a function, by its own type and [CallConv]. An argument takes its parameter's [ByVal] and, with that, its [Align].
func (b Builder) Call(callee Func, args ...Value) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		require(callee.m == b.block.m, "a function is missing, or belongs to another module")
		return at.Insert(b.call(ir.OpCall, callee.Type(), callee.Address(), args))
	}, callee, valueList(args))
}

// CallPointer calls the function that a pointer holds, which must take just these arguments.
func (b Builder) CallPointer(result Type, pointer Value, args ...Value) Value {
	return b.build(func(at ir.Builder) *ir.Value {
		signature := at.Module().FuncType(b.block.m.unwrapResult(result), ir.TypesOf(b.useAll(args)), false)
		return at.Insert(b.call(ir.OpCall, Type{b.block.m, signature}, pointer, args))
	}, result, pointer)
}

// CallAs calls a pointer or [Module.InlineAsm] by a function type, which may be variadic.
func (b Builder) CallAs(signature Type, callee Value, args ...Value) Value {
	return b.build(func(at ir.Builder) *ir.Value { return at.Insert(b.call(ir.OpCall, signature, callee, args)) }, signature, callee)
}

// Invoke ends the block with a call, as for [Builder.CallAs], that goes on at normal, or at unwind if the callee throws.
func (b Builder) Invoke(signature Type, callee Value, normal, unwind Block, args ...Value) Value {
	return b.branchingCall(ir.OpInvoke, signature, callee, []Block{normal, unwind}, args)
}

// CallBr ends the block with inline assembly that falls through to the first of the targets, or jumps to another.
func (b Builder) CallBr(signature Type, assembly Value, targets []Block, args ...Value) Value {
	return b.branchingCall(ir.OpCallBr, signature, assembly, targets, args)
}

func (b Builder) branchingCall(op ir.Op, signature Type, callee Value, targets []Block, args []Value) Value {
	return b.end(func(at ir.Builder) *ir.Value {
		call := b.call(op, signature, callee, args)
		for _, to := range targets {
			call.AddSucc(b.target(to))
		}
		return at.Insert(call)
	}, signature, callee)
}

func (b Builder) call(op ir.Op, signature Type, callee Value, args []Value) *ir.Value {
	t, called := b.block.m.unwrapSignature(signature), b.pointer(callee)
	require(len(args) == len(t.Fields) || len(args) > len(t.Fields) && t.Variadic, "%v takes %d arguments, not %d", called, len(t.Fields), len(args))
	for i, param := range t.Fields {
		b.typed(args[i], param)
	}
	call := b.block.ir.Func.NewInstr(op, t.Elem, append(b.useAll(args), called)...)
	call.SetElemType(t)
	b.block.m.followCallee(call)
	return call
}

// followCallee makes a direct call pass its arguments as the callee expects them.
func (m *Module) followCallee(call *ir.Value) {
	if f := call.Called().AsFunc(); f != nil {
		setConvention(call, f.CC)
		m.followByVal(call)
	}
}

// followByVal repeats on a call which arguments are copied, and how the copies are aligned. LLVM's code generators take the other
// attributes from the callee if the call lacks them, but not that alignment, so the callee would look in another part of the stack.
func (m *Module) followByVal(call *ir.Value) {
	if call.Callee() == nil {
		return
	}
	for i, param := range m.allAttrs(call.Called()).Params {
		for _, a := range param.List() {
			if param.Has(ir.ByVal) && (a.Kind == ir.ByVal || a.Kind == ir.Align) {
				call.SetSiteAttrs(m.edited(call.Site().Attrs, attrPlace(i), a, true))
			}
		}
	}
}

func (m *Module) directCalls(function *ir.Value) (calls []*ir.Value) {
	for _, u := range m.globalUses(function) {
		if u.user.Op.IsCall() && u.user.Called() == function {
			calls = append(calls, u.user)
		}
	}
	return calls
}

// Callee returns the function that v calls directly and by its own type, or the zero Func.
func (v Value) Callee() Func {
	return read(v, func(x *ir.Value) Func { return v.m.function(x.Callee()) })
}

// Args returns the arguments of a call, invoke or callbr.
func (v Value) Args() []Value {
	if !v.Op().IsCall() {
		return nil
	}
	n := v.ir.NumCallArgs()
	return v.Operands()[:n:n]
}

// A Bundle is an operand bundle, such as "funclet" or "deopt".
type Bundle struct {
	Tag      string
	Operands []Value
}

// AddBundle gives a call an operand bundle.
func (v Value) AddBundle(tag string, operands ...Value) {
	v.editInstr(func(call *ir.Value, b Builder) {
		require(call.Op.IsCall(), "%v is no call", call)
		call.AddBundle(tag, b.useAll(operands)...)
	}, valueList(operands))
}

// Bundles returns a call's operand bundles.
func (v Value) Bundles() (bundles []Bundle) {
	if !v.Op().IsCall() {
		return nil
	}
	rest := v.Operands()[v.ir.NumCallArgs():]
	for _, bundle := range v.ir.Site().Bundles {
		n := bundle.NumArgs
		bundles, rest = append(bundles, Bundle{bundle.Tag, rest[:n:n]}), rest[n:]
	}
	return bundles
}

// An Asm is a piece of inline assembly.
type Asm struct {
	Text, Constraints string
	SideEffect        bool // it does more than the constraints say
	AlignStack        bool
	Intel             bool // the syntax
	Unwind            bool // it may throw
}

// InlineAsm returns a value to call in order to run assembly.
func (m *Module) InlineAsm(asm Asm) Value {
	return m.newValue(func() *ir.Value { return m.ir.InlineAsm(ir.Asm(asm)) })
}

// InlineAsm returns the content of an [OpAsm], and the zero Asm for any other value.
func (v Value) InlineAsm() Asm {
	if v.Op() != OpAsm {
		return Asm{}
	}
	return Asm(*v.ir.Asm())
}
