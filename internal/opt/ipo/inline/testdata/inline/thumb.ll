target triple = "armv7-unknown-linux-gnueabihf"

; Thumb has no rsc.
define void @keep_thumb() "target-features"="+armv7-a,+thumb-mode" {
  call void @arm()
  ret void
}

define void @change_arm() "target-features"="+armv7-a,+neon,-thumb-mode" {
  call void @arm()
  ret void
}

define void @arm() "target-features"="+armv7-a,-thumb-mode" {
  call void asm sideeffect "rsc r0, r0, #0", "~{r0}"()
  ret void
}
