; Prints the most steps that a number from 2 to 10 takes to reach 1, by Collatz's rule.

@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)

define internal i32 @next(i32 %n) {
  %odd = trunc i32 %n to i1
  %half = lshr i32 %n, 1
  %triple = mul i32 %n, 3
  %up = add i32 %triple, 1
  %next = select i1 %odd, i32 %up, i32 %half
  ret i32 %next
}

define internal i32 @steps(i32 %start) noinline {
entry:
  br label %loop
loop:
  %n = phi i32 [ %start, %entry ], [ %next, %loop ]
  %taken = phi i32 [ 0, %entry ], [ %steps, %loop ]
  %next = call i32 @next(i32 %n)
  %steps = add i32 %taken, 1
  %done = icmp eq i32 %next, 1
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %steps
}

define i32 @main(i32 %argc, ptr %argv) {
entry:
  %last = mul i32 %argc, 10
  br label %loop
loop:
  %n = phi i32 [ 2, %entry ], [ %following, %loop ]
  %best = phi i32 [ 0, %entry ], [ %most, %loop ]
  %steps = call i32 @steps(i32 %n)
  %most = call i32 @llvm.umax.i32(i32 %best, i32 %steps)
  %following = add i32 %n, 1
  %more = icmp ult i32 %n, %last
  br i1 %more, label %loop, label %exit
exit:
  call i32 (ptr, ...) @printf(ptr @format, i32 %most)
  ret i32 0
}
