package packs

import (
	"cmp"
	"slices"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/textfile"
	"invader/internal/tomlfile"
)

// Overlay is a file of changes to a pack.
type Overlay struct {
	ID, Title, About string
	Kind             Kind
	Rank             int // of a difficulty; the plain game's is 0
	Pack, Needs      string
	Recommended      string // why, if it is
	Challenge        Challenge
	File             game.File
	needsLine        int
}

// OverlayNames lists the pack's overlays, and then those of the user's that are not for another pack.
// A pack with no board is offered none that needs one.
func (p *Pack) OverlayNames() []string {
	shelves := p.shelves(overlayFolder)
	given := shelved(givenShelves(shelves))
	return slices.DeleteFunc(shelved(shelves), func(id string) bool {
		if slices.Contains(given, id) && p.HasBoard() {
			return false
		}
		o, _ := p.Overlay(id) // a broken one stays listed, and says what is wrong when chosen
		return o.Pack != "" && o.Pack != p.ID && !slices.Contains(given, id) || p.suits(o.File) != nil
	})
}

// Overlay reads an overlay by its name or its path.
func (p *Pack) Overlay(name string) (Overlay, error) {
	file, err := fetch("overlay", name, p.shelves(overlayFolder))
	if err != nil {
		return Overlay{}, err
	}
	if isPreset(file) {
		return Overlay{}, textfile.Problem{
			File: file.Name, What: "is a commander preset, not an overlay",
			Fix: "name it after commander= or --commander",
		}
	}
	o, err := readOverlay(file)
	o.Challenge = p.overlayChallenge(o)
	return o, err
}

func readOverlay(file game.File) (Overlay, error) {
	// Its other problems are reported when it is laid on a pack.
	head, err := tomlfile.Peek[overlayFile](file.Name, file.Text, "overlay")
	if err != nil {
		return Overlay{}, err
	}
	id := stem(file)
	return Overlay{
		ID: id, Title: cmp.Or(head.Name, names.Title(names.Printable(id))), About: head.About,
		Kind: head.Kind, Pack: head.Pack.ID, Needs: head.Needs.ID, File: file, needsLine: head.Needs.Line(),
		Recommended: head.Recommended, Rank: head.Rank, Challenge: Challenge{Rating: head.Difficulty},
	}, nil
}

// Overlays is those that set-up lists, in its order. The error is of the last that cannot be read.
func (p *Pack) Overlays() (offered Choices, unread error) {
	for _, name := range p.OverlayNames() {
		o, err := p.Overlay(name)
		switch {
		case err != nil:
			unread = err
		case o.Kind != Edition:
			offered = append(offered, o)
		}
	}
	return offered.sorted(), unread
}

// IsLevel tells whether it is a difficulty or a scenario, of which a game has one at most.
func (o Overlay) IsLevel() bool { return o.Kind == Difficulty || o.Kind == Scenario }

// LevelOf is the difficulty or the scenario in a game's own copy of its rules. With neither, it has no ID.
func LevelOf(r *game.Rules) Overlay {
	for _, file := range r.Files {
		named := func(name string) bool { return Stem(name) == stem(file) }
		if file.Commander != "" || file.Inherited || !slices.ContainsFunc(r.With, named) {
			continue
		}
		if o, err := readOverlay(file); err == nil && o.IsLevel() {
			return o
		}
	}
	return Overlay{}
}
