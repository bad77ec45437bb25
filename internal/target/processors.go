package target

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gyre/gyre/internal/spell"
	"github.com/gyre/gyre/internal/triple"
)

// ProcessorWarning says that a target's back end has no processor of a name, or returns "". Of a target that it has no list for, it says nothing.
func ProcessorWarning(forTriple, cpu string) string {
	if cpu == "" || cpu == Native {
		return ""
	}
	on := triple.Of(forTriple)
	known := strings.Fields(processorNames(on.Arch))
	if len(known) == 0 || slices.Contains(known, cpu) {
		return ""
	}
	return fmt.Sprintf("%s has no processor %q, so the code is tuned for none%s", on.Machine, cpu, spell.Hint("%q", cpu, known))
}

// processorNames returns the names that LLVM 22 takes for a family's processors. A test compares them with llc's.
func processorNames(arch triple.Arch) string {
	switch arch {
	case triple.AArch64:
		return `
a64fx ampere1 ampere1a ampere1b ampere1c apple-a10 apple-a11 apple-a12 apple-a13 apple-a14 apple-a15 apple-a16 apple-a17 apple-a18
apple-a19 apple-a7 apple-a8 apple-a9 apple-latest apple-m1 apple-m2 apple-m3 apple-m4 apple-m5 apple-s10 apple-s4 apple-s5 apple-s6
apple-s7 apple-s8 apple-s9 c1-nano c1-premium c1-pro c1-ultra carmel cobalt-100 cortex-a320 cortex-a34 cortex-a35 cortex-a510
cortex-a520 cortex-a520ae cortex-a53 cortex-a55 cortex-a57 cortex-a65 cortex-a65ae cortex-a710 cortex-a715 cortex-a72 cortex-a720
cortex-a720ae cortex-a725 cortex-a73 cortex-a75 cortex-a76 cortex-a76ae cortex-a77 cortex-a78 cortex-a78ae cortex-a78c cortex-r82
cortex-r82ae cortex-x1 cortex-x1c cortex-x2 cortex-x3 cortex-x4 cortex-x925 cyclone exynos-m3 exynos-m4 exynos-m5 falkor fujitsu-monaka
gb10 generic grace kryo neoverse-512tvb neoverse-e1 neoverse-n1 neoverse-n2 neoverse-n3 neoverse-v1 neoverse-v2 neoverse-v3
neoverse-v3ae olympus oryon-1 saphira thunderx thunderx2t99 thunderx3t110 thunderxt81 thunderxt83 thunderxt88 tsv110`
	case triple.AMDGCN:
		return `
bonaire carrizo fiji generic generic-hsa gfx10-1-generic gfx10-3-generic gfx1010 gfx1011 gfx1012 gfx1013 gfx1030 gfx1031 gfx1032
gfx1033 gfx1034 gfx1035 gfx1036 gfx11-generic gfx1100 gfx1101 gfx1102 gfx1103 gfx1150 gfx1151 gfx1152 gfx1153 gfx12-generic gfx1200
gfx1201 gfx1250 gfx1251 gfx600 gfx601 gfx602 gfx700 gfx701 gfx702 gfx703 gfx704 gfx705 gfx801 gfx802 gfx803 gfx805 gfx810
gfx9-4-generic gfx9-generic gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx90a gfx90c gfx942 gfx950 hainan hawaii iceland kabini kaveri
mullins oland pitcairn polaris10 polaris11 stoney tahiti tonga tongapro verde`
	case triple.ARM:
		return `
arm1020e arm1020t arm1022e arm10e arm10tdmi arm1136j-s arm1136jf-s arm1156t2-s arm1156t2f-s arm1176jz-s arm1176jzf-s arm710t arm720t
arm7tdmi arm7tdmi-s arm8 arm810 arm9 arm920 arm920t arm922t arm926ej-s arm940t arm946e-s arm966e-s arm968e-s arm9e arm9tdmi cortex-a12
cortex-a15 cortex-a17 cortex-a32 cortex-a35 cortex-a5 cortex-a510 cortex-a53 cortex-a55 cortex-a57 cortex-a7 cortex-a710 cortex-a72
cortex-a73 cortex-a75 cortex-a76 cortex-a76ae cortex-a77 cortex-a78 cortex-a78ae cortex-a78c cortex-a8 cortex-a9 cortex-m0
cortex-m0plus cortex-m1 cortex-m23 cortex-m3 cortex-m33 cortex-m35p cortex-m4 cortex-m52 cortex-m55 cortex-m7 cortex-m85 cortex-r4
cortex-r4f cortex-r5 cortex-r52 cortex-r52plus cortex-r7 cortex-r8 cortex-x1 cortex-x1c cyclone ep9312 exynos-m3 exynos-m4 exynos-m5
generic iwmmxt krait kryo mpcore mpcorenovfp neoverse-n1 neoverse-n2 neoverse-v1 sc000 sc300 star-mc1 star-mc3 strongarm strongarm110
strongarm1100 strongarm1110 swift xscale`
	case triple.AVR:
		return `
at43usb320 at43usb355 at76c711 at86rf401 at90c8534 at90can128 at90can32 at90can64 at90pwm1 at90pwm161 at90pwm2 at90pwm216 at90pwm2b
at90pwm3 at90pwm316 at90pwm3b at90pwm81 at90s1200 at90s2313 at90s2323 at90s2333 at90s2343 at90s4414 at90s4433 at90s4434 at90s8515
at90s8535 at90scr100 at90usb1286 at90usb1287 at90usb162 at90usb646 at90usb647 at90usb82 at94k ata5272 ata5505 ata5702m322 ata5782
ata5790 ata5790n ata5791 ata5795 ata5831 ata6285 ata6286 ata6289 ata6612c ata6613c ata6614q ata6616c ata6617c ata664251 ata8210 ata8510
atmega103 atmega128 atmega1280 atmega1281 atmega1284 atmega1284p atmega1284rfr2 atmega128a atmega128rfa1 atmega128rfr2 atmega16
atmega1608 atmega1609 atmega161 atmega162 atmega163 atmega164a atmega164p atmega164pa atmega165 atmega165a atmega165p atmega165pa
atmega168 atmega168a atmega168p atmega168pa atmega168pb atmega169 atmega169a atmega169p atmega169pa atmega16a atmega16hva atmega16hva2
atmega16hvb atmega16hvbrevb atmega16m1 atmega16u2 atmega16u4 atmega2560 atmega2561 atmega2564rfr2 atmega256rfr2 atmega32 atmega3208
atmega3209 atmega323 atmega324a atmega324p atmega324pa atmega324pb atmega325 atmega3250 atmega3250a atmega3250p atmega3250pa atmega325a
atmega325p atmega325pa atmega328 atmega328p atmega328pb atmega329 atmega3290 atmega3290a atmega3290p atmega3290pa atmega329a atmega329p
atmega329pa atmega32a atmega32c1 atmega32hvb atmega32hvbrevb atmega32m1 atmega32u2 atmega32u4 atmega32u6 atmega406 atmega48 atmega4808
atmega4809 atmega48a atmega48p atmega48pa atmega48pb atmega64 atmega640 atmega644 atmega644a atmega644p atmega644pa atmega644rfr2
atmega645 atmega6450 atmega6450a atmega6450p atmega645a atmega645p atmega649 atmega6490 atmega6490a atmega6490p atmega649a atmega649p
atmega64a atmega64c1 atmega64hve atmega64hve2 atmega64m1 atmega64rfr2 atmega8 atmega808 atmega809 atmega8515 atmega8535 atmega88
atmega88a atmega88p atmega88pa atmega88pb atmega8a atmega8hva atmega8u2 attiny10 attiny102 attiny104 attiny11 attiny12 attiny13
attiny13a attiny15 attiny1604 attiny1606 attiny1607 attiny1614 attiny1616 attiny1617 attiny1624 attiny1626 attiny1627 attiny1634
attiny167 attiny20 attiny202 attiny204 attiny212 attiny214 attiny22 attiny2313 attiny2313a attiny24 attiny24a attiny25 attiny26
attiny261 attiny261a attiny28 attiny3216 attiny3217 attiny3224 attiny3226 attiny3227 attiny4 attiny40 attiny402 attiny404 attiny406
attiny412 attiny414 attiny416 attiny417 attiny4313 attiny43u attiny44 attiny441 attiny44a attiny45 attiny461 attiny461a attiny48
attiny5 attiny804 attiny806 attiny807 attiny814 attiny816 attiny817 attiny828 attiny84 attiny841 attiny84a attiny85 attiny861
attiny861a attiny87 attiny88 attiny9 atxmega128a1 atxmega128a1u atxmega128a3 atxmega128a3u atxmega128a4u atxmega128b1 atxmega128b3
atxmega128c3 atxmega128d3 atxmega128d4 atxmega16a4 atxmega16a4u atxmega16c4 atxmega16d4 atxmega16e5 atxmega192a3 atxmega192a3u
atxmega192c3 atxmega192d3 atxmega256a3 atxmega256a3b atxmega256a3bu atxmega256a3u atxmega256c3 atxmega256d3 atxmega32a4 atxmega32a4u
atxmega32c3 atxmega32c4 atxmega32d3 atxmega32d4 atxmega32e5 atxmega384c3 atxmega384d3 atxmega64a1 atxmega64a1u atxmega64a3 atxmega64a3u
atxmega64a4u atxmega64b1 atxmega64b3 atxmega64c3 atxmega64d3 atxmega64d4 atxmega8e5 avr1 avr128da28 avr128da32 avr128da48 avr128da64
avr128db28 avr128db32 avr128db48 avr128db64 avr16dd20 avr16dd28 avr16dd32 avr16du14 avr16du20 avr16du28 avr16du32 avr16ea28 avr16ea32
avr16ea48 avr16eb14 avr16eb20 avr16eb28 avr16eb32 avr2 avr25 avr3 avr31 avr32da28 avr32da32 avr32da48 avr32db28 avr32db32 avr32db48
avr32dd14 avr32dd20 avr32dd28 avr32dd32 avr32du14 avr32du20 avr32du28 avr32du32 avr32ea28 avr32ea32 avr32ea48 avr32sd20 avr32sd28
avr32sd32 avr35 avr4 avr5 avr51 avr6 avr64da28 avr64da32 avr64da48 avr64da64 avr64db28 avr64db32 avr64db48 avr64db64 avr64dd14
avr64dd20 avr64dd28 avr64dd32 avr64du28 avr64du32 avr64ea28 avr64ea32 avr64ea48 avr64sd28 avr64sd32 avr64sd48 avrtiny avrxmega1
avrxmega2 avrxmega3 avrxmega4 avrxmega5 avrxmega6 avrxmega7 m3000`
	case triple.BPF:
		return "generic probe v1 v2 v3 v4"
	case triple.Hexagon:
		return `
generic hexagonv5 hexagonv55 hexagonv60 hexagonv62 hexagonv65 hexagonv66 hexagonv67 hexagonv67t hexagonv68 hexagonv69 hexagonv71
hexagonv71t hexagonv73 hexagonv75 hexagonv79 hexagonv81`
	case triple.LoongArch:
		return "generic generic-la32 generic-la64 la464 la664 loongarch32 loongarch64"
	case triple.M68k:
		return "M68000 M68010 M68020 M68030 M68040 M68060 generic"
	case triple.MIPS:
		return `
generic i6400 i6500 mips1 mips2 mips3 mips32 mips32r2 mips32r3 mips32r5 mips32r6 mips4 mips5 mips64 mips64r2 mips64r3 mips64r5 mips64r6
octeon octeon+ p5600`
	case triple.MSP430:
		return "generic msp430 msp430x"
	case triple.NVPTX:
		return `
sm_100 sm_100a sm_100f sm_101 sm_101a sm_101f sm_103 sm_103a sm_103f sm_110 sm_110a sm_110f sm_120 sm_120a sm_120f sm_121 sm_121a
sm_121f sm_20 sm_21 sm_30 sm_32 sm_35 sm_37 sm_50 sm_52 sm_53 sm_60 sm_61 sm_62 sm_70 sm_72 sm_75 sm_80 sm_86 sm_87 sm_88 sm_89 sm_90
sm_90a`
	case triple.PowerPC:
		return `
440 450 601 602 603 603e 603ev 604 604e 620 7400 7450 750 970 a2 e500 e500mc e5500 future g3 g4 g4+ g5 generic ppc ppc32 ppc64 ppc64le
pwr10 pwr11 pwr3 pwr4 pwr5 pwr5x pwr6 pwr6x pwr7 pwr8 pwr9`
	case triple.R600:
		return "barts caicos cayman cedar cypress juniper r600 r630 redwood rs880 rv670 rv710 rv730 rv770 sumo turks"
	case triple.RISCV:
		return `
andes-45-series andes-a25 andes-a45 andes-ax25 andes-ax45 andes-ax45mpv andes-n45 andes-nx45 generic generic-ooo generic-rv32
generic-rv64 mips-p8700 rocket rocket-rv32 rocket-rv64 rp2350-hazard3 sifive-7-series sifive-e20 sifive-e21 sifive-e24 sifive-e31
sifive-e34 sifive-e76 sifive-p450 sifive-p470 sifive-p550 sifive-p670 sifive-p870 sifive-s21 sifive-s51 sifive-s54 sifive-s76
sifive-u54 sifive-u74 sifive-x280 sifive-x390 spacemit-x60 syntacore-scr1-base syntacore-scr1-max syntacore-scr3-rv32
syntacore-scr3-rv64 syntacore-scr4-rv32 syntacore-scr4-rv64 syntacore-scr5-rv32 syntacore-scr5-rv64 syntacore-scr7 tt-ascalon-d8
veyron-v1 xiangshan-kunminghu xiangshan-nanhu`
	case triple.SPARC:
		return `
at697e at697f f934 generic gr712rc gr740 hypersparc leon2 leon3 leon4 ma2080 ma2085 ma2100 ma2150 ma2155 ma2450 ma2455 ma2480 ma2485
ma2x5x ma2x8x myriad2 myriad2.1 myriad2.2 myriad2.3 niagara niagara2 niagara3 niagara4 sparclet sparclite sparclite86x supersparc
tsc701 ultrasparc ultrasparc3 ut699 v7 v8 v9`
	case triple.SystemZ:
		return "arch10 arch11 arch12 arch13 arch14 arch15 arch8 arch9 generic z10 z13 z14 z15 z16 z17 z196 zEC12"
	case triple.VE:
		return "generic"
	case triple.Wasm:
		return "bleeding-edge generic lime1 mvp"
	case triple.X86:
		return `
alderlake amdfam10 arrowlake arrowlake-s arrowlake_s athlon athlon-4 athlon-fx athlon-mp athlon-tbird athlon-xp athlon64 athlon64-sse3
atom atom_sse4_2 atom_sse4_2_movbe barcelona bdver1 bdver2 bdver3 bdver4 bonnell broadwell btver1 btver2 c3 c3-2 cannonlake cascadelake
clearwaterforest cooperlake core-avx-i core-avx2 core2 core_2_duo_sse4_1 core_2_duo_ssse3 core_2nd_gen_avx core_3rd_gen_avx
core_4th_gen_avx core_4th_gen_avx_tsx core_5th_gen_avx core_5th_gen_avx_tsx core_aes_pclmulqdq core_i7_sse4_2 corei7 corei7-avx
diamondrapids emeraldrapids generic geode goldmont goldmont-plus goldmont_plus gracemont grandridge graniterapids graniterapids-d
graniterapids_d haswell i386 i486 i586 i686 icelake-client icelake-server icelake_client icelake_server ivybridge k6 k6-2 k6-3 k8
k8-sse3 knl knm lakemont lunarlake meteorlake mic_avx512 nehalem nocona novalake opteron opteron-sse3 pantherlake penryn pentium
pentium-m pentium-mmx pentium2 pentium3 pentium3m pentium4 pentium4m pentium_4 pentium_4_sse3 pentium_ii pentium_iii
pentium_iii_no_xmm_regs pentium_m pentium_mmx pentium_pro pentiumpro prescott raptorlake rocketlake sandybridge sapphirerapids
sierraforest silvermont skx skylake skylake-avx512 skylake_avx512 slm tigerlake tremont westmere wildcatlake winchip-c6 winchip2 x86-64
x86-64-v2 x86-64-v3 x86-64-v4 yonah znver1 znver2 znver3 znver4 znver5`
	case triple.Xtensa:
		return "esp32 esp8266 generic"
	}
	return ""
}
