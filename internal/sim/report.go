package sim

import (
	"slices"
	"strconv"
	"time"

	"invader/internal/game"
	"invader/rules"
	"invader/rules/event"
)

// Report is what a batch found. Only its Speed depends on the machine and the workers.
type Report struct {
	Seed        uint64  `json:"seed"`
	First       int     `json:"first_game"`
	Skill       string  `json:"skill"`
	Interrupted bool    `json:"interrupted,omitempty"`
	Summary             // of the first variant
	Others      []Other `json:"compared,omitempty"`
	Speed       Speed   `json:"-"`
}

// Other is a variant beside the first.
type Other struct {
	Difference Estimate `json:"difference"` // its win rate less the first's
	Summary
}

// Speed is how fast a batch went, all variants together.
type Speed struct {
	Elapsed      time.Duration
	Workers      int
	Games, Steps int64
}

// Summary is one variant's games.
type Summary struct {
	Name string `json:"name"`
	game.Recipe
	Rate
	Cards      int64 `json:"cards"`
	Steps      int64 `json:"steps"`
	Battles    int64 `json:"battles"`
	Orders     int64 `json:"invader_orders"`
	IdleOrders int64 `json:"idle_orders"`

	Factions    []Share `json:"by_faction"`
	Planets     []Share `json:"by_planet"` // of the games that had it on the table
	Endings     []Count `json:"endings"`
	Rounds      []Round `json:"rounds"`
	MeanDecided float64 `json:"mean_decided_round"`
	Built       []Count `json:"units_built"`
	Bought      []Count `json:"units_bought"`
	Nothings    []Count `json:"nothing_happened"` // by cause
	Events      []Count `json:"events"`
	Rules       []Count `json:"rules"`
	Tables      []Table `json:"tables"`
	Never       Never   `json:"never_fired"`

	FirstAttack float64 `json:"mean_first_attack_round"` // of the games in which the player was attacked
	Depleted    float64 `json:"mean_areas_depleted"`
	Bases       float64 `json:"mean_invader_bases"` // at the end

	// With headquarters.
	Missions   []Mission   `json:"missions,omitempty"`
	Aftermaths []Aftermath `json:"aftermaths,omitempty"`
	Results    []Count     `json:"operation_results,omitempty"`
	Journal    []Count     `json:"journal,omitempty"`

	Broken int64   `json:"broken_games"`
	Breaks []Break `json:"breaks,omitempty"` // the first few

	book         *rules.Book
	headquarters bool
}

// Rate is how often the player won some games.
type Rate struct {
	Games   int64    `json:"games"`
	Wins    int64    `json:"player_wins"`
	WinRate Estimate `json:"win_rate"`
}

func rate(wins, games int64) Rate { return Rate{games, wins, wilson(wins, games)} }

// Share is the Rate of the games with one faction or planet.
type Share struct {
	Name string `json:"name"`
	Rate
}

// Count is how often something happened.
type Count struct {
	Name  string `json:"name"`
	Count int64  `json:"count"`
}

// Round is the means at a round's regroup, over the games that reached it.
type Round struct {
	Round    int     `json:"round"`
	Games    int64   `json:"games"`
	Points   float64 `json:"points"`
	Invaders float64 `json:"invader_strength"` // the price of their units in play
	Player   float64 `json:"player_strength"`
	Decided  int64   `json:"decided"` // games that were decided in this round
}

// Table is how often each row of one of the pack's tables came up.
type Table struct {
	Name string  `json:"name"`
	Rows []Count `json:"rows"`
}

// Never names what did not fire in any game.
type Never struct {
	Rules []string `json:"rules"`
	Rows  []string `json:"rows"`
	Units []string `json:"units"` // that no invader built
}

// Break is a game that broke an invariant.
type Break struct {
	Game   int      `json:"game"`
	Error  string   `json:"error"`
	Script []string `json:"script,omitempty"`
}

func (b *Batch) report(runners []*runner, l ledger, elapsed time.Duration) *Report {
	r := &Report{Seed: b.Seed, First: b.First, Skill: b.skillName()}
	r.Speed = Speed{Elapsed: elapsed, Workers: min(b.Workers, b.Games)}
	for v, variant := range b.Variants {
		s := summarise(variant, &runners[v].tally)
		for _, o := range l[v].broken {
			script, _ := b.Script(v, o.Number) // it ends in the error that is known already
			s.Breaks = append(s.Breaks, Break{o.Number, o.Broken.Error(), script})
		}
		r.Speed.Games, r.Speed.Steps = r.Speed.Games+s.Games, r.Speed.Steps+s.Steps
		if v == 0 {
			r.Summary = s
		} else {
			r.Others = append(r.Others, Other{paired(l[v].gained, l[v].lost, s.Games), s})
		}
	}
	r.Interrupted = r.Games < int64(b.Games)
	return r
}

// Summaries lists every variant's, the first included.
func (r *Report) Summaries() []*Summary {
	all := []*Summary{&r.Summary}
	for i := range r.Others {
		all = append(all, &r.Others[i].Summary)
	}
	return all
}

