; passes: simplifycfg<switch-range-to-icmp;switch-to-lookup>
target datalayout = "e-n8:16:32:64"
declare void @effect(i8)

define i32 @change_tables(i8 %x) {
entry:
  switch i8 %x, label %join [ i8 1, label %a i8 2, label %b i8 3, label %c ]
a:
  br label %join
b:
  br label %join
c:
  br label %join
join:
  %array = phi i32 [ 0, %entry ], [ 70000, %a ], [ 5, %b ], [ 900, %c ]
  %linear = phi i32 [ 0, %entry ], [ 10, %a ], [ 20, %b ], [ 30, %c ]
  %packed = phi i8 [ 0, %entry ], [ 4, %a ], [ 1, %b ], [ 9, %c ]
  call void @effect(i8 %packed)
  %r = add i32 %array, %linear
  ret i32 %r
}

define void @change_chain(i8 %x) {
entry:
  %space = icmp eq i8 %x, 32
  br i1 %space, label %then, label %more
more:
  %tab = icmp eq i8 %x, 9
  br i1 %tab, label %then, label %done
then:
  call void @effect(i8 %x)
  br label %done
done:
  ret void
}

define void @change_range(i8 %x) {
entry:
  switch i8 %x, label %done [ i8 -1, label %then i8 0, label %then i8 1, label %then ]
then:
  call void @effect(i8 %x)
  br label %done
done:
  ret void
}

define void @keep_scattered(i8 %x) {
entry:
  switch i8 %x, label %done [ i8 0, label %then i8 2, label %then i8 7, label %then ]
then:
  call void @effect(i8 %x)
  br label %done
done:
  ret void
}
