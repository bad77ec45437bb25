; Function Attrs: nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @w(i32, ptr) #0

declare void @z()

define void @change_load_in_own_block(ptr %p) {
e:
  store i32 0, ptr %p
  br label %l

l:                                                ; preds = %l, %e
  %x = phi i32 [ 0, %e ], [ %x1, %l ]
  %i = phi i64 [ 0, %e ], [ %n, %l ]
  %a = getelementptr i32, ptr %p, i64 %i
  %n = add i64 %i, 1
  call void @z()
  %b = getelementptr i32, ptr %p, i64 %n
  call void @w(i32 %x, ptr %b)
  %x1 = load i32, ptr %b
  br label %l
}

attributes #0 = { nounwind willreturn memory(inaccessiblemem: readwrite) }
