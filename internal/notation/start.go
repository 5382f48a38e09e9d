package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/factions"
	"invader/internal/board"
	"invader/internal/game"
	"invader/paths"
	"invader/rules"
)

func parseStart(r *reader) rules.Move {
	m := &game.Start{}
	s := &m.Setup
	r.value("pack")
	r.values("with")
	if r.HasBoard() {
		r.seats(s)
	} else if r.line.Values("player") != nil {
		r.fail("%s has no {factions} to play; take out player=", r.Name)
	}
	seed, ok := r.seedOption("seed")
	if !ok {
		seed = game.FreshSeed()
	}
	m.Seed = seed
	if r.HasBoard() {
		r.galaxy(s)
		r.ownSide(s)
	}
	if text, ok := r.value("rounds"); ok {
		s.Rounds = r.parseInt("rounds", text, 1, board.MaxRounds)
	}
	r.options(s)
	return m
}

func (r *reader) seats(s *rules.Setup) {
	r.values("commander")
	player, ok := r.value("player")
	playable := slices.DeleteFunc(slices.Clone(r.Factions), func(f factions.Faction) bool { return !f.Playable })
	if !ok && len(playable) == 1 {
		player = playable[0].ID
	} else if !ok {
		r.fail("`new` needs the player's {faction}; add player=%s", strings.Join(r.factionIDs(), " or player="))
	}
	s.Player = r.faction(player)
	for i, name := range r.values("invaders") {
		if i == board.MaxInvaders {
			r.fail("the table seats at most %d {invaders}; name fewer", board.MaxInvaders)
			break
		}
		s.Invaders[i], s.Seated = r.faction(name), i+1
	}
}

var seats = []string{"reported", "tracked"}

// ownSide reads the player's seat, and what only the tracked one takes.
func (r *reader) ownSide(s *rules.Setup) {
	if seat, ok := r.value("seat"); ok {
		s.Tracked = r.find("seat", seat, seats) == 1
	}
	if name, ok := r.value("leader"); ok {
		f := &r.Factions[s.Player]
		s.Leader = 1 + r.find(f.ID+" leader", name, ids(f.Leaders, func(l factions.Leader) string { return l.ID }))
	}
	if name, ok := r.value("transport"); ok {
		if len(s.Tiles.Tiles()) == 0 {
			r.fail("transport= names one of the {planets} in planets=; add those")
		}
		s.Crossing = board.Planet(r.find("{planet}", name, r.tileIDs(s))).Place()
	}
	s.NoClock = !r.yesOption("clock", true)
	if !s.Tracked && (s.Leader > 0 || s.Crossing != board.Nowhere || s.NoClock) {
		r.fail("leader=, transport= and clock= are for a side that the program keeps; add seat=tracked")
	}
}

func (r *reader) tileIDs(s *rules.Setup) []string {
	return ids(s.Tiles.Tiles(), func(t board.Tile) string { return r.Tiles[t].ID })
}

func spellOwnSide(b *rules.Book, s *rules.Setup) string {
	if !s.Tracked {
		return ""
	}
	text := " seat=tracked" + option("leader", b.Factions[s.Player].Leader(s.Leader).ID)
	if far, stated := s.Crossing.Planet(); stated {
		text += option("transport", b.Tiles[s.Tiles.Tiles()[far]].ID)
	}
	if s.NoClock {
		text += " clock=no"
	}
	return text
}

func (r *reader) galaxy(s *rules.Setup) {
	r.planets(s)
	r.routes(s)
	if home, ok := r.value("home"); ok {
		name, number, _ := strings.Cut(home, ".")
		s.HomeTile = r.tile(name)
		tile := &r.Tiles[s.HomeTile]
		s.HomeSite = r.parseInt("the home's number on "+tile.ID, number, 1, len(tile.Sites))
	}
}

func (r *reader) factionIDs() []string {
	return ids(r.Factions, func(f factions.Faction) string { return f.ID })
}

func (r *reader) faction(name string) board.Faction {
	return board.Faction(r.find("{faction}", name, r.factionIDs()))
}

func (r *reader) tile(name string) board.Tile {
	return board.Tile(r.find("{planet}", name, ids(r.Tiles, func(t paths.Tile) string { return t.ID })))
}

func (r *reader) planets(s *rules.Setup) {
	for i, word := range r.values("planets") {
		if i == board.MaxPlanets {
			r.fail("the table takes at most %d {planets}; name fewer", board.MaxPlanets)
			return
		}
		name, count, stated := strings.Cut(word, ":")
		s.Tiles.Add(r.tile(name))
		if stated {
			s.Paths[i] = r.parseInt("the number of {paths}", count, 0, board.MaxPaths)
			s.Stated.Add(board.Planet(i))
		}
	}
}

func (r *reader) routes(s *rules.Setup) {
	known := r.tileIDs(s)
	for _, word := range r.values("routes") {
		s.Routed = true
		if word == "none" {
			continue
		}
		from, to, ok := strings.Cut(word, "+")
		if !ok || from == to || len(known) == 0 {
			r.fail("{a route} joins two of the {planets} in planets=; write routes=A+B,B+C")
		}
		p, q := r.find("{planet}", from, known), r.find("{planet}", to, known)
		s.Routes[p].Add(board.Planet(q))
		s.Routes[q].Add(board.Planet(p))
	}
}

func spellStart(b *game.Rules, m *game.Start) string {
	s := &m.Setup
	recipe := option("pack", quoted(b.Pack)) + option("with", quoted(b.With...)) + fmt.Sprint(" seed=", m.Seed)
	if !b.HasBoard() {
		return "new" + recipe + numberOption("rounds", s.Rounds) + spellOptions(b.Book, s)
	}
	var planets, routes []string
	tiles := s.Tiles.Tiles()
	for i, tile := range tiles {
		word := b.Tiles[tile].ID
		for q := range (s.Routes[i] &^ board.FirstN[board.Planet](i)).All() {
			routes = append(routes, word+"+"+b.Tiles[tiles[q]].ID)
		}
		if s.Stated.Has(board.Planet(i)) {
			word += fmt.Sprint(":", s.Paths[i])
		}
		planets = append(planets, word)
	}
	text := "new player=" + b.Factions[s.Player].ID + recipe + option("planets", planets...)
	if s.Routed {
		text += option("routes", cmp.Or(strings.Join(routes, ","), "none"))
	}
	if s.HomeSite > 0 {
		text += fmt.Sprintf(" home=%s.%d", b.Tiles[s.HomeTile].ID, s.HomeSite)
	}
	text += numberOption("rounds", s.Rounds) + option("commander", quoted(b.Commanders...))
	if seated := s.Invaders[:s.Seated]; !slices.Equal(seated, b.UsualInvaders(s.Player, nil)) {
		text += option("invaders", ids(seated, func(f board.Faction) string { return b.Factions[f].ID })...)
	}
	return text + spellOwnSide(b.Book, s) + spellOptions(b.Book, s)
}

// RecipeOf is the rule set that a `new` line asks for.
func RecipeOf(line Line) game.Recipe {
	return game.Recipe{
		Pack: strings.Join(line.Values("pack"), ","), With: line.Values("with"), Commanders: line.Values("commander"),
	}
}
