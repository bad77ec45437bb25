package bitcode_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gyre/gyre/internal/asm"
	"github.com/gyre/gyre/internal/bitcode"
	"github.com/gyre/gyre/internal/llvmtest"
	"github.com/gyre/gyre/internal/passtest"
)

// samples returns the text reader's samples, which between them have every form, less what only text can say.
func samples(t testing.TB) map[string]string {
	texts := passtest.Samples(t, "../asm/testdata/*.ll")
	for name, text := range texts {
		// LLVM's reader of bitcode adds i128 to a layout for x86 that lacks it.
		text = strings.Replace(text, "i64:64", "i64:64-i128:128", 1)
		texts[name] = regexp.MustCompile(`!DIFutureNode.*`).ReplaceAllString(text, "!{}")
	}
	return texts
}

func encode(t testing.TB, text string) []byte {
	t.Helper()
	return encodeOn(t, text, 1)
}

// encodeOn does not verify, so that the reader can be given invalid IR.
func encodeOn(t testing.TB, text string, workers int) []byte {
	t.Helper()
	m, err := asm.Parse("", []byte(text), asm.Options{SkipVerify: true})
	if err != nil {
		t.Fatal(err)
	}
	var data bytes.Buffer
	if err := bitcode.Write(&data, m, workers); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func decode(t testing.TB, data []byte, workers int) string {
	t.Helper()
	m, err := bitcode.Read("", data, asm.Options{Workers: workers})
	if err != nil || !bitcode.Is(data) {
		t.Fatal(err)
	}
	return asm.ModuleText(m)
}

func TestRoundTripOnAnyWorkers(t *testing.T) {
	// The order of types and of a debug node's fields is not kept, nor the numbers of locations.
	unordered := regexp.MustCompile(`(?m)^(; ModuleID.*|%.* = type .*|!\d+ = (distinct )?!DI.*|attributes .*)\n|!dbg !\d+`)
	for name, text := range samples(t) {
		data := encode(t, text)
		got := decode(t, data, 1)
		if diff := cmp.Diff(unordered.ReplaceAllString(text, ""), unordered.ReplaceAllString(got, "")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
		if decode(t, data, 4) != got || !bytes.Equal(encodeOn(t, got, 4), data) {
			t.Errorf("%s changes the second time", name)
		}
	}
}

// Each bound refers to a variable of the batch before, which the race detector sees if it is read while it is filled in.
func TestWorkersReadNoUnfinishedNode(t *testing.T) {
	const batch, rounds = 1024, 16
	var list, nodes strings.Builder
	for first := 0; first < 2*batch*rounds; first += 2 * batch {
		for i := range batch {
			fmt.Fprintf(&list, "!%d, !%d, ", first+2*i, first+2*i+1)
			fmt.Fprintf(&nodes, "!%d = distinct !DIGlobalVariable(name: \"n\")\n", first+i)
			fmt.Fprintf(&nodes, "!%d = !DISubrange(count: !%d)\n", first+batch+i, first+batch-1-i)
		}
	}
	data := encode(t, "!all = !{"+list.String()+"!0}\n"+nodes.String())
	if decode(t, data, 4) != decode(t, data, 1) {
		t.Error("the workers change the module")
	}
}

func TestLLVMAgrees(t *testing.T) {
	for name, text := range samples(t) {
		printed := func(module string) string {
			_, rest, _ := strings.Cut(llvmtest.Run(t, module, "opt", "-S"), "\n\n")
			return regexp.MustCompile(` *; preds.*`).ReplaceAllString(rest, "")
		}
		want := printed(text)
		if diff := cmp.Diff(want, printed(string(encode(t, text)))); diff != "" {
			t.Errorf("%s, written by gyre (-want +got):\n%s", name, diff)
		}
		if diff := cmp.Diff(want, printed(decode(t, []byte(llvmtest.Run(t, text, "opt", "-f")), 0))); diff != "" {
			t.Errorf("%s, read by gyre (-want +got):\n%s", name, diff)
		}
	}
}

func oldSample(t testing.TB, suffix string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/llvm14" + suffix)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestOldBitcodeIsUpgradedAsItsTextIs(t *testing.T) {
	m, err := asm.Parse("", oldSample(t, ".ll"), asm.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(asm.ModuleText(m), decode(t, oldSample(t, ".bc"), 0)); diff != "" {
		t.Errorf("(-text +bitcode):\n%s", diff)
	}
}

func TestInvalidIRHasItsPlace(t *testing.T) {
	const bad = "() {\n%x = add i8 %y, 1\n%y = add i8 1, 1\nret void\n}\n"
	data := encode(t, "define void @good() {\nret void\n}\ndefine void @first"+bad+"define void @second"+bad)
	_, err := bitcode.Read("in.bc", data, asm.Options{Workers: 4})
	if err == nil || !strings.HasPrefix(err.Error(), "in.bc: the bitcode holds invalid IR in @first: ") {
		t.Error(err)
	}
}

func TestLocationsAreVerified(t *testing.T) {
	text := strings.Replace(string(oldSample(t, ".ll")), "!annotation !8", "!dbg !DILocation(line: 1, scope: !3, inlinedAt: !5)", 1)
	if _, err := bitcode.Read("", encode(t, text), asm.Options{}); err == nil || !strings.Contains(err.Error(), "inlined at a location") {
		t.Error(err)
	}
}

func TestPackedTables(t *testing.T) {
	for elem, member := range map[string]string{"i16": "-2", "i17": "-2", "float": "-0.000000e+00", "{ i8, double }": "{ i8 -1, double 2.500000e-01 }"} {
		text := "@t = constant [2000 x " + elem + "] [" + strings.Repeat(elem+" "+member+", ", 1999) + elem + " " + member + "]\n"
		if got := decode(t, encode(t, text), 1); !strings.HasSuffix(got, text) {
			t.Errorf("a table of %s comes back as %.200s", elem, got)
		}
	}
}

func TestWrapper(t *testing.T) {
	bare := encode(t, "@g = global i8 1")
	var wrapped []byte
	for _, word := range []uint32{0x0b17c0de, 0, 20, uint32(len(bare)), 7} {
		wrapped = binary.LittleEndian.AppendUint32(wrapped, word)
	}
	if got := decode(t, append(append(wrapped, bare...), "padding"...), 1); !strings.Contains(got, "@g = global i8 1") {
		t.Error(got)
	}
}

func TestWhatOnlyTextCanSayIsRefused(t *testing.T) {
	for _, text := range []string{"!n = !{!0}\n!0 = !DIFutureNode()", "declare void @f() #0\nattributes #0 = { unheard }"} {
		m, err := asm.Parse("", []byte(text), asm.Options{})
		if err != nil {
			t.Fatal(err)
		}
		var out bytes.Buffer
		if err := bitcode.Write(&out, m, 0); err == nil || !strings.Contains(err.Error(), "-S") || out.Len() > 0 {
			t.Errorf("%s: %v", text, err)
		}
	}
}

// readOrRefuse requires an error that names the file, or else a module that can be written.
func readOrRefuse(t *testing.T, data []byte) {
	if m, err := bitcode.Read("in.bc", data, asm.Options{Workers: 1}); err == nil {
		asm.ModuleText(m)
		if err := bitcode.Write(io.Discard, m, 1); err != nil && !strings.Contains(err.Error(), "-S") {
			t.Error(err)
		}
	} else if !strings.HasPrefix(err.Error(), "in.bc: ") {
		t.Error(err)
	}
}

func TestDamage(t *testing.T) {
	files := map[string][]byte{"llvm14.bc": oldSample(t, ".bc")}
	for name, text := range samples(t) {
		files[name] = encode(t, text)
	}
	for name, data := range files {
		for at := range data {
			if _, err := bitcode.Read(name, data[:at], asm.Options{Workers: 1}); err == nil {
				t.Errorf("%s is read although it is cut off after %d bytes", name, at)
			}
			damaged := bytes.Clone(data)
			damaged[at] ^= 1 << (at * 5 % 8)
			readOrRefuse(t, damaged)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(encode(f, text))
	}
	f.Add(oldSample(f, ".bc"))
	f.Fuzz(readOrRefuse)
}
