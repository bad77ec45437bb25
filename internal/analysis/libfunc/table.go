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

// A Group is a set of functions that an optimiser treats alike.
type Group uint8

// The groups.
const (
	Other     Group = iota
	Memory          // works on a given number of bytes
	Fortified       // likewise, after checking that number against its last argument
	Strings         // works on text that ends with a zero
	Output          // writes to a stream, or formats
	Math            // has a form for each precision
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
//	f d F       float, double, the precision that the name's suffix says
//	p           a pointer of which nothing is known
//	n r w       a pointer that is not captured; also only read; also only written
//	R W         a pointer that is only read or only written, and may be captured
//	D E         the pointer that is returned: only written; read and written
//	.           further arguments
var table = [numIDs]struct {
	name, signature string
	does            behaviour
	group           Group
}{
	Malloc:                  {"malloc", "p:z", allocates, Other},
	Calloc:                  {"calloc", "p:zz", allocates, Other},
	Realloc:                 {"realloc", "p:nz", reallocates, Other},
	AlignedAlloc:            {"aligned_alloc", "p:zz", allocates, Other},
	Memalign:                {"memalign", "p:zz", allocates, Other},
	Valloc:                  {"valloc", "p:z", allocates, Other},
	Free:                    {"free", "v:n", frees, Other},
	Strdup:                  {"strdup", "p:r", duplicates, Other},
	Strndup:                 {"strndup", "p:rz", duplicates, Other},
	New:                     {"_Znwm", "p:z", news, Other},
	NewArray:                {"_Znam", "p:z", news, Other},
	New32:                   {"_Znwj", "p:z", news, Other},
	NewArray32:              {"_Znaj", "p:z", news, Other},
	NewNothrow:              {"_ZnwmRKSt9nothrow_t", "p:zp", news, Other},
	NewArrayNothrow:         {"_ZnamRKSt9nothrow_t", "p:zp", news, Other},
	NewAligned:              {"_ZnwmSt11align_val_t", "p:zz", news, Other},
	NewArrayAligned:         {"_ZnamSt11align_val_t", "p:zz", news, Other},
	Delete:                  {"_ZdlPv", "v:p", deletes, Other},
	DeleteArray:             {"_ZdaPv", "v:p", deletes, Other},
	DeleteSized:             {"_ZdlPvm", "v:pz", deletes, Other},
	DeleteArraySized:        {"_ZdaPvm", "v:pz", deletes, Other},
	DeleteSized32:           {"_ZdlPvj", "v:pz", deletes, Other},
	DeleteArraySized32:      {"_ZdaPvj", "v:pz", deletes, Other},
	DeleteAligned:           {"_ZdlPvSt11align_val_t", "v:pz", deletes, Other},
	DeleteArrayAligned:      {"_ZdaPvSt11align_val_t", "v:pz", deletes, Other},
	DeleteSizedAligned:      {"_ZdlPvmSt11align_val_t", "v:pzz", deletes, Other},
	DeleteArraySizedAligned: {"_ZdaPvmSt11align_val_t", "v:pzz", deletes, Other},
	Memcpy:                  {"memcpy", "p:Drz", writesArgs, Memory},
	Mempcpy:                 {"mempcpy", "p:Wrz", writesArgs, Memory},
	Memmove:                 {"memmove", "p:Drz", writesArgs, Memory},
	Memset:                  {"memset", "p:Diz", writesArgs, Memory},
	Bzero:                   {"bzero", "v:wz", writesArgs, Memory},
	Bcopy:                   {"bcopy", "v:rwz", writesArgs, Memory},
	Memcmp:                  {"memcmp", "i:rrz", readsArgs, Memory},
	Bcmp:                    {"bcmp", "i:rrz", readsArgs, Memory},
	Memchr:                  {"memchr", "p:Riz", readsArgs, Memory},
	Memrchr:                 {"memrchr", "p:Riz", readsArgs, Memory},
	MemcpyChk:               {"__memcpy_chk", "p:pRzz", external, Fortified},
	MemmoveChk:              {"__memmove_chk", "p:pRzz", external, Fortified},
	MemsetChk:               {"__memset_chk", "p:pizz", external, Fortified},
	Strlen:                  {"strlen", "z:r", readsArgs, Strings},
	Strnlen:                 {"strnlen", "z:rz", readsArgs, Strings},
	Wcslen:                  {"wcslen", "z:r", readsArgs, Strings},
	Strcmp:                  {"strcmp", "i:rr", readsArgs, Strings},
	Strncmp:                 {"strncmp", "i:rrz", readsArgs, Strings},
	Strchr:                  {"strchr", "p:Ri", readsArgs, Strings},
	Strrchr:                 {"strrchr", "p:Ri", readsArgs, Strings},
	Strstr:                  {"strstr", "p:Rr", readsArgs, Strings},
	Strpbrk:                 {"strpbrk", "p:Rr", readsArgs, Strings},
	Strspn:                  {"strspn", "z:rr", readsArgs, Strings},
	Strcspn:                 {"strcspn", "z:rr", readsArgs, Strings},
	Strcasecmp:              {"strcasecmp", "i:rr", readsAll, Strings},
	Strncasecmp:             {"strncasecmp", "i:rrz", readsAll, Strings},
	Strcoll:                 {"strcoll", "i:rr", readsAll, Strings},
	Strcpy:                  {"strcpy", "p:Dr", writesArgs, Strings},
	Stpcpy:                  {"stpcpy", "p:Wr", writesArgs, Strings},
	Strncpy:                 {"strncpy", "p:Drz", writesArgs, Strings},
	Stpncpy:                 {"stpncpy", "p:Wrz", writesArgs, Strings},
	Strcat:                  {"strcat", "p:Er", writesArgs, Strings},
	Strncat:                 {"strncat", "p:Erz", writesArgs, Strings},
	Strtok:                  {"strtok", "p:pr", finishes, Strings},
	Atoi:                    {"atoi", "i:r", readsAll, Other},
	Atol:                    {"atol", "l:r", readsAll, Other},
	Atoll:                   {"atoll", "q:r", readsAll, Other},
	Atof:                    {"atof", "d:r", readsAll, Other},
	Strtol:                  {"strtol", "l:Rni", finishes, Other},
	Strtoul:                 {"strtoul", "l:Rni", finishes, Other},
	Strtoll:                 {"strtoll", "q:Rni", finishes, Other},
	Strtoull:                {"strtoull", "q:Rni", finishes, Other},
	Strtod:                  {"strtod", "d:Rn", finishes, Other},
	Strtof:                  {"strtof", "f:Rn", finishes, Other},
	Abs:                     {"abs", "i:i", computes, Other},
	Labs:                    {"labs", "l:l", computes, Other},
	Llabs:                   {"llabs", "q:q", computes, Other},
	Ffs:                     {"ffs", "i:i", computes, Other},
	Ffsl:                    {"ffsl", "i:l", computes, Other},
	Ffsll:                   {"ffsll", "i:q", computes, Other},
	Isdigit:                 {"isdigit", "i:i", computes, Other},
	Isascii:                 {"isascii", "i:i", computes, Other},
	Toascii:                 {"toascii", "i:i", computes, Other},
	Printf:                  {"printf", "i:r.", external, Output},
	Fprintf:                 {"fprintf", "i:nr.", external, Output},
	Sprintf:                 {"sprintf", "i:wr.", external, Output},
	Snprintf:                {"snprintf", "i:wzr.", external, Output},
	Vprintf:                 {"vprintf", "i:rp", external, Output},
	Vfprintf:                {"vfprintf", "i:nrp", external, Output},
	Vsprintf:                {"vsprintf", "i:nrp", external, Output},
	Vsnprintf:               {"vsnprintf", "i:nzrp", external, Output},
	Scanf:                   {"scanf", "i:r.", external, Other},
	Fscanf:                  {"fscanf", "i:nr.", external, Other},
	Sscanf:                  {"sscanf", "i:rr.", external, Other},
	Puts:                    {"puts", "i:r", external, Output},
	Putchar:                 {"putchar", "i:i", external, Output},
	Putc:                    {"putc", "i:in", external, Output},
	Fputc:                   {"fputc", "i:in", external, Output},
	Fputs:                   {"fputs", "i:rn", external, Output},
	Fwrite:                  {"fwrite", "z:rzzn", external, Output},
	Fread:                   {"fread", "z:nzzn", external, Other},
	Getchar:                 {"getchar", "i:", external, Other},
	Getc:                    {"getc", "i:n", external, Other},
	Fgetc:                   {"fgetc", "i:n", external, Other},
	Fgets:                   {"fgets", "p:pin", external, Other},
	Ungetc:                  {"ungetc", "i:in", external, Other},
	Fopen:                   {"fopen", "p:rr", external, Other},
	Fclose:                  {"fclose", "i:n", releases, Other},
	Fflush:                  {"fflush", "i:n", external, Other},
	Fseek:                   {"fseek", "i:nli", external, Other},
	Ftell:                   {"ftell", "l:n", external, Other},
	Feof:                    {"feof", "i:n", external, Other},
	Ferror:                  {"ferror", "i:n", external, Other},
	Perror:                  {"perror", "v:r", external, Other},
	Getenv:                  {"getenv", "p:r", readsAll, Other},
	Qsort:                   {"qsort", "v:pzzn", callsBack, Other},
	Exit:                    {"exit", "v:i", callsBack, Other},
	Abort:                   {"abort", "v:", aborts, Other},
	Atexit:                  {"atexit", "i:p", external, Other},
	CxaAtexit:               {"__cxa_atexit", "i:ppp", external, Other},
	Fabs:                    {"fabs", "F:F", computes, Math},
	Copysign:                {"copysign", "F:FF", computes, Math},
	Fmin:                    {"fmin", "F:FF", computes, Math},
	Fmax:                    {"fmax", "F:FF", computes, Math},
	Floor:                   {"floor", "F:F", computes, Math},
	Ceil:                    {"ceil", "F:F", computes, Math},
	Trunc:                   {"trunc", "F:F", computes, Math},
	Round:                   {"round", "F:F", computes, Math},
	Roundeven:               {"roundeven", "F:F", computes, Math},
	Rint:                    {"rint", "F:F", computes, Math},
	Nearbyint:               {"nearbyint", "F:F", computes, Math},
	Cbrt:                    {"cbrt", "F:F", computes, Math},
	Sqrt:                    {"sqrt", "F:F", setsErrno, Math},
	Sin:                     {"sin", "F:F", setsErrno, Math},
	Cos:                     {"cos", "F:F", setsErrno, Math},
	Tan:                     {"tan", "F:F", setsErrno, Math},
	Asin:                    {"asin", "F:F", setsErrno, Math},
	Acos:                    {"acos", "F:F", setsErrno, Math},
	Atan:                    {"atan", "F:F", setsErrno, Math},
	Sinh:                    {"sinh", "F:F", setsErrno, Math},
	Cosh:                    {"cosh", "F:F", setsErrno, Math},
	Tanh:                    {"tanh", "F:F", setsErrno, Math},
	Asinh:                   {"asinh", "F:F", setsErrno, Math},
	Acosh:                   {"acosh", "F:F", setsErrno, Math},
	Atanh:                   {"atanh", "F:F", setsErrno, Math},
	Exp:                     {"exp", "F:F", setsErrno, Math},
	Exp2:                    {"exp2", "F:F", setsErrno, Math},
	Exp10:                   {"exp10", "F:F", setsErrno, Math},
	Expm1:                   {"expm1", "F:F", setsErrno, Math},
	Log:                     {"log", "F:F", setsErrno, Math},
	Log2:                    {"log2", "F:F", setsErrno, Math},
	Log10:                   {"log10", "F:F", setsErrno, Math},
	Log1P:                   {"log1p", "F:F", setsErrno, Math},
	Logb:                    {"logb", "F:F", setsErrno, Math},
	Erf:                     {"erf", "F:F", setsErrno, Math},
	Tgamma:                  {"tgamma", "F:F", setsErrno, Math},
	Pow:                     {"pow", "F:FF", setsErrno, Math},
	Atan2:                   {"atan2", "F:FF", setsErrno, Math},
	Fmod:                    {"fmod", "F:FF", setsErrno, Math},
	Remainder:               {"remainder", "F:FF", setsErrno, Math},
	Hypot:                   {"hypot", "F:FF", setsErrno, Math},
	Fdim:                    {"fdim", "F:FF", setsErrno, Math},
	Ldexp:                   {"ldexp", "F:Fi", setsErrno, Math},
	Frexp:                   {"frexp", "F:Fw", writesArgs, Math},
	Modf:                    {"modf", "F:Fw", writesArgs, Math},
}
