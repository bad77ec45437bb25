package libfunc

// An ID names a library function. One ID stands for a maths function at every
// precision: [Sin] is sin, sinf and sinl, which the call's type tells apart.
type ID uint8

// The library functions that some code asks for by name. The table has more.
const (
	None ID = iota

	Malloc
	Calloc
	Realloc
	Memalign
	Valloc
	Free
	Strdup
	Strndup
	New
	Memcpy
	Mempcpy
	Memmove
	Memset
	Bzero
	Bcopy
	Memcmp
	Bcmp
	Memchr
	Memrchr
	MemcpyChk
	MemmoveChk
	MemsetChk
	Strlen
	Strcmp
	Strncmp
	Strchr
	Strrchr
	Strstr
	Strcpy
	Stpcpy
	Strncpy
	Stpncpy
	Strcat
	Strncat
	Strnlen
	Strpbrk
	Strspn
	Strcspn
	Atoi
	Atol
	Atoll
	Strtol
	Strtoul
	Strtoll
	Strtoull
	Strtol23
	Strtoul23
	Strtoll23
	Strtoull23
	MempcpyChk
	StrcpyChk
	StpcpyChk
	StrncpyChk
	StpncpyChk
	StrcatChk
	StrncatChk
	Abs
	Labs
	Llabs
	Ffs
	Ffsl
	Ffsll
	Isdigit
	Isascii
	Toascii
	Printf
	Fprintf
	Sprintf
	Snprintf
	Puts
	Putchar
	Fputc
	Fputs
	Fwrite
	Fopen
	Fabs
	Copysign
	Fmin
	Fmax
	Floor
	Ceil
	Trunc
	Round
	Roundeven
	Rint
	Nearbyint
	Sqrt
	Sin
	Cos
	Tan
	Asin
	Acos
	Atan
	Sinh
	Cosh
	Tanh
	Exp
	Exp2
	Exp10
	Log
	Log2
	Log10
	Erf
	Pow
	Atan2
	Fmod
	Acosh
	Atanh
	Expm1
	Log1P
	Logb
	Asinh
	Ldexp

	firstUnnamed
)

// A Group is a set of functions that an optimiser treats alike.
type Group uint8

// The groups.
const (
	Other     Group = iota
	Fortified       // works on a given number of bytes, after checking that against its last argument
	Math            // has a form for each precision

	// The families of allocators. Memory from one may only be freed by a function of the same.
	CHeap
	CxxObject
	CxxArray
	CxxObjectAligned
	CxxArrayAligned
)

// A behaviour is what a function does besides what its signature says of its pointers.
type behaviour uint8

const (
	computes   behaviour = iota // touches no memory
	setsErrno                   // and nothing else
	readsArgs                   // reads through its pointers only
	writesArgs                  // reads and writes through its pointers only
	readsAll                    // also reads the locale or the environment
	finishes                    // may touch anything, but returns
	external                    // may block or end the program, but neither unwinds nor frees
	releases                    // as external, but frees
	callsBack                   // runs the program's own code
	aborts                      // never returns
	news                        // operator new, of which the program may supply its own
	deletes                     // operator delete, likewise
	allocates
	reallocates
	duplicates
	frees
)

