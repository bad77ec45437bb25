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

t0:                                               ; preds = %0
  %c0 = call i1 @test()
  br i1 %c0, label %done, label %t1

t1:                                               ; preds = %t0
  %c1 = call i1 @test()
  br i1 %c1, label %done, label %t2

t2:                                               ; preds = %t1
  %c2 = call i1 @test()
  br i1 %c2, label %done, label %t3

t3:                                               ; preds = %t2
  %c3 = call i1 @test()
  br i1 %c3, label %done, label %t4

t4:                                               ; preds = %t3
  %c4 = call i1 @test()
  br i1 %c4, label %done, label %t5

t5:                                               ; preds = %t4
  %c5 = call i1 @test()
  br i1 %c5, label %done, label %deep

deep:                                             ; preds = %t5
  call void @sizeable(ptr %p)
  br label %done

done:                                             ; preds = %deep, %t5, %t4, %t3, %t2, %t1, %t0
  ret void
}

define void @change_small_callee_behind_six_tests(ptr %p) {
  br label %t0

t0:                                               ; preds = %0
  %c0 = call i1 @test()
  br i1 %c0, label %done, label %t1

t1:                                               ; preds = %t0
  %c1 = call i1 @test()
  br i1 %c1, label %done, label %t2

t2:                                               ; preds = %t1
  %c2 = call i1 @test()
  br i1 %c2, label %done, label %t3

t3:                                               ; preds = %t2
  %c3 = call i1 @test()
  br i1 %c3, label %done, label %t4

t4:                                               ; preds = %t3
  %c4 = call i1 @test()
  br i1 %c4, label %done, label %t5

t5:                                               ; preds = %t4
  %c5 = call i1 @test()
  br i1 %c5, label %done, label %deep

deep:                                             ; preds = %t5
  call void @effect(ptr %p)
  br label %done

done:                                             ; preds = %deep, %t5, %t4, %t3, %t2, %t1, %t0
  ret void
}

define void @change_behind_three_tests(ptr %p) {
  br label %t0

t0:                                               ; preds = %0
  %c0 = call i1 @test()
  br i1 %c0, label %done, label %t1

t1:                                               ; preds = %t0
  %c1 = call i1 @test()
  br i1 %c1, label %done, label %t2

t2:                                               ; preds = %t1
  %c2 = call i1 @test()
  br i1 %c2, label %done, label %deep

deep:                                             ; preds = %t2
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  br label %done

done:                                             ; preds = %deep, %t2, %t1, %t0
  ret void
}

define void @change_in_a_loop_behind_seven_tests(ptr %p) {
  br label %t0

t0:                                               ; preds = %0
  %c0 = call i1 @test()
  br i1 %c0, label %done, label %t1

t1:                                               ; preds = %t0
  %c1 = call i1 @test()
  br i1 %c1, label %done, label %t2

t2:                                               ; preds = %t1
  %c2 = call i1 @test()
  br i1 %c2, label %done, label %t3

t3:                                               ; preds = %t2
  %c3 = call i1 @test()
  br i1 %c3, label %done, label %t4

t4:                                               ; preds = %t3
  %c4 = call i1 @test()
  br i1 %c4, label %done, label %t5

t5:                                               ; preds = %t4
  %c5 = call i1 @test()
  br i1 %c5, label %done, label %t6

t6:                                               ; preds = %t5
  %c6 = call i1 @test()
  br i1 %c6, label %done, label %loop

loop:                                             ; preds = %loop, %t6
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  call void @effect(ptr %p)
  %more = call i1 @test()
  br i1 %more, label %loop, label %done, !prof !0

done:                                             ; preds = %loop, %t6, %t5, %t4, %t3, %t2, %t1, %t0
  ret void
}

!0 = !{!"branch_weights", i32 1, i32 1}
