package tui

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/paths"
	"invader/rules"
)

// try makes a change to the set-up if the game can start that way, and otherwise says why not.
func (s *setup) try(change func(start *game.Start)) bool {
	start, g := s.start, game.New(s.rules)
	change(&start)
	if s.failed(g.Do(&start)) {
		return false
	}
	start.Setup = g.Setup
	s.start, s.preview = start, g
	return true
}

// withPlanets starts the layout afresh. With no planets, they are dealt.
func (s *setup) withPlanets(tiles paths.Hand) bool {
	return s.try(func(start *game.Start) {
		start.Seed, start.Setup = game.FreshSeed(), rules.Setup{Player: start.Setup.Player, Tiles: tiles}
	})
}

func (s *setup) layout(sc *scene, w, h int, panel func(w, h int) []string) []string {
	left, right := split(w)
	banner := s.look.banner(s.rules.Name, "You play "+sc.Faction(board.Player).Title, w)
	return append([]string{banner}, beside(sc.board(left, h-1), left+1, panel(right, h-1))...)
}

// previewed is a step with the galaxy so far beside it.
func (s *setup) previewed(title string, items func() []item) *menu {
	m := s.step(s.say(title), items)
	m.stage = func(w, h int, panel func(w, h int) []string) []string {
		return s.layout(s.look.scene(s.preview.Table()), w, h, panel)
	}
	return m
}

func (s *setup) askGalaxy() {
	if !s.withPlanets(paths.Hand{}) {
		s.askPlanets(s.galaxyMenu)
		return
	}
	s.galaxyMenu()
}

func (s *setup) galaxyMenu() {
	var m *menu
	// After a step of its own, Enter starts the game.
	step := func(open func()) func() { return func() { m.at = 0; open() } }
	m = s.previewed("The {galaxy}", fixed([]item{
		{label: "Start the game", about: "A checklist for laying out the pieces comes first.", do: func() { s.begin(func(*play) {}) }},
		{label: "Deal another", do: func() { s.withPlanets(paths.Hand{}) }},
		{label: s.say("Name the {planets}"), about: "For those already on your table.", do: step(func() { s.askPlanets(func() {}) })},
		{label: s.say("{Routes} and {paths}"), do: step(s.askLayout)},
		{label: "Choose your home", do: step(s.askHome)},
		{label: "Correct a tile, and start", about: s.say("If {a planet} of yours differs from the picture."), do: func() { s.begin((*play).correct) }},
		{label: "Enter a game under way", about: s.say("Name the {planets} first. Then you enter the pieces and the score."), do: func() { s.begin((*play).enterPosition) }},
	}))
}

func (s *setup) askPlanets(then func()) {
	var chosen []board.Tile
	m := s.step(s.say("Which {planets}, in order?"), func() (items []item) {
		for i, tile := range s.rules.Tiles {
			var yields []string
			for _, site := range tile.Sites {
				yields = append(yields, brief(s.rules.Book, site))
			}
			place := slices.Index(chosen, board.Tile(i))
			items = append(items, item{label: fit(tile.Title, 24) + s.look.dim.Render(strings.Join(yields, " ")), value: either(place < 0, "", s.look.title.Render(fmt.Sprint("no. ", place+1))), do: func() {
				if place >= 0 {
					chosen = slices.Delete(chosen, place, place+1)
				} else if len(chosen) < board.MaxPlanets {
					chosen = append(chosen, board.Tile(i))
				}
			}})
		}
		return items
	})
	m.stage, m.verb, m.confirm = s.alone(s.rules.Name), "done", func() {
		var hand paths.Hand
		for _, tile := range chosen {
			hand.Add(tile)
		}
		if len(chosen) == 0 && s.preview != nil || s.withPlanets(hand) {
			s.pop()
			then()
		}
	}
}

func (s *setup) askLayout() {
	m := s.previewed("{Routes} and {paths}", func() (items []item) {
		t := s.preview.Table()
		for p := range t.Planets.All() {
			for q := range (t.Planets &^ board.FirstN[board.Planet](int(p)+1)).All() {
				joined := t.Worlds[p].Routes.Has(q)
				items = append(items, item{label: t.Tile(p).Title + " to " + t.Tile(q).Title, value: s.look.tick(joined), adjust: func(int) { s.join(p, q, !joined) }})
			}
		}
		for p := range t.Planets.All() {
			n := t.Worlds[p].Paths.Len()
			items = append(items, item{label: s.say("{Paths} to %s", t.Tile(p).Title), value: fmt.Sprint(n), adjust: func(by int) {
				s.try(func(start *game.Start) { start.Setup.Paths[p] = max(0, n+by) })
			}})
		}
		return items
	})
	m.verb, m.confirm = "done", s.pop
}

// join lays or lifts a route, and leaves its planets a path for each unused slot.
func (s *setup) join(p, q board.Planet, joined bool) {
	s.try(func(start *game.Start) {
		setup := &start.Setup
		setup.Routed = true
		setup.Routes[p].Put(q, joined)
		setup.Routes[q].Put(p, joined)
		setup.Stated &^= board.Only(p) | board.Only(q)
	})
}

func (s *setup) askHome() {
	t := s.preview.Table()
	s.push(&picker{app: s.app, table: t, layout: s.layout, title: "Your home", places: placesOf(t.BaseSites(), 0), picked: func(place board.Place) {
		a, _ := place.Area()
		if s.try(func(start *game.Start) {
			start.Setup.HomeTile, start.Setup.HomeSite = t.TileOf[t.PlanetOf(a)], t.Number(a)
		}) {
			s.pop()
		}
	}})
}

// begin starts the game and saves it.
func (s *setup) begin(then func(*play)) {
	entries, err := s.session.Exec(notation.SpellMove(s.preview, &s.start))
	if s.failed(err) {
		return
	}
	s.prefs.Pack = s.pack
	s.failed(s.prefs.Save())
	p := s.newPlay(entries)
	s.show(p)
	then(p)
}

// enterPosition swaps the set-up's checklist for one that copies a game from the table.
func (p *play) enterPosition() {
	entries := []narrate.Entry{{Role: narrate.Title, Text: "Enter your game."}}
	for _, step := range []string{
		"Press %[1]s and {a area}'s key, for each that has {units} or {a base}, or is {depleted}.",
		"Press %[1]s and {a path}'s number, for each {line} and active marker. Clear the starting {lines} that have moved on.",
		"Press %[1]s and %[2]s for the round, the {points} and the {buildings}.",
	} {
		entries = append(entries, narrate.Entry{Role: narrate.Step, Text: p.Say(step, keyCorrect.label, keyTab.label)})
	}
	p.list = newChecklist(entries)
}
