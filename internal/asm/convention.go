package asm

import (
	"strconv"
	"strings"
)

// ConventionNames lists the calling conventions' keywords. Each has the number after that of the one before, unless it states its own.
const ConventionNames = `fastcc=8 coldcc ghccc anyregcc=13 preserve_mostcc preserve_allcc swiftcc cxx_fast_tlscc tailcc cfguard_checkcc
swifttailcc preserve_nonecc x86_stdcallcc=64 x86_fastcallcc arm_apcscc arm_aapcscc arm_aapcs_vfpcc msp430_intrcc x86_thiscallcc
ptx_kernel ptx_device spir_func=75 spir_kernel intel_ocl_bicc x86_64_sysvcc win64cc x86_vectorcallcc hhvmcc hhvm_ccc x86_intrcc
avr_intrcc avr_signalcc amdgpu_vs=87 amdgpu_gs amdgpu_ps amdgpu_cs amdgpu_kernel x86_regcallcc amdgpu_hs amdgpu_ls=95 amdgpu_es
aarch64_vector_pcs aarch64_sve_vector_pcs amdgpu_gfx=100 aarch64_sme_preservemost_from_x0=102 aarch64_sme_preservemost_from_x2
amdgpu_cs_chain amdgpu_cs_chain_preserve m68k_rtdcc graalcc riscv_vector_cc=110 aarch64_sme_preservemost_from_x1 riscv_vls_cc(32)
riscv_vls_cc(64) riscv_vls_cc(128) riscv_vls_cc(256) riscv_vls_cc(512) riscv_vls_cc(1024) riscv_vls_cc(2048) riscv_vls_cc(4096)
riscv_vls_cc(8192) riscv_vls_cc(16384) riscv_vls_cc(32768) riscv_vls_cc(65536) amdgpu_gfx_whole_wave cheriot_compartmentcallcc
cheriot_compartmentcalleecc cheriot_librarycallcc`

// oneSpelling returns the keyword for a convention that is written by its number, such as cc10, and any other word as it is.
// Passes compare conventions as text, and take a call by another than its callee's for undefined behaviour.
func oneSpelling(word string) string {
	wanted, err := strconv.Atoi(strings.TrimPrefix(word, "cc"))
	if word == "ccc" || err == nil && wanted == 0 {
		return ""
	} else if err != nil {
		return word
	}
	number := 0
	for entry := range strings.FieldsSeq(ConventionNames) {
		keyword, stated, ok := strings.Cut(entry, "=")
		if number++; ok {
			number, _ = strconv.Atoi(stated) // the list is a constant
		}
		if number == wanted {
			return keyword
		}
	}
	return word
}
