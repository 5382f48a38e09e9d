package tui

import (
	"slices"

	"invader/internal/ai/commander"
	"invader/internal/ai/staff"
	"invader/internal/board"
	"invader/packs"
)

// askCommanders offers a commander for each invader. The rules so far give each its usual one.
func (s *setup) askCommanders() {
	usual, invaders := s.rules, s.rules.UsualInvaders(s.start.Setup.Player, nil)
	offered := slices.DeleteFunc(slices.Clone(s.commanders), func(c packs.Commander) bool { return c.ID == commander.Classic && usual.Headquarters != nil })
	find := func(id string) int {
		return slices.IndexFunc(offered, func(c packs.Commander) bool { return c.ID == id })
	}
	standing := func(f board.Faction) string {
		if !usual.Roster.Commands(f) {
			return commander.Classic
		}
		return staff.RosterOf(usual).ByFaction[f].ID
	}
	chosen := func(f board.Faction) packs.Commander {
		i := find(s.last.Commanders[usual.Factions[f].ID])
		return offered[either(i >= 0, i, max(0, find(standing(f))))]
	}
	m := s.step(s.say("Who commands each {invader}?"), func() (items []item) {
		for _, f := range invaders {
			faction, now := &usual.Factions[f], chosen(f)
			appoint := func(c packs.Commander) { s.last.Commanders[faction.ID] = c.ID }
			items = append(items, item{
				label: s.factionName(faction), value: now.Title, about: now.About,
				adjust: func(by int) { appoint(cycle(offered, now, by)) },
				do:     func() { s.askCommander(faction.Title, offered, now, appoint) },
			})
		}
		return items
	})
	m.intro = fixed(s.look.dim.Render(s.say("A commander plans, and says why. Press {a invader}'s key to see them all.")))
	m.verb, m.confirm = "go on", func() {
		var named []string
		for _, f := range invaders {
			if id := chosen(f).ID; id != standing(f) {
				named = append(named, usual.Factions[f].ID+":"+id)
			}
		}
		if s.rules = usual; named == nil || s.load(usual.With, named) {
			s.askGalaxy()
		}
	}
}

func (s *setup) askCommander(faction string, offered []packs.Commander, now packs.Commander, appoint func(packs.Commander)) {
	var items []item
	for _, c := range offered {
		items = append(items, item{label: c.Title + ": " + s.look.dim.Render(c.About), do: func() {
			appoint(c)
			s.pop()
		}})
	}
	s.step("Who commands "+faction+"?", fixed(items)).at = slices.Index(offered, now)
}
