// Package bpf lowers the intrinsics that clang emits for BPF, which no back end compiles.
package bpf

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// Relocations turns each question about a type's layout into a load of a variable whose name states the question, and its answer here.
// The back end makes a constant of the load, and lists it in .BTF.ext, so that the loader can put in the running kernel's answer.
//
//	%id = call ptr @llvm.preserve.struct.access.index(ptr %p, i32 1, i32 1)
//	=>
//	%offset = load i64, ptr @"llvm.process:0:4$0:1";  %id = getelementptr i8, ptr %p, i64 %offset
//
// It must run first, while each member's address is still computed from that of the record around it.
var Relocations = &pass.Pass{
	Name:         "bpf-relocations",
	Summary:      "lower BPF's relocatable accesses, and its queries of fields, types and enumerators",
	Required:     true,
	KnowsRuntime: true,
	Module:       relocateAll,
}

// A relocation is a kind of question, numbered as in the kernel's enum bpf_core_relo_kind.
type relocation int

const (
	fieldByteOffset relocation = iota
	fieldByteSize
	fieldExists
	fieldSigned
	fieldLeftShift
	fieldRightShift
	typeIDLocal
	typeIDTarget
	typeExists
	typeSize
	enumValueExists
	enumValue
	typeMatches
)

// The intrinsics that ask questions. Those of access.go ask for a member's address.
const (
	fieldInfo = "llvm.bpf.preserve.field.info"
	typeInfo  = "llvm.bpf.preserve.type.info"
	enumInfo  = "llvm.bpf.preserve.enum.value"
	typeID    = "llvm.bpf.btf.type.id"
)

// metaType is the kind of metadata that gives the source's type, on those calls and on the variables.
const metaType ir.MetaKind = "llvm.preserve.access.index"

// calls reports whether v calls an intrinsic, in any of its overloads. v may be any value.
func calls(v *ir.Value, name string) bool {
	return v.Intrinsic() == ir.OtherIntrinsic && strings.HasPrefix(v.Callee().Name(), name)
}

type relocator struct {
	*pass.Module
	sequence int64 // how many results have been hidden
	typeIDs  int
}

func relocateAll(m *pass.Module) {
	r := relocator{Module: m}
	for _, f := range m.Definitions() {
		r.relocate(f)
	}
}

func (r *relocator) relocate(f *ir.Func) {
	var accesses []*access
	var queries []*ir.Value
	known := map[*ir.Value]*access{}
	for v := range f.Instrs() {
		if isStep(v) {
			accesses = append(accesses, accessOf(v, known))
		} else if calls(v, fieldInfo) || calls(v, typeInfo) || calls(v, enumInfo) || calls(v, typeID) {
			queries = append(queries, v)
		}
	}
	for _, v := range queries {
		answer, err := r.answer(v, known)
		if err != nil {
			r.Fail(fmt.Errorf("cannot lower %v in %v: %w", v.Called(), f.Value, err))
		}
		r.replace(v, answer)
	}
	// A step needs a relocation of its own only if something other than a further step uses it. So the longest paths go first.
	slices.SortStableFunc(accesses, func(a, b *access) int { return b.depth - a.depth })
	for _, a := range accesses {
		switch b := ir.Before(a.call); {
		case !a.call.IsUsed():
			r.replace(a.call, nil)
		case a.root() == nil:
			a.call.Replace(b.PtrOffset(ir.InBounds, a.call.Arg(0), a.stepOffset()))
		default:
			offset := r.load(b, r.Int(64), a.root(), fieldByteOffset, a.offset(), a.path())
			r.replace(a.call, r.hide(b, b.PtrAdd(0, a.base(), offset)))
		}
	}
}

// replace deletes a call, and the arithmetic that only gave it an operand. with is nil if nothing uses the call.
func (r *relocator) replace(call, with *ir.Value) {
	operand := call.Arg(0)
	if with == nil {
		call.Erase()
	} else {
		call.Replace(with)
		r.Count("relocations", 1)
	}
	for operand.Op == ir.OpGEP && !operand.IsUsed() {
		dead := operand
		operand = dead.Arg(0)
		dead.Erase()
	}
}

