package history

import (
	"cmp"
	"fmt"
	"slices"

	"invader/internal/game"
	"invader/internal/narrate"
	"invader/rules"
)

// rethink goes back to just before a step, plays other commands from there, and
// makes them one undoable change. It lists what to put back, and then what to do.
// The first command must work; the rest go on for as long as they still fit.
func (h *History) rethink(from *step, commands []string) ([]narrate.Entry, error) {
	if from == nil || from.parent == nil {
		return nil, &rules.Refusal{What: "there is no such step to go back to", Fix: "use `set` to correct the position"}
	}
	before, err := h.gameAt(from.parent)
	if err != nil {
		return nil, err
	}
	was := h.Game.Fork()
	entries := narrate.Retraced("Taken back", from.Entries, was, before)
	h.Game.State = before.State
	var steps []*step
	for i, text := range commands {
		s, stepErr := h.replay(from.parent, steps, text)
		if stepErr != nil && i == 0 {
			err = stepErr
			break
		} else if stepErr != nil {
			note := fmt.Sprintf("`%s` no longer fits, so it and what followed are dropped.", text)
			entries = append(entries, narrate.Entry{Event: "retrace", Role: narrate.Note, Text: note})
			break
		}
		steps, entries = append(steps, s), append(entries, s.Entries...)
	}
	if err == nil {
		err = h.commit(steps...)
	}
	if err != nil {
		h.Game.State = was.State
		return nil, err
	}
	return entries, nil
}

func (h *History) replay(root *step, done []*step, text string) (*step, error) {
	c, err := h.Game.ParseText(text)
	if err != nil {
		return nil, err
	}
	if len(done) > 0 {
		root = done[len(done)-1]
	}
	return h.play(root, c)
}

// Slip puts a forgotten command in before the last card, and plays the card
// and what followed it again on the same luck.
func (h *History) Slip(command string) ([]narrate.Entry, error) {
	var later []string
	s := h.head()
	for ; s != nil; s = s.parent {
		if err := s.read(); err != nil {
			return nil, err
		}
		if later = append(later, s.Typed); s.Card {
			break
		}
	}
	if s == nil {
		return nil, &rules.Refusal{What: "no card has been drawn", Fix: "give the command without `slip`"}
	}
	slices.Reverse(later)
	return h.rethink(s, append([]string{command}, later...))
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
	c, err := g.ParseText(s.Exact)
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
	g, c, err := h.again()
	if err != nil {
		return nil, err
	}
	c.Luck = game.Stated{Salt: uint64(h.steps)}
	return h.rethink(h.head(), []string{c.Text(g)})
}

// Override takes the last command again with another answer to its nth roll,
// pick or choice, counted from 1. Those before it stand.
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
	c.Luck = game.Stated{Salt: c.Luck.Salt}
	for _, a := range asked[:n-1] {
		c.Luck.Add(g.Table(), a)
	}
	if asked[n-1].Answer, err = asked[n-1].Parse(g.Table(), answer); err != nil {
		return nil, err
	}
	c.Luck.Add(g.Table(), asked[n-1])
	return h.rethink(h.head(), []string{c.Text(g)})
}
