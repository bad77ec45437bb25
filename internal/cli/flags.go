package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/explain"
	"github.com/gyre/gyre/internal/pass"
	"github.com/gyre/gyre/internal/pipeline"
	"github.com/gyre/gyre/internal/spell"
	"github.com/gyre/gyre/internal/words"
)

// The command's own flags. Those of the passes stand beside their passes.
var (
	outputFlag        = &pass.Flag{Name: "o", Kind: pass.StringFlag, Help: "write to this file, not to standard output"}
	textFlag          = &pass.Flag{Name: "S", Help: "write IR as text, not as bitcode"}
	forceFlag         = &pass.Flag{Name: "f", Help: "write bitcode even to a terminal"}
	stripDebugFlag    = &pass.Flag{Name: "strip-debug", Help: "remove debug info before anything else"}
	moduleScopeFlag   = &pass.Flag{Name: "print-module-scope", Help: "print the whole module each time, on one thread"}
	disableOutputFlag = &pass.Flag{Name: "disable-output", Help: "write no IR"}
	passesFlag        = &pass.Flag{Name: "passes", Kind: pass.StringFlag, Help: "run this pipeline (also -p)"}
	workersFlag       = &pass.Flag{Name: "j", Kind: pass.IntFlag, Help: "use this many threads (default: all cores); the output is the same"}

	tripleFlag   = &pass.Flag{Name: "mtriple", Kind: pass.StringFlag, Help: "optimise for this target triple"}
	cpuFlag      = &pass.Flag{Name: "mcpu", Kind: pass.StringFlag, Help: "the processor, for functions that name none; native is this machine's"}
	featuresFlag = &pass.Flag{Name: "mattr", Kind: pass.ListFlag, Help: "features to add to each function's, such as +avx2"}

	relocationFlag = &pass.Flag{
		Name: "relocation-model", Kind: pass.StringFlag, Help: "how the code will be placed, which decides the tables that it may have",
		Choices: []string{"static", "pic", "dynamic-no-pic", "ropi", "rwpi", "ropi-rwpi"},
	}
	noLibraryFlag = &pass.Flag{Name: "disable-simplify-libcalls", Help: "take no function for the C library's, and add no call of one"}
	noBuiltinFlag = &pass.Flag{Name: "disable-builtin", Kind: pass.ListFlag, Help: "the same, for these functions only"}

	disableVerifyFlag = &pass.Flag{Name: "disable-verify", Help: "do not verify the output"}
	verifyEachFlag    = &pass.Flag{Name: "verify-each", Help: "verify the IR, dominators, loops and LCSSA after every pass"}

	printPipelineFlag  = &pass.Flag{Name: "print-pipeline-passes", Help: "print the pipeline in the -passes grammar, and stop"}
	printPassesFlag    = &pass.Flag{Name: "print-passes", Help: "list the passes, and stop"}
	debugPassFlag      = &pass.Flag{Name: "debug-pass", Kind: pass.StringFlag, Choices: []string{"Structure"}, Help: "print the nested pipeline, and the analyses that each pass uses"}
	traceFlag          = &pass.Flag{Name: "debug-pass-manager", Help: "log each pass that runs, and each analysis that is reused or invalidated"}
	timeFlag           = &pass.Flag{Name: "time-passes", Help: "report the time that each pass took"}
	statsFlag          = &pass.Flag{Name: "stats", Help: "report what the passes did, in numbers"}
	bisectFlag         = &pass.Flag{Name: "opt-bisect-limit", Kind: pass.IntFlag, Help: "number the runs of passes, and skip those past this one (-1: none)"}
	printBeforeFlag    = &pass.Flag{Name: "print-before", Kind: pass.ListFlag, Help: "print the IR before these passes"}
	printAfterFlag     = &pass.Flag{Name: "print-after", Kind: pass.ListFlag, Help: "print the IR after these passes"}
	printBeforeAllFlag = &pass.Flag{Name: "print-before-all", Help: "print the IR before every pass"}
	printAfterAllFlag  = &pass.Flag{Name: "print-after-all", Help: "print the IR after every pass"}
	printChangedFlag   = &pass.Flag{Name: "print-changed", Help: "print the IR after every pass that changes it"}
	printFuncsFlag     = explain.FuncsFlag

	helpFlag    = &pass.Flag{Name: "help", Help: "print this text"}
	versionFlag = &pass.Flag{Name: "version", Help: "print the version"}
)

type section struct {
	title string
	flags []*pass.Flag
}

func sections() []section {
	return []section{
		{"Input and output", []*pass.Flag{outputFlag, textFlag, forceFlag, disableOutputFlag, stripDebugFlag, passesFlag, workersFlag}},
		{"Target", []*pass.Flag{tripleFlag, cpuFlag, featuresFlag, relocationFlag, noLibraryFlag, noBuiltinFlag}},
		{"Checking", slices.Concat([]*pass.Flag{disableVerifyFlag, verifyEachFlag}, runFlags(), checkFlags())},
		{"Explaining", append([]*pass.Flag{explainFlag, explain.MissedFlag, explain.SystemFlag}, remarkFlags()...)},
		{"Watching the passes", []*pass.Flag{
			printPipelineFlag, printPassesFlag, debugPassFlag, traceFlag, timeFlag, statsFlag, bisectFlag, printBeforeFlag,
			printAfterFlag, printBeforeAllFlag, printAfterAllFlag, printChangedFlag, printFuncsFlag, moduleScopeFlag,
		}},
		{"Options of the passes", pipeline.Flags()},
		{"About", []*pass.Flag{helpFlag, versionFlag}},
	}
}

