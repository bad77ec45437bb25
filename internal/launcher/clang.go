package launcher

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/term"

	"github.com/gyre/gyre/internal/words"
)

var (
	noPasses = []string{"-Xclang", "-disable-llvm-passes"}
	// Gyre has no use for the order of use lists, which takes time to work out.
	toBitcode = strings.Fields("-c -emit-llvm -Xclang -no-emit-llvm-uselists -o -")
	// Each step is given all the options, and needs only some.
	quietOnUnused = []string{"-Qunused-arguments"}
	// The front end has given the warnings about the command line, which later steps would repeat.
	quietOnOptions = append(strings.Fields("-Wno-unknown-warning-option -Wno-deprecated -Wno-invalid-command-line-argument"), quietOnUnused...)
)

// driverWarning matches a line in which the driver warns, perhaps in colour. The compiler proper would give a line and a column.
var driverWarning = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^[^\s:]+: (\x1b\[[\d;]*m)*warning: .*\n`) })

const notClang = obstacle("it would not write LLVM's IR as clang 22 does")

// A clangBuild carries out one command of clang's. The compiler's messages are held back until it is known
// that the command will not be run again unchanged, which would repeat them.
type clangBuild struct {
	*launch
	*clangCommand
	messages bytes.Buffer
	// The driver reads the options anew in each step. Once it has spoken, its warnings about them are left out.
	hasDriverSpoken bool
}

// compileC makes the code of each source through gyre, and leaves the rest of the command, such as linking, to the compiler.
func (l *launch) compileC() error {
	args, err := words.ExpandForCompiler(l.args)
	if err != nil {
		return obstacle(err.Error())
	}
	command, err := parseClang(args)
	if err != nil {
		return err
	}
	if strings.HasPrefix(filepath.Base(l.compiler), "clang-cl") {
		return obstacle("gyre-cc does not know clang-cl's options")
	}
	b := &clangBuild{launch: l, clangCommand: command}
	if err := b.askDriver(); err != nil {
		return err
	}
	rest, needed, err := b.compileSources()
	if _, isRunAgain := errors.AsType[obstacle](err); isRunAgain {
		return err
	}
	_, failed := b.messages.WriteTo(os.Stderr)
	if err = errors.Join(err, failed); err != nil || !needed {
		return err
	}
	if b.output != "" {
		rest = append(rest, "-o", b.output)
	}
	return b.runLong(step{program: b.compiler, args: append(rest, quietOnOptions...), stdin: b.stdin})
}

// askDriver gets the warnings about the command as a whole, such as of an unused option. Only if the command
// compiles one source, and does no more, does the front end's step give the same.
func (b *clangBuild) askDriver() error {
	if b.last != "" && len(b.inputs()) == 1 {
		return nil
	}
	return b.runStep(append([]string{"-fdriver-only"}, b.args...), nil, io.Discard, notClang)
}

// compileSources returns the command that remains, with an object in the place of each source if it links; and whether that has any input.
func (b *clangBuild) compileSources() (rest []string, needed bool, err error) {
	for _, it := range b.items {
		switch {
		case !it.isInput:
			rest = append(rest, it.words...)
		case !it.isSource():
			rest, needed = append(rest, it.asInput()...), true
		case b.last != "":
			err = b.compile(it, b.outputFor(it))
		default:
			var folder string
			if folder, err = b.scratch(); err == nil {
				object := filepath.Join(folder, withExtension(filepath.Base(it.words[0]), ".o"))
				rest, needed, err = append(rest, "-x", "none", object), true, b.compile(it, object)
			}
		}
		if err != nil {
			return nil, false, err
		}
	}
	return rest, needed, nil
}

// compile pipes the IR from step to step, so that no file holds it.
func (b *clangBuild) compile(source item, output string) error {
	module, err := b.frontEnd(source)
	if err != nil {
		return err
	}
	if err := b.reportC(source, module); err != nil {
		return err
	}
	if module, err = b.optimise(source.words[0], module, b.level, b.gyreOptions()); err != nil {
		return err
	}
	args := slices.Concat(b.options(), noPasses, quietOnOptions, []string{"-c", "-x", "ir", "-", "-o", output})
	return b.runStep(args, bytes.NewReader(module), nil, "it could not compile gyre's output")
}

func (b *clangBuild) frontEnd(source item) ([]byte, error) {
	var text []byte
	if source.words[0] == "-" {
		var err error
		if text, err = io.ReadAll(b.stdin); err != nil {
			return nil, err
		}
		b.stdin = bytes.NewReader(text) // in case the command is run again
	}
	args := slices.DeleteFunc(b.options(), func(word string) bool { return word == "-S" || word == "--assemble" })
	args = slices.Concat(args, b.dependencyOptions(source), noPasses, toBitcode, source.asInput())
	if b.hasDriverSpoken {
		args = append(args, quietOnUnused...)
	}
	var module bytes.Buffer
	if err := b.runStep(args, bytes.NewReader(text), &module, notClang); err != nil {
		return nil, err
	}
	return module.Bytes(), checkVersion(module.Bytes())
}

// runStep turns a failure into an obstacle, so that the user's own command gets to say what is wrong, with its places in the source.
func (b *clangBuild) runStep(args []string, stdin io.Reader, stdout io.Writer, onFailure obstacle) error {
	if term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb" && os.Getenv("NO_COLOR") == "" {
		args = slices.Insert(args, 0, "-fcolor-diagnostics")
	}
	var output bytes.Buffer
	if b.runLong(step{program: b.compiler, args: args, stdin: stdin, stdout: stdout, stderr: &output}) != nil {
		return onFailure
	}
	messages := output.Bytes()
	if b.hasDriverSpoken && len(messages) > 0 {
		messages = driverWarning().ReplaceAll(messages, nil)
	}
	b.messages.Write(messages)
	b.hasDriverSpoken = true
	return nil
}
