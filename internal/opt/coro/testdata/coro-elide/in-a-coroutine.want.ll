@f.parts = private constant [3 x ptr] [ptr @f.resume, ptr @f.destroy, ptr @f.cleanup]

declare fastcc void @f.resume(ptr)

declare fastcc void @f.destroy(ptr)

declare fastcc void @f.cleanup(ptr align 8 dereferenceable(24))

; Function Attrs: presplitcoroutine
define ptr @change_across_a_suspension() #0 {
entry:
  %frame = alloca [24 x i8], align 8
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %result = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %result, label %end [
    i8 0, label %finish
    i8 1, label %finish
  ]

finish:                                           ; preds = %entry, %entry
  call fastcc void @f.cleanup(ptr %frame)
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  br label %end

end:                                              ; preds = %finish, %entry
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %h
}

; Function Attrs: presplitcoroutine
define ptr @keep_if_it_outlives_its_caller() #0 {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %inner.id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @f.parts)
  %needs = call i1 @llvm.coro.alloc(token %inner.id)
  %inner = call ptr @llvm.coro.begin(token %inner.id, ptr null)
  %result = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %result, label %end [
    i8 0, label %finish
    i8 1, label %cleanup
  ]

finish:                                           ; preds = %entry
  %destroy = call ptr @llvm.coro.subfn.addr(ptr %inner, i8 1)
  call fastcc void %destroy(ptr %inner)
  br label %cleanup

cleanup:                                          ; preds = %finish, %entry
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  br label %end

end:                                              ; preds = %cleanup, %entry
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %h
}

; Function Attrs: nounwind
declare ptr @malloc(i64) #1

; Function Attrs: nounwind
declare void @free(ptr) #1

; Function Attrs: nounwind memory(argmem: read)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) #2

; Function Attrs: nounwind
declare i1 @llvm.coro.alloc(token) #1

; Function Attrs: nounwind memory(none)
declare i64 @llvm.coro.size.i64() #3

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr) #1

; Function Attrs: nounwind
declare i8 @llvm.coro.suspend(token, i1) #1

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.free(token, ptr) #2

; Function Attrs: nounwind
declare void @llvm.coro.end(ptr, i1, token) #1

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.subfn.addr(ptr, i8) #2

attributes #0 = { presplitcoroutine }
attributes #1 = { nounwind }
attributes #2 = { nounwind memory(argmem: read) }
attributes #3 = { nounwind memory(none) }
