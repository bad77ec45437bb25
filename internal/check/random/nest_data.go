package random

import (
	"fmt"
	"slices"
	"strings"
)

// The check's own integers would seldom make good sizes. So a kernel's argument picks a row of a table of settings,
// which it reads with volatile loads: the optimiser knows no more of them than of parameters.
//
// The first columns are the sizes of the dimensions.
const (
	pitchColumn    = dimensions + iota // the length of a row in memory
	lengthColumn                       // what flat subscripts are checked against
	shiftColumn                        // a small number, or one that makes sums wrap
	distanceColumn                     // between two arrays, in bytes; or 0 for the pointers that the check gives
	columns

	settingRows = 8
	// maxTrips bounds the product of the sizes.
	maxTrips = 140
	// fieldBytes is the room for each setting, and then each pointer, in the record.
	fieldBytes = 8
)

// usualSizes lie around each tile, count of copies and vector width.
var usualSizes = [...]int64{2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 9, 11, 15, 16, 17, 19, 31, 33, 65}

// A matrix is an array, and the way in which it is usually subscripted.
type matrix struct {
	pointer    func() string
	element    string
	dimensions []int // one for each subscript
	rowLength  int64 // if that is a constant
	pitch      int   // otherwise, the column that has it
}

func (k *kernel) drawSizes() (sizes [dimensions]int64) {
	for trips := int64(maxTrips + 1); trips > maxTrips; {
		trips = 1
		for d := range sizes {
			sizes[d] = oneOf(k.generator, usualSizes[:]...)
			if k.chance(5) {
				sizes[d] = oneOf[int64](k.generator, 0, 1, 1, 1, -1)
			}
			if d < k.depth {
				trips *= max(sizes[d], 1)
			}
		}
	}
	return sizes
}

// drawSettings returns a row of the table. Pitches, lengths and distances are often just enough, or just too little.
func (k *kernel) drawSettings(fixed [dimensions]int64) string {
	sizes := k.drawSizes()
	for d, size := range fixed {
		if size > 0 {
			sizes[d] = size
		}
	}
	some := func() int64 { return sizes[k.IntN(k.depth)] }
	longest := slices.Max(sizes[:k.depth])
	pitch := oneOf(k.generator, longest, longest+1, longest+2, longest+3, some(), some()-1)
	extent := func() int64 {
		return oneOf(k.generator, some(), some()*some(), some()*pitch, (some()-1)*pitch+some()) + k.Int64N(3) - 1
	}
	length := oneOf(k.generator, extent(), 1<<20, 1<<20)
	distance := oneOf[int64](k.generator, 0, 0, 0, 1, 1, -1) * extent() * bytesOf[k.scalar]
	shift := oneOf(k.generator, 0, 1, 2, -1, some(), -some(), 1<<(k.width-1)-some())
	var cells []string
	for _, n := range append(sizes[:], pitch, length, shift, distance) {
		cells = append(cells, literal(k.width, n).String())
	}
	return fmt.Sprintf("[%d x i%d] [%s]", columns, k.width, strings.Join(cells, ", "))
}

// declare makes the settings and the arrays, and returns the function's parameters.
func (k *kernel) declare() string {
	// A record that is not filled has what the check gives, and so may be missing where the nest does not need it.
	hasRecord, isFilled := k.chance(25), k.chance(75)
	k.declareSettings(hasRecord, isFilled)
	params := []string{"i32 noundef %row"}
	if hasRecord {
		params = append(params, "ptr align 8 "+k.maybe(50, "nonnull noundef")+k.maybe(40, "noalias")+k.maybe(40, "dereferenceable(80)")+"%record")
	}
	restricted := oneOf(k.generator, 0, 50, 50, 100)
	for i, name := range arrays {
		attrs := k.maybe(restricted, "noalias")
		if k.isAligned {
			attrs += "align 8 "
		}
		params = append(params, "ptr nonnull noundef "+attrs+name)
		if i > 0 && k.chance(25) {
			name = k.nearOr(arrays[0], k.settings[distanceColumn], name)
		} else if hasRecord && k.chance(15) {
			name = k.nearOr("%record", k.binary("and", k.settings[distanceColumn], literal(k.width, 3*fieldBytes)), name)
		}
		m := k.drawMatrix(name)
		if hasRecord && k.chance(50) {
			if isFilled {
				k.emit("store volatile ptr %s, ptr %s", name, k.fieldAt(columns+i))
			}
			m.pointer = func() string { return k.temp("load ptr, ptr %s", k.fieldAt(columns+i)) }
		}
		k.arrays = append(k.arrays, m)
	}
	return strings.Join(params, ", ")
}

