package dialogue

import (
	"cmp"
	"fmt"
	"slices"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/paths"
	"invader/rules"
	"invader/rules/event"
)

// correct opens the board for changing any fact in place.
func (d *Dialogue) correct() error {
	v := d.Voice
	p := placePrompt(v.Table, "Look or correct", placesOf(v.Areas, v.Paths), func(place board.Place) error {
		if a, ok := place.Area(); ok {
			return d.Ask(func() Prompt { return d.areaForm(a) })
		}
		path, _ := place.Path()
		return d.Ask(func() Prompt { return d.pathForm(path) })
	})
	label := d.say("score, {buildings}…")
	if d.ledgerLines() != nil {
		label = d.say("counters, score, {buildings}…")
	}
	p.offer(Other, label, label, func() error { return d.Ask(d.gameForm) })
	return d.ask(p)
}

// amend makes a fact true, and stays on the form that asked.
func (d *Dialogue) amend(fact notation.Settable) error { return d.amendAt(len(d.open), fact) }

// finishForm makes a form's fact true and closes the form. If the fact is refused, the form stays.
func (d *Dialogue) finishForm(fact notation.Settable) error { return d.amendAt(len(d.open)-1, fact) }

func (d *Dialogue) amendAt(depth int, fact notation.Settable) error {
	return d.play(&notation.Set{Fact: fact}, func(entries []narrate.Entry) error {
		d.Notice, d.open = entries[0].Text, d.open[:depth]
		if d.Fight != nil && d.needsMuster() {
			return d.tell(entries)
		}
		return nil
	})
}

// toggle is a line that makes a fact true.
func (d *Dialogue) toggle(label string, on bool, fact notation.Settable) Option {
	return Option{Label: label, Value: Switch(on), Choose: func() error { return d.amend(fact) }}
}

// sideLine is a line that asks for one of some sides, or for nobody.
func (d *Dialogue) sideLine(
	what string,
	now board.Side,
	sides board.Set[board.Side],
	set func(board.Side) error,
) Option {
	choose := func(side board.Side) func() error { return func() error { return cmp.Or(d.Back(), set(side)) } }
	options := []Option{option("Nobody", "", choose(board.Nobody))}
	for side := range sides.All() {
		name := d.name(side)
		options = append(options, Option{Label: name.Text, Badge: name.Badge, Choose: choose(side)})
	}
	what = d.say(what)
	ask := func() error { return d.choose("Whose "+what+"?", "", options...) }
	return Option{Label: names.Capital(what), Value: d.name(now), Choose: ask}
}

// numberLine is a line for a number that is set at once. Choosing it asks for the number.
func (d *Dialogue) numberLine(label string, n int, fact func(n int) notation.Settable) Option {
	return d.numberWithin(label, n, 0, board.MaxPoints, fact)
}

func (d *Dialogue) numberWithin(label string, n, low, high int, fact func(n int) notation.Settable) Option {
	p := Prompt{Kind: Number, Title: label + ": ", Low: low, High: high, Type: func(text string) error {
		n, ok := number(text, low, high)
		if !ok {
			return notANumber(text, low, high)
		}
		return d.finishForm(fact(n))
	}}
	return Option{
		Label: label, Value: plain(fmt.Sprint(n)), Choose: func() error { return d.ask(p) },
		Adjust: func(by int) error { return d.amend(fact(max(low, n+by))) },
	}
}

func (d *Dialogue) areaForm(a board.Area) Prompt {
	v := d.Voice
	everyone, planet := v.Sides|board.Only(board.Player), v.PlanetOf(a)
	depletion := [...]string{rules.Fresh: "no", rules.PartlyDepleted: "partly", rules.FullyDepleted: "yes"}
	p := Prompt{Title: v.ShortArea(a), Options: []Option{
		d.sideLine(
			"{units}",
			v.Occupant(a),
			everyone,
			func(side board.Side) error { return d.correctGarrison(a, side) },
		),
		d.sideLine("{base}", v.Base(a), everyone, func(side board.Side) error {
			return d.amend(&notation.BaseFact{Area: a, Side: side})
		}),
		{
			Label: d.say("{Depleted}"), Value: plain(depletion[v.Depletion(a)]),
			Adjust: func(by int) error { return d.amend(d.stepDepletion(a, by)) },
		},
	}}
	p.add(d.siteLines(a)...)
	for to := range (v.Planets &^ board.Only(planet)).All() {
		joined := v.Worlds[planet].Routes.Has(to)
		fact := &notation.RouteFact{From: planet, To: to, Joined: !joined}
		p.add(d.toggle(d.say("{Route} to %s", v.Tile(to).Title), joined, fact))
	}
	if held := v.Cards.Has(a); v.ResourceCards && (held || v.Carded().Has(a)) {
		p.add(d.toggle("You have its resource card", held, &notation.IncomeFact{Area: a, Held: !held}))
	}
	return p
}

// siteLines correct what is printed on a tile.
func (d *Dialogue) siteLines(a board.Area) []Option {
	resources, site := d.Voice.Resources, d.Voice.Site(a)
	line := func(label, value string, change func(s *paths.Site, by int)) Option {
		const about = "If your tile differs from the pack's."
		return Option{Label: label, Value: plain(value), About: about, Adjust: func(by int) error {
			fact := &notation.SiteFact{Area: a, Site: site}
			change(&fact.Site, by)
			return d.amend(fact)
		}}
	}
	return []Option{
		line("Yields", resources[site.Yield].Title, func(s *paths.Site, by int) {
			s.Yield = board.Resource(Around(int(s.Yield), by, len(resources)))
		}),
		line("Amount", fmt.Sprint(site.Amount), func(s *paths.Site, by int) {
			s.Amount = uint8(max(0, min(int(s.Amount)+by, paths.MaxAmount)))
		}),
		line("Limit", fmt.Sprint(site.Limit), func(s *paths.Site, by int) {
			s.Limit = uint8(max(1, min(int(s.Limit)+by, board.MaxAreaLimit)))
		}),
		line("Admits", site.Admits.String(), func(s *paths.Site, by int) {
			s.Admits = Cycle([]board.Layer{board.AnyLayer, board.Ground, board.Flying}, s.Admits, by)
		}),
	}
}

