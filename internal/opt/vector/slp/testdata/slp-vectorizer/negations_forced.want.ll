target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64"

define void @change_negation_of_a_negation(ptr %out, double %a, double %b) {
  %inner = fneg double %a
  %1 = insertelement <2 x double> poison, double %a, i64 0
  %2 = insertelement <2 x double> %1, double %b, i64 1
  %3 = bitcast <2 x double> %2 to <2 x i64>
  %4 = xor <2 x i64> %3, <i64 -9223372036854775808, i64 0>
  %5 = bitcast <2 x i64> %4 to <2 x double>
  %6 = fneg <2 x double> %5
  %7 = fneg <2 x double> %6
  %8 = insertelement <2 x double> poison, double %inner, i64 0
  %9 = insertelement <2 x double> %8, double %b, i64 1
  %10 = fneg <2 x double> %9
  %11 = fdiv <2 x double> %7, %10
  store <2 x double> %11, ptr %out, align 8
  ret void
}
