define void @keep_diamond(ptr noalias %p, ptr noalias %q, ptr noalias %r, i1 %c) {
entry:
  store i32 1, ptr %p
  br i1 %c, label %then, label %join

then:                                             ; preds = %entry
  store i32 2, ptr %q
  br label %join

join:                                             ; preds = %then, %entry
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %z = load i32, ptr %r
  ret void
}
; MemorySSA for function: keep_diamond
; %entry:
;   def store i32 1, ptr %p
; %then:
;   def store i32 2, ptr %q
; %join:
;   use %x = load i32, ptr %p
;       depends on store i32 1, ptr %p
;   use %y = load i32, ptr %q
;       depends on the paths into %join
;   use %z = load i32, ptr %r
;       depends on the function's entry
