package host

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gyre/gyre/internal/triple"
)

// armParts has the implementer and the part number of each core.
const armParts = `
cortex-a34 41/d02
cortex-a35 41/d04
cortex-a53 41/d03
cortex-a55 41/d05
cortex-a57 41/d07
cortex-a65 41/d06
cortex-a72 41/d08
cortex-a73 41/d09 51/800 51/801
cortex-a75 41/d0a 51/802 51/803
cortex-a76 41/d0b 51/804 51/805
cortex-a77 41/d0d
cortex-a78 41/d41
cortex-a78ae 41/d42
cortex-a78c 41/d4b
cortex-a510 41/d46
cortex-a520 41/d80
cortex-a710 41/d47
cortex-a715 41/d4d
cortex-a720 41/d81
cortex-a725 41/d87
cortex-x1 41/d44
cortex-x1c 41/d4c
cortex-x2 41/d48
cortex-x3 41/d4e
cortex-x4 41/d82
cortex-x925 41/d85
neoverse-e1 41/d4a
neoverse-n1 41/d0c
neoverse-n2 41/d49 6d/d49
neoverse-n3 41/d8e
neoverse-v1 41/d40
neoverse-v2 41/d4f
neoverse-v3 41/d84
neoverse-v3ae 41/d83
thunderx2t99 42/516 43/0af
thunderxt88 43/0a1
a64fx 46/001
fujitsu-monaka 46/003
tsv110 48/d01
carmel 4e/004
olympus 4e/010
oryon-1 51/001
kryo 51/201 51/205 51/211
falkor 51/c00
saphira 51/c01
apple-m1 61/020 61/021 61/022 61/023 61/024 61/025 61/028 61/029
apple-m2 61/030 61/031 61/032 61/033 61/034 61/035 61/038 61/039
apple-m3 61/048 61/049
ampere1 c0/ac3
ampere1a c0/ac4
ampere1b c0/ac5
`

// armFeatures has LLVM's name for a feature, and then Linux's.
const armFeatures = `crc=crc32 lse=atomics rdm=asimdrdm rcpc=lrcpc aes=aes sha2=sha2 sha3=sha3 sm4=sm4 fullfp16=asimdhp fp16fml=asimdfhm
dotprod=asimddp i8mm=i8mm bf16=bf16 rand=rng sve=sve sve2=sve2 sme=sme`

// describeARM reads Linux's /proc/cpuinfo. Where the cores differ it names the last, since the fast ones are listed last.
func describeARM(cpuinfo string) Processor {
	found := Processor{Arch: triple.AArch64, Name: "generic"}
	implementer := ""
	for line := range strings.Lines(cpuinfo) {
		key, value, _ := strings.Cut(line, ":")
		value = strings.TrimPrefix(strings.TrimSpace(value), "0x")
		switch strings.TrimSpace(key) {
		case "Features":
			found.Features = describeARMFeatures(strings.Fields(value))
		case "CPU implementer":
			implementer = value
		case "CPU part":
			if name, known := lookUp(armParts, implementer+"/"+value); known {
				found.Name = name
			}
		}
	}
	return found
}

func describeARMFeatures(present []string) string {
	var features featureList
	for pair := range strings.FieldsSeq(armFeatures) {
		name, inLinux, _ := strings.Cut(pair, "=")
		features.add(name, slices.Contains(present, inLinux))
	}
	return features.String()
}

// describeApple reads the name that macOS gives its processor, such as "Apple M2 Pro". Each has all that the ones before it had.
func describeApple(brand string) Processor {
	const newest = 5
	generation := 1
	if _, model, found := strings.Cut(brand, "Apple M"); found {
		digits, _, _ := strings.Cut(model, " ")
		n, _ := strconv.Atoi(digits) // 0 if it is none
		generation = min(max(n, 1), newest)
	}
	return Processor{Arch: triple.AArch64, Name: "apple-m" + strconv.Itoa(generation)}
}
