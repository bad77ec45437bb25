package explain

import (
	"context"
	_ "embed"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/pass"
)

//go:embed page.html
var page string

const (
	// maxHistory bounds the bytes of IR that the page keeps for one function.
	maxHistory  = 64 << 10
	bytesPerRun = 6 // about what two numbers take in JSON
	maxSource   = 16 << 20
	// contextLines is how much of the source the page keeps on either side of a loop's first line.
	contextLines = 40
)

// A history is a function's text after each pass that changed it. A version is runs of line numbers, as first and count.
type history struct {
	Lines     []string `json:"lines"`
	Passes    []string `json:"passes"`
	Versions  [][]int  `json:"versions"`
	Truncated bool     `json:"truncated"`

	numbers map[string]int
	size    int
}

// WriteHTML writes one page that needs nothing else. It reads the source files that the debug info names, where they exist.
func (j *Job) WriteHTML(ctx context.Context, w io.Writer, r *Report) error {
	histories, err := j.histories(ctx, r)
	if err != nil {
		return err
	}
	return writePage(w, r, excerpts(r), histories)
}

// writePage hands the page the text report's words too, so that the two say the same.
func writePage(w io.Writer, r *Report, listings sources, histories map[string]*history) error {
	var verdicts []string // of each loop, in order
	numbers := map[*Loop]int{}
	r.eachLoop(func(_ *Function, l *Loop, _ int) {
		text, _ := l.verdict()
		numbers[l], verdicts = len(verdicts), append(verdicts, text)
	})
	var highlighted []int
	for _, h := range r.Summary {
		highlighted = append(highlighted, numbers[h.loop])
	}
	// Marshal escapes <, > and &, so that nothing in the data can end its script element.
	data, err := json.Marshal(map[string]any{
		"report": r, "sources": listings, "histories": histories,
		"words": map[string]any{"setting": r.setting(), "basis": r.basis(), "notes": r.footnotes(), "verdicts": verdicts, "highlighted": highlighted},
	})
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, strings.Replace(page, `"DATA"`, string(data), 1))
	return err
}

// sources are lines of text, by file and number.
type sources map[string]map[int]string

// excerpts returns the source around each loop.
func excerpts(r *Report) sources {
	kept, files := sources{}, map[string][]string{}
	for _, f := range r.Functions {
		walk(f.Loops, 0, func(l *Loop, _ int) {
			at := l.Position
			if at == nil {
				return
			} else if kept[at.File] == nil {
				kept[at.File], files[at.File] = map[int]string{}, readSource(at)
			}
			for line := max(at.Line-contextLines, 1); line <= min(at.Line+contextLines, len(files[at.File])); line++ {
				kept[at.File][line] = strings.TrimRight(files[at.File][line-1], "\r")
			}
		})
	}
	return kept
}

func (p *Position) path() string {
	if filepath.IsAbs(p.File) {
		return p.File
	}
	return filepath.Join(p.directory, p.File)
}

// readSource returns nil for a file that cannot be read, which the page then says.
func readSource(at *Position) []string {
	path := at.path()
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > maxSource {
		return nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	return strings.Split(string(text), "\n")
}

func (j *Job) histories(ctx context.Context, r *Report) (map[string]*history, error) {
	m, err := j.Input()
	if err != nil {
		return nil, err
	}
	histories := map[string]*history{}
	for _, f := range r.Functions {
		histories[f.Symbol] = &history{numbers: map[string]int{}}
		histories[f.Symbol].record("input", m.Lookup(f.Symbol).Func)
	}
	_, err = j.Passes.Run(ctx, m, pass.Options{Workers: j.Workers, Settings: j.Settings, AfterPass: func(name string, f *ir.Func) {
		if f != nil && histories[f.Name()] != nil {
			histories[f.Name()].record(name, f)
		}
	}})
	return histories, err
}

func (h *history) record(passName string, f *ir.Func) {
	h.Truncated = h.size > maxHistory
	if h.Truncated {
		return
	}
	// Names that stay keep a change from renumbering every line.
	for b := range f.Blocks() {
		if b.Name == "" {
			b.Name = "b" + strconv.Itoa(b.ID())
		}
		for v := range b.Instrs() {
			if v.Name() == "" {
				v.SetName("v" + strconv.Itoa(v.ID()))
			}
		}
	}
	var runs []int
	for line := range strings.Lines(asm.FuncText(f)) {
		line, _, _ = strings.Cut(line, ", !")
		line, _, _ = strings.Cut(line, "  ; preds")
		line = strings.TrimRight(line, " \n")
		if line == "" || strings.Contains(line, "#dbg_") || line[0] == ';' {
			continue
		}
		number, known := h.numbers[line]
		if !known {
			number, h.numbers[line], h.Lines, h.size = len(h.Lines), len(h.Lines), append(h.Lines, line), h.size+len(line)
		}
		if last := len(runs) - 1; last > 0 && runs[last-1]+runs[last] == number {
			runs[last]++
		} else {
			runs, h.size = append(runs, number, 1), h.size+bytesPerRun
		}
	}
	h.Passes, h.Versions = append(h.Passes, passName), append(h.Versions, runs)
}
