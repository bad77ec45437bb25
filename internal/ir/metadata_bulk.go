package ir

// NewNodes is [Module.NewNode] n times, in one allocation.
func (m *Module) NewNodes(n int) []Node {
	nodes := make([]Node, n)
	first := m.serial.Add(int32(n)) - int32(n) + 1
	for i := range nodes {
		nodes[i].id = first + int32(i)
	}
	return nodes
}
