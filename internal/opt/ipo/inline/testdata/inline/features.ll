target triple = "x86_64-pc-linux-gnu"

define void @baseline() "target-features"="+sse,+sse2" {
  ret void
}

define void @wide() "target-features"="+avx2" {
  ret void
}

define void @change_implied_by_processor() "target-cpu"="x86-64" {
  call void @baseline()
  ret void
}

define void @keep_missing_feature() "target-cpu"="x86-64" {
  call void @wide()
  ret void
}

declare void @takes_vector(<8 x float>) "target-features"="+sse,+sse2"

define void @passes_in_halves() "target-features"="+sse,+sse2" {
  call void @takes_vector(<8 x float> zeroinitializer)
  ret void
}

define void @keep_convention() "target-features"="+avx,+sse,+sse2" {
  call void @passes_in_halves()
  ret void
}

define void @any_width() {
  ret void
}

define void @change_loses_its_width() "min-legal-vector-width"="128" {
  call void @any_width()
  ret void
}

define void @keep_denormals_of_callee() "denormal-fp-math"="preserve-sign,preserve-sign" {
  call void @any_width()
  ret void
}

define void @change_same_denormals() "denormal-fp-math"="ieee,ieee" {
  call void @any_width()
  ret void
}

define void @keep_out_of_safe_stack() safestack {
  call void @any_width()
  ret void
}
