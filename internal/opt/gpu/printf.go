package gpu

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// PrintfBinding turns OpenCL's printf into stores to a buffer, which the host formats when the kernel has ended.
//
//	printf("%d", x)   =>   p = __printf_alloc(8); if (p) { p[0] = 1; p[1] = x }
//	                       !llvm.printf.fmts = !{"1:1:4:%d"}
//
// An entry is the format's number, how many arguments there are, their sizes, and the format, which must be a constant.
var PrintfBinding = &pass.Pass{
	Name:         "amdgpu-printf-runtime-binding",
	Summary:      "turn printf into buffer stores and llvm.printf.fmts",
	KnowsRuntime: true,
	Required:     true,
	Module: func(m *pass.Module) {
		printf := m.Lookup("printf")
		if !target.IsForAMDGPU(m.Module) || printf == nil || printf.Func == nil || !printf.IsDeclaration() || m.Flag("openmp") != nil {
			return
		}
		for _, f := range m.Definitions() {
			for _, call := range slices.Collect(f.Instrs()) {
				if call.Op == ir.OpCall && call.Callee() == printf.Func && call.NumCallArgs() > 0 && call.Type.IsInt() && !call.HasFnAttr(ir.NoBuiltin) {
					bindPrintf(m, call)
				}
			}
		}
	},
}

const (
	formatsName = "llvm.printf.fmts"
	wordSize    = 4
)

func stringAt(p *ir.Value) (string, bool) {
	for p.Opcode() == ir.OpAddrSpaceCast {
		p = p.Arg(0)
	}
	if !p.Type.IsPtr() {
		return "", false
	}
	return fold.CString(p)
}

// conversions returns the letter that ends each of a format's specifications.
func conversions(format string) (letters []byte) {
	for {
		_, rest, found := strings.Cut(format, "%")
		end := strings.IndexAny(rest, "%cdieEfFgGaAosuxXp")
		if !found || end < 0 {
			return letters
		} else if rest[end] != '%' {
			letters = append(letters, rest[end])
		}
		format = rest[end+1:]
	}
}

// bufferForm returns an argument as the host expects to find it, in a whole number of words.
func bufferForm(b ir.Builder, arg *ir.Value, letter byte) *ir.Value {
	m, t := b.Module(), arg.Type
	switch {
	case letter == 's' && t.IsPtr():
		text, _ := stringAt(arg) // OpenCL allows only literals
		return m.Bytes(text + strings.Repeat("\x00", wordSize-len(text)%wordSize))
	case arg.Op == ir.OpFPExt && arg.Arg(0).Type.Kind == ir.FloatKind:
		return arg.Arg(0)
	case t.Scalar().IsInt() && t.Size()%wordSize != 0:
		return b.Resize(arg, t.WithBits(8*wordSize), letter == 'd' || letter == 'i')
	case t.Kind == ir.HalfKind:
		return b.Cast(ir.OpFPExt, arg, m.Primitive(ir.FloatKind))
	}
	return arg
}

func bindPrintf(m *pass.Module, call *ir.Value) {
	i32 := m.Int(32)
	format, constant := stringAt(call.Arg(0))
	if !constant {
		m.Printf("warning: @%s: printf is left as a call, since its format is not a constant\n", call.Func().Name())
		return
	}
	allocate := m.Declare("__printf_alloc", m.FuncType(m.Ptr(target.GlobalSpace), []*ir.Type{i32}, false), ir.Attrs{Fn: m.WithKinds(nil, ir.NoUnwind)})
	if allocate == nil {
		m.Printf("warning: @%s: printf is left as a call, since __printf_alloc has another type\n", call.Func().Name())
		return
	}
	b, id, letters := ir.Before(call), len(m.Named(formatsName))+1, conversions(format)
	items, total := []*ir.Value{i32.Int(int64(id))}, int64(wordSize)
	entry := fmt.Sprintf("%d:%d:", id, min(len(letters), call.NumCallArgs()-1))
	for i, letter := range letters[:min(len(letters), call.NumCallArgs()-1)] {
		item := bufferForm(b, call.Arg(i+1), letter)
		items, total, entry = append(items, item), total+item.Type.Size(), entry+fmt.Sprintf("%d:", item.Type.Size())
	}
	escape := strings.NewReplacer("\a", `\a`, "\b", `\b`, "\f", `\f`, "\n", `\n`, "\r", `\r`, "\v", `\v`, ":", `\72`)
	m.AppendNamed(formatsName, m.Tuple(m.MetaString(entry+escape.Replace(format))))

	buffer := b.Call(allocate, i32.Int(total))
	full := b.Cmp(ir.EQ, buffer, buffer.Type.Zero())
	call.ReplaceUses(b.Resize(full, call.Type, true))
	b = ir.AtEnd(rewrite.Guard(call, b.Not(full)))
	call.Erase()
	var offset int64
	for _, item := range items {
		b.Store(item, b.PtrOffset(0, buffer, offset), wordSize)
		offset += item.Type.Size()
	}
}
