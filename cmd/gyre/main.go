// Gyre optimises LLVM IR. Run gyre -help for its options.
package main

import (
	"os"

	"github.com/gyre/gyre/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
