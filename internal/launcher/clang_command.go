package launcher

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// A clangCommand is a command line of clang's driver, taken apart as far as gyre-cc needs.
type clangCommand struct {
	items  []item
	output string // what -o names
	level  string // gyre's name for it
	// last is the flag that says where compiling stops, -c or -S; or "" if the command links.
	last string
}

// An item is an option with its value, or an input.
type item struct {
	words    []string
	isInput  bool
	language string // of an input, if -x gave one
}

// takesValue lists the options whose value may be the next word. One that is missing here is caught by [clangCommand.checkFiles].
var takesValue = strings.Fields(`-A -arch -B -b -cxx-isystem -D -darwin-target-variant -dependency-dot -dependency-file -dsym-dir -dumpdir -e -F
	-fdebug-compilation-dir -framework -G -I -idirafter -iframework -iframeworkwithsysroot -imacros -imultilib -include -include-pch -install_name
	-iprefix -iquote -isysroot -isystem -isystem-after -ivfsoverlay -iwithprefix -iwithprefixbefore -iwithsysroot -L -l -meabi -MF -MJ -mllvm
	-module-dependency-dir -MQ -MT -mthread-model -o -resource-dir -rpath -serialize-diagnostics -stdlib++-isystem -T -target -U -u -vfsoverlay
	-working-directory -x -z --config --define-macro --imacros --include --include-directory --language --output --param --serialize-diagnostics
	--std --sysroot -darwin-target-variant-triple -fmodules-user-build-path -ftrapv-handler -gen-cdb-fragment-path -iapinotes-modules -Tbss -Tdata -Ttext
	--library-directory --no-system-header-prefix --prefix --rtlib --stdlib --system-header-prefix --undefine-macro
	-bundle_loader -compatibility_version -current_version -exported_symbols_list -filelist -force_load -undefined -weak_framework`)

// hasValueNext reports whether an option takes the word after it. Those that hand a word to another tool do, but for -Xclang=word.
func hasValueNext(option string) bool {
	handsOn := strings.HasPrefix(option, "-X") && option != "-X" && !strings.HasPrefix(option, "-Xclang=") && !strings.HasPrefix(option, "-Xclangas=")
	return handsOn || slices.Contains(takesValue, option)
}

// makesNoCode lists the options under which the driver stops before it generates code.
var makesNoCode = strings.Fields(`-E -M -MM -### -fsyntax-only -fdriver-only --analyze --precompile --preprocess --dependencies --user-dependencies
	-emit-ast -extract-api --version -help --help -dumpmachine -dumpversion`)

// obstacles lists the beginnings of the options that are carried out by LLVM's own passes, that record the command or
// its output's name, that make one report of the whole compilation, or that change what the other words mean.
var obstacles = strings.Fields(`-fsanitize= -fsanitize-coverage --coverage -coverage -ftest-coverage -fcoverage-mapping
	-fprofile-arcs -fprofile-generate -fprofile-instr-generate -fprofile-use -fprofile-instr-use -fprofile-sample-use -fcs-profile-generate
	-fauto-profile -fmemory-profile -fpseudo-probe-for-profiling -fexperimental-sanitize-metadata
	-fthinlto-index -ffat-lto-objects -fembed-bitcode -fenable-matrix -fpass-plugin -mllvm -floop-interchange -fglobal-isel
	-fopenmp-targets --offload -fsycl -fmodule-output -Rpass -fsave-optimization-record -foptimization-record -ftime-trace -ftime-report
	-save-temps --save-temps -MJ -grecord-command-line -grecord-gcc-switches -frecord-command-line -frecord-gcc-switches
	-gen-cdb-fragment-path -save-stats --save-stats -fproc-stat-report -serialize-diagnostics --serialize-diagnostics -fdiagnostics-format=sarif
	-fexperimental-loop-fusion -fmerge-functions -fdump- -emit-interface-stubs -ObjC -arch -Xarch_ -working-directory --config --driver-mode=cl`)

var (
	sourceLanguages  = strings.Fields(`c c++ cpp-output c++-cpp-output ir`)
	sourceExtensions = strings.Fields(`.c .i .C .cc .cp .cpp .CPP .cxx .c++ .ii .ll .bc`)
	// These are optimised too, but with passes of their own.
	otherLanguages  = strings.Fields(`objective-c objective-c++ cuda hip cl c++-module`)
	otherExtensions = strings.Fields(`.m .M .mm .cu .hip .cl .cppm .ccm .cxxm .pcm`)
)

