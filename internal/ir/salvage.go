package ir

import (
	"slices"
	"strconv"
	"strings"
)

// These bound the records that salvaging builds, which grow with each erased instruction.
const (
	maxExprLen      = 64
	maxRecordValues = 8
)

// maxSharedLen bounds the salvaged expressions that are interned. A longer one is seldom made twice, and often
// only a step on the way to the next, which the module would keep for ever.
const maxSharedLen = 16

const (
	argOp        = "DW_OP_LLVM_arg"
	stackValueOp = "DW_OP_stack_value"
)

// A Dwarf is a program for a debugger's stack machine, which computes a value that the code does not.
//
// The machine has one type, a word of the size of an address. Of a narrower value only the low bits are
// right, since a register may hold anything above them; so an operation that reads the high bits extends first.
type Dwarf struct {
	words  []string
	values []*Value // what each DW_OP_LLVM_arg stands for
}

// FitsDwarf reports whether a debugger can compute with a type.
func (t *Type) FitsDwarf() bool {
	return (t.IsInt() || t.IsPtr()) && t.BitSize() <= t.Module.Ptr(0).BitSize()
}

// Op appends operators and their operands.
func (d *Dwarf) Op(words ...string) { d.words = append(d.words, words...) }

// Const pushes a number.
func (d *Dwarf) Const(n int64) {
	op := "DW_OP_constu"
	if n < 0 {
		op = "DW_OP_consts"
	}
	d.Op(op, strconv.FormatUint(uint64(n), 10))
}

// Push pushes a value whose type fits.
func (d *Dwarf) Push(v *Value) {
	if v.Op == OpInt {
		d.Const(v.Int().Int64())
	} else {
		d.refer(v)
	}
}

func (d *Dwarf) refer(v *Value) {
	if !slices.Contains(d.values, v) {
		d.values = append(d.values, v)
	}
	d.Op(argOp, strconv.Itoa(slices.Index(d.values, v)))
}

// Offset adds a constant to the top of the stack.
func (d *Dwarf) Offset(n int64) {
	switch {
	case n > 0:
		d.Op("DW_OP_plus_uconst", strconv.FormatInt(n, 10))
	case n < 0:
		d.Op("DW_OP_constu", strconv.FormatUint(-uint64(n), 10), "DW_OP_minus")
	}
}

// Add adds a value to the top of the stack.
func (d *Dwarf) Add(v *Value) {
	if v.Op == OpInt {
		d.Offset(v.Int().Int64())
	} else {
		d.Push(v)
		d.Op("DW_OP_plus")
	}
}

// Scale multiplies the top of the stack by a constant.
func (d *Dwarf) Scale(n int64) {
	if n != 1 {
		d.Const(n)
		d.Op("DW_OP_mul")
	}
}

// Extend makes all the bits of the top of the stack right, which is of type t.
func (d *Dwarf) Extend(t *Type, signed bool) {
	switch spare := t.Module.Ptr(0).BitSize() - t.BitSize(); {
	case spare == 0:
	case signed:
		d.Const(spare)
		d.Op("DW_OP_shl")
		d.Const(spare)
		d.Op("DW_OP_shra")
	default:
		d.Const(1<<t.BitSize() - 1)
		d.Op("DW_OP_and")
	}
}

func (d *Dwarf) pushExtended(v *Value, signed bool) {
	d.Push(v)
	if v.Op != OpInt || !signed && v.Int().IsNegative() {
		d.Extend(v.Type, signed)
	}
}

// append appends words whose DW_OP_LLVM_args stand for values. Each value is pushed by push.
func (d *Dwarf) append(words []string, values []*Value, push func(*Value)) bool {
	for i := 0; i < len(words); i++ {
		if words[i] != argOp {
			d.Op(words[i])
			continue
		}
		i++
		if i == len(words) {
			return false
		}
		n, err := strconv.ParseUint(words[i], 10, 8)
		if err != nil || int(n) >= len(values) {
			return false
		}
		push(values[n])
	}
	return true
}

// isPrefix reports whether the program starts by pushing its only value, which a plain record does unasked.
func (d *Dwarf) isPrefix() bool {
	return len(d.values) == 1 && d.words[0] == argOp && !slices.Contains(d.words[1:], argOp)
}

// Substitute makes r compute one of its values by a program, and reports whether it could.
func (r *Record) Substitute(old *Value, program *Dwarf) bool {
	if r.Expr == nil {
		return false
	}
	computation, fragment := r.Expr.Words()
	if slices.Contains(computation, "DW_OP_LLVM_entry_value") || slices.Contains(computation, "DW_OP_LLVM_implicit_pointer") {
		return false
	}
	if !slices.Contains(computation, argOp) {
		computation = slices.Concat([]string{argOp, "0"}, computation)
	}
	// An expression that computes something names the memory at the result, unless it ends in DW_OP_stack_value.
	isBare := len(computation) == 2
	namesMemory := r.Kind == DbgDeclare || !isBare && computation[len(computation)-1] != stackValueOp

	d := Dwarf{words: make([]string, 0, len(computation)+len(program.words)+1+len(fragment))}
	wellFormed := d.append(computation, r.Values(), func(v *Value) {
		if v == old {
			d.append(program.words, program.values, d.refer)
		} else {
			d.refer(v)
		}
	})
	fits := len(d.words) <= maxExprLen && 0 < len(d.values) && len(d.values) <= maxRecordValues
	if !wellFormed || !fits || namesMemory && !d.isPrefix() {
		return false
	}
	r.ArgList = !d.isPrefix()
	if !r.ArgList {
		d.words = d.words[2:]
	}
	if isBare && !namesMemory && len(d.words) > 0 {
		d.Op(stackValueOp)
	}
	if words := append(d.words, fragment...); len(words) <= maxSharedLen {
		r.Expr = old.Module().Expression(words...)
	} else {
		r.Expr = old.Module().NewNode()
		r.Expr.SetExpression(words)
	}
	r.SetValues(d.values...)
	return true
}

