package objectsize_test

import (
	"fmt"
	"testing"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/rewrite/objectsize"
)

func show(answer *ir.Value) string {
	switch {
	case answer == nil:
		return "later"
	case answer.Op == ir.OpInt:
		return fmt.Sprint(answer.Int().Int64())
	}
	return "computed"
}

func TestAnswers(t *testing.T) {
	const (
		most, least, dynamic = "i1 false, i1 true, i1 false", "i1 true, i1 true, i1 false", "i1 false, i1 true, i1 true"
		inTen                = "%a = alloca [10 x i8]\n%p = getelementptr i8, ptr %a, i64 "
		either               = "%a = alloca [10 x i8]\n%p = select i1 %c, ptr %a, ptr @four"
		allocated            = "%p = call ptr @malloc(i64 %n)"
	)
	for _, c := range []struct{ name, code, options, exact, final string }{
		{"inside", inTen + "3", most, "7", "7"},
		{"past the end", inTen + "11", most, "0", "0"},
		{"before the start", inTen + "-1", most, "0", "0"},
		{"unknown offset", inTen + "%n", most, "later", "-1"},
		{"unknown offset, at run time", inTen + "%n", dynamic, "computed", "computed"},
		{"larger of two", either, most, "later", "10"},
		{"smaller of two", either, least, "later", "4"},
		{"product", "%p = call ptr @calloc(i64 3, i64 5)", most, "15", "15"},
		{"product that overflows", "%p = call ptr @calloc(i64 4294967296, i64 4294967297)", most, "later", "-1"},
		{"unknown size", allocated, least, "later", "0"},
		{"unknown size, at run time", allocated, dynamic, "computed", "computed"},
		{"unknown object", "%p = load ptr, ptr @elsewhere", dynamic, "later", "-1"},
		{"definition that the linker may replace", "%p = getelementptr i8, ptr @weak, i64 1", most, "later", "-1"},
	} {
		f := passtest.Parse(t, `@four = global i32 0
@weak = weak global i32 0
@elsewhere = external global ptr
declare ptr @malloc(i64)
declare ptr @calloc(i64, i64)
define i64 @f(i64 %n, i1 %c) {
`+c.code+"\n%size = call i64 @llvm.objectsize.i64.p0(ptr %p, "+c.options+")\nret i64 %size\n}").Lookup("f").Func
		call := f.Entry().Term().Arg(0)
		if exact, final := show(objectsize.Exact(call)), show(objectsize.Final(call)); exact != c.exact || final != c.final {
			t.Errorf("%s: Exact is %s and Final %s, want %s and %s", c.name, exact, final, c.exact, c.final)
		}
	}
}
