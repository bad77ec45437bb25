target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define void @baseline() #0 {
  ret void
}

define void @wide() #1 {
  ret void
}

define void @change_implied_by_processor() #2 {
  ret void
}

define void @keep_missing_feature() #2 {
  call void @wide()
  ret void
}

declare void @takes_vector(<8 x float>) #0

define void @passes_in_halves() #0 {
  call void @takes_vector(<8 x float> zeroinitializer)
  ret void
}

define void @keep_convention() #3 {
  call void @passes_in_halves()
  ret void
}

define void @any_width() {
  ret void
}

define void @change_loses_its_width() {
  ret void
}

define void @keep_denormals_of_callee() #4 {
  call void @any_width()
  ret void
}

define void @change_same_denormals() #5 {
  ret void
}

; Function Attrs: safestack
define void @keep_out_of_safe_stack() #6 {
  call void @any_width()
  ret void
}

attributes #0 = { "target-features"="+sse,+sse2" }
attributes #1 = { "target-features"="+avx2" }
attributes #2 = { "target-cpu"="x86-64" }
attributes #3 = { "target-features"="+avx,+sse,+sse2" }
attributes #4 = { "denormal-fp-math"="preserve-sign,preserve-sign" }
attributes #5 = { "denormal-fp-math"="ieee,ieee" }
attributes #6 = { safestack }
