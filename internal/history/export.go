package history

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/packs"
)

// Export is a script that reaches this game with nothing left to the seed, and ends with `expect` lines.
// It has been run on the rule files as they are now. It has as many of the steps as can be played again.
func (h *History) Export() ([]string, error) {
	r, err := packs.Load(h.Game.Rules.Recipe)
	if err != nil {
		return nil, fmt.Errorf("%w\nthe game cannot be exported, as its script would not find these rules; "+
			"put its files back, or export it in the folder where it was started", err)
	}
	updated, err := compareRules(h.Game.Rules.Files, r.Files)
	if err != nil {
		return nil, err
	}
	if updated {
		if lines := h.inAnEdition(); lines != nil {
			return lines, nil
		}
	}
	lines, err := h.script(r)
	if err != nil {
		return nil, fmt.Errorf("the game cannot be exported, as %w; the save still plays by its own rules", err)
	}
	if updated {
		lines = slices.Insert(lines, 1, "# The built-in rules have changed since this game began. This uses today's.")
	}
	return lines, nil
}

// inAnEdition is the script on the pack's earlier tables, if the game was played on those.
func (h *History) inAnEdition() []string {
	r := packs.EditionOf(h.Game.Rules)
	if r == nil {
		return nil
	}
	lines, _ := h.script(r) // if it fails, today's tables are tried
	return lines
}

// script tries all the steps; then those after the first and the last position between turns; and then none.
func (h *History) script(r *game.Rules) ([]string, error) {
	var steps []*step
	for s := h.head(); s != nil; s = s.parent {
		steps = append(steps, s)
	}
	slices.Reverse(steps)
	why := "# The save has lost the steps before this position."
	if steps[0].id == 1 {
		if lines, err := h.rehearse(r, nil, steps[1:]); err == nil {
			return lines, nil
		}
		why = "# The steps before this position are left out, as they no longer play as they did."
	}
	for _, order := range []iter.Seq2[int, *step]{slices.All(steps), slices.Backward(steps)} {
		for i, s := range order {
			g, lost := h.gameAt(s)
			if lost != nil || g.Battle.Open || g.Over() {
				continue
			}
			if lines, err := h.rehearse(r, slices.Insert(notation.Show(g), 0, why), steps[i+1:]); err == nil {
				return lines, nil
			}
			break
		}
	}
	return h.rehearse(r, slices.Insert(notation.ShowWhole(h.Game), 0, why), nil)
}

// rehearse writes a script of the opening, a position and some steps, and gives it if it reaches this game.
func (h *History) rehearse(r *game.Rules, position []string, steps []*step) ([]string, error) {
	d := newDraft(r)
	opening, err := notation.Cut(h.Header.Opening)
	if err == nil {
		editions := r.With[len(h.Game.Rules.With):]
		err = d.add(slices.Insert(position, 0, opening.With("with", editions...).String())...)
	}
	for _, s := range steps {
		if err == nil {
			err = s.read()
		}
		if err == nil {
			err = d.add(s.Exact)
		}
	}
	if err == nil && d.spelled { // it is the orders that must reach the game, and not the `autoplay` that gave them
		orders := d.lines
		d = newDraft(r)
		err = d.add(orders...)
	}
	if err != nil {
		return nil, err
	}
	return d.finish(h.Game)
}

// draft is a script being written, and the game that it has reached. That game is played by the rules as they
// are now, which may number things differently, so it hears of the saved one only through the script's own lines.
type draft struct {
	game    *game.Game
	lines   []string
	spelled bool // some lines are the moves of an `autoplay` in the tracked seat
}

func newDraft(r *game.Rules) *draft {
	d := &draft{game: game.New(r)}
	d.game.Recording = true
	d.game.Trace(func(c game.Command) error {
		if text := notation.Spell(d.game, c); d.game.Tracked() && text != "" {
			d.lines, d.spelled = append(d.lines, strings.Split(text, "\n")...), true
		}
		return nil
	})
	return d
}

const longestQuote = 60

// add plays some lines and writes them down, as far as the first that is refused.
func (d *draft) add(lines ...string) error {
	for _, line := range lines {
		written := len(d.lines)
		if !strings.HasPrefix(line, "#") {
			c, err := notation.ParseText(d.game, line)
			if err == nil {
				err = d.game.Apply(c)
			}
			if err != nil {
				return fmt.Errorf("`%s` would be refused (%w)", names.Clip(line, longestQuote), err)
			}
		}
		if len(d.lines) == written {
			d.lines = append(d.lines, line)
		}
	}
	return nil
}

// finish sets whatever still differs from the saved game, and ends the script with `expect` lines.
func (d *draft) finish(saved *game.Game) ([]string, error) {
	// Every choice is stated, but the plans behind them were weighed on the seed's luck.
	_ = d.add(notation.Minds(saved)...) // one that is refused is reported below
	facts, played := notation.FactTexts(saved), len(d.lines)
	// A fact may need figures or room that a later one frees.
	for range 3 {
		for _, fact := range facts {
			if !d.holds(fact) {
				_ = d.add("set " + fact)
			}
		}
	}
	if len(d.lines) > played {
		const note = "# The lines above no longer quite reach the saved game. These put that right."
		d.lines = slices.Insert(d.lines, played, note)
	}
	expectations := notation.Expectations(saved)
	for _, line := range slices.Concat(facts, expectations) {
		if fact := strings.TrimPrefix(line, "expect "); !d.holds(fact) {
			return nil, fmt.Errorf("its script would not reach `%s`", names.Clip(fact, longestQuote))
		}
	}
	if !notation.SameMoment(d.game, saved) {
		return nil, errors.New("its script would reach another battle or ending")
	}
	return append(d.lines, expectations...), nil
}

func (d *draft) holds(fact string) bool {
	line, _ := notation.Cut(fact) // a line that cannot be cut is no fact
	verdict, err := notation.Expect(d.game, line)
	if err != nil { // a mind can only be set
		return slices.Contains(notation.FactTexts(d.game), fact)
	}
	return verdict.Holds
}