func (k *kernel) declareSettings(hasRecord, isFilled bool) {
	var fixed [dimensions]int64
	for d, size := range k.drawSizes() {
		if k.chance(10) && size < 10 {
			fixed[d] = size
		}
	}
	var rows []string
	for range settingRows {
		rows = append(rows, k.drawSettings(fixed))
	}
	rowType := fmt.Sprintf("[%d x i%d]", columns, k.width)
	fmt.Fprintf(&k.trailer, "@settings = constant [%d x %s] [%s]\n", settingRows, rowType, strings.Join(rows, ", "))
	row := k.binary("and", value{"%row", 32}, literal(32, settingRows-1))
	for column := range k.settings {
		if column < dimensions && (fixed[column] > 0 || column >= k.depth) {
			k.settings[column] = literal(k.width, fixed[column])
			continue
		}
		address := k.temp("getelementptr %s, ptr @settings, %v, i32 %d", rowType, row, column)
		k.settings[column] = value{k.temp("load volatile i%d, ptr %s, align 4", k.width, address), k.width}
		k.inRecord[column] = hasRecord && k.chance(60)
		if k.inRecord[column] && isFilled {
			k.emit("store volatile %v, ptr %s", k.settings[column], k.fieldAt(column))
		}
	}
}

// nearOr returns a pointer at a distance from another, or a third if that distance is 0.
func (k *kernel) nearOr(base string, distance value, otherwise string) string {
	near := k.temp("getelementptr i8, ptr %s, %v", base, distance)
	return k.temp("select i1 %s, ptr %s, ptr %s", k.compare("eq", distance, literal(k.width, 0)), otherwise, near)
}

func (k *kernel) fieldAt(i int) string {
	return k.temp("getelementptr inbounds i8, ptr %%record, i32 %d", i*fieldBytes)
}

func (k *kernel) setting(column int) value {
	if k.inRecord[column] {
		return value{k.temp("load i%d, ptr %s", k.width, k.fieldAt(column)), k.width}
	}
	return k.settings[column]
}

func (k *kernel) drawMatrix(pointer string) *matrix {
	m := &matrix{pointer: func() string { return pointer }, element: k.scalar, pitch: pitchColumn}
	m.dimensions = k.Perm(k.depth)[:min(oneOf(k.generator, 1, 2, 2, 2, 2, 3), k.depth)]
	if k.chance(20) {
		m.element = oneOf(k.generator, k.types...)
	}
	switch k.IntN(3) {
	case 0:
		m.rowLength = oneOf[int64](k.generator, 4, 9, 12, 16, 20)
	case 1:
		m.pitch = m.dimensions[len(m.dimensions)-1]
	}
	return m
}

// indexAlong returns the counter of the loop around that runs over a dimension. If there is none, it returns 0, or what an earlier one came to.
func (k *kernel) indexAlong(dimension int) value {
	if at := slices.IndexFunc(k.around, func(c counter) bool { return c.dimension == dimension }); at >= 0 {
		return k.get(k.around[at].variable)
	} else if len(k.ended) > 0 && k.chance(2*k.odd) {
		return k.get(oneOf(k.generator, k.ended...).variable)
	}
	return literal(k.width, 0)
}

