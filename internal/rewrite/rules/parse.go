package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gyre/gyre/internal/ir"
)

var operationsByName = sync.OnceValue(operations)

// expand returns the rules that a line with alternatives between the given brackets stands for.
func expand(line string, left, right string) []string {
	if !strings.Contains(line, left) {
		return []string{line}
	}
	first := line[strings.Index(line, left):]
	lines := make([]string, strings.Count(first[:strings.Index(first, right)], ",")+1)
	for i := range lines {
		text := make([]byte, 0, 256)
		before, rest, found := strings.Cut(line, left)
		for ; found; before, rest, found = strings.Cut(rest, left) {
			var choices string
			choices, rest, _ = strings.Cut(rest, right)
			if strings.Count(choices, ",")+1 != len(lines) {
				panic("rules: groups of different lengths in " + line)
			}
			for range i {
				_, choices, _ = strings.Cut(choices, ",")
			}
			choice, _, _ := strings.Cut(choices, ",")
			text = append(append(text, before...), choice...)
		}
		lines[i] = string(append(text, before...))
	}
	return lines
}

// A parser reads one rule. Rules are part of the program, so a mistake in one is a panic.
type parser struct {
	text, rest string
	names      [maxSlots]string // by slot, but for "_" and "it"
	named      int
	nodes      *ir.Arena[Node]

	sketching bool // the operands of operands are skipped
	depth     int
}

func parseRule(text string) *Rule {
	p := parser{text: text, rest: text}
	r := &Rule{Text: text, steps: make([]*Node, 0, 8), Pattern: p.expression(1)}
	p.expect("=>")
	bound := p.named
	r.Replacement = p.expression(1)
	if p.accept("if ") {
		r.Condition = p.expression(1)
	}
	if strings.TrimSpace(p.rest) != "" || p.named != bound || r.Pattern.Kind != Operation {
		p.fail("stray text or unbound name")
	}
	r.prepare()
	return r
}

func (p *parser) fail(what string) {
	panic(fmt.Sprintf("rules: %s before %q in %q", what, p.rest, p.text))
}

func (p *parser) skipSpaces() {
	for p.rest != "" && p.rest[0] == ' ' {
		p.rest = p.rest[1:]
	}
}

func (p *parser) accept(token string) (ok bool) {
	p.skipSpaces()
	if p.rest != "" && p.rest[0] == token[0] {
		p.rest, ok = strings.CutPrefix(p.rest, token)
	}
	return ok
}

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.fail("no " + token)
	}
}

func (p *parser) span(in func(byte) bool) string {
	p.skipSpaces()
	n := 0
	for n < len(p.rest) && in(p.rest[n]) {
		n++
	}
	word := p.rest[:n]
	p.rest = p.rest[n:]
	return word
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|32 && c|32 <= 'z' || c == '_' || isDigit(c) }

func (p *parser) expression(level int) *Node {
	left := p.operand()
	for {
		p.skipSpaces()
		rest := p.rest
		if rest == "" || rest[0] == ',' || rest[0] == ')' || strings.HasPrefix(rest, "=>") {
			return left
		}
		i := slices.IndexFunc(infixes[:], func(op infix) bool { return strings.HasPrefix(rest, op.word) })
		if i < 0 || infixes[i].level < level {
			return left
		}
		p.rest = rest[len(infixes[i].word):]
		left = &Node{Kind: Function, function: infixes[i].function, Args: []*Node{left, p.expression(infixes[i].level + 1)}}
	}
}

func (p *parser) operand() *Node {
	p.skipSpaces()
	switch {
	case p.rest == "":
		p.fail("no operand")
	case isDigit(p.rest[0]) || p.rest[0] == '-' && isDigit(p.rest[1]):
		return p.number()
	case isLetter(p.rest[0]):
	case p.accept("("):
		defer p.expect(")")
		return p.expression(1)
	case p.accept("-"):
		return &Node{Kind: Function, function: minus, Args: []*Node{literal(0), p.operand()}}
	case p.accept("~"):
		return &Node{Kind: Function, function: bitXor, Args: []*Node{p.operand(), literal(-1)}}
	case p.accept("!"):
		return &Node{Kind: Function, function: negation, Args: []*Node{p.operand()}}
	}
	word := p.span(isLetter)
	switch {
	case strings.HasPrefix(p.rest, ":"):
		p.expect(":")
		slot := p.slot(word)
		n := p.operand()
		n.Slot = slot
		return n
	case p.rest != "" && strings.IndexByte("(.?!", p.rest[0]) >= 0:
		return p.application(word)
	}
	return p.leaf(word)
}

