// Gyre-cc runs clang or rustc with gyre in place of LLVM's optimiser. Run gyre-cc -help for its use.
package main

import (
	"os"

	"github.com/gyre/gyre/internal/launcher"
)

func main() { os.Exit(launcher.Main(os.Args[1:])) }
