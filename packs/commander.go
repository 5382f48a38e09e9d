package packs

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"invader/internal/ai/commander"
	"invader/internal/ai/staff"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/textfile"
	"invader/internal/tomlfile"
	"invader/rules"
)

//go:embed common
var embedded embed.FS

// common holds the built-in overlays and commanders that serve every pack.
var common, _ = fs.Sub(embedded, "common")

const commanderFolder = "commanders"

// Commander is a preset as set-up offers it.
type Commander struct{ ID, Title, About string }

// Commanders lists classic, the built-in presets, and then the user's.
func (p *Pack) Commanders() []Commander {
	all := []Commander{{commander.Classic, "Classic", "Goes by the book, and picks at random."}}
	for _, id := range shelved(p.shelves(commanderFolder)) {
		c := Commander{ID: id, Title: names.Title(names.Printable(id))}
		if file, err := p.commander(id); err == nil { // a broken one stays listed, and says what is wrong when chosen
			preset := readPreset(&tomlfile.Checker{}, file)
			c.Title, c.About = preset.Name, preset.About
		}
		all = append(all, c)
	}
	return all
}

func (p *Pack) commander(name string) (game.File, error) {
	file, err := fetch("commander", name, p.shelves(commanderFolder))
	if err == nil && tomlfile.Fit[packFile](file.Text) > tomlfile.Fit[commander.Preset](file.Text) {
		err = textfile.Problem{File: file.Name, What: "is an overlay, not a commander preset", Fix: "name it after with= or --with"}
	}
	file.Commander = name
	return file, err
}

func readPreset(checker *tomlfile.Checker, file game.File) *commander.Preset {
	checker.Main = file.Name
	var docs []*tomlfile.Doc
	if doc := checker.Parse(file.Name, file.Text); checker.Err() == nil {
		docs = append(docs, doc)
	}
	preset := tomlfile.Merge[commander.Preset](checker, docs...)
	preset.ID = names.Printable(stem(file))
	preset.Name = cmp.Or(preset.Name, names.Title(preset.ID))
	return preset
}

// loadPreset readies a preset's file for a rule set. Strict also reports roles that nothing in it carries.
func loadPreset(file game.File, book *rules.Book, strict bool) (*commander.Preset, error) {
	checker := &tomlfile.Checker{}
	preset := readPreset(checker, file)
	preset.Prepare(checker, book, strict)
	return preset, checker.Err()
}

// appoint gives each faction the commander that the recipe names, or else the pack's choice.
func appoint(r *game.Rules, usual ref, find func(string) (game.File, error)) error {
	named, err := appointments(r)
	if err != nil {
		return err
	}
	a := appointer{r, find, map[string]*commander.Preset{}}
	byFaction := make([]*commander.Preset, len(r.Factions))
	for i := range r.Factions {
		name := cmp.Or(named[r.Factions[i].ID], named[""])
		if !r.Factions[i].Invades {
			continue
		}
		if byFaction[i], err = a.preset(cmp.Or(name, usual.ID)); err != nil {
			if _, inFile := errors.AsType[textfile.Problems](err); name == "" && !inFile {
				checker := &tomlfile.Checker{Main: r.Files[0].Name}
				checker.Add(usual.At, "%s", err)
				return checker.Err()
			}
			return err
		}
		if byFaction[i] == nil && r.Headquarters != nil {
			return fmt.Errorf("headquarters needs a commander, and %s has %s; name a preset, or leave commander= out", r.Factions[i].ID, commander.Classic)
		}
	}
	player, err := a.preset(cmp.Or(named["player"], commander.Classic))
	r.Roster = &staff.Roster{ByFaction: byFaction, Player: player}
	return err
}

// appointments reads the values of commander=: a name for a faction, for "player", or under "" for all invaders.
func appointments(r *game.Rules) (map[string]string, error) {
	known := []string{"player"}
	for i := range r.Factions {
		known = append(known, r.Factions[i].ID)
	}
	named := map[string]string{}
	for _, value := range r.Commanders {
		who, name, ok := strings.Cut(value, ":")
		const drive = 1 // C:\presets\mine.toml names no faction
		switch who = names.Fold(who); {
		case ok && slices.Contains(known, who):
		case ok && len(who) > drive && names.Valid(who):
			return nil, fmt.Errorf("unknown faction %s; %s", names.Quote(who), names.Suggest(who, known))
		default:
			who, name = "", value
		}
		if _, twice := named[who]; twice || name == "" {
			return nil, fmt.Errorf("%s does not give one commander to each invader; write NAME, or FACTION:NAME for each", names.Quote(strings.Join(r.Commanders, ",")))
		}
		named[who] = strings.TrimSpace(name)
	}
	return named, nil
}

// appointer loads each preset once, and keeps its file with the rules.
type appointer struct {
	*game.Rules
	find   func(string) (game.File, error)
	loaded map[string]*commander.Preset
}

func (a *appointer) preset(name string) (preset *commander.Preset, err error) {
	if preset, ok := a.loaded[name]; ok || names.Fold(name) == commander.Classic {
		return preset, nil
	}
	i := slices.IndexFunc(a.Files, func(f game.File) bool { return f.Commander == name })
	if i < 0 {
		file, err := a.find(name)
		if err != nil {
			return nil, err
		}
		i, a.Files = len(a.Files), append(slices.Clip(a.Files), file)
	}
	a.loaded[name], err = loadPreset(a.Files[i], a.Book, false)
	return a.loaded[name], err
}
