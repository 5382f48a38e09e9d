package dialogue

import (
	"cmp"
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

// try makes a change to the set-up, if the game can start that way.
func (s *setup) try(change func(start *game.Start)) error {
	start, g := s.start, game.New(s.rules)
	change(&start)
	if err := g.Do(&start); err != nil {
		return err
	}
	start.Setup = g.Setup
	s.start, s.preview = start, g
	return nil
}

func (s *setup) seed() uint64 {
	if s.d.style.Seed != nil {
		return s.d.style.Seed()
	}
	return game.FreshSeed()
}

// layOut starts the layout afresh. With no planets, they are dealt.
func (s *setup) layOut(tiles ...board.Tile) error {
	return s.try(func(start *game.Start) {
		start.Seed, start.Setup = s.seed(), s.seated(start.Setup.Player)
		for _, tile := range tiles {
			start.Setup.Tiles.Add(tile)
		}
	})
}

func (s *setup) askGalaxy() error {
	if s.given != nil {
		return s.playGiven()
	}
	ask := func() error { return s.d.Ask(s.galaxyPrompt) }
	if s.d.style.Lines {
		return ask()
	}
	if err := s.layOut(); err != nil {
		return cmp.Or(s.askPlanets(ask), err)
	}
	return ask()
}

func (s *setup) galaxyPrompt() Prompt {
	d := s.d
	starts := func(then func() error) func() error { return func() error { return s.play(game.Stated{}, then) } }
	nothing := func() error { return nil }
	// After a question of its own, the default is to start again.
	asks := func(ask func() error) func() error {
		return func() error {
			d.Point(0)
			return ask()
		}
	}
	line, first := "If yours is laid out already, name", "A checklist for laying out the pieces comes first."
	if s.noBox {
		line, first = "To choose your own, name", ""
	}
	p := Prompt{
		Title: s.say("The {galaxy}"), Galaxy: s.preview, read: s.readGalaxy, Before: s.seatOptions(),
		Line: s.say("Enter deals {a galaxy}. " + line + " its {planets} in a row."),
		Options: []Option{
			option("Start the game", first, starts(nothing)),
			{ID: "layout", Label: "Deal another", Choose: func() error { return s.layOut() }},
			{
				ID: "layout", Label: s.say("Name the {planets}"), About: "For those already on your table.",
				Choose: asks(func() error { return s.askPlanets(nothing) }),
			},
			{
				ID: "layout", Label: s.say("{Routes} and {paths}"),
				Choose: asks(func() error { return d.Ask(s.layoutForm) }),
			},
			{ID: "home", Label: "Choose your home", Choose: asks(s.askHome)},
			option("Correct a tile, and start", s.say("If {a planet} of yours differs from the picture."),
				starts(d.correct)),
			option("Enter a game under way",
				s.say("Name the {planets} first. Then you enter the pieces and the score."), starts(d.enterPosition)),
		},
	}
	if s.last.Tracked { // a game under way has books that only the player knows
		p.Options = append(p.Options[:len(p.Options)-1], s.seatChoices()...)
	}
	if s.noBox {
		p.Options[0].About = ""
	}
	s.dropFixed(&p)
	return p
}

// Yield is a site's yield by its symbol.
func Yield(b *rules.Book, site paths.Site) string {
	if site.Amount == 0 {
		return "–"
	}
	return fmt.Sprint(site.Amount, b.Resources[site.Yield].Symbol)
}

func (s *setup) askPlanets(then func() error) error {
	var chosen []board.Tile
	done := func() error {
		if len(chosen) > 0 || s.preview == nil {
			if err := s.layOut(chosen...); err != nil {
				return err
			}
		}
		return cmp.Or(s.d.Back(), then())
	}
	return s.d.Ask(func() Prompt {
		p := Prompt{Kind: Form, Title: s.say("Which {planets}, in order?"), Backdrop: Alone}
		p.Accept, p.Banner = accept("done", done), s.rules.Name
		for i, tile := range s.rules.Tiles {
			var yields []string
			for _, site := range tile.Sites {
				yields = append(yields, Yield(s.rules.Book, site))
			}
			place := slices.Index(chosen, board.Tile(i))
			o := Option{Label: tile.Title, Aside: strings.Join(yields, " "), Choose: func() error {
				if place >= 0 {
					chosen = slices.Delete(chosen, place, place+1)
				} else if len(chosen) < board.MaxPlanets {
					chosen = append(chosen, board.Tile(i))
				}
				return nil
			}}
			if place >= 0 {
				o.Value = strong(fmt.Sprint("no. ", place+1))
			}
			p.add(o)
		}
		return p
	})
}

func (s *setup) layoutForm() Prompt {
	t := s.preview.Table()
	form := Prompt{Kind: Form, Title: s.say("{Routes} and {paths}"), Galaxy: s.preview}
	form.Accept = accept("done", s.d.Back)
	for p := range t.Planets.All() {
		for q := range (t.Planets &^ board.FirstN[board.Planet](int(p)+1)).All() {
			joined := t.Worlds[p].Routes.Has(q)
			toggle := func(int) error { return s.join(p, q, !joined) }
			form.add(Option{Label: t.Tile(p).Title + " to " + t.Tile(q).Title, Value: Switch(joined), Adjust: toggle})
		}
	}
	for p := range t.Planets.All() {
		n, label := t.Worlds[p].Paths.Len(), s.say("{Paths} to %s", t.Tile(p).Title)
		form.add(Option{Label: label, Value: plain(fmt.Sprint(n)), Adjust: func(by int) error {
			return s.try(func(start *game.Start) { start.Setup.Paths[p] = max(0, n+by) })
		}})
	}
	return form
}

// join lays or lifts a route, and leaves its planets a path for each unused slot.
func (s *setup) join(p, q board.Planet, joined bool) error {
	return s.try(func(start *game.Start) {
		setup := &start.Setup
		setup.Routed, setup.Crossing = true, board.Nowhere
		setup.Routes[p].Put(q, joined)
		setup.Routes[q].Put(p, joined)
		setup.Stated &^= board.Only(p) | board.Only(q)
	})
}

func (s *setup) askHome() error {
	t := s.preview.Table()
	p := areaPrompt(t, "Your home", t.BaseSites(), func(a board.Area) error {
		if err := s.try(func(start *game.Start) {
			start.Setup.HomeTile, start.Setup.HomeSite = t.TileOf[t.PlanetOf(a)], t.Number(a)
			start.Setup.Crossing = board.Nowhere
		}); err != nil {
			return err
		}
		return s.d.Back()
	})
	p.Galaxy = s.preview
	return s.d.ask(p)
}

// readGalaxy takes the planets in a line, and then the home. Options such as seed= and routes= may come with either.
func (s *setup) readGalaxy(answer notation.Line) error {
	var tiles []*paths.Tile
	for i := range s.rules.Tiles {
		tiles = append(tiles, &s.rules.Tiles[i])
	}
	known := tileNames(tiles, true)
	planets := known.join(answer.Words)
	laid := notation.Line{Words: []string{"new"}, Options: answer.Options}
	laid = laid.With("player", s.last.Player).With("planets", planets...)
	if s.last.Tracked {
		laid = laid.With("seat", "tracked")
	}
	if len(planets) == 0 || s.rules.Fixed.HomeSite > 0 {
		return s.playTyped(laid)
	}
	if _, err := notation.Parse(game.New(s.rules), laid); err != nil {
		return err
	}
	const line = "In which {area} is your {base}? Give the {planet} and the {area}'s number, as in: %s 1. " +
		"Enter leaves it to me."
	return s.d.ask(Prompt{Kind: Text, Line: s.say(line, planets[0]), read: func(home notation.Line) error {
		full := notation.Line{Words: laid.Words, Options: slices.Concat(laid.Options, home.Options)}
		return s.playTyped(full.With("home", known.join(home.Words)...))
	}})
}

func (s *setup) playTyped(line notation.Line) error {
	if recipe := notation.RecipeOf(line); recipe.Pack != "" || recipe.With != nil || recipe.Commanders != nil {
		return &rules.Refusal{What: "the rules are chosen already", Fix: "type new to choose others"}
	}
	c, err := notation.Parse(game.New(s.rules), line)
	if err != nil {
		return err
	}
	if err := s.try(func(start *game.Start) {
		*start = *c.Move.(*game.Start)
		if line.Values("seed") == nil {
			start.Seed = s.seed()
		}
		for i, chosen := range s.chosenOptions() {
			start.Setup.Options[i] = cmp.Or(start.Setup.Options[i], chosen)
		}
	}); err != nil {
		return err
	}
	return s.play(c.Luck, func() error { return nil })
}

// play starts the game, and remembers the choices.
func (s *setup) play(luck game.Stated, then func() error) error {
	d := s.d
	var begin func(luck game.Stated) error
	begin = func(luck game.Stated) error {
		if err := d.began(d.Session.Start(s.rules, game.Command{Move: &s.start, Luck: luck})); err != nil {
			return d.askLuck(err, game.New(s.rules), luck, begin)
		}
		if d.style.Lines && s.last.Tracked {
			return d.Prefs.Save()
		} else if d.style.Lines {
			return nil
		}
		d.Prefs.Pack = s.pack
		return cmp.Or(then(), d.Prefs.Save())
	}
	if s.last.Tracked {
		d.Prefs.NoBox = s.noBox
	}
	if s.noBox {
		return begin(luck)
	}
	luck.OwnDice, luck.OwnCards = d.Prefs.OwnDice, d.Prefs.PaperCards
	return begin(luck)
}

// enterPosition swaps the set-up's checklist for one that copies a game from the table.
func (d *Dialogue) enterPosition() error {
	entries := []narrate.Entry{title("Enter your game.")}
	for _, step := range []string{
		"Press `correct` and choose each {area} that has {units} or {a base}, or is {depleted}.",
		"Press `correct` and choose {a path}, for each {line} and active marker. " +
			"Clear the starting {lines} that have moved on.",
		"Press `correct` and `other` for the round, the {points} and the {buildings}.",
	} {
		entries = append(entries, narrate.Entry{Role: narrate.Step, Text: d.say(step)})
	}
	d.List = NewChecklist(entries)
	return nil
}
