; !dereferenceable on a load holds only if that load runs. Once the load is speculated the promise is gone,
; so a second load through its result must stay behind the branch.
; prints: 7
; passes: default<O2>
; passes: simplifycfg
@slot = global ptr null, align 8
@wanted = global i1 false
@format = private constant [5 x i8] c"%ld\0A\00"

declare i32 @printf(ptr, ...)

define i64 @peek(i1 %filled, ptr align 8 dereferenceable(8) %box) noinline {
entry:
  br i1 %filled, label %read, label %done
read:
  %item = load ptr, ptr %box, align 8, !dereferenceable !0, !align !0
  %value = load i64, ptr %item, align 8
  br label %done
done:
  %result = phi i64 [ %value, %read ], [ 7, %entry ]
  ret i64 %result
}

define i32 @main() {
  %filled = load volatile i1, ptr @wanted
  %result = call i64 @peek(i1 %filled, ptr @slot)
  call i32 (ptr, ...) @printf(ptr @format, i64 %result)
  ret i32 0
}

!0 = !{i64 8}
