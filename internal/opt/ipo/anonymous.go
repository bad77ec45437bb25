package ipo

import (
	"fmt"
	"hash/fnv"

	"github.com/gyre/gyre/internal/pass"
)

// NameAnonGlobals names the globals that have only numbers, since a ThinLTO summary knows each by its name.
//
//	@0 = private constant i8 1      =>      @anon.5f3c….0 = private constant i8 1
//
// That is always legal. The middle of the name is a hash of what the module exports, which keeps modules apart.
var NameAnonGlobals = &pass.Pass{
	Name:       "name-anon-globals",
	Summary:    "give a name to each global that has none",
	Idempotent: true,
	Required:   true,
	Module:     nameAnonymousGlobals,
}

func nameAnonymousGlobals(m *pass.Module) {
	hash := fnv.New128a()
	for g := range m.Globals() {
		if !g.IsDeclaration() && !g.Linkage.IsLocal() {
			hash.Write([]byte(g.Name() + "\x00"))
		}
	}
	count := 0
	for g := range m.Globals() {
		if g.Name() == "" {
			g.Rename(fmt.Sprintf("anon.%x.%d", hash.Sum(nil), count))
			count++
		}
	}
}
