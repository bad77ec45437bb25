package random

import "fmt"

// A memoryType is a type that memory can be given, with its !tbaa tag.
type memoryType struct {
	name  string // in the IR
	width int
	tag   string
}

// memoryTypes exclude each other, bar the last two: a field of a pair is an int, and anything may be read as a char.
var memoryTypes = [...]memoryType{
	{"float", 32, "!11"}, {"i32", 32, "!12"}, {"i64", 64, "!13"}, {"i32", 32, "!14"}, {"i32", 32, "!15"}, {"i32", 32, "!16"}, {"i32", 32, "!17"},
}

const typeDescriptors = `!1 = !{!"char", !{!"root"}, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"pair", !2, i64 0, !2, i64 4}
!4 = !{!"float", !1, i64 0}
!5 = !{!"enum", !1, i64 0}
!6 = !{!"long", !1, i64 0}
!11 = !{!4, !4, i64 0}
!12 = !{!5, !5, i64 0}
!13 = !{!6, !6, i64 0}
!14 = !{!3, !2, i64 0}
!15 = !{!3, !2, i64 4}
!16 = !{!2, !2, i64 0}
!17 = !{!1, !1, i64 0}
`

func (g *generator) storeAs(t memoryType, address string, x value) {
	stored := g.resize(x, t.width).text
	if t.name == "float" {
		stored = g.temp("bitcast i32 %s to float", stored)
	}
	g.emit("store %s %s, ptr %s, align 1, !tbaa %s", t.name, stored, address, t.tag)
}

func (g *generator) loadAs(t memoryType, address string) value {
	loaded := g.temp("load %s, ptr %s, align 1, !tbaa %s", t.name, address, t.tag)
	if t.name == "float" {
		loaded = g.temp("bitcast float %s to i32", loaded)
	}
	return value{loaded, t.width}
}

// arrayTag returns the tag for a pointer into an array that has a type, with its comma.
func (g *generator) arrayTag(address string) string {
	if tag := g.arrayTags[address]; tag != "" {
		return ", !tbaa " + tag
	}
	return ""
}

// cell returns a pointer to eight bytes that may well be those of another cell, though no analysis can tell.
func (g *generator) cell() string {
	pool := oneOf(g, "@pool", "@pool", "%a", "%b", "%union")
	if g.chance(35) {
		return pool
	}
	index := oneOf(g, g.invariant, g.invariant, g.linear)(64)
	return g.element(pool, 64, g.binary("and", index, literal(64, 1)))
}

// reuse gives the same memory one type after another, as a pool or placement new does. It loads a cell by the type that it last stored there.
func (g *generator) reuse() {
	cells := [...]string{g.cell(), g.cell()}
	var last [len(cells)]*memoryType
	x := oneOf(g, literal(32, 0), g.invariant(32), g.expr(32, 0))
	for range 2 + g.IntN(5) {
		i, t := g.IntN(len(cells)), oneOf(g, memoryTypes[:]...)
		switch roll := g.IntN(10); {
		case last[i] != nil && roll < 4:
			x = g.loadAs(*last[i], cells[i])
			g.accumulate(x)
			continue
		case roll == 4: // neighbours, which may become one store or a memset
			for k := range int64(4) {
				g.storeAs(memoryTypes[1], g.element(cells[i], 32, literal(64, k%2)), literal(32, 0))
				if k == 1 {
					g.storeAs(memoryTypes[0], cells[1-i], x)
				}
			}
			t = memoryTypes[1]
		case roll < 7:
			g.storeAs(t, cells[i], g.expr(t.width, 0))
		default: // the same bits again
			g.storeAs(t, cells[i], x)
		}
		last[i] = &t
		// The other cell may be the same, and then loading it by its old type would be undefined.
		if g.chance(70) {
			last[1-i] = nil
		}
	}
}

func (g *generator) accumulate(x value) {
	v := oneOf(g, g.vars...)
	g.set(v, g.binary(oneOf(g, "add", "xor"), g.get(v), x))
}

