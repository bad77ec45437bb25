package scripts_test

import (
	"debug/buildinfo"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

func TestAnArchiveIsComplete(t *testing.T) {
	if _, err := exec.LookPath("sha256sum"); err != nil || testing.Short() {
		t.Skip("it builds the commands, with the tools of GNU/Linux")
	}
	dist := t.TempDir()
	t.Setenv("GOFLAGS", "-pgo=off -trimpath") // with their profiles, each command would have every package compiled again
	if out, err := exec.CommandContext(t.Context(), "./release", "-o", dist, "linux/amd64").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	archives, _ := filepath.Glob(filepath.Join(dist, "gyre-*-linux-amd64.tar.gz")) // the pattern is valid
	if len(archives) != 1 {
		t.Fatalf("the archives are %v", archives)
	}
	unpacked := t.TempDir()
	if out, err := exec.CommandContext(t.Context(), "tar", "-C", unpacked, "--strip-components=1", "-xzf", archives[0]).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	root := os.DirFS(unpacked)
	need := func(pattern, because string) {
		t.Helper()
		if found, err := fs.Glob(root, pattern); len(found) == 0 {
			t.Errorf("the archive has no %s, though %s (%v)", pattern, because, err)
		}
	}

	need("LICENSE", "it holds gyre")
	need("licenses/go/LICENSE", "Go's runtime is linked in")
	for _, command := range []string{"gyre", "gyre-cc"} {
		info, err := buildinfo.ReadFile(filepath.Join(unpacked, command))
		if err != nil {
			t.Fatal(err)
		}
		for _, module := range info.Deps {
			need("licenses/"+module.Path+"/[LC][IO][CP]*", command+" links it in")
		}
	}

	readme, err := fs.ReadFile(root, "README.md")
	if err != nil {
		t.Fatal(err)
	}
	mentions := regexp.MustCompile(`\b(examples|docs)/[\w/.-]*\w|\bCHANGELOG\.md`).FindAllString(string(readme), -1)
	if len(mentions) == 0 {
		t.Error("the README mentions no file")
	}
	for _, path := range mentions {
		need(path, "the README mentions it")
	}
}
