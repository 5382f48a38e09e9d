package history

import (
	"fmt"
	"slices"

	"invader/internal/game"
	"invader/internal/narrate"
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
	before, err := h.gameBefore(from)
	if err != nil {
		return nil, err
	}
	was := h.Game.Fork()
	r := &rethinking{History: h, tip: from.parent, entries: narrate.Retraced("Taken back", from.Entries, was, before)}
	h.Game.Restore(new(before.State()))
	err = think(r)
	if err == nil {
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

// doKeeping plays a command with as many more rolls and cards as it has use for. They may be the player's own.
func (r *rethinking) doKeeping(c game.Command, rolls []int, cards []string) (err error) {
	sure := slices.Clip(c.Luck.Rolls)
	for n := len(rolls); n >= 0; n-- {
		c.Luck.Rolls = append(sure, rolls[:n]...)
		err = r.doWithCards(c, cards)
		if err == nil {
			break
		}
	}
	return err
}

func (r *rethinking) doWithCards(c game.Command, more []string) error {
	sure := len(c.Luck.Cards)
	c.Luck.Cards = slices.Concat(c.Luck.Cards, more)
	err := r.do(c)
	if err == nil || len(more) == 0 {
		return err
	}
	fit := 0
	for _, a := range r.Game.Asked { // of the try that failed
		if a.Question.Topic != event.WhichCard || a.IsRoll() {
			continue
		}
		if fit == len(c.Luck.Cards) || a.Name(r.Game.Table()) != c.Luck.Cards[fit] {
			break
		}
		fit++
	}
	c.Luck.Cards = c.Luck.Cards[:max(sure, fit)]
	return r.do(c)
}

func (r *rethinking) note(format, command string) {
	note := narrate.Entry{Event: event.Retraced, Role: narrate.Note, Text: fmt.Sprintf(format, command)}
	r.entries = append(r.entries, note)
}

// gameBefore is a separate game as it stood before a step, whose commands it reads.
func (h *History) gameBefore(s *step) (*game.Game, error) {
	if s.parent == nil {
		return nil, refuse("the save has lost the step before that one", "use `set` to correct the position")
	}
	g, err := h.gameAt(s.parent)
	if err != nil {
		return nil, err
	}
	return g, s.parse(g)
}

// replay plays an old step again, and tells whether it still fits.
func (r *rethinking) replay(old *step) bool {
	then, err := r.gameBefore(old)
	c := old.given
	// An answer to one battle or question must never be taken for the answer to another.
	if err != nil || answersBattle(c.Move) && !sameBattle(&then.Battle, &r.Game.Battle) {
		return false
	}
	if _, answers := c.Move.(rules.Answer); answers && question(then) != question(r.Game) {
		return false
	}
	if r.do(c) == nil {
		return true
	}
	c.Luck = game.Stated{Salt: c.Luck.Salt}
	if r.doKeeping(c, old.given.Luck.Rolls, old.given.Luck.Cards) != nil {
		return false
	}
	r.note("Some of the luck stated in `%s` no longer fits, and was left out.", old.Typed)
	return true
}

// question is the words of the question that waits, or "".
func question(g *game.Game) string {
	_, text := g.Fork().Engine.Machine().Question() // a fork calls things by their ids, whoever listens to the game
	return text
}

func answersBattle(m rules.Move) bool {
	switch m.(type) {
	case *rules.Outcome, *rules.Muster, *rules.Pair, *rules.Skirmish, *rules.Splash, *rules.Overrule, *rules.Finish,
		rules.PlayCards:
		return true
	}
	return false
}

func sameBattle(a, b *rules.Battle) bool {
	return a.Open == b.Open && a.Area == b.Area && a.Side == b.Side && a.Op == b.Op &&
		a.Invaders().Sorted() == b.Invaders().Sorted()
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
		if slices.EqualFunc(later, r.played[1:], h.sameOutcome) {
			const text = "Slipped in. The card comes out as before, so put nothing back."
			title := narrate.Entry{Event: event.Retraced, Role: narrate.Title, Text: text}
			r.entries = slices.Replace(r.entries, 0, putBack, title)
		}
		return nil
	})
}

// sinceCard is the last card's step and those after it.
func (h *History) sinceCard() (steps []*step, err error) {
	for s := h.head(); s != nil; s = s.parent {
		if err := s.read(); err != nil {
			return nil, err
		}
		steps = append(steps, s)
		if s.Card {
			slices.Reverse(steps)
			return steps, nil
		}
	}
	return nil, refuse("no card has been drawn", "give the command without `slip`")
}

// Asked is the rolls, picks and choices of the last command, in order.
func (h *History) Asked() ([]game.Asked, error) {
	s := h.head()
	if s.parent == nil {
		return nil, refuse("there is no command to take again", "to change the set-up, use `set` or start anew")
	}
	g, err := h.gameBefore(s)
	if err != nil {
		return nil, err
	}
	g.Recording = true
	err = g.Apply(s.exact)
	return g.Asked, err
}

// Reroll takes the last command again with fresh luck. A drawn card stays the same card.
func (h *History) Reroll() ([]narrate.Entry, error) {
	asked, err := h.Asked()
	if err != nil {
		return nil, err
	}
	last := h.head().exact
	if len(asked) == len(last.Luck.Cards) {
		return nil, refuse("the last command rolled and picked nothing", "`undo` to one that did")
	}
	c := game.Command{Move: last.Move, Luck: game.Stated{Salt: uint64(h.steps)}}
	return h.rethink(h.head(), func(r *rethinking) error { return r.doWithCards(c, last.Luck.Cards) })
}

// Override takes the last command again with another answer to its nth roll,
// pick or choice, counted from 1. Those before it stand, and so do later rolls and cards.
func (h *History) Override(n int, answer string) ([]narrate.Entry, error) {
	asked, err := h.Asked()
	if err != nil {
		return nil, err
	}
	if n < 1 || n > len(asked) {
		what := fmt.Sprintf("the last command had %d rolls and picks, so there is no number %d", len(asked), n)
		return nil, refuse(what, "`picks` lists them")
	}
	t, c := h.Game.Table(), h.head().exact
	asked[n-1].Answer, err = asked[n-1].Parse(t, answer)
	if err != nil {
		return nil, err
	}
	rolls, cards := c.Luck.Rolls, c.Luck.Cards
	c.Luck = game.Stated{Salt: c.Luck.Salt}
	for _, a := range asked[:n] {
		c.Luck.Add(t, a)
	}
	rolls, cards = rolls[min(len(rolls), len(c.Luck.Rolls)):], cards[min(len(cards), len(c.Luck.Cards)):]
	return h.rethink(h.head(), func(r *rethinking) error { return r.doKeeping(c, rolls, cards) })
}
