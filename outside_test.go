package gyre_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	modulePath = "github.com/gyre/gyre"
	fixedDate  = "2020-01-01T00:00:00Z" // so that one tree has one version, and Go's build cache can serve it
)

// A user's module fetches gyre from a local git repository, as docs/library.md says, and passes the tests of all the examples.
// Go lets it import nothing internal. It needs no network: gyre's own dependencies come from the module cache.
func TestExamplesInAModuleOutside(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles gyre afresh")
	}
	root := t.TempDir()
	repository, user := filepath.Join(root, "gyre"), filepath.Join(root, "user")
	env := os.Environ()
	run := func(dir string, args ...string) string {
		t.Helper()
		command := exec.CommandContext(t.Context(), args[0], args[1:]...)
		command.Dir, command.Env = dir, env
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", strings.Join(args, " "), err, out)
		}
		return strings.TrimSpace(string(out))
	}
	run(".", "go", "mod", "download")
	downloads := filepath.Join(run(".", "go", "env", "GOMODCACHE"), "cache", "download")
	env = append(env, "GIT_CONFIG_GLOBAL="+filepath.Join(root, "gitconfig"), "GOPRIVATE="+modulePath, "GOSUMDB=off", "GOWORK=off",
		"GOPROXY=file://"+filepath.ToSlash(downloads), "GOMODCACHE="+filepath.Join(root, "modules"), "GOFLAGS=-modcacherw -trimpath",
		"GIT_AUTHOR_DATE="+fixedDate, "GIT_COMMITTER_DATE="+fixedDate)

	copySources(t, repository)
	run(root, "git", "config", "--global", "url.file://"+filepath.ToSlash(repository)+".insteadOf", "https://"+modulePath)
	run(repository, "git", "init", "-q", "-b", "main")
	run(repository, "git", "add", ".")
	run(repository, "git", "-c", "user.name=test", "-c", "user.email=", "commit", "-q", "-m", "The working tree")

	if err := os.CopyFS(user, os.DirFS("examples")); err != nil {
		t.Fatal(err)
	}
	run(user, "go", "mod", "init", "user")
	run(user, "go", "get", modulePath+"@main")
	tested := run(user, "go", "test", "./...")
	for _, example := range []string{"eddy", "profile", "rebuild"} {
		if !strings.Contains(tested, "ok  \tuser/"+example) {
			t.Errorf("the tests of %s have not run:\n%s", example, tested)
		}
	}
}

// copySources copies the working tree, less its history and the data of its tests.
func copySources(t *testing.T, to string) {
	t.Helper()
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		switch name := entry.Name(); {
		case err != nil:
			return err
		case entry.IsDir() && (name == ".git" || name == "testdata"):
			return fs.SkipDir
		case entry.IsDir():
			return os.MkdirAll(filepath.Join(to, path), 0o755)
		case name == ".git" || !entry.Type().IsRegular():
			return nil
		}
		content, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(to, path), content, 0o644)
	})
	if err != nil {
		t.Fatal(err)
	}
}
