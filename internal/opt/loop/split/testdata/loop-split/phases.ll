target triple = "x86_64-pc-linux-gnu"

declare void @fail(i64)

; A pointer that has become null says that the first array is used up.
define i64 @change_chain(ptr %a, ptr %b, i64 noundef %n, i64 noundef %k) {
entry:
  %end = getelementptr i8, ptr %a, i64 %k
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %before, label %exit
before:
  br label %loop
loop:
  %i = phi i64 [ 0, %before ], [ %next, %join ]
  %p = phi ptr [ %a, %before ], [ %on, %join ]
  %has = icmp ne ptr %p, null
  br i1 %has, label %first, label %second
first:
  %ends = icmp eq ptr %p, %end
  br i1 %ends, label %second, label %take
take:
  %item = load i8, ptr %p
  %step = getelementptr inbounds i8, ptr %p, i64 1
  br label %join
second:
  br label %join
join:
  %on = phi ptr [ %step, %take ], [ null, %second ]
  %x = phi i8 [ %item, %take ], [ 0, %second ]
  %to = getelementptr i8, ptr %b, i64 %i
  store i8 %x, ptr %to
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %out
out:
  %final = phi i64 [ %next, %join ]
  br label %exit
exit:
  %result = phi i64 [ 0, %entry ], [ %final, %out ]
  ret i64 %result
}
