target triple = "x86_64-unknown-linux-gnu"

declare i32 @fesetround(i32)

define internal double @everything(double %x, float %y, i32 %n, <2 x double> %v, ptr %out) alwaysinline {
  %third = fdiv double 1.0, 3.0
  %wide = fpext float %y to double
  %sum = fadd nnan double %wide, %third
  %minus = fneg double %sum
  %number = sitofp i32 %n to double
  %less = fcmp olt double %minus, %number
  %never = fcmp false double %x, %x
  %chosen = select i1 %less, double %x, double %number
  %narrow = fptrunc double %chosen to float
  %whole = fptoui float %narrow to i32
  %root = call double @llvm.sqrt.f64(double %chosen)
  %size = call double @llvm.fabs.f64(double %root)
  %floor = call double @llvm.floor.f64(double %size)
  %scaled = call double @llvm.ldexp.f64.i32(double %floor, i32 %whole)
  %power = call double @llvm.powi.f64.i32(double %scaled, i32 %n)
  %long = call i64 @llvm.lrint.i64.f64(double %power)
  %saturated = call i32 @llvm.fptosi.sat.i32.f64(double %power)
  %lanes = call <2 x double> @llvm.fmuladd.v2f64(<2 x double> %v, <2 x double> %v, <2 x double> %v)
  store volatile <2 x double> %lanes, ptr %out
  %most = call double @llvm.maximum.f64(double %x, double %power)
  %small = load half, ptr %out
  %rest = frem half %small, %small
  store volatile half %rest, ptr %out
  store volatile double %most, ptr %out
  store volatile i64 %long, ptr %out
  %old = call i32 @fesetround(i32 %saturated)
  ret double %power
}

define double @change_strict_caller(double %x, float %y, i32 %n, <2 x double> %v, ptr %out) strictfp {
  %r = call double @everything(double %x, float %y, i32 %n, <2 x double> %v, ptr %out) strictfp
  ret double %r
}

define internal double @upwards(double %x) alwaysinline strictfp {
  %old = call i32 @fesetround(i32 2048) strictfp
  %r = call double @llvm.experimental.constrained.fdiv.f64(double %x, double 3.0, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  %new = call i32 @fesetround(i32 0) strictfp
  ret double %r
}

define double @change_strict_callee(double %x) {
  %half = fmul double %x, 0.5
  %r = call double @upwards(double %half)
  %s = call double @upwards(double %r)
  %sum = fadd double %r, %s
  ret double %sum
}

declare double @llvm.experimental.constrained.fdiv.f64(double, double, metadata, metadata)
