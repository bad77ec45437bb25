; flags: -mtriple=x86_64-pc-windows-msvc

; The catchswitch has no room for a store of %step, and the exception object stays on the stack.
define ptr @change_funclets() presplitcoroutine personality ptr @__CxxFrameHandler3 {
entry:
  %caught = alloca i32
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %h = call ptr @llvm.coro.begin(token %id, ptr %memory)
  invoke void @use(i32 0) to label %second unwind label %dispatch
second:
  invoke void @use(i32 1) to label %final unwind label %dispatch
dispatch:
  %step = phi i32 [ 0, %entry ], [ 1, %second ]
  %switch = catchswitch within none [label %catch] unwind label %unwind
catch:
  %pad = catchpad within %switch [ptr null, i32 0, ptr %caught]
  catchret from %pad to label %wait
wait:
  %s1 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s1, label %end [ i8 0, label %again  i8 1, label %cleanup ]
again:
  %s2 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s2, label %end [ i8 0, label %report  i8 1, label %cleanup ]
report:
  invoke void @use(i32 %step) to label %final unwind label %unwind
final:
  %s3 = call i8 @llvm.coro.suspend(token none, i1 true)
  switch i8 %s3, label %end [ i8 0, label %cleanup  i8 1, label %cleanup ]
unwind:
  %leaving = cleanuppad within none []
  call void @llvm.coro.end(ptr null, i1 true, token none) [ "funclet"(token %leaving) ]
  call void @free(ptr %h) [ "funclet"(token %leaving) ]
  cleanupret from %leaving unwind to caller
cleanup:
  %freed = call ptr @llvm.coro.free(token %id, ptr %h)
  call void @free(ptr %freed)
  br label %end
end:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %h
}

declare ptr @malloc(i64) nounwind
declare void @free(ptr) nounwind
declare void @use(i32)
declare i32 @__CxxFrameHandler3(...)
declare token @llvm.coro.id(i32, ptr, ptr, ptr) nounwind memory(argmem: read)
declare i64 @llvm.coro.size.i64() nounwind memory(none)
declare ptr @llvm.coro.begin(token, ptr) nounwind
declare i8 @llvm.coro.suspend(token, i1) nounwind
declare ptr @llvm.coro.free(token, ptr) nounwind memory(argmem: read)
declare void @llvm.coro.end(ptr, i1, token) nounwind
