target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

define void @change_stride_of_16(ptr %p) {
entry:
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 32) ]
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 16
  %q = getelementptr i8, ptr %p, i64 %i
  store i32 1, ptr %q, align 16
  %stay = icmp ult i64 %next, 64
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @change_with_offset(ptr %p) {
entry:
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 32, i64 24) ]
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 8, %entry ], [ %next, %loop ]
  %next = add i64 %i, 32
  %q = getelementptr i8, ptr %p, i64 %i
  call void @llvm.memset.p0.i64(ptr align 32 %q, i8 0, i64 4, i1 false)
  %stay = icmp ult i64 %next, 64
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @keep_odd_stride(ptr %p) {
entry:
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 32) ]
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 3
  %q = getelementptr i8, ptr %p, i64 %i
  store i8 1, ptr %q, align 1
  %stay = icmp ult i64 %next, 64
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  ret void
}

define void @keep_access_before_assumption(ptr %p) {
  store i32 1, ptr %p, align 4
  call void @may_exit()
  call void @llvm.assume(i1 true) [ "align"(ptr %p, i64 32) ]
  ret void
}

declare void @may_exit()

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.assume(i1) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
