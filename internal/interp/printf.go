package interp

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// StdoutHandle is the FILE pointer that stands for standard output.
const StdoutHandle = 1

// maxField bounds a conversion's width and precision.
const maxField = 1 << 16

func (c *libCall) output(name string) bool {
	emit := func(text []byte, stream int, result int64) {
		if len(text) > 0 {
			c.auditHidden("prints")
			c.opts.Host.Write(c.Machine, text, stream < 0 || c.pointer(stream).Bits == StdoutHandle)
		}
		c.giveInt(result)
	}
	const stdout = -1
	switch {
	case name == "printf" && c.is("?p."):
		text := c.format(0)
		emit(text, stdout, int64(len(text)))
	case name == "fprintf" && c.is("?pp."):
		text := c.format(1)
		emit(text, 0, int64(len(text)))
	case name == "puts" && c.is("?p"):
		emit(append(c.cString(c.pointer(0), noLimit), '\n'), stdout, 1)
	case name == "fputs" && c.is("?pp"):
		emit(c.cString(c.pointer(0), noLimit), 1, 1)
	case name == "putchar" && c.is("?i"):
		emit([]byte{byte(c.word(0))}, stdout, int64(byte(c.word(0))))
	case (name == "fputc" || name == "putc") && c.is("?ip"):
		emit([]byte{byte(c.word(0))}, 1, int64(byte(c.word(0))))
	case name == "fwrite" && c.is("?piip"):
		emit(c.ReadBytes(c.pointer(0), c.size(1)*c.size(2)), 3, c.size(2)*min(c.size(1), 1))
	case name == "fflush" && c.is("?p"):
	case name == "sprintf" && c.is("?pp."):
		c.formatInto(1, noLimit)
	case name == "snprintf" && c.is("?pip."):
		c.formatInto(2, c.size(1))
	default:
		return false
	}
	return true
}

func (c *libCall) formatInto(format int, room int64) {
	text := c.format(format)
	if c.giveInt(int64(len(text))); room == 0 {
		return
	}
	to, text := c.pointer(0), append(text[:min(int64(len(text)), room-1)], 0)
	for _, read := range c.reads {
		if read[0] < to.Bits+uint64(len(text)) && to.Bits <= read[1] {
			c.undefined("what sprintf writes overlaps what it reads")
		}
	}
	c.WriteBytes(to, text)
}

// formatString reads a format or a string to be printed, and notes where it lies.
func (c *libCall) formatString(p Cell, limit int64) []byte {
	text := c.cString(p, limit)
	c.reads = append(c.reads, [2]uint64{p.Bits, p.Bits + uint64(len(text))})
	return text
}

// A conversion is one % of a format.
type conversion struct {
	flags            string
	width, precision int // the precision is negative if none is given
	bits             int32
	verb             byte
}

// A formatter walks a format and the arguments after it.
type formatter struct {
	*libCall
	rest string
	next int
}

func (c *libCall) format(at int) (out []byte) {
	f := formatter{c, string(c.formatString(c.pointer(at), noLimit)), at + 1}
	for {
		plain, rest, found := strings.Cut(f.rest, "%")
		if out, f.rest = append(out, plain...), rest; !found {
			return out
		}
		out = append(out, f.convert(f.conversion())...)
		c.spend(int64(len(out)) / 64)
	}
}

// argument takes the next argument, which must be of a kind.
func (f *formatter) argument(kind ir.TypeKind) Cell {
	if f.next >= len(f.Args) || f.Site.Arg(f.next).Type.Kind != kind {
		f.undefined("the arguments do not suit the format")
	}
	f.next++
	return f.pointer(f.next - 1)
}

func (f *formatter) span(chars string) string {
	rest := strings.TrimLeft(f.rest, chars)
	span := f.rest[:len(f.rest)-len(rest)]
	f.rest = rest
	return span
}

func (f *formatter) number() int {
	n, _ := strconv.Atoi("0" + f.span("0123456789")) // too many digits give the largest number
	if f.span("*") != "" {
		n = int(int32(f.defined(f.argument(ir.IntKind), "a width")))
	}
	if n > maxField || n < -maxField {
		f.stop(Unsupported, "a field of %d characters is not supported", n)
	}
	return n
}

