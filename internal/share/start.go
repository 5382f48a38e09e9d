package share

import (
	"cmp"
	"math"

	"invader/internal/board"
	"invader/internal/game"
	"invader/paths"
	"invader/rules"
)

// start writes or reads the seed and the set-up. What is rare comes last, where it costs nothing if unused.
// Whatever is read lies within the rules' own ranges.
func (d *digits) start(g *Game) {
	r, s := g.Rules, &g.Start.Setup
	if d.flag(g.Start.Seed >= game.FreshSeeds) {
		high, low := g.Start.Seed>>32, g.Start.Seed&math.MaxUint32
		below(d, &high, 1<<32)
		below(d, &low, 1<<32)
		g.Start.Seed = high<<32 | low
	} else {
		below(d, &g.Start.Seed, game.FreshSeeds)
	}
	if r.HasBoard() {
		below(d, &s.Player, uint64(len(r.Factions)))
		s.Tracked = d.flag(s.Tracked)
	}
	if s.Tracked {
		below(d, &s.Leader, uint64(len(r.Factions[s.Player].Leaders)+1))
	}
	d.options(r, s)
	if r.HasBoard() {
		d.galaxy(r, s)
		d.seats(g)
	}
	below(d, &s.Rounds, board.MaxRounds+1)
}

func (d *digits) options(r *game.Rules, s *rules.Setup) {
	for i, o := range r.Program.Options() {
		if d.flag(s.Options[i].Chosen) {
			above := int(s.Options[i].Value) - int(o.Min)
			below(d, &above, uint64(o.Max-o.Min)+1)
			s.Options[i] = rules.Option{Chosen: true, Value: int16(above + int(o.Min))}
		}
	}
}

func (d *digits) galaxy(r *game.Rules, s *rules.Setup) {
	if d.flag(s.HomeSite > 0) {
		below(d, &s.HomeTile, uint64(len(r.Tiles)))
		site := s.HomeSite - 1
		below(d, &site, uint64(len(r.Tiles[s.HomeTile].Sites)))
		s.HomeSite = site + 1
	}
	tiles := list(d, s.Tiles.Tiles(), board.MaxPlanets, len(r.Tiles))
	s.Tiles = paths.Hand{}
	for _, tile := range tiles {
		s.Tiles.Add(tile)
	}
	if !d.flag(s.Stated != 0) {
		return
	}
	s.Stated, s.Routed = board.FirstN[board.Planet](len(tiles)), true
	for p := range s.Stated.All() {
		small(d, &s.Paths[p])
		s.Paths[p] = min(s.Paths[p], board.MaxPaths)
		for q := range p {
			joined := d.flag(s.Routes[p].Has(q))
			s.Routes[p].Put(q, joined)
			s.Routes[q].Put(p, joined)
		}
	}
}

func (d *digits) seats(g *Game) {
	s := &g.Start.Setup
	if s.Tracked {
		s.NoClock = d.flag(s.NoClock)
		if far, stated := s.Crossing.Planet(); d.flag(stated) {
			planets := cmp.Or(len(s.Tiles.Tiles()), len(g.Rules.Fixed.Tiles.Tiles()), g.Rules.Deal.Planets)
			below(d, &far, uint64(planets))
			s.Crossing = far.Place()
		}
	}
	g.Paths = list(d, g.Paths, board.MaxInvaders, board.MaxPaths)
	s.Seated = copy(s.Invaders[:], list(d, s.Invaders[:s.Seated], board.MaxInvaders, len(g.Rules.Factions)))
}

// list writes or reads at most so many values, each below base, and gives them.
func list[T whole](d *digits, values []T, most, base int) (all []T) {
	for len(all) < most && d.flag(len(all) < len(values)) {
		var value T
		if len(all) < len(values) {
			value = values[len(all)]
		}
		below(d, &value, uint64(base))
		all = append(all, value)
	}
	return all
}
