package verify_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/verify"
)

func parse(t *testing.T, source string) *ir.Module {
	t.Helper()
	m, err := asm.Parse("", []byte(strings.ReplaceAll(source, "; ", "\n")), asm.Options{SkipVerify: true})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func body(text string) string {
	return "define void @f(i32 %x, i1 %c, ptr %p, float %r) personality ptr @f { " + text + "; ret void }; "
}

const debugInfo = `!llvm.module.flags = !{!0}; !0 = !{i32 2, !"Debug Info Version", i32 3}; !1 = distinct !DISubprogram(); !2 = distinct !DISubprogram(); `

const types = `!5 = !{!"root"}; !6 = !{!"int", !5, i64 0}; !7 = !{!"pair", !6, i64 0, !6, i64 4}; !8 = !{!"float", !5}; `

func TestRefuses(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{body("%a = add i32 %a, 1"), "does not dominate"},
		{body("br i1 %c, label %a, label %b; a: %v = add i32 %x, 1; br label %b; b: %w = add i32 %v, 1"), "does not dominate"},
		{body("br i1 %c, label %a, label %b; a: %v = add i32 %x, 1; br label %b; b: %w = phi i32 [ %v, %a ], [ %v, %0 ]"), "does not dominate"},
		{body("%v = invoke i32 %p() to label %a unwind label %b; b: landingpad i8 cleanup; ret void; a: br label %b"), "only unwinding"},
		{body("%v = invoke i32 %p() to label %a unwind label %b; b: landingpad i8 cleanup; store i32 %v, ptr %p; ret void; a:"), "does not dominate"},
		{body("invoke void %p() to label %a unwind label %a; a:"), "must unwind to a landingpad"},
		{body("br label %a; a: %v = phi i32 [ 0, %0 ], [ 1, %0 ]"), "2 entries, but 1 edges"},
		{body("br label %a; a: %v = phi i32 [ 0, %a ]"), "matches no edge"},
		{body("br i1 %c, label %a, label %a; a: %v = phi i32 [ 0, %0 ], [ 1, %0 ]"), "different values from one block"},
		{body("br label %a; a: fence acquire; %v = phi i32 [ 0, %0 ]"), "phis must come first"},
		{body("a: br label %a; b:"), "entry block"},
		{body("br i32 %x, label %a, label %a; a:"), "must be an i1"},
		{body("switch i32 %x, label %a [ i32 1, label %a i32 1, label %a ]; a:"), "two cases for 1"},
		{body("fadd i32 %x, %x"), "fadd cannot make"},
		{body("zext i32 %x to i8"), "zext cannot convert"},
		{body("bitcast ptr %p to i64"), "bitcast cannot convert"},
		{body("select i1 %c, i32 %x, float %r"), "select cannot make"},
		{body("select fast i1 %c, i32 %x, i32 %x"), "fast-math flags"},
		{body("shufflevector <2 x i8> undef, <2 x i8> undef, <1 x i32> <i32 4>"), "shufflevector cannot"},
		{body("getelementptr { i8 }, ptr %p, i32 0, i32 %x"), "must be an i32 constant"},
		{body("load i32, i32 %x"), "must be a pointer"},
		{body("load atomic i32, ptr %p release, align 4"), "cannot release"},
		{body("atomicrmw add ptr %p, float %r monotonic"), "atomically"},
		{body("call void (i8) %p(i32 %x)"), "argument 1 has type i32"},
		{body("call void %p(i32 nonnull %x)"), "nonnull does not suit type i32"},
		{body("musttail call void %p()"), "caller's type"},
		{body("call void asm \"\", \"r\"()"), "constraints"},
		{body("call void @llvm.lifetime.start.p0(ptr %p)"), "takes an alloca"},
		{body("call i32 @llvm.ctlz.i32(i32 %x, i1 %c)"), "literal constant"},
		{body(`call i32 asm "", "r,=r"(i32 %x)`), "come before"},
		{body(`call void asm "", "~{memory},r"(i32 %x)`), "come after"},
		{body(`call void asm "", "~memory"()`), "is no constraint"},
		{body(`call void asm "", "{ax"(i32 %x)`), "is no constraint"},
		{body(`call void asm "", "r,"(i32 %x, i32 %x)`), "is no constraint"},
		{body(`call i32 asm "", "=r,1"(i32 %x)`), "is no constraint"},
		{body(`call { i32 } asm "", "=r"()`), "do not match"},
		{body(`call void (...) asm "", ""()`), "do not match"},
		{body(`fence acquire, !prof !{!"branch_weights"}`), "branch weights"},
		{`define void @f() !prof !{!"branch_weights", i32 1} { ret void }`, "no branch weights"},
		{"define i8 @f(i8 %x) naked { ret i8 %x }", "naked"},
		{body("call void (...) %p(metadata !{})"), "only an intrinsic"},
		{"declare fastcc void @f(...)", "cannot be variadic"},
		{"%o = type opaque; declare void @f(%o)", "opaque struct"},
		{"$g = comdat any; @g = available_externally global i8 0, comdat", "cannot be in a comdat"},
		{"@g = available_externally global i8 0; @a = alias i8, ptr @g", "exactly if"},
		{"@g = global i8 0; @a = available_externally alias i8, ptr @g", "exactly if"},
		{"@g = global i8 0; @a = weak alias i8, ptr @g; @b = alias i8, ptr @a", "weak alias"},
		{"@i = available_externally ifunc void (), ptr @f; define ptr @f() { ret ptr null }", "an ifunc cannot"},
		{body("call i8 @llvm.bswap.i8(i8 1)"), "cannot have type"},
		{body("call i32 @llvm.smax.i32(i32 %x)") + "declare i32 @llvm.smax.i32(i32)", "llvm.smax cannot have type"},
		{body("load i32, ptr %p, !range !{i8 0, i8 1}"), "bounds of !range"},
		{body("br label %a, !prof !{!\"branch_weights\", i32 1, i32 2}; a:"), "branch weights"},
		{"declare void @f(ptr readonly writeonly)", "exclude each other"},
		{"declare void @f(ptr nounwind)", "no attribute of a parameter"},
		{`declare void @f() "frame-pointer"="some"`, `"frame-pointer" cannot be "some"`},
		{`declare void @f() allockind("alloc,free")`, "exactly one of"},
		{"declare void @f(i8 safestack)", "functions only"},
		{"declare internal void @f()", "must be external"},
		{"define void @llvm.trap() { ret void }", "cannot be defined"},
		{"@a = alias i8, ptr @b; @b = alias i8, ptr @a", "cycle"},
		{"@g = global [1 x ptr] [ptr @llvm.trap]; declare void @llvm.trap()", "address of @llvm.trap"},
		{"@llvm.used = appending global [1 x ptr] [ptr @g]; @g = global ptr @llvm.used", "nothing can refer"},
		{body("%a = alloca ptr; call void @llvm.gcroot(ptr %a, ptr null)"), "names a collector"},
		{body("call void (i1, ...) @llvm.experimental.guard(i1 %c)"), "deopt bundle"},
		{body(`call void (...) @llvm.experimental.deoptimize.isVoid() [ "deopt"() ]; fence acquire`), "returned at once"},
		{body(`call float @llvm.experimental.constrained.sqrt.f32(float %r, metadata !"round.up", metadata !"fpexcept.strict")`), "rounding mode"},
		{body("call <2 x i8> @llvm.vector.extract.v2i8.v4i8(<4 x i8> undef, i64 1)"), "multiple of its length"},
		{body("call <2 x i8> @llvm.vector.extract.v2i8.v4i8(<4 x i8> undef, i64 4)"), "lie within"},
		{body("call <4 x i8> @llvm.matrix.transpose.v4i8(<4 x i8> undef, i32 2, i32 3)"), "rows times its columns"},
		{body("call void %p() speculatable"), "only if its callee is"},
		{body("alloca { i8, <vscale x 1 x i8> }"), "has a size"},
		{body("fence acquire, !invariant.group !{}"), "!invariant.group belongs"},
		{body("fence acquire, !annotation !{i32 1}"), "!annotation holds"},
		{body("load i32, ptr %p, !tbaa !{!7, !6, i64 2}") + types, "where its access type starts"},
		{body("load i32, ptr %p, !tbaa !{!7, !8, i64 4}") + types, "must hold its access type"},
		{body("load i32, ptr %p, !tbaa !{!7, !7, i64 0}") + types, "is a scalar type"},
		{body("load i32, ptr %p, !tbaa !{!6, !6, i64 0, i64 2}") + types, "only with 0 or 1"},
		{body(`load i32, ptr %p, !tbaa !{!{!"s", !6, i64 4, !6, i64 0}, !6, i64 0}`) + types, "in order"},
		{body("load i32, ptr %p, !tbaa !{!9, !6, i64 0}") + types + `!9 = !{!"cycle", !9, i64 0}`, "must hold its access type"},
		{`declare void @f() "aarch64_in_za" "aarch64_out_za"`, "exclude each other"},
		{`!llvm.module.flags = !{!0}; !0 = !{i32 7, !"most", !"text"}`, "holds an integer"},
		{"!llvm.module.flags = !{!{}}", "module flag"},
		{debugInfo + "define void @f() !dbg !1 { ret void, !dbg !DILocation(scope: !2) }", "another function's subprogram"},
		{debugInfo + "define void @f() !dbg !1 { call void @f(); ret void }", "needs a location"},
	} {
		source := strings.Replace(c.source, "!{!{}}", "!{!9}; !9 = !{}", 1)
		if err := verify.Module(parse(t, source), 2); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s\ngot %v, want %s", c.source, err, c.want)
		}
	}
}

