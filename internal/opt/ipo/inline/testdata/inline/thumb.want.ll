target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

define void @keep_thumb() #0 {
  call void @arm()
  ret void
}

define void @change_arm() #1 {
  call void asm sideeffect "rsc r0, r0, #0", "~{r0}"()
  ret void
}

define void @arm() #2 {
  call void asm sideeffect "rsc r0, r0, #0", "~{r0}"()
  ret void
}

attributes #0 = { "target-features"="+armv7-a,+thumb-mode" }
attributes #1 = { "target-features"="+armv7-a,+neon,-thumb-mode" }
attributes #2 = { "target-features"="+armv7-a,-thumb-mode" }
