// Package sim plays whole games with the simulated player, sums them up, and
// forecasts a real game's next cards.
//
// A batch is numbered games, and a variant is one of the rule sets that plays them all. A runner plays one
// variant's games on one worker, and counts them in its tally. An outcome is how one game went, and a summary
// is how a variant's did. A future is one way that a real game's next cards could go.
package sim

import (
	"cmp"
	"strconv"

	"invader/dice"
	"invader/internal/ai/player"
	"invader/internal/game"
	"invader/internal/notation"
)

// Limits on a batch.
const (
	MaxGames    = 1_000_000_000
	MaxWorkers  = 256
	MaxVariants = 50
)

// Batch is a run of numbered games. Each depends only on the seed and its number.
type Batch struct {
	Variants []Variant // each plays every game; the first is what the others are compared with
	Seed     uint64
	First    int // from 1
	Games    int
	Workers  int
	Skill    game.Skill
	Tuning   *player.Tuning // Steady's; nil for the usual one
	Seat     string         // the name of the preset that the rules seat beside Steady, if any
	Player   string         // a faction; if empty, the playable ones take turns
	Planets  []string       // as `new` takes them; if empty, they are dealt
	Options  []string       // the pack's, each as NAME:VALUE
	Rounds   int            // if 0, the pack's usual number
	Strict   bool           // checks the invariants after every move, and not only at the end
}

// Variant is a rule set with its name in a report.
type Variant struct {
	Name  string
	Rules *game.Rules
	Patch string // an overlay that was made for it, which no script can name
}

func (b *Batch) skillName() string { return cmp.Or(b.Seat, string(b.Skill)) }

// seedDigits keeps a game's seed within what a spreadsheet holds exactly.
const seedDigits = 1e15

// GameSeed is the seed of a numbered game.
func (b *Batch) GameSeed(number int) uint64 {
	return uint64(dice.Stream(b.Seed).Fork(uint64(number))) % seedDigits
}

// Check refuses a batch whose games cannot be set up.
func (b *Batch) Check() error {
	_, err := b.allStarts()
	return err
}

func (b *Batch) allStarts() (starts [][]game.Start, err error) {
	starts = make([][]game.Start, len(b.Variants))
	for v, variant := range b.Variants {
		starts[v], err = b.starts(variant.Rules)
		if err != nil {
			return nil, err
		}
	}
	return starts, nil
}

// starts is the `new` commands that the games take turns with, before their seeds.
func (b *Batch) starts(r *game.Rules) (starts []game.Start, err error) {
	players := []string{b.Player}
	if b.Player == "" && r.HasBoard() {
		players = nil
		for i := range r.Factions {
			if r.Factions[i].Playable {
				players = append(players, r.Factions[i].ID)
			}
		}
	}
	for _, faction := range players {
		start, err := b.start(r, faction)
		if err != nil {
			return nil, err
		}
		starts = append(starts, start)
	}
	if starts == nil {
		return nil, r.Words.Refuse("no {faction} of %s can be played; set playable = true for one", r.Name)
	}
	return starts, nil
}

// start reads the set-up as a script's `new` would, and tries it once.
func (b *Batch) start(r *game.Rules, faction string) (game.Start, error) {
	rounds := cmp.Or(b.Rounds, r.UsualRounds)
	line := notation.Line{Words: []string{"new"}, Options: []notation.Option{
		{Key: "seed", Values: []string{"0"}}, {Key: "rounds", Values: []string{strconv.Itoa(rounds)}},
	}}
	if !r.HasBoard() && (faction != "" || len(b.Planets) > 0 || b.Seat != "") {
		return game.Start{}, r.Words.Refuse("%s has no {factions} or {planets}; "+
			"leave out --player, --planets and any commander", r.Name)
	}
	if faction != "" {
		line = line.With("player", faction)
	}
	if len(b.Planets) > 0 {
		line = line.With("planets", b.Planets...)
	}
	if len(b.Options) > 0 {
		line = line.With("option", b.Options...)
	}
	g := game.New(r)
	c, err := notation.Parse(g, line)
	if err == nil {
		err = g.Apply(c)
	}
	if err != nil {
		return game.Start{}, err
	}
	return *c.Move.(*game.Start), nil
}

// opening is a numbered game's `new` command.
func (b *Batch) opening(starts []game.Start, number int) game.Start {
	start := starts[(number-1)%len(starts)]
	start.Seed = b.GameSeed(number)
	return start
}
