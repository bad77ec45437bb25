package libfunc_test

import (
	"testing"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
)

func firstCall(t *testing.T, declaration, callerAttrs, call string) *ir.Value {
	t.Helper()
	m := passtest.Parse(t, declaration+"\ndefine void @f(ptr %p) "+callerAttrs+" {\n"+call+"\nret void\n}")
	return m.Lookup("f").Func.Entry().First()
}

func TestOf(t *testing.T) {
	const strlen, callStrlen = "declare i64 @strlen(ptr)", "call i64 @strlen(ptr %p)"
	for _, c := range []struct {
		name, declaration, callerAttrs, call string
		want                                 libfunc.ID
	}{
		{"plain", strlen, "", callStrlen, libfunc.Strlen},
		{"wrong type", "declare i32 @strlen(ptr)", "", "call i32 @strlen(ptr %p)", libfunc.None},
		{"narrow pointers", "target datalayout = \"p:32:32\"\ndeclare i32 @strlen(ptr)", "", "call i32 @strlen(ptr %p)", libfunc.Strlen},
		{"local", "define internal i64 @strlen(ptr) { ret i64 0 }", "", callStrlen, libfunc.None},
		{"nobuiltin", strlen, "", callStrlen + " nobuiltin", libfunc.None},
		{"no-builtins", strlen, `"no-builtins"`, callStrlen, libfunc.None},
		{"not this one", strlen, `"no-builtin-strlen"`, callStrlen, libfunc.None},
		{"not another", strlen, `"no-builtin-memcpy"`, callStrlen, libfunc.Strlen},
		{"no library", "target triple = \"amdgcn-amd-amdhsa\"\n" + strlen, "", callStrlen, libfunc.None},
		{"operator new", "declare ptr @_Znwm(i64) nobuiltin", "", "call ptr @_Znwm(i64 8)", libfunc.None},
		{"new expression", "declare ptr @_Znwm(i64) nobuiltin", "", "call ptr @_Znwm(i64 8) builtin", libfunc.New},
		{"precision", "declare float @erff(float)", "", "call float @erff(float 1.0)", libfunc.Erf},
		{"wrong precision", "declare float @erf(float)", "", "call float @erf(float 1.0)", libfunc.None},
	} {
		if got := libfunc.Of(firstCall(t, c.declaration, c.callerAttrs, c.call)); got != c.want {
			t.Errorf("%s: Of = %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAllocatedBytes(t *testing.T) {
	const calloc = "declare ptr @calloc(i64, i64)"
	for _, c := range []struct {
		declaration, call string
		want              int64 // -1 if unknown
	}{
		{calloc, "call ptr @calloc(i64 3, i64 8)", 24},
		{calloc, "call ptr @calloc(i64 4294967296, i64 4294967296)", -1},
		{"declare ptr @own(ptr, i32) allocsize(1)", "call ptr @own(ptr %p, i32 5)", 5},
		{"declare ptr @strdup(ptr)", "call ptr @strdup(ptr %p)", -1},
	} {
		if got, ok := libfunc.AllocatedBytes(firstCall(t, c.declaration, "", c.call)); ok != (c.want >= 0) || ok && got != c.want {
			t.Errorf("%s: AllocatedBytes = %d, %v; want %d", c.call, got, ok, c.want)
		}
	}
}

func TestDescribedAllocator(t *testing.T) {
	call := firstCall(t, `declare ptr @grab(i64, i64 allocalign) allockind("alloc,zeroed,aligned") allocsize(0) "alloc-family"="pool"
declare void @drop(i64, ptr allocptr) allockind("free") "alloc-family"="pool"`, "",
		"%a = call ptr @grab(i64 32, i64 16)\ncall void @drop(i64 32, ptr %a)")
	want := libfunc.Allocation{Family: "pool", Size: call.Arg(0), Align: call.Arg(1), Zeroed: true}
	if got, ok := libfunc.AllocationOf(call); !ok || got != want {
		t.Errorf("AllocationOf = %v, %v; want %v", got, ok, want)
	}
	if freed, family := libfunc.Freed(call.Next()); freed != call || family != "pool" {
		t.Errorf("Freed = %v, %q", freed, family)
	}
}
