; passes: loop(indvars<canonical>)
target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

declare void @use(...) nounwind willreturn

define void @change_pointer_becomes_subscript(ptr %p, i64 %n) {
entry:
  br label %loop

loop:
  %i = phi i64 [ %n, %entry ], [ %next, %loop ]
  %q = phi ptr [ %p, %entry ], [ %q.next, %loop ]
  %next = add nsw i64 %i, -2
  %q.next = getelementptr i32, ptr %q, i64 1
  store i32 7, ptr %q
  call void (...) @use(i64 %i)
  %stay = icmp sgt i64 %next, 0
  br i1 %stay, label %loop, label %done

done:
  ret void
}
