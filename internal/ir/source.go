package ir

import (
	"fmt"
	"strconv"
	"strings"
)

// Unquoted returns the content of a field that is a string, or "".
func (f Field) Unquoted() string {
	quoted, ok := strings.CutPrefix(f.Text, `"`)
	if !ok {
		return ""
	}
	var text []byte
	for i := 0; i < len(quoted)-1; i++ {
		c := quoted[i]
		if c == '\\' {
			if code, err := strconv.ParseUint(quoted[i+1:min(i+3, len(quoted))], 16, 8); err == nil {
				c, i = byte(code), i+2
			} else if quoted[i+1] == '\\' {
				i++
			}
		}
		text = append(text, c)
	}
	return string(text)
}

// File returns the directory and name of the source file that a location lies in.
func (n *Node) File() (directory, name string) {
	file := n.Scope().Field("file").Ref
	return file.Field("directory").Unquoted(), file.Field("filename").Unquoted()
}

// Position returns a location as file:line:column.
func (n *Node) Position() string {
	_, name := n.File()
	return fmt.Sprintf("%s:%d:%d", name, n.Line, n.Column)
}
