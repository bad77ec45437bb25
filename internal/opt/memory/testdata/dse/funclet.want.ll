declare void @may_throw()

; Function Attrs: nounwind willreturn memory(inaccessiblemem: readwrite)
declare noalias ptr @malloc(i64) #0

declare i32 @__CxxFrameHandler3(...)

define void @keep_malloc_in_funclet(ptr %out) personality ptr @__CxxFrameHandler3 {
entry:
  invoke void @may_throw()
          to label %done unwind label %clean

clean:                                            ; preds = %entry
  %pad = cleanuppad within none []
  %p = call ptr @malloc(i64 64) [ "funclet"(token %pad) ]
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 64, i1 false)
  store ptr %p, ptr %out
  cleanupret from %pad unwind to caller

done:                                             ; preds = %entry
  ret void
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

attributes #0 = { nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
