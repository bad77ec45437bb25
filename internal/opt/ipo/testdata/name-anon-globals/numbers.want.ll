@anon.36b654545a05fe053a11f87b837e2eb6.0 = private constant i8 1
@exported = global ptr @anon.36b654545a05fe053a11f87b837e2eb6.1

define private ptr @anon.36b654545a05fe053a11f87b837e2eb6.1() {
  ret ptr @anon.36b654545a05fe053a11f87b837e2eb6.0
}