func summarise(v Variant, t *tally) Summary {
	b, sum := v.Rules.Book, t.totals
	s := Summary{
		Name: v.Name, Recipe: v.Rules.Recipe, book: b, headquarters: v.Rules.Headquarters != nil,
		Rate: rate(sum[wins], sum[games]), Broken: sum[broken],
		Cards: t.kinds[event.CardDrawn], Battles: t.kinds[event.Engaged], Orders: t.kinds[event.Ordered],
		Steps: sum[steps], IdleOrders: sum[idle],
		Factions:    shares(t.factionWins, t.factionGames, func(f int) string { return b.Factions[f].ID }),
		Planets:     shares(t.planetWins, t.planetGames, func(p int) string { return b.Tiles[p].ID }),
		Events:      counts(t.kinds[:event.Reminder], func(k int) string { return event.Kind(k).String() })[1:],
		Nothings:    occurred(t.hindrances, event.Unhindered.Names()),
		FirstAttack: ratio(sum[firstAttacks], sum[attacked]),
		Depleted:    ratio(sum[depleted], sum[games]),
		Bases:       ratio(sum[bases], sum[games]),
		Rounds:      []Round{}, Built: []Count{}, Bought: []Count{}, Rules: []Count{}, Tables: []Table{},
		Never: Never{[]string{}, []string{}, []string{}},
	}
	for _, e := range endings {
		s.Endings = append(s.Endings, Count{e.cause.String(), t.endings[e.cause]})
	}
	for rule := event.S1; rule < event.RuleCount; rule++ {
		if b.InForce(rule) || s.headquarters && rule >= event.D1 || t.rules[rule] > 0 {
			s.Rules = append(s.Rules, Count{rule.String(), t.rules[rule]})
		}
	}
	s.addOperations(t)
	s.addRounds(t)
	s.addUnits(t)
	s.addTables(t)
	s.Never.Rules = append(s.Never.Rules, unfired(s.Rules)...)
	return s
}

func shares(wins, games []int64, name func(int) string) []Share {
	all := []Share{}
	for i, n := range games {
		if n > 0 {
			all = append(all, Share{name(i), rate(wins[i], n)})
		}
	}
	return all
}

func counts(list []int64, name func(int) string) []Count {
	all := make([]Count, len(list))
	for i, n := range list {
		all[i] = Count{name(i), n}
	}
	return all
}

// occurred lists those of some named things that came up.
func occurred(times []int64, names []string) []Count {
	all := counts(times, func(i int) string { return names[i] })
	return slices.DeleteFunc(all, func(c Count) bool { return c.Count == 0 })
}

func unfired(counts []Count) (names []string) {
	for _, c := range counts {
		if c.Count == 0 {
			names = append(names, c.Name)
		}
	}
	return names
}

func (s *Summary) addRounds(t *tally) {
	var sum int64
	for i, n := range t.lasted {
		sum += int64(i+1) * t.decided[i]
		if n+t.decided[i] > 0 {
			s.Rounds = append(s.Rounds, Round{
				i + 1, n, ratio(t.points[i], n), ratio(t.strength[i], n), ratio(t.army[i], n), t.decided[i],
			})
		}
	}
	s.MeanDecided = ratio(sum, s.Games-s.Broken)
}

func (s *Summary) addUnits(t *tally) {
	for i := range s.book.Factions {
		f := &s.book.Factions[i]
		for _, u := range f.Units {
			if f.Invades {
				s.Built = append(s.Built, Count{s.book.Units[u].ID, t.built[u]})
			}
			if f.Playable {
				s.Bought = append(s.Bought, Count{s.book.Units[u].ID, t.bought[u]})
			}
		}
	}
	s.Never.Units = append(s.Never.Units, unfired(s.Built)...)
}

func (s *Summary) addTables(t *tally) {
	b := s.book
	add := func(name string, rows []int64, row func(int) string) {
		if len(rows) == 0 {
			return
		}
		table := Table{name, counts(rows, row)}
		s.Tables = append(s.Tables, table)
		for _, row := range unfired(table.Rows) {
			s.Never.Rows = append(s.Never.Rows, name+" "+row)
		}
	}
	from := func(lowest int) func(int) string { return func(i int) string { return strconv.Itoa(lowest + i) } }
	add("deck", t.deck, func(i int) string { return b.Deck.Cards[i].ID })
	for f, rows := range t.research {
		add("research "+b.Factions[f].ID, rows, from(b.Research[f].Dice.Min()))
	}
	for f := range b.Factions {
		for _, u := range b.Factions[f].Units {
			add("combat "+b.Units[u].ID, t.front[u], from(b.Combat.Dice.Min()))
			add("support "+b.Units[u].ID, t.behind[u], from(b.Combat.Dice.Min()))
		}
	}
}

// endings words each way in which a game ends.
var endings = []struct {
	cause event.Ending
	text  string
}{
	{event.EnoughPoints, "won with enough {points}"}, {event.TooFewPoints, "lost with too few {points}"},
	{event.WipedOut, "lost with no {unit} and no {base}"}, {event.Starved, "lost with every scoring {area} {depleted}"},
}
