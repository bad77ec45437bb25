package triple

import "testing"

func TestOfGo(t *testing.T) {
	for platform, want := range map[[2]string]string{
		{"linux", "amd64"}: "x86_64-unknown-linux-gnu", {"linux", "arm"}: "armv7-unknown-linux-gnueabihf",
		{"darwin", "arm64"}: "aarch64-apple-macosx", {"windows", "386"}: "i686-pc-windows-msvc",
		{"freebsd", "riscv64"}: "riscv64-unknown-freebsd", {"wasip1", "wasm"}: "wasm32-unknown-wasip1", {"linux", "mill"}: "",
	} {
		if got := OfGo(platform[0], platform[1]); got != want || Normalize(got) != got {
			t.Errorf("%v has the triple %q, want %q", platform, got, want)
		}
	}
}
