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
	Seed        uint64   `json:"seed"`
	First       int      `json:"first_game"`
	Skill       string   `json:"skill"`
	Options     []string `json:"options,omitempty"`
	Interrupted bool     `json:"interrupted,omitempty"`
	Summary              // of the first variant
	Others      []Other  `json:"compared,omitempty"`
	Speed       Speed    `json:"-"`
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

// Summary is one variant's games. What its pack does not have is nil.
type Summary struct {
	Name string `json:"name"`
	game.Recipe
	Rate
	Undecided *Undecided `json:"undecided,omitempty"` // in a pack with no target
	Cards     int64      `json:"cards"`               // or turns
	Steps     int64      `json:"steps"`
	*Fighting

	Factions    []Share  `json:"by_faction,omitzero"`
	Planets     []Share  `json:"by_planet,omitzero"` // of the games that had it on the table
	Endings     []Ending `json:"endings"`
	Rounds      []Round  `json:"rounds"`
	MeanDecided float64  `json:"mean_decided_round"`
	Built       []Count  `json:"units_built,omitzero"`
	Bought      []Count  `json:"units_bought,omitzero"`
	Nothings    []Count  `json:"nothing_happened,omitzero"` // by cause
	Events      []Count  `json:"events,omitzero"`
	Rules       []Count  `json:"rules,omitzero"`
	Tables      []Table  `json:"tables,omitzero"`
	Written     []Count  `json:"written,omitzero"`   // the pack's own rules, by key
	Modifiers   []Count  `json:"modifiers,omitzero"` // the cards during which each held
	Never       Never    `json:"never_fired"`
	*Inroads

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

// Fighting is what the invaders did on a board, in all the games.
type Fighting struct {
	Battles    int64 `json:"battles"`
	Orders     int64 `json:"invader_orders"`
	IdleOrders int64 `json:"idle_orders"`
}

// Inroads is how far the invaders got on a board, in the mean game.
type Inroads struct {
	FirstAttack float64 `json:"mean_first_attack_round"` // of the games in which the player was attacked
	Depleted    float64 `json:"mean_areas_depleted"`
	Bases       float64 `json:"mean_invader_bases"` // at the end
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
	Round int   `json:"round"`
	Games int64 `json:"games"`
	*Standing
	Decided int64 `json:"decided"` // games that were decided in this round
}

// Standing is how the sides stand on a board.
type Standing struct {
	Points   float64 `json:"points"`
	Invaders float64 `json:"invader_strength"` // the price of their units in play
	Player   float64 `json:"player_strength"`
}

// Table is how often each row of one of the pack's tables came up.
type Table struct {
	Name string  `json:"name"`
	Rows []Count `json:"rows"`
}

// Never names what did not fire in any game.
type Never struct {
	Rules   []string `json:"rules,omitzero"`
	Rows    []string `json:"rows,omitzero"`
	Units   []string `json:"units,omitzero"` // that no invader built
	Written []string `json:"written,omitzero"`
}

// Break is a game that broke an invariant.
type Break struct {
	Game   int      `json:"game"`
	Error  string   `json:"error"`
	Script []string `json:"script,omitempty"`
}

func (b *Batch) report(runners []*runner, l ledger, elapsed time.Duration) *Report {
	r := &Report{Seed: b.Seed, First: b.First, Skill: b.skillName(), Options: b.Options}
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
		Cards: t.kinds[event.CardDrawn] + t.kinds[event.TurnTaken], Steps: sum[steps], Rounds: []Round{},
	}
	s.addEndings(t)
	s.addRounds(t)
	s.addWritten(v.Rules, t)
	if b.HasBoard() {
		s.addBoard(t)
	}
	return s
}

func (s *Summary) addBoard(t *tally) {
	b, sum := s.book, t.totals
	s.Fighting = &Fighting{t.kinds[event.Engaged], t.kinds[event.Ordered], sum[idle]}
	s.Inroads = &Inroads{
		ratio(sum[firstAttacks], sum[attacked]), ratio(sum[depleted], sum[games]), ratio(sum[bases], sum[games]),
	}
	s.Factions = shares(t.factionWins, t.factionGames, func(f int) string { return b.Factions[f].ID })
	s.Planets = shares(t.planetWins, t.planetGames, func(p int) string { return b.Tiles[p].ID })
	s.Nothings = occurred(t.hindrances, event.Unhindered.Names())
	s.Built, s.Bought, s.Rules, s.Tables = []Count{}, []Count{}, []Count{}, []Table{}
	s.Never.Rules, s.Never.Rows, s.Never.Units = []string{}, []string{}, []string{}
	for kind := event.Started; kind < event.Reminder; kind++ {
		if kind < event.TurnTaken || t.kinds[kind] > 0 { // only written rules bring about the rest
			s.Events = append(s.Events, Count{kind.String(), t.kinds[kind]})
		}
	}
	for rule := event.S1; rule < event.RuleCount; rule++ {
		if b.InForce(rule) || s.headquarters && rule >= event.D1 || t.rules[rule] > 0 {
			s.Rules = append(s.Rules, Count{rule.String(), t.rules[rule]})
		}
	}
	s.addOperations(t)
	s.addUnits(t)
	s.addTables(t)
	s.Never.Rules = append(s.Never.Rules, unfired(s.Rules)...)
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
		round := Round{Round: i + 1, Games: n, Decided: t.decided[i]}
		if s.book.HasBoard() {
			round.Standing = &Standing{ratio(t.points[i], n), ratio(t.strength[i], n), ratio(t.army[i], n)}
		}
		if n+t.decided[i] > 0 {
			s.Rounds = append(s.Rounds, round)
		}
	}
	s.MeanDecided = ratio(sum, s.Games-s.Broken-t.endings[event.Undecided])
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
	if b.HasDeck() {
		add("deck", t.deck, func(i int) string { return b.Deck.Cards[i].ID })
	}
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
