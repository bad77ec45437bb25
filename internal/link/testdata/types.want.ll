; ModuleID = 'a.ll'

%differs = type { i8 }
%differs.1 = type { i16 }
%0 = type <{ %differs, i64 }>
%hidden = type opaque
%1 = type <{ %differs.1, i64 }>
%hidden.1 = type { double }
%same.3 = type { i32, ptr }

@a = global %0 zeroinitializer
@elsewhere = external global %hidden
@b = global %1 <{ %differs.1 { i16 1 }, i64 2 }>
@unrelated = global %hidden.1 zeroinitializer
@inside = global ptr getelementptr (%1, ptr @b, i64 0, i32 1)

declare %differs @llvm.ssa.copy.s_differss(%differs)

define void @first(ptr %p) {
  %s = call %same.3 @make(ptr byval(%same.3) %p)
  ret void
}

declare %differs.1 @llvm.ssa.copy.s_differss.1(%differs.1)

define %same.3 @make(ptr byval(%same.3) %p) {
  %s = load %same.3, ptr %p
  ret %same.3 %s
}