func (f *formatter) conversion() conversion {
	c := conversion{flags: f.span("-+ #0"), precision: -1, bits: 32}
	if c.width = f.number(); c.width < 0 {
		c.flags, c.width = c.flags+"-", -c.width
	}
	if f.span(".") != "" {
		c.precision = f.number()
	}
	switch f.span("hlzjt") {
	case "":
	case "hh":
		c.bits = 8
	case "h":
		c.bits = 16
	default:
		c.bits = 64
	}
	if f.rest == "" {
		f.undefined("the format ends inside a conversion")
	}
	c.verb, f.rest = f.rest[0], f.rest[1:]
	return c
}

func (f *formatter) convert(c conversion) []byte {
	switch c.verb {
	case '%':
		return []byte{'%'}
	case 'c':
		return c.pad("", []byte{byte(f.defined(f.argument(ir.IntKind), "a printed value"))}, false)
	case 's':
		limit := int64(c.precision)
		if limit < 0 {
			limit = noLimit
		}
		return c.pad("", f.formatString(f.argument(ir.PtrKind), limit), false)
	case 'p':
		return c.pad("0x", strconv.AppendUint(nil, f.defined(f.argument(ir.PtrKind), "a printed value"), 16), false)
	case 'd', 'i', 'u', 'o', 'x', 'X':
		arg := f.argument(ir.IntKind)
		c.bits = min(c.bits, int32(f.Site.Arg(f.next-1).Type.Bits))
		return c.integer(f.defined(arg, "a printed value"))
	case 'f', 'F', 'e', 'E', 'g', 'G':
		return c.float(math.Float64frombits(f.defined(f.argument(ir.DoubleKind), "a printed value")))
	}
	f.stop(Unsupported, "this conversion of printf is not supported")
	return nil
}

func (c conversion) has(flag string) bool { return strings.Contains(c.flags, flag) }

func (c conversion) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case c.has("+"):
		return "+"
	case c.has(" "):
		return " "
	}
	return ""
}

func (c conversion) pad(prefix string, body []byte, zerosAllowed bool) []byte {
	missing := max(c.width-len(prefix)-len(body), 0)
	left, right := strings.Repeat(" ", missing)+prefix, ""
	if c.has("-") {
		left, right = prefix, strings.Repeat(" ", missing)
	} else if c.has("0") && zerosAllowed {
		left = prefix + strings.Repeat("0", missing)
	}
	text := append(append([]byte(left), body...), right...)
	if c.verb < 'a' {
		return bytes.ToUpper(text)
	}
	return text
}

func (c conversion) integer(x uint64) []byte {
	prefix, base := "", 10
	switch x &= lowMask(int(c.bits)); c.verb {
	case 'd', 'i':
		n := signExtend(x, c.bits)
		if prefix = c.sign(n < 0); n < 0 {
			x = -uint64(n)
		}
	case 'o':
		if base = 8; c.has("#") && x != 0 {
			prefix = "0"
		}
	case 'x', 'X':
		if base = 16; c.has("#") && x != 0 {
			prefix = "0x"
		}
	}
	digits := strconv.FormatUint(x, base)
	if x == 0 && c.precision == 0 {
		digits = ""
	}
	return c.pad(prefix, []byte(strings.Repeat("0", max(c.precision-len(digits), 0))+digits), c.precision < 0)
}

func (c conversion) float(x float64) []byte {
	sign, size := c.sign(math.Signbit(x)), math.Abs(x)
	switch {
	case math.IsNaN(x):
		return c.pad(sign, []byte("nan"), false)
	case math.IsInf(x, 0):
		return c.pad(sign, []byte("inf"), false)
	case c.precision < 0:
		c.precision = 6
	}
	verb := c.verb | 0x20
	if verb != 'g' {
		return c.pad(sign, strconv.AppendFloat(nil, size, verb, c.precision, 64), true)
	}
	digits := max(c.precision, 1)
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(size, 'e', digits-1, 64), "e")
	power, _ := strconv.Atoi(exponent) // FormatFloat wrote it
	if exponent = "e" + exponent; power >= -4 && power < digits {
		mantissa, exponent = fmt.Sprintf("%.*f", digits-1-power, size), ""
	}
	if !c.has("#") && strings.Contains(mantissa, ".") {
		mantissa = strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".")
	}
	return c.pad(sign, []byte(mantissa+exponent), true)
}
