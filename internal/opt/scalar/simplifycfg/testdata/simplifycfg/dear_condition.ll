; flags: -mtriple=x86_64-linux-gnu

declare void @effect()

; Only the price of one plain test comes with its branch. This one is a call of a routine.
define void @keep_dear_second_condition(i1 %first, fp128 %x, fp128 %y) {
entry:
  br i1 %first, label %next, label %done
next:
  %second = fcmp olt fp128 %x, %y
  br i1 %second, label %then, label %done
then:
  call void @effect()
  br label %done
done:
  ret void
}

define void @change_cheap_second_condition(i1 %first, i64 %x, i64 %y) {
entry:
  br i1 %first, label %next, label %done
next:
  %second = icmp ult i64 %x, %y
  br i1 %second, label %then, label %done
then:
  call void @effect()
  br label %done
done:
  ret void
}
