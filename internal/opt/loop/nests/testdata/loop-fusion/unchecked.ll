target datalayout = "e-m:e-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-linux-gnu"

; Any positive count will do for a loop that steps by one, so there is no check, and the originals go.
define i32 @change_any_count(ptr %v, i64 noundef %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %first, label %exit
first:
  %i = phi i64 [ 0, %entry ], [ %i.next, %first ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %first ]
  %p = getelementptr inbounds i32, ptr %v, i64 %i
  %x = load i32, ptr %p
  %sum.next = add i32 %sum, %x
  %i.next = add nuw nsw i64 %i, 1
  %i.more = icmp ne i64 %i.next, %n
  br i1 %i.more, label %first, label %second
second:
  %j = phi i64 [ 0, %first ], [ %j.next, %second ]
  %bits = phi i32 [ 0, %first ], [ %bits.next, %second ]
  %q = getelementptr inbounds i32, ptr %v, i64 %j
  %y = load i32, ptr %q
  %bits.next = xor i32 %bits, %y
  %j.next = add nuw nsw i64 %j, 1
  %j.more = icmp ne i64 %j.next, %n
  br i1 %j.more, label %second, label %done
done:
  %both = sub i32 %sum.next, %bits.next
  br label %exit
exit:
  %r = phi i32 [ 0, %entry ], [ %both, %done ]
  ret i32 %r
}
