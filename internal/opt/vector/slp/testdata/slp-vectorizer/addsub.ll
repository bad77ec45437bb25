; flags: -mtriple=x86_64-linux-gnu -mattr=+sse3

; Back ends make one instruction of this form.
define void @change_difference_and_sum(ptr %out, ptr %a, ptr %b) {
  %a0 = load double, ptr %a
  %a.1 = getelementptr inbounds double, ptr %a, i64 1
  %a1 = load double, ptr %a.1
  %b0 = load double, ptr %b
  %b.1 = getelementptr inbounds double, ptr %b, i64 1
  %b1 = load double, ptr %b.1
  %x = fsub double %a0, %b0
  %y = fadd double %b1, %a1
  store double %x, ptr %out
  %out.1 = getelementptr inbounds double, ptr %out, i64 1
  store double %y, ptr %out.1
  ret void
}
