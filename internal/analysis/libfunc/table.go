package libfunc

// An ID names a library function. One ID stands for a maths function at every
// precision: [Sin] is sin, sinf and sinl, which the call's type tells apart.
type ID uint8

// The library functions.
const (
	None ID = iota

	Malloc
	Calloc
	Realloc
	AlignedAlloc
	Memalign
	Valloc
	Free
	Strdup
	Strndup
	New
	NewArray
	New32
	NewArray32
	NewNothrow
	NewArrayNothrow
	NewAligned
	NewArrayAligned
	Delete
	DeleteArray
	DeleteSized
	DeleteArraySized
	DeleteSized32
	DeleteArraySized32
	DeleteAligned
	DeleteArrayAligned
	DeleteSizedAligned
	DeleteArraySizedAligned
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
	Strnlen
	Wcslen
	Strcmp
	Strncmp
	Strchr
	Strrchr
	Strstr
	Strpbrk
	Strspn
	Strcspn
	Strcasecmp
	Strncasecmp
	Strcoll
	Strcpy
	Stpcpy
	Strncpy
	Stpncpy
	Strcat
	Strncat
	Strtok
	Atoi
	Atol
	Atoll
	Atof
	Strtol
	Strtoul
	Strtoll
	Strtoull
	Strtod
	Strtof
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
	Vprintf
	Vfprintf
	Vsprintf
	Vsnprintf
	Scanf
	Fscanf
	Sscanf
	Puts
	Putchar
	Putc
	Fputc
	Fputs
	Fwrite
	Fread
	Getchar
	Getc
	Fgetc
	Fgets
	Ungetc
	Fopen
	Fclose
	Fflush
	Fseek
	Ftell
	Feof
	Ferror
	Perror
	Getenv
	Qsort
	Exit
	Abort
	Atexit
	CxaAtexit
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
	Cbrt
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
	Asinh
	Acosh
	Atanh
	Exp
	Exp2
	Exp10
	Expm1
	Log
	Log2
	Log10
	Log1P
	Logb
	Erf
	Tgamma
	Pow
	Atan2
	Fmod
	Remainder
	Hypot
	Fdim
	Ldexp
	Frexp
	Modf

	numIDs
)

// A behaviour is what a function does besides what its signature says of its pointers.
type behaviour uint8

const (
	computes    behaviour = iota // touches no memory
	setsErrno                    // and nothing else
	readsArgs                    // reads through its pointers only
	writesArgs                   // reads and writes through its pointers only
	readsAll                     // also reads the locale or the environment
	finishes                     // may touch anything, but returns
	external                     // may block or end the program, but neither unwinds nor frees
	releases                     // as external, but frees
	callsBack                    // runs the program's own code
	aborts                       // never returns
	replaceable                  // the program may supply its own
	allocates
	reallocates
	duplicates
	frees
)

