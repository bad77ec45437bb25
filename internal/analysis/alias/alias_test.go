package alias_test

import (
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/analysis/alias"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
)

const declarations = `
@g = global i32 0
@h = global i32 0
@k = constant i32 0
declare void @use(ptr)
declare void @look(ptr readonly captures(none))
declare void @opaque()
declare double @sin(double) memory(errnomem: write)
!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!"pair", !2, i64 0, !2, i64 4}
!5 = !{!"", !2, i64 0, !3, i64 4}
!15 = !{!5, !3, i64 4}
!10 = !{!1, !1, i64 0}
!11 = !{!2, !2, i64 0}
!12 = !{!3, !3, i64 0}
!13 = !{!4, !2, i64 0}
!14 = !{!4, !2, i64 4}
!20 = distinct !{!20}
!21 = distinct !{!21, !20}
!22 = distinct !{!22, !20}
!23 = !{!21}
!24 = !{!21, !22}
`

// parse returns a function with the given instructions, separated by semicolons, and its values by name.
func parse(t *testing.T, header, body string) (*alias.Analysis, map[string]*ir.Value) {
	t.Helper()
	m := passtest.Parse(t, header+"define void @f(ptr %p, ptr %q, ptr noalias %r, i64 %i, i64 %j, i32 %n, i1 %c) {\n"+
		strings.ReplaceAll(strings.ReplaceAll(body, "gep", "getelementptr"), ";", "\n")+"\nret void\n}"+declarations)
	f, values := m.Lookup("f").Func, map[string]*ir.Value{}
	for v := range f.Instrs() {
		if values[v.Name()] = v; v.Op == ir.OpCall {
			values["call"] = v
		}
	}
	return alias.New(f, nil), values
}

func TestMayAlias(t *testing.T) {
	const loads = ";%x = load i32, ptr %a;%y = load i32, ptr %b"
	for _, c := range []struct {
		name, body string
		may        bool
	}{
		{"parameters", "%x = load i32, ptr %p;%y = load i32, ptr %q", true},
		{"noalias parameter", "%x = load i32, ptr %p;%y = load i32, ptr %r", false},
		{"globals", "%x = load i32, ptr @g;%y = load i32, ptr @h", false},
		{"global and parameter", "%x = load i32, ptr @g;%y = load i32, ptr %p", true},
		{"too large for the global", "%x = load i32, ptr @g;%y = load i64, ptr %p", false},
		{"neighbours", "%a = gep i8, ptr %p, i64 4;%b = gep i8, ptr %p, i64 8" + loads, false},
		{"overlap", "%a = gep i8, ptr %p, i64 4;%b = gep i8, ptr %p, i64 7" + loads, true},
		{"next element", "%k = add i64 %i, 1;%a = gep i32, ptr %p, i64 %i;%b = gep i32, ptr %p, i64 %k" + loads, false},
		{"any elements", "%a = gep i32, ptr %p, i64 %i;%b = gep i32, ptr %p, i64 %j" + loads, true},
		{"other fields", "%a = gep [2 x i32], ptr %p, i64 %i, i64 0;%b = gep [2 x i32], ptr %p, i64 %j, i64 1" + loads, false},
		{"fields of 12 bytes", "%a = gep inbounds [3 x i32], ptr %p, i64 %i, i64 0;%b = gep inbounds [3 x i32], ptr %p, i64 %j, i64 1" + loads, false},
		{"fields of 12 bytes that may wrap", "%a = gep [3 x i32], ptr %p, i64 %i, i64 0;%b = gep [3 x i32], ptr %p, i64 %j, i64 1" + loads, true},
		{"narrow index that cannot wrap", "%k = add nsw i32 %n, 1;%a = gep i32, ptr %p, i32 %n;%b = gep i32, ptr %p, i32 %k" + loads, false},
		{"bounded index", "%k = and i64 %i, 3;%a = gep i32, ptr %p, i64 %k;%b = gep i32, ptr %p, i64 4" + loads, false},
		{"bounded index that reaches", "%k = and i64 %i, 3;%a = gep i32, ptr %p, i64 %k;%b = gep i32, ptr %p, i64 3" + loads, true},
		{"choice of others", "%b = alloca i32;%a = select i1 %c, ptr @g, ptr %p" + loads, false},
		{"choice of it", "%b = alloca i32;%a = select i1 %c, ptr %b, ptr %p" + loads, true},
		{"escapes later", "%a = alloca i32;%b = load ptr, ptr %p;call void @use(ptr %a)" + loads, false},
		{"escapes earlier", "%a = alloca i32;call void @use(ptr %a);%b = load ptr, ptr %p" + loads, true},
		{"types", "%x = load i32, ptr %p, !tbaa !11;%y = load i32, ptr %q, !tbaa !12", false},
		{"char", "%x = load i32, ptr %p, !tbaa !11;%y = load i32, ptr %q, !tbaa !10", true},
		{"punning", "%x = load i32, ptr %p, !tbaa !11;%y = load i32, ptr %p, !tbaa !12", true},
		{"two fields", "%x = load i32, ptr %p, !tbaa !13;%y = load i32, ptr %q, !tbaa !14", false},
		{"field and scalar", "%x = load i32, ptr %p, !tbaa !14;%y = load i32, ptr %q, !tbaa !11", true},
		{"unnamed struct", "%x = load i32, ptr %p, !tbaa !15;%y = load i32, ptr %q, !tbaa !11", false},
		{"unnamed struct and its field's type", "%x = load i32, ptr %p, !tbaa !15;%y = load i32, ptr %q, !tbaa !12", true},
		{"scope", "%x = load i32, ptr %p, !alias.scope !23;%y = load i32, ptr %q, !noalias !24", false},
		{"part of the scopes", "%x = load i32, ptr %p, !alias.scope !24;%y = load i32, ptr %q, !noalias !23", true},
	} {
		t.Run(c.name, func(t *testing.T) {
			aa, values := parse(t, "", c.body)
			x, y := alias.Of(values["x"]), alias.Of(values["y"])
			if forward, back := aa.MayAlias(&x, &y), aa.MayAlias(&y, &x); forward != c.may || back != c.may {
				t.Errorf("MayAlias = %v and %v, want %v", forward, back, c.may)
			}
		})
	}
}

