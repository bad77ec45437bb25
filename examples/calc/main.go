// Calc compiles a small language to optimised LLVM IR.
//
//	go run ./examples/calc < examples/calc/sums.calc | lli-22
//
// A program is statements on 64-bit variables, which start at 0. Words are separated by spaces.
//
//	x = EXPR      print EXPR      while EXPR { … }      if EXPR { … }
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gyre/gyre"
)

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "calc:", err)
		os.Exit(1)
	}
}

func run(in io.Reader, out io.Writer) error {
	source, err := io.ReadAll(in)
	if err != nil {
		return err
	}
	m := gyre.NewModule("calc", gyre.HostTriple())
	c := &compiler{words: strings.Fields(string(source)), i64: m.Int(64), variables: map[string]gyre.Value{}}
	c.printf, c.format = m.DeclareVariadic("printf", m.Int(32), m.Ptr()), m.CString("%lld\n")
	c.main = m.Declare("main", m.Int(32))
	c.entry, c.b = c.main.NewBlock("entry"), c.main.NewBlock("start")
	start := c.b.Block()
	for len(c.words) > 0 && c.err == nil {
		c.statement()
	}
	c.entry.Br(start)
	c.b.Ret(m.Int(32).Zero())
	if c.err != nil {
		return c.err
	}
	// A mistake in building would come back here, with its file and line.
	if err := m.Optimize(context.Background(), gyre.Options{}); err != nil {
		return err
	}
	return m.WriteText(out)
}

type compiler struct {
	words []string
	err   error

	i64          gyre.Type
	main, printf gyre.Func
	format       gyre.Value
	entry, b     gyre.Builder
	variables    map[string]gyre.Value
}

func (c *compiler) peek() string {
	if len(c.words) == 0 {
		return ""
	}
	return c.words[0]
}

func (c *compiler) take() string {
	word := c.peek()
	c.words = c.words[min(1, len(c.words)):]
	return word
}

func (c *compiler) expect(want string) {
	if word := c.take(); word != want && c.err == nil {
		c.err = fmt.Errorf("expected %q, found %q", want, word)
	}
}

// variable returns a variable's address. The optimiser moves it into a register.
func (c *compiler) variable(name string) gyre.Value {
	if strings.IndexFunc(name, unicode.IsLetter) != 0 {
		c.err = errors.Join(c.err, fmt.Errorf("expected a name, found %q", name))
	}
	if _, ok := c.variables[name]; !ok {
		c.variables[name] = c.entry.Alloca(c.i64).Named(name)
		c.entry.Store(c.i64.Zero(), c.variables[name])
	}
	return c.variables[name]
}

func (c *compiler) statement() {
	switch word := c.take(); word {
	case "print":
		c.b.Call(c.printf, c.format, c.expression(0))
	case "while", "if":
		test, body, done := c.main.NewBlock(word), c.main.NewBlock("body"), c.main.NewBlock("done")
		c.b.Br(test.Block())
		c.b = test
		test.CondBr(test.Cmp("ne", c.expression(0), c.i64.Zero()), body.Block(), done.Block())
		c.b = body
		for c.expect("{"); c.peek() != "}" && c.err == nil; {
			c.statement()
		}
		if c.expect("}"); word == "while" {
			c.b.Br(test.Block())
		} else {
			c.b.Br(done.Block())
		}
		c.b = done
	default:
		c.expect("=")
		c.b.Store(c.expression(0), c.variable(word))
	}
}

// operators are listed from the loosest to the tightest.
var operators = [][]string{{"<", "=="}, {"+", "-"}, {"*", "/", "%"}}

func (c *compiler) expression(level int) gyre.Value {
	if level == len(operators) {
		return c.operand()
	}
	x := c.expression(level + 1)
	for slices.Contains(operators[level], c.peek()) {
		switch operator, y := c.take(), c.expression(level+1); operator {
		case "<":
			x = c.b.Cast("zext", c.b.Cmp("slt", x, y), c.i64)
		case "==":
			x = c.b.Cast("zext", c.b.Cmp("eq", x, y), c.i64)
		default:
			x = map[string]func(x, y gyre.Value) gyre.Value{"+": c.b.Add, "-": c.b.Sub, "*": c.b.Mul, "/": c.b.SDiv, "%": c.b.SRem}[operator](x, y)
		}
	}
	return x
}

func (c *compiler) operand() gyre.Value {
	word := c.take()
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		return c.i64.Int(n)
	} else if word == "(" {
		defer c.expect(")")
		return c.expression(0)
	}
	return c.b.Load(c.i64, c.variable(word))
}