// answer returns what stands for a query.
func (r *relocator) answer(v *ir.Value, known map[*ir.Value]*access) (*ir.Value, error) {
	b, t := ir.Before(v), unqualified(v.Meta(metaType))
	asked := v.Arg(v.NumCallArgs() - 1)
	choose := func(kinds ...relocation) (relocation, error) {
		if t == nil && !calls(v, fieldInfo) {
			return 0, errors.New("it names no type")
		} else if asked.Op != ir.OpInt || asked.Int().Uint64() >= uint64(len(kinds)) {
			return 0, fmt.Errorf("%v is no kind of query", asked)
		}
		return kinds[asked.Int().Uint64()], nil
	}
	var kind relocation
	var err error
	value, path := int64(1), "0"
	switch {
	case calls(v, typeID):
		if kind, err = choose(typeIDLocal, typeIDTarget); err != nil {
			return nil, err
		} else if kind == typeIDTarget && nameOf(t) == "" {
			return nil, errors.New("the kernel's type cannot be found without a name")
		}
		r.typeIDs++
		id := r.newVariable(fmt.Sprintf("llvm.btf_type_id.%d$%d", r.typeIDs-1, kind), v.Type, t, "btf_type_id")
		return r.hide(b, b.Load(v.Type, id.Value, v.Type.Align())), nil
	case calls(v, typeInfo):
		if kind, err = choose(typeExists, typeSize, typeMatches); kind == typeSize {
			value = bitsOf(t) / 8
		}
	case calls(v, enumInfo):
		if kind, err = choose(enumValueExists, enumValue); err == nil {
			path, value, err = findEnumerator(t, v.Arg(1))
		}
		if kind == enumValueExists {
			value = 1
		}
	default:
		a := known[withoutZeroOffsets(v.Arg(0))]
		if a == nil || a.root() == nil {
			return nil, errors.New("its operand is no field")
		}
		if kind, err = choose(fieldByteOffset, fieldByteSize, fieldExists, fieldSigned, fieldLeftShift, fieldRightShift); err == nil {
			t, path = a.root(), a.path()
			value, err = a.describe(kind)
		}
	}
	if err != nil {
		return nil, err
	}
	return r.hide(b, r.load(b, v.Type, t, kind, value, path)), nil
}

// load reads the variable for a question about a type. The back end reads all but the type's name out of the variable's.
func (r *relocator) load(b ir.Builder, result *ir.Type, t *ir.Node, kind relocation, value int64, path string) *ir.Value {
	for tried, typeName := 1, nameOf(t); ; tried++ {
		name := fmt.Sprintf("llvm.%s:%d:%d$%s", typeName, kind, value, path)
		g := r.Lookup(name)
		if g == nil {
			g = r.newVariable(name, result, t, "btf_ama")
		}
		if g.Meta.Get(metaType) == t && g.ValueType == result {
			return b.Load(result, g.Value, result.Align())
		}
		typeName = nameOf(t) + "." + strconv.Itoa(tried)
	}
}

func (r *relocator) newVariable(name string, valueType *ir.Type, t *ir.Node, attribute string) *ir.Global {
	g := r.NewVar(name, valueType, 0)
	g.Meta, g.VarAttrs = g.Meta.With(metaType, t), r.AttrSet(ir.Attr{Kind: ir.StringAttr, Name: attribute})
	return g
}

// hide passes a result through an intrinsic that the back end removes. Otherwise two paths could come to
// share one load, of whichever variable a phi chooses, and no constant can stand for that.
func (r *relocator) hide(b ir.Builder, v *ir.Value) *ir.Value {
	i32 := r.Int(32)
	attrs := ir.Attrs{Fn: r.WithKinds(r.AttrSet(ir.NoEffects.Attr()), ir.NoUnwind, ir.NoFree, ir.NoSync, ir.NoCallback, ir.WillReturn)}
	name := "llvm.bpf.passthrough." + v.Type.Mangled() + "." + v.Type.Mangled()
	call := b.Call(r.Declare(name, r.FuncType(v.Type, []*ir.Type{i32, v.Type}, false), attrs), i32.Int(r.sequence), v)
	rewrite.AddCallAttrs(call, ir.NoMerge)
	r.sequence++
	return call
}