// A signature is the result, a colon, and the parameters, one letter each:
//
//	v i l q z   void, int, long, long long, size_t
//	f d F       float, double, the precision that the name's suffix says
//	p           a pointer of which nothing is known
//	n r w       a pointer that is not captured; also only read; also only written
//	R W         a pointer that is only read or only written, and may be captured
//	D E         the pointer that is returned: only written; read and written
//	.           further arguments
var table = [numIDs]struct {
	name, signature string
	does            behaviour
}{
	Malloc:                  {"malloc", "p:z", allocates},
	Calloc:                  {"calloc", "p:zz", allocates},
	Realloc:                 {"realloc", "p:nz", reallocates},
	AlignedAlloc:            {"aligned_alloc", "p:zz", allocates},
	Memalign:                {"memalign", "p:zz", allocates},
	Valloc:                  {"valloc", "p:z", allocates},
	Free:                    {"free", "v:n", frees},
	Strdup:                  {"strdup", "p:r", duplicates},
	Strndup:                 {"strndup", "p:rz", duplicates},
	New:                     {"_Znwm", "p:z", replaceable},
	NewArray:                {"_Znam", "p:z", replaceable},
	New32:                   {"_Znwj", "p:z", replaceable},
	NewArray32:              {"_Znaj", "p:z", replaceable},
	NewNothrow:              {"_ZnwmRKSt9nothrow_t", "p:zp", replaceable},
	NewArrayNothrow:         {"_ZnamRKSt9nothrow_t", "p:zp", replaceable},
	NewAligned:              {"_ZnwmSt11align_val_t", "p:zz", replaceable},
	NewArrayAligned:         {"_ZnamSt11align_val_t", "p:zz", replaceable},
	Delete:                  {"_ZdlPv", "v:p", replaceable},
	DeleteArray:             {"_ZdaPv", "v:p", replaceable},
	DeleteSized:             {"_ZdlPvm", "v:pz", replaceable},
	DeleteArraySized:        {"_ZdaPvm", "v:pz", replaceable},
	DeleteSized32:           {"_ZdlPvj", "v:pz", replaceable},
	DeleteArraySized32:      {"_ZdaPvj", "v:pz", replaceable},
	DeleteAligned:           {"_ZdlPvSt11align_val_t", "v:pz", replaceable},
	DeleteArrayAligned:      {"_ZdaPvSt11align_val_t", "v:pz", replaceable},
	DeleteSizedAligned:      {"_ZdlPvmSt11align_val_t", "v:pzz", replaceable},
	DeleteArraySizedAligned: {"_ZdaPvmSt11align_val_t", "v:pzz", replaceable},
	Memcpy:                  {"memcpy", "p:Drz", writesArgs},
	Mempcpy:                 {"mempcpy", "p:Wrz", writesArgs},
	Memmove:                 {"memmove", "p:Drz", writesArgs},
	Memset:                  {"memset", "p:Diz", writesArgs},
	Bzero:                   {"bzero", "v:wz", writesArgs},
	Bcopy:                   {"bcopy", "v:rwz", writesArgs},
	Memcmp:                  {"memcmp", "i:rrz", readsArgs},
	Bcmp:                    {"bcmp", "i:rrz", readsArgs},
	Memchr:                  {"memchr", "p:Riz", readsArgs},
	Memrchr:                 {"memrchr", "p:Riz", readsArgs},
	MemcpyChk:               {"__memcpy_chk", "p:pRzz", external},
	MemmoveChk:              {"__memmove_chk", "p:pRzz", external},
	MemsetChk:               {"__memset_chk", "p:pizz", external},
	Strlen:                  {"strlen", "z:r", readsArgs},
	Strnlen:                 {"strnlen", "z:rz", readsArgs},
	Wcslen:                  {"wcslen", "z:r", readsArgs},
	Strcmp:                  {"strcmp", "i:rr", readsArgs},
	Strncmp:                 {"strncmp", "i:rrz", readsArgs},
	Strchr:                  {"strchr", "p:Ri", readsArgs},
	Strrchr:                 {"strrchr", "p:Ri", readsArgs},
	Strstr:                  {"strstr", "p:Rr", readsArgs},
	Strpbrk:                 {"strpbrk", "p:Rr", readsArgs},
	Strspn:                  {"strspn", "z:rr", readsArgs},
	Strcspn:                 {"strcspn", "z:rr", readsArgs},
	Strcasecmp:              {"strcasecmp", "i:rr", readsAll},
	Strncasecmp:             {"strncasecmp", "i:rrz", readsAll},
	Strcoll:                 {"strcoll", "i:rr", readsAll},
	Strcpy:                  {"strcpy", "p:Dr", writesArgs},
	Stpcpy:                  {"stpcpy", "p:Wr", writesArgs},
	Strncpy:                 {"strncpy", "p:Drz", writesArgs},
	Stpncpy:                 {"stpncpy", "p:Wrz", writesArgs},
	Strcat:                  {"strcat", "p:Er", writesArgs},
	Strncat:                 {"strncat", "p:Erz", writesArgs},
	Strtok:                  {"strtok", "p:pr", finishes},
	Atoi:                    {"atoi", "i:r", readsAll},
	Atol:                    {"atol", "l:r", readsAll},
	Atoll:                   {"atoll", "q:r", readsAll},
	Atof:                    {"atof", "d:r", readsAll},
	Strtol:                  {"strtol", "l:Rni", finishes},
	Strtoul:                 {"strtoul", "l:Rni", finishes},
	Strtoll:                 {"strtoll", "q:Rni", finishes},
	Strtoull:                {"strtoull", "q:Rni", finishes},
	Strtod:                  {"strtod", "d:Rn", finishes},
	Strtof:                  {"strtof", "f:Rn", finishes},
	Abs:                     {"abs", "i:i", computes},
	Labs:                    {"labs", "l:l", computes},
	Llabs:                   {"llabs", "q:q", computes},
	Ffs:                     {"ffs", "i:i", computes},
	Ffsl:                    {"ffsl", "i:l", computes},
	Ffsll:                   {"ffsll", "i:q", computes},
	Isdigit:                 {"isdigit", "i:i", computes},
	Isascii:                 {"isascii", "i:i", computes},
	Toascii:                 {"toascii", "i:i", computes},
	Printf:                  {"printf", "i:r.", external},
	Fprintf:                 {"fprintf", "i:nr.", external},
	Sprintf:                 {"sprintf", "i:wr.", external},
	Snprintf:                {"snprintf", "i:wzr.", external},
	Vprintf:                 {"vprintf", "i:rp", external},
	Vfprintf:                {"vfprintf", "i:nrp", external},
	Vsprintf:                {"vsprintf", "i:nrp", external},
	Vsnprintf:               {"vsnprintf", "i:nzrp", external},
	Scanf:                   {"scanf", "i:r.", external},
	Fscanf:                  {"fscanf", "i:nr.", external},
	Sscanf:                  {"sscanf", "i:rr.", external},
	Puts:                    {"puts", "i:r", external},
	Putchar:                 {"putchar", "i:i", external},
	Putc:                    {"putc", "i:in", external},
	Fputc:                   {"fputc", "i:in", external},
	Fputs:                   {"fputs", "i:rn", external},
	Fwrite:                  {"fwrite", "z:rzzn", external},
	Fread:                   {"fread", "z:nzzn", external},
	Getchar:                 {"getchar", "i:", external},
	Getc:                    {"getc", "i:n", external},
	Fgetc:                   {"fgetc", "i:n", external},
	Fgets:                   {"fgets", "p:pin", external},
	Ungetc:                  {"ungetc", "i:in", external},
	Fopen:                   {"fopen", "p:rr", external},
	Fclose:                  {"fclose", "i:n", releases},
	Fflush:                  {"fflush", "i:n", external},
	Fseek:                   {"fseek", "i:nli", external},
	Ftell:                   {"ftell", "l:n", external},
	Feof:                    {"feof", "i:n", external},
	Ferror:                  {"ferror", "i:n", external},
	Perror:                  {"perror", "v:r", external},
	Getenv:                  {"getenv", "p:r", readsAll},
	Qsort:                   {"qsort", "v:pzzn", callsBack},
	Exit:                    {"exit", "v:i", callsBack},
	Abort:                   {"abort", "v:", aborts},
	Atexit:                  {"atexit", "i:p", external},
	CxaAtexit:               {"__cxa_atexit", "i:ppp", external},
	Fabs:                    {"fabs", "F:F", computes},
	Copysign:                {"copysign", "F:FF", computes},
	Fmin:                    {"fmin", "F:FF", computes},
	Fmax:                    {"fmax", "F:FF", computes},
	Floor:                   {"floor", "F:F", computes},
	Ceil:                    {"ceil", "F:F", computes},
	Trunc:                   {"trunc", "F:F", computes},
	Round:                   {"round", "F:F", computes},
	Roundeven:               {"roundeven", "F:F", computes},
	Rint:                    {"rint", "F:F", computes},
	Nearbyint:               {"nearbyint", "F:F", computes},
	Cbrt:                    {"cbrt", "F:F", computes},
	Sqrt:                    {"sqrt", "F:F", setsErrno},
	Sin:                     {"sin", "F:F", setsErrno},
	Cos:                     {"cos", "F:F", setsErrno},
	Tan:                     {"tan", "F:F", setsErrno},
	Asin:                    {"asin", "F:F", setsErrno},
	Acos:                    {"acos", "F:F", setsErrno},
	Atan:                    {"atan", "F:F", setsErrno},
	Sinh:                    {"sinh", "F:F", setsErrno},
	Cosh:                    {"cosh", "F:F", setsErrno},
	Tanh:                    {"tanh", "F:F", setsErrno},
	Asinh:                   {"asinh", "F:F", setsErrno},
	Acosh:                   {"acosh", "F:F", setsErrno},
	Atanh:                   {"atanh", "F:F", setsErrno},
	Exp:                     {"exp", "F:F", setsErrno},
	Exp2:                    {"exp2", "F:F", setsErrno},
	Exp10:                   {"exp10", "F:F", setsErrno},
	Expm1:                   {"expm1", "F:F", setsErrno},
	Log:                     {"log", "F:F", setsErrno},
	Log2:                    {"log2", "F:F", setsErrno},
	Log10:                   {"log10", "F:F", setsErrno},
	Log1P:                   {"log1p", "F:F", setsErrno},
	Logb:                    {"logb", "F:F", setsErrno},
	Erf:                     {"erf", "F:F", setsErrno},
	Tgamma:                  {"tgamma", "F:F", setsErrno},
	Pow:                     {"pow", "F:FF", setsErrno},
	Atan2:                   {"atan2", "F:FF", setsErrno},
	Fmod:                    {"fmod", "F:FF", setsErrno},
	Remainder:               {"remainder", "F:FF", setsErrno},
	Hypot:                   {"hypot", "F:FF", setsErrno},
	Fdim:                    {"fdim", "F:FF", setsErrno},
	Ldexp:                   {"ldexp", "F:Fi", setsErrno},
	Frexp:                   {"frexp", "F:Fw", writesArgs},
	Modf:                    {"modf", "F:Fw", writesArgs},
}
