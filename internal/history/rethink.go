package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/rules"
	"invader/rules/event"
)

// rethinking is a second thought under way: the game has gone back to just
// before a step, and other commands are being played from there.
type rethinking struct {
	*History
	tip     *step // that the next command is applied to
	played  []*step
	entries []narrate.Entry
}

// rethink makes a second thought one undoable change. It lists what to put back, and then what to do.
func (h *History) rethink(from *step, think func(*rethinking) error) ([]narrate.Entry, error) {
	if from.parent == nil {
		return nil, &rules.Refusal{What: "the save has lost the step before that one", Fix: "use `set` to correct the position"}
	}
	before, err := h.gameAt(from.parent)
	if err != nil {
		return nil, err
	}
	was := h.Game.Fork()
	r := &rethinking{History: h, tip: from.parent, entries: narrate.Retraced("Taken back", from.Entries, was, before)}
	h.Game.Restore(new(before.State()))
	if err = think(r); err == nil {
		err = h.commit(r.played...)
	}
	if err != nil {
		h.Game.Restore(new(was.State()))
		return nil, err
	}
	return r.entries, nil
}

func (r *rethinking) do(c game.Command) error {
	s, told, err := r.play(r.tip, c)
	if err == nil {
		r.tip, r.played, r.entries = s, append(r.played, s), append(r.entries, told...)
	}
	return err
}

// doWithRolls plays a command with as many more rolls as it has use for. They may be the player's own dice.
func (r *rethinking) doWithRolls(c game.Command, more []int) (err error) {
	sure := slices.Clip(c.Luck.Rolls)
	for n := len(more); n >= 0; n-- {
		c.Luck.Rolls = append(sure, more[:n]...)
		if err = r.do(c); err == nil {
			break
		}
	}
	return err
}

func (r *rethinking) note(format string, args ...any) {
	r.entries = append(r.entries, narrate.Entry{Event: event.Retraced, Role: narrate.Note, Text: fmt.Sprintf(format, args...)})
}

// replay plays an old step again, and tells whether it still fits.
func (r *rethinking) replay(old *step) bool {
	then, err := r.gameAt(old.parent)
	// An answer to one battle must never be taken for the answer to another.
	if err != nil || strings.HasPrefix(old.Typed, "battle ") && !sameBattle(&then.Battle, &r.Game.Battle) {
		return false
	}
	c, err := notation.ParseText(r.Game, old.Typed)
	if err != nil {
		return false
	}
	if r.do(c) == nil {
		return true
	}
	rolls := c.Luck.Rolls
	c.Luck = game.Stated{Salt: c.Luck.Salt}
	if r.doWithRolls(c, rolls) != nil {
		return false
	}
	r.note("Some of the luck stated in `%s` no longer fits, and was left out.", old.Typed)
	return true
}

func sameBattle(a, b *rules.Battle) bool {
	return a.Open == b.Open && a.Area == b.Area && a.Side == b.Side && a.Op == b.Op && a.Invaders().Sorted() == b.Invaders().Sorted()
}

// Slip puts a forgotten command in before the last card, and plays the card
// and what followed it again on the same luck, for as long as they still fit.
// The command is made for the game as it stood then.
func (h *History) Slip(command func(*game.Game) (game.Command, error)) ([]narrate.Entry, error) {
	later, err := h.sinceCard()
	if err != nil {
		return nil, err
	}
	return h.rethink(later[0], func(r *rethinking) error {
		putBack := len(r.entries)
		c, err := command(h.Game)
		if err == nil {
			err = r.do(c)
		}
		if err != nil {
			return err
		}
		for _, old := range later {
			if !r.replay(old) {
				r.note("`%s` no longer fits, so it and what followed are dropped.", old.Typed)
				break
			}
		}
		if slices.EqualFunc(later, r.played[1:], sameInstructions) {
			r.entries = slices.Replace(r.entries, 0, putBack, narrate.Entry{Event: event.Retraced, Role: narrate.Title, Text: "Slipped in. The card comes out as before, so put nothing back."})
		}
		return nil
	})
}

func sameInstructions(a, b *step) bool {
	return slices.EqualFunc(narrate.Spoken(a.Entries), narrate.Spoken(b.Entries), func(a, b narrate.Entry) bool { return a.Text == b.Text })
}

// sinceCard is the last card's step and those after it.
func (h *History) sinceCard() (steps []*step, err error) {
	for s := h.head(); s != nil; s = s.parent {
		if err := s.read(); err != nil {
			return nil, err
		}
		if steps = append(steps, s); s.Card {
			slices.Reverse(steps)
			return steps, nil
		}
	}
	return nil, &rules.Refusal{What: "no card has been drawn", Fix: "give the command without `slip`"}
}

// Asked is the rolls, picks and choices of the last command, in order.
func (h *History) Asked() ([]game.Asked, error) {
	g, c, err := h.again()
	if err != nil {
		return nil, err
	}
	g.Recording = true
	err = g.Apply(c)
	return g.Asked, err
}

// again is the game before the last command, and that command with nothing left to the seed.
func (h *History) again() (*game.Game, game.Command, error) {
	s := h.head()
	if s.parent == nil {
		return nil, game.Command{}, &rules.Refusal{What: "there is no command to take again", Fix: "to change the set-up, use `set` or start anew"}
	}
	g, err := h.gameAt(s.parent)
	if err = cmp.Or(err, s.read()); err != nil {
		return nil, game.Command{}, err
	}
	c, err := notation.ParseText(g, s.Exact)
	return g, c, err
}

// Reroll takes the last command again with fresh luck. A drawn card stays the same card.
func (h *History) Reroll() ([]narrate.Entry, error) {
	asked, err := h.Asked()
	if err != nil {
		return nil, err
	}
	if len(asked) == 0 {
		return nil, &rules.Refusal{What: "the last command rolled and picked nothing", Fix: "`undo` to one that did"}
	}
	_, c, err := h.again()
	if err != nil {
		return nil, err
	}
	c.Luck = game.Stated{Salt: uint64(h.steps)}
	return h.rethink(h.head(), func(r *rethinking) error { return r.do(c) })
}

// Override takes the last command again with another answer to its nth roll,
// pick or choice, counted from 1. Those before it stand, and so do later rolls.
func (h *History) Override(n int, answer string) ([]narrate.Entry, error) {
	asked, err := h.Asked()
	if err != nil {
		return nil, err
	}
	if n < 1 || n > len(asked) {
		return nil, &rules.Refusal{What: fmt.Sprintf("the last command had %d rolls and picks, so there is no number %d", len(asked), n), Fix: "`picks` lists them"}
	}
	g, c, err := h.again()
	if err != nil {
		return nil, err
	}
	rolls := c.Luck.Rolls
	c.Luck = game.Stated{Salt: c.Luck.Salt}
	for _, a := range asked[:n-1] {
		c.Luck.Add(g.Table(), a)
	}
	if asked[n-1].Answer, err = asked[n-1].Parse(g.Table(), answer); err != nil {
		return nil, err
	}
	c.Luck.Add(g.Table(), asked[n-1])
	later := rolls[min(len(rolls), len(c.Luck.Rolls)):]
	return h.rethink(h.head(), func(r *rethinking) error { return r.doWithRolls(c, later) })
}
