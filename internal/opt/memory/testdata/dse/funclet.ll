declare void @may_throw()
declare noalias ptr @malloc(i64) memory(inaccessiblemem: readwrite) nounwind willreturn
declare i32 @__CxxFrameHandler3(...)

; A call of calloc would need the bundle too.
define void @keep_malloc_in_funclet(ptr %out) personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @may_throw() to label %done unwind label %clean
clean:
  %pad = cleanuppad within none []
  %p = call ptr @malloc(i64 64) [ "funclet"(token %pad) ]
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 64, i1 false)
  store ptr %p, ptr %out
  cleanupret from %pad unwind to caller
done:
  ret void
}
