package host

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/triple"
)

// x86Features says where CPUID reports each feature: a line has a leaf, a subleaf and a register, and then name=bit.
// After "/" comes the state that the operating system must save too: y for 256-bit registers, z for 512-bit ones,
// t for tiles and r for the further integer registers. The numbers are those of Intel's and AMD's manuals.
const x86Features = `
1 0 d cx8=8 cmov=15 mmx=23 fxsr=24 sse=25 sse2=26
1 0 c sse3=0 pclmul=1 ssse3=9 fma=12/y cx16=13 sse4.1=19 sse4.2=20 crc32=20 movbe=22 popcnt=23 aes=25 xsave=26/y avx=28/y f16c=29/y rdrnd=30
7 0 b fsgsbase=0 bmi=3 avx2=5/y bmi2=8 rtm=11 avx512f=16/z avx512dq=17/z rdseed=18 adx=19 avx512ifma=21/z clflushopt=23 clwb=24
7 0 b avx512cd=28/z sha=29 avx512bw=30/z avx512vl=31/z
7 0 c avx512vbmi=1/z waitpkg=5 avx512vbmi2=6/z gfni=8 vaes=9/y vpclmulqdq=10/y avx512vnni=11/z avx512bitalg=12/z avx512vpopcntdq=14/z
7 0 c rdpid=22 movdiri=27 movdir64b=28
7 0 d avx512vp2intersect=8/z serialize=14 amx-bf16=22/t avx512fp16=23/z amx-tile=24/t amx-int8=25/t
7 1 a sha512=0/y sm3=1/y sm4=2/y avxvnni=4/y avx512bf16=5/z cmpccxadd=7 amx-fp16=21/t avxifma=23/y movrs=31
7 1 d avxvnniint8=4/y avxneconvert=5/y avxvnniint16=10/y prefetchi=14 avx10.1=19/z egpr=21/r push2pop2=21/r ppx=21/r ndd=21/r ccmp=21/r nf=21/r
7 1 d cf=21/r zu=21/r
0x80000001 0 c sahf=0 lzcnt=5 sse4a=6 prfchw=8 xop=11/y fma4=16/y tbm=21
`

// intelModels has the models of family 6, in hexadecimal.
const intelModels = `
core2 0f 16
penryn 17 1d
nehalem 1a 1e 1f 2e
westmere 25 2c 2f
sandybridge 2a 2d
ivybridge 3a 3e
haswell 3c 3f 45 46
broadwell 3d 47 4f 56
skylake 4e 5e 8e 9e a5 a6
skylake-avx512 55
cannonlake 66
icelake-client 7d 7e
icelake-server 6a 6c
tigerlake 8c 8d
rocketlake a7
alderlake 97 9a
gracemont be
raptorlake b7 ba bf
meteorlake aa ac
arrowlake b5 c5
arrowlake-s c6
lunarlake bd
pantherlake cc
sapphirerapids 8f
emeraldrapids cf
graniterapids ad
graniterapids-d ae
bonnell 1c 26 27 35 36
silvermont 37 4a 4c 4d 5a 5d
goldmont 5c 5f
goldmont-plus 7a
tremont 86 8a 96 9c
sierraforest af
grandridge b6
clearwaterforest dd
knl 57
knm 85
`

// describeX86 reads a processor's answers to CPUID, as the registers a to d. saved is its XCR0, or 0.
func describeX86(cpuid func(leaf, subleaf uint32) [4]uint32, saved uint32) Processor {
	const extended = 0x80000000
	states := map[string]uint32{"y": 0x6, "z": 0xe6, "t": 0x60000, "r": 0x80000}
	number := func(text string) uint32 {
		n, _ := strconv.ParseUint(text, 0, 32) // the table is well formed
		return uint32(n)
	}
	var features featureList
	for line := range strings.Lines(strings.TrimSpace(x86Features)) {
		words := strings.Fields(line)
		leaf, subleaf, bits := number(words[0]), number(words[1]), uint32(0)
		if leaf <= cpuid(leaf&extended, 0)[0] && (subleaf == 0 || subleaf <= cpuid(leaf, 0)[0]) {
			bits = cpuid(leaf, subleaf)[words[2][0]-'a']
		}
		for _, word := range words[3:] {
			name, place, _ := strings.Cut(word, "=")
			bit, state, _ := strings.Cut(place, "/")
			features.add(name, bits>>number(bit)&1 != 0 && saved&states[state] == states[state])
		}
	}
	const genu, auth = 0x756e6547, 0x68747541 // how GenuineIntel and AuthenticAMD begin
	signature := cpuid(1, 0)[0]
	family, model := signature>>8&0xf+signature>>20&0xff, signature>>4&0xf|signature>>12&0xf0
	name := ""
	switch vendor := cpuid(0, 0)[1]; {
	case vendor == genu && family == 6:
		name = intelName(model, &features)
	case vendor == auth:
		name = amdName(family, model, &features)
	}
	if name == "" {
		name = "x86-64" // its features say the rest
	}
	return Processor{triple.X86, name, features.String()}
}

func intelName(model uint32, features *featureList) string {
	name, _ := lookUp(intelModels, fmt.Sprintf("%02x", model))
	switch { // three generations share one model
	case name == "skylake-avx512" && features.has("avx512bf16"):
		return "cooperlake"
	case name == "skylake-avx512" && features.has("avx512vnni"):
		return "cascadelake"
	}
	return name
}

func amdName(family, model uint32, features *featureList) string {
	switch {
	case family == 0x10:
		return "amdfam10"
	case family == 0x14:
		return "btver1"
	case family == 0x15 && model >= 0x60:
		return "bdver4"
	case family == 0x15 && model >= 0x30:
		return "bdver3"
	case family == 0x15 && features.has("fma"):
		return "bdver2"
	case family == 0x15:
		return "bdver1"
	case family == 0x16:
		return "btver2"
	case family == 0x17 && model >= 0x30:
		return "znver2"
	case family == 0x17:
		return "znver1"
	case family == 0x19 && (model>>4 == 1 || model >= 0x60):
		return "znver4"
	case family == 0x19:
		return "znver3"
	case family == 0x1a:
		return "znver5"
	}
	return ""
}
