package random

import (
	"fmt"
	"regexp"
	"strings"
)

const compileUnit = `!llvm.dbg.cu = !{!20}
!llvm.module.flags = !{!22}
!20 = distinct !DICompileUnit(language: DW_LANG_C11, file: !21, isOptimized: true, emissionKind: FullDebug)
!21 = !DIFile(filename: "random.c", directory: "")
!22 = !{i32 2, !"Debug Info Version", i32 3}
`

// firstNode is above the numbers of the metadata that is the same in every module.
const firstNode = 30

func (g *generator) newNode() string {
	g.nodes++
	return fmt.Sprint("!", firstNode+g.nodes)
}

func (g *generator) location(line int) string {
	return fmt.Sprintf("!DILocation(line: %d, scope: %s)", line+1, g.subprogram)
}

func (g *generator) declareSubprogram() {
	g.subprogram = g.newNode()
	fmt.Fprintf(&g.trailer, "%s = distinct !DISubprogram(name: \"f%d\", file: !21, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !20)\n", g.subprogram, g.nesting)
}

// debugRecord returns a record for a new variable.
func (g *generator) debugRecord(kind, operand, bits string, line int) string {
	variable := g.newNode()
	fmt.Fprintf(&g.trailer, "%s = !DILocalVariable(name: \"v%d\", scope: %s, type: !DIBasicType(name: \"int\", size: %s, encoding: DW_ATE_unsigned))\n", variable, line, g.subprogram, bits)
	return fmt.Sprintf("    #dbg_%s(%s, %s, !DIExpression(), %s)\n", kind, operand, variable, g.location(line))
}

var (
	// A variable of the source is an alloca, or the result of some arithmetic.
	allocaLine     = regexp.MustCompile(`^  (%\S+) = alloca (?:i(\d+)|\[[24] x i\d+\]|<\{)`)
	arithmeticLine = regexp.MustCompile(`^  (%\S+) = (?:add|sub|mul|and|xor|shl|load) (?:n[su]w )*i(\d+)`)
)

// withDebugInfo gives each instruction of a body a line of its own, and adds records as a front end would.
func (g *generator) withDebugInfo(body string) string {
	var out strings.Builder
	for line, text := range strings.Split(strings.TrimSuffix(body, "\n"), "\n") {
		if strings.HasSuffix(text, ":") {
			out.WriteString(text + "\n")
			continue
		}
		out.WriteString(text + ", !dbg " + g.location(line) + "\n")
		if found := allocaLine.FindStringSubmatch(text); found != nil {
			bits := found[2]
			if bits == "" {
				bits = "128" // as every local aggregate has
			}
			out.WriteString(g.debugRecord("declare", "ptr "+found[1], bits, line))
		} else if found := arithmeticLine.FindStringSubmatch(text); found != nil && g.chance(20) {
			out.WriteString(g.debugRecord("value", "i"+found[2]+" "+found[1], found[2], line))
		}
	}
	return out.String()
}
