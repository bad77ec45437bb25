package unroll_test

import (
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/passtest"
)

// The loop has two strided loads and two stores, and its trip count is known only at run time.
const streams = `
define void @f(ptr %a, ptr %b, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i64 %i
  %q = getelementptr inbounds i32, ptr %b, i64 %i
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  store i32 %y, ptr %p
  store i32 %x, ptr %q
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
`

func decision(t *testing.T, source, flags string) string {
	t.Helper()
	remarks := passtest.Case{Source: source, Passes: "loop-unroll", Flags: strings.Fields(flags)}.Optimise(t).Remarks
	return remarks[0].Message
}

func TestEachTargetDecidesForItself(t *testing.T) {
	const off = "not unrolled at run time"
	for flags, want := range map[string]string{
		"":                                   off,
		"-mtriple=x86_64":                    "unrolled 4 times",
		"-mtriple=x86_64 -mcpu=skylake":      "unrolled 8 times",
		"-mtriple=x86_64 -mcpu=atom":         off,
		"-mtriple=aarch64":                   off,
		"-mtriple=aarch64 -mcpu=cortex-a53":  "unrolled 4 times",
		"-mtriple=aarch64 -mcpu=falkor":      "unrolled 2 times, with a loop for the left-over trips, as the prefetcher",
		"-mtriple=amdgcn--amdhsa":            off,
		"-mtriple=nvptx64":                   "unrolled 4 times",
		"-mtriple=thumbv7m-none-eabi":        "unrolled 4 times",
		"-mtriple=armv7-linux-gnueabihf":     off,
		"-mtriple=hexagon":                   "unrolled 8 times",
		"-mtriple=powerpc64":                 off,
		"-mtriple=powerpc64 -mcpu=a2":        "unrolled 8 times",
		"-mtriple=s390x":                     "unrolled 4 times",
		"-mtriple=s390x -unroll-max-count=2": "unrolled 2 times",
		"-mtriple=aarch64 -mcpu=falkor -unroll-partial-threshold=150": "unrolled 2 times",
	} {
		if got := decision(t, streams, flags); !strings.Contains(got, want) {
			t.Errorf("%s: %q, want %q", flags, got, want)
		}
	}
}

func TestAMDGPUUnrollsFurtherForPrivateArrays(t *testing.T) {
	const source = `
define void @f(ptr %a, i64 %n) {
entry:
  %array = alloca [SIZE x i32], addrspace(5)
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr inbounds i32, ptr addrspace(5) %array, i64 %i
  %x = load volatile i32, ptr %a
  store i32 %x, ptr addrspace(5) %p
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, 200
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
`
	for size, want := range map[string]string{"200": "completely unrolled", "241": "unrolled 25 times"} {
		if got := decision(t, strings.Replace(source, "SIZE", size, 1), "-mtriple=amdgcn--amdhsa"); !strings.HasPrefix(got, want) {
			t.Errorf("an array of %s: %q, want %q", size, got, want)
		}
	}
}
