package asm

import (
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/apint"
	"github.com/gyre/gyre/internal/ir"
)

// A floatForm says how a floating-point type is written: "0x", its letter if it has one, and its bits.
// Types up to double may also be written as the double of equal value.
type floatForm struct {
	letter   byte
	fraction int // the bits after the binary point, for the types up to double
}

var floatForms = [...]floatForm{
	ir.HalfKind: {'H', 10}, ir.BFloatKind: {'R', 7}, ir.FloatKind: {0, 23}, ir.DoubleKind: {0, doubleFraction},
	ir.X86FP80Kind: {'K', 0}, ir.FP128Kind: {'L', 0}, ir.PPCFP128Kind: {'M', 0},
}

const (
	doubleFraction = 52
	doubleBias     = 1023
	doubleTop      = 0x7ff // the exponent of infinities and NaNs
)

// parseFloat returns the bits of a literal, if type t holds its value exactly.
func parseFloat(text string, t *ir.Type) (apint.Int, bool) {
	form := floatForms[t.Kind]
	digits, hex := strings.CutPrefix(text, "0x")
	if hex && digits != "" && digits[0] == form.letter {
		return parseFloatBits(digits[1:], t.Bits)
	}
	var double uint64
	var err error
	if hex {
		double, err = strconv.ParseUint(digits, 16, 64)
	} else {
		var x float64
		if x, err = strconv.ParseFloat(text, 64); math.IsInf(x, 0) {
			err = nil
		}
		double = math.Float64bits(x)
	}
	if err != nil || form.fraction == 0 {
		return apint.Int{}, false
	}
	narrow := narrowFloat(double, t.Bits, form.fraction)
	return apint.New(t.Bits, narrow), widenFloat(narrow, t.Bits, form.fraction) == double
}

func parseFloatBits(digits string, width int) (apint.Int, bool) {
	const half = 16
	switch {
	case width == 128 && len(digits) >= half: // the low word is written first
		digits = "0" + digits[half:] + digits[:half]
	case width == 128:
		digits += strings.Repeat("0", half)
	}
	x, ok := new(big.Int).SetString(digits, 16)
	if !ok || x.Sign() < 0 || x.BitLen() > width {
		return apint.Int{}, false
	}
	return apint.FromBig(width, x), true
}

// narrowFloat converts a double to a narrower format. The result is right if the format holds the value exactly.
func narrowFloat(double uint64, width, fraction int) uint64 {
	top := 1<<(width-1-fraction) - 1
	sign, exponent, mantissa := double>>63<<(width-1), int(double>>doubleFraction&doubleTop), double&(1<<doubleFraction-1)
	rebiased := exponent - doubleBias + top/2
	switch {
	case width == 64:
		return double
	case exponent == doubleTop || rebiased >= top:
		rebiased = top
	case rebiased <= 0:
		mantissa, rebiased = (mantissa|1<<doubleFraction)>>(1-rebiased), 0
	}
	return sign | uint64(rebiased)<<fraction | mantissa>>(doubleFraction-fraction)
}

// widenFloat converts a narrower format to double, keeping a NaN's payload.
func widenFloat(x uint64, width, fraction int) uint64 {
	top := 1<<(width-1-fraction) - 1
	sign, exponent, mantissa := x>>(width-1)<<63, int(x>>fraction)&top, x&(1<<fraction-1)
	switch {
	case width == 64:
		return x
	case exponent == top:
		exponent = doubleTop
	case exponent != 0:
		exponent += doubleBias - top/2
	case mantissa != 0:
		shift := fraction + 1 - bits.Len64(mantissa)
		exponent, mantissa = doubleBias-top/2+1-shift, mantissa<<shift&(1<<fraction-1)
	}
	return sign | uint64(exponent)<<doubleFraction | mantissa<<(doubleFraction-fraction)
}

// appendFloat writes a float or double in decimal if six digits say it exactly, and everything else in hexadecimal.
func appendFloat(out []byte, t *ir.Type, x apint.Int) []byte {
	form := floatForms[t.Kind]
	switch {
	case form.letter == 0:
		double := widenFloat(x.Uint64(), x.Width(), form.fraction)
		if value := math.Float64frombits(double); !math.IsInf(value, 0) {
			short := strconv.FormatFloat(value, 'e', 5, 64)
			if back, err := strconv.ParseFloat(short, 64); err == nil && back == value {
				at := strings.IndexByte(short, 'e')
				return append(append(append(out, short[:at]...), '0'), short[at:]...)
			}
		}
		return appendHex(append(out, "0x"...), double, max((bits.Len64(double)+3)/4, 1))
	case x.Width() == 16:
		return appendHex(append(out, '0', 'x', form.letter), x.Uint64(), 4)
	}
	low, high := x.Trunc(64).Uint64(), x.LShr(64).Trunc(64).Uint64()
	if out = append(out, '0', 'x', form.letter); x.Width() == 80 {
		return appendHex(appendHex(out, high, 4), low, 16)
	}
	return appendHex(appendHex(out, low, 16), high, 16)
}

func appendHex(out []byte, x uint64, digits int) []byte {
	for shift := 4 * (digits - 1); shift >= 0; shift -= 4 {
		out = append(out, "0123456789ABCDEF"[x>>shift&15])
	}
	return out
}