// arguments are a parsed command line.
type arguments struct {
	pass.Settings
	inputs []string // "-" is standard input, as is none at all
	level  string   // such as O2, or ""
	rest   []string // what follows "--"
}

func (a *arguments) on(flag *pass.Flag) bool { return a.Bool(flag, false) }

func parseArguments(args []string) (*arguments, error) {
	args, err := words.Expand(args)
	if err != nil {
		return nil, err
	}
	a := &arguments{Settings: pass.Settings{}}
	var flags []*pass.Flag
	for _, s := range sections() {
		flags = append(flags, s.flags...)
	}
	for len(args) > 0 {
		word := args[0]
		switch args = args[1:]; {
		case word == "--":
			a.rest, args = args, nil
		case word != "-" && strings.HasPrefix(word, "-"):
			args, err = a.takeFlag(flags, word, args)
		case word == "-" && slices.Contains(a.inputs, word):
			err = errors.New("standard input can be read only once")
		default:
			a.inputs = append(a.inputs, cmp.Or(word, "-"))
		}
		if err != nil {
			return nil, err
		}
	}
	if a.level != "" && a.Has(passesFlag) {
		return nil, fmt.Errorf("-%s and -passes cannot be combined; write -passes='default<%[1]s>,…'", a.level)
	}
	if a.Int(workersFlag, 1) < 1 {
		return nil, errors.New("-j takes a number of threads, at least 1")
	}
	return a, nil
}

// takeFlag records one flag, and returns the words that it did not use.
func (a *arguments) takeFlag(flags []*pass.Flag, word string, args []string) ([]string, error) {
	name, value, hasValue := strings.Cut(strings.TrimPrefix(word[1:], "-"), "=")
	switch {
	case slices.Contains(pipeline.LevelNames, name) && !hasValue:
		if a.level != "" && a.level != name {
			return nil, fmt.Errorf("-%s and -%s cannot be combined", a.level, name)
		}
		a.level = name
		return args, nil
	case name == "p":
		name = passesFlag.Name
	case name == "h":
		name = helpFlag.Name
	case len(name) > 1 && strings.TrimRight(name, "0123456789") == "j" && !hasValue:
		name, value, hasValue = "j", name[1:], true
	}
	i := slices.IndexFunc(flags, func(flag *pass.Flag) bool { return flag.Name == name })
	switch {
	case i < 0:
		return nil, unknownFlag(name, flags)
	case hasValue:
	case flags[i].Bare != "":
		value = flags[i].Bare
	case flags[i].Kind == pass.BoolFlag:
		value = "true"
	case len(args) == 0:
		return nil, fmt.Errorf("-%s needs a value", name)
	default:
		value, args = args[0], args[1:]
	}
	return args, a.Set(flags[i], value)
}

func unknownFlag(name string, flags []*pass.Flag) error {
	if pipeline.Registry("").Lookup(name) != nil {
		return fmt.Errorf("unknown option -%s; to run that pass, write -passes=%[1]s", name)
	}
	names := slices.Clone(pipeline.LevelNames)
	for _, flag := range flags {
		names = append(names, flag.Name)
	}
	return fmt.Errorf("unknown option -%s%s (-help lists them all)", name, spell.Hint("-%s", name, names))
}

const usage = `Gyre optimises LLVM IR.

Usage: gyre [options] [input.ll or input.bc …]

    clang -O2 -Xclang -disable-llvm-passes -S -emit-llvm f.c -o f.ll
    gyre -O2 -S f.ll -o fast.ll

Several inputs are linked into one module.
An option takes one dash or two, and its value after = or as the next word. @file stands for the words in a file.
The exit status is 0 for success, 1 for bad input, 3 if -check finds a difference, and 70 for a fault in gyre.

Levels:
  -O0 -O1 -O2 -O3 -Os -Oz          run a standard pipeline; with none, and no -passes, the IR is only verified
`

func writeHelp(w io.Writer) error {
	text := []byte(usage)
	for _, s := range sections() {
		text = fmt.Appendf(text, "\n%s:\n", s.title)
		for _, flag := range s.flags {
			value := [...]string{pass.BoolFlag: "", pass.IntFlag: "=N", pass.StringFlag: "=…", pass.ListFlag: "=a,b"}[flag.Kind]
			if flag.Choices != nil {
				value = "=" + strings.Join(flag.Choices, "|")
			}
			text = fmt.Appendf(text, "  %-32s %s\n", "-"+flag.Name+value, flag.Help)
		}
	}
	_, err := w.Write(text)
	return err
}
