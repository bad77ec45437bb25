define void @keep_objects(ptr %p, ptr %q, ptr noalias %r) {
  store i32 0, ptr %p
  %inside = getelementptr i8, ptr %p, i64 2
  %a = load i8, ptr %inside
  %b = load i32, ptr %p
  %c = load i32, ptr %q
  %d = load i32, ptr %r
  ret void
}

define void @keep_tested_distance(ptr %p, i32 %i, i32 %n) {
entry:
  %below = icmp ult i32 %i, %n
  br i1 %below, label %apart, label %done

apart:                                            ; preds = %entry
  %x = zext i32 %i to i64
  %y = zext i32 %n to i64
  %first = getelementptr inbounds i8, ptr %p, i64 %x
  %second = getelementptr inbounds i8, ptr %p, i64 %y
  store i8 1, ptr %first
  store i8 2, ptr %second
  br label %done

done:                                             ; preds = %apart, %entry
  ret void
}
; Aliasing in function: keep_objects
;   PartialAlias: store i32 0, ptr %p <-> %a = load i8, ptr %inside
;   MustAlias: store i32 0, ptr %p <-> %b = load i32, ptr %p
;   MayAlias: store i32 0, ptr %p <-> %c = load i32, ptr %q
;   NoAlias: store i32 0, ptr %p <-> %d = load i32, ptr %r
; Aliasing in function: keep_tested_distance
;   NoAlias, by scalar evolution: store i8 1, ptr %first <-> store i8 2, ptr %second
