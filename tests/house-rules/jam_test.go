package houserules

import (
	"flag"
	"strconv"
	"strings"
	"testing"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/event"
)

var (
	games = flag.Int("games", 300, "how many games to measure jams in")
	seed  = flag.Int("seed", 700_000, "the first one's seed")
	with  = flag.String("with", "", "more overlays to measure with, parted by commas")
)

const (
	strandedRound = 6
	firstLate     = 5
)

type share struct{ part, whole int }

func (s *share) count(n int, counts bool) {
	s.whole += n
	if counts {
		s.part += n
	}
}

func (s share) percent() float64 { return 100 * float64(s.part) / float64(s.whole) }

// jam listens for three measures. They go by where things stand, and not by what a rule might later do.
// The front is the planets where the player has units or a base.
type jam struct {
	rules.Table
	stranded share // of figures at round 6's regroup, those neither at the front nor on a path onto it
	idle     share // of orders from round 5, those that built, moved, raised, placed and depleted nothing
	shutOut  share // of invaders at that regroup, those with nothing at the front, and no own or free path onto it
	ordering bool  // a late order has done nothing yet
	won      share // of games
}

func (j *jam) Hear(ev *event.Event) {
	switch ev.Kind {
	case event.Ordered:
		j.ordering = j.Round >= firstLate
		if j.ordering {
			j.idle.count(1, true)
		}
	case event.Built, event.Morphed, event.Fused, event.BasePlaced, event.Sent, event.Raised, event.Depleted:
		if j.ordering && ev.Side.Invades() {
			j.ordering = false
			j.idle.part--
		}
	case event.CardDrawn:
		j.ordering = false
	case event.Regrouped:
		if j.Round == strandedRound {
			j.survey()
		}
	}
}

func (j *jam) survey() {
	front := j.PlanetsOf(j.Presence(board.Player))
	var ways board.Paths
	for planet := range front.All() {
		ways |= j.Worlds[planet].Paths
	}
	for side := range j.Sides.All() {
		for a := range j.Garrisons(side).All() {
			j.stranded.count(j.Garrison(a).Len(), !front.Has(j.PlanetOf(a)))
		}
		for p := range j.Lined(side).All() {
			j.stranded.count(j.Line(p).Len(), !ways.Has(p))
		}
		j.shutOut.count(1, j.Presence(side)&j.AreasOf(front) == 0 && ways&^j.AlliedPaths(side) == 0)
	}
}

func measure(t *testing.T, overlays string) *jam {
	t.Helper()
	g := load(t, game.Recipe{With: strings.FieldsFunc(overlays, func(r rune) bool { return r == ',' })})
	j := &jam{Table: g.Table()}
	g.Listen(j)
	for i := range *games {
		begin(t, g, *seed+i)
		if err := g.Do(&game.Autoplay{}); err != nil {
			t.Fatal(err)
		}
		j.won.count(1, g.Won())
	}
	t.Logf("with %q: stranded %.1f%% of %d, idle %.1f%% of %d, no way in %.1f%% of %d; the player wins %.1f%%",
		overlays, j.stranded.percent(), j.stranded.whole, j.idle.percent(), j.idle.whole,
		j.shutOut.percent(), j.shutOut.whole, j.won.percent())
	return j
}

// begin starts a game, with the factions taking turns as the player's.
func begin(t *testing.T, g *game.Game, seed int) {
	t.Helper()
	var playable []string
	for _, f := range g.Rules.Factions {
		if f.Playable {
			playable = append(playable, f.ID)
		}
	}
	c, err := notation.Parse(g, notation.Line{Words: []string{"new"}, Options: []notation.Option{
		{Key: "player", Values: []string{playable[seed%len(playable)]}},
		{Key: "seed", Values: []string{strconv.Itoa(seed)}},
	}})
	if err == nil {
		err = g.Apply(c)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestRelentlessEndsTheJams(t *testing.T) {
	usual, relentless := measure(t, *with), measure(t, *with+",relentless")
	for _, m := range []struct {
		name          string
		without, with share
		most          float64
	}{
		{"stranded figures", usual.stranded, relentless.stranded, 64.0 / 3},
		{"idle late orders", usual.idle, relentless.idle, 10},
		{"invaders with no way in", usual.shutOut, relentless.shutOut, 14.0 / 3},
	} {
		if most := min(m.most, m.without.percent()/2); !(m.with.percent() < most) {
			t.Errorf("%s are %.1f%%; want under %.1f%%", m.name, m.with.percent(), most)
		}
	}
}
