; passes: print<scalar-evolution>
target triple = "amdgcn-amd-amdhsa"

; Zero is an address in private memory, but an object there still ends before the last one.
define void @ends_meet() {
entry:
  %a = alloca [8 x i32], addrspace(5)
  %last = getelementptr inbounds i8, ptr addrspace(5) %a, i32 28
  br label %loop
loop:
  %lo = phi ptr addrspace(5) [ %a, %entry ], [ %up, %loop ]
  %hi = phi ptr addrspace(5) [ %last, %entry ], [ %down, %loop ]
  %up = getelementptr inbounds i8, ptr addrspace(5) %lo, i32 4
  %down = getelementptr inbounds i8, ptr addrspace(5) %hi, i32 -4
  %again = icmp ult ptr addrspace(5) %up, %down
  br i1 %again, label %loop, label %done
done:
  ret void
}
