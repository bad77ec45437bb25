package legal_test

import (
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/pipeline"
)

// newCalls are the ways in which a pass makes a new call. Each body starts in a block
// named start and ends by leaving for one named end, and its calls have PAD where a funclet needs a bundle.
var newCalls = []struct{ passes, callee, body string }{
	{"instcombine", "puts", `
  call i32 (ptr, ...) @printf(ptr @line) PAD
  br label %end`},
	{"instcombine", "sqrtf", `
  %wide = fpext float %x to double
  %root = call double @sqrt(double %wide) PAD
  %narrow = fptrunc double %root to float
  store float %narrow, ptr %p
  br label %end`},
	{"dse", "calloc", `
  %new = call ptr @malloc(i64 %n) PAD
  call void @llvm.memset.p0.i64(ptr %new, i8 0, i64 %n, i1 false)
  store ptr %new, ptr %p
  br label %end`},
	{"loop-idiom", "strlen", `
  br label %loop
loop:
  %i = phi i64 [ 0, %start ], [ %next, %loop ]
  %at = getelementptr inbounds i8, ptr %p, i64 %i
  %byte = load i8, ptr %at
  %next = add nuw i64 %i, 1
  %more = icmp ne i8 %byte, 0
  br i1 %more, label %loop, label %exit
exit:
  store i64 %i, ptr %p
  br label %end`},
	{"loop-vectorize", "sines", `
  br label %loop
loop:
  %i = phi i64 [ 0, %start ], [ %next, %loop ]
  %at = getelementptr inbounds double, ptr %p, i64 %i
  %angle = load double, ptr %at
  %sine = call double @llvm.sin.f64(double %angle) "vector-function-abi-variant"="_ZGV_LLVM_N2v_llvm.sin.f64(sines)"
  store double %sine, ptr %at
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, 1024
  br i1 %more, label %loop, label %end`},
}

const (
	newCallsPrelude = `
target triple = "x86_64-pc-windows-msvc"
@line = constant [3 x i8] c"a\0A\00"
declare i32 @__CxxFrameHandler3(...)
declare i32 @printf(ptr, ...)
declare double @sqrt(double)
declare noalias ptr @malloc(i64)
declare void @may_throw()
define void @scene(ptr %p, i64 %n, float %x) `

	outsideFunclet = `{
entry:
  br label %start
start:
  BODY
end:
  ret void
}`
	besideFunclet = `personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @may_throw() to label %start unwind label %cleanup
cleanup:
  %pad = cleanuppad within none []
  cleanupret from %pad unwind to caller
start:
  BODY
end:
  ret void
}`
	insideFunclet = `personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @may_throw() to label %done unwind label %start
start:
  %pad = cleanuppad within none []
  BODY
end:
  cleanupret from %pad unwind to caller
done:
  ret void
}`
)

func TestNoCallEntersAFuncletWithoutItsBundle(t *testing.T) {
	for _, c := range newCalls {
		t.Run(c.passes+"/"+c.callee, func(t *testing.T) {
			t.Parallel()
			play := func(frame, bundle string) (output string, gained bool) {
				body := strings.ReplaceAll(c.body, "PAD", bundle)
				m := passtest.Parse(t, newCallsPrelude+strings.ReplaceAll(frame, "BODY", body))
				passes, err := pipeline.Parse(c.passes, "")
				if err == nil {
					_, err = passes.Run(t.Context(), m, pass.Options{Workers: 1, VerifyEach: true})
				}
				if err != nil {
					t.Fatal(err)
				}
				f := m.Lookup("scene").Func
				return asm.FuncText(f), ir.Any(f.Instrs(), func(v *ir.Value) bool {
					return v.Callee() != nil && v.Callee().Name() == c.callee && len(v.Site().Bundles) == 0
				})
			}
			if output, gained := play(outsideFunclet, ""); !gained {
				t.Errorf("the pass makes no such call anywhere, so this shows nothing:\n%s", output)
			}
			if output, gained := play(besideFunclet, ""); !gained && c.passes != "loop-idiom" { // which has no call to go by
				t.Errorf("a funclet elsewhere in the function stops the pass:\n%s", output)
			}
			if output, gained := play(insideFunclet, `[ "funclet"(token %pad) ]`); gained {
				t.Errorf("the call does not name its pad:\n%s", output)
			}
		})
	}
}
