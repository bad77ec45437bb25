target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare void @effect()

define void @keep_dear_second_condition(i1 %first, fp128 %x, fp128 %y) {
entry:
  br i1 %first, label %next, label %done

next:                                             ; preds = %entry
  %second = fcmp olt fp128 %x, %y
  br i1 %second, label %then, label %done

then:                                             ; preds = %next
  call void @effect()
  br label %done

done:                                             ; preds = %then, %next, %entry
  ret void
}

define void @change_cheap_second_condition(i1 %first, i64 %x, i64 %y) {
entry:
  %second = icmp ult i64 %x, %y
  %0 = select i1 %first, i1 %second, i1 false
  br i1 %0, label %then, label %done

then:                                             ; preds = %entry
  call void @effect()
  br label %done

done:                                             ; preds = %then, %entry
  ret void
}
