package record

import "leitfaden/backend/engine"

// All is the item of a task that looks at everything that has reached its node.
const All = "all"

// Whole asks for that task.
func Whole(node string, class engine.Class) engine.Next {
	return engine.Next{Node: node, Item: All, Class: class}
}
