package coro_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/pipeline"
)

const skeleton = `define void @f(ptr %%memory, i64 %%n) presplitcoroutine {
  %%array = alloca [4 x i8]
  %%id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %s
  %%h = call ptr @llvm.coro.begin(token %%id, ptr %%memory)
  %s
  %%result = call i8 @llvm.coro.suspend(token none, i1 false)
  %s
  ret void
}
declare token @llvm.coro.id(i32, ptr, ptr, ptr)
declare ptr @llvm.coro.begin(token, ptr)
declare token @llvm.coro.save(ptr)
declare i8 @llvm.coro.suspend(token, i1)`

func TestWhatCannotBeSplitIsAnError(t *testing.T) {
	const suspend = "call i8 @llvm.coro.suspend(token %saved, i1 false)\n"
	for _, c := range []struct{ beforeBegin, before, after, want string }{
		{"", "%p = alloca i8, i64 %n", "store i8 0, ptr %p", "has no fixed size"},
		{"", "%v = load volatile <vscale x 1 x i8>, ptr %memory", "store <vscale x 1 x i8> %v, ptr %memory", "a value of type <vscale x 1 x i8>"},
		{"%p = getelementptr i8, ptr %array, i64 %n", "", "store i8 0, ptr %p", "is computed before llvm.coro.begin"},
		{"call i8 @llvm.coro.suspend(token none, i1 false)", "", "", "may suspend before"},
		{"call ptr @llvm.coro.begin(token %id, ptr %memory)", "", "", "llvm.coro.begin twice"},
		{"", "%saved = call token @llvm.coro.save(ptr %h)\n" + suspend + suspend, "", "share one llvm.coro.save"},
		{"", "store ptr blockaddress(@f, %label), ptr %memory\nbr label %label\nlabel:", "", "the address of a label"},
	} {
		passes, err := pipeline.Parse("coro-split", "")
		if err == nil {
			_, err = passes.Run(t.Context(), passtest.Parse(t, fmt.Sprintf(skeleton, c.beforeBegin, c.before, c.after)), pass.Options{})
		}
		if err == nil || !strings.HasPrefix(err.Error(), "cannot split the coroutine @f: ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want an error that says %q", err, c.want)
		}
	}
}