// parseClang returns errNothingToOptimise, or an obstacle, for a command that the compiler should have as it is.
func parseClang(args []string) (*clangCommand, error) {
	c, language := &clangCommand{level: "O0"}, ""
	for len(args) > 0 {
		word, n := args[0], 1
		if word == "--" {
			for _, name := range args[1:] {
				c.note(item{words: []string{name}, isInput: true, language: language})
			}
			break
		}
		if hasValueNext(word) {
			n = 2
		}
		if n > len(args) || slices.Contains(makesNoCode, word) || hasAnyPrefix(word, []string{"-print-", "--print-"}) {
			return nil, errNothingToOptimise
		}
		it := item{words: args[:n:n]}
		args = args[n:]
		if output, ok := it.value("-o", "--output"); ok && !strings.HasPrefix(word, "-obj") {
			c.output = output
		} else if named, ok := it.value("-x", "--language"); ok {
			language = strings.TrimPrefix(named, "none")
		} else {
			if word == "-" || !strings.HasPrefix(word, "-") {
				it.isInput, it.language = true, language
			}
			c.note(it)
		}
	}
	return c, c.check()
}

// value returns that of an option with a short and a long spelling.
func (it item) value(short, long string) (string, bool) {
	if word := it.words[0]; word == short || word == long {
		return it.words[1], true
	} else if joined, ok := strings.CutPrefix(word, long+"="); ok {
		return joined, true
	}
	return strings.CutPrefix(it.words[0], short)
}

func (c *clangCommand) note(it item) {
	c.items = append(c.items, it)
	switch word := it.words[0]; {
	case it.isInput:
	case word == "-S" || word == "--assemble":
		c.last = "-S"
	case word == "-c" || word == "--compile":
		c.last = cmp.Or(c.last, "-c")
	case strings.HasPrefix(word, "--optimize"):
		c.level = cmp.Or(levelOf(strings.TrimPrefix(word[len("--optimize"):], "=")), c.level)
	case strings.HasPrefix(word, "-O"):
		c.level = cmp.Or(levelOf(word[len("-O"):]), c.level)
	}
}

// levelOf returns gyre's level for what follows -O, or "" if that is no level, as in -ObjC.
func levelOf(suffix string) string {
	const highest = 3
	switch n, err := strconv.Atoi(suffix); {
	case suffix == "" || suffix == "g":
		return "O1"
	case suffix == "s" || suffix == "z":
		return "O" + suffix
	case suffix == "fast":
		return "O3"
	case err == nil && n >= 0:
		return "O" + strconv.Itoa(min(n, highest))
	}
	return ""
}

func (it item) isOf(languages, extensions []string) bool {
	if it.language != "" {
		return slices.Contains(languages, it.language)
	}
	return it.isInput && slices.Contains(extensions, filepath.Ext(it.words[0]))
}

func (it item) isSource() bool { return it.isOf(sourceLanguages, sourceExtensions) }

func (it item) isOtherSource() bool { return it.isOf(otherLanguages, otherExtensions) }

func (c *clangCommand) inputs() []item {
	return slices.DeleteFunc(slices.Clone(c.items), func(it item) bool { return !it.isInput })
}

func (c *clangCommand) check() error {
	inputs := c.inputs()
	other := slices.IndexFunc(inputs, item.isOtherSource)
	wantsNoPasses := c.level == "O0" || c.lastHandedOn("-disable-llvm-passes", "-disable-llvm-optzns") != ""
	if wantsNoPasses || other < 0 && !slices.ContainsFunc(inputs, item.isSource) {
		return errNothingToOptimise
	}
	// These write files that are named after the object, which would be a temporary one.
	namedAfterObject := []string{"-gsplit-dwarf", "-fstack-usage"}
	if runtime.GOOS == "darwin" && c.last == "" {
		namedAfterObject = append(namedAfterObject, "-g") // there the debug info stays in the objects
	}
	// Without an object, split debug info is named after the source, which the back end is not given.
	isSplitWithoutObject := c.lastOf("-gsplit-dwarf") != "" && (c.last == "-S" || c.lastOf("-emit-llvm") != "")
	switch refused := cmp.Or(c.lastOf(obstacles...), c.lastHandedOn(obstacles...), c.lastHandedOn("-fprofile-instrument", "-flto", "-O")); {
	case other >= 0:
		return obstacle("gyre takes C and C++, and " + inputs[other].words[0] + " is neither")
	case refused != "":
		return obstacle("gyre does not do " + refused)
	case strings.HasPrefix(c.lastOf("-flto", "-fno-lto"), "-flto"):
		return obstacle("under -flto the linker does the optimising")
	case c.last == "" && c.lastOf(namedAfterObject...) != "", isSplitWithoutObject:
		return obstacle("gyre does " + c.lastOf(namedAfterObject...) + " only with -c")
	case c.vectorLibrary() == "":
		return obstacle("gyre does not know the library of " + c.lastOf("-fveclib="))
	case c.last != "" && c.output != "" && len(inputs) > 1:
		return obstacle("there is one output for several inputs")
	}
	return c.checkFiles()
}

