package interp

import (
	"bytes"
	"cmp"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

const (
	abortStatus = 134
	mallocAlign = 16
	noLimit     = math.MaxInt64
)

// A libCall is a call that may be to the C library.
type libCall struct {
	*Machine
	Call
	result Value
	reads  [][2]uint64 // the first and last address of each string that a format has read
}

// is reports whether the call has a type: a letter for the result and for each argument, of
// i for an integer, p for a pointer and ? for any scalar or none. A closing dot allows more arguments.
func (c *libCall) is(letters string) bool {
	letters, more := strings.CutSuffix(letters, ".")
	if n := len(letters) - 1; len(c.Args) < n || len(c.Args) > n && !more {
		return false
	}
	for i, letter := range letters {
		t := c.Site.Type
		if i > 0 {
			t = c.Site.Arg(i - 1).Type
		}
		isInt := t.IsInt() && t.Bits <= 64
		if letter == 'i' && !isInt || letter == 'p' && !t.IsPtr() || !isInt && !t.IsPtr() && !t.IsVoid() {
			return false
		}
	}
	return true
}

func (c *libCall) pointer(i int) Cell { return c.Args[i][0] }
func (c *libCall) word(i int) uint64  { return c.defined(c.Args[i][0], "an argument") }
func (c *libCall) size(i int) int64   { return int64(min(c.word(i), noLimit)) }

func (c *libCall) give(p Cell) {
	if len(c.result) > 0 {
		p.Bits &= lowMask(int(c.Site.Type.BitSize()))
		c.result[0] = p
	}
}

func (c *libCall) giveInt(n int64) { c.give(Cell{Bits: uint64(n)}) }

// library runs a function of the C library, if the callee is one that the machine has.
func (m *Machine) library(call Call, result Value) bool {
	c, name := &libCall{Machine: m, Call: call, result: result}, call.Callee.Name()
	return c.allocation(name) || c.memoryFunc(name) || c.stringFunc(name) || c.parse(name) || c.output(name) || c.math(name) || c.otherFunc(name)
}

func (c *libCall) otherFunc(name string) bool {
	switch {
	case name == "exit" && c.is("?i"):
		panic(&Stop{Cause: Exited, Reason: "the program exits", At: c.at, Status: int(int32(c.word(0))), How: InOrder})
	case (name == "_exit" || name == "_Exit") && c.is("?i"):
		panic(&Stop{Cause: Exited, Reason: "the program exits", At: c.at, Status: int(int32(c.word(0)))})
	case name == "abort" && c.is("?"):
		panic(&Stop{Cause: Exited, Reason: "the program aborts", At: c.at, Status: abortStatus, How: Abnormal})
	case (name == "abs" || name == "labs" || name == "llabs") && c.is("ii"):
		x := c.lane(&c.Call, 0, 0)
		if c.word(0); x.bits.IsMinSigned() {
			c.undefined("%s overflows", name)
		}
		c.giveInt(x.bits.Abs().Int64())
	case name == "isdigit" && c.is("ii"):
		if c.word(0)-'0' < 10 {
			c.giveInt(int64(1 + c.opts.Variant))
		}
	default:
		return false
	}
	return true
}

// scalarName returns the name of the function that a maths library's vector function applies to each lane.
func scalarName(name string, lanes int) string {
	if rest, ok := strings.CutPrefix(name, "__svml_"); ok {
		return strings.TrimSuffix(rest, strconv.Itoa(lanes))
	}
	if rest, ok := strings.CutPrefix(name, "_ZGV"); ok { // the instruction set and the kinds of parameters come first
		_, name, _ = strings.Cut(rest, "_")
	}
	return name
}

func (c *libCall) math(name string) bool {
	t := c.Site.Type.Scalar()
	if c.Site.Type.IsVector() {
		name = scalarName(name, c.Site.Type.Len)
	}
	if t.Kind == ir.FloatKind {
		name = strings.TrimSuffix(name, "f")
	}
	f := mathNamed(name)
	if t.Kind != ir.FloatKind && t.Kind != ir.DoubleKind || f == nil || len(c.Args) == 0 || len(c.Args) > 2 || (f.unary != nil) != (len(c.Args) == 1) {
		return false
	}
	last := len(c.Args) - 1
	if c.Site.Arg(0).Type != c.Site.Type || c.Site.Arg(last).Type != c.Site.Type {
		return false
	}
	out := slot{shape: c.shape(c.Site.Type)}
	for i := range out.lanes() {
		x, y := c.lane(&c.Call, 0, i), c.lane(&c.Call, last, i)
		r := c.fastMath(c.Site.Flags(), t, c.applyMath(name, t, x, y), x, y)
		r.poison = r.poison || x.poison || y.poison
		out.setLane(c.result, i, r)
	}
	return true
}

func (c *libCall) allocation(name string) bool {
	switch {
	case (name == "malloc" || name == "_Znwm" || name == "_Znam") && c.is("pi"):
		c.give(c.Malloc(c.word(0)))
	case name == "aligned_alloc" && c.is("pii"):
		c.give(c.allocateAligned(c.word(1), c.word(0)).Pointer())
	case strings.HasSuffix(name, "__rust_alloc") && c.is("pii"):
		c.give(c.allocateAligned(c.word(0), c.word(1)).Pointer())
	case name == "calloc" && c.is("pii"):
		high, size := bits.Mul64(c.word(0), c.word(1))
		c.giveZeroed(c.allocate(Heap, size|-min(high, 1), mallocAlign))
	case strings.HasSuffix(name, "__rust_alloc_zeroed") && c.is("pii"):
		c.giveZeroed(c.allocateAligned(c.word(0), c.word(1)))
	case name == "realloc" && c.is("ppi"):
		c.reallocate(c.allocate(Heap, c.word(1), mallocAlign))
	case strings.HasSuffix(name, "__rust_realloc") && c.is("ppiii"):
		c.reallocate(c.allocateAligned(c.word(3), c.word(2)))
	case (name == "free" || strings.HasPrefix(name, "_ZdlPv") || strings.HasPrefix(name, "_ZdaPv") || strings.HasSuffix(name, "__rust_dealloc")) && c.is("?p."):
		c.free(c.owned(c.pointer(0)))
	default:
		return false
	}
	return true
}

// Malloc allocates as the C library's function does.
func (m *Machine) Malloc(size uint64) Cell { return m.allocate(Heap, size, mallocAlign).Pointer() }

func (m *Machine) allocateAligned(size, align uint64) *Object {
	if align == 0 || align&(align-1) != 0 || align > 1<<20 {
		m.stop(Unclear, "an allocation asks for an alignment of %d", align)
	}
	return m.allocate(Heap, size, int64(align))
}

func (c *libCall) giveZeroed(o *Object) {
	o.fill(0, o.Size, Cell{})
	c.give(o.Pointer())
}

// owned returns the object that a pointer may free, or nil for null. A buffer stands for any allocation.
func (m *Machine) owned(p Cell) *Object {
	if m.defined(p, "the pointer to free") == 0 {
		return nil
	}
	o, offset := m.locate(p, 0)
	if o.Kind != Buffer && (o.Kind != Heap || offset != 0) {
		m.undefined("what is freed did not come from an allocator")
	}
	return o
}

func (m *Machine) free(o *Object) {
	if o != nil {
		m.auditFree(o)
		o.Dead, o.Data, o.Undef, o.Poison, o.Origins = true, nil, nil, nil, nil
		m.charge(-o.Size)
	}
}

func (c *libCall) reallocate(larger *Object) {
	p := c.pointer(0)
	if old := c.owned(p); old != nil {
		c.copyBytes(larger.Pointer(), p, min(larger.Size, old.Size-int64(p.Bits-old.Base)), false)
		c.free(old)
	}
	c.give(larger.Pointer())
}

// byteAt reads a byte that a library function depends on.
func (m *Machine) byteAt(p Cell, i int64) byte {
	o, offset := m.access(advanced(p, i), 1, 1, false)
	m.spend(1)
	return byte(m.defined(m.word(o, offset, 1), "a byte that the C library reads"))
}

// cString reads up to a zero byte, or up to a limit.
func (m *Machine) cString(p Cell, limit int64) (text []byte) {
	for i := range limit {
		b := m.byteAt(p, i)
		if b == 0 {
			break
		}
		text = append(text, b)
	}
	return text
}

func advanced(p Cell, n int64) Cell {
	p.Bits += uint64(n)
	return p
}

func (c *libCall) memoryFunc(name string) bool {
	switch {
	case (name == "memcpy" || name == "memmove" || name == "mempcpy") && c.is("pppi"):
		if c.copyBytes(c.pointer(0), c.pointer(1), c.size(2), name == "memmove"); name == "mempcpy" {
			c.give(advanced(c.pointer(0), c.size(2)))
		} else {
			c.give(c.pointer(0))
		}
	case name == "memset" && c.is("ppii"):
		c.setBytes(c.pointer(0), c.pointer(1), c.size(2))
		c.give(c.pointer(0))
	case (name == "memcmp" || name == "bcmp") && c.is("ippi"):
		if c.size(2) > 0 {
			c.locate(c.pointer(0), c.size(2))
			c.locate(c.pointer(1), c.size(2))
		}
		c.compareBytes(c.size(2), false)
	case name == "memchr" && c.is("ppii"):
		for i := range c.size(2) {
			if c.byteAt(c.pointer(0), i) == byte(c.word(1)) {
				c.give(advanced(c.pointer(0), i))
				break
			}
		}
	default:
		return false
	}
	return true
}

func (c *libCall) compareBytes(limit int64, isString bool) {
	for i := range limit {
		a, b := c.byteAt(c.pointer(0), i), c.byteAt(c.pointer(1), i)
		if a != b && c.opts.Variant == 0 {
			c.giveInt(int64(a) - int64(b))
		} else {
			c.giveInt(int64(cmp.Compare(a, b) * c.opts.Variant))
		}
		if a != b || isString && a == 0 {
			return
		}
	}
}

func (c *libCall) stringFunc(name string) bool {
	whole := func(i int) []byte { return c.cString(c.pointer(i), noLimit) }
	found := func(at int) {
		if at >= 0 {
			c.give(advanced(c.pointer(0), int64(at)))
		}
	}
	switch {
	case name == "strlen" && c.is("ip"):
		c.giveInt(int64(len(whole(0))))
	case name == "strnlen" && c.is("ipi"):
		c.giveInt(int64(len(c.cString(c.pointer(0), c.size(1)))))
	case name == "strcmp" && c.is("ipp"):
		c.compareBytes(noLimit, true)
	case name == "strncmp" && c.is("ippi"):
		c.compareBytes(c.size(2), true)
	case name == "strchr" && c.is("ppi"):
		found(bytes.IndexByte(append(whole(0), 0), byte(c.word(1))))
	case name == "strrchr" && c.is("ppi"):
		found(bytes.LastIndexByte(append(whole(0), 0), byte(c.word(1))))
	case name == "strstr" && c.is("ppp"):
		found(bytes.Index(whole(0), whole(1)))
	case (name == "strcpy" || name == "stpcpy") && c.is("ppp"):
		length := len(whole(1))
		c.copyBytes(c.pointer(0), c.pointer(1), int64(length)+1, false)
		if found(0); name == "stpcpy" {
			found(length)
		}
	case (name == "strspn" || name == "strcspn") && c.is("ipp"):
		c.giveInt(int64(c.span(name == "strspn")))
	case name == "strpbrk" && c.is("ppp"):
		if at := c.span(false); c.byteAt(c.pointer(0), int64(at)) != 0 {
			found(at)
		}
	case (name == "strncpy" || name == "stpncpy") && c.is("pppi"):
		length := int64(len(c.cString(c.pointer(1), c.size(2))))
		c.copyBytes(c.pointer(0), c.pointer(1), length, false)
		c.setBytes(advanced(c.pointer(0), length), Cell{}, c.size(2)-length)
		found(0)
		if name == "stpncpy" {
			found(int(length))
		}
	case name == "strncat" && c.is("pppi"):
		end, length := advanced(c.pointer(0), int64(len(whole(0)))), int64(len(c.cString(c.pointer(1), c.size(2))))
		c.copyBytes(end, c.pointer(1), length, false)
		c.setBytes(advanced(end, length), Cell{}, 1)
		found(0)
	case name == "strcat" && c.is("ppp"):
		c.copyBytes(advanced(c.pointer(0), int64(len(whole(0)))), c.pointer(1), int64(len(whole(1)))+1, false)
		found(0)
	case name == "strdup" && c.is("pp"):
		text := append(whole(0), 0)
		c.give(c.allocate(Heap, uint64(len(text)), mallocAlign).Pointer())
		c.WriteBytes(c.result[0], text)
	default:
		return false
	}
	return true
}

// span counts the first bytes of one string that are, or are not, among those of another.
func (c *libCall) span(among bool) (n int) {
	text, set := c.cString(c.pointer(0), noLimit), c.cString(c.pointer(1), noLimit)
	for n < len(text) && (bytes.IndexByte(set, text[n]) >= 0) == among {
		n++
	}
	return n
}

// parse runs atoi and its like on text that is all one decimal number in range. Any other may depend on the locale, or set errno.
func (c *libCall) parse(name string) bool {
	if name != "atoi" && name != "atol" && name != "atoll" || !c.is("ip") {
		return false
	}
	n, err := strconv.ParseInt(strings.TrimLeft(string(c.cString(c.pointer(0), noLimit)), " \t\n\v\f\r"), 10, c.Site.Type.Bits)
	if err == nil {
		c.giveInt(n)
	}
	return err == nil
}
