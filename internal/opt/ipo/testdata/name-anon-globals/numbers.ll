@0 = private constant i8 1
@exported = global ptr @1

define private ptr @1() {
  ret ptr @0
}
