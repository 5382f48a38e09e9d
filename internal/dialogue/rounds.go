package dialogue

import (
	"fmt"
	"slices"

	"invader/internal/game"
	"invader/internal/narrate"
	"invader/rules"
)

// In a game with no board, a round turns over with no key of its own. An end of round at which something
// happens follows its last turn at once. A quiet one waits for the player's next step, so that second
// thoughts are still about the turn.

// roundIsPlayed tells whether such a round has only to turn over.
func (d *Dialogue) roundIsPlayed() bool {
	return !d.Voice.HasBoard() && d.Voice.Pending() == rules.NextRound
}

// afterQuietRegroup is the game in its next round, or nil unless that differs by its number alone.
func (d *Dialogue) afterQuietRegroup() *game.Game {
	if !d.roundIsPlayed() {
		return nil
	}
	trial := d.Session.History.Scratch()
	entries, err := trial.Do(game.Command{Move: rules.Regroup{}, Luck: game.Stated{OwnDice: true}})
	g := trial.Game
	if err != nil || slices.ContainsFunc(entries, isStep) || g.Kept != d.Game.Kept || g.Table().Ready() != nil {
		return nil
	}
	return g
}

// ahead is the game as the player's next step will find it.
func (d *Dialogue) ahead() *game.Game {
	if g := d.afterQuietRegroup(); g != nil {
		return g
	}
	return d.Game
}

// Now is the game for saying where the player is in it. With actions to take, that is past any quiet end of round.
func (d *Dialogue) Now() narrate.Voice {
	if d.Voice.Program.Actions != nil {
		return narrate.VoiceOf(d.ahead())
	}
	return d.Voice
}

// afterTurning does something once any quiet end of round is behind.
func (d *Dialogue) afterTurning(do func() error) error {
	if d.afterQuietRegroup() == nil {
		return do()
	}
	return d.play(rules.Regroup{}, func([]narrate.Entry) error { return do() })
}

// tellAndTurn is tell, and then any end of round at which something happens.
func (d *Dialogue) tellAndTurn(entries []narrate.Entry) error {
	if err := d.tell(entries); err != nil || !d.roundIsPlayed() || d.afterQuietRegroup() != nil {
		return err
	}
	was := d.Was
	return d.play(rules.Regroup{}, func(entries []narrate.Entry) error {
		d.Was = was
		return d.tell(entries)
	})
}

// justTurned tells whether the last command was such an end of round.
func (d *Dialogue) justTurned() bool {
	if d.Voice.HasBoard() {
		return false
	}
	before := d.Session.History.Before()
	return before != nil && before.Dealt >= d.Voice.OrdersPerRound && before.Round < d.Voice.Round
}

// undo takes back a step, and with a quiet end of round also the step before it. Cards that were played together
// are taken back together.
func (d *Dialogue) undo() ([]narrate.Entry, error) {
	h, turned := d.Session.History, d.justTurned()
	entries, err := h.Undo()
	if err == nil && turned && !h.CanRedoOlder() && d.afterQuietRegroup() != nil {
		return h.Undo()
	}
	for err == nil && d.amidCards() && !h.CanRedoOlder() {
		entries, err = h.Undo()
	}
	return entries, err
}

// redo is the reverse of undo.
func (d *Dialogue) redo() ([]narrate.Entry, error) {
	h, quiet := d.Session.History, d.afterQuietRegroup() != nil
	entries, err := h.Redo()
	if err == nil && quiet && h.CanRedo() && !h.CanRedoOlder() && d.justTurned() {
		return h.Redo()
	}
	for err == nil && d.amidCards() && h.CanRedo() && !h.CanRedoOlder() {
		entries, err = h.Redo()
	}
	return entries, err
}

// nextTurn is what comes next in a game with no board.
func (d *Dialogue) nextTurn() due {
	v, g := d.Voice, d.ahead()
	if g.Table().Pending() == rules.NextRound {
		const hint = "The round is played."
		return due{"end the round", hint + " To end it, press", hint + " Enter ends it.", d.moves(rules.Regroup{})}
	}
	yours := "Play your turn"
	if v.OrdersPerRound > 1 {
		yours += fmt.Sprintf(" %d of %d in round %d", g.Dealt+1, v.OrdersPerRound, g.Round)
	}
	take := func() error { return d.afterTurning(d.drawCard) }
	return due{"their turn", yours + ", and press", yours + ". Enter takes theirs.", take}
}
