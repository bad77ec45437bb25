package number_test

import (
	"testing"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/passtest"
	"github.com/gyre/gyre/internal/rewrite/number"
)

// pair returns the two instructions of a function that has the usual values to compute with.
func pair(t *testing.T, first, second string) (a, b *ir.Value) {
	t.Helper()
	f := passtest.Parse(t, `
declare i32 @f(i32)
define void @pair(i32 %x, i32 %y, ptr %p, i1 %c) {
  %not = xor i1 %c, true
  %lt = icmp slt i32 %x, %y
  %ge = icmp sge i32 %x, %y
  %le = icmp sle i32 %x, %y
  %same = icmp samesign slt i32 %x, %y
  `+first+"\n"+second+`
  ret void
}`).Lookup("pair").Func
	b = f.Entry().Term().Prev()
	return b.Prev(), b
}

func TestEquality(t *testing.T) {
	for _, c := range []struct {
		first, second string
		want          bool
	}{
		{"add nsw i32 %x, %y", "add i32 %y, %x", true},
		{"sub i32 %x, %y", "sub i32 %y, %x", false},
		{"icmp ult i32 %x, %y", "icmp ugt i32 %y, %x", true},
		{"icmp ult i32 %x, %y", "icmp ult i32 %y, %x", false},
		{"zext i32 %x to i64", "zext i32 %x to i48", false},
		{"select i1 %c, i32 1, i32 2", "select i1 %not, i32 2, i32 1", true},
		{"select i1 %c, i32 1, i32 2", "select i1 %not, i32 1, i32 2", false},
		{"select i1 %lt, i32 1, i32 2", "select i1 %ge, i32 2, i32 1", true},
		{"select i1 %lt, i32 %x, i32 %y", "select i1 %le, i32 %x, i32 %y", true},
		{"select i1 %lt, i32 1, i32 2", "select i1 %le, i32 1, i32 2", false},
		{"select i1 %same, i32 1, i32 2", "select i1 %lt, i32 1, i32 2", false},
		{"getelementptr i32, ptr %p, i64 2", "getelementptr i8, ptr %p, i64 8", true},
		{"getelementptr i32, ptr %p, i32 %x", "getelementptr i8, ptr %p, i32 %x", false},
		{"call i32 @f(i32 noundef %x)", "call i32 @f(i32 %x)", true},
		{"call i32 @f(i32 inreg %x)", "call i32 @f(i32 %x)", false},
		{"call fastcc i32 @f(i32 %x)", "call i32 @f(i32 %x)", false},
		{"call i32 @llvm.smin.i32(i32 %x, i32 %y)", "call i32 @llvm.smin.i32(i32 %y, i32 %x)", true},
		{"call i32 @llvm.smin.i32(i32 noundef %x, i32 %y)", "call i32 @llvm.smin.i32(i32 noundef %y, i32 %x)", false},
		{"store i32 %x, ptr %p", "load i32, ptr %p", true},
		{"store i32 %x, ptr %p", "load float, ptr %p", false},
	} {
		first, second := pair(t, c.first, c.second)
		var table number.Table
		table.Reset(2)
		table.Add(first)
		if got := table.Find(table.KeyOf(second), nil) == first; got != c.want {
			t.Errorf("%s and %s: equal = %v, want %v", c.first, c.second, got, c.want)
		}
		table.Truncate(0)
		if table.Find(table.KeyOf(second), nil) != nil {
			t.Errorf("%s is found after its scope has ended", c.first)
		}
	}
}

func TestAGEPKeepsOnlyFlagsThatHoldOfItsTotal(t *testing.T) {
	for earlier, keeps := range map[string]bool{
		"getelementptr inbounds [4 x i8], ptr %p, i64 1, i64 0":  true,
		"getelementptr inbounds [4 x i8], ptr %p, i64 2, i64 -4": false,
	} {
		first, second := pair(t, earlier, "getelementptr inbounds i8, ptr %p, i64 4")
		if number.StandIn(first, second); first.Has(ir.InBounds) != keeps {
			t.Errorf("%s: keeps inbounds = %v, want %v", earlier, !keeps, keeps)
		}
	}
}
