package history

import (
	"cmp"
	"fmt"

	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/save"
	"invader/rules/event"
)

// CanUndo tells whether there is a step to take back.
func (h *History) CanUndo() bool { return h.heads.here().back != nowhere }

// CanRedo tells whether there is a step to take again.
func (h *History) CanRedo() bool { return h.heads.here().newest() != nowhere }

// CanRedoOlder tells whether a newer step has replaced a line of steps here.
func (h *History) CanRedoOlder() bool { return h.heads.here().older() != nowhere }

// Undo goes one command back, and lists what to put back on the table.
func (h *History) Undo() ([]narrate.Entry, error) {
	if !h.CanUndo() {
		return nil, refuse("there is nothing to undo", "the game stands at its start")
	}
	return h.move(h.heads.here().back, "Undone", h.head())
}

// Redo goes one command forward on the newest line, and lists what to change on the table.
func (h *History) Redo() ([]narrate.Entry, error) {
	if !h.CanRedo() {
		return nil, refuse("there is nothing to redo", "`redo` only follows `undo`")
	}
	return h.redo(h.heads.here().newest())
}

// RedoOlder is Redo on the line that a newer one replaced here. Where there are several, each has its turn.
func (h *History) RedoOlder() ([]narrate.Entry, error) {
	if !h.CanRedoOlder() {
		return nil, refuse("no older line of steps starts here",
			"`undo` the steps that replaced it, until you are told that it waits")
	}
	return h.redo(h.heads.here().older())
}

func (h *History) redo(to int) ([]narrate.Entry, error) {
	return h.move(to, "Redone", h.heads.all[to].step)
}

func (h *History) move(to int, done string, over *step) ([]narrate.Entry, error) {
	target := h.heads.all[to].step
	g, err := h.gameAt(target)
	err = cmp.Or(err, over.read())
	if err == nil {
		err = h.Append(&save.Line{Link: save.Link{At: target.id}})
	}
	if err != nil {
		return nil, err
	}
	entries := narrate.Retraced(done, over.Entries, h.Game, g)
	h.heads.moveTo(to)
	h.Game.Restore(new(g.State()))
	if h.CanRedoOlder() {
		entries = append(entries, h.olderWaits())
	}
	return entries, nil
}

// olderWaits tells of the line that RedoOlder would take.
func (h *History) olderWaits() narrate.Entry {
	fork, steps := h.heads.here(), "1 step"
	if n := h.heads.length(fork.older()); n > 1 {
		steps = fmt.Sprint(n, " steps")
	}
	text := fmt.Sprintf("An older line of %s waits here: `redo older` takes it up.", steps)
	if n := len(fork.lines) - 1; n > 1 {
		text += fmt.Sprintf(" It is one of %d; undo it to be offered the next.", n)
	}
	return narrate.Entry{Event: event.OlderLine, Role: narrate.Note, Text: text}
}

// Before is the game as it stood before the last command; nil at the start.
func (h *History) Before() *game.Game {
	if !h.CanUndo() {
		return nil
	}
	g, _ := h.gameAt(h.heads.all[h.heads.here().back].step) // an unreadable step just leaves nothing to compare with
	return g
}
