package rules

import (
	"slices"

	"invader/dice"
	"invader/internal/board"
	"invader/paths"
	"invader/rules/event"
	"invader/rules/lang"
)

// Setup is the choices that start a game. Settle fills in what is left out.
type Setup struct {
	Player    board.Faction
	Invaders  [board.MaxInvaders]board.Faction
	Seated    int
	Commanded board.Set[board.Side]

	Tiles  paths.Hand
	Paths  [board.MaxPlanets]int           // for the planets in Stated
	Stated board.Planets                   // the rest have a path for each unused slot
	Routes [board.MaxPlanets]board.Planets // if Routed; otherwise a row
	Routed bool

	HomeTile board.Tile
	HomeSite int // from 1; 0 to have it dealt
	Rounds   int
	Options  [lang.MaxOptions]Option // in the pack's order

	Tracked  bool        // the program keeps the player's side
	Leader   int         // from 1; 0 to have one dealt
	Crossing board.Place // the planet that the first transport leads to, if the player says
	NoClock  bool        // the program keeps no event deck

	Active [board.MaxSides]board.Path // what Start picked
}

// Option is what was chosen for one of the pack's options, if anything.
type Option struct {
	Chosen bool
	Value  int16
}

// Settle completes a set-up from the seed, and refuses one that cannot be played (S1, S2).
func (b *Book) Settle(s *Setup, luck *dice.Stream) error {
	if err := b.fix(s); err != nil || !b.HasBoard() {
		return err
	}
	if err := b.seat(s); err != nil {
		return err
	}
	if len(s.Tiles.Tiles()) == 0 {
		var kept paths.Hand
		if s.HomeSite > 0 {
			kept.Add(s.HomeTile)
		}
		hand, ok := b.Deal.From(b.Tiles, kept, luck)
		if !ok {
			return b.Refuse(NoDeal)
		}
		s.Tiles = hand
	}
	tiles := s.Tiles.Tiles()
	for i, tile := range tiles {
		if !s.Routed {
			s.Routes[i] = board.Only(board.Planet(i))<<1 | board.Only(board.Planet(i))>>1
			s.Routes[i] &= board.FirstN[board.Planet](len(tiles))
		}
		if !s.Stated.Has(board.Planet(i)) {
			s.Paths[i] = b.Tiles[tile].FreeSlots(s.Routes[i].Len())
		}
	}
	s.Stated = board.FirstN[board.Planet](len(tiles))
	var g paths.Galaxy
	if err := b.lay(s, &g); err != nil {
		return err
	}
	if err := b.settleHome(s, &g, luck); err != nil {
		return err
	}
	if far, stated := s.Crossing.Planet(); stated && !g.Worlds[g.PlanetOf(s.Home(&g))].Routes.Has(far) {
		return b.Refuse(NoCrossing, b.Tiles[tiles[far]].ID)
	}
	return nil
}

// UsualInvaders appends the factions that invade unless the player names others (S1).
func (b *Book) UsualInvaders(player board.Faction, seated []board.Faction) []board.Faction {
	for f := range b.Factions {
		if board.Faction(f) != player && b.Factions[f].Invades && len(seated) < b.Invaders {
			seated = append(seated, board.Faction(f))
		}
	}
	return seated
}

func (b *Book) seat(s *Setup) error {
	if !b.Factions[s.Player].Playable {
		return b.Refuse(OnlyInvades, b.Factions[s.Player].ID)
	}
	if s.Seated == 0 {
		s.Seated = len(b.UsualInvaders(s.Player, s.Invaders[:0]))
	}
	if s.Seated == 0 {
		return b.Refuse(NoInvader)
	}
	seated := s.Invaders[:s.Seated]
	slices.Sort(seated)
	for i, f := range seated {
		if f == s.Player || !b.Factions[f].Invades || i > 0 && f == seated[i-1] {
			return b.Refuse(BadInvader, b.Factions[f].ID)
		}
	}
	return nil
}

// lay puts a settled set-up's planets on an empty table.
func (b *Book) lay(s *Setup, g *paths.Galaxy) error {
	tiles := s.Tiles.Tiles()
	for i, tile := range tiles {
		if slices.Index(tiles, tile) < i {
			return b.Refuse(PlanetTwice, b.Tiles[tile].ID)
		}
		if !g.Lay(tile, b.Tiles[tile].Sites, s.Paths[i]) {
			return b.Refuse(TableFull, board.MaxAreas, board.MaxPaths)
		}
		g.Worlds[i].Routes = s.Routes[i]
	}
	switch {
	case g.Conquest == 0:
		return b.Refuse(NoPoints)
	case g.Paths.Len() < s.Seated:
		return b.Refuse(TooFewPaths,
			s.Seated, s.Seated, g.Paths.Len(), b.Tiles[tiles[0]].ID, s.Seated)
	}
	return nil
}

