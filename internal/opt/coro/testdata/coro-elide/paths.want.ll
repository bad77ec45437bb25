@f.parts = private constant [3 x ptr] [ptr @f.resume, ptr @f.destroy, ptr @f.cleanup]
@big.parts = private constant [3 x ptr] [ptr @f.resume, ptr @f.destroy, ptr @big.cleanup]

; Function Attrs: nounwind
declare fastcc void @f.resume(ptr) #0

declare fastcc void @f.destroy(ptr)

declare fastcc void @f.cleanup(ptr align 8 dereferenceable(24))

define void @change_destroyed_on_every_path() personality ptr @personality {
  %frame = alloca [24 x i8], align 8
  %allocated = call ptr @malloc(i64 24)
  call fastcc void @f.resume(ptr %frame)
  invoke void @see(ptr %frame)
          to label %done unwind label %thrown

done:                                             ; preds = %0
  call fastcc void @f.cleanup(ptr %frame)
  ret void

thrown:                                           ; preds = %0
  %exception = landingpad { ptr, i32 }
          cleanup
  call fastcc void @f.cleanup(ptr %frame)
  resume { ptr, i32 } %exception
}

define void @keep_if_one_path_returns(i1 %c) {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @f.parts)
  %needs = call i1 @llvm.coro.alloc(token %id)
  %allocated = call ptr @malloc(i64 24)
  %memory = select i1 %needs, ptr %allocated, ptr null
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  br i1 %c, label %done, label %out

done:                                             ; preds = %0
  %destroy = call ptr @llvm.coro.subfn.addr(ptr %h, i8 1)
  call fastcc void %destroy(ptr %h)
  br label %out

out:                                              ; preds = %done, %0
  ret void
}

define void @keep_if_a_call_unwinds() {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @f.parts)
  %needs = call i1 @llvm.coro.alloc(token %id)
  %allocated = call ptr @malloc(i64 24)
  %memory = select i1 %needs, ptr %allocated, ptr null
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  call void @see(ptr %h)
  %destroy = call ptr @llvm.coro.subfn.addr(ptr %h, i8 1)
  call fastcc void %destroy(ptr %h)
  ret void
}

define void @keep_if_an_exception_passes_by() personality ptr @personality {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @f.parts)
  %needs = call i1 @llvm.coro.alloc(token %id)
  %allocated = call ptr @malloc(i64 24)
  %memory = select i1 %needs, ptr %allocated, ptr null
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  invoke void @see(ptr %h)
          to label %done unwind label %thrown

thrown:                                           ; preds = %0
  %1 = landingpad { ptr, i32 }
          catch ptr @f.parts
  br label %done

done:                                             ; preds = %thrown, %0
  %destroy = call ptr @llvm.coro.subfn.addr(ptr %h, i8 1)
  call fastcc void %destroy(ptr %h)
  ret void
}

define void @keep_if_started_again() {
  br label %loop

loop:                                             ; preds = %loop, %0
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @f.parts)
  %needs = call i1 @llvm.coro.alloc(token %id)
  %allocated = call ptr @malloc(i64 24)
  %memory = select i1 %needs, ptr %allocated, ptr null
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  call void @see(ptr %h) #0
  %n = call i32 @get() #0
  %more = icmp ne i32 %n, 0
  br i1 %more, label %loop, label %done

done:                                             ; preds = %loop
  %destroy = call ptr @llvm.coro.subfn.addr(ptr %h, i8 1)
  call fastcc void %destroy(ptr %h)
  ret void
}

define void @keep_if_always_allocated(ptr %memory) {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @f.parts)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %destroy = call ptr @llvm.coro.subfn.addr(ptr %h, i8 1)
  call fastcc void %destroy(ptr %h)
  ret void
}

declare fastcc void @big.cleanup(ptr align 8 dereferenceable(1000000))

define void @keep_if_large(ptr %memory) {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @big.parts)
  %needs = call i1 @llvm.coro.alloc(token %id)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %destroy = call ptr @llvm.coro.subfn.addr(ptr %h, i8 1)
  call fastcc void %destroy(ptr %h)
  ret void
}

; Function Attrs: nounwind
declare ptr @malloc(i64) #0

declare void @see(ptr)

declare i32 @get()

declare i32 @personality(...)

; Function Attrs: nounwind memory(argmem: read)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) #1

; Function Attrs: nounwind
declare i1 @llvm.coro.alloc(token) #0

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr) #0

; Function Attrs: nounwind memory(argmem: read)
declare ptr @llvm.coro.subfn.addr(ptr, i8) #1

attributes #0 = { nounwind }
attributes #1 = { nounwind memory(argmem: read) }
