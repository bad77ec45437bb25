//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// unoptimised compiles a program, in a folder of its own, to modules on which no pass has run.
// It returns them, and what they must be linked with.
func (b *bench) unoptimised(source, folder string) (modules, libraries []string, err error) {
	if isRust(source) {
		if libraries, err = rustRuntime(); err == nil {
			modules, err = b.crates(source, folder)
		}
	} else {
		modules = []string{filepath.Join(folder, "main.ll")}
		_, err = runAll([][]string{b.clang("-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", source, "-o", modules[0])})
	}
	for i := 0; i < len(modules) && err == nil && !b.text; i++ {
		_, err = run("llvm-as-22", modules[i], "-o", modules[i]+".bc")
		modules[i] += ".bc"
	}
	return modules, libraries, err
}

// clang returns a command that compiles C or C++.
func (b *bench) clang(args ...string) []string {
	if b.debugInfo {
		args = append(args, "-g")
	}
	return append([]string{"clang-22", "-w", "-O2"}, args...)
}

var crateComment = regexp.MustCompile(`(?m)^// crate: (.*)$`)

// crates has cargo build a driver against Debian's copies of the crates that its comments name. Each crate gives one module.
func (b *bench) crates(source, folder string) ([]string, error) {
	path, err := filepath.Abs(source)
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(source)
	if err != nil {
		return nil, err
	}
	manifest := fmt.Appendf(nil, "[package]\nname = 'driver'\nedition = '2021'\n[[bin]]\nname = 'driver'\npath = %q\n[dependencies]\n", path)
	for _, crate := range crateComment.FindAllSubmatch(text, -1) {
		manifest = fmt.Appendf(manifest, "%s = '*'\n", crate[1])
	}
	manifestPath := filepath.Join(folder, "Cargo.toml")
	if err := os.WriteFile(manifestPath, manifest, 0o644); err != nil {
		return nil, err
	}
	// Naming the target keeps the flags, and so the IR, from build scripts.
	if _, err := run("cargo", "build", "--release", "--offline", "--manifest-path", manifestPath, "--target-dir", folder, "--target=host-tuple",
		"--config", "source.crates-io.replace-with = 'debian'", "--config", "source.debian.directory = '/usr/share/cargo/registry'",
		"--config", fmt.Sprint("profile.release.debug = ", b.debugInfo),
		"--config", "build.rustflags = ['--emit=llvm-ir', '-Cno-prepopulate-passes', '-Ccodegen-units=1', '-Cprefer-dynamic']"); err != nil {
		return nil, err
	}
	return filepath.Glob(filepath.Join(folder, "*/release/deps/*.ll"))
}

func rustRuntime() ([]string, error) {
	answer, err := run("rustc", "--print", "target-libdir")
	if err != nil {
		return nil, err
	}
	folder := strings.TrimSpace(answer.stdout)
	libraries, err := filepath.Glob(filepath.Join(folder, "libstd-*.so"))
	return append(libraries, "-Wl,-rpath,"+folder), err
}
