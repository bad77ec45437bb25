package check_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/check"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

const library = `
@g = global i32 0
@text = private constant [3 x i8] c"%d\00"
declare void @first(i32)
declare void @second(ptr)
declare i32 @any(i32)
declare i32 @printf(ptr, ...)
declare ptr @malloc(i64)
declare i32 @peek(ptr) memory(read)
`

// values are a function's instructions and parameters, by name.
type values map[string]*ir.Value

// edit returns a pass that changes @f.
func edit(name string, change func(values)) *pass.Pass {
	return &pass.Pass{Name: name, Func: func(f *pass.Func) {
		if f.Name() != "f" {
			return
		}
		named := values{}
		for _, param := range f.Params {
			named[param.Name()] = param
		}
		for v := range f.Instrs() {
			if named[v.Name()] = v; named[v.Op.String()] == nil {
				named[v.Op.String()] = v // the first of its kind
			}
		}
		change(named)
	}}
}

// judge checks some passes on a module whose lines are separated by semicolons.
func judge(t *testing.T, source string, passes ...*pass.Pass) (*check.Summary, error) {
	t.Helper()
	input := func() (*ir.Module, error) {
		return asm.Parse("", []byte(library+strings.ReplaceAll(source, "; ", "\n")), asm.Options{})
	}
	var names []string
	for _, p := range passes {
		names = append(names, p.Name)
	}
	pipeline, err := (&pass.Registry{Passes: passes}).Parse(strings.Join(names, ","))
	m, parseErr := input()
	if err = errors.Join(err, parseErr); err != nil {
		t.Fatal(err)
	}
	if _, err := pipeline.Run(t.Context(), m, pass.Options{VerifyEach: true}); err != nil {
		t.Fatal(err)
	}
	job := check.Job{Input: input, Output: m, Passes: pipeline, Samples: 8 * check.DefaultSamples}
	return job.Run(t.Context())
}

func function(body string) string {
	return "define i32 @f(i32 %x, i32 %y, ptr %p, ptr %q) personality ptr @f { " + body + " }"
}

func setInt(v *ir.Value, operand int, n int64) { v.SetArg(operand, v.Arg(operand).Type.Int(n)) }

const countedLoop = `%n = and i32 %x, 15; br label %loop
loop: %i = phi i32 [ 0, %0 ], [ %next, %loop ]; %at = getelementptr i32, ptr %p, i32 %i; %v = load i32, ptr %at
%next = add i32 %i, 1; %more = icmp ult i32 %next, %n; br i1 %more, label %loop, label %end; end: ret i32 %v`

