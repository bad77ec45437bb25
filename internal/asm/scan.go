package asm

import (
	"math"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/ir"
)

// A kind says what a token is. Punctuation is its own character.
type kind uint8

const (
	tEOF     kind = iota
	tWord         // a keyword, type name or enumerator
	tInt          // -12
	tFloat        // 1.5e3 or 0xH3C00
	tString       // text is what stands between the quotes, still escaped
	tLocal        // %name or %0
	tGlobal       // @name or @0
	tLabel        // name: or 0:
	tComdat       // $name
	tMeta         // !name
	tMetaNum      // !0
	tGroup        // #0
	tRecord       // #dbg_value
	tSummary      // ^0
	tDots         // ...
)

// A token is a piece of the input. A name has its text, unescaped and without its sigil, and num -1.
// A numbered name has its digits and their value, as has a small integer that is not negative.
type token struct {
	text string
	num  int
	pos  int
	kind kind
}

// A scanner stands on one token of the input. Scanning allocates only for names with escapes.
type scanner struct {
	token
	src     string
	off     int // where the token ends
	prevEnd int // where the token before it ended
}

// nameChars has a 1 for each character that an unquoted name may hold.
const nameChars = "" +
	"00000000000000000000000000000000" + "00001000000001101111111111000000" +
	"01111111111111111111111111100001" + "01111111111111111111111111100000" +
	"00000000000000000000000000000000" + "00000000000000000000000000000000" +
	"00000000000000000000000000000000" + "00000000000000000000000000000000"

func isNameChar(c byte) bool { return nameChars[c] == '1' }
func isDigit(c byte) bool    { return c-'0' < 10 }

// at returns the byte at an offset, or 0 past the end.
func (s *scanner) at(i int) byte {
	if uint(i) < uint(len(s.src)) {
		return s.src[i]
	}
	return 0
}

func endOfName(src string, i int) int {
	for uint(i) < uint(len(src)) && isNameChar(src[i]) {
		i++
	}
	return i
}