func TestAccepts(t *testing.T) {
	for _, source := range []string{
		body("ret void; dead: %a = add i32 %b, 1; %b = add i32 %b, %a"),
		body("%v = invoke i32 %p() to label %a unwind label %b; b: landingpad i8 cleanup; ret void; a: %w = phi i32 [ %v, %0 ]"),
		body("call void @llvm.unheard.of(metadata !{}, token none)"),
		body(`call { i32, i32 } asm "", "=*m,=&r,={ax},1,i|r,~{memory}"(ptr elementtype(i8) %p, i32 %x, i32 %x)`),
		"declare void @llvm.lifetime.start.i64(i64)",
		"declare void @llvm.unheard.of(<4 x i32> nocapture)",
		body("call void (i8, i8, ...) @llvm.unheard.of(i8 0, i8 0, ptr sret(i8) %p)"),
		body("call void @llvm.unheard.of(i8 1); call void @llvm.unheard.of(i16 1)"),
		body("load i32, ptr %p, !tbaa !{!7, !6, i64 4, i64 1}") + types,
		body("load i32, ptr %p, !tbaa !{!3, !2, i64 4, i64 4}") + `!1 = !{!"root"}; !2 = !{!1, i64 4, !"int"}; !3 = !{!1, i64 8, !"s", !2, i64 4, i64 4}`,
		debugInfo + "define void @f() !dbg !1 { ret void, !dbg !DILocation(scope: !2, inlinedAt: !DILocation(scope: !1)) }",
	} {
		if err := verify.Module(parse(t, source), 2); err != nil {
			t.Errorf("%s\n%v", source, err)
		}
	}
}

