package sim

import (
	"time"

	"invader/internal/game"
	"invader/rules"
)

// Report is what a batch found. Only its Speed depends on the machine and the workers.
type Report struct {
	Seed        uint64   `json:"seed"`
	First       int      `json:"first_game"`
	Skill       string   `json:"skill"`
	Options     []string `json:"options,omitempty"`
	From        string   `json:"from,omitempty"`
	Solved      *Solved  `json:"solved,omitempty"`
	Interrupted bool     `json:"interrupted,omitempty"`
	Summary              // of the first variant
	Others      []Other  `json:"compared,omitempty"`
	Sums        *Sums    `json:"sums"` // for merging
	Speed       Speed    `json:"-"`
}

// Other is a variant beside the first.
type Other struct {
	Difference Estimate `json:"difference"`          // its win rate less the first's
	Identical  bool     `json:"identical,omitempty"` // no count differed in any game
	Changes    []Change `json:"changes"`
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
	Settings []Setting `json:"settings,omitempty"` // of a sweep
	Rate
	Undecided *Undecided `json:"undecided,omitempty"` // in a pack with no target
	Cards     int64      `json:"cards"`               // or turns
	Steps     int64      `json:"steps"`
	*Fighting

	By          []Breakdown `json:"by,omitempty"`
	Factions    []Share     `json:"by_faction,omitzero"`
	Planets     []Share     `json:"by_planet,omitzero"` // of the games that had it on the table
	Endings     []Ending    `json:"endings"`
	Rounds      []Round     `json:"rounds"`
	MeanDecided float64     `json:"mean_decided_round"`
	Built       []Count     `json:"units_built,omitzero"`
	Bought      []Count     `json:"units_bought,omitzero"`
	Nothings    []Count     `json:"nothing_happened,omitzero"` // by cause
	Events      []Count     `json:"events,omitzero"`
	Rules       []Count     `json:"rules,omitzero"`
	Tables      []Table     `json:"tables,omitzero"`
	Written     []Count     `json:"written,omitzero"`   // the pack's own rules, by key
	Modifiers   []Count     `json:"modifiers,omitzero"` // the cards during which each held
	Counters    []Count     `json:"counters,omitzero"`  // what they held at the end
	Never       Never       `json:"never_fired"`
	*Inroads

	// With headquarters.
	Missions   []Mission   `json:"missions,omitempty"`
	Aftermaths []Aftermath `json:"aftermaths,omitempty"`
	Results    []Count     `json:"operation_results,omitempty"`
	Journal    []Count     `json:"journal,omitempty"`

	Broken int64   `json:"broken_games"`
	Breaks []Break `json:"breaks,omitempty"` // the first few

	legend *legend
	words  *rules.Words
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

// Share is the Rate of the games with one faction, planet or the like.
type Share struct {
	Name string `json:"name"`
	Rate
	StandsOut string `json:"stands_out,omitempty"` // harder or easier than the rest, by more than chance would explain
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

// Summaries lists every variant's, the first included.
func (r *Report) Summaries() []*Summary {
	all := []*Summary{&r.Summary}
	for i := range r.Others {
		all = append(all, &r.Others[i].Summary)
	}
	return all
}
