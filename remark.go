package gyre

import (
	"fmt"

	"github.com/gyre/gyre/internal/pass"
)

// A Remark is a pass's account of one decision.
type Remark struct {
	Kind RemarkKind
	Pass string
	// Func names the function that the pass was working on.
	Func string
	// Code names the decision or its reason in a word, for a program to go by.
	Code string
	// Message is for a person to read.
	Message string
	// Location is that of the loop or instruction, if the module has debug info.
	Location Location

	place string
}

// A RemarkKind says what a [Remark] reports.
type RemarkKind uint8

// The kinds of remark.
const (
	RemarkApplied  RemarkKind = iota + 1 // what a pass did
	RemarkMissed                         // what it declined to do, and why
	RemarkAnalysis                       // a fact that bore on a decision, such as a budget that ran out
)

// String returns "applied", "missed" or "analysis".
func (k RemarkKind) String() string {
	return enum[RemarkKind, string]{RemarkApplied: "applied", RemarkMissed: "missed", RemarkAnalysis: "analysis"}.text(k, itself)
}

// String returns r as the command prints it: the place, the message and the pass.
func (r Remark) String() string { return fmt.Sprintf("%s: %s [%s]", r.place, r.Message, r.Pass) }

func (m *Module) remark(r pass.Remark) Remark {
	kind := [...]RemarkKind{pass.Applied: RemarkApplied, pass.Missed: RemarkMissed, pass.Noted: RemarkAnalysis}[r.Kind]
	return Remark{Kind: kind, Pass: r.Pass, Func: r.Func, Code: r.Code, Message: r.Text(), Location: m.location(r.Loc), place: r.Place()}
}
