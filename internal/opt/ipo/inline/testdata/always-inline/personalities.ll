target triple = "x86_64-unknown-linux-gnu"

declare i32 @__gcc_personality_v0(...)
declare i32 @__gxx_personality_v0(...)
declare i32 @rust_eh_personality(...)
declare void @risky()

define void @no_pads() alwaysinline personality ptr @rust_eh_personality {
  call void @risky()
  ret void
}

define void @change_caller_has_no_pads() personality ptr @rust_eh_personality {
  call void @cxx_catch()
  ret void
}

define void @c_cleanup() alwaysinline personality ptr @__gcc_personality_v0 {
  invoke void @risky() to label %done unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %exception
done:
  ret void
}

define void @cxx_catch() alwaysinline personality ptr @__gxx_personality_v0 {
  invoke void @risky() to label %done unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } catch ptr null
  resume { ptr, i32 } %exception
done:
  ret void
}

define void @change_callee_has_no_pads() personality ptr @__gxx_personality_v0 {
  invoke void @no_pads() to label %done unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %exception
done:
  ret void
}

define void @change_c_into_cxx() personality ptr @__gxx_personality_v0 {
  invoke void @c_cleanup() to label %done unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } catch ptr null
  resume { ptr, i32 } %exception
done:
  ret void
}

define void @change_cxx_into_c() personality ptr @__gcc_personality_v0 {
  invoke void @cxx_catch() to label %done unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %exception
done:
  ret void
}

define void @keep_cxx_out_of_rust() personality ptr @rust_eh_personality {
  invoke void @cxx_catch() to label %done unwind label %pad
pad:
  %exception = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %exception
done:
  ret void
}