func TestDebugNodes(t *testing.T) {
	const file = `!1 = !DIFile(filename: "f", directory: ""); `
	for node, want := range map[string]string{
		"!DISubroutineType(types: !{null, !1})":                                        "holds a list of types",
		"!DISubroutineType(types: !{null, !DIFutureType()})":                           "",
		"!DIDerivedType(tag: DW_TAG_typedef, baseType: !1)":                            "'baseType' of a DIDerivedType holds a type",
		"!DIDerivedType(tag: DW_TAG_array_type, baseType: null)":                       "cannot have the tag",
		"!DIDerivedType(tag: DW_TAG_typedef, baseType: null, dwarfAddressSpace: 1)":    "only a pointer or reference",
		"!DICompositeType(tag: DW_TAG_union_type, elements: !{null})":                  "no null",
		"!DICompositeType(tag: DW_TAG_union_type, rank: 1)":                            "only an array",
		"!DICompositeType(tag: DW_TAG_union_type, scope: !1, file: !1, elements: !{})": "",
		"!DIFixedPointType(encoding: DW_ATE_signed)":                                   "a fixed-point type is encoded",
		"!DILocalVariable(scope: !1)":                                                  "a subprogram or a lexical block",
		"!DILocation(scope: !1)":                                                       "a subprogram or a lexical block",
		"!DISubprogram(spFlags: DISPFlagDefinition)":                                   "must be distinct",
		"!DISubrange(count: 1, upperBound: 1)":                                         "not both",
		"!{!DIExpression(DW_OP_plus_uconst)}":                                          "lacks an operand",
		"!DIExpression(DW_OP_stack_value, DW_OP_deref)":                                "only a fragment can follow",
		"!DIExpression(DW_OP_stack_value, DW_OP_LLVM_fragment, 0, 8)":                  "",
	} {
		read := func(roots string) error {
			_, err := asm.Parse("", []byte(strings.ReplaceAll(roots+file+"!0 = "+node, "; ", "\n")), asm.Options{})
			return err
		}
		if err := read("!used = !{!0}; "); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %q", node, err, want)
		}
		// As in LLVM, a node does no harm if nothing uses it, or only debug info that has no version.
		if err := read("!llvm.dbg.cu = !{!0}; "); err != nil {
			t.Errorf("%s, unused: %v", node, err)
		}
	}
}

