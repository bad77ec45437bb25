package scev_test

import (
	"fmt"
	"testing"

	"github.com/gyre/gyre/internal/apint"
)

// A tile's inner loop is "for (j = jj; j < min(jj + 8, n); j++)", with its test spelled in each way that a front end has.
func TestTilesAreCounted(t *testing.T) {
	for name, test := range map[string]string{
		"intrinsic": `%end = add nsw i8 %jj, 8
  %min = call i8 @llvm.smin.i8(i8 %end, i8 %n)
  %stay = icmp slt i8 %j, %min`,
		"select": `%end = add nsw i8 %jj, 8
  %whole = icmp slt i8 %end, %n
  %min = select i1 %whole, i8 %end, i8 %n
  %stay = icmp slt i8 %j, %min`,
		"macro": `%end = add nsw i8 %jj, 8
  %whole = icmp slt i8 %end, %n
  br i1 %whole, label %first, label %second
first:
  %half = add nsw i8 %jj, 4
  %again = add nsw i8 %half, 4
  br label %join
second:
  br label %join
join:
  %min = phi i8 [ %again, %first ], [ %n, %second ]
  %stay = icmp slt i8 %j, %min`,
		"two tests": `%end = add nsw i8 %jj, 8
  %inTile = icmp slt i8 %j, %end
  br i1 %inTile, label %second, label %join
second:
  %inRange = icmp slt i8 %j, %n
  br label %join
join:
  %stay = phi i1 [ false, %inner ], [ %inRange, %second ]`,
	} {
		s := analyse(t, fmt.Sprintf(`define void @f(i8 %%n) {
entry:
  br label %%outer
outer:
  %%jj = phi i8 [ 0, %%entry ], [ %%jj.next, %%latch ]
  %%more = icmp slt i8 %%jj, %%n
  br i1 %%more, label %%inner, label %%done
inner:
  %%j = phi i8 [ %%jj, %%outer ], [ %%j.next, %%body ]
  %s
  br i1 %%stay, label %%body, label %%latch
body:
  %%j.next = add nsw i8 %%j, 1
  br label %%inner
latch:
  %%jj.next = add nsw i8 %%jj, 8
  br label %%outer
done:
  ret void
}`, test))
		outer, inner := s.Backedges(s.outermost()), s.Backedges(s.outermost().Children()[0])
		if outer.Exact == nil || inner.Exact == nil {
			t.Fatalf("%s: no count: %v, %v", name, outer.Why, inner.Why)
		}
		for n := range 100 {
			tiles := (n + 7) / 8
			if got := eval(t, env(0, apint.New(8, uint64(n))), outer.Exact); !got.Is(uint64(tiles)) {
				t.Errorf("%s: %d elements make %v tiles", name, n, got)
			}
			for tile := range tiles {
				if got := eval(t, env(uint64(tile), apint.New(8, uint64(n))), inner.Exact); !got.Is(uint64(min(8, n-8*tile))) {
					t.Errorf("%s: tile %d of %d elements has %v", name, tile, n, got)
				}
			}
		}
	}
}