// pun writes part of a union as one member, perhaps copies it, and reads that part as another. The rest may be undef or poison.
func (g *generator) pun() {
	part := func(object string, offset int) string { return g.element(object, 8, literal(64, int64(offset))) }
	width, from := oneOf(g, 8, 16, 32), "%union"
	offset := width / 8 * g.IntN(2)
	if g.chance(50) {
		g.storeTo(part(from, width/8-offset), oneOf(g, value{"poison", 8}, value{"undef", 8}, g.resize(g.arithmetic("add", g.counter(), g.invariant(g.width)), 8)))
	}
	g.storeTo(part(from, offset), g.expr(width, 0))
	if g.chance(70) {
		from = oneOf(g, "%variant", "%variant", "%c")
		g.emit("call void @llvm.memcpy.p0.p0.i64(ptr %s, ptr %%union, i64 %d, i1 false)", from, oneOf(g, width/4, 8, 16))
	}
	switch member := oneOf(g, fmt.Sprintf("<%d x i8>", width/8), "float", "i8"); {
	case member == "i8":
		g.accumulate(g.loadFrom(part(from, offset+g.IntN(width/8)), 8))
	case member != "float" || width == 32:
		g.accumulate(value{g.temp("bitcast %s %s to i%d", member, g.temp("load %s, ptr %s, align 1", member, part(from, offset)), width), width})
	}
}

// overwriteUndefined stores over a global's undefined bytes what they would be if undef were zero, and reads one back later.
func (g *generator) overwriteUndefined() {
	global := oneOf(g, "@partly", "@partly", "@padded")
	if g.chance(25) {
		g.emit("call void @llvm.memcpy.p0.p0.i64(ptr %%union, ptr @template, i64 8, i1 false)")
		global = "%union"
	}
	g.storeTo(global, oneOf(g, literal(32, 0), literal(32, 0), literal(64, 0), g.invariant(32)))
	if g.chance(60) {
		g.emit("call void @sink(i32 0)")
	}
	g.accumulate(g.loadFrom(g.element(global, 8, oneOf(g, literal(64, g.Int64N(4)), g.binary("and", g.linear(64), literal(64, 3)))), 8))
}

// describedLoad is a load with metadata that is true where it stands, most often only thanks to a guard.
func (g *generator) describedLoad() {
	noUndef := oneOf(g, "", ", !noundef !{}")
	switch g.IntN(5) {
	case 0, 1:
		address, width := g.address()
		limit := literal(width, oneOf[int64](g, 2, 4, 100))
		g.when(g.compare("ult", g.loadFrom(address, width), limit), func() {
			g.accumulate(value{g.temp("load i%d, ptr %s, align 1, !range !{i%[1]d 0, %[3]v}%s", width, address, limit, noUndef), width})
		})
		if g.chance(50) {
			g.accumulate(g.loadFrom(address, width))
		}
	case 2, 3: // the first of the pointers is null, and the second leads to an aligned word
		index := g.binary("and", oneOf(g, g.invariant, g.invariant, g.linear)(64), literal(64, 1))
		address := g.temp("getelementptr inbounds ptr, ptr @pointers, %v", index)
		g.when(g.compare("ne", index, literal(64, 0)), func() {
			metadata := noUndef
			for _, said := range [...]string{", !nonnull !{}", ", !dereferenceable !{i64 4}", ", !align !{i64 4}"} {
				metadata += g.maybe(60, said)
			}
			g.accumulate(g.loadFrom(g.temp("load ptr, ptr %s%s", address, metadata), 32))
		})
		if g.chance(50) {
			g.accumulate(g.resize(value{g.temp("icmp eq ptr %s, null", g.temp("load ptr, ptr %s", address)), 1}, 8))
		}
	default:
		g.accumulate(value{g.temp("load i32, ptr @settled, !invariant.load !{}%s", noUndef), 32})
	}
}
