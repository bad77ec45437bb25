; Undef may become any value but not poison, so a choice between undef and a vector with a poison lane is not that vector.
; passes: sccp
; lacks: ret <2 x i32> <i32 1, i32 poison>
define <2 x i32> @pick(i1 %set) {
  %pair = select i1 %set, <2 x i32> <i32 1, i32 poison>, <2 x i32> undef
  ret <2 x i32> %pair
}
