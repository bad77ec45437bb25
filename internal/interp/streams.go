package interp

import (
	"bufio"
	"errors"
	"io"
)

// The FILE pointers of the other standard streams.
const (
	stderrHandle = StdoutHandle + 1
	stdinHandle  = StdoutHandle + 2
)

// read runs the C library's functions that read standard input.
func (p *Program) read(c *libCall, name string) bool {
	isStdin := func(i int) bool { return c.word(i) == stdinHandle }
	switch {
	case name == "getchar" && c.is("i"), (name == "getc" || name == "fgetc") && c.is("ip") && isStdin(0):
		c.giveInt(-1)
		if text := p.take(c, 1, false); len(text) > 0 {
			c.giveInt(int64(text[0]))
		}
	case name == "fgets" && c.is("ppip") && isStdin(2):
		room := int64(int32(c.word(1)))
		if text := p.take(c, room-1, true); len(text) > 0 || room == 1 {
			c.WriteBytes(c.pointer(0), append(text, 0))
			c.give(c.pointer(0))
		}
	case name == "fread" && c.is("ipiip") && isStdin(3):
		text := p.take(c, c.size(1)*c.size(2), false)
		c.WriteBytes(c.pointer(0), text)
		c.giveInt(int64(len(text)) / max(c.size(1), 1))
	case name == "read" && c.is("iipi") && c.word(0) == 0:
		text := p.take(c, c.size(2), true) // as from a terminal, so that it does not wait for more than has been sent
		c.WriteBytes(c.pointer(1), text)
		c.giveInt(int64(len(text)))
	default:
		return false
	}
	return true
}

// take reads standard input up to a limit, or to its end, or if asked to the end of a line.
func (p *Program) take(c *libCall, limit int64, oneLine bool) (text []byte) {
	if p.Stdin == nil {
		return nil
	}
	if p.input == nil {
		p.input = bufio.NewReader(p.Stdin)
	}
	for range limit {
		b, err := p.input.ReadByte()
		if errors.Is(err, io.EOF) {
			break
		}
		p.check(c.Machine, err)
		c.spend(1)
		text = append(text, b)
		if oneLine && b == '\n' {
			break
		}
	}
	return text
}

// writeDescriptor runs write and dprintf, for standard output and standard error.
func (p *Program) writeDescriptor(c *libCall, name string) bool {
	isStandard := func() bool { return c.word(0) == 1 || c.word(0) == 2 }
	var text []byte
	switch {
	case name == "write" && c.is("?ipi") && isStandard():
		text = c.ReadBytes(c.pointer(1), c.size(2))
	case name == "dprintf" && c.is("?ip.") && isStandard():
		text = c.format(1)
	default:
		return false
	}
	p.Write(c.Machine, text, c.word(0) == 1)
	c.giveInt(int64(len(text)))
	return true
}
