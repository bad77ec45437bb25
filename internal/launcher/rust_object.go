package launcher

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/bitcode"
	"github.com/gyre/gyre/internal/driver"
	"github.com/gyre/gyre/internal/ir"
)

// A finish says how rustc's bitcode is made an object.
type finish struct {
	level string
	// embeds keeps the bitcode in the object too, where a later run of rustc under lto looks for it.
	embeds bool
}

func llc() string { return cmp.Or(os.Getenv("GYRE_LLC"), "llc-22") }

// finishObject replaces a file by its object code if it is one of rustc's units and holds bitcode, and reports whether it did.
func (l *launch) finishObject(path string, how finish) (bool, error) {
	if !strings.HasSuffix(path, ".rcgu.o") {
		return false, nil
	}
	original, err := os.ReadFile(path)
	if err != nil || !bitcode.Is(original) {
		return false, err
	}
	module, err := l.optimise(filepath.Base(path), original, how.level, nil)
	if err != nil {
		return false, err
	}
	m, err := driver.Input{Name: path, Source: module}.Read()
	if err == nil {
		err = l.reportRust(m, original, how.level)
	}
	if err == nil && how.embeds {
		module, err = l.embed(m, original)
	}
	if err != nil {
		return false, err
	}
	// These are rustc's own settings of the back end, which has no levels for size.
	args := strings.Fields("-filetype=obj -relocation-model=pic -function-sections -data-sections -trap-unreachable -generate-arange-section")
	args = append(args, "-"+strings.NewReplacer("s", "2", "z", "2").Replace(how.level), "-o", path)
	return true, l.run(step{program: llc(), args: append(args, processorOptions(m)...), stdin: bytes.NewReader(module)})
}

// embed returns the bitcode of a module whose object will also hold some content, in a section that linkers leave out.
func (l *launch) embed(m *ir.Module, content []byte) ([]byte, error) {
	folder, err := l.scratch()
	if err != nil {
		return nil, err
	}
	path := filepath.Join(folder, "embedded")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		return nil, err
	}
	m.InlineAsmLines = append(m.InlineAsmLines, `.pushsection .llvmbc,"e"`, ".incbin "+strconv.Quote(path), ".popsection")
	var module bytes.Buffer
	err = bitcode.Write(&module, m, 0)
	return module.Bytes(), err
}

// processorOptions tells llc the crate's processor, which the IR states only for each function. The object's header
// depends on it, and so does assembly outside functions. A function may add features to the crate's.
func processorOptions(m *ir.Module) (options []string) {
	cpu, lists := "", []string(nil)
	for _, f := range m.Funcs {
		// The shim that catches panics states no features, and takes the crate's.
		if name, isStated := f.Attrs().Fn.Lookup("target-cpu"); isStated && f.Name() != "__rust_try" {
			features, _ := f.Attrs().Fn.Lookup("target-features")
			cpu, lists = name, append(lists, features)
		}
	}
	if cpu == "" {
		return nil
	}
	// llc appends the list to each function's, where it must not undo what a longer one says.
	shared := slices.MinFunc(lists, func(a, b string) int { return len(a) - len(b) })
	wouldChange := func(own string) bool {
		return own != shared && (!strings.HasPrefix(own, shared+",") || strings.Contains(","+own, ",-"))
	}
	if options = []string{"-mcpu=" + cpu}; shared != "" && !slices.ContainsFunc(lists, wouldChange) {
		options = append(options, "-mattr="+shared)
	}
	return options
}
