package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/rules/lang"
)

// dimension is a way to sort games.
type dimension struct {
	name   string
	board  bool                   // only a pack with a board has it
	values func(*runner) []string // of the game just past; it counts under each
}

// dimensions is those that go by a fixed name. A pack adds one for each of its counters and rules.
var dimensions = []dimension{
	{"faction", true, one(func(r *runner) string { return r.table.Factions[r.now.Player].ID })},
	{"leader", true, one((*runner).leader)},
	{"galaxy", true, one((*runner).galaxy)},
	{"layout", true, one(func(r *runner) string { return strings.Join(r.planets(), ",") })},
	{"planet", true, (*runner).planets},
	{"home", true, one(func(r *runner) string { return fmt.Sprint(r.homePlanet(), ".", r.game.Setup.HomeSite) })},
	{"home-planet", true, one((*runner).homePlanet)},
	{"opening", false, func(r *runner) []string { return r.opening }},
	{"length", false, one(func(r *runner) string { return names.Count(r.now.Rounds, "round", "rounds") })},
}

func one(value func(*runner) string) func(*runner) []string {
	return func(r *runner) []string { return []string{value(r)} }
}

func (r *runner) planets() []string {
	return names.Each(slices.Values(r.now.Planets.Tiles()), func(t board.Tile) string { return r.table.Tiles[t].ID })
}

// galaxy is the same for the same planets in any order.
func (r *runner) galaxy() string { return strings.Join(slices.Sorted(slices.Values(r.planets())), ",") }

func (r *runner) leader() string {
	f := &r.table.Factions[r.now.Player]
	return cmp.Or(f.Leader(r.game.Setup.Leader).ID, f.ID+" with no leader")
}

func (r *runner) homePlanet() string { return r.table.Tiles[r.game.Setup.HomeTile].ID }

// noteOpening names the cards and rows that have come up by the end of the first turn.
func (r *runner) noteOpening() {
	r.opening = r.opening[:0]
	if r.now.Cards > 0 && r.table.HasDeck() {
		r.opening = append(r.opening, "card "+r.table.Deck.Cards[r.firstCard].ID)
	}
	for i, n := range r.fired {
		key := strings.Split(r.table.Program.Names[i], ".")
		if n > 0 && len(key) > 2 && (key[0] == "decks" || key[0] == "tables") {
			r.opening = append(r.opening, strings.Join(key[1:], "."))
		}
	}
	if len(r.opening) == 0 {
		r.opening = append(r.opening, "no card")
	}
}

func dimensionsOf(r *game.Rules) []dimension {
	all := slices.DeleteFunc(slices.Clone(dimensions), func(d dimension) bool { return d.board && !r.HasBoard() })
	p := r.Program
	for _, c := range p.Counters[len(p.Options()):] {
		all = append(all, dimension{name: c.ID, values: one(func(r *runner) string { return dealtValue(r, c) })})
	}
	for _, i := range ownRules(r) {
		if isModifier(p, i) {
			continue
		}
		all = append(all, dimension{name: p.Names[i], values: one(func(r *runner) string {
			if r.fired[i] > 0 {
				return "fired"
			}
			return "did not fire"
		})})
	}
	return all
}

// dealtValue is a counter as the game began, for each of its owners.
func dealtValue(r *runner, c *lang.Counter) string {
	r.dealt.Unpack(&r.store)
	cells := r.store[c.Cell:][:r.table.Program.Owners(c)]
	spell := func(n int16) string { return r.game.Engine.Machine().Show(c.Type, lang.Value(n)) }
	return "starts at " + strings.Join(names.Each(slices.Values(cells), spell), ",")
}

// findDimension reads a name, or several that + crosses. The pack's own words serve too.
func findDimension(r *game.Rules, text string) (dimension, error) {
	if first, rest, crossed := strings.Cut(text, "+"); crossed {
		a, errA := findDimension(r, first)
		b, errB := findDimension(r, rest)
		return cross(a, b), cmp.Or(errA, errB)
	}
	name, all := names.Fold(text), dimensionsOf(r)
	i := slices.IndexFunc(all, func(d dimension) bool { return d.name == name })
	if i < 0 {
		i = slices.IndexFunc(all, func(d dimension) bool {
			called := []string{d.name + "s", r.Words.Say("{" + d.name + "}"), r.Words.Say("{" + d.name + "s}")}
			return d.name == "faction" && name == "player" ||
				slices.ContainsFunc(called, func(word string) bool { return names.Fold(word) == name })
		})
	}
	if i >= 0 {
		return all[i], nil
	}
	if r.Program.Counter(name) != nil {
		return dimension{}, fmt.Errorf("--by %s: every game has the same; compare them with --sweep %[1]s=…", name)
	}
	known := names.Each(slices.Values(all), func(d dimension) string { return d.name })
	return dimension{}, fmt.Errorf("--by: %s has no %s; %s", r.Name, names.Quote(text), names.Suggest(name, known))
}

func cross(a, b dimension) dimension {
	return dimension{name: a.name + "+" + b.name, values: func(r *runner) (all []string) {
		for _, first := range a.values(r) {
			for _, second := range b.values(r) {
				all = append(all, first+" + "+second)
			}
		}
		return all
	}}
}

func findDimensions(r *game.Rules, by []string) (found []dimension, err error) {
	for _, text := range by {
		d, err := findDimension(r, text)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(found, func(other dimension) bool { return other.name == d.name }) {
			found = append(found, d)
		}
	}
	return found, nil
}

// sort counts the game just past under its value in each dimension.
func (r *runner) sort() {
	if r.now.Cards <= 1 {
		r.noteOpening()
	}
	game := score{Games: 1}
	if r.now.Won() {
		game.Wins = 1
	}
	for _, d := range r.dimensions {
		for _, value := range d.values(r) {
			r.by[d.name][value] = r.by[d.name][value].plus(game)
		}
	}
}

// Breakdown is the wins by the values of one dimension, the worst first.
type Breakdown struct {
	Name   string  `json:"name"`
	Values []Share `json:"values"`
}

// The ways in which a share may stand out.
const (
	harder = "harder"
	easier = "easier"
)

func breakdown(name string, scores map[string]score, whole score) Breakdown {
	b := Breakdown{name, []Share{}}
	bar := zAmong(len(scores))
	for value, s := range scores {
		share := Share{Name: value, Rate: rate(s.Wins, s.Games)}
		switch z := contrast(s, score{whole.Games - s.Games, whole.Wins - s.Wins}); {
		case z < -bar:
			share.StandsOut = harder
		case z > bar:
			share.StandsOut = easier
		}
		b.Values = append(b.Values, share)
	}
	slices.SortFunc(b.Values, func(a, b Share) int {
		x, y := a.WinRate, b.WinRate // among equals, the surest is the furthest out
		return cmp.Or(cmp.Compare(x.Value, y.Value), cmp.Compare(x.Low+x.High, y.Low+y.High),
			cmp.Compare(a.Name, b.Name))
	})
	return b
}