// checkFiles sees that each input can be read a second time, as it is if a step fails.
// It also finds a word that is no input at all, but the value of an option that gyre-cc does not know.
func (c *clangCommand) checkFiles() error {
	for _, it := range c.inputs() {
		name := it.words[0]
		if name == "-" || name == os.DevNull {
			continue
		}
		// /dev/stdin may be a regular file, but not the same one in a step.
		if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || name == "/dev/stdin" || name == "/dev/fd/0" || name[0] == '-' {
			return obstacle("gyre-cc takes " + name + " for an input, and it is no plain file")
		}
	}
	return nil
}

// lastOf returns the last option that begins with one of some prefixes, or "".
func (c *clangCommand) lastOf(prefixes ...string) string {
	for _, it := range slices.Backward(c.items) {
		if !it.isInput && hasAnyPrefix(it.words[0], prefixes) {
			return it.words[0]
		}
	}
	return ""
}

// lastHandedOn is [clangCommand.lastOf] for the options that -Xclang hands to the compiler proper.
func (c *clangCommand) lastHandedOn(prefixes ...string) string {
	for _, it := range slices.Backward(c.items) {
		if option, ok := it.value("-Xclang", "-Xclang"); ok && hasAnyPrefix(option, prefixes) {
			return option
		}
	}
	return ""
}

func hasAnyPrefix(word string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(word, prefix) })
}

// isOff reports whether the last word on a feature, in any of its spellings, is its -fno- form.
func (c *clangCommand) isOff(spellings ...string) bool {
	var forms []string
	for _, name := range spellings {
		forms = append(forms, "-f"+name, "-fno-"+name)
	}
	return strings.HasPrefix(c.lastOf(forms...), "-fno-")
}

// isOn reports whether the last word on a feature that is off by default turns it on.
func (c *clangCommand) isOn(name string) bool { return c.lastOf("-f"+name, "-fno-"+name) == "-f"+name }

func (c *clangCommand) vectorLibrary() string {
	names := map[string]string{"": "none", "none": "none", "libmvec": "LIBMVEC", "SVML": "SVML", "SLEEF": "sleefgnuabi"}
	return names[strings.TrimPrefix(c.lastOf("-fveclib="), "-fveclib=")]
}

// gyreOptions translates the options that clang gives to LLVM's passes directly. All others reach gyre in the IR.
func (c *clangCommand) gyreOptions() []string {
	options := []string{"-vector-library=" + c.vectorLibrary()}
	if c.isOff("vectorize", "tree-vectorize") {
		options = append(options, "-vectorize-loops=false")
	}
	if c.isOff("slp-vectorize", "tree-slp-vectorize") {
		options = append(options, "-vectorize-slp=false")
	}
	if c.isOff("unroll-loops") {
		options = append(options, "-disable-loop-unrolling")
	}
	// Code that is placed in these ways cannot have a table of addresses.
	if models := slices.DeleteFunc([]string{"ropi", "rwpi"}, func(model string) bool { return !c.isOn(model) }); len(models) > 0 {
		options = append(options, "-relocation-model="+strings.Join(models, "-"))
	}
	isSilent := func(it item) bool { return it.words[0] == "-w" || it.words[0] == "--no-warnings" }
	if slices.ContainsFunc(c.items, isSilent) || strings.HasPrefix(c.lastOf("-Wpass-failed", "-Wno-pass-failed", "-Wno-everything"), "-Wno-") {
		options = append(options, "-transform-warnings=false")
	}
	return options
}

// options returns all but the inputs, -x and -o.
func (c *clangCommand) options() (options []string) {
	for _, it := range c.items {
		if !it.isInput {
			options = append(options, it.words...)
		}
	}
	return options
}

// asInput returns the words that name an input, in its language.
func (it item) asInput() []string { return []string{"-x", cmp.Or(it.language, "none"), it.words[0]} }

func withExtension(path, extension string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + extension
}

// outputFor returns where -c or -S puts the code of a source.
func (c *clangCommand) outputFor(source item) string {
	extensions := map[string]string{"-c": ".o", "-S": ".s", "-c-emit-llvm": ".bc", "-S-emit-llvm": ".ll"}
	return cmp.Or(c.output, withExtension(filepath.Base(source.words[0]), extensions[c.last+c.lastOf("-emit-llvm")]))
}

// dependencyOptions spells out the names that the driver would derive from the output's, which the front end is not given.
func (c *clangCommand) dependencyOptions(source item) (options []string) {
	asked := c.lastOf("-MD", "-MMD", "--write-dependencies", "--write-user-dependencies", "-Wp,-MD", "-Wp,-MMD")
	if asked == "" {
		return nil
	}
	target := cmp.Or(c.output, withExtension(filepath.Base(source.words[0]), ".o"))
	if c.lastOf("-MF", "-Wp,-MD,", "-Wp,-MMD,") == "" {
		options = append(options, "-MF", withExtension(target, ".d"))
	}
	if c.lastOf("-MT", "-MQ") == "" {
		options = append(options, "-MQ", target)
	}
	return options
}