// endOfLine returns the offset of the next newline, or of the end.
func (s *scanner) endOfLine(i int) int {
	if n := strings.IndexByte(s.src[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(s.src)
}

// endOfLineComment is endOfLine, but a carriage return alone also ends a comment.
func (s *scanner) endOfLineComment(i int) int {
	for ; i < len(s.src) && s.src[i] != '\n' && s.src[i] != '\r'; i++ {
	}
	return i
}

// seek moves to the first token at or after an offset.
func (s *scanner) seek(offset int) {
	s.off = offset
	s.next()
}

// next moves to the following token.
func (s *scanner) next() {
	src, i := s.src, s.off
	s.prevEnd = i
	for ; uint(i) < uint(len(src)); i++ {
		c := src[i]
		if c == ' ' {
			continue
		}
		s.pos = i
		if c|0x20-'a' < 26 {
			s.word(i)
			return
		}
		switch c {
		case '\n', '\t', '\r':
			continue
		case ';':
			i = s.endOfLineComment(i) - 1
			continue
		case '/':
			i = s.endOfComment(i) - 1
			continue
		case ',', '=', '(', ')', '[', ']', '{', '}', '<', '>', '*', '|', ':':
			s.kind, s.off = kind(c), i+1
		case '%':
			s.name(tLocal, i+1)
		case '@':
			s.name(tGlobal, i+1)
		case '!':
			s.metadata(i + 1)
		case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '-', '+':
			s.number(i)
		default:
			s.rare(i)
		}
		return
	}
	s.kind, s.pos, s.off = tEOF, len(src), len(src)
}

func (s *scanner) endOfComment(i int) int {
	if s.at(i+1) != '*' {
		s.stray(i)
	}
	n := strings.Index(s.src[i+2:], "*/")
	if n < 0 {
		failAt(i, "this comment never ends")
	}
	return i + n + 4
}

func (s *scanner) stray(i int) {
	if looksLikeC(s.src[i:]) && (i == 0 || s.src[i-1] == '\n') && s.prevEnd == 0 {
		failAt(i, "%s", sourceHint)
	}
	failAt(i, "unexpected character %s", strconv.QuoteToASCII(s.src[i:i+1]))
}

const sourceHint = "the input looks like C or C++ source, not LLVM IR; compile it with clang -S -emit-llvm"

func (s *scanner) word(start int) {
	end := endOfName(s.src, start+1)
	s.kind, s.text, s.off = tWord, s.src[start:end], end
	if s.at(end) == ':' {
		s.kind, s.num, s.off = tLabel, -1, end+1
	}
}

// digits scans a token that is a sigil and a number.
func (s *scanner) digits(k kind, start int) {
	src, end, n := s.src, start, 0
	for ; uint(end) < uint(len(src)) && isDigit(src[end]); end++ {
		if n = n*10 + int(src[end]-'0'); n > math.MaxUint32 {
			failAt(s.pos, "this number is too large")
		}
	}
	s.kind, s.text, s.num, s.off = k, src[start:end], n, end
}

func (s *scanner) name(k kind, start int) {
	switch c := s.at(start); {
	case isDigit(c):
		s.digits(k, start)
	case c == '"':
		s.quoted(start)
		s.asName(k)
	case isNameChar(c):
		s.off = endOfName(s.src, start+1)
		s.kind, s.text, s.num = k, s.src[start:s.off], -1
	default:
		failAt(s.pos, "expected a name after '%c'", s.src[s.pos])
	}
}

func (s *scanner) asName(k kind) {
	s.kind, s.text, s.num = k, ir.Unescape(s.text), -1
	if strings.IndexByte(s.text, 0) >= 0 {
		failAt(s.pos, "a name cannot hold a zero byte")
	}
}

func (s *scanner) quoted(start int) {
	n := strings.IndexByte(s.src[start+1:], '"')
	if n < 0 {
		failAt(start, "this string never ends")
	}
	s.kind, s.text, s.off = tString, s.src[start+1:start+1+n], start+n+2
}

func (s *scanner) metadata(start int) {
	if isDigit(s.at(start)) {
		s.digits(tMetaNum, start)
		return
	}
	end := endOfName(s.src, start)
	s.kind, s.text = tMeta, s.src[start:end]
	for s.at(end) == '\\' {
		end = endOfName(s.src, end+1)
		if s.at(end) != '\\' {
			s.text = ir.Unescape(s.src[start:end])
		}
	}
	if s.off = end; end == start {
		s.kind = '!'
	}
}

func (s *scanner) number(start int) {
	const maxDigits = 18
	src, end, n := s.src, start, 0
	if !isDigit(src[start]) {
		end++
	}
	first := end
	for ; uint(end) < uint(len(src)) && isDigit(src[end]); end++ {
		n = n*10 + int(src[end]-'0')
	}
	switch c := s.at(end); {
	case c == ':' && first == start:
		s.digits(tLabel, start)
		s.off++
	case c == 'x' && n != 0 && first == start && s.at(end+1) == ' ': // as in [3x i32]
		s.kind, s.text, s.num, s.off = tInt, src[start:end], -1, end
	case c == ':' || isNameChar(c) || end == first || src[start] == '+':
		s.oddNumber(start, end)
	default:
		if first != start || end-first > maxDigits {
			n = -1
		}
		s.kind, s.text, s.num, s.off = tInt, src[start:end], n, end
	}
}

// oddNumber scans a float, or a label that starts like a number. Its leading digits stop at end.
func (s *scanner) oddNumber(start, end int) {
	if s.word(start); s.kind == tLabel {
		return
	}
	if s.at(end) == '.' && s.at(s.off) == '+' {
		s.off = endOfName(s.src, s.off+1)
	}
	if s.at(end) != '.' && !strings.HasPrefix(s.text, "0x") {
		failAt(start, "malformed number")
	}
	s.kind, s.text = tFloat, s.src[start:s.off]
}

func (s *scanner) rare(i int) {
	switch c := s.src[i]; {
	case c == '"':
		if s.quoted(i); s.at(s.off) == ':' {
			s.asName(tLabel)
			s.off++
		}
	case c == '#' && isDigit(s.at(i+1)):
		s.digits(tGroup, i+1)
	case c == '#' && strings.HasPrefix(s.src[i:], "#dbg_"):
		s.name(tRecord, i+1)
	case c == '^' && isDigit(s.at(i+1)):
		s.digits(tSummary, i+1)
	case isNameChar(c):
		switch s.word(i); {
		case s.kind == tLabel:
		case c == '$':
			s.name(tComdat, i+1)
		case s.text == "...":
			s.kind = tDots
		}
	default:
		s.stray(i)
	}
}

// accept moves past the token if it is of a kind.
func (s *scanner) accept(k kind) bool {
	if s.kind != k {
		return false
	}
	s.next()
	return true
}

// is reports whether the token is a given word.
func (s *scanner) is(word string) bool { return s.kind == tWord && s.text == word }

func (s *scanner) acceptWord(word string) bool {
	if s.kind != tWord || s.text != word {
		return false
	}
	s.next()
	return true
}

// acceptAny moves past the token if it is one of the words, and returns it; or else "".
func (s *scanner) acceptAny(words ...string) string {
	for _, word := range words {
		if s.acceptWord(word) {
			return word
		}
	}
	return ""
}

func (s *scanner) expect(punctuation kind) {
	if s.kind != punctuation {
		s.expected("'" + string(rune(punctuation)) + "'")
	}
	s.next()
}

func (s *scanner) expectWord(word string) {
	if !s.acceptWord(word) {
		s.expected("'" + word + "'")
	}
}

// take moves past a token of a kind, and returns it.
func (s *scanner) take(k kind, what string) token {
	t := s.token
	if !s.accept(k) {
		s.expected(what)
	}
	return t
}

func (s *scanner) expected(what string) {
	const longest = 40
	if s.kind == tEOF {
		failAt(s.prevEnd, "expected %s, but the input ends here", what)
	}
	failAt(s.pos, "expected %s, found '%s'", what, printable(s.src[s.pos:min(s.off, s.pos+longest)]))
}

// more reports whether a list goes on, moving past its comma or the bracket that closes it.
// Call it before each item, of which there have been count.
func (s *scanner) more(count int, closing kind) bool {
	switch {
	case s.accept(closing):
		return false
	case count > 0 && !s.accept(','):
		s.expected("',' or '" + string(rune(closing)) + "'")
	}
	return true
}

func (s *scanner) string() string { return ir.Unescape(s.take(tString, "a string").text) }

// unsigned reads a number that is at most limit.
func (s *scanner) unsigned(what string, limit uint64) uint64 {
	n := uint64(s.num)
	if s.kind != tInt || s.text[0] == '-' {
		s.expected(what)
	}
	var err error
	if s.num < 0 {
		n, err = strconv.ParseUint(s.text, 10, 64)
	}
	if err != nil || n > limit {
		failAt(s.pos, "%s can be at most %d", what, limit)
	}
	s.next()
	return n
}

// parenthesised moves past balanced parentheses, and returns the text between them.
func (s *scanner) parenthesised() string { return s.enclosed('(', ')') }

func (s *scanner) enclosed(opening, closing kind) string {
	s.expect(opening)
	start := s.pos
	for depth := 0; depth > 0 || s.kind != closing; s.next() {
		switch s.kind {
		case opening:
			depth++
		case closing:
			depth--
		case tEOF:
			s.expect(closing)
		}
	}
	text := s.src[start:max(start, s.prevEnd)]
	s.next()
	return text
}

// peek returns the token after this one.
func (s *scanner) peek() token {
	ahead := *s
	ahead.next()
	return ahead.token
}
