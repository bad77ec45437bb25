define ptr @change_transfer(ptr %awaiter) {
entry:
  %memory = call ptr @malloc(i64 24)
  %0 = getelementptr inbounds i8, ptr %memory, i64 8
  %1 = getelementptr inbounds i8, ptr %memory, i64 16
  store ptr %awaiter, ptr %1, align 8
  store ptr @change_transfer.resume, ptr %memory, align 8
  store ptr @change_transfer.destroy, ptr %0, align 8
  br label %loop

loop:                                             ; preds = %entry
  %awaiter1 = phi ptr [ %awaiter, %entry ]
  %2 = call ptr @next(ptr %awaiter1, ptr %memory)
  %3 = call ptr @llvm.coro.subfn.addr(ptr %2, i8 0)
  call fastcc void %3(ptr %2)
  br label %end

end:                                              ; preds = %loop
  br label %end.ramp

end.ramp:                                         ; preds = %end
  ret ptr %memory
}

declare ptr @next(ptr, ptr)

; Function Attrs: nounwind
declare ptr @malloc(i64) #0

; Function Attrs: nounwind
declare void @free(ptr) #0

; Function Attrs: nounwind memory(argmem: read)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) #1

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #2

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr) #0

; Function Attrs: nomerge nounwind
declare token @llvm.coro.save(ptr) #3

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #0

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr) #1

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #0

declare void @llvm.coro.await.suspend.handle(ptr, ptr, ptr)

define internal fastcc void @change_transfer.resume(ptr noundef nonnull align 8 %frame) {
entry:
  %0 = getelementptr inbounds i8, ptr %frame, i64 16
  br label %loop.resume

loop:                                             ; preds = %loop.resume
  %awaiter = phi ptr [ %awaiter.reload, %loop.resume ]
  %1 = call ptr @next(ptr %awaiter, ptr %frame)
  %2 = call ptr @llvm.coro.subfn.addr(ptr %1, i8 0)
  musttail call fastcc void %2(ptr %1)
  ret void

loop.resume:                                      ; preds = %entry
  %awaiter.reload = load ptr, ptr %0, align 8
  br label %loop
}

define internal fastcc void @change_transfer.destroy(ptr noundef nonnull align 8 %frame) {
entry:
  br label %loop.destroy

loop.destroy:                                     ; preds = %entry
  br label %cleanup

cleanup:                                          ; preds = %loop.destroy
  call void @free(ptr %frame)
  br label %end

end:                                              ; preds = %cleanup
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: read)
declare ptr @llvm.coro.subfn.addr(ptr, i8) #4

attributes #0 = { nounwind }
attributes #1 = { nounwind memory(argmem: read) }
attributes #2 = { nounwind memory(none) }
attributes #3 = { nomerge nounwind }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: read) }
