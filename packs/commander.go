package packs

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"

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
var common, _ = fs.Sub(embedded, commonDir)

const (
	commonDir       = "common"
	commanderFolder = "commanders"
)

// Commander is a preset as set-up offers it.
type Commander struct {
	ID, Title, About string
	Challenge        Challenge
}

// Commanders lists classic, the built-in presets, and then the user's. A pack with no board has only classic.
func (p *Pack) Commanders() []Commander {
	all := []Commander{{ID: commander.Classic, Title: "Classic", About: "Goes by the book, and picks at random."}}
	if !p.HasBoard() {
		return all
	}
	for _, id := range shelved(p.shelves(commanderFolder)) {
		c := Commander{ID: id, Title: names.Title(names.Printable(id)), Challenge: p.commanderChallenge(id)}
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
		err = textfile.Problem{
			File: file.Name, What: "is an overlay, not a commander preset", Fix: "name it after with= or --with",
		}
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
func loadPreset(checker *tomlfile.Checker, file game.File, book *rules.Book, strict bool) (*commander.Preset, error) {
	if !book.HasBoard() {
		return nil, fmt.Errorf("a commander leads a faction, and %s has none; leave %s out", book.Name, stem(file))
	}
	preset := readPreset(checker, file)
	preset.Prepare(checker, book, strict)
	return preset, checker.Err()
}

// appoint gives each faction the commander that the recipe names, or else the pack's choice.
func appoint(r *game.Rules, usual ref, find fileFinder) error {
	named, err := appointments(r)
	if err != nil {
		return err
	}
	// load reads each preset once, and keeps its file with the rules. Classic has none.
	loaded := map[string]*commander.Preset{}
	load := func(name string) (_ *commander.Preset, err error) {
		if loaded[name] != nil || names.Fold(name) == commander.Classic {
			return loaded[name], nil
		}
		i := slices.IndexFunc(r.Files, func(f game.File) bool { return f.Commander == name })
		if i < 0 {
			file, err := find(name)
			if err != nil {
				return nil, err
			}
			i = len(r.Files)
			r.Files = append(slices.Clip(r.Files), file)
		}
		loaded[name], err = loadPreset(&tomlfile.Checker{}, r.Files[i], r.Book, false)
		return loaded[name], err
	}
	if !r.HasBoard() && named[""] != "" {
		if _, err := load(named[""]); err != nil {
			return err
		}
	}
	byFaction := make([]*commander.Preset, len(r.Factions))
	for i, f := range r.Factions {
		if !f.Invades {
			continue
		}
		name := cmp.Or(named[f.ID], named[""])
		byFaction[i], err = load(cmp.Or(name, usual.ID))
		_, inPreset := errors.AsType[textfile.Problems](err)
		switch {
		case err != nil && name == "" && !inPreset: // the pack's own choice is at fault
			checker := &tomlfile.Checker{Main: r.Files[0].Name}
			checker.Add(usual.At, "%s", err)
			return checker.Err()
		case err != nil:
			return err
		case byFaction[i] == nil && r.Headquarters != nil:
			return fmt.Errorf("headquarters needs a commander, and %s has %s; name a preset, or leave commander= out",
				f.ID, commander.Classic)
		case r.Headquarters != nil:
			r.Headquarters.Fogless[i] = !byFaction[i].Fog
		}
	}
	player, err := load(cmp.Or(named["player"], commander.Classic))
	r.Roster = &staff.Roster{ByFaction: byFaction, Player: player}
	return err
}
