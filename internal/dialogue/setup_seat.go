package dialogue

import (
	"slices"
	"strings"

	"invader/factions"
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
)

// askSeat asks who keeps the player's side. By lines it also takes the next question's
// answer, and Enter deals a galaxy, so that a file of answers that names no seat needs no line for it.
func (s *setup) askSeat() error {
	d := s.d
	seat := func(id, label, about string, tracked, noBox bool) Option {
		return Option{ID: id, Label: label, About: s.say(about), Choose: func() error {
			s.last.Tracked, s.noBox, s.leader, s.ownEvents = tracked, noBox, 0, false
			return s.askGalaxy()
		}}
	}
	p := listPrompt("Who keeps your books?")
	p.Message = []Span{faint(s.say("That is your own {units}, resources and cards."))}
	p.add(
		seat("reported", "I do, on my board",
			"You play your orders on the table, and tell the program only what the {invaders} need.", false, false),
		seat("tracked", "The program does, beside my board",
			"It offers your legal orders, and lists what to move and pay.", true, false),
		seat("screen", "The program does, with no board",
			"The whole game is played here, and you need no box.", true, true))
	if s.last.Tracked && !d.style.Lines {
		p.Default = 1
		if d.Prefs.NoBox {
			p.Default = 2
		}
	}
	p.Line = s.say("%s Give 2 or 3 to have me keep them. If you do, Enter deals {a galaxy}; "+
		"or if yours is laid out already, name its {planets} in a row.", p.Title)
	if s.rules.FixesGalaxy() {
		p.Line = p.Title + " Give 2 or 3 to have me keep them. If you do, Enter starts the game."
	}
	options := p.Options
	p.read = func(answer notation.Line) error {
		if picked, err := pick(options, answer); err == nil && len(picked) == 1 {
			return options[picked[0]].Choose()
		}
		s.last.Tracked, s.noBox = false, false
		return s.readGalaxy(answer)
	}
	return d.ask(p)
}

// seated is a set-up with the choices that outlast a new deal.
func (s *setup) seated(player board.Faction) rules.Setup {
	return rules.Setup{
		Player: player, Options: s.chosenOptions(), Tracked: s.last.Tracked, Leader: s.leader, NoClock: s.ownEvents,
	}
}

// seatChoices is the lines of the galaxy's question that only a tracked side has.
func (s *setup) seatChoices() (lines []Option) {
	if s.preview == nil || !s.preview.Tracked() {
		return nil
	}
	v := narrate.VoiceOf(s.preview)
	if f := v.Faction(board.Player); len(f.Leaders) > 1 {
		now := s.start.Setup.Leader
		leader := f.Leader(now)
		lines = append(lines, Option{
			Label: "Leader", Value: plain(leader.Title), About: leader.Title + " has " + v.Group(&leader.Units) + ".",
			Adjust: func(by int) error {
				s.leader = 1 + Around(now-1, by, len(f.Leaders))
				return s.try(func(start *game.Start) { start.Setup.Leader = s.leader })
			},
		})
	}
	home := v.PlanetOf(s.start.Setup.Home(&v.Galaxy))
	if routes := slices.Collect(v.Worlds[home].Routes.All()); len(routes) > 1 && v.Transports(home) != 0 {
		now := v.Transports(home).First()
		lines = append(lines, Option{
			Label: "Transport to", Value: plain(v.Tile(now).Title),
			About: s.say("The {route} that you can cross first."),
			Adjust: func(by int) error {
				return s.try(func(start *game.Start) { start.Setup.Crossing = Cycle(routes, now, by).Place() })
			},
		})
	}
	if !s.noBox && (s.ownEvents || v.Own.Events.Kept) {
		lines = append(lines, Option{
			Label: "My own event cards", Value: Switch(s.ownEvents),
			About: "You turn the real ones, and say when " + v.Credits.EndCard + " comes.",
			Adjust: func(int) error {
				s.ownEvents = !s.ownEvents
				return s.try(func(start *game.Start) { start.Setup.NoClock = s.ownEvents })
			},
		})
	}
	for i, line := range lines {
		lines[i].Choose = func() error {
			s.d.Point(0) // so that Enter starts the game
			return line.Adjust(1)
		}
	}
	return lines
}

// seatOptions says what a typed line may add for a tracked side.
func (s *setup) seatOptions() []string {
	if !s.last.Tracked {
		return nil
	}
	var ways []string
	leaders := s.rules.Factions[s.start.Setup.Player].Leaders
	if len(leaders) > 1 {
		option := func(l factions.Leader) string { return "leader=" + l.ID }
		ways = append(ways, names.Or(names.Each(slices.Values(leaders), option)))
	}
	if s.rules.Kits[s.start.Setup.Player] != nil {
		ways = append(ways, s.say("transport=PLANET beside the {planets}"))
	}
	if !s.noBox {
		ways = append(ways, "clock=no to turn your own event cards")
	}
	if ways == nil {
		return nil
	}
	return []string{"You may add " + strings.Join(ways, "; ") + "."}
}
