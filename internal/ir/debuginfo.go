package ir

import (
	"slices"
	"strconv"
)

// maxExprLen bounds the DIExpressions that salvaging builds, which grow with each erased instruction.
const maxExprLen = 128

// Scope returns the scope of a location, lexical block or variable.
func (n *Node) Scope() *Node {
	if n != nil && n.Kind == LocationNode {
		return n.Ops[0]
	}
	return n.Field("scope").Ref
}

// InlinedAt returns the call that a location was inlined into, or nil.
func (n *Node) InlinedAt() *Node { return n.Op(1) }

// Location returns a debug location.
func (m *Module) Location(line, column uint32, scope, inlinedAt *Node) *Node {
	return m.Unique(&Node{Kind: LocationNode, Line: line, Column: column, Ops: []*Node{scope, inlinedAt}})
}

// Subprogram returns f's debug description, or nil.
func (f *Func) Subprogram() *Node { return f.Meta.Get(MetaDbg) }

// UnknownLocation returns a location at line 0 of f, or nil if f has no debug info.
// A call needs at least this in a function that has.
func (f *Func) UnknownLocation() *Node {
	if f.Subprogram() == nil {
		return nil
	}
	return f.Module().Location(0, 0, f.Subprogram(), nil)
}

// MergeLocations returns the location for one instruction that does the work of two.
func (f *Func) MergeLocations(a, b *Node) *Node {
	switch {
	case a == b:
		return a
	case a == nil || b == nil || a.InlinedAt() != b.InlinedAt() || a.Scope() != b.Scope():
		return f.UnknownLocation()
	case a.Line == b.Line:
		return f.Module().Location(a.Line, 0, a.Scope(), a.InlinedAt())
	}
	return f.Module().Location(0, 0, a.Scope(), a.InlinedAt())
}

// Expression returns the DIExpression of the given operators and numbers.
func (m *Module) Expression(words ...string) *Node {
	fields := make([]Field, len(words))
	for i, word := range words {
		fields[i].Text = word
	}
	return m.Unique(&Node{Kind: SpecialNode, Text: "DIExpression", Fields: fields})
}

// Words returns the operators and numbers of a DIExpression: the computation, and any closing fragment.
func (n *Node) Words() (computation, fragment []string) {
	words := make([]string, len(n.Fields))
	for i, field := range n.Fields {
		words[i] = field.Text
	}
	if at := slices.Index(words, "DW_OP_LLVM_fragment"); at >= 0 {
		return words[:at:at], words[at:]
	}
	return words, nil
}

func (f *Func) salvageRecords(v *Value) {
	if f.debug == nil {
		return
	}
	for _, r := range v.Watchers() {
		if r.Address == v {
			r.Address = v.Type.Placeholder()
		}
		if source, steps, ok := asDwarf(v); !ok || !r.compose(v, source, steps) {
			r.Replace(v, v.Type.Placeholder())
		}
	}
}

// compose makes r describe old as steps applied to source.
func (r *Record) compose(old, source *Value, steps []string) bool {
	if r.ArgList || len(r.Values) != 1 || r.Values[0] != old || r.Expr == nil {
		return false
	}
	if steps != nil {
		computation, fragment := r.Expr.Words()
		if len(computation) > maxExprLen || slices.Contains(computation, "DW_OP_LLVM_entry_value") || slices.Contains(computation, "DW_OP_LLVM_arg") {
			return false
		}
		// Without a stack_value, a non-empty expression names memory, and must go on doing so.
		if r.Kind != DbgDeclare && len(computation) == 0 {
			computation = []string{"DW_OP_stack_value"}
		}
		r.Expr = old.Module().Expression(slices.Concat(steps, computation, fragment)...)
	}
	r.SetValues(source)
	return true
}

var dwarfOps = [NumOps]string{
	OpSub: "DW_OP_minus", OpMul: "DW_OP_mul", OpAnd: "DW_OP_and", OpOr: "DW_OP_or", OpXor: "DW_OP_xor", OpShl: "DW_OP_shl",
}

// asDwarf expresses v as DWARF operators applied to one operand.
func asDwarf(v *Value) (source *Value, steps []string, ok bool) {
	if len(v.args) == 0 || v.Arg(0) == nil || v.Arg(0) == v || !v.Type.IsPtr() && (!v.Type.IsInt() || v.Type.Bits > 64) {
		return nil, nil, false
	}
	source = v.Arg(0)
	switch {
	case v.Op == OpFreeze || (v.Op == OpPtrToInt || v.Op == OpIntToPtr) && v.Type.BitSize() == source.Type.BitSize():
		return source, nil, true
	case v.Op == OpZExt || v.Op == OpSExt || v.Op == OpTrunc:
		encoding := "DW_ATE_unsigned"
		if v.Op == OpSExt {
			encoding = "DW_ATE_signed"
		}
		from, to := strconv.Itoa(source.Type.Bits), strconv.Itoa(v.Type.Bits)
		return source, []string{"DW_OP_LLVM_convert", from, encoding, "DW_OP_LLVM_convert", to, encoding}, source.Type.Bits <= 64
	case v.Op == OpGEP:
		offset, constant := v.ConstOffset()
		return source, DwarfOffset(offset), constant
	case !v.Op.IsIntBinary() || v.Arg(1).Op != OpInt:
		return nil, nil, false
	case v.Op == OpAdd:
		return source, DwarfOffset(v.Arg(1).Int().Int64()), true
	}
	return source, []string{"DW_OP_constu", strconv.FormatUint(v.Arg(1).bits, 10), dwarfOps[v.Op]}, dwarfOps[v.Op] != ""
}

// DwarfOffset returns the DWARF operators that add a constant.
func DwarfOffset(n int64) []string {
	switch {
	case n > 0:
		return []string{"DW_OP_plus_uconst", strconv.FormatInt(n, 10)}
	case n < 0:
		return []string{"DW_OP_constu", strconv.FormatUint(-uint64(n), 10), "DW_OP_minus"}
	}
	return nil
}
