package launcher

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/gyre/gyre/internal/cli"
	"github.com/gyre/gyre/internal/explain"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/words"
)

// No compilation knows that it is a build's last, so each brings the report up to date. It adds a record to a folder beside
// the report, and then writes the report anew from all the records, unless another has done that while it waited its turn.
//
// Both steps come before the object is made, so a build repeats a compilation that was killed in one. Files appear by a
// rename, from a draft whose name is fixed and which a lock guards: the next writer reuses what a killed one has left.
const (
	reportVariable = "GYRE_EXPLAIN"
	crateVariable  = "GYRE_CC_CRATE" // what [launch.crate] returns, for gyre-cc as rustc's linker
)

var reportFormats = map[string]string{".txt": "text", ".json": "json", ".html": "html"}

// A record is what one compilation has to say.
type record struct {
	Source   string // an absolute path, or "" for standard input
	Product  string // tells apart the compilations of one source
	Modified time.Time
	Unit     *explain.Unit
}

// A buildReport is the file that GYRE_EXPLAIN names.
type buildReport struct {
	*supervisor
	path, format, folder string
}

// reportC adds the loops of a source of clang's to the build's report, if there is one.
func (b *clangBuild) reportC(source item, module []byte) error {
	if os.Getenv(reportVariable) == "" {
		return nil
	}
	product := cmp.Or(b.output, "a.out")
	if b.last != "" {
		product = b.outputFor(source)
	}
	product, err := filepath.Abs(product)
	if err != nil {
		return err
	}
	return b.report(source.words[0], product, module, b.level, b.gyreOptions())
}

// crate returns the root of the crate that is being compiled, and on a second line what is made of it.
// The names of rustc's files would not do: their hashes change with its options, and the old loops would stay.
func (l *launch) crate() string {
	if l.compiler == "" {
		return os.Getenv(crateVariable)
	}
	c, root := parseRust(l.args), "-"
	if i := slices.IndexFunc(l.args, func(word string) bool { return filepath.Ext(word) == ".rs" }); i >= 0 {
		root = l.args[i]
	}
	kinds := c["--crate-type"]
	if c["--test"] != nil {
		kinds = []string{"test"}
	}
	return root + "\n" + strings.Join(slices.Concat(c["--crate-name"], kinds, c["--target"]), " ")
}

// reportRust adds the loops of a crate's module, which has also been read as m, to the build's report, if there is one.
func (l *launch) reportRust(m *ir.Module, module []byte, level string) error {
	// Beside a program's own module rustc puts one that only forwards to the allocator.
	funcs := m.Definitions()
	isShim := len(funcs) > 0 && !slices.ContainsFunc(funcs, func(f *ir.Func) bool { return !strings.Contains(f.Name(), "__rust") })
	if os.Getenv(reportVariable) == "" || isShim {
		return nil
	}
	root, product, _ := strings.Cut(l.crate(), "\n")
	return l.report(root, product, module, level, nil)
}

func (l *launch) report(source, product string, module []byte, level string, options []string) error {
	path := os.Getenv(reportVariable)
	b := &buildReport{&l.supervisor, path, reportFormats[filepath.Ext(path)], path + ".units"}
	if b.format == "" || !filepath.IsAbs(path) {
		// A build changes directory, and would scatter a report with a relative path.
		return fmt.Errorf("%s takes an absolute path that ends in .txt, .json or .html, such as $PWD/loops.html; not %q", reportVariable, path)
	}
	r := &record{Product: product}
	if source != "-" {
		info, err := os.Stat(source)
		if err != nil {
			return err
		} else if r.Source, err = filepath.Abs(source); err != nil {
			return err
		}
		r.Modified = info.ModTime()
	}
	options = append(options, words.Split(os.Getenv("GYRE_FLAGS"))...)
	status := cli.Explain(source, module, level, options, l.log, func(job *explain.Job) (err error) {
		if r.Unit, err = job.Unit(context.Background(), b.format); err != nil {
			return err
		} else if err := b.add(r, job); err != nil {
			return fmt.Errorf("cannot write %s: %w", path, err)
		}
		return nil
	})
	if status != 0 {
		return exitStatus(status)
	}
	return nil
}