func literal(n int64) *Node { return &Node{Kind: Literal, number: n} }

func (p *parser) number() *Node {
	word := p.span(func(c byte) bool { return isDigit(c) || c == '.' || c == '-' })
	x, err := strconv.ParseFloat(word, 64)
	switch {
	case err != nil:
		p.fail("a bad number")
	case strings.Contains(word, "."):
		return &Node{Kind: Real, real: x}
	}
	return literal(int64(x))
}

func (p *parser) slot(name string) int {
	const firstNamed = rootSlot + 1
	switch known := slices.Index(p.names[firstNamed:firstNamed+p.named], name); {
	case name == "_":
		return 0
	case name == "it":
		return rootSlot
	case known >= 0:
		return firstNamed + known
	case firstNamed+p.named == maxSlots:
		p.fail("too many names")
	}
	p.names[firstNamed+p.named] = name
	p.named++
	return firstNamed + p.named - 1
}

func (p *parser) node(n Node) *Node {
	var made *Node
	if p.sketching {
		made = p.nodes.New()
	} else {
		made = new(Node)
	}
	*made = n
	return made
}

func (p *parser) leaf(word string) *Node {
	switch word {
	case "true":
		return p.node(Node{Kind: Literal, word: word, number: -1})
	case "false", "min", "max", "bits", "top":
		return p.node(Node{Kind: Literal, word: word})
	case "poison":
		return p.node(Node{Kind: Poison})
	case "C", "D", "E", "F":
		return p.node(Node{Kind: Integer, Slot: p.slot(word)})
	case "K", "L", "M":
		return p.node(Node{Kind: Immediate, Slot: p.slot(word)})
	case "":
		p.fail("no operand")
	}
	return p.node(Node{Kind: Variable, Slot: p.slot(word)})
}

func (p *parser) application(word string) *Node {
	var flags, optional ir.Flags
	if p.accept("?") {
		optional = ir.PoisonFlags | ir.FastMath
	}
	for p.accept(".") {
		flag := flagsByName[p.span(isLetter)]
		switch {
		case flag == 0:
			p.fail("an unknown flag")
		case p.accept("?"):
			optional |= flag
		default:
			flags |= flag
		}
	}
	single := p.accept("!")
	p.expect("(")
	args := p.operands(word)
	word, args = unabbreviate(word, args)
	n, isOperation := operationsByName()[word]
	onNumbers := !slices.ContainsFunc(args, func(arg *Node) bool { return !arg.IsNumber() })
	if onNumbers || !isOperation {
		if f := functionNamed(word); f != noFunction {
			return &Node{Kind: Function, function: f, Args: args}
		}
	}
	if !isOperation {
		p.fail("the unknown name " + word)
	}
	n.Kind, n.Args, n.Flags, n.Optional, n.single = Operation, args, flags, optional&n.Op.AllowedFlags(), single
	return p.node(n)
}

// operands reads those of an application, and its closing parenthesis.
func (p *parser) operands(word string) []*Node {
	args := make([]*Node, 0, 3)
	// Only its operands tell a function of constants from an instruction of the same name.
	if p.sketching && p.depth > 0 && functionNamed(word) == noFunction {
		for open := 1; open > 0; p.rest = p.rest[1:] {
			switch p.rest[0] {
			case '(':
				open++
			case ')':
				open--
			}
		}
		return append(args, p.node(Node{}), p.node(Node{}))
	}
	p.depth++
	for more := true; more; more = p.accept(",") {
		args = append(args, p.expression(1))
	}
	p.depth--
	p.expect(")")
	return args
}

func unabbreviate(word string, args []*Node) (string, []*Node) {
	switch word {
	case "not":
		return "xor", append(args, literal(-1))
	case "neg":
		return "sub", []*Node{literal(0), args[0]}
	case "land":
		return "select", append(args, &Node{Kind: Literal, word: "false"})
	case "lor":
		return "select", []*Node{args[0], {Kind: Literal, word: "true", number: -1}, args[1]}
	}
	return word, args
}
