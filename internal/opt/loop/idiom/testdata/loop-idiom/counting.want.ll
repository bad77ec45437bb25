target datalayout = "e-m:e-i64:64-n8:16:32:64"
target triple = "x86_64-unknown-linux-gnu"

define i32 @change_population(i32 %a) {
entry:
  %0 = add i32 %a, -1
  %1 = and i32 %0, %a
  %2 = call i32 @llvm.ctpop.i32(i32 %1)
  %3 = add i32 %2, 1
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ %a, %entry ], [ %x.next, %loop ]
  %next = add i32 %i, 1
  %less = add i32 %x, -1
  %x.next = and i32 %x, %less
  %stay = icmp ne i32 %x.next, 0
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  %r = phi i32 [ %3, %loop ]
  ret i32 %r
}

define i32 @change_bit_length(i32 %a) {
entry:
  %0 = lshr i32 %a, 1
  %1 = call i32 @llvm.ctlz.i32(i32 %0, i1 false)
  %2 = sub i32 33, %1
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ %a, %entry ], [ %x.next, %loop ]
  %next = add i32 %i, 1
  %x.next = lshr i32 %x, 1
  %stay = icmp ne i32 %x.next, 0
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  %r = phi i32 [ %2, %loop ]
  ret i32 %r
}

define i32 @keep_signed_shift(i32 %a) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %x = phi i32 [ %a, %entry ], [ %x.next, %loop ]
  %next = add i32 %i, 1
  %x.next = ashr i32 %x, 1
  %stay = icmp ne i32 %x.next, 0
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  %r = phi i32 [ %next, %loop ]
  ret i32 %r
}

define i64 @change_string_length(ptr %p) {
entry:
  %strlen = call i64 @strlen(ptr %p)
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  br i1 false, label %loop, label %done

done:                                             ; preds = %loop
  %r = phi i64 [ %strlen, %loop ]
  ret i64 %r
}

define i64 @keep_search_for_space(ptr %p) {
entry:
  br label %loop

loop:                                             ; preds = %loop, %entry
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  %q = getelementptr i8, ptr %p, i64 %i
  %c = load i8, ptr %q
  %stay = icmp ne i8 %c, 32
  br i1 %stay, label %loop, label %done

done:                                             ; preds = %loop
  %r = phi i64 [ %i, %loop ]
  ret i64 %r
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctlz.i32(i32, i1 immarg) #0

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare i64 @strlen(ptr readonly captures(none)) #1

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: read) }