func (b *buildReport) add(r *record, job *explain.Job) error {
	data, err := json.Marshal(r)
	if err = errors.Join(err, os.MkdirAll(b.folder, 0o777)); err != nil {
		return err
	}
	name := fmt.Sprintf("%020d-%08x.json", time.Now().UnixNano(), rand.Uint32()) // so that they sort by age
	if err := b.locked("record", func(draft string) error { return b.replace(filepath.Join(b.folder, name), draft, data) }); err != nil {
		return err
	}
	return b.locked("report", func(draft string) error {
		seenPath := filepath.Join(b.folder, "seen") // the records that there were when the report was last written
		if seen, err := os.ReadFile(seenPath); err == nil && bytes.Contains(seen, []byte(name)) {
			return nil
		}
		names, err := fs.Glob(os.DirFS(b.folder), "*-*.json")
		if err != nil {
			return err
		}
		units, err := b.current(names)
		if err != nil {
			return err
		}
		var text bytes.Buffer
		if err := job.WriteBuild(&text, units, filepath.Dir(b.path), b.format); err != nil {
			return err
		} else if err := b.replace(b.path, draft, text.Bytes()); err != nil {
			return err
		}
		return b.replace(seenPath, draft, []byte(strings.Join(names, "\n")))
	})
}

// locked gives work the sole use of a draft. The system frees the lock of a process that is killed.
func (b *buildReport) locked(name string, work func(draft string) error) error {
	unlock, err := lockedfile.MutexAt(filepath.Join(b.folder, name+".lock")).Lock()
	if err != nil {
		return err
	}
	defer unlock()
	return work(filepath.Join(b.folder, name+".draft"))
}

func (b *buildReport) replace(path, draft string, data []byte) error {
	b.provisional(draft)
	defer b.keep(draft) // once the lock is free, a draft is another's
	err := os.WriteFile(draft, data, 0o666)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		return errors.Join(err, os.RemoveAll(draft))
	}
	return nil
}

// current reads the records that still hold, in the order of their sources, and deletes the others:
// those of a source that is gone, or that has since been compiled to the same product or in a newer version.
func (b *buildReport) current(oldestFirst []string) ([]*explain.Unit, error) {
	var records []*record
	bySource := map[string][]*record{}
	for _, name := range slices.Backward(oldestFirst) {
		r, path := &record{}, filepath.Join(b.folder, name)
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		} else if json.Unmarshal(data, r) != nil || r.Unit == nil || r.Unit.Report == nil {
			return nil, fmt.Errorf("%s is damaged; delete its folder, and build everything again", path)
		}
		isReplaced := slices.ContainsFunc(bySource[r.Source], func(newer *record) bool { return newer.Product == r.Product || !newer.Modified.Equal(r.Modified) })
		info, err := os.Stat(r.Source)
		if isReplaced || r.Source != "" && errors.Is(err, fs.ErrNotExist) {
			if err := os.Remove(path); err != nil {
				return nil, err
			}
			continue
		} else if err == nil && !info.ModTime().Equal(r.Modified) {
			r.Unit.Report.Warnings = append(r.Unit.Report.Warnings, "it has changed since gyre last compiled it")
		}
		records, bySource[r.Source] = append(records, r), append(bySource[r.Source], r)
	}
	slices.SortFunc(records, func(a, b *record) int {
		return cmp.Or(cmp.Compare(a.Source, b.Source), cmp.Compare(a.Product, b.Product))
	})
	var units []*explain.Unit
	for _, r := range records {
		r.Unit.Name = cmp.Or(explain.Relative(filepath.Dir(b.path), r.Source), "standard input")
		if len(bySource[r.Source]) > 1 {
			r.Unit.Name += " for " + explain.Relative(filepath.Dir(b.path), r.Product)
		}
		units = append(units, r.Unit)
	}
	return units, nil
}