func (d *Dialogue) correctGarrison(a board.Area, side board.Side) error {
	if side == board.Nobody {
		return d.amend(&notation.AreaFact{Area: a})
	}
	v, fact := d.Voice, notation.AreaFact{Area: a, Side: side}
	if side == v.Occupant(a) {
		fact.Units = *v.Garrison(a)
	}
	return d.Ask(func() Prompt {
		p, done := d.forcePrompt(v.ShortArea(a), &fact.Units, d.admitted(side, a), v.Limit(a)), fact
		if fact.Units.Len() == 0 && side.Invades() { // only the player's units may be unlisted
			done.Side = board.Nobody
		}
		p.Accept = accept("done", func() error { return d.finishForm(&done) })
		return p
	})
}

func (d *Dialogue) pathForm(path board.Path) Prompt {
	v := d.Voice
	p := Prompt{Title: names.Capital(v.Path(path))}
	correct := func(side board.Side) error { return d.correctLine(path, side) }
	p.add(d.sideLine("{line}", v.Liner(path), v.Sides, correct))
	if v.Line(path).Len() > 1 {
		p.add(option(d.say("Reorder the {line}"), "", func() error { return d.reorder(path) }))
	}
	for side := range v.Sides.All() {
		fact := &notation.ActiveFact{Side: side, Path: path}
		p.add(d.toggle("Active for "+v.Side(side), v.Seats[side].Active == path, fact))
	}
	return p
}

func (d *Dialogue) correctLine(path board.Path, side board.Side) error {
	if side == board.Nobody {
		return d.amend(&notation.LineFact{Path: path})
	}
	v, fact := d.Voice, notation.LineFact{Path: path, Side: side}
	if side == v.Liner(path) {
		fact.Units = *v.Line(path)
	}
	return d.Ask(func() Prompt {
		f, done := v.Faction(side), fact
		p := d.forcePrompt(names.Capital(v.Path(path)), &fact.Units, f.Units, v.LineLimit(side))
		p.Message = message("From the front: " + v.Force(fact.Units.Units()) + ".")
		if fact.Units.Len() == 0 {
			p.Message, done.Side = message("From the front: nothing."), board.Nobody
		}
		p.Accept = accept("done", func() error { return d.finishForm(&done) })
		return p
	})
}

// reorder opens a form that moves the units of a line.
func (d *Dialogue) reorder(path board.Path) error {
	v := d.Voice
	fact := &notation.LineFact{Path: path, Side: v.Liner(path), Units: *v.Line(path)}
	line := &fact.Units
	return d.Ask(func() Prompt {
		p := Prompt{
			Kind: Form, Title: d.say("Reorder {path} %d", int(path)+1),
			Message: message(d.say("Choosing {a unit} sends it to the front, and ←→ move it one place.")),
			Accept:  accept("done", func() error { return d.finishForm(fact) }),
		}
		for i, u := range line.Units() {
			move := func(by int) error {
				to := max(0, min(i+by, line.Len()-1))
				line.Insert(to, line.Take(i))
				d.Point(to)
				return nil
			}
			p.add(Option{Label: v.Units[u].Title, Choose: func() error { return move(-i) }, Adjust: move})
		}
		p.Options[0].Value = plain("front")
		return p
	})
}

// offerReorder offers that form while the checklist has units returning to a line (A10).
func (d *Dialogue) offerReorder(p *Prompt) {
	for _, e := range slices.Backward(d.List.Entries) {
		if e.Event != event.Retreated {
			continue
		}
		if path, ok := d.PlaceOf(e.To).Path(); ok && d.Voice.Line(path).Len() > 1 {
			p.offer(Reorder, d.say("reorder {line}"), d.say("reorder {line}"), func() error { return d.reorder(path) })
			return
		}
	}
}

func (d *Dialogue) gameForm() Prompt {
	v := d.Voice
	count := func(label string, c notation.Counter, n int) Option {
		return d.numberLine(label, n, func(n int) notation.Settable { return &notation.CountFact{Counter: c, N: n} })
	}
	p := Prompt{Title: "Correct", Options: append(d.ownLines(), d.ledgerLines()...)}
	if v.HasBoard() {
		p.add(count(d.say("{Points}"), notation.Points, v.Score))
	}
	p.add(count("Round", notation.Round, v.Round))
	if v.HasBoard() || v.OrdersPerRound > 1 {
		p.add(count(names.Capital(d.turnName())+"s this round", notation.Dealt, v.Dealt))
	}
	if v.HasBoard() {
		p.add(count("End cards played", notation.Ends, v.Ends))
	}
	p.add(count("Last round, or 0", notation.LastRound, v.LastRound))
	if v.Shields {
		p.add(d.toggle(d.say("{Shield}"), v.Shield, &notation.ShieldFact{On: !v.Shield}))
	}
	for side := range v.Sides.All() {
		for i, b := range v.Faction(side).Buildings {
			p.add(d.numberLine(v.Side(side)+" "+b.Title, int(v.Seats[side].Levels[i]), func(n int) notation.Settable {
				return &notation.BuildingFact{Side: side, Building: board.Building(i), Level: n}
			}))
		}
	}
	p.add(d.seatLines()...)
	p.add(option("Any other fact…", "", d.asksCommand("set ")))
	return p
}
