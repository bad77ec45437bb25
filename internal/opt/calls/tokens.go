package calls

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/rewrite"
)

// AllocTokens gives an allocator a number for the type of each allocation, by which it can keep kinds of object apart.
//
//	call ptr @malloc(i64 4), !alloc_token !{!"int", i1 false}      =>      call ptr @__alloc_token_malloc(i64 4, i64 2689373973731826898)
//	call i64 @llvm.alloc.token.id.i64(metadata !{!"int", i1 false})  =>      2689373973731826898
//
// Calls change only in functions marked sanitize_alloc_token. Module flags say how the numbers are chosen and passed.
var AllocTokens = &pass.Pass{
	Name:         "alloc-token",
	Summary:      "answer llvm.alloc.token.id, and pass tokens to the allocator under -fsanitize=alloc-token",
	KnowsRuntime: true,
	Required:     true,
	Module: func(m *pass.Module) {
		hasQueries := slices.ContainsFunc(m.Funcs, isTokenQuery)
		var source *tokens
		for _, f := range m.Definitions() {
			instrumented := hasKeyword(f, "sanitize_alloc_token") && !hasKeyword(f, "disable_sanitizer_instrumentation")
			if !instrumented && !hasQueries {
				continue
			}
			if source == nil {
				source = newTokens(m)
			}
			for _, v := range slices.Collect(f.Instrs()) {
				if callee := v.Callee(); isTokenQuery(callee) && v.Type.IsInt() && v.NumCallArgs() == 1 && v.Arg(0).Op == ir.OpMetadata {
					v.Replace(v.Type.Int(int64(source.next(v.Arg(0).Node()))))
				} else if instrumented && source.covers(v) {
					source.instrument(v)
				}
			}
		}
	},
}

const metaAllocToken ir.MetaKind = "alloc_token"

func isTokenQuery(f *ir.Func) bool {
	return f != nil && f.Intrinsic == ir.OtherIntrinsic && strings.HasPrefix(f.Name(), "llvm.alloc.token.id")
}

func hasKeyword(f *ir.Func, keyword string) bool {
	return slices.ContainsFunc(f.Attrs().Fn.List(), func(a ir.Attr) bool { return a.Kind == ir.OtherAttr && a.Name == keyword })
}

// tokens hands out a module's tokens.
type tokens struct {
	m        *pass.Module
	size     *ir.Type
	mode     string
	limit    uint64 // every token is below it
	inName   bool   // the token is part of the function's name, and no argument
	extended bool   // the program's own allocators take tokens too
	issued   uint64
	random   *rand.PCG
}

func newTokens(m *pass.Module) *tokens {
	number := func(flag string) uint64 {
		n, _ := m.Flag(flag).AsUint() // 0 if there is none
		return n
	}
	size := m.Ptr(0).IntPtrType()
	return &tokens{
		m: m, size: size, mode: cmp.Or(m.Flag("alloc-token-mode").AsString(), "typehashpointersplit"),
		limit:  cmp.Or(number("alloc-token-max"), math.MaxUint64>>max(64-size.Bits, 0)),
		inName: number("alloc-token-fast-abi") != 0, extended: number("alloc-token-extended") != 0,
		random: rand.NewPCG(sipHash(m.SourceName), 0),
	}
}

// next returns the token for a description: a type's name, and whether it holds pointers. Without one, a hash is 0.
func (t *tokens) next(description *ir.Node) uint64 {
	name := description.Op(0).AsString()
	holdsPointers, _ := description.Op(1).AsUint()
	half := t.limit / 2
	switch {
	case t.mode == "increment":
		t.issued++
		return (t.issued - 1) % t.limit
	case t.mode == "random":
		return t.random.Uint64() % t.limit
	case t.mode != "typehash" && t.mode != "typehashpointersplit":
		t.m.Fail(fmt.Errorf("the module flag alloc-token-mode cannot be %q", t.mode))
	case description == nil || half == 0:
	case t.mode == "typehash":
		return sipHash(name) % t.limit
	default:
		return sipHash(name)%half + min(holdsPointers, 1)*half
	}
	return 0
}

// covers reports whether the allocator has a form of a call's callee that takes a token.
func (t *tokens) covers(v *ir.Value) bool {
	callee := v.Callee()
	if callee == nil || callee.Intrinsic != ir.NoIntrinsic || callee.ValueType.Variadic || v.Has(ir.MustTail) {
		return false
	}
	if isStandardAllocator(callee.Name()) {
		return !callee.Linkage.IsLocal()
	}
	return t.extended && v.Meta(metaAllocToken) != nil && !strings.HasPrefix(callee.Name(), tokenPrefix)
}

func isStandardAllocator(name string) bool {
	for _, operatorNew := range [...]string{"_Znwm", "_Znam", "_Znwj", "_Znaj"} {
		if rest, found := strings.CutPrefix(name, operatorNew); found {
			rest = strings.TrimPrefix(strings.TrimPrefix(rest, "St11align_val_t"), "RKSt9nothrow_t")
			return rest == "" || rest == "12__hot_cold_t"
		}
	}
	switch name {
	case "malloc", "calloc", "realloc", "reallocf", "reallocarray", "aligned_alloc", "memalign", "posix_memalign", "valloc", "pvalloc":
		return true
	}
	return strings.HasPrefix(name, "__size_returning_new")
}

const tokenPrefix = "__alloc_token_"

func (t *tokens) instrument(call *ir.Value) {
	callee, token := call.Callee(), t.next(call.Meta(metaAllocToken))
	name, signature, operands := tokenPrefix+callee.Name(), callee.ValueType, call.AppendArgs(nil)
	if t.inName {
		name = fmt.Sprintf("%s%d_%s", tokenPrefix, token, callee.Name())
	} else {
		signature = t.m.FuncType(signature.Elem, append(slices.Clip(signature.Fields), t.size), false)
		operands = slices.Insert(operands, call.NumCallArgs(), t.size.Int(int64(token)))
	}
	variant := t.m.Declare(name, signature, callee.Attrs())
	if variant == nil {
		t.m.Fail(fmt.Errorf("@%s must have the type %v, to take allocation tokens", name, signature))
	}
	variant.CC = callee.CC
	operands[len(operands)-1] = variant.Value
	instrumented := rewrite.CallLike(call.Func(), call, call.Op, call.Type, operands)
	instrumented.SetElemType(signature)
	call.Replace(ir.Before(call).Insert(instrumented))
	t.m.Count("allocations given a token", 1)
}
