target triple = "x86_64-pc-windows-msvc"

declare i32 @pure(i32) #0

declare i1 @g()

declare void @u(i32)

declare i32 @__CxxFrameHandler3(...)

define void @keep_call_out_of_funclet(i32 %a) personality ptr @__CxxFrameHandler3 !prof !0 {
e:
  %v = call i32 @pure(i32 %a)
  br label %l

l:                                                ; preds = %n, %e
  %c = invoke i1 @g()
          to label %n unwind label %cs

cs:                                               ; preds = %l
  %s = catchswitch within none [label %h] unwind to caller

h:                                                ; preds = %cs
  %p = catchpad within %s [ptr null, i32 64, ptr null]
  call void @u(i32 %v) [ "funclet"(token %p) ]
  catchret from %p to label %h2

h2:                                               ; preds = %h
  br label %n

n:                                                ; preds = %h2, %l
  %d = call i1 @g()
  br i1 %d, label %l, label %o

o:                                                ; preds = %n
  ret void
}

attributes #0 = { nounwind willreturn memory(none) }

!0 = !{!"function_entry_count", i64 1000}