// A signature is the result, a colon, and the parameters, one letter each:
//
//	v i l q z   void, int, long, long long, size_t
//	s c a       a size_t that an allocator takes: the size, a count of that size, the alignment
//	f d F       float, double, the precision that the name's suffix says
//	p           a pointer of which nothing is known
//	n r w       a pointer that is not captured; also only read; also only written
//	R W         a pointer that is only read or only written, and may be captured
//	D E         the pointer that is returned: only written; read and written
//	.           further arguments
var table = [...]struct {
	name, signature string
	does            behaviour
	group           Group
}{
	Malloc:     {"malloc", "p:s", allocates, CHeap},
	Calloc:     {"calloc", "p:sc", allocates, CHeap},
	Realloc:    {"realloc", "p:ns", reallocates, CHeap},
	Memalign:   {"memalign", "p:as", allocates, CHeap},
	Valloc:     {"valloc", "p:s", allocates, CHeap},
	Free:       {"free", "v:n", frees, CHeap},
	Strdup:     {"strdup", "p:r", duplicates, CHeap},
	Strndup:    {"strndup", "p:rz", duplicates, CHeap},
	New:        {"_Znwm", "p:s", news, CxxObject},
	Memcpy:     {"memcpy", "p:Drz", writesArgs, Other},
	Mempcpy:    {"mempcpy", "p:Wrz", writesArgs, Other},
	Memmove:    {"memmove", "p:Drz", writesArgs, Other},
	Memset:     {"memset", "p:Diz", writesArgs, Other},
	Bzero:      {"bzero", "v:wz", writesArgs, Other},
	Bcopy:      {"bcopy", "v:rwz", writesArgs, Other},
	Memcmp:     {"memcmp", "i:rrz", readsArgs, Other},
	Bcmp:       {"bcmp", "i:rrz", readsArgs, Other},
	Memchr:     {"memchr", "p:Riz", readsArgs, Other},
	Memrchr:    {"memrchr", "p:Riz", readsArgs, Other},
	MemcpyChk:  {"__memcpy_chk", "p:pRzz", external, Fortified},
	MemmoveChk: {"__memmove_chk", "p:pRzz", external, Fortified},
	MemsetChk:  {"__memset_chk", "p:pizz", external, Fortified},
	Strlen:     {"strlen", "z:r", readsArgs, Other},
	Strcmp:     {"strcmp", "i:rr", readsArgs, Other},
	Strncmp:    {"strncmp", "i:rrz", readsArgs, Other},
	Strchr:     {"strchr", "p:Ri", readsArgs, Other},
	Strrchr:    {"strrchr", "p:Ri", readsArgs, Other},
	Strstr:     {"strstr", "p:Rr", readsArgs, Other},
	Strcpy:     {"strcpy", "p:Dr", writesArgs, Other},
	Stpcpy:     {"stpcpy", "p:Wr", writesArgs, Other},
	Strncpy:    {"strncpy", "p:Drz", writesArgs, Other},
	Stpncpy:    {"stpncpy", "p:Wrz", writesArgs, Other},
	Strcat:     {"strcat", "p:Er", writesArgs, Other},
	Strncat:    {"strncat", "p:Erz", writesArgs, Other},
	Strnlen:    {"strnlen", "z:rz", readsArgs, Other},
	Strpbrk:    {"strpbrk", "p:Rr", readsArgs, Other},
	Strspn:     {"strspn", "z:rr", readsArgs, Other},
	Strcspn:    {"strcspn", "z:rr", readsArgs, Other},
	Atoi:       {"atoi", "i:r", readsAll, Other},
	Atol:       {"atol", "l:r", readsAll, Other},
	Atoll:      {"atoll", "q:r", readsAll, Other},
	Strtol:     {"strtol", "l:Rni", finishes, Other},
	Strtoul:    {"strtoul", "l:Rni", finishes, Other},
	Strtoll:    {"strtoll", "q:Rni", finishes, Other},
	Strtoull:   {"strtoull", "q:Rni", finishes, Other},
	Strtol23:   {"__isoc23_strtol", "l:Rni", finishes, Other},
	Strtoul23:  {"__isoc23_strtoul", "l:Rni", finishes, Other},
	Strtoll23:  {"__isoc23_strtoll", "q:Rni", finishes, Other},
	Strtoull23: {"__isoc23_strtoull", "q:Rni", finishes, Other},
	MempcpyChk: {"__mempcpy_chk", "p:pRzz", external, Other},
	StrcpyChk:  {"__strcpy_chk", "p:pRz", external, Other},
	StpcpyChk:  {"__stpcpy_chk", "p:pRz", external, Other},
	StrncpyChk: {"__strncpy_chk", "p:pRzz", external, Other},
	StpncpyChk: {"__stpncpy_chk", "p:pRzz", external, Other},
	StrcatChk:  {"__strcat_chk", "p:pRz", external, Other},
	StrncatChk: {"__strncat_chk", "p:pRzz", external, Other},
	Abs:        {"abs", "i:i", computes, Other},
	Labs:       {"labs", "l:l", computes, Other},
	Llabs:      {"llabs", "q:q", computes, Other},
	Ffs:        {"ffs", "i:i", computes, Other},
	Ffsl:       {"ffsl", "i:l", computes, Other},
	Ffsll:      {"ffsll", "i:q", computes, Other},
	Isdigit:    {"isdigit", "i:i", computes, Other},
	Isascii:    {"isascii", "i:i", computes, Other},
	Toascii:    {"toascii", "i:i", computes, Other},
	Printf:     {"printf", "i:r.", external, Other},
	Fprintf:    {"fprintf", "i:nr.", external, Other},
	Sprintf:    {"sprintf", "i:wr.", external, Other},
	Snprintf:   {"snprintf", "i:wzr.", external, Other},
	Puts:       {"puts", "i:r", external, Other},
	Putchar:    {"putchar", "i:i", external, Other},
	Fputc:      {"fputc", "i:in", external, Other},
	Fputs:      {"fputs", "i:rn", external, Other},
	Fwrite:     {"fwrite", "z:rzzn", external, Other},
	Fopen:      {"fopen", "p:rr", external, Other},
	Fabs:       {"fabs", "F:F", computes, Math},
	Copysign:   {"copysign", "F:FF", computes, Math},
	Fmin:       {"fmin", "F:FF", computes, Math},
	Fmax:       {"fmax", "F:FF", computes, Math},
	Floor:      {"floor", "F:F", computes, Math},
	Ceil:       {"ceil", "F:F", computes, Math},
	Trunc:      {"trunc", "F:F", computes, Math},
	Round:      {"round", "F:F", computes, Math},
	Roundeven:  {"roundeven", "F:F", computes, Math},
	Rint:       {"rint", "F:F", computes, Math},
	Nearbyint:  {"nearbyint", "F:F", computes, Math},
	Sqrt:       {"sqrt", "F:F", setsErrno, Math},
	Sin:        {"sin", "F:F", setsErrno, Math},
	Cos:        {"cos", "F:F", setsErrno, Math},
	Tan:        {"tan", "F:F", setsErrno, Math},
	Asin:       {"asin", "F:F", setsErrno, Math},
	Acos:       {"acos", "F:F", setsErrno, Math},
	Atan:       {"atan", "F:F", setsErrno, Math},
	Sinh:       {"sinh", "F:F", setsErrno, Math},
	Cosh:       {"cosh", "F:F", setsErrno, Math},
	Tanh:       {"tanh", "F:F", setsErrno, Math},
	Exp:        {"exp", "F:F", setsErrno, Math},
	Exp2:       {"exp2", "F:F", setsErrno, Math},
	Exp10:      {"exp10", "F:F", setsErrno, Math},
	Log:        {"log", "F:F", setsErrno, Math},
	Log2:       {"log2", "F:F", setsErrno, Math},
	Log10:      {"log10", "F:F", setsErrno, Math},
	Erf:        {"erf", "F:F", setsErrno, Math},
	Pow:        {"pow", "F:FF", setsErrno, Math},
	Atan2:      {"atan2", "F:FF", setsErrno, Math},
	Fmod:       {"fmod", "F:FF", setsErrno, Math},
	Acosh:      {"acosh", "F:F", setsErrno, Math},
	Atanh:      {"atanh", "F:F", setsErrno, Math},
	Expm1:      {"expm1", "F:F", setsErrno, Math},
	Log1P:      {"log1p", "F:F", setsErrno, Math},
	Logb:       {"logb", "F:F", setsErrno, Math},
	Asinh:      {"asinh", "F:F", setsErrno, Math},
	Ldexp:      {"ldexp", "F:Fi", setsErrno, Math},

	// The rest are known only by what their columns say.
	firstUnnamed: {"aligned_alloc", "p:as", allocates, CHeap},
	{"_Znam", "p:s", news, CxxArray},
	{"_Znwj", "p:s", news, CxxObject},
	{"_Znaj", "p:s", news, CxxArray},
	{"_ZnwmRKSt9nothrow_t", "p:sp", news, CxxObject},
	{"_ZnamRKSt9nothrow_t", "p:sp", news, CxxArray},
	{"_ZnwmSt11align_val_t", "p:sa", news, CxxObjectAligned},
	{"_ZnamSt11align_val_t", "p:sa", news, CxxArrayAligned},
	{"_ZdlPv", "v:p", deletes, CxxObject},
	{"_ZdaPv", "v:p", deletes, CxxArray},
	{"_ZdlPvm", "v:pz", deletes, CxxObject},
	{"_ZdaPvm", "v:pz", deletes, CxxArray},
	{"_ZdlPvj", "v:pz", deletes, CxxObject},
	{"_ZdaPvj", "v:pz", deletes, CxxArray},
	{"_ZdlPvSt11align_val_t", "v:pz", deletes, CxxObjectAligned},
	{"_ZdaPvSt11align_val_t", "v:pz", deletes, CxxArrayAligned},
	{"_ZdlPvmSt11align_val_t", "v:pzz", deletes, CxxObjectAligned},
	{"_ZdaPvmSt11align_val_t", "v:pzz", deletes, CxxArrayAligned},
	{"wcslen", "z:r", readsArgs, Other},
	{"strcasecmp", "i:rr", readsAll, Other},
	{"strncasecmp", "i:rrz", readsAll, Other},
	{"strcoll", "i:rr", readsAll, Other},
	{"strtok", "p:pr", finishes, Other},
	{"atof", "d:r", readsAll, Other},
	{"strtod", "d:Rn", finishes, Other},
	{"strtof", "f:Rn", finishes, Other},
	{"vprintf", "i:rp", external, Other},
	{"vfprintf", "i:nrp", external, Other},
	{"vsprintf", "i:nrp", external, Other},
	{"vsnprintf", "i:nzrp", external, Other},
	{"scanf", "i:r.", external, Other},
	{"fscanf", "i:nr.", external, Other},
	{"sscanf", "i:rr.", external, Other},
	{"putc", "i:in", external, Other},
	{"fread", "z:nzzn", external, Other},
	{"getchar", "i:", external, Other},
	{"getc", "i:n", external, Other},
	{"fgetc", "i:n", external, Other},
	{"fgets", "p:pin", external, Other},
	{"ungetc", "i:in", external, Other},
	{"fclose", "i:n", releases, Other},
	{"fflush", "i:n", external, Other},
	{"fseek", "i:nli", external, Other},
	{"ftell", "l:n", external, Other},
	{"feof", "i:n", external, Other},
	{"ferror", "i:n", external, Other},
	{"perror", "v:r", external, Other},
	{"getenv", "p:r", readsAll, Other},
	{"qsort", "v:pzzn", callsBack, Other},
	{"exit", "v:i", callsBack, Other},
	{"abort", "v:", aborts, Other},
	{"atexit", "i:p", external, Other},
	{"__cxa_atexit", "i:ppp", external, Other},
	{"cbrt", "F:F", computes, Math},
	{"tgamma", "F:F", setsErrno, Math},
	{"remainder", "F:FF", setsErrno, Math},
	{"hypot", "F:FF", setsErrno, Math},
	{"fdim", "F:FF", setsErrno, Math},
	{"frexp", "F:Fw", writesArgs, Math},
	{"modf", "F:Fw", writesArgs, Math},
}
