target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

declare i32 @fesetround(i32)

; Function Attrs: strictfp
define double @change_strict_caller(double %x, float %y, i32 %n, <2 x double> %v, ptr %out) #0 {
  %third = call double @llvm.experimental.constrained.fdiv.f64(double 1.000000e+00, double 3.000000e+00, metadata !"round.dynamic", metadata !"fpexcept.strict") #0
  %wide = call double @llvm.experimental.constrained.fpext.f64.f32(float %y, metadata !"fpexcept.strict") #0
  %sum = call nnan double @llvm.experimental.constrained.fadd.f64(double %wide, double %third, metadata !"round.dynamic", metadata !"fpexcept.strict") #0
  %minus = fneg double %sum
  %number = call double @llvm.experimental.constrained.sitofp.f64.i32(i32 %n, metadata !"round.dynamic", metadata !"fpexcept.strict") #0
  %less = call i1 @llvm.experimental.constrained.fcmp.f64(double %minus, double %number, metadata !"olt", metadata !"fpexcept.strict") #0
  %never = fcmp false double %x, %x
  %chosen = select i1 %less, double %x, double %number
  %narrow = call float @llvm.experimental.constrained.fptrunc.f32.f64(double %chosen, metadata !"round.dynamic", metadata !"fpexcept.strict") #0
  %whole = call i32 @llvm.experimental.constrained.fptoui.i32.f32(float %narrow, metadata !"fpexcept.strict") #0
  %root = call double @llvm.experimental.constrained.sqrt.f64(double %chosen, metadata !"round.dynamic", metadata !"fpexcept.strict") #0
  %size = call double @llvm.fabs.f64(double %root) #0
  %floor = call double @llvm.experimental.constrained.floor.f64(double %size, metadata !"fpexcept.strict") #0
  %scaled = call double @llvm.experimental.constrained.ldexp.f64.i32(double %floor, i32 %whole, metadata !"round.dynamic", metadata !"fpexcept.strict") #0
  %power = call double @llvm.experimental.constrained.powi.f64(double %scaled, i32 %n, metadata !"round.dynamic", metadata !"fpexcept.strict") #0
  %long = call i64 @llvm.experimental.constrained.lrint.i64.f64(double %power, metadata !"round.dynamic", metadata !"fpexcept.strict") #0
  %saturated = call i32 @llvm.fptosi.sat.i32.f64(double %power) #0
  %lanes = call <2 x double> @llvm.experimental.constrained.fmuladd.v2f64(<2 x double> %v, <2 x double> %v, <2 x double> %v, metadata !"round.dynamic", metadata !"fpexcept.strict") #0
  store volatile <2 x double> %lanes, ptr %out
  %most = call double @llvm.maximum.f64(double %x, double %power) #0
  %small = load half, ptr %out
  %rest = frem half %small, %small
  store volatile half %rest, ptr %out
  store volatile double %most, ptr %out
  store volatile i64 %long, ptr %out
  %old = call i32 @fesetround(i32 %saturated) #0
  ret double %power
}

; Function Attrs: strictfp
define double @change_strict_callee(double %x) #0 {
  %half = call double @llvm.experimental.constrained.fmul.f64(double %x, double 5.000000e-01, metadata !"round.dynamic", metadata !"fpexcept.strict") #0
  %old = call i32 @fesetround(i32 2048) #0
  %r = call double @llvm.experimental.constrained.fdiv.f64(double %half, double 3.000000e+00, metadata !"round.dynamic", metadata !"fpexcept.strict") #0
  %new = call i32 @fesetround(i32 0) #0
  %old1 = call i32 @fesetround(i32 2048) #0
  %r1 = call double @llvm.experimental.constrained.fdiv.f64(double %r, double 3.000000e+00, metadata !"round.dynamic", metadata !"fpexcept.strict") #0
  %new1 = call i32 @fesetround(i32 0) #0
  %sum = call double @llvm.experimental.constrained.fadd.f64(double %r, double %r1, metadata !"round.dynamic", metadata !"fpexcept.strict") #0
  ret double %sum
}

declare double @llvm.experimental.constrained.fdiv.f64(double, double, metadata, metadata)

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fabs.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.floor.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x double> @llvm.fmuladd.v2f64(<2 x double>, <2 x double>, <2 x double>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fptosi.sat.i32.f64(double) #1

declare double @llvm.ldexp.f64.i32(double, i32)

declare i64 @llvm.lrint.i64.f64(double)

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.maximum.f64(double, double) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.powi.f64.i32(double, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.sqrt.f64(double) #1

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.fadd.f64(double, double, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare i1 @llvm.experimental.constrained.fcmp.f64(double, double, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.floor.f64(double, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.fmul.f64(double, double, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare <2 x double> @llvm.experimental.constrained.fmuladd.v2f64(<2 x double>, <2 x double>, <2 x double>, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.fpext.f64.f32(float, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare i32 @llvm.experimental.constrained.fptoui.i32.f32(float, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare float @llvm.experimental.constrained.fptrunc.f32.f64(double, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.ldexp.f64.i32(double, i32, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare i64 @llvm.experimental.constrained.lrint.i64.f64(double, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.powi.f64(double, i32, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.sitofp.f64.i32(i32, metadata, metadata) #2

; Function Attrs: nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite)
declare double @llvm.experimental.constrained.sqrt.f64(double, metadata, metadata) #2

attributes #0 = { strictfp }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem: readwrite) }
