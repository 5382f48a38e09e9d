package tui

import (
	"slices"
	"strings"

	"invader/factions"
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/prefs"
	"invader/internal/script"
	"invader/packs"
)

// setup is the choices for a new game. Each has a menu, whose default is the last choice.
type setup struct {
	*app
	pack       string
	overlays   []packs.Overlay
	commanders []packs.Commander
	last       *prefs.Choices
	rules      *game.Rules

	start   game.Start
	preview *game.Game // start, carried out
}

// setUp opens the first question, and tells whether it could.
func (a *app) setUp() bool {
	s, all := &setup{app: a}, packs.Names()
	if len(all) == 1 {
		return s.choosePack(all[0])
	}
	var items []item
	for _, id := range all {
		title, about := packs.Describe(id)
		items = append(items, item{label: title, value: a.look.dim.Render(names.Printable(id)), about: about, do: func() { s.choosePack(id) }})
	}
	s.step("Which game?", fixed(items)).at = max(0, slices.Index(all, a.prefs.Pack))
	return true
}

func (s *setup) step(title string, items func() []item) *menu {
	m := &menu{app: s.app, stage: s.titled, title: title, items: items}
	s.push(m)
	return m
}

func (s *setup) say(template string, args ...any) string { return s.rules.Words.Say(template, args...) }

func (s *setup) load(with, commanders []string) bool {
	r, err := packs.Load(game.Recipe{Pack: either(s.pack == packs.Default, "", s.pack), With: with, Commanders: commanders})
	if err == nil {
		s.rules = r
	}
	return !s.failed(err)
}

func (s *setup) choosePack(id string) bool {
	s.pack, s.last = id, s.prefs.Of(id)
	pack, err := packs.Find(id)
	if s.failed(err) {
		return false
	}
	defer pack.Close()
	s.commanders = pack.Commanders()
	overlays, faults := script.Overlays(pack)
	s.overlays = overlays
	for _, fault := range faults {
		s.failed(fault)
	}
	s.last.With = slices.DeleteFunc(s.last.With, func(id string) bool { return s.overlay(id) == nil })
	if !s.load(nil, nil) {
		return false
	}
	s.askFaction()
	return true
}

func (s *setup) overlay(id string) *packs.Overlay {
	if i := slices.IndexFunc(s.overlays, func(o packs.Overlay) bool { return o.ID == id }); i >= 0 {
		return &s.overlays[i]
	}
	return nil
}

func (s *setup) askFaction() {
	var items []item
	at := 0
	for _, f := range s.rules.Factions {
		if !f.Playable {
			continue
		}
		if f.ID == s.last.Player {
			at = len(items)
		}
		var units []string
		for _, u := range f.Units {
			units = append(units, s.rules.Units[u].Plural)
		}
		items = append(items, item{label: s.factionName(&f), about: names.And(units) + ".", do: func() {
			s.last.Player = f.ID
			s.askRules()
		}})
	}
	s.step(s.say("%s: which {faction} do you play?", s.rules.Name), fixed(items)).at = at
}

func (s *setup) factionName(f *factions.Faction) string {
	return s.look.ink(f.Colour).Render(f.Emblem + " " + f.Title)
}

func (s *setup) askRules() {
	if len(s.overlays) == 0 {
		s.seat()
		return
	}
	m := s.step("Which rules?", func() (items []item) {
		for _, o := range s.overlays {
			label := pad(o.Title, 30) + s.look.dim.Render("  "+strings.ReplaceAll(o.Kind.Names()[o.Kind], "-", " "))
			items = append(items, item{label: label, about: o.About, value: s.look.tick(slices.Contains(s.last.With, o.ID)), adjust: func(int) { s.toggle(o) }})
		}
		return items
	})
	m.verb, m.confirm = "go on", s.seat
}

// toggle keeps one difficulty at a time, and each overlay with the one that it needs.
func (s *setup) toggle(o packs.Overlay) {
	on := slices.Contains(s.last.With, o.ID)
	s.last.With = slices.DeleteFunc(s.last.With, func(id string) bool {
		other := s.overlay(id)
		return id == o.ID || on && other.Needs == o.ID || o.Kind == packs.Difficulty && other.Kind == packs.Difficulty
	})
	if on {
		return
	}
	if s.overlay(o.Needs) != nil && !slices.Contains(s.last.With, o.Needs) {
		s.last.With = append(s.last.With, o.Needs)
	}
	s.last.With = append(s.last.With, o.ID)
}

// seat loads the chosen rules, laid in the menu's order whatever order they were ticked in.
func (s *setup) seat() {
	var with []string
	for _, o := range s.overlays {
		if slices.Contains(s.last.With, o.ID) {
			with = append(with, o.ID)
		}
	}
	if !s.load(with, nil) {
		return
	}
	s.start = game.Start{}
	for i, f := range s.rules.Factions {
		if f.ID == s.last.Player {
			s.start.Setup.Player = board.Faction(i)
		}
	}
	s.askCommanders()
}
