package sim

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/tomlfile"
)

func keyOf(table *tomlfile.Shape, folded string) *tomlfile.Shape {
	return table.At(strings.ReplaceAll(folded, "-", "_"))
}

func shapeKeys(table *tomlfile.Shape) []string {
	return names.Each(slices.Values(table.Keys), func(s tomlfile.Shape) string { return s.Key })
}

// route is how a key lies in its format. Lengths are of the key's first parts.
type route struct {
	whole   int // of what an overlay cannot add to, such as a row, a card, a written rule or a list; or 0
	written int // of what a file must have, lest a misspelt name add something new
	kind    tomlfile.Kind
}

func (k *knob) route() (r route, err error) {
	shape := k.shape
	for i, key := range k.inner {
		last := i == len(k.inner)-1
		switch shape.Kind {
		case tomlfile.Table:
			next := keyOf(shape, key)
			if next == nil {
				return r, k.unknown(i, shapeKeys(shape))
			}
			shape = next
			if i == 0 && key == "turn" {
				r.whole = 1
			}
		case tomlfile.Entries:
			if shape.Whole && r.whole == 0 && !last {
				r.whole = i + 1
			}
			if !last || shape.Item.Kind != tomlfile.Number {
				r.written = i + 1
			}
			shape = shape.Item
		case tomlfile.List, tomlfile.Any:
			if r.whole == 0 {
				r.whole = i
			}
			r.written, r.kind = len(k.inner), tomlfile.Any
			return r, nil
		default:
			return r, k.unknown(i, nil)
		}
	}
	r.kind = shape.Kind
	if r.kind == tomlfile.Table {
		return r, fmt.Errorf("%s %s: that is a table; add one of its keys: %s",
			k.flag, k.key(), names.Or(shapeKeys(shape)))
	}
	return r, nil
}

// unknown refuses the key at one of its parts.
func (k *knob) unknown(part int, known []string) error {
	part += len(k.path) - len(k.inner)
	if part == 0 {
		return fmt.Errorf("%s %s: the rules have no %s", k.flag, k.key(), k.path[0])
	}
	return fmt.Errorf("%s %s: %s has no %s; %s", k.flag, k.key(), names.Quote(strings.Join(k.path[:part], ".")),
		names.Quote(k.path[part]), names.Suggest(k.path[part], known))
}

// switches is the other ways to spell true and false.
var switches = map[string]Value{"yes": "true", "on": "true", "1": "true", "no": "false", "off": "false", "0": "false"}

func (r route) spell(v Value) Value {
	if truth, ok := switches[strings.ToLower(v.String())]; ok && r.kind == tomlfile.Switch {
		return truth
	}
	return v
}

// patch is an overlay that changes one value. If that is in a row, the patch carries the rest of the row along.
func (k *knob) patch(files []game.File, value Value) (string, error) {
	r, err := k.route()
	if err != nil {
		return "", err
	}
	var trees []*tree
	for _, file := range slices.Backward(files) {
		if file.Commander == "" {
			t, err := readTree(file.Text)
			if err != nil {
				return "", err
			}
			trees = append(trees, t)
		}
	}
	patch := &tree{root: tomlTable{}}
	i := slices.IndexFunc(trees, func(t *tree) bool { return t.at(k.inner[:r.whole]) != nil })
	if r.whole > 0 && i >= 0 {
		row := trees[i].at(k.inner[:r.whole])
		if table, ok := row.(tomlTable); ok {
			delete(table, "source")
		}
		patch.order = trees[i].order
		patch.set(k.inner[:r.whole], row)
		trees = trees[i : i+1]
	}
	if err := k.checkWritten(trees, r.written); err != nil {
		return "", err
	}
	patch.set(k.inner, r.spell(value))
	return patch.text(), nil
}

// rewrite is a preset's file with one value changed.
func (k *knob) rewrite(file game.File, value Value) (string, error) {
	r, err := k.route()
	if err != nil {
		return "", err
	}
	t, err := readTree(file.Text)
	if err != nil {
		return "", err
	}
	if err := k.checkWritten([]*tree{t}, r.written); err != nil {
		return "", err
	}
	t.set(k.inner, r.spell(value))
	return t.text(), nil
}

func (k *knob) checkWritten(trees []*tree, length int) error {
	if slices.ContainsFunc(trees, func(t *tree) bool { return t.at(k.inner[:length]) != nil }) {
		return nil
	}
	for part := length - 1; ; part-- {
		known, found := map[string]bool{}, false
		for _, t := range trees {
			holder := t.at(k.inner[:part])
			found = found || holder != nil
			table, _ := holder.(tomlTable)
			for key := range table {
				known[key] = true
			}
			items, _ := holder.([]any)
			for i := range items {
				known[strconv.Itoa(i+1)] = true
			}
		}
		if found {
			return k.unknown(part, slices.Sorted(maps.Keys(known)))
		}
	}
}
