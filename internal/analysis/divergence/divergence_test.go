package divergence_test

import (
	"strings"
	"testing"

	"github.com/gyre/gyre/internal/analysis/divergence"
	"github.com/gyre/gyre/internal/flow"
	"github.com/gyre/gyre/internal/passtest"
)

// A value diverges exactly if its name starts with "d.".
const source = `
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @kernel(i32 %n, ptr addrspace(1) %global, ptr %flat) {
entry:
  %d.id = call i32 @llvm.amdgcn.workitem.id.x()
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %d.id)
  %shared = load i32, ptr addrspace(1) %global
  %d.own = load i32, ptr %flat
  %d.ticket = atomicrmw add ptr addrspace(1) %global, i32 1 monotonic
  %d.low = icmp ult i32 %d.id, %n
  br i1 %d.low, label %then, label %join
then:
  %inside = add i32 %n, 1
  br label %join
join:
  %d.joined = phi i32 [ %inside, %then ], [ 0, %entry ]
  %same = phi i32 [ %n, %then ], [ %n, %entry ]
  br label %loop
loop:
  %i = phi i32 [ 0, %join ], [ %next, %loop ]
  %next = add i32 %i, 1
  %d.more = icmp ult i32 %next, %d.id
  br i1 %d.more, label %loop, label %exit
exit:
  %d.last = add i32 %i, 0
  ret void
}

define void @helper(i32 %d.passed, i32 inreg %scalar) {
  %d.sum = add i32 %d.passed, %scalar
  %twice = add i32 %scalar, %scalar
  ret void
}

declare i32 @llvm.amdgcn.workitem.id.x()
declare i32 @llvm.amdgcn.readfirstlane.i32(i32)`

func TestDivergence(t *testing.T) {
	for _, f := range passtest.Parse(t, source).Definitions() {
		a := divergence.Analyse(flow.New(f))
		for v := range f.Instrs() {
			if v.Name() != "" && a.IsDivergent(v) != strings.HasPrefix(v.Name(), "d.") {
				t.Errorf("IsDivergent(%v) is %v", v, a.IsDivergent(v))
			}
		}
	}
}
