package sim

import (
	"cmp"
	"fmt"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/textfile"
)

// Origin is a game whose position every game of a batch starts from.
type Origin struct {
	Name    string
	History *history.History
}

// checksum is of the set-up and the position, whatever the luck to come.
func (o *Origin) checksum() string {
	g := o.History.Game.Fork()
	g.Luck.Seed = 0
	g.Luck.Key(0, 0)
	record, _ := notation.RecordOf(g) // it has been written for the history
	return checksum(fmt.Sprint(g.Setup), string(record))
}

func (o *opener) takePosition() (err error) {
	from := o.batch.From
	g := from.History.Game
	switch {
	case g.Over():
		return textfile.Problem{File: from.Name, What: "the game is over", Fix: "start from an earlier position"}
	case o.batch.Rounds > 0 && o.batch.Rounds < g.Round:
		return fmt.Errorf("%s is in round %d already; give --rounds %[2]d or more", from.Name, g.Round)
	case o.variant.Rules == g.Rules && o.variant.Options == nil:
		o.position = g.Fork()
	default:
		o.position, err = o.variant.carry(g)
		if err != nil {
			return textfile.Problem{
				File: from.Name, What: fmt.Sprintf("the position is not possible with %s: %v", o.variant.Name, err),
			}
		}
	}
	if last := cmp.Or(o.batch.Rounds, g.LastRound); last == 0 && o.position.Own.Events.Kept {
		o.rounds = min(g.Round+longestByClock(o.variant.Rules.Book), board.MaxRounds)
	} else {
		o.rounds = max(g.Round, cmp.Or(last, o.rounds))
		o.position.LastRound = o.rounds
	}
	if t := o.position.Table(); t.HasBoard() && t.Economy.ByWorkers && !t.Worked() {
		o.noteBanked(cmp.Or(t.WhyBanked(t.Seats[board.Player].Faction), narrate.BankedWhenReported))
	}
	o.state = o.position.State()
	return nil
}

// carry lays out a game's position under the variant's rules.
func (v *Variant) carry(from *game.Game) (*game.Game, error) {
	line, err := notation.Cut(notation.SpellMove(from, from.Opening().Move))
	if err != nil {
		return nil, err
	}
	options := line.Values("option")
	g, _, err := v.begin(line.Without("option"), options)
	if err != nil {
		return nil, err
	}
	dealt := g.Store()
	record, err := notation.RecordOf(from)
	if err == nil {
		err = notation.Restore(g, &record)
	}
	if err != nil {
		// A record fits only rules with the same counters and cards. Facts leave new ones as they are dealt.
		return g, setFacts(g, from)
	}
	store := g.Store()
	for _, option := range v.Rules.Program.Options() {
		store[option.Cell] = dealt[option.Cell]
	}
	g.Kept = v.Rules.Program.Keep(store, g.Kept)
	g.Engine.Reckon()
	return g, nil
}

func setFacts(g, from *game.Game) error {
	if err := from.Table().Ready(); err != nil {
		return err
	}
	for _, text := range notation.Show(from) {
		line, err := notation.Cut(text)
		if err == nil && line.Blank() {
			continue
		}
		c, err := notation.ParseText(g, text)
		if err == nil {
			err = g.Apply(c)
		}
		if err != nil && line.Rest().Verb() != "deck" { // another deck starts whole
			return err
		}
	}
	return nil
}