func TestAddressSpaces(t *testing.T) {
	for _, c := range []struct {
		triple, first, second string
		may                   bool
	}{{"amdgcn", "1", "3", false}, {"amdgcn", "1", "4", true}, {"amdgcn", "0", "3", true}, {"x86_64", "1", "3", true}} {
		aa, values := parse(t, `target triple = "`+c.triple+"\"\n", strings.NewReplacer("A", c.first, "B", c.second).Replace(
			"%a = load ptr addrspace(A), ptr %p;%b = load ptr addrspace(B), ptr %q;%x = load i32, ptr addrspace(A) %a;%y = load i32, ptr addrspace(B) %b"))
		x, y := alias.Of(values["x"]), alias.Of(values["y"])
		if got := aa.MayAlias(&x, &y); got != c.may {
			t.Errorf("%v: MayAlias = %v", c, got)
		}
	}
}

func TestAccessByCall(t *testing.T) {
	for _, c := range []struct {
		name, body string
		want       ir.Access
	}{
		{"anything", "call void @opaque();%x = load i32, ptr %p", ir.ReadWrite},
		{"constant", "call void @opaque();%x = load i32, ptr @k", ir.Read},
		{"private", "%a = alloca i32;call void @opaque();%x = load i32, ptr %a", ir.NoAccess},
		{"lent", "%a = alloca i32;call void @look(ptr %a);%x = load i32, ptr %a", ir.Read},
		{"escaped", "%a = alloca i32;store ptr %a, ptr %p;call void @opaque();%x = load i32, ptr %a", ir.ReadWrite},
		{"may be errno", "call double @sin(double 1.0);%x = load i32, ptr %p", ir.Write},
		{"too large for errno", "call double @sin(double 1.0);%x = load i64, ptr %p", ir.NoAccess},
		{"before a memset", "%a = gep i8, ptr %p, i64 4;call void @llvm.memset.p0.i64(ptr %a, i8 0, i64 %i, i1 false);%x = load i32, ptr %p", ir.NoAccess},
	} {
		t.Run(c.name, func(t *testing.T) {
			aa, values := parse(t, "", c.body)
			loc := alias.Of(values["x"])
			if got := aa.Access(values["call"], &loc); got != c.want {
				t.Errorf("Access = %v, want %v", got, c.want)
			}
		})
	}
}