// faults are the mistakes that optimisers make.
var faults = []struct {
	name, body string
	plant      func(values)
}{
	{"dropped-guard", "%z = icmp eq i32 %y, 0; br i1 %z, label %a, label %b; a: ret i32 0; b: %d = udiv i32 %x, %y; ret i32 %d",
		func(v values) { v["br"].SetArg(0, v["z"].Type.Zero()) }},
	{"kept-nsw", "%s = add i32 %x, %y; ret i32 %s", func(v values) { v["s"].AddFlags(ir.NSW) }},
	{"off-by-one-count", countedLoop, func(v values) { v["more"].SetPred(ir.ULE) }},
	{"endless-loop", countedLoop, func(v values) { setInt(v["next"], 1, 0) }},
	{"store-past-load", "store i32 %x, ptr %p; %v = load i32, ptr %q; ret i32 %v", func(v values) { v["store"].MoveBefore(v["v"].Next()) }},
	{"lost-store", "store i32 %x, ptr @g; ret i32 0", func(v values) { v["store"].Erase() }},
	{"store-past-call", "store i32 %x, ptr @g; call void @first(i32 0); ret i32 0", func(v values) { v["store"].MoveBefore(v["call"].Next()) }},
	{"load-past-call", "%a = alloca i32; store i32 1, ptr %a; call void @second(ptr %a); %v = load i32, ptr %a; ret i32 %v",
		func(v values) { v["v"].MoveBefore(v["call"]) }},
	{"lost-store-to-argument", "%a = alloca i32; store i32 1, ptr %a; call void @second(ptr %a); ret i32 0", func(v values) { v["store"].Erase() }},
	{"merged-reads", "%a = call i32 @peek(ptr %p); store i32 %x, ptr %p; %b = call i32 @peek(ptr %p); ret i32 %b", func(v values) { v["b"].Replace(v["a"]) }},
	{"lost-writing-call", "call void @second(ptr @g) nounwind willreturn memory(argmem: write); store i8 0, ptr @g; ret i32 0", func(v values) { v["call"].Erase() }},
	{"swapped-calls", "call void @first(i32 1); call void @first(i32 2); ret i32 0", func(v values) { v["call"].MoveBefore(v["ret"]) }},
	{"division-before-call", "call void @first(i32 %y); %d = udiv i32 %x, %y; ret i32 %d", func(v values) { v["d"].MoveBefore(v["call"]) }},
	{"merged-volatiles", "%a = load volatile i32, ptr %p; %b = load volatile i32, ptr %p; ret i32 %b", func(v values) { v["b"].Replace(v["a"]) }},
	{"speculated-load", "%z = icmp eq i32 %y, 0; br i1 %z, label %a, label %b; a: ret i32 0; b: %v = load i32, ptr %p; ret i32 %v",
		func(v values) { v["v"].MoveBefore(v["br"]) }},
	{"widened-load", "%v = load i16, ptr %p; ret i32 0", func(v values) { ir.Before(v["ret"]).Load(v["x"].Type, v["p"], 1) }},
	{"raised-alignment", "%v = load i32, ptr %p, align 4; ret i32 %v", func(v values) { v["v"].SetAlign(16) }},
	{"select-to-and", "%z = icmp ne i32 %x, 0; %m = sext i1 %z to i32; %s = select i1 %z, i32 %y, i32 0; ret i32 %s",
		func(v values) { v["s"].Replace(ir.Before(v["s"]).And(v["m"], v["y"])) }},
	{"dropped-freeze", "%v = freeze i32 %x; ret i32 %v", func(v values) { v["v"].Replace(v["x"]) }},
	{"lost-sign", "%c = icmp slt i32 %x, %y; %v = zext i1 %c to i32; ret i32 %v", func(v values) { v["c"].SetPred(ir.ULT) }},
	{"wrong-boundary", "%c = icmp ugt i32 %x, 123456; %v = zext i1 %c to i32; ret i32 %v", func(v values) { v["c"].SetPred(ir.UGE) }},
	{"wrong-output", "call i32 (ptr, ...) @printf(ptr @text, i32 7); ret i32 0", func(v values) { setInt(v["call"], 1, 8) }},
	{"wrong-heap-content", "%h = call ptr @malloc(i64 4); store i32 1, ptr %h; store ptr %h, ptr %p; ret i32 0", func(v values) { setInt(v["store"], 0, 2) }},
	{"wrong-inner-pointer", "%a = load ptr, ptr %p; store i32 77, ptr %a; ret i32 0", func(v values) { v["store"].SetArg(1, v["q"]) }},
	{"lost-cleanup", "invoke void @first(i32 0) to label %a unwind label %b; a: ret i32 0; b: %e = landingpad i8 cleanup; call void @first(i32 1); resume i8 %e",
		func(v values) { v["call"].Erase() }},
}

func TestPlantedFaults(t *testing.T) {
	harmless := func(v values) { ir.Before(v["ret"]).Freeze(v["x"].Type.Zero()).SetName("unused") }
	for _, fault := range faults {
		t.Run(fault.name, func(t *testing.T) {
			_, err := judge(t, function(fault.body), edit("before", harmless), edit(fault.name, fault.plant), edit("after", harmless))
			d, ok := errors.AsType[*check.Difference](err)
			if !ok || d.Pass != fault.name || d.Func != "f" || d.Before == d.After {
				t.Fatalf("got %v", err)
			}
			if _, err := asm.Parse("", []byte(d.ReproducerText()), asm.Options{}); err != nil || strings.Count(d.Reproducer, "%unused") != 1 {
				t.Errorf("the reproducer is not the module just before the fault: %v\n%s", err, d.Reproducer)
			}
		})
	}
}

