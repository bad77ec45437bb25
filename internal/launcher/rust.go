package launcher

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/words"
)

// rustc cannot be handed IR back, but it will write bitcode wherever it would have written an object. Gyre-cc then
// replaces that by an object: in a library once rustc has ended, and for a program by standing in as rustc's linker.
// These variables carry what it must know in that role.
const (
	linkerVariable = "GYRE_CC_LINKER"
	levelVariable  = "GYRE_CC_LEVEL"
	embedVariable  = "GYRE_CC_EMBED"
	logVariable    = "GYRE_CC_LOG" // a file, since rustc hides what a linker says unless it fails
)

// A rustCommand has the values of rustc's options, under their long names; for those of -C, under the name that follows it.
type rustCommand map[string][]string

func parseRust(args []string) rustCommand {
	c := rustCommand{}
	for i, word := range args {
		name, value, joined := strings.Cut(word, "=")
		if isShort := len(word) > 2 && word[0] == '-' && word[1] != '-'; isShort {
			name, value = word[:2], word[2:]
		} else if !joined && i+1 < len(args) {
			value = args[i+1]
		}
		switch name {
		case "-O":
			name, value = "opt-level", "3"
		case "-C", "--codegen", "-Z":
			name, value, _ = strings.Cut(value, "=")
			name = strings.ReplaceAll(name, "_", "-")
		case "--emit", "--crate-type":
			c[name] = append(c[name], strings.Split(value, ",")...)
			continue
		}
		c[name] = append(c[name], value)
	}
	return c
}

func (c rustCommand) last(name string) string {
	if values := c[name]; len(values) > 0 {
		return values[len(values)-1]
	}
	return ""
}

func (c rustCommand) isOff(name string) bool {
	return slices.Contains([]string{"off", "no", "n", "false"}, c.last(name))
}

func (c rustCommand) check() error {
	makesCode := func(kind string) bool {
		return !strings.HasPrefix(kind, "dep-info") && !strings.HasPrefix(kind, "metadata")
	}
	if cmp.Or(c.last("opt-level"), "0") == "0" || c["--print"] != nil || c["--emit"] != nil && !slices.ContainsFunc(c["--emit"], makesCode) {
		return errNothingToOptimise
	}
	if slices.ContainsFunc(c["--emit"], func(kind string) bool { return makesCode(kind) && kind != "link" }) {
		return obstacle("gyre only does --emit=link")
	}
	for _, name := range strings.Fields(`linker-plugin-lto sanitizer instrument-coverage profile-generate profile-use passes llvm-args
		no-prepopulate-passes no-vectorize-loops no-vectorize-slp remark save-temps relocation-model linker-flavor`) {
		if c[name] != nil {
			return obstacle("gyre does not do rustc's option " + name)
		}
	}
	switch {
	case c["lto"] != nil && !c.isOff("lto"):
		return obstacle("under lto rustc optimises the whole program")
	case cmp.Or(c.last("split-debuginfo"), "off") != "off":
		return obstacle("gyre does not split debug info for Rust")
	case isBareLinker(c.last("linker")):
		return obstacle("gyre-cc links Rust through a C compiler, and not with " + c.last("linker"))
	}
	return nil
}

// isBareLinker reports whether rustc would, from its name, give a program the options of ld and not those of cc.
func isBareLinker(path string) bool {
	name := filepath.Base(path)
	name = name[strings.LastIndex(name, "-")+1:]
	return name == "ld" || name == "lld" || strings.HasPrefix(name, "ld.")
}

func (l *launch) compileRust() error {
	if slices.ContainsFunc(l.args, func(word string) bool { return strings.HasPrefix(word, "@") }) {
		return obstacle("gyre-cc does not read rustc's files of arguments")
	}
	c := parseRust(l.args)
	if err := c.check(); err != nil {
		return err
	}
	archives, err := l.surveyRust(c)
	if err != nil {
		return err
	}
	for _, archive := range archives {
		l.provisional(archive) // or cargo might take it for finished
	}
	makesRlib := slices.ContainsFunc(archives, func(path string) bool { return filepath.Ext(path) == ".rlib" })
	how := finish{level: "O" + c.last("opt-level"), embeds: makesRlib && !c.isOff("embed-bitcode")}
	if err := l.runRustc(cmp.Or(c.last("linker"), "cc"), how); err != nil {
		return err
	}
	for _, archive := range archives {
		if err := l.finishArchive(archive, how); err != nil {
			return err
		}
		l.keep(archive)
	}
	return nil
}

