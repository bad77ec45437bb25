package triple

// OfGo returns the triple for one of Go's systems and architectures, or "" if LLVM has no back end for it.
func OfGo(goos, goarch string) string {
	machine := map[string]string{
		"386": "i686", "amd64": "x86_64", "arm": "armv7", "arm64": "aarch64", "loong64": "loongarch64", "mips": "mips", "mipsle": "mipsel",
		"mips64": "mips64", "mips64le": "mips64el", "ppc64": "powerpc64", "ppc64le": "powerpc64le", "riscv64": "riscv64", "s390x": "s390x",
		"wasm": "wasm32",
	}[goarch]
	if machine == "" {
		return ""
	}
	switch goos {
	case "linux":
		return machine + "-unknown-linux-gnu" + map[string]string{"arm": "eabihf", "mips64": "abi64", "mips64le": "abi64"}[goarch]
	case "android":
		return machine + "-unknown-linux-android"
	case "darwin":
		return machine + "-apple-macosx"
	case "ios":
		return machine + "-apple-ios"
	case "windows":
		return machine + "-pc-windows-msvc"
	case "aix":
		return machine + "-ibm-aix"
	case "illumos":
		goos = "solaris"
	case "js", "plan9":
		goos = "unknown"
	}
	return machine + "-unknown-" + goos
}
