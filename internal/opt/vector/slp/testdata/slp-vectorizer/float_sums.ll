target triple = "x86_64-unknown-linux-gnu"

define float @change_reassoc_alone(ptr %a) {
  %p1 = getelementptr float, ptr %a, i64 1
  %p2 = getelementptr float, ptr %a, i64 2
  %p3 = getelementptr float, ptr %a, i64 3
  %x0 = load float, ptr %a
  %x1 = load float, ptr %p1
  %x2 = load float, ptr %p2
  %x3 = load float, ptr %p3
  %s1 = fadd reassoc float %x0, %x1
  %s2 = fadd reassoc float %s1, %x2
  %s3 = fadd reassoc float %s2, %x3
  ret float %s3
}

define float @keep_order_of_rounding(ptr %a) {
  %p1 = getelementptr float, ptr %a, i64 1
  %p2 = getelementptr float, ptr %a, i64 2
  %p3 = getelementptr float, ptr %a, i64 3
  %x0 = load float, ptr %a
  %x1 = load float, ptr %p1
  %x2 = load float, ptr %p2
  %x3 = load float, ptr %p3
  %s1 = fadd nsz float %x0, %x1
  %s2 = fadd nsz float %s1, %x2
  %s3 = fadd nsz float %s2, %x3
  ret float %s3
}
