package instcombine

import (
	"strings"

	"github.com/gyre/gyre/internal/analysis/libfunc"
	"github.com/gyre/gyre/internal/ir"
	"github.com/gyre/gyre/internal/rewrite/fold"
	"github.com/gyre/gyre/internal/target"
)

// outputCall avoids parsing a format that is plain text, or just one conversion. at is its place among the arguments.
func (c *combiner) outputCall(v *ir.Value, id libfunc.ID, at int) *ir.Value {
	format := v.Arg(at)
	text, known := fold.CString(format)
	plain, last, stream := !strings.Contains(text, "%"), v.Arg(v.NumCallArgs()-1), v.Arg(1-at)
	one := func(conversion string, suits bool) bool {
		return text == conversion && v.NumCallArgs() == at+2 && suits
	}
	switch {
	case !known:
	case id == libfunc.Sprintf && plain:
		if c.memOp(ir.Memcpy, v.Arg(0), format, sizeOf(format, len(text)+1)) == nil {
			return nil
		}
		return v.Type.Int(int64(len(text)))
	case v.IsUsed(): // the functions below return something else
	case id == libfunc.Sprintf && one("%s", last.Type.IsPtr()):
		return c.callLibrary(libfunc.Strcpy, v.Arg(0), last)
	case id == libfunc.Puts && text == "":
		return c.callLibrary(libfunc.Putchar, v.Type.Int('\n'))
	case id == libfunc.Printf:
		return c.print(text, plain, last, one)
	case (id == libfunc.Fputs || id == libfunc.Fprintf && plain) && text != "" && !c.f.OptimizesForSize():
		return c.callLibrary(libfunc.Fwrite, format, sizeOf(format, len(text)), sizeOf(format, 1), stream)
	case id == libfunc.Fprintf && one("%s", last.Type.IsPtr()):
		return c.callLibrary(libfunc.Fputs, last, stream)
	case id == libfunc.Fprintf && one("%c", last.Type.IsInt()):
		return c.callLibrary(libfunc.Fputc, last, stream)
	}
	return nil
}

func (c *combiner) print(text string, plain bool, last *ir.Value, one func(string, bool) bool) *ir.Value {
	m := last.Module()
	switch line, ended := strings.CutSuffix(text, "\n"); {
	case text == "":
		return last
	case plain && len(text) == 1:
		return c.callLibrary(libfunc.Putchar, m.Int(8).Int(int64(text[0])))
	case plain && ended && m.Layout.GlobalSpace == 0 && target.CanAddData(c.f.Func) && target.Library(c.f.Func, libfunc.Puts, nil, c.b.Next) != nil:
		g := c.f.NewPrivateVar("str", m.Bytes(line+"\x00"))
		g.Align = 1
		return c.callLibrary(libfunc.Puts, g.Value)
	case one("%s\n", last.Type.IsPtr()):
		return c.callLibrary(libfunc.Puts, last)
	case one("%c", last.Type.IsInt()):
		return c.callLibrary(libfunc.Putchar, last)
	}
	return nil
}
