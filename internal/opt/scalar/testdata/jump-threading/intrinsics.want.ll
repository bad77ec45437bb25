declare void @left()

declare void @right()

declare void @llvm.of.the.future()

; Function Attrs: nounwind
declare void @llvm.amdgcn.s.barrier() #0

; Function Attrs: nounwind
declare void @llvm.x86.sse2.pause() #0

declare i1 @llvm.is.constant.i32(i32)

define void @keep_bare(i1 %c, i1 %d, i32 %x, ptr %p) {
entry:
  br i1 %c, label %first, label %meet

first:                                            ; preds = %entry
  call void @left()
  br label %meet

meet:                                             ; preds = %first, %entry
  %way = phi i1 [ true, %first ], [ %d, %entry ]
  call void @llvm.of.the.future()
  br i1 %way, label %done, label %second

second:                                           ; preds = %meet
  call void @right()
  br label %done

done:                                             ; preds = %second, %meet
  ret void
}

define void @keep_half_declared(i1 %c, i1 %d, i32 %x, ptr %p) {
entry:
  br i1 %c, label %first, label %meet

first:                                            ; preds = %entry
  call void @left()
  br label %meet

meet:                                             ; preds = %first, %entry
  %way = phi i1 [ true, %first ], [ %d, %entry ]
  call void @llvm.amdgcn.s.barrier()
  br i1 %way, label %done, label %second

second:                                           ; preds = %meet
  call void @right()
  br label %done

done:                                             ; preds = %second, %meet
  ret void
}

define void @keep_is_constant(i1 %c, i1 %d, i32 %x, ptr %p) {
entry:
  br i1 %c, label %first, label %meet

first:                                            ; preds = %entry
  call void @left()
  br label %meet

meet:                                             ; preds = %first, %entry
  %way = phi i1 [ true, %first ], [ %d, %entry ]
  %known = call i1 @llvm.is.constant.i32(i32 %x)
  store i1 %known, ptr %p
  br i1 %way, label %done, label %second

second:                                           ; preds = %meet
  call void @right()
  br label %done

done:                                             ; preds = %second, %meet
  ret void
}

define void @change_declared(i1 %c, i1 %d, i32 %x, ptr %p) {
entry:
  br i1 %c, label %first, label %meet

first:                                            ; preds = %entry
  call void @left()
  call void @llvm.x86.sse2.pause()
  br label %done

meet:                                             ; preds = %entry
  call void @llvm.x86.sse2.pause()
  br i1 %d, label %done, label %second

second:                                           ; preds = %meet
  call void @right()
  br label %done

done:                                             ; preds = %first, %second, %meet
  ret void
}

attributes #0 = { nounwind }
