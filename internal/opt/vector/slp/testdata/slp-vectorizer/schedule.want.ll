target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: memory(none)
declare void @may_exit(i32) #0

define void @change_early_user(ptr noalias %out, ptr noalias %a, ptr noalias %b) {
  %1 = load <2 x i32>, ptr %a, align 4
  %2 = xor <2 x i32> %1, <i32 5, i32 6>
  %3 = extractelement <2 x i32> %2, i64 0
  store i32 %3, ptr %b
  store <2 x i32> %2, ptr %out, align 4
  ret void
}

define void @change_but_not_a_chain(ptr %out, i32 %p, i32 %q) {
  %x = add i32 %p, %q
  %h = lshr i32 %x, 1
  %y = add i32 %h, %q
  %1 = insertelement <2 x i32> poison, i32 %x, i64 0
  %2 = insertelement <2 x i32> %1, i32 %y, i64 1
  store <2 x i32> %2, ptr %out, align 4
  ret void
}

define void @change_but_not_the_divisions(ptr %out, i32 %a0, i32 %a1, i32 %b0, i32 %b1) {
  %x = udiv i32 %a0, %b0
  call void @may_exit(i32 %x)
  %y = udiv i32 %a1, %b1
  %1 = insertelement <2 x i32> poison, i32 %x, i64 0
  %2 = insertelement <2 x i32> %1, i32 %y, i64 1
  store <2 x i32> %2, ptr %out, align 4
  ret void
}

define void @keep_store_before_an_exit(ptr noalias %out, i32 %x, i32 %y) {
  store i32 %x, ptr %out
  call void @may_exit(i32 0)
  %out.1 = getelementptr inbounds i32, ptr %out, i64 1
  store i32 %y, ptr %out.1
  ret void
}

define void @change_address_in_a_lane(ptr noalias %out, ptr noalias %a) {
  %1 = load <2 x ptr>, ptr %a, align 8
  %2 = extractelement <2 x ptr> %1, i64 0
  %3 = load <2 x i64>, ptr %2, align 8
  %4 = ptrtoint <2 x ptr> %1 to <2 x i64>
  %5 = sub <2 x i64> %3, %4
  store <2 x i64> %5, ptr %out, align 8
  ret void
}

define void @change_lane_of_a_later_block(ptr noalias %out, ptr noalias %a) {
entry:
  %0 = load <2 x i32>, ptr %a, align 4
  %a.2 = getelementptr inbounds i32, ptr %a, i64 2
  %a2 = load i32, ptr %a.2
  %1 = add <2 x i32> %0, <i32 1, i32 2>
  %z = add i32 %a2, 3
  br label %later

later:                                            ; preds = %entry
  %a.3 = getelementptr inbounds i32, ptr %a, i64 3
  %w = load i32, ptr %a.3
  %2 = shufflevector <2 x i32> %1, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %3 = insertelement <4 x i32> %2, i32 %z, i64 2
  %4 = insertelement <4 x i32> %3, i32 %w, i64 3
  store <4 x i32> %4, ptr %out, align 4
  ret void
}

declare i32 @may_throw()

declare i32 @personality(...)

define void @change_but_not_past_an_invoke(ptr %out, i32 %x) personality ptr @personality {
  %sum = add i32 %x, 5
  %result = invoke i32 @may_throw()
          to label %next unwind label %pad

next:                                             ; preds = %0
  %1 = insertelement <2 x i32> poison, i32 %sum, i64 0
  %2 = insertelement <2 x i32> %1, i32 %result, i64 1
  store <2 x i32> %2, ptr %out, align 4
  ret void

pad:                                              ; preds = %0
  %caught = landingpad { ptr, i32 }
          cleanup
  resume { ptr, i32 } %caught
}

define void @change_source_that_waits(ptr noalias %out, ptr noalias %a, <2 x i32> %w) {
  %1 = load <2 x i32>, ptr %a, align 4
  %2 = sub <2 x i32> <i32 3, i32 5>, %1
  %3 = extractelement <2 x i32> %2, i64 0
  %v = insertelement <2 x i32> %w, i32 %3, i64 0
  %4 = shufflevector <2 x i32> %v, <2 x i32> poison, <2 x i32> <i32 1, i32 0>
  %5 = add <2 x i32> %4, <i32 1, i32 2>
  %6 = sub <2 x i32> %5, %2
  store <2 x i32> %6, ptr %out, align 4
  ret void
}

attributes #0 = { memory(none) }