// subscript returns the index along a dimension, or something less usual.
func (k *kernel) subscript(dimension int) value {
	index := k.indexAlong(dimension)
	if k.chance(k.odd / 2) {
		return k.oddSubscript(index)
	} else if !k.chance(k.unusual) {
		return index
	}
	switch k.IntN(12) {
	case 0:
		return k.someIndex()
	case 1:
		return k.binary("add"+k.wrap, index, k.someIndex())
	case 2:
		return k.binary("sub"+strings.TrimPrefix(k.wrap, " nuw"), oneOf(k.generator, k.someIndex(), k.plus(k.setting(dimension), -1)), index)
	case 3:
		return k.plus(k.binary("mul"+k.wrap, index, literal(k.width, 2)), k.Int64N(2))
	case 4:
		return oneOf(k.generator, literal(k.width, k.Int64N(3)), k.plus(k.setting(dimension), -1))
	}
	return k.plus(index, oneOf[int64](k.generator, 1, 1, -1, -1, 2, -2, 4))
}

// elementOf returns the address of an element, and the type that it is accessed in.
func (k *kernel) elementOf(m *matrix) (address, typ string) {
	var subscripts []value
	for _, d := range m.dimensions {
		subscripts = append(subscripts, k.subscript(d))
	}
	if k.chance(k.unusual / 4) {
		slices.Reverse(subscripts)
	}
	typ = m.element
	if !k.isAligned && k.chance(k.unusual/10) {
		typ = oneOf(k.generator, k.types...)
	}
	return k.addressOf(m, subscripts), typ
}

func (k *kernel) addressOf(m *matrix, subscripts []value) string {
	gep := "getelementptr "
	if k.wrap != "" {
		gep += "inbounds "
	}
	if m.rowLength > 0 && len(subscripts) == 2 {
		k.checkBound(subscripts[1], literal(k.width, m.rowLength))
		return k.temp("%s[%d x %s], ptr %s, %v, %v", gep, m.rowLength, m.element, m.pointer(), subscripts[0], subscripts[1])
	}
	flat := subscripts[0]
	for _, next := range subscripts[1:] {
		flat = k.binary("add"+k.wrap, k.binary("mul"+k.wrap, flat, k.setting(m.pitch)), next)
	}
	k.checkBound(flat, k.setting(lengthColumn))
	if k.wrap == " nuw nsw" && k.width < 64 {
		flat = value{k.temp("zext %v to i64", flat), 64}
	}
	return k.temp("%s%s, ptr %s, %v", gep, m.element, m.pointer(), flat)
}

func (k *kernel) alignment(typ string) int64 {
	if k.isAligned {
		return bytesOf[typ]
	}
	return 1
}

func (k *kernel) checkBound(index, length value) {
	if k.hasChecks && k.chance(k.odd) {
		k.stayIf(k.indexCondition(), "failed")
	} else if k.hasChecks && k.chance(70) {
		k.stayIf(k.compare("ult", index, length), "failed")
	}
}

// fillRow sets or copies as many elements as a dimension has.
func (k *kernel) fillRow(dimension int) {
	address, typ := k.elementOf(k.arrays[0])
	count := k.intrinsic("smax", k.setting(dimension), literal(k.width, 0))
	if k.chance(50) {
		count = k.setting(dimension)
	}
	bytes := k.binary("mul"+k.wrap, count, literal(k.width, bytesOf[typ]))
	if k.chance(70) {
		k.emit("call void @llvm.memset.p0.i%d(ptr %s, i8 %d, %v, i1 false)", k.width, address, k.IntN(2), bytes)
		return
	}
	source, _ := k.elementOf(k.arrays[1])
	k.emit("call void @llvm.memcpy.p0.p0.i%d(ptr %s, ptr %s, %v, i1 false)", k.width, address, source, bytes)
}
