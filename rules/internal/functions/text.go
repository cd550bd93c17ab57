package functions

import "github.com/affinity/affinity/facts"

var textFunctions = map[string]function{
	"type_text":  nameOf("Type"),
	"attr_text":  nameOf("Attr"),
	"value_name": nameOf("Value"),
}

func nameOf(typeName string) function {
	return func(c call) (facts.Value, bool) {
		entity, ok := c.index.Describe(typeName, c.arg(0))
		if !ok {
			return 0, false
		}
		return c.symbol(entity.Name)
	}
}
