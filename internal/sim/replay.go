package sim

import (
	"errors"
	"fmt"
	"strings"

	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
)

func (b *Batch) title(number int) string {
	return fmt.Sprintf("Simulated game %d of seed %d, played by %s", number, b.Seed, b.skillName())
}

// Script writes one game of a variant out move by move, with nothing left to the seed, and expects the position
// after each round. If the game breaks an invariant, it ends there, and that is the error.
func (b *Batch) Script(variant, number int) ([]string, error) { return b.script(variant, number, true) }

func (b *Batch) script(variant, number int, expecting bool) (lines []string, err error) {
	o, err := b.opener(variant)
	if err != nil {
		return nil, err
	}
	v := o.variant
	if err := v.Rules.CheckNames(); err != nil {
		return nil, err
	}
	lines = []string{"# " + b.title(number) + "."}
	if v.Patch != "" {
		lines = append(lines, "# Save the next lines as an overlay, and add it to with=.")
		for line := range strings.Lines(v.Patch) {
			lines = append(lines, "#   "+names.Printable(strings.TrimSpace(line)))
		}
	}
	g := game.New(v.Rules)
	g.Recording = true
	g.Trace(func(c game.Command) error {
		if text := notation.Spell(g, c); text != "" {
			lines = append(lines, strings.Split(text, "\n")...)
		}
		return audit(g)
	})
	err = safely(func() error {
		opening, err := o.spellOpening(g, number)
		lines = append(lines, opening...)
		if err == nil && g.Over() {
			lines = append(lines, notation.Expectations(g)...)
		}
		for err == nil && !g.Over() {
			round := g.Round
			err = g.Do(&game.Autoplay{Cards: 1, Skill: b.Skill})
			if err == nil && expecting && (g.Round != round || g.Over()) {
				lines = append(lines, notation.Expectations(g)...)
			}
		}
		return err
	})
	switch {
	case err != nil && len(lines) == 1:
		return nil, err
	case err != nil:
		return append(lines, "# Here it breaks: "+names.Printable(err.Error())), err
	}
	return lines, nil
}

// spellOpening begins a numbered game, and gives the lines that do the same.
func (o *opener) spellOpening(g *game.Game, number int) ([]string, error) {
	if o.position != nil {
		o.resume(g, number)
		lines, err := o.batch.From.History.Export()
		if err != nil || g.LastRound == 0 {
			return lines, err
		}
		return append(lines, notation.SpellMove(g, rules.LastRound{Round: g.LastRound})), nil
	}
	start := o.start(number)
	if err := g.Do(&start); err != nil {
		return []string{notation.SpellMove(g, &start)}, err
	}
	return []string{notation.Spell(g, g.Opening())}, nil
}

// Match is a simulated game to watch. Nothing of it is saved.
type Match struct {
	History *history.History
	Title   string
	Opening []narrate.Entry
	skill   game.Skill
}

// Match sets up one game of the first variant.
func (b *Batch) Match(number int) (*Match, error) {
	o, err := b.opener(0)
	if err != nil {
		return nil, err
	}
	if b.From != nil {
		h := b.From.History.Scratch()
		if h.Game.Rules != o.variant.Rules {
			return nil, errors.New("a preset cannot take over a game that is watched; leave out --skill or --from")
		}
		o.resume(h.Game, number)
		return &Match{h, b.title(number), nil, b.Skill}, nil
	}
	h, opening, err := history.Start(o.variant.Rules, game.Command{Move: new(o.start(number))})
	return &Match{h, b.title(number), opening, b.Skill}, err
}

// Step plays one of the player's orders and one card, and the regroup after a round's last.
func (m *Match) Step() ([]narrate.Entry, error) {
	return m.History.Do(game.Command{Move: &game.Autoplay{Cards: 1, Skill: m.skill}})
}

// Over tells whether the game has ended.
func (m *Match) Over() bool { return m.History.Game.Over() }
