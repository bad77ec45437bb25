package scev_test

import (
	"fmt"
	"testing"
)

// The loop runs from one offset of a base to another. Only the bound's flag rules out that it has wrapped to below the start.
func TestOffsetsFromOneBase(t *testing.T) {
	for _, c := range []struct {
		flag, pred  string
		first, last int
		constant    bool
	}{
		{"nuw", "ult", 0, 3, true},
		{"nsw", "slt", 1, 3, true},
		{"", "ult", 0, 3, false},
		{"nsw", "ult", 0, 3, false},
		{"nuw", "slt", 0, 3, false},
		{"nuw", "ult", 5, 3, false},
		{"nsw", "slt", -5, 3, false},
	} {
		s := analyse(t, fmt.Sprintf(`define void @f(i8 %%base) {
entry:
  %%start = add i8 %%base, %d
  %%end = add %s i8 %%base, %d
  br label %%loop
loop:
  %%i = phi i8 [ %%start, %%entry ], [ %%next, %%loop ]
  %%next = add i8 %%i, 1
  %%stay = icmp %s i8 %%i, %%end
  br i1 %%stay, label %%loop, label %%done
done:
  ret void
}`, c.first, c.flag, c.last, c.pred))
		count := s.Backedges(s.outermost()).Exact
		if count.IsConst() != c.constant || c.constant && !count.Int.Is(uint64(c.last-c.first)) {
			t.Errorf("%+v: the count is %v", c, count)
		}
	}
}

// The same for pointers. An offset that is inbounds, and no more, may be negative.
func TestOffsetsFromOnePointer(t *testing.T) {
	for _, c := range []struct {
		flag, pred string
		want       bool
	}{{"nuw", "ult", true}, {"", "ult", false}, {"inbounds", "ult", false}, {"nuw", "slt", false}, {"inbounds nuw", "slt", false}} {
		s := analyse(t, fmt.Sprintf(`define void @f(ptr %%base, i64 %%n) {
entry:
  %%end = getelementptr %s i8, ptr %%base, i64 %%n
  br label %%loop
loop:
  %%p = phi ptr [ %%base, %%entry ], [ %%next, %%loop ]
  %%next = getelementptr i8, ptr %%p, i64 1
  %%stay = icmp %s ptr %%p, %%end
  br i1 %%stay, label %%loop, label %%done
done:
  ret void
}`, c.flag, c.pred))
		if count := s.Backedges(s.outermost()).Exact; (count == s.of("n")) != c.want {
			t.Errorf("%+v: the count is %v", c, count)
		}
	}
}
