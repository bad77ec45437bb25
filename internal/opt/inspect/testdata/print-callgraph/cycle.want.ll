declare void @take(ptr)

define void @keep_top() {
  call void @keep_even()
  call void @take(ptr @keep_odd)
  ret void
}

define void @keep_even() {
  call void @keep_odd()
  ret void
}

define void @keep_odd() {
  call void @keep_even()
  ret void
}
; @keep_even: direct calls 2, other references 0, in cycle 0
;   calls @keep_odd
; @keep_odd: direct calls 1, other references 1, in cycle 0
;   calls @keep_even
; @keep_top: direct calls 0, other references 0
;   calls @keep_even
;   calls @take
;   refers to @keep_odd
