package tomlfile

import (
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	quick "github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// decoded is a file's values, and the full name of each key and table in the order written.
type decoded struct {
	root map[string]any
	keys []toml.Key
}

// decode reads a file. One library is eight times as quick, and reads nearly every sound one.
// The other says better what is wrong, and has the last word on what is TOML.
func decode(text string) (decoded, error) {
	if d, ok := decodeQuickly(text); ok {
		return d, nil
	}
	return decodeSurely(text)
}

func decodeSurely(text string) (d decoded, err error) {
	meta, err := toml.Decode(text, &d.root)
	d.keys = meta.Keys()
	return d, err
}

// decodeQuickly declines a file with a slip, or with a date, of which the two libraries make different things.
func decodeQuickly(text string) (d decoded, ok bool) {
	data := []byte(strings.TrimPrefix(text, "\ufeff"))
	d.root = map[string]any{}
	if quick.Unmarshal(data, &d.root) != nil {
		return d, false
	}
	var parser unstable.Parser
	var table toml.Key
	for parser.Reset(data); parser.NextExpression(); {
		if n := parser.Expression(); n.Kind == unstable.Table || n.Kind == unstable.ArrayTable {
			table = d.note(nil, n)
		} else if !d.walk(table, n) {
			return d, false
		}
	}
	return d, true
}

// note adds a key or a table that is written within another, and gives its full name.
func (d *decoded) note(within toml.Key, n *unstable.Node) toml.Key {
	key := slices.Clip(within)
	for parts := n.Key(); parts.Next(); {
		key = append(key, string(parts.Node().Data))
	}
	d.keys = append(d.keys, key)
	return key
}

// walk notes the keys in something, unless it meets a date.
func (d *decoded) walk(within toml.Key, n *unstable.Node) bool {
	switch n.Kind {
	case unstable.KeyValue:
		return d.walk(d.note(within, n), n.Value())
	case unstable.InlineTable, unstable.Array:
		for items := n.Children(); items.Next(); {
			if !d.walk(within, items.Node()) {
				return false
			}
		}
		return true
	}
	return slices.Contains([]unstable.Kind{unstable.String, unstable.Integer, unstable.Bool, unstable.Float}, n.Kind)
}

// isListOfTables knows the type that each library gives one.
func isListOfTables(value any) bool {
	if items, ok := value.([]any); ok && len(items) > 0 {
		_, ok = items[0].(map[string]any)
		return ok
	}
	_, ok := value.([]map[string]any)
	return ok
}
