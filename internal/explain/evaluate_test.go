package explain_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"math/big"
	"math/bits"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// This file reads a formula as a person would: in exact arithmetic, on whatever the source's expressions in it are.

// An observed is a value that a program has printed. A pointer counts elements.
type observed struct {
	n     *big.Int
	bytes uint
}

func (o observed) String() string { return o.n.String() }

// wrap returns the value if it is congruent to n in its type, and otherwise n.
func (o observed) wrap(n *big.Int) *big.Int {
	if difference := new(big.Int).Sub(n, o.n); difference.Sign() == 0 || difference.TrailingZeroBits() >= 8*o.bytes {
		return o.n
	}
	return n
}

// An environment gives the values of the source's expressions, by their text.
type environment map[string]observed

func environmentOf(expressions, words []string) environment {
	env := environment{}
	for i, e := range expressions {
		n, _ := new(big.Int).SetString(words[2*i], 10)
		size, _ := strconv.Atoi(words[2*i+1])
		env[e] = observed{n, uint(size)}
	}
	return env
}

var tupleField = regexp.MustCompile(`([a-z])\.(\d)`)

// A formula is parsed as Go, once the members that Go could not spell are disguised by others of the same length.
type formula struct {
	text string
	tree ast.Expr
}

func parseFormula(t *testing.T, text string) formula {
	t.Helper()
	disguised := tupleField.ReplaceAllString(strings.ReplaceAll(text, "->", "._"), "$1._")
	tree, err := parser.ParseExpr(disguised)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return formula{text, tree}
}

var notation = regexp.MustCompile(`^([ui]\d+|ceil|floor|trunc|min|max|mod|rem|pow|popcount|bitlength)$`)

// source returns the text of a node that is an expression of the source, or "".
func (f formula) source(node ast.Node) string {
	switch e := node.(type) {
	case *ast.CallExpr:
		if name, ok := e.Fun.(*ast.Ident); ok && notation.MatchString(name.Name) {
			return ""
		}
	case *ast.Ident:
		if notation.MatchString(e.Name) {
			return ""
		}
	case *ast.SelectorExpr, *ast.IndexExpr, *ast.StarExpr:
	default:
		return ""
	}
	return f.text[node.Pos()-1 : node.End()-1]
}

var conditional = regexp.MustCompile(`^(.*) if (.*), else (.*)$`)

// mentioned adds the source's expressions in some formulas to a list.
func mentioned(t *testing.T, list []string, texts ...string) []string {
	t.Helper()
	for _, text := range texts {
		if parts := conditional.FindStringSubmatch(text); parts != nil {
			list = mentioned(t, list, parts[1:]...)
		} else if text != "" {
			f := parseFormula(t, text)
			ast.Inspect(f.tree, func(node ast.Node) bool {
				e := f.source(node)
				if e != "" && e != "trips" && !slices.Contains(list, e) {
					list = append(list, e)
				}
				return e == ""
			})
		}
	}
	return list
}

func (env environment) evaluate(t *testing.T, text string) *big.Int {
	t.Helper()
	if parts := conditional.FindStringSubmatch(text); parts != nil {
		if env.evaluate(t, parts[2]).Sign() != 0 {
			return env.evaluate(t, parts[1])
		}
		return env.evaluate(t, parts[3])
	}
	f := parseFormula(t, text)
	value := env.valueOf(t, f, f.tree)
	if !value.IsInt() {
		t.Fatalf("%s is %v, where %v", text, value, env)
	}
	return value.Num()
}

func (env environment) valueOf(t *testing.T, f formula, node ast.Expr) *big.Rat {
	t.Helper()
	if known, ok := env[f.source(node)]; ok {
		return new(big.Rat).SetInt(known.n)
	}
	switch e := node.(type) {
	case *ast.ParenExpr:
		return env.valueOf(t, f, e.X)
	case *ast.UnaryExpr:
		if e.Op == token.SUB {
			return new(big.Rat).Neg(env.valueOf(t, f, e.X))
		}
	case *ast.BasicLit:
		if n, ok := new(big.Rat).SetString(e.Value); ok {
			return n
		}
	case *ast.BinaryExpr:
		if value := operate(e.Op, env.valueOf(t, f, e.X), env.valueOf(t, f, e.Y)); value != nil {
			return value
		}
	case *ast.CallExpr:
		var args []*big.Rat
		for _, arg := range e.Args {
			args = append(args, env.valueOf(t, f, arg))
		}
		if name, ok := e.Fun.(*ast.Ident); ok && notation.MatchString(name.Name) {
			return new(big.Rat).SetInt(apply(name.Name, args))
		}
	}
	t.Fatalf("cannot evaluate %q in %q", f.text[node.Pos()-1:node.End()-1], f.text)
	return nil
}

func operate(op token.Token, x, y *big.Rat) *big.Rat {
	order := x.Cmp(y)
	truths := map[token.Token]bool{token.LSS: order < 0, token.LEQ: order <= 0, token.GTR: order > 0, token.GEQ: order >= 0, token.EQL: order == 0, token.NEQ: order != 0}
	if holds, ok := truths[op]; ok {
		return big.NewRat(map[bool]int64{true: 1}[holds], 1)
	} else if exact, ok := map[token.Token]func(z, x, y *big.Rat) *big.Rat{token.ADD: (*big.Rat).Add, token.SUB: (*big.Rat).Sub, token.MUL: (*big.Rat).Mul, token.QUO: (*big.Rat).Quo}[op]; ok && (op != token.QUO || y.Sign() != 0) {
		return exact(new(big.Rat), x, y)
	} else if bitwise, ok := map[token.Token]func(z, x, y *big.Int) *big.Int{token.AND: (*big.Int).And, token.OR: (*big.Int).Or, token.XOR: (*big.Int).Xor}[op]; ok {
		return new(big.Rat).SetInt(bitwise(new(big.Int), x.Num(), y.Num()))
	}
	return nil
}

func apply(name string, args []*big.Rat) *big.Int {
	z, x, below, y := new(big.Int), args[0].Num(), args[0].Denom(), args[len(args)-1].Num()
	switch name {
	case "floor":
		return z.Div(x, below)
	case "ceil":
		return z.Neg(z.Div(z.Neg(x), below))
	case "trunc":
		return z.Quo(x, below)
	case "min":
		return slices.MinFunc(args, (*big.Rat).Cmp).Num()
	case "max":
		return slices.MaxFunc(args, (*big.Rat).Cmp).Num()
	case "mod":
		return z.Mod(x, y)
	case "rem":
		return z.Rem(x, y)
	case "pow":
		return z.Exp(x, y, nil)
	case "popcount":
		return z.SetInt64(int64(bits.OnesCount64(x.Uint64())))
	case "bitlength":
		return z.SetInt64(int64(x.BitLen()))
	}
	width, _ := strconv.Atoi(name[1:]) // the notation has only conversions left
	span, bias := new(big.Int).Lsh(big.NewInt(1), uint(width)), new(big.Int)
	if name[0] == 'i' {
		bias.Rsh(span, 1)
	}
	return z.Sub(z.Mod(z.Add(x, bias), span), bias)
}
