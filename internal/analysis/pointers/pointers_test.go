package pointers_test

import (
	"testing"

	"github.com/gyre/gyre/internal/analysis/pointers"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
)

func named(t *testing.T, source string) map[string]*ir.Value {
	t.Helper()
	f, values := passtest.Parse(t, source).Lookup("f").Func, map[string]*ir.Value{}
	for _, param := range f.Params {
		values[param.Name()] = param
	}
	for v := range f.Instrs() {
		values[v.Name()] = v
	}
	return values
}

func TestCanSpeculateLoad(t *testing.T) {
	values := named(t, `
@weak = extern_weak global i32
declare void @may_free()
define void @f(ptr %p, ptr align 4 dereferenceable(8) %known, ptr align 4 dereferenceable_or_null(8) %maybe) {
  %last = getelementptr i8, ptr %known, i64 4
  %beyond = getelementptr i8, ptr %known, i64 8
  %inside = load i32, ptr %last, align 4
  %outside = load i32, ptr %beyond, align 4
  %misaligned = load i32, ptr %known, align 8
  %null = load i32, ptr %maybe, align 4
  %absent = load i32, ptr @weak, align 4
  %first = load i32, ptr %p, align 4
  %again = load i32, ptr %p, align 4
  %wider = load i64, ptr %p, align 4
  call void @may_free()
  %late = load i32, ptr %p, align 4
  ret void
}`)
	for name, load := range values {
		if load.Op == ir.OpLoad {
			if got, want := pointers.CanLoad(load.Address(), load.Type, load.Align(), load), name == "inside" || name == "again"; got != want {
				t.Errorf("%%%s: CanLoad = %v, want %v", name, got, want)
			}
		}
	}
}

func TestAlignmentAndSize(t *testing.T) {
	values := named(t, `
define void @f(i64 %i) {
  %object = alloca [64 x i8], align 32
  %field = getelementptr i8, ptr %object, i64 24
  %even = shl i64 %i, 1
  %element = getelementptr i64, ptr %object, i64 %even
  ret void
}`)
	for name, want := range map[string]int64{"object": 32, "field": 8, "element": 16} {
		if got := pointers.Alignment(values[name]); got != want {
			t.Errorf("%%%s: Alignment = %d, want %d", name, got, want)
		}
	}
}

func TestCaptured(t *testing.T) {
	values := named(t, `
declare ptr @through(ptr captures(ret: address, provenance))
define ptr @f(ptr %accessed, ptr %tested, ptr %compared, ptr %stored, ptr %returned) {
  store i32 0, ptr %accessed
  %null = icmp eq ptr %tested, null
  %less = icmp ult ptr %compared, null
  %field = getelementptr i8, ptr %stored, i64 1
  store ptr %field, ptr %accessed
  %same = call ptr @through(ptr %returned)
  ret ptr %same
}`)
	for name, want := range map[string]string{
		"accessed": "none", "tested": "address_is_null", "compared": "address",
		"stored": "address, provenance", "returned": "ret: address, provenance",
	} {
		if got := pointers.Captured(values[name]).Attr().Text; got != want {
			t.Errorf("%%%s: captures(%s), want captures(%s)", name, got, want)
		}
	}
}
