package ir

import "fmt"

// File returns the directory and name of the source file that a location lies in.
func (n *Node) File() (directory, name string) {
	file := n.Scope().Field("file").Ref()
	return file.Field("directory").Unquoted(), file.Field("filename").Unquoted()
}

// Position returns a location as file:line:column.
func (n *Node) Position() string {
	_, name := n.File()
	return fmt.Sprintf("%s:%d:%d", name, n.Line, n.Column)
}
