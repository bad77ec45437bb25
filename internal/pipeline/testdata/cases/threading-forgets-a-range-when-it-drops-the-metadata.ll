; Without !noundef, a load outside its !range is only poison. When it comes to stand for a plain load of the
; same place it loses the !range, and what was concluded from that must go too.
; prints: large
; prints: large
; passes: jump-threading
; passes: default<O2>
@cell = global i32 50
@switches = global [3 x i8] [i8 1, i8 0, i8 0]
@small = private constant [6 x i8] c"small\00"
@large = private constant [6 x i8] c"large\00"
@other = private constant [6 x i8] c"other\00"

declare i32 @puts(ptr)

define void @sort(ptr %p, i1 %first, i1 %aside, i1 %late, i32 %n) noinline {
entry:
  br i1 %first, label %read, label %write
read:
  %digit = load i32, ptr %p, !range !0
  br i1 %aside, label %side, label %test
write:
  call i32 @puts(ptr @other)
  store i32 %n, ptr %p
  br i1 %late, label %side, label %test
side:
  %seen = phi i32 [ %digit, %read ], [ %n, %write ]
  %odd = icmp ult i32 %seen, 5
  br i1 %odd, label %note, label %out
note:
  call i32 @puts(ptr @other)
  store i32 %n, ptr %p
  br label %test
test:
  %value = load i32, ptr %p
  %below = icmp ult i32 %value, 10
  br i1 %below, label %is.small, label %is.large
is.small:
  call i32 @puts(ptr @small)
  ret void
is.large:
  call i32 @puts(ptr @large)
  call i32 @puts(ptr @large)
  ret void
out:
  ret void
}

define i32 @main() {
  %first = load volatile i1, ptr @switches
  %aside = load volatile i1, ptr getelementptr (i8, ptr @switches, i64 1)
  %late = load volatile i1, ptr getelementptr (i8, ptr @switches, i64 2)
  call void @sort(ptr @cell, i1 %first, i1 %aside, i1 %late, i32 3)
  ret i32 0
}

!0 = !{i32 0, i32 10}