// Salvage makes r do without an instruction: it computes that from its operands, or else says that the variable cannot be read.
func (r *Record) Salvage(v *Value) {
	if r.Address() == v {
		r.SetAssignment(r.AssignID(), v.Type.Placeholder(), r.AddressExpr())
	}
	if !slices.Contains(r.Values(), v) {
		return
	}
	// The bytes of a variable are the same in any type, so long as nothing is computed from them.
	if (v.Op == OpBitCast || v.Op == OpFreeze) && v.Arg(0) != nil && v.Arg(0) != v && !r.ArgList && r.Expr != nil {
		if computation, _ := r.Expr.Words(); len(computation) == 0 {
			r.SetValues(v.Arg(0))
			return
		}
	}
	var program Dwarf
	if !program.compute(v) || !r.Substitute(v, &program) {
		r.Kill()
	}
}

// SalvageRecords makes all debug records do without an instruction, which is about to go or to change its value.
func (v *Value) SalvageRecords() {
	for _, r := range v.watchersIn(make([]*Record, 0, usualWatchers)) {
		r.Salvage(v)
	}
}

// wrappingOps are the operations whose low bits depend only on the low bits of their operands.
var wrappingOps = [NumOps]string{OpSub: "DW_OP_minus", OpMul: "DW_OP_mul", OpAnd: "DW_OP_and", OpOr: "DW_OP_or", OpXor: "DW_OP_xor"}

// compute writes the program for an instruction, and reports whether there is one.
func (d *Dwarf) compute(v *Value) bool {
	isReadable := func(arg *Value) bool { return arg != nil && arg != v && !arg.IsUndefOrPoison() && arg.Type.FitsDwarf() }
	if len(v.args) == 0 || v.Op == OpPhi || !v.AllArgs(isReadable) {
		return false
	}
	x := v.Arg(0)
	switch {
	case !v.Type.FitsDwarf():
		return false
	case v.Op == OpFreeze || v.Op == OpBitCast:
		d.refer(x)
	case v.Op == OpZExt || v.Op == OpSExt || v.Op == OpTrunc || v.Op == OpPtrToInt || v.Op == OpIntToPtr:
		d.refer(x)
		if v.Type.BitSize() < x.Type.BitSize() {
			d.Extend(v.Type, false)
		} else if v.Type.BitSize() > x.Type.BitSize() {
			d.Extend(x.Type, v.Op == OpSExt)
		}
	case v.Op == OpGEP:
		return d.address(v)
	case v.Op == OpICmp:
		d.compare(v.Pred(), x, v.Arg(1))
	case v.Op.IsIntBinary():
		return d.binary(v.Op, x, v.Arg(1))
	default:
		return false
	}
	return true
}

func (d *Dwarf) binary(op Op, x, y *Value) bool {
	both := func(signed bool, word string) {
		d.pushExtended(x, signed)
		d.pushExtended(y, signed)
		d.Op(word)
	}
	// The machine divides with a sign, which a narrower operand does not reach.
	isNarrow := x.Type.BitSize() < x.Module().Ptr(0).BitSize()
	switch {
	case op == OpAdd:
		d.Push(x)
		d.Add(y)
	case wrappingOps[op] != "":
		d.Push(x)
		d.Push(y)
		d.Op(wrappingOps[op])
	case op == OpShl:
		d.Push(x)
		d.pushExtended(y, false)
		d.Op("DW_OP_shl")
	case op == OpLShr:
		both(false, "DW_OP_shr")
	case op == OpAShr:
		both(true, "DW_OP_shra")
	case op == OpSDiv || op == OpUDiv && isNarrow:
		both(op == OpSDiv, "DW_OP_div")
	case op == OpURem && isNarrow:
		both(false, "DW_OP_mod")
	default:
		return false
	}
	return true
}

func (d *Dwarf) compare(p Pred, x, y *Value) {
	word := x.Module().Ptr(0).BitSize()
	for _, operand := range [...]*Value{x, y} {
		d.pushExtended(operand, p.IsSigned())
		if p.IsUnsigned() && x.Type.BitSize() == word {
			// The machine compares with a sign. Flipping that bit turns one order into the other.
			d.Const(-1 << (word - 1))
			d.Op("DW_OP_xor")
		}
	}
	d.Op("DW_OP_" + strings.TrimLeft(p.String(), "us"))
}

func (d *Dwarf) address(gep *Value) bool {
	steps, fixed := gep.GEPSteps(make([]GEPStep, 0, 4))
	var offset int64
	d.refer(gep.Arg(0))
	for _, step := range steps {
		offset += step.Offset
		if step.Index != nil {
			d.pushExtended(step.Index, true)
			d.Scale(step.Stride)
			d.Op("DW_OP_plus")
		}
	}
	d.Offset(offset)
	return fixed
}
