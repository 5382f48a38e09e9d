package history

import (
	"errors"
	"fmt"
	"iter"
	"reflect"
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
	lines, err := h.script(r)
	if err != nil {
		return nil, fmt.Errorf("the game cannot be exported, as %w; finish any battle or `undo`, and try again", err)
	}
	if updated {
		lines = slices.Insert(lines, 1, "# The built-in rules have changed since this game began. This uses today's.")
	}
	return lines, nil
}

// script tries all the steps, and then those after a position that `set` lines can reach: the first, and the last.
func (h *History) script(r *game.Rules) ([]string, error) {
	var steps []*step
	for s := h.head(); s != nil; s = s.parent {
		steps = append(steps, s)
	}
	slices.Reverse(steps)
	opening := []string{notation.Spell(h.Game, h.Game.Opening())}
	why := "# The save has lost the steps before this position."
	if steps[0].id == 1 {
		if lines, err := h.rehearse(r, opening, steps[1:]); err == nil {
			return lines, nil
		}
		why = "# The steps before this position are left out, as they no longer play as they did."
	}
	err := errors.New("the steps that led here are lost, or no longer play as they did")
	for _, order := range []iter.Seq2[int, *step]{slices.All(steps), slices.Backward(steps)} {
		at, calm := h.firstCalm(order)
		if calm == nil {
			break
		}
		var lines []string
		lines, err = h.rehearse(r, slices.Concat(opening, []string{why}, notation.Show(calm)), steps[at+1:])
		if err == nil {
			return lines, nil
		}
	}
	return nil, err
}

// firstCalm is the first of some steps that `set` lines can reach, and the game there.
func (h *History) firstCalm(steps iter.Seq2[int, *step]) (int, *game.Game) {
	for i, s := range steps {
		if g, err := h.gameAt(s); err == nil && !g.Battle.Open && !g.Over() {
			return i, g
		}
	}
	return 0, nil
}

// rehearse runs some lines and then some steps, and gives them as a whole script if they reach this game.
func (h *History) rehearse(r *game.Rules, lines []string, steps []*step) ([]string, error) {
	lines = slices.Clone(lines)
	for _, s := range steps {
		if err := s.read(); err != nil {
			return nil, err
		}
		lines = append(lines, s.Exact)
	}
	reader := newHistory(r)
	for _, line := range lines {
		if err := reader.run(line); err != nil {
			return nil, err
		}
	}
	// Every choice is stated, but the plans behind them were weighed on the seed's luck.
	for _, line := range notation.Show(h.Game) {
		if strings.HasPrefix(line, "set mind ") && reader.run(line) == nil {
			lines = append(lines, line)
		}
	}
	facts := notation.FactTexts(h.Game)
	if corrections := reader.correct(facts); corrections != nil {
		lines = append(lines, "# The lines above no longer quite reach the saved game. These put that right.")
		lines = append(lines, corrections...)
	}
	expectations := notation.Expectations(h.Game)
	for _, line := range slices.Concat(facts, expectations) {
		if fact := strings.TrimPrefix(line, "expect "); !reader.holds(fact) {
			return nil, fmt.Errorf("its script would not reach `%s`", names.Clip(fact, longestQuote))
		}
	}
	if !sameCardAndBattle(reader.Game, h.Game) {
		return nil, errors.New("its script would reach another battle or ending")
	}
	return append(lines, expectations...), nil
}

const longestQuote = 60

// run plays a script's line.
func (h *History) run(line string) error {
	if strings.HasPrefix(line, "#") {
		return nil
	}
	c, err := notation.ParseText(h.Game, line)
	if err == nil {
		_, err = h.Do(c)
	}
	if err != nil {
		return fmt.Errorf("`%s` would be refused (%w)", names.Clip(line, longestQuote), err)
	}
	return nil
}

// holds takes a fact by its text, since two rule sets may number their units differently.
func (h *History) holds(text string) bool {
	line, err := notation.Cut(text)
	if err != nil {
		return false
	}
	verdict, err := notation.Expect(h.Game, line)
	if err != nil { // a mind can only be set
		return slices.Contains(notation.FactTexts(h.Game), text)
	}
	return verdict.Holds
}

// correct sets those of some facts that do not hold, as far as it can, and gives the lines that did so.
func (h *History) correct(facts []string) (lines []string) {
	// A fact may need figures or room that a later one frees.
	for range 3 {
		for _, fact := range facts {
			if !h.holds(fact) && h.run("set "+fact) == nil {
				lines = append(lines, "set "+fact)
			}
		}
	}
	return lines
}

// sameCardAndBattle compares what no fact tells in full.
func sameCardAndBattle(a, b *game.Game) bool {
	x, xErr := notation.RecordOf(a)
	y, yErr := notation.RecordOf(b)
	return xErr == nil && yErr == nil && x.Ending == y.Ending &&
		reflect.DeepEqual(x.Turn, y.Turn) && reflect.DeepEqual(x.Battle, y.Battle)
}