// runRustc has rustc write bitcode on which no pass has run, and call this program as its linker.
func (l *launch) runRustc(linker string, how finish) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	folder, err := l.scratch()
	if err != nil {
		return err
	}
	log, err := os.Create(filepath.Join(folder, "log"))
	if err != nil {
		return err
	}
	// With several units of code, rustc counts on LLVM's link-time passes to inline between them.
	args := append(slices.Clone(l.args), "-Clinker-plugin-lto", "-Cno-prepopulate-passes", "-Ccodegen-units=1", "-Clinker="+self)
	env := []string{linkerVariable + "=" + linker, levelVariable + "=" + how.level, embedVariable + "=" + strconv.FormatBool(how.embeds), logVariable + "=" + log.Name()}
	env = append(env, crateVariable+"="+l.crate())
	failure := l.run(step{program: l.compiler, args: args, env: env, stdin: l.stdin})
	_, err = io.Copy(l.log, log)
	return errors.Join(failure, err, log.Close())
}

// surveyRust sees that the tools are fit, and returns the libraries that a command will write.
func (l *launch) surveyRust(c rustCommand) (archives []string, _ error) {
	ask := func(args ...string) (string, error) {
		var answer, complaints bytes.Buffer
		if l.run(step{program: l.compiler, args: args, stdout: &answer, stderr: &complaints}) != nil {
			return "", obstacle("it would not say what it writes")
		}
		return answer.String(), nil
	}
	version, err := ask("-vV")
	if err != nil {
		return nil, err
	}
	_, host, _ := strings.Cut(version, "\nhost: ")
	host, _, _ = strings.Cut(host, "\n")
	if _, err := exec.LookPath(llc()); err != nil {
		return nil, obstacle("there is no " + llc() + " to make objects; GYRE_LLC can name another")
	} else if !strings.Contains(version, "LLVM version: 22.") {
		return nil, obstacle("it is not built on LLVM 22, whose IR gyre writes")
	} else if target := cmp.Or(c.last("--target"), host); !strings.Contains(target, "-linux-") {
		return nil, obstacle("gyre-cc links Rust for Linux, and not for " + target)
	}
	names, err := ask(append(slices.Clone(l.args), "--print=file-names")...)
	for name := range strings.Lines(names) {
		if name = strings.TrimSpace(name); filepath.Ext(name) == ".rlib" || filepath.Ext(name) == ".a" {
			archives = append(archives, cmp.Or(c.last("-o"), filepath.Join(c.last("--out-dir"), name)))
		}
	}
	return archives, err
}

// finishArchive replaces the bitcode in a library by objects.
func (l *launch) finishArchive(archive string, how finish) error {
	archive, err := filepath.Abs(archive)
	if err != nil {
		return err
	}
	folder, err := l.scratch()
	if err != nil {
		return err
	}
	if err := l.run(step{program: "ar", args: []string{"x", archive}, dir: folder}); err != nil {
		return err
	}
	members, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	var finished []string
	for _, member := range members {
		path := filepath.Join(folder, member.Name())
		if changed, err := l.finishObject(path, how); err != nil {
			return err
		} else if changed {
			finished = append(finished, path)
		}
	}
	// A plug-in of another LLVM's makes ar complain of embedded bitcode, to no effect.
	var complaints bytes.Buffer
	if err = l.run(step{program: "ar", args: append([]string{"rsD", archive}, finished...), stdout: &complaints, stderr: &complaints}); err != nil {
		say("error: ar could not rewrite %s: %s", archive, bytes.TrimSpace(complaints.Bytes()))
	}
	return err
}

// linkRust makes objects of the bitcode that rustc gives its linker, and then runs the real one.
func (l *launch) linkRust(linker string, args []string) (err error) {
	expanded, err := words.ExpandForCompiler(args)
	if err != nil {
		return err
	}
	log, err := os.OpenFile(os.Getenv(logVariable), os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, log.Close()) }()
	l.log = log
	for _, word := range expanded {
		if _, err := l.finishObject(word, finish{os.Getenv(levelVariable), os.Getenv(embedVariable) == "true"}); err != nil {
			return err
		}
	}
	expanded = slices.DeleteFunc(expanded, func(word string) bool { return strings.HasPrefix(word, "-Wl,-plugin-opt=") })
	if err := os.Unsetenv(linkerVariable); err != nil {
		return err
	}
	return l.runLong(step{program: linker, args: expanded})
}
