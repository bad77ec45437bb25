package asm

import (
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// localNames gives each value and block of a function the name under which it is written.
type localNames struct {
	fn *ir.Func
	// Each entry is a number, or keepsName, or below that an index into renamed.
	values, blocks []int32
	renamed        []string
	taken          map[string]int // for each name, the last suffix that was tried
	clashes        []clash
	next           int32
}

type clash struct {
	slot *int32
	name string
}

const keepsName = -1

// assign names everything in f. The first to have a name keeps it, and the others get a numeric suffix.
func (n *localNames) assign(f *ir.Func) {
	n.fn, n.next, n.renamed, n.clashes = f, 0, n.renamed[:0], n.clashes[:0]
	n.values, n.blocks = ir.Zeroed(n.values, f.NumValues()), ir.Zeroed(n.blocks, f.NumBlocks())
	n.taken = emptied(n.taken)
	for _, param := range f.Params {
		n.claim(&n.values[param.ID()], param.Name())
	}
	for b := f.Entry(); b != nil; b = b.Next() {
		n.claim(&n.blocks[b.ID()], b.Name)
		for v := b.First(); v != nil; v = v.Next() {
			if !v.Type.IsVoid() {
				n.claim(&n.values[v.ID()], v.Name())
			}
		}
	}
	for _, c := range n.clashes {
		stem := c.name
		if isDigit(stem[len(stem)-1]) {
			stem += "."
		}
		for taken := true; taken; {
			n.taken[c.name]++
			name := stem + strconv.Itoa(n.taken[c.name])
			if _, taken = n.taken[name]; !taken {
				n.taken[name], n.renamed = 0, append(n.renamed, name)
			}
		}
		*c.slot = keepsName - int32(len(n.renamed))
	}
}

func (n *localNames) claim(slot *int32, name string) {
	if name == "" {
		*slot = n.next
		n.next++
		return
	}
	n.taken = withRoom(n.taken, n.fn.Len())
	count := len(n.taken)
	if *slot, n.taken[name] = keepsName, 0; len(n.taken) == count {
		n.clashes = append(n.clashes, clash{slot, name})
	}
}

func (n *localNames) append(out []byte, slot int32, name string) []byte {
	if slot >= 0 {
		return appendNumber(out, int(slot))
	}
	return appendName(out, n.unique(slot, name))
}

func (n *localNames) unique(slot int32, name string) string {
	if slot < keepsName {
		return n.renamed[keepsName-1-slot]
	}
	return name
}

// appendName is [ir.AppendName], made quick for the long names that need no quotes.
func appendName(out []byte, name string) []byte {
	if name != "" && !isDigit(name[0]) && endOfName(name, 0) == len(name) && strings.IndexByte(name, '$') < 0 {
		return append(out, name...)
	}
	return ir.AppendName(out, name)
}

// appendValue writes a local value without its sigil. Broken IR may hold one that is not in the function.
func (n *localNames) appendValue(out []byte, v *ir.Value) []byte {
	if v.ID() >= len(n.values) || v.Block() == nil && v.Op != ir.OpParam {
		return append(out, "<badref>"...)
	}
	return n.append(out, n.values[v.ID()], v.Name())
}

func (n *localNames) appendBlock(out []byte, b *ir.Block) []byte {
	if b == nil || b.Func != n.fn || b.ID() >= len(n.blocks) || b.IsErased() {
		return append(out, "<badref>"...)
	}
	return n.append(out, n.blocks[b.ID()], b.Name)
}

// appendNumber is strconv.AppendInt for the short, non-negative numbers that make up much of the text.
func appendNumber(out []byte, n int) []byte {
	digit := func(n int) byte { return byte('0' + n%10) }
	switch {
	case n < 10:
		return append(out, digit(n))
	case n < 100:
		return append(out, digit(n/10), digit(n))
	case n < 1000:
		return append(out, digit(n/100), digit(n/10), digit(n))
	case n < 10000:
		return append(out, digit(n/1000), digit(n/100), digit(n/10), digit(n))
	}
	return strconv.AppendInt(out, int64(n), 10)
}

// A Namer gives the text of one function's parts, as [FuncText] would have written them when it was made.
type Namer struct{ p printer }

// NewNamer returns a namer for a function as it is now.
func NewNamer(f *ir.Func) *Namer {
	n := &Namer{printer{numbering: newLocalNumbering(f.Module())}}
	n.p.names.assign(f)
	return n
}

// Reset makes n a namer for another function of the module.
func (n *Namer) Reset(f *ir.Func) { n.p.names.assign(f) }

func (n *Namer) text() string {
	text := string(n.p.out)
	n.p.out = n.p.out[:0]
	return text
}

// Operand returns a value without its type: %x, %3, @g or 42.
func (n *Namer) Operand(v *ir.Value) string {
	n.p.value(v)
	return n.text()
}

// Name returns the unique form of a named local's name, with no sigil or quotes.
func (n *Namer) Name(v *ir.Value) string { return n.p.names.unique(n.p.names.values[v.ID()], v.Name()) }

// BlockName is [Namer.Name] for a block.
func (n *Namer) BlockName(b *ir.Block) string {
	return n.p.names.unique(n.p.names.blocks[b.ID()], b.Name)
}

// Label returns a block as an operand: %loop or %7.
func (n *Namer) Label(b *ir.Block) string {
	n.p.block(b)
	return n.text()
}

// Instr returns an instruction, with no indentation or newline.
func (n *Namer) Instr(v *ir.Value) string {
	n.p.instr(v)
	return n.text()
}