func TestRefinementsAreNoDifference(t *testing.T) {
	for _, c := range []struct {
		name, body string
		change     func(values)
	}{
		{"dropped-flag", "%s = add nsw i32 %x, %y; ret i32 %s", func(v values) { v["s"].DropFlags(ir.NSW) }},
		{"chosen-undef", "%a = alloca i32; %v = load i32, ptr %a; %s = or i32 %v, 1; ret i32 %s", func(v values) { v["v"].Replace(v["x"].Type.Int(6)) }},
		{"chosen-freeze", "%v = freeze i32 poison; ret i32 %v", func(v values) { v["v"].Replace(v["x"].Type.Int(6)) }},
		{"unused-division", "%d = udiv i32 %x, %y; ret i32 %x", func(v values) { v["d"].Erase() }},
		{"moved-object", "%unused = alloca i64; %a = alloca i32; call void @second(ptr %a); ret i32 0", func(v values) { v["unused"].Erase() }},
		{"dead-call", "%a = alloca i32; call void @second(ptr %a) nounwind willreturn memory(argmem: write); ret i32 0", func(v values) { v["call"].Erase() }},
		{"merged-result-attributes", "%a = call i32 @peek(ptr %p); %b = call range(i32 0, 4) i32 @peek(ptr %p); %s = sub i32 %a, %b; ret i32 %s",
			func(v values) { v["b"].Replace(v["a"]) }},
		{"merged-argument-attributes", "%a = call i32 @peek(ptr %p); %b = call i32 @peek(ptr readnone %p); %s = sub i32 %a, %b; ret i32 %s",
			func(v values) { v["b"].Replace(v["a"]) }},
		{"merged-function-attributes", "%z = icmp eq i32 %y, 0; br i1 %z, label %a, label %b; a: call void @first(i32 1); ret i32 0; b: %c = call i32 @any(i32 %x) memory(none); ret i32 %c",
			func(v values) { v["c"].SetSiteAttrs(ir.Attrs{}) }},
		{"overwritten-call", "call void @second(ptr @g) nounwind willreturn memory(argmem: write); store i32 0, ptr @g; ret i32 0", func(v values) { v["call"].Erase() }},
		{"renumbered-label", "store ptr blockaddress(@f, %b), ptr %p; indirectbr ptr blockaddress(@f, %b), [label %a, label %b]; a: %u = ptrtoint ptr blockaddress(@f, %a) to i32; ret i32 1; b: ret i32 0",
			func(v values) { v["u"].Block().PlaceAfter(v["u"].Block().Next()) }},
		{"unseen-allocation", "%h = call noalias ptr %p(); store i32 77, ptr %h; ret i32 0", func(v values) { v["store"].Erase() }},
		{"observed-address", "%unused = alloca i64; %a = alloca i32; %v = ptrtoint ptr %a to i32; %s = select i1 false, i32 %v, i32 %v; ret i32 %s",
			func(v values) { v["unused"].Erase() }},
		{"other-type", `store float 1.0, ptr %p, !tbaa !{!{!"float", !{!"root"}}, !{!"float", !{!"root"}}, i64 0}
			%v = load i32, ptr %q, !tbaa !{!{!"int", !{!"root"}}, !{!"int", !{!"root"}}, i64 0}; ret i32 %v`, func(v values) { v["store"].MoveBefore(v["v"].Next()) }},
	} {
		summary, err := judge(t, function(c.body), edit(c.name, c.change))
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if compared := summary.Counts().Compared == 1; compared == (c.name == "observed-address") {
			t.Errorf("%s: %v", c.name, summary)
		}
	}
}

