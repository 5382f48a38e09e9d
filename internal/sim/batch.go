// Package sim plays whole games with the simulated player, sums them up, and
// forecasts a real game's next cards.
//
// A batch is numbered games, and a variant is one of the rule sets that plays them all. A runner plays one
// variant's games on one worker, and counts them in its tally. An outcome is how one game went, and a summary
// is how a variant's did. Sums are the tallies by name: a report is worked out from them alone, and is worded
// as a document, which is drawn as text or as a page. A future is one way that a real game's next cards could go.
package sim

import (
	"cmp"
	"strings"

	"invader/dice"
	"invader/internal/ai/player"
	"invader/internal/game"
	"invader/internal/names"
)

// Limits on a batch.
const (
	MaxGames    = 1_000_000_000
	MaxWorkers  = 256
	MaxVariants = 200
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
	Leader   string         // of the player's faction; if empty, one is dealt
	Planets  []string       // as `new` takes them; if empty, they are dealt
	Options  []string       // the pack's, each as NAME:VALUE
	Rounds   int            // if 0, the event deck ends a game, or with none the pack's usual number
	Strict   bool           // checks the invariants after every move, and not only at the end
	From     *Origin        // if set, it takes the place of the set-up
	By       []string       // the dimensions to sort the games by
	Program  string         // its version, which the parts of a batch must share
}

// Variant is a rule set with its name in a report.
type Variant struct {
	Name     string
	Rules    *game.Rules
	Patch    string    // an overlay that was made for it, which no script can name
	Options  []string  // as the batch's, whose place they take
	Settings []Setting // what a sweep made it of

	contender *contender // who plays it, in a review
}

func (b *Batch) skillName() string { return cmp.Or(b.Seat, string(b.Skill)) }

// seedDigits keeps a game's seed within what a spreadsheet holds exactly.
const seedDigits = 1e15

// GameSeed is the seed of a numbered game.
func (b *Batch) GameSeed(number int) uint64 {
	return uint64(dice.Stream(b.Seed).Fork(uint64(number))) % seedDigits
}

// foldedSetting is the one spelling of NAME or NAME:VALUE.
func foldedSetting(text string) string {
	return strings.Join(names.Each(strings.SplitSeq(text, ":"), names.Fold), ":")
}

func optionName(option string) string {
	name, _, _ := strings.Cut(option, ":")
	return names.Fold(name)
}
