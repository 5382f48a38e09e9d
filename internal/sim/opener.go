package sim

import (
	"cmp"
	"fmt"
	"slices"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/rules"
)

// opener begins one variant's games.
type opener struct {
	batch      *Batch
	variant    *Variant
	dimensions []dimension
	rounds     int          // the last that a game can reach
	banked     []string     // why the banked economy serves in place of the pack's own, where it does
	starts     []game.Start // the `new` commands that the games take turns with, before their seeds
	position   *game.Game   // or else where they all begin
	state      game.State   // of the position
}

func (b *Batch) openers() (all []*opener, err error) {
	all = make([]*opener, len(b.Variants))
	for v := range all {
		all[v], err = b.opener(v)
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (b *Batch) opener(variant int) (o *opener, err error) {
	v := &b.Variants[variant]
	o = &opener{batch: b, variant: v, rounds: cmp.Or(b.Rounds, v.Rules.UsualRounds)}
	o.dimensions, err = findDimensions(v.Rules, b.By)
	switch {
	case err != nil:
		return nil, err
	case b.From != nil:
		return o, o.takePosition()
	}
	return o, o.readStarts()
}

func (o *opener) readStarts() error {
	r, players := o.variant.Rules, []string{o.batch.Player}
	if o.batch.Player == "" && r.HasBoard() {
		players = nil
		for i := range r.Factions {
			if r.Factions[i].Playable {
				players = append(players, r.Factions[i].ID)
			}
		}
	}
	for _, faction := range players {
		start, err := o.readStart(faction)
		if err != nil {
			return err
		}
		o.starts = append(o.starts, start)
	}
	if o.starts == nil {
		return r.Words.Refuse("no {faction} of %s can be played; set playable = true for one", r.Name)
	}
	if o.batch.Leader != "" {
		return o.keepLeader(names.Fold(o.batch.Leader))
	}
	return nil
}

// keepLeader leaves only the starts whose factions have a leader, and gives them that one.
func (o *opener) keepLeader(name string) error {
	var known []string
	var kept []game.Start
	for _, start := range o.starts {
		for i, leader := range o.variant.Rules.Factions[start.Setup.Player].Leaders {
			known = append(known, leader.ID)
			if leader.ID == name {
				start.Setup.Leader = i + 1
				kept = append(kept, start)
			}
		}
	}
	if kept == nil {
		return fmt.Errorf("the player has no leader %s; %s", names.Quote(o.batch.Leader), names.Suggest(name, known))
	}
	o.starts = kept
	return nil
}

// readStart reads the set-up as a script's `new` would, and tries it once.
func (o *opener) readStart(faction string) (game.Start, error) {
	b, r := o.batch, o.variant.Rules
	line := notation.Line{Words: []string{"new"}}.With("seed", "0")
	if !r.HasBoard() && (faction != "" || len(b.Planets) > 0 || b.Seat != "" || b.Leader != "") {
		return game.Start{}, r.Words.Refuse("%s has no {factions} or {planets}; "+
			"leave out --player, --leader, --planets and any commander", r.Name)
	}
	if faction != "" {
		line = line.With("player", faction).With("seat", "tracked")
	}
	if len(b.Planets) > 0 {
		line = line.With("planets", b.Planets...)
	}
	_, start, err := o.variant.begin(line, b.Options)
	if err != nil {
		return start, err
	}
	setup := &start.Setup
	switch byClock := r.HasClock(setup) && b.Rounds == 0; {
	case byClock && r.EndsByCards():
		o.rounds = max(o.rounds, longestByClock(r.Book))
	case !byClock:
		setup.Rounds, setup.NoClock = cmp.Or(b.Rounds, r.UsualRounds), r.HasClock(setup)
	}
	if r.HasBoard() {
		o.noteBanked(r.WhyBanked(setup.Player))
	}
	return start, nil
}

func (o *opener) noteBanked(why string) {
	if why != "" && !slices.Contains(o.banked, why) {
		o.banked = append(o.banked, why)
	}
}

// longestByClock is the last round that the event deck allows, as each opens with a card.
func longestByClock(b *rules.Book) int { return min(b.Clock.Size, board.MaxRounds) }

// begin starts a game from a `new` line with no options. The variant's own take the place of any that are given.
func (v *Variant) begin(line notation.Line, options []string) (*game.Game, game.Start, error) {
	options = slices.DeleteFunc(slices.Clone(options), func(given string) bool {
		return slices.ContainsFunc(v.Options, func(own string) bool { return optionName(own) == optionName(given) })
	})
	if all := append(options, v.Options...); len(all) > 0 {
		line = line.With("option", all...)
	}
	g := game.New(v.Rules)
	c, err := notation.Parse(g, line)
	if err == nil {
		err = g.Apply(c)
	}
	if err != nil {
		return nil, game.Start{}, err
	}
	return g, *c.Move.(*game.Start), nil
}

// start is a numbered game's `new` command.
func (o *opener) start(number int) game.Start {
	start := o.starts[(number-1)%len(o.starts)]
	start.Seed = o.batch.GameSeed(number)
	return start
}

// resume stands a game at the position, with a numbered game's luck.
func (o *opener) resume(g *game.Game, number int) {
	g.Setup, g.Dealing = o.position.Setup, o.position.Dealing
	g.Restore(&o.state)
	g.Luck.Seed = o.batch.GameSeed(number)
	g.Luck.Key(g.Played, 0)
}