func TestInternalFunctionsAreJudgedByTheirCallers(t *testing.T) {
	const source = "define internal i32 @inner(i32 %x) { %s = add i32 %x, 1; ret i32 %s }; define i32 @outer() { %v = call i32 @inner(i32 5); ret i32 %v }"
	for assumed, wrong := range map[int64]bool{5: false, 6: true} {
		propagate := &pass.Pass{Name: "propagate", Module: func(m *pass.Module) {
			setInt(m.Lookup("inner").Func.Entry().First(), 0, assumed)
		}}
		_, err := judge(t, source, propagate)
		if d, found := errors.AsType[*check.Difference](err); found != wrong || found && (d.Pass != "propagate" || d.Func != "outer") {
			t.Errorf("assuming %d: %v", assumed, err)
		}
	}
}

func TestPassThatKnowsARuntimeIsNotBlamed(t *testing.T) {
	merge := edit("merge", func(v values) { v["call"].Erase() })
	merge.Required, merge.KnowsRuntime = true, true
	summary, err := judge(t, function("call void @first(i32 0); ret i32 0"), merge)
	if err != nil || !strings.Contains(summary.String(), "1 not compared: a pass rewrote") {
		t.Error(summary, err)
	}
}

func TestSummaryIsHonest(t *testing.T) {
	const source = `define void @fine() { ret void }; define void @undefined() { unreachable }; define void @untouched() { ret void }
		define void @endless() { br label %l; l: br label %l }; define void @exotic() { call void @llvm.unheard.of(); ret void }`
	touch := &pass.Pass{Name: "touch", Func: func(f *pass.Func) {
		if f.Name() != "untouched" {
			ir.AtEnd(f.Entry()).Freeze(f.Module().Bool().Zero())
		}
	}}
	summary, err := judge(t, source, touch)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"of 5 functions", "1 compared", "1 left unchanged", "1 not compared: it runs for too long",
		"1 not compared: the original has undefined behaviour", "1 not compared: llvm.unheard.of is not supported"} {
		if !strings.Contains(summary.String(), line) {
			t.Errorf("%v\nlacks %q", summary, line)
		}
	}
}

func TestFalseClaimsAreCaught(t *testing.T) {
	idle := edit("idle", func(values) {})
	if summary, err := judge(t, function(countedLoop), idle); err != nil || summary.Claims == 0 {
		t.Fatal(summary, err)
	}
	for _, lie := range []string{"recurrence", "range", "no-wrap", "count", "exit value"} {
		m, err := asm.Parse("", []byte(strings.ReplaceAll(function(strings.Replace(countedLoop, "[ 0,", "[ -1,", 1)), "; ", "\n")), asm.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if d := check.WithFalseClaim(m, lie); d == nil || !strings.Contains(d.Error(), "scalar evolution makes a false claim about @f") {
			t.Errorf("a false %s: %v", lie, d)
		}
	}
}

func TestWrapsAgreesWithExactArithmetic(t *testing.T) {
	for i := range uint64(16 * 16 * 20) {
		start, step, n := apint.New(4, i), apint.New(4, i/16), int64(i/256)
		for flag, exact := range map[ir.Flags]int64{
			ir.NUW:  int64(start.Uint64()) + n*int64(step.Uint64()),
			ir.NUSW: int64(start.Uint64()) + n*step.Int64(),
			ir.NSW:  start.Int64() + n*step.Int64() + 8,
		} {
			if want := exact < 0 || exact > 15; check.Wraps(start, step, uint64(n), flag) != want {
				t.Fatalf("%d steps of %v from %v, under flag %v: want %v", n, step, start, flag, want)
			}
		}
	}
}

func TestOnlyAPragmaAllowsRegrouping(t *testing.T) {
	const sum = `br label %l; l: %s = phi float [ 1.0, %0 ], [ %t, %l ]; %t = fadd float %s, 0x3FB99999A0000000
		br i1 false, label %l, label %e, !llvm.loop !0; e: store float %t, ptr %p; ret i32 0`
	for enable, differs := range map[string]bool{"true": false, "false": true} {
		source := function(sum) + `; !0 = distinct !{!0, !{!"llvm.loop.vectorize.enable", i1 ` + enable + `}}`
		_, err := judge(t, source, edit("round", func(v values) { v["t"].SetArg(1, v["s"]) }))
		if _, found := errors.AsType[*check.Difference](err); found != differs {
			t.Errorf("with the pragma %s: %v", enable, err)
		}
	}
}
