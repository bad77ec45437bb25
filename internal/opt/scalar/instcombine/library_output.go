package instcombine

import (
	"math"
	"strings"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// A format is the constant format of a call of printf or its like, with the arguments that follow it.
type format struct {
	address *ir.Value
	text    string
	args    []*ir.Value
}

// formatOf returns the format that is a call's last fixed argument, if it is constant.
func formatOf(call *ir.Value) (f format, known bool) {
	at := len(call.Callee().ValueType.Fields) - 1
	f.address, f.args = call.Arg(at), call.AppendArgs(nil)[at+1:call.NumCallArgs()]
	f.text, known = fold.CString(f.address)
	return f, known
}

// only returns the one argument of a format that is just the given text, whose conversion is %s or %c; or nil.
func (f format) only(text string) *ir.Value {
	if f.text != text || len(f.args) != 1 {
		return nil
	}
	if arg := f.args[0]; text[1] == 's' && arg.Type == f.address.Type || text[1] == 'c' && arg.Type.IsInt() {
		return arg
	}
	return nil
}

// output returns what the format prints, if it converts nothing but constant strings.
func (f format) output() (text string, known bool) {
	var out strings.Builder
	for rest, args := f.text, f.args; ; rest = rest[1:] {
		plain, after, found := strings.Cut(rest, "%")
		out.WriteString(plain)
		rest = after
		switch {
		case !found:
			return out.String(), true
		case strings.HasPrefix(rest, "%"):
			out.WriteByte('%')
		case strings.HasPrefix(rest, "s") && len(args) > 0 && args[0].Type == f.address.Type:
			word, known := fold.CString(args[0])
			if !known {
				return "", false
			}
			out.WriteString(word)
			args = args[1:]
		default:
			return "", false
		}
	}
}

// asString returns the address of a string that holds a format's constant output, or nil.
func (c *combiner) asString(f format, output string) *ir.Value {
	switch {
	case output == f.text:
		return f.address
	case f.only("%s") != nil:
		return f.args[0]
	}
	return c.newString(output)
}

// printFormatted makes a puts or putchar of a printf. Those return something else, so its result must be unused.
func (c *combiner) printFormatted(v *ir.Value) *ir.Value {
	f, known := formatOf(v)
	text, constant := f.output()
	line, ended := strings.CutSuffix(text, "\n")
	switch {
	case !known:
	case constant && text == "":
		return v.Type.Zero()
	case v.IsUsed():
	case constant && len(text) == 1:
		return c.callLibrary(libfunc.Putchar, v.Type.Int(int64(text[0])))
	case f.only("%s\n") != nil:
		return c.callLibrary(libfunc.Puts, f.args[0])
	case f.only("%c") != nil:
		return c.callLibrary(libfunc.Putchar, f.args[0])
	case constant && ended && c.canCall(libfunc.Puts):
		if address := c.newString(line); address != nil {
			return c.callLibrary(libfunc.Puts, address)
		}
	}
	return nil
}

// writeFormatted is [combiner.printFormatted] for fprintf.
func (c *combiner) writeFormatted(v *ir.Value) *ir.Value {
	stream := v.Arg(0)
	switch f, known := formatOf(v); {
	case !known || v.IsUsed():
	case !strings.Contains(f.text, "%"):
		return c.writeString(v, f.address, stream)
	case f.only("%s") != nil:
		return c.callLibrary(libfunc.Fputs, f.args[0], stream)
	case f.only("%c") != nil:
		return c.callLibrary(libfunc.Fputc, f.args[0], stream)
	}
	return nil
}

// writeString spares a call that writes a literal the search for its end. Even an empty one makes the stream one of bytes, and so stays.
func (c *combiner) writeString(v, text, stream *ir.Value) *ir.Value {
	switch n, known := literalLength(text); {
	case !known || n == 0 || v.IsUsed():
	case n == 1:
		return c.putByte(text, stream)
	case !c.f.OptimizesForSize():
		return c.callLibrary(libfunc.Fwrite, text, sizeOf(text, n), sizeOf(text, 1), stream)
	}
	return nil
}

// writeBytes answers an fwrite of nothing, and makes an fputc of one of a byte.
func (c *combiner) writeBytes(v *ir.Value) *ir.Value {
	size, count := v.Arg(1), v.Arg(2)
	switch {
	case size.IsZero() || count.IsZero():
		return v.Type.Zero()
	case size.IsOne() && count.IsOne():
		if written := c.putByte(v.Arg(0), v.Arg(3)); written != nil { // the byte, or else EOF, which is negative
			return c.b.Resize(c.b.Cmp(ir.SGE, written, written.Type.Zero()), v.Type, false)
		}
	}
	return nil
}

// putByte calls fputc on a byte in memory. That may be padding, which can be written out but not passed, so it is frozen.
func (c *combiner) putByte(address, stream *ir.Value) *ir.Value {
	if !c.canCall(libfunc.Fputc) {
		return nil
	}
	return c.callLibrary(libfunc.Fputc, c.b.Freeze(c.loadBytes(address, 1)), stream)
}

// formatIntoMemory makes a copy of a sprintf or snprintf that has nothing to convert.
func (c *combiner) formatIntoMemory(v *ir.Value, id libfunc.ID) *ir.Value {
	to := v.Arg(0)
	// No more can be asked for, or printed, than an int can count: the call would fail.
	largest := apint.MaxSigned(v.Type.Bits).Clamp(math.MaxInt32)
	room, fixed := largest-1, true
	if id == libfunc.Snprintf {
		room, fixed = constantLength(v.Arg(1))
	}
	f, known := formatOf(v)
	switch text, constant := f.output(); {
	case !known || !fixed || room >= largest || len(text) >= largest-1:
	case constant && room == 0:
		return v.Type.Int(int64(len(text)))
	case constant && target.CanExpressAsMemOp(v, ir.Memcpy):
		if from := c.asString(f, text); from != nil {
			c.copyPrefix(to, from, len(text), room-1)
			return v.Type.Int(int64(len(text)))
		}
	case f.only("%c") != nil && room > 1:
		char := v.Module().Int(8)
		c.b.Store(c.b.Resize(f.args[0], char, false), to, 1)
		c.b.Store(char.Zero(), c.found(to, 1), 1)
		return v.Type.Int(1)
	case id == libfunc.Snprintf || f.only("%s") == nil:
	case !v.IsUsed():
		return c.callLibrary(libfunc.Strcpy, to, f.args[0])
	case !c.f.OptimizesForSize():
		if end := c.callLibrary(libfunc.Stpcpy, to, f.args[0]); end != nil {
			return c.b.Sub(c.b.Cast(ir.OpPtrToInt, end, v.Type), c.b.Cast(ir.OpPtrToInt, to, v.Type))
		}
	}
	return nil
}
