package sim

import (
	"fmt"
	"strings"

	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
)

func (b *Batch) title(number int) string {
	return fmt.Sprintf("Simulated game %d of seed %d, played by %s", number, b.Seed, b.skillName())
}

// Script writes one game of a variant out move by move, with nothing left to
// the seed. If the game breaks an invariant, it ends there, and that is the error.
func (b *Batch) Script(variant, number int) (lines []string, err error) {
	v := b.Variants[variant]
	starts, err := b.starts(v.Rules)
	if err != nil {
		return nil, err
	}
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
	g, start := game.New(v.Rules), b.opening(starts, number)
	g.Recording = true
	g.Trace(func(c game.Command) error {
		if text := notation.Spell(g, c); text != "" {
			lines = append(lines, strings.Split(text, "\n")...)
		}
		return audit(g)
	})
	err = safely(func() error {
		err := g.Do(&start)
		if err != nil {
			lines = append(lines, notation.SpellMove(g, &start))
			return err
		}
		lines = append(lines, notation.Spell(g, g.Opening()))
		for err == nil && !g.Over() {
			err = g.Do(&game.Autoplay{Cards: 1, Skill: b.Skill})
		}
		return err
	})
	if err != nil {
		return append(lines, "# Here it breaks: "+names.Printable(err.Error())), err
	}
	var facts []notation.Fact
	if v.Rules.HasBoard() {
		facts = append(facts, &notation.CountFact{Counter: notation.Points})
	}
	if v.Rules.Program.Endings != nil {
		facts = append(facts, &notation.CountFact{Counter: notation.Round}, notation.EndingFact(""))
	}
	for _, fact := range append(facts, notation.Undecided) {
		lines = append(lines, "expect "+fact.Actual(g).Text(g.Table()))
	}
	return lines, nil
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
	book := b.Variants[0].Rules
	starts, err := b.starts(book)
	if err != nil {
		return nil, err
	}
	start := b.opening(starts, number)
	h, opening, err := history.Start(book, game.Command{Move: &start})
	return &Match{h, b.title(number), opening, b.Skill}, err
}

// Step plays one of the player's orders and one card, and the regroup after a round's last.
func (m *Match) Step() ([]narrate.Entry, error) {
	return m.History.Do(game.Command{Move: &game.Autoplay{Cards: 1, Skill: m.skill}})
}

// Over tells whether the game has ended.
func (m *Match) Over() bool { return m.History.Game.Over() }
