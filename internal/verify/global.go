package verify

import (
	"slices"

	"github.com/gyre/gyre/internal/abort"
	"github.com/gyre/gyre/internal/ir"
)

// Globals checks all of a module but its functions' bodies, and returns an [*Error] or nil.
func Globals(m *ir.Module, workers int) error {
	const batch = 256
	globals := slices.Collect(m.Globals())
	err := firstError((len(globals)+batch-1)/batch, workers, func(job int) (err error) {
		defer abort.Catch(func(fault *Error) { err = fault })
		var r reporter
		for _, g := range globals[job*batch : min(len(globals), (job+1)*batch)] {
			r.at.Global = g
			r.global(g)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return moduleMetadata(m)
}

// initialiserDepth is how far into an initialiser the search for removed globals goes.
const initialiserDepth = 6

func (r *reporter) global(g *ir.Global) {
	if g.IsDeclaration() {
		r.require(g.Linkage == ir.External || g.Linkage == ir.ExternWeak, "a declaration must be external or extern_weak")
		r.require(g.Comdat == nil, "a declaration cannot be in a comdat")
	} else {
		r.require(g.Comdat == nil || g.Linkage != ir.AvailableExternally, "an available_externally global cannot be in a comdat")
		r.require(g.Linkage != ir.ExternWeak, "a definition cannot be extern_weak")
	}
	r.require(!g.Linkage.IsLocal() || g.Visibility == "" && g.DLLStorage == "", "a private or internal global has no visibility or DLL storage")
	r.require(g.DLLStorage != "dllexport" || g.Visibility != "hidden", "a dllexport global cannot be hidden")
	if g.DLLStorage == "dllimport" {
		r.require(!g.DSOLocal && g.Visibility == "", "a dllimport global is neither dso_local nor hidden or protected")
		r.require(g.IsDeclaration() || g.Linkage == ir.AvailableExternally, "a dllimport global cannot be defined here")
	}
	r.require(g.Value.Op == ir.OpGlobalVar || g.Linkage != ir.Appending && g.Linkage != ir.Common, "only a variable can be appending or common")
	if g.Init != nil {
		r.require(g.Init.IsConst(), "an initialiser must be a constant")
		r.references(g.Init, initialiserDepth)
	}
	r.globalAttachments(g)
	switch g.Value.Op {
	case ir.OpFunc:
		r.function(g.Func)
	case ir.OpGlobalVar:
		r.variable(g)
	default:
		r.alias(g)
	}
}

func (r *reporter) variable(g *ir.Global) {
	t := g.ValueType
	r.require(g.Init == nil || g.Init.Type == t && t.IsSized(), "an initialiser must have its variable's type, and that a size")
	r.require(t.Kind != ir.X86AMXKind, "a global cannot hold an x86_amx")
	r.require(!t.IsScalable(), "a global cannot hold a scalable vector")
	r.require(g.Linkage != ir.Appending || t.Kind == ir.ArrayKind, "only an array can be appending")
	if g.Linkage == ir.Common {
		r.require(g.Init.IsZero() && !g.Constant && g.Comdat == nil, "a common variable starts as zero, is not constant and has no comdat")
	}
	switch g.Name() {
	case "llvm.global_ctors", "llvm.global_dtors":
		r.require(g.Init == nil || g.Linkage == ir.Appending, "this list must be appending")
		suits := t.Kind == ir.ArrayKind && len(t.Elem.Fields) == 3 && t.Elem.Fields[0].Bits == 32 && t.Elem.Fields[1].IsPtr() && t.Elem.Fields[2].IsPtr()
		r.require(suits || g.Init == nil, "this list holds { i32, ptr, ptr }")
	case "llvm.used", "llvm.compiler.used":
		r.require(g.Init == nil || g.Linkage == ir.Appending && t.Elem.IsPtr() && (g.Init.Op == ir.OpAggregate || t.Len == 0), "this list must be an appending array of globals")
		for i := 0; g.Init != nil && i < g.Init.NumArgs(); i++ {
			member := g.Init.Arg(i)
			r.require(member.Op == ir.OpExpr || member.IsGlobal() && member.Name() != "", "this list can hold only named globals")
		}
	}
}

func (r *reporter) alias(g *ir.Global) {
	const maxChain = 1 << 12
	r.require(g.Init != nil && (g.Init.Type == g.Value.Type || g.Value.Op == ir.OpIFunc), "an alias has the type of what it stands for")
	target := g.Init
	for steps := 0; target.Op == ir.OpAlias || target.Op == ir.OpExpr; steps++ {
		r.require(target != g.Value && steps < maxChain, "aliases cannot form a cycle")
		if target.Op == ir.OpAlias {
			r.require(g.Value.Op == ir.OpIFunc || !isReplaceable(target.Global()), "an alias cannot stand for a weak alias")
			target = target.Global().Init
		} else {
			target = target.Arg(0)
		}
	}
	if g.Value.Op == ir.OpIFunc {
		f := target.AsFunc()
		r.require(f != nil && !f.IsDeclaration() && f.Result().IsPtr(), "an ifunc's resolver is a function, defined here, that returns a pointer")
		r.require(g.Linkage != ir.AvailableExternally, "an ifunc cannot be available_externally")
		return
	}
	r.require(g.Init.IsGlobal() || g.Init.Op == ir.OpExpr, "an alias stands for a global or a constant expression")
	r.require(!target.IsGlobal() || !target.Global().IsDeclaration(), "an alias must stand for a definition")
	if target.IsGlobal() {
		r.require((g.Linkage == ir.AvailableExternally) == (target.Global().Linkage == ir.AvailableExternally),
			"an alias is available_externally exactly if what it stands for is")
	}
}

func isReplaceable(g *ir.Global) bool { return g.Linkage == ir.WeakAny || g.Linkage == ir.LinkOnce }

// fixedArity are the conventions, other than those of kernels, that have no variable arguments.
var fixedArity = []string{"fastcc", "coldcc", "intel_ocl_bicc", "ptx_kernel", "ptx_device"}

func (r *reporter) function(f *ir.Func) {
	t, attrs := f.ValueType, f.Attrs()
	if f.Intrinsic == ir.OtherIntrinsic {
		attrs = withoutStrayCaptures(attrs, t)
	}
	r.attrs(attrs, t.Elem, len(t.Fields), func(i int) *ir.Type { return t.Fields[i] })
	r.require(!f.Has(ir.OptNone) || f.Has(ir.NoInline), "an optnone function must be noinline")
	r.options(f)
	r.require(!f.Has(ir.Builtin), "only a call can be 'builtin'")
	r.require(!f.IsDeclaration() || f.Personality == nil, "a declaration has no personality")
	for _, data := range [...]*ir.Value{f.Personality, f.Prefix, f.Prologue} {
		if data != nil {
			r.references(data, initialiserDepth)
		}
	}
	for i := range t.Fields {
		r.require(!attrs.Param(i).Has(ir.StructRet) || t.Elem.IsVoid(), "a function with an sret parameter returns void")
	}
	r.structReturn(attrs, t)
	r.require(f.CC != "x86_intrcc" || len(t.Fields) == 0 || attrs.Param(0).Has(ir.ByVal), "an interrupt handler takes its frame byval")
	if f.CC == "amdgpu_kernel" || f.CC == "spir_kernel" {
		r.require(t.Elem.IsVoid() && !t.Variadic, "a kernel returns void, and is not variadic")
	}
	r.require(!t.Variadic || !slices.Contains(fixedArity, f.CC), "a function of this calling convention cannot be variadic")
	r.require(!slices.ContainsFunc(t.Fields, func(param *ir.Type) bool { return param.Opaque }), "a parameter cannot be an opaque struct")
	if f.Intrinsic != ir.NoIntrinsic {
		r.require(f.IsDeclaration(), "an intrinsic cannot be defined") // its type is checked where it is called
		return
	}
	r.require(!t.Elem.IsToken() && t.Elem.Kind != ir.X86AMXKind, "only an intrinsic can return this type")
	for i, param := range t.Fields {
		r.require(!param.IsToken() && param.Kind != ir.MetadataKind && param.Kind != ir.X86AMXKind, "only an intrinsic can take metadata, a token or x86_amx")
		r.require(!attrs.Param(i).HasAny(ir.ImmArg, ir.ElementType), "only an intrinsic's parameters can be immarg or have an elementtype")
	}
}
