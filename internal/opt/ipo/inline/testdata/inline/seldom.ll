; A call that few runs of its function reach is worth only a small copy.
declare void @effect(ptr)
declare i1 @test()

define void @sizeable(ptr %p) {
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  ret void
}

define void @tiny(ptr %p) {
  call void @effect(ptr %p)
  ret void
}

define void @keep_behind_six_tests(ptr %p) {
  br label %t0
t0:
  %c0 = call i1 @test()
  br i1 %c0, label %done, label %t1
t1:
  %c1 = call i1 @test()
  br i1 %c1, label %done, label %t2
t2:
  %c2 = call i1 @test()
  br i1 %c2, label %done, label %t3
t3:
  %c3 = call i1 @test()
  br i1 %c3, label %done, label %t4
t4:
  %c4 = call i1 @test()
  br i1 %c4, label %done, label %t5
t5:
  %c5 = call i1 @test()
  br i1 %c5, label %done, label %deep
deep:
  call void @sizeable(ptr %p)
  br label %done
done:
  ret void
}

define void @change_small_callee_behind_six_tests(ptr %p) {
  br label %t0
t0:
  %c0 = call i1 @test()
  br i1 %c0, label %done, label %t1
t1:
  %c1 = call i1 @test()
  br i1 %c1, label %done, label %t2
t2:
  %c2 = call i1 @test()
  br i1 %c2, label %done, label %t3
t3:
  %c3 = call i1 @test()
  br i1 %c3, label %done, label %t4
t4:
  %c4 = call i1 @test()
  br i1 %c4, label %done, label %t5
t5:
  %c5 = call i1 @test()
  br i1 %c5, label %done, label %deep
deep:
  call void @tiny(ptr %p)
  br label %done
done:
  ret void
}

define void @change_behind_three_tests(ptr %p) {
  br label %t0
t0:
  %c0 = call i1 @test()
  br i1 %c0, label %done, label %t1
t1:
  %c1 = call i1 @test()
  br i1 %c1, label %done, label %t2
t2:
  %c2 = call i1 @test()
  br i1 %c2, label %done, label %deep
deep:
  call void @sizeable(ptr %p)
  br label %done
done:
  ret void
}

; The loop seems to make few trips, but once it is entered the call is what it does.
define void @change_in_a_loop_behind_seven_tests(ptr %p) {
  br label %t0
t0:
  %c0 = call i1 @test()
  br i1 %c0, label %done, label %t1
t1:
  %c1 = call i1 @test()
  br i1 %c1, label %done, label %t2
t2:
  %c2 = call i1 @test()
  br i1 %c2, label %done, label %t3
t3:
  %c3 = call i1 @test()
  br i1 %c3, label %done, label %t4
t4:
  %c4 = call i1 @test()
  br i1 %c4, label %done, label %t5
t5:
  %c5 = call i1 @test()
  br i1 %c5, label %done, label %t6
t6:
  %c6 = call i1 @test()
  br i1 %c6, label %done, label %loop
loop:
  call void @sizeable(ptr %p)
  %more = call i1 @test()
  br i1 %more, label %loop, label %done, !prof !{!"branch_weights", i32 1, i32 1}
done:
  ret void
}
