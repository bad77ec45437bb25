target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

define void @change_difference_and_sum(ptr %out, ptr %a, ptr %b) #0 {
  %1 = load <2 x double>, ptr %a, align 8
  %2 = load <2 x double>, ptr %b, align 8
  %3 = fadd <2 x double> %1, %2
  %4 = fsub <2 x double> %1, %2
  %5 = shufflevector <2 x double> %3, <2 x double> %4, <2 x i32> <i32 2, i32 1>
  store <2 x double> %5, ptr %out, align 8
  ret void
}

attributes #0 = { "target-features"="+sse3" }
