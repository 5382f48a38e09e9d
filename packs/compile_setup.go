package packs

import (
	"slices"
	"strconv"
	"strings"

	"invader/dice"
	"invader/factions"
	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/tomlfile"
)

type setupFile struct {
	tomlfile.At
	Player   ref   `key:"player" doc:"The one faction that the player may take."`
	Invaders []ref `key:"invaders" range:"1,5" doc:"The only factions that invade."`
	Planets  []ref `key:"planets" range:"1,16" doc:"The galaxy, in a row, each as NAME or NAME:PATHS."`
	Routes   []ref `key:"routes" range:"1,120" doc:"Its routes, each as NAME+NAME, if it is not a row."`
	Home     ref   `key:"home" doc:"The player's home, as PLANET.NUMBER."`
	Rounds   int   `key:"rounds" range:"0,100" doc:"The round whose regroup ends the game, which End cards then do not; 0 for none."`
}

// compileSetup comes last, as it tries the set-up on the finished book.
func (c *compiler) compileSetup() {
	file := &c.file.Setup
	if file.Rounds > 0 {
		c.Fixed.Rounds, c.UsualRounds = file.Rounds, file.Rounds
	}
	if !file.Given() || len(c.Problems) > 0 {
		return
	}
	if !c.HasBoard() {
		for _, key := range slices.DeleteFunc(file.Keys(), func(key string) bool { return key == "rounds" }) {
			c.Add(file.Key(key), "a game with no board has no %s; take it out, or use [options]", key)
		}
		return
	}
	c.fixGalaxy(file)
	for f := range c.Factions {
		if !c.Factions[f].Playable || len(c.Problems) > 0 {
			continue
		}
		trial := c.Fixed
		trial.Player = board.Faction(f)
		if err := c.Settle(&trial, new(dice.Stream)); err != nil {
			c.Add(file.At, "%s", strings.ReplaceAll(err.Error(), "planets=", "planets = "))
		}
	}
}

// fixSeats keeps the other factions out of the seats that the set-up names.
func (c *compiler) fixSeats(file *setupFile) {
	if len(c.Problems) > 0 {
		return
	}
	only := func(named []ref, may func(*factions.Faction) *bool, role string) {
		var kept []int
		for _, name := range named {
			i, ok := c.find(c.factions, name)
			if ok && !*may(&c.Factions[i]) {
				c.Add(name.At, "%s cannot be %s; name another faction", name.ID, role)
			}
			kept = append(kept, i)
		}
		for i := range c.Factions {
			*may(&c.Factions[i]) = slices.Contains(kept, i)
		}
	}
	if file.Player.Given() {
		only([]ref{file.Player}, func(f *factions.Faction) *bool { return &f.Playable }, "played")
	}
	if file.Invaders == nil {
		return
	}
	only(file.Invaders, func(f *factions.Faction) *bool { return &f.Invades }, "an invader")
	for i := range c.Factions {
		c.Factions[i].Playable = c.Factions[i].Playable && !c.Factions[i].Invades
	}
	if !slices.ContainsFunc(c.Factions, func(f factions.Faction) bool { return f.Playable }) {
		c.Add(file.Invaders[0].At, "the player's faction cannot invade too; take it out of invaders")
	}
}

func (c *compiler) fixGalaxy(file *setupFile) {
	fixed, box := &c.Fixed, indexOf("planet", c.file.Planets)
	part := func(whole ref, name string) ref {
		whole.ID = names.Fold(strings.Trim(name, "- "))
		return whole
	}
	laid := index{what: "planet of this set-up", places: map[string]int{}}
	for i, planet := range file.Planets {
		name, count, stated := strings.Cut(planet.ID, ":")
		tile, ok := c.find(box, part(planet, name))
		if !ok {
			return
		}
		fixed.Tiles.Add(board.Tile(tile))
		laid.ids, laid.places[box.ids[tile]] = append(laid.ids, box.ids[tile]), i
		if stated {
			fixed.Paths[i] = c.numberIn(planet, count, "the number of paths", 0, board.MaxPaths)
			fixed.Stated.Add(board.Planet(i))
		}
	}
	for _, route := range file.Routes {
		from, to, joins := strings.Cut(route.ID, "+")
		if !joins || from == to || file.Planets == nil {
			c.Add(route.At, `a route joins two of setup.planets; write it as "NAME+NAME"`)
			continue
		}
		p, _ := c.find(laid, part(route, from))
		q, _ := c.find(laid, part(route, to))
		fixed.Routed = true
		fixed.Routes[p].Add(board.Planet(q))
		fixed.Routes[q].Add(board.Planet(p))
	}
	name, number, _ := strings.Cut(file.Home.ID, ".")
	if tile, ok := c.find(box, part(file.Home, name)); ok {
		fixed.HomeTile = board.Tile(tile)
		fixed.HomeSite = c.numberIn(file.Home, number, "the home's area", 1, len(c.Tiles[tile].Sites))
	}
}

// numberIn reads the number that is part of a name, in which a space has become a hyphen.
func (c *compiler) numberIn(whole ref, text, what string, low, high int) int {
	n, err := strconv.Atoi(strings.TrimPrefix(text, "-"))
	if err != nil || n < low || n > high {
		c.Add(whole.At, "%s in %s is no number from %d to %d; give one", what, names.Quote(whole.ID), low, high)
		return low
	}
	return n
}
