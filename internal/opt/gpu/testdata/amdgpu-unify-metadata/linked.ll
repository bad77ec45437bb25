target triple = "amdgcn-amd-amdhsa"

!opencl.ocl.version = !{!0, !1}
!opencl.used.extensions = !{!2, !3}
!other = !{!0, !0}

!0 = !{i32 1, i32 2}
!1 = !{i32 2, i32 0}
!2 = !{!"cl_khr_fp16", !"cl_khr_fp64"}
!3 = !{!"cl_khr_fp64"}
