package main

import (
	"fmt"
	"slices"
	"strings"
	"text/scanner"
)

// A position is a file, a line and a column.
type position = scanner.Position

// A sourceError is a fault in the program that is being compiled.
type sourceError struct {
	pos     position
	message string
}

func (e *sourceError) Error() string { return fmt.Sprintf("%v: %s", e.pos, e.message) }

// reject ends the compilation at the first fault. [analyze] turns the panic into an error.
func reject(pos position, format string, args ...any) {
	panic(&sourceError{pos, fmt.Sprintf(format, args...)})
}

type tokenKind int

const (
	symbolToken tokenKind = iota // punctuation or a keyword
	nameToken
	intToken
	stringToken
	endToken
)

type token struct {
	kind tokenKind
	text string // as it is written, so a string has its quotes
	pos  position
}

func (t token) String() string {
	if t.kind == endToken {
		return "the end of the file"
	}
	return "'" + t.text + "'"
}

var (
	keywords = []string{"bool", "else", "false", "fn", "for", "if", "in", "int", "let", "return", "string", "struct", "true", "while"}
	pairs    = []string{"==", "!=", "<=", ">=", "&&", "||", "->", ".."}
)

// lex splits a source into tokens, of which the last is an endToken. Names, numbers, strings and comments are as in Go.
func lex(path, source string) []token {
	var s scanner.Scanner
	s.Init(strings.NewReader(source))
	s.Filename = path
	s.Mode = scanner.ScanIdents | scanner.ScanInts | scanner.ScanStrings | scanner.ScanComments | scanner.SkipComments
	s.Error = func(s *scanner.Scanner, message string) {
		if !s.IsValid() {
			reject(s.Pos(), "%s", message)
		}
		reject(s.Position, "%s", message)
	}
	var tokens []token
	for class := s.Scan(); class != scanner.EOF; class = s.Scan() {
		t := token{symbolToken, s.TokenText(), s.Position}
		switch {
		case class == scanner.Ident && !slices.Contains(keywords, t.text):
			t.kind = nameToken
		case class == scanner.Int:
			t.kind = intToken
		case class == scanner.String:
			t.kind = stringToken
		case slices.Contains(pairs, t.text+string(s.Peek())):
			t.text += string(s.Next())
		}
		tokens = append(tokens, t)
	}
	return append(tokens, token{kind: endToken, pos: s.Pos()})
}
