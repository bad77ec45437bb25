; passes: simplifycfg<hoist-common-insts;sink-common-insts>
declare void @effect(i8)
declare void @other()

define void @change_both_ends(i1 %c, ptr %p) {
entry:
  br i1 %c, label %then, label %else
then:
  %x = load i8, ptr %p
  call void @effect(i8 %x)
  store i8 1, ptr %p
  br label %done
else:
  %y = load i8, ptr %p
  call void @other()
  store i8 %y, ptr %p
  br label %done
done:
  ret void
}

define void @keep_different_callees(i1 %c, ptr %f) {
entry:
  br i1 %c, label %then, label %else
then:
  call void %f()
  br label %done
else:
  call void @other()
  br label %done
done:
  ret void
}
