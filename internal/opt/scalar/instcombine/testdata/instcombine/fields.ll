; Fields that sroa has cut out of the bytes of a copy.

define float @change_loaded(ptr %p, ptr %q) {
  %bytes = load <8 x i8>, ptr %p, align 8
  store <8 x i8> %bytes, ptr %q
  %part = shufflevector <8 x i8> %bytes, <8 x i8> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %y = bitcast <4 x i8> %part to float
  ret float %y
}

define float @change_lane(<8 x i8> %bytes) {
  %part = shufflevector <8 x i8> %bytes, <8 x i8> poison, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %y = bitcast <4 x i8> %part to float
  ret float %y
}

define float @keep_across_lanes(<8 x i8> %bytes) {
  %part = shufflevector <8 x i8> %bytes, <8 x i8> poison, <4 x i32> <i32 2, i32 3, i32 4, i32 5>
  %y = bitcast <4 x i8> %part to float
  ret float %y
}

define float @keep_out_of_order(<8 x i8> %bytes) {
  %part = shufflevector <8 x i8> %bytes, <8 x i8> poison, <4 x i32> <i32 4, i32 6, i32 5, i32 7>
  %y = bitcast <4 x i8> %part to float
  ret float %y
}

define float @keep_volatile(ptr %p) {
  %bytes = load volatile <8 x i8>, ptr %p
  %part = shufflevector <8 x i8> %bytes, <8 x i8> poison, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  %y = bitcast <4 x i8> %part to float
  ret float %y
}

define <2 x float> @change_pair_round_a_loop(i8 %n) {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %bytes = phi <8 x i8> [ <i8 0, i8 0, i8 0, i8 0, i8 0, i8 0, i8 -128, i8 63>, %entry ], [ %again, %loop ]
  %pair = bitcast <8 x i8> %bytes to <2 x float>
  %sum = fadd <2 x float> %pair, %pair
  %again = bitcast <2 x float> %sum to <8 x i8>
  %next = add i8 %i, 1
  %more = icmp ult i8 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret <2 x float> %sum
}

define <2 x float> @change_updated_field_by_field(<2 x float> %old, float %a, float %b, float %c) {
  %v0 = insertelement <2 x float> %old, float %a, i64 0
  %v1 = insertelement <2 x float> %v0, float %b, i64 1
  %v2 = insertelement <2 x float> %v1, float %c, i64 0
  ret <2 x float> %v2
}

define <3 x float> @change_but_keep_the_third_lane(<3 x float> %old, float %a, float %b, float %c) {
  %v0 = insertelement <3 x float> %old, float %a, i64 0
  %v1 = insertelement <3 x float> %v0, float %b, i64 1
  %v2 = insertelement <3 x float> %v1, float %c, i64 0
  ret <3 x float> %v2
}
