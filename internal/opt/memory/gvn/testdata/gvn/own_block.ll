; The address for the next trip's load is computed at the end of the block, and cannot stand for %b.
declare void @w(i32, ptr) nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @z() 
define void @change_load_in_own_block(ptr %p) {
e:
  store i32 0, ptr %p
  br label %l
l:
  %i = phi i64 [0, %e], [%n, %l]
  %a = getelementptr i32, ptr %p, i64 %i
  %x = load i32, ptr %a
  %n = add i64 %i, 1
  call void @z()
  %b = getelementptr i32, ptr %p, i64 %n
  call void @w(i32 %x, ptr %b)
  br label %l
}
