@f.parts = private constant [3 x ptr] [ptr @f.resume, ptr @f.destroy, ptr @f.cleanup]

declare fastcc void @f.resume(ptr) nounwind
declare fastcc void @f.destroy(ptr)
declare fastcc void @f.cleanup(ptr align 8 dereferenceable(24))

define void @change_destroyed_on_every_path() personality ptr @personality {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @f.parts)
  %needs = call i1 @llvm.coro.alloc(token %id)
  %allocated = call ptr @malloc(i64 24)
  %memory = select i1 %needs, ptr %allocated, ptr null
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %resume = call ptr @llvm.coro.subfn.addr(ptr %h, i8 0)
  tail call fastcc void %resume(ptr %h)
  invoke void @see(ptr %h) to label %done unwind label %thrown
done:
  %destroy = call ptr @llvm.coro.subfn.addr(ptr %h, i8 1)
  call fastcc void %destroy(ptr %h)
  ret void
thrown:
  %exception = landingpad { ptr, i32 } cleanup
  %also = call ptr @llvm.coro.subfn.addr(ptr %h, i8 1)
  call fastcc void %also(ptr %h)
  resume { ptr, i32 } %exception
}

define void @keep_if_one_path_returns(i1 %c) {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @f.parts)
  %needs = call i1 @llvm.coro.alloc(token %id)
  %allocated = call ptr @malloc(i64 24)
  %memory = select i1 %needs, ptr %allocated, ptr null
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  br i1 %c, label %done, label %out
done:
  %destroy = call ptr @llvm.coro.subfn.addr(ptr %h, i8 1)
  call fastcc void %destroy(ptr %h)
  br label %out
out:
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
  invoke void @see(ptr %h) to label %done unwind label %thrown
thrown:
  landingpad { ptr, i32 } catch ptr @f.parts
  br label %done
done:
  %destroy = call ptr @llvm.coro.subfn.addr(ptr %h, i8 1)
  call fastcc void %destroy(ptr %h)
  ret void
}

define void @keep_if_started_again() {
  br label %loop
loop:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @f.parts)
  %needs = call i1 @llvm.coro.alloc(token %id)
  %allocated = call ptr @malloc(i64 24)
  %memory = select i1 %needs, ptr %allocated, ptr null
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  call void @see(ptr %h) nounwind
  %n = call i32 @get() nounwind
  %more = icmp ne i32 %n, 0
  br i1 %more, label %loop, label %done
done:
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

@big.parts = private constant [3 x ptr] [ptr @f.resume, ptr @f.destroy, ptr @big.cleanup]

declare fastcc void @big.cleanup(ptr align 8 dereferenceable(1000000))

define void @keep_if_large(ptr %memory) {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr @big.parts)
  %needs = call i1 @llvm.coro.alloc(token %id)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %destroy = call ptr @llvm.coro.subfn.addr(ptr %h, i8 1)
  call fastcc void %destroy(ptr %h)
  ret void
}

declare ptr @malloc(i64) nounwind
declare void @see(ptr)
declare i32 @get()
declare i32 @personality(...)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) nounwind memory(argmem: read)
declare i1 @llvm.coro.alloc(token) nounwind
declare ptr @llvm.coro.begin(token, ptr) nounwind
declare ptr @llvm.coro.subfn.addr(ptr, i8) nounwind memory(argmem: read)
