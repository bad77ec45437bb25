; flags: -mtriple=x86_64 -slp-threshold=-100

; The only user of %inner goes, but the division looks through that user, and so still needs %inner.
define void @change_negation_of_a_negation(ptr %out, double %a, double %b) {
  %inner = fneg double %a
  %middle0 = fneg double %inner
  %middle1 = fneg double %b
  %outer0 = fneg double %middle0
  %outer1 = fneg double %middle1
  %x = fdiv double %outer0, %middle0
  %y = fdiv double %outer1, %middle1
  store double %x, ptr %out
  %out.1 = getelementptr inbounds double, ptr %out, i64 1
  store double %y, ptr %out.1
  ret void
}