func TestNodesWrittenInPlace(t *testing.T) {
	const call = "!DILocation(line: 2, scope: !1)"
	for statement, want := range map[string]string{
		"fence acquire, !dbg !DILocation(scope: !1, inlinedAt: " + call + ")":                    "",
		"fence acquire, !dbg !DILocation(scope: !1, inlinedAt: !1)":                              "2:21: error: a location is inlined at a location",
		"fence acquire, !dbg !DILocation(scope: !DILocalVariable(scope: !1))":                    "2:21: error: a location's scope is a subprogram or a lexical block",
		"fence acquire, !heapallocsite !DIDerivedType(tag: DW_TAG_typedef, baseType: !1)":        "2:31: error: the field 'baseType'",
		"#dbg_value(i8 0, !DILocalVariable(scope: !1, type: !1), !DIExpression(), " + call + ")": "2:18: error: the field 'type'",
	} {
		source := "define void @f() !dbg !1 {; " + statement + "; ret void }; " + debugInfo
		_, err := asm.Parse("", []byte(strings.ReplaceAll(source, "; ", "\n")), asm.Options{})
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v, want %q", statement, err, want)
		}
	}
}

// TestMistakesOfPasses makes what no text can say.
func TestMistakesOfPasses(t *testing.T) {
	for want, spoil := range map[string]func(f, other *ir.Func, add *ir.Value){
		"must end with a terminator":  func(f, _ *ir.Func, _ *ir.Value) { f.Entry().Term().Erase() },
		"a terminator must end":       func(f, _ *ir.Func, _ *ir.Value) { ir.Builder{Block: f.Entry()}.Unreachable() },
		"is missing":                  func(_, _ *ir.Func, add *ir.Value) { add.SetArg(0, nil) },
		"not in this function":        func(_, other *ir.Func, add *ir.Value) { add.SetArg(0, other.Params[0]) },
		"instruction that is in no":   func(f, _ *ir.Func, add *ir.Value) { f.Clone(add, nil, nil) },
		"flag that its opcode cannot": func(_, _ *ir.Func, add *ir.Value) { add.AddFlags(ir.Exact) },
		"has been removed": func(f, other *ir.Func, _ *ir.Value) {
			f.Module().Remove(func(g *ir.Global) bool { return g.Func == other })
		},
	} {
		m := parse(t, body("%sum = add i32 %x, 1; call void @g(i32 %sum)")+"define void @g(i32 %y) { ret void }")
		spoil(m.Funcs[0], m.Funcs[1], m.Funcs[0].Entry().First())
		err, ok := errors.AsType[*verify.Error](verify.Func(m.Funcs[0]))
		if !ok || !strings.Contains(err.Message, want) || err.Global.Name() != "f" {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
