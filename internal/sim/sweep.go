package sim

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/textfile"
	"invader/internal/tomlfile"
	"invader/packs"
)

// Sweep is a variant of the batch's first for each combination of some keys' values, each given
// as in "game.target=12..18". The last key's values change fastest.
func (b *Batch) Sweep(specs ...string) (variants []Variant, err error) {
	var knobs []*knob
	size := 1
	for _, spec := range specs {
		k, err := b.findKnob("--sweep", spec, MaxVariants)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(knobs, k.same) {
			return nil, fmt.Errorf("--sweep has %s twice; give all its values at once, with commas", k.key())
		}
		knobs, size = append(knobs, k), size*len(k.values)
		if size > MaxVariants {
			return nil, fmt.Errorf("a grid takes at most %d rule sets; use fewer values, or a step, as in 10..90:20",
				MaxVariants)
		}
	}
	for cell := range size {
		values := make([]Value, len(knobs))
		for i, k := range slices.Backward(knobs) {
			values[i], cell = k.values[cell%len(k.values)], cell/len(k.values)
		}
		v, err := vary(b.Variants[0].Rules, knobs, values)
		if err != nil {
			return nil, err
		}
		variants = append(variants, v)
	}
	return variants, nil
}

// knob is an axis whose key has been found: it is an option's, or some presets', or else the pack's.
type knob struct {
	*axis
	option  string
	presets []int    // among the rule files
	inner   []string // the key within its file, folded
	shape   *tomlfile.Shape
}

func (k *knob) same(other *knob) bool {
	return k.option == other.option && slices.Equal(k.presets, other.presets) && slices.Equal(k.inner, other.inner)
}

func (b *Batch) findKnob(flag, spec string, most int) (*knob, error) {
	a, err := parseAxis(flag, spec, most)
	if err != nil {
		return nil, err
	}
	r, path := b.Variants[0].Rules, names.Each(slices.Values(a.path), names.Fold)
	pack, preset := packs.Shapes()
	k := &knob{axis: a, option: optionAt(r, path)}
	switch named := presetsNamed(r, path[0]); {
	case k.option != "":
	case keyOf(&pack, path[0]) != nil && len(path) > 1:
		k.inner, k.shape = path, &pack
	case len(path) > 1 && named != nil:
		k.presets, k.inner, k.shape = named, path[1:], &preset
	case keyOf(&preset, path[0]) != nil && presetsNamed(r, anyCommander) != nil:
		k.presets, k.inner, k.shape = presetsNamed(r, anyCommander), path, &preset
	case keyOf(&preset, path[0]) != nil || path[0] == anyCommander || len(path) > 1 && keyOf(&preset, path[1]) != nil:
		return nil, fmt.Errorf("%s %s: no such preset is in play; name it with --commander", flag, a.key())
	case len(path) == 1 && r.Program.Counter(path[0]) != nil:
		return nil, fmt.Errorf("%s %s: that is a counter; write counters.%[2]s.start, .min or .max", flag, a.key())
	case len(path) == 1 && len(r.Program.Options()) == 0:
		return nil, fmt.Errorf("%s %s: a key starts with its table; write it as in game.target", flag, a.key())
	default:
		return nil, fmt.Errorf("%s %s: the rules have no option, table or preset %s; %s",
			flag, a.key(), names.Quote(path[0]), names.Suggest(path[0], firstKeys(r, &pack)))
	}
	return k, nil
}

func firstKeys(r *game.Rules, pack *tomlfile.Shape) (keys []string) {
	for _, option := range r.Program.Options() {
		keys = append(keys, option.ID)
	}
	return append(keys, shapeKeys(pack)...)
}

// optionAt is the set-up option that a key names: NAME, option.NAME, options.NAME or options.NAME.default.
func optionAt(r *game.Rules, path []string) string {
	if len(path) == 3 && path[2] == "default" {
		path = path[:2]
	}
	if len(path) == 2 && (path[0] == "option" || path[0] == "options") {
		path = path[1:]
	}
	if c := r.Program.Counter(path[0]); len(path) == 1 && c != nil && c.Option {
		return c.ID
	}
	return ""
}

// anyCommander stands in a key for the invaders' presets, or for the player's if they have none.
const anyCommander = "commander"

func presetsNamed(r *game.Rules, name string) (found []int) {
	var players []int
	for i, f := range r.Files {
		id := names.Fold(strings.TrimSuffix(f.Name[strings.LastIndexAny(f.Name, `/\`)+1:], ".toml"))
		uses := func(c string) bool { return foldedSetting(c) == foldedSetting("player:"+f.Commander) }
		switch {
		case f.Commander == "":
		case name == anyCommander && slices.ContainsFunc(r.Commanders, uses):
			players = append(players, i)
		case name == anyCommander || name == id:
			found = append(found, i)
		}
	}
	if found == nil {
		return players
	}
	return found
}

// vary is some rules with a value for each knob.
func vary(r *game.Rules, knobs []*knob, values []Value) (v Variant, err error) {
	files := slices.Clone(r.Files)
	var unseen []string // the files that are made here
	for i, k := range knobs {
		setting := []Setting{{k.key(), values[i]}}
		v.Settings = append(v.Settings, setting...)
		name := k.flag + " " + settingsName(setting)
		if k.option != "" {
			v.Options = append(v.Options, k.option+":"+values[i].String())
			continue
		}
		unseen = append(unseen, name)
		for _, place := range k.presets {
			text, err := k.rewrite(files[place], values[i])
			if err != nil {
				return v, err
			}
			files[place].Text = text
			unseen = append(unseen, files[place].Name)
		}
		if k.presets == nil {
			text, err := k.patch(files, values[i])
			if err != nil {
				return v, err
			}
			files, v.Patch = append(files, game.File{Name: name, Text: text}), v.Patch+text
		}
	}
	v.Name, v.Rules = settingsName(v.Settings), r
	if unseen != nil {
		v.Rules, err = packs.Compile(r.Recipe, files)
	}
	problems, _ := errors.AsType[textfile.Problems](err)
	for i := range problems {
		if slices.Contains(unseen, problems[i].File) {
			problems[i].File, problems[i].Line = knobs[0].flag+" "+v.Name, 0
		}
	}
	return v, err
}