func (b *Book) settleHome(s *Setup, g *paths.Galaxy, luck *dice.Stream) error {
	homes := g.Admitting(board.Ground)
	if homes == 0 {
		return b.Refuse(NoGround)
	}
	if s.HomeSite == 0 {
		if scoring := homes & g.Conquest; scoring != 0 {
			homes = scoring
		}
		home := board.Area(luck.Bit(uint64(homes)))
		s.HomeTile, s.HomeSite = g.TileOf[g.PlanetOf(home)], g.Number(home)
		return nil
	}
	id := b.Tiles[s.HomeTile].ID
	if !slices.Contains(s.Tiles.Tiles(), s.HomeTile) {
		return b.Refuse(HomeElsewhere, id)
	}
	if !homes.Has(s.Home(g)) {
		return b.Refuse(HomeAloft, id, s.HomeSite)
	}
	return nil
}

// Home is the player's home in a settled set-up's galaxy.
func (s *Setup) Home(g *paths.Galaxy) board.Area {
	return g.Worlds[slices.Index(s.Tiles.Tiles(), s.HomeTile)].Areas.First() + board.Area(s.HomeSite-1)
}

// noPath is the active path of an invader that has yet to pick one.
const noPath board.Path = board.MaxPaths

// Clear empties the table, and lays out a settled set-up's galaxy and seats with no pieces.
func (e *Engine) Clear(s *Setup) error {
	t := e.Table
	e.Position = Position{}
	e.Round, e.LastRound, e.Undrawn = 1, s.Rounds, dice.FullDeck(len(t.Deck.Cards))
	e.deal(s)
	if !t.HasBoard() {
		return nil
	}
	t.Seats[board.Player] = Seat{Faction: s.Player, Stock: t.Factions[s.Player].OpeningStock(t.Colours)}
	for i, f := range s.Invaders[:s.Seated] {
		side := board.FirstInvader + board.Side(i)
		t.Sides.Add(side)
		t.Seats[side] = Seat{
			Faction: f, Active: noPath, Commanded: s.Commanded.Has(side),
			Stock: t.Factions[f].OpeningStock(t.InvaderColours),
		}
	}
	e.reach(GameBegins, board.Nobody)
	return t.lay(s, &t.Galaxy)
}

// Start begins a game from a settled set-up (S3 to S5).
func (e *Engine) Start(s *Setup) error {
	if err := e.Clear(s); err != nil {
		return err
	}
	if e.HasBoard() {
		e.setOut(s)
	} else {
		e.Emit(event.Event{Kind: event.Started})
	}
	e.LineUp(&s.Active)
	return nil
}

func (e *Engine) setOut(s *Setup) {
	home := s.Home(&e.Galaxy)
	e.SetBase(home, board.Player)
	e.Occupy(home, board.Player, &board.Force{})
	e.Cards = e.Around(home) & e.Carded()
	if s.Tracked {
		e.track(s)
	}
	e.Emit(event.Event{Kind: event.Started, Rule: event.S5, Also: event.Rules{event.S1, event.S2}, To: home.Place()})
	if s.Tracked {
		e.setOutOwn(s, home)
	}
}

// LiningUp tells whether an invader has yet to pick its first path.
func (p *Position) LiningUp(side board.Side) bool { return p.Seats[side].Active == noPath }

// LineUp has each such invader pick its path (S3), notes those, and goes on to the first round.
func (e *Engine) LineUp(picked *[board.MaxSides]board.Path) {
	for side := range e.Sides.All() {
		if !e.LiningUp(side) {
			continue
		}
		start := &e.Faction(side).Start
		e.reach(LineBegins, side)
		path := e.pickPath(event.S3, side, e.Paths&^e.AllLined())
		e.Seats[side].Active, picked[side] = path, path
		for _, u := range start.Units() {
			e.Take(e.Stock(side), u)
		}
		e.SetLine(path, side, start)
		e.Emit(event.Event{
			Kind: event.LinedUp, Rule: event.S3, Also: event.Rules{event.S4}, Side: side, To: path.Place(),
			Units: *start,
		})
	}
	e.fire(lang.OnSetup, SettingUp)
	e.Resume()
}
