package asm

import (
	"io"
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/parallel"
)

// Write writes a module as text. The bytes are the same for any number of workers; 0 means one for each core.
func Write(w io.Writer, m *ir.Module, workers int) error {
	defer m.NumberStructs()()
	numbers := numberModule(m)
	chunks := planChunks(m, numbers)
	printers := make([]printer, parallel.Workers(workers))
	sink := orderedSink{w: w, ready: make([][]byte, len(chunks))}
	parallel.For(len(chunks), workers, func(worker, i int) {
		p := &printers[worker]
		if p.numbering = numbers; p.out == nil {
			p.out = []byte{}
		}
		chunks[i](p)
		p.out = sink.deliver(i, p.out)
	})
	return sink.err
}

// ModuleText returns a module as text.
func ModuleText(m *ir.Module) string {
	var text strings.Builder
	_ = Write(&text, m, 1) // a Builder never fails
	return text.String()
}

// FuncText returns a function as text. It looks at no other function, so others may be being edited.
// Attributes are written in place, and metadata is numbered by its first use in this function.
func FuncText(f *ir.Func) string {
	p := printer{numbering: newLocalNumbering(f.Module())}
	p.function(f)
	return string(p.out)
}

// A printer appends text to its buffer.
type printer struct {
	*numbering
	out     []byte
	names   localNames
	foreign map[*ir.Func]*localNames // for blockaddress
	// attrTexts and typeTexts remember the text of what is written again and again, by id.
	attrTexts, typeTexts [cacheSize]cachedText
}

type cachedText struct {
	id   int
	text string
}

func (p *printer) str(s string)    { p.out = append(p.out, s...) }
func (p *printer) char(c byte)     { p.out = append(p.out, c) }
func (p *printer) int(n int)       { p.out = appendNumber(p.out, n) }
func (p *printer) quoted(s string) { p.out = ir.AppendQuoted(p.out, s) }

// word writes a keyword and a space, unless the keyword is empty.
func (p *printer) word(s string) {
	if s != "" {
		p.out = append(append(p.out, s...), ' ')
	}
}

func (p *printer) strIf(condition bool, s string) {
	if condition {
		p.str(s)
	}
}

// planChunks cuts the text into pieces that are worth a worker's while and stay in its cache.
func planChunks(m *ir.Module, numbers *numbering) []func(*printer) {
	const linesPerChunk = 2000
	chunks := []func(*printer){(*printer).header}
	split := func(n int, lines func(i int) int, write func(p *printer, i int)) {
		for start, end := 0, 0; start < n; start = end {
			for size := 0; end < n && size < linesPerChunk; end++ {
				size += lines(end)
			}
			first, limit := start, end
			chunks = append(chunks, func(p *printer) {
				for i := first; i < limit; i++ {
					write(p, i)
				}
			})
		}
	}
	one := func(int) int { return 1 }
	for _, list := range [...][]*ir.Global{m.Vars, m.Aliases} {
		split(len(list), one, func(p *printer, i int) {
			p.strIf(i == 0, "\n")
			p.globalDefinition(list[i])
		})
	}
	split(len(m.Funcs), func(i int) int { return m.Funcs[i].Len() + 4 }, func(p *printer, i int) {
		p.char('\n')
		p.function(m.Funcs[i])
	})
	chunks = append(chunks, (*printer).groupsAndLists)
	split(len(numbers.nodes), one, func(p *printer, i int) {
		p.strIf(i == 0, "\n")
		p.nodeDefinition(numbers.nodes[i])
	})
	return append(chunks, func(p *printer) {
		for i, line := range m.Verbatim {
			p.strIf(i == 0, "\n")
			p.str(line + "\n")
		}
	})
}

// An orderedSink writes chunks in order, whichever is finished first.
type orderedSink struct {
	sync.Mutex
	w     io.Writer
	ready [][]byte
	next  int
	spare [][]byte
	err   error
}

// deliver takes over a chunk's buffer, and returns an empty one if it has any.
func (s *orderedSink) deliver(i int, chunk []byte) []byte {
	s.Lock()
	defer s.Unlock()
	for s.ready[i] = chunk; s.next < len(s.ready) && s.ready[s.next] != nil; s.next++ {
		if s.err == nil && len(s.ready[s.next]) > 0 {
			_, s.err = s.w.Write(s.ready[s.next])
		}
		s.spare = append(s.spare, s.ready[s.next][:0])
	}
	if len(s.spare) == 0 {
		return make([]byte, 0, cap(chunk))
	}
	return pop(&s.spare, len(s.spare)-1)[0]
}

func (p *printer) header() {
	m := p.m
	if m.ID != "" && !strings.ContainsAny(m.ID, "\r\n") {
		p.str("; ModuleID = '" + m.ID + "'\n")
	}
	for _, line := range [...][2]string{{"source_filename", m.SourceName}, {"target datalayout", m.Layout.Text}, {"target triple", m.Triple}} {
		if line[1] != "" {
			p.str(line[0] + " = ")
			p.quoted(line[1])
			p.char('\n')
		}
	}
	for i, line := range m.InlineAsmLines {
		p.strIf(i == 0, "\n")
		p.str("module asm ")
		p.quoted(line)
		p.char('\n')
	}
	for i, t := range m.Structs {
		p.strIf(i == 0, "\n")
		p.out = append(t.AppendBody(append(t.Append(p.out), " = type "...)), '\n')
	}
	used := make(map[*ir.Comdat]bool, len(m.Comdats))
	for g := range m.Globals() {
		if c := g.Comdat; c != nil && !used[c] {
			used[c] = true
			p.out = appendName(append(p.out, "\n$"...), c.Name)
			p.str(" = comdat " + c.Selection + "\n")
		}
	}
}

func (p *printer) groupsAndLists() {
	for i, set := range p.groups {
		p.strIf(i == 0, "\n")
		p.str("attributes #")
		p.int(i)
		p.str(" = {")
		for _, a := range set.List() {
			p.char(' ')
			p.attr(a, true)
		}
		p.str(" }\n")
	}
	for i, named := range p.m.NamedMeta {
		p.strIf(i == 0, "\n")
		p.metaName(named.Name)
		p.str(" = !")
		p.tuple(named.Ops)
		p.char('\n')
	}
}
